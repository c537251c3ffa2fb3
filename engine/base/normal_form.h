/* One spelling for text that looks the same. An accent may be saved as a part of its letter or as a
 * mark after it, as macOS does in file names; Unicode's form C joins the two. */
#ifndef FARO_BASE_NORMAL_FORM_H
#define FARO_BASE_NORMAL_FORM_H

#include <stdint.h>

#include "base/arena.h"

/* Returns `text` itself if it is in that form already or is not UTF-8, else a copy that is. Returns
 * NULL if `text` is NULL or memory runs out. */
const char *normal_form(arena *memory, const char *text);

/* A character that word processors and spreadsheets put in the place of a plain one, or that cannot
 * be seen at all. */
typedef struct lookalike {
    const char *what; /* as in "a curly quote"; NULL if there is none */
    uint32_t character;
    size_t offset;
} lookalike;

/* The first in `size` bytes of UTF-8. */
lookalike find_lookalike(const char *text, size_t size);

#endif
