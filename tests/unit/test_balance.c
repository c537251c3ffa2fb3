/* The balance lab, on a game of dice in which the true worth of every card is known.
 * `test_balance COUNT` makes COUNT reports where it would make a few, and fails every allocation.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "balance/statistics.h"
#include "faro/balance.h"
#include "faro/host.h"
#include "faro/record.h"
#include "support/counting_host.h"
#include "support/report_checks.h"
#include "support/testing.h"
#include "support/written_game.h"

enum { BLANKS = 40, TEXT_SIZE = 8192 };

static int wide_count;

/* Three throws of 0 to 20. A card adds its `bonus`, and shifts the dice unless it is `quiet`. */
static const char DICE[] =
    "{`stats`: {`total`: 0, `throws`: 0, `harm`: 0, `bonus`: {`of`: `card`},"
    "           `quiet`: {`of`: `card`, `default`: false}, `edge`: {`option`: true}},"
    " `kinds`: {`pit`: {}}, `pits`: [{`id`: `shallow`}, {`id`: `deep`}],"
    " `scenes`: [{`id`: `table`, `moves`: [{`id`: `throw`, `pass`: true, `do`: ["
    "    {`add`: `total`, `amount`: `random(0, 20)`}, {`add`: `throws`},"
    "    {`add`: `harm`, `amount`: `throws`},"
    "    {`if`: `throws == 3`, `do`: {`end_game`: `players where total + edge > 30`}}]}]},"
    "  {`id`: `cheats`, `console`: true, `moves`: [{`id`: `gift`,"
    "    `pick`: {`name`: `card`, `type`: `card definition`}, `do`: ["
    "    {`add`: `total`, `amount`: `card.bonus`},"
    "    {`repeat`: `if(card.quiet, 0, 3)`, `do`: {`let`: `lost`, `be`: `random(0, 20)`}}]}]}],"
    " `scenarios`: [{`id`: `game`, `scene`: `table`, `metrics`: {`total`: `total`}}],"
    " `studies`: [{`id`: `cards`, `things`: `definitions(card)`, `give`: `/gift`,"
    "    `score`: {`title`: `Total`, `value`: `total`}, `stage`: {`title`: `Throw`, `value`: "
    "`throws`},"
    "    `encounter`: `if(throws < 2, shallow, deep)`, `damage`: `harm`}]}";

static const char KNOWN_CARDS[] =
    "{`id`: `boon`, `bonus`: 25}, {`id`: `bane`, `bonus`: -25},"
    "{`id`: `sure`, `bonus`: 2, `quiet`: true}, {`id`: `mute`, `quiet`: true}";

typedef struct bench {
    scratch_folder *folder;
    faro_load_options load;
    faro_content *content;
    faro_balance_options options;
} bench;

static void set_up(bench *at, void **state, const char *cards, int blanks, const faro_host *host) {
    char text[TEXT_SIZE];
    int length = snprintf(text, sizeof text, "{`cards`: [%s", cards);
    for (int i = 0; i < blanks; i++) {
        length += snprintf(text + length, sizeof text - (size_t)length, "%s{`id`: `blank_%d`}",
                           i || *cards ? ", " : "", i);
    }
    (void)snprintf(text + length, sizeof text - (size_t)length, "]}");
    static const char *const EAGER[] = {"eager"};
    *at = (bench){*state, {.game = write_pack(*state, "dice", "", DICE), .host = host}};
    (void)write_json(at->folder, "dice/cards.json", text);
    at->content = load_valid(&at->load);
    at->options = (faro_balance_options){.load = &at->load,
                                         .bots = EAGER,
                                         .bot_count = 1,
                                         .games = 400,
                                         .pairs = 60,
                                         .folder = scratch_folder_path(at->folder, "report")};
}

static faro_balance *measure(const bench *at) {
    faro_report *report = faro_report_create();
    faro_balance *made = NULL;
    faro_status status = faro_balance_run(at->content, &at->options, &made, report);
    assert_nothing_reported(report);
    assert_int_equal(status, FARO_OK);
    faro_report_destroy(report);
    return made;
}

