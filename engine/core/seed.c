/* Seeds as people type them. People keep and share these texts, so what each means cannot change.
 *
 * A code is a letter, a digit, and then 6 or 12 of either. So no number is a code, and no word. */
#include <string.h>

#include "base/hash.h"
#include "base/letter_case.h"
#include "faro/base.h"

enum { DIGIT_COUNT = 8, LETTER_COUNT = 19, SHORT_LENGTH = 8, LONG_LENGTH = 14, GROUP_LENGTH = 4 };

/* Without 0, 1, I and O, and without B, G, S, U and Z, which pass for 8, 6, 5, V and 2. */
static const char SYMBOLS[] = "23456789ACDEFHJKLMNPQRTVWXY";

/* The symbols that may stand at a position: `count` of them, from `first` on. */
typedef struct symbol_range {
    const char *first;
    uint64_t count;
} symbol_range;

static symbol_range symbols_at(int position) {
    if (position == 0) {
        return (symbol_range){SYMBOLS + DIGIT_COUNT, LETTER_COUNT};
    }
    return (symbol_range){SYMBOLS, position == 1 ? DIGIT_COUNT : DIGIT_COUNT + LETTER_COUNT};
}

static uint64_t short_code_count(void) {
    uint64_t count = 1;
    for (int position = 0; position < SHORT_LENGTH; position++) {
        count *= symbols_at(position).count;
    }
    return count;
}

uint64_t faro_seed_fresh(uint64_t entropy) {
    faro_rng dice = faro_rng_stream(entropy, "seed");
    return faro_rng_below(&dice, short_code_count());
}

/* The first symbol counts least, so that seeds that follow each other differ at a glance. */
const char *faro_seed_format(uint64_t seed, char text[FARO_SEED_TEXT_SIZE]) {
    int length = seed < short_code_count() ? SHORT_LENGTH : LONG_LENGTH;
    char *next = text;
    for (int position = 0; position < length; position++) {
        symbol_range range = symbols_at(position);
        if (position && position % GROUP_LENGTH == 0) {
            *next++ = '-';
        }
        *next++ = range.first[seed % range.count];
        seed /= range.count;
    }
    *next = '\0';
    return text;
}

/* These give the size in bytes of such a character at `text`, or 0. Text that is pasted from a
 * message often has a no-break space or a typographic dash. */

static size_t space_size(const char *text) {
    if (*text && strchr(" \t\r\n", *text)) {
        return 1;
    }
    return !strncmp(text, "\xc2\xa0", 2) ? 2 : !strncmp(text, "\xe3\x80\x80", 3) ? 3 : 0;
}

static size_t dash_size(const char *text) {
    bool typographic = !strncmp(text, "\xe2\x80", 2) && (unsigned char)text[2] >= 0x90 &&
                       (unsigned char)text[2] <= 0x95;
    return *text == '-' ? 1 : typographic || !strncmp(text, "\xe2\x88\x92", 3) ? 3 : 0;
}

static bool multiply_and_add(uint64_t *number, uint64_t factor, uint64_t addend) {
    if (*number > (UINT64_MAX - addend) / factor) {
        return false;
    }
    *number = *number * factor + addend;
    return true;
}

static bool read_whole(const char *text, const char *end, uint64_t *seed) {
    *seed = 0;
    for (const char *next = text; next < end; next++) {
        if (*next < '0' || *next > '9' || !multiply_and_add(seed, 10, (uint64_t)(*next - '0'))) {
            return false;
        }
    }
    return text < end;
}

static bool read_code(const char *text, uint64_t *seed) {
    uint64_t values[LONG_LENGTH];
    int length = 0;
    while (*text) {
        size_t skipped = space_size(text) + dash_size(text);
        if (skipped) {
            text += skipped;
            continue;
        }
        symbol_range range = symbols_at(length);
        int symbol = *text >= 'a' && *text <= 'z' ? *text - 'a' + 'A' : *text;
        const char *found = memchr(range.first, symbol, (size_t)range.count);
        if (!found || length == LONG_LENGTH) {
            return false;
        }
        values[length++] = (uint64_t)(found - range.first);
        text++;
    }
    bool valid = length == SHORT_LENGTH || length == LONG_LENGTH;
    for (*seed = 0; valid && length--;) {
        valid = multiply_and_add(seed, symbols_at(length).count, values[length]);
    }
    return valid;
}

static uint64_t hash_in_small_letters(const char *text, const char *end) {
    uint64_t hash = HASH_TEXT_START;
    while (text < end) {
        unsigned small = letter_next_small(&text);
        hash = hash_add_byte(small > 0xff ? hash_add_byte(hash, small >> 8) : hash, small & 0xff);
    }
    return hash_scramble(hash);
}

uint64_t faro_seed_from_text(const char *text) {
    while (space_size(text)) {
        text += space_size(text);
    }
    const char *end = text;
    for (const char *next = text; *next;) {
        size_t space = space_size(next);
        next += space ? space : 1;
        end = space ? end : next;
    }
    uint64_t seed = 0;
    return read_whole(text, end, &seed) || read_code(text, &seed)
               ? seed
               : hash_in_small_letters(text, end);
}
