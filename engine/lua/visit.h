/* One call of a Lua function by the game.
 *
 * A function that stands for actions cannot wait on Lua's stack, which no fork or save could copy.
 * So when it asks for a command, it is stopped, and the command runs as an ordinary statement. Then
 * it is called again from its start, and is given the answers that it had before, from a journal in
 * the game's state. It can depend on nothing else, so it comes to the same place, and goes on. */
#ifndef FARO_LUA_VISIT_H
#define FARO_LUA_VISIT_H

#include "core/expression.h"
#include "lua/module.h"

/* The slots that such a function has in its script's frame. Its parameters follow. */
enum {
    SLOT_REQUEST, /* the command that it waits for, from 1; 0 before it starts and once it ends */
    SLOT_COMMAND_COUNT,
    SLOT_FIRST_PAGE,
    SLOT_LAST_PAGE,
    SLOT_ARGUMENTS,
    SLOT_RESULTS = SLOT_ARGUMENTS + FARO_MAX_FIELDS + 1,
    SLOT_PARAMETERS = SLOT_RESULTS + MAX_RESULTS
};

/* A place in content where a Lua function stands. */
typedef struct call_site {
    module *module;
    int function;
    int line;
    const value_type *parameters;
    int parameter_count;
    faro_id stream;
    bool may_roll;
    value_type type; /* of one that stands for a value */
    /* The rest is for one that stands for actions. */
    int slot;
    const expression *const *const
        *defaults;     /* by command and parameter; NULL where none applies */
    signature results; /* of the action whose body it is */
    int result_slots[MAX_RESULTS];
} call_site;

typedef struct visit {
    const module *module;
    const call_site *site; /* NULL while the file loads, as is all that follows */
    faro_game *game;
    scope *in;
    const faro_value *arguments;
    faro_value *slots; /* NULL if it stands for a value */
    uint32_t page;     /* of the journal, which is being read back */
    uint32_t next;
    faro_value result;
} visit;

/* The visit under way. It is an error to ask while the file loads. */
visit *visit_of(lua_State *lua);
/* Does not return if the move has faulted. */
void visit_check(lua_State *lua);

/* The body of the native function that a Lua function stands for. Its `user` is the site. */
faro_function_body visit_for_value;
/* Runs a function that stands for actions up to its next command, and gives SLOT_REQUEST. */
evaluator visit_for_actions;

#endif
