/* Plays games in rounds, side by side, and takes their outcomes in the order of their seeds, so
 * that the result is the same for any number of threads. */
#include "sim/fuzz.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/report.h"
#include "core/state.h"
#include "lua/shortages.h"
#include "system/threads.h"

enum { GAMES_IN_A_SHARE = 4 };

typedef struct campaign {
    fuzz_plan plan;
    fuzzer *fuzzers;
    outing *round;
    int round_size; /* the games in it now */
    faro_fuzz *result;
} campaign;

/* ---- The plan ---- */

static bool check_options(const faro_content *content, const faro_fuzz_options *options,
                          faro_report *report) {
    location nowhere = {0};
    char reason[ERROR_SIZE];
    if (options->scenario && !faro_scenario_seat_count(content, options->scenario)) {
        report_error(report, nowhere, "there is no such scenario");
    } else if (options->games < 1) {
        report_error(report, nowhere, "fuzzing needs at least 1 game");
    } else if (options->threads < 0 || options->threads > FARO_MAX_THREADS) {
        report_error(report, nowhere, "fuzzing runs on 1 to %d threads, not %d", FARO_MAX_THREADS,
                     options->threads);
    } else if (options->max_moves < 0 || options->bot_count < 0) {
        report_error(report, nowhere, "a count of moves or bots cannot be below 0");
    } else if (options->checker.checks & ~FARO_ALL_CHECKS) {
        report_error(report, nowhere, "there is no such check");
    } else if (!faro_options_check(content, options->options, options->option_count, reason,
                                   sizeof reason)) {
        report_error(report, nowhere, "%s", reason);
    } else {
        return true;
    }
    return false;
}

static bool fits_bots(const fuzz_plan *plan, faro_id scenario_id) {
    int given = plan->options.bot_count;
    return given <= 1 || given == faro_scenario_seat_count(plan->content, scenario_id);
}

/* The core's own scenario is for a pack that has no other. */
static bool list_scenarios(fuzz_plan *plan, faro_report *report) {
    const faro_content *content = plan->content;
    faro_id asked = plan->options.scenario;
    int count = faro_count(content, FARO_SCENARIO);
    for (faro_id id = 1; id <= count; id++) {
        bool is_core = entry_at(content, FARO_SCENARIO, id)->pack == 0;
        bool is_wanted = !is_core || count == 1 || id == faro_default_scenario(content);
        if ((asked ? id == asked : is_wanted) && fits_bots(plan, id)) {
            plan->scenarios[plan->scenario_count++] = id;
        }
    }
    if (!plan->scenario_count) {
        report_error(
            report, (location){0}, "%s %d seats; give one bot for each seat, or one for all",
            asked ? "the scenario does not have" : "no scenario has", plan->options.bot_count);
    }
    return plan->scenario_count > 0;
}

static bool create_bots(fuzz_plan *plan, faro_report *report) {
    static const char *const BUILT_IN[] = {"random", "eager"};
    bool created = true;
    for (int i = 0; i < plan->bot_count; i++) {
        const char *name = NULL;
        if (plan->options.bot_count) {
            name = plan->options.bots[i];
        } else {
            name = i < COUNT_OF(BUILT_IN)
                       ? BUILT_IN[i]
                       : faro_full_name(plan->content, FARO_BOT, i + 1 - COUNT_OF(BUILT_IN));
        }
        plan->bots[i] = faro_bot_create(plan->content, name, report);
        created = created && plan->bots[i];
    }
    return created;
}

/* That of the latest pack, as in the console. */
static faro_id find_rescue(const faro_content *content) {
    faro_id found = 0;
    for (const entry *each = NULL;
         (each = registry_next(&content->names, FARO_MOVE, "/rescue", each));) {
        found = !found || each->pack > entry_at(content, FARO_MOVE, found)->pack ? each->id : found;
    }
    return found;
}

