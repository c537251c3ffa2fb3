/* Text in the player's language, from the PO files in packs. docs/translation.md has the format.
 * Titles, descriptions, prompts and refusals come translated from the functions that give them. */
#ifndef FARO_LANGUAGE_H
#define FARO_LANGUAGE_H

#include "faro/content.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Lets a compiler check the arguments of a format that is translated. */
#ifdef __GNUC__
#define FARO_GIVES_FORMAT(index) __attribute__((format_arg(index)))
#else
#define FARO_GIVES_FORMAT(index)
#endif

#define FARO_LANGUAGE_SIZE 128

/* ---- Choosing a language ---- */

/* The player's languages, for `language` in faro_load_options: from LANGUAGE, LC_ALL, LC_MESSAGES
 * and LANG, by the rules of gettext. Returns `text`, which may be empty. */
const char *faro_environment_language(char text[FARO_LANGUAGE_SIZE]);
/* The name of the word in a game's settings that holds the player's choice, if it is not empty. */
#define FARO_LANGUAGE_SETTING "language"

/* The code of the language that was loaded, such as "pt_BR". Empty for the text as written. */
const char *faro_language(const faro_content *content);
/* The languages that the loaded packs have, by index from 0. Returns NULL past the last one. */
const char *faro_language_get(const faro_content *content, int index);
/* What faro_language would be after a load with `wanted`. NULL, where it would be empty, says that
 * `wanted` does not have English either. */
const char *faro_language_match(const faro_content *content, const char *wanted);
/* What a language calls itself, for a menu, or else its code. Returns `text`. */
const char *faro_language_name(const char *code, char text[FARO_LANGUAGE_SIZE]);

/* ---- A program's own text. faro/tr.h has short forms. ---- */

/* The translation, which lives as long as the content, or else `source`. `content` and `context`
 * may be NULL. If the source is a printf format, the result takes the same arguments. */
const char *faro_translate(const faro_content *content, const char *context, const char *source)
    FARO_GIVES_FORMAT(3);
/* The form for a count, by the language's own rule. */
const char *faro_translate_plural(const faro_content *content, const char *one, const char *many,
                                  int64_t count) FARO_GIVES_FORMAT(2) FARO_GIVES_FORMAT(3);

/* Whether `text`, such as faro_game_error, could have been made from this format or its
 * translation. */
bool faro_text_has_format(const faro_content *content, const char *text, const char *source);

/* Makes the first letter of UTF-8 text a capital, in place, if it is Latin, Greek or Cyrillic. */
void faro_text_capitalise(char *text);
/* Makes every letter of those alphabets a small one, in place. */
void faro_text_lower(char *text);

/* ---- Templates ---- */

/* A text that a program passes to one of those two. */
typedef struct faro_message {
    const char *source;
    const char *plural; /* may be NULL, as may the rest */
    const char *context;
    const char *file;
    const char *note; /* for translators */
} faro_message;

typedef struct faro_template_options {
    /* A ".pot" file is replaced. A ".po" file is begun for the language that its path names, or is
     * brought up to date with all its translations and comments kept. */
    const char *path;
    /* Only the text of this pack, or with "faro" that of the built-in packs and of `messages`. */
    const char *pack;
    const faro_message *messages;
    int message_count;
    bool pseudo; /* fills the gaps of a ".po" file with the source text in accented letters */
} faro_template_options;

typedef struct faro_template_counts {
    int translated;
    int fuzzy;
    int untranslated;
    int obsolete;
} faro_template_counts;

/* Writes the text of a game and its mods as a gettext file. Gives FARO_REFUSED for wrong options,
 * and FARO_BAD_INPUT for a pack or a file; the report says why, and the file is as it was. `counts`
 * may be NULL. */
faro_status faro_template_write(const faro_load_options *load, const faro_template_options *options,
                                faro_template_counts *counts, faro_report *report);

#ifdef __cplusplus
}
#endif
#endif
