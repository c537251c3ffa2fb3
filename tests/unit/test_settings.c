#include <stdlib.h>
#include <string.h>

#include "support/report_checks.h"
#include "support/saved_games.h"
#include "support/scratch_folder.h"
#include "support/testing.h"

#define HEADING "{\"format\": \"faro-settings\", \"version\": 1, "

static const faro_setting usual[] = {
    {"music_volume", FARO_TYPE_NUMBER, FARO_ONE, 0, FARO_ONE},
    {"reduced_motion", FARO_TYPE_BOOLEAN},
};

static void the_stored_settings_of_the_first_format_open(void **state) {
    (void)state;
    faro_setting settings[] = {usual[0], usual[1]};
    assert_int_equal(faro_settings_read(NULL, FORMATS_FOLDER "/version_1", settings, 2, NULL),
                     FARO_OK);
    assert_int_equal(settings[0].value, FARO_ONE / 4);
    assert_int_equal(settings[1].value, 1);
}

static void a_write_makes_the_folder_and_keeps_the_settings_of_others(void **state) {
    faro_content *content = load_with_mod(CARAVAN_FOLDER, NULL);
    const char *folder = scratch_folder_path(*state, "not/yet");
    faro_setting settings[] = {usual[0], usual[1]};
    assert_int_equal(faro_settings_read(content, folder, settings, 2, NULL), FARO_OK);
    assert_int_equal(settings[0].value, FARO_ONE);
    settings[0].value = FARO_ONE / 2;
    settings[1].value = 1;
    assert_int_equal(faro_settings_write(content, folder, &settings[0], 1, NULL), FARO_OK);
    assert_int_equal(faro_settings_write(content, folder, &settings[1], 1, NULL), FARO_OK);
    faro_setting again[] = {usual[0], usual[1]};
    assert_int_equal(faro_settings_read(content, folder, again, 2, NULL), FARO_OK);
    assert_int_equal(again[0].value, FARO_ONE / 2);
    assert_int_equal(again[1].value, 1);
    faro_content_destroy(content);
}

static void damaged_and_newer_settings_are_reported_and_left_alone(void **state) {
    static const char *const cases[][2] = {
        {"", "settings.json"},
        {HEADING "\"settings\": {\"music_vol", "settings.json:1"},
        {HEADING "\"settings\": []}", "object"},
        {HEADING "\"settings\": {\"reduced_motion\": true, \"music_volume\": 7}}",
         "from 0 to 1, not 7"},
        {HEADING "\"settings\": {\"reduced_motion\": \"yes\"}}", "true or false"},
        {"{\"format\": \"faro-settings\", \"version\": 2}", "newer Faro"},
    };
    faro_content *content = load_with_mod(CARAVAN_FOLDER, NULL);
    const char *folder = scratch_folder_path(*state, "");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *path = scratch_folder_write(*state, "settings.json", cases[i][0]);
        faro_setting settings[] = {usual[0], usual[1]};
        faro_report *report = faro_report_create();
        assert_int_equal(faro_settings_read(content, folder, settings, 2, report), FARO_BAD_INPUT);
        assert_reported(report, cases[i][1]);
        assert_int_equal(settings[1].value, 0);
        assert_int_equal(faro_settings_write(content, folder, settings, 2, NULL), FARO_BAD_INPUT);
        char *text = read_all_text(path);
        assert_string_equal(text, cases[i][0]);
        free(text);
        faro_report_destroy(report);
    }
    faro_content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stored_settings_of_the_first_format_open),
        SCRATCH_TEST(a_write_makes_the_folder_and_keeps_the_settings_of_others),
        SCRATCH_TEST(damaged_and_newer_settings_are_reported_and_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
