/* Text in the character sets that came before UTF-8, as far as the system knows them. */
#ifndef FARO_SYSTEM_CHARSET_H
#define FARO_SYSTEM_CHARSET_H

#include <stddef.h>

typedef enum charset_outcome { CHARSET_READ, CHARSET_UNKNOWN, CHARSET_MISFIT } charset_outcome;

/* The most bytes of UTF-8 that one byte turns into. */
enum { CHARSET_GROWTH = 4 };

/* `out` has room for CHARSET_GROWTH times `size`. `written` gets how much of it is used, which
 * after a misfit is all that came before. */
charset_outcome charset_to_utf8(const char *charset, const char *bytes, size_t size, char *out,
                                size_t *written);

#endif
