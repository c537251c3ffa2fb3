/* A game that cannot get a Lua state faults. This tells that from a fault of the content's. */
#ifndef FARO_LUA_SHORTAGES_H
#define FARO_LUA_SHORTAGES_H

#include "faro/base.h"

/* How often there has been no memory for one, in any game of the content. */
unsigned count_lua_shortages(const faro_content *content);

#endif
