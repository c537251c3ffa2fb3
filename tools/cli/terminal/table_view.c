#include "table_view.h"

#include <stdlib.h>

#include "faro/names.h"
#include "faro/tr.h"
#include "items.h"
#include "layout.h"
#include "slot_view.h"

enum { CONTENT_COLUMN = 18, MOST_LISTED_OF_A_STACK = 12 };

void add_particulars(row *line, const viewpoint *view, faro_entity entity) {
    if (view->has_kit && is_item(view, faro_entity_definition(view->game, entity))) {
        fill_row(line, view, entity, 0);
        return;
    }
    text description = {0};
    add_entity_label(&line->label, view, entity);
    text_add(&line->label, "%s", layout_mark(view->game, entity));
    add_stats(&line->words, view, entity, false);
    add_entity_text(&description, view, entity, 0);
    if (description.length > 0) {
        text_separate(&line->words, ". ");
        text_add(&line->words, "%s", text_string(&description));
    }
    text_free(&description);
}

/* Returns how many are hidden. */
static int list_zone(sheet *rows, const viewpoint *view, faro_zone zone) {
    int count = 0;
    int hidden = 0;
    faro_entity *entities = view_zone(view->game, zone, view->viewer, &count);
    /* A run of like cards is one row. Where the order counts, it shows. */
    bool keeps_order = view->has_kit && zone == zone_named(view, FARO_BATTLER_ZONE_DRAW);
    for (int i = 0; i < count; i++) {
        hidden += entities[i] == 0;
        if (entities[i] != 0) {
            add_particulars(sheet_add(rows, ROW_PLAIN), view, entities[i]);
            sheet_merge_last(rows, keeps_order ? 1 : rows->count);
        }
    }
    free(entities);
    return hidden;
}

void add_zone_in_full(text *page, const viewpoint *view, faro_zone zone) {
    sheet rows = {0};
    int count = faro_zone_count(view->game, zone);
    int hidden = shows_slots(view, zone) ? 0 : list_zone(&rows, view, zone);
    if (is_named(view, FARO_ZONE, faro_zone_id(view->game, zone), FARO_ZONE_DECK) &&
        view->has_run) {
        sheet_sort(&rows);
    }
    text_add(page, "  ");
    size_t start = page->length;
    add_zone_label(page, view, zone);
    capitalise(page, start);
    text_add(page, count == 0 ? TR(": empty\n") : " (%d)\n", count);
    if (shows_slots(view, zone)) {
        add_slots(page, view, zone);
    }
    add_sheet(page, view, &rows);
    if (hidden > 0) {
        text_add(page, "      ");
        text_add(page, TR_PLURAL("%d hidden card", "%d hidden cards", hidden), hidden);
        text_add(page, "\n");
    }
}

/* The numbers that a table puts on the faces of its cards are needed to play them. */
static bool shows_faces(const viewpoint *view, faro_zone zone, const faro_widget *widget) {
    const faro_id *badges = faro_table_get(view->content, layout_of(view->game))->badges;
    bool has_badges = false;
    for (int i = 0; i < FARO_MAX_BADGES; i++) {
        has_badges |= badges[i] != 0;
    }
    return has_badges && widget->id != 0 && widget->style != FARO_AS_STACK &&
           faro_zone_sight(view->game, zone, view->viewer) != FARO_UNSEEN;
}

static void add_zone_spread_out(text *page, const viewpoint *view, faro_zone zone) {
    text_add(page, "    ");
    add_lower_case(page, faro_title(view->content, FARO_ZONE, faro_zone_id(view->game, zone)));
    text_add(page, "\n");
    if (shows_slots(view, zone)) {
        add_slots(page, view, zone);
        return;
    }
    sheet rows = {0};
    list_zone(&rows, view, zone);
    add_sheet(page, view, &rows);
}

static void add_zone_in_brief(text *page, const viewpoint *view, faro_zone zone) {
    text line = {0};
    int count = faro_zone_count(view->game, zone);
    const faro_widget *widget =
        layout_widget(view->game, FARO_WIDGET_ZONE, faro_zone_id(view->game, zone));
    if (shows_slots(view, zone) || shows_faces(view, zone, widget)) {
        add_zone_spread_out(page, view, zone);
        return;
    }
    if (widget->style == FARO_AS_STACK && count > MOST_LISTED_OF_A_STACK) {
        text_add(&line, TR_PLURAL("%d card", "%d cards", count), count);
    } else {
        add_zone_contents(&line, view, zone);
    }
    text_add(page, "    ");
    add_lower_case(page, faro_title(view->content, FARO_ZONE, faro_zone_id(view->game, zone)));
    text_add(page, " ");
    text_pad(page, CONTENT_COLUMN);
    text_add_wrapped(page, text_string(&line), view->width);
    text_add(page, "\n");
    text_free(&line);
}

