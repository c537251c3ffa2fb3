/* test_parts [COUNT]: merges COUNT random splits of a batch. */
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "faro/parts.h"
#include "record/stored_file.h"
#include "sim/moments.h"
#include "support/report_checks.h"
#include "support/written_game.h"

enum { GAMES = 90, MOST_PIECES = 12 };

static int split_count = 30;

/* Its games are won, tied, lost and faulted, and the squares of a metric pass 128 bits. */
static const char RULES[] =
    "{`stats`: {`die`: {`default`: `random(1, 6)`}, `haul`: {`default`: `random(-9, 8)`},"
    "           `stake`: {`default`: 1, `option`: true}, `tip`: {`default`: 0, `option`: true}},"
    " `scenes`: [{`id`: `table`, `moves`: ["
    "   {`id`: `win`, `if`: `die > 2`, `do`: {`end_game`: `player`}},"
    "   {`id`: `tie`, `if`: `die > 1`, `do`: {`end_game`: `players`}},"
    "   {`id`: `lose`, `if`: `die > 1`, `do`: {`end_game`: []}},"
    "   {`id`: `wait`, `if`: `die > 1`, `do`: {`activate`: `pick(players)`}}]}],"
    " `bots`: [{`id`: `keen`, `rules`: [{`move`: `win`}]}],"
    " `scenarios`: [{`id`: `pair`, `players`: 2, `scene`: `table`,"
    "                `metrics`: {`vast`: `haul * 1000000000000`, `third`: `stake * die / 3`}},"
    "               {`id`: `other`, `players`: 2, `scene`: `table`}]}";

typedef struct fixture {
    scratch_folder *folder;
    faro_content *content;
    faro_batch_options options;
} fixture;

static faro_part *play_with(const faro_content *content, const faro_batch_options *options,
                            faro_range range) {
    faro_part *part = faro_part_create(content, options, NULL);
    assert_non_null(part);
    assert_int_equal(faro_part_play(part, content, options, range, NULL), FARO_OK);
    return part;
}

static faro_part *play(const fixture *at, int64_t first, int64_t count) {
    return play_with(at->content, &at->options, (faro_range){first, count});
}

static faro_part *stored_as(faro_part *part, const char *name) {
    char *text = faro_part_save(part);
    faro_part_destroy(part);
    faro_part *again = faro_part_load(name, text, strlen(text), NULL);
    assert_non_null(again);
    faro_free(text);
    return again;
}

static void absorb(faro_part *part, faro_part *other) {
    assert_int_equal(faro_part_merge(part, other, NULL), FARO_OK);
    faro_part_destroy(other);
}

static void assert_same_result(const faro_batch_result *found, const faro_batch_result *wanted) {
    assert_int_equal(found->games, wanted->games);
    assert_int_equal(found->seat_count, wanted->seat_count);
    assert_memory_equal(found->wins, wanted->wins, sizeof wanted->wins);
    assert_int_equal(found->ties, wanted->ties);
    assert_int_equal(found->faults, wanted->faults);
    assert_int_equal(found->fault_seed, wanted->fault_seed);
    assert_string_equal(found->fault, wanted->fault);
    assert_int_equal(found->digest, wanted->digest);
    assert_int_equal(found->metric_count, wanted->metric_count);
    for (int i = 0; i < wanted->metric_count; i++) {
        assert_string_equal(found->metrics[i].name, wanted->metrics[i].name);
        assert_memory_equal(&found->metrics[i].mean, &wanted->metrics[i].mean, sizeof(double));
        assert_memory_equal(&found->metrics[i].sd, &wanted->metrics[i].sd, sizeof(double));
    }
}

static faro_batch_result run(const fixture *at, faro_batch_options options) {
    faro_batch_result result;
    assert_int_equal(faro_batch_run(at->content, &options, &result, NULL), FARO_OK);
    return result;
}

static void assert_whole(const fixture *at, const faro_part *part) {
    faro_batch_result wanted = run(at, at->options);
    faro_batch_result found;
    faro_part_result(part, &found);
    assert_same_result(&found, &wanted);
    assert_int_equal(faro_part_missing(part, 0).count, 0);
}

static void assert_same_text(const faro_part *part, const char *wanted) {
    char *text = faro_part_save(part);
    assert_string_equal(text, wanted);
    faro_free(text);
}

