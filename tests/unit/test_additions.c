/* A pack that gains names must not break the mods and programs that were written before. */
#include <stdio.h>

#include "packs/pack_version.h"
#include "support/report_checks.h"
#include "support/testing.h"
#include "support/written_game.h"

#define OLD_GAME                                                                                   \
    "{`stats`: {`score`: 0}, `zones`: {`hand`: {}},"                                               \
    " `scenes`: [{`id`: `wait`, `moves`: [{`id`: `rest`, `do`: []}]}],"                            \
    " `scenarios`: [{`id`: `only`, `scene`: `wait`}]}"

#define NEW_NAMES                                                                                  \
    "{`stats`: {`satchel`: 50, `poise`: 7}, `kinds`: {`errand`: {`key`: `tokens`}},"               \
    " `fields`: {`loyal`: {}},"                                                                    \
    " `groups`: {`ally`: [`player`]}, `cards`: [{`id`: `spare`}],"                                 \
    " `actions`: {`surge`: [{`add`: `score`, `amount`: 1000}]}}"

#define ADDITIONS                                                                                  \
    "{`additions`: {`1.1.0`: {`stats`: [`satchel`, `poise`], `kinds`: `errand`,"                   \
    " `fields`: `loyal`, `groups`: [`ally`], `cards`: [`spare`], `actions`: [`surge`]}}}"

#define LIBRARY                                                                                    \
    "{`kinds`: {`token`: {}}, `cards`: [{`id`: `spare`}], `stats`: {`surges`: 0},"                 \
    " `actions`: {`surge`: [{`add`: `surges`}]}}"

/* It uses each of the new names, for a thing of its own or of the library's. */
#define OLD_MOD                                                                                    \
    "{`zones`: {`satchel`: {}}, `tokens`: [{`id`: `chip`}], `groups`: {`ally`: [`card`]},"         \
    " `stats`: {`loyal`: {`of`: `ally`}, `poise`: 2},"                                             \
    " `patches`: [{`card`: `spare`, `set`: {`title`: `Patched`, `loyal`: 3}}],"                    \
    " `game`: {`id`: `rule`, `intercept`: {`surge`: {`of`: `any`, `do`: {`add`: `surges`}}}},"     \
    " `scenarios`: [{`id`: `modded`, `scene`: `wait`, `setup`: ["                                  \
    "   {`create`: [`spare`, `spare`], `to`: `satchel`}, `surge`,"                                 \
    "   {`add`: `score`, `amount`: `count(satchel) + 10 * poise`}]}]}"

static void write_base(scratch_folder *folder, const char *additions) {
    write_json(folder, "base/pack.json", "{`id`: `base`, `version`: `1.1.0`}");
    write_json(folder, "base/old.json", OLD_GAME);
    write_json(folder, "base/new.json", NEW_NAMES);
    write_json(folder, "base/additions.json", additions);
}

/* The game "base", with a library and the mod. The caller destroys the result, if any. */
static faro_content *load_mod(scratch_folder *folder, const char *required, const char *mod,
                              faro_report *report) {
    char manifest[256];
    snprintf(manifest, sizeof manifest, ", `requires`: {%s}", required);
    const char *mods[] = {write_pack(folder, "library", "", LIBRARY),
                          write_pack(folder, "mod", manifest, mod)};
    faro_load_options options = {
        .game = scratch_folder_path(folder, "base"), .mods = mods, .mod_count = 2};
    return faro_content_load(&options, report);
}

static void assert_refused(scratch_folder *folder, const char *required, const char *mod,
                           const char *words) {
    faro_report *report = faro_report_create();
    assert_null(load_mod(folder, required, mod, report));
    assert_reported(report, words);
    faro_report_destroy(report);
}

static void an_old_mod_means_what_it_did_only_if_the_new_names_are_listed(void **state) {
    static const char REQUIRED[] = "`base`: `>=1.0.0`, `library`: `*`";
    write_base(*state, "{}");
    assert_refused(*state, REQUIRED, OLD_MOD, "\"surge\" could mean");

    write_base(*state, ADDITIONS);
    faro_report *report = faro_report_create();
    faro_content *content = load_mod(*state, REQUIRED, OLD_MOD, report);
    assert_nothing_reported(report);
    faro_game *game = start_named(content, "modded", 1);
    assert_int_equal(player_stat(game, 0, "score"), 22);
    assert_int_equal(player_stat(game, 0, "surges"), 2);
    faro_id chip = find_known(content, FARO_DEFINITION, "chip");
    assert_int_equal(faro_definition_kind(content, chip), find_known(content, FARO_KIND, "token"));
    faro_id spare = find_known(content, FARO_DEFINITION, "library:spare");
    assert_string_equal(faro_title(content, FARO_DEFINITION, spare), "Patched");
    faro_id loyal = find_known(content, FARO_STAT, "loyal");
    assert_int_equal(faro_definition_stat(content, spare, loyal), 3 * FARO_ONE);
    faro_id player = faro_entity_definition(game, faro_game_player(game, 0));
    for (int i = 0; faro_definition_stat_at(content, player, i); i++) {
        assert_int_not_equal(faro_definition_stat_at(content, player, i), loyal);
    }

    /* A program's bare names mean what they did, too. */
    assert_int_equal(faro_find(content, FARO_DEFINITION, "spare"), spare);
    assert_int_equal(player_stat(game, 0, "poise"), 2);
    assert_int_equal(player_stat(game, 0, "base:poise"), 7);
    assert_int_equal(player_stat(game, 0, "satchel"), 50);
    faro_game_destroy(game);
    faro_content_destroy(content);
    faro_report_destroy(report);
}

