/* Several files as one input. Each begins with a line of "=== " and its path. */
#ifndef FARO_TESTS_FUZZ_BUNDLE_H
#define FARO_TESTS_FUZZ_BUNDLE_H

#include "fuzz/texts.h"

#define BUNDLE_MARK "=== "

enum { MAX_BUNDLED_FILES = 64 };

typedef struct bundle {
    faro_memory_file files[MAX_BUNDLED_FILES + 1]; /* up to a NULL path */
    int count;
} bundle;

/* The result points into the input, which it changes. Without `any_path`, it leaves out what no
 * folder could hold. */
bundle bundle_split(text input, bool any_path);
void bundle_add_file(text *to, const char *path, const char *bytes, size_t size);
/* Adds a pack, with `prefix` before each path. Of pictures and sounds it takes only the names, and
 * of tests/ only the file `test`, which may be NULL. */
void bundle_add_pack(text *to, const char *prefix, const char *folder, const char *test);

#endif
