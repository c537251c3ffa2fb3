/* Results follow from the content, the seed and the moves, and from nothing else. */
#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/portable.h"
#include "load/load.h"
#include "packs/pack_files.h"
#include "support/game_reading.h"
#include "support/report_checks.h"
#include "support/testing.h"
#include "support/written_game.h"
#include "system/file_system.h"

enum { SEEDS = 4, MOVE_LIMIT = 150, PATH_SIZE = 1024, FILE_NUMBERS = 1000 };

typedef struct sample {
    const char *folder;
    const char *scenario;
} sample;

static const sample SAMPLES[] = {
    {FIGHTS_FOLDER, "pylons"},
    {FIGHTS_FOLDER, "brute"},
    {MARKET_FOLDER, "duel"},
};

/* Plays at random, and combines the hash and the text of every move. */
static uint64_t play_through(faro_game *game) {
    faro_rng dice = faro_rng_stream(faro_game_seed(game), "player");
    uint64_t trail = faro_game_hash(game);
    const faro_move *move;
    while (faro_game_move_count(game) < MOVE_LIMIT && (move = any_move(game, &dice))) {
        char text[FARO_MOVE_TEXT_SIZE];
        faro_move_format(game, move, text, sizeof text);
        assert_int_equal(faro_game_apply(game, move), FARO_OK);
        trail = hash_combine(trail, faro_game_hash(game) ^ hash_text(text, strlen(text)));
    }
    return trail;
}

static uint64_t trail_of(const faro_content *content, const char *start) {
    uint64_t trail = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        faro_game *game = start_named(content, start, seed);
        trail = hash_combine(trail, play_through(game));
        faro_game_destroy(game);
    }
    return trail;
}

static void assert_plays_as(const sample *original, const char *folder, const char *mod) {
    faro_content *expected = load_with_mod(original->folder, NULL);
    faro_content *actual = load_with_mod(folder, mod);
    assert_int_equal(faro_pack_of_game(actual)->hash, faro_pack_of_game(expected)->hash);
    assert_int_equal(trail_of(actual, original->scenario), trail_of(expected, original->scenario));
    faro_content_destroy(actual);
    faro_content_destroy(expected);
}

/* Takes over the value. Each file's name sorts before that of the one written before it. */
static void write_part(scratch_folder *folder, int *number, json_t *value) {
    char name[PATH_SIZE];
    char *text = json_dumps(value, JSON_REAL_PRECISION(15));
    snprintf(name, sizeof name, "renamed/part%03d/of.json", --*number);
    scratch_folder_write(folder, name, text);
    free(text);
    json_decref(value);
}

static void write_each_entry(scratch_folder *folder, int *number, const char *key,
                             json_t *section) {
    size_t index;
    const char *name;
    json_t *part;
    json_array_foreach(section, index, part) {
        write_part(folder, number, json_pack("{s[O]}", key, part));
    }
    json_object_foreach(section, name, part) {
        write_part(folder, number, json_pack("{s{sO}}", key, name, part));
    }
}

/* No text in the samples has two slashes. */
static json_t *load_without_comments(const char *path) {
    char *text = read_all_text(path);
    for (char *comment = text; (comment = strstr(comment, "//"));) {
        memset(comment, ' ', strcspn(comment, "\n"));
    }
    json_t *root = json_loads(text, 0, NULL);
    free(text);
    return root;
}

static void write_split_rules(scratch_folder *folder, const char *game) {
    arena memory = {0};
    folder_listing listing;
    assert_int_equal(folder_list(&memory, game, FILE_NUMBERS, &listing), FILE_OK);
    int number = FILE_NUMBERS;
    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.names[i];
        if (!has_extension(name, ".json") || !strcmp(name, "pack.json") ||
            !strcmp(name, "theme.json")) {
            continue;
        }
        char path[PATH_SIZE];
        snprintf(path, sizeof path, "%s/%s", game, name);
        json_t *root = load_without_comments(path);
        assert_non_null(root);
        const char *key;
        json_t *section;
        json_object_foreach(root, key, section) {
            write_each_entry(folder, &number, key, section);
        }
        json_decref(root);
    }
    arena_free(&memory);
}

static void splitting_renaming_and_reordering_files_changes_no_hash(void **state) {
    (void)state;
    for (const sample *each = SAMPLES; each < SAMPLES + COUNT_OF(SAMPLES); each++) {
        scratch_folder *folder = scratch_folder_create();
        char path[PATH_SIZE];
        write_split_rules(folder, each->folder);
        snprintf(path, sizeof path, "%s/pack.json", each->folder);
        char *manifest = read_all_text(path);
        scratch_folder_write(folder, "renamed/pack.json", manifest);
        free(manifest);
        assert_plays_as(each, scratch_folder_path(folder, "renamed"), NULL);
        scratch_folder_remove(folder);
    }
}

