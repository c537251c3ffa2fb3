/* Running jobs side by side. */
#ifndef FARO_SYSTEM_THREADS_H
#define FARO_SYSTEM_THREADS_H

#include "faro/host.h"

typedef void thread_job(void *shared, int index);

/* Calls `job` once with each index below `count`, each on a thread of its own, and returns when
 * all have ended. It cannot fail: a job that gets no thread runs on the caller's. */
void threads_run(const faro_host *host, thread_job *job, void *shared, int count);

#endif
