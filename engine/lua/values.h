/* Values on their way between the game and Lua. Numbers, booleans, words and lists become Lua's
 * own. Entities, definitions, zones, stats and scenes become handles, which are light userdata. */
#ifndef FARO_LUA_VALUES_H
#define FARO_LUA_VALUES_H

#include <math.h>

#include "lua/visit.h"

typedef struct handle {
    faro_type type; /* FARO_TYPE_NONE for a Lua value that is no handle */
    faro_value value;
} handle;

/* MinGW's isnan makes the compiler warn of a conversion to float. */
static inline bool is_not_a_number(double number) {
    return isunordered(number, number);
}

/* Rounds to six places, halves away from zero, and saturates. NaN gives 0. */
faro_number number_from_float(double number);
faro_number number_from_lua(lua_State *lua, int index);
/* A whole number becomes an integer. */
void push_number(lua_State *lua, faro_number number);

void push_value(lua_State *lua, value_type type, faro_value value);
void push_items(lua_State *lua, value_type type, const faro_value *items, int count);
/* A list goes on the game's stack. `what` names the value in the error, if it does not fit. */
faro_value value_from_lua(lua_State *lua, int index, value_type type, const char *what);

handle handle_at(lua_State *lua, int index);
/* The definition, zone, stat or scene; for an entity, its kind. */
const entry *handle_entry(const faro_game *game, handle of);
bool handle_precedes(lua_State *lua, int left, int right);
/* For messages: "a card", "a table". It may leave something on Lua's stack. */
const char *describe_lua_value(lua_State *lua, int index);

/* Replaces a zone with a list of what is in it now. Any other value stays. */
void unfold_zone(lua_State *lua, int index);
/* Refuses dice where they are not allowed, and does not return after a fault. */
faro_value evaluate_for_script(lua_State *lua, const expression *code, scope *in);

#endif
