/* Plays a range of a batch on several threads. Each takes a short stint of games whenever it is
 * free, so that none waits for a slower one at the end. Tallies are exact, so the result is the
 * same however the games were shared out. */
#include <stdatomic.h>

#include "base/memory.h"
#include "base/report.h"
#include "core/game.h"
#include "faro/system.h"
#include "lua/shortages.h"
#include "sim/batch.h"
#include "sim/bot.h"
#include "sim/search.h"
#include "system/threads.h"

/* Long enough for the lock to cost nothing, and short enough to stop promptly. */
static const double STINT_SECONDS = 0.01;

/* What the threads share. Only `halted` is used without the lock. */
typedef struct crew {
    const batch *work;
    faro_range range;
    int size;
    faro_lock *lock;
    int64_t next; /* the first game that no thread has taken */
    /* The finished games. Only a stint under way parts two stretches, so there are at most one more
     * than threads. */
    tally *stretches;
    int stretch_count;
    bool out_of_memory;
    atomic_bool halted;
} crew;

/* On its thread's stack, with a copy of all that it reads for each game, so that no cache line
 * which one thread writes is read by another. */
typedef struct worker {
    crew *shared;
    batch work;
    faro_game *game;
    faro_coverage *reached; /* NULL unless it is measured */
    faro_bot bots[FARO_MAX_SEATS];
    bool reports; /* it runs on the caller's thread, and there is a `progress` to call */
    double reported_at;
    bool spoiled; /* a bot was stopped, so the game under way is not the seed's own */
} worker;

static tally *stretch_from(const crew *shared, int64_t first) {
    for (int i = 0; i < shared->stretch_count; i++) {
        if (shared->stretches[i].games.first == first) {
            return &shared->stretches[i];
        }
    }
    return NULL;
}

static tally *stretch_up_to(const crew *shared, int64_t end) {
    for (int i = 0; i < shared->stretch_count; i++) {
        if (range_end(shared->stretches[i].games) == end) {
            return &shared->stretches[i];
        }
    }
    return NULL;
}

static void hand_in(crew *shared, const tally *stint) {
    faro_lock_take(shared->lock);
    tally *joined = stretch_up_to(shared, stint->games.first);
    if (joined) {
        tally_append(joined, stint);
    } else {
        joined = &shared->stretches[shared->stretch_count++];
        *joined = *stint;
    }
    tally *after = stretch_from(shared, range_end(joined->games));
    if (after) {
        tally_append(joined, after);
        *after = shared->stretches[--shared->stretch_count];
    }
    faro_lock_release(shared->lock);
}

/* Stints shrink toward the end, so that the threads finish together. */
static faro_range take_stint(crew *shared, int64_t wanted) {
    faro_lock_take(shared->lock);
    int64_t left = shared->halted ? 0 : range_end(shared->range) - shared->next;
    int64_t fair = left / (2 * (int64_t)shared->size) + (left > 0);
    faro_range stint = {shared->next, wanted < fair ? wanted : fair};
    shared->next += stint.count;
    faro_lock_release(shared->lock);
    return stint;
}

static void report_progress(worker *self) {
    crew *shared = self->shared;
    faro_lock_take(shared->lock);
    const tally *start = stretch_from(shared, shared->range.first);
    int64_t played = self->work.played + (start ? start->games.count : 0);
    faro_lock_release(shared->lock);
    if (!shared->halted && !self->work.options.progress(played, self->work.options.user)) {
        shared->halted = true;
    }
    self->reported_at = faro_clock_seconds();
}

/* One game of a bot that looks ahead can take minutes. */
static bool stops_search(void *context) {
    worker *self = context;
    if (self->reports && faro_clock_seconds() - self->reported_at > STINT_SECONDS) {
        report_progress(self);
    }
    self->spoiled = self->shared->halted;
    return self->spoiled;
}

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

static faro_status start_game(const batch *work, faro_game *game, uint64_t seed) {
    faro_id scenario_id = work->options.scenario;
    return work->start.size ? game_start_with(game, scenario_id, seed, &work->start, 0)
                            : faro_game_start(game, scenario_id, seed);
}

