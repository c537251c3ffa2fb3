/* Text in the window's usual styles. Each shrinks to fit its rectangle, as far as stays legible. */
#ifndef PLAY_WIDGETS_LETTERING_H
#define PLAY_WIDGETS_LETTERING_H

#include "faro/game.h"
#include "faro/ui.h"

void lettering_title(faro_ui *ui, const char *text, faro_ui_rect rect, float size,
                     faro_ui_colour colour, faro_ui_align align);
void lettering_line(faro_ui *ui, const char *text, faro_ui_rect rect, float size,
                    faro_ui_colour colour, faro_ui_align align);
/* Bold, with a dark outline. */
void lettering_figure(faro_ui *ui, const char *text, faro_ui_rect rect, float size,
                      faro_ui_colour colour, faro_ui_align align);
/* A description, with its numbers and keywords in colour. */
void lettering_prose(faro_ui *ui, const faro_text *text, faro_ui_rect rect, float size,
                     faro_ui_align align);
/* The height that it needs; 0 if it is empty. */
float lettering_prose_height(faro_ui *ui, const faro_text *text, float width, float size);

/* What a row of a list says: a title, a description, and why it cannot be chosen. */
typedef struct lettering_entry {
    const char *title;
    const faro_text *description;
    const char *refusal; /* empty for none */
    float size;          /* of the description */
    bool closed;
} lettering_entry;

float lettering_entry_height(faro_ui *ui, const lettering_entry *entry, float width);
/* It is centred in the height of `rect`. */
void lettering_entry_draw(faro_ui *ui, const lettering_entry *entry, faro_ui_rect rect);

#endif
