/* What a template lists, in what order, and what it says of each text. */
#include "template/template_entries.h"

#include <stdlib.h>
#include <string.h>

#include "content/translations.h"
#include "language/placeholders.h"
#include "packs/lua_file.h"
#include "packs/pack_files.h"

/* ---- Words: prompts, reasons, types and the like, which belong to no one definition ---- */

typedef struct word_search {
    compiler *build;
    listed_text *words; /* by id; the first place where each is written */
    int pack;
} word_search;

static void note_word(word_search *search, const char *text, size_t length, location where) {
    compiler *build = search->build;
    const char *name = text[length] ? scratch_format(build, "%.*s", (int)length, text) : text;
    const entry *word = registry_next(&build->content->names, FARO_WORD, name, NULL);
    if (word && !search->words[word->id].where.file) {
        search->words[word->id] = (listed_text){.where = where, .pack = search->pack};
    }
}

/* In an expression or a Lua file. Each quote is tried as an opening one, so that an apostrophe in a
 * comment hides nothing. */
static void note_quoted_words(word_search *search, const char *text, location where) {
    for (; *text; text++) {
        where.line += *text == '\n';
        if (*text == '"' || *text == '\'') {
            size_t length = strcspn(text + 1, *text == '"' ? "\"\n" : "'\n");
            note_word(search, text + 1, length, where);
        }
    }
}

static void note_words_in(word_search *search, const node *value) {
    if (value->type == NODE_STRING) {
        note_word(search, value->text, strlen(value->text), value->where);
        note_quoted_words(search, value->text, value->where);
    }
    for (int i = 0; value->items && i < value->count; i++) {
        note_words_in(search, &value->items[i]);
    }
}

/* The compiler has put what a Lua file declares in the place of its source. */
static void note_words_in_scripts(word_search *search, const pack *owner) {
    compiler *build = search->build;
    for (int i = 0; i < owner->entry_count; i++) {
        const char *inside = owner->entries[i].path;
        const char *path =
            is_lua_path(inside) ? pack_find_file(owner, &build->scratch, inside) : NULL;
        const node *source =
            path ? read_lua_file(&build->scratch, path,
                                 scratch_format(build, "%s/%s", owner->path, inside), NULL)
                 : NULL;
        if (source) {
            note_quoted_words(search, source->text, source->where);
        }
    }
}

static void list_words(compiler *build) {
    int count = faro_count(build->content, FARO_WORD);
    word_search search = {build, scratch(build, (size_t)(count + 1) * sizeof(listed_text))};
    for (; search.pack < build->packs.count; search.pack++) {
        const pack *each = &build->packs.packs[search.pack];
        for (int i = 0; i < each->file_count; i++) {
            note_words_in(&search, each->files[i].root);
        }
        note_words_in_scripts(&search, each);
    }
    for (faro_id id = 1; id <= count; id++) {
        listed_text word = search.words[id];
        word.key = (message_key){"word", faro_name(build->content, FARO_WORD, id)};
        /* Lua makes a word of each name that it uses, too. */
        if (word.where.file || ITEMS(build->word_uses, word_use)[id].mentions ||
            strchr(word.key.source, ' ')) {
            (void)find_translation(build, word);
        }
    }
}

/* ---- Entries ---- */

typedef struct candidate {
    po_entry entry;
    int pack; /* CORE_PACK for the program and every built-in pack */
    int order;
} candidate;

/* A patch's text belongs to the patch's pack. */
static candidate candidate_of_text(compiler *build, const listed_text *text) {
    candidate made = {.entry = {.key = text->key, .where = text->where}, .pack = text->pack};
    const char *file = text->where.file;
    for (int i = 0; text->where.file && i < build->packs.count; i++) {
        const pack *each = &build->packs.packs[i];
        const char *inside = each->native ? NULL : path_below(each->path, text->where.file);
        if (inside) {
            made.pack = i;
            file = scratch_format(build, "%s/%s", each->info.id, inside);
        }
    }
    made.pack = build->packs.packs[made.pack].native ? CORE_PACK : made.pack;
    made.entry.where.file = file;
    /* Without line numbers, a file changes only when its text does. */
    made.entry.origin = scratch_format(
        build, "%s%s", text->note ? scratch_format(build, "#. %s\n", text->note) : "",
        file && !strchr(file, '\n') ? scratch_format(build, "#: %s\n", file) : "");
    return made;
}

static candidate candidate_of_message(compiler *build, const faro_message *message) {
    bool is_format = is_printf_format(message->plural ? message->plural : message->source);
    const char *note = message->note ? scratch_format(build, "#. %s\n", message->note) : "";
    const char *file = message->file ? scratch_format(build, "#: %s\n", message->file) : "";
    return (candidate){.entry = {.key = {message->context ? message->context : "", message->source},
                                 .plural = message->plural,
                                 .origin = scratch_format(build, "%s%s", note, file),
                                 .flags = is_format ? ", c-format" : NULL}};
}

static int compare_by_key(const void *left, const void *right) {
    int order = compare_message_keys(left, right);
    return order ? order : ((const candidate *)left)->order - ((const candidate *)right)->order;
}

/* The packs that load last come first, and each in the order of its files. */
static int compare_by_place(const void *left, const void *right) {
    const candidate *first = left;
    const candidate *second = right;
    const location *one = &first->entry.where;
    const location *other = &second->entry.where;
    int order = second->pack - first->pack;
    order = order ? order : strcmp(one->file ? one->file : "", other->file ? other->file : "");
    order = order ? order : one->line - other->line;
    return order ? order : first->order - second->order;
}

static int find_pack(compiler *build, const char *id) {
    for (int i = 0; i < build->packs.count; i++) {
        if (!strcmp(build->packs.packs[i].info.id, id)) {
            return build->packs.packs[i].native ? CORE_PACK : i;
        }
    }
    compile_error(build, (location){0},
                  "the pack \"%s\" is not loaded; \"faro\" stands for the interface", id);
    return -1;
}

vector template_entries(compiler *build, const faro_template_options *options) {
    list_words(build);
    const vector *listed = &build->translator->listed;
    int count = options->message_count + listed->count;
    candidate *all = scratch(build, (size_t)(count + 1) * sizeof *all);
    for (int i = 0; i < count; i++) {
        int text = i - options->message_count;
        all[i] = text < 0 ? candidate_of_message(build, &options->messages[i])
                          : candidate_of_text(build, &ITEMS(*listed, listed_text)[text]);
        all[i].order = i;
    }
    int only = options->pack ? find_pack(build, options->pack) : -1;
    int kept = 0;
    qsort(all, (size_t)count, sizeof *all, compare_by_key);
    for (int i = 0; i < count; i++) {
        if ((!options->pack || all[i].pack == only) &&
            (!kept || compare_message_keys(&all[kept - 1], &all[i]))) {
            all[kept++] = all[i];
        }
    }
    qsort(all, (size_t)kept, sizeof *all, compare_by_place);
    vector entries = {0};
    for (int i = 0; i < kept; i++) {
        *PUSH(build, &entries, po_entry) = all[i].entry;
    }
    return entries;
}
