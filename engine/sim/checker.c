/* Following a game, and making each check in its turn. */
#include "sim/checker.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "core/invariants.h"
#include "core/moves.h"

static const char *const CHECK_NAMES[FARO_CHECK_COUNT] = {
    [FARO_CHECK_FAULTS] = "faults",     [FARO_CHECK_INVARIANTS] = "invariants",
    [FARO_CHECK_ZONES] = "zones",       [FARO_CHECK_STATS] = "stats",
    [FARO_CHECK_MOVES] = "moves",       [FARO_CHECK_REFUSALS] = "refusals",
    [FARO_CHECK_WATCHING] = "watching", [FARO_CHECK_FORKS] = "forks",
    [FARO_CHECK_SAVES] = "saves",       [FARO_CHECK_VIEWS] = "views",
};

const char *faro_check_name(faro_check check) {
    return (unsigned)check < FARO_CHECK_COUNT ? CHECK_NAMES[check] : "";
}

faro_check faro_check_find(const char *name) {
    int check = 0;
    while (check < FARO_CHECK_COUNT && strcmp(name, CHECK_NAMES[check]) != 0) {
        check++;
    }
    return (faro_check)check;
}

faro_checker *faro_checker_create(const faro_content *content,
                                  const faro_checker_options *options) {
    faro_checker *checker = memory_allocate(faro_content_host(content), 1, sizeof *checker);
    if (!checker) {
        return NULL;
    }
    checker->content = content;
    checker->depth = SIGHT_WITH_TEXTS;
    checker->options = options ? *options : (faro_checker_options){0};
    checker->options.checks = checker->options.checks ? checker->options.checks : FARO_ALL_CHECKS;
    checker->scratch = faro_game_create(content, &(faro_game_options){.disposable = true});
    checker->imagined =
        faro_game_create(content, &(faro_game_options){.disposable = true, .events = true});
    checker->census = memory_allocate(
        faro_content_host(content), (size_t)content->limits.entities + 1, sizeof *checker->census);
    checker->seen_by =
        memory_allocate(faro_content_host(content), (size_t)content->limits.entities + 1, 1);
    if (!checker->scratch || !checker->imagined || !checker->census || !checker->seen_by ||
        !twins_create(checker)) {
        faro_checker_destroy(checker);
        return NULL;
    }
    return checker;
}

void faro_checker_destroy(faro_checker *checker) {
    if (!checker) {
        return;
    }
    for (int i = 0; i < TWIN_COUNT; i++) {
        faro_game_destroy(checker->twins[i].game);
    }
    faro_game_destroy(checker->scratch);
    faro_game_destroy(checker->imagined);
    faro_free(checker->sights[0].facts);
    faro_free(checker->sights[1].facts);
    faro_free(checker->census);
    faro_free(checker->seen_by);
    faro_free(checker);
}

bool violate(faro_checker *checker, faro_check check, const char *format, ...) {
    checker->has_failed = true;
    checker->violation = (faro_violation){.check = check, .file = ""};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(checker->violation.message, sizeof checker->violation.message, format,
                    arguments);
    va_end(arguments);
    if (checker_ran_out(checker)) {
        (void)snprintf(checker->violation.message, sizeof checker->violation.message,
                       "the check cannot be made: out of memory");
    }
    return false;
}

static void locate(faro_violation *found, const entry *declared) {
    found->file = declared->file ? declared->file : "";
    found->line = declared->line;
    found->column = declared->column;
}

bool blame(faro_checker *checker, faro_id definition_id) {
    checker->violation.culprit = definition_id;
    locate(&checker->violation, &definition_at(checker->content, definition_id)->entry);
    return false;
}

bool is_sampled(const faro_checker *checker, int period, int offset) {
    const state *now = &checker->game->state;
    return (now->seed + now->move_count) % (uint64_t)period == (uint64_t)offset;
}

static bool check_faults(faro_checker *checker) {
    checker->cases[FARO_CHECK_FAULTS]++;
    return !faro_game_result(checker->game).faulted ||
           violate(checker, FARO_CHECK_FAULTS, "a fault has ended the game: %s",
                   faro_game_error(checker->game));
}

static bool check_invariants(faro_checker *checker) {
    char text[sizeof checker->violation.message];
    const invariant *broken = invariants_next_broken(checker->game, NULL, text, sizeof text);
    checker->cases[FARO_CHECK_INVARIANTS] += faro_count(checker->content, FARO_INVARIANT) > 0;
    if (broken) {
        (void)violate(checker, FARO_CHECK_INVARIANTS, "%s", text);
        checker->violation.invariant = broken->entry.id;
        locate(&checker->violation, &broken->entry);
    }
    return !broken;
}

