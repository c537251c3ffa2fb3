#include "base/spelling.h"

#include <stdlib.h>
#include <string.h>

#include "base/letter_case.h"
#include "faro/base.h"

/* Longer text is no name, and gets no suggestion. That bounds the cost of a comparison. */
enum { LENGTH_LIMIT = 128, TOO_FAR = 2 * LENGTH_LIMIT };

typedef struct word {
    char letters[LENGTH_LIMIT];
    int length;
} word;

static bool word_fold(word *folded, const char *text) {
    for (folded->length = 0; text[folded->length]; folded->length++) {
        if (folded->length == LENGTH_LIMIT) {
            return false;
        }
        folded->letters[folded->length] = letter_lower(text[folded->length]);
    }
    return folded->length > 0;
}

static int smaller(int left, int right) {
    return left < right ? left : right;
}

/* How many slips a word of that length can hold and still be recognised. */
static int slips_allowed(int length) {
    return smaller((length + 3) / 4, 3);
}

static bool ends_in_swap(const word *left, int row, const word *right, int column) {
    return row > 1 && column > 1 && left->letters[row - 1] == right->letters[column - 2] &&
           left->letters[row - 2] == right->letters[column - 1];
}

/* Counts insertions, deletions, replacements and swaps of neighbours, giving up past `limit`. */
static int edit_distance(const word *left, const word *right, int limit) {
    int rows[3][LENGTH_LIMIT + 1];
    for (int column = 0; column <= right->length; column++) {
        rows[0][column] = column;
    }
    for (int row = 1; row <= left->length; row++) {
        int *current = rows[row % 3];
        const int *above = rows[(row + 2) % 3];
        const int *two_above = rows[(row + 1) % 3];
        int best = row;
        current[0] = row;
        for (int column = 1; column <= right->length; column++) {
            int replaced = left->letters[row - 1] != right->letters[column - 1];
            int cost = smaller(above[column], current[column - 1]) + 1;
            cost = smaller(cost, above[column - 1] + replaced);
            if (ends_in_swap(left, row, right, column)) {
                cost = smaller(cost, two_above[column - 2] + 1);
            }
            current[column] = cost;
            best = smaller(best, cost);
        }
        if (best > limit) {
            return TOO_FAR;
        }
    }
    return rows[left->length % 3][right->length];
}

spelling spelling_begin(const char *written) {
    return (spelling){.written = written, .distance = TOO_FAR};
}

void spelling_consider(spelling *search, const char *candidate) {
    word written;
    word offered;
    if (!search->written || !candidate || !word_fold(&written, search->written) ||
        !word_fold(&offered, candidate)) {
        return;
    }
    /* Something of the shorter word must be left, or any letter would suggest any other. */
    int limit = smaller(slips_allowed(written.length), smaller(written.length, offered.length) - 1);
    limit = smaller(limit, search->distance);
    if (abs(written.length - offered.length) > limit) {
        return;
    }
    int distance = edit_distance(&written, &offered, limit);
    if (distance > limit) {
        return;
    }
    if (!search->nearest || distance < search->distance || strcmp(candidate, search->nearest) < 0) {
        search->nearest = candidate;
        search->distance = distance;
    }
}

const char *faro_nearest_name(const char *name, const char *const *candidates, int count) {
    spelling search = spelling_begin(name);
    for (int i = 0; i < count; i++) {
        spelling_consider(&search, candidates[i]);
    }
    return search.nearest;
}

const char *spelling_article(const char *noun) {
    return *noun && strchr("aeiou", *noun) ? "an" : "a";
}
