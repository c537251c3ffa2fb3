#include "table/gesture.h"

#include "show/show.h"
#include "table/tabletop.h"
#include "table/wording.h"
#include "theme.h"

#include <stdio.h>
#include <string.h>

enum { MOST_CANDIDATES = 1024 };

static bool is_command(const tabletop *table, faro_id move) {
    const match *played = table->played;
    return faro_scene_move_is_command(played->content, faro_game_decision(played->game).scene,
                                      move);
}

static faro_type pick_type(const tabletop *table, faro_id move, int index) {
    return faro_game_pick_type(table->played->game, move, index);
}

static const faro_gesture *habit_of(const tabletop *table, faro_id move) {
    return faro_table_gesture(table->played->content, table->plan.layout, move);
}

/* None unless they are the viewer's to make. */
static const faro_move *legal_moves(const tabletop *table, int *count) {
    *count = 0;
    return tabletop_is_asked(table) ? faro_game_moves(table->played->game, count) : NULL;
}

static bool begins_with(const tabletop *table, const faro_move *move, faro_entity entity) {
    return move->picks[0] == entity && pick_type(table, move->id, 0) == FARO_TYPE_ENTITY;
}

/* ---- Options ---- */

bool gesture_offers(const gesture *of, faro_value value) {
    for (int i = 0; i < of->option_count; i++) {
        if (of->options[i] == value) {
            return true;
        }
    }
    return false;
}

/* Moves that begin alike are listed together, so looking at the last is enough. */
static void add_option(gesture *to, faro_value value) {
    if (to->option_count < MAX_OPTIONS &&
        (to->option_count == 0 || to->options[to->option_count - 1] != value)) {
        to->options[to->option_count++] = value;
    }
}

static void list_options(tabletop *table) {
    gesture *now = &table->gesture;
    int count = 0;
    const faro_move *moves = legal_moves(table, &count);
    now->option_count = 0;
    for (const faro_move *each = moves; count-- > 0; each++) {
        if (now->move.id != 0) {
            if (each->id == now->move.id &&
                memcmp(each->picks, now->move.picks,
                       (size_t)now->pick_count * sizeof *each->picks) == 0) {
                add_option(now, each->picks[now->pick_count]);
            }
        } else if (now->dragged != 0) {
            if (begins_with(table, each, now->dragged) && each->picks[1] != 0 &&
                pick_type(table, each->id, 1) == FARO_TYPE_ENTITY) {
                add_option(now, each->picks[1]);
            }
        } else if (each->picks[0] != 0 && begins_with(table, each, each->picks[0])) {
            add_option(now, each->picks[0]);
        }
    }
}

