#include "balance/crew.h"

#include <stdatomic.h>

#include "balance/experiment.h"
#include "balance/logbook.h"
#include "balance/tallies.h"
#include "system/threads.h"

enum { JOBS_FOR_A_THREAD = 256 };

/* A job, and where its outcome lies. `count` is 0 until it has been played. */
typedef struct errand {
    job task;
    int thread;
    int first;
    int count;
} errand;

typedef struct crew {
    lab *work;
    int thread_count;
    bench **benches; /* apart, so that threads share no cache line */
    errand *errands;
    int count;
    int capacity;
    atomic_int next;
    atomic_int done;
    atomic_bool must_stop;
} crew;

static bool is_not_stopped(void *user) {
    crew *all = user;
    return !atomic_load(&all->must_stop);
}

/* For the caller's thread. */
static bool tell_progress(void *user) {
    crew *all = user;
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
    if (all && benches && errands) {
        *all = (crew){work, 0, benches, errands, 0, threads * JOBS_FOR_A_THREAD};
        work->crew = all;
    }
    for (int i = 0; work->crew && i < threads && !work->store.out_of_memory; i++) {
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

static void run_errands(void *shared, int thread) {
    crew *all = shared;
    bench *desk = all->benches[thread];
    desk->cells.count = 0;
    while (desk->may_go_on(all)) {
        int index = atomic_fetch_add(&all->next, 1);
        if (index >= all->count) {
            return;
        }
        errand *each = &all->errands[index];
        int first = desk->cells.count;
        if (!experiment_play(desk, each->task)) {
            atomic_store(&all->must_stop, true);
            return;
        }
        *each = (errand){each->task, thread, first, desk->cells.count - first};
        atomic_fetch_add(&all->done, 1);
    }
}

static void accept(lab *work, job task, const faro_value *cells, int count) {
    logbook_add(work, cells, count);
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
    atomic_store(&all->done, 0);
    for (int i = 0; i < all->thread_count; i++) {
        work->store.out_of_memory |= all->benches[i]->store.out_of_memory;
    }
    work->is_stopped = work->store.out_of_memory;
    for (const errand *each = all->errands; each < all->errands + all->count && !work->is_stopped;
         each++) {
        work->is_stopped = !each->count;
        if (each->count) {
            accept(work, each->task,
                   LIST(all->benches[each->thread]->cells, faro_value) + each->first, each->count);
        }
    }
    all->count = 0;
    logbook_flush(work);
}

void crew_add(lab *work, job task) {
    if (work->is_stopped) {
        return;
    }
    int count = 0;
    const faro_value *recalled = logbook_recall(work, &count);
    if (recalled && outcome_fits(work, task, recalled, count)) {
        accept(work, task, recalled, count);
        if (work->played % JOBS_FOR_A_THREAD == 0) {
            logbook_flush(work);
        }
        return;
    }
    crew *all = work->crew;
    all->errands[all->count++] = (errand){task};
    if (all->count == all->capacity) {
        crew_finish(work);
    }
}
