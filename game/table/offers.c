#include "table/offers.h"

#include "faro/tr.h"

bool offer_is_command(const tabletop *table, faro_id move) {
    const match *played = table->played;
    return faro_scene_move_is_command(played->content, faro_game_decision(played->game).scene,
                                      move);
}

faro_type offer_pick_type(const tabletop *table, faro_id move, int index) {
    return faro_game_pick_type(table->played->game, move, index);
}

const faro_gesture *offer_gesture(const tabletop *table, faro_id move) {
    return faro_table_gesture(table->played->content, table->plan.layout, move);
}

const faro_move *offered_moves(const tabletop *table, int *count) {
    *count = 0;
    return tabletop_is_asked(table) ? faro_game_moves(table->played->game, count) : NULL;
}

bool offer_begins_with(const tabletop *table, const faro_move *move, faro_entity entity) {
    return move->picks[0] == entity && offer_pick_type(table, move->id, 0) == FARO_TYPE_ENTITY;
}

const char *offer_pick_name(const tabletop *table, faro_id move, int index) {
    const faro_parameter_info *pick =
        faro_parameter_get(table->played->content, FARO_MOVE, move, index);
    if (pick != NULL && pick->title != NULL) {
        return pick->title;
    }
    return TR_IN("name", pick != NULL ? pick->name : "");
}
