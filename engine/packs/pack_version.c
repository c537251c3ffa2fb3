#include "packs/pack_version.h"

#include <string.h>

#include "base/portable.h"

enum { PART_COUNT = 3, DIGIT_LIMIT = 9, HIGHEST_PART = 999999999 };

typedef struct version_number {
    int parts[PART_COUNT];
    int written; /* how many parts were given; the others are 0 */
} version_number;

typedef struct comparison {
    const char *sign;
    bool takes_older;
    bool takes_equal;
    bool takes_newer;
    /* "1.2" may stand for 1.2.0 only where it cannot be taken for all of 1.2.x. */
    bool takes_short_form;
} comparison;

static const comparison comparisons[] = {
    {">=", false, true, true, true},  {"<=", true, true, false, false},
    {">", false, false, true, false}, {"<", true, false, false, true},
    {"=", false, true, false, false}, {"^", false, true, true, true},
};

/* Returns the text after the version, or NULL if there is no version. */
static const char *read_version(const char *text, version_number *version) {
    *version = (version_number){0};
    for (;;) {
        size_t length = strspn(text, "0123456789");
        if (!length || length > DIGIT_LIMIT || (length > 1 && *text == '0')) {
            return NULL;
        }
        int *part = &version->parts[version->written++];
        for (; length; length--) {
            *part = *part * 10 + (*text++ - '0');
        }
        if (version->written == PART_COUNT || *text != '.') {
            return text;
        }
        text++;
    }
}

bool version_is_valid(const char *version) {
    version_number number;
    const char *end = read_version(version, &number);
    return end && !*end && number.written == PART_COUNT;
}

static int compare_parts(const version_number *left, const version_number *right, int count) {
    for (int i = 0; i < count; i++) {
        if (left->parts[i] != right->parts[i]) {
            return left->parts[i] < right->parts[i] ? -1 : 1;
        }
    }
    return 0;
}

int version_order(const char *left, const char *right) {
    version_number numbers[2];
    read_version(left, &numbers[0]);
    read_version(right, &numbers[1]);
    return compare_parts(&numbers[0], &numbers[1], PART_COUNT);
}

/* A caret holds the first part that is not 0, and those before it. */
static int parts_held_by_caret(const version_number *bound) {
    int count = 1;
    while (count < bound->written && bound->parts[count - 1] == 0) {
        count++;
    }
    return count;
}

static version_fit compare_to_bound(const version_number *version, const comparison *test,
                                    const version_number *bound) {
    int order = compare_parts(version, bound, PART_COUNT);
    if (order < 0) {
        return test->takes_older ? VERSION_FITS : VERSION_TOO_OLD;
    }
    if (order == 0 && !test->takes_equal) {
        return test->takes_newer ? VERSION_TOO_OLD : VERSION_TOO_NEW;
    }
    if (*test->sign == '^' && compare_parts(version, bound, parts_held_by_caret(bound)) > 0) {
        return VERSION_TOO_NEW;
    }
    return order == 0 || test->takes_newer ? VERSION_FITS : VERSION_TOO_NEW;
}

/* Tests the condition that `*range` starts with, and moves past it. */
static version_fit test_condition(const version_number *version, const char **range) {
    if (**range == '*') {
        ++*range;
        return VERSION_FITS;
    }
    for (int i = 0; i < COUNT_OF(comparisons); i++) {
        const comparison *test = &comparisons[i];
        size_t length = strlen(test->sign);
        if (strncmp(*range, test->sign, length) != 0) {
            continue;
        }
        version_number bound;
        const char *end = read_version(*range + length + strspn(*range + length, " "), &bound);
        if (!end || (bound.written < PART_COUNT && !test->takes_short_form)) {
            return VERSION_BAD_RANGE;
        }
        *range = end;
        return compare_to_bound(version, test, &bound);
    }
    return VERSION_BAD_RANGE;
}

version_fit version_compare_to_range(const char *version, const char *range) {
    version_number number;
    read_version(version, &number);
    version_fit fit = VERSION_FITS;
    range += strspn(range, " ");
    do {
        version_fit next = test_condition(&number, &range);
        size_t separator_length = strspn(range, " ,");
        if (next == VERSION_BAD_RANGE || (*range && !separator_length)) {
            return VERSION_BAD_RANGE;
        }
        fit = fit == VERSION_FITS ? next : fit;
        range += separator_length;
    } while (*range);
    return fit;
}

bool version_range_is_valid(const char *range) {
    return version_compare_to_range("0.0.0", range) != VERSION_BAD_RANGE;
}

bool version_range_needs(const char *range, const char *version) {
    version_number previous;
    read_version(version, &previous);
    /* The highest that there can be below it: 1.1.0 gives 1.0.999999999. */
    int part = PART_COUNT - 1;
    for (; part >= 0 && previous.parts[part] == 0; part--) {
        previous.parts[part] = HIGHEST_PART;
    }
    if (part < 0) {
        return true;
    }
    previous.parts[part]--;
    for (range += strspn(range, " "); *range; range += strspn(range, " ,")) {
        version_fit fit = test_condition(&previous, &range);
        if (fit == VERSION_TOO_OLD || fit == VERSION_BAD_RANGE) {
            return fit == VERSION_TOO_OLD;
        }
    }
    return false;
}
