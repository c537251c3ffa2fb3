#include <io.h>

#include "faro/system.h"
#include "support/testing.h"

int stand_in_skip(void) {
    skip();
    return -1;
}

int stand_in_setenv(const char *name, const char *value) {
    return _putenv_s(name, value);
}

int stand_in_truncate(const char *path, long long size) {
    FILE *file = faro_file_open(path, "ab");
    assert_non_null(file);
    int result = ftruncate64(fileno(file), size);
    return fclose(file) | result;
}

/* Set here, since with another TMPDIR Wine would start a second server for the same WINEPREFIX. */
__attribute__((constructor)) static void choose_temporary_folder(void) {
    (void)stand_in_setenv("TMPDIR", FARO_BINARY_DIR + sizeof "Z:" - 1);
}
