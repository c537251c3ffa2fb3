#include "core/event_order.h"

#include "core/signal_bus.h"
#include "core/visibility.h"

static faro_entity subject_of(const observer *watching, int index) {
    return watching->events[index].event.fields[0];
}

/* Whether the event is about a card that lay all the while in a pile whose order is hidden. */
static bool is_about_a_pile(const faro_game *game, int index, int seat) {
    const observer *watching = game->observer;
    const core_names *core = &game->content->core;
    faro_entity subject = subject_of(watching, index);
    if (!signal_at(game->content, watching->events[index].event.signal)->has_subject ||
        !entity_lies_unordered(game, subject, seat)) {
        return false;
    }
    faro_entity card = faro_entity_zone(game, subject) ? subject : faro_entity_owner(game, subject);
    for (int i = 0; i < watching->event_count; i++) {
        faro_id signal = watching->events[i].event.signal;
        if (subject_of(watching, i) == card &&
            (signal == core->moved->entry.id || signal == core->created->entry.id)) {
            return false;
        }
    }
    return true;
}

static void arrange(const faro_game *game, int seat) {
    observer *watching = game->observer;
    event_order *order = &watching->order;
    int *told = order->told;
    int count = 0;
    bool traded = false;
    for (int i = 0; i < watching->event_count; i++) {
        told[i] = i;
        if (!is_about_a_pile(game, i, seat)) {
            continue;
        }
        int to = count++;
        order->places[to] = i;
        for (; to && subject_of(watching, told[order->places[to - 1]]) > subject_of(watching, i);
             to--) {
            told[order->places[to]] = told[order->places[to - 1]];
            traded = true;
        }
        told[order->places[to]] = i;
    }
    order->told_seat = seat;
    order->traded = (uint8_t)((order->traded & order->known) | traded << seat);
    order->known |= (uint8_t)(1U << seat);
}

int event_told_at(const faro_game *game, int index, int viewer) {
    const event_order *order = &game->observer->order;
    if (viewer < 0 || viewer >= game->state.seat_count) {
        return index;
    }
    if (!seat_is_among(viewer, order->known) ||
        (seat_is_among(viewer, order->traded) && order->told_seat != viewer)) {
        arrange(game, viewer);
    }
    return seat_is_among(viewer, order->traded) ? order->told[index] : index;
}
