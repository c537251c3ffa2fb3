/* The "check" of a stat or field: advice to whoever writes it in a definition. It finds what would
 * load, and then do nothing or not what was meant. */
#ifndef FARO_CONTENT_KEY_CHECKS_H
#define FARO_CONTENT_KEY_CHECKS_H

#include "content/compiler.h"

/* Validates the "check" of every stat and field, and warns of each definition that fails one. */
void run_key_checks(compiler *build);
/* The key of these kinds that is "also_called" `written`, or NULL. */
const char *key_also_called(const compiler *build, kind_set kinds, const char *written);

#endif
