#include "program/fast_forward.h"

#include "faro/system.h"
#include "faro/table.h"
#include "table/move_log.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* A bot may go round in circles. */
#define MOST_MOVES 200000

/* How a text file is spelt. Names are ASCII, so one byte of each unit is enough. */
typedef struct move_file {
    FILE *file;
    bool is_wide;
    bool is_big_endian;
} move_file;

static void read_mark(move_file *source) {
    int first = fgetc(source->file);
    if (first == 0xef || first == 0xff || first == 0xfe) {
        source->is_wide = first != 0xef;
        source->is_big_endian = first == 0xfe;
        for (int left = source->is_wide ? 1 : 2; left > 0; left--) {
            (void)fgetc(source->file);
        }
    } else if (first != EOF) {
        (void)ungetc(first, source->file);
    }
}

static int read_character(const move_file *source) {
    int first = fgetc(source->file);
    if (!source->is_wide || first == EOF) {
        return first == 0 ? '?' : first;
    }
    int second = fgetc(source->file);
    int unit = source->is_big_endian ? first * 256 + second : second * 256 + first;
    return unit > 0 && unit < 0x80 ? unit : '?';
}

typedef enum line_result { LINE_READ, LINE_TOO_LONG, NO_MORE_LINES } line_result;

/* Leaves a comment out. */
static line_result read_line(const move_file *source, char line[FARO_MOVE_TEXT_SIZE]) {
    int length = 0;
    bool is_comment = false;
    int next = read_character(source);
    if (next == EOF) {
        return NO_MORE_LINES;
    }
    for (; next != EOF && next != '\n'; next = read_character(source)) {
        is_comment |= length == 0 && next == '#';
        if (is_comment || next == '\r' || (length == 0 && (next == ' ' || next == '\t'))) {
            continue;
        }
        if (length == FARO_MOVE_TEXT_SIZE - 1) {
            return LINE_TOO_LONG;
        }
        line[length++] = (char)next;
    }
    line[length] = '\0';
    return LINE_READ;
}

typedef struct forwarding {
    stage *host;
    bool seats_a_person; /* in the end, if there is none */
} forwarding;

/* The log names the seats as they will be named once the window opens. */
static bool apply(const forwarding *run, faro_move move) {
    match *played = run->host->match;
    faro_decision before = faro_game_decision(played->game);
    if (match_apply(played, &move) != FARO_OK) {
        return false;
    }
    match seated = *played;
    if (run->seats_a_person && match_person_count(played) == 0) {
        seated.bots[0] = NULL;
    }
    faro_id layout = faro_table_of_scene(played->content, before.scene);
    move_log_add(run->host, &seated, &(made_move){move, before.seat, layout});
    return true;
}

/* Returns NULL, or why the move was not made. */
static const char *make_move(const forwarding *run, const char *line) {
    match *played = run->host->match;
    faro_move move;
    if (line[0] == '\0') {
        return NULL;
    }
    if (faro_move_parse(played->game, line, &move) != FARO_OK) {
        return faro_game_error(played->game);
    }
    const char *ban = match_forbids(played, &move);
    return ban != NULL || apply(run, move) ? ban : faro_game_error(played->game);
}

static bool make_moves_of(const forwarding *run, move_file *source, const char *path) {
    char line[FARO_MOVE_TEXT_SIZE];
    read_mark(source);
    for (int number = 1;; number++) {
        line_result result = read_line(source, line);
        if (ferror(source->file) != 0) {
            console_say("cannot read %s: %s", path, faro_errno_text(errno));
            return false;
        }
        if (result == NO_MORE_LINES) {
            return true;
        }
        const char *problem =
            result == LINE_TOO_LONG ? "this line is too long for a move" : make_move(run, line);
        if (problem != NULL) {
            console_say("%s:%d: %s", path, number, problem);
            return false;
        }
    }
}

static bool make_moves(const forwarding *run, const char *path) {
    move_file source = {.file = faro_file_open(path, "rb")};
    if (source.file == NULL) {
        console_say("cannot read %s: %s", path, faro_errno_text(errno));
        return false;
    }
    bool made = make_moves_of(run, &source, path);
    (void)fclose(source.file);
    return made;
}

typedef struct goal {
    faro_id scene; /* 0 for a choice or the end */
    bool is_choice;
    long times;
} goal;

static bool read_goal(const faro_content *content, const char *text, goal *wanted) {
    char name[256];
    (void)snprintf(name, sizeof name, "%s", text);
    char *count = strrchr(name, ':');
    *wanted = (goal){.times = 1};
    if (count != NULL && count[1] != '\0' && count[1 + strspn(count + 1, "0123456789")] == '\0') {
        wanted->times = strtol(count + 1, NULL, 10);
        *count = '\0';
    }
    wanted->scene = faro_find(content, FARO_SCENE, name);
    wanted->is_choice = wanted->scene == 0 && strcmp(name, "choice") == 0;
    if (wanted->scene == 0 && !wanted->is_choice && strcmp(name, "end") != 0) {
        char reason[512];
        console_say("--until: %s",
                    faro_explain_missing(content, FARO_SCENE, 0, name, reason, sizeof reason));
        return false;
    }
    if (wanted->times < 1) {
        console_say("--until counts from 1");
    }
    return wanted->times >= 1;
}

static bool is_at(const faro_game *game, const goal *wanted) {
    faro_decision decision = faro_game_decision(game);
    if (decision.seat == FARO_NO_SEAT) {
        return wanted->scene == 0 && !wanted->is_choice;
    }
    return wanted->is_choice ? decision.is_choice : decision.scene == wanted->scene;
}

static exit_status play_until(const forwarding *run, const char *text) {
    match *played = run->host->match;
    goal wanted;
    if (!read_goal(played->content, text, &wanted)) {
        return EXIT_USAGE;
    }
    bool was_there = false;
    int last_visit = 0;
    long reached = 0;
    int faults = 0;
    for (int i = 0; i < MOST_MOVES; i++) {
        bool is_there = is_at(played->game, &wanted);
        int visit = faro_game_decision(played->game).visit;
        bool has_arrived = !was_there || (wanted.scene != 0 && visit != last_visit);
        if (is_there && has_arrived && ++reached == wanted.times) {
            match_seat_a_person(played);
            return EXIT_FINE;
        }
        was_there = is_there;
        last_visit = visit;
        if (faro_game_result(played->game).over) {
            break;
        }
        if (!match_bot_is_to_move(played)) {
            console_say("--until needs a --bot in every seat that is to move");
            return EXIT_USAGE;
        }
        const faro_move *move = match_bot_move(played, faults);
        if (move == NULL) {
            break;
        }
        faults = apply(run, *move) ? 0 : faults + 1;
    }
    char hint[64] = "";
    if (reached > 0) {
        (void)snprintf(hint, sizeof hint, "a count up to %ld, or ", reached);
    }
    console_say("after %d moves the bots had not reached \"%s\"; try %sanother seed or bot",
                faro_game_move_count(played->game), text, hint);
    return EXIT_FAILED;
}

exit_status fast_forward(stage *host, const arguments *given) {
    forwarding run = {host, given->until != NULL};
    if (given->moves != NULL && !given->moves_come_last && !make_moves(&run, given->moves)) {
        return EXIT_FAILED;
    }
    exit_status status = given->until == NULL ? EXIT_FINE : play_until(&run, given->until);
    if (status == EXIT_FINE && given->moves_come_last && !make_moves(&run, given->moves)) {
        return EXIT_FAILED;
    }
    return status;
}
