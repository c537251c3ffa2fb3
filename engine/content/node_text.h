/* Writing a tree as JSON. */
#ifndef FARO_CONTENT_NODE_TEXT_H
#define FARO_CONTENT_NODE_TEXT_H

#include "content/compiler.h"

/* On one line, in scratch memory. */
const char *node_text(compiler *build, const node *value);
/* The items of a list or object, in the order in which its author wrote them. */
const node **items_as_written(compiler *build, const node *container);
/* For things whose order matters, which go by name if they are the members of an object: warns if
 * they were written in another order. `value` may be NULL. */
void warn_of_lost_order(compiler *build, const node *value);

#endif