/* It destroys `other`. */
static void assert_refused(faro_part *part, faro_part *other, const char *words) {
    char *before = faro_part_save(part);
    faro_report *report = faro_report_create();
    assert_int_equal(faro_part_merge(part, other, report), FARO_REFUSED);
    assert_reported(report, words);
    assert_same_text(part, before);
    faro_report_destroy(report);
    faro_free(before);
    faro_part_destroy(other);
}

static void splits_into_shares_that_tile_the_batch(void **state) {
    (void)state;
    static const int64_t sizes[] = {1, 5, 7, 1000, INT64_MAX};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        int64_t next = 0;
        for (int index = 0; index < 7; index++) {
            faro_range share = faro_range_split(sizes[i], index, 7);
            assert_int_equal(share.first, next);
            assert_in_range(share.count, sizes[i] / 7, sizes[i] / 7 + 1);
            next += share.count;
        }
        assert_int_equal(next, sizes[i]);
    }
    assert_int_equal(faro_range_split(10, 7, 7).count, 0);
    assert_int_equal(faro_range_split(10, 0, 0).count, 0);
}

static void plays_a_batch_with_every_outcome(void **state) {
    const fixture *at = *state;
    faro_batch_result result = run(at, at->options);
    assert_true(result.wins[0] > 0 && result.wins[1] > 0 && result.ties > 0 && result.faults > 1);
    assert_true(result.wins[0] + result.wins[1] + result.ties + result.faults < GAMES);
    assert_true(result.metrics[2].sd > 1e12);
}

static void merges_in_any_order_and_grouping_to_the_result_of_one_run(void **state) {
    const fixture *at = *state;
    for (int round = 0; round < split_count; round++) {
        faro_rng dice = faro_rng_stream((uint64_t)round, "split");
        faro_part *pieces[2 * MOST_PIECES] = {0};
        int count = 0;
        for (int64_t first = 0, cuts = 1; first < GAMES; cuts++) {
            int64_t size = 1 + (int64_t)faro_rng_below(&dice, GAMES / 3);
            size = cuts == MOST_PIECES || size > GAMES - first ? GAMES - first : size;
            for (uint64_t tries = 1 + faro_rng_below(&dice, 2); tries > 0; tries--) {
                pieces[count++] = stored_as(play(at, first, size), "piece");
            }
            first += size;
        }
        while (count > 1) {
            uint64_t taken = faro_rng_below(&dice, (uint64_t)count);
            faro_part *other = pieces[taken];
            pieces[taken] = pieces[--count];
            faro_part **into = &pieces[faro_rng_below(&dice, (uint64_t)count)];
            absorb(*into, other);
            *into = stored_as(*into, "group");
        }
        assert_whole(at, pieces[0]);
        faro_part_destroy(pieces[0]);
    }
}

static void counts_a_repeat_once_and_refuses_an_overlap(void **state) {
    const fixture *at = *state;
    faro_part *part = stored_as(play(at, 40, 20), "a.json");
    faro_part *again = stored_as(play(at, 40, 20), "b.json");
    faro_report *report = faro_report_create();
    assert_int_equal(faro_part_merge(part, again, report), FARO_OK);
    assert_only_reported(report, "b.json: warning: the seeds 10 to 29 are also in a.json");
    assert_int_equal(faro_part_merge(part, part, NULL), FARO_OK);
    faro_batch_result result;
    faro_part_result(part, &result);
    assert_int_equal(result.games, 20);

    assert_refused(part, play(at, 59, 5),
                   "the seeds 29 to 33 overlap the seeds 10 to 29 of a.json");
    assert_refused(part, play(at, 40, 19), "overlap");
    assert_refused(part, play(at, 0, 90), "overlap");
    faro_part *mixed = play(at, 0, 10);
    absorb(mixed, play(at, 35, 6));
    assert_refused(part, mixed, "the seeds 5 to 10 overlap");
    faro_report_destroy(report);
    faro_part_destroy(again);
    faro_part_destroy(part);
}

