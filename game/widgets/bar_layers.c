#include "widgets/bar_layers.h"

#include "screen/theme.h"

#include <math.h>

#define TILE(shapes) "<svg width='16' height='16' viewBox='0 0 16 16'>" shapes "</svg>"

static const char *const tiles[] = {
    [FARO_PATTERN_STRIPES] =
        TILE("<path d='M0 0H3L0 6ZM8 0H11L3 16H0ZM16 0V6L11 16H8Z' fill='#fff'/>"),
    [FARO_PATTERN_DOTS] = TILE(
        "<circle cx='4' cy='5' r='2.2' fill='#fff'/><circle cx='12' cy='11' r='2.2' fill='#fff'/>"),
    [FARO_PATTERN_BARS] = TILE("<path d='M2 0H5V16H2ZM10 0H13V16H10Z' fill='#fff'/>"),
    [FARO_PATTERN_WAVES] = TILE("<path d='M-4 11 0 5 4 11 8 5 12 11 16 5 20 11' fill='none' "
                                "stroke='#fff' stroke-width='2.4'/>"),
};

static void draw_layer(faro_ui *ui, const faro_layer *layer, faro_ui_rect part) {
    faro_ui_colour alpha = (layer->colour & 0xffU) * (layer->gain ? 0x90 : 0xff) / 0xff;
    faro_ui_colour colour = (layer->colour & 0xffffff00U) | alpha;
    faro_ui_push_clip(ui, part);
    faro_ui_fill(ui, part, colour);
    faro_ui_image tile = {.svg = tiles[layer->pattern], .fit = FARO_UI_STRETCH};
    for (int i = 0; (float)i * part.height < part.width; i++) {
        faro_ui_rect square = {part.x + (float)i * part.height, part.y, part.height, part.height};
        faro_ui_draw_image(ui, &tile, square, &(faro_ui_look){.tint = COLOUR_INK, .fade = 0.5F});
    }
    faro_ui_fill(ui, (faro_ui_rect){part.x, part.y, 1.5F, part.height}, COLOUR_INK);
    faro_ui_pop_clip(ui);
}

static float share_of(faro_number value, faro_number maximum) {
    return fminf(fmaxf((float)((double)value / (double)maximum), 0), 1);
}

void bar_layers_draw(faro_ui *ui, const faro_layer *layers, int count, faro_ui_rect rect,
                     faro_number shown, faro_number maximum) {
    if (count == 0 || maximum <= 0 || rect.height < 1) {
        return;
    }
    faro_number shift =
        faro_number_subtract(shown, layers[0].gain ? layers[0].low : layers[0].high);
    for (int i = 0; i < count; i++) {
        float from = share_of(faro_number_add(layers[i].low, shift), maximum) * rect.width;
        float to = share_of(faro_number_add(layers[i].high, shift), maximum) * rect.width;
        if (to > from) {
            draw_layer(ui, &layers[i],
                       (faro_ui_rect){rect.x + from, rect.y, to - from, rect.height});
        }
    }
}
