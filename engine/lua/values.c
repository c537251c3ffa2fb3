#include "lua/values.h"

#include <math.h>
#include <string.h>

#include "base/number.h"
#include "base/spelling.h"
#include "core/fault.h"
#include "lua/journal.h"

/* A handle fits 32 bits, since an entity goes by its index. No index is used again while actions
 * are under way, and no handle outlasts them. */
enum { HANDLE_TYPE_BITS = 4 };

faro_number number_from_float(double number) {
    double whole = trunc(number);
    if (is_not_a_number(number) || fabs(whole) > (double)(FARO_NUMBER_MAX / FARO_ONE)) {
        return is_not_a_number(number) ? 0 : number > 0 ? FARO_NUMBER_MAX : NUMBER_MIN;
    }
    return number_add((int64_t)whole * FARO_ONE, llround((number - whole) * (double)FARO_ONE));
}

faro_number number_from_lua(lua_State *lua, int index) {
    return lua_isinteger(lua, index) ? number_from_whole(lua_tointeger(lua, index))
                                     : number_from_float(luaL_checknumber(lua, index));
}

void push_number(lua_State *lua, faro_number number) {
    if (number % FARO_ONE) {
        lua_pushnumber(lua, faro_number_to_double(number));
    } else {
        lua_pushinteger(lua, number / FARO_ONE);
    }
}

/* ---- Handles ---- */

handle handle_at(lua_State *lua, int index) {
    if (!lua_islightuserdata(lua, index)) {
        return (handle){FARO_TYPE_NONE, 0};
    }
    uintptr_t bits = (uintptr_t)lua_touserdata(lua, index);
    handle found = {(faro_type)(bits & ((1U << HANDLE_TYPE_BITS) - 1)),
                    (faro_value)(bits >> HANDLE_TYPE_BITS)};
    if (found.type == FARO_TYPE_ENTITY) {
        found.value = visit_of(lua)->game->entities[found.value].handle;
    }
    return found;
}

const entry *handle_entry(const faro_game *game, handle of) {
    switch (of.type) {
    case FARO_TYPE_ENTITY:
        return entry_at(game->content, FARO_KIND, entity_at(game, of.value)->kind);
    case FARO_TYPE_ZONE:
        return &game->content->places[of.value].zone->entry;
    case FARO_TYPE_STAT:
        return entry_or_blank(game->content, FARO_STAT, of.value);
    case FARO_TYPE_SCENE:
        return entry_or_blank(game->content, FARO_SCENE, of.value);
    default:
        return entry_or_blank(game->content, FARO_DEFINITION, of.value);
    }
}

/* Entities go by age, and the rest by name. */
bool handle_precedes(lua_State *lua, int left, int right) {
    const faro_game *game = visit_of(lua)->game;
    handle first = handle_at(lua, left);
    handle second = handle_at(lua, right);
    int order = (int)first.type - (int)second.type;
    if (!order && first.type != FARO_TYPE_ENTITY) {
        order = strcmp(handle_entry(game, first)->full_name, handle_entry(game, second)->full_name);
    }
    return order ? order < 0 : first.value < second.value;
}

static const char *noun_of(faro_type type) {
    static const char *const NOUNS[] = {"value", "number", "boolean", "entity", "definition",
                                        "word",  "zone",   "stat",    "scene"};
    return NOUNS[type];
}

static const char *with_article(lua_State *lua, const char *noun) {
    return lua_pushfstring(lua, "%s %s", spelling_article(noun), noun);
}

const char *describe_lua_value(lua_State *lua, int index) {
    handle of = handle_at(lua, index);
    if (of.type == FARO_TYPE_ENTITY) {
        return with_article(lua, handle_entry(visit_of(lua)->game, of)->name);
    }
    if (of.type) {
        return lua_pushfstring(lua, "the %s \"%s\"", noun_of(of.type),
                               handle_entry(visit_of(lua)->game, of)->name);
    }
    if (lua_type(lua, index) == LUA_TSTRING) {
        return lua_pushfstring(lua, "\"%s\"", lua_tostring(lua, index));
    }
    return lua_isnoneornil(lua, index) ? "nil" : with_article(lua, luaL_typename(lua, index));
}

/* ---- To Lua ---- */

