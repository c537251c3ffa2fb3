#include "widgets/tooltip.h"

#include "faro/tr.h"
#include "screen/theme.h"
#include "widgets/controls.h"
#include "widgets/description.h"

#include <math.h>

#define PADDING 12.0F
#define GAP 6.0F
#define MOST_COLUMNS 2
#define MORE_HEIGHT 30.0F

static const faro_ui_rect bounds = {8, 8, SCREEN_WIDTH - 16, SCREEN_HEIGHT - 16};

static float column_width(const faro_ui *ui) {
    return 276 * faro_ui_text_scale(ui);
}

static float title_height(const faro_ui *ui) {
    return 26 * faro_ui_text_scale(ui);
}

static faro_ui_rect body_room(const faro_ui *ui) {
    return (faro_ui_rect){0, 0, column_width(ui) - 2 * PADDING, 480};
}

static faro_ui_text body_text(const tooltip_entry *entry, faro_ui_span *spans) {
    faro_ui_text text = description_style(&entry->body, spans);
    text.size = 15;
    text.minimum_size = 14;
    text.align = FARO_UI_LEFT;
    return text;
}

static float entry_height(const tooltip_entry *entry, faro_ui *ui) {
    faro_ui_span spans[DESCRIPTION_SPANS];
    faro_ui_text text = body_text(entry, spans);
    return title_height(ui) + faro_ui_text_area(ui, &text, body_room(ui)).height + 2 * PADDING - 6;
}

static void draw_title(const tooltip_entry *entry, faro_ui *ui, faro_ui_rect line) {
    if (entry->art != NULL && entry->art[0] != '\0') {
        faro_ui_draw_image(ui, &(faro_ui_image){.path = entry->art},
                           (faro_ui_rect){line.x, line.y, line.height, line.height}, NULL);
        line.x += line.height + GAP;
        line.width -= line.height + GAP;
    }
    faro_ui_text note = {
        .text = entry->note, .size = 14, .colour = COLOUR_QUIET, .align = FARO_UI_RIGHT};
    faro_ui_draw_text(ui, &note, line, NULL);
    line.width -= faro_ui_text_area(ui, &note, line).width + GAP;
    faro_ui_text title = {.text = entry->title,
                          .face = FARO_UI_TITLE,
                          .size = 17,
                          .minimum_size = 11,
                          .colour = COLOUR_ACCENT,
                          .align = FARO_UI_LEFT};
    faro_ui_draw_text(ui, &title, line, NULL);
}

static void draw_entry(const tooltip_entry *entry, faro_ui *ui, faro_ui_rect rect) {
    panel_draw(ui, rect);
    faro_ui_rect room = body_room(ui);
    draw_title(
        entry, ui,
        (faro_ui_rect){rect.x + PADDING, rect.y + PADDING - 4, room.width, title_height(ui)});
    faro_ui_span spans[DESCRIPTION_SPANS];
    faro_ui_text body = body_text(entry, spans);
    faro_ui_point centre = faro_ui_rect_centre(rect);
    centre.y += title_height(ui) / 2 - 1;
    faro_ui_draw_text(ui, &body, faro_ui_rect_around(centre, room.width, room.height), NULL);
}

/* Places the entries from (0, 0), and returns how many have room. */
static int lay_out(const tooltip *tip, faro_ui *ui, faro_ui_rect *places, faro_ui_point *size) {
    faro_ui_rect place = {.width = column_width(ui)};
    int columns = 1;
    for (int i = 0; i < tip->count; i++) {
        place.height = entry_height(&tip->entries[i], ui);
        if (place.y + place.height > bounds.height - MORE_HEIGHT - GAP) {
            if (++columns > MOST_COLUMNS) {
                return i;
            }
            place.x += place.width + GAP;
            place.y = 0;
        }
        places[i] = place;
        *size = (faro_ui_point){place.x + place.width, fmaxf(size->y, place.y + place.height)};
        place.y += place.height + GAP;
    }
    return tip->count;
}

static faro_ui_rect place_beside(faro_ui_rect anchor, float width, float height) {
    anchor.x -= 2 * GAP;
    anchor.width += 4 * GAP;
    return faro_ui_place_beside(anchor, width, height, bounds);
}

faro_ui_rect tooltip_place_off_row(faro_ui_rect anchor, float width, float height) {
    faro_ui_rect room = faro_ui_rect_inset(bounds, GAP);
    faro_ui_rect clear = faro_ui_rect_inset(anchor, -3 * GAP);
    faro_ui_rect rect = faro_ui_rect_around(faro_ui_rect_centre(anchor), width, height);
    if (clear.y - height >= room.y) {
        rect.y = clear.y - height;
    } else if (clear.y + clear.height + height <= room.y + room.height) {
        rect.y = clear.y + clear.height;
    } else {
        rect = faro_ui_place_beside(clear, width, height, room);
    }
    return faro_ui_rect_keep_within(rect, room);
}

void tooltip_draw(const tooltip *tip, faro_ui *ui) {
    faro_ui_rect places[TOOLTIP_MAX_ENTRIES];
    faro_ui_point size = {0, 0};
    int count = lay_out(tip, ui, places, &size);
    int rest = tip->count - count + (tip->count == TOOLTIP_MAX_ENTRIES ? tip->left_out_count : 0);
    faro_ui_rect more = {.width = column_width(ui), .height = MORE_HEIGHT};
    if (rest > 0 && count > 0) {
        more.x = places[count - 1].x;
        more.y = places[count - 1].y + places[count - 1].height + GAP;
        size.y = fmaxf(size.y, more.y + more.height);
    }
    faro_ui_rect whole = tip->spares_row ? tooltip_place_off_row(tip->anchor, size.x, size.y)
                                         : place_beside(tip->anchor, size.x, size.y);
    for (int i = 0; i < count; i++) {
        places[i].x += whole.x;
        places[i].y += whole.y;
        draw_entry(&tip->entries[i], ui, places[i]);
    }
    if (rest > 0) {
        char words[64];
        faro_format(words, sizeof words, TR("+%d more"), rest);
        more.x += whole.x;
        more.y += whole.y;
        panel_draw(ui, more);
        caption_draw(ui, words, more);
    }
}
