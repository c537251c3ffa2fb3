/* Declaring names, and what a name means to the pack that uses it. */
#include <string.h>

#include "base/hash.h"
#include "base/normal_form.h"
#include "base/spelling.h"
#include "content/additions.h"
#include "content/compiler.h"
#include "content/patches.h"
#include "content/types.h"
#include "core/invariants.h"
#include "core/study.h"
#include "core/tables.h"
#include "core/theme.h"

/* A bare name means the nearest pack that has it. */
enum { OWN, REQUIRED, INDIRECT, CORE, OUT_OF_SIGHT };

static uint8_t *distance(const compiler *build, int from, int to) {
    return &build->distances[(size_t)from * (size_t)build->packs.count + (size_t)to];
}

static pack_list list_sights(compiler *build, int from) {
    vector seen = {0};
    for (int to = 0; to <= from; to++) {
        if (*distance(build, from, to) != OUT_OF_SIGHT) {
            *PUSH(build, &seen, int) = to;
        }
    }
    return (pack_list){seen.items, seen.count};
}

void measure_distances(compiler *build) {
    size_t count = (size_t)build->packs.count;
    build->distances = memset(scratch(build, count * count), OUT_OF_SIGHT, count * count);
    build->additions = scratch(build, count * sizeof(vector));
    build->sights = scratch(build, count * sizeof(pack_list));
    for (int from = 0; from < build->packs.count; from++) {
        const pack *each = &build->packs.packs[from];
        for (int i = 0; i < each->required_count; i++) {
            pack_list further = build->sights[each->required[i]];
            for (int j = 0; j < further.count; j++) {
                *distance(build, from, further.packs[j]) = INDIRECT;
            }
        }
        for (int i = 0; i < each->required_count; i++) {
            *distance(build, from, each->required[i]) = REQUIRED;
        }
        *distance(build, from, CORE_PACK) = CORE;
        *distance(build, from, from) = OWN;
        build->sights[from] = list_sights(build, from);
    }
}

pack_list visible_packs(const compiler *build) {
    return build->sights[author_of_names(build)];
}

int pack_distance(const compiler *build, int pack_index) {
    return *distance(build, author_of_names(build), pack_index);
}

bool pack_is_visible(const compiler *build, int pack_index) {
    return pack_distance(build, pack_index) != OUT_OF_SIGHT;
}

static bool is_letter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           character == '_' || (unsigned char)character >= 0x80;
}

bool check_name(compiler *build, const char *name, location where, bool is_id) {
    static const key_set RESERVED = {"and or not in where true false none self it outer", NULL};
    bool usable = *name && strlen(name) <= MAX_NAME_LENGTH && (is_id || is_letter(*name));
    for (const char *next = name; usable && *next; next++) {
        usable = is_letter(*next) || (*next >= '0' && *next <= '9') || (is_id && *next == '-');
    }
    lookalike odd = find_lookalike(name, strlen(name));
    if (odd.what) {
        compile_error(build, where, "\"%.120s\" cannot be a name, because it holds %s (U+%04X)",
                      name, odd.what, (unsigned)odd.character);
        usable = false;
    } else if (!usable) {
        compile_error(build, where,
                      "\"%.120s\" cannot be a name: use 1 to %d letters, digits and \"_\"%s", name,
                      MAX_NAME_LENGTH, is_id ? " or \"-\"" : ", and begin with a letter");
    } else if (key_set_has(RESERVED, name)) {
        compile_error(build, where, "\"%s\" cannot be a name, because expressions use that word",
                      name);
        usable = false;
    }
    return usable;
}

