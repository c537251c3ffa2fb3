/* What holds at every decision of every game in the tree, checked over seeded random play. */
#include <string.h>

#include "faro/names.h"
#include "support/game_reading.h"
#include "support/testing.h"
#include "support/written_game.h"

enum { SEEDS = SANITIZED ? 3 : 20, MOVE_LIMIT = 90, SERIAL_LIMIT = 8192, LIST_LIMIT = 256 };
enum { READ_EVERY = 16 };

/* A game that is played at random, and a second of the same content for a check to use. */
typedef struct walk {
    faro_game *game;
    faro_game *other;
    faro_rng dice;
    faro_entity known[SERIAL_LIMIT]; /* every handle seen in this game, by serial number */
    int findings;                    /* of the case that a check is after */
} walk;

/* Called before `next` is applied. */
typedef void decision_check(walk *at, const faro_move *next);

typedef struct survey {
    decision_check *check;
    faro_game_options other_options;
    int findings;
} survey;

static void walk_one_game(walk *at, decision_check *check, faro_id scenario, uint64_t seed) {
    memset(at->known, 0, sizeof at->known);
    at->dice = faro_rng_stream(seed, "walk");
    assert_int_equal(faro_game_start(at->game, scenario, seed), FARO_OK);
    assert_int_equal(faro_game_start(at->other, scenario, seed), FARO_OK);
    const faro_move *listed;
    for (int made = 0; made < MOVE_LIMIT && (listed = any_move(at->game, &at->dice)); made++) {
        faro_move next = *listed;
        check(at, &next);
        /* Games that test faults have moves that are meant to. */
        if (faro_game_apply(at->game, &next) == FARO_FAULT) {
            return;
        }
        assert_int_equal(faro_game_move_count(at->game), made + 1);
        assert_int_equal(faro_game_result(at->game).over, faro_game_seat(at->game) == FARO_NO_SEAT);
    }
}

static void walk_folder(const char *path, void *user) {
    survey *asked = user;
    faro_content *content = load_valid(&(faro_load_options){.game = path});
    walk at = {.game = faro_game_create(content, &(faro_game_options){.events = true}),
               .other = faro_game_create(content, &asked->other_options)};
    assert_true(at.game && at.other);
    for (faro_id scenario = 1; scenario <= faro_count(content, FARO_SCENARIO); scenario++) {
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            walk_one_game(&at, asked->check, scenario, seed + (uint64_t)scenario * SEEDS);
        }
    }
    asked->findings += at.findings;
    faro_game_destroy(at.game);
    faro_game_destroy(at.other);
    faro_content_destroy(content);
}

/* Fails unless the check met its case. */
static void check_every_decision(decision_check *check, faro_game_options other_options) {
    survey asked = {check, other_options, 0};
    for_each_game_folder(walk_folder, &asked);
    assert_true(asked.findings > 0);
}

static bool same_move(const faro_move *left, const faro_move *right) {
    return left->id == right->id && !memcmp(left->picks, right->picks, sizeof left->picks);
}

static int copy_moves(faro_game *game, faro_move moves[LIST_LIMIT]) {
    int count = 0;
    const faro_move *listed = faro_game_moves(game, &count);
    assert_in_range(count, 0, LIST_LIMIT);
    memcpy(moves, listed, (size_t)count * sizeof *moves);
    return count;
}

static void assert_alike(faro_game *left, faro_game *right) {
    faro_move moves[2][LIST_LIMIT];
    int count = copy_moves(left, moves[0]);
    assert_int_equal(faro_game_hash(left), faro_game_hash(right));
    assert_int_equal(faro_game_seat(left), faro_game_seat(right));
    assert_int_equal(copy_moves(right, moves[1]), count);
    for (int i = 0; i < count; i++) {
        assert_true(same_move(&moves[0][i], &moves[1][i]));
    }
}

