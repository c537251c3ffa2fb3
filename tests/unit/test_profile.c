#include "support/testing.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "faro/profile.h"
#include "faro/record.h"
#include "support/report_checks.h"
#include "support/written_game.h"

#define STORED_PROFILE FARO_SOURCE_DIR "/tests/formats/version_1/profile.json"

typedef struct fixture {
    scratch_folder *scratch;
    const char *folder;
    faro_content *content;
    faro_game *game;
    faro_profile *profile;
    faro_report *report;
} fixture;

static void reopen(fixture *test) {
    faro_profile_destroy(test->profile);
    test->profile = faro_profile_open(test->content, test->folder, test->report);
    assert_non_null(test->profile);
}

static int set_up(void **state) {
    fixture *test = calloc(1, sizeof *test);
    assert_non_null(test);
    test->scratch = scratch_folder_create();
    test->folder = scratch_folder_path(test->scratch, "data");
    test->content = load_with_mod(FARO_SOURCE_DIR "/tests/formats/career", NULL);
    test->game = faro_game_create(test->content, NULL);
    test->report = faro_report_create();
    reopen(test);
    *state = test;
    return 0;
}

static int tear_down(void **state) {
    fixture *test = *state;
    faro_profile_destroy(test->profile);
    faro_game_destroy(test->game);
    faro_content_destroy(test->content);
    faro_report_destroy(test->report);
    scratch_folder_remove(test->scratch);
    free(test);
    return 0;
}

/* `option` may be NULL. */
static void start(fixture *test, const char *option, const char *value) {
    faro_start_options options = {
        .seed = 7, .options = &(faro_option){option, value}, .option_count = option != NULL};
    assert_int_equal(faro_profile_start(test->profile, test->game, &options), FARO_OK);
}

static faro_status merge(fixture *test) {
    return faro_profile_merge(test->profile, test->game,
                              &(faro_profile_merge_options){.date = 1800000000}, test->report);
}

/* The moves are separated by spaces, and each is merged. */
static void play(fixture *test, const char *moves) {
    char move[16];
    for (int length = 0; sscanf(moves, "%15s%n", move, &length) == 1; moves += length) {
        apply_text(test->game, move);
        assert_int_equal(merge(test), FARO_OK);
    }
}

static void load(fixture *test, const char *save) {
    reopen(test);
    assert_int_equal(faro_game_load(test->game, save, strlen(save), test->report), FARO_OK);
    assert_int_equal(merge(test), FARO_OK);
}

/* The names of an entry's items with spaces between, or "absent". Valid until the next call. */
static const char *value_in(const faro_profile_entry *entries, const char *name) {
    static char text[512];
    while (entries && strcmp(entries->name, name) != 0) {
        entries = entries->next;
    }
    int length = snprintf(text, sizeof text, "%s", entries ? "" : " absent");
    for (const faro_profile_item *item = entries ? entries->items : NULL; item; item = item->next) {
        length += snprintf(text + length, sizeof text - (size_t)length, " %s", item->name);
    }
    return text + (length > 0);
}

#define assert_variable(test, name, expected)                                                      \
    assert_string_equal(value_in(faro_profile_variables((test)->profile), name), expected)

static const faro_statistics *group_of(const fixture *test, const char *by, const char *value) {
    const faro_statistics *group = faro_profile_statistics(test->profile);
    while (group && strcmp(value_in(group->of, by), value) != 0) {
        group = group->next;
    }
    assert_non_null(group);
    return group;
}

static int history_length(const fixture *test) {
    int count = 0;
    for (const faro_past_game *past = faro_profile_history(test->profile); past;
         past = past->next) {
        count++;
    }
    return count;
}

static void nothing_is_made_until_there_is_something_to_keep(void **state) {
    fixture *test = *state;
    start(test, "deepest", "9");
    assert_int_equal(merge(test), FARO_OK);
    assert_int_equal(access(test->folder, F_OK), -1);
    assert_int_equal(faro_profile_statistics(test->profile)->games, 0);
    play(test, "dig");
    assert_variable(test, "career:coins", "1");
    assert_variable(test, "career:deepest", "absent");
}

static void each_rule_keeps_its_own_and_the_next_game_reads_it(void **state) {
    fixture *test = *state;
    start(test, "tool", "pickaxe");
    play(test, "sift dig dig spend dig");
    reopen(test);
    start(test, "depth", "1");
    assert_int_equal(faro_entity_stat(test->game, faro_game_entity(test->game),
                                      find_known(test->content, FARO_STAT, "coins")),
                     2 * FARO_ONE);
    play(test, "sift dig");
    assert_int_equal(player_stat(test->game, 0, "cheers"), 0);
    assert_variable(test, "career:coins", "3");
    assert_variable(test, "career:deepest", "3");
    assert_variable(test, "career:fastest", "2");
    assert_variable(test, "career:last_tool", "career:spade");
    assert_variable(test, "career:finds", "career:bone career:ruby");
    assert_true(faro_profile_achieved(test->profile,
                                      find_known(test->content, FARO_DEFINITION, "treasure")));
    assert_nothing_reported(test->report);
}

