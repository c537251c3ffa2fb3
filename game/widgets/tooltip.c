#include "widgets/tooltip.h"

#include "theme.h"
#include "widgets/controls.h"
#include "widgets/description.h"

#define WIDTH 264.0F
#define PADDING 12.0F
#define TITLE_HEIGHT 24.0F
#define GAP 6.0F

static const faro_ui_rect body_room = {0, 0, WIDTH - 2 * PADDING, 300};
static const faro_ui_rect bounds = {8, 56, SCREEN_WIDTH - 16, SCREEN_HEIGHT - 64};

void tooltip_add(tooltip *tip, const char *title, const char *body) {
    if (tip->count < TOOLTIP_MAX_ENTRIES) {
        tooltip_entry *entry = &tip->entries[tip->count++];
        *entry = (tooltip_entry){.title = title};
        description_append(&entry->body, body);
    }
}

static void add_once(tooltip *tip, const match *played, faro_id definition, const faro_text *body) {
    for (int i = 0; i < tip->count; i++) {
        if (tip->entries[i].definition == definition) {
            return;
        }
    }
    if (tip->count < TOOLTIP_MAX_ENTRIES) {
        tip->entries[tip->count++] =
            (tooltip_entry){match_title(played, definition), definition, *body};
    }
}

void tooltip_add_keywords(tooltip *tip, const match *played, const faro_text *text) {
    for (int i = 0; i < text->span_count; i++) {
        faro_id definition = text->spans[i].definition;
        if (text->spans[i].type != FARO_SPAN_KEYWORD || definition == 0) {
            continue;
        }
        faro_text body;
        faro_definition_describe(played->content, definition, &body);
        if (body.text[0] != '\0') {
            add_once(tip, played, definition, &body);
        }
    }
}

void tooltip_add_described(tooltip *tip, const match *played, faro_id definition,
                           const faro_text *body) {
    add_once(tip, played, definition, body);
    tooltip_add_keywords(tip, played, body);
}

void tooltip_add_entity(tooltip *tip, const match *played, faro_entity entity) {
    if (!faro_entity_exists(played->game, entity)) {
        return;
    }
    faro_text body;
    faro_game_describe(played->game, entity, 0, &body);
    tooltip_add_described(tip, played, faro_entity_definition(played->game, entity), &body);
}

static faro_ui_text body_text(const tooltip_entry *entry, faro_ui_span *spans) {
    faro_ui_text text = description_style(&entry->body, spans);
    text.size = 15;
    text.minimum_size = 12;
    text.align = FARO_UI_LEFT;
    return text;
}

static float entry_height(const tooltip_entry *entry, faro_ui *ui) {
    faro_ui_span spans[DESCRIPTION_SPANS];
    faro_ui_text text = body_text(entry, spans);
    return TITLE_HEIGHT + faro_ui_text_area(ui, &text, body_room).height + 2 * PADDING - 4;
}

static void draw_entry(const tooltip_entry *entry, faro_ui *ui, faro_ui_rect rect) {
    panel_draw(ui, rect);
    faro_ui_text title = {.text = entry->title,
                          .face = FARO_UI_TITLE,
                          .size = 16,
                          .minimum_size = 12,
                          .colour = COLOUR_ACCENT,
                          .align = FARO_UI_LEFT};
    faro_ui_rect line = {rect.x + PADDING, rect.y + PADDING - 3, body_room.width, TITLE_HEIGHT};
    faro_ui_draw_text(ui, &title, line, NULL);
    faro_ui_span spans[DESCRIPTION_SPANS];
    faro_ui_text body = body_text(entry, spans);
    faro_ui_point centre = faro_ui_rect_centre(rect);
    centre.y += TITLE_HEIGHT / 2 - 1;
    faro_ui_draw_text(ui, &body, faro_ui_rect_around(centre, body_room.width, body_room.height),
                      NULL);
}

void tooltip_draw(const tooltip *tip, faro_ui *ui) {
    float heights[TOOLTIP_MAX_ENTRIES];
    float total = -GAP;
    int count = 0;
    for (; count < tip->count; count++) {
        heights[count] = entry_height(&tip->entries[count], ui);
        if (total + GAP + heights[count] > bounds.height) {
            break;
        }
        total += GAP + heights[count];
    }
    faro_ui_rect anchor = tip->anchor;
    anchor.x -= 2 * GAP;
    anchor.width += 4 * GAP;
    faro_ui_rect rect = faro_ui_place_beside(anchor, WIDTH, total, bounds);
    for (int i = 0; i < count; i++) {
        rect.height = heights[i];
        draw_entry(&tip->entries[i], ui, rect);
        rect.y += heights[i] + GAP;
    }
}
