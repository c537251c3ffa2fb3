#include "base/formatting.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "loops/for_each.h"

enum { MOST_ARGUMENTS = 9 };

typedef enum value_type { UNUSED, INT, LONG, LONG_LONG, SIZE, REAL, TEXT } value_type;

typedef struct value {
    value_type type;
    union {
        int plain;
        long longer;
        long long longest;
        size_t size;
        double real;
        const char *text;
    };
} value;

typedef struct placeholder {
    value_type type; /* UNUSED if it is not a numbered one */
    int index;
    size_t length;
    char unnumbered[24];
} placeholder;

/* `letters` starts at the size, if there is one, and `last` is the conversion. */
static value_type type_of(const char *letters, const char *last) {
    if (*last == '\0' || !strchr("diuxXscfg", *last)) {
        return UNUSED;
    }
    if (*last == 'f' || *last == 'g') {
        return REAL;
    }
    if (letters == last) {
        return *last == 's' ? TEXT : INT;
    }
    if (*last == 's' || *last == 'c') {
        return UNUSED;
    }
    if (*letters == 'z') {
        return SIZE;
    }
    return last - letters == 1 ? LONG : LONG_LONG;
}

static placeholder read_placeholder(const char *text) {
    placeholder read = {.unnumbered = "%"};
    if (text[1] < '1' || text[1] > '9' || text[2] != '$') {
        return read;
    }
    const char *flags = text + 3;
    const char *letters = flags + strspn(flags, "-+ .0123456789");
    const char *last = letters + strspn(letters, "lz");
    read.type = type_of(letters, last);
    read.index = text[1] - '1';
    read.length = (size_t)(last + 1 - text);
    /* A flag that is repeated counts once, so any number of them fits. */
    size_t kept = 1;
    for (size_t count = strspn(flags, "-+ 0"); count > 0; count--, flags++) {
        if (!strchr(read.unnumbered, *flags)) {
            read.unnumbered[kept++] = *flags;
        }
    }
    size_t rest = (size_t)(last + 1 - flags);
    if (kept + rest >= sizeof read.unnumbered) {
        read.type = UNUSED;
    } else {
        memcpy(read.unnumbered + kept, flags, rest);
    }
    return read;
}

/* How many arguments the format takes; 0 unless it numbers all, and leaves none out. */
static int find_types(const char *format, value values[MOST_ARGUMENTS]) {
    int count = 0;
    for (; (format = strchr(format, '%')); format += 2) {
        if (format[1] == '%') {
            continue;
        }
        placeholder each = read_placeholder(format);
        if (each.type == UNUSED) {
            return 0;
        }
        values[each.index].type = each.type;
        count = each.index < count ? count : each.index + 1;
    }
    for (int i = 0; i < count; i++) {
        if (values[i].type == UNUSED) {
            return 0;
        }
    }
    return count;
}

static void take_values(value *values, int count, va_list arguments) {
    FOR_EACH (value, each, values, count) {
        switch (each->type) {
        case LONG:
            each->longer = va_arg(arguments, long);
            break;
        case LONG_LONG:
            each->longest = va_arg(arguments, long long);
            break;
        case SIZE:
            each->size = va_arg(arguments, size_t);
            break;
        case REAL:
            each->real = va_arg(arguments, double);
            break;
        case TEXT:
            each->text = va_arg(arguments, const char *);
            break;
        default:
            each->plain = va_arg(arguments, int);
        }
    }
}

static int write_value(char *buffer, size_t size, const char *format, const value *given) {
    switch (given->type) {
    case LONG:
        return snprintf(buffer, size, format, given->longer);
    case LONG_LONG:
        return snprintf(buffer, size, format, given->longest);
    case SIZE:
        return snprintf(buffer, size, format, given->size);
    case REAL:
        return snprintf(buffer, size, format, given->real);
    case TEXT:
        return snprintf(buffer, size, format, given->text);
    default:
        return snprintf(buffer, size, format, given->plain);
    }
}

int format_arguments(char *buffer, size_t size, const char *format, va_list arguments) {
    value values[MOST_ARGUMENTS] = {0};
    int count = find_types(format, values);
    if (count == 0) {
        return vsnprintf(buffer, size, format, arguments);
    }
    take_values(values, count, arguments);
    size_t length = 0;
    while (*format) {
        size_t room = length < size ? size - length : 0;
        char *end = room ? buffer + length : NULL;
        size_t used = strcspn(format, "%");
        int added = 0;
        if (used > 0) {
            added = snprintf(end, room, "%.*s", (int)used, format);
        } else if (format[1] == '%') {
            used = 2;
            added = snprintf(end, room, "%%");
        } else {
            placeholder each = read_placeholder(format);
            used = each.length;
            added = write_value(end, room, each.unnumbered, &values[each.index]);
        }
        if (added < 0 || length + (size_t)added > INT_MAX) {
            return -1;
        }
        length += (size_t)added;
        format += used;
    }
    return (int)length;
}
