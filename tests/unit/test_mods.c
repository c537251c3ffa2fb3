/* A player's mods: their order, the list, and playing on without the broken ones. */
#include <stdio.h>
#include <string.h>

#include "content/gather.h"
#include "faro/mods.h"
#include "support/pack_fixture.h"
#include "support/report_checks.h"
#include "support/testing.h"
#include "system/file_system.h"

#define SPARK "{\"cards\": [{\"id\": \"spark\"}]}"
#define NEEDS(id) "\"requires\": {\"" id "\": \"*\"}"
#define LIST "data/mods.json"

enum { TEXT_SIZE = 1024 };

typedef struct player {
    pack_fixture *at;
    faro_mods_options options;
    faro_mods *mods;
    faro_content *content;
} player;

static int set_up(void **state) {
    player *one = calloc(1, sizeof *one);
    assert_non_null(one);
    int result = pack_fixture_set_up(state);
    one->at = *state;
    one->options = (faro_mods_options){.load = one->at->options, .folder = "data"};
    *state = one;
    return result;
}

static int tear_down(void **state) {
    player *one = *state;
    *state = one->at;
    faro_mods_destroy(one->mods);
    faro_content_destroy(one->content);
    free(one);
    return pack_fixture_tear_down(state);
}

#define MOD_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static void write_file(const player *one, const char *path, const char *text) {
    scratch_folder_write(one->at->folder, path, text);
}

/* `keys` are more of its pack.json. `content` may be NULL. */
static void write_pack(const player *one, const char *shelf, const char *id, const char *keys,
                       const char *content) {
    char path[TEXT_SIZE];
    char text[TEXT_SIZE];
    snprintf(path, sizeof path, "%s/%s/pack.json", shelf, id);
    snprintf(text, sizeof text, "{\"id\": \"%s\", \"version\": \"1.0.0\", %s}", id, keys);
    write_file(one, path, text);
    snprintf(path, sizeof path, "%s/%s/content.json", shelf, id);
    write_file(one, path, content ? content : "{}");
}

static void install(const player *one, const char *id, const char *keys, const char *content) {
    write_pack(one, "data/mods", id, keys, content);
}

static void start(player *one) {
    faro_report_destroy(one->at->report);
    faro_mods_destroy(one->mods);
    faro_content_destroy(one->content);
    one->at->report = faro_report_create();
    one->mods = faro_mods_open(&one->options, one->at->report);
    assert_non_null(one->mods);
    one->content = faro_mods_load(one->mods, one->at->report);
}

static void assert_starts_with(player *one, const char *expected) {
    char order[TEXT_SIZE] = "";
    size_t length = 0;
    start(one);
    assert_non_null(one->content);
    for (int i = 2; i < faro_pack_count(one->content); i++) {
        const char *id = faro_pack_get(one->content, i)->id;
        assert_int_equal(faro_mods_find(one->mods, id)->state, FARO_MOD_LOADED);
        length += (size_t)snprintf(order + length, sizeof order - length, i > 2 ? " %s" : "%s", id);
    }
    assert_string_equal(order, expected);
}

static void assert_left_out(const player *one, const char *id, const char *words) {
    const faro_mod_info *mod = faro_mods_find(one->mods, id);
    char message[TEXT_SIZE];
    assert_non_null(mod);
    assert_int_equal(mod->state, FARO_MOD_LEFT_OUT);
    if (!strstr(mod->problem, words)) {
        fail_msg("\"%s\" lacks \"%s\"", mod->problem, words);
    }
    snprintf(message, sizeof message, "error: the mod \"%s\" is left out", id);
    assert_reported(one->at->report, message);
}

static void turn(const player *one, const char *id, bool on) {
    assert_int_equal(faro_mods_switch(one->mods, id, on, NULL), FARO_OK);
    assert_int_equal(faro_mods_find(one->mods, id)->on, on);
}

static uint64_t last_hash(const player *one) {
    return faro_pack_get(one->content, faro_pack_count(one->content) - 1)->hash;
}

static char *read_text_file(const player *one, const char *path) {
    char *bytes = NULL;
    size_t size = 0;
    assert_int_equal(file_read(NULL, path, TEXT_SIZE, &bytes, &size), FILE_OK);
    char *text = arena_copy_text(&one->at->memory, bytes, size);
    faro_free(bytes);
    return text;
}

/* ---- Names and order ---- */

static void two_mods_that_each_define_a_card_both_keep_it(void **state) {
    player *one = *state;
    install(one, "a", "", SPARK);
    install(one, "b", "", SPARK);
    assert_starts_with(one, "a b");
    faro_id first = faro_find(one->content, FARO_DEFINITION, "a:spark");
    faro_id second = faro_find(one->content, FARO_DEFINITION, "b:spark");
    assert_true(first && second && first != second);
}

