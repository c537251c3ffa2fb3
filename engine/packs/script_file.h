/* Reading the text of a pack's Lua files. engine/script runs them. */
#ifndef FARO_PACKS_SCRIPT_FILE_H
#define FARO_PACKS_SCRIPT_FILE_H

#include "json/json_reader.h"

bool is_script_path(const char *path);
/* The file's text as one string, from any encoding that JSON may have. Returns NULL after
 * reporting. `file`, its name in messages, must outlive the result. */
const node *script_file_read(arena *memory, const char *path, const char *file,
                             faro_report *report);

#endif
