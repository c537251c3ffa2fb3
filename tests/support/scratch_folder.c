#include "support/scratch_folder.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/arena.h"
#include "support/testing.h"
#include "system/disk.h"

struct scratch_folder {
    arena paths;
    const char *root;
};

static char *join(arena *paths, const char *folder, const char *name) {
    size_t size = strlen(folder) + strlen(name) + 2;
    char *path = arena_allocate(paths, size);
    assert_non_null(path);
    snprintf(path, size, "%s%s%s", folder, *name ? "/" : "", name);
    return path;
}

scratch_folder *scratch_folder_create(void) {
    arena paths = {0};
    const char *parent = faro_environment_get("TMPDIR");
    char name[sizeof "faro-test-01234567"];
    snprintf(name, sizeof name, "faro-test-%08" PRIx32, (uint32_t)faro_entropy());
    char *root = join(&paths, parent ? parent : "/tmp", name);
    assert_true(disk_make_folder(root, true));
    scratch_folder *folder = arena_allocate(&paths, sizeof *folder);
    assert_non_null(folder);
    *folder = (scratch_folder){paths, root};
    return folder;
}

void scratch_folder_remove(scratch_folder *folder) {
    bool removed = disk_empty_folder(folder->root) && faro_file_remove(folder->root);
    arena paths = folder->paths;
    arena_free(&paths);
    assert_true(removed);
}

int scratch_folder_set_up(void **state) {
    *state = scratch_folder_create();
    return 0;
}

int scratch_folder_tear_down(void **state) {
    scratch_folder_remove(*state);
    return 0;
}

const char *scratch_folder_path(scratch_folder *folder, const char *name) {
    return join(&folder->paths, folder->root, name);
}

const char *scratch_folder_write(scratch_folder *folder, const char *name, const char *text) {
    return scratch_folder_write_bytes(folder, name, text, strlen(text));
}

const char *scratch_folder_write_bytes(scratch_folder *folder, const char *name, const void *bytes,
                                       size_t size) {
    char *path = join(&folder->paths, folder->root, name);
    char *slash = strrchr(path, '/');
    *slash = '\0';
    assert_true(faro_folder_make(path));
    *slash = '/';
    FILE *file = faro_file_open(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}
