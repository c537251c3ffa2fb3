/* An encoder reaches every legal move and no other, and tells a seat only what it may know.
 * `test_encoder COUNT` plays COUNT games of each scenario. */
#include <string.h>

#include "faro/encoder.h"
#include "support/counting_host.h"
#include "support/played_games.h"
#include "support/report_checks.h"
#include "support/testing.h"

#define PARLOUR_FOLDER FARO_SOURCE_DIR "/tests/python/parlour"

enum { MOST_MOVES = 80, MOST_REACHED = 4096 };

static long game_count = 3;

typedef struct reading {
    float *features;
    bool *mask;
} reading;

typedef struct trial {
    faro_content *content;
    faro_encoder *encoder;
    faro_game *game;
    faro_game *twin;
    reading own;
    reading of_twin;
    faro_move *reached;
    int reached_count;
} trial;

static reading reading_create(const faro_encoder *encoder) {
    reading made = {calloc((size_t)faro_encoder_feature_count(encoder), sizeof(float)),
                    calloc((size_t)faro_encoder_action_count(encoder), sizeof(bool))};
    assert_true(made.features && made.mask);
    return made;
}

static trial trial_begin(const char *folder, const char *scenario) {
    trial made = {.content = load_with_mod(folder, NULL)};
    faro_encoder_options options = {.scenario = faro_find(made.content, FARO_SCENARIO, scenario),
                                    .free_moves = true};
    made.encoder = faro_encoder_create(made.content, &options, NULL);
    assert_non_null(made.encoder);
    made.game = start_named(made.content, scenario, 1);
    made.twin = faro_game_create(made.content, NULL);
    made.own = reading_create(made.encoder);
    made.of_twin = reading_create(made.encoder);
    made.reached = calloc(MOST_REACHED, sizeof *made.reached);
    assert_non_null(made.reached);
    return made;
}

static void trial_end(trial *done) {
    free(done->reached);
    free(done->own.features);
    free(done->own.mask);
    free(done->of_twin.features);
    free(done->of_twin.mask);
    faro_game_destroy(done->twin);
    faro_game_destroy(done->game);
    faro_encoder_destroy(done->encoder);
    faro_content_destroy(done->content);
}

/* The twin is the game with all that the seat cannot see dealt afresh. */
static void check_observation(trial *in, int seat, const faro_draft *draft) {
    assert_int_equal(faro_encoder_observe(in->encoder, in->game, seat, draft, in->own.features),
                     FARO_OK);
    (void)faro_encoder_observe(in->encoder, in->twin, seat, draft, in->of_twin.features);
    for (int i = 0; i < faro_encoder_feature_count(in->encoder); i++) {
        float value = in->own.features[i];
        if (value == 0 && in->of_twin.features[i] == 0) {
            continue;
        }
        const faro_feature *feature = faro_encoder_feature(in->encoder, i);
        if (value != in->of_twin.features[i] || value < feature->low || value > feature->high) {
            fail_msg("%s is %g, and %g in a twin", feature->name, value, in->of_twin.features[i]);
        }
    }
}

static void explore(trial *in, const faro_draft *draft) {
    if (draft->is_complete) {
        assert_true(faro_game_is_legal(in->game, &draft->move));
        assert_true(in->reached_count < MOST_REACHED);
        in->reached[in->reached_count++] = draft->move;
        return;
    }
    size_t size = (size_t)faro_encoder_action_count(in->encoder);
    bool *mask = malloc(size);
    assert_non_null(mask);
    int count = faro_encoder_mask(in->encoder, in->game, draft, mask);
    assert_true(count > 0);
    /* A twin's face-down cards have other handles, so a draft that holds one is not the twin's. */
    if (draft->settled == 0) {
        check_observation(in, faro_game_seat(in->game), draft);
        (void)faro_encoder_mask(in->encoder, in->twin, draft, in->of_twin.mask);
        assert_memory_equal(mask, in->of_twin.mask, size);
    }
    for (int action = 0; action < (int)size; action++) {
        /* The neighbours of what is allowed stand for all that is not. */
        if (mask[action] || (action > 0 && mask[action - 1])) {
            faro_draft next = *draft;
            faro_status status = faro_encoder_take(in->encoder, in->game, &next, action);
            assert_int_equal(status, mask[action] ? FARO_OK : FARO_REFUSED);
            count -= mask[action];
            if (mask[action]) {
                explore(in, &next);
            }
        }
    }
    assert_int_equal(count, 0);
    free(mask);
}

static bool is_like_card(const faro_game *game, faro_entity left, faro_entity right) {
    faro_id definition = faro_entity_definition(game, left);
    bool is_like = definition == faro_entity_definition(game, right) &&
                   faro_entity_zone(game, left) == faro_entity_zone(game, right) &&
                   faro_entity_level(game, left) == faro_entity_level(game, right) &&
                   (faro_entity_is_seen(game, left, faro_game_seat(game)) ||
                    faro_game_decision(game).is_choice);
    faro_id stat = 0;
    for (int i = 0; (stat = faro_definition_stat_at(faro_game_content(game), definition, i)); i++) {
        is_like &= faro_entity_stat(game, left, stat) == faro_entity_stat(game, right, stat);
    }
    return is_like;
}

