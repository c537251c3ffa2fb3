#include "support/scratch_folder.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "core/arena.h"
#include "support/testing.h"

enum { OPEN_FOLDER_LIMIT = 16 };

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
    const char *parent = getenv("TMPDIR");
    char *root = join(&paths, parent && *parent ? parent : "/tmp", "faro-test-XXXXXX");
    assert_non_null(mkdtemp(root));
    scratch_folder *folder = arena_allocate(&paths, sizeof *folder);
    assert_non_null(folder);
    *folder = (scratch_folder){paths, root};
    return folder;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

void scratch_folder_remove(scratch_folder *folder) {
    int result = nftw(folder->root, remove_entry, OPEN_FOLDER_LIMIT, FTW_DEPTH | FTW_PHYS);
    arena paths = folder->paths;
    arena_free(&paths);
    assert_int_equal(result, 0);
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
    for (char *slash = strchr(path + strlen(folder->root), '/'); slash;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        assert_true(mkdir(path, S_IRWXU) == 0 || errno == EEXIST);
        *slash = '/';
    }
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}
