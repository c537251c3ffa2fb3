/* A divergence as JSON, for faro verify and faro diff. */
#ifndef FARO_CLI_DIVERGENCE_OUTPUT_H
#define FARO_CLI_DIVERGENCE_OUTPUT_H

#include "faro/divergence.h"
#include "json_output.h"

const char *change_name(faro_change change);

/* Adds the members "fields", "events", "changed" and "unused_changes" to an open object. `sides`
 * are the keys of each side's values. */
void json_add_divergence(text *json, const faro_divergence_info *found, const char *const sides[2]);

#endif
