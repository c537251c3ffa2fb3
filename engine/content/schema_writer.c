/* JSON Schemas: the fixed shapes of schema_frame/, filled in from the registry.
 *
 * A shape's member is "TYPE: description", but for three: "like" names an earlier shape whose keys
 * it has too, "needs" lists its required keys, and "bare" is the type of what may stand for the
 * whole object. */
#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "content/script_compiler.h"
#include "faro/editors.h"

enum { LABEL_SIZE = 320 };

extern const faro_native_file schema_frame_files[];

typedef struct writer {
    const faro_content *content;
    json_t *parts; /* the schema's "definitions" */
    bool failed;
} writer;

/* ---- Pieces. Each takes over the JSON that it is given, and NULL means that memory ran out. ----
 */

static void put(writer *out, json_t *object, const char *key, json_t *value) {
    out->failed |= json_object_set_new(object, key, value) != 0;
}

static void push(writer *out, json_t *list, json_t *value) {
    out->failed |= json_array_append_new(list, value) != 0;
}

static json_t *keys_of(json_t *shape) {
    return json_object_get(shape, "properties");
}

static json_t *part_at(const writer *out, const char *name) {
    return json_object_get(out->parts, name);
}

static json_t *reference(const char *name) {
    return json_pack("{s:s+}", "$ref", "#/definitions/", name);
}

/* A part's name goes into a URI, so it is made of a number and not of a name in any script. */
static const char *label(char buffer[LABEL_SIZE], const char *sort, faro_id id) {
    (void)snprintf(buffer, LABEL_SIZE, "%s_%d", sort, (int)id);
    return buffer;
}

/* Draft 7 ignores whatever stands beside a "$ref". */
static json_t *described(json_t *schema, const char *description) {
    return json_pack("{s:s, s:[o]}", "description", description ? description : "", "allOf",
                     schema);
}

static json_t *either(json_t *condition, json_t *then, json_t *otherwise) {
    return json_pack("{s:o, s:o, s:o}", "if", condition, "then", then, "else", otherwise);
}

static json_t *of_type(const char *type) {
    return json_pack("{s:s}", "type", type);
}

static json_t *object_with(const char *key) {
    return json_pack("{s:s, s:[s]}", "type", "object", "required", key);
}

static json_t *one_or_list(json_t *item) {
    json_t *list = json_pack("{s:O}", "items", item);
    return either(of_type("array"), list, item);
}

static json_t *map_of(json_t *item) {
    return json_pack("{s:s, s:o}", "type", "object", "additionalProperties", item);
}

/* An object of names, a list of objects with an id, or one of those. */
static json_t *named(json_t *item) {
    json_t *listed = one_or_list(json_pack("{s:[o, O]}", "allOf", object_with("id"), item));
    return either(json_pack("{s:[o, o]}", "anyOf", of_type("array"), object_with("id")), listed,
                  map_of(item));
}

/* A key with a colon is a name in full, which is left to faro check. */
static json_t *closed_object(void) {
    return json_pack("{s:s, s:{}, s:{s:{}}, s:b}", "type", "object", "properties",
                     "patternProperties", ":", "additionalProperties", false);
}

static json_t *object_like(writer *out, const char *shape) {
    json_t *made = closed_object();
    out->failed |= json_object_update(keys_of(made), keys_of(part_at(out, shape))) != 0;
    return made;
}

/* ---- The frame ---- */

static json_t *frame_type(const char *type) {
    static const struct {
        const char *prefix;
        json_t *(*wrap)(json_t *item);
    } WRAPPERS[] = {{"list of ", one_or_list}, {"map of ", map_of}, {"named ", named}};
    for (int i = 0; i < COUNT_OF(WRAPPERS); i++) {
        size_t length = strlen(WRAPPERS[i].prefix);
        if (!strncmp(type, WRAPPERS[i].prefix, length)) {
            return WRAPPERS[i].wrap(frame_type(type + length));
        }
    }
    if (key_set_has((key_set){"string integer number boolean object", NULL}, type)) {
        return of_type(type);
    }
    return strcmp(type, "any") ? reference(type) : json_object();
}

