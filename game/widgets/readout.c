#include "widgets/readout.h"

#include "match/omissions.h"
#include "match/wording.h"
#include "screen/theme.h"
#include "widgets/artwork.h"
#include "widgets/bar_layers.h"

#include <math.h>
#include <string.h>

enum { MOST_LAYERS = 8 };

#define MARGIN 4.0F
#define SMALLEST_ICON 20.0F
#define LARGEST_ICON 44.0F

void readout_write_stat(const match *played, const char *title, faro_entity holder,
                        const faro_widget *widget, faro_value value,
                        char words[READOUT_TEXT_SIZE]) {
    faro_stat_info info = faro_stat_get(played->content, widget->id);
    words[0] = '\0';
    words_append(words, READOUT_TEXT_SIZE, "", title);
    words_append(words, READOUT_TEXT_SIZE, " ", "");
    value_in_words(played, info.type, value, words, READOUT_TEXT_SIZE);
    if (info.maximum != 0 || widget->style == FARO_AS_BAR) {
        faro_number maximum = info.maximum != 0 ? match_stat(played, holder, info.maximum)
                                                : faro_widget_maximum(played->game, widget, holder);
        words_append(words, READOUT_TEXT_SIZE, "/", "");
        value_in_words(played, info.type, maximum, words, READOUT_TEXT_SIZE);
    }
}

static bool has_icon(const faro_widget *widget) {
    return widget->icon != NULL && widget->icon[0] != '\0';
}

const char *readout_icon(const match *played, const faro_widget *widget, faro_value value) {
    if (has_icon(widget) || widget->type != FARO_WIDGET_STAT) {
        return has_icon(widget) ? widget->icon : "";
    }
    bool is_word = faro_stat_get(played->content, widget->id).type == FARO_TYPE_WORD;
    return artwork_of_stat(played, widget->id, is_word ? (faro_id)value : 0);
}

static faro_ui_text lettering_of(const readout *shown) {
    static const faro_ui_face faces[] = {[FARO_FACE_BODY] = FARO_UI_BODY,
                                         [FARO_FACE_BOLD] = FARO_UI_BOLD,
                                         [FARO_FACE_TITLE] = FARO_UI_TITLE};
    static const faro_ui_align alignments[] = {[FARO_ALIGN_CENTRE] = FARO_UI_CENTRE,
                                               [FARO_ALIGN_LEFT] = FARO_UI_LEFT,
                                               [FARO_ALIGN_RIGHT] = FARO_UI_RIGHT};
    static const faro_widget usual = {.font = FARO_FACE_BOLD};
    const faro_widget *widget = shown->lettered != NULL ? shown->lettered : &usual;
    return (faro_ui_text){.text = shown->words,
                          .face = faces[widget->font],
                          .size = shown->size,
                          .minimum_size = 14,
                          .colour = widget->colour != 0 ? widget->colour : COLOUR_TEXT,
                          .outline = widget->colour != 0 ? 0 : COLOUR_INK,
                          .align = alignments[widget->alignment]};
}

static float icon_side(const readout *shown, float height) {
    return shown->icon[0] != '\0' ? fminf(height - MARGIN, LARGEST_ICON) : 0;
}

float readout_width(faro_ui *ui, const readout *shown, float height) {
    faro_ui_text text = lettering_of(shown);
    float width = shown->words[0] == '\0' ? 0 : faro_ui_text_area(ui, &text, SCREEN_RECT).width;
    return ceilf(width) + icon_side(shown, height) + (width > 0 ? 5.0F : 2.0F) * MARGIN;
}

/* At the least size that it may shrink to. */
static float widest_word(faro_ui *ui, const readout *shown) {
    char lines[READOUT_TEXT_SIZE] = "";
    words_append(lines, sizeof lines, "", shown->words);
    for (char *space = strchr(lines, ' '); space != NULL; space = strchr(space, ' ')) {
        *space = '\n';
    }
    faro_ui_text text = lettering_of(shown);
    text.text = lines;
    text.size = fminf(text.size, text.minimum_size);
    text.unscaled = true;
    return ceilf(faro_ui_text_area(ui, &text, SCREEN_RECT).width);
}

