/* One spelling for text that looks the same. An accent may be saved as a part of its letter or as a
 * mark after it, as macOS does in file names; Unicode's form C joins the two. */
#ifndef FARO_CONTENT_NORMAL_FORM_H
#define FARO_CONTENT_NORMAL_FORM_H

#include "core/arena.h"

/* Returns `text` itself if it is in that form already or is not UTF-8, else a copy that is. Returns
 * NULL if `text` is NULL or memory runs out. */
const char *normal_form(arena *memory, const char *text);

#endif
