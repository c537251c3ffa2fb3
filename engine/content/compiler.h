/* What the parts of the compiler share: memory, diagnostics, names and the reading of specs.
 * A mistake in content is reported and compiling goes on, with something blank in its place. */
#ifndef FARO_CONTENT_COMPILER_H
#define FARO_CONTENT_COMPILER_H

#include <setjmp.h>

#include "core/rules.h"
#include "packs/pack_loader.h"

enum { CORE_PACK = 0, MAX_NAME_LENGTH = 100, MAX_LEVEL = 10000 };

/* A growing array in the compiler's scratch memory. A zeroed one is empty. */
typedef struct vector {
    void *items;
    int count;
    int capacity;
} vector;

/* Something that a pack declares, with the JSON that says what it is. */
typedef struct declaration {
    entry *entry;
    const node *spec;
} declaration;

/* While the code of the pack `host` is compiled, the pack whose patch wrote this part of it. */
typedef struct authorship {
    int pack;
    int host;
} authorship;

/* The entries that share their bare name with another, by name, category and pack. */
typedef struct namesake_table {
    entry **slots; /* a power of two of them, at most half in use */
    size_t size;
    size_t count;
} namesake_table;

/* The packs whose names one pack can use, in load order. */
typedef struct pack_list {
    const int *packs;
    int count;
} pack_list;

/* What reads the values of definitions. See value_uses.h. */
typedef struct value_uses {
    const definition *reader; /* whose code is being compiled, or NULL */
    bool is_describing;       /* and that is its description, which uses nothing */
    vector own;               /* of uint64_t, by definition: a bit for each value that it reads */
    vector stats;             /* of stat_use, by stat */
} value_uses;

typedef struct compiler {
    faro_content *content;
    arena scratch;
    char *passing; /* see passing() */
    size_t passing_left;
    jmp_buf out_of_memory;
    faro_report *report;
    faro_severity severity; /* of what compile_error reports */
    pack_set packs;
    int pack;           /* the one being compiled */
    uint8_t *distances; /* from each pack to each other, for resolving bare names */
    pack_list *sights;  /* by pack */
    namesake_table namesakes;
    faro_id **ids; /* each native pack's `uses` */
    faro_link **links;
    vector declarations[FARO_CATEGORY_COUNT];
    vector groups;    /* of kind_group */
    vector cells;     /* of faro_value */
    vector scripts;   /* of const script * */
    vector abilities; /* of const ability * */
    vector word_uses; /* of word_use, by word */
    value_uses value_uses;
    vector tests;
    vector probes;
    bool probing; /* the code of definitions gets probes, for coverage */
    authorship author;
    const expression **recent_nodes;
    vector patch_files;
    const char *file_asked; /* the last that was looked for among those, and its pack */
    int file_author;
    vector plain_defaults; /* of plain_default, by stat */
    vector deletions;
    vector replacers; /* of int: the packs that have assets in replace/ */
    vector migrations;
    vector *additions; /* by pack */
    vector themes;     /* of written_theme */
    vector cues;       /* of faro_cue */
    int seat_count;    /* the most that any scenario has */
    bool rows_ready;   /* definitions' stats can be read */
    int function_depth;
    const struct lua_compiler *lua;
    struct translator *translator; /* NULL unless text is translated or listed */
    const char *file_seen;         /* the last file name copied to the content, and its copy */
    const char *file_kept;
} compiler;

/* ---- Memory. These do not return if it runs out. ---- */

/* Zeroed, for as long as the content lives. */
void *keep(compiler *build, size_t size);
void *keep_copy(compiler *build, const void *data, size_t size);
const char *keep_text(compiler *build, const char *text);
const char *keep_file(compiler *build, const char *file);
/* Zeroed, until compiling ends. */
void *scratch(compiler *build, size_t size);
/* Zeroed, until the current body of for_each_declaration returns. Each declaration uses the same
 * memory again, so that the leavings of a hundred thousand cards do not pile up. */
void *passing(compiler *build, size_t size);
char *scratch_format(compiler *build, const char *format, ...) PRINTF_LIKE(2, 3);
/* See normal_form.h. */
const char *scratch_normal_form(compiler *build, const char *text);
/* Appends a zeroed item. Earlier items may move. */
void *vector_push(compiler *build, vector *list, size_t size);
/* The same, for a vector that may lie in passing memory. */
void *vector_push_passing(compiler *build, vector *list, size_t size);

#define KEEP(build, type, count) ((type *)keep(build, (size_t)(count) * sizeof(type)))
#define PUSH(build, list, type) ((type *)vector_push(build, list, sizeof(type)))
#define PUSH_PASSING(build, list, type) ((type *)vector_push_passing(build, list, sizeof(type)))
#define ITEMS(list, type) ((type *)(list).items)
#define KEEP_ITEMS(build, list, type)                                                              \
    ((type *)keep_copy(build, (list).items, (size_t)(list).count * sizeof(type)))

/* ---- Diagnostics ---- */

