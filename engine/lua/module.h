/* One Lua file of a pack, as loading leaves it. Only `machines` and `shortages` change during play.
 */
#ifndef FARO_LUA_MODULE_H
#define FARO_LUA_MODULE_H

#include <stdatomic.h>

#include "lua/bytecode.h"

enum { MODULE_MACHINES = 128, MODULE_FUNCTION_LIMIT = 255, MODULE_COMMAND_LIMIT = 255 };

/* What a script can only ask for, since it changes the game. */
typedef enum command_type { COMMAND_ACT, COMMAND_EMIT, COMMAND_RUN, COMMAND_SET } command_type;

typedef struct command {
    command_type type;
    const char *name; /* as the file writes it */
    const entry *record;
    /* One action that takes a list of anything is a command for each type of item. */
    bool is_variant;
    signature parameters;
    signature results;
} command;

/* A function of the game, whose arguments are the locals of `code`. */
typedef struct callable {
    signature parameters;
    const expression *const *defaults;
    const expression *code;
} callable;

/* All that a string which is written in the file can mean. Each part is NULL or 0 if it does not.
 */
typedef struct meaning {
    const char *text;
    const expression *global;
    const callable *callable;
    const expression *of_kind; /* the list of a kind's definitions */
    /* These are by kind, and take the entity or definition as their one local. */
    const expression **entity_members;
    const expression **definition_members;
    const faro_id *definitions;
    faro_id stat, scene, stream;
} meaning;

/* What every script can ask of an entity or a zone, which is the first local. */
typedef enum query {
    QUERY_EXISTS,
    QUERY_DEFINITION,
    QUERY_CONTENTS,
    QUERY_SIZE,
    QUERY_ITEM,
    QUERY_COUNT
} query;

/* A function in the table that the file returns. */
typedef struct declared_function {
    vector mentions;
    location where;
    bool is_used;
} declared_function;

/* What only the compiler needs, in its scratch memory. */
typedef struct module_source {
    vector mentions;
    vector functions; /* of declared_function */
    uint64_t hash;
    bool has_commands;
} module_source;

typedef struct module {
    const faro_host *host;
    struct module *next;
    const char *file;
    int pack;
    bytecode code;
    module_source *source;
    const meaning *meanings; /* sorted by text */
    int meaning_count;
    const command *commands;
    int command_count;
    const expression *queries[QUERY_COUNT];
    atomic_uint shortages; /* how often there was no memory for another machine */
    _Atomic(machine *) machines[MODULE_MACHINES]; /* those that no thread is using */
} module;

/* A machine in which the file has loaded, for the caller alone. `key` keeps callers apart. Returns
 * NULL, with the reason in `result`, if there can be none. */
machine *module_take_machine(module *of, const void *key, outcome *result);
void module_return_machine(module *of, const void *key, machine *taken);
/* Frees the machines of a list of modules. */
void modules_release(module *first);

/* Pushes what the file returned, or a table from each function in that to its index from 1 and
 * back.
 */
void module_push_result(lua_State *lua);
void module_push_functions(lua_State *lua);
/* Pushes a list of every Lua function that outlives the loading. */
void module_push_survivors(lua_State *lua);

/* NULL unless the file writes that text. */
const meaning *module_find(const module *of, const char *text);

#endif