static void a_card_defined_twice_in_one_pack_names_both_places(void **state) {
    player *one = *state;
    install(one, "a", "", SPARK);
    write_file(one, "data/mods/a/more.json", SPARK);
    assert_starts_with(one, "");
    assert_left_out(one, "a", "a/more.json:1:19: error: the card \"spark\" is defined twice");
    assert_left_out(one, "a", "the other is at data/mods/a/content.json:1:19");
}

static void renaming_a_folder_keeps_the_load_order_and_the_hash(void **state) {
    player *one = *state;
    install(one, "a", "", NULL);
    install(one, "b", "", SPARK);
    assert_starts_with(one, "a b");
    uint64_t hash = last_hash(one);
    assert_int_equal(rename("data/mods/b", "data/mods/0 first"), 0);
    assert_starts_with(one, "a b");
    assert_int_equal(last_hash(one), hash);
}

static void priority_orders_what_requirements_leave_open_and_is_hashed(void **state) {
    player *one = *state;
    install(one, "a", "\"priority\": 5", NULL);
    install(one, "b", "", NULL);
    install(one, "c", "\"priority\": -5", NULL);
    install(one, "d", "\"priority\": -9, " NEEDS("b"), NULL);
    assert_starts_with(one, "c b d a");
    uint64_t hash = last_hash(one);
    install(one, "a", "\"priority\": 6", NULL);
    assert_starts_with(one, "c b d a");
    assert_int_not_equal(last_hash(one), hash);
}

static void content_for_an_optional_mod_applies_only_with_it(void **state) {
    player *one = *state;
    install(one, "a", "\"optional\": {\"z\": \"*\"}", NULL);
    write_file(one, "data/mods/a/with/z/more.json",
               "{\"cards\": [{\"id\": \"echo\"}],"
               " \"patches\": [{\"card\": \"spark\", \"set\": {\"title\": \"Bright\"}}]}");
    write_pack(one, "external/mods", "z", "", SPARK);
    assert_starts_with(one, "a");
    assert_int_equal(faro_find(one->content, FARO_DEFINITION, "echo"), 0);
    turn(one, "z", true);
    assert_starts_with(one, "z a");
    assert_int_not_equal(faro_find(one->content, FARO_DEFINITION, "a:echo"), 0);
    faro_id spark = faro_find(one->content, FARO_DEFINITION, "spark");
    assert_string_equal(faro_title(one->content, FARO_DEFINITION, spark), "Bright");
    write_pack(one, "external/mods", "z", "", "{");
    assert_starts_with(one, "a");
}

/* ---- Broken mods ---- */

static void the_game_starts_without_mods_whose_requirement_is_missing_old_or_a_cycle(void **state) {
    player *one = *state;
    install(one, "ahead", "\"requires\": {\"sound\": \">=2.0.0\"}", NULL);
    install(one, "egg", NEEDS("hen"), NULL);
    install(one, "hen", NEEDS("egg"), NULL);
    install(one, "lonely", NEEDS("nobody"), NULL);
    install(one, "onlooker", NEEDS("lonely"), NULL);
    install(one, "sound", "", NULL);
    assert_starts_with(one, "sound");
    assert_left_out(one, "ahead", "\"ahead\" requires \"sound\" >=2.0.0, but data/mods/sound is");
    assert_left_out(one, "hen", "in a cycle: hen -> egg -> hen");
    assert_left_out(one, "egg", "it requires \"hen\", which is left out");
    assert_left_out(one, "lonely", "\"lonely\" requires \"nobody\", which is missing");
    assert_left_out(one, "onlooker", "it requires \"lonely\", which is left out");
}

