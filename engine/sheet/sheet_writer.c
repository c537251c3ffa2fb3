#include "sheet/sheet_writer.h"

#include <string.h>

#include "content/characters.h"
#include "load/load.h"
#include "packs/pack_files.h"
#include "sheet/columns.h"
#include "sheet/json_rewrite.h"
#include "system/file_system.h"
#include "system/output_file.h"

static sheet_file *file_at(const sheet *table, int index) {
    return ITEMS(table->files, sheet_file *)[index];
}

/* ---- New definitions ---- */

/* Whether a file that was made there would be read as this pack's content. */
static bool can_make(const sheet *table, const char *path) {
    compiler *build = table->build;
    const char *extension = strrchr(path, '.');
    if (!extension || strcmp(extension, ".json") != 0 || strpbrk(path, "\\:")) {
        return false;
    }
    const char *folder = table->owner->info.folder;
    for (const char *at = path;; at++) {
        const char *name = scratch_format(build, "%.*s", (int)strcspn(at, "/"), at);
        if (pack_ignores_name(name) ||
            (at == path && characters_among(name, "tests schemas with replace pack.json "))) {
            return false;
        }
        folder = scratch_format(build, "%s/%s", folder, name);
        file_facts facts = file_inspect(folder);
        at += strlen(name);
        if (facts.is_link || facts.error != (*at ? FILE_IS_FOLDER : FILE_MISSING)) {
            return false;
        }
        if (!*at) {
            return true;
        }
    }
}

static bool can_take_more(const sheet *table, const sheet_file *file) {
    const node *root = file->written;
    if (root->type == NODE_ARRAY) {
        return file->has_rows || !root->count;
    }
    return !node_get(root, "id") && !node_get(node_get(root, table->of->key), "id");
}

sheet_file *sheet_file_for(sheet *table, const char *path, const char **cause) {
    for (int i = 0; i < table->files.count; i++) {
        if (!strcmp(file_at(table, i)->path, path)) {
            *cause = "holds no list that a new definition could join; name another file";
            return can_take_more(table, file_at(table, i)) ? file_at(table, i) : NULL;
        }
    }
    *cause = "is neither a JSON file of the pack's content, nor a new one in a folder that it has";
    const char *empty = scratch_format(table->build, "{\n  \"%s\": [\n  ]\n}\n", table->of->key);
    return can_make(table, path) ? sheet_add_file(table, path, empty, strlen(empty)) : NULL;
}

static node *list_in(const sheet *table, node *root, location where) {
    node *list = root->type == NODE_ARRAY ? root : (node *)node_get(root, table->of->key);
    if (!list) {
        list = node_insert(table->build, root, root->count);
        *list = (node){NODE_ARRAY, where, table->of->key, where};
    }
    return list;
}

static void add_to_file(sheet *table, const sheet_file *file, const vector *added) {
    node *list = NULL;
    vector items = {0};
    for (int i = 0; i < added->count; i++) {
        const sheet_row *row = &ITEMS(*added, sheet_row)[i];
        if (row->file != file) {
            continue;
        }
        list = list ? list : list_in(table, file->wanted, row->spec->where);
        while (items.count < list->count) {
            node old = list->items[items.count];
            *PUSH(table->build, &items, node) = old;
        }
        node *spec = PUSH(table->build, &items, node);
        *spec = *row->spec;
        if (list->type == NODE_OBJECT) {
            /* The key takes the place of "id", which is first. */
            spec->key = row->id;
            spec->key_where = spec->where;
            spec->items++;
            spec->count--;
        }
    }
    if (list) {
        list->items = items.items;
        list->count = items.count;
    }
}

void sheet_add_definitions(sheet *table, const vector *added) {
    for (int i = 0; i < table->files.count; i++) {
        add_to_file(table, file_at(table, i), added);
    }
}

/* ---- The trial ---- */

/* So that a mistake in a new value is reported at its cell, and any other where it is today. */
static void take_places(node *read, const node *wanted) {
    read->where = wanted->where;
    read->key_where = wanted->key_where;
    for (int i = 0; i < read->count; i++) {
        take_places(&read->items[i], &wanted->items[i]);
    }
}

static bool edit_file(compiler *build, sheet_file *file) {
    if (node_hash(file->written) == node_hash(file->wanted)) {
        return false;
    }
    file->edited = json_rewrite(build, file->bytes, file->size, file->written, file->wanted);
    file->edited_root = json_read(&build->scratch, file->full_path, file->edited.items,
                                  (size_t)file->edited.count, build->report);
    if (file->edited_root && node_hash(file->edited_root) == node_hash(file->wanted)) {
        take_places((node *)file->edited_root, file->wanted);
    } else {
        compile_error(build, (location){.file = file->full_path}, "cannot edit this file in place");
    }
    return true;
}

static void swap_files(compiler *trial, void *user) {
    const sheet *table = user;
    pack *owner = &trial->packs.packs[table->build->pack];
    pack_file *files =
        scratch(trial, (size_t)(owner->file_count + table->files.count + 1) * sizeof *files);
    for (int i = 0; i < owner->file_count; i++) {
        files[i] = owner->files[i];
    }
    owner->files = files;
    for (int i = 0; i < table->files.count; i++) {
        const sheet_file *file = file_at(table, i);
        if (!file->edited_root) {
            continue;
        }
        int index = 0;
        while (index < owner->file_count && strcmp(files[index].path, file->path) != 0) {
            index++;
        }
        owner->file_count += index == owner->file_count;
        files[index] = (pack_file){file->path, file->edited_root};
    }
}

static void try_loading(sheet *table, const faro_load_options *load) {
    faro_report *report = table->build->report;
    faro_content *content = content_load_altered(load, swap_files, table, report);
    if (!content) {
        report_error(report, (location){.file = table->options->path},
                     "the game would not load with this table, so no file was changed");
    }
    faro_content_destroy(content);
}

/* ---- Writing ---- */

static void report_unwritten(const sheet *table, int index, const char *problem, int written) {
    report_error(table->build->report, (location){.file = file_at(table, index)->full_path},
                 "cannot write this file: %s; %s", problem,
                 written ? "others were changed, so import again" : "no file was changed");
}

/* Every draft is on the disk before the first takes a file's place. */
static void write_files(const sheet *table) {
    int count = table->files.count;
    output_file **drafts = scratch(table->build, (size_t)count * sizeof(output_file *));
    const char *problem = NULL;
    for (int i = 0; i < count && !problem; i++) {
        const sheet_file *file = file_at(table, i);
        drafts[i] = file->edited_root
                        ? output_file_open(table->build->scratch.host, file->full_path, &problem)
                        : NULL;
        if (drafts[i]) {
            output_file_write(drafts[i], file->edited.items, (size_t)file->edited.count);
            problem = output_file_finish(drafts[i]);
        }
        if (problem) {
            report_unwritten(table, i, problem, 0);
        }
    }
    int written = 0;
    for (int i = 0; i < count; i++) {
        if (drafts[i] && problem) {
            output_file_abandon(drafts[i]);
        } else if (drafts[i] && (problem = output_file_close(drafts[i]))) {
            report_unwritten(table, i, problem, written);
        }
        written += drafts[i] != NULL;
    }
}

int sheet_write(sheet *table, const faro_load_options *load) {
    int count = 0;
    for (int i = 0; i < table->files.count; i++) {
        count += edit_file(table->build, file_at(table, i));
    }
    if (count && !sheet_has_failed(table)) {
        try_loading(table, load);
    }
    if (count && !sheet_has_failed(table) && !table->options->dry_run) {
        write_files(table);
    }
    return count;
}
