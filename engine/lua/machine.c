#include "lua/machine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/c_strings.h"
#include "base/memory.h"
#include "base/text_encoding.h"
#include "system/plain_locale.h"

#if LUA_VERSION_NUM != 504
#error "Scripts need Lua 5.4"
#endif

enum {
    ALIGNMENT = 16,
    STEPS_PER_HOOK = 100,
    STRING_OVERHEAD = 64,
    FRAME_SIZE = 256, /* the most registers that a Lua function has */
    HEAP_SIZE = (SCRIPT_LOAD_MEBIBYTE_LIMIT + SCRIPT_CALL_MEBIBYTE_LIMIT + 1) << 20
};

typedef enum shortage { SHORT_OF_NOTHING, SHORT_OF_HEAP, SHORT_OF_BLOCK, SHORT_OF_STRING } shortage;

struct machine {
    const faro_host *host;
    lua_State *lua;
    char *heap;
    size_t used;
    size_t end;
    char *kept;
    size_t kept_size;
    /* Lua compares strings, and writes and reads numbers, by the thread's locale. */
    plain_locale *locale;
    void *job;
    int64_t steps;
    int depth;
    shortage shortage;
    bool has_stopped;
};

static machine *machine_of(lua_State *lua) {
    void *of = NULL;
    (void)lua_getallocf(lua, &of);
    return of;
}

/* The limits on one string and one block bound what a single instruction can cost. */
static shortage judge_request(const machine *of, bool is_string, size_t size) {
    if (is_string && size > SCRIPT_STRING_LIMIT + STRING_OVERHEAD) {
        return SHORT_OF_STRING;
    }
    if (size > (size_t)SCRIPT_BLOCK_KIBIBYTE_LIMIT << 10) {
        return SHORT_OF_BLOCK;
    }
    return of->used + size > of->end ? SHORT_OF_HEAP : SHORT_OF_NOTHING;
}

/* Nothing is freed, so what a run may allocate does not depend on a collector. */
static void *allocate(void *user, void *old, size_t old_size, size_t size) {
    machine *of = user;
    if (!size || (old && size <= old_size)) {
        return size ? old : NULL;
    }
    of->shortage =
        of->shortage ? of->shortage : judge_request(of, !old && old_size == LUA_TSTRING, size);
    if (of->shortage) {
        return NULL;
    }
    char *block = of->heap + of->used;
    of->used += (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    return old ? memcpy(block, old, old_size) : block;
}

void machine_charge(lua_State *lua, int64_t steps) {
    machine *of = machine_of(lua);
    if (steps > SCRIPT_STEP_LIMIT - of->steps) {
        of->steps = SCRIPT_STEP_LIMIT;
        (void)luaL_error(lua, "the script takes more than %d steps, which is the limit",
                         SCRIPT_STEP_LIMIT);
    }
    of->steps += steps > 0 ? steps : 0;
}

static void watch(lua_State *lua, lua_Debug *event) {
    machine *of = machine_of(lua);
    if (event->event == LUA_HOOKCOUNT) {
        machine_charge(lua, STEPS_PER_HOOK);
        return;
    }
    of->depth += (event->event == LUA_HOOKCALL) - (event->event == LUA_HOOKRET);
    if (of->depth > SCRIPT_DEPTH_LIMIT) {
        (void)luaL_error(lua, "calls are nested more than %d deep, which is the limit",
                         SCRIPT_DEPTH_LIMIT);
    }
    if (lua_gettop(lua) > FRAME_SIZE + SCRIPT_VALUE_LIMIT ||
        lua_getlocal(lua, event, -(SCRIPT_VALUE_LIMIT + 1))) {
        (void)luaL_error(lua, "a call passes or returns more than %d values, which is the limit",
                         SCRIPT_VALUE_LIMIT);
    }
}

machine *machine_create(const faro_host *host) {
    machine *made = memory_allocate(host, 1, sizeof *made);
    if (!made) {
        return NULL;
    }
    made->host = host;
    made->heap = memory_reserve(host, HEAP_SIZE);
    made->end = HEAP_SIZE;
    made->locale = plain_locale_create(host);
    made->lua = made->heap && made->locale ? lua_newstate(allocate, made) : NULL;
    if (!made->lua) {
        machine_destroy(made);
        return NULL;
    }
    (void)lua_gc(made->lua, LUA_GCSTOP);
    return made;
}

void machine_destroy(machine *of) {
    if (!of) {
        return;
    }
    /* The compiler jumps out of a run if it has no memory. */
    plain_locale_destroy(of->locale);
    faro_free(of->kept);
    faro_free(of->heap);
    faro_free(of);
}

bool machine_keep(machine *of) {
    of->kept = memory_reserve(of->host, of->used);
    of->kept_size = of->used;
    return of->kept && memcpy(of->kept, of->heap, of->used);
}

void *machine_job(lua_State *lua) {
    return machine_of(lua)->job;
}

int machine_stop(lua_State *lua) {
    machine_of(lua)->has_stopped = true;
    lua_pushnil(lua);
    return lua_error(lua);
}

/* A script writes its own messages, so they are cut down to one line of well-formed text. */
static void copy_message(char *to, const char *from) {
    const char *end = to + SCRIPT_MESSAGE_SIZE - UTF8_SIZE_LIMIT;
    while (*from && to < end) {
        uint32_t character = 0;
        size_t size = utf8_read(from, UTF8_SIZE_LIMIT, &character);
        if (!size || character < ' ' || (character >= 0x7F && character < 0xA0)) {
            *to++ = '?';
        } else {
            memcpy(to, from, size);
            to += size;
        }
        from += size ? size : 1;
    }
    *to = '\0';
}

static int running_line(lua_State *lua) {
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame); level++) {
        if (lua_getinfo(lua, "l", &frame) && frame.currentline > 0) {
            return frame.currentline;
        }
    }
    return 0;
}

