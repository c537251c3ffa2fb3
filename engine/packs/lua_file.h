/* Reading the text of a pack's Lua files. engine/lua runs them. */
#ifndef FARO_PACKS_LUA_FILE_H
#define FARO_PACKS_LUA_FILE_H

#include "json/json_reader.h"

bool is_lua_path(const char *path);
/* The file's text as one string, from any encoding that JSON may have. Returns NULL after
 * reporting. `file`, its name in messages, must outlive the result. */
const node *read_lua_file(arena *memory, const char *path, const char *file, faro_report *report);

#endif
