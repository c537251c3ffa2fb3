/* Which font each character of a face comes from. */
#ifndef FARO_UI_FONTS_H
#define FARO_UI_FONTS_H

#include "system/installed_fonts.h"

#include <SDL_ttf.h>

typedef struct font {
    struct font *next;
    uint64_t key;
    uint64_t stamp; /* of its file, when that was read */
    int index;      /* among the fonts in the file */
    void *bytes;
    TTF_Font *handle; /* NULL if it could not be opened */
    int points;
    char path[];
} font;

typedef struct typeface {
    font *given[FARO_UI_MAX_FONTS];
    int given_count;
    font *brought;  /* the one beside the program, if any */
    font *standard; /* that, or else the system's first choice */
} typeface;

typedef struct font_set {
    const struct faro_host *host;
    bool started;
    installed_fonts *installed; /* NULL until it is needed */
    char language[32];
    font *opened;
    typeface faces[FACE_COUNT];
} font_set;

/* Returns false, with the reason in SDL_GetError, on failure. Close the set either way. */
bool faro_ui_fonts_open(font_set *fonts);
void faro_ui_fonts_close(font_set *fonts);
/* Reads each font again whose file has changed. One that is now unreadable stays as it was. */
void faro_ui_fonts_refresh(faro_ui *ui);
/* The font that sets a face's baseline and height. */
font *faro_ui_fonts_first(font_set *fonts, faro_ui_face face);
/* The first font that has the character, or the face's first if none has. */
font *faro_ui_fonts_find(font_set *fonts, faro_ui_face face, uint32_t character);
/* Sets a font to a size, which need not be whole. */
TTF_Font *faro_ui_font_at(font *chosen, float pixels);

#endif
