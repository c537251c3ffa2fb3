/* Hashes what each declaration says of the rules, leaving out words and looks. */
#ifndef FARO_CONTENT_RULES_HASH_H
#define FARO_CONTENT_RULES_HASH_H

#include "content/compiler.h"

/* Sets `rules_hash` in each entry that can change a game. A nested definition counts as a part of
 * the one that it is in. */
void hash_rules(compiler *build);

#endif
