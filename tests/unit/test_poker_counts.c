/* Wager's own data sorts all 2,598,960 hands of five cards into the known numbers of each type.
 *
 * A hand's type depends only on its ranks and on whether it has one suit, so one hand stands for
 * all that share those: 7,462 in all. With the argument "all", every hand is judged. */
#include <string.h>

#include "support/testing.h"
#include "support/written_game.h"

enum { HAND = 5, RANKS = 13, SUITS = 4, DECK = RANKS * SUITS, MOVES_A_GAME = 50000 };

static const struct {
    const char *type;
    int64_t count;
} KNOWN[] = {{"five_of_a_kind", 0},      {"straight_flush", 40}, {"four_of_a_kind", 624},
             {"full_house", 3744},       {"flush", 5108},        {"straight", 10200},
             {"three_of_a_kind", 54912}, {"two_pair", 123552},   {"pair", 1098240},
             {"high_card", 1302540}};

enum { TYPES = sizeof KNOWN / sizeof *KNOWN };

/* The deck lies by rank and then by suit. A move names five places in it, two digits to each. */
static const char JUDGE[] =
    "{`scenarios`: {`id`: `judging`, `scene`: `judging`, `setup`: [`come_aboard`,"
    "  {`move`: `sort(draw, 4 * rank + suit_order(it))`, `to`: `draw`}]},"
    " `functions`: {`cards_at`: {`parameters`: [`code`, `units: list of number`],"
    "  `value`: `map(units, draw[floor(code / it) % 100])`}},"
    " `scenes`: {`id`: `judging`, `moves`: {`id`: `judge`,"
    "  `pick`: [{`name`: `three`, `type`: `whole`}, {`name`: `two`, `type`: `whole`}],"
    "  `do`: {`appraise`: `cards_at(three, [1, 100, 10000]) + cards_at(two, [1, 100])`}}}}";

typedef struct census {
    faro_content *content;
    faro_game *game;
    faro_id judge;
    faro_id made;
    faro_id types[TYPES];
    int64_t counts[TYPES];
    int judged;
} census;

static census begin_census(scratch_folder *folder) {
    const char *mod = write_pack(folder, "judge", ", `requires`: {`wager`: `*`}", JUDGE);
    census made = {.content = load_with_mod(FARO_SOURCE_DIR "/external/games/wager", mod)};
    made.game = faro_game_create(made.content, &(faro_game_options){.disposable = true});
    made.judge = find_known(made.content, FARO_MOVE, "judge");
    made.made = find_known(made.content, FARO_STAT, "made");
    for (int i = 0; i < TYPES; i++) {
        made.types[i] = find_known(made.content, FARO_DEFINITION, KNOWN[i].type);
    }
    return made;
}

static void count_hand(census *in, const int cards[HAND], int64_t weight) {
    if (in->judged++ % MOVES_A_GAME == 0) {
        faro_id scenario = find_known(in->content, FARO_SCENARIO, "judging");
        assert_int_equal(faro_game_start(in->game, scenario, 1), FARO_OK);
    }
    faro_move move = {in->judge,
                      {(cards[0] + 100 * cards[1] + 10000 * cards[2]) * FARO_ONE,
                       (cards[3] + 100 * cards[4]) * FARO_ONE}};
    assert_int_equal(faro_game_apply(in->game, &move), FARO_OK);
    faro_value made = faro_entity_stat(in->game, faro_game_player(in->game, 0), in->made);
    for (int i = 0; i < TYPES; i++) {
        in->counts[i] += made == in->types[i] ? weight : 0;
    }
}

static void end_census(census *of, int judged) {
    for (int i = 0; i < TYPES; i++) {
        assert_int_equal(of->counts[i], KNOWN[i].count);
    }
    assert_int_equal(of->judged, judged);
    faro_game_destroy(of->game);
    faro_content_destroy(of->content);
}

/* Steps to the next five numbers below `limit` that rise by at least `gap`. */
static bool advance(int numbers[HAND], int limit, int gap) {
    int last = HAND - 1;
    while (last >= 0 && numbers[last] == limit - 1 - gap * (HAND - 1 - last)) {
        last--;
    }
    for (int i = last; last >= 0 && i < HAND; i++) {
        numbers[i] = i == last ? numbers[i] + 1 : numbers[i - 1] + gap;
    }
    return last >= 0;
}

/* The ways to give suits to some rising ranks. */
static int64_t suitings(const int ranks[HAND]) {
    int64_t ways = 1;
    for (int i = 0, alike = 0; i < HAND; i++) {
        alike = i > 0 && ranks[i] == ranks[i - 1] ? alike + 1 : 1;
        ways = ways * (SUITS + 1 - alike) / alike;
    }
    return ways;
}

static void hands_by_weight_have_the_known_counts(void **state) {
    census all = begin_census(*state);
    int ranks[HAND] = {0};
    do {
        int mixed[HAND];
        int suited[HAND];
        bool are_distinct = true;
        for (int i = 0; i < HAND; i++) {
            mixed[i] = SUITS * ranks[i] + i % SUITS;
            suited[i] = SUITS * ranks[i] + ranks[0] % SUITS;
            are_distinct &= i == 0 || ranks[i] != ranks[i - 1];
        }
        if (are_distinct) {
            count_hand(&all, suited, SUITS);
        }
        if (suitings(ranks) > 0) {
            count_hand(&all, mixed, suitings(ranks) - (are_distinct ? SUITS : 0));
        }
    } while (advance(ranks, RANKS, 0));
    end_census(&all, 7462);
}

static void hands_one_by_one_have_the_known_counts(void **state) {
    census all = begin_census(*state);
    int cards[HAND] = {0, 1, 2, 3, 4};
    do {
        count_hand(&all, cards, 1);
    } while (advance(cards, DECK, 1));
    end_census(&all, 2598960);
}

int main(int argc, char **argv) {
    const struct CMUnitTest quick[] = {SCRATCH_TEST(hands_by_weight_have_the_known_counts)};
    const struct CMUnitTest full[] = {SCRATCH_TEST(hands_one_by_one_have_the_known_counts)};
    if (argc > 1 && strcmp(argv[1], "all") == 0) {
        return cmocka_run_group_tests(full, NULL, NULL);
    }
    return cmocka_run_group_tests(quick, NULL, NULL);
}
