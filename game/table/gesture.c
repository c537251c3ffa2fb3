#include "table/gesture.h"

#include "faro/tr.h"
#include "match/wording.h"
#include "stage/refusals.h"
#include "table/offers.h"

#include <string.h>

#include "for_each.h"

/* ---- Options ---- */

bool gesture_offers(const gesture *of, faro_value value) {
    for (int i = 0; i < of->option_count; i++) {
        if (of->options[i] == value) {
            return true;
        }
    }
    return false;
}

bool gesture_has_picked(const gesture *in, faro_entity entity) {
    bool found = entity == in->dragged;
    for (int i = 0; i < in->pick_count; i++) {
        found |= in->move.picks[i] == entity;
    }
    return found && entity != 0;
}

/* Moves that begin alike are listed together, so looking at the last is enough. */
static void add_option(tabletop *table, faro_value value) {
    gesture *to = &table->gesture;
    if (to->option_count > 0 && to->options[to->option_count - 1] == value) {
        return;
    }
    if (to->option_count == MAX_OPTIONS) {
        omission_note(table->played, OMITTED_TARGETS);
        return;
    }
    to->options[to->option_count++] = value;
}

void gesture_list_options(tabletop *table) {
    gesture *now = &table->gesture;
    int count = 0;
    const faro_move *moves = offered_moves(table, &count);
    now->option_count = 0;
    for (const faro_move *each = moves; count-- > 0; each++) {
        if (now->move.id != 0) {
            if (each->id == now->move.id &&
                memcmp(each->picks, now->move.picks,
                       (size_t)now->pick_count * sizeof *each->picks) == 0) {
                add_option(table, each->picks[now->pick_count]);
            }
        } else if (now->dragged != 0) {
            if (offer_begins_with(table, each, now->dragged) && each->picks[1] != 0 &&
                offer_pick_type(table, each->id, 1) == FARO_TYPE_ENTITY) {
                add_option(table, each->picks[1]);
            }
        } else if (each->picks[0] != 0 && offer_begins_with(table, each, each->picks[0])) {
            add_option(table, each->picks[0]);
        }
    }
}

void gesture_light(tabletop *table) {
    const gesture *now = &table->gesture;
    bool takes_entities = now->move.id == 0 ||
                          offer_pick_type(table, now->move.id, now->pick_count) == FARO_TYPE_ENTITY;
    FOR_EACH (piece, each, table->pieces.items, table->pieces.count) {
        each->is_lit = takes_entities && each->entity != 0 && each->leader >= 0 &&
                       gesture_offers(now, each->entity);
    }
    FOR_EACH (plot, zone, table->plan.plots, table->plan.count) {
        zone->has_options = false;
        for (int i = zone->first; i < zone->first + zone->count; i++) {
            zone->has_options |= table->pieces.items[table->pieces.order[i]].is_lit;
        }
    }
}

/* Whether it, or a like card that lies on it, can be clicked. */
static bool is_within_reach(const tabletop *table, faro_entity entity) {
    const piece *found = pieces_find(&table->pieces, entity);
    if (found != NULL) {
        return found->leader >= 0 && table->pieces.items[found->leader].is_lit;
    }
    const plot *slots = plan_find_zone(&table->plan, zone_of_slot(table->played, entity));
    return (slots != NULL && slots->card_width >= 24) ||
           plan_find_plate(&table->plan, entity) != NULL;
}

static bool has_button(const plan *in, const faro_move *move) {
    FOR_EACH (const plot, each, in->plots, in->count) {
        if (plot_begins(each, move)) {
            return true;
        }
    }
    return false;
}

