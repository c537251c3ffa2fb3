#include "packs/pack_files.h"

#include <stdlib.h>
#include <string.h>

#include "base/letter_case.h"
#include "base/memory.h"
#include "base/normal_form.h"
#include "faro/native.h"
#include "packs/lua_file.h"
#include "packs/pack_manifest.h"
#include "packs/pack_zip.h"
#include "system/file_system.h"

#define LEAVES_THE_PACK "it is a symbolic link that leads out of the pack"

typedef struct pack_walk {
    pack_workspace *work;
    pack *target;
    const pack_folder *folder; /* NULL for a native pack */
    bool wants_tests;
    bool complete;   /* all content so far could be listed and read */
    bool past_limit; /* ends the walk */
    int visited_count;
    uint64_t json_size;
    uint64_t stray_size; /* of the files that were opened to see whether they are replays */
} pack_walk;

/* One of the folders on the way down. */
typedef struct walk_step {
    const struct walk_step *parent;
    const char *path; /* within the pack */
    const char *real_path;
    int depth;
} walk_step;

bool pack_ignores_name(const char *name) {
    return !*name || *name == '.' || name[strlen(name) - 1] == '~' || strcmp(name, "__MACOSX") == 0;
}

const char *path_below(const char *folder, const char *path) {
    size_t length = strlen(folder);
    length -= length && folder[length - 1] == '/';
    if (strncmp(path, folder, length) != 0 || (path[length] && path[length] != '/')) {
        return NULL;
    }
    return path + length + (path[length] == '/');
}

bool has_extension(const char *path, const char *extension) {
    size_t length = strlen(path);
    size_t extension_length = strlen(extension);
    return length >= extension_length &&
           compare_ignoring_case(path + length - extension_length, extension) == 0;
}

/* `folder` is in lower case and ends with a slash. */
static bool lies_in(const char *path, const char *folder) {
    while (*folder && letter_lower(*path) == *folder) {
        path++;
        folder++;
    }
    return !*folder;
}

static bool is_wanted(const pack_walk *walk, const char *path) {
    return !lies_in(path, "schemas/") && (walk->wants_tests || !lies_in(path, "tests/"));
}

static location place_of(const pack_walk *walk, const char *path) {
    const char *folder = walk->folder->path;
    return (location){.file = *path ? workspace_join(walk->work, folder, path) : folder};
}

static void refuse(pack_walk *walk, const char *path, const char *reason) {
    report_error(walk->work->report, place_of(walk, path), "cannot read this: %s", reason);
    walk->complete = false;
}

static void stop_at_limit(pack_walk *walk, int limit, const char *unit) {
    report_error(walk->work->report, place_of(walk, ""),
                 "this pack has more than %d %s, which is the limit", limit, unit);
    walk->complete = false;
    walk->past_limit = true;
}

static void add_json_file(pack_walk *walk, pack_file file) {
    bool is_test = lies_in(file.path, "tests/") && !lies_in(file.path, "tests/content/");
    pack_file **files = is_test ? &walk->target->tests : &walk->target->files;
    int *count = is_test ? &walk->target->test_count : &walk->target->file_count;
    pack_file *grown = workspace_grow(walk->work, *files, *count, sizeof *grown);
    if (grown) {
        grown[(*count)++] = file;
        *files = grown;
    }
}

static void add_entry(pack_walk *walk, const char *path, const char *refusal) {
    pack *target = walk->target;
    pack_entry entry = {normal_form(walk->work->memory, path), path, refusal};
    if (!entry.path) {
        workspace_run_out(walk->work);
        return;
    }
    pack_entry *entries =
        workspace_grow(walk->work, target->entries, target->entry_count, sizeof *entries);
    if (entries) {
        entries[target->entry_count++] = entry;
        target->entries = entries;
    }
}

/* Returns why a link may not be followed, or NULL. */
static const char *follow_link(pack_workspace *work, const pack_folder *folder, const char *path,
                               const char **real_path) {
    file_error error = file_real_path(work->memory, path, real_path);
    if (error == FILE_NO_MEMORY) {
        workspace_run_out(work);
    }
    if (error == FILE_MISSING) {
        return "it is a symbolic link to something that does not exist";
    }
    if (error) {
        return file_error_text(error);
    }
    return path_below(folder->real_path, *real_path) ? NULL : LEAVES_THE_PACK;
}

static void warn_of_unread_json(pack_walk *walk, const char *path) {
    static const char *const extensions[] = {".json.txt", ".jsonc", ".json5"};
    for (int i = 0; i < COUNT_OF(extensions); i++) {
        if (has_extension(path, extensions[i])) {
            report_warning(walk->work->report, place_of(walk, path),
                           "this file is not read, because its name does not end in .json");
        }
    }
}

/* A replay under another name would never be run. One such as "fight.jsonl.orig" is not meant to.
 */