static void each_kind_of_broken_mod_is_left_out_with_its_reason(void **state) {
    static const struct {
        const char *keys;
        const char *content;
        const char *problem;
    } faults[] = {
        {"", "{\"cards\": [", "m/content.json:1:11: error"},
        {"", "{\"cardz\": []}", "did you mean \"cards\""},
        {"oops", NULL, "m/pack.json:1:"},
        {"\"priority\": 1.5", NULL, "a whole number from -1000 to 1000"},
        {"\"priority\": 1001", NULL, "a whole number from -1000 to 1000"},
        {"\"conflicts\": [\"a\"]", NULL, "expected \"conflicts\" to be an object"},
        {"\"conflicts\": {\"a\": \"<2.0.0\"}", NULL, "\"m\" conflicts with \"a\" 1.0.0"},
        {"\"optional\": {\"a\": \">=2.0.0\"}", NULL, "works only with \"a\" >=2.0.0"},
        {"\"optional\": {\"a\": \"*\"}, " NEEDS("a"), NULL, "both required and optional"},
        {NEEDS("chess"), NULL, "it is for the game \"chess\""},
    };
    player *one = *state;
    write_pack(one, "external/games", "chess", "", NULL);
    install(one, "a", "\"conflicts\": {\"z\": \"<1.0.0\", \"absent\": \"*\"}", NULL);
    install(one, "z", "", NULL);
    for (int i = 0; i < COUNT_OF(faults); i++) {
        install(one, "m", faults[i].keys, faults[i].content);
        assert_starts_with(one, "a z");
        assert_left_out(one, "m", faults[i].problem);
    }
    install(one, "m", "", NULL);
    assert_starts_with(one, "a m z");
    write_file(one, "data/mods/m/with/a/more.json", "{}");
    write_file(one, "data/mods/other.rar", "");
    write_file(one, "data/mods/stray/cards.json", "{}");
    assert_starts_with(one, "a z");
    assert_left_out(one, "m", "pack.json must name that");
    assert_left_out(one, "other.rar", "or a .zip of one");
    assert_left_out(one, "stray", "has no pack.json");
}

static void a_patch_that_breaks_another_mod_is_the_one_left_out(void **state) {
    player *one = *state;
    install(one, "a", "",
            "{\"cards\": [{\"id\": \"spark\", \"values\": {\"heat\": 1},"
            " \"modify\": {\"warmth\": \"heat\"}}],"
            " \"stats\": {\"warmth\": 0}}");
    install(one, "b", "", NULL);
    install(one, "c", NEEDS("a"),
            "{\"patches\": [{\"card\": \"spark\", \"remove\": [\"values\"]}]}");
    install(one, "d", NEEDS("a"), NULL);
    assert_starts_with(one, "a b d");
    assert_left_out(one, "c", "data/mods/a/content.json");
}

static void a_named_mod_stays_when_it_conflicts_with_a_listed_one(void **state) {
    player *one = *state;
    install(one, "a", "", NULL);
    write_pack(one, "desk", "z", "\"conflicts\": {\"a\": \"*\"}", NULL);
    one->options.load.mods = (const char *const[]){"desk/z"};
    one->options.load.mod_count = 1;
    assert_starts_with(one, "z");
    assert_left_out(one, "a", "conflicts");
}

static void a_broken_game_is_not_blamed_on_its_mods(void **state) {
    player *one = *state;
    install(one, "a", "", NULL);
    install(one, "b", "", "{");
    write_file(one, "game/rules.json", "{");
    start(one);
    assert_null(one->content);
    assert_only_reported(one->at->report, "game/rules.json");
}

static void definitions_past_the_limit_get_one_refusal(void **state) {
    player *one = *state;
    install(one, "a", "", NULL);
    FILE *file = fopen("data/mods/a/content.json", "w");
    assert_non_null(file);
    fputs("{\"cards\": {", file);
    for (int i = 0; i <= DEFINITION_LIMIT; i++) {
        fprintf(file, "\"c%06d\":{},", i);
    }
    fputs("}}", file);
    assert_int_equal(fclose(file), 0);
    assert_starts_with(one, "");
    assert_left_out(one, "a", "more than 500000 definitions, which is the limit");
    assert_reported(one->at->report, "the game has 1 error with it");
}

/* ---- The list ---- */

static void dropped_mods_start_on_and_shipped_ones_off(void **state) {
    player *one = *state;
    write_pack(one, "external/games", "chess", "", NULL);
    write_pack(one, "external/mods", "example", NEEDS("game"), NULL);
    write_pack(one, "external/mods", "gambits", NEEDS("chess"), NULL);
    write_pack(one, "external/mods", "more_gambits", NEEDS("gambits"), NULL);
    assert_starts_with(one, "");
    assert_int_equal(faro_mods_count(one->mods), 1);
    assert_int_equal(file_inspect("data").error, FILE_MISSING);
    write_pack(one, "data/mods/unpacked by hand", "mine", "\"authors\": [\"A\", \"B\"]", NULL);
    assert_starts_with(one, "mine");
    assert_string_equal(faro_mods_get(one->mods, 1)->authors, "A, B");
    assert_nothing_reported(one->at->report);
    one->options.named_only = true;
    assert_starts_with(one, "");
}

static void the_newest_of_two_installed_versions_is_used(void **state) {
    player *one = *state;
    write_pack(one, "external/mods", "a", "", NULL);
    write_file(one, "data/mods/1/pack.json", "{\"id\": \"a\", \"version\": \"0.9.0\"}");
    write_file(one, "data/mods/2/pack.json", "{\"id\": \"a\", \"version\": \"0.10.0\"}");
    assert_starts_with(one, "a");
    assert_string_equal(faro_pack_get(one->content, 2)->version, "0.10.0");
    assert_only_reported(one->at->report, "data/mods/1: warning: this is not used");
}