static void a_replay_verifies_without_the_profile_that_it_read(void **state) {
    fixture *test = *state;
    start(test, NULL, NULL);
    play(test, "dig dig");
    start(test, NULL, NULL);
    const char *path = scratch_folder_path(test->scratch, "game.jsonl");
    faro_recorder *recorder = faro_recorder_create(test->game, path, test->report);
    faro_move spend;
    assert_int_equal(faro_move_parse(test->game, "spend", &spend), FARO_OK);
    assert_int_equal(faro_recorder_apply(recorder, &spend), FARO_OK);
    assert_int_equal(faro_recorder_finish(recorder, test->report), FARO_OK);
    assert_int_equal(remove(faro_profile_path(test->profile)), 0);
    assert_int_equal(faro_replay_verify(test->content, path, NULL, test->report), FARO_OK);
    reopen(test);
    assert_null(faro_profile_variables(test->profile));
}

static void a_save_that_is_continued_twice_counts_once(void **state) {
    fixture *test = *state;
    start(test, NULL, NULL);
    play(test, "dig");
    char *save = faro_game_save(test->game, test->report);
    play(test, "dig");
    assert_variable(test, "career:coins", "2");
    load(test, save);
    assert_variable(test, "career:coins", "1");
    assert_variable(test, "career:deepest", "2");
    play(test, "give_up");
    load(test, save);
    play(test, "dig dig");
    assert_variable(test, "career:coins", "1");
    assert_variable(test, "career:finds", "career:ruby");
    assert_int_equal(history_length(test), 1);
    assert_int_equal(faro_profile_statistics(test->profile)->games, 1);
    assert_int_equal(faro_profile_statistics(test->profile)->wins, 0);
    faro_free(save);
}

static void merging_again_leaves_both_files_as_they_are(void **state) {
    fixture *test = *state;
    const char *previous_path = scratch_folder_path(test->scratch, "data/profile.previous.json");
    start(test, NULL, NULL);
    play(test, "dig dig");
    char *previous = read_all_text(faro_profile_path(test->profile));
    play(test, "dig");
    char *latest = read_all_text(faro_profile_path(test->profile));
    reopen(test);
    assert_int_equal(merge(test), FARO_OK);
    assert_file_is(faro_profile_path(test->profile), latest);
    assert_file_is(previous_path, previous);
    free(previous);
    free(latest);
}

static void two_games_at_once_both_count(void **state) {
    fixture *test = *state;
    fixture other = *test;
    other.game = faro_game_create(test->content, NULL);
    other.profile = faro_profile_open(test->content, test->folder, NULL);
    start(test, NULL, NULL);
    start(&other, NULL, NULL);
    play(test, "dig");
    play(&other, "dig dig give_up");
    play(test, "dig dig");
    assert_variable(test, "career:coins", "5");
    assert_int_equal(history_length(test), 2);
    faro_profile_destroy(other.profile);
    faro_game_destroy(other.game);
}

static void statistics_have_streaks_for_all_and_by_option(void **state) {
    fixture *test = *state;
    static const char *const GAMES[][2] = {{"rain", "dig dig dig"}, {"snow", "dig dig dig"},
                                           {"rain", "dig dig dig"}, {"snow", "give_up"},
                                           {"rain", "dig dig dig"}, {"fair", "dig"}};
    for (size_t i = 0; i < sizeof GAMES / sizeof *GAMES; i++) {
        start(test, "weather", GAMES[i][0]);
        play(test, GAMES[i][1]);
    }
    assert_int_equal(faro_profile_statistics(test->profile)->streak, 1);
    assert_int_equal(faro_profile_merge(test->profile, test->game,
                                        &(faro_profile_merge_options){.abandoned = true}, NULL),
                     FARO_OK);
    const faro_statistics *all = faro_profile_statistics(test->profile);
    const int64_t figures[] = {all->games,     all->wins,   all->losses,
                               all->abandoned, all->streak, all->best_streak};
    const int64_t expected[] = {6, 4, 1, 1, 0, 3};
    assert_memory_equal(figures, expected, sizeof expected);
    assert_int_equal(group_of(test, "career:weather", "rain")->streak, 3);
    assert_int_equal(group_of(test, "career:weather", "snow")->losses, 1);
    assert_int_equal(group_of(test, "scenario", "career:dig")->games, 6);
    for (; all; all = all->next) {
        assert_string_equal(value_in(all->of, "career:omen"), "absent");
    }
    assert_int_equal(faro_profile_history(test->profile)->outcome, FARO_OUTCOME_ABANDONED);
}