static void play_stint(worker *self, faro_range stint) {
    const batch *work = &self->work;
    faro_game *game = self->game;
    tally sums = {.games.first = stint.first};
    for (int64_t i = stint.first; i < range_end(stint); i++) {
        uint64_t seed = work->options.seed + (uint64_t)i;
        for (int seat = 0; seat < work->options.bot_count; seat++) {
            faro_bot_reset(&self->bots[seat], seed, seat);
        }
        bool started = start_game(work, game, seed) == FARO_OK;
        const char *fault = started ? play_to_the_end(game, self->bots) : faro_game_error(game);
        if (self->spoiled) {
            break;
        }
        if (fault) {
            tally_fault(&sums, seed, fault);
        } else {
            tally_result(&sums, game, seed, work->metric_count);
        }
    }
    if (sums.games.count > 0) {
        hand_in(self->shared, &sums);
    }
}

static void play_stints(worker *self) {
    int64_t wanted = 1;
    for (faro_range stint = take_stint(self->shared, wanted); stint.count > 0;
         stint = take_stint(self->shared, wanted)) {
        double start = faro_clock_seconds();
        play_stint(self, stint);
        double seconds = faro_clock_seconds() - start;
        wanted = seconds < STINT_SECONDS       ? 2 * stint.count
                 : seconds > 4 * STINT_SECONDS ? (stint.count + 1) / 2
                                               : stint.count;
        if (self->reports) {
            report_progress(self);
        }
    }
}

static bool equip(worker *self) {
    const faro_content *content = self->work.content;
    const faro_batch_options *options = &self->work.options;
    self->game = faro_game_create(
        content, &(faro_game_options){.disposable = true, .events = options->coverage != NULL});
    bool ready = self->game != NULL;
    if (ready && options->coverage) {
        self->reached = faro_coverage_create(content, NULL);
        ready = self->reached != NULL;
        (void)faro_coverage_watch(self->reached, self->game);
    }
    for (int seat = 0; seat < options->bot_count; seat++) {
        self->bots[seat] = *self->work.bots[seat];
        ready &= bot_equip(&self->bots[seat], content);
        faro_bot_set_stop(&self->bots[seat], options->progress ? stops_search : NULL, self);
    }
    return ready;
}

static void run_worker(void *context, int thread) {
    crew *shared = context;
    worker self = {.shared = shared,
                   .work = *shared->work,
                   .reports = thread == 0 && shared->work->options.progress,
                   .reported_at = faro_clock_seconds()};
    bool ready = equip(&self);
    if (ready) {
        play_stints(&self);
    } else {
        shared->halted = true;
    }
    faro_lock_take(shared->lock);
    shared->out_of_memory |= !ready;
    if (self.reached) {
        (void)faro_coverage_merge(self.work.options.coverage, self.reached);
    }
    faro_lock_release(shared->lock);
    for (int seat = 0; seat < self.work.options.bot_count; seat++) {
        search_destroy(self.bots[seat].search);
    }
    faro_game_destroy(self.game);
    faro_coverage_destroy(self.reached);
}

faro_status batch_play(batch *work, faro_range range, tally *sums, faro_report *report) {
    const faro_host *host = faro_content_host(work->content);
    int threads = work->options.threads < range.count ? work->options.threads : (int)range.count;
    crew shared = {.work = work,
                   .range = range,
                   .size = threads,
                   .next = range.first,
                   .lock = faro_lock_create(host),
                   .stretches = memory_allocate(host, (size_t)threads + 1, sizeof(tally))};
    unsigned shortages = count_lua_shortages(work->content);
    shared.out_of_memory = !shared.lock || !shared.stretches;
    if (!shared.out_of_memory) {
        threads_run(host, run_worker, &shared, threads);
    }
    const tally *start = stretch_from(&shared, range.first);
    *sums = start ? *start : (tally){.games.first = range.first};
    work->played += sums->games.count;
    work->stopped = shared.halted;
    faro_free(shared.stretches);
    faro_lock_destroy(shared.lock);
    if (shared.out_of_memory || count_lua_shortages(work->content) != shortages) {
        report_out_of_memory(report);
        return FARO_NO_MEMORY;
    }
    return FARO_OK;
}
