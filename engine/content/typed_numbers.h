/* The numbers that are typed into a description, and the names that it shows by placeholders. */
#ifndef FARO_CONTENT_TYPED_NUMBERS_H
#define FARO_CONTENT_TYPED_NUMBERS_H

#include "content/text_tokens.h"

enum { MOST_TYPED_NUMBERS = 32, LABEL_WORDS = 3 };

typedef struct typed_number {
    text_token token;
    text_token label[LABEL_WORDS]; /* the word before it and those after it, where it has them */
    bool is_digits;                /* and not "twice" or "5th", which may be mere wording */
    bool is_percentage;
    bool is_conditional; /* it is in a wording that is not always shown */
} typed_number;

typedef struct typed_numbers {
    typed_number items[MOST_TYPED_NUMBERS];
    int count;
} typed_numbers;

/* Returns false if none of them is in digits, or if there are too many. */
bool read_typed_numbers(const char *text, typed_numbers *found);
/* Whether a placeholder, or the condition of a wording, has that name in it. */
bool placeholders_mention(const char *text, text_token name);
/* Whether its label has one of `words`, which have spaces between them. */
bool typed_number_says(const typed_number *number, const char *words);

#endif