void gesture_light(tabletop *table) {
    const gesture *now = &table->gesture;
    bool takes_entities =
        now->move.id == 0 || pick_type(table, now->move.id, now->pick_count) == FARO_TYPE_ENTITY;
    for (piece *each = table->pieces.items; each < table->pieces.items + table->pieces.count;
         each++) {
        each->is_lit = takes_entities && each->entity != 0 && each->leader >= 0 &&
                       gesture_offers(now, each->entity);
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

static bool lacks_a_way(const tabletop *table) {
    int count = 0;
    const faro_move *moves = legal_moves(table, &count);
    for (const faro_move *each = moves; count-- > 0; each++) {
        bool is_clicked =
            habit_of(table, each->id)->clicks && begins_with(table, each, each->picks[0]);
        if (plan_find(&table->plan, FARO_WIDGET_BUTTON, each->id, 0) == NULL &&
            !(is_clicked && is_within_reach(table, each->picks[0]))) {
            return true;
        }
    }
    faro_id move = 0;
    for (int i = 0; (move = faro_scene_move(table->played->content, table->plan.scene, i)) != 0;
         i++) {
        if (is_command(table, move) &&
            plan_find(&table->plan, FARO_WIDGET_BUTTON, move, 0) == NULL) {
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
    list_options(table);
    gesture_light(table);
    table->gesture.needs_list = lacks_a_way(table);
}

/* ---- Refusals ---- */

static void refuse(stage *host, const char *reason) {
    show_sound(host, "refuse");
    notice_show(&host->notice, reason, SCREEN_MIDDLE);
}

static const char *pick_name(const tabletop *table, faro_id move, int index) {
    const faro_parameter_info *pick =
        faro_parameter_get(table->played->content, FARO_MOVE, move, index);
    return pick != NULL ? pick->name : "";
}

/* No legal move begins with the picks so far, so the game is asked about the first that could. */
static void explain(const tabletop *table, stage *host, faro_move move, int pick_count) {
    faro_game *game = host->match->game;
    for (int i = pick_count; pick_type(table, move.id, i) != FARO_TYPE_NONE; i++) {
        if (faro_game_candidates(game, &move, i, &move.picks[i], 1) != 0) {
            continue;
        }
        /* An earlier pick may fail a requirement, which is then the better reason. */
        char reason[160];
        (void)faro_game_is_legal(game, &move);
        (void)snprintf(reason, sizeof reason, "There is nothing to choose as the %s.",
                       pick_name(table, move.id, i));
        bool lacks_pick = strstr(faro_game_error(game), pick_name(table, move.id, i)) != NULL;
        refuse(host, lacks_pick ? reason : faro_game_error(game));
        return;
    }
    (void)faro_game_is_legal(game, &move);
    refuse(host, faro_game_error(game));
}

static bool is_candidate(const tabletop *table, const faro_move *move, int index,
                         faro_entity entity) {
    faro_value candidates[MOST_CANDIDATES];
    int count = faro_game_candidates(table->played->game, move, index, candidates, MOST_CANDIDATES);
    for (int i = 0; i < count && i < MOST_CANDIDATES; i++) {
        if (candidates[i] == entity) {
            return pick_type(table, move->id, index) == FARO_TYPE_ENTITY;
        }
    }
    return false;
}

/* Says nothing of an entity that no move of the scene picks. */
static void explain_entity(const tabletop *table, stage *host, faro_entity entity) {
    faro_move move = {.picks = {entity}};
    for (int i = 0; tabletop_is_asked(table) &&
                    (move.id = faro_scene_move(host->match->content, table->plan.scene, i)) != 0;
         i++) {
        if (!is_command(table, move.id) && habit_of(table, move.id)->clicks &&
            is_candidate(table, &move, 0, entity)) {
            explain(table, host, move, 1);
            return;
        }
    }
}

/* ---- Picks ---- */

static void make_move(tabletop *table, stage *host) {
    faro_move move = table->gesture.move;
    const char *sound = habit_of(table, move.id)->sound;
    gesture_reset(table);
    if (stage_apply(host, &move) && sound != NULL) {
        show_sound(host, sound);
    }
}

/* Returns false for a free number. */
static bool list_arguments(tabletop *table) {
    gesture *now = &table->gesture;
    int count = faro_game_candidates(table->played->game, &now->move, now->pick_count, now->options,
                                     MAX_OPTIONS);
    now->option_count = count < MAX_OPTIONS ? count : MAX_OPTIONS;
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
    faro_type type = pick_type(table, now->move.id, now->pick_count);
    table->chooser.kind = CHOOSER_CLOSED;
    if (type == FARO_TYPE_NONE) {
        make_move(table, host);
        return;
    }
    if (!is_command(table, now->move.id)) {
        list_options(table);
    } else if (!list_arguments(table)) {
        chooser_open_number(&table->chooser);
        return;
    }
    if (now->option_count == 0) {
        explain(table, host, now->move, now->pick_count);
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

/* A card in a slot stands for the slot too. */
static faro_entity meant_by(const tabletop *table, faro_entity entity) {
    const piece *found = pieces_find(&table->pieces, entity);
    faro_entity slot =
        found != NULL ? faro_zone_slot(table->played->game, found->zone, found->slot) : 0;
    bool means_slot = slot != 0 && !gesture_offers(&table->gesture, entity) &&
                      gesture_offers(&table->gesture, slot);
    return means_slot ? slot : entity;
}

static void click_next_pick(tabletop *table, stage *host, faro_entity entity) {
    gesture *now = &table->gesture;
    faro_move tried = now->move;
    tried.picks[now->pick_count] = entity;
    if (gesture_offers(now, entity)) {
        gesture_pick(table, host, entity);
    } else if (now->pick_count > 0 && entity == now->move.picks[0]) {
        gesture_reset(table);
    } else if (is_candidate(table, &tried, now->pick_count, entity)) {
        explain(table, host, tried, now->pick_count + 1);
    } else {
        /* The game's own reason, if it has none of the content's, would give a serial number. */
        (void)faro_game_is_legal(host->match->game, &tried);
        const char *reason = faro_game_error(host->match->game);
        refuse(host, strchr(reason, '#') != NULL ? "That cannot be chosen." : reason);
    }
}

/* The moves that a click can begin with the entity. Returns how many, up to CHOOSER_MOVES. */
static int moves_for_click(const tabletop *table, faro_entity entity, faro_id *found) {
    int count = 0;
    int left = 0;
    for (const faro_move *each = legal_moves(table, &left); left-- > 0; each++) {
        if (begins_with(table, each, entity) && habit_of(table, each->id)->clicks &&
            count < CHOOSER_MOVES && (count == 0 || found[count - 1] != each->id)) {
            found[count++] = each->id;
        }
    }
    return count;
}

void gesture_click(tabletop *table, stage *host, faro_entity entity) {
    entity = meant_by(table, entity);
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
        explain_entity(table, host, entity);
    }
}

/* ---- Drags ---- */

bool gesture_lift(tabletop *table, stage *host, faro_entity entity) {
    if (!gesture_offers(&table->gesture, entity)) {
        explain_entity(table, host, entity);
        return false;
    }
    table->gesture.dragged = entity;
    list_options(table);
    gesture_light(table);
    return true;
}

faro_id gesture_move_for_drop(const tabletop *table, faro_id zone) {
    int left = 0;
    for (const faro_move *each = legal_moves(table, &left); left-- > 0; each++) {
        if (begins_with(table, each, table->gesture.dragged) &&
            habit_of(table, each->id)->drop == zone) {
            return each->id;
        }
    }
    return 0;
}

static faro_id move_for_target(const tabletop *table, faro_entity target) {
    int left = 0;
    for (const faro_move *each = legal_moves(table, &left); target != 0 && left-- > 0; each++) {
        if (begins_with(table, each, table->gesture.dragged) && each->picks[1] == target &&
            pick_type(table, each->id, 1) == FARO_TYPE_ENTITY) {
            return each->id;
        }
    }
    return 0;
}

static faro_id move_for_point(const tabletop *table, faro_ui_point point) {
    faro_id move = 0;
    for (const plot *each = table->plan.plots;
         each < table->plan.plots + table->plan.count && move == 0; each++) {
        bool is_own = each->seat == table->viewer || each->seat == FARO_NO_SEAT;
        if (each->zone != 0 && is_own && faro_ui_rect_contains(each->rect, 0, point)) {
            move = gesture_move_for_drop(table, each->widget.id);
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
            gesture_move_for_drop(table, 0) != 0);
}

void gesture_drop(tabletop *table, stage *host, faro_entity target, faro_ui_point point) {
    faro_entity held = table->gesture.dragged;
    target = meant_by(table, target);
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

/* ---- Lists ---- */

void gesture_list(tabletop *table) {
    const gesture *now = &table->gesture;
    if (now->move.id != 0) {
        chooser_open_values(table, pick_type(table, now->move.id, now->pick_count));
        return;
    }
    faro_id moves[CHOOSER_MOVES];
    int count = 0;
    while (count < CHOOSER_MOVES && (moves[count] = faro_scene_move(
                                         table->played->content, table->plan.scene, count)) != 0) {
        count++;
    }
    chooser_open_moves(&table->chooser, moves, count, 0);
}

void gesture_prompt(const tabletop *table, char *text, size_t size) {
    const gesture *now = &table->gesture;
    text[0] = '\0';
    words_append(text, size, "", faro_title(table->played->content, FARO_MOVE, now->move.id));
    for (int i = 0; i < now->pick_count; i++) {
        words_append(text, size, i == 0 ? " " : ", ", "");
        value_in_words(table->played, pick_type(table, now->move.id, i), now->move.picks[i], text,
                       size);
    }
    words_append(text, size, ": choose the ", "");
    size_t start = strlen(text);
    words_append(text, size, "", pick_name(table, now->move.id, now->pick_count));
    for (char *underscore = text + start; (underscore = strchr(underscore, '_')) != NULL;) {
        *underscore = ' ';
    }
}
