/* Drawing with the pack's pictures and theme. */
#ifndef ANGLER_PAINT_H
#define ANGLER_PAINT_H

#include "faro/show.h"
#include "faro/ui.h"

#define SCREEN ((faro_ui_rect){0, 0, 1280, 720})

/* What all that draws is given. */
typedef struct painter {
    faro_ui *ui;
    const faro_content *content;
    const faro_game *game;
    float time; /* in seconds, for what only sways and shimmers */
} painter;

faro_ui_colour theme_colour(const painter *art, const char *name);
faro_ui_colour mix_colours(faro_ui_colour from, faro_ui_colour to, float share);

/* `name` is the end of a path in the pack. Looks may be NULL. */
void paint_art(const painter *art, const char *name, faro_ui_rect rect, const faro_ui_look *look);
void paint_definition(const painter *art, faro_id definition, faro_ui_rect rect,
                      const faro_ui_look *look);
/* Text that shrinks to fit. It has an outline, which sets it off from the sky and the water. */
void paint_text(const painter *art, const char *text, faro_ui_face face, float size,
                const char *colour, faro_ui_rect rect);
void paint_panel(const painter *art, faro_ui_rect rect, bool is_lit);
void paint_ring(const painter *art, faro_ui_point centre, float radius, faro_ui_colour colour,
                const faro_ui_look *look);

void play_sound(const painter *art, faro_id sound);

#endif
