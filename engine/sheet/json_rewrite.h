/* Changes a JSON file to say something else, and keeps every byte that need not change. */
#ifndef FARO_SHEET_JSON_REWRITE_H
#define FARO_SHEET_JSON_REWRITE_H

#include "content/compiler.h"

/* `written` is the tree of `bytes`, and `wanted` an edited copy of it, in which whatever is new has
 * a place in some other file. Returns a vector of char, in the encoding of `bytes`. */
vector json_rewrite(compiler *build, const char *bytes, size_t size, const node *written,
                    const node *wanted);

#endif
