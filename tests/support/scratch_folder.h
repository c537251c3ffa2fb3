/* A temporary folder for one test. Whatever goes wrong here fails the test. */
#ifndef FARO_TESTS_SCRATCH_FOLDER_H
#define FARO_TESTS_SCRATCH_FOLDER_H

#include <stddef.h>

typedef struct scratch_folder scratch_folder;

scratch_folder *scratch_folder_create(void);
/* Removes the folder with all that is in it. Links are removed, not followed. */
void scratch_folder_remove(scratch_folder *folder);

/* A cmocka set-up and teardown that keep a scratch folder in the test's state. */
int scratch_folder_set_up(void **state);
int scratch_folder_tear_down(void **state);

#define SCRATCH_TEST(name)                                                                         \
    cmocka_unit_test_setup_teardown(name, scratch_folder_set_up, scratch_folder_tear_down)

/* The next three take a name such as "cards/strike.json" and return its full path, which lasts
 * until the folder is removed. */

/* Creates nothing. An empty name gives the folder itself. */
const char *scratch_folder_path(scratch_folder *folder, const char *name);
/* These create the folders on the way, and replace a file that is there. */
const char *scratch_folder_write(scratch_folder *folder, const char *name, const char *text);
const char *scratch_folder_write_bytes(scratch_folder *folder, const char *name, const void *bytes,
                                       size_t size);

#endif
