/* A Lua state that lies in one block of memory, with the limits on what runs in it. Once a file has
 * loaded, the block is copied, and every call starts from that copy. So no call can leave anything
 * for another, and none has to be unwound or collected. */
#ifndef FARO_LUA_MACHINE_H
#define FARO_LUA_MACHINE_H

#include <lauxlib.h>
#include <lua.h>

#include "base/portable.h"
#include "faro/base.h"
#include "faro/host.h"

#define CHUNK_NAME "script"

enum {
    SCRIPT_STEP_LIMIT = 1000000,
    SCRIPT_DEPTH_LIMIT = 150,
    SCRIPT_VALUE_LIMIT = 256, /* that a call passes or returns */
    SCRIPT_STRING_LIMIT = 4096,
    SCRIPT_BLOCK_KIBIBYTE_LIMIT = 512,
    SCRIPT_LOAD_MEBIBYTE_LIMIT = 2,
    SCRIPT_CALL_MEBIBYTE_LIMIT = 4,
    SCRIPT_MESSAGE_SIZE = 300
};

typedef struct machine machine;

typedef struct outcome {
    bool failed;
    int64_t steps;
    int line; /* where it failed; 0 if that is not known */
    char message[SCRIPT_MESSAGE_SIZE];
} outcome;

/* Returns NULL if memory runs out. */
machine *machine_create(const faro_host *host);
void machine_destroy(machine *of);

/* Calls `body`, which may allocate so many MiB, and can get at `job` through machine_job. */
outcome machine_run(machine *of, lua_CFunction body, void *job, int mebibytes);
/* Makes the present state the one that every later run starts from. Returns false if memory runs
 * out. */
bool machine_keep(machine *of);

void *machine_job(lua_State *lua);
/* Counts work that C does for a script. It does not return once the limit is passed. */
void machine_charge(lua_State *lua, int64_t steps);
/* Ends the run at once, without failing it. */
int machine_stop(lua_State *lua);

#endif