static int row_of(const faro_balance *made, const char *table, const char *column,
                  const char *text) {
    for (int row = 0; row < faro_balance_row_count(made, table); row++) {
        if (!strcmp(faro_balance_text(made, table, row, column), text)) {
            return row;
        }
    }
    fail_msg("%s has no row with %s", table, text);
    return -1;
}

static double worth_number(const faro_balance *made, const char *id, const char *column) {
    return faro_balance_number(made, "worth", row_of(made, "worth", "id", id), column);
}

static const char *worth_text(const faro_balance *made, const char *id, const char *column) {
    return faro_balance_text(made, "worth", row_of(made, "worth", "id", id), column);
}

static void assert_near(double value, double wanted, double tolerance) {
    if (!(fabs(value - wanted) <= tolerance)) {
        fail_msg("%f is not %f", value, wanted);
    }
}

static void intervals_match_the_textbook(void **state) {
    (void)state;
    assert_near(critical_value(0.05, 1), 12.7062, 1e-4);
    assert_near(critical_value(0.05, 2), 4.3027, 1e-4);
    assert_near(critical_value(0.05, 9), 2.2622, 1e-4);
    assert_near(critical_value(0.001, 30), 3.6460, 1e-4);
    assert_near(critical_value(0.05, 1000000), 1.96, 0.005);
    assert_near(estimate_share(81, 263).low, 0.2553, 1e-4);
    assert_near(estimate_share(81, 263).high, 0.3662, 1e-4);
    assert_near(estimate_share(0, 20).high, 0.1611, 1e-4);
    /* With a half in each cell: 8 / 102, give or take 1.96 * sqrt(17 - 64 / 102) / 102. */
    assert_near(estimate_share_change(12, 4, 100).low, 0.0007, 1e-4);
    assert_near(estimate_share_change(12, 4, 100).high, 0.1562, 1e-4);
}

static void known_worths_are_found_and_the_ends_flagged(void **state) {
    bench at;
    set_up(&at, state, KNOWN_CARDS, BLANKS, NULL);
    faro_balance *made = measure(&at);
    assert_string_equal(faro_balance_text(made, "worth", 0, "id"), "dice:boon");
    assert_string_equal(faro_balance_text(made, "worth", BLANKS + 3, "id"), "dice:bane");
    assert_true(worth_number(made, "dice:boon", "worth_low") < 25);
    assert_true(worth_number(made, "dice:boon", "worth_high") > 25);
    assert_true(worth_number(made, "dice:boon", "wins_low") > 0);
    assert_string_equal(worth_text(made, "dice:boon", "outlier"), "strong");
    assert_string_equal(worth_text(made, "dice:bane", "outlier"), "weak");
    assert_string_equal(worth_text(made, "dice:bane", "verdict"), "harms");
    /* Only pairs on the same seeds can give these exactly. */
    assert_string_equal(worth_text(made, "dice:sure", "worth"), "2");
    assert_string_equal(worth_text(made, "dice:mute", "verdict"), "no effect");
    for (int row = 0; row < faro_balance_row_count(made, "findings"); row++) {
        const char *id = faro_balance_text(made, "findings", row, "id");
        assert_false(strstr(id, "blank") || strstr(id, "mute"));
    }
    for (int i = 0; i < 4; i++) {
        int row = row_of(made, "findings", "id", i < 2 ? "dice:boon" : "dice:bane");
        char name[TEXT_SIZE];
        (void)snprintf(
            name, sizeof name, "report/%s",
            faro_balance_text(made, "findings", row, i % 2 ? "replay_without" : "replay"));
        faro_verification seen;
        assert_int_equal(
            faro_replay_verify(at.content, scratch_folder_path(at.folder, name), &seen, NULL),
            FARO_OK);
        assert_int_equal(seen.step, i % 2 ? 3 : 4);
    }
    faro_balance_destroy(made);
    faro_content_destroy(at.content);
}

