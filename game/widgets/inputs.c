#include "widgets/inputs.h"

#include "faro/tr.h"
#include "screen/theme.h"
#include "widgets/controls.h"

#include <math.h>

#define PADDING 16.0F
#define READING_WIDTH 84.0F

static void draw_row_label(faro_ui *ui, const region *part, float width) {
    faro_ui_text label = {.text = part->label,
                          .size = 19,
                          .minimum_size = 14,
                          .colour = part->disabled ? COLOUR_QUIET : COLOUR_TEXT,
                          .align = FARO_UI_LEFT};
    faro_ui_draw_text(
        ui, &label, (faro_ui_rect){part->rect.x + PADDING, part->rect.y, width, part->rect.height},
        NULL);
}

static void draw_reading(faro_ui *ui, faro_ui_rect row, const char *text, faro_ui_colour colour) {
    faro_ui_text reading = {.text = text,
                            .face = FARO_UI_BOLD,
                            .size = 17,
                            .minimum_size = 14,
                            .colour = colour,
                            .align = FARO_UI_RIGHT};
    row.x += row.width - READING_WIDTH;
    row.width = READING_WIDTH - PADDING;
    faro_ui_draw_text(ui, &reading, row, NULL);
}

static void draw_pill(faro_ui *ui, faro_ui_rect rect, faro_ui_colour fill, faro_ui_colour border) {
    faro_ui_shape pill = {.radius = 99, .fill = fill, .border = border, .border_width = 1.5F};
    faro_ui_draw_shape(ui, &pill, rect, NULL);
}

bool toggle_draw(stage *host, region part, bool on) {
    bool hovered = row_draw(host, part, false);
    draw_row_label(host->ui, &part, part.rect.width - READING_WIDTH - 90);
    faro_ui_point centre = {part.rect.x + part.rect.width - READING_WIDTH - 34,
                            faro_ui_rect_centre(part.rect).y};
    draw_pill(host->ui, faro_ui_rect_around(centre, 52, 26), on ? COLOUR_BRASS : COLOUR_INK,
              on ? COLOUR_ACCENT : COLOUR_EDGE);
    centre.x += on ? 13 : -13;
    draw_pill(host->ui, faro_ui_rect_around(centre, 20, 20), on ? COLOUR_TEXT : COLOUR_QUIET,
              COLOUR_INK);
    draw_reading(host->ui, part.rect, on ? TR("On") : TR("Off"), on ? COLOUR_ACCENT : COLOUR_QUIET);
    return hovered;
}

static faro_ui_rect track_of(faro_ui_rect row) {
    float start = row.width * 0.46F;
    return (faro_ui_rect){row.x + start, row.y + row.height / 2 - 4,
                          row.width - start - READING_WIDTH - PADDING, 8};
}

bool slider_draw(stage *host, region part, slider_range range, float value, const char *reading) {
    part.adjustable = true;
    bool hovered = row_draw(host, part, false);
    faro_ui_rect track = track_of(part.rect);
    draw_row_label(host->ui, &part, track.x - part.rect.x - 2 * PADDING);
    draw_pill(host->ui, track, COLOUR_INK, COLOUR_EDGE);
    float span = range.maximum - range.minimum;
    track.width *= span > 0 ? (value - range.minimum) / span : 0;
    if (track.width >= track.height) {
        draw_pill(host->ui, track, COLOUR_BRASS, COLOUR_BRASS);
    }
    faro_ui_point knob = {track.x + track.width, track.y + track.height / 2};
    draw_pill(host->ui, faro_ui_rect_around(knob, 22, 22), hovered ? COLOUR_TEXT : COLOUR_ACCENT,
              COLOUR_INK);
    draw_reading(host->ui, part.rect, reading, COLOUR_ACCENT);
    return hovered;
}

bool slider_handle(stage *host, const input *given, const char *name, slider_range range,
                   float *value) {
    const faro_ui_event *event = &given->event;
    float wanted = *value;
    if (event->type == FARO_UI_KEY_PRESSED && region_is(&given->under, name)) {
        int direction = (event->key == FARO_UI_KEY_RIGHT) - (event->key == FARO_UI_KEY_LEFT);
        wanted += (float)direction * range.step;
    } else if (region_is(&host->pressed, name)) {
        faro_ui_rect track = track_of(host->pressed.rect);
        if (event->type == FARO_UI_POINTER_PRESSED && event->point.x < track.x - PADDING) {
            /* A click on the label is not one at the far left of the track. */
            host->pressed = (region){0};
            return false;
        }
        wanted = range.minimum +
                 (event->point.x - track.x) / track.width * (range.maximum - range.minimum);
    } else {
        return false;
    }
    wanted = range.minimum + roundf((wanted - range.minimum) / range.step) * range.step;
    wanted = fminf(fmaxf(wanted, range.minimum), range.maximum);
    bool changed = fabsf(wanted - *value) > range.step / 100;
    *value = changed ? wanted : *value;
    return changed;
}

static faro_ui_text tab_text(const char *label) {
    return (faro_ui_text){.text = label, .face = FARO_UI_TITLE, .size = 18, .minimum_size = 14};
}

static float tab_need(faro_ui *ui, const char *label) {
    faro_ui_text text = tab_text(label);
    return faro_ui_text_area(ui, &text, SCREEN_RECT).width + 24;
}

