/* Slots and autosaves in a folder: what they keep, and what no mishap can take from them. */
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/portable.h"
#include "support/report_checks.h"
#include "support/saved_games.h"
#include "support/testing.h"
#include "support/written_game.h"
#include "system/file_system.h"

typedef struct shelf {
    scratch_folder *folder;
    faro_content *content;
    faro_game *game;   /* in play */
    faro_game *loaded; /* for looking at saves */
    faro_saves *saves;
    faro_report *report;
} shelf;

static faro_saves *open_saves(const shelf *at) {
    faro_saves *saves =
        faro_saves_create(at->content, scratch_folder_path(at->folder, "saves"), NULL);
    assert_non_null(saves);
    return saves;
}

static int set_up(void **state) {
    shelf *at = calloc(1, sizeof *at);
    assert_non_null(at);
    at->folder = scratch_folder_create();
    at->content = load_with_mod(CARAVAN_FOLDER, NULL);
    at->game = start_named(at->content, "journey", 1);
    at->loaded = faro_game_create(at->content, NULL);
    at->saves = open_saves(at);
    *state = at;
    return 0;
}

static int tear_down(void **state) {
    shelf *at = *state;
    faro_report_destroy(at->report);
    faro_saves_destroy(at->saves);
    faro_game_destroy(at->loaded);
    faro_game_destroy(at->game);
    faro_content_destroy(at->content);
    scratch_folder_remove(at->folder);
    free(at);
    return 0;
}

static faro_report *new_report(shelf *at) {
    faro_report_destroy(at->report);
    at->report = faro_report_create();
    return at->report;
}

static faro_status write_as(shelf *at, const char *name, bool replace) {
    return faro_saves_write(at->saves, name, at->game, &(faro_save_options){.replace = replace},
                            new_report(at));
}

static void autosave(shelf *at, const char *expected_name) {
    assert_int_equal(faro_saves_autosave(at->saves, at->game, new_report(at)), FARO_OK);
    assert_string_equal(faro_saves_autosave_name(at->saves), expected_name);
}

/* As another run of the program would. */
static faro_status look_at(shelf *at, const char *name) {
    faro_saves *saves = open_saves(at);
    faro_status status = faro_saves_load(saves, name, at->loaded, new_report(at));
    faro_saves_destroy(saves);
    return status;
}

static uint64_t hash_in(shelf *at, const char *name) {
    assert_int_equal(look_at(at, name), FARO_OK);
    return faro_game_hash(at->loaded);
}

static const faro_save_info *listed(shelf *at, const char *name) {
    assert_int_equal(faro_saves_list(at->saves, NULL), FARO_OK);
    return faro_saves_find(at->saves, name);
}

static int count_files(const shelf *at) {
    arena memory = {0};
    folder_listing files;
    assert_int_equal(folder_list(&memory, faro_saves_folder(at->saves), 100, &files), FILE_OK);
    arena_free(&memory);
    return files.count;
}

static void a_name_with_its_accents_apart_is_no_damage(void **state) {
    shelf *at = *state;
    assert_int_equal(write_as(at, "cafe\xCC\x81", false), FARO_OK);
    assert_int_equal(hash_in(at, "cafe\xCC\x81"), faro_game_hash(at->game));
}

static void assert_file_holds(const shelf *at, const char *name, const char *expected) {
    char *text = read_all_text(scratch_folder_path(at->folder, name));
    assert_string_equal(text, expected);
    free(text);
}

/* Returns the file's new text, which the caller frees. */
static char *edit_file(const shelf *at, const char *name, const char *old, const char *changed) {
    char *text = read_all_text(scratch_folder_path(at->folder, name));
    char *edited = replace_first(text, old, changed);
    scratch_folder_write(at->folder, name, edited);
    free(text);
    return edited;
}

/* ---- Named slots ---- */

