/* Resolving the names that a Lua file writes, as the pack's JSON would mean them. */
#ifndef FARO_LUA_BINDINGS_H
#define FARO_LUA_BINDINGS_H

#include "content/context.h"
#include "lua/module.h"

/* Lists the module's commands, unless that has been done. */
void bind_commands(compiler *build, module *of);
/* For each parameter, its default where `in` stands, or NULL. The arguments are in the slots from
 * `slot` on. */
const expression **compile_script_defaults(context *in, const signature *parameters, int slot,
                                           location where);

#endif