static json_t *frame_member(const char *text) {
    char type[LABEL_SIZE];
    int length = (int)strcspn(text, ":");
    (void)snprintf(type, sizeof type, "%.*s", length, text);
    return described(frame_type(type), text + length + strlen(": "));
}

static json_t *frame_shape(writer *out, json_t *shape) {
    const char *like = json_string_value(json_object_get(shape, "like"));
    const char *bare = json_string_value(json_object_get(shape, "bare"));
    json_t *made = like ? object_like(out, like) : closed_object();
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach(shape, key, member) {
        if (!strcmp(key, "needs")) {
            put(out, made, "required", json_incref(member));
        } else if (strcmp(key, "like") != 0 && strcmp(key, "bare") != 0) {
            put(out, keys_of(made), key, frame_member(json_string_value(member)));
        }
    }
    if (!bare) {
        return made;
    }
    /* An action may be declared as one call, which is an object too. */
    return either(strcmp(bare, "actions") ? of_type("object") : object_with("do"), made,
                  frame_type(bare));
}

static json_t *read_frame(const char *path) {
    const faro_native_file *file = schema_frame_files;
    while (strcmp(file->path, path) != 0) {
        file++;
    }
    return json_loads(file->text, 0, NULL);
}

static void add_frame(writer *out) {
    json_t *shapes = read_frame("shapes.json");
    const char *name = NULL;
    json_t *shape = NULL;
    out->failed |= !shapes;
    json_object_foreach(shapes, name, shape) {
        put(out, out->parts, name, frame_shape(out, shape));
    }
    json_decref(shapes);
}

/* ---- Values ---- */

#define FOR_EACH_ID(id, out, category)                                                             \
    for (faro_id id = 1; (id) <= faro_count((out)->content, category); (id)++)

/* The bare names of a category, each once. `kinds` narrows definitions. */
static json_t *names_of(writer *out, faro_category category, kind_set kinds) {
    json_t *seen = json_object();
    json_t *names = json_array();
    FOR_EACH_ID(id, out, category) {
        const entry *each = entry_at(out->content, category, id);
        if ((category != FARO_DEFINITION || kinds & kind_bit(each->kind)) &&
            !json_object_get(seen, each->name)) {
            put(out, seen, each->name, json_null());
            push(out, names, json_string(each->name));
        }
    }
    json_decref(seen);
    return names;
}

/* Any text, since it may be an expression or a new name, with these to choose from. */
static json_t *suggesting(json_t *names) {
    return json_pack("{s:o}", "examples", names);
}

static json_t *definition_value(writer *out, kind_set kinds, bool is_constant) {
    char name[LABEL_SIZE];
    (void)snprintf(name, sizeof name, "%s_%llx", is_constant ? "id" : "ids",
                   (unsigned long long)kinds);
    if (part_at(out, name)) {
        return reference(name);
    }
    json_t *names = names_of(out, FARO_DEFINITION, kinds);
    if (is_constant) {
        push(out, names, json_string("none"));
    }
    put(out, out->parts, name,
        is_constant ? either(json_pack("{s:s, s:s}", "type", "string", "pattern", "^[a-z0-9_]*$"),
                             json_pack("{s:o}", "enum", names), json_object())
                    : suggesting(names));
    return reference(name);
}

static json_t *value_of_type(writer *out, value_type type, bool is_constant) {
    if (type.base == FARO_TYPE_DEFINITION) {
        return type.list ? one_or_list(definition_value(out, type.kinds, false))
                         : definition_value(out, type.kinds, is_constant);
    }
    if (type.list) {
        return json_object();
    }
    if (type.base == FARO_TYPE_NUMBER || type.base == FARO_TYPE_BOOLEAN) {
        return reference(type.base == FARO_TYPE_NUMBER ? "amount" : "condition");
    }
    if (type.base == FARO_TYPE_ZONE) {
        return reference("zone_name");
    }
    json_t *words = json_array();
    for (int i = 0; i < type.word_count; i++) {
        push(out, words, json_string(faro_name(out->content, FARO_WORD, type.words[i])));
    }
    return suggesting(words);
}

