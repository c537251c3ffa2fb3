#include "ui/fonts.h"

#include "faro/system.h"
#include "system/file_stamp.h"
#include "ui/files.h"
#include "ui/window.h"

#include <stdlib.h>
#include <string.h>

/* SDL_ttf takes whole points. At 9 dots to the inch, a point is an eighth of a pixel. */
#define DOTS_PER_INCH 9
#define POINTS_PER_PIXEL 8
#define MAX_PIXELS 2000
#define PATH_SIZE 4096

/* The fonts that the shipped scenes were laid out with, which a program may bring along. */
static const char *const face_files[FACE_COUNT] = {
    [FARO_UI_BODY] = "DejaVuSans.ttf",
    [FARO_UI_BOLD] = "DejaVuSans-Bold.ttf",
    [FARO_UI_TITLE] = "DejaVuSerif-Bold.ttf",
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

static bool has(const font *candidate, uint32_t character) {
    return candidate != NULL && TTF_GlyphIsProvided32(candidate->handle, character) != 0;
}

typedef struct font_search {
    font_set *fonts;
    uint32_t character; /* 0 if any font will do */
    font *found;
} font_search;

static bool take_font(void *state, const char *path, int index) {
    font_search *search = state;
    font *opened = open_font(search->fonts, path, index);
    search->found = search->character == 0 || has(opened, search->character) ? opened : NULL;
    return search->found != NULL;
}

/* One that has the character, or for 0 one of the family. The system is asked only when needed. */
static font *open_installed(font_set *fonts, faro_ui_face face, const char *family,
                            uint32_t character) {
    if (fonts->installed == NULL) {
        fonts->installed = faro_ui_installed_open();
    }
    font_search search = {.fonts = fonts, .character = character};
    font_wish wish = {face, fonts->language, take_font, &search};
    if (fonts->installed != NULL && character != 0) {
        faro_ui_installed_offer_having(fonts->installed, &wish, character);
    } else if (fonts->installed != NULL) {
        faro_ui_installed_offer_family(fonts->installed, &wish, family);
    }
    return search.found;
}

static font *open_brought(font_set *fonts, const char *program, faro_ui_face face) {
    static const char *const folders[] = {"fonts", "../share/faro/fonts"};
    font *opened = NULL;
    for (size_t i = 0; program != NULL && opened == NULL && i < SDL_arraysize(folders); i++) {
        char path[PATH_SIZE];
        (void)snprintf(path, sizeof path, "%.*s/%s/%s", (int)(strrchr(program, '/') - program),
                       program, folders[i], face_files[face]);
        opened = faro_file_exists(path) ? open_font(fonts, path, 0) : NULL;
    }
    return opened;
}

bool faro_ui_fonts_open(font_set *fonts) {
    fonts->started = TTF_Init() == 0;
    if (!fonts->started) {
        return false;
    }
    char *program = faro_program_path();
    bool found = true;
    for (faro_ui_face face = FARO_UI_BODY; found && (int)face < FACE_COUNT; face++) {
        typeface *each = &fonts->faces[face];
        each->brought = open_brought(fonts, program, face);
        each->standard =
            each->brought != NULL ? each->brought : open_installed(fonts, face, NULL, 0);
        found = each->standard != NULL;
    }
    faro_free(program);
    if (!found) {
        SDL_SetError("there is no usable font; install one, such as fonts-dejavu-core");
    }
    return found;
}

void faro_ui_fonts_close(font_set *fonts) {
    faro_ui_installed_close(fonts->installed);
    while (fonts->opened != NULL) {
        font *each = fonts->opened;
        fonts->opened = each->next;
        unload_font(each);
        free(each);
    }
    if (fonts->started) {
        TTF_Quit();
    }
}

static font *open_given(faro_ui *ui, faro_ui_face face, const char *name) {
    if (strpbrk(name, "/\\") == NULL) {
        return open_installed(&ui->fonts, face, name, 0);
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
    if (ui->fonts.installed != NULL) {
        faro_ui_installed_forget_order(ui->fonts.installed);
    }
    ui->text_version++;
}

font *faro_ui_fonts_first(font_set *fonts, faro_ui_face face) {
    const typeface *chosen = &fonts->faces[known_face(face)];
    return chosen->given_count > 0 ? chosen->given[0] : chosen->standard;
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
    /* The sans-serif faces have many more symbols than that of titles. */
    for (int other = FARO_UI_BOLD; other >= FARO_UI_BODY; other--) {
        if (other < (int)known_face(face) && has(fonts->faces[other].brought, character)) {
            return fonts->faces[other].brought;
        }
    }
    font *other = character == 0 ? NULL : open_installed(fonts, known_face(face), NULL, character);
    return other != NULL ? other : faro_ui_fonts_first(fonts, face);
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