static void groups_by_one_thing_stand_together_in_the_order_of_the_file(void **state) {
    fixture *test = *state;
    write_json(test->scratch, "data/profile.json",
               "{`format`: `faro-profile`, `version`: 1, `game`: `career`, `statistics`: ["
               "{`options`: {`z:z`: 2}, `games`: 2}, {`options`: {`a:a`: 1}, `games`: 5},"
               "{`options`: {`z:z`: 1}, `games`: 3}, {`games`: 1}, {`scenario`: `s`, `games`: 7},"
               "{`options`: {`a:a`: 0}, `games`: 6}, {`options`: {`z:z`: 3}, `games`: 4}]}");
    reopen(test);
    int count = 0;
    for (const faro_statistics *each = faro_profile_statistics(test->profile); each;
         each = each->next) {
        assert_int_equal(each->games, ++count);
    }
    assert_int_equal(count, 7);
}

static void the_history_forgets_old_games_but_they_stay_counted(void **state) {
    fixture *test = *state;
    start(test, NULL, NULL);
    char *save = faro_game_save(test->game, test->report);
    play(test, "give_up");
    char *text = read_all_text(faro_profile_path(test->profile));
    char *grown = replace_first(text, "\"checksum\"", "\"removed\"");
    for (int i = 0; i < FARO_HISTORY_LIMIT - 1; i++) {
        free(text);
        text = grown;
        grown = replace_first(text, "\"history\": [",
                              "\"history\": [{\"identity\": \"0000000000000002\", \"seed\": \"1\", "
                              "\"outcome\": \"won\"},");
    }
    scratch_folder_write(test->scratch, "data/profile.json", grown);
    start(test, NULL, NULL);
    play(test, "give_up");
    load(test, save);
    play(test, "give_up");
    assert_int_equal(history_length(test), FARO_HISTORY_LIMIT);
    assert_int_equal(faro_profile_statistics(test->profile)->games, 2);
    faro_free(save);
    free(text);
    free(grown);
}

static void the_stored_profile_of_version_1_opens_and_keeps_what_is_unknown(void **state) {
    fixture *test = *state;
    char *text = read_all_text(STORED_PROFILE);
    scratch_folder_write(test->scratch, "data/profile.json", text);
    free(text);
    reopen(test);
    const faro_past_game *past = faro_profile_history(test->profile)->next;
    assert_int_equal(past->outcome, FARO_OUTCOME_WON);
    assert_int_equal(past->date, 1800000000);
    assert_int_equal(past->seed, 7);
    assert_int_equal(past->scenario->value, find_known(test->content, FARO_SCENARIO, "dig"));
    assert_string_equal(value_in(past->options, "career:weather"), "rain");
    assert_string_equal(value_in(past->metrics, "dug"), "3");
    assert_string_equal(value_in(past->details, "bag"), "career:spade career:bone career:ruby");
    start(test, NULL, NULL);
    play(test, "dig dig dig");
    assert_variable(test, "career:coins", "8");
    assert_variable(test, "career:finds", "career:bone career:ruby fossils:trilobite");
    assert_variable(test, "fossils:digs", "4");
    assert_int_equal(faro_profile_statistics(test->profile)->games, 3);
    text = read_all_text(faro_profile_path(test->profile));
    assert_non_null(strstr(text, "\"motto\": \"deeper\""));
    free(text);
    assert_nothing_reported(test->report);
}

static void a_profile_with_its_keys_in_another_order_counts_on_in_the_same_groups(void **state) {
    fixture *test = *state;
    char *text = read_all_text(STORED_PROFILE);
    char *changed =
        replace_first(text, "{\"career:tool\": {\"id\": \"career:spade\", \"kind\": \"faro:card\"}",
                      "{\"career:tool\": {\"kind\": \"faro:card\", \"id\": \"career:spade\"}");
    scratch_folder_write(test->scratch, "data/profile.json", changed);
    start(test, NULL, NULL);
    play(test, "give_up");
    assert_int_equal(group_of(test, "career:tool", "career:spade")->games, 3);
    free(changed);
    free(text);
}