static void each_slot_opens_where_it_was_written(void **state) {
    shelf *at = *state;
    assert_null(listed(at, "Start"));
    uint64_t start = faro_game_hash(at->game);
    assert_int_equal(write_as(at, "Start", false), FARO_OK);
    apply_texts(at->game, caravan_opening);
    assert_int_equal(write_as(at, "Haggling", false), FARO_OK);
    assert_int_equal(hash_in(at, " START "), start);
    assert_int_equal(hash_in(at, "haggling"), faro_game_hash(at->game));
    assert_nothing_reported(at->report);
    const faro_save_info *info = listed(at, "haggling");
    assert_ptr_equal(info, faro_saves_get(at->saves, 0));
    assert_string_equal(info->name, "Haggling");
    assert_int_equal(info->moves, faro_game_move_count(at->game));
    assert_int_equal(info->metrics[1], faro_game_metric(at->game, 1));
    assert_true(info->opens && !info->patched && !info->is_autosave);
    assert_null(faro_saves_unfinished(at->saves));
}

static void a_slot_is_replaced_only_on_request_and_keeps_its_previous_save(void **state) {
    shelf *at = *state;
    uint64_t start = faro_game_hash(at->game);
    assert_int_equal(write_as(at, "mine", false), FARO_OK);
    apply_text(at->game, "ride oasis");
    assert_int_equal(write_as(at, "Mine", false), FARO_REFUSED);
    assert_only_reported(at->report, "there is a save \"mine\" already");
    assert_int_equal(write_as(at, "mine", true), FARO_OK);
    assert_int_equal(hash_in(at, "mine"), faro_game_hash(at->game));
    assert_int_equal(remove(scratch_folder_path(at->folder, "saves/mine.json")), 0);
    assert_int_equal(hash_in(at, "mine"), start);
    assert_int_equal(faro_saves_delete(at->saves, "mine", NULL), FARO_OK);
    assert_int_equal(count_files(at), 0);
    assert_int_equal(look_at(at, "mine"), FARO_REFUSED);
}

static void any_name_stays_inside_the_folder_and_comes_back_as_typed(void **state) {
    static const char *const names[] = {"../up", ".",  "a.previous", "a",       "NUL",
                                        "100%",  "%s", "Ærø \"1\"",  "灯台\\*", "%61"};
    static const char *const refused[] = {
        "",           "  ",
        "a\nb",       "\x1b[2J",
        "\xff",       "Autosave",
        "autosave-2", "12345678901234567890123456789012345678901234567890123456789012345"};
    shelf *at = *state;
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_int_equal(write_as(at, names[i], false), FARO_OK);
        assert_string_equal(listed(at, names[i])->name, names[i]);
    }
    for (int i = 0; i < COUNT_OF(refused); i++) {
        assert_int_equal(write_as(at, refused[i], true), FARO_REFUSED);
        assert_int_equal(faro_report_error_count(at->report), 1);
    }
    assert_int_equal(count_files(at), COUNT_OF(names));
}

static void a_damaged_save_is_left_alone_and_the_previous_one_opens(void **state) {
    static const char *const damage[][2] = {{"\"moves\": 1", "\"moves\": 2"}, {"{", "?"}};
    shelf *at = *state;
    for (int i = 0; i < COUNT_OF(damage); i++) {
        assert_int_equal(faro_game_start(at->game, faro_game_scenario(at->game), 1), FARO_OK);
        uint64_t start = faro_game_hash(at->game);
        assert_int_equal(write_as(at, "mine", false), FARO_OK);
        apply_text(at->game, "ride oasis");
        assert_int_equal(write_as(at, "mine", true), FARO_OK);
        char *damaged = edit_file(at, "saves/mine.json", damage[i][0], damage[i][1]);
        assert_int_equal(hash_in(at, "mine"), start);
        assert_only_reported(at->report, "this file is left alone: the save is damaged");
        assert_int_equal(listed(at, "mine")->condition, FARO_SAVE_DAMAGED);
        assert_int_equal(write_as(at, "mine", true), FARO_BAD_INPUT);
        assert_file_holds(at, "saves/mine.json", damaged);
        assert_int_equal(faro_saves_delete(at->saves, "mine", NULL), FARO_OK);
        free(damaged);
    }
}

