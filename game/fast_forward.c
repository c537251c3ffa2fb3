#include "fast_forward.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* A bot may go round in circles. */
#define MOST_MOVES 200000

static bool make_move(match *played, char *line, const char *path, int number) {
    line += strncmp(line, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    line += strspn(line, " \t");
    line[strcspn(line, "\r\n")] = '\0';
    if (line[0] == '\0' || line[0] == '#') {
        return true;
    }
    faro_move move;
    if (faro_move_parse(played->game, line, &move) != FARO_OK ||
        match_apply(played, &move) != FARO_OK) {
        console_say("%s:%d: %s", path, number, faro_game_error(played->game));
        return false;
    }
    return true;
}

static bool make_moves(match *played, const char *path) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        console_say("cannot read %s: %s", path, strerror(errno));
        return false;
    }
    char line[FARO_MOVE_TEXT_SIZE];
    bool made = true;
    for (int number = 1; made && fgets(line, sizeof line, file) != NULL; number++) {
        made = make_move(played, line, path, number);
    }
    (void)fclose(file);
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

static exit_status play_until(match *played, const char *text) {
    goal wanted;
    if (!read_goal(played->content, text, &wanted)) {
        return EXIT_USAGE;
    }
    bool was_there = false;
    int faults = 0;
    for (int i = 0; i < MOST_MOVES; i++) {
        bool is_there = is_at(played->game, &wanted);
        if (is_there && !was_there && --wanted.times == 0) {
            match_seat_a_person(played);
            return EXIT_FINE;
        }
        was_there = is_there;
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
        faro_move chosen = *move;
        faults = match_apply(played, &chosen) == FARO_OK ? 0 : faults + 1;
    }
    console_say("after %d moves the bots had not reached '%s'; try another seed or bot",
                faro_game_move_count(played->game), text);
    return EXIT_FAILED;
}

exit_status fast_forward(match *played, const arguments *given) {
    if (given->moves != NULL && !make_moves(played, given->moves)) {
        return EXIT_FAILED;
    }
    return given->until == NULL ? EXIT_FINE : play_until(played, given->until);
}
