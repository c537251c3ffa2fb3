#include "widgets/glyphs.h"

#include "theme.h"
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
};

bool glyph_button_draw(stage *host, region part, glyph sign) {
    unsigned colour = (sign == GLYPH_WARNING ? COLOUR_BAD : COLOUR_TEXT) >> 8;
    char drawing[512];
    (void)snprintf(drawing, sizeof drawing,
                   "<svg width='64' height='64' viewBox='0 0 64 64'><g fill='#%06x' stroke='#%06x' "
                   "stroke-width='4' stroke-linejoin='round' stroke-linecap='round'>%s</g></svg>",
                   colour, colour, shapes[sign]);
    return icon_button_draw(host, part, &(faro_ui_image){.svg = drawing});
}