static void a_newer_save_is_left_alone_and_does_not_fall_back(void **state) {
    shelf *at = *state;
    autosave(at, "autosave");
    apply_text(at->game, "ride oasis");
    autosave(at, "autosave");
    char *newer = edit_file(at, "saves/autosave.json", "\"version\": 1", "\"version\": 99");
    assert_int_equal(look_at(at, "autosave"), FARO_BAD_INPUT);
    assert_only_reported(at->report, "open it with a newer Faro");
    assert_int_equal(listed(at, "autosave")->condition, FARO_SAVE_NEWER);
    apply_text(at->game, "depart");
    autosave(at, "autosave-2");
    assert_only_reported(at->report, "this file is left alone");
    assert_file_holds(at, "saves/autosave.json", newer);
    free(newer);
}

/* ---- Autosaves ---- */

static void an_autosave_replaces_only_its_own_run_or_one_that_is_over(void **state) {
    shelf *at = *state;
    faro_id journey = faro_game_scenario(at->game);
    apply_text(at->game, "ride oasis");
    autosave(at, "autosave");
    uint64_t first_run = faro_game_hash(at->game);
    assert_int_equal(faro_game_start(at->game, journey, 1), FARO_OK);
    autosave(at, "autosave-2");
    apply_text(at->game, "retire");
    autosave(at, "autosave-2");
    assert_true(listed(at, "autosave-2")->result.over);
    assert_string_equal(faro_saves_unfinished(at->saves)->name, "autosave");
    assert_int_equal(faro_game_start(at->game, journey, 2), FARO_OK);
    autosave(at, "autosave-2");
    faro_start_options twin = {.seed = 2, .identity = 9};
    assert_int_equal(faro_game_start_with(at->game, &twin), FARO_OK);
    apply_text(at->game, "ride oasis");
    autosave(at, "autosave-3");
    assert_int_equal(faro_saves_load(at->saves, "autosave", at->game, NULL), FARO_OK);
    assert_int_equal(faro_game_hash(at->game), first_run);
    apply_text(at->game, "depart");
    autosave(at, "autosave");
}

static void two_programs_that_continue_one_run_both_keep_theirs(void **state) {
    shelf *at = *state;
    autosave(at, "autosave");
    faro_saves *other = open_saves(at);
    assert_int_equal(faro_saves_load(other, "autosave", at->loaded, NULL), FARO_OK);
    apply_text(at->loaded, "ride oasis@2");
    assert_int_equal(faro_saves_autosave(other, at->loaded, NULL), FARO_OK);
    faro_saves_destroy(other);
    uint64_t theirs = faro_game_hash(at->loaded);
    apply_text(at->game, "ride oasis@1");
    autosave(at, "autosave-2");
    assert_int_equal(hash_in(at, "autosave"), theirs);
    assert_int_equal(hash_in(at, "autosave-2"), faro_game_hash(at->game));
}

/* ---- Mishaps ---- */

