#include "balance/crew.h"

#include <stdatomic.h>
#include <string.h>

#include "balance/experiment.h"
#include "balance/logbook.h"
#include "balance/tallies.h"
#include "system/threads.h"

enum { JOBS_FOR_A_THREAD = 256 };

/* A job, and once it is played, its outcome. */
typedef struct errand {
    job task;
    const faro_value *cells;
    int count;
    atomic_bool is_played;
} errand;

typedef struct crew {
    lab *work;
    int thread_count;
    bench **benches; /* apart, so that threads share no cache line */
    errand *errands;
    int count;
    int capacity;
    int logged; /* how many errands the logbook has */
    atomic_int next;
    atomic_int done;
    atomic_bool must_stop;
} crew;

static bool is_not_stopped(void *user) {
    crew *all = user;
    return !atomic_load(&all->must_stop);
}

/* For the caller's thread, while the others play on, so that a kill loses no finished games but
 * those that are ahead of their turn. */
static void log_played(crew *all) {
    while (all->logged < all->count && atomic_load(&all->errands[all->logged].is_played)) {
        const errand *each = &all->errands[all->logged++];
        logbook_add(all->work, each->cells, each->count);
    }
    logbook_flush(all->work);
}

/* For the caller's thread. */
static bool tell_progress(void *user) {
    crew *all = user;
    log_played(all);
    const faro_balance_options *options = all->work->options;
    if (options->progress && is_not_stopped(all) &&
        !options->progress(all->work->played + atomic_load(&all->done), all->work->planned,
                           options->user)) {
        atomic_store(&all->must_stop, true);
    }
    return is_not_stopped(all);
}

void crew_create(lab *work) {
    enum { CACHE_LINES = 256 };
    int threads = work->options->threads > 0 ? work->options->threads : 1;
    crew *all = store_allocate(&work->store, 1, sizeof *all);
    bench **benches = (bench **)store_allocate(&work->store, (size_t)threads, sizeof(bench *));
    errand *errands =
        store_allocate(&work->store, (size_t)threads * JOBS_FOR_A_THREAD, sizeof(errand));
    bool is_made = all && benches && errands;
    if (is_made) {
        *all = (crew){work, 0, benches, errands, 0, threads * JOBS_FOR_A_THREAD};
        work->crew = all;
    }
    for (int i = 0; is_made && i < threads && !work->store.out_of_memory; i++) {
        bench *desk = store_allocate(&work->store, 1, sizeof *desk + CACHE_LINES);
        if (desk) {
            bench_create(desk, work);
            desk->may_go_on = i == 0 ? tell_progress : is_not_stopped;
            desk->user = all;
            all->benches[all->thread_count++] = desk;
            work->store.out_of_memory |= desk->store.out_of_memory;
        }
    }
    work->is_stopped |= work->store.out_of_memory;
}

void crew_destroy(lab *work) {
    for (int i = 0; work->crew && i < work->crew->thread_count; i++) {
        bench_destroy(work->crew->benches[i]);
    }
    work->crew = NULL;
}

static bool run_errand(bench *desk, errand *each) {
    desk->cells.count = 0;
    if (!experiment_play(desk, each->task)) {
        return false;
    }
    size_t size = (size_t)desk->cells.count * sizeof(faro_value);
    void *cells = arena_allocate(&desk->outcomes, size);
    if (!cells) {
        desk->store.out_of_memory = true;
        return false;
    }
    each->cells = memcpy(cells, desk->cells.items, size);
    each->count = desk->cells.count;
    atomic_store(&each->is_played, true);
    return true;
}

static void run_errands(void *shared, int thread) {
    crew *all = shared;
    bench *desk = all->benches[thread];
    arena_free(&desk->outcomes);
    while (desk->may_go_on(all)) {
        int index = atomic_fetch_add(&all->next, 1);
        if (index >= all->count) {
            return;
        }
        if (!run_errand(desk, &all->errands[index])) {
            atomic_store(&all->must_stop, true);
            return;
        }
        atomic_fetch_add(&all->done, 1);
    }
}

static void accept(lab *work, job task, const faro_value *cells) {
    tally_outcome(work, task, cells);
    work->played++;
    work->is_stopped |= work->store.out_of_memory;
}

void crew_finish(lab *work) {
    crew *all = work->crew;
    if (work->is_stopped || !all->count) {
        return;
    }
    atomic_store(&all->next, 0);
    threads_run(work->store.memory.host, run_errands, all, all->thread_count);
    log_played(all);
    atomic_store(&all->done, 0);
    for (int i = 0; i < all->thread_count; i++) {
        work->store.out_of_memory |= all->benches[i]->store.out_of_memory;
    }
    work->is_stopped = work->store.out_of_memory;
    for (int i = 0; i < all->logged && !work->is_stopped; i++) {
        accept(work, all->errands[i].task, all->errands[i].cells);
    }
    work->is_stopped |= all->logged < all->count;
    all->count = 0;
    all->logged = 0;
}

void crew_add(lab *work, job task) {
    if (work->is_stopped) {
        return;
    }
    const faro_value *recalled = logbook_recall(work, task);
    if (recalled) {
        accept(work, task, recalled);
        return;
    }
    crew *all = work->crew;
    all->errands[all->count++] = (errand){task};
    if (all->count == all->capacity) {
        crew_finish(work);
    }
}
