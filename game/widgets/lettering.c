#include "widgets/lettering.h"

#include "screen/theme.h"
#include "widgets/description.h"

#include <math.h>

#define SMALLEST_SIZE 14.0F
#define TITLE_INCREASE 2.0F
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

static float height_of(faro_ui *ui, faro_ui_text text, float width, float size) {
    if (text.text[0] == '\0') {
        return 0;
    }
    text.size = size;
    text.align = FARO_UI_LEFT;
    return ceilf(faro_ui_text_area(ui, &text, (faro_ui_rect){0, 0, width, ENDLESS_HEIGHT}).height) +
           2;
}

float lettering_prose_height(faro_ui *ui, const faro_text *text, float width, float size) {
    faro_ui_span spans[DESCRIPTION_SPANS];
    return height_of(ui, description_style(text, spans), width, size);
}

static float title_height(faro_ui *ui, const lettering_entry *entry, float width) {
    faro_ui_text title = {.text = entry->title, .face = FARO_UI_TITLE};
    return height_of(ui, title, width, entry->size + TITLE_INCREASE);
}

static float refusal_height(faro_ui *ui, const lettering_entry *entry, float width) {
    return height_of(ui, (faro_ui_text){.text = entry->refusal}, width, entry->size);
}

float lettering_entry_height(faro_ui *ui, const lettering_entry *entry, float width) {
    return title_height(ui, entry, width) +
           lettering_prose_height(ui, entry->description, width, entry->size) +
           refusal_height(ui, entry, width);
}

void lettering_entry_draw(faro_ui *ui, const lettering_entry *entry, faro_ui_rect rect) {
    rect.y += roundf((rect.height - lettering_entry_height(ui, entry, rect.width)) / 2);
    rect.height = title_height(ui, entry, rect.width);
    lettering_title(ui, entry->title, rect, entry->size + TITLE_INCREASE,
                    entry->closed ? COLOUR_QUIET : COLOUR_ACCENT, FARO_UI_LEFT);
    rect.y += rect.height;
    rect.height = lettering_prose_height(ui, entry->description, rect.width, entry->size);
    lettering_prose(ui, entry->description, rect, entry->size, FARO_UI_LEFT);
    rect.y += rect.height;
    rect.height = refusal_height(ui, entry, rect.width);
    lettering_line(ui, entry->refusal, rect, entry->size, COLOUR_BAD, FARO_UI_LEFT);
}
