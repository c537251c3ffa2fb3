#include "record/renaming.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "packs/pack_version.h"

static const char *text_of(const node *value) {
    return value && value->type == NODE_STRING ? value->text : "";
}

const char *stored_pack_version(const node *root, const char *key, const char *id) {
    const node *packs = node_get(root, key);
    for (int i = 0; packs && i < packs->count; i++) {
        const char *version = text_of(node_get(&packs->items[i], "version"));
        if (!strcmp(text_of(node_get(&packs->items[i], "id")), id) && version_is_valid(version)) {
            return version;
        }
    }
    return NULL;
}

static void *allocate(renaming *names, size_t size) {
    void *block = arena_allocate(names->memory, size);
    names->out_of_memory |= !block;
    return block;
}

typedef struct sought_name {
    faro_category category;
    kind_set kinds;
    const char *name;
} sought_name;

/* The renames of one migration happen at once, so two names can swap. The longest match wins. */
static const char *rename_once(renaming *names, const migration *step, sought_name sought,
                               bool backwards) {
    const char *start = NULL;
    const char *rest = NULL;
    for (int i = 0; i < step->rename_count; i++) {
        rename_rule rule = step->renames[i];
        const char *other = backwards ? rule.from : rule.to;
        rule.from = backwards ? rule.to : rule.from;
        const char *found = rename_match(&rule, sought.category, sought.kinds, sought.name);
        if (found && (!rest || found > rest)) {
            start = other;
            rest = found;
        }
    }
    if (!rest || !*rest) {
        return start ? start : sought.name;
    }
    size_t size = strlen(start) + strlen(rest) + 1;
    char *joined = allocate(names, size);
    if (joined) {
        snprintf(joined, size, "%s%s", start, rest);
    }
    return joined ? joined : sought.name;
}

static const char *present_name(renaming *names, sought_name sought) {
    for (int i = 0; i < names->count; i++) {
        sought.name = rename_once(names, names->due[i], sought, false);
    }
    return sought.name;
}

static const char *former_name(renaming *names, const entry *of) {
    sought_name sought = {of->category, kind_bit(of->kind), of->full_name};
    for (int i = names->count - 1; i >= 0; i--) {
        sought.name = rename_once(names, names->due[i], sought, true);
    }
    return sought.name;
}

static void hash_former_names(renaming *names, faro_category category) {
    int count = faro_count(names->content, category) + 1;
    uint64_t *hashes = allocate(names, (size_t)count * sizeof *hashes);
    for (faro_id id = 0; hashes && id < count; id++) {
        const char *name = former_name(names, entry_at(names->content, category, id));
        hashes[id] = hash_text(name, strlen(name));
    }
    names->former.of[category] = hashes;
}

renaming renaming_for(const faro_content *content, const node *root, arena *memory) {
    renaming names = {.content = content, .memory = memory};
    size_t size = (size_t)content->migration_count * sizeof(const migration *);
    names.due = size ? (const migration **)allocate(&names, size) : NULL;
    for (int i = 0; names.due && i < content->migration_count; i++) {
        const migration *each = &content->migrations[i];
        const char *id = content->packs[each->pack].id;
        const char *stored = stored_pack_version(root, "packs", id);
        stored = stored ? stored : stored_pack_version(root, "former_packs", id);
        if (each->rename_count && stored && version_order(stored, each->version) < 0) {
            names.due[names.count++] = each;
        }
    }
    for (int category = 0; names.count && category < FARO_CATEGORY_COUNT; category++) {
        hash_former_names(&names, (faro_category)category);
    }
    return names;
}

/* ---- Trees ---- */

typedef struct naming_key {
    const char *key;
    faro_category of_strings; /* under this key, also in lists */
    faro_category of_keys;    /* of an object under this key */
} naming_key;

#define NO_NAME FARO_CATEGORY_COUNT

static const naming_key NAMING_KEYS[] = {
    {"kind", FARO_KIND, NO_NAME},         {"id", FARO_DEFINITION, NO_NAME},
    {"zone", FARO_ZONE, NO_NAME},         {"slot_of", FARO_ZONE, NO_NAME},
    {"scene", FARO_SCENE, NO_NAME},       {"scenes", FARO_SCENE, NO_NAME},
    {"scenario", FARO_SCENARIO, NO_NAME}, {"former_scenario", FARO_SCENARIO, NO_NAME},
    {"stat", FARO_STAT, NO_NAME},         {"stats", FARO_WORD, FARO_STAT},
    {"options", FARO_WORD, FARO_STAT},    {"streams", NO_NAME, FARO_STREAM},
    {"variables", FARO_WORD, FARO_STAT},  {"details", FARO_WORD, FARO_ZONE},
};

static naming_key meaning_of(const char *key) {
    for (int i = 0; i < COUNT_OF(NAMING_KEYS); i++) {
        if (!strcmp(NAMING_KEYS[i].key, key)) {
            return NAMING_KEYS[i];
        }
    }
    return (naming_key){key, NO_NAME, NO_NAME};
}

/* The kind of the definition that an object names; none if it names none. */
static kind_set kind_named_in(renaming *names, const node *object) {
    sought_name stored = {FARO_KIND, 0, text_of(node_get(object, "kind"))};
    faro_id id = faro_find(names->content, FARO_KIND, present_name(names, stored));
    return id ? kind_bit(id) : 0;
}