/* Tabs are alike in width while every label fits, and else go by their labels. */
void stepper_draw(stage *host, region part, const char *choice) {
    part.adjustable = true;
    row_draw(host, part, false);
    faro_ui_point middle = faro_ui_rect_centre(part.rect);
    label_draw(host->ui, "\xe2\x80\xb9", (faro_ui_point){middle.x - 90, middle.y - 2}, 30, 28,
               COLOUR_ACCENT, NULL);
    label_draw(host->ui, "\xe2\x80\xba", (faro_ui_point){middle.x + 230, middle.y - 2}, 30, 28,
               COLOUR_ACCENT, NULL);
    label_draw(host->ui, choice, (faro_ui_point){middle.x + 70, middle.y}, 280, 20, COLOUR_TEXT,
               NULL);
}

int stepper_direction(const input *given, const char *name) {
    if (region_is(&given->activated, name)) {
        bool on_left_arrow =
            given->event.type != FARO_UI_KEY_PRESSED &&
            given->event.point.x < faro_ui_rect_centre(given->activated.rect).x - 40;
        return on_left_arrow ? -1 : 1;
    }
    if (given->event.type != FARO_UI_KEY_PRESSED || !region_is(&given->under, name)) {
        return 0;
    }
    return (given->event.key == FARO_UI_KEY_RIGHT) - (given->event.key == FARO_UI_KEY_LEFT);
}

void tabs_draw(stage *host, const char *name, const char *const *labels, int count, int selected,
               faro_ui_rect rect) {
    float bottom = rect.y + rect.height;
    faro_ui_fill(host->ui, (faro_ui_rect){rect.x, bottom - 1, rect.width, 1}, COLOUR_EDGE);
    float total = 0;
    bool all_fit = true;
    for (int i = 0; i < count; i++) {
        float need = tab_need(host->ui, labels[i]);
        total += need;
        all_fit &= need <= rect.width / (float)count;
    }
    float left = rect.x;
    for (int i = 0; i < count; i++) {
        float width =
            rect.width * (all_fit ? 1 / (float)count : tab_need(host->ui, labels[i]) / total);
        region tab = {.name = name,
                      .value = i,
                      .label = labels[i],
                      .rect = {left + 2, rect.y, width - 4, rect.height - 5}};
        left += width;
        bool hovered = row_draw(host, tab, i == selected);
        faro_ui_text text = tab_text(labels[i]);
        text.colour = hovered ? COLOUR_TEXT : COLOUR_QUIET;
        if (i == selected) {
            text.colour = COLOUR_ACCENT;
            faro_ui_fill(host->ui, (faro_ui_rect){tab.rect.x, bottom - 3, tab.rect.width, 3},
                         COLOUR_ACCENT);
        }
        faro_ui_draw_text(host->ui, &text, faro_ui_rect_inset(tab.rect, 4), NULL);
    }
}

bool tabs_handle(const input *given, const char *name, int count, int *selected) {
    const faro_ui_event *event = &given->event;
    int before = *selected;
    int key = event->type == FARO_UI_KEY_PRESSED && count > 0 ? event->key : 0;
    bool shifted = (event->modifiers & FARO_UI_SHIFT) != 0;
    if (region_is(&given->activated, name)) {
        *selected = (int)given->activated.value;
    } else if (key == FARO_UI_KEY_PAD_LEFT_SHOULDER || (key == FARO_UI_KEY_TAB && shifted)) {
        *selected = (before + count - 1) % count;
    } else if (key == FARO_UI_KEY_PAD_RIGHT_SHOULDER || key == FARO_UI_KEY_TAB) {
        *selected = (before + 1) % count;
    }
    return *selected != before;
}

bool text_field_draw(stage *host, region part, const char *text, bool typing) {
    bool is_empty = text[0] == '\0';
    part.label = is_empty ? part.label : text;
    bool hovered = stage_add_region(host, part);
    typing &= !host->is_covered;
    faro_ui_shape box = {.radius = 8,
                         .fill = COLOUR_INK,
                         .border = typing || hovered ? COLOUR_ACCENT : COLOUR_EDGE,
                         .border_width = typing ? 2 : 1.5F};
    faro_ui_draw_shape(host->ui, &box, part.rect, NULL);
    faro_ui_text line = {.text = part.label == NULL ? "" : part.label,
                         .size = 18,
                         .minimum_size = 14,
                         .colour = is_empty ? COLOUR_QUIET : COLOUR_TEXT,
                         .align = FARO_UI_LEFT};
    /* The text stays on one line, and slides left so that its end shows. */
    faro_ui_rect room = {part.rect.x + 12, part.rect.y + 2, FARO_UI_MAX_SIZE, part.rect.height - 4};
    float width = is_empty ? 0 : faro_ui_text_area(host->ui, &line, room).width;
    room.x -= fmaxf(0, width - (part.rect.width - 28));
    faro_ui_push_clip(host->ui, faro_ui_rect_inset(part.rect, 4));
    faro_ui_draw_text(host->ui, &line, room, NULL);
    if (typing) {
        faro_ui_point caret = {room.x + width + (is_empty ? -2.0F : 2.0F),
                               room.y + room.height / 2};
        faro_ui_fill(host->ui, faro_ui_rect_around(caret, 2, 22), COLOUR_ACCENT);
        host->typing_in = part.rect;
    }
    faro_ui_pop_clip(host->ui);
    return hovered;
}
