/* A host's allocator, log and file sources, through the public headers. */
#include <stdio.h>
#include <string.h>
#include <zip.h>

#include "faro/sheets.h"
#include "faro/suite.h"
#include "faro/watch.h"
#include "skirmish_files.h"
#include "support/counting_host.h"
#include "support/saved_games.h"
#include "support/testing.h"
#include "support/written_game.h"

#define TEXT_FILE(path, text)                                                                      \
    { path, text, sizeof(text) - 1 }
#define MANIFEST TEXT_FILE("pack.json", "{\"id\": \"mine\", \"version\": \"1.0.0\"}")

typedef struct hosted {
    counting_host counter;
    faro_file_source source;
    faro_load_options load;
} hosted;

static void host_files(hosted *with, const faro_memory_file *files) {
    counting_host_begin(&with->counter);
    with->source = faro_memory_source("memory:game", files);
    with->counter.host.sources = &with->source;
    with->counter.host.source_count = 1;
    with->load = (faro_load_options){.game = with->source.root, .host = &with->counter.host};
}

static void two_hosts_keep_apart(void **state) {
    (void)state;
    hosted first;
    hosted second;
    host_files(&first, skirmish_files);
    host_files(&second, (const faro_memory_file[]){MANIFEST, {NULL}});
    faro_content *skirmish = load_valid(&first.load);
    long asked = first.counter.asked;
    faro_content *mine = load_valid(&second.load);
    assert_string_equal(faro_pack_of_game(mine)->id, "mine");
    assert_ptr_equal(faro_content_host(mine), &second.counter.host);
    faro_content_destroy(mine);
    assert_int_equal(first.counter.asked, asked);

    asked = second.counter.asked;
    faro_game *game = faro_game_create(skirmish, NULL);
    assert_int_equal(faro_game_start(game, faro_default_scenario(skirmish), 1), FARO_OK);
    char *save = save_text(game);
    faro_game_destroy(game);
    faro_content_destroy(skirmish);
    assert_int_equal(first.counter.outstanding, 1);
    faro_free(save);
    assert_int_equal(first.counter.outstanding + second.counter.outstanding, 0);
    assert_int_equal(second.counter.asked, asked);
}

static void an_embedded_game_has_the_hash_and_passes_the_tests_of_its_folder(void **state) {
    (void)state;
    hosted with;
    host_files(&with, skirmish_files);
    faro_content *folder = load_valid(&(faro_load_options){.game = SKIRMISH_FOLDER, .tests = true});
    faro_suite *suite = faro_suite_open(&with.load, NULL, NULL);
    assert_non_null(suite);
    const faro_content *embedded = faro_suite_content(suite);
    assert_int_equal(faro_pack_of_game(embedded)->hash, faro_pack_of_game(folder)->hash);
    assert_true(faro_test_count(embedded) > 0);
    assert_int_equal(faro_test_count(embedded), faro_test_count(folder));
    for (int i = 0; faro_suite_get(suite, i); i++) {
        assert_true(faro_suite_run(suite, i, NULL));
    }
    faro_suite_destroy(suite);
    faro_content_destroy(folder);
}

static void assets_are_found_and_read_in_a_source(void **state) {
    (void)state;
    hosted with;
    host_files(&with, (const faro_memory_file[]){TEXT_FILE("art/b.png", "\x89\0\xFF"),
                                                 MANIFEST,
                                                 TEXT_FILE("art/a.png", ""),
                                                 {NULL}});
    const faro_host *host = with.load.host;
    with.load.game = "memory:game/art/.././";
    faro_content *content = load_valid(&with.load);
    size_t size = 0;
    char *bytes = faro_file_read(host, faro_find_asset(content, "b"), 3, &size, NULL);
    assert_int_equal(size, 3);
    assert_memory_equal(bytes, "\x89\0\xFF", 4);
    faro_free(bytes);
    assert_null(faro_file_read(host, "memory:game/art/b.png", 2, &size, NULL));
    assert_null(faro_file_read(host, "memory:game/../art/b.png", 3, &size, NULL));
    assert_null(faro_file_read(host, "memory:games/art/b.png", 3, &size, NULL));
    faro_content_destroy(content);
}

static void lua_and_translations_come_from_a_source_and_a_mod_from_the_disk(void **state) {
    hosted with;
    host_files(&with,
               (const faro_memory_file[]){
                   MANIFEST,
                   TEXT_FILE("cards.lua", "return {cards = {soup = {title = 'Soup'}}}"),
                   TEXT_FILE(".hidden/broken.json", "{"),
                   TEXT_FILE("languages/de.po",
                             "msgctxt \"card mine:soup\"\nmsgid \"Soup\"\nmsgstr \"Suppe\"\n"),
                   {NULL}});
    const char *mod =
        write_pack(*state, "bread", ", `requires`: {`mine`: `*`}", "{`cards`: [{`id`: `loaf`}]}");
    with.load.mods = &mod;
    with.load.mod_count = 1;
    with.load.language = "de";
    faro_content *content = load_valid(&with.load);
    faro_id soup = find_known(content, FARO_DEFINITION, "soup");
    assert_string_equal(faro_title(content, FARO_DEFINITION, soup), "Suppe");
    (void)find_known(content, FARO_DEFINITION, "loaf");
    faro_content_destroy(content);
}