static size_t record_size(faro_category category) {
    static const size_t SIZES[FARO_CATEGORY_COUNT] = {
        [FARO_KIND] = sizeof(kind),           [FARO_DEFINITION] = sizeof(definition),
        [FARO_STAT] = sizeof(stat_rule),      [FARO_FIELD] = sizeof(field),
        [FARO_ZONE] = sizeof(zone),           [FARO_SIGNAL] = sizeof(signal_rule),
        [FARO_ACTION] = sizeof(action),       [FARO_POINT] = sizeof(point),
        [FARO_FUNCTION] = sizeof(function),   [FARO_SCENE] = sizeof(scene),
        [FARO_MOVE] = sizeof(move_name),      [FARO_SCENARIO] = sizeof(scenario),
        [FARO_BOT] = sizeof(policy),          [FARO_STREAM] = sizeof(entry),
        [FARO_WORD] = sizeof(entry),          [FARO_TABLE] = sizeof(table_rule),
        [FARO_COLOUR] = sizeof(style),        [FARO_SOUND] = sizeof(style),
        [FARO_MUSIC] = sizeof(style),         [FARO_ANIMATION] = sizeof(style),
        [FARO_ICON] = sizeof(style),          [FARO_HINT] = sizeof(style),
        [FARO_INVARIANT] = sizeof(invariant), [FARO_STUDY] = sizeof(study),
    };
    return SIZES[category];
}

static entry *add_record(compiler *build, entry head) {
    entry *added = keep(build, record_size(head.category));
    *added = head;
    if (!registry_add(&build->content->names, &build->content->memory, added)) {
        longjmp(build->out_of_memory, 1);
    }
    return added;
}

void declare_blanks(compiler *build) {
    for (int category = 0; category < FARO_CATEGORY_COUNT; category++) {
        (void)add_record(build, (entry){.category = (faro_category)category,
                                        .name = "",
                                        .full_name = "",
                                        .title = "",
                                        .description = ""});
    }
    (void)PUSH(build, &build->word_uses, word_use);
}

/* "long_reel" becomes "Long reel", and "maw.bite" becomes "Bite". */
static const char *default_title(compiler *build, const char *name) {
    const char *last = strrchr(name, '.') ? strrchr(name, '.') + 1 : name;
    char *title = keep_copy(build, last, strlen(last) + 1);
    for (char *underscore = title; (underscore = strchr(underscore, '_'));) {
        *underscore = ' ';
    }
    if (*title >= 'a' && *title <= 'z') {
        *title = (char)(*title - 'a' + 'A');
    }
    return title;
}

/* ---- Namesakes. A name that every mod uses must not cost each of them a look at all the rest.
 * ---- */

/* A pack's entries of one name, which differ in kind, lie from here on, up to an empty slot. */
static size_t first_slot(const namesake_table *table, uint64_t name_hash, faro_category category,
                         int pack_index) {
    return (size_t)hash_combine(name_hash, (uint64_t)pack_index << 8 | category) &
           (table->size - 1);
}

static size_t next_slot(const namesake_table *table, size_t slot) {
    return (slot + 1) & (table->size - 1);
}

static void place_namesake(namesake_table *table, entry *added) {
    size_t slot = first_slot(table, hash_text(added->name, strlen(added->name)), added->category,
                             added->pack);
    while (table->slots[slot]) {
        slot = next_slot(table, slot);
    }
    table->slots[slot] = added;
    table->count++;
}

static void add_namesake(compiler *build, entry *added) {
    namesake_table *table = &build->namesakes;
    if (2 * table->count == table->size) {
        namesake_table old = *table;
        *table = (namesake_table){.size = old.size ? 2 * old.size : 256};
        table->slots = (entry **)scratch(build, table->size * sizeof(entry *));
        for (size_t i = 0; i < old.size; i++) {
            if (old.slots[i]) {
                place_namesake(table, old.slots[i]);
            }
        }
    }
    place_namesake(table, added);
}

static bool is_named(const entry *each, faro_category category, int pack_index, const char *name) {
    return each->pack == pack_index && each->category == category && !strcmp(each->name, name);
}

static const entry *find_namesake(const compiler *build, faro_category category, const char *name,
                                  faro_id kind_id, int pack_index) {
    const namesake_table *table = &build->namesakes;
    if (!table->size) {
        return NULL;
    }
    size_t slot = first_slot(table, hash_text(name, strlen(name)), category, pack_index);
    for (const entry *each; (each = table->slots[slot]); slot = next_slot(table, slot)) {
        if (is_named(each, category, pack_index, name) && each->kind == kind_id) {
            return each;
        }
    }
    return NULL;
}

/* ---- Declaring ---- */

