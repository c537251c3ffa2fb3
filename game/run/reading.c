#include "run/reading.h"

#include "match/wording.h"

#include <stdio.h>

bool run_is_under_way(const match *played) {
    return run_game_stat(played, FARO_RUNS_STAT_ACT) != 0;
}

bool run_is_in_scene(const match *played, faro_id scene) {
    return !faro_game_result(played->game).over && faro_game_decision(played->game).scene == scene;
}

faro_entity run_hero(const match *played) {
    return faro_game_player(played->game, OWN_SEAT);
}

faro_value run_stat(const match *played, faro_entity entity, const char *stat) {
    return match_stat(played, entity, faro_find(played->content, FARO_STAT, stat));
}

faro_value run_hero_stat(const match *played, const char *stat) {
    return run_stat(played, run_hero(played), stat);
}

faro_value run_game_stat(const match *played, const char *stat) {
    return run_stat(played, faro_game_entity(played->game), stat);
}

faro_value run_defined_stat(const match *played, faro_id definition, const char *stat) {
    return faro_definition_stat(played->content, definition,
                                faro_find(played->content, FARO_STAT, stat));
}

faro_id run_current(const match *played, const char *stat) {
    return faro_entity_definition(played->game, run_game_stat(played, stat));
}

faro_zone run_zone(const match *played, const char *zone) {
    return faro_zone_of(played->game, faro_find(played->content, FARO_ZONE, zone), OWN_SEAT);
}

bool run_is_a(const match *played, faro_id definition, const char *kind) {
    return definition != 0 && faro_definition_kind(played->content, definition) ==
                                  faro_find(played->content, FARO_KIND, kind);
}

bool run_list_has(const match *played, faro_value list, faro_value item) {
    int count = 0;
    const faro_value *items = faro_list_items(played->game, list, &count);
    for (int i = 0; i < count; i++) {
        if (items[i] == item) {
            return true;
        }
    }
    return false;
}

faro_move run_move(const match *played, const char *name, faro_value pick) {
    return (faro_move){faro_find(played->content, FARO_MOVE, name), {pick}};
}

bool run_judge(const match *played, faro_move move, char refusal[REFUSAL_SIZE]) {
    bool legal = faro_game_is_legal(played->game, &move);
    reason_in_words(played, legal ? "" : faro_game_error(played->game), refusal, REFUSAL_SIZE);
    return legal;
}

bool run_next_event(const match *played, const char *signal, int *index, faro_event *event) {
    faro_id wanted = faro_find(played->content, FARO_SIGNAL, signal);
    while (*index < faro_game_event_count(played->game)) {
        if (faro_game_event(played->game, (*index)++, OWN_SEAT, event) && event->signal == wanted) {
            return true;
        }
    }
    return false;
}

bool run_has_event(const match *played, const char *signal) {
    int index = 0;
    faro_event event;
    return run_next_event(played, signal, &index, &event);
}
