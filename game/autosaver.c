#include "autosaver.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>

struct autosaver {
    faro_saves *saves;
    faro_game *writing; /* the thread's own */
    pthread_t thread;
    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t changed;
    faro_game *waiting;
    bool has_waiting;
    bool is_writing;
    bool is_closing;
    bool saved;
    faro_report *report;
};

/* Holds the lock on entry and on return, but not while it writes. */
static void write_waiting(autosaver *saver) {
    faro_game *game = saver->waiting;
    saver->waiting = saver->writing;
    saver->writing = game;
    saver->has_waiting = false;
    saver->is_writing = true;
    /* A warning that has not been taken stays, but a failure is outdated by the next write. */
    faro_report *report = saver->report;
    saver->report = NULL;
    if (report == NULL || !saver->saved) {
        faro_report_destroy(report);
        report = faro_report_create();
    }
    pthread_mutex_unlock(&saver->lock);
    faro_status status = faro_saves_autosave(saver->saves, game, report);
    pthread_mutex_lock(&saver->lock);
    saver->report = report;
    saver->saved = status == FARO_OK;
    saver->is_writing = false;
    pthread_cond_broadcast(&saver->changed);
}

static void *run_thread(void *self) {
    autosaver *saver = self;
    pthread_mutex_lock(&saver->lock);
    while (saver->has_waiting || !saver->is_closing) {
        if (saver->has_waiting) {
            write_waiting(saver);
        } else {
            pthread_cond_wait(&saver->changed, &saver->lock);
        }
    }
    pthread_mutex_unlock(&saver->lock);
    return NULL;
}

/* A signal to quit must reach the main thread, which may be asleep. */
static bool start_thread(autosaver *saver) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(&saver->thread, NULL, run_thread, saver) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

static void free_saver(autosaver *saver) {
    pthread_cond_destroy(&saver->changed);
    pthread_mutex_destroy(&saver->lock);
    faro_report_destroy(saver->report);
    faro_game_destroy(saver->waiting);
    faro_game_destroy(saver->writing);
    free(saver);
}

autosaver *autosaver_create(const faro_content *content, faro_saves *saves) {
    autosaver *saver = malloc(sizeof *saver);
    if (saver == NULL) {
        return NULL;
    }
    *saver = (autosaver){.saves = saves,
                         .writing = faro_game_create(content, NULL),
                         .waiting = faro_game_create(content, NULL)};
    pthread_mutex_init(&saver->lock, NULL);
    pthread_cond_init(&saver->changed, NULL);
    if (saver->writing == NULL || saver->waiting == NULL || !start_thread(saver)) {
        free_saver(saver);
        return NULL;
    }
    return saver;
}

void autosaver_destroy(autosaver *saver) {
    if (saver == NULL) {
        return;
    }
    pthread_mutex_lock(&saver->lock);
    saver->is_closing = true;
    pthread_cond_broadcast(&saver->changed);
    pthread_mutex_unlock(&saver->lock);
    pthread_join(saver->thread, NULL);
    free_saver(saver);
}

void autosaver_submit(autosaver *saver, const faro_game *game) {
    if (saver == NULL) {
        return;
    }
    pthread_mutex_lock(&saver->lock);
    faro_game_fork(saver->waiting, game);
    saver->has_waiting = true;
    pthread_cond_broadcast(&saver->changed);
    pthread_mutex_unlock(&saver->lock);
}

void autosaver_wait(autosaver *saver) {
    if (saver == NULL) {
        return;
    }
    pthread_mutex_lock(&saver->lock);
    while (saver->has_waiting || saver->is_writing) {
        pthread_cond_wait(&saver->changed, &saver->lock);
    }
    pthread_mutex_unlock(&saver->lock);
}

bool autosaver_is_busy(autosaver *saver) {
    if (saver == NULL) {
        return false;
    }
    pthread_mutex_lock(&saver->lock);
    bool is_busy = saver->has_waiting || saver->is_writing || saver->report != NULL;
    pthread_mutex_unlock(&saver->lock);
    return is_busy;
}

faro_report *autosaver_take_report(autosaver *saver, bool *saved) {
    if (saver == NULL) {
        return NULL;
    }
    pthread_mutex_lock(&saver->lock);
    faro_report *report = saver->report;
    saver->report = NULL;
    *saved = saver->saved;
    pthread_mutex_unlock(&saver->lock);
    return report;
}
