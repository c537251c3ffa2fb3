#include "match.h"

#include "console.h"
#include "faro/names.h"

#include <string.h>

bool match_open(match *played, const faro_content *content, const faro_start_options *options) {
    *played = (match){.content = content,
                      .start = *options,
                      .ids = known_ids_find(content),
                      .seat_count = faro_scenario_seat_count(content, options->scenario)};
    played->game = faro_game_create(content, &(faro_game_options){.events = true});
    played->spare = faro_game_create(content, &(faro_game_options){.events = true});
    if (played->game == NULL || played->spare == NULL) {
        console_say("out of memory");
        return false;
    }
    return true;
}

static void finish_replay(match *played) {
    faro_report *report = faro_report_create();
    if (faro_recorder_finish(played->recorder, report) != FARO_OK) {
        played->replay_failed = true;
    }
    played->recorder = NULL;
    console_flush_report(report);
}

static void unseat(match *played, int seat) {
    faro_bot_destroy(played->bots[seat]);
    played->bots[seat] = NULL;
    played->bot_names[seat][0] = '\0';
}

bool match_close(match *played) {
    finish_replay(played);
    for (int seat = 0; seat < FARO_MAX_SEATS; seat++) {
        unseat(played, seat);
    }
    faro_game_destroy(played->game);
    faro_game_destroy(played->spare);
    return !played->replay_failed;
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

/* The replay of a loaded game replaces no file, since that may hold its earlier moves. */
static bool begin_replay(match *played, bool was_loaded) {
    if (played->replay_path == NULL) {
        return true;
    }
    char *path = played->replay_in_use;
    bool is_first = path[0] == '\0';
    if (played->replay_is_worth_keeping ||
        (is_first && was_loaded && file_exists(played->replay_path))) {
        if (!next_replay_path(played->replay_path, path, sizeof played->replay_in_use)) {
            return false;
        }
    } else if (is_first) {
        (void)snprintf(path, sizeof played->replay_in_use, "%s", played->replay_path);
    }
    played->replay_is_worth_keeping = false;
    faro_report *report = faro_report_create();
    played->recorder = faro_recorder_create(played->game, path, report);
    console_flush_report(report);
    return played->recorder != NULL;
}

static void reset_bots(match *played) {
    for (int seat = 0; seat < played->seat_count; seat++) {
        if (played->bots[seat] != NULL) {
            faro_bot_reset(played->bots[seat], faro_game_seed(played->game), seat);
        }
    }
    played->viewer = match_first_person(played);
}

static bool begin_game(match *played, bool was_loaded) {
    if (faro_game_seat_count(played->game) != played->seat_count) {
        played->seat_count = faro_game_seat_count(played->game);
        if (!match_seat(played, NULL, 0)) {
            return false;
        }
    }
    reset_bots(played);
    played->replay_failed |= !begin_replay(played, was_loaded);
    return true;
}

bool match_start(match *played, uint64_t seed, bool with_profile) {
    finish_replay(played);
    played->start.seed = seed;
    faro_status status = with_profile && played->profile != NULL
                             ? faro_profile_start(played->profile, played->game, &played->start)
                             : faro_game_start_with(played->game, &played->start);
    if (status != FARO_OK) {
        console_say("the game cannot start: %s", faro_game_error(played->game));
        return false;
    }
    return begin_game(played, false);
}

bool match_take_spare(match *played) {
    finish_replay(played);
    faro_game *loaded = played->spare;
    played->spare = played->game;
    played->game = loaded;
    return begin_game(played, true);
}

static bool copy_game(faro_game *to, faro_game *from, faro_report *report) {
    char *save = faro_game_save(from, report);
    bool loaded = save != NULL && faro_game_load(to, save, strlen(save), report) == FARO_OK;
    faro_free(save);
    return loaded;
}

/* If a bot is gone, or there are more or fewer seats, they are taken as usual. */
static bool seat_like(match *next, const match *played) {
    const char *names[FARO_MAX_SEATS];
    for (int seat = 0; seat < next->seat_count; seat++) {
        names[seat] = played->bots[seat] != NULL ? played->bot_names[seat] : PERSON;
    }
    bool is_alike = next->seat_count == played->seat_count;
    if (is_alike && match_seat(next, names, next->seat_count)) {
        next->viewer = played->viewer;
        return true;
    }
    return match_seat(next, NULL, 0);
}

bool match_open_like(match *next, const match *played, const faro_content *content, bool with_game,
                     faro_report *report) {
    faro_start_options start = played->start;
    start.scenario = faro_find(content, FARO_SCENARIO,
                               faro_full_name(played->content, FARO_SCENARIO, start.scenario));
    start.scenario = start.scenario != 0 ? start.scenario : faro_default_scenario(content);
    if (!match_open(next, content, &start) || start.scenario == 0 ||
        (with_game && !copy_game(next->game, played->game, report))) {
        return false;
    }
    next->seat_count = with_game ? faro_game_seat_count(next->game) : next->seat_count;
    return seat_like(next, played);
}

void match_replace(match *played, const match *next, bool with_game) {
    match_close(played);
    match former = *played;
    *played = *next;
    played->replay_path = former.replay_path;
    memcpy(played->replay_in_use, former.replay_in_use, sizeof played->replay_in_use);
    played->replay_is_worth_keeping = former.replay_is_worth_keeping;
    played->replay_failed = former.replay_failed;
    if (with_game) {
        played->replay_failed |= !begin_replay(played, true);
    }
}

faro_status match_apply(match *played, const faro_move *move) {
    faro_status status = played->recorder != NULL ? faro_recorder_apply(played->recorder, move)
                                                  : faro_game_apply(played->game, move);
    played->replay_is_worth_keeping |= status != FARO_REFUSED && !match_is_being_set_up(played);
    return status;
}

bool match_lacks_replay(const match *played) {
    return played->replay_path != NULL && played->recorder == NULL;
}

bool match_is_being_set_up(const match *played) {
    faro_id scene = faro_game_decision(played->game).scene;
    return !faro_game_result(played->game).over &&
           strcmp(faro_full_name(played->content, FARO_SCENE, scene), FARO_RUNS_SCENE_NEW_RUN) == 0;
}

/* A game's own bot knows how to play it. */
static const char *usual_bot(const faro_content *content) {
    return faro_count(content, FARO_BOT) > 0 ? faro_name(content, FARO_BOT, 1) : "eager";
}

bool match_seat(match *played, const char *const *names, int count) {
    int seats = played->seat_count;
    if (count != 0 && count != seats) {
        console_say("the scenario has %d seat%s, so it needs as many --bot flags, not %d", seats,
                    seats == 1 ? "" : "s", count);
        return false;
    }
    for (int seat = 0; seat < FARO_MAX_SEATS; seat++) {
        unseat(played, seat);
    }
    for (int seat = count == 0 ? 1 : 0; seat < seats; seat++) {
        const char *name = count == 0 ? usual_bot(played->content) : names[seat];
        if (strcmp(name, PERSON) == 0) {
            continue;
        }
        faro_report *report = faro_report_create();
        played->bots[seat] = faro_bot_create(played->content, name, report);
        (void)snprintf(played->bot_names[seat], sizeof played->bot_names[seat], "%s", name);
        console_flush_report(report);
        if (played->bots[seat] == NULL) {
            return false;
        }
    }
    reset_bots(played);
    return true;
}

void match_seat_a_person(match *played) {
    unseat(played, match_first_person(played));
}

int match_person_count(const match *played) {
    int count = 0;
    for (int seat = 0; seat < played->seat_count; seat++) {
        count += played->bots[seat] == NULL;
    }
    return count;
}

int match_first_person(const match *played) {
    for (int seat = 0; seat < played->seat_count; seat++) {
        if (played->bots[seat] == NULL) {
            return seat;
        }
    }
    return 0;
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
