#include "packs/pack_workspace.h"

#include <string.h>

#include "base/c_strings.h"
#include "system/file_system.h"

void workspace_run_out(pack_workspace *work) {
    work->out_of_memory = true;
    report_out_of_memory(work->report);
}

void *workspace_allocate(pack_workspace *work, int count, size_t item_size) {
    void *items = arena_allocate(work->memory, (size_t)count * item_size);
    if (!items) {
        workspace_run_out(work);
    }
    return items;
}

/* A list has room up to the next power of two. */
void *workspace_grow(pack_workspace *work, void *items, int count, size_t item_size) {
    if (count & (count - 1)) {
        return items;
    }
    void *larger = workspace_allocate(work, count ? 2 * count : 1, item_size);
    if (larger && count) {
        memcpy(larger, items, (size_t)count * item_size);
    }
    return larger;
}

const char *workspace_format(pack_workspace *work, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_format(work->memory, format, arguments);
    va_end(arguments);
    if (!text) {
        workspace_run_out(work);
    }
    return text ? text : "";
}

const char *workspace_join(pack_workspace *work, const char *folder, const char *name) {
    if (!*folder || strcmp(folder, ".") == 0) {
        return workspace_format(work, "%s", name);
    }
    bool has_slash = folder[strlen(folder) - 1] == '/';
    return workspace_format(work, "%s%s%s", folder, has_slash ? "" : "/", name);
}

bool workspace_is_folder(const pack_workspace *work, const char *path) {
    return file_inspect_for(work->memory->host, path).error == FILE_IS_FOLDER;
}

const char *workspace_parent(pack_workspace *work, const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? workspace_format(work, "%.*s", slash > path ? (int)(slash - path) : 1, path)
                 : ".";
}

const char *workspace_suggest(pack_workspace *work, const char *nearest) {
    return nearest ? workspace_format(work, "; did you mean \"%s\"?", nearest) : "";
}
