/* What a program is told of a game: views and events for each seat, and subscriptions. */
#include <string.h>

#include "faro/names.h"
#include "support/testing.h"
#include "support/written_game.h"

enum { CAPACITY = 32, SUBSCRIPTION_LIMIT = 32 };

typedef struct table {
    faro_content *content;
    faro_game *game;
} table;

static int sit_down(void **state, const char *folder, const char *scenario) {
    table *seated = malloc(sizeof *seated);
    assert_non_null(seated);
    seated->content = load_with_mod(folder, NULL);
    seated->game = start_watched(seated->content, scenario, 1);
    *state = seated;
    return 0;
}

static int start_duel(void **state) {
    return sit_down(state, MARKET_FOLDER, "duel");
}

static int start_fight(void **state) {
    return sit_down(state, FIGHTS_FOLDER, "brute");
}

static int leave(void **state) {
    table *seated = *state;
    faro_game_destroy(seated->game);
    faro_content_destroy(seated->content);
    free(seated);
    return 0;
}

static faro_zone zone_named(const table *at, const char *name, int seat) {
    return faro_zone_of(at->game, find_known(at->content, FARO_ZONE, name), seat);
}

static int cards_shown(const table *at, const char *zone, int seat, int viewer, int size) {
    faro_entity cards[CAPACITY];
    assert_int_equal(faro_zone_view(at->game, zone_named(at, zone, seat), viewer, cards, CAPACITY),
                     size);
    int shown = 0;
    for (int i = 0; i < size; i++) {
        shown += cards[i] != 0;
    }
    return shown;
}

static void a_view_hides_other_hands_and_face_down_piles(void **state) {
    const table *at = *state;
    apply_text(at->game, "end_turn");
    for (int viewer = 0; viewer < 2; viewer++) {
        assert_int_equal(cards_shown(at, "hand", viewer, viewer, 5), 5);
        assert_int_equal(cards_shown(at, "hand", 1 - viewer, viewer, 5), 0);
        assert_int_equal(cards_shown(at, "draw", 1, viewer, 5), 0);
        assert_int_equal(cards_shown(at, "discard", 0, viewer, 5), 5);
    }
    assert_int_equal(cards_shown(at, "draw", 1, FARO_REFEREE, 5), 5);
    assert_int_equal(cards_shown(at, "hand", 0, FARO_MAX_SEATS, 5), 0);
    assert_int_equal(cards_shown(at, "hand", 0, -2, 5), 0);
}

static const char *name_of(const table *at, faro_entity card) {
    return faro_name(at->content, FARO_DEFINITION, faro_entity_definition(at->game, card));
}

static void a_view_of_the_draw_pile_tells_its_cards_but_not_their_order(void **state) {
    enum { SIZE = 16, FEW = 3 };
    const table *at = *state;
    faro_zone draw = zone_named(at, "draw", 0);
    faro_entity sorted[SIZE];
    faro_entity in_order[SIZE];
    faro_entity few[FEW];
    assert_int_equal(faro_zone_view(at->game, draw, 0, sorted, SIZE), SIZE);
    assert_int_equal(faro_zone_view(at->game, draw, FARO_REFEREE, in_order, SIZE), SIZE);
    assert_int_equal(in_order[0], faro_zone_first(at->game, draw));
    assert_memory_not_equal(sorted, in_order, sizeof sorted);
    for (int i = 1; i < SIZE; i++) {
        int order = strcmp(name_of(at, sorted[i - 1]), name_of(at, sorted[i]));
        assert_true(order < 0 || (order == 0 && faro_entity_serial(sorted[i - 1]) <
                                                    faro_entity_serial(sorted[i])));
        assert_int_equal(faro_entity_zone(at->game, sorted[i]), draw);
    }
    /* A short buffer must not give away which cards are on top. */
    assert_int_equal(faro_zone_view(at->game, draw, 0, few, FEW), SIZE);
    assert_memory_equal(few, sorted, sizeof few);
}

static int draws_shown(const table *at, int viewer) {
    int draws = 0;
    int shown = 0;
    for (int i = 0; i < faro_game_event_count(at->game); i++) {
        faro_event event;
        if (faro_game_event(at->game, i, viewer, &event) &&
            event.signal == find_known(at->content, FARO_SIGNAL, FARO_SIGNAL_DRAWN)) {
            assert_int_equal(event.definition, faro_entity_definition(at->game, event.fields[0]));
            draws++;
            shown += event.fields[0] != 0;
        }
    }
    assert_int_equal(draws, 5);
    return shown;
}

static void the_other_seat_hears_of_a_draw_but_not_of_the_card(void **state) {
    const table *at = *state;
    apply_text(at->game, "end_turn");
    assert_int_equal(draws_shown(at, 0), 5);
    assert_int_equal(draws_shown(at, FARO_REFEREE), 5);
    assert_int_equal(draws_shown(at, 1), 0);
}

/* No card has been face up before the first move, so no event may name one that is not now. */
static void no_event_of_the_deal_names_a_hidden_card(void **state) {
    const table *at = *state;
    int own_cards = 0;
    for (int i = 0; i < faro_game_event_count(at->game); i++) {
        faro_event event;
        if (!faro_game_event(at->game, i, 1, &event)) {
            continue;
        }
        const faro_parameter_info *field;
        for (int j = 0; (field = faro_parameter_get(at->content, FARO_SIGNAL, event.signal, j));
             j++) {
            faro_zone zone =
                field->type == FARO_TYPE_ENTITY ? faro_entity_zone(at->game, event.fields[j]) : 0;
            own_cards += zone == zone_named(at, "hand", 1);
            assert_true(!zone || zone == zone_named(at, "hand", 1) ||
                        zone == zone_named(at, "supply", 0));
        }
    }
    assert_true(own_cards >= 5);
}

