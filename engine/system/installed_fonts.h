/* The fonts that the system has. posix/ui/ and windows/ui/ each have this, as a part of the
 * toolkit. */
#ifndef FARO_SYSTEM_INSTALLED_FONTS_H
#define FARO_SYSTEM_INSTALLED_FONTS_H

#include "faro/ui.h"

enum { FACE_COUNT = FARO_UI_TITLE + 1 };

typedef struct installed_fonts installed_fonts;

/* Takes a file, and the place of a font among those in it. Returns false to be offered another. */
typedef bool font_receiver(void *state, const char *path, int index);

/* What a search is for. */
typedef struct font_wish {
    faro_ui_face face;
    const char *language; /* such as "ja" or "zh-TW"; empty for the user's own */
    font_receiver *receive;
    void *state;
} font_wish;

/* Returns NULL if memory runs out. */
installed_fonts *faro_ui_installed_open(void);
/* It may be NULL. Call it before TTF_Quit. */
void faro_ui_installed_close(installed_fonts *fonts);
/* Call it when the language changes. */
void faro_ui_installed_forget_order(installed_fonts *fonts);
/* Offers the font of that family that suits the face, or with NULL the system's choice for it. */
void faro_ui_installed_offer_family(installed_fonts *fonts, const font_wish *wish,
                                    const char *family);
/* Offers the fonts that have the character, best first. */
void faro_ui_installed_offer_having(installed_fonts *fonts, const font_wish *wish,
                                    uint32_t character);

#endif
