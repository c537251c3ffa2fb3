#include "match/thinker.h"

#include "faro/system.h"

#include <stdio.h>
#include <stdlib.h>

struct thinker {
    /* The thread's own, until it is joined. */
    faro_game *fork;
    faro_bot *bot;
    double seconds;
    faro_report *report;
    faro_advice answer;

    faro_thread *thread; /* NULL if there was none to be had, and the search has run already */
    faro_lock *lock;     /* guards the rest */
    bool must_stop;
    bool is_done;
};

static bool read_flag(thinker *work, const bool *flag) {
    faro_lock_take(work->lock);
    bool is_set = *flag;
    faro_lock_release(work->lock);
    return is_set;
}

static void set_flag(thinker *work, bool *flag) {
    faro_lock_take(work->lock);
    *flag = true;
    faro_lock_release(work->lock);
}

static bool must_stop(void *self) {
    thinker *work = self;
    return read_flag(work, &work->must_stop);
}

static void ask_bot(thinker *work) {
    faro_bot_set_stop(work->bot, must_stop, work);
    const faro_move *move = faro_bot_choose(work->bot, work->fork);
    faro_bot_set_stop(work->bot, NULL, NULL);
    if (move != NULL) {
        work->answer.moves[work->answer.count++] = *move;
    }
}

static void think(void *self) {
    thinker *work = self;
    if (work->bot != NULL) {
        ask_bot(work);
    } else {
        faro_advice_options options = {.seconds = work->seconds, .stop = must_stop, .user = work};
        (void)faro_game_advise(work->fork, &options, &work->answer, work->report);
    }
    set_flag(work, &work->is_done);
}

static void free_thinker(thinker *work) {
    faro_lock_destroy(work->lock);
    faro_report_destroy(work->report);
    faro_game_destroy(work->fork);
    free(work);
}

thinker *thinker_start(const faro_game *game, faro_bot *bot, double seconds) {
    thinker *work = malloc(sizeof *work);
    if (work == NULL) {
        return NULL;
    }
    *work = (thinker){.fork = faro_game_create(faro_game_content(game), NULL),
                      .bot = bot,
                      .seconds = seconds,
                      .report = faro_report_create(),
                      .lock = faro_lock_create(NULL)};
    if (work->fork == NULL || work->report == NULL || work->lock == NULL) {
        free_thinker(work);
        return NULL;
    }
    faro_game_fork(work->fork, game);
    work->thread = faro_thread_start(NULL, think, work);
    if (work->thread == NULL) {
        think(work);
    }
    return work;
}

bool thinker_is_done(thinker *work) {
    return read_flag(work, &work->is_done);
}

faro_advice thinker_finish(thinker *work, char *reason, size_t size) {
    if (work->thread != NULL) {
        faro_thread_join(work->thread);
    }
    const faro_diagnostic *refusal = faro_report_get(work->report, 0);
    if (reason != NULL) {
        (void)snprintf(reason, size, "%s", refusal != NULL ? refusal->message : "");
    }
    faro_advice answer = work->answer;
    free_thinker(work);
    return answer;
}

void thinker_drop(thinker *work) {
    if (work == NULL) {
        return;
    }
    faro_bot *bot = work->bot;
    set_flag(work, &work->must_stop);
    (void)thinker_finish(work, NULL, 0);
    if (bot != NULL) {
        faro_bot_take_back(bot);
    }
}
