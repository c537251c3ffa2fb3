/* pack.json, requirements and the load order. */
#include <stdio.h>

#include "packs/pack_manifest.h"
#include "support/pack_fixture.h"
#include "support/report_checks.h"
#include "support/testing.h"

static void use_mods(pack_fixture *fixture, const char *const *mods, int count) {
    fixture->options.mods = mods;
    fixture->options.mod_count = count;
}

static void assert_order(const pack_fixture *fixture, const char *expected) {
    char order[256] = "";
    size_t length = 0;
    for (int i = 0; i < fixture->set.count; i++) {
        length += (size_t)snprintf(order + length, sizeof order - length, i ? " %s" : "%s",
                                   fixture->set.packs[i].info.id);
    }
    assert_string_equal(order, expected);
}

static void a_game_alone_loads_after_the_core(void **state) {
    pack_fixture *fixture = *state;
    pack_fixture_write(fixture, "game", "my_game", "");
    const pack *game = pack_fixture_load_cleanly(fixture);
    assert_order(fixture, "faro my_game");
    assert_string_equal(game->info.version, "1.0.0");
    assert_string_equal(game->info.title, "My game");
    assert_int_equal(game->info.folder[0], '/');
    assert_non_null(node_get(game->manifest, "id"));
    assert_string_equal(fixture->set.packs[0].info.folder, "");
}

static void every_known_key_is_taken(void **state) {
    pack_fixture *fixture = *state;
    scratch_folder_write(fixture->folder, "game/pack.json",
                         "{\"$schema\": \"x\", \"id\": \"g2\", \"version\": \"0.3.1\","
                         " \"title\": \"Two\", \"description\": \"\", \"authors\": [\"A\"],"
                         " \"requires\": {\"faro\": \"^0.1\"}, \"scenario\": 1, \"limits\": 2}");
    const pack *game = pack_fixture_load_cleanly(fixture);
    assert_string_equal(game->info.title, "Two");
    assert_int_equal(game->required_count, 1);
    assert_int_equal(game->required[0], 0);
}

#define VALID "{\"id\": \"g\", \"version\": \"1.0.0\", "

static const struct {
    const char *text;
    const char *message;
    bool goes_on;
} faulty_manifests[] = {
    {"[]", "game/pack.json:1:1: error: expected an object", false},
    {"{", "game/pack.json:1:1: error: this \"{\" is never closed", false},
    {"{\"version\": \"1.0.0\"}", "the key \"id\" is missing", true},
    {"{\"id\": \"g\"}", "the key \"version\" is missing", true},
    {"{\"id\": \"My-Game\", \"version\": \"1.0.0\"}", "1:8: error: \"My-Game\" cannot be", true},
    {"{\"id\": \"\", \"version\": \"1.0.0\"}", "\"\" cannot be a pack's id", true},
    {"{\"id\": \"2g\", \"version\": \"1.0.0\"}", "\"2g\" cannot be a pack's id", true},
    {"{\"id\": \"kit\", \"version\": \"1.0.0\"}", "belongs to a pack that is built in", false},
    {"{\"id\": \"g\", \"version\": 1.0}", "1:24: error: expected \"version\" to be a text", true},
    {"{\"id\": \"g\", \"version\": \"1.0\"}", "\"1.0\" is not a version", true},
    {VALID "\"titel\": \"\"}", "1:33: error: unknown key \"titel\"; did you mean \"title\"?", true},
    {VALID "\"dependencies\": {}}", "did you mean \"requires\"?", false},
    {VALID "\"cards\": []}", "unknown key \"cards\"; expected id, version", true},
    {VALID "\"authors\": [3]}", "expected an author's name as a text, but found a number", true},
    {VALID "\"requires\": [\"kit\"]}", "expected \"requires\" to be an object", false},
    {VALID "\"requires\": {\"kit\": \"1.0.0\"}}", "needs a sign here: \">=1.0.0\"", true},
    {VALID "\"requires\": {\"kit\": \"new\"}}", "\"new\" is not a range of versions", true},
    {VALID "\"requires\": {\"g\": \"*\"}}", "the pack \"g\" requires itself", false},
    {VALID "\"requires\": {\"kit\": \">=2.0.0\"}}",
     "the pack \"g\" requires \"kit\" >=2.0.0, but the one built in is version 1.2.0, which is "
     "too old",
     false},
    {VALID "\"requires\": {\"kitt\": \"*\"}}",
     "1:46: error: the pack \"g\" requires \"kitt\", which is missing: it is not built in or given "
     "as a mod, and no pack in external/games or external/mods has that id; did you mean \"kit\"?",
     false},
};