static void try_listed_moves(walk *at, const faro_move *next) {
    (void)next;
    faro_move moves[LIST_LIMIT];
    int count = copy_moves(at->game, moves);
    for (int i = 0; i < count; i++) {
        char text[FARO_MOVE_TEXT_SIZE];
        faro_move parsed;
        faro_move_format(at->game, &moves[i], text, sizeof text);
        if (faro_move_parse(at->game, text, &parsed) != FARO_OK || !same_move(&parsed, &moves[i])) {
            fail_msg("\"%s\" does not read back: %s", text, faro_game_error(at->game));
        }
        assert_true(faro_game_is_legal(at->game, &moves[i]));
        faro_game_fork(at->other, at->game);
        assert_int_not_equal(faro_game_apply(at->other, &moves[i]), FARO_REFUSED);
        at->findings++;
    }
}

static void every_listed_move_is_accepted_and_reads_back_from_its_text(void **state) {
    (void)state;
    check_every_decision(try_listed_moves, (faro_game_options){.disposable = true});
}

static bool is_listed(faro_game *game, const faro_move *move) {
    faro_move moves[LIST_LIMIT];
    for (int i = copy_moves(game, moves) - 1; i >= 0; i--) {
        if (same_move(&moves[i], move)) {
            return true;
        }
    }
    return false;
}

/* Each is the next move with one part changed. A command takes free arguments, so it is left out.
 */
static void try_wrong_moves(walk *at, const faro_move *next) {
    const faro_value junk[] = {-1,
                               1,
                               INT64_MAX,
                               INT64_MIN,
                               next->picks[0] + (INT64_C(1) << 32),
                               faro_game_entity(at->game),
                               (faro_value)faro_rng_next(&at->dice)};
    uint64_t before = faro_game_hash(at->game);
    int event_count = faro_game_event_count(at->game);
    for (size_t i = 0; i < sizeof junk / sizeof *junk; i++) {
        faro_move wrong[] = {*next, *next, *next};
        wrong[0].picks[0] = junk[i];
        wrong[1].picks[1 + i % 2] = junk[i];
        wrong[2].id = i % 2 ? -(faro_id)i : (faro_id)i << 20;
        for (int j = 0; j < 3; j++) {
            if (!is_listed(at->game, &wrong[j])) {
                char text[FARO_MOVE_TEXT_SIZE];
                faro_move_format(at->game, &wrong[j], text, sizeof text);
                assert_false(faro_game_is_legal(at->game, &wrong[j]));
                assert_int_equal(faro_game_apply(at->game, &wrong[j]), FARO_REFUSED);
                assert_true(*faro_game_error(at->game));
                at->findings++;
            }
        }
    }
    assert_int_equal(faro_game_hash(at->game), before);
    assert_int_equal(faro_game_event_count(at->game), event_count);
    assert_alike(at->game, at->other);
    (void)faro_game_apply(at->other, next);
}

static void a_refused_move_changes_nothing(void **state) {
    (void)state;
    check_every_decision(try_wrong_moves, (faro_game_options){0});
}

/* The fork of each choice, and of every seventh move, follows the game until the next is made. */
static void follow_with_a_fork(walk *at, const faro_move *next) {
    assert_alike(at->game, at->other);
    bool choosing = faro_game_decision(at->game).is_choice;
    if (choosing || faro_game_move_count(at->game) % 7 == 0) {
        assert_int_equal(faro_game_start(at->other, faro_game_scenario(at->game), 0), FARO_OK);
        faro_game_fork(at->other, at->game);
        at->findings += choosing;
    }
    uint64_t before = faro_game_hash(at->game);
    (void)faro_game_apply(at->other, next);
    assert_int_equal(faro_game_hash(at->game), before);
}

static void a_fork_goes_on_alike_even_in_the_middle_of_a_choice(void **state) {
    (void)state;
    check_every_decision(follow_with_a_fork, (faro_game_options){.disposable = true});
    check_every_decision(follow_with_a_fork, (faro_game_options){.events = true});
}

