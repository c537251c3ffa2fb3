#include "table/zone_drawing.h"

#include "faro/tr.h"
#include "match/wording.h"
#include "screen/theme.h"
#include "show/show.h"
#include "table/drag.h"
#include "table/spread.h"
#include "widgets/artwork.h"
#include "widgets/controls.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "for_each.h"

/* Regions that are kept free for buttons, and the most that is drawn of a flood of cards. */
enum { SPARE_REGIONS = 96, MOST_FLIGHTS = 40 };

#define SWELL_ZOOM 0.16F
#define SWELL_ANGLE 4.0F

static bool add_region(stage *host, region part) {
    if (host->regions.count >= MAX_REGIONS - SPARE_REGIONS) {
        omission_note(host->match, OMITTED_REGIONS);
        return false;
    }
    return stage_add_region(host, part);
}

void target_mark_draw(faro_ui *ui, faro_ui_rect rect, bool is_hovered) {
    faro_ui_shape ring = {.radius = 10,
                          .border = is_hovered ? COLOUR_ACCENT : COLOUR_GOOD,
                          .border_width = is_hovered ? 5 : 3};
    faro_ui_draw_shape(ui, &ring, faro_ui_rect_inset(rect, -2), NULL);
}

float attachments_draw(const tabletop *table, stage *host, faro_entity holder, faro_ui_rect rect) {
    const match *played = table->played;
    faro_entity found[MOST_ATTACHMENTS];
    int total = shown_attachments(played, holder, found, MOST_ATTACHMENTS);
    int count = total < MOST_ATTACHMENTS ? total : MOST_ATTACHMENTS;
    float step = fminf(rect.height + 2, (rect.width - rect.height) / fmaxf(1, (float)count - 1));
    for (int i = 0; i < count; i++) {
        faro_id definition = faro_entity_definition(played->game, found[i]);
        faro_ui_rect icon = {rect.x + rect.width - rect.height - step * (float)(count - 1 - i),
                             rect.y, rect.height, rect.height};
        if (i == count - 1 && total > count) {
            faro_ui_draw_shape(host->ui, &(faro_ui_shape){.radius = 8, .fill = COLOUR_INK}, icon,
                               NULL);
            more_draw(host, (region){.name = "more_attachments", .value = holder, .rect = icon},
                      total - i);
            break;
        }
        bool is_hovered = add_region(host, (region){.name = "attachment",
                                                    .value = found[i],
                                                    .label = match_title(played, definition),
                                                    .rect = icon});
        artwork_draw_badge(host->ui, played, definition, icon, NULL);
        faro_number stacks = match_stat(played, found[i], played->ids.stacks);
        char digits[FARO_NUMBER_TEXT_SIZE];
        if (stacks != 0) {
            label_draw(host->ui, faro_number_format(stacks, digits),
                       (faro_ui_point){icon.x + icon.width - 3, icon.y + icon.height - 3}, 40, 14,
                       COLOUR_TEXT, NULL);
        }
        if (gesture_offers(&table->gesture, found[i])) {
            target_mark_draw(host->ui, icon, is_hovered);
        }
    }
    return count > 0 ? rect.height + step * (float)(count - 1) : 0;
}

static void draw_pill(faro_ui *ui, const char *words, faro_ui_point centre, float most_width,
                      faro_ui_colour colour) {
    faro_ui_text text = {.text = words, .face = FARO_UI_BOLD, .size = 14, .colour = colour};
    faro_ui_rect room = faro_ui_rect_around(centre, most_width, 20);
    float width = ceilf(faro_ui_text_area(ui, &text, room).width) + 14;
    faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 10, .fill = COLOUR_PANEL_BOTTOM},
                       faro_ui_rect_around(centre, width, 20), NULL);
    faro_ui_draw_text(ui, &text, room, NULL);
}

