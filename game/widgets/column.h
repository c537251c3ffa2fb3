/* Paragraphs that are set one beneath another. */
#ifndef PLAY_WIDGETS_COLUMN_H
#define PLAY_WIDGETS_COLUMN_H

#include "faro/game.h"
#include "faro/ui.h"

typedef struct column {
    faro_ui *ui;
    float x;
    float y; /* where the next goes */
    float width;
    faro_ui_align align;
} column;

/* Empty text takes no room. */
void column_add(column *into, faro_ui_text text);
void column_add_heading(column *into, const char *text);
void column_add_note(column *into, const char *text, faro_ui_colour colour);
void column_add_description(column *into, const faro_text *text);
/* Takes room for something that the caller draws. */
faro_ui_rect column_take(column *into, float height);

#endif
