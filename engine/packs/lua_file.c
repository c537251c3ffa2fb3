#include "packs/lua_file.h"

#include <string.h>

#include "base/letter_case.h"
#include "base/normal_form.h"
#include "base/text_encoding.h"
#include "system/file_system.h"

enum { KIBIBYTE_LIMIT = 256 };

bool is_lua_path(const char *path) {
    const char *extension = strrchr(path, '.');
    return extension && compare_ignoring_case(extension, ".lua") == 0;
}

static char *read_text(const faro_host *host, const char *path, location where,
                       faro_report *report) {
    char *bytes = NULL;
    size_t size = 0;
    char *text = NULL;
    file_error error = file_read(host, path, (size_t)KIBIBYTE_LIMIT << 10, &bytes, &size);
    if (error == FILE_TOO_LARGE) {
        report_error(report, where, "this script has more than %d KiB, which is the limit",
                     KIBIBYTE_LIMIT);
    } else if (error == FILE_NO_MEMORY) {
        report_out_of_memory(report);
    } else if (error) {
        report_error(report, where, "cannot read this file: %s", file_error_text(error));
    } else if (size >= 4 && !memcmp(bytes, "\033Lua", 4)) {
        report_error(report, where, "this is compiled Lua; a pack can hold only the source");
    } else {
        text = text_decode(host, where.file, bytes, size, report);
    }
    faro_free(bytes);
    return text;
}

const node *read_lua_file(arena *memory, const char *path, const char *file, faro_report *report) {
    char *text = read_text(memory->host, path, (location){.file = file}, report);
    if (!text) {
        return NULL;
    }
    node *root = arena_allocate(memory, sizeof *root);
    const char *kept = normal_form(memory, arena_copy_text(memory, text, strlen(text)));
    faro_free(text);
    if (!root || !kept) {
        report_out_of_memory(report);
        return NULL;
    }
    *root = (node){.type = NODE_STRING, .where = {file, 1, 1}, .text = kept};
    return root;
}
