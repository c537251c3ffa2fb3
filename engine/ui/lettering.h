/* Measuring and drawing one line of a text, in runs of one font and one colour. */
#ifndef FARO_UI_LETTERING_H
#define FARO_UI_LETTERING_H

#include "faro/ui.h"

#include <SDL.h>

/* A text at one size. Lengths are in pixels. */
typedef struct lettering {
    faro_ui *ui;
    const faro_ui_text *text;
    float size;
    int ascent;
    int height;
} lettering;

lettering faro_ui_lettering(faro_ui *ui, const faro_ui_text *text, float size);
/* A wrap_measure, whose `user` is the lettering. */
int faro_ui_lettering_measure(const char *start, int length, void *user);
/* Draws some bytes of the lettering's text, and returns their width. */
int faro_ui_lettering_draw(const lettering *letters, int start, int length, SDL_Surface *target,
                           SDL_Point at);
/* Takes over `letters`, and returns them with an outline. */
SDL_Surface *faro_ui_lettering_outline(SDL_Surface *letters, faro_ui_colour colour, int radius);

#endif
