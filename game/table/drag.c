#include "table/drag.h"

#include "for_each.h"
#include "stage/refusals.h"
#include "table/offers.h"

bool drag_begin(tabletop *table, stage *host, faro_entity entity) {
    if (!gesture_offers(&table->gesture, entity)) {
        refuse_entity(host, table->plan.layout, entity);
        return false;
    }
    table->gesture.dragged = entity;
    gesture_list_options(table);
    gesture_light(table);
    return true;
}

faro_id drag_move_for_zone(const tabletop *table, faro_id zone) {
    int left = 0;
    for (const faro_move *each = offered_moves(table, &left); left-- > 0; each++) {
        if (offer_begins_with(table, each, table->gesture.dragged) &&
            offer_gesture(table, each->id)->drop == zone) {
            return each->id;
        }
    }
    return 0;
}

static faro_id move_for_target(const tabletop *table, faro_entity target) {
    int left = 0;
    for (const faro_move *each = offered_moves(table, &left); target != 0 && left-- > 0; each++) {
        if (offer_begins_with(table, each, table->gesture.dragged) && each->picks[1] == target &&
            offer_pick_type(table, each->id, 1) == FARO_TYPE_ENTITY) {
            return each->id;
        }
    }
    return 0;
}

static faro_id move_for_point(const tabletop *table, faro_ui_point point) {
    faro_id move = 0;
    FOR_EACH (const plot, each, table->plan.plots, table->plan.count) {
        bool is_own = each->seat == table->viewer || each->seat == FARO_NO_SEAT;
        if (move == 0 && each->zone != 0 && is_own && faro_ui_rect_contains(each->rect, 0, point)) {
            move = drag_move_for_zone(table, each->widget.id);
        }
    }
    return move;
}

/* A card that is let go where it lay was clicked. So was one that needs neither a target nor a
 * zone, if it is let go anywhere outside its own. */
static bool drop_is_a_click(const tabletop *table, faro_ui_point point) {
    const piece *held = pieces_find(&table->pieces, table->gesture.dragged);
    const plot *home = held != NULL ? plan_find_zone(&table->plan, held->zone) : NULL;
    if (home == NULL) {
        return false;
    }
    return faro_ui_rect_contains(tile_rect(held->goal.centre, held->goal.width), 0, point) ||
           (!faro_ui_rect_contains(home->rect, 0, point) && table->gesture.option_count == 0 &&
            drag_move_for_zone(table, 0) != 0);
}

void drag_end(tabletop *table, stage *host, faro_entity target, faro_ui_point point) {
    faro_entity held = table->gesture.dragged;
    target = gesture_meant_by(table, target);
    faro_id aimed = move_for_target(table, target);
    faro_id dropped = move_for_point(table, point);
    bool is_a_click = drop_is_a_click(table, point);
    gesture_reset(table);
    if (aimed != 0) {
        table->gesture.move = (faro_move){aimed, {held}};
        table->gesture.pick_count = 1;
        gesture_pick(table, host, target);
    } else if (dropped != 0) {
        gesture_begin(table, host, dropped, held);
    } else if (is_a_click) {
        gesture_click(table, host, held);
    }
}