static void an_event_does_not_name_a_cause_that_the_seat_cannot_see(void **state) {
    (void)state;
    static const char RULES[] =
        "{`signals`: {`dawn`: {}, `whisper`: {}}, `zones`: {`sleeve`: {`seen_by`: `owner`}},"
        " `cards`: {`ace`: {`on`: {`dawn`: {`in`: `sleeve`, `do`: {`emit`: `whisper`}}}}},"
        " `scenes`: {`inn`: {`moves`: {`id`: `wake`, `do`: {`emit`: `dawn`}}}},"
        " `scenarios`: {`pair`: {`players`: 2, `scene`: `inn`,"
        "                        `setup`: {`create`: `ace`, `to`: `players[0].sleeve`}}}}";
    faro_content *content = load_written("inn", RULES);
    faro_game *game = start_watched(content, "pair", 1);
    apply_text(game, "wake");
    for (int seat = 0; seat < 2; seat++) {
        faro_event event;
        assert_true(faro_game_event(game, faro_game_event_count(game) - 1, seat, &event));
        assert_int_equal(event.signal, find_known(content, FARO_SIGNAL, "whisper"));
        assert_int_equal(event.cause != 0, seat == 0);
        assert_int_equal(event.cause_definition,
                         seat == 0 ? find_known(content, FARO_DEFINITION, "ace") : 0);
    }
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void a_changed_stat_gives_the_values_before_and_after(void **state) {
    const table *at = *state;
    apply_text(at->game, "end_turn");
    int changes = 0;
    faro_event event;
    for (int i = 0; faro_game_event(at->game, i, FARO_REFEREE, &event); i++) {
        if (event.signal == find_known(at->content, FARO_SIGNAL, FARO_SIGNAL_STAT_CHANGED) &&
            event.fields[1] == find_known(at->content, FARO_STAT, FARO_BATTLER_STAT_TURN)) {
            assert_int_equal(event.fields[0], faro_game_entity(at->game));
            assert_int_equal(event.fields[2], FARO_ONE);
            assert_int_equal(event.fields[3], 2 * FARO_ONE);
            changes++;
        }
    }
    assert_int_equal(changes, 1);
    assert_false(faro_game_event(at->game, -1, FARO_REFEREE, &event));
}

static void count_event(const faro_game *game, const faro_event *event, void *user) {
    (void)event;
    assert_true(faro_game_move_count(game) > 0 && !faro_game_events_truncated(game));
    ++*(int *)user;
}

static void a_subscriber_hears_its_signal_until_it_unsubscribes(void **state) {
    const table *at = *state;
    faro_id drawn = find_known(at->content, FARO_SIGNAL, FARO_SIGNAL_DRAWN);
    int draws = 0;
    int all = 0;
    assert_int_equal(faro_game_subscribe(at->game, drawn, count_event, &draws), FARO_OK);
    assert_int_equal(faro_game_subscribe(at->game, 0, count_event, &all), FARO_OK);
    apply_text(at->game, "end_turn");
    assert_int_equal(draws, 5);
    assert_int_equal(all, faro_game_event_count(at->game));
    assert_true(all > draws);

    faro_game_unsubscribe(at->game, count_event, &draws);
    all = 0;
    apply_text(at->game, "end_turn");
    assert_int_equal(draws, 5);
    assert_int_equal(all, faro_game_event_count(at->game));
}

static void a_fork_takes_no_subscribers_along(void **state) {
    const table *at = *state;
    int heard = 0;
    assert_int_equal(faro_game_subscribe(at->game, 0, count_event, &heard), FARO_OK);
    faro_game *fork = start_watched(at->content, "duel", 2);
    faro_game_fork(fork, at->game);
    apply_text(fork, "end_turn");
    assert_true(faro_game_event_count(fork) > 0);
    assert_int_equal(heard, 0);
    faro_game_destroy(fork);
}

static void a_subscription_needs_events_and_room(void **state) {
    const table *at = *state;
    int heard = 0;
    faro_game *unwatched = start_named(at->content, "duel", 1);
    assert_int_equal(faro_game_subscribe(unwatched, 0, count_event, &heard), FARO_REFUSED);
    faro_game_destroy(unwatched);
    for (int i = 0; i < SUBSCRIPTION_LIMIT; i++) {
        assert_int_equal(faro_game_subscribe(at->game, 0, count_event, &heard), FARO_OK);
    }
    assert_int_equal(faro_game_subscribe(at->game, 0, count_event, &heard), FARO_REFUSED);
    assert_non_null(strstr(faro_game_error(at->game), "32"));
    apply_text(at->game, "end_turn");
    assert_int_equal(heard, SUBSCRIPTION_LIMIT * faro_game_event_count(at->game));
}

#define DUEL_TEST(name) cmocka_unit_test_setup_teardown(name, start_duel, leave)
#define FIGHT_TEST(name) cmocka_unit_test_setup_teardown(name, start_fight, leave)

int main(void) {
    const struct CMUnitTest tests[] = {
        DUEL_TEST(a_view_hides_other_hands_and_face_down_piles),
        FIGHT_TEST(a_view_of_the_draw_pile_tells_its_cards_but_not_their_order),
        DUEL_TEST(the_other_seat_hears_of_a_draw_but_not_of_the_card),
        DUEL_TEST(no_event_of_the_deal_names_a_hidden_card),
        cmocka_unit_test(an_event_does_not_name_a_cause_that_the_seat_cannot_see),
        FIGHT_TEST(a_changed_stat_gives_the_values_before_and_after),
        DUEL_TEST(a_subscriber_hears_its_signal_until_it_unsubscribes),
        DUEL_TEST(a_fork_takes_no_subscribers_along),
        DUEL_TEST(a_subscription_needs_events_and_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