static void a_full_disk_loses_nothing_stored_and_the_next_autosave_catches_up(void **state) {
    shelf *at = *state;
    uint64_t start = faro_game_hash(at->game);
    autosave(at, "autosave");
    apply_text(at->game, "ride oasis");
    autosave(at, "autosave");
    uint64_t stored = faro_game_hash(at->game);
    apply_text(at->game, "barter");
    struct rlimit roomy;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &roomy), 0);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, roomy.rlim_max}), 0);
    faro_status named = write_as(at, "mine", false);
    faro_status automatic = faro_saves_autosave(at->saves, at->game, new_report(at));
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &roomy), 0);
    assert_int_equal(named, FARO_BAD_INPUT);
    assert_int_equal(automatic, FARO_BAD_INPUT);
    assert_only_reported(at->report, file_error_text(FILE_DISK_FULL));
    assert_int_equal(count_files(at), 2);
    assert_int_equal(hash_in(at, "autosave"), stored);
    char *previous = read_all_text(scratch_folder_path(at->folder, "saves/autosave.previous.json"));
    faro_report_destroy(load_text(at->loaded, previous, FARO_OK));
    assert_int_equal(faro_game_hash(at->loaded), start);
    free(previous);
    apply_text(at->game, "pick salt");
    autosave(at, "autosave");
    assert_int_equal(hash_in(at, "autosave"), faro_game_hash(at->game));
}

static void a_file_in_the_place_of_the_folder_is_reported(void **state) {
    shelf *at = *state;
    scratch_folder_write(at->folder, "saves", "mine");
    assert_int_equal(faro_saves_autosave(at->saves, at->game, new_report(at)), FARO_BAD_INPUT);
    assert_only_reported(at->report, "cannot save");
    assert_int_equal(faro_saves_list(at->saves, new_report(at)), FARO_BAD_INPUT);
    assert_only_reported(at->report, "not a folder");
    assert_file_holds(at, "saves", "mine");
}

/* The move that follows from the game alone. It never ends the game, and often opens a choice. */
static faro_status make_next_move(faro_game *game) {
    int count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    const faro_content *content = faro_game_content(game);
    for (uint64_t turn = faro_game_hash(game) >> 8;; turn++) {
        const faro_move *move = &moves[turn % (uint64_t)count];
        const char *name = faro_name(content, FARO_MOVE, move->id);
        if (strcmp(name, "retire") != 0 && strcmp(name, "listen") != 0) {
            return faro_game_apply(game, move);
        }
    }
}

/* Continues the autosave, and writes the number of moves to the pipe after each one, before it is
 * saved. It makes no checks, since those belong to the parent. */
static _Noreturn void play_until_killed(const shelf *at, int pipe_end) {
    bool well = faro_saves_load(at->saves, "autosave", at->game, NULL) == FARO_OK;
    while (well) {
        well = make_next_move(at->game) == FARO_OK;
        int made = faro_game_move_count(at->game);
        well = well && write(pipe_end, &made, sizeof made) == (ssize_t)sizeof made &&
               faro_saves_autosave(at->saves, at->game, NULL) == FARO_OK;
    }
    _exit(EXIT_FAILURE);
}

/* Returns how many moves the player had made. The pause only spreads the kills over the steps of
 * saving: whatever its length, the same must hold. */
static int kill_a_player(const shelf *at, faro_rng *dice) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        close(ends[0]);
        play_until_killed(at, ends[1]);
    }
    close(ends[1]);
    int made = 0;
    ssize_t first = read(ends[0], &made, sizeof made);
    nanosleep(&(struct timespec){.tv_nsec = (long)faro_rng_below(dice, 1500000)}, NULL);
    int status = 0;
    assert_int_equal(kill(child, SIGKILL), 0);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(first > 0 && WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    while (read(ends[0], &made, sizeof made) > 0) {
    }
    close(ends[0]);
    return made;
}

