#include "core/signal_bus.h"

#include "core/abilities.h"
#include "core/action_handler.h"
#include "core/coverage.h"
#include "core/expression.h"
#include "core/fault.h"
#include "core/game_host.h"
#include "core/show.h"
#include "core/tracer.h"
#include "core/visibility.h"

OUT_OF_LINE static void deliver(faro_game *game, const signal_rule *signal,
                                const faro_value *fields, const faro_value *only) {
    if (game->observer && !only) {
        observer_log(game, signal, fields);
    }
    uint32_t top = game->state.stack_top;
    matches found = matches_begin(game);
    matches_collect(game, &found, signal->channel,
                    signal->has_subject ? entity_at(game, fields[0]) : game->entities);
    bool enqueued = false;
    for (int i = 0; i < found.count; i++) {
        match each = matches_get(game, &found, i);
        if (!only || list_has(game, *only, each.self->handle)) {
            enqueue_ability(game, &each, fields);
            enqueued = true;
        }
    }
    if (!enqueued) {
        game->state.stack_top = top;
    }
}

/* Gives 0 if no listener answers, the hook if one does, and SEVERAL_HOOKS otherwise. Most listeners
 * to a signal are about somebody else. */
enum { SEVERAL_HOOKS = -1 };

HOT_INLINE int find_sole_listener(const faro_game *game, const signal_rule *signal,
                                  const faro_value *fields) {
    const entity *subject = signal->has_subject ? entity_at(game, fields[0]) : game->entities;
    int sole = 0;
    for (int index = game->channels[signal->channel]; index; index = game->hooks[index].next) {
        if (hook_answers_to(&game->hooks[index], subject)) {
            if (sole) {
                return SEVERAL_HOOKS;
            }
            sole = index;
        }
    }
    return sole;
}

/* It needs no sorting. */
static void deliver_to_one(faro_game *game, int hook_index, const faro_value *fields) {
    const hook *listening = &game->hooks[hook_index];
    entity *bearer = &game->entities[listening->bearer];
    const match answering = {.hook = (uint16_t)hook_index,
                             .self = bearer,
                             .origin = bearer,
                             .ability = game->content->abilities[listening->ability]};
    enqueue_ability(game, &answering, fields);
}

OUT_OF_LINE void signal_deliver(faro_game *game, const signal_rule *signal,
                                const faro_value *fields, const faro_value *only) {
    bool needs_care = only || game->observer || game->state.suppression;
    int sole = needs_care ? SEVERAL_HOOKS : find_sole_listener(game, signal, fields);
    if (sole == SEVERAL_HOOKS) {
        deliver(game, signal, fields, only);
    } else if (sole) {
        deliver_to_one(game, sole, fields);
    }
}

static bool fails_its_condition(faro_game *game, int hook_index, const faro_value *fields) {
    const hook *listening = &game->hooks[hook_index];
    const expression *condition = game->content->abilities[listening->ability]->condition;
    if (!condition) {
        return false;
    }
    /* An expression does not write its locals. */
    scope in = scope_of(game, &game->entities[listening->bearer]);
    in.locals = (faro_value *)fields;
    return !evaluate(condition, &in) && spend_step(game);
}

OUT_OF_LINE void signal_deliver_now(faro_game *game, const signal_rule *signal,
                                    const faro_value *fields) {
    bool is_next = !(game->waiting | game->state.suppression |
                     (game->state.attention & ~(uint32_t)ATTEND_OBSERVER));
    int sole = is_next ? find_sole_listener(game, signal, fields) : SEVERAL_HOOKS;
    if (sole > 0 && fails_its_condition(game, sole, fields)) {
        sole = 0;
    }
    if (sole == SEVERAL_HOOKS || (sole && game->observer)) {
        deliver(game, signal, fields, NULL);
    } else if (sole) {
        deliver_to_one(game, sole, fields);
    } else if (game->observer) {
        observer_log(game, signal, fields);
    }
}

observer *observer_create(const faro_game *game) {
    size_t events = (size_t)game->content->limits.events * sizeof(logged_event);
    size_t lines = game->ledger_limit * sizeof(ledger_line);
    size_t indices = (size_t)game->content->limits.events * sizeof(int);
    size_t header = (sizeof(observer) + sizeof(int64_t) - 1) / sizeof(int64_t) * sizeof(int64_t);
    void *block = memory_reserve(host_of_game(game), header + events + lines + 2 * indices);
    observer *watching = block;
    if (watching) {
        *watching = (observer){0};
        watching->events = (void *)((char *)block + header);
        watching->ledger = (void *)((char *)block + header + events);
        watching->order.told = (void *)((char *)block + header + events + lines);
        watching->order.places = watching->order.told + game->content->limits.events;
    }
    return watching;
}

faro_type signal_field_type(const faro_game *game, const signal_rule *signal,
                            const faro_value *fields, int index) {
    if (signal == game->content->core.stat_changed && index > 1) {
        return public_type(stat_at(game->content, fields[1])->type);
    }
    return signal->fields.items[index].info.type;
}