static void a_damaged_or_newer_profile_is_named_and_left_alone(void **state) {
    fixture *test = *state;
    static const char *const CHANGES[][3] = {
        {"\"version\": 1", "\"version\": 2", "open it with a newer Faro"},
        {"\"career:coins\": 1", "\"career:coins\": 7", "does not match this checksum"},
        {"\"variables\": {", "\"variables\": ", "is left as it is"},
        {"faro-profile", "faro-save", "this is not a profile"},
        {"\"checksum\"", "\"history\": [{\"seed\": 1}], \"sum\"", "\"seed\" should be a text"},
        {"\"checksum\"", "\"statistics\": [{\"games\": -1}], \"sum\"", "expected a whole number"}};
    start(test, NULL, NULL);
    play(test, "dig");
    apply_text(test->game, "dig");
    const char *path = faro_profile_path(test->profile);
    char *sound = read_all_text(path);
    for (size_t i = 0; i < sizeof CHANGES / sizeof *CHANGES; i++) {
        char *changed = replace_first(sound, CHANGES[i][0], CHANGES[i][1]);
        scratch_folder_write(test->scratch, "data/profile.json", changed);
        faro_report *report = faro_report_create();
        assert_null(faro_profile_open(test->content, test->folder, report));
        assert_reported(report, CHANGES[i][2]);
        assert_int_equal(merge(test), FARO_BAD_INPUT);
        assert_file_is(path, changed);
        faro_report_destroy(report);
        free(changed);
    }
    scratch_folder_write(test->scratch, "data/profile.json", sound);
    assert_int_equal(merge(test), FARO_OK);
    assert_variable(test, "career:coins", "2");
    free(sound);
}

static void a_full_disk_loses_nothing_and_the_next_merge_catches_up(void **state) {
    fixture *test = *state;
    start(test, NULL, NULL);
    play(test, "dig");
    apply_text(test->game, "dig");
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){16, usual.rlim_max}), 0);
    faro_status status = merge(test);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_int_equal(status, FARO_BAD_INPUT);
    assert_only_reported(test->report, "cannot write the profile");
    assert_variable(test, "career:coins", "1");
    assert_int_equal(merge(test), FARO_OK);
    reopen(test);
    assert_variable(test, "career:coins", "2");
}

static void a_game_that_no_profile_started_is_refused(void **state) {
    fixture *test = *state;
    assert_int_equal(faro_game_start(test->game, faro_default_scenario(test->content), 1), FARO_OK);
    assert_int_equal(merge(test), FARO_REFUSED);
    assert_only_reported(test->report, "not started with the profile");
}

/* Replaces the fixture's game with one of this version and content. */
static void install(fixture *test, const char *version, const char *content) {
    char manifest[64];
    snprintf(manifest, sizeof manifest, "{`id`: `shed`, `version`: `%s`}", version);
    const char *path = write_pack(test->scratch, "shed", "", content);
    write_json(test->scratch, "shed/pack.json", manifest);
    write_json(test->scratch, "shed/flow.json",
               "{`scenarios`: [{`id`: `pair`, `players`: [`faro:player`, `faro:player`], `scene`: "
               "`bench`}], `enchantments`: [{`id`: `shine`}]}");
    faro_profile_destroy(test->profile);
    faro_game_destroy(test->game);
    faro_content_destroy(test->content);
    test->profile = NULL;
    test->content = load_with_mod(path, NULL);
    test->game = faro_game_create(test->content, NULL);
    reopen(test);
}

static void the_history_has_the_zones_in_play_and_the_outcome_of_its_seat(void **state) {
    fixture *test = *state;
    install(test, "1.0.0",
            "{`zones`: {`tray`: {}}, `cards`: [{`id`: `saw`, `max_level`: 3}], `scenes`: [{`id`: "
            "`bench`, `moves`: ["
            "{`id`: `win`, `do`: [{`create`: `saw`, `to`: `tray`}, {`create`: `saw`, `to`: `deck`, "
            "`as`: `made`}, {`upgrade`: `made`},"
            "{`enchant`: `shine`, `target`: `made`}, {`end_game`: `player`}]}, {`id`: `draw`, "
            "`do`: {`end_game`: `players`}}]}]}");
    start(test, NULL, NULL);
    play(test, "win");
    const faro_profile_entry *details = faro_profile_history(test->profile)->details;
    assert_null(details->next);
    assert_string_equal(value_in(details, "faro:deck"), "shed:saw");
    assert_int_equal(details->items->level, 2);
    assert_string_equal(details->items->attachments->title, "Shine");
    start(test, NULL, NULL);
    apply_text(test->game, "win");
    assert_int_equal(faro_profile_merge(test->profile, test->game,
                                        &(faro_profile_merge_options){.seat = 2}, NULL),
                     FARO_REFUSED);
    assert_int_equal(faro_profile_merge(test->profile, test->game,
                                        &(faro_profile_merge_options){.seat = 1}, NULL),
                     FARO_OK);
    assert_int_equal(faro_profile_history(test->profile)->outcome, FARO_OUTCOME_LOST);
    start(test, NULL, NULL);
    play(test, "draw");
    assert_int_equal(faro_profile_statistics(test->profile)->ties, 1);
}

