/* Which hints a player has seen: hints.json in the data folder, apart from saves and the profile.
 */
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "faro/record.h"
#include "faro/show.h"
#include "record/stored_file.h"
#include "system/durable_file.h"

static const stored_format hints_format = {"faro-hints", "list of hints", 1};

typedef struct hint_file {
    arena memory;
    const char *path;
    folder_lock lock;
} hint_file;

static bool check_file(file_error error, const char *path, faro_report *report) {
    if (error) {
        report_error(report, (location){.file = path}, "cannot keep track of hints: %s",
                     file_error_text(error));
    }
    return !error;
}

static bool lock_in(hint_file *file, const char *folder, faro_report *report) {
    size_t size = strlen(folder) + sizeof "/hints.json";
    char *path = arena_allocate(&file->memory, size);
    file_error error = path ? folder_make(file->memory.host, folder) : FILE_NO_MEMORY;
    if (!check_file(error ? error : folder_lock_take(folder, &file->lock), folder, report) ||
        !path) {
        arena_free(&file->memory);
        return false;
    }
    (void)snprintf(path, size, "%s/hints.json", folder);
    file->path = path;
    return true;
}

/* If it succeeds, the caller closes the file. */
static bool open_file(hint_file *file, const faro_content *content, const char *folder,
                      faro_report *report) {
    *file = (hint_file){.memory.host = faro_content_host(content)};
    char *usual = folder ? NULL : faro_data_folder(content, report);
    folder = folder ? folder : usual;
    bool opened = folder && lock_in(file, *folder ? folder : ".", report);
    faro_free(usual);
    return opened;
}

static void close_file(hint_file *file) {
    folder_lock_release(&file->lock);
    arena_free(&file->memory);
}

/* A list, or NULL after reporting. */
static const node *read_seen(hint_file *file, faro_report *report) {
    static const node NONE = {.type = NODE_ARRAY};
    char *bytes = NULL;
    size_t size = 0;
    file_error error = file_read(file->memory.host, file->path, JSON_SIZE_LIMIT, &bytes, &size);
    if (error == FILE_MISSING || !check_file(error, file->path, report)) {
        return error == FILE_MISSING ? &NONE : NULL;
    }
    const node *root = read_tree(&file->memory, file->path, 1, bytes, size, report);
    faro_free(bytes);
    return root && check_format(root, &hints_format, report)
               ? read_member(root, "seen", NODE_ARRAY, report)
               : NULL;
}

static bool is_named(const node *item, const char *name) {
    return item->type == NODE_STRING && !strcmp(item->text, name);
}

static bool is_listed(const node *seen, const char *name) {
    for (int i = 0; i < seen->count; i++) {
        if (is_named(&seen->items[i], name)) {
            return true;
        }
    }
    return false;
}

static bool store(const hint_file *file, const faro_content *content, const node *seen,
                  const char *name, bool is_seen, faro_report *report) {
    json_writer writer = {.host = file->memory.host, .tall_depth = 2};
    write_open(&writer, NULL, '{');
    write_format(&writer, &hints_format, content);
    write_open(&writer, "seen", '[');
    for (int i = 0; i < seen->count; i++) {
        if (!is_named(&seen->items[i], name)) {
            write_node(&writer, NULL, &seen->items[i]);
        }
    }
    if (is_seen) {
        write_string(&writer, NULL, name);
    }
    write_close(&writer, ']');
    write_close(&writer, '}');
    file_error error = writer.out_of_memory
                           ? FILE_NO_MEMORY
                           : file_replace(file->memory.host, &file->lock, file->path, NULL,
                                          writer.text, writer.length);
    bool stored = check_file(error, file->path, report);
    faro_free(writer.text);
    return stored;
}

bool faro_hint_take(const faro_content *content, const char *folder, faro_id hint,
                    faro_report *report) {
    const char *name = faro_full_name(content, FARO_HINT, hint);
    hint_file file;
    if (!*name || !open_file(&file, content, folder, report)) {
        return *name != '\0';
    }
    const node *seen = read_seen(&file, report);
    bool is_new = !seen || !is_listed(seen, name);
    if (seen && is_new) {
        (void)store(&file, content, seen, name, true, report);
    }
    close_file(&file);
    return is_new;
}

bool faro_hint_put_back(const faro_content *content, const char *folder, faro_id hint,
                        faro_report *report) {
    const char *name = faro_full_name(content, FARO_HINT, hint);
    hint_file file;
    if (!*name || !open_file(&file, content, folder, report)) {
        return *name == '\0';
    }
    const node *seen = read_seen(&file, report);
    bool is_new =
        seen && (!is_listed(seen, name) || store(&file, content, seen, name, false, report));
    close_file(&file);
    return is_new;
}

bool faro_hints_forget(const faro_content *content, const char *folder, faro_report *report) {
    hint_file file;
    if (!open_file(&file, content, folder, report)) {
        return false;
    }
    bool removed = check_file(file_remove(&file.lock, file.path), file.path, report);
    close_file(&file);
    return removed;
}
