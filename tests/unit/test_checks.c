/* Each check passes a sound game, and fails one that is broken in the way that it is for. */
#include <stdio.h>
#include <string.h>

#include "core/abilities.h"
#include "core/signal_bus.h"
#include "faro/fuzz.h"
#include "faro/native.h"
#include "support/report_checks.h"
#include "support/testing.h"
#include "support/written_game.h"

enum { MOVES = 70 };

/* ---- A native pack that breaks the rules for native packs, each part in its own way ---- */

typedef enum sin {
    NO_SIN,
    COUNTS_OUTSIDE,
    NOTICES_EVENTS,
    NOTICES_VISITS,
    WRITES_IN_A_READ,
    PEEKS
} sin;

typedef struct sinner {
    sin sin;
    int calls;
} sinner;

static faro_step stray(faro_game *game, faro_call *call) {
    sinner *self = call->user;
    const int values[] = {[COUNTS_OUTSIDE] = ++self->calls,
                          [NOTICES_EVENTS] = game->observer != NULL,
                          [NOTICES_VISITS] = faro_game_decision(game).visit,
                          [PEEKS] = 0};
    faro_set_stat(game, faro_game_player(game, 0), call->ids[0], values[self->sin] * FARO_ONE);
    return FARO_DONE;
}

static faro_value peek(const faro_game *game, const faro_call *call) {
    const sinner *self = call->user;
    state_borrow(game)->streams[1].count += self->sin == WRITES_IN_A_READ && !game->running;
    return self->sin == PEEKS ? (faro_value)(faro_game_seed(game) % 1000) * FARO_ONE : 0;
}

static const faro_native_action STRAY = {.name = "stray", .step = stray};
static const faro_native_function PEEK = {.name = "peek", .type = "number", .body = peek};
static const faro_native_action *const ACTIONS[] = {&STRAY, NULL};
static const faro_native_function *const FUNCTIONS[] = {&PEEK, NULL};
static const faro_native_file FILES[] = {{"stats.json", "{\"stats\": {\"mark\": 0}}"}, {0}};
static const faro_use USES[] = {{FARO_STAT, "mark"}};

/* The hand is a lamp, a stone and a gem, which cannot be shown. Six stones and gems lie face down.
 */
static const char RULES[] =
    "{`stats`: {`worth`: {`of`: `card`}, `light`: 0, `top`: 5, `oil`: {`max`: `top`}},"
    " `signals`: {`told`: {`fields`: [`size`]}, `pointed`: {`fields`: [`card: card`]}},"
    " `zones`: {`hand`: {`seen_by`: `owner`, `in_play`: true}, `pile`: {`seen_by`: `none`}},"
    " `cards`: [{`id`: `lamp`, `modify`: {`light`: %s}, `description`: `%s`},"
    "           {`id`: `stone`, `worth`: 1}, {`id`: `gem`, `worth`: 9}],"
    " `scenarios`: [{`id`: `one`, `scene`: `room`, `setup`: ["
    "   {`create`: [`lamp`, `stone`, `gem`], `to`: `hand`},"
    "   {`create`: {`stone`: 3, `gem`: 3}, `to`: `pile`}, {`shuffle`: `pile`}]}],"
    " `scenes`: [{`id`: `room`, `moves`: ["
    "   {`id`: `wait`, `do`: [`stray`, {`emit`: `pointed`, `card`: `first(pile)`}, %s, {`goto`: "
    "`room`}]},"
    "   {`id`: `show`, `pick`: {`name`: `card`, `from`: `hand`, `require`: {`if`: `%s`}},"
    "    `do`: []}]}]%s}";

/* What is NULL is as in the sound game. */
typedef struct variant {
    const char *aura;
    const char *text;
    const char *action;
    const char *requirement;
    const char *more;
} variant;

typedef struct bench {
    sinner sinner;
    faro_native_pack pack;
    faro_content *content;
    faro_game *game;
    faro_checker *checker;
} bench;

static faro_content *load_variant(bench *on, scratch_folder *folder, variant parts,
                                  faro_report *report) {
    char rules[4096];
    snprintf(rules, sizeof rules, RULES, parts.aura ? parts.aura : "2",
             parts.text ? parts.text : "Shines.", parts.action ? parts.action : "{`add`: `oil`}",
             parts.requirement ? parts.requirement : "card.worth <= 5",
             parts.more ? parts.more : "");
    *on = (bench){.pack = {.id = "sinner",
                           .version = "1.0.0",
                           .actions = ACTIONS,
                           .functions = FUNCTIONS,
                           .files = FILES,
                           .uses = USES,
                           .use_count = 1,
                           .user = &on->sinner}};
    const faro_native_pack *packs[] = {&on->pack};
    return faro_content_load(
        &(faro_load_options){.game =
                                 write_pack(folder, "game", ", `requires`: {`sinner`: `*`}", rules),
                             .native_packs = packs,
                             .native_pack_count = 1},
        report);
}

