#include "packing/bundle.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "faro/system.h"

enum { READ_LIMIT = 1 << 30 };

extern const faro_memory_file carried_files[];

void bytes_add(bytes *buffer, const void *data, size_t size) {
    buffer->data = resize_or_exit(buffer->data, buffer->size + size + 1, 1);
    memset(buffer->data + buffer->size, 0, size + 1);
    if (data && size > 0) {
        memcpy(buffer->data + buffer->size, data, size);
    }
    buffer->size += size;
}

bundled_file *bundle_copy(bundle *made, const char *path, const char *source) {
    if ((made->file_count & (made->file_count - 1)) == 0) {
        made->files =
            resize_or_exit(made->files, 2 * (size_t)made->file_count + 1, sizeof *made->files);
    }
    bundled_file *file = &made->files[made->file_count++];
    *file = (bundled_file){.path = bundle_text(made, "%s", path),
                           .source = source ? bundle_text(made, "%s", source) : NULL};
    return file;
}

bundled_file *bundle_bytes(bundle *made, const char *path, const void *data, size_t size) {
    bundled_file *file = bundle_copy(made, path, NULL);
    bytes_add(&file->contents, data, size);
    return file;
}

void bundle_note(bundle *made, const char *path, const char *note) {
    bytes *contents = &bundle_bytes(made, path, NULL, 0)->contents;
    const char *line_end = made->is_for_windows ? "\r\n" : "\n";
    while (*note) {
        size_t length = strcspn(note, "\n");
        bytes_add(contents, note, length);
        bytes_add(contents, line_end, strlen(line_end));
        note += length + (note[length] == '\n');
    }
}

const faro_memory_file *carried_file(const char *name) {
    for (const faro_memory_file *each = carried_files; each->path; each++) {
        if (strcmp(each->path, name) == 0) {
            return each;
        }
    }
    return NULL;
}

bundled_file *bundle_carried(bundle *made, const char *path, const char *name) {
    const faro_memory_file *file = carried_file(name);
    return bundle_bytes(made, path, file->bytes, file->size);
}

bool bundle_has(const bundle *made, const char *path) {
    for (int i = 0; i < made->file_count; i++) {
        if (strcmp(made->files[i].path, path) == 0) {
            return true;
        }
    }
    return false;
}

bool bundle_read(bundle *made, const char *path, bytes *contents) {
    size_t size = 0;
    void *data = faro_file_read(NULL, path, READ_LIMIT, &size, made->call->report);
    if (!data) {
        flush_report(made->call);
        return false;
    }
    bytes_add(contents, data, size);
    faro_free(data);
    return true;
}

bool bundle_write(bundle *made, const char *path, const void *data, size_t size) {
    FILE *file = faro_file_open(path, "wbx");
    bool written = file && fwrite(data, 1, size, file) == size;
    if (!file || fclose(file) != 0 || !written) {
        fail(made->call, "cannot write %s: %s", path, faro_errno_text(errno));
        return false;
    }
    return true;
}

/* ---- Names ---- */

static const char *why_not_on_windows(bundle *made, const char *path) {
    for (const char *name = path; *name;) {
        size_t length = strcspn(name, "/");
        if (strcspn(name, "<>:\"\\|?*") < length) {
            return "Windows allows none of < > : \" \\ | ? * in a name";
        }
        if (name[length - 1] == '.' || name[length - 1] == ' ') {
            return "on Windows a name cannot end with a dot or a space";
        }
        const char *stem = bundle_text(made, "%.*s", (int)strcspn(name, "./"), name);
        bool is_numbered = strlen(stem) == 4 && stem[3] >= '1' && stem[3] <= '9';
        if (name_fits(stem, "con prn aux nul") || (is_numbered && name_fits(stem, "com* lpt*"))) {
            return "Windows keeps that name for a device";
        }
        name += length + (name[length] == '/');
    }
    return NULL;
}

static const char *why_not(bundle *made, const char *path) {
    for (const char *at = path; *at; at += character_size(at)) {
        if (character_size(at) == 0 || (unsigned char)*at < ' ') {
            return "its name is not UTF-8, or has a control character";
        }
    }
    return made->is_for_windows ? why_not_on_windows(made, path) : NULL;
}

/* What the player's system takes the path for, then a slash, a line end and the path itself. So a
 * file sorts just before its twins, and before whatever is in a folder of its name. */
static void add_key(const bundle *made, text_list *keys, const char *path) {
    utf8proc_uint8_t *folded = NULL;
    if (made->is_for_windows && utf8proc_map((const utf8proc_uint8_t *)path, 0, &folded,
                                             UTF8PROC_NULLTERM | UTF8PROC_CASEFOLD) < 0) {
        exit_out_of_memory();
    }
    list_add(keys, "%s/\n%s", folded ? (const char *)folded : path, path);
    free(folded);
}

static int compare_files(const void *left, const void *right) {
    return strcmp(((const bundled_file *)left)->path, ((const bundled_file *)right)->path);
}

bool bundle_check_names(bundle *made) {
    qsort(made->files, (size_t)made->file_count, sizeof *made->files, compare_files);
    int errors = made->call->error_count;
    text_list keys = {0};
    for (int i = 0; i < made->file_count; i++) {
        const bundled_file *file = &made->files[i];
        const char *reason = why_not(made, file->path);
        if (reason) {
            fail(made->call, "cannot pack %s: %s", file->source ? file->source : file->path,
                 reason);
        } else {
            add_key(made, &keys, file->path);
        }
    }
    list_sort(&keys);
    for (int i = 1; i < keys.count; i++) {
        size_t length = strcspn(keys.items[i - 1], "\n");
        const char *first = keys.items[i - 1] + length + 1;
        if (strncmp(keys.items[i - 1], keys.items[i], length) == 0) {
            fail(made->call, "%s and %s cannot both be in the packed folder; %s", first,
                 strchr(keys.items[i], '\n') + 1,
                 strchr(first, '/') ? "rename one" : "give the game another name with --name");
        }
    }
    list_free(&keys);
    return made->call->error_count == errors;
}

void bundle_free(bundle *made) {
    for (int i = 0; i < made->file_count; i++) {
        free(made->files[i].contents.data);
    }
    free(made->files);
    list_free(&made->left_out);
    list_free(&made->memory);
}
