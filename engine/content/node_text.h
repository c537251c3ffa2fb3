/* Writing a tree as JSON. */
#ifndef FARO_CONTENT_NODE_TEXT_H
#define FARO_CONTENT_NODE_TEXT_H

#include "content/compiler.h"

/* On one line, in scratch memory. */
const char *node_text(compiler *build, const node *value);

#endif