void push_items(lua_State *lua, value_type type, const faro_value *items, int count) {
    machine_charge(lua, count);
    type.list = false;
    lua_createtable(lua, count, 0);
    for (int i = 0, kept = 0; i < count; i++) {
        push_value(lua, type, items[i]);
        if (lua_isnil(lua, -1)) {
            lua_pop(lua, 1);
        } else {
            lua_rawseti(lua, -2, ++kept);
        }
    }
}

void push_value(lua_State *lua, value_type type, faro_value value) {
    const faro_game *game = visit_of(lua)->game;
    if (type.list) {
        push_items(lua, type, list_items(game, value), list_count(value));
        return;
    }
    value = type.base == FARO_TYPE_ENTITY ? entity_index(entity_at(game, value)) : value;
    if (type.base == FARO_TYPE_NUMBER) {
        push_number(lua, value);
    } else if (type.base == FARO_TYPE_BOOLEAN) {
        lua_pushboolean(lua, value != 0);
    } else if (!value || type.base == FARO_TYPE_NONE) {
        lua_pushnil(lua);
    } else if (type.base == FARO_TYPE_WORD) {
        const char *word = faro_name(game->content, FARO_WORD, (faro_id)value);
        (void)lua_pushlstring(lua, word, strlen(word));
    } else {
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): it is never followed. */
        lua_pushlightuserdata(lua, (void *)((uintptr_t)value << HANDLE_TYPE_BITS | type.base));
    }
}

void unfold_zone(lua_State *lua, int index) {
    handle of = handle_at(lua, index);
    if (of.type == FARO_TYPE_ZONE) {
        const visit *now = visit_of(lua);
        journal_ask(lua, now->module->queries[QUERY_CONTENTS], &of.value,
                    now->game->state.stack_top);
        lua_replace(lua, index);
    }
}

faro_value evaluate_for_script(lua_State *lua, const expression *code, scope *in) {
    if (code->rolls && !visit_of(lua)->site->may_roll) {
        (void)luaL_error(lua, "this rolls dice, which a function that gives a value may do only "
                              "where dice are allowed, and if it names \"dice\" itself");
    }
    faro_value value = evaluate_nested(code, in);
    visit_check(lua);
    return value;
}

/* ---- From Lua. Each reader gives 0 for what does not fit. ---- */

static faro_value read_word(lua_State *lua, const char *text, value_type type) {
    const entry *word = registry_next(&visit_of(lua)->game->content->names, FARO_WORD, text, NULL);
    bool fits = word && !type.word_count &&
                (type.text || (strlen(text) <= MAX_NAME_LENGTH && !strpbrk(text, "\"#@\t\r\n")));
    for (int i = 0; word && i < type.word_count; i++) {
        fits |= type.words[i] == word->id;
    }
    return fits ? word->id : 0;
}

static faro_value read_definition_name(lua_State *lua, const meaning *name, kind_set kinds) {
    faro_id found = 0;
    for (int id = 1; name->definitions && id < MAX_KINDS; id++) {
        if (name->definitions[id] && kinds & kind_bit(id)) {
            if (found) {
                (void)luaL_error(lua, "\"%s\" names definitions of several kinds", name->text);
            }
            found = name->definitions[id];
        }
    }
    return found;
}

static faro_value read_name(lua_State *lua, const char *text, value_type type) {
    if (type.base == FARO_TYPE_WORD) {
        return read_word(lua, text, type);
    }
    const meaning *name = module_find(visit_of(lua)->module, text);
    if (name && type.base == FARO_TYPE_DEFINITION) {
        return read_definition_name(lua, name, type.kinds);
    }
    if (name && type.base == FARO_TYPE_STAT) {
        return name->stat;
    }
    return name && type.base == FARO_TYPE_SCENE ? name->scene : 0;
}

static faro_value read_handle(const faro_game *game, handle of, value_type type) {
    if (of.type == FARO_TYPE_ENTITY && type.base == FARO_TYPE_DEFINITION) {
        of = (handle){FARO_TYPE_DEFINITION, entity_at(game, of.value)->definition};
    }
    if (of.type != type.base) {
        return 0;
    }
    if (of.type != FARO_TYPE_ENTITY && of.type != FARO_TYPE_DEFINITION) {
        return of.value;
    }
    const entry *named = handle_entry(game, of);
    return type.kinds & kind_bit(of.type == FARO_TYPE_ENTITY ? named->id : named->kind) ? of.value
                                                                                        : 0;
}