static bool lacks_a_way(const tabletop *table) {
    int count = 0;
    const faro_move *moves = offered_moves(table, &count);
    for (const faro_move *each = moves; count-- > 0; each++) {
        bool is_clicked = offer_gesture(table, each->id)->clicks &&
                          offer_begins_with(table, each, each->picks[0]);
        if (!has_button(&table->plan, each) &&
            !(is_clicked && is_within_reach(table, each->picks[0]))) {
            return true;
        }
    }
    faro_id move = 0;
    for (int i = 0; (move = faro_scene_move(table->played->content, table->plan.scene, i)) != 0;
         i++) {
        if (offer_is_command(table, move) && plan_find_button(&table->plan, move) == NULL) {
            return tabletop_is_asked(table);
        }
    }
    return false;
}

static void forget(tabletop *table) {
    table->gesture.move = (faro_move){0};
    table->gesture.pick_count = 0;
    table->gesture.dragged = 0;
    table->chooser.kind = CHOOSER_CLOSED;
}

void gesture_reset(tabletop *table) {
    forget(table);
    gesture_list_options(table);
    gesture_light(table);
    table->gesture.needs_list = lacks_a_way(table);
}

/* ---- Picks ---- */

static void make_move(tabletop *table, stage *host) {
    faro_move move = table->gesture.move;
    gesture_reset(table);
    stage_apply(host, &move);
}

/* Returns false for a free number. */
static bool list_arguments(tabletop *table) {
    gesture *now = &table->gesture;
    int count = faro_game_candidates(table->played->game, &now->move, now->pick_count, now->options,
                                     MAX_OPTIONS);
    now->option_count = omission_cut(table->played, OMITTED_TARGETS, count, MAX_OPTIONS);
    now->option_count = count < 0 ? 0 : now->option_count;
    return count != FARO_ANY_NUMBER;
}

static void offer_next_pick(tabletop *table, stage *host, faro_type type) {
    const gesture *now = &table->gesture;
    gesture_light(table);
    for (int i = 0; i < now->option_count; i++) {
        if (type != FARO_TYPE_ENTITY || !is_within_reach(table, now->options[i])) {
            gesture_list(table);
            return;
        }
    }
    const piece *first = pieces_find(&table->pieces, now->options[0]);
    const char *name = plan_find_plate(&table->plan, now->options[0]) != NULL ? "seat" : "slot";
    stage_focus(host, first != NULL ? "card" : name, now->options[0]);
}

static void go_on(tabletop *table, stage *host) {
    gesture *now = &table->gesture;
    faro_type type = offer_pick_type(table, now->move.id, now->pick_count);
    table->chooser.kind = CHOOSER_CLOSED;
    if (type == FARO_TYPE_NONE) {
        make_move(table, host);
        return;
    }
    if (!offer_is_command(table, now->move.id)) {
        gesture_list_options(table);
    } else if (!list_arguments(table)) {
        chooser_open_number(&table->chooser);
        return;
    }
    if (now->option_count == 0) {
        refuse_move(host, now->move, now->pick_count);
        gesture_reset(table);
    } else if (now->option_count == 1 && now->options[0] == 0) {
        gesture_pick(table, host, 0);
    } else {
        offer_next_pick(table, host, type);
    }
}

void gesture_pick(tabletop *table, stage *host, faro_value value) {
    table->gesture.move.picks[table->gesture.pick_count++] = value;
    go_on(table, host);
}

void gesture_begin(tabletop *table, stage *host, faro_id move, faro_entity first) {
    if (!tabletop_is_asked(table)) {
        return;
    }
    forget(table);
    table->gesture.move = (faro_move){move, {first}};
    table->gesture.pick_count = first != 0;
    go_on(table, host);
}

void gesture_press(tabletop *table, stage *host, const plot *button) {
    if (!tabletop_is_asked(table)) {
        return;
    }
    forget(table);
    table->gesture.move.id = button->widget.id;
    table->gesture.pick_count = button->widget.pick_count;
    memcpy(table->gesture.move.picks, button->widget.picks, sizeof button->widget.picks);
    if (button->widget.pick_count > 0 && !button->is_available) {
        refuse_move(host, table->gesture.move, table->gesture.pick_count);
        gesture_reset(table);
        return;
    }
    go_on(table, host);
}

