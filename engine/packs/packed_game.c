/* Reads the packed.json that `faro pack` writes. */
#include "faro/packed.h"

#include <string.h>

#include "base/memory.h"
#include "packs/pack_workspace.h"
#include "system/data_folder.h"
#include "system/packed_folder.h"
#include "json/json_reader.h"

enum { PACKED_VERSION = 1 };

static const char *text_in(const node *root, const char *key) {
    const node *value = node_get(root, key);
    return value && value->type == NODE_STRING ? value->text : "";
}

static const char *put_text(char **room, const char *text) {
    size_t size = strlen(text) + 1;
    const char *copy = memcpy(*room, text, size);
    *room += size;
    return copy;
}

/* With its texts, in one block. */
static faro_packed *copy_of(const faro_host *host, faro_packed read) {
    size_t texts = strlen(read.game) + strlen(read.title) + strlen(read.data_folder) + 3;
    faro_packed *copy = memory_reserve(host, sizeof *copy + texts);
    if (copy) {
        char *room = (char *)(copy + 1);
        *copy = read;
        copy->game = put_text(&room, read.game);
        copy->title = put_text(&room, read.title);
        copy->data_folder = put_text(&room, read.data_folder);
    }
    return copy;
}

static faro_packed *read_packed(pack_workspace *work, const char *path) {
    const faro_host *host = work->memory->host;
    const node *root = json_read_file(work->memory, path, work->report);
    const node *console = node_get(root, "console");
    faro_packed read = {.game = text_in(root, "game"),
                        .title = text_in(root, "title"),
                        .console = console && console->type == NODE_BOOLEAN && console->value};
    const node *version = node_get(root, "version");
    if (version && version->type == NODE_NUMBER && version->value > PACKED_VERSION * FARO_ONE) {
        report_error(work->report, version->where,
                     "this game was packed by a newer Faro than its program, which is %s; pack it "
                     "again with the programs of one release",
                     FARO_VERSION);
        read.game = "";
    } else if (!*read.game) {
        report_error(work->report, (location){.file = path},
                     "this file does not name the game; unpack the game again");
    }
    char *data_folder = NULL;
    file_error error = *read.game ? data_folder_find(host, read.game, &data_folder) : FILE_MISSING;
    read.data_folder = error ? "" : data_folder;
    faro_packed *packed = error == FILE_NO_MEMORY ? NULL : copy_of(host, read);
    faro_free(data_folder);
    if (!packed) {
        workspace_run_out(work);
    }
    return packed;
}

faro_packed *faro_packed_find(const faro_host *host, faro_report *report) {
    arena memory = {.host = host};
    pack_workspace work = {.memory = &memory, .report = report};
    const char *folder = NULL;
    file_error error = packed_folder_find(&memory, &folder);
    if (error == FILE_NO_MEMORY) {
        workspace_run_out(&work);
    }
    faro_packed *packed =
        error ? NULL : read_packed(&work, workspace_format(&work, "%s/" PACKED_FILE_PATH, folder));
    arena_free(&memory);
    return packed;
}
