#include "match/autosaver.h"

#include "faro/system.h"

#include <stdlib.h>

struct autosaver {
    faro_saves *saves;
    faro_game *writing; /* the thread's own */
    faro_thread *thread;
    faro_lock *lock; /* guards the rest */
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
    faro_lock_release(saver->lock);
    faro_status status = faro_saves_autosave(saver->saves, game, report);
    faro_lock_take(saver->lock);
    saver->report = report;
    saver->saved = status == FARO_OK;
    saver->is_writing = false;
    faro_lock_wake(saver->lock);
}

static void run_thread(void *self) {
    autosaver *saver = self;
    faro_lock_take(saver->lock);
    while (saver->has_waiting || !saver->is_closing) {
        if (saver->has_waiting) {
            write_waiting(saver);
        } else {
            faro_lock_wait(saver->lock);
        }
    }
    faro_lock_release(saver->lock);
}

static void free_saver(autosaver *saver) {
    faro_lock_destroy(saver->lock);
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
    saver->lock = faro_lock_create(NULL);
    if (saver->writing != NULL && saver->waiting != NULL && saver->lock != NULL) {
        saver->thread = faro_thread_start(NULL, run_thread, saver);
    }
    if (saver->thread == NULL) {
        free_saver(saver);
        return NULL;
    }
    return saver;
}

void autosaver_destroy(autosaver *saver) {
    if (saver == NULL) {
        return;
    }
    faro_lock_take(saver->lock);
    saver->is_closing = true;
    faro_lock_wake(saver->lock);
    faro_lock_release(saver->lock);
    faro_thread_join(saver->thread);
    free_saver(saver);
}

void autosaver_submit(autosaver *saver, const faro_game *game) {
    if (saver == NULL) {
        return;
    }
    faro_lock_take(saver->lock);
    faro_game_fork(saver->waiting, game);
    saver->has_waiting = true;
    faro_lock_wake(saver->lock);
    faro_lock_release(saver->lock);
}

void autosaver_wait(autosaver *saver) {
    if (saver == NULL) {
        return;
    }
    faro_lock_take(saver->lock);
    while (saver->has_waiting || saver->is_writing) {
        faro_lock_wait(saver->lock);
    }
    faro_lock_release(saver->lock);
}

bool autosaver_is_busy(autosaver *saver) {
    if (saver == NULL) {
        return false;
    }
    faro_lock_take(saver->lock);
    bool is_busy = saver->has_waiting || saver->is_writing || saver->report != NULL;
    faro_lock_release(saver->lock);
    return is_busy;
}

faro_report *autosaver_take_report(autosaver *saver, bool *saved) {
    if (saver == NULL) {
        return NULL;
    }
    faro_lock_take(saver->lock);
    faro_report *report = saver->report;
    saver->report = NULL;
    *saved = saver->saved;
    faro_lock_release(saver->lock);
    return report;
}
