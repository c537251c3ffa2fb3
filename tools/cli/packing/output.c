#include "packing/output.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <zip.h>

#include "faro/system.h"

/* Each line is a path, a tab and the hash of that file. */
#define FILE_LIST "external/packed.txt"
#define HASH_START UINT64_C(0xcbf29ce484222325)

enum { CHUNK_SIZE = 1 << 14, LIST_SIZE_LIMIT = 1 << 28 };

/* FNV-1a. It guards against accidents only. */
static uint64_t hash_more(uint64_t hash, const unsigned char *data, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ data[i]) * UINT64_C(0x100000001b3);
    }
    return hash;
}

static const char *line_for(bundle *made, const char *path, uint64_t hash) {
    return bundle_text(made, "%s\t%016" PRIx64, path, hash);
}

/* Reads a file, and writes it to `copy` unless that is NULL. Sets errno if it fails. */
static bool hash_file(const char *path, FILE *copy, uint64_t *hash) {
    FILE *file = faro_file_open(path, "rb");
    if (!file) {
        return false;
    }
    unsigned char chunk[CHUNK_SIZE];
    bool passed = true;
    *hash = HASH_START;
    while (passed && !feof(file)) {
        size_t size = fread(chunk, 1, sizeof chunk, file);
        *hash = hash_more(*hash, chunk, size);
        passed = !ferror(file) && (!copy || fwrite(chunk, 1, size, copy) == size);
    }
    int reason = errno;
    (void)fclose(file);
    errno = reason;
    return passed;
}

/* ---- Writing ---- */

static bool copy_file(bundle *made, const char *source, const char *path, uint64_t *hash) {
    FILE *copy = faro_file_open(path, "wbx");
    bool copied = copy && hash_file(source, copy, hash);
    if (!copy || fclose(copy) != 0 || !copied) {
        fail(made->call, "cannot copy %s to %s: %s", source, path, faro_errno_text(errno));
        return false;
    }
    return true;
}

static bool write_file(bundle *made, const char *folder, const bundled_file *file, uint64_t *hash) {
    const char *path = bundle_text(made, "%s/%s", folder, file->path);
    const char *parent = bundle_text(made, "%.*s", (int)(name_in(path) - path - 1), path);
    if (!faro_folder_make(parent)) {
        fail(made->call, "cannot make the folder %s: %s", parent, faro_errno_text(errno));
        return false;
    }
    *hash = hash_more(HASH_START, file->contents.data, file->contents.size);
    if (file->source ? !copy_file(made, file->source, path, hash)
                     : !bundle_write(made, path, file->contents.data, file->contents.size)) {
        return false;
    }
    if (file->is_program && !faro_file_allow_running(path)) {
        warn(made->call, "cannot mark %s as a program: %s", file->path, faro_errno_text(errno));
    }
    return true;
}

bool write_folder(bundle *made, const char *folder) {
    text list = {0};
    uint64_t hash = 0;
    bool written = true;
    for (int i = 0; written && i < made->file_count; i++) {
        written = !faro_was_interrupted() && write_file(made, folder, &made->files[i], &hash);
        text_add(&list, "%s\n", line_for(made, made->files[i].path, hash));
    }
    written = written && write_file(made, folder,
                                    bundle_bytes(made, FILE_LIST, list.bytes, list.length), &hash);
    text_free(&list);
    return written;
}

static bool add_to_zip(bundle *made, zip_t *zip, const char *folder, const bundled_file *file) {
    /* Noon, on a day when no country changes its clocks: libzip passes it through local time. */
    enum { NOON = 12 << 11, DAY = (2020 - 1980) << 9 | 1 << 5 | 15, LEVEL = 6 };
    zip_source_t *source =
        zip_source_file(zip, bundle_text(made, "%s/%s", folder, file->path), 0, 0);
    zip_int64_t added =
        source ? zip_file_add(zip, bundle_text(made, "%s/%s", name_in(folder), file->path), source,
                              ZIP_FL_ENC_UTF_8)
               : -1;
    if (added < 0) {
        zip_source_free(source);
        return false;
    }
    zip_uint64_t index = (zip_uint64_t)added;
    zip_uint32_t mode = file->is_program ? 0100755 : 0100644;
    return zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, mode << 16) == 0 &&
           zip_file_set_dostime(zip, index, NOON, DAY, 0) == 0 &&
           zip_set_file_compression(zip, index, ZIP_CM_DEFLATE, LEVEL) == 0;
}

static int is_cancelled(zip_t *zip, void *user) {
    (void)zip;
    (void)user;
    return faro_was_interrupted();
}

bool write_zip(bundle *made, const char *folder, const char *path) {
    int code = 0;
    zip_t *zip = zip_open(path, ZIP_CREATE | ZIP_EXCL, &code);
    if (!zip) {
        fail(made->call, "cannot write %s: libzip gives the error %d", path, code);
        return false;
    }
    bool added = zip_register_cancel_callback_with_state(zip, is_cancelled, NULL, NULL) == 0;
    for (int i = 0; added && i < made->file_count; i++) {
        added = add_to_zip(made, zip, folder, &made->files[i]);
    }
    if (!added || zip_close(zip) != 0) {
        fail(made->call, "cannot write %s: %s", path, zip_strerror(zip));
        zip_discard(zip);
        return false;
    }
    return true;
}

/* ---- What is there already ---- */