static void explain_error(lua_State *lua, outcome *result) {
    static const char PREFIX[] = CHUNK_NAME ":";
    const char *text = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1)
                                                        : "an error was raised with no text";
    char *end = NULL;
    long line = has_prefix(text, PREFIX) ? strtol(text + strlen(PREFIX), &end, 10) : 0;
    if (line > 0 && line < INT32_MAX && !strncmp(end, ": ", 2)) {
        result->line = (int)line;
        text = end + 2;
    }
    copy_message(result->message, text);
}

static void explain_shortage(shortage of, int mebibytes, outcome *result) {
    const char *what = of == SHORT_OF_HEAP ? "the script" : "one table or string";
    int limit = of == SHORT_OF_HEAP ? mebibytes : SCRIPT_BLOCK_KIBIBYTE_LIMIT;
    if (of == SHORT_OF_STRING) {
        (void)snprintf(result->message, sizeof result->message,
                       "a string has more than %d bytes, which is the limit", SCRIPT_STRING_LIMIT);
    } else {
        (void)snprintf(result->message, sizeof result->message,
                       "%s needs more than %d %s of memory, which is the limit", what, limit,
                       of == SHORT_OF_HEAP ? "MiB" : "KiB");
    }
}

/* It is resumed, not called, since a coroutine that fails keeps its frames, and so its line. */
outcome machine_run(machine *of, lua_CFunction body, void *job, int mebibytes) {
    if (of->kept) {
        memcpy(of->heap, of->kept, of->kept_size);
        of->used = of->kept_size;
    }
    of->end = of->used + ((size_t)mebibytes << 20);
    of->job = job;
    of->steps = 0;
    of->depth = 0;
    of->shortage = SHORT_OF_NOTHING;
    of->has_stopped = false;
    plain_locale_enter(of->locale);
    lua_sethook(of->lua, watch, LUA_MASKCOUNT | LUA_MASKCALL | LUA_MASKRET, STEPS_PER_HOOK);
    lua_pushcfunction(of->lua, body);
    int count = 0;
    int status = lua_resume(of->lua, NULL, 0, &count);
    plain_locale_leave(of->locale);
    outcome result = {.failed = of->shortage || (status != LUA_OK && !of->has_stopped),
                      .steps = of->steps};
    result.line = result.failed ? running_line(of->lua) : 0;
    if (of->shortage) {
        explain_shortage(of->shortage, mebibytes, &result);
    } else if (result.failed) {
        explain_error(of->lua, &result);
    }
    return result;
}
