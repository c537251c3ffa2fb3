#include "core/history.h"

#include <stddef.h>
#include <string.h>

#include "base/memory.h"
#include "core/game.h"
#include "core/recompute.h"
#include "core/signal_bus.h"
#include "faro/undo.h"

_Static_assert(FARO_UNDO_LIMIT <= CHECKPOINT_INTERVAL, "undo reaches past the earlier checkpoint");

history *history_create(const faro_content *content) {
    history *past = memory_reserve(faro_content_host(content), sizeof *past);
    if (!past) {
        return NULL;
    }
    /* The log is large, and is written before it is read. */
    memset(past, 0, offsetof(history, log));
    past->checkpoint = state_allocate(content);
    past->has_faulted =
        memory_allocate(faro_content_host(content), (size_t)content->limits.options, 1);
    past->earlier = state_allocate(content);
    past->witness = past->checkpoint ? observer_create(past->checkpoint) : NULL;
    past->knew =
        memory_allocate(faro_content_host(content), (size_t)content->limits.entities + 1, 1);
    if (!past->checkpoint || !past->has_faulted || !past->earlier || !past->witness ||
        !past->knew) {
        history_destroy(past);
        return NULL;
    }
    return past;
}

void history_destroy(history *past) {
    if (past) {
        faro_free(past->has_faulted);
        faro_free(past->checkpoint);
        faro_free(past->earlier);
        faro_free(past->witness);
        faro_free(past->knew);
        faro_free(past);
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
    if (from->base) {
        state_copy(to->earlier, from->earlier);
    }
    memcpy(to->log, from->log, (size_t)from->total * sizeof *from->log);
    to->base = from->base;
    to->floor = from->floor;
    to->count = from->count;
    to->total = from->total;
    to->undo_count = from->undo_count;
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
        past->base = past->floor = past->count = past->total = past->undo_count = 0;
        forget_faults(past);
    }
}

static void swap_checkpoints(history *past) {
    faro_game *later = past->checkpoint;
    past->checkpoint = past->earlier;
    past->earlier = later;
}

static void renew_checkpoint(faro_game *game) {
    history *past = game->history;
    int dropped = past->base;
    swap_checkpoints(past);
    state_copy(past->checkpoint, game);
    past->floor -= dropped;
    past->count -= dropped;
    past->total -= dropped;
    past->base = past->count;
    memmove(past->log, past->log + dropped, (size_t)past->total * sizeof *past->log);
}

static void advance(faro_game *game) {
    history *past = game->history;
    past->count++;
    if (past->count - past->floor > FARO_UNDO_LIMIT) {
        past->floor++;
    }
    forget_faults(past);
    if (past->count - past->base >= CHECKPOINT_INTERVAL && !game->state.choice) {
        renew_checkpoint(game);
    }
}

void history_append(faro_game *game, const logged_move *made) {
    history *past = game->history;
    past->log[past->count] = *made;
    past->total = past->count + 1;
    advance(game);
}

void history_play_to(const history *past, faro_game *into, int index) {
    bool is_recent = index >= past->base;
    observer *watching = into->observer;
    into->observer = NULL;
    state_copy(into, is_recent ? past->checkpoint : past->earlier);
    for (int i = is_recent ? past->base : 0; i < index; i++) {
        (void)game_run_move(into, &past->log[i]);
    }
    into->observer = watching;
    into->state.attention |= watching ? ATTEND_OBSERVER : 0;
    observer_clear(into);
    recompute_adopt_observer(into);
}

void history_roll_back(faro_game *game) {
    history_play_to(game->history, game, game->history->count);
}

void history_go_back(faro_game *game, int index) {
    history *past = game->history;
    history_play_to(past, game, index);
    if (index < past->base) {
        swap_checkpoints(past);
        past->base = 0;
    }
    past->count = index;
    past->undo_count++;
    forget_faults(past);
}

void history_go_forward(faro_game *game) {
    (void)game_run_move(game, &game->history->log[game->history->count]);
    advance(game);
}

void history_seal(faro_game *game) {
    history *past = game->history;
    if (past) {
        int saved = past->count - (int)game->state.pick_count;
        past->floor = saved > past->floor ? saved : past->floor;
        past->total = past->count;
    }
}

void history_rewind(const faro_game *game, faro_game *into, faro_move *moves) {
    const history *past = game->history;
    int since = (int)game->state.pick_count;
    int first = since < past->count ? past->count - since : 0;
    history_play_to(past, into, first);
    history_restart(into);
    for (int i = first; i < past->count; i++) {
        faro_move recover = {.id = game->content->core.recover->entry.id};
        moves[i - first] = past->log[i].recovery ? recover : past->log[i].move;
    }
}
