#include "sheet/formula_guard.h"

#include <string.h>

#include "content/characters.h"

static bool starts_formula(const char *text) {
    bool is_full_width =
        !strncmp(text, "\xEF\xBC", 2) && text[2] && strchr("\x9D\x8B\x8D\xA0", text[2]);
    return is_full_width || (*text && strchr("=+-@", *text));
}

/* Apostrophes are looked past, so that text which looks guarded is guarded again. A program that
 * expects another separator starts a cell after each of those, whatever the quotes say. */
bool guard_is_needed(const char *text, const char *at) {
    if (at > text) {
        return strchr(",;\t\r\n", at[-1]) && starts_formula(at + strspn(at, "'\""));
    }
    while (*at == '\'' || *at == '"' || characters_space(at)) {
        at += characters_space(at) ? characters_space(at) : 1;
    }
    return starts_formula(at) || strspn(at, DIGITS "#") || characters_among(at, "true false ") ||
           (strspn(at, ".,($") && strspn(at + 1, DIGITS));
}

const char *guard_remove(compiler *build, const char *text) {
    if (!strchr(text, '\'')) {
        return text;
    }
    vector out = {0};
    for (const char *at = text; *at; at++) {
        if (*at != '\'' || !guard_is_needed(text, at)) {
            *PUSH(build, &out, char) = *at;
        }
    }
    return characters_end(build, &out);
}
