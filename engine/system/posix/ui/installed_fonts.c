/* With fontconfig. */
#include "system/installed_fonts.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

struct installed_fonts {
    FcConfig *config;
    FcFontSet *sorted[FACE_COUNT]; /* best first; made when first needed */
};

/* The first family is the one that the shipped scenes were laid out with. */
static const char *const face_patterns[FACE_COUNT] = {
    [FARO_UI_BODY] = "DejaVu Sans,sans-serif:scalable=true",
    [FARO_UI_BOLD] = "DejaVu Sans,sans-serif:bold:scalable=true",
    [FARO_UI_TITLE] = "DejaVu Serif,serif:bold:scalable=true",
};

/* A system without fontconfig's own files may still have fonts. */
static FcConfig *load_config(void) {
    /* Asked without a configuration, fontconfig would load one, and complain if there is none. */
    FcConfig *config = FcConfigCreate();
    FcChar8 *file = config != NULL ? FcConfigGetFilename(config, NULL) : NULL;
    if (file != NULL) {
        FcStrFree(file);
        FcConfigDestroy(config);
        return FcInitLoadConfigAndFonts();
    }
    if (config != NULL) {
        FcConfigAppFontAddDir(config, (const FcChar8 *)"/usr/share/fonts");
    }
    return config;
}

installed_fonts *faro_ui_installed_open(void) {
    installed_fonts *fonts = calloc(1, sizeof *fonts);
    if (fonts != NULL) {
        fonts->config = load_config();
    }
    return fonts;
}

void faro_ui_installed_forget_order(installed_fonts *fonts) {
    for (int face = 0; face < FACE_COUNT; face++) {
        if (fonts->sorted[face] != NULL) {
            FcFontSetDestroy(fonts->sorted[face]);
            fonts->sorted[face] = NULL;
        }
    }
}

void faro_ui_installed_close(installed_fonts *fonts) {
    if (fonts != NULL && fonts->config != NULL) {
        faro_ui_installed_forget_order(fonts);
        FcConfigDestroy(fonts->config);
    }
    free(fonts);
}

static bool offer(const font_wish *wish, const FcPattern *match) {
    FcChar8 *path = NULL;
    int index = 0;
    FcPatternGetInteger(match, FC_INDEX, 0, &index);
    return FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch &&
           wish->receive(wish->state, (const char *)path, index);
}

/* A family that is not NULL takes the place of the face's own. */
static FcPattern *pattern_of(const installed_fonts *fonts, const font_wish *wish,
                             const char *family) {
    FcPattern *wanted =
        fonts->config == NULL ? NULL : FcNameParse((const FcChar8 *)face_patterns[wish->face]);
    if (wanted == NULL) {
        return NULL;
    }
    if (family != NULL) {
        FcPatternDel(wanted, FC_FAMILY);
        FcPatternAddString(wanted, FC_FAMILY, (const FcChar8 *)family);
    }
    if (wish->language[0] != '\0') {
        FcPatternAddString(wanted, FC_LANG, (const FcChar8 *)wish->language);
    }
    FcConfigSubstitute(fonts->config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    return wanted;
}

static bool is_of_family(const FcPattern *match, const char *family) {
    FcChar8 *name = NULL;
    for (int i = 0; FcPatternGetString(match, FC_FAMILY, i, &name) == FcResultMatch; i++) {
        if (FcStrCmpIgnoreCase(name, (const FcChar8 *)family) == 0) {
            return true;
        }
    }
    return false;
}

void faro_ui_installed_offer_family(installed_fonts *fonts, const font_wish *wish,
                                    const char *family) {
    FcPattern *wanted = pattern_of(fonts, wish, family);
    if (wanted == NULL) {
        return;
    }
    FcResult result = FcResultNoMatch;
    FcPattern *match = FcFontMatch(fonts->config, wanted, &result);
    FcPatternDestroy(wanted);
    if (match == NULL) {
        return;
    }
    if (family == NULL || is_of_family(match, family)) {
        (void)offer(wish, match);
    }
    FcPatternDestroy(match);
}

/* A font of bitmaps, as most of emoji are, cannot be set to any size. */
static bool can_draw(const FcPattern *candidate, uint32_t character) {
    FcCharSet *characters = NULL;
    FcBool outlined = FcFalse;
    FcPatternGetBool(candidate, FC_OUTLINE, 0, &outlined);
    return outlined != FcFalse &&
           FcPatternGetCharSet(candidate, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character) != FcFalse;
}

void faro_ui_installed_offer_having(installed_fonts *fonts, const font_wish *wish,
                                    uint32_t character) {
    FcPattern *wanted = fonts->sorted[wish->face] == NULL ? pattern_of(fonts, wish, NULL) : NULL;
    if (wanted != NULL) {
        FcResult result = FcResultNoMatch;
        fonts->sorted[wish->face] = FcFontSort(fonts->config, wanted, FcFalse, NULL, &result);
        FcPatternDestroy(wanted);
    }
    const FcFontSet *sorted = fonts->sorted[wish->face];
    for (int i = 0; sorted != NULL && i < sorted->nfont; i++) {
        if (can_draw(sorted->fonts[i], character) && offer(wish, sorted->fonts[i])) {
            return;
        }
    }
}