#define SHED(stat, achievement, more)                                                              \
    "{`stats`: {`" stat "`: {`profile`: `sum`}}, `achievements`: [{`id`: `" achievement            \
    "`}], " more "`scenes`: [{`id`: `bench`, `moves`: {`id`: `work`, `do`: [{`add`: `" stat        \
    "`}, {`achieve`: `" achievement "`}]}}]}"

static void a_patch_s_renames_reach_the_profile_and_a_game_under_way(void **state) {
    fixture *test = *state;
    install(test, "1.0.0", SHED("nails", "handy", ""));
    start(test, NULL, NULL);
    play(test, "work");
    start(test, NULL, NULL);
    play(test, "work");
    char *save = faro_game_save(test->game, test->report);
    install(test, "1.1.0",
            SHED("screws", "deft",
                 "`migrations`: {`1.1.0`: {`rename`: {`stats`: {`nails`: `screws`}, "
                 "`achievements`: {`handy`: `deft`}}}},"));
    assert_true(
        faro_profile_achieved(test->profile, find_known(test->content, FARO_DEFINITION, "deft")));
    load(test, save);
    assert_variable(test, "shed:screws", "2");
    play(test, "work");
    reopen(test);
    assert_variable(test, "shed:screws", "3");
    assert_variable(test, "shed:nails", "absent");
    faro_free(save);
}

/* Wins one game after another, each for one coin, and tells the parent when it has begun. */
static void win_until_killed(fixture *test, int told) {
    for (bool first = true;; first = false) {
        start(test, "depth", "1");
        apply_text(test->game, "dig");
        if (merge(test) != FARO_OK || (first && write(told, "", 1) != 1)) {
            _exit(1);
        }
    }
}

static void a_kill_at_any_moment_leaves_a_whole_profile(void **state) {
    fixture *test = *state;
    faro_rng dice = faro_rng_stream(1, "kills");
    for (int round = 1; round <= 20; round++) {
        int ends[2];
        char byte = 0;
        assert_int_equal(pipe(ends), 0);
        pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0) {
            win_until_killed(test, ends[1]);
        }
        close(ends[1]);
        assert_int_equal(read(ends[0], &byte, 1), 1);
        close(ends[0]);
        nanosleep(&(struct timespec){.tv_nsec = (long)faro_rng_below(&dice, 4000000)}, NULL);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        reopen(test);
        int64_t wins = faro_profile_statistics(test->profile)->wins;
        assert_true(wins >= round);
        assert_int_equal(
            strtoll(value_in(faro_profile_variables(test->profile), "career:coins"), NULL, 10),
            wins);
    }
}

#define PROFILE_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        PROFILE_TEST(nothing_is_made_until_there_is_something_to_keep),
        PROFILE_TEST(each_rule_keeps_its_own_and_the_next_game_reads_it),
        PROFILE_TEST(a_replay_verifies_without_the_profile_that_it_read),
        PROFILE_TEST(a_save_that_is_continued_twice_counts_once),
        PROFILE_TEST(merging_again_leaves_both_files_as_they_are),
        PROFILE_TEST(two_games_at_once_both_count),
        PROFILE_TEST(statistics_have_streaks_for_all_and_by_option),
        PROFILE_TEST(groups_by_one_thing_stand_together_in_the_order_of_the_file),
        PROFILE_TEST(the_history_forgets_old_games_but_they_stay_counted),
        PROFILE_TEST(the_stored_profile_of_version_1_opens_and_keeps_what_is_unknown),
        PROFILE_TEST(a_profile_with_its_keys_in_another_order_counts_on_in_the_same_groups),
        PROFILE_TEST(a_damaged_or_newer_profile_is_named_and_left_alone),
        PROFILE_TEST(a_full_disk_loses_nothing_and_the_next_merge_catches_up),
        PROFILE_TEST(a_game_that_no_profile_started_is_refused),
        PROFILE_TEST(the_history_has_the_zones_in_play_and_the_outcome_of_its_seat),
        PROFILE_TEST(a_patch_s_renames_reach_the_profile_and_a_game_under_way),
        PROFILE_TEST(a_kill_at_any_moment_leaves_a_whole_profile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
