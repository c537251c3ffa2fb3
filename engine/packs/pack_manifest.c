#include "packs/pack_manifest.h"

#include <string.h>

#include "base/spelling.h"
#include "packs/pack_version.h"

#define ID_RULE "lower-case letters, digits and underscores, starting with a letter"

typedef void key_reader(pack_workspace *work, pack_manifest *manifest, const node *value);

static bool expect_type(pack_workspace *work, const node *value, node_type type,
                        const char *expected) {
    if (value->type != type) {
        report_error(work->report, value->where, "expected \"%s\" to be %s, but found %s",
                     value->key, expected, node_type_name(value->type));
    }
    return value->type == type;
}

static bool check_id(pack_workspace *work, const char *id, location where) {
    size_t length = strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789_");
    if (id[length] || *id < 'a' || length > PACK_ID_LENGTH_LIMIT) {
        report_error(work->report, where,
                     "\"%s\" cannot be a pack's id; expected up to %d " ID_RULE
                     ", such as \"my_mod\"",
                     id, PACK_ID_LENGTH_LIMIT);
        return false;
    }
    return true;
}

static bool check_version(pack_workspace *work, const char *version, location where) {
    if (!version_is_valid(version)) {
        report_error(
            work->report, where,
            "\"%s\" is not a version; expected three numbers of up to 9 digits, such as \"1.0.0\"",
            version);
        return false;
    }
    return true;
}

static void read_id(pack_workspace *work, pack_manifest *manifest, const node *value) {
    manifest->where = value->where;
    if (expect_type(work, value, NODE_STRING, "a text such as \"my_mod\"") &&
        check_id(work, value->text, value->where)) {
        manifest->id = value->text;
    }
}

static void read_version(pack_workspace *work, pack_manifest *manifest, const node *value) {
    if (expect_type(work, value, NODE_STRING, "a text such as \"1.0.0\"") &&
        check_version(work, value->text, value->where)) {
        manifest->version = value->text;
    }
}

static void read_title(pack_workspace *work, pack_manifest *manifest, const node *value) {
    if (expect_type(work, value, NODE_STRING, "a text")) {
        manifest->title = value->text;
    }
}

static void read_text(pack_workspace *work, pack_manifest *manifest, const node *value) {
    (void)manifest;
    expect_type(work, value, NODE_STRING, "a text");
}

static void read_authors(pack_workspace *work, pack_manifest *manifest, const node *value) {
    (void)manifest;
    if (!expect_type(work, value, NODE_ARRAY, "a list of texts")) {
        return;
    }
    for (int i = 0; i < value->count; i++) {
        const node *author = &value->items[i];
        if (author->type != NODE_STRING) {
            report_error(work->report, author->where,
                         "expected an author's name as a text, but found %s",
                         node_type_name(author->type));
        }
    }
}

/* After a mistake any version will do, so that loading can go on and find the next one. */
static const char *read_range(pack_workspace *work, const node *range) {
    if (!expect_type(work, range, NODE_STRING, "a range of versions such as \">=1.0.0\"")) {
        return "*";
    }
    if (version_range_is_valid(range->text)) {
        return range->text;
    }
    if (version_is_valid(range->text)) {
        report_error(work->report, range->where,
                     "a version needs a sign here: \">=%s\" for that one or later, or \"=%s\" for "
                     "that one alone",
                     range->text, range->text);
    } else {
        report_error(work->report, range->where,
                     "\"%s\" is not a range of versions; expected \"*\", or >=, >, <=, <, = or ^ "
                     "and a version, such as \">=1.0.0\"",
                     range->text);
    }
    return "*";
}

void pack_mentions_add(pack_workspace *work, pack_mentions *list, pack_requirement mention) {
    pack_requirement *items = workspace_grow(work, list->items, list->count, sizeof *items);
    if (items) {
        items[list->count++] = mention;
        list->items = items;
    }
}

static bool read_mentions(pack_workspace *work, pack_mentions *list, const node *value) {
    if (!expect_type(work, value, NODE_OBJECT, "an object such as {\"battler\": \"*\"}")) {
        return false;
    }
    if (value->count > PACK_COUNT_LIMIT) {
        report_error(work->report, value->where,
                     "this names more than %d packs, which is the limit", PACK_COUNT_LIMIT);
        return false;
    }
    for (int i = 0; i < value->count; i++) {
        const node *range = &value->items[i];
        pack_mentions_add(
            work, list, (pack_requirement){range->key, read_range(work, range), range->key_where});
    }
    return true;
}

static void read_requires(pack_workspace *work, pack_manifest *manifest, const node *value) {
    manifest->requirements_unclear |= !read_mentions(work, &manifest->required, value);
}

static void read_optional(pack_workspace *work, pack_manifest *manifest, const node *value) {
    manifest->requirements_unclear |= !read_mentions(work, &manifest->optional, value);
    for (int i = 0; i < manifest->optional.count; i++) {
        const pack_requirement *each = &manifest->optional.items[i];
        if (check_id(work, each->id, each->where) &&
            node_get(node_get(manifest->root, "requires"), each->id)) {
            report_error(work->report, each->where,
                         "\"%s\" is both required and optional; keep one of the two", each->id);
        }
    }
}

