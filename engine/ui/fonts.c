#include "ui/fonts.h"

#include "system/file_stamp.h"
#include "ui/files.h"
#include "ui/window.h"

#include <stdlib.h>
#include <string.h>

/* SDL_ttf takes whole points. At 9 dots to the inch, a point is an eighth of a pixel. */
#define DOTS_PER_INCH 9
#define POINTS_PER_PIXEL 8
#define MAX_PIXELS 2000

/* The first family is the one that the shipped scenes were laid out with. */
static const char *const face_patterns[FACE_COUNT] = {
    [FARO_UI_BODY] = "DejaVu Sans,sans-serif:scalable=true",
    [FARO_UI_BOLD] = "DejaVu Sans,sans-serif:bold:scalable=true",
    [FARO_UI_TITLE] = "DejaVu Serif,serif:bold:scalable=true",
};

static faro_ui_face known_face(faro_ui_face face) {
    return (unsigned)face < FACE_COUNT ? face : FARO_UI_BODY;
}

static void unload_font(font *loaded) {
    if (loaded->handle != NULL) {
        TTF_CloseFont(loaded->handle);
    }
    SDL_free(loaded->bytes);
}

/* From memory, since FreeType would otherwise seek and read in the file for every glyph. If it
 * fails, the font keeps what it had. */
static bool load_font(const faro_host *host, font *loaded) {
    loaded->stamp = file_stamp(host, loaded->path);
    SDL_RWops *file = faro_ui_file_open(host, loaded->path);
    size_t size = 0;
    void *bytes = file == NULL ? NULL : SDL_LoadFile_RW(file, &size, 1);
    SDL_RWops *memory = bytes == NULL ? NULL : SDL_RWFromConstMem(bytes, (int)size);
    TTF_Font *handle = memory == NULL ? NULL : TTF_OpenFontIndexRW(memory, 1, 16, loaded->index);
    if (handle == NULL) {
        SDL_free(bytes);
        return false;
    }
    /* Letters then keep their proportions, so text wraps alike at every window size. */
    TTF_SetFontHinting(handle, TTF_HINTING_LIGHT_SUBPIXEL);
    unload_font(loaded);
    loaded->bytes = bytes;
    loaded->handle = handle;
    loaded->points = 0;
    return true;
}

void faro_ui_fonts_refresh(faro_ui *ui) {
    for (font *each = ui->fonts.opened; each != NULL; each = each->next) {
        if (file_stamp(ui->fonts.host, each->path) != each->stamp &&
            !load_font(ui->fonts.host, each)) {
            faro_ui_file_give_up(ui, "use the font", each->path);
        }
    }
    ui->text_version++;
}

/* A file is opened once, however many faces use it. Returns NULL if it cannot be. */
static font *open_font(font_set *fonts, const char *path, int index) {
    uint64_t key = faro_ui_key_add_text((uint64_t)index, path);
    font *found = fonts->opened;
    while (found != NULL && found->key != key) {
        found = found->next;
    }
    if (found == NULL) {
        found = malloc(sizeof *found + strlen(path) + 1);
        if (found == NULL) {
            return NULL;
        }
        *found = (font){.next = fonts->opened, .key = key, .index = index};
        memcpy(found->path, path, strlen(path) + 1);
        load_font(fonts->host, found);
        fonts->opened = found;
    }
    return found->handle == NULL ? NULL : found;
}

static font *open_match(font_set *fonts, const FcPattern *match) {
    FcChar8 *path = NULL;
    int index = 0;
    if (FcPatternGetString(match, FC_FILE, 0, &path) != FcResultMatch) {
        return NULL;
    }
    FcPatternGetInteger(match, FC_INDEX, 0, &index);
    return open_font(fonts, (const char *)path, index);
}