void compile_error(compiler *build, location where, const char *format, ...) PRINTF_LIKE(3, 4);
/* "; did you mean 'x'?", or nothing if `nearest` is NULL. */
const char *suggestion(compiler *build, const char *nearest);

/* ---- Specs ---- */

void report_wrong_type(compiler *build, const node *value, node_type type);

/* Reports a value of another type. `value` may be NULL, which is quietly false. */
static inline bool expect_type(compiler *build, const node *value, node_type type) {
    /* Lua's {} is a list whose value is 1, and will also do for an object. */
    if (value && value->type != type &&
        !(type == NODE_OBJECT && value->type == NODE_ARRAY && value->value)) {
        report_wrong_type(build, value, type);
        return false;
    }
    return value != NULL;
}

/* Each reports a member of another type. */
bool read_flag(compiler *build, const node *spec, const char *key);
const char *read_text(compiler *build, const node *spec, const char *key);
int64_t read_whole(compiler *build, const node *spec, const char *key, int64_t least, int64_t most,
                   int64_t fallback);
/* The index of a member's text among `words`, which end with NULL; 0 if it is left out. */
int read_choice(compiler *build, const node *spec, const char *key, const char *const *words);
/* Reports a missing member. */
const node *require_key(compiler *build, const node *spec, const char *key, const char *owner);

/* The keys that a spec may have: fixed ones, separated by spaces, and the names in a signature. */
typedef struct key_set {
    const char *fixed;
    const signature *names;
} key_set;

bool key_set_has(key_set keys, const char *key);
/* Reports each key of an object that is not in the set. `owner` is as in "a zone". */
void check_keys(compiler *build, const node *spec, key_set keys, const char *owner);

/* A list's items, or a single value as a list of one. `value` may be NULL. */
const node *as_list(const node *value, int *count);
/* Parses JSON that the compiler wrote itself, as if it all stood at `where`. */
const node *generated_json(compiler *build, location where, const char *text);

/* ---- Names ---- */

/* Reports a name that cannot be used. Ids of definitions may be freer than other names. */
bool check_name(compiler *build, const char *name, location where, bool is_id);
/* Adds a record of the category's type to the registry, for the current pack. Returns NULL, after
 * reporting both places, if the pack has that name already. */
void *declare(compiler *build, faro_category category, const char *name, faro_id kind_id,
              location where);
/* Takes its title and description from a spec, and lists it among the declarations. */
void declare_spec(compiler *build, entry *declared, const node *spec);
void declare_blanks(compiler *build);
/* For a word that the registry lacks. A word belongs to no pack. */
const entry *declare_word(compiler *build, const char *text);

/* What a name means to the current pack. `kinds` narrows definitions, stats and fields. Returns
 * NULL if there is none, or several; only `resolve` then reports it. */
void *look_up(compiler *build, faro_category category, kind_set kinds, const char *name);
/* The same for the key of a member, which a patch may have added. */
void *look_up_key(compiler *build, faro_category category, kind_set kinds, const node *member);
void *resolve(compiler *build, faro_category category, kind_set kinds, const char *name,
              location where);
/* The same for a JSON string. `value` may be NULL. */
void *resolve_node(compiler *build, faro_category category, kind_set kinds, const node *value);
/* Reports the name if several packs offer it, or only one that is not required. */
bool report_unreachable(compiler *build, faro_category category, kind_set kinds, const char *name,
                        location where);
/* For a field that is set or modified. */
void report_field_as_stat(compiler *build, const field *named, location where);
/* Offers a search every name that the current pack can use. */
struct spelling;
void consider_names(compiler *build, struct spelling *search, faro_category category,
                    kind_set kinds);
bool pack_is_visible(const compiler *build, int pack_index);
pack_list visible_packs(const compiler *build);
/* From the current pack: lower is nearer. */
int pack_distance(const compiler *build, int pack_index);
void measure_distances(compiler *build);

typedef struct word_use {
    bool given;        /* some value is this word */
    location compared; /* where content first looks for it */
    int mentions;
    int stores;      /* the mentions that only make it a definition's stat */
    location stored; /* the first of those */
} word_use;

/* A word that some value may be. */
faro_id give_word(compiler *build, const char *text);
/* A word that content looks for. */
faro_id seek_word(compiler *build, const char *text, location where);
/* Notes that the last mention of a word only made it the stat of a definition. */
void store_word(compiler *build, faro_id word, location where);
void warn_of_unused_words(compiler *build);
/* Of those that are only stored, and are one slip away from a word that code uses. */
void warn_of_misspelt_words(compiler *build);

/* Runs `body` for each declaration of a category, with its pack current. `body` does not call it.
 */
void for_each_declaration(compiler *build, faro_category category,
                          void (*body)(compiler *build, void *record, const node *spec));

/* The channel of a signal, point or stat, which gets one the first time it is needed. */
channel_id open_channel(compiler *build, channel_id *channel);
/* Appends to the content's cells, and returns where. */
uint32_t add_cells(compiler *build, const faro_value *values, int count);

#endif
