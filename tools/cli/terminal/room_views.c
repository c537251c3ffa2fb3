#include "room_views.h"

#include <stdlib.h>

#include "faro/names.h"
#include "faro/tr.h"
#include "items.h"

static faro_id kind_of(const viewpoint *view, faro_entity entity) {
    return faro_definition_kind(view->content, faro_entity_definition(view->game, entity));
}

/* "Rare attack. " */
static void add_class(text *line, const viewpoint *view, faro_entity item) {
    faro_id rarity = (faro_id)stat_named(view, item, FARO_RUNS_STAT_RARITY);
    faro_id type = (faro_id)stat_named(view, item, FARO_BATTLER_STAT_TYPE);
    text_add(line, "%s%s", title_of(view, rarity), rarity && type ? " " : "");
    add_lower_case(line, faro_title(view->content, FARO_WORD, type));
    capitalise(line, 0);
    text_separate(line, ". ");
}

static void list_offer(sheet *rows, const viewpoint *view, menu *choices, const char *move,
                       faro_entity offer) {
    menu_entry *entry = menu_find(choices, view, move, offer);
    row *line = sheet_add(rows, menu_number(choices, entry));
    add_class(&line->words, view, offer);
    fill_row(line, view, offer, 0);
    faro_number price = faro_number_floor(stat_named(view, offer, FARO_RUNS_STAT_PRICE));
    faro_zone zone = faro_entity_zone(view->game, offer);
    if (zone == zone_named(view, FARO_RUNS_ZONE_WARES) ||
        (price > 0 && zone == zone_named(view, FARO_RUNS_ZONE_OPTIONS))) {
        text_add(&line->price, "%3s", DIGITS_OF(price));
        text_frame(&line->price, 0, TR("%s gold"));
    }
    if (!entry) {
        add_refusal(&line->refusal, view, move, offer);
    }
}

static void list_bundle_heading(sheet *rows, const viewpoint *view, const faro_entity *items,
                                int count) {
    bool alike = true;
    for (int i = 1; i < count; i++) {
        alike &= kind_of(view, items[i]) == kind_of(view, items[0]);
    }
    text heading = {0};
    if (alike) {
        add_lower_case(&heading, faro_title(view->content, FARO_KIND, kind_of(view, items[0])));
        /* Translators: a kind of thing, such as "card" */
        text_frame(&heading, 0, count > 1 ? TR("Take one %s") : TR("Take the %s"));
    } else {
        text_add(&heading, "%s", TR("Take one of these"));
    }
    sheet_add_heading(rows, text_string(&heading));
    text_free(&heading);
}

void show_rewards(text *page, sheet *rows, const viewpoint *view, menu *choices) {
    int count = 0;
    faro_entity *items = visible_in(view, FARO_RUNS_ZONE_LOOT, &count);
    for (int first = 0, end = 0; first < count; first = end) {
        faro_value bundle = stat_named(view, items[first], FARO_RUNS_STAT_BUNDLE);
        while (end < count && stat_named(view, items[end], FARO_RUNS_STAT_BUNDLE) == bundle) {
            end++;
        }
        list_bundle_heading(rows, view, items + first, end - first);
        for (int i = first; i < end; i++) {
            list_offer(rows, view, choices, FARO_RUNS_MOVE_CLAIM, items[i]);
        }
        add_sheet(page, view, rows);
    }
    free(items);
    sheet_add_heading(rows, "");
    list_passing_moves(rows, view, choices);
}

void show_shop(text *page, sheet *rows, const viewpoint *view, menu *choices) {
    static const struct {
        const char *kind;
        const char *heading;
    } shelves[] = {{FARO_KIND_CARD, TR_NOOP("Cards")},
                   {FARO_BATTLER_KIND_RELIC, TR_NOOP("Relics")},
                   {FARO_BATTLER_KIND_CONSUMABLE, TR_NOOP("Consumables")},
                   {FARO_RUNS_KIND_OPTION, TR_NOOP("Services")}};
    (void)page;
    int count = 0;
    faro_entity *wares = visible_in(view, FARO_RUNS_ZONE_WARES, &count);
    for (int shelf = 0; shelf < COUNT_OF(shelves); shelf++) {
        for (int i = 0, listed = 0; i < count; i++) {
            if (!is_a(view, wares[i], shelves[shelf].kind)) {
                continue;
            }
            if (listed++ == 0) {
                sheet_add_heading(rows, TR(shelves[shelf].heading));
            }
            list_offer(rows, view, choices, FARO_RUNS_MOVE_BUY, wares[i]);
        }
    }
    free(wares);
    sheet_add_heading(rows, "");
    list_passing_moves(rows, view, choices);
}

void show_options(text *page, sheet *rows, const viewpoint *view, menu *choices) {
    text prose = {0};
    faro_entity open_page = game_stat(view, FARO_RUNS_STAT_PAGE);
    faro_entity place = game_stat(view, open_page ? FARO_RUNS_STAT_PAGE : FARO_RUNS_STAT_HERE);
    add_entity_text(&prose, view, place, 0);
    add_paragraph(page, view, "", text_string(&prose));
    text_free(&prose);
    int count = 0;
    faro_entity *options = visible_in(view, FARO_RUNS_ZONE_OPTIONS, &count);
    for (int i = 0; i < count; i++) {
        list_offer(rows, view, choices, FARO_RUNS_MOVE_CHOOSE, options[i]);
    }
    free(options);
}

static bool offers_a_consumable(const viewpoint *view, const char *zone) {
    int count = 0;
    faro_entity *items = visible_in(view, zone, &count);
    bool found = false;
    for (int i = 0; i < count; i++) {
        found |= is_a(view, items[i], FARO_BATTLER_KIND_CONSUMABLE);
    }
    free(items);
    return found;
}

void list_tools(sheet *rows, const viewpoint *view, menu *choices) {
    if (!offers_a_consumable(view, FARO_RUNS_ZONE_LOOT) &&
        !offers_a_consumable(view, FARO_RUNS_ZONE_WARES)) {
        menu_leave_out(choices, view, FARO_BATTLER_MOVE_DROP);
    }
    for (int i = 0; i < choices->count; i++) {
        menu_entry *entry = &choices->entries[i];
        if (is_named(view, FARO_MOVE, entry->moves->id, FARO_BATTLER_MOVE_USE)) {
            row *line = sheet_add(rows, menu_number(choices, entry));
            text_add(&line->label, "%s ", faro_title(view->content, FARO_MOVE, entry->moves->id));
            fill_row(line, view, entry->moves->picks[0],
                     entry->count == 1 ? entry->moves->picks[1] : 0);
        }
    }
}