void *declare(compiler *build, faro_category category, const char *name, faro_id kind_id,
              location where) {
    const registry *names = &build->content->names;
    entry *namesake = registry_next(names, category, name, NULL);
    if (namesake && !find_namesake(build, category, name, namesake->kind, namesake->pack)) {
        add_namesake(build, namesake);
    }
    const entry *other =
        namesake ? find_namesake(build, category, name, kind_id, build->pack) : NULL;
    if (other) {
        compile_error(build, where, "the %s \"%s\" is defined twice; the other is at %s:%d:%d",
                      kind_id ? faro_name(build->content, FARO_KIND, kind_id)
                              : faro_category_name(category),
                      name, other->file ? other->file : "its C code", other->line, other->column);
        return NULL;
    }
    const char *pack_id = build->packs.packs[build->pack].info.id;
    size_t prefix = strlen(pack_id) + 1;
    char *full_name = keep(build, prefix + strlen(name) + 1);
    memcpy(full_name, pack_id, prefix);
    full_name[prefix - 1] = ':';
    memcpy(full_name + prefix, name, strlen(name) + 1);
    entry *added = add_record(build, (entry){.category = category,
                                             .name = full_name + prefix,
                                             .full_name = full_name,
                                             .title = default_title(build, name),
                                             .description = "",
                                             .pack = build->pack,
                                             .kind = kind_id,
                                             .file = keep_file(build, where.file),
                                             .line = where.line,
                                             .column = where.column});
    if (namesake) {
        add_namesake(build, added);
    }
    return added;
}

const entry *declare_word(compiler *build, const char *text) {
    const char *kept = keep_text(build, text);
    return add_record(build, (entry){.category = FARO_WORD,
                                     .name = kept,
                                     .full_name = kept,
                                     .title = kept,
                                     .description = "",
                                     .pack = -1});
}

void declare_spec(compiler *build, entry *declared, const node *spec) {
    const char *title = read_text(build, spec, "title");
    const char *description = read_text(build, spec, "description");
    declared->title = title ? keep_text(build, title) : declared->title;
    declared->description = description ? keep_text(build, description) : "";
    *PUSH(build, &build->declarations[declared->category], declaration) =
        (declaration){declared, spec};
}

static bool suits(const entry *candidate, kind_set kinds) {
    switch (candidate->category) {
    case FARO_DEFINITION:
        return kinds & kind_bit(candidate->kind);
    case FARO_STAT:
        return kinds == ANY_KIND || kinds & ((const stat_rule *)candidate)->holders;
    case FARO_FIELD:
        return kinds & ((const field *)candidate)->holders;
    default:
        return true;
    }
}

typedef struct search_result {
    entry *nearest;
    entry *rival; /* as near as the nearest */
    int distance;
} search_result;

typedef struct name_search {
    const compiler *build;
    faro_category category;
    kind_set kinds;
    const char *name;
    const char *bare;
    const uint8_t *distances; /* from the pack that asks */
    search_result found;
} name_search;

/* In "room:shop", the kind, which tells one pack's namesakes apart. A pack of that id goes first.
 */
static const kind *qualifying_kind(compiler *build, const char *name) {
    char prefix[MAX_NAME_LENGTH + 1];
    size_t length = strcspn(name, ":");
    if (!name[length] || length >= sizeof prefix) {
        return NULL;
    }
    memcpy(prefix, name, length);
    prefix[length] = '\0';
    const kind *only = look_up(build, FARO_KIND, ANY_KIND, prefix);
    pack_list visible = visible_packs(build);
    for (int i = 0; only && i < visible.count; i++) {
        only = strcmp(build->packs.packs[visible.packs[i]].info.id, prefix) ? only : NULL;
    }
    return only;
}

static name_search begin_search(compiler *build, faro_category category, kind_set kinds,
                                const char *name) {
    const kind *only = category == FARO_DEFINITION ? qualifying_kind(build, name) : NULL;
    if (only) {
        kinds &= kind_set_of(only);
        name = strchr(name, ':') + 1;
    }
    return (name_search){build,
                         category,
                         kinds,
                         name,
                         registry_bare_name(name),
                         distance(build, author_of_names(build), 0),
                         {.distance = OUT_OF_SIGHT + 1}};
}