static json_t *parameter_value(writer *out, const parameter *each) {
    const char *type = strchr(each->info.declaration, ':');
    if (each->type.base == FARO_TYPE_NONE && type && !strncmp(type, ": actions", 9)) {
        return reference("actions");
    }
    if (each->type.base == FARO_TYPE_NONE && type && !strcmp(type, ": branches")) {
        return one_or_list(reference("branch"));
    }
    return value_of_type(out, each->type, false);
}

/* Keys that narrow an ability, or that belong to one of several signals, take any value. */
static void add_signature(writer *out, json_t *shape, const signature *list, int first,
                          bool typed) {
    for (const parameter *each = list->items + first; first < list->count; first++, each++) {
        json_t *text = json_sprintf("%s. %s", each->info.declaration,
                                    each->info.description ? each->info.description : "");
        if (typed || !json_object_get(keys_of(shape), each->info.name)) {
            put(out, keys_of(shape), each->info.name,
                described(typed ? parameter_value(out, each) : json_object(),
                          json_string_value(text)));
        }
        json_decref(text);
    }
}

/* ---- Actions ---- */

static void add_keys_of_form(writer *out, json_t *call, const action *called) {
    const char *keys = called->form->keys;
    put(out, keys_of(call), "if", reference("condition"));
    for (int length = 0; keys && *keys; keys += length + (keys[length] == ' ')) {
        char key[LABEL_SIZE];
        length = (int)strcspn(keys, " ");
        (void)snprintf(key, sizeof key, "%.*s", length, keys);
        put(out, keys_of(call), key, json_object());
    }
    if (!strcmp(called->entry.name, "emit") || !strcmp(called->entry.name, "later")) {
        FOR_EACH_ID(id, out, FARO_SIGNAL) {
            add_signature(out, call, &signal_at(out->content, id)->fields, 0, false);
        }
    } else if (!keys) {
        FOR_EACH_ID(id, out, FARO_FIELD) {
            add_signature(out, call, &field_at(out->content, id)->parameters, 0, false);
        }
    }
}

static json_t *call_of(writer *out, const action *called) {
    const signature *list = &called->parameters;
    json_t *call = called->form ? closed_object() : object_like(out, "call");
    json_t *required = json_pack("[s]", called->entry.name);
    if (called->form) {
        add_keys_of_form(out, call, called);
    }
    add_signature(out, call, list, 1, true);
    put(out, keys_of(call), called->entry.name,
        described(list->count ? parameter_value(out, list->items) : json_object(),
                  called->entry.description));
    for (int i = 1; !called->form && i < list->count; i++) {
        if (!list->items[i].fallback && strcmp(list->items[i].info.name, called->entry.name) != 0) {
            push(out, required, json_string(list->items[i].info.name));
        }
    }
    put(out, call, "required", required);
    return call;
}

static json_t *action_name(json_t *names) {
    return json_pack("{s:[{s:o}, {s:s}]}", "anyOf", "enum", names, "pattern", ":");
}

/* An action's name may also be a key of others, so an object that has it is a call of any of
 * those. Of the many that take "if", each is checked under its own name. */
static json_t *calls_with_key(writer *out, const char *key) {
    char name[LABEL_SIZE];
    json_t *calls = json_array();
    FOR_EACH_ID(id, out, FARO_ACTION) {
        const char *own = faro_name(out->content, FARO_ACTION, id);
        if (json_object_get(keys_of(part_at(out, label(name, "call", id))), key)) {
            push(out, calls,
                 strcmp(key, "if") == 0 && strcmp(own, "if") != 0 ? object_with(own)
                                                                  : reference(name));
        }
    }
    push(out, calls, json_pack("{s:{s:{s:s}}}", "not", "propertyNames", "pattern", "^[^:]*$"));
    return json_pack("{s:o}", "anyOf", calls);
}

