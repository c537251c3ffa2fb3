#include "developer/commands.h"

#include "stage/stage.h"
#include "terminal/utf8.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* The console move that a line starts with, or 0. A later pack's hides an earlier one's. */
static faro_id console_move_of(const faro_content *content, const char *line) {
    line += line[0] == '/';
    size_t length = strcspn(line, " ");
    for (faro_id id = faro_count(content, FARO_MOVE); id > 0; id--) {
        const char *name = faro_name(content, FARO_MOVE, id);
        if (faro_move_get(content, id).console && strlen(name + 1) == length &&
            strncmp(name + 1, line, length) == 0) {
            return id;
        }
    }
    return 0;
}

static void explain_move(trace *log, const faro_content *content, faro_id move) {
    char text[TRACE_LINE_SIZE];
    size_t length =
        (size_t)snprintf(text, sizeof text, "%.100s", faro_name(content, FARO_MOVE, move) + 1);
    const faro_parameter_info *pick = NULL;
    for (int i = 0; (pick = faro_parameter_get(content, FARO_MOVE, move, i)) != NULL; i++) {
        text[length++] = ' ';
        for (size_t letter = 0; pick->name[letter] != '\0' && letter < 32; letter++) {
            text[length++] = (char)toupper((unsigned char)pick->name[letter]);
        }
    }
    (void)snprintf(text + length, sizeof text - length, ":  %s",
                   faro_description(content, FARO_MOVE, move));
    trace_add(log, TRACE_REPLY, text);
}

static void explain(trace *log, const faro_content *content) {
    for (faro_id id = 1; id <= faro_count(content, FARO_MOVE); id++) {
        if (console_move_of(content, faro_name(content, FARO_MOVE, id)) == id) {
            explain_move(log, content, id);
        }
    }
    trace_add(
        log, TRACE_REPLY,
        "watch:  Keeps the signals on the screen, or stops that.   clear:  Empties this log.");
    trace_add(log, TRACE_REPLY, "Any move of the game works too. Tab completes a name.");
}

static void make_move(stage *host, const char *line) {
    faro_game *game = host->match->game;
    bool lacks_slash = line[0] != '/' && console_move_of(host->match->content, line) != 0;
    char text[TRACE_LINE_SIZE + 1];
    (void)snprintf(text, sizeof text, "/%s", line);
    faro_move move;
    /* A move of the scene comes before a console move of the same name. */
    if (faro_move_parse(game, line, &move) != FARO_OK &&
        (!lacks_slash || faro_move_parse(game, text, &move) != FARO_OK)) {
        trace_add(host->trace, TRACE_ERROR, faro_game_error(game));
    } else if (!stage_apply(host, &move)) {
        trace_add(host->trace, TRACE_ERROR,
                  host->fault[0] != '\0' ? host->fault : host->notice.text);
    }
}

void commands_run(stage *host, const char *line) {
    trace *log = host->trace;
    char echo[TRACE_LINE_SIZE + 2];
    line += strspn(line, " ");
    (void)snprintf(echo, sizeof echo, "> %s", line);
    trace_add(log, TRACE_COMMAND, echo);
    if (strcmp(line, "help") == 0) {
        explain(log, host->match->content);
    } else if (strcmp(line, "clear") == 0) {
        log->line_count = 0;
    } else if (strcmp(line, "watch") == 0) {
        log->is_watched = !log->is_watched;
        trace_add(log, TRACE_REPLY, log->is_watched ? "Watching." : "No longer watching.");
    } else {
        make_move(host, line);
    }
}

typedef struct completion {
    const char *start;
    char common[TRACE_LINE_SIZE];
    char listing[TRACE_LINE_SIZE];
    int count;
} completion;

static void consider(completion *search, const char *name) {
    if (strncmp(name, search->start, strlen(search->start)) != 0 || strchr(name, '.') != NULL ||
        (search->count == 1 && strcmp(name, search->common) == 0)) {
        return;
    }
    if (search->count++ == 0) {
        (void)snprintf(search->common, sizeof search->common, "%s", name);
    }
    size_t shared = 0;
    while (name[shared] != '\0' && name[shared] == search->common[shared]) {
        shared++;
    }
    while (shared > 0 && utf8_is_continuation(search->common[shared])) {
        shared--;
    }
    search->common[shared] = '\0';
    size_t length = strlen(search->listing);
    bool fits = length + strlen(name) + sizeof "  ...  " < sizeof search->listing;
    if (strstr(search->listing, "...") == NULL) {
        (void)snprintf(search->listing + length, sizeof search->listing - length, "%s  ",
                       fits ? name : "...");
    }
}

/* What the word at `word` names, by the pick of the line's move that it is. */
static faro_category category_at(const faro_content *content, const char *line, const char *word) {
    int index = -1;
    for (const char *next = line; next < word; next++) {
        index += next[0] == ' ' && next[1] != ' ';
    }
    const faro_parameter_info *pick =
        faro_parameter_get(content, FARO_MOVE, console_move_of(content, line), index);
    faro_type type = pick != NULL ? pick->type : FARO_TYPE_DEFINITION;
    return word == line             ? FARO_MOVE
           : type == FARO_TYPE_STAT ? FARO_STAT
           : type == FARO_TYPE_ZONE ? FARO_ZONE
                                    : FARO_DEFINITION;
}

void commands_complete(stage *host, char line[TRACE_LINE_SIZE]) {
    const faro_content *content = host->match->content;
    char *word = strrchr(line, ' ') != NULL ? strrchr(line, ' ') + 1 : line;
    faro_category category = category_at(content, line, word);
    word += word[0] == '/';
    completion search = {.start = word};
    for (faro_id id = 1; id <= faro_count(content, category); id++) {
        const char *name = faro_name(content, category, id);
        consider(&search, name + (name[0] == '/'));
    }
    if (search.count > 1) {
        trace_add(host->trace, TRACE_REPLY, search.listing);
    }
    if (search.count > 0) {
        (void)snprintf(word, TRACE_LINE_SIZE - (size_t)(word - line), "%s%s", search.common,
                       search.count == 1 ? " " : "");
    }
}