static void watch_only_one(walk *at, const faro_move *next) {
    /* It resolves the scripts of every entity, so each game is read at other decisions. */
    if ((faro_game_seed(at->game) + (uint64_t)faro_game_move_count(at->game)) % READ_EVERY == 0) {
        at->findings += read_everything(at->game) > 0 && faro_game_event_count(at->game) > 0;
    }
    assert_int_equal(faro_game_event_count(at->other), 0);
    assert_alike(at->game, at->other);
    (void)faro_game_apply(at->other, next);
}

static void events_previews_descriptions_and_explanations_change_no_hash(void **state) {
    (void)state;
    check_every_decision(watch_only_one, (faro_game_options){.disposable = true});
}

static void note_entity(const faro_game *game, faro_entity entity, void *user) {
    faro_entity *found = user;
    uint32_t serial = faro_entity_serial(entity);
    assert_in_range(serial, 1, SERIAL_LIMIT - 1);
    assert_int_equal(found[serial], 0);
    assert_true(faro_entity_exists(game, entity));
    found[serial] = entity;
}

static void assert_reads_as_nothing(const faro_game *game, faro_entity stale) {
    assert_false(faro_entity_exists(game, stale));
    assert_int_equal(faro_entity_definition(game, stale), 0);
    assert_int_equal(faro_entity_owner(game, stale), 0);
    assert_int_equal(faro_entity_zone(game, stale), 0);
    assert_int_equal(faro_entity_position(game, stale), 0);
    assert_int_equal(faro_entity_level(game, stale), 0);
    assert_int_equal(faro_entity_next(game, stale), 0);
    assert_int_equal(faro_entity_first_attachment(game, stale), 0);
    for (faro_id stat = 1; stat <= faro_count(faro_game_content(game), FARO_STAT); stat++) {
        assert_int_equal(faro_entity_stat(game, stale, stat), 0);
        assert_int_equal(faro_entity_base_stat(game, stale, stat), 0);
    }
    faro_text text;
    faro_game_describe(game, stale, stale, &text);
    assert_string_equal(text.text, "");
}

static void take_a_census(walk *at, const faro_move *next) {
    (void)next;
    enum { UNSEEN_SERIALS = 32 };
    const faro_id slot = faro_find(faro_game_content(at->game), FARO_DEFINITION, "faro:slot");
    faro_entity found[SERIAL_LIMIT] = {0};
    for_each_entity(at->game, note_entity, found);
    for (uint32_t serial = 1, last = 0; serial < last + UNSEEN_SERIALS; serial++) {
        faro_entity live = faro_game_find_serial(at->game, serial);
        faro_entity earlier = at->known[serial];
        /* A slot is a place, and is in none. */
        faro_entity host = faro_entity_owner(at->game, live);
        if (faro_entity_definition(at->game, live) != slot &&
            faro_entity_definition(at->game, host) != slot) {
            assert_int_equal(found[serial], live);
        }
        assert_true(!live || !earlier || live == earlier);
        if (earlier && !live) {
            assert_reads_as_nothing(at->game, earlier);
            at->findings++;
        }
        at->known[serial] = live ? live : earlier;
        last = at->known[serial] ? serial : last;
    }
}

static void each_entity_is_in_one_place_and_a_stale_handle_reads_as_nothing(void **state) {
    (void)state;
    check_every_decision(take_a_census, (faro_game_options){.disposable = true});
}

static void a_game_that_is_over_or_not_started_takes_no_move(void **state) {
    (void)state;
    faro_content *content = load_with_mod(FIGHTS_FOLDER, NULL);
    faro_move end_turn = {.id = find_known(content, FARO_MOVE, FARO_BATTLER_MOVE_END_TURN)};
    faro_game *games[] = {faro_game_create(content, NULL), start_named(content, "chanter", 1)};
    assert_int_equal(faro_game_start(games[0], 0, 1), FARO_REFUSED);
    while (faro_game_apply(games[1], &end_turn) == FARO_OK) {
    }
    /* From the second turn it hits for 6, 9, 12 and so on: 81 by the end of the seventh. */
    assert_int_equal(faro_game_move_count(games[1]), 7);
    for (int i = 0; i < 2; i++) {
        faro_move moves[LIST_LIMIT];
        assert_true(faro_game_result(games[i]).over);
        assert_int_equal(faro_game_result(games[i]).winners, 0);
        assert_int_equal(faro_game_decision(games[i]).seat, FARO_NO_SEAT);
        assert_int_equal(copy_moves(games[i], moves), 0);
        assert_int_equal(faro_game_apply(games[i], &end_turn), FARO_REFUSED);
        assert_int_equal(faro_move_parse(games[i], "end_turn", moves), FARO_REFUSED);
        (void)read_everything(games[i]);
        faro_game_destroy(games[i]);
    }
    faro_content_destroy(content);
}