static void add_actions(writer *out) {
    char name[LABEL_SIZE];
    json_t *heads = json_object();
    json_t *calls = json_object();
    FOR_EACH_ID(id, out, FARO_ACTION) {
        put(out, out->parts, label(name, "call", id), call_of(out, action_at(out->content, id)));
    }
    FOR_EACH_ID(id, out, FARO_ACTION) {
        const entry *each = entry_at(out->content, FARO_ACTION, id);
        put(out, heads, each->name, json_pack("{s:s}", "description", each->description));
        put(out, calls, each->name, calls_with_key(out, each->name));
    }
    put(out, out->parts, "action_name", action_name(names_of(out, FARO_ACTION, 0)));
    json_t *call =
        json_pack("{s:s, s:o, s:o, s:{s:{s:o}}}", "type", "object", "properties", heads,
                  "dependencies", calls, "not", "propertyNames", "not", reference("action_name"));
    put(out, out->parts, "action", either(of_type("string"), reference("action_name"), call));
    put(out, out->parts, "actions", one_or_list(reference("action")));
}

/* ---- Abilities ---- */

static void add_listeners(writer *out) {
    json_t *listeners = closed_object();
    json_t *counts = closed_object();
    put(out, out->parts, "is_listener",
        json_pack("{s:s, s:[s], s:{s:{s:[s, s, s]}}}", "type", "object", "required", "do",
                  "propertyNames", "not", "enum", "for_each", "repeat", "else"));
    FOR_EACH_ID(id, out, FARO_SIGNAL) {
        const signal_rule *signal = signal_at(out->content, id);
        json_t *listener = object_like(out, "listener");
        add_signature(out, listener, &signal->fields, 0, false);
        put(out, keys_of(listeners), signal->entry.name,
            described(one_or_list(either(reference("is_listener"), listener, reference("action"))),
                      signal->entry.description));
        put(out, keys_of(counts), signal->entry.name,
            described(reference("amount"), signal->entry.description));
    }
    put(out, out->parts, "listeners", listeners);
    put(out, out->parts, "signal_counts", counts);
}

static void add_interceptors(writer *out) {
    json_t *interceptors = closed_object();
    FOR_EACH_ID(id, out, FARO_POINT) {
        const point *at = point_at(out->content, id);
        json_t *interceptor = object_like(out, "interceptor");
        add_signature(out, interceptor, &at->action->parameters, 0, false);
        put(out, keys_of(interceptors), at->entry.name,
            described(one_or_list(interceptor), at->entry.description));
    }
    put(out, out->parts, "interceptors", interceptors);
}

/* Any key will do, since each new value of a definition is a stat. */
static void add_modifiers(writer *out) {
    json_t *modifiers = map_of(reference("modifier_list"));
    put(out, out->parts, "modifier_list", one_or_list(reference("modifier")));
    put(out, modifiers, "properties", json_object());
    FOR_EACH_ID(id, out, FARO_STAT) {
        const entry *stat = entry_at(out->content, FARO_STAT, id);
        put(out, keys_of(modifiers), stat->name,
            described(reference("modifier_list"), stat->description));
    }
    put(out, out->parts, "modifiers", modifiers);
}

/* ---- Definitions ---- */

static json_t *field_value_of(writer *out, const field *part) {
    char name[LABEL_SIZE];
    switch (part->form) {
    case FIELD_SCRIPT:
        return reference("actions");
    case FIELD_FORMULA:
        return value_of_type(out, part->type, false);
    case FIELD_NESTED:
        return named(reference(label(name, "kind", part->nested_kind)));
    default:
        return json_object();
    }
}

static json_t *definition_of_kind(writer *out, const kind *of) {
    const core_names *core = &out->content->core;
    json_t *shape = object_like(out, "definition");
    for (int slot = 1; slot < of->slot_count; slot++) {
        const stat_rule *stat = of->stats[slot];
        put(out, keys_of(shape), stat->entry.name,
            described(value_of_type(out, stat->type, stat->constant), stat->entry.description));
    }
    FOR_EACH_ID(id, out, FARO_FIELD) {
        const field *part = field_at(out->content, id);
        if (part->holders & kind_bit(of->entry.id)) {
            put(out, keys_of(shape), part->entry.name,
                described(field_value_of(out, part), part->entry.description));
        }
    }
    if (of == core->card || of == core->enchantment) {
        json_t *more = part_at(out, of == core->card ? "card_keys" : "enchantment_keys");
        out->failed |= json_object_update(keys_of(shape), keys_of(more)) != 0;
    }
    return shape;
}

