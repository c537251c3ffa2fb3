#include "table/inspection.h"

#include "faro/tr.h"
#include "match/wording.h"
#include "screen/theme.h"
#include "table/zone_drawing.h"
#include "widgets/readout.h"

#include <stdio.h>
#include <stdlib.h>

static void add_stats(tabletop *table, const char *title, faro_entity entity) {
    char stats[1024];
    stats_in_words(table->played, entity, "\n", stats, sizeof stats);
    if (stats[0] != '\0') {
        tooltip_add(&table->tip, title, stats);
    }
}

static void add_attachments(tabletop *table, faro_entity holder, int first) {
    int count = shown_attachments(table->played, holder, NULL, 0);
    faro_entity *found = calloc((size_t)count + 1, sizeof *found);
    if (found == NULL) {
        return;
    }
    (void)shown_attachments(table->played, holder, found, count);
    for (int i = first; i < count; i++) {
        tooltip_add_entity(&table->tip, table->played, found[i]);
    }
    free(found);
}

/* A layout says which stats matter, so only those are explained. */
static void explain_card(tabletop *table, const piece *card) {
    const match *played = table->played;
    if (card->face.is_card && !tile_is_bare(&card->face)) {
        card_face_of_entity(&table->enlarged, played, card->entity, 0);
        card_face_explain(&table->enlarged, played, &table->tip);
        if (card->face.badges[0].stat != 0 || played->ids.cost == 0) {
            table->enlarged.cost = (card_cost){0};
        }
    } else if (!tile_is_bare(&card->face) || card->face.description[0] != '\0') {
        tooltip_add_entity(&table->tip, played, card->entity);
    }
    if (table->plan.is_automatic) {
        add_stats(table, TR("Stats"), card->entity);
    }
    tooltip_add_changed_stats(&table->tip, played, card->entity);
    add_attachments(table, card->entity, 0);
}

static void explain_zone(tabletop *table, faro_zone zone) {
    const match *played = table->played;
    faro_id id = faro_zone_id(played->game, zone);
    int count = faro_zone_count(played->game, zone);
    bool is_seen = faro_zone_sight(played->game, zone, table->viewer) != FARO_UNSEEN;
    char body[600] = "";
    words_append(body, sizeof body, "", faro_description(played->content, FARO_ZONE, id));
    if (count > 0) {
        words_append(body, sizeof body, "\n",
                     is_seen ? TR("Click to look through it.")
                             : TR("You may not look through it."));
    }
    tooltip_entry *entry = tooltip_add(&table->tip, faro_title(played->content, FARO_ZONE, id),
                                       body[0] != '\0' ? body : TR("It is empty."));
    (void)snprintf(entry->note, sizeof entry->note, "%d", count);
}

/* Returns false unless the region is of a widget that has a tooltip of its own. */
static bool explain_widget(tabletop *table, const region *part) {
    const plan *shown = &table->plan;
    const plot *widget = NULL;
    if ((region_is(part, "stat") || region_is(part, "widget")) && part->value < shown->count) {
        widget = &shown->plots[part->value];
    } else if (region_is(part, "zone")) {
        widget = plan_find_zone(shown, part->value);
    } else if (region_is(part, "move")) {
        widget = plan_find_button(shown, part->value);
    }
    return widget != NULL && widget->source != NULL &&
           readout_explain(&table->tip, table->played, widget->source,
                           widget->seat == FARO_NO_SEAT ? 0 : widget->holder);
}

/* A card in a list may be too small for its text. */
static void explain_option(tabletop *table, const region *part) {
    const match *played = table->played;
    if (part->pick_type == FARO_TYPE_DEFINITION) {
        tooltip_add_definition(&table->tip, played, (faro_id)part->pick);
    } else if (faro_entity_is_seen(played->game, part->pick, table->viewer)) {
        tooltip_add_entity(&table->tip, played, part->pick);
    }
}

static void read_region(tabletop *table, const region *part) {
    if (explain_widget(table, part)) {
        return;
    }
    const match *played = table->played;
    const piece *card = region_is(part, "card") ? pieces_find(&table->pieces, part->value) : NULL;
    const char *about = faro_description(played->content, FARO_MOVE, (faro_id)part->value);
    if (card != NULL && faro_entity_is_seen(played->game, card->entity, table->viewer)) {
        explain_card(table, card);
    } else if (region_is(part, "option") && table->chooser.has_tiles) {
        explain_option(table, part);
    } else if (region_is(part, "attachment")) {
        tooltip_add_entity(&table->tip, played, part->value);
    } else if (region_is(part, "seat")) {
        if (plan_find(&table->plan, FARO_WIDGET_SEAT, 0, part->value) != NULL) {
            add_stats(table, part->label, part->value);
        }
        add_attachments(table, part->value, 0);
    } else if (region_is(part, "more_attachments")) {
        add_attachments(table, part->value, MOST_ATTACHMENTS - 1);
    } else if (region_is(part, "stat") && part->value < table->plan.count) {
        const plot *label = &table->plan.plots[part->value];
        tooltip_add_stat(&table->tip, played, label->holder, label->widget.id);
    } else if (region_is(part, "zone")) {
        explain_zone(table, part->value);
    } else if (region_is(part, "move") && about[0] != '\0') {
        tooltip_add(&table->tip, part->label, about);
    }
}

void inspection_draw(tabletop *table, stage *host) {
    const region *part = &host->hovered;
    if (table->playback.is_behind || table->gesture.dragged != 0 ||
        (region_is(part, "card") && gesture_has_picked(&table->gesture, part->value))) {
        return;
    }
    if (!region_equals(part, &table->inspected) || part->name == NULL) {
        table->inspected = *part;
        table->enlarged.title = NULL;
        table->tip.count = 0;
        read_region(table, part);
    }
    table->tip.anchor = part->rect;
    const piece *card =
        table->enlarged.title != NULL ? pieces_find(&table->pieces, part->value) : NULL;
    table->tip.spares_row = card == NULL && (region_is(part, "card") || region_is(part, "option"));
    if (card != NULL) {
        table->tip.anchor = tooltip_place_off_row(part->rect, CARD_WIDTH, CARD_HEIGHT);
        card_face_draw(&table->enlarged, host->ui, faro_ui_rect_centre(table->tip.anchor), 1, NULL);
        tile_draw_badges(card->face.badges, host->ui, table->played, table->tip.anchor);
    }
    tooltip_draw(&table->tip, host->ui);
}
