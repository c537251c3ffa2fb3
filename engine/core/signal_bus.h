/* The signal bus. Rules hear a signal as enqueued scripts; programs read it later, as an event. */
#ifndef FARO_CORE_SIGNAL_BUS_H
#define FARO_CORE_SIGNAL_BUS_H

#include "core/entities.h"
#include "core/event_order.h"
#include "core/observed_stats.h"

enum { MAX_SUBSCRIPTIONS = 32 };

typedef struct logged_event {
    faro_event event;
    /* A bit for each seat that could see the entity when the signal was raised. */
    uint8_t field_seen_by[FARO_MAX_FIELDS];
    uint8_t cause_seen_by;
} logged_event;

typedef struct subscription {
    faro_id signal;
    faro_subscriber *callback;
    void *user;
} subscription;

/* What a game keeps for those who watch it. No rule reads any of it. */
typedef struct observer {
    logged_event *events;
    int event_count;
    bool truncated;
    event_order order;
    ledger_line *ledger;
    uint32_t ledger_count;
    doubts doubts; /* about the ledger */
    subscription subscriptions[MAX_SUBSCRIPTIONS];
    int subscription_count;
    uint8_t *marks;           /* see coverage.h; NULL unless it is measured */
    struct faro_trace *trace; /* see tracer.h; NULL unless the game is its copy */
} observer;

/* One allocation: free it with free. */
observer *observer_create(const faro_game *game);
void observer_log(faro_game *game, const signal_rule *signal, const faro_value *fields);
/* The values of "stat_changed" have the type of the stat. */
faro_type signal_field_type(const faro_game *game, const signal_rule *signal,
                            const faro_value *fields, int index);
/* Forgets the events of the last move. */
void observer_clear(faro_game *game);
/* Hands the events of a finished move to the subscribers. */
void observer_publish(const faro_game *game);

HOT_INLINE bool signal_is_heard(const faro_game *game, const signal_rule *signal) {
    return game->channels[signal->channel] || game->observer;
}

/* Enqueues the listeners, or only those among the entities in the list `only`, if it is given. */
void signal_deliver(faro_game *game, const signal_rule *signal, const faro_value *fields,
                    const faro_value *only);

/* The same for a caller that lets them run at once, so that a condition may be asked now. */
void signal_deliver_now(faro_game *game, const signal_rule *signal, const faro_value *fields);

HOT_INLINE void signal_emit(faro_game *game, const signal_rule *signal, const faro_value *fields) {
    if (UNLIKELY(signal_is_heard(game, signal))) {
        signal_deliver(game, signal, fields, NULL);
    }
}

/* For a signal whose only field is its subject. */
HOT_INLINE void signal_emit_about(faro_game *game, const signal_rule *signal,
                                  const entity *subject) {
    signal_emit(game, signal, &subject->handle);
}

#endif
