/* Codes such as "pt_BR", and what is known of the languages that they stand for. */
#ifndef FARO_LANGUAGE_LANGUAGE_CODES_H
#define FARO_LANGUAGE_LANGUAGE_CODES_H

#include "faro/language.h"

typedef struct language_code {
    char text[24]; /* empty if what was read is no code */
} language_code;

/* "pt" for "pt_BR". */
language_code language_code_base(const char *code);
/* Of the file "languages/ru.po" or "languages/ru/cards.po". Elsewhere, of its name. */
language_code language_code_of_path(const char *path);
/* As faro_language_match. */
const char *language_choose(const char *const *offered, int count, const char *wanted);
/* The value of the header Plural-Forms, or NULL if the language is not known. */
const char *language_plural_forms(const char *code);

#endif
