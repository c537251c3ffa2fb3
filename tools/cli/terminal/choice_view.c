#include "choice_view.h"

#include "faro/names.h"
#include "faro/tr.h"
#include "items.h"
#include "map_view.h"

static void list_question(sheet *rows, const viewpoint *view, const faro_decision *choice) {
    text line = {0};
    if (faro_entity_exists(view->game, choice->cause) && can_see(view, choice->cause) &&
        faro_entity_zone(view->game, choice->cause) != 0 &&
        !is_a(view, choice->cause, FARO_RUNS_KIND_PAGE) &&
        !is_a(view, choice->cause, FARO_RUNS_KIND_OPTION)) {
        add_entity_label(&line, view, choice->cause);
        text_add(&line, ": ");
    }
    faro_text prompt;
    faro_game_describe_choice(view->game, &prompt);
    add_description(&line, view, &prompt);
    text_add(&line, "%s (", prompt.text[0] ? "" : TR("Choose"));
    if (choice->minimum == choice->maximum) {
        text_add(&line, TR("pick %d"), choice->maximum);
    } else {
        text_add(&line, TR("pick %d to %d"), choice->minimum, choice->maximum);
    }
    for (int i = 0; i < choice->picked_count; i++) {
        text_add(&line, "%s", i == 0 ? TR("; so far ") : ", ");
        add_value_label(&line, view, choice->type, choice->picked[i]);
    }
    text_add(&line, ")");
    sheet_add_heading(rows, text_string(&line));
    text_free(&line);
}

static bool spans_several_zones(const viewpoint *view, const menu *choices) {
    faro_zone first = faro_entity_zone(view->game, choices->moves->picks[0]);
    for (int i = 1; i < choices->move_count; i++) {
        faro_zone zone = faro_entity_zone(view->game, choices->moves[i].picks[0]);
        if (zone != 0 && zone != first) {
            return true;
        }
    }
    return false;
}

/* Like cards of the deck share a row. Elsewhere their order may matter. */
static void list_candidate(sheet *rows, const viewpoint *view, menu *choices, menu_entry *entry,
                           bool upgrades) {
    faro_entity candidate = entry->moves->picks[0];
    int index = rows->count;
    fill_row(sheet_add(rows, ROW_PLAIN), view, candidate, 0);
    if (faro_entity_zone(view->game, candidate) == zone_named(view, FARO_ZONE_DECK) &&
        sheet_merge_last(rows, rows->count)) {
        entry->number = ROW_BARRED;
        return;
    }
    rows->rows[index].number = menu_number(choices, entry);
    if (spans_several_zones(view, choices) && can_see(view, candidate)) {
        faro_id zone = faro_zone_id(view->game, faro_entity_zone(view->game, candidate));
        add_lower_case(&rows->rows[index].price, faro_title(view->content, FARO_ZONE, zone));
    } else {
        add_room_place(&rows->rows[index].price, view, candidate);
    }
    if (upgrades) {
        list_upgrade(rows, view, candidate);
    }
}

void list_choice(sheet *rows, const viewpoint *view, menu *choices) {
    faro_decision choice = faro_game_decision(view->game);
    list_question(rows, view, &choice);
    bool upgrades = is_named(view, FARO_WORD, choice.purpose, "upgrade");
    for (int i = 0; view->has_kit && i < choices->count; i++) {
        menu_entry *entry = &choices->entries[i];
        if (!is_named(view, FARO_MOVE, entry->moves->id, FARO_MOVE_PICK)) {
            continue;
        }
        if (choice.type == FARO_TYPE_ENTITY) {
            list_candidate(rows, view, choices, entry, upgrades);
        } else if (choice.type == FARO_TYPE_DEFINITION) {
            fill_definition_row(sheet_add(rows, menu_number(choices, entry)), view,
                                (faro_id)entry->moves->picks[0], 1);
        }
    }
}