static void games_go_to_the_suspects(void **state) {
    bench at;
    set_up(&at, state, "{`id`: `edgy`, `bonus`: 9}", BLANKS, NULL);
    faro_balance *made = measure(&at);
    double least = INFINITY;
    for (int row = 0; row <= BLANKS; row++) {
        least = fmin(least, faro_balance_number(made, "worth", row, "pairs"));
    }
    assert_near(least, 30, 0);
    assert_near(worth_number(made, "dice:edgy", "pairs"), 270, 0);
    assert_string_equal(worth_text(made, "dice:edgy", "outlier"), "strong");
    faro_balance_destroy(made);
    faro_content_destroy(at.content);
}

static void chance_is_not_flagged_and_intervals_hold(void **state) {
    bench at;
    set_up(&at, state, "", BLANKS, NULL);
    int reports = wide_count ? wide_count : 4;
    int with_a_flag = 0;
    int misses = 0;
    for (int i = 0; i < reports; i++) {
        at.options.seed = (uint64_t)i * 1000;
        faro_balance *made = measure(&at);
        bool flags = faro_balance_row_count(made, "findings") > 0;
        for (int row = 0; row < BLANKS; row++) {
            flags |= strcmp(faro_balance_text(made, "worth", row, "verdict"), "unclear") != 0;
            misses += faro_balance_number(made, "worth", row, "worth_low") > 0 ||
                      faro_balance_number(made, "worth", row, "worth_high") < 0;
        }
        with_a_flag += flags;
        faro_balance_destroy(made);
    }
    print_message("%d of %d reports flag chance; %d of %d intervals miss\n", with_a_flag, reports,
                  misses, reports * BLANKS);
    assert_true(with_a_flag <= (reports + 19) / 20);
    assert_in_range(misses, 1, reports * BLANKS * 7 / 100);
    faro_content_destroy(at.content);
}

static void plain_games_are_told_by_option_stage_and_encounter(void **state) {
    bench at;
    set_up(&at, state, "", 0, NULL);
    at.options.by = &(faro_option){"edge", "-100, 100"};
    at.options.by_count = 1;
    faro_balance *made = measure(&at);
    assert_string_equal(faro_balance_text(made, "wins", 0, "rate"), "0.5");
    assert_string_equal(
        faro_balance_text(made, "wins", row_of(made, "wins", "value", "-100"), "wins"), "0");
    assert_string_equal(
        faro_balance_text(made, "wins", row_of(made, "wins", "value", "100"), "wins"), "200");
    assert_int_equal(faro_balance_row_count(made, "endings"), 1);
    assert_string_equal(faro_balance_text(made, "endings", 0, "from"), "3");
    /* The throws do 1, 2 and 3, and the second leads from one pit to the other. */
    static const char *const ENCOUNTERS[][3] = {{"encounter", "dice:shallow", "dice:deep"},
                                                {"met", "400", "400"},
                                                {"stage", "0", "2"},
                                                {"damage", "3", "3"},
                                                {"defeats", "0", "200"}};
    for (size_t i = 0; i < sizeof ENCOUNTERS / sizeof *ENCOUNTERS; i++) {
        assert_string_equal(faro_balance_text(made, "encounters", 0, ENCOUNTERS[i][0]),
                            ENCOUNTERS[i][1]);
        assert_string_equal(faro_balance_text(made, "encounters", 1, ENCOUNTERS[i][0]),
                            ENCOUNTERS[i][2]);
    }
    assert_non_null(strstr(faro_balance_json(made), "No worth is measured"));
    faro_balance_destroy(made);
    faro_content_destroy(at.content);
}

