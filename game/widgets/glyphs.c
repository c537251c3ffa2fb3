#include "widgets/glyphs.h"

#include "screen/theme.h"
#include "widgets/controls.h"

#include <stdio.h>

#define OPEN " fill='none' stroke-width='7'"

static const char *const shapes[GLYPH_COUNT] = {
    [GLYPH_UNDO] = "<path d='M20 24H38A14 14 0 0 1 38 52H26'" OPEN "/><path d='M7 24 22 11V37Z'/>",
    [GLYPH_REDO] = "<path d='M44 24H26A14 14 0 0 0 26 52H38'" OPEN "/><path d='M57 24 42 11V37Z'/>",
    [GLYPH_PLAY] = "<path d='M20 11 54 32 20 53Z'/>",
    [GLYPH_PAUSE] = "<path d='M17 13H25V51H17ZM39 13H47V51H39Z'/>",
    [GLYPH_BACK] = "<path d='M39 13 20 32 39 51'" OPEN "/>",
    [GLYPH_FORWARD] = "<path d='M25 13 44 32 25 51'" OPEN "/>",
    [GLYPH_EARLIER] = "<path d='M48 15 24 32 48 49ZM14 15H17V49H14Z'/>",
    [GLYPH_LATER] = "<path d='M16 15 40 32 16 49ZM47 15H50V49H47Z'/>",
    [GLYPH_WARNING] = "<path d='M30 10H34L33 37H31Z'/><circle cx='32' cy='51' r='3'/>",
    [GLYPH_CLOSE] = "<path d='M17 17 47 47M47 17 17 47'" OPEN "/>",
    [GLYPH_BULB] = ("<path d='M25 42C25 34 16 33 16 22A16 16 0 0 1 48 22C48 33 39 34 39 42Z'/>"
                    "<path d='M25 51H39M29 59H35' fill='none' stroke-width='5'/>"),
};

enum { DRAWING_SIZE = 512 };

static faro_ui_image image_of(glyph sign, faro_ui_colour colour, char drawing[DRAWING_SIZE]) {
    (void)snprintf(drawing, DRAWING_SIZE,
                   "<svg width='64' height='64' viewBox='0 0 64 64'><g fill='#%06x' stroke='#%06x' "
                   "opacity='%ue-3' stroke-width='4' stroke-linejoin='round' "
                   "stroke-linecap='round'>%s</g></svg>",
                   colour >> 8, colour >> 8, (colour & 0xffU) * 1000 / 0xffU, shapes[sign]);
    return (faro_ui_image){.svg = drawing};
}

bool glyph_button_draw(stage *host, region part, glyph sign) {
    char drawing[DRAWING_SIZE];
    faro_ui_image image = image_of(sign, sign == GLYPH_WARNING ? COLOUR_BAD : COLOUR_TEXT, drawing);
    return icon_button_draw(host, part, &image);
}

void glyph_draw(faro_ui *ui, glyph sign, faro_ui_colour colour, faro_ui_rect rect) {
    char drawing[DRAWING_SIZE];
    faro_ui_image image = image_of(sign, colour, drawing);
    faro_ui_draw_image(ui, &image, rect, NULL);
}