void readout_draw(faro_ui *ui, const readout *shown, faro_ui_rect rect) {
    float side = icon_side(shown, rect.height);
    if (side > SMALLEST_ICON && shown->words[0] != '\0') {
        /* The icon gives way before a word is broken. */
        float spare = rect.width - 2 * MARGIN - widest_word(ui, shown) - 1;
        side = fminf(side, fmaxf(spare, SMALLEST_ICON));
    }
    faro_ui_look look = {.zoom = 1 + 0.3F * shown->swell};
    if (side > 0) {
        faro_ui_rect picture = {rect.x + MARGIN, rect.y + (rect.height - side) / 2, side, side};
        artwork_draw_icon(ui, shown->icon, "", picture, &look);
    }
    rect.x += side + MARGIN;
    rect.width -= side + 2 * MARGIN;
    faro_ui_text text = lettering_of(shown);
    faro_ui_draw_text(ui, &text, rect, &look);
}

void readout_draw_bar(stage *host, const faro_widget *widget, faro_entity holder, faro_value value,
                      faro_ui_rect rect) {
    const match *played = host->match;
    faro_number maximum = faro_widget_maximum(played->game, widget, holder);
    faro_ui_rect track = faro_ui_rect_inset(rect, MARGIN);
    float side = icon_side(&(readout){.icon = readout_icon(played, widget, value)}, rect.height);
    track.x += side > 0 ? side + 2 : 0;
    track.width -= side > 0 ? side + 2 : 0;
    double part = maximum > 0 ? faro_number_to_double(value) / faro_number_to_double(maximum) : 0;
    faro_ui_rect filled = track;
    filled.width *= (float)fmax(0, fmin(1, part));
    faro_ui_shape filling = {.radius = 7, .fill = COLOUR_ACCENT, .fill_bottom = COLOUR_BRASS};
    if (widget->colour != 0) {
        /* Each channel falls to three quarters. */
        filling.fill = widget->colour;
        filling.fill_bottom = widget->colour - (widget->colour >> 2 & 0x3f3f3f00U);
    }
    faro_ui_draw_shape(host->ui, &(faro_ui_shape){.radius = 7, .fill = COLOUR_INK}, track, NULL);
    faro_ui_push_clip(host->ui, filled);
    faro_ui_draw_shape(host->ui, &filling, track, NULL);
    faro_ui_pop_clip(host->ui);
    faro_layer layers[MOST_LAYERS];
    int count =
        faro_entity_layers(played->game, holder, widget->id, played->viewer, layers, MOST_LAYERS);
    count = omission_cut(played, OMITTED_BAR_LAYERS, count, MOST_LAYERS);
    bar_layers_draw(host->ui, layers, count, track, value, maximum);
}

void readout_draw_button(stage *host, const faro_widget *widget, region part, button_style style) {
    part.key = widget->key;
    button_draw_with_icon(host, part, style, has_icon(widget) ? widget->icon : "");
    const char *key = part.key != 0 ? faro_ui_key_name(host->ui, part.key) : "";
    if (key[0] != '\0') {
        faro_ui_point corner = {part.rect.x + 5, part.rect.y + 6};
        faro_ui_shape cap = {
            .radius = 5, .fill = COLOUR_PANEL_BOTTOM, .border = COLOUR_EDGE, .border_width = 1};
        faro_ui_draw_shape(host->ui, &cap, faro_ui_rect_around(corner, 18, 18), NULL);
        label_draw(host->ui, key, corner, 20, 14, COLOUR_QUIET, NULL);
    }
}

bool readout_explain(tooltip *tip, const match *played, const faro_widget *widget,
                     faro_entity target) {
    faro_text body;
    faro_widget_explain(played->game, widget, played->viewer, target, &body);
    name_seats(played, &body);
    tooltip_entry *entry = body.text[0] == '\0'
                               ? NULL
                               : tooltip_add(tip, faro_widget_title(played->content, widget), "");
    if (entry != NULL) {
        entry->body = body;
        entry->art = readout_icon(played, widget, 0);
        tooltip_add_keywords(tip, played, &body);
    }
    return entry != NULL;
}