/* The first of the sorted lines that does not sort before `start`, or "". */
static const char *line_from(const text_list *lines, const char *start) {
    int low = 0;
    for (int high = lines->count; low < high;) {
        int middle = low + (high - low) / 2;
        if (strcmp(lines->items[middle], start) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < lines->count ? lines->items[low] : "";
}

static bool is_listed(bundle *made, const text_list *lines, const char *path, uint64_t hash) {
    const char *line = line_for(made, path, hash);
    return strcmp(path, FILE_LIST) == 0 || strcmp(line_from(lines, line), line) == 0;
}

/* The path of the first thing in the folder that the list does not vouch for, or NULL. `inner` is
 * empty, or ends with a slash. */
static const char *stranger_in_folder(bundle *made, const text_list *lines, const char *folder,
                                      const char *inner) {
    text_list names = {0};
    const char *stranger =
        list_add_names(&names, bundle_text(made, "%s/%s", folder, inner)) ? NULL : inner;
    for (int i = 0; !stranger && i < names.count; i++) {
        const char *path = bundle_text(made, "%s%s", inner, names.items[i]);
        const char *full = bundle_text(made, "%s/%s", folder, path);
        const char *below = bundle_text(made, "%s/", path);
        uint64_t hash = 0;
        bool is_plain = !faro_path_is_link(full);
        if (is_plain && is_folder(full) && starts_with(line_from(lines, below), below)) {
            stranger = stranger_in_folder(made, lines, folder, below);
        } else if (!is_plain || !is_file(full) || !hash_file(full, NULL, &hash) ||
                   !is_listed(made, lines, path, hash)) {
            stranger = path;
        }
    }
    list_free(&names);
    return stranger;
}

static bool judge(bundle *made, const char *path, text_list *lines, const char *stranger) {
    bool is_pack = lines->count > 0;
    list_free(lines);
    if (!is_pack) {
        fail(made->call, "%s is there, and faro pack did not make it; move it, or use --into",
             path);
    } else if (stranger) {
        fail(made->call,
             "%s was added to %s, or changed, since that was packed; move it, or use --into",
             stranger, path);
    }
    return is_pack && !stranger;
}

bool may_replace_folder(bundle *made, const char *folder) {
    if (!faro_file_exists(folder)) {
        return true;
    }
    text_list lines = {0};
    size_t size = 0;
    char *list = faro_path_is_link(folder)
                     ? NULL
                     : faro_file_read(NULL, bundle_text(made, "%s/" FILE_LIST, folder),
                                      LIST_SIZE_LIMIT, &size, NULL);
    list_add_lines(&lines, list ? list : "");
    faro_free(list);
    list_sort(&lines);
    return judge(made, folder, &lines,
                 lines.count > 0 ? stranger_in_folder(made, &lines, folder, "") : NULL);
}

/* Keeps the bytes in `kept` unless that is NULL. */
static bool hash_entry(zip_t *zip, zip_int64_t index, bytes *kept, uint64_t *hash) {
    zip_file_t *file = index >= 0 ? zip_fopen_index(zip, (zip_uint64_t)index, 0) : NULL;
    if (!file) {
        return false;
    }
    unsigned char chunk[CHUNK_SIZE];
    zip_int64_t size = 0;
    *hash = HASH_START;
    while ((size = zip_fread(file, chunk, sizeof chunk)) > 0 &&
           (!kept || kept->size < LIST_SIZE_LIMIT)) {
        *hash = hash_more(*hash, chunk, (size_t)size);
        if (kept) {
            bytes_add(kept, chunk, (size_t)size);
        }
    }
    return zip_fclose(file) == 0 && size == 0;
}

static const char *stranger_in_zip(bundle *made, const text_list *lines, zip_t *zip,
                                   const char *top) {
    for (zip_int64_t i = 0; i < zip_get_num_entries(zip, 0); i++) {
        const char *name = zip_get_name(zip, (zip_uint64_t)i, 0);
        const char *path = name ? path_within(top, name) : NULL;
        uint64_t hash = 0;
        if (!path || !hash_entry(zip, i, NULL, &hash) || !is_listed(made, lines, path, hash)) {
            return bundle_text(made, "%s", path ? path : name ? name : "a file");
        }
    }
    return NULL;
}

bool may_replace_zip(bundle *made, const char *path, const char *top) {
    if (!faro_file_exists(path)) {
        return true;
    }
    zip_t *zip =
        is_file(path) && !faro_path_is_link(path) ? zip_open(path, ZIP_RDONLY, NULL) : NULL;
    text_list lines = {0};
    bytes list = {0};
    uint64_t hash = 0;
    if (zip &&
        hash_entry(zip, zip_name_locate(zip, bundle_text(made, "%s/" FILE_LIST, top), 0), &list,
                   &hash) &&
        list.data) {
        list_add_lines(&lines, (const char *)list.data);
    }
    free(list.data);
    list_sort(&lines);
    const char *stranger = lines.count > 0 ? stranger_in_zip(made, &lines, zip, top) : NULL;
    if (zip) {
        zip_discard(zip);
    }
    return judge(made, path, &lines, stranger);
}

bool remove_all(const char *path) {
    text_list names = {0};
    if (!faro_path_is_link(path) && is_folder(path)) {
        (void)list_add_names(&names, path);
    }
    for (int i = 0; i < names.count; i++) {
        text inner = {0};
        text_add(&inner, "%s/%s", path, names.items[i]);
        (void)remove_all(text_string(&inner));
        text_free(&inner);
    }
    list_free(&names);
    return faro_file_remove(path);
}
