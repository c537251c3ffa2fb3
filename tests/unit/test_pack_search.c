/* Finding a game, and finding external/. */
#include "packs/external_folder.h"
#include "packs/pack_search.h"
#include "support/pack_fixture.h"
#include "support/report_checks.h"
#include "support/testing.h"
#include "system/file_system.h"

static void assert_game_refused(pack_fixture *fixture, const char *game, const char *message) {
    fixture->options.game = game;
    assert_false(pack_fixture_load(fixture));
    assert_only_reported(fixture->report, message);
}

static const char *real_path(pack_fixture *fixture, const char *path) {
    const char *real = NULL;
    assert_int_equal(file_real_path(&fixture->memory, path, &real), FILE_OK);
    return real;
}

static void a_game_is_found_by_its_id_whatever_its_folder_is_called(void **state) {
    pack_fixture *fixture = *state;
    pack_fixture_write(fixture, "external/games/Lantern 2", "lantern", "");
    scratch_folder_write(fixture->folder, "lantern/notes.txt", "a folder that is no pack");
    fixture->options.game = "lantern";
    const pack *game = pack_fixture_load_cleanly(fixture);
    assert_string_equal(game->manifest->where.file, "external/games/Lantern 2/pack.json");

    pack_fixture_write(fixture, "lantern", "nearer", "");
    assert_string_equal(pack_fixture_load_cleanly(fixture)->info.id, "nearer");
}

static void a_name_that_is_no_game_is_explained(void **state) {
    pack_fixture *fixture = *state;
    pack_fixture_write(fixture, "external/games/lantern", "lantern", "");
    pack_fixture_write(fixture, "external/games/tide", "tide", "");
    pack_fixture_write(fixture, "unzipped/inner", "inner", "");
    scratch_folder_write(fixture->folder, "notepad/pack.json.txt", "{}");
    scratch_folder_write(fixture->folder, "bare/cards.json", "{}");
    assert_game_refused(fixture, "lantren",
                        "error: cannot find the game \"lantren\": there is no such folder, and no "
                        "pack in external/games has that id; did you mean \"lantern\"?");
    assert_game_refused(fixture, "chess", "has that id; it has lantern, tide");
    assert_game_refused(fixture, "game/pack.json",
                        "game/pack.json: error: this is a file, but a game is a folder with a "
                        "pack.json in it, or a .zip of one; did you mean \"game\"?");
    assert_game_refused(fixture, "bare", "bare: error: this folder has no pack.json");
    assert_game_refused(fixture, "unzipped", "did you mean \"unzipped/inner\"?");
    assert_game_refused(fixture, "notepad", "rename pack.json.txt");
    assert_game_refused(fixture, "", "no game is named");
    assert_game_refused(fixture, NULL, "no game is named");
}

static void a_mod_is_found_by_its_id_and_a_missing_one_is_reported(void **state) {
    static const char *const mods[] = {"extra", "extras"};
    pack_fixture *fixture = *state;
    pack_fixture_write(fixture, "external/mods/folder", "extra", "");
    fixture->options.mods = mods;
    fixture->options.mod_count = 2;
    pack_fixture_load(fixture);
    assert_int_equal(fixture->set.count, 3);
    assert_only_reported(fixture->report, "cannot find the mod \"extras\"");
}

static void the_option_overrides_the_variable_and_either_may_be_wrong(void **state) {
    pack_fixture *fixture = *state;
    pack_fixture_write(fixture, "elsewhere/games/tide", "tide", "");
    assert_int_equal(setenv("FARO_EXTERNAL", "elsewhere", 1), 0);
    assert_game_refused(fixture, "tide", "no pack in external/games");
    fixture->options.external = NULL;
    pack_fixture_load_cleanly(fixture);

    assert_int_equal(setenv("FARO_EXTERNAL", "nowhere", 1), 0);
    assert_game_refused(fixture, "tide", "FARO_EXTERNAL is \"nowhere\", which cannot be used");
    assert_int_equal(unsetenv("FARO_EXTERNAL"), 0);
    fixture->options.external = "nowhere";
    assert_game_refused(fixture, "game", "cannot use \"nowhere\" as the external folder");
}

static void assert_external(pack_fixture *fixture, const char *program, const char *expected) {
    pack_workspace work = {.memory = &fixture->memory};
    const char *external = external_of_program(&work, program);
    assert_non_null(external);
    assert_string_equal(external, real_path(fixture, expected));
}

static void external_is_beside_the_program_or_in_its_prefix_or_its_checkout(void **state) {
    pack_fixture *fixture = *state;
    scratch_folder_write(fixture->folder, "usr/bin/faro", "");
    pack_workspace work = {.memory = &fixture->memory};
    assert_null(external_of_program(&work, "usr/bin/faro"));
    scratch_folder_write(fixture->folder, "usr/bin/faro-external.txt", "../../external\n");
    assert_external(fixture, "usr/bin/faro", "external");
    scratch_folder_write(fixture->folder, "usr/share/faro/external/README", "");
    assert_external(fixture, "usr/bin/faro", "usr/share/faro/external");
    scratch_folder_write(fixture->folder, "usr/bin/external/README", "");
    assert_external(fixture, "usr/bin/faro", "usr/bin/external");

    scratch_folder_write(fixture->folder, "far/faro-external.txt", real_path(fixture, "external"));
    assert_external(fixture, "far/faro", "external");
    assert_external(fixture, "far/tests/test", "external");
}

static void this_test_finds_the_external_of_its_checkout(void **state) {
    pack_fixture *fixture = *state;
    const char *program = NULL;
    assert_int_equal(file_of_executable(&fixture->memory, &program), FILE_OK);
    assert_external(fixture, program, FARO_SOURCE_DIR "/external");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PACK_TEST(a_game_is_found_by_its_id_whatever_its_folder_is_called),
        PACK_TEST(a_name_that_is_no_game_is_explained),
        PACK_TEST(a_mod_is_found_by_its_id_and_a_missing_one_is_reported),
        PACK_TEST(the_option_overrides_the_variable_and_either_may_be_wrong),
        PACK_TEST(external_is_beside_the_program_or_in_its_prefix_or_its_checkout),
        PACK_TEST(this_test_finds_the_external_of_its_checkout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