static void weigh(name_search *hunt, entry *each) {
    search_result *found = &hunt->found;
    int away = hunt->distances[each->pack];
    if (!suits(each, hunt->kinds) ||
        (hunt->bare != hunt->name && strcmp(each->full_name, hunt->name) != 0)) {
        return;
    }
    if (hunt->bare == hunt->name && version_hiding_entry(hunt->build, each)) {
        away = OUT_OF_SIGHT;
    }
    if (away < found->distance) {
        *found = (search_result){each, NULL, away};
    } else if (found->nearest && away == found->distance) {
        found->rival = each->id < found->nearest->id ? found->nearest : each;
        found->nearest = each->id < found->nearest->id ? each : found->nearest;
    }
}

/* Returns false if it gave up, because the name has more than `most` entries. */
static bool search_all_packs(const compiler *build, name_search *hunt, int most) {
    for (entry *each = NULL;
         (each = registry_next(&build->content->names, hunt->category, hunt->bare, each));) {
        if (most-- == 0) {
            return false;
        }
        weigh(hunt, each);
    }
    return true;
}

/* Only for a name that has several entries. */
static void search_packs(const compiler *build, name_search *hunt, pack_list among) {
    const namesake_table *table = &build->namesakes;
    uint64_t name_hash = hash_text(hunt->bare, strlen(hunt->bare));
    for (int i = 0; i < among.count; i++) {
        size_t slot = first_slot(table, name_hash, hunt->category, among.packs[i]);
        for (; table->slots[slot]; slot = next_slot(table, slot)) {
            if (is_named(table->slots[slot], hunt->category, among.packs[i], hunt->bare)) {
                weigh(hunt, table->slots[slot]);
            }
        }
    }
}

void *look_up(compiler *build, faro_category category, kind_set kinds, const char *name) {
    name_search hunt = begin_search(build, category, kinds, name);
    pack_list visible = visible_packs(build);
    if (!search_all_packs(build, &hunt, visible.count)) {
        hunt.found = (search_result){.distance = OUT_OF_SIGHT + 1};
        search_packs(build, &hunt, visible);
    }
    return hunt.found.distance < OUT_OF_SIGHT && !hunt.found.rival ? hunt.found.nearest : NULL;
}

static const char *noun_of(const compiler *build, const entry *named) {
    return named->category == FARO_DEFINITION ? faro_name(build->content, FARO_KIND, named->kind)
                                              : faro_category_name(named->category);
}

/* How to say which, where the full names are the same. */
static const char *advise_on_rivals(compiler *build, search_result found) {
    if (found.nearest->pack != found.rival->pack || found.nearest->category != FARO_DEFINITION) {
        return "";
    }
    return scratch_format(build, "; write \"%s:%s\" or \"%s:%s\"", noun_of(build, found.nearest),
                          found.nearest->name, noun_of(build, found.rival), found.rival->name);
}

bool report_unreachable(compiler *build, faro_category category, kind_set kinds, const char *name,
                        location where) {
    name_search hunt = begin_search(build, category, kinds, name);
    (void)search_all_packs(build, &hunt, INT32_MAX);
    search_result found = hunt.found;
    if (found.distance == OUT_OF_SIGHT && pack_is_visible(build, found.nearest->pack)) {
        report_hidden(build, where, noun_of(build, found.nearest), name, found.nearest->pack,
                      version_hiding_entry(build, found.nearest));
    } else if (found.distance == OUT_OF_SIGHT && build->packs.packs[build->pack].native) {
        const pack *owner = &build->packs.packs[found.nearest->pack];
        compile_error(build, where, "the %s \"%s\" belongs to the pack \"%s\"; %s",
                      noun_of(build, found.nearest), name, owner->info.id,
                      owner->native
                          ? "add that to the \"required\" of this native pack"
                          : "a native pack cannot see that one, so move the declaration into its "
                            "own \"files\", or let its action take it as a parameter");
    } else if (found.distance == OUT_OF_SIGHT) {
        compile_error(
            build, where,
            "the %s \"%s\" belongs to the pack \"%s\"; add that to \"requires\" in pack.json",
            noun_of(build, found.nearest), name, build->packs.packs[found.nearest->pack].info.id);
    } else if (found.rival) {
        compile_error(build, where, "\"%s\" could mean the %s \"%s\" or the %s \"%s\"%s", name,
                      noun_of(build, found.nearest), found.nearest->full_name,
                      noun_of(build, found.rival), found.rival->full_name,
                      advise_on_rivals(build, found));
    }
    return found.distance == OUT_OF_SIGHT || found.rival;
}

