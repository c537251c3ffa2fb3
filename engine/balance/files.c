#include "balance/files.h"

#include <string.h>

#include "base/report.h"
#include "loops/for_each.h"
#include "system/durable_file.h"
#include "system/output_file.h"

const char *files_path(lab *work, const char *name) {
    return store_format(&work->store, "%s/%s", work->folder, name);
}

/* As far as the path exists, its links are followed. Empty if none of it does. */
static const char *real_path_of(lab *work, const char *path) {
    const char *real = NULL;
    file_error error = file_real_path(&work->store.memory, *path ? path : ".", &real);
    work->store.out_of_memory |= error == FILE_NO_MEMORY;
    if (error == FILE_OK) {
        return real;
    }
    if (!*path || work->store.out_of_memory) {
        return "";
    }
    const char *slash = strrchr(path, '/');
    const char *above = store_copy(&work->store, path, slash ? (size_t)(slash - path) : 0);
    return store_format(&work->store, "%s/%s", slash == path ? "" : real_path_of(work, above),
                        slash ? slash + 1 : path);
}

static const faro_pack_info *pack_around(lab *work, const char *folder) {
    const char *real = real_path_of(work, folder);
    FOR_EACH (const version, of, work->versions, work->version_count) {
        for (int i = 0; of->content && i < faro_pack_count(of->content); i++) {
            const faro_pack_info *each = faro_pack_get(of->content, i);
            const char *root = *each->folder ? real_path_of(work, each->folder) : "";
            size_t length = strlen(root);
            if (length && !strncmp(real, root, length) && (!real[length] || real[length] == '/') &&
                !strstr(real + length, "/.")) {
                return each;
            }
        }
    }
    return NULL;
}

static faro_status make_folder(lab *work, const char *path) {
    file_error error = work->store.out_of_memory
                           ? FILE_NO_MEMORY
                           : folder_make_for_output(work->store.memory.host, path);
    if (error == FILE_NO_MEMORY) {
        return FARO_NO_MEMORY;
    }
    if (error) {
        report_error(work->report, (location){.file = path}, "cannot make this folder: %s",
                     file_error_text(error));
    }
    return error ? FARO_BAD_INPUT : FARO_OK;
}

faro_status files_open_folder(lab *work) {
    const char *given = work->options->folder;
    size_t length = given ? strlen(given) : 0;
    while (length > 1 && given[length - 1] == '/') {
        length--;
    }
    work->folder = length ? store_copy(&work->store, given, length) : "balance";
    const faro_pack_info *around = pack_around(work, work->folder);
    if (around && length) {
        report_error(work->report, (location){.file = work->folder},
                     "this lies in the pack \"%s\", which would load the report as content; choose "
                     "a folder outside it, or one whose name starts with a dot",
                     around->id);
        return FARO_REFUSED;
    }
    work->folder = around ? ".balance" : work->folder;
    return make_folder(work, work->folder);
}

faro_status files_make_folder(lab *work, const char *name) {
    return make_folder(work, files_path(work, name));
}

faro_status files_write(lab *work, const char *name, const char *text) {
    const char *path = files_path(work, name);
    if (work->store.out_of_memory) {
        return FARO_NO_MEMORY;
    }
    const char *problem = NULL;
    output_file *file = output_file_open(work->store.memory.host, path, &problem);
    if (file) {
        output_file_write(file, text, strlen(text));
        problem = output_file_close(file);
    }
    if (problem) {
        report_error(work->report, (location){.file = path}, "cannot write this file: %s", problem);
    }
    return problem ? FARO_BAD_INPUT : FARO_OK;
}
