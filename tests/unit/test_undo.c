/* Undo gives the earlier state and redo the later, in random games of every game in the checkout.
 * test_undo COUNT plays COUNT games of each scenario. */
#include "faro/undo.h"
#include "support/testing.h"
#include "support/written_game.h"

#include <string.h>

#define TAKEBACK_FOLDER FARO_SOURCE_DIR "/tests/games/takeback"

enum { TURNS = 120 };

static long game_count = 1;

typedef struct walk {
    faro_game *game;
    faro_game *twin; /* it keeps no events, and is forked from now and then */
    faro_rng dice;
    uint64_t hashes[TURNS + 1]; /* by the count of moves */
    int furthest;
    int undone;
    int refused;
} walk;

static void try_travel(walk *on, bool goes_back) {
    uint32_t bots = (uint32_t)faro_rng_below(&on->dice, 2) << 1;
    int before = faro_game_move_count(on->game);
    faro_move move;
    faro_status status = goes_back ? faro_game_undo_move(on->game, bots, &move)
                                   : faro_game_redo_move(on->game, bots, &move);
    assert_int_equal(faro_game_apply(on->game, &move), status);
    assert_int_equal(faro_game_apply(on->twin, &move), status);
    int now = faro_game_move_count(on->game);
    int travel = faro_move_travel(faro_game_content(on->game), &move);
    assert_int_equal(now, before + (status == FARO_OK ? travel : 0));
    assert_true(goes_back || (status == FARO_OK) == (before < on->furthest));
    assert_int_equal(faro_game_hash(on->game), on->hashes[now]);
    on->undone += now < before;
    on->refused += status != FARO_OK && strstr(faro_game_error(on->game), "cannot be undone");
}

static bool try_move(walk *on) {
    int count = 0;
    (void)faro_game_moves(on->game, &count);
    if (count == 0) {
        return false;
    }
    faro_move move = pick_any_move(on->game, &on->dice);
    faro_status status = faro_game_apply(on->game, &move);
    assert_int_equal(faro_game_apply(on->twin, &move), status);
    if (status == FARO_OK) {
        on->furthest = faro_game_move_count(on->game);
        on->hashes[on->furthest] = faro_game_hash(on->game);
    }
    return true;
}

static void wander(walk *on) {
    on->furthest = 0;
    on->hashes[0] = faro_game_hash(on->game);
    faro_game_fork(on->twin, on->game);
    for (int turn = 0; turn < TURNS && try_move(on); turn++) {
        while (!faro_game_result(on->game).over && faro_rng_below(&on->dice, 5) < 2) {
            try_travel(on, faro_rng_below(&on->dice, 3) > 0);
            if (faro_rng_below(&on->dice, 8) == 0) {
                faro_game_fork(on->twin, on->game);
            }
        }
        assert_int_equal(faro_game_hash(on->twin), faro_game_hash(on->game));
    }
}

static void wander_in_folder(const char *path, void *user) {
    walk *on = user;
    faro_content *content = load_with_mod(path, NULL);
    on->game = faro_game_create(content, &(faro_game_options){.events = true});
    on->twin = faro_game_create(content, NULL);
    for (faro_id scenario = 1; scenario <= faro_count(content, FARO_SCENARIO); scenario++) {
        for (long seed = 1; seed <= game_count; seed++) {
            assert_int_equal(faro_game_start(on->game, scenario, (uint64_t)seed), FARO_OK);
            wander(on);
        }
    }
    faro_game_destroy(on->twin);
    faro_game_destroy(on->game);
    faro_content_destroy(content);
}

static void undo_gives_the_earlier_hash_and_redo_the_later(void **state) {
    (void)state;
    walk on = {.dice = {.key = 6}};
    for_each_game_folder(wander_in_folder, &on);
    print_message("%d undone, %d refused for a revelation\n", on.undone, on.refused);
    assert_true(on.undone > 200 && on.refused > 100);
}

static void undo_reaches_as_far_as_the_limit_wherever_the_checkpoints_fall(void **state) {
    (void)state;
    faro_content *content = load_with_mod(TAKEBACK_FOLDER, NULL);
    faro_game *game = start_watched(content, "fair", 1);
    for (int made = 1; made <= 3 * FARO_UNDO_LIMIT + 2; made++) {
        apply_text(game, "tap");
        if (made <= FARO_UNDO_LIMIT) {
            continue;
        }
        faro_move move;
        apply_text(game, "undo 64");
        assert_int_equal(player_stat(game, 0, "score"), made - FARO_UNDO_LIMIT);
        assert_int_equal(faro_game_event_count(game), 0);
        assert_int_equal(faro_game_undo_move(game, 0, &move), FARO_REFUSED);
        assert_string_equal(faro_game_error(game), "Undo goes back no further than 64 moves.");
        apply_text(game, "redo 64");
        assert_int_equal(player_stat(game, 0, "score"), made);
    }
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void a_disposable_game_refuses_undo(void **state) {
    (void)state;
    faro_content *content = load_with_mod(TAKEBACK_FOLDER, NULL);
    faro_game *game = faro_game_create(content, &(faro_game_options){.disposable = true});
    assert_int_equal(faro_game_start(game, faro_default_scenario(content), 1), FARO_OK);
    apply_text(game, "tap");
    faro_move move;
    assert_int_equal(faro_game_undo_move(game, 0, &move), FARO_REFUSED);
    assert_int_equal(faro_game_apply(game, &move), FARO_REFUSED);
    assert_int_equal(player_stat(game, 0, "score"), 1);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

int main(int count, char **words) {
    game_count = count > 1 ? strtol(words[1], NULL, 10) : game_count;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_gives_the_earlier_hash_and_redo_the_later),
        cmocka_unit_test(undo_reaches_as_far_as_the_limit_wherever_the_checkpoints_fall),
        cmocka_unit_test(a_disposable_game_refuses_undo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