static bool is_misnamed_replay(pack_walk *walk, const char *path, uint64_t size) {
    static const char START[] = "{\"format\": \"faro-replay\"";
    bool is_set_aside = strstr(path, ".jsonl.") && !has_extension(path, ".txt");
    if (!lies_in(path, "tests/") || has_extension(path, ".jsonl") || is_set_aside ||
        size > ((uint64_t)PACK_MEBIBYTE_LIMIT << 20) - walk->stray_size) {
        return false;
    }
    walk->stray_size += size;
    pack_workspace *work = walk->work;
    char *bytes = NULL;
    size_t length = 0;
    file_error error =
        file_read(work->memory->host, workspace_join(work, walk->folder->real_path, path),
                  (size_t)size, &bytes, &length);
    if (error == FILE_NO_MEMORY) {
        workspace_run_out(work);
    }
    if (error) {
        return false;
    }
    bool is_replay = !strncmp(bytes + strspn(bytes, "\xef\xbb\xbf"), START, strlen(START));
    faro_free(bytes);
    return is_replay;
}

static void visit_file(pack_walk *walk, const char *path, file_facts facts, const char *refusal) {
    if (strcmp(path, walk->folder->manifest_name) == 0) {
        return;
    }
    add_entry(walk, path, refusal);
    bool is_json =
        has_extension(path, ".json") ||
        (is_lua_path(path) && (!lies_in(path, "tests/") || lies_in(path, "tests/content/")));
    if (refusal && (is_json || facts.error == FILE_LINK_LOOP)) {
        refuse(walk, path, refusal);
    } else if (compare_ignoring_case(path, PACK_MANIFEST_NAME) == 0) {
        refuse(walk, path, "the pack has another pack.json, which differs only in letter case");
    } else if (is_json) {
        add_json_file(walk, (pack_file){.path = path});
        walk->json_size += facts.size <= JSON_SIZE_LIMIT ? facts.size : 0;
    } else if (!refusal && is_misnamed_replay(walk, path, facts.size)) {
        refuse(walk, path, "it is a replay, so its name must end in .jsonl");
    } else {
        warn_of_unread_json(walk, path);
    }
}

/* The id in the path of a folder with/ID, at the top of the pack, of its tests or of their content.
 * NULL for any other. */
static const char *companion_of(const char *path) {
    static const char *const folders[] = {"with/", "tests/with/", "tests/content/with/"};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        if (lies_in(path, folders[i]) && !strchr(path + strlen(folders[i]), '/')) {
            return path + strlen(folders[i]);
        }
    }
    return NULL;
}

static bool awaits_absent_pack(pack_walk *walk, const char *path) {
    const char *id = companion_of(path);
    if (!id) {
        return false;
    }
    if (!node_get(node_get(walk->target->manifest, "optional"), id)) {
        report_error(walk->work->report, place_of(walk, path),
                     "this folder is read only with the pack \"%s\", so pack.json must name that: "
                     "\"optional\": {\"%s\": \"*\"}",
                     id, id);
        walk->complete = false;
        return true;
    }
    for (int i = 0; i < walk->target->required_count; i++) {
        if (strcmp(walk->target->requirements[i].id, id) == 0) {
            return false;
        }
    }
    return true;
}

static void walk_folder(pack_walk *walk, const walk_step *step);

static void visit_folder(pack_walk *walk, const walk_step *step, const char *refusal) {
    if (!is_wanted(walk, workspace_join(walk->work, step->path, "")) ||
        awaits_absent_pack(walk, step->path)) {
        return;
    }
    for (const walk_step *above = step->parent; above && !refusal; above = above->parent) {
        if (path_below(step->real_path, above->real_path)) {
            refusal = file_error_text(FILE_LINK_LOOP);
        }
    }
    if (!refusal && step->depth > PACK_DEPTH_LIMIT) {
        refusal =
            workspace_format(walk->work, "folders are nested more than %d deep, which is the limit",
                             PACK_DEPTH_LIMIT);
    }
    if (refusal) {
        refuse(walk, step->path, refusal);
    } else {
        walk_folder(walk, step);
    }
}

static void visit(pack_walk *walk, const walk_step *parent, const char *name) {
    pack_workspace *work = walk->work;
    walk_step step = {parent, workspace_join(work, parent->path, name),
                      workspace_join(work, parent->real_path, name), parent->depth + 1};
    file_facts facts = file_inspect_for(work->memory->host, step.real_path);
    const char *refusal =
        facts.is_link ? follow_link(work, walk->folder, step.real_path, &step.real_path) : NULL;
    if (facts.error == FILE_IS_FOLDER) {
        visit_folder(walk, &step, refusal);
        return;
    }
    if (facts.error && !facts.is_link && facts.error != FILE_IS_SPECIAL) {
        /* It could be a folder of content, so it may not pass in silence. */
        refuse(walk, step.path, file_error_text(facts.error));
        return;
    }
    if (facts.error && !refusal) {
        refusal = file_error_text(facts.error);
    }
    visit_file(walk, step.path, facts, refusal);
}

