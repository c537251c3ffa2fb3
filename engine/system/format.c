/* Filling a translated format, on top of what each system does in its locale.c. */
#include <stdarg.h>

#include "faro/system.h"

int faro_format(char *buffer, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = faro_format_plainly(buffer, size, format, arguments);
    va_end(arguments);
    return length;
}