/* The reader's tree as JSON again, with the keys of every object sorted, or sorted backwards. */
static void write_reordered(FILE *out, node *value, bool backwards) {
    if (value->type == NODE_STRING) {
        json_t *string = json_string(value->text);
        json_dumpf(string, out, JSON_ENCODE_ANY);
        json_decref(string);
    } else if (value->type == NODE_NUMBER) {
        fputs(value->text, out);
    } else if (value->type == NODE_NULL || value->type == NODE_BOOLEAN) {
        fputs(value->type == NODE_NULL ? "null" : value->value ? "true" : "false", out);
    } else {
        bool is_object = value->type == NODE_OBJECT;
        fputc(is_object ? '{' : '[', out);
        for (int i = 0; i < value->count; i++) {
            node *item = &value->items[is_object && backwards ? value->count - 1 - i : i];
            if (is_object) {
                fprintf(out, "\"%s\": ", item->key);
            }
            write_reordered(out, item, backwards);
            fputc(',', out);
        }
        fputc(is_object ? '}' : ']', out);
    }
}

typedef struct reordering {
    scratch_folder *folder;
    bool backwards;
} reordering;

static void write_reordered_file(const reordering *how, const char *path, const node *root) {
    char name[PATH_SIZE];
    snprintf(name, sizeof name, "sorted/%s", path);
    FILE *out = fopen(scratch_folder_write(how->folder, name, ""), "w");
    assert_non_null(out);
    node_sort_keys((node *)root);
    write_reordered(out, (node *)root, how->backwards);
    fclose(out);
}

static void write_reordered_game(compiler *build, void *how) {
    const pack *game = &build->packs.packs[build->packs.game];
    write_reordered_file(how, "pack.json", game->manifest);
    for (int i = 0; i < game->file_count; i++) {
        write_reordered_file(how, game->files[i].path, game->files[i].root);
    }
}

static void a_formatter_that_sorts_keys_changes_no_hash_and_no_game(void **state) {
    static const sample GAMES[] = {{FARO_SOURCE_DIR "/external/games/beacon", "climb"},
                                   {FIGHTS_FOLDER, "maw"},
                                   {MARKET_FOLDER, "duel"}};
    for (int i = 0; i < 2 * COUNT_OF(GAMES); i++) {
        reordering how = {scratch_folder_create(), i % 2};
        faro_load_options options = {.game = GAMES[i / 2].folder};
        faro_content_destroy(content_load_and(&options, write_reordered_game, &how, NULL));
        assert_plays_as(&GAMES[i / 2], scratch_folder_path(how.folder, "sorted"), NULL);
        scratch_folder_remove(how.folder);
    }
    (void)state;
}

static void a_stat_is_worked_out_after_those_that_it_names(void **state) {
    const char *game =
        write_pack(*state, "game", "",
                   "{`stats`: {`a`: 0, `b`: 0, `c`: 0},"
                   " `players`: {`p`: {`a`: `b + 1`, `b`: `c * 2`, `c`: `random(5, 5)`}},"
                   " `scenes`: {`s`: {`moves`: {`id`: `wait`, `do`: []}}}, `scenarios`: {`go`: "
                   "{`scene`: `s`}}}");
    faro_content *content = load_with_mod(game, NULL);
    faro_game *played = start_named(content, "go", 1);
    assert_int_equal(player_stat(played, 0, "a"), 11);
    faro_game_destroy(played);
    faro_content_destroy(content);
}

static void assert_refused(scratch_folder *folder, const char *content, const char *words) {
    faro_load_options options = {.game = write_pack(folder, "game", "", content)};
    faro_report *report = faro_report_create();
    assert_null(faro_content_load(&options, report));
    assert_only_reported(report, words);
    faro_report_destroy(report);
}

static void a_statement_that_could_be_either_of_two_actions_is_an_error(void **state) {
    assert_refused(*state,
                   "{`actions`: {`heat`: {`parameters`: [`n`, `cool`], `do`: []},"
                   " `cool`: {`parameters`: [`n`, `heat`], `do`: []},"
                   " `both`: {`do`: {`heat`: 1, `cool`: 2}}}}",
                   "could be the action \"cool\" or \"heat\"");
}

