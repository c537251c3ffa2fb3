#include "base/letter_case.h"

#include "faro/base.h"
#include "faro/language.h"

/* Capitals of the Latin, Greek and Cyrillic alphabets: every `stride`th from `first` to `last`.
 * Seeds that people have typed depend on this table, so it cannot change. */
static const struct capitals {
    uint16_t first;
    uint16_t last;
    uint16_t stride;
    int16_t to_small;
} CAPITALS[] = {
    {'A', 'Z', 1, 32},     {0xc0, 0xd6, 1, 32},   {0xd8, 0xde, 1, 32},   {0x100, 0x12e, 2, 1},
    {0x132, 0x136, 2, 1},  {0x139, 0x147, 2, 1},  {0x14a, 0x176, 2, 1},  {0x178, 0x178, 1, -121},
    {0x179, 0x17d, 2, 1},  {0x218, 0x21a, 2, 1},  {0x386, 0x386, 1, 38}, {0x388, 0x38a, 1, 37},
    {0x38c, 0x38c, 1, 64}, {0x38e, 0x38f, 1, 63}, {0x391, 0x3ab, 1, 32}, {0x3c2, 0x3c2, 1, 1},
    {0x400, 0x40f, 1, 80}, {0x410, 0x42f, 1, 32}, {0x490, 0x490, 1, 1},
};

static unsigned small_letter(unsigned character) {
    for (size_t i = 0; i < sizeof CAPITALS / sizeof *CAPITALS; i++) {
        const struct capitals *run = &CAPITALS[i];
        if (character >= run->first && character <= run->last &&
            (character - run->first) % run->stride == 0) {
            return (unsigned)((int)character + run->to_small);
        }
    }
    return character;
}

unsigned letter_next_small(const char **text) {
    unsigned byte = (unsigned char)*(*text)++;
    if (byte < 0xc2 || byte > 0xdf || (**text & 0xc0) != 0x80) {
        return byte < 0x80 ? small_letter(byte) : byte;
    }
    unsigned character = small_letter((byte & 0x1f) << 6 | ((unsigned char)*(*text)++ & 0x3f));
    return (0xc0 | character >> 6) << 8 | 0x80 | (character & 0x3f);
}

static unsigned capital_letter(unsigned character) {
    for (size_t i = 0; i < sizeof CAPITALS / sizeof *CAPITALS; i++) {
        unsigned capital = (unsigned)((int)character - CAPITALS[i].to_small);
        if (capital != character && small_letter(capital) == character) {
            return capital;
        }
    }
    return character;
}

/* Each letter of the table has as many bytes as its other case. Returns where the next begins. */
static char *change_case(char *text, unsigned (*change)(unsigned)) {
    enum { FINAL_SIGMA = 0x3c2 };
    unsigned byte = (unsigned char)text[0];
    if (byte < 0xc2 || byte > 0xdf || (text[1] & 0xc0) != 0x80) {
        text[0] = (char)(byte < 0x80 ? change(byte) : byte);
        return text + 1;
    }
    unsigned character = (byte & 0x1f) << 6 | ((unsigned char)text[1] & 0x3f);
    character = character == FINAL_SIGMA ? character : change(character);
    text[0] = (char)(0xc0 | character >> 6);
    text[1] = (char)(0x80 | (character & 0x3f));
    return text + 2;
}

void faro_text_capitalise(char *text) {
    (void)change_case(text, capital_letter);
}

void faro_text_lower(char *text) {
    while (*text) {
        text = change_case(text, small_letter);
    }
}

static bool starts_with(const char *text, const char *start) {
    while (*start) {
        if (!*text || letter_next_small(&text) != letter_next_small(&start)) {
            return false;
        }
    }
    return true;
}

bool faro_text_contains(const char *text, const char *sought) {
    while (*text && !starts_with(text, sought)) {
        (void)letter_next_small(&text);
    }
    return *text || !*sought;
}
