#include "sheet/cell_number.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/c_strings.h"
#include "content/characters.h"

/* The last bytes of the full-width comma, point and digits, and how far those are from ASCII. */
#define FULL_WIDTH_ENDS "\x8C\x8E\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99"

enum { FULL_WIDTH_SHIFT = 0x60, NUMERAL_SIZE = 64, SHORTENED_EXPONENT = 11 };

/* A number taken apart. Its body has digits, points, commas, and a space for any other mark. */
typedef struct numeral {
    bool is_negative;
    char body[NUMERAL_SIZE];
    int exponent;
} numeral;

static bool skip_gap(const char **text) {
    size_t space = characters_space(*text);
    *text += space;
    return space || cut_prefix(text, "'") || cut_prefix(text, "\xE2\x80\x99");
}

static bool take_apart(const char *text, numeral *parts) {
    parts->is_negative = cut_prefix(&text, "-") || cut_prefix(&text, "\xE2\x88\x92") ||
                         cut_prefix(&text, "\xE2\x80\x93");
    text += !parts->is_negative && *text == '+';
    size_t length = 0;
    while (length < NUMERAL_SIZE - 1 && *text) {
        if (strchr(DIGITS ".,", *text)) {
            parts->body[length++] = *text++;
        } else if (!strncmp(text, "\xEF\xBC", 2) && text[2] && strchr(FULL_WIDTH_ENDS, text[2])) {
            parts->body[length++] = (char)((unsigned char)text[2] - FULL_WIDTH_SHIFT);
            text += 3;
        } else if (!skip_gap(&text)) {
            break;
        } else if (*text != '%') {
            parts->body[length++] = ' ';
        }
    }
    if (*text == 'e' || *text == 'E') {
        const char *digits = text + 1 + (text[1] == '+' || text[1] == '-');
        size_t count = strspn(digits, DIGITS);
        if (count < 1 || count > 3) {
            return false;
        }
        parts->exponent = (int)strtol(text + 1, NULL, 10);
        text = digits + count;
    }
    parts->exponent -= cut_prefix(&text, "%") ? 2 : 0;
    return !*text && strpbrk(parts->body, DIGITS);
}

/* Digits alone, or in groups of three with one mark. India's middle groups have two. */
static bool is_whole_part(const char *text, const char *end) {
    size_t first = strspn(text, DIGITS);
    if (text + first >= end) {
        return true;
    }
    char mark = text[first];
    size_t group = 0;
    for (const char *at = text + first; at < end; at += group + 1) {
        group = strspn(at + 1, DIGITS);
        if (*at != mark || (group != 3 && (group != 2 || mark != ','))) {
            return false;
        }
    }
    return first >= 1 && first <= 3 && *text != '0' && group == 3;
}

static number_reading read_with(const numeral *parts, char mark, faro_number *value) {
    const char *body = parts->body;
    const char *found = strchr(body, mark);
    const char *end = found ? found : body + strlen(body);
    const char *fraction = found ? found + 1 : "";
    if (!is_whole_part(body, end) || fraction[strspn(fraction, DIGITS)]) {
        return READS_AS_TEXT;
    }
    char whole[NUMERAL_SIZE] = "0";
    size_t length = 0;
    for (const char *at = body + strspn(body, "0"); at < end; at++) {
        if (strchr(DIGITS, *at)) {
            whole[length++] = *at;
        }
    }
    char json[3 * NUMERAL_SIZE];
    (void)snprintf(json, sizeof json, "%s%s.%s0e%d", parts->is_negative ? "-" : "", whole, fraction,
                   parts->exponent);
    return faro_number_parse(json, strlen(json), value) ? READS_AS_NUMBER : READS_TOO_LARGE;
}

/* Numbers and the names of months, between the marks of dates and times. */
static bool is_date(const char *text) {
    static const char MARKS[] = "/-.:, ";
    static const char WORDS[] = "jan feb mar apr may jun jul aug sep sept oct nov dec mrz mai okt "
                                "dez janv févr mars avr juin juil août déc ene abr ago dic am pm ";
    int numbers = 0;
    int parts = 0;
    for (; *text; parts++) {
        size_t length = strcspn(text, MARKS);
        char part[NUMERAL_SIZE];
        (void)snprintf(part, sizeof part, "%.*s", (int)length, text);
        bool is_number = strspn(part, DIGITS) && !part[strspn(part, DIGITS "TZ")];
        if (!is_number && !characters_among(part, WORDS)) {
            return false;
        }
        numbers += is_number;
        text += length + strspn(text + length, MARKS);
    }
    return numbers && parts > 1;
}

cell_number cell_number_read(const char *text, char decimal_mark) {
    numeral parts = {0};
    cell_number by_point = {READS_AS_TEXT};
    cell_number by_comma = {READS_AS_TEXT};
    if (take_apart(text, &parts)) {
        by_point.reading = read_with(&parts, '.', &by_point.value);
        by_comma.reading = read_with(&parts, ',', &by_comma.value);
    }
    if (!by_point.reading && !by_comma.reading) {
        bool is_bracketed =
            *text == '(' && !strcmp(text + 1 + strspn(text + 1, DIGITS ".,% "), ")");
        return (cell_number){is_bracketed    ? READS_BRACKETED
                             : is_date(text) ? READS_AS_DATE
                                             : READS_AS_TEXT};
    }
    if (by_point.reading && by_comma.reading && by_point.value != by_comma.value && !decimal_mark &&
        !strpbrk(text, "eE")) {
        return strchr(parts.body, '.')
                   ? (cell_number){READS_TWO_WAYS, by_point.value, by_comma.value}
                   : (cell_number){READS_TWO_WAYS, by_comma.value, by_point.value};
    }
    /* The digits before an exponent are never grouped. */
    bool wants_comma = strpbrk(text, "eE") ? strchr(parts.body, ',') != NULL : decimal_mark == ',';
    cell_number found =
        !by_point.reading || (by_comma.reading && wants_comma) ? by_comma : by_point;
    if (found.reading == READS_AS_NUMBER && parts.exponent >= SHORTENED_EXPONENT) {
        found.reading = READS_SHORTENED;
    }
    return found;
}
