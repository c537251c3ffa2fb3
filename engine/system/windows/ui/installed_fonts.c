/* From the registry, which gives a file for each name, such as "Arial Bold (TrueType)". The fonts
 * of a collection share an entry: "MS Gothic & MS UI Gothic (TrueType)". */
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "system/installed_fonts.h"

#include "faro/language.h"
#include "faro/system.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_SIZE = 512, PATH_SIZE = 3 * MAX_PATH };

typedef struct listed_font {
    struct listed_font *next;
    char name[NAME_SIZE];
    char path[2 * PATH_SIZE];
    int index;
    bool was_probed;
    TTF_Font *probe; /* reads the file as it goes, so that asking for a character is cheap */
} listed_font;

struct installed_fonts {
    listed_font *first;
    listed_font **end;
};

/* Chinese, Japanese and Korean draw the same characters differently. */
static const struct {
    const char *language;
    const char *families[4];
} preferences[] = {
    {"ja", {"Yu Gothic", "Meiryo", "MS Gothic"}},
    {"ko", {"Malgun Gothic"}},
    {"zh-TW", {"Microsoft JhengHei"}},
    {"zh-HK", {"Microsoft JhengHei"}},
    {"zh-Hant", {"Microsoft JhengHei"}},
    {"", {"Segoe UI", "Segoe UI Symbol", "Microsoft YaHei"}},
    {"", {"Malgun Gothic", "Nirmala UI", "Leelawadee UI"}},
};

static const char *const standard_families[FACE_COUNT][5] = {
    [FARO_UI_BODY] = {"DejaVu Sans", "Verdana", "Segoe UI", "Tahoma"},
    [FARO_UI_BOLD] = {"DejaVu Sans", "Verdana", "Segoe UI", "Tahoma"},
    [FARO_UI_TITLE] = {"DejaVu Serif", "Georgia", "Times New Roman", "Tahoma"},
};

static bool narrow(const wchar_t *wide, char *text, int size) {
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL) > 0;
}

/* A font of bitmaps cannot be set to any size. */
static bool has_outlines(const char *file) {
    const char *ending = strrchr(file, '.');
    return ending != NULL &&
           (SDL_strncasecmp(ending, ".tt", 3) == 0 || SDL_strncasecmp(ending, ".ot", 3) == 0);
}

static void add_entry(installed_fonts *fonts, char *names, const char *file) {
    const char *windows = faro_environment_get("SystemRoot");
    bool is_absolute = faro_path_is_absolute(file);
    char *kind = strstr(names, " (");
    if (kind != NULL) {
        *kind = '\0';
    }
    for (int index = 0; names != NULL && (is_absolute || windows != NULL); index++) {
        char *next = strstr(names, " & ");
        listed_font *font = calloc(1, sizeof *font);
        if (font == NULL) {
            return;
        }
        int length = next != NULL ? (int)(next - names) : NAME_SIZE - 1;
        (void)snprintf(font->name, sizeof font->name, "%.*s", length, names);
        (void)snprintf(font->path, sizeof font->path, "%s%s%s", is_absolute ? "" : windows,
                       is_absolute ? "" : "/Fonts/", file);
        font->index = index;
        *fonts->end = font;
        fonts->end = &font->next;
        names = next != NULL ? next + strlen(" & ") : NULL;
    }
}

static void list_fonts(installed_fonts *fonts, HKEY root) {
    HKEY key = NULL;
    if (RegOpenKeyExW(root, L"Software\\Microsoft\\Windows NT\\CurrentVersion\\Fonts", 0, KEY_READ,
                      &key) != ERROR_SUCCESS) {
        return;
    }
    LSTATUS status = ERROR_SUCCESS;
    for (DWORD i = 0; status == ERROR_SUCCESS || status == ERROR_MORE_DATA; i++) {
        wchar_t wide_names[NAME_SIZE];
        wchar_t wide_file[MAX_PATH + 1] = {0};
        DWORD names_size = NAME_SIZE;
        DWORD file_size = MAX_PATH * sizeof *wide_file;
        DWORD type = REG_NONE;
        status = RegEnumValueW(key, i, wide_names, &names_size, NULL, &type, (BYTE *)wide_file,
                               &file_size);
        char names[NAME_SIZE];
        char file[PATH_SIZE];
        if (status == ERROR_SUCCESS && type == REG_SZ && narrow(wide_names, names, sizeof names) &&
            narrow(wide_file, file, sizeof file) && has_outlines(file)) {
            add_entry(fonts, names, file);
        }
    }
    RegCloseKey(key);
}

