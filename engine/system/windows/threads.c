/* Threads and locks. */
#include "system/windows/win32.h"

#include <process.h>

#include "base/memory.h"

/* As on Linux, whatever the program was linked with. Only what is used takes memory. */
enum { STACK_SIZE = 8 << 20 };

struct faro_thread {
    HANDLE handle;
    void (*job)(void *user);
    void *user;
};

struct faro_lock {
    SRWLOCK mutex;
    CONDITION_VARIABLE condition;
};

int faro_processor_count(void) {
    DWORD count = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    return count > 1 ? (int)count : 1;
}

static unsigned WINAPI run_job(void *argument) {
    const faro_thread *thread = argument;
    thread->job(thread->user);
    return 0;
}

faro_thread *faro_thread_start(const faro_host *host, void (*job)(void *user), void *user) {
    faro_thread *thread = memory_reserve(host, sizeof *thread);
    if (!thread) {
        return NULL;
    }
    *thread = (faro_thread){.job = job, .user = user};
    thread->handle = (HANDLE)_beginthreadex(NULL, STACK_SIZE, run_job, thread,
                                            STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (!thread->handle) {
        faro_free(thread);
        return NULL;
    }
    return thread;
}

void faro_thread_join(faro_thread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    faro_free(thread);
}

faro_lock *faro_lock_create(const faro_host *host) {
    faro_lock *lock = memory_reserve(host, sizeof *lock);
    if (lock) {
        InitializeSRWLock(&lock->mutex);
        InitializeConditionVariable(&lock->condition);
    }
    return lock;
}

void faro_lock_destroy(faro_lock *lock) {
    faro_free(lock);
}

void faro_lock_take(faro_lock *lock) {
    AcquireSRWLockExclusive(&lock->mutex);
}

void faro_lock_release(faro_lock *lock) {
    ReleaseSRWLockExclusive(&lock->mutex);
}

void faro_lock_wait(faro_lock *lock) {
    SleepConditionVariableSRW(&lock->condition, &lock->mutex, INFINITE, 0);
}

void faro_lock_wake(faro_lock *lock) {
    WakeAllConditionVariable(&lock->condition);
}
