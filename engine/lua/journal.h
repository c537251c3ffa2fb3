/* The answers that a visit has had, on the game's stack of values. Each call of the function adds a
 * page, which grows at the top of the stack for as long as that call runs. */
#ifndef FARO_LUA_JOURNAL_H
#define FARO_LUA_JOURNAL_H

#include "lua/visit.h"

/* Starts a page, with the results of the command that has just run. Returns false after a fault. */
bool journal_open(visit *now);
/* Ends the page, before a command's arguments go on the stack. */
void journal_close(visit *now);

/* Whether the function has yet to come to where it was stopped. */
bool journal_is_replaying(visit *now);
/* Pushes the results of the next command, and returns how many there are. */
int journal_replay_command(lua_State *lua);

/* Pushes the value of an expression, or what it was the first time. `top` is that of the game's
 * stack before any list among the locals was made. */
void journal_ask(lua_State *lua, const expression *code, faro_value *locals, uint32_t top);

#endif