static void read_conflicts(pack_workspace *work, pack_manifest *manifest, const node *value) {
    read_mentions(work, &manifest->conflicts, value);
    for (int i = 0; i < manifest->conflicts.count; i++) {
        check_id(work, manifest->conflicts.items[i].id, manifest->conflicts.items[i].where);
    }
}

static void read_priority(pack_workspace *work, pack_manifest *manifest, const node *value) {
    if (!expect_type(work, value, NODE_NUMBER, "a whole number")) {
        return;
    }
    int64_t whole = value->value / FARO_ONE;
    if (value->value % FARO_ONE || whole < -PACK_PRIORITY_LIMIT || whole > PACK_PRIORITY_LIMIT) {
        report_error(work->report, value->where,
                     "expected \"priority\" to be a whole number from %d to %d, but found %s",
                     -PACK_PRIORITY_LIMIT, PACK_PRIORITY_LIMIT, value->text);
        return;
    }
    manifest->priority = (int)whole;
}

/* The compiler reads the keys that have no reader here. */
static const struct {
    const char *name;
    key_reader *read;
    const char *example; /* for a key that must be there */
} keys[] = {
    {"id", read_id, "my_mod"},
    {"version", read_version, "1.0.0"},
    {"title", read_title, NULL},
    {"description", read_text, NULL},
    {"authors", read_authors, NULL},
    {"requires", read_requires, NULL},
    {"optional", read_optional, NULL},
    {"conflicts", read_conflicts, NULL},
    {"priority", read_priority, NULL},
    {"scenario", NULL, NULL},
    {"limits", NULL, NULL},
    {"$schema", read_text, NULL},
};

/* What other formats call them. */
static const struct {
    const char *foreign;
    const char *name;
} synonyms[] = {{"name", "title"},
                {"dependencies", "requires"},
                {"depends", "requires"},
                {"optional_dependencies", "optional"},
                {"incompatible", "conflicts"}};

static const char *nearest_key(const char *written) {
    for (int i = 0; i < COUNT_OF(synonyms); i++) {
        if (strcmp(written, synonyms[i].foreign) == 0) {
            return synonyms[i].name;
        }
    }
    spelling search = spelling_begin(written);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        spelling_consider(&search, keys[i].name);
    }
    return search.nearest;
}

static void report_unknown_key(pack_workspace *work, pack_manifest *manifest, const node *value) {
    const char *nearest = nearest_key(value->key);
    if (nearest) {
        report_error(work->report, value->key_where, "unknown key \"%s\"%s", value->key,
                     workspace_suggest(work, nearest));
        manifest->requirements_unclear |= strcmp(nearest, "requires") == 0;
        return;
    }
    report_error(work->report, value->key_where,
                 "unknown key \"%s\"; expected id, version, title, description, authors, "
                 "requires, optional, conflicts, priority, scenario or limits (content goes in the "
                 "pack's other files)",
                 value->key);
}

static void read_key(pack_workspace *work, pack_manifest *manifest, const node *value) {
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (strcmp(value->key, keys[i].name) != 0) {
            continue;
        }
        if (keys[i].read) {
            keys[i].read(work, manifest, value);
        }
        return;
    }
    report_unknown_key(work, manifest, value);
}

/* "my_mod" gives "My mod". */
static const char *title_from_id(pack_workspace *work, const char *id) {
    size_t length = strlen(id);
    char *title = workspace_allocate(work, 1, length + 1);
    if (!title) {
        return id;
    }
    title[0] = (char)(id[0] - 'a' + 'A');
    for (size_t i = 1; i < length; i++) {
        title[i] = (char)(id[i] == '_' ? ' ' : id[i]);
    }
    return title;
}

pack_manifest pack_manifest_read(pack_workspace *work, const node *root) {
    if (root && root->type != NODE_OBJECT) {
        report_error(work->report, root->where,
                     "expected an object such as {\"id\": \"my_mod\", \"version\": \"1.0.0\"}, "
                     "but found %s",
                     node_type_name(root->type));
    }
    if (!root || root->type != NODE_OBJECT) {
        return (pack_manifest){.requirements_unclear = true};
    }
    pack_manifest manifest = {.root = root, .where = root->where};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i].example && !node_get(root, keys[i].name)) {
            report_error(work->report, root->where,
                         "the key \"%s\" is missing; add one such as \"%s\": \"%s\"", keys[i].name,
                         keys[i].name, keys[i].example);
        }
    }
    for (int i = 0; i < root->count; i++) {
        read_key(work, &manifest, &root->items[i]);
    }
    if (manifest.id && !manifest.title) {
        manifest.title = title_from_id(work, manifest.id);
    }
    return manifest;
}

pack_manifest pack_manifest_of_native(pack_workspace *work, const faro_native_pack *native) {
    const char *id = native->id ? native->id : "";
    const char *version = native->version ? native->version : "0.0.0";
    pack_manifest manifest = {.where.file = workspace_format(work, "<%s>", id)};
    if (check_id(work, id, manifest.where)) {
        manifest.id = id;
        manifest.title = title_from_id(work, id);
    }
    if (check_version(work, version, manifest.where)) {
        manifest.version = version;
    }
    for (int i = 0; native->required && native->required[i]; i++) {
        pack_mentions_add(work, &manifest.required,
                          (pack_requirement){native->required[i], "*", manifest.where});
    }
    return manifest;
}