installed_fonts *faro_ui_installed_open(void) {
    installed_fonts *fonts = calloc(1, sizeof *fonts);
    if (fonts != NULL) {
        fonts->end = &fonts->first;
        list_fonts(fonts, HKEY_LOCAL_MACHINE);
        list_fonts(fonts, HKEY_CURRENT_USER);
    }
    return fonts;
}

void faro_ui_installed_close(installed_fonts *fonts) {
    while (fonts != NULL && fonts->first != NULL) {
        listed_font *each = fonts->first;
        fonts->first = each->next;
        TTF_CloseFont(each->probe);
        free(each);
    }
    free(fonts);
}

/* No order is kept. */
void faro_ui_installed_forget_order(installed_fonts *fonts) {
    (void)fonts;
}

static listed_font *find_family(const installed_fonts *fonts, faro_ui_face face,
                                const char *family) {
    static const char *const styles[] = {" Bold", "", " Regular", " Book"};
    size_t length = strlen(family);
    for (size_t i = face == FARO_UI_BODY; i < SDL_arraysize(styles); i++) {
        for (listed_font *each = fonts->first; each != NULL; each = each->next) {
            if (SDL_strncasecmp(each->name, family, length) == 0 &&
                SDL_strcasecmp(each->name + length, styles[i]) == 0) {
                return each;
            }
        }
    }
    return NULL;
}

static bool has(listed_font *font, uint32_t character) {
    if (!font->was_probed) {
        font->was_probed = true;
        font->probe = TTF_OpenFontIndex(font->path, 16, font->index);
    }
    return font->probe != NULL && TTF_GlyphIsProvided32(font->probe, character) != 0;
}

/* Any font will do for the character 0. */
static bool offer(const font_wish *wish, listed_font *font, uint32_t character) {
    return font != NULL && (character == 0 || has(font, character)) &&
           wish->receive(wish->state, font->path, font->index);
}

static bool offer_families(const installed_fonts *fonts, const font_wish *wish,
                           const char *const *families, uint32_t character) {
    for (; *families != NULL; families++) {
        if (offer(wish, find_family(fonts, wish->face, *families), character)) {
            return true;
        }
    }
    return false;
}

void faro_ui_installed_offer_family(installed_fonts *fonts, const font_wish *wish,
                                    const char *family) {
    if (family != NULL) {
        (void)offer(wish, find_family(fonts, wish->face, family), 0);
    } else if (!offer_families(fonts, wish, standard_families[wish->face], 0)) {
        faro_ui_installed_offer_having(fonts, wish, 'a');
    }
}

void faro_ui_installed_offer_having(installed_fonts *fonts, const font_wish *wish,
                                    uint32_t character) {
    char language[FARO_LANGUAGE_SIZE];
    if (wish->language[0] != '\0') {
        SDL_strlcpy(language, wish->language, sizeof language);
    } else {
        (void)faro_environment_language(language);
    }
    char *separator = strchr(language, '_');
    if (separator != NULL) {
        *separator = '-';
    }
    for (size_t i = 0; i < SDL_arraysize(preferences); i++) {
        const char *start = preferences[i].language;
        if (SDL_strncasecmp(language, start, strlen(start)) == 0 &&
            offer_families(fonts, wish, preferences[i].families, character)) {
            return;
        }
    }
    for (listed_font *each = fonts->first; each != NULL && !offer(wish, each, character);) {
        each = each->next;
    }
}
