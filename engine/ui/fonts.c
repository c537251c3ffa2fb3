#include "ui/fonts.h"

#include <fontconfig/fontconfig.h>
#include <math.h>

/* SDL_ttf takes whole points. At 9 dots to the inch, a point is an eighth of a pixel. */
#define DOTS_PER_INCH 9
#define POINTS_PER_PIXEL 8

/* The first family is the one that the shipped scenes were laid out with. */
static const char *const face_patterns[FACE_COUNT] = {
    [FARO_UI_BODY] = "DejaVu Sans,sans-serif:scalable=true",
    [FARO_UI_BOLD] = "DejaVu Sans,sans-serif:bold:scalable=true",
    [FARO_UI_TITLE] = "DejaVu Serif,serif:bold:scalable=true",
};

static FcPattern *best_match(FcConfig *config, const char *name) {
    FcPattern *wanted = FcNameParse((const FcChar8 *)name);
    if (wanted == NULL) {
        return NULL;
    }
    FcConfigSubstitute(config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result = FcResultNoMatch;
    FcPattern *match = FcFontMatch(config, wanted, &result);
    FcPatternDestroy(wanted);
    return match;
}

static TTF_Font *open_face(FcConfig *config, const char *name) {
    FcPattern *match = best_match(config, name);
    if (match == NULL) {
        return NULL;
    }
    FcChar8 *path = NULL;
    int index = 0;
    TTF_Font *font = NULL;
    if (FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch) {
        FcPatternGetInteger(match, FC_INDEX, 0, &index);
        font = TTF_OpenFontIndex((const char *)path, 16, index);
    }
    FcPatternDestroy(match);
    if (font != NULL) {
        /* Letters then keep their proportions, so text wraps alike at every window size. */
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return font;
}

bool faro_ui_fonts_open(font_set *fonts) {
    fonts->started = TTF_Init() == 0;
    if (!fonts->started) {
        return false;
    }
    FcConfig *config = FcInitLoadConfigAndFonts();
    bool found = config != NULL;
    for (int face = 0; found && face < FACE_COUNT; face++) {
        fonts->faces[face] = open_face(config, face_patterns[face]);
        found = fonts->faces[face] != NULL;
    }
    if (config != NULL) {
        FcConfigDestroy(config);
    }
    if (!found) {
        SDL_SetError("fontconfig finds no usable font; install one, such as fonts-dejavu-core");
    }
    return found;
}

void faro_ui_fonts_close(font_set *fonts) {
    for (int face = 0; face < FACE_COUNT; face++) {
        if (fonts->faces[face] != NULL) {
            TTF_CloseFont(fonts->faces[face]);
        }
    }
    if (fonts->started) {
        TTF_Quit();
    }
}

TTF_Font *faro_ui_fonts_select(font_set *fonts, faro_ui_face face, float pixels) {
    TTF_Font *font = fonts->faces[(unsigned)face < FACE_COUNT ? face : FARO_UI_BODY];
    int points = (int)lroundf(fmaxf(2, pixels) * POINTS_PER_PIXEL);
    TTF_SetFontSizeDPI(font, points, DOTS_PER_INCH, DOTS_PER_INCH);
    return font;
}
