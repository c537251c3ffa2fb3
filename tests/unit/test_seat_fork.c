/* A fork for a seat depends on what the seat sees and on the given seed, and on nothing else. */
#include "support/testing.h"
#include "support/written_game.h"

enum { MOST_CARDS = 256 };

/* The cards are made in a random order, so that serials and arrivals both tell the true deal. Seat
 * 0 sees its ace, and not which of the other four cards seat 1 holds. */
static const char RULES[] =
    "{`zones`: {`stock`: {`shared`: true, `seen_by`: `none`}, `hand`: {`seen_by`: `owner`}},"
    " `stats`: {`heard`: 0, `roll`: 0, `marked`: {`type`: `entity`},"
    "           `all_marked`: {`type`: `list of entity`}},"
    " `signals`: {`rung`: {}},"
    " `cards`: [{`id`: `ace`}, {`id`: `two`}, {`id`: `three`},"
    "  {`id`: `four`, `on`: {`rung`: {`in`: `anywhere`, `do`: {`set`: `heard`, `to`: 4}}}},"
    "  {`id`: `five`, `on`: {`rung`: {`in`: `anywhere`, `do`: {`set`: `heard`, `to`: 5}}}}],"
    " `scenarios`: [{`id`: `deal`, `players`: 2, `scene`: `table`, `setup`: ["
    "  {`create`: `ace`, `to`: `hand`},"
    "  {`create`: `sample(definitions(card) where it != ace, 4)`, `to`: `stock`},"
    "  {`set`: `marked`, `to`: `first(stock where definition == two)`},"
    "  {`set`: `all_marked`, `to`: `stock where definition == three`},"
    "  {`move`: `first(stock)`, `to`: `opponent.hand`},"
    "  {`repeat`: `random(0, 3)`, `do`: {`let`: `lost`, `be`: `random(1, 6)`}}]}],"
    " `scenes`: [{`id`: `table`, `moves`: ["
    "  {`id`: `roll`, `do`: {`set`: `roll`, `to`: `random(1, 1000000)`}},"
    "  {`id`: `wait`, `do`: {`set`: `roll`, `to`: 1}},"
    "  {`id`: `search`, `do`: {`choose`: `stock`}},"
    "  {`id`: `peek`, `do`: {`choose`: `take(stock, 2)`, `in_order`: true}},"
    "  {`id`: `rob`, `do`: [{`choose`: `opponent.hand`, `player`: `opponent`, `optional`: true,"
    "                        `as`: `given`}, {`move`: `given`, `to`: `hand`}]}]}]}";

typedef struct fixture {
    faro_content *content;
    faro_game *game;
    faro_game *fork;
} fixture;

static int set_up(void **state) {
    static fixture made;
    made.content = load_written("deal", RULES);
    made.game = start_watched(made.content, "deal", 1);
    made.fork = faro_game_create(made.content, NULL);
    *state = &made;
    return 0;
}

static int tear_down(void **state) {
    fixture *made = *state;
    faro_game_destroy(made->game);
    faro_game_destroy(made->fork);
    faro_content_destroy(made->content);
    return 0;
}

static void restart(fixture *with, uint64_t seed, const char *move) {
    assert_int_equal(faro_game_start(with->game, faro_game_scenario(with->game), seed), FARO_OK);
    if (move) {
        apply_text(with->game, move);
    }
}

static uint64_t fork_hash(faro_game *fork, const faro_game *game, int seat, uint64_t seed) {
    assert_int_equal(faro_game_fork_for_seat(fork, game, seat, seed), FARO_OK);
    return faro_game_hash(fork);
}

static faro_entity top_of(const faro_game *game, const char *zone, int seat) {
    faro_id id = find_known(faro_game_content(game), FARO_ZONE, zone);
    return faro_zone_first(game, faro_zone_of(game, id, seat));
}