void consider_names(compiler *build, spelling *search, faro_category category, kind_set kinds) {
    bool qualified = strchr(search->written, ':') != NULL;
    /* Past this many errors nobody reads the suggestions, and each costs a pass over all names. */
    if (faro_report_count(build->report) > 100) {
        return;
    }
    for (faro_id id = 1; id <= faro_count(build->content, category); id++) {
        const entry *each = entry_at(build->content, category, id);
        if (suits(each, kinds) && pack_is_visible(build, each->pack)) {
            spelling_consider(search, qualified ? each->full_name : each->name);
        }
    }
}

static const char *wanted_noun(const compiler *build, faro_category category, kind_set kinds) {
    for (faro_id id = 1; category == FARO_DEFINITION && id < MAX_KINDS; id++) {
        if (kinds == kind_bit(id)) {
            return faro_name(build->content, FARO_KIND, id);
        }
    }
    return faro_category_name(category);
}

/* Returns whether the name exists, but for other kinds than those wanted. */
static bool report_other_kind(compiler *build, faro_category category, kind_set kinds,
                              const char *name, location where) {
    const entry *other = look_up(build, category, ANY_KIND, name);
    if (other && category == FARO_DEFINITION) {
        compile_error(build, where, "expected %s, but \"%s\" is %s",
                      type_name(build, ENTITY_TYPE(kinds)), name,
                      type_name(build, ENTITY_TYPE(kind_bit(other->kind))));
    } else if (other) {
        compile_error(build, where, "%s does not have the %s \"%s\"",
                      type_name(build, ENTITY_TYPE(kinds)), faro_category_name(category), name);
    }
    return other != NULL;
}

void report_field_as_stat(compiler *build, const field *named, location where) {
    compile_error(build, where,
                  "\"%s\" is a field, which is fixed by its definition, and not a stat; have it "
                  "read a stat that you change, or \"intercept\" the actions that follow from it",
                  named->entry.name);
}

static void report_unresolved(compiler *build, faro_category category, kind_set kinds,
                              const char *name, location where) {
    if (report_deleted(build, category, name, where) ||
        report_unreachable(build, category, kinds, name, where) ||
        report_other_kind(build, category, kinds, name, where)) {
        return;
    }
    const field *namesake = category == FARO_STAT ? look_up(build, FARO_FIELD, kinds, name) : NULL;
    if (namesake) {
        report_field_as_stat(build, namesake, where);
        return;
    }
    const char *noun = wanted_noun(build, category, kinds);
    spelling search = spelling_begin(name);
    consider_names(build, &search, category, kinds);
    /* A name may be in a file that could not be read, and that has been reported. */
    if (search.nearest || !build->packs.incomplete) {
        compile_error(build, where, "there is no %s \"%s\"%s", noun, name,
                      suggestion(build, search.nearest));
    }
}

void *look_up_key(compiler *build, faro_category category, kind_set kinds, const node *member) {
    authorship outer = begin_authorship(build, member->key_where);
    void *found = look_up(build, category, kinds, member->key);
    end_authorship(build, outer);
    return found;
}

void *resolve(compiler *build, faro_category category, kind_set kinds, const char *name,
              location where) {
    authorship outer = begin_authorship(build, where);
    void *found = look_up(build, category, kinds, name);
    if (!found) {
        report_unresolved(build, category, kinds, name, where);
    }
    end_authorship(build, outer);
    return found;
}

void *resolve_node(compiler *build, faro_category category, kind_set kinds, const node *value) {
    return expect_type(build, value, NODE_STRING)
               ? resolve(build, category, kinds, value->text, value->where)
               : NULL;
}