static void says_which_seeds_are_missing(void **state) {
    const fixture *at = *state;
    char text[256];
    faro_part *part = play(at, 0, 35);
    absorb(part, play(at, 36, 4));
    absorb(part, play(at, 40, 10));
    assert_string_equal(faro_part_explain_missing(part, text, sizeof text),
                        "41 of the 90 games are missing: the seeds 5, 20 to 59");
    assert_int_equal(faro_part_missing(part, 60).first, 60);
    assert_int_equal(faro_part_missing(part, 60).count, 30);
    for (int first = 51; first < 80; first += 2) {
        absorb(part, play(at, first, 1));
    }
    assert_non_null(strstr(faro_part_explain_missing(part, text, sizeof text), "9 more ranges"));
    assert_int_equal(faro_part_play(part, at->content, &at->options, (faro_range){0, GAMES}, NULL),
                     FARO_OK);
    assert_string_equal(faro_part_explain_missing(part, text, sizeof text), "");
    assert_whole(at, part);
    faro_part_destroy(part);
}

static void assert_other_batch(const fixture *at, faro_batch_options other, const char *words) {
    faro_part *part = stored_as(play(at, 0, 10), "a.json");
    faro_range rest = {10, 10};
    assert_refused(part, play_with(at->content, &other, rest), words);
    assert_int_equal(faro_part_play(part, at->content, &other, rest, NULL), FARO_REFUSED);
    faro_part_destroy(part);
}

static void names_what_another_batch_differs_in(void **state) {
    const fixture *at = *state;
    faro_batch_options other = at->options;
    other.seed = 4;
    assert_other_batch(at, other,
                       "another batch than a.json: the first seed is 4, not 18446744073709551586");
    other = at->options;
    other.games = 91;
    assert_other_batch(at, other, "the number of games is 91, not 90");
    other = at->options;
    other.bots = (const char *const[]){"random", "keen"};
    assert_other_batch(at, other,
                       "the bots are [\"random\", \"lots:keen\"], not [\"random\", \"random\"]");
    other = at->options;
    other.scenario = find_known(at->content, FARO_SCENARIO, "other");
    assert_other_batch(at, other, "the scenario is lots:other, not lots:pair");
    other = at->options;
    other.options = &(faro_option){"stake", "2.5"};
    other.option_count = 1;
    assert_other_batch(at, other, "the options are {\"lots:stake\": \"2.5\"}, not none");
}

static void refuses_a_range_outside_the_batch(void **state) {
    const fixture *at = *state;
    faro_part *part = play(at, 0, 0);
    assert_int_equal(faro_part_play(part, at->content, &at->options, (faro_range){85, 6}, NULL),
                     FARO_REFUSED);
    faro_part_destroy(part);
}

#define LUA_FUNCTION "return {functions = {odds = {value = function() return odds end}}}"

static void refuses_other_content(void **state) {
    const fixture *at = *state;
    const char *game = scratch_folder_path(at->folder, "lots");
    const char *mod = write_pack(at->folder, "extra", ", `requires`: {`lots`: `>=1.0.0`}",
                                 "{`stats`: {`luck`: {`default`: 1}}}");
    scratch_folder_write(at->folder, "extra/odds.lua", "local odds = 1\n" LUA_FUNCTION);
    faro_content *modded = load_with_mod(game, mod);
    write_json(at->folder, "extra/rules.json", "{`stats`: {`luck`: {`default`: 2}}}");
    faro_content *edited = load_with_mod(game, mod);
    write_json(at->folder, "extra/rules.json", "{`stats`: {`luck`: {`default`: 1}}}");
    scratch_folder_write(at->folder, "extra/odds.lua", "local odds = 2\n" LUA_FUNCTION);
    faro_content *scripted = load_with_mod(game, mod);
    faro_range rest = {10, 10};
    faro_part *part = play_with(modded, &at->options, (faro_range){0, 10});
    assert_refused(part, play(at, 10, 10), "the packs are faro + lots, not faro + lots + extra");
    assert_refused(part, play_with(edited, &at->options, rest), "\"extra\" has other content");
    assert_refused(part, play_with(scripted, &at->options, rest), "\"extra\" has other content");
    faro_part_destroy(part);
    faro_content_destroy(modded);
    faro_content_destroy(edited);
    faro_content_destroy(scripted);
}

