#include "match/match.h"

#include "faro/names.h"
#include "faro/tr.h"
#include "terminal/console.h"

#include <limits.h>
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

void match_end_replay(match *played) {
    faro_report *report = faro_report_create();
    faro_recording_end(played->recording, report);
    console_flush_report(report);
}

static void unseat(match *played, int seat) {
    faro_bot_destroy(played->bots[seat]);
    played->bots[seat] = NULL;
    played->bot_names[seat][0] = '\0';
}

void match_close(match *played) {
    for (int seat = 0; seat < FARO_MAX_SEATS; seat++) {
        unseat(played, seat);
    }
    faro_game_destroy(played->game);
    faro_game_destroy(played->spare);
}

static void reset_bots(match *played) {
    for (int seat = 0; seat < played->seat_count; seat++) {
        if (played->bots[seat] != NULL) {
            faro_bot_reset(played->bots[seat], faro_game_seed(played->game), seat);
        }
    }
    played->viewer = match_first_person(played);
}

static bool begin_game(match *played) {
    if (faro_game_seat_count(played->game) != played->seat_count) {
        played->seat_count = faro_game_seat_count(played->game);
        if (!match_seat(played, NULL, 0)) {
            return false;
        }
    }
    reset_bots(played);
    faro_report *report = faro_report_create();
    (void)faro_recording_begin(played->recording, played->game, report);
    console_flush_report(report);
    return true;
}

bool match_start(match *played, uint64_t seed, bool with_profile) {
    match_end_replay(played);
    played->start.seed = seed;
    faro_status status = with_profile && played->profile != NULL
                             ? faro_profile_start(played->profile, played->game, &played->start)
                             : faro_game_start_with(played->game, &played->start);
    if (status != FARO_OK) {
        console_say("the game cannot start: %s", faro_game_error(played->game));
        return false;
    }
    return begin_game(played);
}

bool match_take_spare(match *played) {
    match_end_replay(played);
    faro_game *loaded = played->spare;
    played->spare = played->game;
    played->game = loaded;
    return begin_game(played);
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
    if (!match_open(next, content, &start) || start.scenario == 0) {
        return false;
    }
    next->recording = played->recording;
    next->no_console = played->no_console;
    next->omitted = played->omitted;
    next->seat_count = with_game ? played->seat_count : next->seat_count;
    if (!seat_like(next, played)) {
        return false;
    }
    if (!with_game) {
        faro_recording_end(played->recording, report);
        return true;
    }
    return faro_recording_carry(played->recording, played->game, next->game, report) == FARO_OK;
}

void match_replace(match *played, const match *next) {
    match_close(played);
    *played = *next;
    int viewer = played->viewer;
    reset_bots(played);
    played->viewer = viewer;
}

const char *match_forbids(const match *played, const faro_move *move) {
    return played->no_console && faro_move_get(played->content, move->id).console
               ? TR("The developer console is off in this game.")
               : NULL;
}

faro_status match_apply(match *played, const faro_move *move) {
    return faro_recording_apply(played->recording, played->game, move);
}

bool match_lacks_replay(const match *played) {
    return faro_recording_is_lacking(played->recording);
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
    if (count > 1 && count != seats) {
        console_say(
            "the scenario has %d seat%s, so give --bot once, or once for each seat, not %d times",
            seats, seats == 1 ? "" : "s", count);
        return false;
    }
    for (int seat = 0; seat < FARO_MAX_SEATS; seat++) {
        unseat(played, seat);
    }
    for (int seat = count == 0 ? 1 : 0; seat < seats; seat++) {
        const char *name = count == 0 ? usual_bot(played->content) : names[count == 1 ? 0 : seat];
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

int match_whole(faro_number number) {
    int64_t whole = faro_number_to_whole(number);
    if (whole < -INT_MAX) {
        return -INT_MAX;
    }
    return whole > INT_MAX ? INT_MAX : (int)whole;
}

const char *match_title(const match *played, faro_id definition) {
    return faro_title(played->content, FARO_DEFINITION, definition);
}
