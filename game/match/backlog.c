#include "match/backlog.h"

#include "faro/names.h"

#include <string.h>

static faro_id signal_named(const match *played, const char *name) {
    return name == NULL ? 0 : faro_find(played->content, FARO_SIGNAL, name);
}

void backlog_append(backlog *coming, const match *played) {
    coming->count -= coming->next;
    memmove(coming->events, coming->events + coming->next,
            (size_t)coming->count * sizeof *coming->events);
    coming->next = 0;
    faro_id changed = signal_named(played, FARO_SIGNAL_STAT_CHANGED);
    int count = faro_game_event_count(played->game);
    for (int i = 0; i < count && coming->count < MAX_BACKLOG_EVENTS; i++) {
        faro_event *event = &coming->events[coming->count];
        if (faro_game_event(played->game, i, OWN_SEAT, event) &&
            (event->signal != changed ||
             !faro_stat_get(played->content, (faro_id)event->fields[CHANGED_STAT]).hidden)) {
            coming->count++;
        }
    }
}

const faro_event *backlog_find(const backlog *coming, const match *played, const char *signal,
                               int index, faro_value value, const char *until) {
    faro_id wanted = signal_named(played, signal);
    faro_id last = signal_named(played, until);
    for (int i = coming->next; i < coming->count && coming->events[i].signal != last; i++) {
        const faro_event *event = &coming->events[i];
        if (event->signal == wanted && (index < 0 || event->fields[index] == value)) {
            return event;
        }
    }
    return NULL;
}

bool backlog_is_unborn(const backlog *coming, const match *played, faro_entity entity) {
    return backlog_find(coming, played, FARO_SIGNAL_CREATED, SUBJECT, entity, NULL) != NULL;
}

faro_value backlog_stat(const backlog *coming, const match *played, faro_entity entity,
                        faro_id definition, faro_id stat) {
    faro_id changed = signal_named(played, FARO_SIGNAL_STAT_CHANGED);
    for (int i = coming->next; i < coming->count; i++) {
        const faro_event *event = &coming->events[i];
        if (event->signal == changed && event->fields[SUBJECT] == entity &&
            event->fields[CHANGED_STAT] == stat) {
            return event->fields[CHANGED_BEFORE];
        }
    }
    return faro_entity_exists(played->game, entity)
               ? match_stat(played, entity, stat)
               : faro_definition_stat(played->content, definition, stat);
}

faro_zone backlog_zone(const backlog *coming, const match *played, faro_entity entity) {
    const faro_event *moved =
        backlog_find(coming, played, FARO_SIGNAL_MOVED, SUBJECT, entity, NULL);
    return moved != NULL ? moved->fields[MOVED_FROM] : faro_entity_zone(played->game, entity);
}

int backlog_zone_count(const backlog *coming, const match *played, faro_zone zone) {
    faro_id moved = signal_named(played, FARO_SIGNAL_MOVED);
    faro_id created = signal_named(played, FARO_SIGNAL_CREATED);
    int count = faro_zone_count(played->game, zone);
    for (int i = coming->next; i < coming->count; i++) {
        const faro_event *event = &coming->events[i];
        if (event->signal == moved) {
            count += (event->fields[MOVED_FROM] == zone) - (event->fields[MOVED_TO] == zone);
        } else if (event->signal == created) {
            count -= backlog_zone(coming, played, event->fields[SUBJECT]) == zone;
        }
    }
    return count > 0 ? count : 0;
}
