/* Moves that run past a limit: the way back, and the way on. */
#include <string.h>

#include "faro/names.h"
#include "support/testing.h"
#include "support/written_game.h"

static const char LIMITS[] = ", `limits`: {`steps`: 2000, `entities`: 40, `moves`: 50, "
                             "`events`: 32, `depth`: 64}";

/* "left" and "right" are also the names of functions, which must not hide the cards. */
static const char RULES[] =
    "{`stats`: {`score`: 0}, `signals`: {`ping`: {}, `pong`: {}},"
    " `cards`: [{`id`: `pebble`}, {`id`: `left`, `on`: {`ping`: {`emit`: `pong`}}},"
    "           {`id`: `right`, `on`: {`pong`: {`emit`: `ping`}}}],"
    " `actions`: {`sink`: {`do`: [`sink`, {`add`: `score`}]},"
    "             `arm`: {`do`: {`create`: `[left, right]`, `to`: `deck`}}},"
    " `scenes`: ["
    "  {`id`: `yard`, `moves`: ["
    "   {`id`: `roll`, `do`: {`add`: `score`, `amount`: `random(1, 1000)`}},"
    "   {`id`: `echo`, `do`: [{`add`: `score`, `amount`: `random(1, 9)`}, {`emit`: `ping`}]},"
    "   {`id`: `spin`, `do`: {`repeat`: 1000000000, `do`: {`add`: `score`}}},"
    "   {`id`: `flood`, `do`: {`create`: {`pebble`: 50}, `to`: `deck`}},"
    "   {`id`: `chatter`, `do`: {`create`: {`pebble`: 34}, `to`: `deck`}},"
    "   {`id`: `dare`, `do`: [{`choose`: `[1, 2]`, `as`: `side`},"
    "                         {`if`: `side == 1`, `do`: `sink`, `else`: {`add`: `score`}}]}]},"
    "  {`id`: `trap`, `moves`: ["
    "   {`id`: `shout`, `do`: [{`emit`: `ping`}, {`add`: `score`, `amount`: 100}]},"
    "   {`id`: `wait`, `pass`: true, `do`: [{`emit`: `ping`}, {`add`: `score`}]}]},"
    "  {`id`: `pit`, `moves`: [{`id`: `fall`, `do`: `sink`}]}],"
    " `scenarios`: [{`id`: `yard`, `scene`: `yard`, `setup`: `arm`},"
    "               {`id`: `trap`, `scene`: `trap`, `setup`: `arm`},"
    "               {`id`: `pit`, `scene`: `pit`},"
    "               {`id`: `stillborn`, `scene`: `yard`, `setup`: `sink`}]}";

static int load(void **state) {
    scratch_folder *folder = scratch_folder_create();
    *state = load_with_mod(write_pack(folder, "game", LIMITS, RULES), NULL);
    scratch_folder_remove(folder);
    return 0;
}

static int unload(void **state) {
    faro_content_destroy(*state);
    return 0;
}

static void assert_error_has(const faro_game *game, const char *words) {
    if (!strstr(faro_game_error(game), words)) {
        fail_msg("expected \"%s\" in: %s", words, faro_game_error(game));
    }
}

static faro_status try_text(faro_game *game, const char *text) {
    faro_move move;
    faro_status status = faro_move_parse(game, text, &move);
    return status == FARO_OK ? faro_game_apply(game, &move) : status;
}

static void assert_rolls_back(faro_game *game, const char *move) {
    uint64_t hash = faro_game_hash(game);
    int move_count = faro_game_move_count(game);
    assert_int_equal(try_text(game, move), FARO_FAULT);
    assert_int_equal(faro_game_hash(game), hash);
    assert_int_equal(faro_game_move_count(game), move_count);
    assert_int_equal(faro_game_event_count(game), 0);
    assert_false(faro_game_result(game).over);
}

static void a_fault_names_its_limit_and_the_content_involved(void **state) {
    faro_game *game = start_watched(*state, "yard", 1);
    assert_rolls_back(game, "echo");
    assert_error_has(game, "\"game:left\"");
    assert_error_has(game, "\"game:right\"");
    assert_error_has(game, "the limit \"depth\" is 64");
    assert_rolls_back(game, "spin");
    assert_error_has(game, "the limit \"steps\" is 2000");
    assert_error_has(game, "rules.json:1");
    assert_rolls_back(game, "flood");
    assert_error_has(game, "the limit \"entities\" is 40");
    faro_game_destroy(game);
}

static void count_event(const faro_game *game, const faro_event *event, void *user) {
    (void)game;
    (void)event;
    ++*(int *)user;
}

/* 200 moves pass several checkpoints, and a fault comes at each distance from one. */
static void a_fault_leaves_no_trace_however_long_the_game(void **state) {
    faro_game *games[] = {start_watched(*state, "yard", 1), start_watched(*state, "yard", 1)};
    int heard[2] = {0};
    for (int i = 0; i < 2; i++) {
        assert_int_equal(faro_game_subscribe(games[i], 0, count_event, &heard[i]), FARO_OK);
    }
    for (int made = 0; made < 200; made++) {
        assert_rolls_back(games[0], made % 2 ? "echo" : "flood");
        apply_text(games[0], "roll");
        apply_text(games[1], "roll");
        assert_int_equal(faro_game_hash(games[0]), faro_game_hash(games[1]));
    }
    assert_int_equal(heard[0], 200);
    assert_int_equal(heard[1], 200);
    faro_game_destroy(games[0]);
    faro_game_destroy(games[1]);
}