/* With FARO_CHECK_COUNT, it makes them all. */
static void set_up(bench *on, scratch_folder *folder, variant parts, faro_check check) {
    faro_report *report = faro_report_create();
    faro_content *content = load_variant(on, folder, parts, report);
    assert_nothing_reported(report);
    faro_report_destroy(report);
    on->content = content;
    on->game = start_watched(content, "one", 1);
    on->checker = faro_checker_create(
        content, &(faro_checker_options){.checks = FARO_CHECK_BIT(check) & FARO_ALL_CHECKS});
    assert_non_null(on->checker);
}

static void tear_down(bench *on) {
    faro_checker_destroy(on->checker);
    faro_game_destroy(on->game);
    faro_content_destroy(on->content);
}

static const faro_violation *wait_for_violation(bench *on) {
    faro_move wait = {.id = find_known(on->content, FARO_MOVE, "wait")};
    bool holds = faro_checker_begin(on->checker, on->game);
    for (int i = 0; holds && i < MOVES; i++) {
        assert_int_not_equal(faro_checker_apply(on->checker, &wait), FARO_REFUSED);
        holds = !faro_checker_violation(on->checker);
    }
    return faro_checker_violation(on->checker);
}

static void expect_violation(bench *on, faro_check check, const char *words) {
    const faro_violation *found = wait_for_violation(on);
    if (!found || found->check != check || !strstr(found->message, words)) {
        fail_msg("expected \"%s\", but found: %s", words, found ? found->message : "nothing");
    }
    tear_down(on);
}

static void expect_of(void **fixture, variant parts, sin committed, faro_check check,
                      const char *words) {
    bench on;
    set_up(&on, *fixture, parts, check);
    on.sinner.sin = committed;
    expect_violation(&on, check, words);
}

static entity *card_in_hand(const bench *on, int position) {
    faro_entity hand[3];
    faro_zone where = faro_zone_of(on->game, find_known(on->content, FARO_ZONE, "hand"), 0);
    assert_int_equal(faro_zone_view(on->game, where, FARO_REFEREE, hand, 3), 3);
    return entity_at(on->game, hand[position]);
}

static void the_sound_game_passes_every_check(void **fixture) {
    bench on;
    set_up(&on, *fixture,
           (variant){.requirement = "card.worth + peek <= 5",
                     .more = ", `invariants`: {`lit`: {`holds`: `light == 2`, `else`: `Dark.`}}"},
           FARO_CHECK_COUNT);
    assert_null(wait_for_violation(&on));
    for (faro_check check = 0; check < FARO_CHECK_COUNT; check++) {
        assert_true(faro_checker_cases(on.checker, check) > 0);
        assert_int_equal(faro_check_find(faro_check_name(check)), check);
    }
    assert_int_equal(faro_checker_apply(on.checker, &(faro_move){0}), FARO_REFUSED);
    tear_down(&on);
}

static void a_fault_is_found(void **fixture) {
    expect_of(fixture, (variant){.action = "{`create`: {`gem`: 500}, `to`: `pile`}"}, NO_SIN,
              FARO_CHECK_FAULTS, "\"wait\" faults");
}

static void a_broken_invariant_is_found_with_its_entity_and_values(void **fixture) {
    expect_of(fixture,
              (variant){.action = "{`add`: `hand[1].worth`}",
                        .more =
                            ", `invariants`: {`cheap`: {`each`: `hand where it != gem`, `holds`: "
                            "`worth < 4`, `else`: `Too dear.`, `show`: [`it.worth`, `light`]}}"},
              NO_SIN, FARO_CHECK_INVARIANTS,
              "\"game:cheap\" is broken for stone#4: Too dear. (it.worth is 4, light is 2)");
}

static void an_invariant_is_checked_only_where_it_says(void **fixture) {
    static const struct {
        const char *action;
        const char *keys;
        bool is_checked;
    } CASES[] = {
        {"{`add`: `oil`}", "`in`: `room`", true},
        {"{`add`: `oil`}", "`in`: `faro:upgrades`", false},
        {"{`choose`: `hand`}", "`in_choices`: true", true},
        {"{`choose`: `hand`}", "`at_end`: true", false},
        {"{`end_game`: []}", "`at_end`: true", true},
        {"{`end_game`: []}", "`in_choices`: true", false},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char more[256];
        snprintf(more, sizeof more,
                 ", `invariants`: {`no`: {`holds`: `light == 0`, `else`: `No.`, %s}}",
                 CASES[i].keys);
        bench on;
        set_up(&on, *fixture, (variant){.action = CASES[i].action, .more = more},
               FARO_CHECK_INVARIANTS);
        apply_text(on.game, "wait");
        assert_int_equal(faro_checker_begin(on.checker, on.game), !CASES[i].is_checked);
        tear_down(&on);
    }
}