static void a_sweep_is_paired(void **state) {
    bench at;
    set_up(&at, state, "", 0, NULL);
    const faro_number values[] = {0, 7 * FARO_ONE};
    at.options.sweep = &(faro_balance_sweep){"stat", "total", "default", values, 2};
    faro_balance *made = measure(&at);
    int none = row_of(made, "changes", "swept", "0");
    int seven = row_of(made, "changes", "swept", "7");
    assert_string_equal(faro_balance_text(made, "changes", none, "verdict"), "same");
    assert_string_equal(faro_balance_text(made, "changes", seven, "verdict"), "higher");
    assert_string_equal(faro_balance_text(made, "changes", seven + 1, "measure"), "score");
    assert_string_equal(faro_balance_text(made, "changes", seven + 1, "change"), "7");
    faro_balance_destroy(made);
    faro_content_destroy(at.content);
}

typedef struct stopper {
    int64_t stops_at;
    int64_t first_seen; /* -1 until it is asked */
} stopper;

static bool go_on(int64_t played, int64_t planned, void *user) {
    stopper *limit = user;
    assert_true(played <= planned);
    limit->first_seen = limit->first_seen < 0 ? played : limit->first_seen;
    return played < limit->stops_at;
}

static void threads_and_stops_change_nothing(void **state) {
    bench at;
    set_up(&at, state, KNOWN_CARDS, 8, NULL);
    faro_balance *whole = measure(&at);
    int64_t kept = 0;
    const int64_t stops[] = {0, 150, 600, 900, INT64_MAX};
    for (size_t i = 0; i < sizeof stops / sizeof *stops; i++) {
        stopper limit = {stops[i], -1};
        at.options.threads = stops[i] == 600 || stops[i] == INT64_MAX ? 3 : 1;
        at.options.progress = go_on;
        at.options.user = &limit;
        faro_balance *part = measure(&at);
        assert_true(limit.first_seen >= kept || limit.first_seen < 0);
        kept = (int64_t)faro_balance_number(part, "about", 0, "played");
        assert_int_equal(faro_balance_is_partial(part), stops[i] != INT64_MAX);
        if (stops[i] == INT64_MAX) {
            assert_string_equal(faro_balance_json(part), faro_balance_json(whole));
        } else {
            assert_true(stops[i] != 150 || kept == 150);
            assert_non_null(strstr(faro_balance_text(part, "notes", 0, "note"), "partial"));
        }
        faro_balance_destroy(part);
    }
    faro_balance_destroy(whole);
    faro_content_destroy(at.content);
}

typedef struct killer {
    stopper limit;
    const char *path;
    char *left; /* what a kill at the stop would leave */
    size_t size;
} killer;

static bool go_on_or_note_what_is_left(int64_t played, int64_t planned, void *user) {
    killer *of = user;
    bool goes_on = go_on(played, planned, &of->limit);
    if (!goes_on) {
        of->left = faro_file_read(NULL, of->path, 1 << 24, &of->size, NULL);
    }
    return goes_on;
}

static void a_kill_loses_no_game_however_often_the_work_is_carried_on(void **state) {
    bench at;
    set_up(&at, state, "", 0, NULL);
    faro_balance *whole = measure(&at);
    int64_t kept = 0;
    for (int64_t moment = 30; moment <= 90; moment += 30) {
        killer kill = {{moment, -1}, scratch_folder_path(at.folder, "report/unfinished.txt")};
        at.options.threads = 1;
        at.options.progress = go_on_or_note_what_is_left;
        at.options.user = &kill;
        faro_balance_destroy(measure(&at));
        assert_int_equal(kill.limit.first_seen, kept);
        kept = moment;
        assert_non_null(kill.left);
        FILE *file = fopen(scratch_folder_path(at.folder, "report/unfinished.txt"), "wb");
        assert_int_equal(fwrite(kill.left, 1, kill.size, file), kill.size);
        /* The kill also cuts a line short. */
        assert_true(fputs("0 0 1", file) >= 0 && fclose(file) == 0);
        faro_free(kill.left);
    }
    stopper never = {INT64_MAX, -1};
    at.options.progress = go_on;
    at.options.user = &never;
    faro_balance *again = measure(&at);
    assert_int_equal(never.first_seen, kept);
    assert_string_equal(faro_balance_json(again), faro_balance_json(whole));
    faro_balance_destroy(again);
    faro_balance_destroy(whole);
    faro_content_destroy(at.content);
}

