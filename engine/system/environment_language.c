#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "faro/language.h"

static const char *variable_or(const char *name, const char *other) {
    const char *value = getenv(name);
    return value && *value ? value : other;
}

const char *faro_environment_language(char text[FARO_LANGUAGE_SIZE]) {
    const char *locale =
        variable_or("LC_ALL", variable_or("LC_MESSAGES", variable_or("LANG", "C")));
    bool is_plain = !strcmp(locale, "C") || !strcmp(locale, "POSIX");
    (void)snprintf(text, FARO_LANGUAGE_SIZE, "%s", is_plain ? "" : variable_or("LANGUAGE", locale));
    return text;
}
