/* What the rule tests of tests/games/hard_cards cannot check, because they see everything. */
#include "faro/names.h"
#include "support/testing.h"
#include "support/written_game.h"

enum { PILE_SIZE = 25 };

static void the_spyglass_shows_the_draw_pile_in_its_true_order(void **state) {
    (void)state;
    faro_content *content = load_with_mod(FARO_SOURCE_DIR "/tests/games/hard_cards", NULL);
    faro_game *game = start_named(content, "lookout", 1);
    faro_zone draw = faro_zone_of(game, find_known(content, FARO_ZONE, FARO_BATTLER_ZONE_DRAW), 0);
    faro_entity seen[PILE_SIZE];
    faro_entity truth[PILE_SIZE];
    assert_int_equal(faro_zone_view(game, draw, 0, seen, PILE_SIZE), PILE_SIZE);
    assert_int_equal(faro_zone_view(game, draw, FARO_REFEREE, truth, PILE_SIZE), PILE_SIZE);
    assert_memory_equal(seen, truth, sizeof seen);

    /* A hidden order is shown sorted by name, which for two names is one change. */
    int changes = 0;
    for (int i = 1; i < PILE_SIZE; i++) {
        changes +=
            faro_entity_definition(game, seen[i]) != faro_entity_definition(game, seen[i - 1]);
    }
    assert_true(changes > 1);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_spyglass_shows_the_draw_pile_in_its_true_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
