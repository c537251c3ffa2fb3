/* The files in tests/formats were written once, and every later release must open them. If a test
 * here fails, mend the engine: the files never change. */
#include <stdio.h>
#include <string.h>

#include "faro/divergence.h"
#include "faro/show.h"
#include "record/stored_file.h"
#include "support/report_checks.h"
#include "support/saved_games.h"
#include "support/testing.h"
#include "support/written_game.h"

enum { PATH_SIZE = 4096 };

static const char *stored_path(char path[PATH_SIZE], int version, const char *name) {
    snprintf(path, PATH_SIZE, FORMATS_FOLDER "/version_%d/%s", version, name);
    return path;
}

static void a_save_of_each_format_version_opens_in_its_choice(void **state) {
    (void)state;
    faro_content *content = load_with_mod(CARAVAN_FOLDER, NULL);
    faro_game *game = faro_game_create(content, NULL);
    for (int version = 1; version <= save_format.version; version++) {
        char path[PATH_SIZE];
        char *text = read_all_text(stored_path(path, version, "save.json"));
        faro_report *report = load_text(game, text, FARO_OK);
        assert_nothing_reported(report);
        assert_int_equal(faro_game_decision(game).picked_count, 1);
        assert_int_equal(faro_game_identity(game), 77);
        apply_texts(game, caravan_ending);
        assert_int_equal(faro_game_result(game).winners, 1);
        assert_int_equal(player_stat(game, 0, "silver"), 504);
        faro_report_destroy(report);
        free(text);
    }
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void the_replays_of_each_format_version_verify(void **state) {
    (void)state;
    faro_content *content = load_with_mod(CARAVAN_FOLDER, NULL);
    for (int version = 1; version <= replay_format.version; version++) {
        for (int from_a_save = 0; from_a_save < 2; from_a_save++) {
            char path[PATH_SIZE];
            faro_verification found;
            faro_report *report = faro_report_create();
            stored_path(path, version, from_a_save ? "replay_from_save.jsonl" : "replay.jsonl");
            faro_status status = faro_replay_verify(content, path, &found, report);
            assert_nothing_reported(report);
            assert_int_equal(status, FARO_OK);
            assert_int_equal(found.step, from_a_save ? 6 : 12);
            faro_report_destroy(report);
        }
    }
    faro_content_destroy(content);
}

/* The mod makes the mule's listener add 2, before the camel doubles it. */
static void the_details_of_each_format_version_explain_a_change(void **state) {
    (void)state;
    scratch_folder *folder = scratch_folder_create();
    const char *mod =
        write_pack(folder, "fodder", ", `requires`: {`caravan`: `*`}",
                   "{`patches`: [{`card`: `mule`, `set`: {`on.arrived.amount`: 2}}]}");
    faro_content *same = load_with_mod(CARAVAN_FOLDER, NULL);
    faro_content *changed = load_with_mod(CARAVAN_FOLDER, mod);
    for (int version = 1; version <= replay_format.version; version++) {
        char path[PATH_SIZE];
        stored_path(path, version, "replay_with_details.jsonl");
        assert_int_equal(faro_replay_verify(same, path, NULL, NULL), FARO_OK);
        faro_replay *replay = faro_replay_open(changed, path, NULL);
        faro_divergence *divergence = faro_replay_explain(replay);
        const faro_divergence_info *found = faro_divergence_get_info(divergence);
        assert_true(found->step == 1 && found->field_count == 1 && found->event_count == 0);
        assert_string_equal(found->fields[0].name, "trader#2.silver");
        assert_string_equal(found->fields[0].values[0], "62");
        assert_string_equal(found->fields[0].values[1], "64");
        assert_true(found->rule_count > 0);
        assert_string_equal(found->rules[0].name, "caravan:mule");
        faro_divergence_destroy(divergence);
        faro_replay_destroy(replay);
    }
    faro_content_destroy(changed);
    faro_content_destroy(same);
    scratch_folder_remove(folder);
}

static void the_stored_hints_stay_seen(void **state) {
    faro_content *content = load_with_mod(FORMATS_FOLDER "/larder", NULL);
    char *text = read_all_text(FORMATS_FOLDER "/version_1/hints.json");
    scratch_folder_write(*state, "hints.json", text);
    const char *folder = scratch_folder_path(*state, "");
    assert_false(faro_hint_take(content, folder, find_known(content, FARO_HINT, "eat"), NULL));
    assert_true(faro_hint_take(content, folder, find_known(content, FARO_HINT, "rest"), NULL));
    free(text);
    faro_content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_of_each_format_version_opens_in_its_choice),
        cmocka_unit_test(the_replays_of_each_format_version_verify),
        cmocka_unit_test(the_details_of_each_format_version_explain_a_change),
        SCRATCH_TEST(the_stored_hints_stay_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