static void each_mistake_in_a_manifest_gets_one_message(void **state) {
    pack_fixture *fixture = *state;
    for (int i = 0; i < COUNT_OF(faulty_manifests); i++) {
        scratch_folder_write(fixture->folder, "game/pack.json", faulty_manifests[i].text);
        bool loaded = pack_fixture_load(fixture);
        assert_only_reported(fixture->report, faulty_manifests[i].message);
        assert_int_equal(loaded, faulty_manifests[i].goes_on);
    }
}

static void a_native_pack_loads_only_when_required_and_names_its_files(void **state) {
    pack_fixture *fixture = *state;
    pack_fixture_write(fixture, "game", "game", "\"kit\": \"^1.1.0\"");
    const pack *game = pack_fixture_load_cleanly(fixture);
    assert_order(fixture, "faro tools kit game");
    const pack *kit = &fixture->set.packs[game->required[0]];
    assert_int_equal(kit->file_count, 2);
    assert_int_equal(kit->test_count, 0);
    assert_string_equal(kit->files[1].path, "zones.json");
    assert_string_equal(kit->files[1].root->where.file, "<kit>/zones.json");
    assert_int_equal(kit->files[1].root->where.line, 2);
}

static void the_order_follows_requirements_and_ids_not_folders_or_flags(void **state) {
    static const char *const forwards[] = {"one", "two", "three"};
    static const char *const backwards[] = {"three", "two", "renamed"};
    pack_fixture *fixture = *state;
    pack_fixture_write(fixture, "game", "game", "\"zlib\": \"*\"");
    pack_fixture_write(fixture, "external/mods/any name", "zlib", "");
    pack_fixture_write(fixture, "external/mods/unused", "unused", "");
    pack_fixture_write(fixture, "one", "b", "");
    pack_fixture_write(fixture, "two", "a", "\"c\": \"*\", \"game\": \">=1.0.0\"");
    pack_fixture_write(fixture, "three", "c", "");
    use_mods(fixture, forwards, 3);
    pack_fixture_load_cleanly(fixture);
    assert_order(fixture, "faro zlib game b c a");
    assert_int_equal(fixture->set.packs[5].required[0], 4);
    assert_int_equal(fixture->set.packs[5].required[1], fixture->set.game);

    assert_int_equal(rename("one", "renamed"), 0);
    use_mods(fixture, backwards, 3);
    pack_fixture_load_cleanly(fixture);
    assert_order(fixture, "faro zlib game b c a");
}

static void mods_with_unmet_requirements_are_named_and_left_out(void **state) {
    static const char *const mods[] = {"a", "b", "c", "needy", "picky", "follower", "sound"};
    pack_fixture *fixture = *state;
    pack_fixture_write(fixture, "a", "a", "\"b\": \"*\"");
    pack_fixture_write(fixture, "b", "b", "\"c\": \"*\"");
    pack_fixture_write(fixture, "c", "c", "\"a\": \"*\"");
    pack_fixture_write(fixture, "needy", "needy", "\"absent\": \"*\"");
    pack_fixture_write(fixture, "picky", "picky", "\"sound\": \">1.0.0\"");
    pack_fixture_write(fixture, "follower", "follower", "\"needy\": \"*\"");
    pack_fixture_write(fixture, "sound", "sound", "");
    scratch_folder_write(fixture->folder, "needy/cards.json", "");
    use_mods(fixture, mods, COUNT_OF(mods));
    assert_true(pack_fixture_load(fixture));
    assert_order(fixture, "faro game sound");
    assert_reported(fixture->report, "c/pack.json:2:14: error: these packs require each other in "
                                     "a cycle: a -> b -> c -> a");
    assert_reported(fixture->report, "\"needy\" requires \"absent\", which is missing");
    assert_reported(fixture->report, "\"picky\" requires \"sound\" >1.0.0, but sound is version "
                                     "1.0.0, which is too old");
    assert_reported(fixture->report, "needy/cards.json:1:1: error: the file is empty");
    assert_int_equal(faro_report_count(fixture->report), 4);
    assert_false(fixture->set.incomplete);
}

static void one_id_twice_names_both_folders(void **state) {
    static const char *const twins[] = {"one", "two"};
    static const char *const repeated[] = {"one", "./one/"};
    pack_fixture *fixture = *state;
    pack_fixture_write(fixture, "one", "twin", "");
    pack_fixture_write(fixture, "two", "twin", "");
    use_mods(fixture, twins, 2);
    pack_fixture_load(fixture);
    assert_only_reported(fixture->report, "two packs have the id \"twin\": one and two");
    use_mods(fixture, repeated, 2);
    pack_fixture_load(fixture);
    assert_only_reported(fixture->report, "the pack \"twin\" is given twice");
}

