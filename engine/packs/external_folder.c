#include "packs/external_folder.h"

#include "packs/pack_files.h"
#include "system/file_system.h"
#include "system/packed_folder.h"

/* CMake leaves this file in a build folder. It holds the path of the checkout's external/. */
#define BUILD_MARKER_NAME "faro-external.txt"

enum { BUILD_MARKER_SIZE_LIMIT = 8192 };

static const char *real_folder(pack_workspace *work, const char *path) {
    const char *real = NULL;
    if (workspace_is_folder(work, path) &&
        file_real_path(work->memory, path, &real) == FILE_NO_MEMORY) {
        workspace_run_out(work);
    }
    return real;
}

static const char *external_of_build(pack_workspace *work, const char *folder) {
    char *bytes = NULL;
    size_t size = 0;
    file_error error =
        file_read(work->memory->host, workspace_join(work, folder, BUILD_MARKER_NAME),
                  BUILD_MARKER_SIZE_LIMIT, &bytes, &size);
    if (error == FILE_NO_MEMORY) {
        workspace_run_out(work);
    }
    if (error) {
        return NULL;
    }
    while (size && (bytes[size - 1] == '\n' || bytes[size - 1] == '\r')) {
        size--;
    }
    const char *path = workspace_format(work, "%.*s", (int)size, bytes);
    faro_free(bytes);
    if (!*path) {
        return NULL;
    }
    return real_folder(work, path_is_absolute(path) ? path : workspace_join(work, folder, path));
}

const char *external_of_program(pack_workspace *work, const char *program) {
    const char *folder = workspace_parent(work, program);
    const char *prefix = workspace_parent(work, folder);
    const char *external = real_folder(work, workspace_join(work, folder, "external"));
    if (!external) {
        external = real_folder(work, workspace_join(work, prefix, "share/faro/external"));
    }
    if (!external) {
        external = external_of_build(work, folder);
    }
    return external ? external : external_of_build(work, prefix);
}

/* A real path, made relative if it lies below the working folder. */
static const char *as_typed(pack_workspace *work, const char *path) {
    const char *working_folder = real_folder(work, ".");
    const char *below = working_folder ? path_below(working_folder, path) : NULL;
    return below && *below ? below : path;
}

/* Returns NULL if all is well. */
static const char *why_no_folder(const pack_workspace *work, const char *path) {
    file_error error = file_inspect_for(work->memory->host, path).error;
    return error == FILE_IS_FOLDER ? NULL : file_error_text(error);
}

bool pack_search_check_option(const pack_search *search) {
    const char *reason = search->option ? why_no_folder(search->work, search->option) : NULL;
    if (reason) {
        report_error(search->work->report, (location){0},
                     "cannot use \"%s\" as the external folder: %s", search->option, reason);
    }
    return !reason;
}

const char *packed_external(pack_workspace *work) {
    const char *folder = NULL;
    file_error error = packed_folder_find(work->memory, &folder);
    if (error == FILE_NO_MEMORY) {
        workspace_run_out(work);
    }
    return error ? NULL : workspace_format(work, "%s/external", folder);
}

void find_external(pack_search *search) {
    pack_workspace *work = search->work;
    search->external = search->option ? NULL : packed_external(work);
    search->is_packed = search->external != NULL;
    if (search->is_packed) {
        return;
    }
    const char *given = search->option ? search->option : environment_get("FARO_EXTERNAL");
    if (given) {
        const char *reason = why_no_folder(work, given);
        if (reason) {
            search->why_none = workspace_format(
                work, "FARO_EXTERNAL is \"%s\", which cannot be used: %s", given, reason);
        } else {
            search->external = given;
        }
        return;
    }
    const char *program = NULL;
    const char *external = NULL;
    if (file_of_executable(work->memory, &program) == FILE_OK) {
        external = external_of_program(work, program);
    }
    search->external = external ? as_typed(work, external) : NULL;
    search->why_none = "there is no external folder beside the program or in "
                       "../share/faro; name one with --external or FARO_EXTERNAL";
}
