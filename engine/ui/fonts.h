/* The system's fonts, one for each face. */
#ifndef FARO_UI_FONTS_H
#define FARO_UI_FONTS_H

#include "faro/ui.h"

#include <SDL_ttf.h>

#define FACE_COUNT (FARO_UI_TITLE + 1)

typedef struct font_set {
    bool started;
    TTF_Font *faces[FACE_COUNT];
} font_set;

/* Returns false, with the reason in SDL_GetError, on failure. Close the set either way. */
bool faro_ui_fonts_open(font_set *fonts);
void faro_ui_fonts_close(font_set *fonts);
/* Sets a face to a size, which need not be whole, and returns it. */
TTF_Font *faro_ui_fonts_select(font_set *fonts, faro_ui_face face, float pixels);

#endif
