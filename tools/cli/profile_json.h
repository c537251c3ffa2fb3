/* What faro profile --json prints. */
#ifndef FARO_CLI_PROFILE_JSON_H
#define FARO_CLI_PROFILE_JSON_H

#include "faro/profile.h"
#include "invocation.h"

/* With up to `most` games of the history. */
void json_add_profile(text *json, const faro_content *content, const faro_profile *profile,
                      int64_t most);

/* Start after 0. Returns 0 past the last one. */
faro_id next_achievement(const faro_content *content, faro_id after);
bool is_secret(const faro_content *content, faro_id achievement);

#endif
