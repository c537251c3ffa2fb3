/* A table's "signals": how it acts out those that a game declares. */
#ifndef FARO_CONTENT_CALLOUT_COMPILER_H
#define FARO_CONTENT_CALLOUT_COMPILER_H

#include "content/compiler.h"
#include "core/tables.h"

/* `member` is a signal's name and what the table says of it. */
faro_callout compile_callout(compiler *build, const node *member);

#endif