/* A family that is not NULL takes the place of the face's own. */
static FcPattern *pattern_of(const font_set *fonts, faro_ui_face face, const char *family) {
    FcPattern *wanted = FcNameParse((const FcChar8 *)face_patterns[face]);
    if (wanted == NULL) {
        return NULL;
    }
    if (family != NULL) {
        FcPatternDel(wanted, FC_FAMILY);
        FcPatternAddString(wanted, FC_FAMILY, (const FcChar8 *)family);
    }
    if (fonts->language[0] != '\0') {
        FcPatternAddString(wanted, FC_LANG, (const FcChar8 *)fonts->language);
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

static font *open_installed(font_set *fonts, faro_ui_face face, const char *family) {
    FcPattern *wanted = pattern_of(fonts, face, family);
    if (wanted == NULL) {
        return NULL;
    }
    FcResult result = FcResultNoMatch;
    FcPattern *match = FcFontMatch(fonts->config, wanted, &result);
    FcPatternDestroy(wanted);
    if (match == NULL) {
        return NULL;
    }
    font *opened = family == NULL || is_of_family(match, family) ? open_match(fonts, match) : NULL;
    FcPatternDestroy(match);
    return opened;
}

bool faro_ui_fonts_open(font_set *fonts) {
    fonts->started = TTF_Init() == 0;
    if (!fonts->started) {
        return false;
    }
    fonts->config = FcInitLoadConfigAndFonts();
    bool found = fonts->config != NULL;
    for (int face = 0; found && face < FACE_COUNT; face++) {
        fonts->faces[face].standard = open_installed(fonts, (faro_ui_face)face, NULL);
        found = fonts->faces[face].standard != NULL;
    }
    if (!found) {
        SDL_SetError("fontconfig finds no usable font; install one, such as fonts-dejavu-core");
    }
    return found;
}

static void forget_fallbacks(font_set *fonts) {
    for (int face = 0; face < FACE_COUNT; face++) {
        if (fonts->faces[face].fallbacks != NULL) {
            FcFontSetDestroy(fonts->faces[face].fallbacks);
            fonts->faces[face].fallbacks = NULL;
        }
    }
}

void faro_ui_fonts_close(font_set *fonts) {
    forget_fallbacks(fonts);
    while (fonts->opened != NULL) {
        font *each = fonts->opened;
        fonts->opened = each->next;
        unload_font(each);
        free(each);
    }
    if (fonts->config != NULL) {
        FcConfigDestroy(fonts->config);
    }
    if (fonts->started) {
        TTF_Quit();
    }
}

static font *open_given(faro_ui *ui, faro_ui_face face, const char *name) {
    if (strchr(name, '/') == NULL) {
        return open_installed(&ui->fonts, face, name);
    }
    font *opened = open_font(&ui->fonts, name, 0);
    if (opened == NULL) {
        faro_ui_file_give_up(ui, "use the font", name);
    }
    return opened;
}

void faro_ui_set_fonts(faro_ui *ui, faro_ui_face face, const char *const *names, int count) {
    face = known_face(face);
    typeface *changed = &ui->fonts.faces[face];
    changed->given_count = 0;
    for (int i = 0; i < count && changed->given_count < FARO_UI_MAX_FONTS; i++) {
        font *opened = names[i] == NULL ? NULL : open_given(ui, face, names[i]);
        if (opened != NULL) {
            changed->given[changed->given_count++] = opened;
        }
    }
    ui->text_version++;
}

void faro_ui_set_language(faro_ui *ui, const char *language) {
    SDL_strlcpy(ui->fonts.language, language == NULL ? "" : language, sizeof ui->fonts.language);
    forget_fallbacks(&ui->fonts);
    ui->text_version++;
}

font *faro_ui_fonts_first(font_set *fonts, faro_ui_face face) {
    const typeface *chosen = &fonts->faces[known_face(face)];
    return chosen->given_count > 0 ? chosen->given[0] : chosen->standard;
}

static const FcFontSet *fallbacks_of(font_set *fonts, faro_ui_face face) {
    FcPattern *wanted = fonts->faces[face].fallbacks == NULL ? pattern_of(fonts, face, NULL) : NULL;
    if (wanted != NULL) {
        FcResult result = FcResultNoMatch;
        fonts->faces[face].fallbacks = FcFontSort(fonts->config, wanted, FcFalse, NULL, &result);
        FcPatternDestroy(wanted);
    }
    return fonts->faces[face].fallbacks;
}

/* A font of bitmaps, as most of emoji are, cannot be set to any size. */
static bool offers(const FcPattern *candidate, uint32_t character) {
    FcCharSet *characters = NULL;
    FcBool outlined = FcFalse;
    FcPatternGetBool(candidate, FC_OUTLINE, 0, &outlined);
    return outlined != FcFalse &&
           FcPatternGetCharSet(candidate, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character) != FcFalse;
}

static bool has(const font *candidate, uint32_t character) {
    return candidate != NULL && TTF_GlyphIsProvided32(candidate->handle, character) != 0;
}

font *faro_ui_fonts_find(font_set *fonts, faro_ui_face face, uint32_t character) {
    const typeface *chosen = &fonts->faces[known_face(face)];
    for (int i = 0; i < chosen->given_count; i++) {
        if (has(chosen->given[i], character)) {
            return chosen->given[i];
        }
    }
    if (has(chosen->standard, character)) {
        return chosen->standard;
    }
    const FcFontSet *others = fallbacks_of(fonts, known_face(face));
    for (int i = 0; others != NULL && i < others->nfont; i++) {
        font *other =
            offers(others->fonts[i], character) ? open_match(fonts, others->fonts[i]) : NULL;
        if (has(other, character)) {
            return other;
        }
    }
    return faro_ui_fonts_first(fonts, face);
}

TTF_Font *faro_ui_font_at(font *chosen, float pixels) {
    int points = (int)lroundf(fminf(MAX_PIXELS, fmaxf(2, pixels)) * POINTS_PER_PIXEL);
    /* Setting the size empties the font's cache of glyphs. */
    if (points != chosen->points) {
        chosen->points = points;
        TTF_SetFontSizeDPI(chosen->handle, points, DOTS_PER_INCH, DOTS_PER_INCH);
    }
    return chosen->handle;
}