static bool make_plan(fuzz_plan *plan, faro_report *report) {
    const faro_content *content = plan->content;
    faro_fuzz_options *options = &plan->options;
    options->threads = options->threads ? options->threads : 1;
    options->threads = options->threads < options->games ? options->threads : (int)options->games;
    options->max_moves = options->max_moves ? options->max_moves : FARO_FUZZ_DEFAULT_MOVES;
    plan->rescue = options->no_rescue ? 0 : find_rescue(content);
    int bot_count = options->bot_count ? options->bot_count : 2 + faro_count(content, FARO_BOT);
    plan->bots = memory_allocate(faro_content_host(content), (size_t)bot_count, sizeof(faro_bot *));
    plan->scenarios =
        memory_allocate(faro_content_host(content), (size_t)faro_count(content, FARO_SCENARIO) + 1,
                        sizeof(faro_id));
    if (!plan->bots || !plan->scenarios) {
        report_out_of_memory(report);
        return false;
    }
    plan->bot_count = bot_count;
    return list_scenarios(plan, report) && create_bots(plan, report);
}

static faro_id scenario_for(const fuzz_plan *plan, uint64_t seed) {
    faro_id usual = faro_default_scenario(plan->content);
    if (plan->options.scenario || !usual || !fits_bots(plan, usual)) {
        return plan->scenarios[seed % (uint64_t)plan->scenario_count];
    }
    return seed % 2 ? usual : plan->scenarios[seed / 2 % (uint64_t)plan->scenario_count];
}

/* ---- Playing ---- */

static void play_share(void *shared, int thread) {
    const campaign *work = shared;
    const faro_fuzz_options *options = &work->plan.options;
    for (int i = thread; i < work->round_size; i += options->threads) {
        fuzzer_play(&work->fuzzers[thread], &work->plan, options->max_moves, &work->round[i]);
    }
}

/* Of each failure, the shortest game is kept. */
static void note_failure(faro_fuzz *result, outing *game) {
    int index = 0;
    while (index < result->summary.failure_count &&
           !is_same_failure(&result->failures[index].info.violation, &game->violation)) {
        index++;
    }
    if (index == FARO_MAX_FAILURES) {
        return;
    }
    failure *found = &result->failures[index];
    if (found->info.games++ == 0) {
        result->summary.failure_count++;
        found->info.found_scenario = game->path.scenario;
        found->info.found_seed = game->path.seed;
        found->info.found_moves = game->path.count;
    } else if (game->path.count >= found->path.count) {
        return;
    }
    found->info.violation = game->violation;
    trail_swap(&found->path, &game->path);
}

static void tally(faro_fuzz *result, outing *game) {
    faro_fuzz_summary *sums = &result->summary;
    int moves = game->path.count;
    sums->games++;
    sums->finished_games += game->is_over && !game->has_failed;
    sums->failed_games += game->has_failed;
    sums->moves += moves;
    sums->rescues += game->rescues;
    sums->longest_game = moves > sums->longest_game ? moves : sums->longest_game;
    sums->digest = hash_combine(sums->digest, game->hash);
    if (game->has_failed) {
        note_failure(result, game);
    }
}

static bool tell_progress(const campaign *work, int shrinking) {
    const faro_fuzz_options *options = &work->plan.options;
    const faro_fuzz_summary *sums = &work->result->summary;
    faro_fuzz_progress progress = {sums->games, sums->moves, sums->failed_games, shrinking};
    return !options->progress || options->progress(&progress, options->user);
}

/* Returns false if memory runs out, as do the next two. */
static bool play_round(campaign *work) {
    const faro_fuzz_options *options = &work->plan.options;
    int64_t played = work->result->summary.games;
    int most = options->threads * GAMES_IN_A_SHARE;
    work->round_size = options->games - played < most ? (int)(options->games - played) : most;
    for (int i = 0; i < work->round_size; i++) {
        trail *path = &work->round[i].path;
        path->seed = options->seed + (uint64_t)(played + i);
        path->scenario = scenario_for(&work->plan, path->seed);
    }
    threads_run(faro_content_host(work->plan.content), play_share, work, options->threads);
    for (int i = 0; i < work->round_size; i++) {
        if (work->round[i].out_of_memory) {
            return false;
        }
        tally(work->result, &work->round[i]);
    }
    return true;
}

