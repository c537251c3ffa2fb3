/* printf's numbered placeholders, as in "%2$d", which translations use and the C library of Windows
 * lacks. */
#ifndef FARO_BASE_FORMATTING_H
#define FARO_BASE_FORMATTING_H

#include <stdarg.h>
#include <stddef.h>

#include "base/portable.h"

/* As vsnprintf. All the placeholders that a translation may have can be numbered, on any system. */
int format_arguments(char *buffer, size_t size, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

#endif