faro_entity gesture_meant_by(const tabletop *table, faro_entity entity) {
    const piece *found = pieces_find(&table->pieces, entity);
    faro_entity slot =
        found != NULL ? faro_zone_slot(table->played->game, found->zone, found->slot) : 0;
    bool means_slot = slot != 0 && !gesture_offers(&table->gesture, entity) &&
                      gesture_offers(&table->gesture, slot);
    return means_slot ? slot : entity;
}

static void click_next_pick(tabletop *table, stage *host, faro_entity entity) {
    gesture *now = &table->gesture;
    if (offer_pick_type(table, now->move.id, now->pick_count) != FARO_TYPE_ENTITY) {
        return;
    }
    faro_move tried = now->move;
    tried.picks[now->pick_count] = entity;
    if (gesture_offers(now, entity)) {
        gesture_pick(table, host, entity);
    } else if (now->pick_count > 0 && entity == now->move.picks[0]) {
        gesture_reset(table);
    } else {
        refuse_pick(host, tried, now->pick_count);
    }
}

/* The moves that a click can begin with the entity. Returns how many, up to CHOOSER_MOVES. */
static int moves_for_click(const tabletop *table, faro_entity entity, faro_id *found) {
    int count = 0;
    int left = 0;
    for (const faro_move *each = offered_moves(table, &left); left-- > 0; each++) {
        if (offer_begins_with(table, each, entity) && offer_gesture(table, each->id)->clicks &&
            (count == 0 || found[count - 1] != each->id)) {
            if (count == CHOOSER_MOVES) {
                omission_note(table->played, OMITTED_TARGETS);
                break;
            }
            found[count++] = each->id;
        }
    }
    return count;
}

void gesture_click(tabletop *table, stage *host, faro_entity entity) {
    entity = gesture_meant_by(table, entity);
    if (table->gesture.move.id != 0) {
        click_next_pick(table, host, entity);
        return;
    }
    faro_id moves[CHOOSER_MOVES];
    int count = moves_for_click(table, entity, moves);
    if (count == 1) {
        gesture_begin(table, host, moves[0], entity);
    } else if (count > 1) {
        chooser_open_moves(&table->chooser, moves, count, entity);
    } else if (!gesture_offers(&table->gesture, entity)) {
        refuse_entity(host, table->plan.layout, entity);
    }
}

/* ---- Lists ---- */

void gesture_list(tabletop *table) {
    const gesture *now = &table->gesture;
    if (now->move.id != 0) {
        chooser_open_values(table, offer_pick_type(table, now->move.id, now->pick_count));
        return;
    }
    faro_id moves[CHOOSER_MOVES];
    int count = 0;
    while (count < CHOOSER_MOVES && (moves[count] = faro_scene_move(
                                         table->played->content, table->plan.scene, count)) != 0) {
        count++;
    }
    if (faro_scene_move(table->played->content, table->plan.scene, count) != 0) {
        omission_note(table->played, OMITTED_TARGETS);
    }
    chooser_open_moves(&table->chooser, moves, count, 0);
}

void gesture_prompt(const tabletop *table, char *text, size_t size) {
    const gesture *now = &table->gesture;
    text[0] = '\0';
    words_append(text, size, "", faro_title(table->played->content, FARO_MOVE, now->move.id));
    for (int i = 0; i < now->pick_count; i++) {
        words_append(text, size, i == 0 ? " " : ", ", "");
        value_in_words(table->played, offer_pick_type(table, now->move.id, i), now->move.picks[i],
                       text, size);
    }
    size_t start = strlen(text);
    /* Translators: it follows a move, as in "Play Spark: choose the target" */
    faro_format(text + start, size - start, TR(": choose the %s"),
                offer_pick_name(table, now->move.id, now->pick_count));
    for (char *underscore = text + start; (underscore = strchr(underscore, '_')) != NULL;) {
        *underscore = ' ';
    }
}
