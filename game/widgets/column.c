#include "widgets/column.h"

#include "screen/theme.h"
#include "widgets/description.h"

#include <math.h>

#define GAP 6.0F
#define TALLEST 2000.0F

faro_ui_rect column_take(column *into, float height) {
    faro_ui_rect taken = {into->x, into->y, into->width, height};
    into->y += height + GAP;
    return taken;
}

void column_add(column *into, faro_ui_text text) {
    if (text.text[0] == '\0') {
        return;
    }
    text.align = into->align;
    faro_ui_rect room = {into->x, into->y, into->width, TALLEST};
    float height = ceilf(faro_ui_text_area(into->ui, &text, room).height) + 1;
    faro_ui_draw_text(into->ui, &text, column_take(into, height), NULL);
}

void column_add_heading(column *into, const char *text) {
    into->y += GAP;
    column_add(into, (faro_ui_text){
                         .text = text, .face = FARO_UI_BOLD, .size = 17, .colour = COLOUR_ACCENT});
}

void column_add_note(column *into, const char *text, faro_ui_colour colour) {
    column_add(into, (faro_ui_text){.text = text, .size = 16, .colour = colour});
}

void column_add_description(column *into, const faro_text *text) {
    faro_ui_span spans[DESCRIPTION_SPANS];
    faro_ui_text styled = description_style(text, spans);
    styled.size = 17;
    styled.minimum_size = 0;
    column_add(into, styled);
}
