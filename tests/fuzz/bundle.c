#include "fuzz/bundle.h"

#include <stdlib.h>
#include <string.h>

static bool is_within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return !strncmp(path, folder, length) && (path[length] == '/' || !path[length]);
}

static bool fits_a_folder(const bundle *others, const char *path) {
    for (int i = 0; i < others->count; i++) {
        if (is_within(path, others->files[i].path) || is_within(others->files[i].path, path)) {
            return false;
        }
    }
    for (const char *name = path;; name += strcspn(name, "/") + 1) {
        size_t length = strcspn(name, "/");
        if (length <= 2 && strspn(name, ".") >= length) {
            return false;
        }
        if (!name[length]) {
            return true;
        }
    }
}

bundle bundle_split(text input, bool any_path) {
    bundle found = {0};
    faro_memory_file *open = NULL;
    for (text rest = input; rest.size;) {
        const char *start = rest.bytes;
        const char *end = memchr(start, '\n', rest.size);
        if (strncmp(start, BUNDLE_MARK, strlen(BUNDLE_MARK)) == 0) {
            const char *path = text_take_line(&rest) + strlen(BUNDLE_MARK);
            bool fits =
                found.count < MAX_BUNDLED_FILES && (any_path || fits_a_folder(&found, path));
            open = fits ? &found.files[found.count++] : NULL;
            if (open) {
                *open = (faro_memory_file){path, rest.bytes};
            }
            continue;
        }
        size_t size = end ? (size_t)(end - start) + 1 : rest.size;
        rest = (text){rest.bytes + size, rest.size - size};
        if (open) {
            /* The line break before a mark is not the file's. */
            open->size = (size_t)(rest.bytes - (const char *)open->bytes) - (rest.size != 0);
        }
    }
    return found;
}

void bundle_add_file(text *to, const char *path, const char *bytes, size_t size) {
    text_print(to, "%s" BUNDLE_MARK "%s\n", to->size ? "\n" : "", path);
    text_append(to, bytes, size);
}

static bool is_parsed(const char *path) {
    const char *ending = strrchr(path, '.');
    return ending && (!strcmp(ending, ".json") || !strcmp(ending, ".lua"));
}

void bundle_add_pack(text *to, const char *prefix, const char *folder, const char *test) {
    text_list names = text_list_of_files(folder);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i].bytes;
        if (is_within(name, "tests") && (!test || strcmp(name + strlen("tests/"), test) != 0)) {
            continue;
        }
        text path = {0};
        text_print(&path, "%s/%s", folder, name);
        text file = is_parsed(name) ? text_of_file(path.bytes) : text_of("");
        path.size = 0;
        text_print(&path, "%s%s", prefix, name);
        bundle_add_file(to, path.bytes, file.bytes, file.size);
        free(file.bytes);
        free(path.bytes);
    }
    text_list_free(&names);
}
