/* Comparing letters without regard to case, the same way in every locale. */
#ifndef FARO_BASE_LETTER_CASE_H
#define FARO_BASE_LETTER_CASE_H

static inline char letter_lower(char letter) {
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

/* Orders as strcmp does. */
static inline int compare_ignoring_case(const char *left, const char *right) {
    while (*left && letter_lower(*left) == letter_lower(*right)) {
        left++;
        right++;
    }
    return (unsigned char)letter_lower(*left) - (unsigned char)letter_lower(*right);
}

/* Takes one byte, or a character of two, and gives its bytes as a small letter. It knows the Latin,
 * Greek and Cyrillic alphabets. */
unsigned letter_next_small(const char **text);

#endif