static bool play_all(campaign *work) {
    const faro_fuzz_options *options = &work->plan.options;
    faro_fuzz_summary *sums = &work->result->summary;
    work->fuzzers = memory_allocate(faro_content_host(work->plan.content), (size_t)options->threads,
                                    sizeof *work->fuzzers);
    work->round = memory_allocate(faro_content_host(work->plan.content),
                                  (size_t)options->threads * GAMES_IN_A_SHARE, sizeof *work->round);
    bool has_memory = work->fuzzers && work->round;
    for (int i = 0; has_memory && i < options->threads; i++) {
        has_memory = fuzzer_create(&work->fuzzers[i], work->plan.content, &options->checker);
    }
    for (bool goes_on = true; has_memory && goes_on && sums->games < options->games;) {
        has_memory = play_round(work);
        goes_on = tell_progress(work, 0);
    }
    for (int i = 0; has_memory && i < options->threads; i++) {
        for (int check = 0; check < FARO_CHECK_COUNT; check++) {
            sums->cases[check] += faro_checker_cases(work->fuzzers[i].checker, (faro_check)check);
        }
    }
    return has_memory;
}

static bool shrink_all(campaign *work) {
    for (int i = 0; i < work->result->summary.failure_count; i++) {
        (void)tell_progress(work, i + 1);
        if (!failure_shrink(&work->result->failures[i], &work->plan)) {
            return false;
        }
    }
    return true;
}

static void clear_away(campaign *work) {
    for (int i = 0; work->fuzzers && i < work->plan.options.threads; i++) {
        fuzzer_destroy(&work->fuzzers[i]);
    }
    for (int i = 0; work->round && i < work->plan.options.threads * GAMES_IN_A_SHARE; i++) {
        faro_free(work->round[i].path.steps);
    }
    for (int i = 0; i < work->plan.bot_count; i++) {
        faro_bot_destroy(work->plan.bots[i]);
    }
    faro_free(work->fuzzers);
    faro_free(work->round);
    faro_free((void *)work->plan.bots);
    faro_free(work->plan.scenarios);
}

faro_fuzz *faro_fuzz_run(const faro_content *content, const faro_fuzz_options *options,
                         faro_report *report) {
    campaign work = {.plan = {.content = content, .options = *options}};
    if (check_options(content, options, report) && make_plan(&work.plan, report)) {
        work.result = memory_allocate(faro_content_host(content), 1, sizeof *work.result);
        unsigned shortages = count_lua_shortages(content);
        if (!work.result || !play_all(&work) || !shrink_all(&work) ||
            count_lua_shortages(content) != shortages) {
            report_out_of_memory(report);
            faro_fuzz_destroy(work.result);
            work.result = NULL;
        }
    }
    clear_away(&work);
    return work.result;
}

void faro_fuzz_destroy(faro_fuzz *fuzz) {
    for (int i = 0; fuzz && i < fuzz->summary.failure_count; i++) {
        faro_free(fuzz->failures[i].path.steps);
        faro_free(fuzz->failures[i].texts);
        faro_free(fuzz->failures[i].save);
        faro_game_destroy(fuzz->failures[i].start);
    }
    faro_free(fuzz);
}

const faro_fuzz_summary *faro_fuzz_get_summary(const faro_fuzz *fuzz) {
    return &fuzz->summary;
}

const faro_failure *faro_fuzz_get_failure(const faro_fuzz *fuzz, int index) {
    return index >= 0 && index < fuzz->summary.failure_count ? &fuzz->failures[index].info : NULL;
}

const char *faro_fuzz_get_move(const faro_fuzz *fuzz, int index, int move) {
    const faro_failure *found = faro_fuzz_get_failure(fuzz, index);
    return found && move >= 0 && move < found->moves ? fuzz->failures[index].texts[move] : NULL;
}