static void a_character_that_only_looks_plain_is_named(void **state) {
    assert_refused(*state, "{`cards`: {`jab\xC2\xA0`: {}}}",
                   "no-break or other special space (U+00A0)");
    assert_refused(*state, "{`functions`: {`f`: `1 +\xC2\xA0 2`}}",
                   "1:25: error: an expression cannot hold a no-break");
    assert_refused(*state, "{`functions`: {`f`: `\xE2\x80\x98x\xE2\x80\x99`}}",
                   "a curly quote (U+2018)");
    assert_refused(*state, "{`functions`: {`f`: `3 \xE2\x80\x93 1`}}",
                   "a typographic dash (U+2013)");
}

static void moves_that_lose_their_written_order_get_a_warning(void **state) {
    faro_load_options options = {
        .game = write_pack(*state, "game", "",
                           "{`scenes`: {`s`: {`moves`: {`wait`: {`do`: []}, `go`: {`do`: []}}}}}")};
    faro_report *report = faro_report_create();
    faro_content_destroy(faro_content_load(&options, report));
    assert_only_reported(
        report, "warning: the order of keys means nothing, so \"go\" comes before \"wait\"");
    faro_report_destroy(report);
}

static uint64_t hash_with_card_file(scratch_folder *folder, const char *text) {
    write_json(folder, "game/cards/jab.json", text);
    faro_content *content = load_with_mod(write_pack(folder, "game", "", NULL), NULL);
    uint64_t hash = faro_pack_of_game(content)->hash;
    faro_content_destroy(content);
    return hash;
}

static void naming_a_schema_in_any_form_of_file_changes_no_hash(void **state) {
    uint64_t clean = hash_with_card_file(*state, "{`id`: `jab`}");
    assert_int_equal(hash_with_card_file(*state, "{`$schema`: `s.json`, `id`: `jab`}"), clean);
    assert_int_equal(hash_with_card_file(*state, "{`$schema`: `s.json`, `cards`: {`id`: `jab`}}"),
                     clean);
}

/* Loaded before or after the game, it shifts the ids, the slots of stats and the channels. It
 * has no card, since the market puts every card that there is on sale. */
static void an_unused_mod_changes_no_hash(void **state) {
    static const char MOD[] =
        "{`kinds`: {`gem`: {}}, `streams`: {`luck`: {}}, `signals`: {`rang`: {}},"
        " `stats`: {`karma`: 7, `shine`: {`of`: `card`, `default`: 2}, `age`: {`of`: `any`}},"
        " `zones`: {`attic`: {}, `bank`: {`shared`: true}}, "
        " `gems`: [{`id`: `agate`, `tags`: [`banded`], `modify`: {`karma`: {`add`: 1}},"
        "            `on`: {`drawn`: {`emit`: `rang`}, `moved`: {`add`: `karma`}},"
        "            `intercept`: {`draw`: {`add`: 1}}}],"
        " `scenes`: [{`id`: `nap`, `moves`: [{`id`: `doze`, `do`: []}]}],"
        " `scenarios`: [{`id`: `crowd`, `players`: 5, `scene`: `nap`}]}";
    const char *mods[] = {write_pack(*state, "a", "", MOD), write_pack(*state, "z", "", MOD)};
    for (const sample *each = SAMPLES; each < SAMPLES + COUNT_OF(SAMPLES); each++) {
        assert_plays_as(each, each->folder, mods[0]);
        assert_plays_as(each, each->folder, mods[1]);
    }
}

static void a_game_that_is_started_again_keeps_nothing_of_the_last(void **state) {
    (void)state;
    for (const sample *each = SAMPLES; each < SAMPLES + COUNT_OF(SAMPLES); each++) {
        faro_content *content = load_with_mod(each->folder, NULL);
        faro_game *fresh = start_named(content, each->scenario, 1);
        faro_game *used = start_named(content, each->scenario, 2);
        uint64_t expected = play_through(fresh);
        assert_int_not_equal(play_through(used), expected);
        assert_int_equal(faro_game_start(used, faro_game_scenario(used), 1), FARO_OK);
        assert_int_equal(play_through(used), expected);
        faro_game_destroy(fresh);
        faro_game_destroy(used);
        faro_content_destroy(content);
    }
}