static void draw_piece(tabletop *table, stage *host, piece *card, bool is_hovered) {
    const plot *zone = plan_find_zone(&table->plan, card->zone);
    if (!card->has_face || (card->face_is_stale && !table->playback.is_behind)) {
        tile_read(&card->face, table->played, table->plan.layout, card->entity, card->definition);
        card->has_face = true;
        card->face_is_stale = false;
    }
    tile face = card->face;
    if (zone != NULL && zone->widget.style == FARO_AS_STACK) {
        memset(face.badges, 0, sizeof face.badges);
        face.title = zone->sight == FARO_SEEN ? face.title : NULL;
    }
    bool is_spent = zone != NULL && zone->widget.count != 0 && card->entity != 0 &&
                    match_stat(table->played, card->entity, zone->widget.count) <= 0;
    card_glow glow = card->is_lit && !table->playback.is_behind ? CARD_PLAYABLE : CARD_UNLIT;
    glow = gesture_has_picked(&table->gesture, card->entity) || (is_hovered && glow != CARD_UNLIT)
               ? CARD_CHOSEN
               : glow;
    bool is_dimmed = zone != NULL && zone->has_options && glow == CARD_UNLIT &&
                     !table->playback.is_behind && table->chooser.kind != CHOOSER_OF_VALUES;
    if (zone != NULL && zone->widget.is_unlit && glow == CARD_PLAYABLE &&
        table->gesture.move.id == 0 && table->gesture.dragged == 0 &&
        match_stat(table->played, card->entity, zone->widget.raised) == 0) {
        glow = CARD_UNLIT;
    }
    float swell = callouts_swell(&table->callouts, host, card->entity);
    faro_ui_look look = {.angle = card->now.angle - SWELL_ANGLE * swell,
                         .zoom = card->now.width / card->goal.width * (1 + SWELL_ZOOM * swell),
                         .tint = is_dimmed ? COLOUR_DIMMED : 0,
                         .fade = 1 - card->now.presence * (is_spent ? 0.45F : 1)};
    faro_ui_rect rect =
        tile_rect(card->now.centre,
                  floorf(is_hovered ? tile_width_hovered(card->goal.width) : card->goal.width));
    rect.x += show_shake(host, card->entity);
    tile_draw(&face, host->ui, table->played, rect, glow, &look);
}

static void draw_count(const tabletop *table, faro_ui *ui, const plot *zone, const piece *card) {
    char digits[FARO_NUMBER_TEXT_SIZE];
    char text[128];
    if (zone->widget.count != 0 && card->entity != 0) {
        faro_number_format(match_stat(table->played, card->entity, zone->widget.count), digits);
        faro_format(text, sizeof text, TR("%s left"), digits);
    } else if (card->copies > 1) {
        (void)snprintf(text, sizeof text, "\xc3\x97%d", card->copies);
    } else {
        return;
    }
    /* At its foot it would run into the zone's title. */
    bool has_caption = spread_room(zone).height < zone->rect.height;
    faro_ui_point edge = card->now.centre;
    edge.y += card->now.width * TILE_ASPECT / (has_caption ? -2.0F : 2.0F) + 1;
    draw_pill(ui, text, edge, fmaxf(60, card->now.width), COLOUR_TEXT);
}

static void draw_bed(faro_ui *ui, faro_ui_rect rect) {
    faro_ui_shape bed = {
        .radius = 9, .fill = COLOUR_SHADOW, .border = COLOUR_BRASS, .border_width = 1.5F};
    faro_ui_draw_shape(ui, &bed, rect, &(faro_ui_look){.fade = 0.55F});
}

static void draw_slots(tabletop *table, stage *host, const plot *zone) {
    faro_entity slot = 0;
    for (int i = 0; (slot = faro_zone_slot(table->played->game, zone->zone, i)) != 0; i++) {
        faro_ui_rect rect = spread_slot(zone, table->played, i);
        bool is_offered = gesture_offers(&table->gesture, slot);
        draw_bed(host->ui, rect);
        bool is_hovered = add_region(
            host, (region){.name = "slot",
                           .value = slot,
                           .label = faro_title(table->played->content, FARO_ZONE, zone->widget.id),
                           .rect = rect,
                           .disabled = !is_offered,
                           .unfocusable = !is_offered});
        if (is_offered) {
            target_mark_draw(host->ui, rect, is_hovered);
        }
    }
}

static void draw_slot_attachments(const tabletop *table, stage *host, const plot *zone) {
    faro_entity slot = 0;
    for (int i = 0; (slot = faro_zone_slot(table->played->game, zone->zone, i)) != 0; i++) {
        faro_ui_rect rect = spread_slot(zone, table->played, i);
        attachments_draw(table, host, slot,
                         (faro_ui_rect){rect.x, rect.y - 8, rect.width * 0.75F, 22});
    }
}

static piece *member(const tabletop *table, const plot *zone, int index) {
    return &table->pieces.items[table->pieces.order[zone->first + index]];
}

/* The last card to have landed lies on top, over the edges of a few more; but in the zone that
 * cards are drawn from, the next to be drawn does. */
static void draw_stack(tabletop *table, stage *host, const plot *zone) {
    faro_ui_rect rect = tile_rect(faro_ui_rect_centre(spread_room(zone)), zone->card_width);
    int top = zone->count - 1;
    while (top >= 0 && member(table, zone, top)->is_flying) {
        top--;
    }
    draw_bed(host->ui, rect);
    faro_ui_shape edge = {
        .radius = rect.width / 13, .fill = COLOUR_QUIET, .border = COLOUR_INK, .border_width = 1};
    for (int i = top > 8 ? 3 : (top + 2) / 3; i > 0; i--) {
        faro_ui_draw_shape(host->ui, &edge,
                           (faro_ui_rect){rect.x + 1.5F * (float)i, rect.y + 2 * (float)i,
                                          rect.width, rect.height},
                           NULL);
    }
    bool is_hovered = stage_add_region(host, (region){.name = "zone",
                                                      .value = zone->zone,
                                                      .label = plot_title(zone, table->played),
                                                      .rect = rect});
    bool is_drawn_from =
        strcmp(faro_name(table->played->content, FARO_ZONE, zone->widget.id), "draw") == 0;
    if (top >= 0) {
        draw_piece(table, host, member(table, zone, is_drawn_from ? 0 : top), is_hovered);
    }
}

