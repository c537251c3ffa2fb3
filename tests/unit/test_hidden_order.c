/* Neither the list of moves nor the events tell a seat the order of a pile that hides it. */
#include <stdio.h>
#include <string.h>

#include "support/testing.h"
#include "support/written_game.h"

enum { SEED_COUNT = 12, TEXT_SIZE = 512, PILE_SIZE = 3 };

/* `aim` has the form that a sieve lists. Seat 1 sees the order of the bowl, and seat 0 does not. */
static const char RULES[] =
    "{`zones`: {`stock`: {`order_seen_by`: `none`}, `hand`: {},"
    "           `bowl`: {`shared`: true, `order_seen_by`: `viewer == players[1]`}},"
    " `stats`: {`shine`: {`of`: `card`}},"
    " `fields`: {`reach`: {`of`: `card`, `type`: `list of card`}},"
    " `cards`: [{`id`: `ant`}, {`id`: `bee`}, {`id`: `cat`}, {`id`: `rod`, `reach`: `bowl`}],"
    " `scenarios`: [{`id`: `deal`, `players`: 2, `scene`: `table`, `setup`: ["
    "  {`create`: [`cat`, `bee`, `ant`], `to`: `stock`}, {`shuffle`: `stock`},"
    "  {`create`: [`cat`, `bee`, `ant`], `to`: `bowl`}, {`shuffle`: `bowl`},"
    "  {`create`: `rod`, `to`: `hand`}]}],"
    " `scenes`: [{`id`: `table`, `moves`: ["
    "  {`id`: `fetch`, `pick`: {`name`: `card`, `from`: `stock`}, `do`: []},"
    "  {`id`: `mix`, `pick`: {`name`: `card`, `from`: `stock + hand`}, `do`: []},"
    "  {`id`: `aim`, `pick`: [{`name`: `card`, `from`: `hand`},"
    "    {`name`: `prey`, `if`: `given(card.reach)`, `from`: `card.reach`}], `do`: []},"
    "  {`id`: `stir`, `do`: {`for_each`: `bowl`, `do`: {`add`: `it.shine`}}}]}]}";

static int set_up(void **state) {
    *state = load_written("deal", RULES);
    return 0;
}

static int tear_down(void **state) {
    faro_content_destroy(*state);
    return 0;
}

static void add_name(char *text, const faro_game *game, faro_entity card) {
    size_t length = strlen(text);
    faro_id definition = faro_entity_definition(game, card);
    snprintf(text + length, TEXT_SIZE - length, "%s ",
             card ? faro_name(faro_game_content(game), FARO_DEFINITION, definition) : "-");
}

static void moves_that_pick_from_such_a_pile_are_listed_by_name(void **state) {
    const faro_content *content = *state;
    for (uint64_t seed = 1; seed <= SEED_COUNT; seed++) {
        faro_game *game = start_watched(content, "deal", seed);
        char text[TEXT_SIZE] = "";
        int count = 0;
        const faro_move *moves = faro_game_moves(game, &count);
        for (int i = 0; i < count; i++) {
            add_name(text, game, moves[i].picks[moves[i].picks[1] != 0]);
        }
        assert_string_equal(text, "ant bee cat rod ant bee cat ant bee cat - ");
        faro_value candidates[PILE_SIZE];
        assert_int_equal(faro_game_candidates(game, moves, 0, candidates, PILE_SIZE), PILE_SIZE);
        for (int i = 0; i < PILE_SIZE; i++) {
            assert_int_equal(candidates[i], moves[i].picks[0]);
        }
        faro_game_destroy(game);
    }
}

/* The viewers take turns, as a host that tells each seat of each event would have them. */
static void only_a_seat_that_sees_the_order_finds_it_in_the_events(void **state) {
    const faro_content *content = *state;
    static const int viewers[] = {0, 1, FARO_REFEREE};
    faro_id bowl = find_known(content, FARO_ZONE, "bowl");
    int shuffled = 0;
    for (uint64_t seed = 1; seed <= SEED_COUNT; seed++) {
        faro_game *game = start_watched(content, "deal", seed);
        char told[3][TEXT_SIZE] = {""};
        char pile[TEXT_SIZE] = "";
        faro_event event;
        assert_true(faro_game_event(game, 0, 0, &event));
        apply_text(game, "stir");
        for (int i = 0; i < 3 * faro_game_event_count(game); i++) {
            assert_true(faro_game_event(game, i / 3, viewers[i % 3], &event));
            add_name(told[i % 3], game, event.fields[0]);
        }
        for (faro_entity card = faro_zone_first(game, faro_zone_of(game, bowl, 0)); card;
             card = faro_entity_next(game, card)) {
            add_name(pile, game, card);
        }
        assert_string_equal(told[0], "cat bee ant ");
        assert_string_equal(told[1], pile);
        assert_string_equal(told[2], pile);
        shuffled += strcmp(pile, told[0]) != 0;
        faro_game_destroy(game);
    }
    assert_true(shuffled > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_that_pick_from_such_a_pile_are_listed_by_name),
        cmocka_unit_test(only_a_seat_that_sees_the_order_finds_it_in_the_events),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
