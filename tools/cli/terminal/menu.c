#include "menu.h"

#include <stdlib.h>

#include "faro/names.h"
#include "faro/tr.h"
#include "items.h"

menu menu_create(faro_game *game) {
    menu choices = {0};
    const faro_move *listed = faro_game_moves(game, &choices.move_count);
    choices.moves = resize_or_exit(NULL, (size_t)choices.move_count, sizeof *choices.moves);
    choices.entries = resize_or_exit(NULL, (size_t)choices.move_count, sizeof *choices.entries);
    for (int i = 0; i < choices.move_count; i++) {
        choices.moves[i] = listed[i];
        if (i == 0 || listed[i].id != listed[i - 1].id ||
            listed[i].picks[0] != listed[i - 1].picks[0]) {
            choices.entries[choices.count++] = (menu_entry){.moves = &choices.moves[i]};
        }
        choices.entries[choices.count - 1].count++;
    }
    return choices;
}

void menu_free(menu *choices) {
    free(choices->moves);
    free(choices->entries);
}

menu_entry *menu_find(const menu *choices, const viewpoint *view, const char *move,
                      faro_value pick) {
    faro_id id = faro_find(view->content, FARO_MOVE, move);
    for (int i = 0; i < choices->count; i++) {
        if (choices->entries[i].moves->id == id && choices->entries[i].moves->picks[0] == pick) {
            return &choices->entries[i];
        }
    }
    return NULL;
}

const menu_entry *menu_entry_numbered(const menu *choices, int number) {
    for (int i = 0; number > 0 && i < choices->count; i++) {
        if (choices->entries[i].number == number) {
            return &choices->entries[i];
        }
    }
    return NULL;
}

int menu_number(menu *choices, menu_entry *entry) {
    if (entry && entry->number <= 0) {
        entry->number = ++choices->numbered;
    }
    return entry ? entry->number : ROW_BARRED;
}

void menu_leave_out(menu *choices, const viewpoint *view, const char *move) {
    for (int i = 0; i < choices->count; i++) {
        if (is_named(view, FARO_MOVE, choices->entries[i].moves->id, move)) {
            choices->entries[i].number = ROW_BARRED;
        }
    }
}

void add_refusal(text *line, const viewpoint *view, const char *move, faro_value pick) {
    faro_move asked = {.id = faro_find(view->content, FARO_MOVE, move), .picks = {pick}};
    if (faro_game_seat(view->game) != FARO_NO_SEAT && !faro_game_decision(view->game).is_choice &&
        !faro_game_is_legal(view->game, &asked)) {
        text_add(line, "(");
        add_engine_words(line, view, faro_game_error(view->game));
        text_add(line, ")");
    }
}

const char *move_text(const viewpoint *view, faro_id move) {
    return is_built_in(view, FARO_MOVE, move) ? ""
                                              : faro_description(view->content, FARO_MOVE, move);
}

static void list_move(sheet *rows, const viewpoint *view, int number, const faro_move *move,
                      int pick_count) {
    faro_type type = faro_game_pick_type(view->game, move->id, 0);
    bool aimed = pick_count > 1 && faro_game_pick_type(view->game, move->id, 1) == FARO_TYPE_ENTITY;
    row *line = sheet_add(rows, number);
    add_move_label(&line->label, view, move, pick_count);
    text_add(&line->label, "%s", pick_count == 1 ? " ..." : "");
    if (type == FARO_TYPE_ENTITY && can_see_pick(view, move->picks[0])) {
        add_entity_text(&line->words, view, move->picks[0], aimed ? move->picks[1] : 0);
    } else if (type == FARO_TYPE_DEFINITION) {
        add_definition_text(&line->words, view, (faro_id)move->picks[0], 1);
    } else if (type == FARO_TYPE_NONE) {
        text_add(&line->words, "%s", move_text(view, move->id));
    }
}

static void list_moves(sheet *rows, const viewpoint *view, menu *choices, bool only_passing) {
    for (int i = 0; i < choices->count; i++) {
        menu_entry *entry = &choices->entries[i];
        if (entry->number == 0 &&
            (!only_passing || faro_move_get(view->content, entry->moves->id).pass)) {
            list_move(rows, view, menu_number(choices, entry), entry->moves,
                      entry->count > 1 ? 1 : FARO_MAX_PICKS);
        }
    }
}

void list_other_moves(sheet *rows, const viewpoint *view, menu *choices) {
    list_moves(rows, view, choices, false);
}

void list_passing_moves(sheet *rows, const viewpoint *view, menu *choices) {
    list_moves(rows, view, choices, true);
}

/* "on Pylon 2", with its health in place of the card, which the person has just named. */
static void shorten_to_target(row *line, const viewpoint *view, const faro_move *move) {
    faro_entity target = move->picks[1];
    if (!view->has_kit || faro_game_pick_type(view->game, move->id, 1) != FARO_TYPE_ENTITY ||
        faro_parameter_get(view->content, FARO_MOVE, move->id, 2) ||
        stat_named(view, target, FARO_BATTLER_STAT_MAX_HP) == 0) {
        return;
    }
    text_clear(&line->label);
    add_entity_label(&line->label, view, target);
    text_frame(&line->label, 0, TR("on %s"));
    text_add(&line->cost, TR("%s hp"), DIGITS_OF(stat_named(view, target, FARO_BATTLER_STAT_HP)));
}

void add_entry_moves(text *page, const viewpoint *view, const menu_entry *entry) {
    sheet rows = {0};
    for (int i = 0; i < entry->count; i++) {
        list_move(&rows, view, i + 1, &entry->moves[i], FARO_MAX_PICKS);
        shorten_to_target(&rows.rows[i], view, &entry->moves[i]);
    }
    add_sheet(page, view, &rows);
}