static void a_new_name_takes_its_version_or_its_full_name(void **state) {
    static const char *const USES[][2] = {
        {"{`functions`: {`f`: `poise`}}", "the stat \"poise\" came with version 1.1.0"},
        {"{`actions`: {`a`: {`do`: `surge`}}}", "the action \"surge\" came with version 1.1.0"},
        {"{`tokens`: [{`id`: `chore`}]}", "the key \"tokens\" came with version 1.1.0"},
        {"{`patches`: [{`card`: `spare`, `set`: {`title`: `S`}}]}",
         "the card \"spare\" came with version 1.1.0 of the pack \"base\"; put \"base\": "
         "\">=1.1.0\""},
    };
    write_base(*state, ADDITIONS);
    for (size_t i = 0; i < sizeof USES / sizeof *USES; i++) {
        assert_refused(*state, "`base`: `*`", USES[i][0], USES[i][1]);
        faro_content *content = load_mod(*state, "`base`: `>=1.1`", USES[i][0], NULL);
        assert_non_null(content);
        faro_content_destroy(content);
    }
    faro_content *content =
        load_mod(*state, "`base`: `*`", "{`functions`: {`f`: `base:poise`}}", NULL);
    assert_non_null(content);
    faro_content_destroy(content);
}

static void mistakes_in_additions_are_reported(void **state) {
    static const char *const CASES[][2] = {
        {"{`additions`: {`next`: {}}}", "under the version that brought them"},
        {"{`additions`: {`1.2.0`: {}}}", "pack.json has the version 1.1.0"},
        {"{`additions`: {`1.1.0`: {`theme`: []}}}", "\"theme\" is no sort of name"},
        {"{`additions`: {`1.1.0`: {`stats`: [3]}}}", "additions.json:1:36: error: expected"},
        {"{`additions`: {`1.1.0`: {`zones`: [`poise`]}}}", "no \"poise\" among its zones"},
        {"{`additions`: {`1.1.0`: {`groups`: [`foe`]}}}", "no \"foe\" among its groups"},
        {"{`additions`: {`1.0.1`: {`stats`: `poise`}, `1.1.0`: {`stats`: `poise`}}}",
         "\"poise\" is listed twice"},
        {"{`kinds`: {`note`: {`key`: `$notes`}}}", "kept for later releases"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        write_base(*state, CASES[i][0]);
        assert_refused(*state, "", "{}", CASES[i][1]);
    }
}

static void a_range_needs_a_version_if_it_takes_none_before_it(void **state) {
    (void)state;
    assert_true(version_range_needs(">=1.1", "1.1.0"));
    assert_true(version_range_needs("<3.0.0, ^2.0.0", "1.1.0"));
    assert_true(version_range_needs("=2.0.0", "2.0.0"));
    assert_true(version_range_needs(">1.1.0", "1.1.1"));
    assert_true(version_range_needs("*", "0.0.0"));
    assert_false(version_range_needs(">1.0.0", "1.1.0"));
    assert_false(version_range_needs(">=1.0.9", "1.1.0"));
    assert_false(version_range_needs("<1.0.0", "1.1.0"));
    assert_false(version_range_needs("*", "0.0.1"));
}

static void a_built_in_pack_can_be_too_old_but_never_too_new(void **state) {
    write_base(*state, "{}");
    faro_content *content =
        load_mod(*state, "`faro`: `>=0.5 <1.0`, `battler`: `=0.9.0`", "{}", NULL);
    assert_non_null(content);
    assert_true(faro_pack_get(content, 0)->is_built_in);
    assert_false(faro_pack_of_game(content)->is_built_in);
    faro_content_destroy(content);
    assert_refused(*state, "`faro`: `>=999.0`", "{}", "too old; use a newer Faro");
    assert_refused(*state, "`base`: `<1.1`", "{}", "too new");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(an_old_mod_means_what_it_did_only_if_the_new_names_are_listed),
        SCRATCH_TEST(a_new_name_takes_its_version_or_its_full_name),
        SCRATCH_TEST(mistakes_in_additions_are_reported),
        cmocka_unit_test(a_range_needs_a_version_if_it_takes_none_before_it),
        SCRATCH_TEST(a_built_in_pack_can_be_too_old_but_never_too_new),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
