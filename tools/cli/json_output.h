/* The text that --json prints. A key is NULL for an item of a list.
 *
 * The engine's writer is not public, and the command sees only what is. This one also goes to a
 * terminal, with paths that need not be UTF-8, so it escapes more than the stored formats may. */
#ifndef FARO_CLI_JSON_OUTPUT_H
#define FARO_CLI_JSON_OUTPUT_H

#include <stdint.h>

#include "text.h"

/* The bracket is '{' or '['. */
void json_open(text *json, const char *key, char bracket);
void json_close(text *json, char bracket);
/* Adds text that is JSON already. */
void json_add_literal(text *json, const char *key, const char *literal);
void json_add_string(text *json, const char *key, const char *string);
void json_add_boolean(text *json, const char *key, bool value);
void json_add_whole(text *json, const char *key, int64_t value);
/* With the fewest digits that read back as the same double. */
void json_add_real(text *json, const char *key, double value);
/* Seeds and hashes are strings, because many readers hold no more than 53 bits of a number.
 * A seed also gets its code, under the key with "_code" after it. */
void json_add_seed(text *json, const char *key, uint64_t seed);
void json_add_hash(text *json, const char *key, uint64_t hash);

#endif