static void a_mistake_in_an_invariant_is_reported_where_it_is(void **fixture) {
    static const char *const CASES[][2] = {
        {"`else`: `x`", "an invariant needs \"holds\""},
        {"`holds`: true", "needs \"description\" or \"else\""},
        {"`else`: `x`, `holds`: `chance(0.5)`", "an invariant"},
        {"`else`: `x`, `holds`: true, `in`: `rom`", "did you mean \"room\""},
        {"`else`: `x`, `holds`: true, `in`: []", "never be checked"},
        {"`else`: `x`, `holds`: true, `each`: `light`", "a number"},
        {"`else`: `x`, `holds`: `worthy > 0`, `each`: `hand`", "did you mean \"worth\""},
        {"`else`: `x`, `holds`: true, `show`: `ligt`", "did you mean \"light\""},
        {"`else`: `x`, `holds`: true, `eahc`: `hand`", "did you mean \"each\""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char more[256];
        snprintf(more, sizeof more, ",\n`invariants`: {`no`: {%s}}", CASES[i][0]);
        bench on;
        faro_report *report = faro_report_create();
        assert_null(load_variant(&on, *fixture, (variant){.more = more}, report));
        assert_only_reported(report, CASES[i][1]);
        assert_reported(report, "rules.json:2:");
        faro_report_destroy(report);
    }
}

static void a_card_that_is_not_in_exactly_one_zone_is_found(void **fixture) {
    static const char *const WORDS[] = {"gem#5 is in no zone", "is in two places",
                                        "says that it is in another", "holds 3, but counts 4",
                                        "serial number that was given before"};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        bench on;
        set_up(&on, *fixture, (variant){0}, FARO_CHECK_ZONES);
        entity *gem = card_in_hand(&on, 2);
        chain *hand = &on.game->places[gem->place].contents;
        if (i == 0) {
            chain_remove(on.game, hand, gem);
        } else if (i == 1) {
            gem->next = hand->first;
        } else if (i == 2) {
            gem->place++;
        } else if (i == 3) {
            hand->count++;
        } else {
            gem->handle -= INT64_C(1) << 32;
        }
        expect_violation(&on, FARO_CHECK_ZONES, WORDS[i]);
    }
}

static void a_stat_that_is_out_of_date_is_found(void **fixture) {
    static const char *const WORDS[] = {"it is 2", "last signalled as 7", "its maximum is 5"};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        bench on;
        set_up(&on, *fixture, (variant){0}, FARO_CHECK_STATS);
        entity *player = player_of_seat(on.game, 0);
        if (i == 0) {
            abilities_remove(on.game, card_in_hand(&on, 0));
        } else if (i == 1) {
            on.game->ledger[on.game->state.ledger_count++] =
                (ledger_line){7 * FARO_ONE, (uint32_t)find_known(on.content, FARO_STAT, "top"),
                              entity_index(player)};
        } else {
            entity_store(on.game, player,
                         stat_at(on.content, find_known(on.content, FARO_STAT, "oil")),
                         6 * FARO_ONE);
        }
        expect_violation(&on, FARO_CHECK_STATS, WORDS[i]);
    }
}

static void a_listed_move_that_is_not_legal_is_found(void **fixture) {
    bench on;
    set_up(&on, *fixture, (variant){0}, FARO_CHECK_MOVES);
    int count = 0;
    (void)faro_game_moves(on.game, &count);
    on.game->moves[count - 1].picks[0] = card_in_hand(&on, 2)->handle;
    expect_violation(&on, FARO_CHECK_MOVES, "\"show gem#5\" is listed, but is not legal");
}

static void a_refusal_that_changes_the_game_is_found(void **fixture) {
    expect_of(fixture, (variant){.requirement = "card.worth + peek <= 5"}, WRITES_IN_A_READ,
              FARO_CHECK_REFUSALS, "a refused move changes the game");
}

static void a_game_that_notices_being_watched_is_found(void **fixture) {
    expect_of(fixture, (variant){0}, NOTICES_EVENTS, FARO_CHECK_WATCHING, "nobody has watched");
    bench on;
    set_up(&on, *fixture, (variant){.aura = "`peek`"}, FARO_CHECK_WATCHING);
    assert_int_equal(faro_game_start(on.game, faro_game_scenario(on.game), 0), FARO_OK);
    on.sinner.sin = WRITES_IN_A_READ;
    expect_violation(&on, FARO_CHECK_WATCHING, "reading stats, descriptions and previews changes");
}

