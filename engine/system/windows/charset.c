#include "system/charset.h"

#include <stdlib.h>
#include <string.h>

#include "base/letter_case.h"
#include "base/portable.h"
#include "system/windows/win32.h"

enum { NAME_SIZE = 48, LONGEST_CHARACTER = 4, ISO_8859_PAGES = 28590 };

/* Lower case, without dashes and underscores. */
static void simplify_name(const char *charset, char name[NAME_SIZE]) {
    size_t length = 0;
    for (; *charset && length + 1 < NAME_SIZE; charset++) {
        if (*charset != '-' && *charset != '_') {
            name[length++] = letter_lower(*charset);
        }
    }
    name[length] = '\0';
}

/* 0 if there is none. */
static UINT code_page_of(const char *charset) {
    static const struct {
        const char *name;
        UINT page;
        bool adds_number;
    } pages[] = {
        {"iso8859", ISO_8859_PAGES, true},
        {"windows", 0, true},
        {"cp", 0, true},
        {"ibm", 0, true},
        {"latin1", 28591},
        {"latin2", 28592},
        {"koi8r", 20866},
        {"koi8u", 21866},
        {"shiftjis", 932},
        {"sjis", 932},
        {"eucjp", 20932},
        {"gb2312", 936},
        {"gbk", 936},
        {"gb18030", 54936},
        {"euckr", 949},
        {"big5", 950},
        {"tis620", 874},
        {"macintosh", 10000},
    };
    char name[NAME_SIZE] = "";
    simplify_name(charset, name);
    for (int i = 0; i < COUNT_OF(pages); i++) {
        size_t length = strlen(pages[i].name);
        if (strncmp(name, pages[i].name, length) != 0) {
            continue;
        }
        size_t digits = pages[i].adds_number ? strspn(name + length, "0123456789") : 0;
        UINT page = pages[i].page + (digits ? (UINT)strtoul(name + length, NULL, 10) : 0);
        if (name[length + digits] == '\0' && page > CP_THREAD_ACP && IsValidCodePage(page)) {
            return page;
        }
    }
    return 0;
}

/* One character at a time, as only that tells where a misfit is. */
charset_outcome charset_to_utf8(const char *charset, const char *bytes, size_t size, char *out,
                                size_t *written) {
    *written = 0;
    UINT page = code_page_of(charset);
    if (!page) {
        return CHARSET_UNKNOWN;
    }
    while (size > 0) {
        wchar_t units[LONGEST_CHARACTER];
        int count = 0;
        int taken = 0;
        while (count == 0 && taken < LONGEST_CHARACTER && (size_t)taken < size) {
            count = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes, ++taken, units,
                                        COUNT_OF(units));
        }
        if (count == 0) {
            return CHARSET_MISFIT;
        }
        *written += (size_t)WideCharToMultiByte(CP_UTF8, 0, units, count, out + *written,
                                                taken * CHARSET_GROWTH, NULL, NULL);
        bytes += taken;
        size -= (size_t)taken;
    }
    return CHARSET_READ;
}
