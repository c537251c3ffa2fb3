#include "host.h"

#include <locale.h>
#include <string.h>

#include "ascii.h"

void host_describe_locale(text *line) {
    text_add(line, "%s, ", setlocale(LC_CTYPE, NULL));
    text_add(line, "which writes 1%s5", localeconv()->decimal_point);
}

const char *host_format_date(int64_t seconds, bool for_people, char date[HOST_DATE_SIZE]) {
    const char *format = for_people ? "%Y-%m-%d %H:%M" : "%Y-%m-%dT%H:%M:%SZ";
    return faro_date_format(seconds, !for_people, format, date, HOST_DATE_SIZE);
}

bool host_is_interactive(void) {
    return faro_is_terminal(stdin) && faro_is_terminal(stdout);
}

int host_columns(void) {
    int columns = faro_terminal_columns();
    return columns > 0 ? columns : 80;
}

void host_clear_screen(void) {
    (void)fputs("\033[H\033[2J", stdout);
}

static bool take_path(char *found, text *path) {
    if (!found) {
        return false;
    }
    text_clear(path);
    text_add(path, "%s", found);
    faro_free(found);
    return true;
}

bool host_find_sibling(const char *program, const char *name, text *path) {
    char *own = faro_program_path();
    if (!own && strchr(program, '/')) {
        own = faro_path_real(program);
    }
    if (!own) {
        return false;
    }
    *strrchr(own, '/') = '\0';
    bool found = take_path(faro_program_find(own, name), path);
    faro_free(own);
    return found;
}

bool host_find_on_path(const char *name, text *path) {
    return take_path(faro_program_find(NULL, name), path);
}

bool host_has_extension(const char *path, const char *extension) {
    const char *ending = strrchr(path, '.');
    for (; ending && *ending && ascii_lower((unsigned char)*ending) == *extension; ending++) {
        extension++;
    }
    return ending && *ending == '\0' && *extension == '\0';
}

void host_add_shortened(text *line, const char *words) {
    char *here = faro_path_real(".");
    size_t length = here ? strlen(here) : 0;
    if (here && strcmp(words, here) == 0) {
        words = ".";
    }
    for (const char *at = words; *at != '\0'; at++) {
        bool starts_word = at == words || at[-1] == ' ' || at[-1] == '"';
        if (here && starts_word && strncmp(at, here, length) == 0 && at[length] == '/') {
            at += length;
        } else {
            text_add(line, "%c", *at);
        }
    }
    faro_free(here);
}

void host_folder_name(const char *path, text *name) {
    char *real = faro_path_real(path);
    const char *full = real ? real : path;
    size_t end = strlen(full);
    while (end && full[end - 1] == '/') {
        end--;
    }
    size_t start = end;
    while (start && full[start - 1] != '/') {
        start--;
    }
    text_add(name, "%.*s", (int)(end - start), full + start);
    faro_free(real);
}
