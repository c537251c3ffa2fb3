/* Finding external/, where the games and mods that ship are. */
#ifndef FARO_PACKS_EXTERNAL_FOLDER_H
#define FARO_PACKS_EXTERNAL_FOLDER_H

#include "packs/pack_search.h"

/* Sets `external` and `is_packed`, or else `why_none`. */
void find_external(pack_search *search);
/* NULL unless the program is a packed game. */
const char *packed_external(pack_workspace *work);
/* The external/ that belongs to the program at that path, or NULL. */
const char *external_of_program(pack_workspace *work, const char *program);

#endif
