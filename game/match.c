#include "match.h"

#include "console.h"

#include <string.h>

static void reset_bots(match *played) {
    played->viewer = 0;
    for (int seat = faro_game_seat_count(played->game) - 1; seat >= 0; seat--) {
        if (played->bots[seat] != NULL) {
            faro_bot_reset(played->bots[seat], faro_game_seed(played->game), seat);
        } else {
            played->viewer = seat;
        }
    }
}

static bool start(match *played) {
    if (faro_game_start_with(played->game, &played->start) != FARO_OK) {
        console_say("the game cannot start: %s", faro_game_error(played->game));
        return false;
    }
    reset_bots(played);
    return true;
}

bool match_open(match *played, const faro_content *content, const faro_start_options *options) {
    *played = (match){.content = content, .start = *options, .ids = known_ids_find(content)};
    played->game = faro_game_create(content, &(faro_game_options){.events = true});
    if (played->game == NULL) {
        console_say("out of memory");
        return false;
    }
    return start(played);
}

static bool begin_replay(match *played, const char *path) {
    faro_report *report = faro_report_create();
    played->recorder = faro_recorder_create(played->game, path, report);
    console_flush_report(report);
    return played->recorder != NULL;
}

static void finish_replay(match *played) {
    faro_report *report = faro_report_create();
    if (faro_recorder_finish(played->recorder, report) != FARO_OK) {
        played->replay_failed = true;
    }
    played->recorder = NULL;
    console_flush_report(report);
}

bool match_close(match *played) {
    finish_replay(played);
    for (int seat = 0; seat < FARO_MAX_SEATS; seat++) {
        faro_bot_destroy(played->bots[seat]);
    }
    if (played->game != NULL) {
        faro_game_destroy(played->game);
    }
    return !played->replay_failed;
}

bool match_record(match *played, const char *path) {
    played->replay_path = path;
    return begin_replay(played, path);
}

static bool file_exists(const char *path) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return false;
    }
    (void)fclose(file);
    return true;
}

/* Turns "fight.jsonl" into the first of "fight-2.jsonl", "fight-3.jsonl", ... that is free. */
static bool next_replay_path(const char *first, char *path, size_t size) {
    const char *extension = strrchr(first, '.');
    if (extension == NULL || strpbrk(extension, "/\\") != NULL) {
        extension = first + strlen(first);
    }
    for (int number = 2;; number++) {
        int length =
            snprintf(path, size, "%.*s-%d%s", (int)(extension - first), first, number, extension);
        if (length < 0 || (size_t)length >= size) {
            console_say("the path of the replay is too long");
            return false;
        }
        if (!file_exists(path)) {
            return true;
        }
    }
}

bool match_restart(match *played, uint64_t seed) {
    finish_replay(played);
    played->start.seed = seed;
    if (!start(played)) {
        return false;
    }
    char path[FILENAME_MAX];
    return played->replay_path == NULL ||
           (next_replay_path(played->replay_path, path, sizeof path) && begin_replay(played, path));
}

faro_status match_apply(match *played, const faro_move *move) {
    return played->recorder != NULL ? faro_recorder_apply(played->recorder, move)
                                    : faro_game_apply(played->game, move);
}

bool match_seat(match *played, const char *const *names, int count) {
    int seats = faro_game_seat_count(played->game);
    if (count != 0 && count != seats) {
        console_say("the scenario has %d seat%s, so it needs as many --bot flags, not %d", seats,
                    seats == 1 ? "" : "s", count);
        return false;
    }
    for (int seat = count == 0 ? 1 : 0; seat < seats; seat++) {
        const char *name = count == 0 ? "eager" : names[seat];
        if (strcmp(name, "human") == 0) {
            continue;
        }
        faro_report *report = faro_report_create();
        played->bots[seat] = faro_bot_create(played->content, name, report);
        played->bot_names[seat] = name;
        console_flush_report(report);
        if (played->bots[seat] == NULL) {
            return false;
        }
    }
    reset_bots(played);
    return true;
}

void match_seat_a_person(match *played) {
    faro_bot_destroy(played->bots[played->viewer]);
    played->bots[played->viewer] = NULL;
    played->bot_names[played->viewer] = NULL;
}

bool match_bot_is_to_move(const match *played) {
    int seat = faro_game_seat(played->game);
    return seat != FARO_NO_SEAT && played->bots[seat] != NULL;
}

const faro_move *match_bot_move(match *played, int faults) {
    int count = 0;
    const faro_move *moves = faro_game_moves(played->game, &count);
    if (faults > 0 && count > 0) {
        return &moves[faults % count];
    }
    return faro_bot_choose(played->bots[faro_game_seat(played->game)], played->game);
}

faro_zone match_zone(const match *played, faro_id zone) {
    return faro_zone_of(played->game, zone, played->viewer);
}

faro_value match_stat(const match *played, faro_entity entity, faro_id stat) {
    return faro_entity_stat(played->game, entity, stat);
}

const char *match_title(const match *played, faro_id definition) {
    return faro_title(played->content, FARO_DEFINITION, definition);
}