static void work_of_other_options_or_damaged_is_not_carried_on(void **state) {
    bench at;
    set_up(&at, state, "", 0, NULL);
    faro_balance *whole = measure(&at);
    for (int is_damaged = 0; is_damaged < 2; is_damaged++) {
        at.options.seed = !is_damaged;
        at.options.progress = go_on;
        at.options.user = &(stopper){100, -1};
        faro_balance_destroy(measure(&at));
        if (is_damaged) {
            FILE *file = fopen(scratch_folder_path(at.folder, "report/unfinished.txt"), "r+b");
            assert_int_equal(fseek(file, 2000, SEEK_SET), 0);
            assert_true(fputs("1 1\n", file) >= 0 && fclose(file) == 0);
        }
        at.options.seed = 0;
        at.options.progress = NULL;
        faro_report *report = faro_report_create();
        faro_balance *again = NULL;
        assert_int_equal(faro_balance_run(at.content, &at.options, &again, report), FARO_OK);
        check_reported(report, is_damaged ? NULL : "starts afresh", !is_damaged, __FILE__,
                       __LINE__);
        assert_string_equal(faro_balance_json(again), faro_balance_json(whole));
        faro_report_destroy(report);
        faro_balance_destroy(again);
    }
    faro_balance_destroy(whole);
    faro_content_destroy(at.content);
}

static void running_out_of_memory_is_reported_and_leaks_nothing(void **state) {
    counting_host counter;
    counting_host_begin(&counter);
    bench at;
    set_up(&at, state, KNOWN_CARDS, 4, &counter.host);
    at.options.games = 40;
    at.options.pairs = 30;
    faro_balance *whole = measure(&at);
    assert_true(faro_balance_row_count(whole, "findings") > 0);
    /* A run that finds its files there already asks for less than the first. */
    long before = counter.asked;
    faro_balance_destroy(measure(&at));
    long needed = counter.asked - before;
    long held = counter.outstanding;
    for (long i = 1; i <= needed; i += wide_count ? 1 : needed / 6) {
        counter.first_failure = counter.asked + i;
        counter.last_failure = counter.first_failure;
        faro_report *report = faro_report_create();
        faro_balance *made = NULL;
        if (faro_balance_run(at.content, &at.options, &made, report) == FARO_OK) {
            assert_string_equal(faro_balance_json(made), faro_balance_json(whole));
        } else {
            assert_null(made);
            assert_reported(report, "memory");
        }
        faro_balance_destroy(made);
        faro_report_destroy(report);
        assert_int_equal(counter.outstanding, held);
        (void)remove(scratch_folder_path(at.folder, "report/unfinished.txt"));
    }
    /* If it fails while it writes the report, the games are kept. */
    counter.first_failure = counter.asked + needed;
    counter.last_failure = counter.first_failure;
    faro_balance *failed = NULL;
    assert_int_not_equal(faro_balance_run(at.content, &at.options, &failed, NULL), FARO_OK);
    assert_int_equal(remove(scratch_folder_path(at.folder, "report/unfinished.txt")), 0);
    faro_balance_destroy(whole);
    faro_content_destroy(at.content);
}

int main(int argc, char **argv) {
    wide_count = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(intervals_match_the_textbook),
        SCRATCH_TEST(known_worths_are_found_and_the_ends_flagged),
        SCRATCH_TEST(games_go_to_the_suspects),
        SCRATCH_TEST(chance_is_not_flagged_and_intervals_hold),
        SCRATCH_TEST(plain_games_are_told_by_option_stage_and_encounter),
        SCRATCH_TEST(a_sweep_is_paired),
        SCRATCH_TEST(threads_and_stops_change_nothing),
        SCRATCH_TEST(a_kill_loses_no_game_however_often_the_work_is_carried_on),
        SCRATCH_TEST(work_of_other_options_or_damaged_is_not_carried_on),
        SCRATCH_TEST(running_out_of_memory_is_reported_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
