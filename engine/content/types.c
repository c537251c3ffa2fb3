#include "content/types.h"

#include <string.h>

#include "base/spelling.h"
#include "content/additions.h"

typedef struct named_type {
    const char *name;
    value_type type;
} named_type;

static const named_type TYPES[] = {
    {"number", {.base = FARO_TYPE_NUMBER}},
    {"whole", {.base = FARO_TYPE_NUMBER, .round = ROUND_WHOLE}},
    {"count", {.base = FARO_TYPE_NUMBER, .round = ROUND_COUNT}},
    {"boolean", {.base = FARO_TYPE_BOOLEAN}},
    {"word", {.base = FARO_TYPE_WORD}},
    {"text", {.base = FARO_TYPE_WORD, .text = true}},
    {"entity", {.base = FARO_TYPE_ENTITY, .kinds = ANY_KIND}},
    {"definition", {.base = FARO_TYPE_DEFINITION, .kinds = ANY_KIND}},
    {"zone", {.base = FARO_TYPE_ZONE, .kinds = ANY_KIND}},
    {"stat", {.base = FARO_TYPE_STAT}},
    {"scene", {.base = FARO_TYPE_SCENE}},
};

value_type list_of(value_type item) {
    item.list = true;
    item.optional = false;
    return item;
}

value_type item_of(value_type list) {
    list.list = false;
    return list;
}

kind_set kind_set_of(const kind *of) {
    return kind_bit(of->entry.id);
}

static char *trimmed(compiler *build, const char *text, size_t length) {
    while (length && *text == ' ') {
        text++;
        length--;
    }
    while (length && text[length - 1] == ' ') {
        length--;
    }
    return memcpy(scratch(build, length + 1), text, length);
}

kind_group *find_group(compiler *build, const char *name) {
    for (int i = build->groups.count - 1; i >= 0; i--) {
        kind_group *group = &ITEMS(build->groups, kind_group)[i];
        if (!strcmp(group->name, name) && pack_is_visible(build, group->pack) &&
            !version_hiding(build, group->pack, (section){.category = GROUPS}, name)) {
            return group;
        }
    }
    return NULL;
}

static kind_set parse_kind(compiler *build, const char *name, location where, bool as_type) {
    const kind *single = look_up(build, FARO_KIND, ANY_KIND, name);
    const kind_group *group = find_group(build, name);
    if (single || group || !strcmp(name, "any")) {
        return single ? kind_set_of(single) : group ? group->kinds : ANY_KIND;
    }
    spelling search = spelling_begin(name);
    consider_names(build, &search, FARO_KIND, ANY_KIND);
    for (int i = 0; i < build->groups.count; i++) {
        spelling_consider(&search, ITEMS(build->groups, kind_group)[i].name);
    }
    for (int i = 0; as_type && i < COUNT_OF(TYPES); i++) {
        spelling_consider(&search, TYPES[i].name);
    }
    if (!report_unreachable(build, FARO_KIND, ANY_KIND, name, where)) {
        compile_error(build, where, "there is no %s \"%s\"%s", as_type ? "type" : "kind", name,
                      suggestion(build, search.nearest));
    }
    return 0;
}

static kind_set parse_union(compiler *build, const char *text, location where, bool as_type) {
    kind_set kinds = 0;
    for (;; text++) {
        size_t length = strcspn(text, "|");
        kinds |= parse_kind(build, trimmed(build, text, length), where, as_type);
        text += length;
        if (!*text) {
            return kinds;
        }
    }
}

kind_set parse_kinds(compiler *build, const char *text, location where) {
    return parse_union(build, text, where, false);
}

kind_set read_kinds(compiler *build, const node *value, kind_set fallback) {
    int count = 0;
    const node *items = as_list(value, &count);
    kind_set kinds = 0;
    for (int i = 0; i < count; i++) {
        if (expect_type(build, &items[i], NODE_STRING)) {
            kinds |= parse_kinds(build, items[i].text, items[i].where);
        }
    }
    return kinds ? kinds : fallback;
}

static value_type parse_words(compiler *build, const char *text, location where) {
    vector words = {0};
    for (const char *next = text;; next++) {
        size_t length = strcspn(next, "/");
        const char *word = trimmed(build, next, length);
        if (check_name(build, word, where, true)) {
            *PUSH(build, &words, faro_id) = give_word(build, word);
        }
        next += length;
        if (!*next) {
            return (value_type){.base = FARO_TYPE_WORD,
                                .words = KEEP_ITEMS(build, words, faro_id),
                                .word_count = words.count};
        }
    }
}

static bool cut_suffix(char *text, const char *suffix) {
    size_t length = strlen(text);
    bool present = length > strlen(suffix) && !strcmp(text + length - strlen(suffix), suffix);
    if (present) {
        text[length - strlen(suffix)] = '\0';
    }
    return present;
}