static bool was_reached(const trial *in, const faro_move *move) {
    for (const faro_move *each = in->reached; each < in->reached + in->reached_count; each++) {
        bool is_like = each->id == move->id;
        for (int i = 0; is_like && i < FARO_MAX_PICKS; i++) {
            is_like = each->picks[i] == move->picks[i] ||
                      (faro_game_pick_type(in->game, move->id, i) == FARO_TYPE_ENTITY &&
                       is_like_card(in->game, each->picks[i], move->picks[i]));
        }
        if (is_like) {
            return true;
        }
    }
    return false;
}

static void check_position(trial *in, uint64_t deal) {
    const faro_draft blank = {0};
    int mover = faro_game_seat(in->game);
    for (int i = 1; i <= faro_game_seat_count(in->game); i++) {
        int seat = (mover + i) % faro_game_seat_count(in->game);
        assert_int_equal(faro_game_fork_for_seat(in->twin, in->game, seat, deal), FARO_OK);
        check_observation(in, seat, &blank);
    }
    in->reached_count = 0;
    explore(in, &blank);
    int count = 0;
    const faro_move *moves = faro_game_moves(in->game, &count);
    assert_true(in->reached_count <= count);
    for (int i = 0; i < count; i++) {
        char text[FARO_MOVE_TEXT_SIZE];
        if (!was_reached(in, &moves[i])) {
            fail_msg("no actions make %s",
                     faro_move_format(in->game, &moves[i], text, sizeof text));
        }
    }
}

static void check_games(const char *folder, const char *scenario) {
    trial each = trial_begin(folder, scenario);
    faro_rng dice = faro_rng_stream(1, scenario);
    for (long seed = 1; seed <= game_count; seed++) {
        assert_int_equal(faro_game_start(each.game, faro_game_scenario(each.game), (uint64_t)seed),
                         FARO_OK);
        for (int i = 0; i < MOST_MOVES && !faro_game_result(each.game).over; i++) {
            check_position(&each, faro_rng_next(&dice));
            faro_move move = pick_any_move(each.game, &dice);
            assert_int_equal(faro_game_apply(each.game, &move), FARO_OK);
        }
    }
    trial_end(&each);
}

static void every_move_is_reached_and_nothing_hidden_is_told(void **state) {
    (void)state;
    check_games(PARLOUR_FOLDER, "table");
    check_games(FIGHTS_FOLDER, "pylons");
    check_games(MARKET_FOLDER, "quartet");
    check_games(FARO_SOURCE_DIR "/external/games/wager", "night");
    check_games(FARO_SOURCE_DIR "/external/games/beacon", "climb");
}

static void what_does_not_fit_is_refused(void **state) {
    (void)state;
    trial in = trial_begin(PARLOUR_FOLDER, "table");
    faro_game *alone = start_named(in.content, "runaway", 1);
    faro_draft draft = {0};
    assert_int_equal(faro_encoder_observe(in.encoder, alone, 0, &draft, in.own.features),
                     FARO_REFUSED);
    assert_int_equal(faro_encoder_observe(in.encoder, in.game, 2, &draft, in.own.features),
                     FARO_REFUSED);
    assert_int_equal(faro_encoder_mask(in.encoder, alone, &draft, in.own.mask), 0);
    assert_int_equal(faro_encoder_take(in.encoder, in.game, &draft, -1), FARO_REFUSED);
    assert_int_equal(faro_encoder_take(in.encoder, in.game, &draft, INT32_MAX), FARO_REFUSED);
    const faro_draft spoilt[] = {{.settled = FARO_MAX_PICKS},
                                 {.move.id = 9999},
                                 {.move.id = -1, .narrowed_by = 5},
                                 {.narrowed_by = 5, .page = INT32_MAX}};
    for (size_t i = 0; i < sizeof spoilt / sizeof *spoilt; i++) {
        assert_int_equal(faro_encoder_mask(in.encoder, in.game, &spoilt[i], in.own.mask), 0);
        (void)faro_encoder_observe(in.encoder, in.game, 0, &spoilt[i], in.own.features);
    }
    assert_null(faro_encoder_feature(in.encoder, faro_encoder_feature_count(in.encoder)));
    assert_string_equal(faro_encoder_action_name(in.encoder, -1), "");

    faro_report *report = faro_report_create();
    assert_null(faro_encoder_create(in.content, &(faro_encoder_options){.rows = 257}, report));
    assert_reported(report, "up to 256 rows, not 257");
    assert_null(faro_encoder_create(in.content, &(faro_encoder_options){.scenario = 99}, report));
    assert_reported(report, "needs a scenario");
    faro_report_destroy(report);
    faro_game_destroy(alone);
    trial_end(&in);
}

static void each_allocation_may_fail(void **state) {
    (void)state;
    counting_host counter;
    counting_host_begin(&counter);
    faro_content *content =
        faro_content_load(&(faro_load_options){.game = MARKET_FOLDER, .host = &counter.host}, NULL);
    assert_non_null(content);
    long held = counter.outstanding;
    long failures = 0;
    for (faro_encoder *made = NULL; !made; failures += !made) {
        counter.first_failure = counter.last_failure = counter.asked + 1 + failures;
        made = faro_encoder_create(content, NULL, NULL);
        faro_encoder_destroy(made);
        assert_int_equal(counter.outstanding, held);
    }
    assert_true(failures > 3);
    faro_content_destroy(content);
}

int main(int argc, char **argv) {
    game_count = argc > 1 ? strtol(argv[1], NULL, 10) : game_count;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_move_is_reached_and_nothing_hidden_is_told),
        cmocka_unit_test(what_does_not_fit_is_refused),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
