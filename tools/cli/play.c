/* faro play: hands the game to its own program or to faro-play, or else to the terminal player. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "host.h"
#include "terminal/terminal_player.h"
#include "translation.h"

/* An exit status of faro-play. */
enum { WINDOW_DID_NOT_OPEN = 3 };

/* The name of a given option that the terminal cannot honour, or NULL. */
static const char *window_option(const invocation *call) {
    for (option id = OPTION_SCREENSHOT; id <= OPTION_KEY; id++) {
        if (find_argument(call, id)) {
            return option_table[id].name;
        }
    }
    return NULL;
}

/* How to do in the terminal what a given option does in the window, as the end of a message. */
static const char *terminal_way(const invocation *call) {
    if (find_argument(call, OPTION_UNTIL)) {
        return "; in the terminal, reach a scene with a console move, such as /fight ENCOUNTER";
    }
    return find_argument(call, OPTION_MOVES)
               ? "; the terminal reads moves from its input: cat FILE - | faro play GAME --text"
               : "";
}

static int run_window(const invocation *call, const char *path) {
    size_t count = 0;
    const char **words =
        (const char **)resize_or_exit(NULL, 2 * (size_t)call->argument_count + 3, sizeof *words);
    words[count++] = path;
    words[count++] = call->game;
    for (int i = 0; i < call->argument_count; i++) {
        words[count++] = option_table[call->arguments[i].id].name;
        if (option_table[call->arguments[i].id].value) {
            words[count++] = call->arguments[i].value;
        }
    }
    words[count] = NULL;
    int status = faro_program_run(words);
    free((void *)words);
    return status;
}

/* A game with a program of its own has it installed as faro-play-ID. A pack gives only its id,
 * which is a plain name, so it can reach no program but one that was installed to play it. */
static bool find_window_program(const invocation *call, text *path) {
    text own = {0};
    text_add(&own, "faro-play-%s", faro_pack_of_game(call->content)->id);
    bool found = host_find_sibling(call->program, text_string(&own), path) ||
                 host_find_on_path(text_string(&own), path);
    text_free(&own);
    if (!found) {
        text_clear(path);
    }
    return found || host_find_sibling(call->program, "faro-play", path);
}

/* Returns NULL if the window dealt with the game, with `status` set; else why it did not. */
static const char *try_window(invocation *call, exit_status *status) {
    if (!find_argument(call, OPTION_SCREENSHOT) && !faro_has_display()) {
        return "There is no display";
    }
    text path = {0};
    if (!find_window_program(call, &path)) {
        text_free(&path);
        return "There is no faro-play beside this program";
    }
    /* faro-play loads the content again, and gives the same warnings. */
    discard_report(call);
    int ending = run_window(call, text_string(&path));
    if (ending < 0) {
        warn(call, "cannot run %s: %s", text_string(&path), faro_errno_text(errno));
    }
    text_free(&path);
    if (ending < 0 || ending == WINDOW_DID_NOT_OPEN) {
        return "No window could be opened";
    }
    *status = ending <= STATUS_USAGE ? (exit_status)ending
                                     : fail(call, "faro-play ended with the status %d", ending);
    return NULL;
}

static uint64_t choose_seed(const invocation *call) {
    const char *given = argument_value(call, OPTION_SEED);
    return given ? faro_seed_from_text(given) : faro_seed_fresh(faro_entropy());
}

/* Returns whether the game is left to the terminal. If not, `status` is set. */
static bool falls_to_terminal(invocation *call, exit_status *status) {
    if (find_argument(call, OPTION_TEXT)) {
        return true;
    }
    const char *obstacle = try_window(call, status);
    if (obstacle && find_argument(call, OPTION_SCREENSHOT)) {
        *status = fail(call, "%s, so there is no screenshot", obstacle);
    } else if (obstacle && window_option(call)) {
        *status = fail(call, "%s, and %s needs the window%s", obstacle, window_option(call),
                       terminal_way(call));
    } else if (obstacle) {
        print_to(stderr, "%s, so the game is played in the terminal.\n", obstacle);
        return true;
    }
    return false;
}

static exit_status play(invocation *call, faro_id scenario, const seating *seats) {
    exit_status status = STATUS_SUCCESS;
    if (!falls_to_terminal(call, &status)) {
        return status;
    }
    flush_report(call);
    status = play_in_terminal(call, scenario, seats, choose_seed(call));
    if (seats->count > 1 && seats->bots[0] && argument_values(call, OPTION_BOT, NULL, 0) == 1) {
        print_to(stderr, "faro: the one --bot took every seat; to play against it, give --bot for "
                         "each seat, with human for your own\n");
    }
    return status;
}

/* `how` is --continue or --load. */
static exit_status resume(invocation *call, option how) {
    static const option clashes[] = {OPTION_CONTINUE, OPTION_SCENARIO, OPTION_SEED, OPTION_OPTION,
                                     OPTION_NO_SAVE};
    for (int i = 0; i < COUNT_OF(clashes); i++) {
        if (clashes[i] != how && find_argument(call, clashes[i])) {
            return fail_usage(call, "%s goes on with a saved game, so it cannot go with %s",
                              option_table[how].name, option_table[clashes[i]].name);
        }
    }
    exit_status status = STATUS_FAILURE;
    return load_content(call, false) && falls_to_terminal(call, &status) ? resume_in_terminal(call)
                                                                         : status;
}

static exit_status run_play(invocation *call) {
    translation_follow(&call->content);
    if (window_option(call) && find_argument(call, OPTION_TEXT)) {
        return fail_usage(call, "%s is for the window, so it cannot go with --text%s",
                          window_option(call), terminal_way(call));
    }
    if (find_argument(call, OPTION_LOAD) || find_argument(call, OPTION_CONTINUE)) {
        return resume(call, find_argument(call, OPTION_LOAD) ? OPTION_LOAD : OPTION_CONTINUE);
    }
    if (find_argument(call, OPTION_REPLAY)) {
        /* The replay names its scenario and seats, and only the window shows it. */
        exit_status status = STATUS_FAILURE;
        if (load_content(call, false)) {
            (void)falls_to_terminal(call, &status);
        }
        return status;
    }
    return seat_and_run(call, true, play);
}

const command_info play_command = {
    .name = "play",
    .summary = "Play a game, in a window or in the terminal",
    .description =
        "Opens the game in a window, or in the terminal if there is no display. The "
        "seed is random unless one is given. Seat 0 is a person and "
        "the others are bots, unless --bot is given; the name human seats a person. One --bot "
        "alone takes every seat, so to play against a bot, give --bot human first.",
    .example = "faro play market --text --bot human --bot hexes",
    .optional = OPTIONS(OPTION_SCENARIO, OPTION_BOT, OPTION_SEED, OPTION_OPTION, OPTION_TEXT,
                        OPTION_CONTINUE, OPTION_LOAD, OPTION_NO_SAVE, OPTION_NO_MODS,
                        OPTION_LANGUAGE, OPTION_RECORD, OPTION_SCREENSHOT, OPTION_SIZE,
                        OPTION_TEXT_SIZE, OPTION_MOVES, OPTION_UNTIL, OPTION_OPEN, OPTION_POINT,
                        OPTION_CLICK, OPTION_KEY, OPTION_WATCH, OPTION_REPLAY, OPTION_STEP),
    .run = run_play,
};
