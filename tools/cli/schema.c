/* faro schema */
#include "schema.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "annotations.h"
#include "faro/editors.h"
#include "host.h"

enum { LUA_FILE = SCHEMA_FILE_COUNT - 1 };

const char *const schema_files[SCHEMA_FILE_COUNT] = {[FARO_SCHEMA_CONTENT] = "content.schema.json",
                                                     [FARO_SCHEMA_MANIFEST] = "pack.schema.json",
                                                     [FARO_SCHEMA_TESTS] = "tests.schema.json",
                                                     [LUA_FILE] = "faro.lua"};

static FILE *open_file(const char *path, bool replaces) {
    return faro_folder_make_above(path) ? faro_file_open(path, replaces ? "wb" : "wbx") : NULL;
}

static bool close_file(invocation *call, const char *path, FILE *file) {
    bool written = file && !ferror(file);
    if (!file || fclose(file) != 0 || !written) {
        fail(call, "cannot write %s: %s", path, faro_errno_text(errno));
        return false;
    }
    return true;
}

bool write_text_file(invocation *call, const char *path, const char *contents, bool replaces) {
    FILE *file = open_file(path, replaces);
    if (file) {
        (void)fputs(contents, file);
    }
    return close_file(call, path, file);
}

static char *create_schema(const invocation *call, faro_schema_type type) {
    char *schema = faro_schema_create(call->content, type);
    if (!schema) {
        exit_out_of_memory();
    }
    return schema;
}

static bool write_schema_file(invocation *call, const char *path, int index) {
    if (index == LUA_FILE) {
        FILE *file = open_file(path, true);
        if (file) {
            annotations_write(call->content, file);
        }
        return close_file(call, path, file);
    }
    char *schema = create_schema(call, (faro_schema_type)index);
    bool written = write_text_file(call, path, schema, true);
    faro_free(schema);
    return written;
}

bool write_schemas(invocation *call, const char *folder) {
    bool written = true;
    for (int i = 0; i < SCHEMA_FILE_COUNT && written; i++) {
        text path = {0};
        text_add(&path, "%s/%s", folder, schema_files[i]);
        written = write_schema_file(call, text_string(&path), i);
        text_free(&path);
    }
    return written;
}

static exit_status run_schema(invocation *call) {
    const char *folder = argument_value(call, OPTION_INTO);
    if (!load_content(call, true)) {
        return STATUS_FAILURE;
    }
    flush_report(call);
    if (folder) {
        return write_schemas(call, folder) ? STATUS_SUCCESS : STATUS_FAILURE;
    }
    char *schema = create_schema(call, FARO_SCHEMA_CONTENT);
    print("%s\n", schema);
    faro_free(schema);
    return STATUS_SUCCESS;
}

const command_info schema_command = {
    .name = "schema",
    .summary = "Write JSON Schemas, with which an editor completes and checks",
    .description = "Prints the schema of content files. With --into it writes that, the schemas "
                   "of pack.json and of rule tests, and the annotations for Lua.",
    .example = "faro schema beacon --mod my_mod --into my_mod/schemas",
    .optional = OPTIONS(OPTION_INTO),
    .run = run_schema,
};