static void games_that_look_alike_give_the_same_fork(void **state) {
    fixture *with = *state;
    uint64_t first = fork_hash(with->fork, with->game, 0, 99);
    apply_text(with->fork, "roll");
    uint64_t rolled = faro_game_hash(with->fork);
    for (uint64_t seed = 2; seed < 100; seed++) {
        restart(with, seed, NULL);
        uint64_t before = faro_game_hash(with->game);
        assert_int_equal(fork_hash(with->fork, with->game, 0, 99), first);
        apply_text(with->fork, "roll");
        assert_int_equal(faro_game_hash(with->fork), rolled);
        assert_int_equal(faro_game_hash(with->game), before);
    }
    assert_int_not_equal(fork_hash(with->fork, with->game, 0, 100), first);
}

static void every_deal_is_as_likely(void **state) {
    enum { DEALS = 24, EACH = 500 };
    fixture *with = *state;
    restart(with, 1, NULL);
    int64_t deals[DEALS] = {0};
    int counts[DEALS] = {0};
    for (int seed = 0; seed < DEALS * EACH; seed++) {
        (void)faro_game_fork_for_seat(with->fork, with->game, 0, (uint64_t)seed);
        int64_t deal = faro_entity_definition(with->fork, top_of(with->fork, "hand", 1));
        for (faro_entity card = top_of(with->fork, "stock", 0); card;
             card = faro_entity_next(with->fork, card)) {
            deal = deal * 1000 + faro_entity_definition(with->fork, card);
        }
        int at = 0;
        while (at < DEALS - 1 && deals[at] && deals[at] != deal) {
            at++;
        }
        assert_true(!deals[at] || deals[at] == deal);
        deals[at] = deal;
        counts[at]++;
    }
    int squares = 0;
    for (int i = 0; i < DEALS; i++) {
        squares += (counts[i] - EACH) * (counts[i] - EACH);
    }
    /* Chi-squared with 23 degrees of freedom passes 49.7 once in a thousand times. */
    assert_in_range(squares / EACH, 1, 49);
}

static void stats_still_name_the_same_cards(void **state) {
    fixture *with = *state;
    const faro_game *fork = with->fork;
    for (uint64_t seed = 1; seed < 20; seed++) {
        restart(with, seed, NULL);
        (void)fork_hash(with->fork, with->game, 0, seed);
        faro_entity player = faro_game_player(fork, 0);
        faro_value one =
            faro_entity_stat(fork, player, find_known(with->content, FARO_STAT, "marked"));
        assert_int_equal(faro_entity_definition(fork, one),
                         find_known(with->content, FARO_DEFINITION, "two"));
        int count = 0;
        const faro_value *all = faro_list_items(
            fork,
            faro_entity_stat(fork, player, find_known(with->content, FARO_STAT, "all_marked")),
            &count);
        assert_int_equal(count, 1);
        assert_int_equal(faro_entity_definition(fork, all[0]),
                         find_known(with->content, FARO_DEFINITION, "three"));
    }
}

static void cards_on_offer_stay_in_their_pile_and_in_a_shown_order(void **state) {
    fixture *with = *state;
    int moved = 0;
    for (uint64_t seed = 1; seed < 20; seed++) {
        restart(with, seed, "search");
        (void)fork_hash(with->fork, with->game, 0, seed);
        assert_int_equal(top_of(with->fork, "hand", 1), top_of(with->game, "hand", 1));
        moved += top_of(with->fork, "stock", 0) != top_of(with->game, "stock", 0);

        restart(with, seed, "peek");
        (void)fork_hash(with->fork, with->game, 0, seed);
        faro_entity top = top_of(with->game, "stock", 0);
        assert_int_equal(top_of(with->fork, "stock", 0), top);
        assert_int_equal(faro_entity_next(with->fork, top), faro_entity_next(with->game, top));
    }
    assert_in_range(moved, 6, 18);
}

static void another_seat_chooses_from_its_new_hand(void **state) {
    fixture *with = *state;
    restart(with, 1, "rob");
    int changed = 0;
    for (uint64_t seed = 1; seed < 20; seed++) {
        (void)fork_hash(with->fork, with->game, 0, seed);
        faro_entity held = top_of(with->fork, "hand", 1);
        changed += held != top_of(with->game, "hand", 1);
        apply_text(with->fork, "pick");
        assert_int_equal(faro_entity_owner(with->fork, held), faro_game_player(with->fork, 0));
    }
    assert_in_range(changed, 8, 18);
}

