/* For tests of the pack loader. The working folder is a scratch folder that has a pack "game" and
 * an external/, so paths are short and the same in every run. */
#ifndef FARO_TESTS_PACK_FIXTURE_H
#define FARO_TESTS_PACK_FIXTURE_H

#include "packs/pack_loader.h"
#include "support/scratch_folder.h"

typedef struct pack_fixture {
    scratch_folder *folder;
    arena memory;
    faro_load_options options;
    faro_report *report; /* of the last load */
    pack_set set;
} pack_fixture;

int pack_fixture_set_up(void **state);
int pack_fixture_tear_down(void **state);

#define PACK_TEST(name)                                                                            \
    cmocka_unit_test_setup_teardown(name, pack_fixture_set_up, pack_fixture_tear_down)

/* Writes the pack.json of version 1.0.0 of a pack. `required` is the inside of "requires". */
void pack_fixture_write(pack_fixture *fixture, const char *folder, const char *id,
                        const char *required);
/* The native packs on offer are "faro", "kit", which requires "tools", and "tools". */
bool pack_fixture_load(pack_fixture *fixture);
/* The pack that was loaded as the game, after checking that nothing was reported. */
const pack *pack_fixture_load_cleanly(pack_fixture *fixture);

#endif