/* Where two keys have become one, the value that was renamed stays: a save can hold the new name
 * too only as something inert. */
static void rename_keys(renaming *names, node *object, const node *original, faro_category of) {
    for (int i = 0; i < object->count; i++) {
        object->items[i].key = present_name(names, (sought_name){of, 0, object->items[i].key});
    }
    for (int i = 0; i < object->count; i++) {
        const char *key = object->items[i].key;
        for (int j = 0; key && key != original->items[i].key && j < object->count; j++) {
            if (j != i && object->items[j].key && !strcmp(object->items[j].key, key)) {
                object->items[j].key = NULL;
            }
        }
    }
    object->count = 0;
    for (int i = 0; i < original->count; i++) {
        if (object->items[i].key) {
            object->items[object->count++] = object->items[i];
        }
    }
}

static node rename_node(renaming *names, const node *value, naming_key meaning, kind_set kinds) {
    node copy = *value;
    if (value->type == NODE_STRING) {
        copy.text = present_name(names, (sought_name){meaning.of_strings, kinds, value->text});
    }
    copy.items = value->count ? allocate(names, (size_t)value->count * sizeof copy) : NULL;
    if (!copy.items) {
        copy.items = value->items;
        return copy;
    }
    bool is_object = value->type == NODE_OBJECT;
    bool has_named_keys = is_object && meaning.of_keys != NO_NAME;
    naming_key inherited = {meaning.key, meaning.of_strings, NO_NAME};
    kind_set own_kind = is_object ? kind_named_in(names, value) : 0;
    for (int i = 0; i < value->count; i++) {
        const node *each = &value->items[i];
        copy.items[i] =
            rename_node(names, each,
                        is_object && !has_named_keys ? meaning_of(each->key) : inherited, own_kind);
    }
    if (has_named_keys) {
        rename_keys(names, &copy, value, meaning.of_keys);
    }
    return copy;
}

const node *rename_tree(renaming *names, const node *root) {
    node *renamed = names->count ? allocate(names, sizeof *renamed) : NULL;
    if (renamed) {
        *renamed = rename_node(names, root, meaning_of(""), 0);
    }
    return renamed ? renamed : root;
}

/* ---- Moves ---- */

static bool can_be_picked(faro_category category) {
    return category == FARO_DEFINITION || category == FARO_WORD || category == FARO_ZONE ||
           category == FARO_STAT || category == FARO_SCENE;
}

/* Only a definition is written in full, and then `word` has a colon. Else each rule is tried as if
 * the word were of its pack. Leaves the new name in `word`. */
static void rename_word(const migration *step, bool is_verb, char word[FARO_MOVE_TEXT_SIZE]) {
    bool in_full = strchr(word, ':') != NULL;
    const char *start = NULL;
    const char *rest = NULL;
    for (int i = 0; i < step->rename_count; i++) {
        rename_rule rule = step->renames[i];
        bool stays_whole = in_full || rule.category == FARO_WORD;
        rule.from = stays_whole ? rule.from : registry_bare_name(rule.from);
        bool applies = is_verb ? rule.category == FARO_MOVE : can_be_picked(rule.category);
        const char *found = applies ? rename_match(&rule, rule.category, ANY_KIND, word) : NULL;
        if (found && (!rest || found > rest)) {
            start = stays_whole ? rule.to : registry_bare_name(rule.to);
            rest = found;
        }
    }
    char joined[FARO_MOVE_TEXT_SIZE];
    if (start) {
        snprintf(joined, sizeof joined, "%s%s", start, rest);
        memcpy(word, joined, strlen(joined) + 1);
    }
}

static void add_to_move(char move[FARO_MOVE_TEXT_SIZE], const char *text, size_t length) {
    size_t used = strlen(move);
    snprintf(move + used, FARO_MOVE_TEXT_SIZE - used, "%.*s", (int)length, text);
}

/* Adds the word that `next` begins with, and returns what follows it. */
static const char *add_word(const renaming *names, const char *next, bool is_verb,
                            char move[FARO_MOVE_TEXT_SIZE]) {
    bool quoted = *next == '"';
    size_t length = strcspn(next + quoted, quoted ? "\"" : " #");
    char word[FARO_MOVE_TEXT_SIZE] = "";
    add_to_move(word, next + quoted, length);
    next += quoted + length;
    for (int i = 0; i < names->count; i++) {
        rename_word(names->due[i], is_verb, word);
    }
    size_t quotes = quoted || strchr(word, ' ');
    add_to_move(move, "\"", quotes);
    add_to_move(move, word, strlen(word));
    add_to_move(move, "\"", quotes);
    return next + (*next == '"');
}

const char *rename_move(const renaming *names, const char *move,
                        char renamed[FARO_MOVE_TEXT_SIZE]) {
    renamed[0] = '\0';
    for (const char *next = move; *next;) {
        next = add_word(names, next, next == move, renamed);
        size_t length = strcspn(next, " ");
        length += next[length] == ' ';
        add_to_move(renamed, next, length);
        next += length;
    }
    return renamed;
}

bool has_stored_hash(const renaming *names, const faro_game *game, uint64_t stored) {
    return faro_game_hash(game) == stored ||
           (names->count && state_hash(game, &names->former) == stored);
}
