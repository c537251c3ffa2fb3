/* The placeholders in a program's text: conversions as printf has them, and marks such as {0}. */
#ifndef FARO_LANGUAGE_PLACEHOLDERS_H
#define FARO_LANGUAGE_PLACEHOLDERS_H

#include "content/compiler.h"

/* Whether the text is a valid format, with a "%" in it. */
bool is_printf_format(const char *text);
/* The length of the conversion, or the "%%", that `text` starts with; 0 if there is none. */
size_t conversion_length(const char *text);

/* Says why a translation could not stand in for its source, or returns NULL. A plural form may
 * leave out the last arguments, as "one card" does. */
const char *placeholder_misfit(compiler *build, const char *source, const char *translated,
                               bool is_plural_form);

#endif