static void draw_cards(tabletop *table, stage *host, const plot *zone) {
    piece *hovered = NULL;
    for (int i = 0; i < zone->count; i++) {
        piece *card = member(table, zone, i);
        bool is_held = card->entity != 0 && card->entity == table->gesture.dragged;
        if (card->copies == 0 || card->goal.presence == 0 || is_held) {
            continue;
        }
        region part = {.name = "card",
                       .value = card->entity,
                       .label = match_title(table->played, card->definition),
                       .rect = tile_rect(card->goal.centre, card->goal.width),
                       .angle = card->goal.angle,
                       .disabled = !card->is_lit,
                       .preferred = card->is_lit};
        hovered = card->entity != 0 && add_region(host, part) ? card : hovered;
        if (!card->is_flying && card != hovered) {
            draw_piece(table, host, card, false);
            draw_count(table, host->ui, zone, card);
        }
    }
    if (hovered != NULL && !hovered->is_flying) {
        draw_piece(table, host, hovered, true);
        draw_count(table, host->ui, zone, hovered);
    }
}

/* The count comes first, so that it is the title that is cut short. */
static void draw_caption(const tabletop *table, stage *host, const plot *zone) {
    const char *title = plot_title(zone, table->played);
    bool is_stack = zone->widget.style == FARO_AS_STACK;
    faro_ui_rect room = spread_room(zone);
    char count[16];
    (void)snprintf(count, sizeof count, "%d", zone->count);
    faro_ui_point centre = faro_ui_rect_centre(room);
    bool counts = is_stack || zone->overflows || zone->sight == FARO_UNSEEN;
    if (is_stack && zone->count > 0) {
        draw_pill(host->ui, count,
                  (faro_ui_point){centre.x + zone->card_width / 2 - 6,
                                  centre.y - zone->card_width * TILE_ASPECT / 2 + 6},
                  80, COLOUR_ACCENT);
    }
    if (title[0] == '\0' && !zone->overflows) {
        return;
    }
    char text[160] = "";
    words_append(text, sizeof text, "", title);
    if (counts && !is_stack) {
        words_append(text, sizeof text, ": ", count);
    }
    centre.y = zone->rect.y + zone->rect.height - 10;
    draw_pill(host->ui, text, centre, fmaxf(room.width - 6, 60), COLOUR_QUIET);
    if (!is_stack) {
        stage_add_region(host,
                         (region){.name = "zone",
                                  .value = zone->zone,
                                  .label = title,
                                  .rect = faro_ui_rect_around(centre, fminf(room.width, 120), 20),
                                  .unfocusable = !zone->overflows});
    }
}

void zone_draw(tabletop *table, stage *host, const plot *zone) {
    bool has_slots = faro_zone_slot(table->played->game, zone->zone, 0) != 0;
    if (has_slots) {
        draw_slots(table, host, zone);
    } else if (zone->widget.style == FARO_AS_STACK) {
        draw_stack(table, host, zone);
    } else if (table->plan.is_automatic &&
               (zone->widget.style != FARO_AS_FAN || zone->count == 0)) {
        draw_bed(host->ui, faro_ui_rect_inset(spread_room(zone), -2));
    }
    if (zone->widget.style != FARO_AS_STACK) {
        draw_cards(table, host, zone);
    }
    draw_slot_attachments(table, host, zone);
    draw_caption(table, host, zone);
    bool is_own = zone->seat == table->viewer || zone->seat == FARO_NO_SEAT;
    if (table->gesture.dragged != 0 && is_own && drag_move_for_zone(table, zone->widget.id) != 0) {
        target_mark_draw(host->ui, zone->rect, faro_ui_rect_contains(zone->rect, 0, host->pointer));
    }
}

void zone_draw_flights(tabletop *table, stage *host) {
    int drawn = 0;
    FOR_EACH (piece, each, table->pieces.items, table->pieces.count) {
        bool is_leaving = each->goal.presence == 0;
        if ((each->is_flying || is_leaving) && each->now.presence > 0 && each->goal.width > 0 &&
            drawn++ < MOST_FLIGHTS) {
            draw_piece(table, host, each, false);
        }
    }
    piece *held = pieces_find(&table->pieces, table->gesture.dragged);
    if (held != NULL) {
        /* It hangs below the pointer, which leaves its target in sight. */
        held->now.centre =
            (faro_ui_point){host->pointer.x, host->pointer.y + held->goal.width * 0.4F};
        held->now.angle = 0;
        draw_piece(table, host, held, false);
    }
}
