/* The C library's locale. */
#include <locale.h>

#include "base/formatting.h"
#include "base/memory.h"
#include "faro/system.h"
#include "system/conventions.h"
#include "system/plain_locale.h"

struct plain_locale {
    locale_t plain;
    locale_t outer; /* set while it is entered */
};

plain_locale *plain_locale_create(const faro_host *host) {
    plain_locale *locale = memory_allocate(host, 1, sizeof *locale);
    if (!locale) {
        return NULL;
    }
    locale->plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!locale->plain) {
        faro_free(locale);
        return NULL;
    }
    return locale;
}

void plain_locale_destroy(plain_locale *locale) {
    if (locale) {
        plain_locale_leave(locale);
        freelocale(locale->plain);
        faro_free(locale);
    }
}

void plain_locale_enter(plain_locale *locale) {
    locale->outer = uselocale(locale->plain);
}

void plain_locale_leave(plain_locale *locale) {
    if (locale->outer) {
        (void)uselocale(locale->outer);
        locale->outer = (locale_t)0;
    }
}

int faro_format_plainly(char *buffer, size_t size, const char *format, va_list arguments) {
    plain_locale locale = {.plain = newlocale(LC_ALL_MASK, "C", (locale_t)0)};
    if (!locale.plain) {
        return -1;
    }
    plain_locale_enter(&locale);
    int length = format_arguments(buffer, size, format, arguments);
    plain_locale_leave(&locale);
    freelocale(locale.plain);
    return length;
}

void faro_locale_take(void) {
    (void)setlocale(LC_ALL, "");
    (void)setlocale(LC_MESSAGES, "C");
}

void system_language(char text[FARO_LANGUAGE_SIZE]) {
    text[0] = '\0';
}