static value_type parse_single(compiler *build, char *text, location where) {
    for (int i = 0; i < COUNT_OF(TYPES); i++) {
        if (!strcmp(text, TYPES[i].name)) {
            return TYPES[i].type;
        }
    }
    if (!strcmp(text, "any") && build->packs.packs[build->pack].native) {
        return NO_TYPE;
    }
    if (strchr(text, '/')) {
        return parse_words(build, text, where);
    }
    bool of_definitions = cut_suffix(text, " definition");
    kind_set kinds = parse_union(build, text, where, !of_definitions);
    kinds = kinds ? kinds : ANY_KIND;
    return of_definitions ? DEFINITION_TYPE(kinds) : ENTITY_TYPE(kinds);
}

value_type parse_type(compiler *build, const char *text, location where) {
    static const char LIST[] = "list of ";
    char *rest = trimmed(build, text, strlen(text));
    bool is_list = !strncmp(rest, LIST, sizeof LIST - 1);
    bool optional = cut_suffix(rest, "?");
    value_type type = parse_single(build, is_list ? rest + sizeof LIST - 1 : rest, where);
    type.optional = optional;
    return is_list ? list_of(type) : type;
}

static const char *kinds_name(compiler *build, kind_set kinds, const char *otherwise) {
    const char *name = NULL;
    const char *joint = " or ";
    for (faro_id id = faro_count(build->content, FARO_KIND); kinds != ANY_KIND && id > 0; id--) {
        const char *each = faro_name(build->content, FARO_KIND, id);
        if (kinds & kind_bit(id) && name) {
            name = scratch_format(build, "%s%s%s", each, joint, name);
            joint = ", ";
        } else if (kinds & kind_bit(id)) {
            name = each;
        }
    }
    return name ? name : otherwise;
}

const char *type_name(compiler *build, value_type type) {
    static const char *const NAMES[] = {"none", "number", "condition", "entity", "definition",
                                        "word", "zone",   "stat",      "scene"};
    const char *name = NAMES[type.base];
    if (type.base == FARO_TYPE_ENTITY) {
        name = kinds_name(build, type.kinds, name);
    } else if (type.base == FARO_TYPE_DEFINITION && type.kinds != ANY_KIND) {
        name = scratch_format(build, "%s definition", kinds_name(build, type.kinds, ""));
    }
    if (type.base == FARO_TYPE_NONE) {
        return type.list ? "a list" : name;
    }
    return scratch_format(build, "%s %s", type.list ? "a list of" : spelling_article(name), name);
}

parameter parse_parameter(compiler *build, const char *text, location where) {
    size_t head = strcspn(text, "=");
    size_t name_length = strcspn(text, ":=");
    const char *name = trimmed(build, text, name_length);
    parameter parsed = {.type = NUMBER_TYPE};
    (void)check_name(build, name, where, false);
    if (name_length < head) {
        parsed.type = parse_type(
            build, trimmed(build, text + name_length + 1, head - name_length - 1), where);
    }
    if (text[head]) {
        parsed.fallback =
            keep_text(build, trimmed(build, text + head + 1, strlen(text + head + 1)));
    }
    parsed.info = (faro_parameter_info){.name = keep_text(build, name),
                                        .type = public_type(parsed.type),
                                        .declaration = keep_text(build, text),
                                        .description = ""};
    return parsed;
}

int signature_index(const signature *list, const char *name) {
    for (int i = 0; i < list->count; i++) {
        if (!strcmp(list->items[i].info.name, name)) {
            return i;
        }
    }
    return -1;
}

signature read_signature(compiler *build, const node *list, int most) {
    int count = 0;
    const node *items = as_list(list, &count);
    if (count > most) {
        compile_error(build, list->where, "\"%s\" can have at most %d entries", list->key, most);
        count = most;
    }
    signature read = {.items = KEEP(build, parameter, count)};
    for (int i = 0; i < count; i++) {
        if (!expect_type(build, &items[i], NODE_STRING)) {
            continue;
        }
        parameter parsed = parse_parameter(build, items[i].text, items[i].where);
        if (signature_index(&read, parsed.info.name) >= 0) {
            compile_error(build, items[i].where, "\"%s\" is named twice", parsed.info.name);
        }
        read.items[read.count++] = parsed;
    }
    return read;
}

signature native_signature(compiler *build, const faro_parameter *table, int most) {
    signature read = {0};
    while (read.count < most && table[read.count].declaration) {
        read.count++;
    }
    read.items = KEEP(build, parameter, read.count);
    for (int i = 0; i < read.count; i++) {
        read.items[i] = parse_parameter(build, table[i].declaration, (location){0});
        read.items[i].info.description = table[i].description ? table[i].description : "";
    }
    return read;
}
