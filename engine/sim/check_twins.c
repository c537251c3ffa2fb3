/* The checks "watching", "forks" and "saves": a twin of the game must go on as it does. */
#include <string.h>

#include "base/memory.h"
#include "base/report.h"
#include "core/game_host.h"
#include "faro/record.h"
#include "sim/checker.h"

enum { READING_PERIOD = 64 };

typedef struct twin_rule {
    faro_check check;
    faro_game_options options;
    int period;      /* of the moves after which it is taken afresh; 0 for never */
    bool at_choices; /* it is also taken afresh at each choice */
    const char *name;
} twin_rule;

/* A difference may take several moves to show, so even a thorough checker keeps the slow twins. */
static const twin_rule TWINS[TWIN_COUNT] = {
    {FARO_CHECK_WATCHING, {.disposable = true}, 0, false, "a game that nobody has watched since"},
    {FARO_CHECK_FORKS, {.disposable = true}, 7, true, "a disposable fork made at"},
    {FARO_CHECK_FORKS, {.events = true}, 11, true, "a fork made at"},
    {FARO_CHECK_FORKS, {.events = true}, 1, false, "a fork made at"},
    {FARO_CHECK_SAVES, {.events = true}, 29, false, "a save made at"},
    {FARO_CHECK_SAVES, {.events = true}, 1, false, "a save made at"},
};

bool twins_create(faro_checker *checker) {
    for (int i = 0; i < TWIN_COUNT; i++) {
        if (is_checked(checker, TWINS[i].check) &&
            (TWINS[i].period != 1 || checker->options.thorough)) {
            checker->twins[i].game = faro_game_create(checker->content, &TWINS[i].options);
            if (!checker->twins[i].game) {
                return false;
            }
        }
    }
    return true;
}

void twins_drop(faro_checker *checker) {
    for (int i = 0; i < TWIN_COUNT; i++) {
        checker->twins[i].is_following = false;
    }
}

/* A load gives entities other handles, so they go by their serial numbers. */
static faro_move translate(const faro_game *from, faro_move move, const faro_game *to) {
    for (int i = 0; i < FARO_MAX_PICKS; i++) {
        if (move.picks[i] && !faro_entity_exists(to, move.picks[i]) &&
            faro_game_pick_type(from, move.id, i) == FARO_TYPE_ENTITY) {
            move.picks[i] = faro_game_find_serial(to, faro_entity_serial(move.picks[i]));
        }
    }
    return move;
}

void twins_apply(faro_checker *checker, const faro_move *move) {
    const faro_game *game = checker->game;
    for (int i = 0; i < TWIN_COUNT; i++) {
        twin *each = &checker->twins[i];
        /* The limit ends a disposable game, and no other. */
        each->is_following &=
            !TWINS[i].options.disposable || game->state.move_count < game->content->limits.moves;
        if (each->is_following) {
            faro_move same = translate(game, *move, each->game);
            (void)faro_game_apply(each->game, &same);
        }
    }
}

static bool has_same_moves(faro_game *game, faro_game *other) {
    int counts[2] = {0};
    const faro_move *moves = faro_game_moves(game, &counts[0]);
    const faro_move *others = faro_game_moves(other, &counts[1]);
    bool same = counts[0] == counts[1] && faro_game_seat(game) == faro_game_seat(other);
    for (int i = 0; same && i < counts[0]; i++) {
        faro_move move = translate(game, moves[i], other);
        same = move.id == others[i].id && !memcmp(move.picks, others[i].picks, sizeof move.picks);
    }
    return same;
}

static bool has_same_events(const faro_game *game, const faro_game *other) {
    bool same = faro_game_event_count(game) == faro_game_event_count(other);
    for (int i = 0; same && i < faro_game_event_count(game); i++) {
        faro_event events[2] = {0};
        (void)faro_game_event(game, i, FARO_REFEREE, &events[0]);
        (void)faro_game_event(other, i, FARO_REFEREE, &events[1]);
        same = events[0].signal == events[1].signal &&
               events[0].definition == events[1].definition &&
               events[0].cause_definition == events[1].cause_definition;
    }
    return same;
}

