/* Plays many games. Each thread tallies a range of seeds, and every tally is an exact sum, so the
 * result is the same however the seeds were shared out. */
#include <stdio.h>
#include <string.h>

#include "content/report.h"
#include "core/game.h"
#include "core/hash.h"
#include "core/memory.h"
#include "script/shortages.h"
#include "sim/bot.h"
#include "sim/moments.h"
#include "sim/search.h"
#include "system/threads.h"

typedef struct tally {
    faro_batch_result counts; /* all but the metrics */
    moments metrics[FARO_MAX_METRICS];
    faro_coverage *reached; /* NULL unless it is measured */
    bool out_of_memory;
} tally;

typedef struct batch {
    const faro_content *content;
    const faro_batch_options *options;
    faro_bot *bots[FARO_MAX_SEATS];
    option_list start; /* the options of every game */
    int metric_count;
    int thread_count;
    tally *tallies; /* one for each thread */
} batch;

/* Returns NULL if the game came to a proper end, else what went wrong. */
static const char *play_to_the_end(faro_game *game, faro_bot *bots) {
    for (int seat = faro_game_seat(game); seat != FARO_NO_SEAT; seat = faro_game_seat(game)) {
        const faro_move *move = faro_bot_choose(&bots[seat], game);
        if (UNLIKELY(!move)) {
            return "the game is not over, but it lists no move that the bot can take";
        }
        if (UNLIKELY(faro_game_apply(game, move) != FARO_OK)) {
            return faro_game_error(game);
        }
    }
    return faro_game_result(game).faulted ? faro_game_error(game) : NULL;
}

static void tally_fault(tally *sums, uint64_t seed, const char *fault) {
    faro_batch_result *counts = &sums->counts;
    if (counts->faults++ == 0) {
        counts->fault_seed = seed;
        (void)snprintf(counts->fault, sizeof counts->fault, "%s", fault);
    }
    counts->digest += hash_combine(seed, UINT64_MAX);
}

static void tally_result(tally *sums, const batch *work, const faro_game *game, uint64_t seed) {
    uint32_t winners = faro_game_result(game).winners;
    sums->counts.ties += (winners & (winners - 1)) != 0;
    for (int seat = 0; seat < work->options->bot_count; seat++) {
        sums->counts.wins[seat] += winners == UINT32_C(1) << seat;
    }
    uint64_t hash = hash_combine(seed, winners);
    for (int i = 0; i < work->metric_count; i++) {
        faro_number value = faro_game_metric(game, i);
        moments_add(&sums->metrics[i], value);
        hash = hash_combine(hash, (uint64_t)value);
    }
    sums->counts.digest += hash;
}

/* The number of the first game of a thread's share. */
static int64_t share_start(const batch *work, int thread) {
    int64_t left_over = work->options->games % work->thread_count;
    return work->options->games / work->thread_count * thread +
           (thread < left_over ? thread : left_over);
}

static faro_status start_game(const batch *work, faro_game *game, uint64_t seed) {
    faro_id scenario_id = work->options->scenario;
    return work->start.size ? game_start_with(game, scenario_id, seed, &work->start, 0)
                            : faro_game_start(game, scenario_id, seed);
}

/* What it writes while playing is on its own stack, so threads share no cache line. */
static void play_share(void *shared, int thread) {
    const batch *work = shared;
    const faro_batch_options *options = work->options;
    faro_game *game =
        faro_game_create(work->content, &(faro_game_options){.disposable = true,
                                                             .events = options->coverage != NULL});
    tally sums = {.out_of_memory = !game};
    if (game && options->coverage) {
        sums.reached = faro_coverage_create(work->content, NULL);
        sums.out_of_memory = !sums.reached;
        (void)faro_coverage_watch(sums.reached, game);
    }
    faro_bot bots[FARO_MAX_SEATS];
    for (int seat = 0; seat < options->bot_count; seat++) {
        bots[seat] = *work->bots[seat];
        sums.out_of_memory |= !bot_equip(&bots[seat], work->content);
    }
    int64_t end = !sums.out_of_memory ? share_start(work, thread + 1) : 0;
    for (int64_t i = share_start(work, thread); i < end; i++) {
        uint64_t seed = options->seed + (uint64_t)i;
        for (int seat = 0; seat < options->bot_count; seat++) {
            faro_bot_reset(&bots[seat], seed, seat);
        }
        bool started = start_game(work, game, seed) == FARO_OK;
        const char *fault = started ? play_to_the_end(game, bots) : faro_game_error(game);
        if (fault) {
            tally_fault(&sums, seed, fault);
        } else {
            tally_result(&sums, work, game, seed);
        }
    }
    work->tallies[thread] = sums;
    for (int seat = 0; seat < options->bot_count; seat++) {
        search_destroy(bots[seat].search);
    }
    faro_game_destroy(game);
}

