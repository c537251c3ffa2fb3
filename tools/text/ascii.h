/* What <ctype.h> offers, the same in every locale: in a Turkish one, "I" has no small letter. */
#ifndef FARO_TEXT_ASCII_H
#define FARO_TEXT_ASCII_H

#include <stdbool.h>

static inline bool ascii_is_upper(int character) {
    return character >= 'A' && character <= 'Z';
}

static inline bool ascii_is_lower(int character) {
    return character >= 'a' && character <= 'z';
}

static inline bool ascii_is_letter(int character) {
    return ascii_is_upper(character) || ascii_is_lower(character);
}

static inline bool ascii_is_digit(int character) {
    return character >= '0' && character <= '9';
}

static inline bool ascii_is_letter_or_digit(int character) {
    return ascii_is_letter(character) || ascii_is_digit(character);
}

static inline bool ascii_is_space(int character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

static inline int ascii_upper(int character) {
    return ascii_is_lower(character) ? character - 'a' + 'A' : character;
}

static inline int ascii_lower(int character) {
    return ascii_is_upper(character) ? character - 'A' + 'a' : character;
}

#endif