static bool compare(faro_checker *checker, int index, uint64_t hash) {
    faro_game *game = checker->game;
    const twin *other = &checker->twins[index];
    bool has_moved = other->taken_at != faro_game_move_count(game);
    const char *what = NULL;
    if (faro_game_hash(other->game) != hash) {
        what = "state";
    } else if (faro_game_move_count(other->game) != faro_game_move_count(game)) {
        what = "count of moves";
    } else if (!has_same_moves(game, other->game)) {
        what = "legal moves";
    } else if (has_moved && game->observer && other->game->observer &&
               !has_same_events(game, other->game)) {
        what = "events";
    }
    checker->cases[TWINS[index].check]++;
    return !what || violate(checker, TWINS[index].check, "%s move %d differs in its %s at move %d",
                            TWINS[index].name, other->taken_at, what, faro_game_move_count(game));
}

static bool reload(faro_checker *checker, faro_game *into) {
    faro_report *report = report_create(host_of_game(checker->game));
    char *text = faro_game_save(checker->game, report);
    faro_status status = text ? faro_game_load(into, text, strlen(text), report) : FARO_BAD_INPUT;
    checker->ran_out |= !report || status == FARO_NO_MEMORY || report_ran_out(report);
    const faro_diagnostic *said = faro_report_get(report, 0);
    bool holds = (status == FARO_OK && !said) ||
                 violate(checker, FARO_CHECK_SAVES, "the game cannot be saved and loaded: %s",
                         said ? said->message : "out of memory");
    faro_free(text);
    faro_report_destroy(report);
    return holds;
}

static bool take(faro_checker *checker, int index, uint64_t hash) {
    const faro_game *game = checker->game;
    twin *made = &checker->twins[index];
    if (TWINS[index].check != FARO_CHECK_SAVES) {
        /* What a fork failed to copy would not show in a game that was alike already. */
        (void)faro_game_start(made->game, faro_game_scenario(game), ~faro_game_seed(game));
        faro_game_fork(made->game, game);
    } else if (!reload(checker, made->game)) {
        return false;
    }
    made->taken_at = faro_game_move_count(game);
    made->is_following = true;
    return compare(checker, index, hash);
}

static bool is_due(const faro_checker *checker, int index) {
    const twin_rule *rule = &TWINS[index];
    if (!rule->period) {
        return !checker->twins[index].is_following;
    }
    return is_sampled(checker, rule->period, 0) ||
           (rule->at_choices && checker->game->state.choice);
}

bool check_twins(faro_checker *checker) {
    int count = 0;
    const faro_move *moves = faro_game_moves(checker->game, &count);
    /* Only the game knows which of its moves have faulted. */
    if (count && moves->id == checker->content->core.recover->entry.id) {
        return true;
    }
    uint64_t hash = 0;
    for (int i = 0; i < TWIN_COUNT; i++) {
        if (!checker->twins[i].game) {
            continue;
        }
        hash = hash ? hash : faro_game_hash(checker->game);
        if ((checker->twins[i].is_following && !compare(checker, i, hash)) ||
            (is_due(checker, i) && !take(checker, i, hash))) {
            twins_drop(checker);
            return false;
        }
    }
    return true;
}

bool check_watching(faro_checker *checker) {
    if (!checker->options.thorough && !is_sampled(checker, READING_PERIOD, 0)) {
        return true;
    }
    uint64_t hash = faro_game_hash(checker->game);
    (void)sight_take(checker->game, FARO_REFEREE, checker->depth, NULL);
    return faro_game_hash(checker->game) == hash ||
           violate(checker, FARO_CHECK_WATCHING,
                   "reading stats, descriptions and previews changes the game");
}