static void takes_one_batch_however_it_is_spelt(void **state) {
    const fixture *at = *state;
    faro_batch_options plain = at->options;
    faro_batch_options spelt = at->options;
    plain.bots = (const char *const[]){"search", "keen"};
    spelt.bots = (const char *const[]){"search:1000", "lots:keen"};
    plain.options = (const faro_option[]){{"stake", "2"}, {"tip", "1"}};
    spelt.options = (const faro_option[]){{"lots:tip", "1.0"}, {"stake", "2"}};
    plain.option_count = spelt.option_count = 2;
    spelt.threads = 3;
    faro_part *part = faro_part_create(at->content, &plain, NULL);
    faro_part *same = faro_part_create(at->content, &spelt, NULL);
    char *text = faro_part_save(part);
    assert_same_text(same, text);
    faro_free(text);
    faro_part_destroy(same);
    faro_part_destroy(part);
}

static void refuses_every_cut_and_every_changed_byte(void **state) {
    faro_part *part = play(*state, 20, 30);
    char *text = faro_part_save(part);
    size_t size = strlen(text) - 1; /* without the end of the last line */
    for (size_t i = 0; i < size; i++) {
        faro_report *report = faro_report_create();
        assert_null(faro_part_load("cut.json", text, i, report));
        assert_only_reported(report, "cut off");
        faro_report_destroy(report);
        text[i] ^= 1;
        assert_null(faro_part_load("changed.json", text, size, NULL));
        text[i] ^= 1;
    }
    faro_free(text);
    faro_part_destroy(part);
}

/* With the checksum that its new contents should have. */
static faro_part *read_edited(const faro_part *part, const char *old, const char *replacement,
                              faro_report *report) {
    char *text = faro_part_save(part);
    char *edited = replace_first(text, old, replacement);
    arena memory = {0};
    node root = *json_read_verbatim(&memory, "edited", edited, strlen(edited), NULL);
    json_writer writer = {0};
    write_open(&writer, NULL, '{');
    for (int i = 0; i < root.count - 1; i++) {
        write_node(&writer, root.items[i].key, &root.items[i]);
    }
    write_checksum(&writer);
    write_close(&writer, '}');
    faro_part *read = faro_part_load("edited.json", writer.text, writer.length, report);
    faro_free(writer.text);
    arena_free(&memory);
    free(edited);
    faro_free(text);
    return read;
}

static void refuses_what_another_build_played(void **state) {
    faro_part *part = play(*state, 40, 20);
    assert_refused(part, read_edited(part, "\"engine\": \"", "\"engine\": \"9", NULL),
                   "the version of Faro is 9" FARO_VERSION ", not " FARO_VERSION);
    assert_refused(part, read_edited(part, "\"gains\": \"", "\"gains\": \"1", NULL),
                   "the seeds 10 to 29 have other results");
    faro_part_destroy(part);
}

static void refuses_a_part_that_cannot_be(void **state) {
    static const char *const cases[][3] = {
        {"\"version\": 1", "\"version\": 2", "open it with a newer Faro"},
        {"faro-part", "faro-save", "this is not a part"},
        {"\"seed\": \"10\"", "\"seed\": \"60\"", "begins outside the batch"},
        {"\"seed\": \"40\"", "\"seed\": \"29\"", "before the end of the last one"},
        {"\"games\": \"20\"", "\"games\": \"51\"", "a count from 1 to 50, not 51"},
        {"\"ties\": \"", "\"ties\": \"99", "expected a count from 0"},
        {"\"wins\": [", "\"wins\": [\"0\", ", "should have 2 items, not 3"},
        {"\"gains\": \"", "\"gains\": \"-", "the digits of a sum"},
        {"\"bots\": [", "\"bots\": [1, ", "expected a text"},
        {"\"hash\"", "\"hush\"", "\"hash\" is missing"},
    };
    faro_part *part = play(*state, 40, 20);
    absorb(part, play(*state, 70, 5));
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        faro_report *report = faro_report_create();
        assert_null(read_edited(part, cases[i][0], cases[i][1], report));
        assert_only_reported(report, cases[i][2]);
        faro_report_destroy(report);
    }
    faro_part_destroy(part);
}

static void writes_wide_sums_in_decimal(void **state) {
    (void)state;
    static const char digits[] = "6277101735386680764516354157049543343047551403401280487425";
    wide number = {{1, 1, 2, 1}}; /* 2^192 + 2 * 2^128 + 2^64 + 1 */
    wide read;
    char text[WIDE_TEXT_SIZE];
    assert_string_equal(wide_format(number, text), digits);
    assert_true(wide_parse(digits, &read));
    assert_memory_equal(&read, &number, sizeof number);
    assert_string_equal(wide_format((wide){{0}}, text), "0");
}