static const char *describe_type(lua_State *lua, value_type type) {
    const faro_content *content = visit_of(lua)->game->content;
    int count = 0;
    bool has_kinds = (type.base == FARO_TYPE_ENTITY || type.base == FARO_TYPE_DEFINITION) &&
                     type.kinds != ANY_KIND;
    luaL_checkstack(lua, MAX_KINDS + 2, NULL);
    for (faro_id id = 1; has_kinds && id <= faro_count(content, FARO_KIND); id++) {
        if (type.kinds & kind_bit(id)) {
            (void)lua_pushfstring(lua, count++ ? " or %s" : "%s",
                                  faro_name(content, FARO_KIND, id));
        }
    }
    if (!count) {
        return type.base == FARO_TYPE_WORD ? "a word that fits here, and is written out in a file"
                                           : with_article(lua, noun_of(type.base));
    }
    (void)lua_pushstring(lua, type.base == FARO_TYPE_DEFINITION ? " definition" : "");
    lua_concat(lua, count + 1);
    return with_article(lua, lua_tostring(lua, -1));
}

static const char *suggest_definition(lua_State *lua, int index, value_type type) {
    if (type.base != FARO_TYPE_DEFINITION || lua_type(lua, index) != LUA_TSTRING) {
        return "";
    }
    const faro_content *content = visit_of(lua)->game->content;
    spelling search = spelling_begin(lua_tostring(lua, index));
    for (faro_id id = faro_count(content, FARO_DEFINITION); id > 0; id--) {
        const entry *each = &definition_at(content, id)->entry;
        if (type.kinds & kind_bit(each->kind) && strcmp(each->name, search.written) != 0) {
            spelling_consider(&search, each->name);
        }
    }
    return search.nearest ? lua_pushfstring(lua, "; did you mean \"%s\"?", search.nearest) : "";
}

static faro_value read_item(lua_State *lua, int index, value_type type, const char *what) {
    if (type.base == FARO_TYPE_BOOLEAN) {
        return lua_toboolean(lua, index);
    }
    if (type.base == FARO_TYPE_NUMBER && lua_type(lua, index) == LUA_TNUMBER) {
        faro_number number = number_from_lua(lua, index);
        number = type.round == ROUND_NONE ? number : number_floor(number);
        return type.round == ROUND_COUNT ? number_max(number, 0) : number;
    }
    if (type.base != FARO_TYPE_NUMBER && !lua_toboolean(lua, index)) {
        return 0;
    }
    faro_value value = lua_type(lua, index) == LUA_TSTRING
                           ? read_name(lua, lua_tostring(lua, index), type)
                           : read_handle(visit_of(lua)->game, handle_at(lua, index), type);
    if (!value) {
        const char *given = describe_lua_value(lua, index);
        const char *wanted = describe_type(lua, type);
        (void)luaL_error(lua, "%s must be %s, not %s%s", what, wanted, given,
                         suggest_definition(lua, index, type));
    }
    return value;
}

static faro_value read_zone(lua_State *lua, faro_value zone_value, value_type type,
                            const char *what) {
    const visit *now = visit_of(lua);
    scope in = *now->in;
    in.locals = &zone_value;
    const expression *contents = now->module->queries[QUERY_CONTENTS];
    push_value(lua, contents->type, evaluate_for_script(lua, contents, &in));
    faro_value list = value_from_lua(lua, lua_gettop(lua), type, what);
    lua_pop(lua, 1);
    return list;
}

faro_value value_from_lua(lua_State *lua, int index, value_type type, const char *what) {
    if (!type.list) {
        return read_item(lua, index, type, what);
    }
    handle of = handle_at(lua, index);
    if (of.type == FARO_TYPE_ZONE && type.base != FARO_TYPE_ZONE) {
        return read_zone(lua, of.value, type, what);
    }
    faro_game *game = visit_of(lua)->game;
    bool is_table = lua_istable(lua, index);
    lua_Integer count = is_table ? luaL_len(lua, index) : lua_toboolean(lua, index);
    machine_charge(lua, count);
    faro_value *items = stack_reserve(game, count);
    visit_check(lua);
    for (int i = 0; i < count; i++) {
        if (is_table) {
            (void)lua_geti(lua, index, i + 1);
        } else {
            lua_pushvalue(lua, index);
        }
        items[i] = read_item(lua, lua_gettop(lua), type, what);
        lua_pop(lua, 1);
    }
    return stack_close_list(game, items, (int)count);
}
