#include "table_view.h"

#include <stdlib.h>
#include <string.h>

#include "tally.h"

enum { CONTENT_COLUMN = 18, DETAIL_COLUMN = 22 };

static tally count_zone(const viewpoint *view, faro_zone zone) {
    tally list = {0};
    text label = {0};
    int count = 0;
    faro_entity *entities = view_zone(view->game, zone, view->viewer, &count);
    for (int i = 0; i < count; i++) {
        if (entities[i] == 0) {
            list.hidden++;
            continue;
        }
        text_clear(&label);
        add_entity_label(&label, view, entities[i]);
        tally_add(&list, text_string(&label), entities[i]);
    }
    text_free(&label);
    free(entities);
    return list;
}

/* Goes on from the present column, and ends the line. */
static void add_particulars(text *page, const viewpoint *view, faro_entity entity) {
    text line = {0};
    add_stats(&line, view, entity, false);
    faro_text description;
    faro_game_describe(view->game, entity, 0, &description);
    if (description.text[0] != '\0') {
        text_separate(&line, ". ");
        text_add(&line, "%s", description.text);
    }
    text_add(page, " ");
    text_pad(page, DETAIL_COLUMN);
    text_add_wrapped(page, text_string(&line), view->width);
    text_add(page, "\n");
    text_free(&line);
}

static void add_zone_in_full(text *page, const viewpoint *view, faro_zone zone) {
    tally list = count_zone(view, zone);
    text_add(page, "  ");
    size_t start = page->length;
    add_zone_label(page, view, zone);
    capitalise(page, start);
    text_add(page, "%s\n", list.count + list.hidden == 0 ? " is empty." : "");
    for (int i = 0; i < list.count; i++) {
        text_add(page, "    %s", text_string(&list.items[i].label));
        if (list.items[i].count > 1) {
            text_add(page, " x%d", list.items[i].count);
        }
        add_particulars(page, view, list.items[i].first);
    }
    if (list.hidden > 0) {
        text_add(page, "    %d hidden card%s\n", list.hidden, plural(list.hidden));
    }
    tally_free(&list);
}

static void add_zone_in_brief(text *page, const viewpoint *view, faro_zone zone) {
    tally list = count_zone(view, zone);
    text line = {0};
    tally_write(&list, &line);
    text_add(page, "    ");
    add_lower_case(page, faro_title(view->content, FARO_ZONE, faro_zone_id(view->game, zone)));
    text_add(page, " ");
    text_pad(page, CONTENT_COLUMN);
    text_add_wrapped(page, text_string(&line), view->width);
    text_add(page, "\n");
    text_free(&line);
    tally_free(&list);
}

typedef void zone_painter(text *page, const viewpoint *view, faro_zone zone);

/* Paints the zones of a seat, or the shared ones for FARO_NO_SEAT, that hold anything. */
static void add_zones(text *page, const viewpoint *view, int seat, zone_painter *paint) {
    for (faro_id id = 1; id <= faro_count(view->content, FARO_ZONE); id++) {
        faro_zone_info info = faro_zone_get(view->content, id);
        faro_zone zone = faro_zone_of(view->game, id, info.shared ? 0 : seat);
        if (!info.hidden && info.shared == (seat == FARO_NO_SEAT) &&
            faro_zone_count(view->game, zone) > 0) {
            paint(page, view, zone);
        }
    }
}

static void add_holder(text *page, const viewpoint *view, faro_entity holder) {
    text line = {0};
    add_stats(&line, view, holder, true);
    faro_entity attachment = faro_entity_first_attachment(view->game, holder);
    for (; attachment; attachment = faro_entity_next(view->game, attachment)) {
        text_separate(&line, ", ");
        add_entity_label(&line, view, attachment);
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

void add_piles(text *page, const viewpoint *view) {
    for (int seat = FARO_NO_SEAT; seat < faro_game_seat_count(view->game); seat++) {
        add_zones(page, view, seat, add_zone_in_full);
    }
}

static bool is_called(const viewpoint *view, faro_category category, faro_id id, const char *name) {
    text wanted = {0};
    text title = {0};
    add_lower_case(&wanted, name);
    add_lower_case(&title, faro_title(view->content, category, id));
    bool same = strcmp(text_string(&wanted), text_string(&title)) == 0 ||
                strcmp(name, faro_name(view->content, category, id)) == 0;
    text_free(&wanted);
    text_free(&title);
    return same;
}

static void add_zones_called(text *page, const viewpoint *view, const char *name) {
    for (faro_id id = 1; id <= faro_count(view->content, FARO_ZONE); id++) {
        faro_zone_info info = faro_zone_get(view->content, id);
        bool wanted = !info.hidden && is_called(view, FARO_ZONE, id, name);
        int seats = info.shared ? 1 : faro_game_seat_count(view->game);
        for (int seat = 0; wanted && seat < seats; seat++) {
            add_zone_in_full(page, view, faro_zone_of(view->game, id, seat));
        }
    }
}

static void add_definitions_called(text *page, const viewpoint *view, const char *name) {
    for (faro_id id = 1; id <= faro_count(view->content, FARO_DEFINITION); id++) {
        if (is_called(view, FARO_DEFINITION, id, name)) {
            faro_text description;
            faro_definition_describe(view->content, id, &description);
            text_add(page, "  %s (%s): ", faro_title(view->content, FARO_DEFINITION, id),
                     faro_name(view->content, FARO_KIND, faro_definition_kind(view->content, id)));
            text_add_wrapped(page, description.text[0] ? description.text : "it has no text.",
                             view->width);
            text_add(page, "\n");
        }
    }
}

bool add_close_look(text *page, const viewpoint *view, const char *name) {
    size_t start = page->length;
    add_zones_called(page, view, name);
    add_definitions_called(page, view, name);
    return page->length > start;
}
