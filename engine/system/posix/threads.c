/* Threads and locks. */
#include <pthread.h>
#include <signal.h>
#include <unistd.h>

#include "base/memory.h"
#include "faro/system.h"

struct faro_thread {
    pthread_t handle;
    void (*job)(void *user);
    void *user;
};

struct faro_lock {
    pthread_mutex_t mutex;
    pthread_cond_t condition;
};

int faro_processor_count(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int)count : 1;
}

static void *run_job(void *argument) {
    const faro_thread *thread = argument;
    thread->job(thread->user);
    return NULL;
}

/* A signal to quit must reach the main thread, which may be asleep. That of a crash stays. */
static bool start_without_signals(faro_thread *thread) {
    sigset_t blocked;
    sigset_t before;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGSEGV);
    sigdelset(&blocked, SIGBUS);
    sigdelset(&blocked, SIGFPE);
    sigdelset(&blocked, SIGILL);
    pthread_sigmask(SIG_SETMASK, &blocked, &before);
    bool started = pthread_create(&thread->handle, NULL, run_job, thread) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

faro_thread *faro_thread_start(const faro_host *host, void (*job)(void *user), void *user) {
    faro_thread *thread = memory_reserve(host, sizeof *thread);
    if (!thread) {
        return NULL;
    }
    *thread = (faro_thread){.job = job, .user = user};
    if (!start_without_signals(thread)) {
        faro_free(thread);
        return NULL;
    }
    return thread;
}

void faro_thread_join(faro_thread *thread) {
    pthread_join(thread->handle, NULL);
    faro_free(thread);
}

faro_lock *faro_lock_create(const faro_host *host) {
    faro_lock *lock = memory_reserve(host, sizeof *lock);
    if (lock) {
        pthread_mutex_init(&lock->mutex, NULL);
        pthread_cond_init(&lock->condition, NULL);
    }
    return lock;
}

void faro_lock_destroy(faro_lock *lock) {
    if (lock) {
        pthread_cond_destroy(&lock->condition);
        pthread_mutex_destroy(&lock->mutex);
        faro_free(lock);
    }
}

void faro_lock_take(faro_lock *lock) {
    pthread_mutex_lock(&lock->mutex);
}

void faro_lock_release(faro_lock *lock) {
    pthread_mutex_unlock(&lock->mutex);
}

void faro_lock_wait(faro_lock *lock) {
    pthread_cond_wait(&lock->condition, &lock->mutex);
}

void faro_lock_wake(faro_lock *lock) {
    pthread_cond_broadcast(&lock->condition);
}