static void add_patch_target(writer *out, const char *key, json_t *names) {
    put(out, keys_of(part_at(out, "patch")), key,
        described(json_pack("{s:s, s:o}", "type", "string", "examples", names),
                  "The name of what is patched."));
}

static void add_definitions(writer *out) {
    static const faro_category PATCHED[] = {FARO_STAT,   FARO_FIELD,    FARO_ZONE,  FARO_SIGNAL,
                                            FARO_ACTION, FARO_FUNCTION, FARO_SCENE, FARO_SCENARIO,
                                            FARO_BOT,    FARO_TABLE,    FARO_HINT,  FARO_INVARIANT,
                                            FARO_STUDY};
    json_t *any_kind = json_array();
    FOR_EACH_ID(id, out, FARO_KIND) {
        char name[LABEL_SIZE];
        const kind *each = kind_at(out->content, id);
        put(out, out->parts, label(name, "kind", id), definition_of_kind(out, each));
        if (!each->key) {
            continue;
        }
        json_t *section =
            each == out->content->core.game ? one_or_list(reference(name)) : named(reference(name));
        put(out, keys_of(part_at(out, "content")), each->key,
            described(section, each->entry.description));
        push(out, any_kind, reference(name));
        add_patch_target(out, each->entry.name, names_of(out, FARO_DEFINITION, kind_bit(id)));
    }
    for (int i = 0; i < COUNT_OF(PATCHED); i++) {
        add_patch_target(out, faro_category_name(PATCHED[i]), names_of(out, PATCHED[i], 0));
    }
    put(out, out->parts, "any_definition", json_pack("{s:o}", "anyOf", any_kind));
}

/* ---- The whole ---- */

static json_t *root_of(writer *out, faro_schema_type type) {
    if (type == FARO_SCHEMA_MANIFEST) {
        static const char *const USED[] = {"manifest", "limits", "pack_id", "version"};
        json_t *all = out->parts;
        out->parts = json_object();
        for (int i = 0; i < COUNT_OF(USED); i++) {
            put(out, out->parts, USED[i], json_incref(json_object_get(all, USED[i])));
        }
        json_decref(all);
        return reference("manifest");
    }
    put(out, out->parts, "zone_name", suggesting(names_of(out, FARO_ZONE, 0)));
    add_actions(out);
    add_listeners(out);
    add_interceptors(out);
    add_modifiers(out);
    add_definitions(out);
    if (type == FARO_SCHEMA_TESTS) {
        json_t *is_group =
            json_pack("{s:[o, o]}", "anyOf", object_with("tests"), object_with("replays"));
        return either(is_group, reference("test_file"), frame_type("list of test"));
    }
    /* A schema cannot see the folder that gives bare definitions their kind. */
    return either(json_pack("{s:[o, o]}", "anyOf", of_type("array"), object_with("id")),
                  frame_type("list of any_definition"), reference("content"));
}

char *faro_schema_create(const faro_content *content, faro_schema_type type) {
    static const char *const TITLES[] = {"Faro content", "A Faro pack", "Faro rule tests"};
    if ((unsigned)type >= (unsigned)COUNT_OF(TITLES)) {
        return NULL;
    }
    writer out = {.content = content, .parts = read_frame("types.json")};
    add_frame(&out);
    json_t *root = root_of(&out, type);
    json_t *schema =
        json_pack("{s:s, s:s, s:b, s:b, s:[o], s:o}", "$schema",
                  "http://json-schema.org/draft-07/schema#", "title", TITLES[type], "allowComments",
                  true, "allowTrailingCommas", true, "allOf", root, "definitions", out.parts);
    size_t size = schema && !out.failed ? json_dumpb(schema, NULL, 0, JSON_COMPACT) : 0;
    char *text = size ? memory_allocate(faro_content_host(content), size + 1, 1) : NULL;
    if (text && json_dumpb(schema, text, size, JSON_COMPACT) != size) {
        faro_free(text);
        text = NULL;
    }
    json_decref(schema);
    return text;
}
