#include "sheet/sheet.h"

#include <string.h>

#include "base/letter_case.h"
#include "base/spelling.h"
#include "content/characters.h"
#include "content/gather.h"
#include "packs/lua_file.h"

static bool choose_pack(sheet *table) {
    compiler *build = table->build;
    const char *id = table->options->pack;
    spelling search = spelling_begin(id ? id : "");
    for (build->pack = build->packs.count - 1; build->pack >= 0; build->pack--) {
        table->owner = &build->packs.packs[build->pack];
        if (!table->owner->native && (!id || !strcmp(id, table->owner->info.id))) {
            return true;
        }
        spelling_consider(&search, table->owner->native ? NULL : table->owner->info.id);
    }
    compile_error(build, (location){0}, "neither the game nor a loaded mod has the id \"%s\"%s",
                  search.written, suggestion(build, search.nearest));
    return false;
}

bool sheet_is_of(const kind *of, const char *name) {
    return !compare_ignoring_case(name, of->entry.name) ||
           !compare_ignoring_case(name, of->entry.full_name) ||
           !compare_ignoring_case(name, of->key);
}

static bool choose_kind(sheet *table, const char *name, location where) {
    compiler *build = table->build;
    spelling search = spelling_begin(name);
    for (faro_id id = faro_count(build->content, FARO_KIND); id > 0; id--) {
        table->of = kind_at(build->content, id);
        if (table->of->key && pack_is_visible(build, table->of->entry.pack)) {
            if (sheet_is_of(table->of, name)) {
                return true;
            }
            spelling_consider(&search, table->of->entry.name);
        }
    }
    compile_error(build, where, "the pack \"%s\" can hold no kind \"%s\"%s", table->owner->info.id,
                  name, suggestion(build, search.nearest));
    return false;
}

static node *copy_tree(compiler *build, const node *items, int count) {
    size_t size = (size_t)count * sizeof(node);
    node *copies = memcpy(scratch(build, size), items, size);
    for (int i = 0; i < count; i++) {
        copies[i].items = items[i].count ? copy_tree(build, items[i].items, items[i].count) : NULL;
    }
    return copies;
}

sheet_file *sheet_add_file(sheet *table, const char *path, const char *bytes, size_t size) {
    compiler *build = table->build;
    sheet_file *file = scratch(build, sizeof *file);
    *file = (sheet_file){path, scratch_format(build, "%s/%s", table->owner->path, path), bytes,
                         size, .is_new = bytes != NULL};
    if (!bytes) {
        const char *real_path = scratch_format(build, "%s/%s", table->owner->info.folder, path);
        file->bytes = scratch_file(build, real_path, JSON_MEBIBYTE_LIMIT, &file->size);
    }
    if (file->bytes) {
        file->written =
            json_read(&build->scratch, file->full_path, file->bytes, file->size, build->report);
    }
    if (!file->written) {
        return NULL;
    }
    file->wanted = copy_tree(build, file->written, 1);
    *PUSH(build, &table->files, sheet_file *) = file;
    return file;
}

static void add_rows(sheet *table, sheet_file *file) {
    vector items =
        gather_one_file(table->build, &(pack_file){file->path, file->wanted}, table->of->entry.id);
    for (int i = 0; i < items.count; i++) {
        const gathered_item *item = &ITEMS(items, gathered_item)[i];
        *PUSH(table->build, &table->rows, sheet_row) =
            (sheet_row){item->named.name, file, (node *)item->named.spec};
    }
    file->has_rows = items.count > 0;
}

bool sheet_open(sheet *table, compiler *build, const faro_sheet_options *options,
                const char *kind_name, location kind_where) {
    *table = (sheet){build, options};
    if (!choose_pack(table) || !choose_kind(table, kind_name ? kind_name : "card", kind_where)) {
        return false;
    }
    for (int i = 0; i < table->owner->file_count; i++) {
        const char *path = table->owner->files[i].path;
        sheet_file *file = is_lua_path(path) ? NULL : sheet_add_file(table, path, NULL, 0);
        if (file) {
            add_rows(table, file);
        }
    }
    return !sheet_has_failed(table);
}