static void a_mod_that_is_given_wins_over_those_in_external(void **state) {
    static const char *const mods[] = {"mine"};
    pack_fixture *fixture = *state;
    pack_fixture_write(fixture, "game", "game", "\"lib\": \"*\"");
    pack_fixture_write(fixture, "external/games/lib", "lib", "");
    pack_fixture_write(fixture, "external/mods/copy", "lib", "");
    assert_false(pack_fixture_load(fixture));
    assert_only_reported(fixture->report, "external/games/lib and external/mods/copy");

    pack_fixture_write(fixture, "mine", "lib", "");
    use_mods(fixture, mods, 1);
    pack_fixture_load_cleanly(fixture);
    assert_order(fixture, "faro lib game");
}

static void a_broken_pack_in_external_matters_only_to_who_requires_it(void **state) {
    pack_fixture *fixture = *state;
    scratch_folder_write(fixture->folder, "external/mods/lib/pack.json", "{id: 1}");
    pack_fixture_write(fixture, "external/mods/other", "other", "");
    pack_fixture_write(fixture, "game", "game", "\"other\": \"*\"");
    pack_fixture_load_cleanly(fixture);
    pack_fixture_write(fixture, "game", "game", "\"lib\": \"*\"");
    assert_false(pack_fixture_load(fixture));
    assert_only_reported(fixture->report, "external/mods/lib/pack.json:1:2: error: a key needs");
}

static void a_chain_of_packs_is_refused_past_the_limit(void **state) {
    pack_fixture *fixture = *state;
    for (int i = 0; i < PACK_COUNT_LIMIT - 2; i++) {
        char folder[64];
        char required[64];
        int length = snprintf(folder, sizeof folder, "external/mods/");
        snprintf(folder + length, sizeof folder - (size_t)length, "p%d", i);
        snprintf(required, sizeof required, "\"p%d\": \"*\"", i - 1);
        pack_fixture_write(fixture, folder, folder + length, i ? required : "");
    }
    pack_fixture_write(fixture, "game", "game", "\"p997\": \"*\"");
    pack_fixture_load_cleanly(fixture);
    assert_int_equal(fixture->set.count, PACK_COUNT_LIMIT);
    pack_fixture_write(fixture, "game", "game", "\"p997\": \"*\", \"tools\": \"*\"");
    assert_false(pack_fixture_load(fixture));
    assert_only_reported(fixture->report, "more than 1000 packs");
}

static void faulty_native_packs_are_reported(void **state) {
    static const char *const required[] = {"game", NULL};
    static const faro_native_file files[] = {{"a.json", "[1 2]"}, {NULL, NULL}};
    static const faro_native_pack core = {.id = "faro"};
    static const faro_native_pack own = {.id = "own", .required = required, .files = files};
    static const faro_native_pack *const natives[] = {&core, &own, &own};
    pack_fixture *fixture = *state;
    pack_fixture_write(fixture, "game", "game", "\"own\": \"*\"");
    fixture->report = faro_report_create();
    for (int count = 2; count <= 3; count++) {
        assert_false(pack_set_load(&fixture->set, &fixture->memory, &fixture->options, natives,
                                   count, fixture->report));
    }
    assert_reported(fixture->report, "<own>/a.json:1:3: error: a comma is missing");
    assert_reported(fixture->report, "a native pack can require only other native packs");
    assert_reported(fixture->report, "two native packs have the id \"own\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PACK_TEST(a_game_alone_loads_after_the_core),
        PACK_TEST(every_known_key_is_taken),
        PACK_TEST(each_mistake_in_a_manifest_gets_one_message),
        PACK_TEST(a_native_pack_loads_only_when_required_and_names_its_files),
        PACK_TEST(the_order_follows_requirements_and_ids_not_folders_or_flags),
        PACK_TEST(mods_with_unmet_requirements_are_named_and_left_out),
        PACK_TEST(one_id_twice_names_both_folders),
        PACK_TEST(a_mod_that_is_given_wins_over_those_in_external),
        PACK_TEST(a_broken_pack_in_external_matters_only_to_who_requires_it),
        PACK_TEST(a_chain_of_packs_is_refused_past_the_limit),
        PACK_TEST(faulty_native_packs_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
