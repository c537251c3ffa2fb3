/* Round buttons with a plain sign in the colour of text, as on a tape deck. */
#ifndef PLAY_WIDGETS_GLYPHS_H
#define PLAY_WIDGETS_GLYPHS_H

#include "screen/view.h"

typedef enum glyph {
    GLYPH_UNDO,
    GLYPH_REDO,
    GLYPH_PLAY,
    GLYPH_PAUSE,
    GLYPH_BACK,
    GLYPH_FORWARD,
    GLYPH_EARLIER,
    GLYPH_LATER,
    GLYPH_WARNING,
    GLYPH_CLOSE,
    GLYPH_BULB,
    GLYPH_COUNT
} glyph;

/* As icon_button_draw. */
bool glyph_button_draw(stage *host, region part, glyph sign);
/* The sign alone. */
void glyph_draw(faro_ui *ui, glyph sign, faro_ui_colour colour, faro_ui_rect rect);

#endif
