#include <stdio.h>
#include <string.h>

#include "faro/system.h"
#include "system/conventions.h"

static const char *variable_or(const char *name, const char *other) {
    const char *value = faro_environment_get(name);
    return value ? value : other;
}

const char *faro_environment_language(char text[FARO_LANGUAGE_SIZE]) {
    char chosen[FARO_LANGUAGE_SIZE];
    system_language(chosen);
    const char *locale =
        variable_or("LC_ALL", variable_or("LC_MESSAGES", variable_or("LANG", chosen)));
    bool is_plain = !*locale || !strcmp(locale, "C") || !strcmp(locale, "POSIX");
    (void)snprintf(text, FARO_LANGUAGE_SIZE, "%s", is_plain ? "" : variable_or("LANGUAGE", locale));
    return text;
}
