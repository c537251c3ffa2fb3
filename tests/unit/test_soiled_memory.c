/* A game's arrays are not zeroed when it is made, so nothing may depend on what they held. */
#include <string.h>

#include "faro/host.h"
#include "faro/undo.h"
#include "support/game_reading.h"
#include "support/testing.h"
#include "support/written_game.h"

enum { MOVE_LIMIT = 30 };

static void *allocate_filled(void *user, size_t size) {
    void *block = malloc(size);
    return block ? memset(block, *(const int *)user, size) : NULL;
}

static void release(void *user, void *block, size_t size) {
    (void)user;
    (void)size;
    free(block);
}

/* A digest of the states, the events and the previews of one game. */
static uint64_t play_in_new_memory(const faro_content *content) {
    faro_game *game = faro_game_create(content, &(faro_game_options){.events = true});
    faro_game *fork = faro_game_create(content, NULL);
    assert_true(game && fork);
    assert_int_equal(faro_game_start(game, faro_default_scenario(content), 1), FARO_OK);
    faro_rng dice = faro_rng_stream(1, "walk");
    uint64_t digest = 0;
    const faro_move *next;
    while (faro_game_move_count(game) < MOVE_LIMIT && (next = any_move(game, &dice))) {
        faro_move move = *next;
        assert_int_equal(faro_game_apply(game, &move), FARO_OK);
        digest = digest * 31 + (uint64_t)faro_game_event_count(game);
        if (faro_game_move_count(game) % 10 == 0) {
            digest = digest * 31 + (uint64_t)read_everything(game);
        }
        if (faro_game_undo_move(game, 0, &move) == FARO_OK) {
            assert_int_equal(faro_game_apply(game, &move), FARO_OK);
            apply_text(game, "redo");
        }
        faro_game_fork(fork, game);
        digest = digest * 31 + faro_game_hash(fork);
    }
    assert_true(faro_game_move_count(game) > 10);
    faro_game_destroy(fork);
    faro_game_destroy(game);
    return digest;
}

static void a_game_is_the_same_whatever_its_memory_held(void **state) {
    (void)state;
    static const char *const GAMES[] = {FARO_SOURCE_DIR "/external/games/beacon",
                                        FARO_SOURCE_DIR "/external/games/market"};
    for (size_t i = 0; i < sizeof GAMES / sizeof *GAMES; i++) {
        int filling = 0;
        faro_host host = {.user = &filling, .allocate = allocate_filled, .release = release};
        faro_content *content = load_valid(&(faro_load_options){.game = GAMES[i], .host = &host});
        uint64_t in_zeros = play_in_new_memory(content);
        filling = 0xA5;
        assert_int_equal(play_in_new_memory(content), in_zeros);
        faro_content_destroy(content);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_the_same_whatever_its_memory_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
