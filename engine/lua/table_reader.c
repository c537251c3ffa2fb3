#include "lua/table_reader.h"

#include <stdlib.h>
#include <string.h>

#include "base/text_encoding.h"
#include "lua/key_order.h"
#include "lua/values.h"

enum { STEPS_PER_NODE = 8, FIELDS_PER_STEP = 64 };

typedef struct table_reading {
    compiler *build;
    lua_State *lua;
    module *module;
    const token *tokens;
} table_reading;

static node read_node(const table_reading *from, const token *written, location where);

static const char *read_text_at(const table_reading *from, int index, location where) {
    const char *text = lua_tostring(from->lua, index);
    uint32_t character = 0;
    for (size_t at = 0, size = 0; text[at]; at += size) {
        size = utf8_read(text + at, UTF8_SIZE_LIMIT, &character);
        if (!size) {
            compile_error(from->build, where, "this text is not UTF-8");
            return "";
        }
    }
    machine_charge(from->lua, (int64_t)strlen(text) / STEPS_PER_NODE);
    return scratch_format(from->build, "%s", text);
}

/* Lua keeps some of the keys of content for itself, so `do_` stands for "do". */
static const char *plain_key(compiler *build, const char *key) {
    static const key_set ESCAPED = {"do_ else_ if_ in_ repeat_", NULL};
    return key_set_has(ESCAPED, key) ? scratch_format(build, "%.*s", (int)strlen(key) - 1, key)
                                     : key;
}

static const written_field *find_field(const table_reading *from, vector fields, const char *key) {
    const written_field *found = NULL;
    size_t length = strlen(key);
    machine_charge(from->lua, fields.count / FIELDS_PER_STEP);
    for (int i = 0; i < fields.count; i++) {
        const written_field *each = &ITEMS(fields, written_field)[i];
        if (each->key && each->key_length == length && !memcmp(each->key, key, length)) {
            if (found) {
                compile_error(from->build, each->start->where,
                              "the key \"%s\" is repeated; the other is on line %d", key,
                              found->start->where.line);
            }
            found = each;
        }
    }
    return found;
}

static int compare_members(const void *first, const void *second) {
    const node *left = first;
    const node *right = second;
    int order = left->key_where.line - right->key_where.line;
    order = order ? order : left->key_where.column - right->key_where.column;
    return order ? order : strcmp(left->key, right->key);
}

/* Pops its key. */
static node read_item(const table_reading *from, int table, const node *parent, vector fields,
                      int index) {
    const written_field *written = NULL;
    const char *key = NULL;
    if (parent->type == NODE_OBJECT) {
        key = read_text_at(from, -1, parent->where);
        written = find_field(from, fields, key);
    } else if (fields.count == parent->count) {
        written = &ITEMS(fields, written_field)[index];
    }
    (void)lua_gettable(from->lua, table);
    node item = read_node(from, written ? written->value : NULL, parent->where);
    item.key = key ? plain_key(from->build, key) : NULL;
    item.key_where = written ? written->start->where : parent->where;
    return item;
}

static void read_table(const table_reading *from, const token *written, node *made) {
    lua_State *lua = from->lua;
    int table = lua_gettop(lua);
    int count = push_sorted_keys(lua, table);
    bool is_object = lua_rawgeti(lua, table + 1, 1) == LUA_TSTRING;
    made->type = is_object ? NODE_OBJECT : NODE_ARRAY;
    for (int i = 1; !is_object && i <= count; i++) {
        if (lua_rawgeti(lua, table + 1, i) != LUA_TNUMBER || lua_tointeger(lua, -1) != i) {
            compile_error(from->build, made->where,
                          "a table here must be a list without holes, or have only names as keys");
            return;
        }
        lua_pop(lua, 1);
    }
    vector fields = written ? tokens_list_fields(from->build, from->tokens, written) : (vector){0};
    made->count = count;
    made->value = !count; /* see expect_type */
    made->items = scratch(from->build, (size_t)count * sizeof(node));
    for (int i = 0; i < count; i++) {
        (void)lua_rawgeti(lua, table + 1, i + 1);
        made->items[i] = read_item(from, table, made, fields, i);
    }
    if (is_object) {
        qsort(made->items, (size_t)count, sizeof(node), compare_members);
    }
}

static void read_function(const table_reading *from, node *made) {
    lua_State *lua = from->lua;
    module_push_functions(lua);
    lua_pushvalue(lua, -2);
    (void)lua_rawget(lua, -2);
    lua_Integer index = lua_tointeger(lua, -1);
    lua_pop(lua, 2);
    if (lua_iscfunction(lua, -1) || index > MODULE_FUNCTION_LIMIT) {
        compile_error(from->build, made->where,
                      "a file can return only its own functions, and at most %d of them",
                      MODULE_FUNCTION_LIMIT);
        return;
    }
    module_source *source = from->module->source;
    while (source->functions.count < index) {
        (void)PUSH(from->build, &source->functions, declared_function);
    }
    declared_function *declared = &ITEMS(source->functions, declared_function)[index - 1];
    if (!declared->where.file) {
        lua_Debug about;
        declared->mentions = bytecode_mentions(from->build, bytecode_dump(from->build, lua));
        (void)lua_getinfo(lua, ">S", &about);
        declared->where = about.linedefined == made->where.line
                              ? made->where
                              : (location){made->where.file, about.linedefined, 0};
    }
    made->type = NODE_STRING;
    made->text = "a Lua function";
    made->value = function_value(from->module, index);
}

/* Pops the value. `written` is NULL if its place is not known, and it then stands at `where`. */
static node read_node(const table_reading *from, const token *written, location where) {
    lua_State *lua = from->lua;
    int top = lua_gettop(lua);
    node made = {.where = written ? written->where : where};
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    machine_charge(lua, STEPS_PER_NODE);
    if (lua_istable(lua, top)) {
        read_table(from, written, &made);
    } else if (lua_isfunction(lua, top)) {
        read_function(from, &made);
    } else if (lua_type(lua, top) == LUA_TSTRING) {
        made.type = NODE_STRING;
        made.text = read_text_at(from, top, made.where);
    } else if (lua_type(lua, top) == LUA_TNUMBER) {
        made.type = NODE_NUMBER;
        made.value = number_from_lua(lua, top);
        made.text = faro_number_format(made.value, scratch(from->build, FARO_NUMBER_TEXT_SIZE));
    } else {
        made.type = NODE_BOOLEAN;
        made.value = lua_toboolean(lua, top);
    }
    lua_settop(lua, top - 1);
    return made;
}

node read_returned_table(compiler *build, lua_State *lua, module *of, const token *tokens) {
    table_reading from = {build, lua, of, tokens};
    const token *written = tokens_find_result(tokens);
    node nothing = {.type = NODE_OBJECT, .where = written->where};
    module_push_result(lua);
    if (!lua_istable(lua, -1)) {
        compile_error(build, written->where,
                      "a Lua file must end by returning what it declares, as in: return {cards = "
                      "{...}}");
        return nothing;
    }
    node root = read_node(&from, written, written->where);
    return root.count ? root : nothing;
}