/* Cuts the next move's text short and puts something else after it. */
static void try_mangled_text(walk *at, const faro_move *next) {
    static const char *const ENDINGS[] = {"",
                                          "#",
                                          "@",
                                          "@0",
                                          "@-1",
                                          "#99999999999999999999",
                                          "@99999999999999999999",
                                          " 1e99",
                                          ":",
                                          "\"",
                                          "\xff",
                                          " [",
                                          " none",
                                          " a b c d e f g h i",
                                          "\033[2J"};
    uint64_t before = faro_game_hash(at->game);
    for (size_t i = 0; i < sizeof ENDINGS / sizeof *ENDINGS; i++) {
        char text[2 * FARO_MOVE_TEXT_SIZE];
        size_t length = strlen(faro_move_format(at->game, next, text, FARO_MOVE_TEXT_SIZE));
        size_t cut = (size_t)faro_rng_below(&at->dice, length + 1);
        memcpy(text + cut, ENDINGS[i], strlen(ENDINGS[i]) + 1);
        faro_move parsed;
        if (faro_move_parse(at->game, text, &parsed) == FARO_OK) {
            assert_true(faro_game_is_legal(at->game, &parsed));
        } else {
            assert_true(*faro_game_error(at->game));
            at->findings++;
        }
    }
    assert_int_equal(faro_game_hash(at->game), before);
}

static void mangled_text_is_refused_or_names_a_legal_move(void **state) {
    (void)state;
    check_every_decision(try_mangled_text, (faro_game_options){.disposable = true});
}

static void assert_content_lacks(const faro_content *content, faro_id id) {
    for (faro_category category = 0; category < FARO_CATEGORY_COUNT; category++) {
        assert_string_equal(faro_name(content, category, id), "");
        assert_string_equal(faro_full_name(content, category, id), "");
        assert_string_equal(faro_title(content, category, id), "");
        assert_string_equal(faro_description(content, category, id), "");
        assert_null(faro_parameter_get(content, category, id, 0));
        assert_null(faro_parameter_get(content, category, 1, id ? id : -1));
    }
    assert_null(faro_result_get(content, id, 0));
    assert_int_equal(faro_definition_kind(content, id), 0);
    assert_string_equal(faro_definition_art(content, id), "");
    assert_int_equal(faro_definition_stat(content, id, 1), 0);
    assert_int_equal(faro_definition_stat(content, 1, id), 0);
    assert_int_equal(faro_definition_stat_at(content, id, 0), 0);
    assert_int_equal(faro_definition_stat_at(content, 1, id ? id : -1), 0);
    assert_int_equal(faro_stat_get(content, id).type, FARO_TYPE_NONE);
    assert_false(faro_zone_get(content, id).shared || faro_move_get(content, id).pass);
    assert_int_equal(faro_scenario_seat_count(content, id), 0);
    assert_int_equal(faro_metric_count(content, id), 0);
    assert_string_equal(faro_metric_name(content, id, 0), "");
    assert_int_equal(faro_find_definition(content, id ? id : -1, "jab"), 0);
}

