#include "system/threads.h"

#include "base/memory.h"
#include "faro/system.h"

typedef struct helper_thread {
    faro_thread *thread;
    thread_job *job;
    void *shared;
    int index;
} helper_thread;

static void run_helper(void *argument) {
    const helper_thread *helper = argument;
    helper->job(helper->shared, helper->index);
}

void threads_run(const faro_host *host, thread_job *job, void *shared, int count) {
    helper_thread *helpers =
        count > 1 ? memory_allocate(host, (size_t)count, sizeof *helpers) : NULL;
    for (int i = 1; helpers && i < count; i++) {
        helpers[i] = (helper_thread){.job = job, .shared = shared, .index = i};
        helpers[i].thread = faro_thread_start(host, run_helper, &helpers[i]);
    }
    for (int i = 0; i < count; i++) {
        if (helpers && helpers[i].thread) {
            faro_thread_join(helpers[i].thread);
        } else {
            job(shared, i);
        }
    }
    faro_free(helpers);
}
