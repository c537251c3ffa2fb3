/* Compiling a Lua file, refusing what it may not do, and running it for its table. */
#include <string.h>

#include "base/spelling.h"
#include "content/lua_compiler.h"
#include "lua/freeze.h"
#include "lua/library.h"
#include "lua/lua_files.h"
#include "lua/table_reader.h"
#include "lua/visit.h"
#include "packs/lua_file.h"

enum { BYTES_PER_STEP = 16, FILES_PER_PACK = 256 };

typedef struct loading {
    visit visit; /* first, and without a site, for the library to find that there is no game */
    compiler *build;
    module *module;
    const char *text;
    const token *tokens;
    node *root;
} loading;

static location line_of(const loading *load, int line) {
    return (location){load->module->file, line, 0};
}

static int compile_source(lua_State *lua) {
    loading *load = machine_job(lua);
    if (luaL_loadbufferx(lua, load->text, strlen(load->text), "=" CHUNK_NAME, "t")) {
        return lua_error(lua);
    }
    load->module->code = bytecode_dump(load->build, lua);
    return 0;
}

static void check_statements(const loading *load) {
    for (const token *each = load->tokens; each->length; each++) {
        if (token_is(each, "^")) {
            compile_error(load->build, each->where,
                          "\"^\" differs between machines; use math.pow or math.sqrt");
        }
    }
    vector mentions = load->module->source->mentions;
    for (int i = 0; i < mentions.count; i++) {
        const mention *each = &ITEMS(mentions, mention)[i];
        location where = line_of(load, each->line);
        const char *name =
            each->member ? scratch_format(load->build, "%s.%s", each->name, each->member) : "";
        name = library_excuse(name) ? name : each->name;
        if (each->type == MENTION_SET_GLOBAL) {
            compile_error(
                load->build, where,
                "a script cannot set the global \"%s\": write \"local\" before a variable or "
                "function, and a stat's owner before a stat, as in \"self.%s\"",
                name, name);
        } else if (each->type == MENTION_ZERO_BYTE) {
            compile_error(load->build, where, "a string cannot hold a zero byte");
        } else if (each->type == MENTION_GLOBAL && library_excuse(name)) {
            compile_error(load->build, where, "scripts have no \"%s\": %s", name,
                          library_excuse(name));
        }
    }
}

static void check_upvalues(lua_State *lua, const loading *load) {
    module_push_survivors(lua);
    for (lua_Integer index = 1; lua_rawgeti(lua, -1, index) != LUA_TNIL; index++) {
        bytecode code = bytecode_dump(load->build, lua);
        machine_charge(lua, (int64_t)code.size / BYTES_PER_STEP);
        vector mentions = bytecode_mentions(load->build, code);
        for (int i = 0; i < mentions.count; i++) {
            const mention *each = &ITEMS(mentions, mention)[i];
            if (each->type == MENTION_SET_UPVALUE) {
                compile_error(
                    load->build, line_of(load, each->line),
                    "\"%s\" was made while the file loaded, so it cannot change in play; %s",
                    each->name, KEEP_STATE_IN_STATS);
            }
        }
        lua_pop(lua, 1);
    }
    lua_pop(lua, 2);
}

static void report_missing_member(lua_State *lua, const loading *load, const mention *of) {
    spelling search = spelling_begin(of->member);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        spelling_consider(&search, lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : NULL);
    }
    compile_error(load->build, line_of(load, of->line), "scripts have no \"%s.%s\"%s", of->name,
                  of->member, suggestion(load->build, search.nearest));
}

/* Checks the globals that are the library's, and leaves only the game's to be bound. */
static void check_library_names(lua_State *lua, const loading *load) {
    vector mentions = load->module->source->mentions;
    lua_pushglobaltable(lua);
    push_contents(lua, -1);
    int globals = lua_gettop(lua);
    for (int i = 0; i < mentions.count; i++, lua_settop(lua, globals)) {
        mention *each = &ITEMS(mentions, mention)[i];
        if (each->type != MENTION_GLOBAL || !lua_pushstring(lua, each->name) ||
            lua_rawget(lua, globals) == LUA_TNIL) {
            continue;
        }
        push_contents(lua, -1);
        bool is_missing = each->member && lua_istable(lua, -1) &&
                          lua_pushstring(lua, each->member) && lua_rawget(lua, -2) == LUA_TNIL;
        lua_settop(lua, globals + 2);
        each->type = is_missing ? MENTION_COMMAND : MENTION_STRING;
        if (is_missing && !lua_getmetatable(lua, -1)) {
            each->type = MENTION_STRING;
            report_missing_member(lua, load, each);
        }
    }
    lua_pop(lua, 2);
}

