/* Cuts two long lists down to where they differ, for a message. */
#ifndef FARO_RECORD_LIST_EXCERPTS_H
#define FARO_RECORD_LIST_EXCERPTS_H

#include "base/text_store.h"

/* A list is words with spaces between. If both are short, they are given whole. */
void excerpt_lists(text_store *store, const char *const lists[2], const char *excerpts[2]);

#endif
