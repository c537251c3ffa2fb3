#include "widgets/lettering.h"

#include "theme.h"
#include "widgets/description.h"

#include <math.h>

#define SMALLEST_SIZE 14.0F
#define ENDLESS_HEIGHT 4000.0F

static void draw(faro_ui *ui, faro_ui_text text, faro_ui_rect rect, float size,
                 faro_ui_align align) {
    text.size = size;
    text.minimum_size = SMALLEST_SIZE;
    text.align = align;
    faro_ui_draw_text(ui, &text, rect, NULL);
}

void lettering_title(faro_ui *ui, const char *text, faro_ui_rect rect, float size,
                     faro_ui_colour colour, faro_ui_align align) {
    draw(ui, (faro_ui_text){.text = text, .face = FARO_UI_TITLE, .colour = colour}, rect, size,
         align);
}

void lettering_line(faro_ui *ui, const char *text, faro_ui_rect rect, float size,
                    faro_ui_colour colour, faro_ui_align align) {
    draw(ui, (faro_ui_text){.text = text, .colour = colour}, rect, size, align);
}

void lettering_figure(faro_ui *ui, const char *text, faro_ui_rect rect, float size,
                      faro_ui_colour colour, faro_ui_align align) {
    faro_ui_text figure = {
        .text = text, .face = FARO_UI_BOLD, .colour = colour, .outline = COLOUR_INK};
    draw(ui, figure, rect, size, align);
}

void lettering_prose(faro_ui *ui, const faro_text *text, faro_ui_rect rect, float size,
                     faro_ui_align align) {
    faro_ui_span spans[DESCRIPTION_SPANS];
    draw(ui, description_style(text, spans), rect, size, align);
}

float lettering_prose_height(faro_ui *ui, const faro_text *text, float width, float size) {
    if (text->text[0] == '\0') {
        return 0;
    }
    faro_ui_span spans[DESCRIPTION_SPANS];
    faro_ui_text prose = description_style(text, spans);
    prose.size = size;
    prose.align = FARO_UI_LEFT;
    faro_ui_rect room = {0, 0, width, ENDLESS_HEIGHT};
    return ceilf(faro_ui_text_area(ui, &prose, room).height) + 2;
}