static void assert_game_lacks(faro_game *game, int wrong) {
    faro_entity hero = faro_game_player(game, 0);
    faro_id hand = find_known(faro_game_content(game), FARO_ZONE, FARO_BATTLER_ZONE_HAND);
    faro_entity card;
    faro_stat_step step;
    faro_preview preview;
    assert_int_equal(faro_game_player(game, wrong), 0);
    assert_int_equal(faro_game_metric(game, wrong), 0);
    assert_int_equal(faro_game_find_serial(game, (uint32_t)wrong), 0);
    assert_int_equal(faro_game_pick_type(game, wrong, wrong), FARO_TYPE_NONE);
    assert_int_equal(faro_zone_of(game, wrong, 0), 0);
    assert_int_equal(faro_zone_of(game, hand, wrong), 0);
    assert_int_equal(faro_zone_id(game, wrong), 0);
    assert_int_equal(faro_zone_first(game, wrong), 0);
    assert_int_equal(faro_zone_view(game, wrong, 0, &card, 1), 0);
    assert_int_equal(faro_entity_stat(game, hero, wrong), 0);
    assert_int_equal(faro_entity_explain(game, hero, wrong, &step, 1), 0);
    assert_int_equal(faro_game_preview(game, hero, wrong, wrong, wrong, &preview, 1), 0);
    assert_reads_as_nothing(game, wrong);
}

static void an_id_or_index_out_of_range_reads_as_none(void **state) {
    (void)state;
    static const int WRONG[] = {-1, INT32_MIN, INT32_MAX, 65537, 5000};
    faro_content *content = load_with_mod(FIGHTS_FOLDER, NULL);
    faro_game *game = start_watched(content, "maw", 1);
    assert_content_lacks(content, 0);
    for (size_t i = 0; i < sizeof WRONG / sizeof *WRONG; i++) {
        assert_content_lacks(content, WRONG[i]);
        assert_game_lacks(game, WRONG[i]);
    }
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void an_upgrade_can_be_read_without_being_made(void **state) {
    (void)state;
    faro_content *content =
        load_valid(&(faro_load_options){.game = FARO_SOURCE_DIR "/tests/games/tour"});
    faro_id poke = find_known(content, FARO_DEFINITION, "poke");
    faro_id cost = find_known(content, FARO_STAT, FARO_BATTLER_STAT_COST);
    assert_int_equal(faro_definition_max_level(content, poke), 2);
    assert_int_equal(faro_definition_max_level(content, 0), 0);
    for (int level = -1; level <= 3; level++) {
        assert_int_equal(faro_definition_stat_at_level(content, poke, level, cost),
                         level < 2 ? FARO_ONE : 0);
    }
    faro_game *game = start_watched(content, "whole", 1);
    faro_move begin;
    assert_int_equal(faro_move_parse(game, "begin stoker", &begin), FARO_OK);
    assert_int_equal(faro_game_apply(game, &begin), FARO_OK);
    faro_entity card = faro_zone_first(
        game, faro_zone_of(game, find_known(content, FARO_ZONE, FARO_ZONE_DECK), 0));
    faro_game *once = faro_game_create(content, NULL);
    faro_game *twice = faro_game_create(content, NULL);
    assert_true(faro_game_fork_upgraded(once, game, card));
    assert_int_equal(faro_entity_stat(once, card, cost), 0);
    assert_int_equal(faro_entity_stat(game, card, cost), FARO_ONE);
    assert_false(faro_game_fork_upgraded(twice, once, card));
    assert_false(faro_game_fork_upgraded(twice, game, 0));
    faro_game_destroy(twice);
    faro_game_destroy(once);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_listed_move_is_accepted_and_reads_back_from_its_text),
        cmocka_unit_test(a_refused_move_changes_nothing),
        cmocka_unit_test(a_fork_goes_on_alike_even_in_the_middle_of_a_choice),
        cmocka_unit_test(events_previews_descriptions_and_explanations_change_no_hash),
        cmocka_unit_test(each_entity_is_in_one_place_and_a_stale_handle_reads_as_nothing),
        cmocka_unit_test(a_game_that_is_over_or_not_started_takes_no_move),
        cmocka_unit_test(mangled_text_is_refused_or_names_a_legal_move),
        cmocka_unit_test(an_id_or_index_out_of_range_reads_as_none),
        cmocka_unit_test(an_upgrade_can_be_read_without_being_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