/* The map has a picture of its own. */
bool is_shown_pile(const viewpoint *view, faro_id zone) {
    return !faro_zone_get(view->content, zone).hidden &&
           !is_named(view, FARO_ZONE, zone, FARO_RUNS_ZONE_MAP);
}

typedef void zone_painter(text *page, const viewpoint *view, faro_zone zone);

/* Paints the zones of a seat, or the shared ones for FARO_NO_SEAT, that hold anything or have
 * slots. */
static void add_zones(text *page, const viewpoint *view, int seat, zone_painter *paint) {
    for (faro_id id = 1; id <= faro_count(view->content, FARO_ZONE); id++) {
        faro_zone_info info = faro_zone_get(view->content, id);
        faro_zone zone = faro_zone_of(view->game, id, info.shared ? 0 : seat);
        if (is_shown_pile(view, id) && info.shared == (seat == FARO_NO_SEAT) &&
            (faro_zone_count(view->game, zone) > 0 || shows_slots(view, zone))) {
            paint(page, view, zone);
        }
    }
}

/* What a table writes about each seat, such as a score that no stat holds. */
static void add_standing(text *line, const viewpoint *view, faro_entity player) {
    /* Only a seat can read a widget, and at the end all is shown as to the referee. */
    int reader = view->viewer == FARO_REFEREE ? seat_of_player(view, player) : view->viewer;
    const faro_widget *widget = NULL;
    for (int i = 0; (widget = faro_table_widget(view->content, layout_of(view->game), i)); i++) {
        faro_text words;
        if (widget->type == FARO_WIDGET_TEXT &&
            (widget->of == FARO_OF_OPPONENTS || widget->of == FARO_OF_PLAYERS) &&
            faro_widget_read(view->game, widget, reader, player, &words)) {
            text_separate(line, ", ");
            add_description(line, view, &words);
        }
    }
}

static void add_holder(text *page, const viewpoint *view, faro_entity holder) {
    text line = {0};
    add_stats(&line, view, holder, true);
    if (holder != faro_game_entity(view->game)) {
        add_standing(&line, view, holder);
    }
    faro_entity attachment = faro_entity_first_attachment(view->game, holder);
    for (; attachment; attachment = faro_entity_next(view->game, attachment)) {
        /* Each pack's rules hang on the game. */
        if (!is_a(view, attachment, FARO_KIND_GAME) && is_on_show(view, attachment)) {
            text_separate(&line, ", ");
            add_entity_label(&line, view, attachment);
        }
    }
    if (line.length > 0 || holder != faro_game_entity(view->game)) {
        text_add(page, "  ");
        size_t start = page->length;
        add_entity_label(page, view, holder);
        capitalise(page, start);
        text_add(page, "%s", line.length > 0 ? ": " : "");
        text_add_wrapped(page, text_string(&line), view->width);
        text_add(page, "\n");
    }
    text_free(&line);
}

void add_table(text *page, const viewpoint *view) {
    add_holder(page, view, faro_game_entity(view->game));
    add_zones(page, view, FARO_NO_SEAT, add_zone_in_full);
    int count = faro_game_seat_count(view->game);
    /* The viewer comes last, nearest to the moves. */
    for (int i = 1; i <= count; i++) {
        int seat = (view->viewer + i) % count;
        add_holder(page, view, faro_game_player(view->game, seat));
        add_zones(page, view, seat, add_zone_in_brief);
    }
}

static void add_own_zone_in_full(text *page, const viewpoint *view, faro_zone zone) {
    if (!is_built_in(view, FARO_ZONE, faro_zone_id(view->game, zone))) {
        add_zone_in_full(page, view, zone);
    }
}

void add_piles(text *page, const viewpoint *view, bool only_its_own) {
    for (int seat = FARO_NO_SEAT; seat < faro_game_seat_count(view->game); seat++) {
        add_zones(page, view, seat, only_its_own ? add_own_zone_in_full : add_zone_in_full);
    }
}
