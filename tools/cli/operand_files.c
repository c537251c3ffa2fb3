#include "operand_files.h"

#include <errno.h>
#include <string.h>

#include "host.h"

typedef struct walk {
    invocation *call;
    const file_search *search;
    text path;
    int count;
    bool has_failed;
} walk;

static void walk_folder(walk *work);

static bool take_name(void *listing, const char *name) {
    walk *work = listing;
    if (name[0] == '.') {
        return true;
    }
    size_t length = work->path.length;
    text_add(&work->path, "%s%s", work->path.bytes[length - 1] == '/' ? "" : "/", name);
    const char *path = text_string(&work->path);
    if (faro_path_inspect(path).kind == FARO_PATH_FOLDER) {
        if (work->search->looks_deeper && !faro_path_is_link(path)) {
            walk_folder(work);
        }
    } else if (host_has_extension(name, work->search->extension)) {
        work->count++;
        work->search->take(path, work->search->user);
    }
    work->path.length = length;
    work->path.bytes[length] = '\0';
    return true;
}

static void walk_folder(walk *work) {
    text folder = {0};
    text_add(&folder, "%s", text_string(&work->path));
    if (!faro_folder_list(text_string(&folder), take_name, work)) {
        fail(work->call, "cannot read the folder %s: %s", text_string(&folder),
             faro_errno_text(errno));
        work->has_failed = true;
    }
    text_free(&folder);
}

int take_operand_files(invocation *call, const char *path, const file_search *search) {
    if (faro_path_inspect(path).kind != FARO_PATH_FOLDER) {
        search->take(path, search->user);
        return 1;
    }
    walk work = {.call = call, .search = search};
    text_add(&work.path, "%s", path);
    walk_folder(&work);
    text_free(&work.path);
    return work.has_failed ? -1 : work.count;
}