/* The zones come first, since the rest would lose their way in broken ones. */
static bool check_decision(faro_checker *checker) {
    static const struct {
        faro_check check;
        bool (*holds)(faro_checker *checker);
    } CHECKS[] = {
        {FARO_CHECK_ZONES, check_zones},           {FARO_CHECK_STATS, check_stats},
        {FARO_CHECK_INVARIANTS, check_invariants}, {FARO_CHECK_MOVES, check_moves},
        {FARO_CHECK_REFUSALS, check_refusals},     {FARO_CHECK_WATCHING, check_watching},
        {FARO_CHECK_VIEWS, check_views},
    };
    const state *now = &checker->game->state;
    checker->dice = faro_rng_stream(now->seed + ((uint64_t)now->move_count << 32), "checker");
    checker->faulting = (faro_move){0};
    checker->imagining_seat = FARO_NO_SEAT;
    if (is_checked(checker, FARO_CHECK_FAULTS) && !check_faults(checker)) {
        return false;
    }
    /* Such a game stands in the middle of a move, or nowhere. */
    if (now->faulted || !now->scenario) {
        return true;
    }
    for (int i = 0; i < COUNT_OF(CHECKS); i++) {
        if (is_checked(checker, CHECKS[i].check) && !CHECKS[i].holds(checker)) {
            return false;
        }
    }
    return check_twins(checker);
}

bool faro_checker_begin(faro_checker *checker, faro_game *game) {
    assert(game->content == checker->content && game->history);
    checker->game = game;
    checker->has_failed = false;
    census_begin(checker);
    twins_drop(checker);
    return check_decision(checker);
}

/* The rules of the game itself take part in most things, so anything else comes first. */
static faro_id likeliest_culprit(const faro_game *game) {
    for (int i = 0; i < game->culprit_count; i++) {
        if (faro_definition_kind(game->content, game->culprits[i]) !=
            game->content->core.game->entry.id) {
            return game->culprits[i];
        }
    }
    return game->culprit_count ? game->culprits[0] : 0;
}

static void check_fault(faro_checker *checker, const faro_move *move, uint64_t hash_before) {
    faro_game *game = checker->game;
    char text[FARO_MOVE_TEXT_SIZE];
    (void)faro_move_format(game, move, text, sizeof text);
    if (is_checked(checker, FARO_CHECK_FAULTS)) {
        (void)violate(checker, FARO_CHECK_FAULTS, "\"%s\" faults: %s", text, faro_game_error(game));
        /* Going back has made the game forget who was involved. */
        faro_game *again = checker->scratch;
        faro_game_fork(again, game);
        (void)faro_game_apply(again, move);
        (void)blame(checker, likeliest_culprit(again));
    } else if (is_checked(checker, FARO_CHECK_REFUSALS) && faro_game_hash(game) != hash_before) {
        (void)violate(checker, FARO_CHECK_REFUSALS, "\"%s\" faults, yet it changes the game", text);
    }
}

faro_status faro_checker_apply(faro_checker *checker, const faro_move *move) {
    faro_game *game = checker->game;
    faro_move made = *move;
    checker->has_failed = false;
    if (!faro_game_is_legal(game, &made)) {
        return FARO_REFUSED;
    }
    uint64_t hash = is_checked(checker, FARO_CHECK_REFUSALS) ? faro_game_hash(game) : 0;
    /* A disposable twin cannot recover or go back, so such a move is a new beginning. */
    const core_names *core = &checker->content->core;
    bool is_of_rules = made.id == core->pick->entry.id || made.id == core->confirm->entry.id ||
                       moves_rule(game, made.id);
    if (is_of_rules) {
        twins_apply(checker, &made);
        views_apply(checker, &made);
    }
    faro_status status = faro_game_apply(game, &made);
    if (status == FARO_FAULT) {
        check_fault(checker, &made, hash);
    }
    if (checker->has_failed) {
        twins_drop(checker);
    } else if (status != FARO_OK || !is_of_rules) {
        (void)faro_checker_begin(checker, game);
    } else if (!is_checked(checker, FARO_CHECK_VIEWS) || check_events(checker)) {
        (void)check_decision(checker);
    }
    return status;
}

bool checker_ran_out(const faro_checker *checker) {
    return checker->ran_out || checker->sights[0].out_of_memory || checker->sights[1].out_of_memory;
}

const faro_violation *faro_checker_violation(const faro_checker *checker) {
    return checker->has_failed ? &checker->violation : NULL;
}

int64_t faro_checker_cases(const faro_checker *checker, faro_check check) {
    return (unsigned)check < FARO_CHECK_COUNT ? checker->cases[check] : 0;
}