static void a_zip_in_a_source_is_a_pack(void **state) {
    const faro_memory_file manifest = MANIFEST;
    const char *path = scratch_folder_path(*state, "mine.zip");
    zip_t *zip = zip_open(path, ZIP_CREATE, NULL);
    zip_source_t *entry = zip_source_buffer(zip, manifest.bytes, manifest.size, 0);
    assert_true(zip_file_add(zip, manifest.path, entry, 0) >= 0);
    assert_int_equal(zip_close(zip), 0);
    assert_int_equal(setenv("FARO_DATA", scratch_folder_path(*state, "data"), 1), 0);
    size_t size = 0;
    void *bytes = faro_file_read(NULL, path, 1000, &size, NULL);
    hosted with;
    host_files(&with, (const faro_memory_file[]){{"mine.zip", bytes, size}, {NULL}});
    with.load.game = "memory:game/mine.zip";
    faro_content *content = load_valid(&with.load);
    assert_string_equal(faro_pack_of_game(content)->id, "mine");
    faro_content_destroy(content);
    faro_free(bytes);
}

static bool fail_to_read(const void *user, const char *path, void *bytes, size_t size) {
    (void)user, (void)path, (void)bytes, (void)size;
    return false;
}

static void a_source_is_not_written_and_its_failure_is_an_error(void **state) {
    (void)state;
    hosted with;
    host_files(&with, skirmish_files);
    faro_sheet_options sheet = {.path = "memory:game/cards.csv"};
    assert_int_equal(faro_sheet_export(&with.load, &sheet, NULL), -1);
    assert_non_null(strstr(with.counter.log, "read-only"));
    with.source.read = fail_to_read;
    assert_null(faro_content_load(&with.load, NULL));
    assert_non_null(strstr(with.counter.log, "memory:game/pack.json: error: cannot read"));
}

static void a_watch_notices_a_change_in_a_source(void **state) {
    (void)state;
    hosted with;
    faro_memory_file files[] = {MANIFEST, {NULL}, {NULL}};
    host_files(&with, files);
    faro_mods *mods = faro_mods_open(&(faro_mods_options){with.load, .named_only = true}, NULL);
    faro_content *content = faro_mods_load(mods, NULL);
    faro_watch *watch = faro_watch_create_with(with.load.host);
    assert_int_equal(faro_watch_add(watch, content, mods), FARO_OK);
    assert_false(faro_watch_poll(watch) || faro_watch_poll(watch));
    files[1] = (faro_memory_file)TEXT_FILE("more.json", "{}");
    assert_true(faro_watch_poll(watch) || faro_watch_poll(watch));
    faro_watch_destroy(watch);
    faro_content_destroy(content);
    faro_mods_destroy(mods);
}

static void the_log_gets_each_diagnostic_once_whatever_the_report(void **state) {
    (void)state;
    hosted with;
    host_files(&with, (const faro_memory_file[]){
                          MANIFEST, TEXT_FILE("a.json", "{\"crads\": [], \"stast\": {}}"), {NULL}});
    faro_report *reports[] = {NULL, faro_report_create(), faro_report_create_with(with.load.host)};
    for (int i = 0; i < 3; i++) {
        assert_null(faro_content_load(&with.load, reports[i]));
        assert_int_equal(with.counter.logged[FARO_LOG_DIAGNOSTIC], 2 * (i + 1));
        assert_int_equal(faro_report_count(reports[i]), i ? 2 : 0);
    }
    assert_non_null(strstr(with.counter.log, "memory:game/a.json:1:2: error: "));
    assert_null(faro_deck_read("memory:game/deck.json", reports[2]));
    assert_int_equal(with.counter.logged[FARO_LOG_DIAGNOSTIC], 7);
    faro_report_destroy(reports[1]);
    faro_report_destroy(reports[2]);
    assert_int_equal(with.counter.outstanding, 0);
}

static void the_log_gets_a_script_error_unless_the_game_is_disposable(void **state) {
    (void)state;
    hosted with;
    host_files(&with, (const faro_memory_file[]){
                          MANIFEST,
                          TEXT_FILE("a.lua",
                                    "return {players = {miner = {}},\n"
                                    "scenarios = {dig = {players = {'miner'}, scene = 'shaft'}},\n"
                                    "scenes = {shaft = {moves = {{id = 'dig', do_ = function()\n"
                                    "error('the roof falls') end}}}}}"),
                          {NULL}});
    faro_content *content = load_valid(&with.load);
    for (int disposable = 0; disposable < 2; disposable++) {
        faro_game *game = faro_game_create(content, &(faro_game_options){.disposable = disposable});
        faro_move move;
        assert_int_equal(faro_game_start(game, faro_default_scenario(content), 1), FARO_OK);
        assert_int_equal(faro_move_parse(game, "dig", &move), FARO_OK);
        assert_int_equal(faro_game_apply(game, &move), FARO_FAULT);
        assert_int_equal(with.counter.logged[FARO_LOG_FAULT], 1);
        faro_game_destroy(game);
    }
    assert_non_null(strstr(with.counter.log, "the roof falls"));
    faro_content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_hosts_keep_apart),
        cmocka_unit_test(an_embedded_game_has_the_hash_and_passes_the_tests_of_its_folder),
        cmocka_unit_test(assets_are_found_and_read_in_a_source),
        SCRATCH_TEST(lua_and_translations_come_from_a_source_and_a_mod_from_the_disk),
        SCRATCH_TEST(a_zip_in_a_source_is_a_pack),
        cmocka_unit_test(a_source_is_not_written_and_its_failure_is_an_error),
        cmocka_unit_test(a_watch_notices_a_change_in_a_source),
        cmocka_unit_test(the_log_gets_each_diagnostic_once_whatever_the_report),
        cmocka_unit_test(the_log_gets_a_script_error_unless_the_game_is_disposable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
