#include "system/charset.h"

#include <iconv.h>
#include <stdint.h>

charset_outcome charset_to_utf8(const char *charset, const char *bytes, size_t size, char *out,
                                size_t *written) {
    *written = 0;
    iconv_t converter = iconv_open("UTF-8", charset);
    if ((intptr_t)converter == -1) {
        return CHARSET_UNKNOWN;
    }
    char *from = (char *)bytes;
    char *to = out;
    size_t room = size * CHARSET_GROWTH;
    size_t result = iconv(converter, &from, &size, &to, &room);
    (void)iconv_close(converter);
    *written = (size_t)(to - out);
    return result == (size_t)-1 ? CHARSET_MISFIT : CHARSET_READ;
}