static void a_fault_after_a_pick_goes_back_to_the_choice(void **state) {
    faro_game *game = start_watched(*state, "yard", 1);
    faro_game *fork = start_watched(*state, "pit", 2);
    apply_text(game, "roll");
    for (int made = 0; made < 70; made++) {
        int64_t score = player_stat(game, 0, "score");
        apply_text(game, "dare");
        faro_game_fork(fork, game);
        assert_rolls_back(fork, "pick 1");
        assert_rolls_back(game, "pick 1");
        assert_true(faro_game_decision(game).is_choice);
        apply_text(game, "pick 2");
        assert_int_equal(player_stat(game, 0, "score"), score + 1);
    }
    faro_game_destroy(fork);
    faro_game_destroy(game);
}

static void recover_is_refused_while_some_move_works(void **state) {
    faro_game *game = start_watched(*state, "yard", 1);
    assert_rolls_back(game, "echo");
    uint64_t hash = faro_game_hash(game);
    assert_int_equal(try_text(game, "recover"), FARO_REFUSED);
    assert_int_equal(faro_game_hash(game), hash);
    faro_game_destroy(game);
}

static void once_every_move_has_faulted_recover_passes_without_the_culprits(void **state) {
    faro_game *game = start_watched(*state, "trap", 1);
    for (int round = 1; round <= 70; round++) {
        int count = 0;
        assert_rolls_back(game, "shout");
        (void)faro_game_moves(game, &count);
        assert_int_equal(count, 2);
        assert_rolls_back(game, "wait");
        const faro_move *moves = faro_game_moves(game, &count);
        assert_int_equal(count, 1);
        assert_int_equal(moves[0].id, find_known(*state, FARO_MOVE, FARO_MOVE_RECOVER));
        assert_int_equal(faro_game_apply(game, &moves[0]), FARO_OK);
        assert_int_equal(player_stat(game, 0, "score"), round);
    }
    faro_game_destroy(game);
}

static void a_fork_knows_which_moves_have_faulted(void **state) {
    faro_game *game = start_watched(*state, "trap", 1);
    faro_game *fork = start_watched(*state, "yard", 2);
    assert_rolls_back(game, "shout");
    faro_game_fork(fork, game);
    assert_rolls_back(fork, "wait");
    int count = 0;
    assert_int_equal(faro_game_moves(fork, &count)->id,
                     find_known(*state, FARO_MOVE, FARO_MOVE_RECOVER));
    faro_game_destroy(fork);
    faro_game_destroy(game);
}

/* A replay holds only the moves that were made, so "recover" must work without the faults. */
static void recover_gives_the_same_game_whether_or_not_the_faults_were_tried(void **state) {
    faro_game *tried = start_watched(*state, "trap", 1);
    faro_game *untried = start_named(*state, "trap", 1);
    assert_rolls_back(tried, "shout");
    assert_rolls_back(tried, "wait");
    apply_text(tried, "recover");
    apply_text(untried, "recover");
    assert_int_equal(faro_game_hash(tried), faro_game_hash(untried));
    faro_game_destroy(tried);
    faro_game_destroy(untried);
}

static void assert_ended_by_a_fault(faro_game *game) {
    int count = 0;
    (void)faro_game_moves(game, &count);
    assert_int_equal(count, 0);
    assert_true(faro_game_result(game).over && faro_game_result(game).faulted);
    assert_int_equal(faro_game_result(game).winners, 0);
}

static void a_game_with_no_way_on_ends(void **state) {
    faro_game *game = start_watched(*state, "pit", 1);
    assert_rolls_back(game, "fall");
    apply_text(game, "recover");
    assert_ended_by_a_fault(game);
    assert_int_equal(faro_game_start(game, find_known(*state, FARO_SCENARIO, "stillborn"), 1),
                     FARO_FAULT);
    assert_ended_by_a_fault(game);
    faro_game_destroy(game);
}

static void a_disposable_game_ends_at_a_fault_or_the_limit_on_moves(void **state) {
    faro_id yard = find_known(*state, FARO_SCENARIO, "yard");
    faro_game *game = faro_game_create(*state, &(faro_game_options){.disposable = true});
    assert_int_equal(faro_game_start(game, yard, 1), FARO_OK);
    assert_int_equal(try_text(game, "echo"), FARO_FAULT);
    assert_ended_by_a_fault(game);

    assert_int_equal(faro_game_start(game, yard, 1), FARO_OK);
    for (int made = 0; made < 50; made++) {
        apply_text(game, "roll");
    }
    assert_int_equal(try_text(game, "roll"), FARO_FAULT);
    assert_error_has(game, "the limit \"moves\" is 50");
    assert_ended_by_a_fault(game);
    faro_game_destroy(game);
}

static void too_many_events_are_cut_short_and_are_no_fault(void **state) {
    faro_game *game = start_watched(*state, "yard", 1);
    apply_text(game, "chatter");
    assert_true(faro_game_events_truncated(game));
    assert_int_equal(faro_game_event_count(game), 32);
    apply_text(game, "roll");
    assert_false(faro_game_events_truncated(game));
    faro_game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_names_its_limit_and_the_content_involved),
        cmocka_unit_test(a_fault_leaves_no_trace_however_long_the_game),
        cmocka_unit_test(a_fault_after_a_pick_goes_back_to_the_choice),
        cmocka_unit_test(recover_is_refused_while_some_move_works),
        cmocka_unit_test(once_every_move_has_faulted_recover_passes_without_the_culprits),
        cmocka_unit_test(recover_gives_the_same_game_whether_or_not_the_faults_were_tried),
        cmocka_unit_test(a_fork_knows_which_moves_have_faulted),
        cmocka_unit_test(a_game_with_no_way_on_ends),
        cmocka_unit_test(a_disposable_game_ends_at_a_fault_or_the_limit_on_moves),
        cmocka_unit_test(too_many_events_are_cut_short_and_are_no_fault),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