static void merge_tally(tally *sums, const tally *later) {
    faro_batch_result *counts = &sums->counts;
    if (counts->faults == 0) {
        counts->fault_seed = later->counts.fault_seed;
        memcpy(counts->fault, later->counts.fault, sizeof counts->fault);
    }
    counts->faults += later->counts.faults;
    counts->ties += later->counts.ties;
    counts->digest += later->counts.digest;
    for (int seat = 0; seat < FARO_MAX_SEATS; seat++) {
        counts->wins[seat] += later->counts.wins[seat];
    }
    for (int i = 0; i < FARO_MAX_METRICS; i++) {
        moments_merge(&sums->metrics[i], &later->metrics[i]);
    }
    sums->out_of_memory |= later->out_of_memory;
}

static void summarise(const batch *work, const tally *sums, faro_batch_result *result) {
    *result = sums->counts;
    result->games = work->options->games;
    result->seat_count = work->options->bot_count;
    result->metric_count = work->metric_count;
    for (int i = 0; i < work->metric_count; i++) {
        result->metrics[i] = (faro_metric_summary){
            .name = faro_metric_name(work->content, work->options->scenario, i),
            .mean = moments_mean(&sums->metrics[i]),
            .sd = moments_deviation(&sums->metrics[i]),
        };
    }
}

static void gather_coverage(const batch *work) {
    for (const tally *each = work->tallies; each < work->tallies + work->thread_count; each++) {
        if (each->reached) {
            (void)faro_coverage_merge(work->options->coverage, each->reached);
            faro_coverage_destroy(each->reached);
        }
    }
}

static faro_status play_all(batch *work, faro_batch_result *result, faro_report *report) {
    tally sums = {.out_of_memory = true};
    unsigned shortages = script_shortages(work->content);
    work->tallies = memory_allocate(faro_content_host(work->content), (size_t)work->thread_count,
                                    sizeof *work->tallies);
    if (work->tallies) {
        threads_run(faro_content_host(work->content), play_share, work, work->thread_count);
        sums = work->tallies[0];
        for (int thread = 1; thread < work->thread_count; thread++) {
            merge_tally(&sums, &work->tallies[thread]);
        }
        gather_coverage(work);
        faro_free(work->tallies);
    }
    if (sums.out_of_memory || script_shortages(work->content) != shortages) {
        report_out_of_memory(report);
        return FARO_NO_MEMORY;
    }
    summarise(work, &sums, result);
    return FARO_OK;
}

static bool check_options(const faro_content *content, const faro_batch_options *options,
                          faro_report *report) {
    location nowhere = {0};
    const char *name = faro_name(content, FARO_SCENARIO, options->scenario);
    int seats = faro_scenario_seat_count(content, options->scenario);
    if (seats == 0) {
        report_error(report, nowhere, "a batch needs a scenario");
    } else if (options->bot_count != seats) {
        report_error(report, nowhere, "the scenario \"%s\" needs one bot for each seat: %d, not %d",
                     name, seats, options->bot_count);
    } else if (faro_metric_count(content, options->scenario) > FARO_MAX_METRICS) {
        report_error(report, nowhere, "the scenario \"%s\" has more than %d metrics", name,
                     FARO_MAX_METRICS);
    } else if (options->games < 1) {
        report_error(report, nowhere, "a batch needs at least 1 game");
    } else if (options->threads < 0 || options->threads > FARO_MAX_THREADS) {
        report_error(report, nowhere, "a batch runs on 1 to %d threads, not %d", FARO_MAX_THREADS,
                     options->threads);
    } else {
        return true;
    }
    return false;
}

static faro_status read_start(batch *work, faro_report *report) {
    const faro_batch_options *options = work->options;
    if (options->option_count < 1) {
        return FARO_OK;
    }
    work->start.capacity = options_capacity(work->content);
    work->start.cells = memory_allocate(faro_content_host(work->content),
                                        (size_t)work->start.capacity, sizeof(faro_value));
    if (!work->start.cells) {
        report_out_of_memory(report);
        return FARO_NO_MEMORY;
    }
    char reason[ERROR_SIZE];
    if (!options_parse(work->content, options->options, options->option_count, &work->start,
                       reason)) {
        report_error(report, (location){0}, "%s", reason);
        return FARO_BAD_INPUT;
    }
    return FARO_OK;
}

faro_status faro_batch_run(const faro_content *content, const faro_batch_options *options,
                           faro_batch_result *result, faro_report *report) {
    *result = (faro_batch_result){0};
    faro_batch_options chosen = *options;
    chosen.scenario = options->scenario ? options->scenario : faro_default_scenario(content);
    if (!check_options(content, &chosen, report)) {
        return FARO_BAD_INPUT;
    }
    int threads = chosen.threads > 0 ? chosen.threads : 1;
    batch work = {
        .content = content,
        .options = &chosen,
        .metric_count = faro_metric_count(content, chosen.scenario),
        .thread_count = threads < chosen.games ? threads : (int)chosen.games,
    };
    bool ready = true;
    for (int seat = 0; seat < chosen.bot_count; seat++) {
        work.bots[seat] = faro_bot_create(content, chosen.bots[seat], report);
        ready = ready && work.bots[seat];
    }
    faro_status status = ready ? read_start(&work, report) : FARO_BAD_INPUT;
    status = status == FARO_OK ? play_all(&work, result, report) : status;
    faro_free(work.start.cells);
    for (int seat = 0; seat < chosen.bot_count; seat++) {
        faro_bot_destroy(work.bots[seat]);
    }
    return status;
}