static int read_declarations(lua_State *lua) {
    loading *load = machine_job(lua);
    check_upvalues(lua, load);
    check_library_names(lua, load);
    *load->root = read_returned_table(load->build, lua, load->module, load->tokens);
    return 0;
}

static bool check_outcome(const loading *load, outcome result) {
    if (result.failed) {
        compile_error(load->build, line_of(load, result.line), "%s", result.message);
    }
    return !result.failed;
}

/* The module holds the machine meanwhile, so that it is freed even if memory runs out. */
static bool run_in(loading *load, machine *taken, lua_CFunction body) {
    atomic_store(&load->module->machines[0], taken);
    return check_outcome(load, machine_run(taken, body, load, SCRIPT_CALL_MEBIBYTE_LIMIT));
}

static bool compile_file(loading *load) {
    module *of = load->module;
    machine *parser = machine_create(of->host);
    if (!parser) {
        longjmp(load->build->out_of_memory, 1);
    }
    bool compiled = run_in(load, parser, compile_source);
    machine_destroy(atomic_exchange(&of->machines[0], NULL));
    if (!compiled) {
        return false;
    }
    int errors = faro_report_error_count(load->build->report);
    of->code.bytes = keep_copy(load->build, of->code.bytes, of->code.size);
    load->tokens = tokens_read(load->build, of->file, load->text);
    of->source->hash = tokens_hash(load->tokens);
    of->source->mentions = bytecode_mentions(load->build, of->code);
    check_statements(load);
    return faro_report_error_count(load->build->report) == errors;
}

static bool load_module(loading *load) {
    if (!compile_file(load)) {
        return false;
    }
    outcome result = {0};
    machine *taken = module_take_machine(load->module, NULL, &result);
    if (load->module->shortages) {
        longjmp(load->build->out_of_memory, 1);
    }
    return check_outcome(load, result) && run_in(load, taken, read_declarations);
}

/* Each file that runs sets megabytes aside, so none of a pack with too many does. */
static void load_lua_file(compiler *build, pack_file *file, int ordinal, int total) {
    module *made = KEEP(build, module, 1);
    made->host = build->scratch.host;
    made->next = build->content->modules;
    made->file = keep_file(build, file->root->where.file);
    made->pack = build->pack;
    made->source = scratch(build, sizeof(module_source));
    build->content->modules = made;
    build->content->release_modules = modules_release;
    loading load = {.build = build,
                    .module = made,
                    .text = file->root->text,
                    .root = scratch(build, sizeof(node))};
    *load.root = (node){.type = NODE_OBJECT, .where = file->root->where};
    file->root = load.root;
    if (ordinal == FILES_PER_PACK + 1) {
        compile_error(build, line_of(&load, 0), "a pack can have at most %d Lua files",
                      FILES_PER_PACK);
    }
    if (total > FILES_PER_PACK || !load_module(&load)) {
        *made->source = (module_source){0};
        build->packs.incomplete = true;
    }
}

void load_lua_files(compiler *build) {
    static const lua_compiler LUA = {compile_lua_actions, compile_lua_value};
    build->lua = &LUA;
    for (build->pack = 0; build->pack < build->packs.count; build->pack++) {
        pack *each = &build->packs.packs[build->pack];
        int total = 0;
        for (int i = 0; i < each->file_count; i++) {
            total += is_lua_path(each->files[i].path);
        }
        for (int i = 0, count = 0; i < each->file_count; i++) {
            if (is_lua_path(each->files[i].path)) {
                load_lua_file(build, &each->files[i], ++count, total);
            }
        }
    }
    build->pack = CORE_PACK;
}
