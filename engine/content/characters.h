/* Reading, building and trimming text in the compiler's scratch memory. */
#ifndef FARO_CONTENT_CHARACTERS_H
#define FARO_CONTENT_CHARACTERS_H

#include "content/compiler.h"

#define DIGITS "0123456789"

/* Both give terminated copies, or NULL after reporting. The second is as text_decode. */
const char *scratch_file(compiler *build, const char *path, int mebibyte_limit, size_t *size);
const char *scratch_decoded(compiler *build, const char *path, const char *bytes, size_t size);

/* `out` is a vector of char. */
void characters_add(compiler *build, vector *out, const char *text);
/* Terminates the text without counting the NUL. */
char *characters_end(compiler *build, vector *out);
/* The size of the white space, plain or not, that the text starts with; 0 for none. */
size_t characters_space(const char *text);
const char *characters_trim(compiler *build, const char *text, size_t size);
/* Whether the text is, in any case, one of `words`, each of which is followed by a space. */
bool characters_among(const char *text, const char *words);

#endif