static void killing_the_process_while_it_saves_loses_at_most_the_last_move(void **state) {
    enum { KILLS = 200 };
    shelf *at = *state;
    faro_rng dice = faro_rng_stream(1, "kills");
    faro_game *unbroken = start_named(at->content, "journey", 1);
    int moves_lost = 0;
    int drafts_left = 0;
    assert_int_equal(faro_saves_autosave(at->saves, at->game, NULL), FARO_OK);
    for (int i = 0; i < KILLS; i++) {
        faro_saves_destroy(at->saves);
        at->saves = open_saves(at);
        int made = kill_a_player(at, &dice);
        uint64_t hash = hash_in(at, "autosave");
        assert_nothing_reported(at->report);
        int kept = faro_game_move_count(at->loaded);
        assert_in_range(kept, made - 1, made);
        while (faro_game_move_count(unbroken) < kept) {
            assert_int_equal(make_next_move(unbroken), FARO_OK);
        }
        assert_int_equal(hash, faro_game_hash(unbroken));
        assert_non_null(listed(at, "autosave"));
        assert_int_equal(faro_saves_count(at->saves), 1);
        moves_lost += made - kept;
        drafts_left += !access(scratch_folder_path(at->folder, "saves/autosave.json.part"), F_OK);
    }
    print_message("%d kills: %d lost a move, %d left a draft\n", KILLS, moves_lost, drafts_left);
    assert_true(moves_lost > 0);
    faro_game_destroy(unbroken);
}

/* ---- Replays ---- */

static void a_loaded_game_is_recorded_and_verifies(void **state) {
    shelf *at = *state;
    const char *path = scratch_folder_path(at->folder, "replay.jsonl");
    apply_texts(at->game, caravan_opening);
    assert_int_equal(write_as(at, "mine", false), FARO_OK);
    assert_int_equal(look_at(at, "mine"), FARO_OK);
    record_texts(at->loaded, caravan_ending, path);
    faro_verification found;
    assert_int_equal(faro_replay_verify(at->content, path, &found, new_report(at)), FARO_OK);
    assert_nothing_reported(at->report);
    assert_true(found.step == 6 && found.result.over);
    free(edit_file(at, "replay.jsonl", "\"caravan:toll\": 0", "\"caravan:toll\": 1"));
    assert_int_equal(faro_replay_verify(at->content, path, &found, new_report(at)), FARO_BAD_INPUT);
    assert_only_reported(at->report, "the save is damaged");
}

/* A damaged file is reported each time that it is read. */
static void a_full_folder_is_read_again_only_once_it_changes(void **state) {
    shelf *at = *state;
    (void)scratch_folder_write(at->folder, "saves/autosave.json", "{");
    for (int number = 2; number <= 999; number++) {
        char name[32];
        (void)snprintf(name, sizeof name, "saves/autosave-%d.json", number);
        (void)scratch_folder_write(at->folder, name, "{");
    }
    assert_int_equal(faro_saves_autosave(at->saves, at->game, new_report(at)), FARO_BAD_INPUT);
    assert_reported(at->report, "this file is left alone");
    assert_int_equal(faro_saves_autosave(at->saves, at->game, new_report(at)), FARO_BAD_INPUT);
    assert_only_reported(at->report, "all 999 autosaves");
    assert_int_equal(remove(scratch_folder_path(at->folder, "saves/autosave-500.json")), 0);
    autosave(at, "autosave-500");
}

#define SHELF_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELF_TEST(a_name_with_its_accents_apart_is_no_damage),
        SHELF_TEST(each_slot_opens_where_it_was_written),
        SHELF_TEST(a_slot_is_replaced_only_on_request_and_keeps_its_previous_save),
        SHELF_TEST(any_name_stays_inside_the_folder_and_comes_back_as_typed),
        SHELF_TEST(a_damaged_save_is_left_alone_and_the_previous_one_opens),
        SHELF_TEST(a_newer_save_is_left_alone_and_does_not_fall_back),
        SHELF_TEST(an_autosave_replaces_only_its_own_run_or_one_that_is_over),
        SHELF_TEST(two_programs_that_continue_one_run_both_keep_theirs),
        SHELF_TEST(a_full_disk_loses_nothing_stored_and_the_next_autosave_catches_up),
        SHELF_TEST(a_full_folder_is_read_again_only_once_it_changes),
        SHELF_TEST(a_file_in_the_place_of_the_folder_is_reported),
        SHELF_TEST(killing_the_process_while_it_saves_loses_at_most_the_last_move),
        SHELF_TEST(a_loaded_game_is_recorded_and_verifies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