static void the_true_past_cannot_be_reached_by_undo(void **state) {
    fixture *with = *state;
    faro_move undo;
    restart(with, 1, "wait");
    faro_game_fork(with->fork, with->game);
    assert_int_equal(faro_move_parse(with->fork, "undo", &undo), FARO_OK);
    (void)fork_hash(with->fork, with->fork, 0, 1);
    assert_int_equal(faro_move_parse(with->fork, "undo", &undo), FARO_REFUSED);
}

static void a_seat_that_is_not_there_is_refused(void **state) {
    fixture *with = *state;
    assert_int_equal(faro_game_fork_for_seat(with->fork, with->game, 2, 1), FARO_REFUSED);
    assert_string_equal(faro_game_error(with->fork), "There is no seat 2.");
}

static void assert_same_view(const faro_game *left, const faro_game *right, int viewer) {
    for (faro_id id = 1; id <= faro_count(faro_game_content(left), FARO_ZONE); id++) {
        for (int seat = 0; seat < faro_game_seat_count(left); seat++) {
            faro_entity cards[2][MOST_CARDS] = {0};
            faro_zone zone = faro_zone_of(left, id, seat);
            assert_int_equal(faro_zone_view(left, zone, viewer, cards[0], MOST_CARDS),
                             faro_zone_view(right, zone, viewer, cards[1], MOST_CARDS));
            assert_memory_equal(cards[0], cards[1], sizeof cards[0]);
        }
    }
}

/* One fork is another game that looks the same, so forking it again must forget the difference. */
static void check_while_playing(const char *folder, int moves) {
    faro_content *content = load_with_mod(folder, NULL);
    faro_game *game = faro_game_create(content, NULL);
    faro_game *twin = faro_game_create(content, NULL);
    faro_game *fork = faro_game_create(content, &(faro_game_options){.disposable = true});
    faro_rng dice = faro_rng_stream(1, "moves");
    for (int i = 0; i < moves; i++) {
        if (faro_game_result(game).over) {
            assert_int_equal(faro_game_start(game, faro_default_scenario(content), (uint64_t)i),
                             FARO_OK);
        }
        int seat = i % faro_game_seat_count(game);
        (void)fork_hash(twin, game, seat, (uint64_t)i + 1000);
        assert_same_view(game, twin, seat);
        uint64_t expected = fork_hash(fork, game, seat, (uint64_t)i);
        assert_int_equal(fork_hash(twin, twin, seat, (uint64_t)i), expected);
        for (int step = 0; step < 8 && !faro_game_result(fork).over; step++) {
            faro_rng same = dice;
            faro_move in_fork = pick_any_move(fork, &same);
            faro_move in_twin = pick_any_move(twin, &dice);
            assert_int_equal(faro_game_apply(fork, &in_fork), FARO_OK);
            assert_int_equal(faro_game_apply(twin, &in_twin), FARO_OK);
            assert_int_equal(faro_game_hash(fork), faro_game_hash(twin));
        }
        faro_move move = pick_any_move(game, &dice);
        assert_int_equal(faro_game_apply(game, &move), FARO_OK);
    }
    faro_game_destroy(fork);
    faro_game_destroy(twin);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static int move_count = 200;

static void shipped_games_keep_the_view_and_forget_the_rest(void **state) {
    (void)state;
    check_while_playing(MARKET_FOLDER, move_count);
    check_while_playing(FARO_SOURCE_DIR "/external/games/beacon", move_count);
}

int main(int argc, char **argv) {
    move_count = argc > 1 ? (int)strtol(argv[1], NULL, 10) : move_count;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_that_look_alike_give_the_same_fork),
        cmocka_unit_test(every_deal_is_as_likely),
        cmocka_unit_test(stats_still_name_the_same_cards),
        cmocka_unit_test(cards_on_offer_stay_in_their_pile_and_in_a_shown_order),
        cmocka_unit_test(another_seat_chooses_from_its_new_hand),
        cmocka_unit_test(the_true_past_cannot_be_reached_by_undo),
        cmocka_unit_test(a_seat_that_is_not_there_is_refused),
        cmocka_unit_test(shipped_games_keep_the_view_and_forget_the_rest),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