static void a_switch_is_stored_and_carries_requirements_with_it(void **state) {
    player *one = *state;
    write_pack(one, "external/mods", "base", "", NULL);
    install(one, "top", NEEDS("base"), NULL);
    assert_starts_with(one, "base top");
    turn(one, "base", false);
    assert_starts_with(one, "");
    assert_nothing_reported(one->at->report);
    install(one, "newcomer", NEEDS("base"), NULL);
    assert_starts_with(one, "");
    assert_left_out(one, "newcomer", "it requires \"base\", which is off");
    turn(one, "top", true);
    assert_starts_with(one, "base newcomer top");
    assert_int_equal(faro_mods_switch(one->mods, "bsae", true, one->at->report), FARO_REFUSED);
    assert_only_reported(one->at->report, "did you mean \"base\"");
}

static void a_switch_keeps_what_another_program_wrote_meanwhile(void **state) {
    player *one = *state;
    install(one, "a", "", NULL);
    start(one);
    write_file(one, LIST,
               "{\"format\": \"faro-mods\", \"version\": 1,"
               " \"mods\": {\"gone\": {\"on\": false}, \"a\": {\"on\": true, \"note\": 7}}}");
    turn(one, "a", false);
    assert_non_null(strstr(read_text_file(one, LIST), "\"gone\": {\"on\": false}"));
    assert_non_null(strstr(read_text_file(one, LIST), "\"a\": {\"on\": false, \"note\": 7}"));
}

static void a_damaged_or_newer_list_is_left_alone(void **state) {
    static const char *const lists[][2] = {
        {"{\"format\": \"faro-mods\", \"vers", "mods.json:1:"},
        {"", "mods.json"},
        {"{\"format\": \"faro-mods\", \"version\": 2}", "open it with a newer Faro"},
        {"{\"format\": \"faro-mods\", \"version\": 1, \"mods\": {\"a\": {\"on\": 1}}}",
         "should be true or false"},
    };
    player *one = *state;
    install(one, "a", "", NULL);
    for (int i = 0; i < COUNT_OF(lists); i++) {
        write_file(one, LIST, lists[i][0]);
        assert_starts_with(one, "");
        assert_reported(one->at->report, lists[i][1]);
        assert_reported(one->at->report, "the mod list is left as it is");
        assert_int_equal(faro_mods_switch(one->mods, "a", true, NULL), FARO_BAD_INPUT);
        assert_string_equal(read_text_file(one, LIST), lists[i][0]);
    }
}

static void the_stored_list_of_format_version_1_is_read(void **state) {
    player *one = *state;
    pack_fixture_write(one->at, "game", "caravan", "");
    write_pack(one, "external/mods", "camels", "", NULL);
    install(one, "sandstorms", "", NULL);
    write_file(one, LIST,
               read_text_file(one, FARO_SOURCE_DIR "/tests/formats/version_1/mods.json"));
    assert_starts_with(one, "camels");
    assert_nothing_reported(one->at->report);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MOD_TEST(two_mods_that_each_define_a_card_both_keep_it),
        MOD_TEST(a_card_defined_twice_in_one_pack_names_both_places),
        MOD_TEST(renaming_a_folder_keeps_the_load_order_and_the_hash),
        MOD_TEST(priority_orders_what_requirements_leave_open_and_is_hashed),
        MOD_TEST(content_for_an_optional_mod_applies_only_with_it),
        MOD_TEST(the_game_starts_without_mods_whose_requirement_is_missing_old_or_a_cycle),
        MOD_TEST(each_kind_of_broken_mod_is_left_out_with_its_reason),
        MOD_TEST(a_patch_that_breaks_another_mod_is_the_one_left_out),
        MOD_TEST(a_named_mod_stays_when_it_conflicts_with_a_listed_one),
        MOD_TEST(a_broken_game_is_not_blamed_on_its_mods),
        MOD_TEST(definitions_past_the_limit_get_one_refusal),
        MOD_TEST(dropped_mods_start_on_and_shipped_ones_off),
        MOD_TEST(the_newest_of_two_installed_versions_is_used),
        MOD_TEST(a_switch_is_stored_and_carries_requirements_with_it),
        MOD_TEST(a_switch_keeps_what_another_program_wrote_meanwhile),
        MOD_TEST(a_damaged_or_newer_list_is_left_alone),
        MOD_TEST(the_stored_list_of_format_version_1_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