static void a_borrower_hears_a_signal_whether_or_not_events_are_kept(void **state) {
    (void)state;
    static const char RULES[] =
        "{`stats`: {`heard`: 0}, `signals`: {`rung`: {}}, `zones`: {`shelf`: {`in_play`: true}},"
        " `cards`: {`mirror`: {`borrow`: `right`}, `ear`: {`on`: {`rung`: {`add`: `heard`}}}},"
        " `scenes`: {`hall`: {`moves`: {`id`: `ring`, `do`: {`emit`: `rung`}}}},"
        " `scenarios`: {`hall`: {`scene`: `hall`,"
        "   `setup`: {`create`: [`mirror`, `ear`], `to`: `shelf`}}}}";
    faro_content *content = load_written("game", RULES);
    faro_game *games[] = {start_watched(content, "hall", 1), start_named(content, "hall", 1)};
    for (int i = 0; i < COUNT_OF(games); i++) {
        apply_text(games[i], "ring");
        assert_int_equal(player_stat(games[i], 0, "heard"), 2);
        faro_game_destroy(games[i]);
    }
    faro_content_destroy(content);
}

static void the_left_operand_rolls_its_dice_first(void **state) {
    (void)state;
    static const char RULES[] =
        "{`stats`: {`lead`: 0}, `scenarios`: {`hall`: {`scene`: `hall`}},"
        " `scenes`: {`hall`: {`moves`: ["
        "   {`id`: `at_once`, `do`: {`set`: `lead`, `to`: `random(1, 999) - random(1, 999)`}},"
        "   {`id`: `in_turn`, `do`: [{`let`: `early`, `be`: `random(1, 999)`},"
        "                            {`let`: `late`, `be`: `random(1, 999)`},"
        "                            {`set`: `lead`, `to`: `early - late`}]}]}}}";
    faro_content *content = load_written("game", RULES);
    faro_game *at_once = start_named(content, "hall", 1);
    faro_game *in_turn = start_named(content, "hall", 1);
    apply_text(at_once, "at_once");
    apply_text(in_turn, "in_turn");
    assert_int_not_equal(player_stat(in_turn, 0, "lead"), 0);
    assert_int_equal(player_stat(at_once, 0, "lead"), player_stat(in_turn, 0, "lead"));
    faro_game_destroy(at_once);
    faro_game_destroy(in_turn);
    faro_content_destroy(content);
}

/* Picking the first candidate leaves the candidates in their order, so only the count differs. */
static void each_pick_of_an_open_choice_changes_the_hash(void **state) {
    (void)state;
    static const char RULES[] =
        "{`scenarios`: {`hall`: {`scene`: `hall`}}, `scenes`: {`hall`: {`moves`:"
        "   {`id`: `ask`, `do`: {`choose_many`: [1, 2, 3], `count`: 2}}}}}";
    faro_content *content = load_written("game", RULES);
    faro_game *game = start_named(content, "hall", 1);
    apply_text(game, "ask");
    uint64_t before = faro_game_hash(game);
    apply_text(game, "pick 1");
    assert_int_not_equal(faro_game_hash(game), before);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

/* The same on every compiler and processor. If it changes, so does every stored replay. */
static void a_fixed_game_ends_with_a_fixed_hash(void **state) {
    (void)state;
    faro_content *content = load_with_mod(FIGHTS_FOLDER, NULL);
    faro_game *game = start_named(content, "pylons", 1);
    (void)play_through(game);
    assert_true(faro_game_result(game).over);
    assert_int_equal(faro_game_hash(game), UINT64_C(0x1039c1f7d9fa9b6b));
    faro_game_destroy(game);
    faro_content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(splitting_renaming_and_reordering_files_changes_no_hash),
        cmocka_unit_test(a_formatter_that_sorts_keys_changes_no_hash_and_no_game),
        SCRATCH_TEST(a_stat_is_worked_out_after_those_that_it_names),
        SCRATCH_TEST(a_statement_that_could_be_either_of_two_actions_is_an_error),
        SCRATCH_TEST(a_character_that_only_looks_plain_is_named),
        SCRATCH_TEST(moves_that_lose_their_written_order_get_a_warning),
        SCRATCH_TEST(naming_a_schema_in_any_form_of_file_changes_no_hash),
        SCRATCH_TEST(an_unused_mod_changes_no_hash),
        cmocka_unit_test(a_game_that_is_started_again_keeps_nothing_of_the_last),
        cmocka_unit_test(a_borrower_hears_a_signal_whether_or_not_events_are_kept),
        cmocka_unit_test(the_left_operand_rolls_its_dice_first),
        cmocka_unit_test(each_pick_of_an_open_choice_changes_the_hash),
        cmocka_unit_test(a_fixed_game_ends_with_a_fixed_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