static void walk_folder(pack_walk *walk, const walk_step *step) {
    folder_listing listing;
    file_error error = folder_list(walk->work->memory, step->real_path,
                                   PACK_ENTRY_LIMIT - walk->visited_count, &listing);
    walk->visited_count += listing.count;
    if (error == FILE_TOO_LARGE) {
        stop_at_limit(walk, PACK_ENTRY_LIMIT, "files and folders");
    } else if (error == FILE_NO_MEMORY) {
        workspace_run_out(walk->work);
    } else if (error) {
        refuse(walk, step->path, file_error_text(error));
    }
    for (int i = 0; i < listing.count && !walk->past_limit && !walk->work->out_of_memory; i++) {
        if (!pack_ignores_name(listing.names[i])) {
            visit(walk, step, listing.names[i]);
        }
    }
}

static int compare_files(const void *left, const void *right) {
    return strcmp(((const pack_file *)left)->path, ((const pack_file *)right)->path);
}

static int compare_entries(const void *left_item, const void *right_item) {
    const pack_entry *left = left_item;
    const pack_entry *right = right_item;
    int order = compare_ignoring_case(left->path, right->path);
    order = order ? order : strcmp(left->path, right->path);
    return order ? order : strcmp(left->stored, right->stored);
}

static void sort(void *items, int count, size_t size, int (*compare)(const void *, const void *)) {
    if (count > 1) {
        qsort(items, (size_t)count, size, compare);
    }
}

static void sort_files(pack *target) {
    sort(target->files, target->file_count, sizeof(pack_file), compare_files);
    sort(target->tests, target->test_count, sizeof(pack_file), compare_files);
    sort(target->entries, target->entry_count, sizeof(pack_entry), compare_entries);
}

/* Some systems could keep only one of the two, and content cannot tell them apart. */
static void refuse_twins(pack_walk *walk) {
    const pack_entry *entries = walk->target->entries;
    for (int i = 1; i < walk->target->entry_count; i++) {
        if (strcmp(entries[i - 1].path, entries[i].path) == 0) {
            refuse(walk, entries[i].stored,
                   "another file has this name, but with its accents stored in another way; "
                   "delete one of the two");
        }
    }
}

/* Rule tests keep their order, in which they are also reported. */
static void sort_keys_of_content(const pack *target) {
    for (int i = 0; i < target->file_count; i++) {
        node_sort_keys((node *)target->files[i].root);
    }
}

/* Leaves only the files that could be read, and returns whether that is all of them. */
static bool read_listed_files(pack_walk *walk, pack_file *files, int *count) {
    pack_workspace *work = walk->work;
    int listed_count = *count;
    *count = 0;
    for (int i = 0; i < listed_count && !walk->past_limit; i++) {
        const char *file = place_of(walk, files[i].path).file;
        const char *real_path = workspace_join(work, walk->folder->real_path, files[i].path);
        files[i].root = is_lua_path(file)
                            ? read_lua_file(work->memory, real_path, file, work->report)
                            : json_read_file_as(work->memory, real_path, file, work->report);
        if (files[i].root) {
            files[(*count)++] = files[i];
        }
    }
    return *count == listed_count;
}

bool pack_read_folder(pack_workspace *work, pack *target, const pack_folder *folder, bool tests) {
    pack_walk walk = {work, target, folder, .wants_tests = tests, .complete = true};
    walk_folder(&walk, &(walk_step){.path = "", .real_path = folder->real_path});
    if (walk.json_size > (uint64_t)PACK_MEBIBYTE_LIMIT << 20) {
        stop_at_limit(&walk, PACK_MEBIBYTE_LIMIT, "MiB of JSON");
    }
    sort_files(target);
    refuse_twins(&walk);
    bool all_read = read_listed_files(&walk, target->files, &target->file_count);
    sort_keys_of_content(target);
    read_listed_files(&walk, target->tests, &target->test_count);
    return walk.complete && all_read;
}

bool pack_read_native(pack_workspace *work, pack *target, bool tests) {
    pack_walk walk = {work, target, .wants_tests = tests, .complete = true};
    for (const faro_native_file *file = target->native->files; file && file->path; file++) {
        if (!is_wanted(&walk, file->path)) {
            continue;
        }
        const char *name = workspace_format(work, "<%s>/%s", target->info.id, file->path);
        const char *text = file->text ? file->text : "";
        const node *root = json_read(work->memory, name, text, strlen(text), work->report);
        if (root) {
            add_json_file(&walk, (pack_file){file->path, root});
        } else {
            walk.complete = false;
        }
    }
    sort_files(target);
    sort_keys_of_content(target);
    return walk.complete;
}

const node *pack_read_manifest_file(pack_workspace *work, const pack_folder *folder) {
    if (folder->is_packed) {
        return pack_zip_read_manifest(work, folder);
    }
    const char *file = workspace_join(work, folder->path, folder->manifest_name);
    const char *real_path = workspace_join(work, folder->real_path, folder->manifest_name);
    const char *refusal = follow_link(work, folder, real_path, &real_path);
    if (refusal) {
        report_error(work->report, (location){.file = file}, "cannot read this: %s", refusal);
        return NULL;
    }
    return json_read_file_as(work->memory, real_path, file, work->report);
}
