#include "core/history.h"

#include <stdlib.h>
#include <string.h>

#include "core/game.h"
#include "core/recompute.h"
#include "core/signal_bus.h"

history *history_create(const faro_content *content) {
    history *past = calloc(1, sizeof *past);
    if (!past) {
        return NULL;
    }
    past->checkpoint = state_allocate(content);
    past->has_faulted = calloc((size_t)content->limits.options, 1);
    if (!past->checkpoint || !past->has_faulted) {
        history_destroy(past);
        return NULL;
    }
    return past;
}

void history_destroy(history *past) {
    if (past) {
        free(past->has_faulted);
        free(past->checkpoint);
        free(past);
    }
}

static void forget_faults(history *past) {
    if (past->faulted_count) {
        memset(past->has_faulted, 0, (size_t)past->checkpoint->content->limits.options);
        past->faulted_count = 0;
    }
}

void history_copy(history *to, const history *from) {
    state_copy(to->checkpoint, from->checkpoint);
    memcpy(to->log, from->log, (size_t)from->count * sizeof *from->log);
    to->count = from->count;
    forget_faults(to);
    if (from->faulted_count) {
        memcpy(to->has_faulted, from->has_faulted,
               (size_t)from->checkpoint->content->limits.options);
        to->faulted_count = from->faulted_count;
    }
}

void history_restart(faro_game *game) {
    history *past = game->history;
    if (past) {
        state_copy(past->checkpoint, game);
        past->count = 0;
        forget_faults(past);
    }
}

void history_append(faro_game *game, const logged_move *made) {
    history *past = game->history;
    past->log[past->count++] = *made;
    forget_faults(past);
    if (past->count >= CHECKPOINT_INTERVAL && !game->state.choice) {
        history_restart(game);
    }
}

static void play_again(const history *past, faro_game *into, int count) {
    observer *watching = into->observer;
    into->observer = NULL;
    state_copy(into, past->checkpoint);
    for (int i = 0; i < count; i++) {
        (void)game_run_move(into, &past->log[i]);
    }
    into->observer = watching;
    into->state.attention |= watching ? ATTEND_OBSERVER : 0;
    observer_clear(into);
    recompute_adopt_observer(into);
}

void history_roll_back(faro_game *game) {
    play_again(game->history, game, game->history->count);
}

void history_rewind(const faro_game *game, faro_game *into, faro_move *moves) {
    const history *past = game->history;
    int since = (int)game->state.pick_count;
    int first = since < past->count ? past->count - since : 0;
    play_again(past, into, first);
    history_restart(into);
    for (int i = first; i < past->count; i++) {
        faro_move recover = {.id = game->content->core.recover->entry.id};
        moves[i - first] = past->log[i].recovery ? recover : past->log[i].move;
    }
}