static bool stop_at(int64_t played, void *limit) {
    return played < *(const int64_t *)limit;
}

static void keeps_the_first_games_when_it_is_stopped(void **state) {
    const fixture *at = *state;
    int64_t limit = 10;
    for (int threads = 1; threads <= 4; threads += 3) {
        faro_batch_options options = at->options;
        options.games = INT64_MAX;
        options.threads = threads;
        options.progress = stop_at;
        options.user = &limit;
        faro_batch_result stopped = run(at, options);
        assert_true(stopped.games >= limit);
        options = at->options;
        options.games = stopped.games;
        faro_batch_result wanted = run(at, options);
        assert_same_result(&stopped, &wanted);
    }
}

static void goes_on_to_the_very_part_that_was_never_stopped(void **state) {
    const fixture *at = *state;
    int64_t limit = 1;
    faro_batch_options options = at->options;
    options.progress = stop_at;
    options.user = &limit;
    faro_range range = {20, 30};
    faro_part *part = stored_as(play_with(at->content, &options, range), "stopped.json");
    assert_int_equal(faro_part_missing(part, range.first).first, 21);
    assert_int_equal(faro_part_play(part, at->content, &at->options, range, NULL), FARO_OK);
    faro_part *unstopped = play(at, range.first, range.count);
    char *text = faro_part_save(unstopped);
    assert_same_text(part, text);
    faro_free(text);
    faro_part_destroy(unstopped);
    faro_part_destroy(part);
}

/* To finish it would take hours. */
static void drops_the_game_of_a_search_that_is_stopped(void **state) {
    (void)state;
    int64_t limit = 0;
    faro_content *content = load_with_mod(MARKET_FOLDER, NULL);
    faro_batch_options options = {.bots = (const char *const[]){"search:1000000", "coins"},
                                  .bot_count = 2,
                                  .games = 4,
                                  .threads = 2,
                                  .progress = stop_at,
                                  .user = &limit};
    faro_batch_result result;
    assert_int_equal(faro_batch_run(content, &options, &result, NULL), FARO_OK);
    assert_int_equal(result.games, 0);
    assert_int_equal(result.digest, 0);
    faro_content_destroy(content);
}

static int set_up(void **state) {
    static const char *const bots[] = {"random", "random"};
    static fixture at;
    at.folder = scratch_folder_create();
    at.content = load_with_mod(write_pack(at.folder, "lots", ", `scenario`: `pair`", RULES), NULL);
    /* The seeds wrap around, so that game 30 has the seed 0. */
    at.options =
        (faro_batch_options){.bots = bots, .bot_count = 2, .seed = UINT64_MAX - 29, .games = GAMES};
    *state = &at;
    return 0;
}

static int tear_down(void **state) {
    fixture *at = *state;
    faro_content_destroy(at->content);
    scratch_folder_remove(at->folder);
    return 0;
}

int main(int argc, char **argv) {
    split_count = argc > 1 ? (int)strtol(argv[1], NULL, 10) : split_count;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(splits_into_shares_that_tile_the_batch),
        cmocka_unit_test(plays_a_batch_with_every_outcome),
        cmocka_unit_test(merges_in_any_order_and_grouping_to_the_result_of_one_run),
        cmocka_unit_test(counts_a_repeat_once_and_refuses_an_overlap),
        cmocka_unit_test(says_which_seeds_are_missing),
        cmocka_unit_test(names_what_another_batch_differs_in),
        cmocka_unit_test(refuses_a_range_outside_the_batch),
        cmocka_unit_test(refuses_other_content),
        cmocka_unit_test(takes_one_batch_however_it_is_spelt),
        cmocka_unit_test(refuses_every_cut_and_every_changed_byte),
        cmocka_unit_test(refuses_what_another_build_played),
        cmocka_unit_test(refuses_a_part_that_cannot_be),
        cmocka_unit_test(writes_wide_sums_in_decimal),
        cmocka_unit_test(keeps_the_first_games_when_it_is_stopped),
        cmocka_unit_test(goes_on_to_the_very_part_that_was_never_stopped),
        cmocka_unit_test(drops_the_game_of_a_search_that_is_stopped),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
