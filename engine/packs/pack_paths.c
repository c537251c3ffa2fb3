/* Paths that content names. They are looked up in the list of the pack's files, not on the disk,
 * so letter case counts on every system. */
#include "packs/pack_loader.h"

#include <string.h>

#include "base/letter_case.h"
#include "packs/pack_files.h"
#include "system/file_system.h"

static bool is_rooted(const char *path) {
    char first = letter_lower(*path);
    return *path == '/' || *path == '\\' || (first >= 'a' && first <= 'z' && path[1] == ':');
}

bool pack_simplify_path(char *simple, const char *path) {
    return !is_rooted(path) && path_simplify(simple, path);
}

/* The entry with that path, else one that differs from it only in case, else NULL. */
static const pack_entry *find_entry(const pack *owner, const char *path) {
    int low = 0;
    int high = owner->entry_count;
    const pack_entry *similar = NULL;
    while (low < high) {
        int middle = low + (high - low) / 2;
        const pack_entry *entry = &owner->entries[middle];
        int order = compare_ignoring_case(entry->path, path);
        if (!order) {
            similar = entry;
            order = strcmp(entry->path, path);
        }
        if (!order) {
            break;
        }
        if (order < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return similar;
}

static void warn_of_missing_file(pack_workspace *work, const pack *owner, const node *path,
                                 const char *simple) {
    spelling search = spelling_begin(simple);
    for (int i = 0; i < owner->entry_count && !report_is_full(work->report, FARO_WARNING); i++) {
        spelling_consider(&search, owner->entries[i].path);
    }
    report_warning(work->report, path->where, "the pack \"%s\" has no file \"%s\"%s",
                   owner->info.id, path->text, workspace_suggest(work, search.nearest));
}

const char *pack_find_file(const pack *owner, arena *memory, const char *path) {
    const pack_entry *entry = find_entry(owner, path);
    if (!entry || entry->refusal || strcmp(entry->path, path) != 0) {
        return NULL;
    }
    pack_workspace work = {.memory = memory};
    const char *full_path = workspace_join(&work, owner->info.folder, entry->stored);
    return work.out_of_memory ? NULL : full_path;
}

const char *pack_resolve_path(const pack *owner, arena *memory, const node *path,
                              faro_report *report) {
    if (path->type != NODE_STRING) {
        report_error(report, path->where, "expected the path of a file as a text, but found %s",
                     node_type_name(path->type));
        return NULL;
    }
    pack_workspace work = {.memory = memory, .report = report};
    char *simple = workspace_allocate(&work, 1, strlen(path->text) + 1);
    if (!simple) {
        return NULL;
    }
    if (!pack_simplify_path(simple, path->text)) {
        report_error(report, path->where,
                     "the path \"%s\" leaves the pack; expected one that starts from the folder "
                     "of its pack.json, such as \"art/card.png\"",
                     path->text);
        return NULL;
    }
    const pack_entry *entry = find_entry(owner, simple);
    if (!entry) {
        warn_of_missing_file(&work, owner, path, simple);
        return NULL;
    }
    if (strcmp(entry->path, simple) != 0) {
        report_warning(report, path->where,
                       "the pack \"%s\" has no file \"%s\", but it has \"%s\"; letter case counts "
                       "on every system",
                       owner->info.id, path->text, entry->path);
        return NULL;
    }
    if (entry->refusal) {
        report_error(report, path->where, "cannot use \"%s\": %s", path->text, entry->refusal);
        return NULL;
    }
    const char *full_path = workspace_join(&work, owner->info.folder, entry->stored);
    return work.out_of_memory ? NULL : full_path;
}
