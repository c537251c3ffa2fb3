#include "language/placeholders.h"

#include <string.h>

#include "content/characters.h"
#include "faro/language.h"

enum { MAX_ARGUMENTS = 9, MAX_WIDTH_DIGITS = 3 };

typedef struct conversion {
    size_t length; /* 0 if it is not valid */
    int position;  /* from 1; 0 if it names none */
    char type[4];  /* "d", "lld"; empty for "%%" */
} conversion;

typedef struct arguments {
    char types[MAX_ARGUMENTS][4]; /* empty where one is not used */
    const char *problem;
    const char *faulty; /* where that is */
} arguments;

/* It takes no "*" and no "%n", and so nothing that reads or writes past the arguments. */
static conversion read_conversion(const char *text) {
    conversion read = {0};
    const char *at = text + 1;
    if (*at == '%') {
        return (conversion){.length = 2};
    }
    if (*at >= '1' && *at <= '9' && at[1] == '$') {
        read.position = *at - '0';
        at += 2;
    }
    at += strspn(at, "-+ 0");
    size_t width = strspn(at, DIGITS);
    at += width;
    size_t precision = *at == '.' ? strspn(++at, DIGITS) : 0;
    at += precision;
    size_t size = strspn(at, "lz");
    if (width > MAX_WIDTH_DIGITS || precision > MAX_WIDTH_DIGITS || size > 2 || !at[size] ||
        !strchr("diuxXscfg", at[size])) {
        return (conversion){0};
    }
    memcpy(read.type, at, size + 1);
    read.type[size] = (char)(at[size] == 'i' ? 'd' : at[size]);
    read.length = (size_t)(at + size + 1 - text);
    return read;
}

size_t conversion_length(const char *text) {
    return *text == '%' ? read_conversion(text).length : 0;
}

static arguments read_arguments(const char *text) {
    arguments read = {0};
    int unnumbered = 0;
    bool has_numbered = false;
    while (!read.problem && (text = strchr(text, '%'))) {
        conversion each = read_conversion(text);
        has_numbered |= each.position > 0;
        int position = each.position || !*each.type ? each.position : ++unnumbered;
        read.faulty = text;
        if (!each.length) {
            read.problem = "is no placeholder; write %% for a percent sign";
        } else if (has_numbered && unnumbered) {
            read.problem = "mixes two forms: number every placeholder, as in %2$s, or none";
        } else if (position > MAX_ARGUMENTS) {
            read.problem = "is one placeholder too many";
        } else if (position && *read.types[position - 1] &&
                   strcmp(read.types[position - 1], each.type) != 0) {
            read.problem = "has another type than the earlier one of its number";
        } else if (position) {
            memcpy(read.types[position - 1], each.type, sizeof each.type);
        }
        text += each.length;
    }
    return read;
}

bool is_printf_format(const char *text) {
    return strchr(text, '%') && !read_arguments(text).problem;
}

bool faro_text_has_format(const faro_content *content, const char *text, const char *source) {
    const char *format = faro_translate(content, NULL, source);
    while (*format) {
        size_t length = strcspn(format, "%");
        while (*text && strncmp(text, format, length) != 0) {
            text++;
        }
        if (length && !*text) {
            return false;
        }
        text += length;
        format += length;
        format += conversion_length(format) ? conversion_length(format) : *format == '%';
    }
    return true;
}

static const char *format_misfit(compiler *build, const char *source, const char *translated,
                                 bool may_end_early) {
    arguments wanted = read_arguments(source);
    arguments given = read_arguments(translated);
    if (wanted.problem) {
        /* Such as "100% sure", which no program can use as a format. */
        return strstr(source, "%*") || strstr(source, "%.*") ? "the source has a * in a placeholder"
                                                             : NULL;
    }
    if (!strchr(source, '%') && strchr(translated, '%')) {
        return "it has a %, and the source has none; spell it out";
    }
    if (given.problem) {
        size_t shown = 1 + strspn(given.faulty + 1, DIGITS "$.*abcdefghijklmnopqrstuvwxyz");
        return scratch_format(build, "%.*s %s", (int)(shown < 8 ? shown : 8), given.faulty,
                              given.problem);
    }
    for (int i = MAX_ARGUMENTS - 1; i >= 0; i--) {
        const char *has = given.types[i];
        const char *needs = wanted.types[i];
        may_end_early &= !*has;
        if (may_end_early || !strcmp(has, needs)) {
            continue;
        }
        if (!*has || !*needs) {
            return scratch_format(build, "%s placeholder %d, %%%s",
                                  *has ? "the source has no" : "it lacks", i + 1,
                                  *has ? has : needs);
        }
        return scratch_format(build,
                              "placeholder %d is %%%s, but in the source %%%s; to reorder, number "
                              "them all, as in %%%d$%s",
                              i + 1, has, needs, i + 1, needs);
    }
    return NULL;
}

/* The first {mark} of `text` that `other` does not have, or NULL. */
static const char *mark_not_in(compiler *build, const char *text, const char *other) {
    for (; (text = strchr(text, '{')); text++) {
        size_t length = strcspn(text, "}");
        const char *mark =
            scratch_format(build, "%.*s", (int)(length < 40 ? length + 1 : 40), text);
        if (!text[length] || !strstr(other, mark)) {
            return mark;
        }
    }
    return NULL;
}

/* The marks in square brackets, in order of their bytes; NULL unless each pair has just one. */
static const char *optional_marks(compiler *build, const char *text) {
    bool is_optional[256] = {0};
    while (*(text += strcspn(text, "[]"))) {
        size_t inside = strcspn(text + 1, "[]");
        const char *mark = memchr(text, '{', inside + 1);
        if (*text == ']' || text[inside + 1] != ']' || !mark ||
            memchr(mark + 1, '{', (size_t)(text + inside - mark))) {
            return NULL;
        }
        is_optional[(unsigned char)mark[1]] = true;
        text += inside + 2;
    }
    vector marks = {0};
    for (int byte = 1; byte < COUNT_OF(is_optional); byte++) {
        if (is_optional[byte]) {
            *PUSH(build, &marks, char) = (char)byte;
        }
    }
    return characters_end(build, &marks);
}

static const char *mark_misfit(compiler *build, const char *source, const char *translated) {
    const char *lacking = mark_not_in(build, source, translated);
    const char *extra = mark_not_in(build, translated, source);
    if (lacking || extra) {
        return scratch_format(build, "%s %s", extra ? "the source has no" : "it lacks",
                              extra ? extra : lacking);
    }
    const char *wanted = optional_marks(build, source);
    const char *given = optional_marks(build, translated);
    return wanted && (!given || strcmp(wanted, given) != 0)
               ? "each pair of square brackets must hold one placeholder, as in the source"
               : NULL;
}

const char *placeholder_misfit(compiler *build, const char *source, const char *translated,
                               bool is_plural_form) {
    const char *problem = format_misfit(build, source, translated, is_plural_form);
    return problem || !strchr(source, '{') ? problem : mark_misfit(build, source, translated);
}
