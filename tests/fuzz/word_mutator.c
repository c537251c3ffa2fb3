#include "fuzz/word_mutator.h"

#include <string.h>

#include "base/portable.h"

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";

static const char *const ODD_NUMBERS[] = {"0",     "-1",    "0.5",        "64",           "300",
                                          "70000", "1e-07", "2147483648", "9223372036854"};

/* A word, or else the end of the text, as a part of it. */
static text any_word(text in, faro_rng *rng) {
    char *start = in.bytes + faro_rng_below(rng, in.size);
    while (start > in.bytes && start[-1] && strchr(LETTERS, start[-1])) {
        start--;
    }
    start += strcspn(start, LETTERS);
    return (text){start, strspn(start, LETTERS)};
}

/* With the brackets that follow it, as of a call. */
static text with_brackets(text word) {
    size_t size = word.size;
    int depth = 0;
    for (; word.bytes[size] && (depth || strchr("([{", word.bytes[size])); size++) {
        depth +=
            (strchr("([{", word.bytes[size]) != NULL) - (strchr(")]}", word.bytes[size]) != NULL);
    }
    return (text){word.bytes, size};
}

static text any_of(const text_list *list, faro_rng *rng) {
    return list->items[faro_rng_below(rng, list->count)];
}

text mutate_words(text input, const material *parts, faro_rng *rng) {
    enum { KNOWN_WORD, OWN_WORD, NUMBER, TERM, NESTING, WAYS };
    uint64_t way = faro_rng_below(rng, WAYS);
    text old = any_word(input, rng);
    old = way >= TERM ? with_brackets(old) : old;
    text made = text_copy(input.bytes, (size_t)(old.bytes - input.bytes));
    size_t end = made.size + old.size;
    if (way == NUMBER) {
        text_print(&made, "%s", ODD_NUMBERS[faro_rng_below(rng, (uint64_t)COUNT_OF(ODD_NUMBERS))]);
    } else if (way == NESTING) {
        text_print(&made, "%s(%.*s)", any_of(&parts->words, rng).bytes, (int)old.size, old.bytes);
    } else {
        text other = way == KNOWN_WORD ? any_of(&parts->words, rng)
                     : way == OWN_WORD ? any_word(input, rng)
                                       : with_brackets(any_word(any_of(&parts->seeds, rng), rng));
        text_append(&made, other.bytes, other.size);
    }
    text_append(&made, input.bytes + end, input.size - end);
    return made;
}
