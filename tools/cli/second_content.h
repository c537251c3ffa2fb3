/* The other version of a game, which --against and --against-mod name. */
#ifndef FARO_CLI_SECOND_CONTENT_H
#define FARO_CLI_SECOND_CONTENT_H

#include "invocation.h"

bool has_second_content(const invocation *call);
/* The mods of --against-mod join those of the first content, and replace any with the same id. The
 * caller destroys it. Returns NULL, with the reason in the report, on failure. */
faro_content *load_second_content(invocation *call);

#endif
