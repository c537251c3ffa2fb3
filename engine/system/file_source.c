#include "system/file_source.h"

#include <string.h>

const faro_file_source *source_of(const faro_host *host, const char *path) {
    for (int i = 0; host && i < host->source_count; i++) {
        const faro_file_source *source = &host->sources[i];
        size_t length = strlen(source->root);
        if (strncmp(path, source->root, length) == 0 && (!path[length] || path[length] == '/')) {
            return source;
        }
    }
    return NULL;
}

static file_facts facts_of(faro_path_info info) {
    if (info.kind == FARO_PATH_FILE) {
        return (file_facts){.size = info.size, .changed = info.version};
    }
    return (file_facts){.error = info.kind == FARO_PATH_FOLDER ? FILE_IS_FOLDER : FILE_MISSING};
}

bool source_find(const faro_host *host, const char *path, source_path *found) {
    const faro_file_source *source = source_of(host, path);
    if (!source) {
        return false;
    }
    const char *rest = path + strlen(source->root);
    found->source = source;
    if (strlen(rest) >= sizeof found->inner) {
        found->facts = (file_facts){.error = FILE_NAME_TOO_LONG};
    } else if (!path_simplify(found->inner, rest)) {
        found->facts = (file_facts){.error = FILE_MISSING};
    } else {
        found->facts = facts_of(source->inspect(source->user, found->inner));
    }
    return true;
}
