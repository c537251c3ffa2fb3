#include "language/translation_loader.h"

#include <stdlib.h>
#include <string.h>

#include "base/c_strings.h"
#include "content/translations.h"
#include "language/language_codes.h"
#include "language/placeholders.h"
#include "language/plural_forms.h"
#include "loops/for_each.h"
#include "packs/pack_files.h"

#define FOLDER "languages/"

typedef struct language_file {
    const pack *owner;
    const pack_entry *entry;
    const char *name; /* for messages */
    language_code code;
} language_file;

static bool is_language_file(const pack_entry *listed) {
    return has_extension(listed->path, ".po") && strncmp(listed->path, "tests/", 6) != 0;
}

bool pack_only_translates(const pack *each) {
    bool has_one = false;
    for (int i = 0; !each->file_count && i < each->entry_count; i++) {
        has_one |= is_language_file(&each->entries[i]);
    }
    return has_one && !node_get(each->manifest, "limits");
}

static void list_file(compiler *build, const pack *owner, const pack_entry *listed, vector *files) {
    language_file file = {owner, listed, scratch_format(build, "%s/%s", owner->path, listed->path),
                          language_code_of_path(listed->path)};
    if (listed->refusal) {
        compile_error(build, (location){.file = file.name}, "this file is not read: %s",
                      listed->refusal);
    } else if (!has_prefix(listed->path, FOLDER) || !*file.code.text) {
        compile_error(build, (location){.file = file.name},
                      "this file is not read; name it for its language, as in " FOLDER
                      "ru.po or " FOLDER "pt_BR/cards.po");
    } else {
        *PUSH(build, files, language_file) = file;
    }
}

static void list_languages(compiler *build, const vector *files, catalog *made) {
    const char **codes = KEEP(build, const char *, files->count);
    for (int i = 0; i < files->count; i++) {
        codes[i] = keep_text(build, ITEMS(*files, language_file)[i].code.text);
    }
    qsort((void *)codes, (size_t)files->count, sizeof *codes, compare_c_strings);
    for (int i = 0; i < files->count; i++) {
        if (!i || strcmp(codes[i], codes[made->language_count - 1]) != 0) {
            codes[made->language_count++] = codes[i];
        }
    }
    made->languages = codes;
}

/* ---- Entries ---- */

static bool is_of_content(const po_entry *message) {
    return strchr(message->key.context, ':') || !strcmp(message->key.context, "word");
}

/* Content is held against its source as it is compiled. */
static const char *misfit_of(compiler *build, const po_entry *message, const plural_rule *rule) {
    if (is_of_content(message)) {
        return message->plural ? "content has no msgid_plural; write {number|one form|another}"
                               : NULL;
    }
    if (!message->plural) {
        return placeholder_misfit(build, message->key.source, message->forms[0], false);
    }
    if (!rule) {
        return "plurals need a sound Plural-Forms in the header";
    }
    if (message->form_count != rule->form_count) {
        return scratch_format(build, "it has %d forms, and the language has %d",
                              message->form_count, rule->form_count);
    }
    for (int i = 0; i < message->form_count; i++) {
        const char *problem = placeholder_misfit(build, message->plural, message->forms[i], true);
        if (problem) {
            return scratch_format(build, "in msgstr[%d], %s", i, problem);
        }
    }
    return NULL;
}

static void take_file(compiler *build, const language_file *from, vector *found) {
    const char *path = pack_find_file(from->owner, &build->scratch, from->entry->path);
    if (!path) {
        longjmp(build->out_of_memory, 1);
    }
    po_file file = po_read(build, path, from->name);
    const plural_rule *rule = plural_rule_of(build, &file, from->code.text);
    for (int i = 0; i < file.entries.count; i++) {
        const po_entry *each = &ITEMS(file.entries, po_entry)[i];
        if (each->is_fuzzy || each->is_obsolete || !po_is_translated(each)) {
            continue;
        }
        const char *problem = misfit_of(build, each, rule);
        if (problem) {
            report_misfit(build, each, problem);
        } else {
            found_translation taken = {each, rule, found->count};
            *PUSH(build, found, found_translation) = taken;
        }
    }
}

static int compare_found(const void *left, const void *right) {
    const found_translation *first = left;
    const found_translation *second = right;
    int order = compare_message_keys(first->entry, second->entry);
    return order ? order : second->order - first->order;
}

static translation keep_translation(compiler *build, const found_translation *found) {
    const po_entry *message = found->entry;
    const char **forms = KEEP(build, const char *, message->form_count);
    for (int i = 0; i < message->form_count; i++) {
        forms[i] = keep_text(build, message->forms[i]);
    }
    return (translation){
        .key = {keep_text(build, message->key.context), keep_text(build, message->key.source)},
        .plural = message->plural ? keep_text(build, message->plural) : NULL,
        .forms = forms,
        .rule = found->rule};
}

/* Of several translations of one text, the last to be read counts. */
static void share_out(compiler *build, const vector *found, catalog *made) {
    found_translation *all = found->items;
    vector of_programs = {0};
    if (found->count) {
        qsort(all, (size_t)found->count, sizeof *all, compare_found);
    }
    for (int i = 0; i < found->count; i++) {
        if (i && !compare_message_keys(all[i - 1].entry, all[i].entry)) {
            continue;
        }
        if (is_of_content(all[i].entry)) {
            *PUSH(build, &build->translator->found, found_translation) = all[i];
        } else {
            translation kept = keep_translation(build, &all[i]);
            *PUSH(build, &of_programs, translation) = kept;
        }
    }
    made->translations = KEEP_ITEMS(build, of_programs, translation);
    made->translation_count = of_programs.count;
}

/* A region's files go over those of its language. */
static void take_language(compiler *build, const vector *files, catalog *made) {
    language_code base = language_code_base(made->language);
    const char *layers[] = {strcmp(base.text, made->language) ? base.text : "", made->language};
    vector found = {0};
    for (int layer = 0; layer < COUNT_OF(layers); layer++) {
        for (int i = 0; i < files->count; i++) {
            const language_file *each = &ITEMS(*files, language_file)[i];
            if (!strcmp(each->code.text, layers[layer])) {
                take_file(build, each, &found);
            }
        }
    }
    build->translator = build->translator ? build->translator : scratch(build, sizeof(translator));
    share_out(build, &found, made);
}

void read_translations(compiler *build, const char *wanted) {
    vector files = {0};
    build->severity = FARO_WARNING;
    FOR_EACH (const pack, each, build->packs.packs, build->packs.count) {
        for (int i = 0; i < each->entry_count; i++) {
            if (is_language_file(&each->entries[i])) {
                list_file(build, each, &each->entries[i], &files);
            }
        }
    }
    if (files.count) {
        catalog *made = KEEP(build, catalog, 1);
        list_languages(build, &files, made);
        const char *chosen = language_choose(made->languages, made->language_count, wanted);
        made->language = chosen ? chosen : "";
        if (*made->language) {
            take_language(build, &files, made);
        }
        build->content->catalog = made;
    }
    build->severity = FARO_ERROR;
}
