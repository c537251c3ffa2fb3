#include "system/threads.h"

#include <pthread.h>
#include <stdbool.h>

#include "core/memory.h"

typedef struct helper_thread {
    pthread_t handle;
    bool started;
    thread_job *job;
    void *shared;
    int index;
} helper_thread;

static void *run_helper(void *argument) {
    const helper_thread *helper = argument;
    helper->job(helper->shared, helper->index);
    return NULL;
}

void threads_run(const faro_host *host, thread_job *job, void *shared, int count) {
    helper_thread *helpers =
        count > 1 ? memory_allocate(host, (size_t)count, sizeof *helpers) : NULL;
    for (int i = 1; helpers && i < count; i++) {
        helpers[i] = (helper_thread){.job = job, .shared = shared, .index = i};
        helpers[i].started = pthread_create(&helpers[i].handle, NULL, run_helper, &helpers[i]) == 0;
    }
    for (int i = 0; i < count; i++) {
        if (helpers && helpers[i].started) {
            pthread_join(helpers[i].handle, NULL);
        } else {
            job(shared, i);
        }
    }
    faro_free(helpers);
}