static void what_a_fork_or_a_save_loses_is_found(void **fixture) {
    expect_of(fixture, (variant){0}, COUNTS_OUTSIDE, FARO_CHECK_FORKS, "fork made at move");
    expect_of(fixture, (variant){0}, NOTICES_VISITS, FARO_CHECK_SAVES,
              "a save made at move 28 differs in its state at move 29");
}

static void show_everything(const faro_game *game, const faro_event *event, void *user) {
    (void)event;
    (void)user;
    for (int i = 0; i < game->observer->event_count; i++) {
        memset(game->observer->events[i].field_seen_by, UINT8_MAX, FARO_MAX_FIELDS);
    }
}

static void each_kind_of_leak_is_found(void **fixture) {
    expect_of(fixture, (variant){.requirement = "card.worth <= first(pile).worth"}, NO_SIN,
              FARO_CHECK_VIEWS, "the list of moves depends on what is hidden from seat 0");
    expect_of(fixture, (variant){.aura = "`first(pile).worth`"}, NO_SIN, FARO_CHECK_VIEWS,
              "the stat \"light\" of player#2 depends");
    expect_of(fixture, (variant){.text = "{peek}"}, PEEKS, FARO_CHECK_VIEWS,
              "the description of lamp#3 depends");
    expect_of(fixture, (variant){.action = "{`emit`: `told`, `size`: `first(pile).worth`}"}, NO_SIN,
              FARO_CHECK_VIEWS, "the event \"told\" depends");
    bench on;
    set_up(&on, *fixture, (variant){0}, FARO_CHECK_VIEWS);
    assert_int_equal(faro_game_subscribe(on.game, 0, show_everything, NULL), FARO_OK);
    expect_violation(&on, FARO_CHECK_VIEWS, "the event \"pointed\" names");
}

/* ---- Shrinking what the costly checks find ---- */

static void a_failure_of_a_twin_is_shrunk_and_its_replay_fails_until_it_is_mended(void **fixture) {
    bench on;
    set_up(&on, *fixture, (variant){0}, FARO_CHECK_COUNT);
    on.sinner.sin = NOTICES_VISITS;
    faro_fuzz *fuzz = faro_fuzz_run(
        on.content, &(faro_fuzz_options){.seed = 1, .games = 1, .max_moves = 200}, NULL);
    assert_non_null(fuzz);
    const faro_failure *found = faro_fuzz_get_failure(fuzz, 0);
    assert_non_null(found);
    assert_int_equal(found->violation.check, FARO_CHECK_SAVES);
    assert_true(found->repeats && found->found_moves >= 29);
    assert_in_range(found->moves, 1, 2);
    assert_string_equal(faro_fuzz_get_move(fuzz, 0, found->moves - 1), "wait");
    const char *path = scratch_folder_path(*fixture, "failure.jsonl");
    assert_int_equal(faro_fuzz_write_replay(fuzz, 0, path, NULL), FARO_OK);
    faro_report *report = faro_report_create();
    assert_int_equal(faro_replay_check(on.content, path, report), FARO_BAD_INPUT);
    assert_only_reported(report, "(wait) fails the check \"saves\"");
    on.sinner.sin = NO_SIN;
    assert_int_equal(faro_replay_check(on.content, path, NULL), FARO_OK);
    faro_report_destroy(report);
    faro_fuzz_destroy(fuzz);
    tear_down(&on);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_sound_game_passes_every_check),
        SCRATCH_TEST(a_fault_is_found),
        SCRATCH_TEST(a_broken_invariant_is_found_with_its_entity_and_values),
        SCRATCH_TEST(an_invariant_is_checked_only_where_it_says),
        SCRATCH_TEST(a_mistake_in_an_invariant_is_reported_where_it_is),
        SCRATCH_TEST(a_card_that_is_not_in_exactly_one_zone_is_found),
        SCRATCH_TEST(a_stat_that_is_out_of_date_is_found),
        SCRATCH_TEST(a_listed_move_that_is_not_legal_is_found),
        SCRATCH_TEST(a_refusal_that_changes_the_game_is_found),
        SCRATCH_TEST(a_game_that_notices_being_watched_is_found),
        SCRATCH_TEST(what_a_fork_or_a_save_loses_is_found),
        SCRATCH_TEST(each_kind_of_leak_is_found),
        SCRATCH_TEST(a_failure_of_a_twin_is_shrunk_and_its_replay_fails_until_it_is_mended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