/* A seat that saw a card where it came from knows it where it lands. */
static uint8_t subject_seen_by(faro_game *game, const signal_rule *signal,
                               const faro_value *fields) {
    uint8_t seats = entity_seen_by(game, entity_at(game, fields[0]));
    if (signal == game->content->core.moved && fields[1]) {
        seats |= place_seen_by(game, (uint16_t)fields[1]);
    }
    return seats;
}

void observer_log(faro_game *game, const signal_rule *signal, const faro_value *fields) {
    observer *watching = game->observer;
    if (watching->marks) {
        coverage_note_signal(game, signal, fields);
    }
    if (watching->trace) {
        tracer_note_signal(game, signal, fields);
    }
    if (watching->event_count == game->content->limits.events) {
        watching->truncated = true;
        return;
    }
    watching->order.known = 0;
    const entity *cause = &game->entities[game->cause];
    logged_event *logged = &watching->events[watching->event_count++];
    *logged = (logged_event){.event = {.signal = signal->entry.id,
                                       .cause = cause->handle,
                                       .cause_definition = (faro_id)cause->definition},
                             .cause_seen_by = entity_seen_by(game, cause)};
    for (int i = 0; i < signal->fields.count; i++) {
        faro_type type = signal_field_type(game, signal, fields, i);
        /* A list does not outlive its move. */
        logged->event.fields[i] = type & FARO_TYPE_LIST ? 0 : fields[i];
        logged->field_seen_by[i] = UINT8_MAX;
        if (type == FARO_TYPE_ENTITY) {
            const entity *named = entity_at(game, fields[i]);
            logged->event.field_definitions[i] = (faro_id)named->definition;
            logged->field_seen_by[i] = entity_seen_by(game, named);
        }
    }
    if (signal->has_subject) {
        logged->event.definition = logged->event.field_definitions[0];
        logged->field_seen_by[0] = subject_seen_by(game, signal, fields);
    }
    if (signal->has_cues) {
        cues_answer(game, signal, fields);
    }
}

void observer_clear(faro_game *game) {
    if (game->observer) {
        game->observer->event_count = 0;
        game->observer->truncated = false;
        if (game->observer->trace) {
            tracer_arm(game);
        }
    }
}

void observer_publish(const faro_game *game) {
    const observer *watching = game->observer;
    for (int i = 0; watching->subscription_count && i < watching->event_count; i++) {
        const faro_event *event = &watching->events[i].event;
        /* A callback may subscribe or unsubscribe, so it works from a copy. */
        observer listed = *watching;
        for (int j = 0; j < listed.subscription_count; j++) {
            const subscription *each = &listed.subscriptions[j];
            if (!each->signal || each->signal == event->signal) {
                each->callback(game, event, each->user);
            }
        }
    }
}

int faro_game_event_count(const faro_game *game) {
    return game->observer ? game->observer->event_count : 0;
}

bool faro_game_events_truncated(const faro_game *game) {
    return game->observer && game->observer->truncated;
}

bool faro_game_event(const faro_game *game, int index, int viewer, faro_event *event) {
    if (index < 0 || index >= faro_game_event_count(game)) {
        return false;
    }
    const logged_event *logged = &game->observer->events[event_told_at(game, index, viewer)];
    bool subject_seen = seat_is_among(viewer, logged->field_seen_by[0]);
    const core_names *core = &game->content->core;
    faro_id signal = logged->event.signal;
    if (!subject_seen &&
        (signal == core->stat_changed->entry.id || signal == core->cue->entry.id)) {
        return false;
    }
    *event = logged->event;
    event->definition = subject_seen ? event->definition : 0;
    for (int i = 0; i < FARO_MAX_FIELDS; i++) {
        if (!seat_is_among(viewer, logged->field_seen_by[i])) {
            event->fields[i] = 0;
            event->field_definitions[i] = 0;
        }
    }
    if (!seat_is_among(viewer, logged->cause_seen_by)) {
        event->cause = 0;
        event->cause_definition = 0;
    }
    return true;
}

faro_status faro_game_subscribe(faro_game *game, faro_id signal, faro_subscriber *callback,
                                void *user) {
    observer *watching = game->observer;
    if (!watching) {
        return refuse(game, "the game was created without events");
    }
    if (!callback || watching->subscription_count == MAX_SUBSCRIPTIONS) {
        return refuse(game, "a game takes up to %d subscriptions, each with a callback",
                      MAX_SUBSCRIPTIONS);
    }
    watching->subscriptions[watching->subscription_count++] =
        (subscription){signal, callback, user};
    return FARO_OK;
}

void faro_game_unsubscribe(faro_game *game, faro_subscriber *callback, void *user) {
    observer *watching = game->observer;
    if (!watching) {
        return;
    }
    int kept = 0;
    for (int i = 0; i < watching->subscription_count; i++) {
        subscription each = watching->subscriptions[i];
        if (each.callback != callback || each.user != user) {
            watching->subscriptions[kept++] = each;
        }
    }
    watching->subscription_count = kept;
}
