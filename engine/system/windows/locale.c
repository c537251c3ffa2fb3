/* The C library's locale, and the user's language. */
#include "system/windows/win32.h"

#include <locale.h>
#include <string.h>

#include "base/formatting.h"
#include "base/memory.h"
#include "system/conventions.h"
#include "system/plain_locale.h"

struct plain_locale {
    bool is_entered;
};

/* This C library has one locale for all threads. So the first to enter sets it, if the program has
 * chosen another, and the last to leave puts that back. */
static SRWLOCK guard = SRWLOCK_INIT;
static int entered_count;
static char outer[1024];

plain_locale *plain_locale_create(const faro_host *host) {
    return memory_allocate(host, 1, sizeof(plain_locale));
}

void plain_locale_destroy(plain_locale *locale) {
    if (locale) {
        plain_locale_leave(locale);
        faro_free(locale);
    }
}

void plain_locale_enter(plain_locale *locale) {
    AcquireSRWLockExclusive(&guard);
    const char *present = entered_count++ == 0 ? setlocale(LC_ALL, NULL) : NULL;
    if (present && strcmp(present, "C") != 0 && strlen(present) < sizeof outer) {
        memcpy(outer, present, strlen(present) + 1);
        (void)setlocale(LC_ALL, "C");
    }
    ReleaseSRWLockExclusive(&guard);
    locale->is_entered = true;
}

void plain_locale_leave(plain_locale *locale) {
    if (!locale->is_entered) {
        return;
    }
    locale->is_entered = false;
    AcquireSRWLockExclusive(&guard);
    if (--entered_count == 0 && outer[0] != '\0') {
        (void)setlocale(LC_ALL, outer);
        outer[0] = '\0';
    }
    ReleaseSRWLockExclusive(&guard);
}

int faro_format_plainly(char *buffer, size_t size, const char *format, va_list arguments) {
    plain_locale locale;
    plain_locale_enter(&locale);
    int length = format_arguments(buffer, size, format, arguments);
    plain_locale_leave(&locale);
    return length;
}

/* In any other locale than "C", the C library would take Faro's UTF-8 for the user's code page. */
void faro_locale_take(void) {
}

void system_language(char text[FARO_LANGUAGE_SIZE]) {
    LCID chosen = MAKELCID(GetUserDefaultUILanguage(), SORT_DEFAULT);
    char language[16] = "";
    char country[16] = "";
    GetLocaleInfoA(chosen, LOCALE_SISO639LANGNAME, language, sizeof language);
    GetLocaleInfoA(chosen, LOCALE_SISO3166CTRYNAME, country, sizeof country);
    if (snprintf(text, FARO_LANGUAGE_SIZE, "%s%s%s", language, *language && *country ? "_" : "",
                 *language ? country : "") >= FARO_LANGUAGE_SIZE) {
        text[0] = '\0';
    }
}
