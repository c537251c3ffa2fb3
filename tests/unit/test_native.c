/* A program's own pack of C and JSON, written against the public headers alone. */
#include "faro/native.h"
#include "support/report_checks.h"
#include "support/testing.h"
#include "support/written_game.h"

enum { USE_HEAT, USE_STRUCK, USE_TAP, USE_COUNT };
enum { HAMMER_BLOWS, HAMMER_SMITH, HAMMER_TOTAL, HAMMER_STRUCK };

typedef struct anvil {
    int ring;
} anvil;

/* Each blow waits for its listeners, which may ask a question, and then reads the heat anew. */
static faro_step hammer(faro_game *game, faro_call *call) {
    faro_value *values = call->values;
    faro_entity smith = values[HAMMER_SMITH];
    faro_number heat = faro_entity_stat(game, smith, call->ids[USE_HEAT]);
    values[HAMMER_TOTAL] += call->phase ? heat : 0;
    if (values[HAMMER_STRUCK] == faro_number_to_whole(values[HAMMER_BLOWS])) {
        return FARO_DONE;
    }
    call->phase = 1;
    values[HAMMER_STRUCK]++;
    faro_set_stat(game, smith, call->ids[USE_HEAT], heat + FARO_ONE);
    faro_emit(game, call->ids[USE_STRUCK], &smith);
    return FARO_AGAIN;
}

static faro_step finish(faro_game *game, faro_call *call) {
    faro_enqueue(game, call->ids[USE_TAP], &(faro_value){FARO_ONE});
    faro_enqueue(game, call->ids[USE_TAP], &(faro_value){2 * FARO_ONE});
    return FARO_DONE;
}

static faro_value rings(const faro_game *game, const faro_call *call) {
    const anvil *own = call->user;
    const faro_value notes[] = {call->values[0], call->values[0] * own->ring};
    return faro_make_list(game, notes, 2);
}

static const faro_native_action HAMMER = {
    .name = "hammer",
    .description = "Heats the smith's iron by 1 with each blow.",
    .parameters = {{.declaration = "blows: count"},
                   {.declaration = "smith: player = player", .points = "hammering"}},
    .results = {{.declaration = "total: number", .description = "The sum of the heats reached."}},
    .amount = "blows",
    .local_count = 1,
    .step = hammer};

static const faro_native_action FINISH = {.name = "finish", .step = finish};

static const faro_native_function RINGS = {.name = "rings",
                                           .parameters = {{.declaration = "note: number = 1"}},
                                           .type = "list of number",
                                           .body = rings};

static const faro_native_action *const ACTIONS[] = {&HAMMER, &FINISH, NULL};
static const faro_native_function *const FUNCTIONS[] = {&RINGS, NULL};
static const faro_use USES[] = {{FARO_STAT, "heat"}, {FARO_SIGNAL, "struck"}, {FARO_ACTION, "tap"}};
static const faro_native_file FILES[] = {
    {"stats.json", "{\"stats\": {\"heat\": {\"max\": 100}}}"},
    {"signals.json", "{\"signals\": {\"struck\": {\"fields\": [\"smith: player\"]}}}"},
    {"actions/tap.json",
     "{\"id\": \"tap\", \"parameters\": [\"force: number\"], \"do\": {\"repeat\": 2, "
     "\"do\": [{\"emit\": \"struck\", \"smith\": \"player\"}, "
     "{\"add\": \"heat\", \"amount\": \"force\"}]}}"},
    {NULL, NULL}};

static anvil the_anvil = {.ring = 10};

static const faro_native_pack FORGE = {.id = "forge",
                                       .version = "1.2.0",
                                       .actions = ACTIONS,
                                       .functions = FUNCTIONS,
                                       .files = FILES,
                                       .uses = USES,
                                       .use_count = USE_COUNT,
                                       .user = &the_anvil};

static const char RULES[] =
    "{`stats`: {`score`: 0}, `cards`: ["
    "  {`id`: `bellows`, `on`: {`struck`: [{`choose`: `[10, 200]`, `as`: `air`},"
    "                                      {`add`: `heat`, `amount`: `air`}]}},"
    "  {`id`: `apprentice`, `intercept`: {`hammering`: {`multiply`: 1.5}}}],"
    " `scenes`: [{`id`: `smithy`, `moves`: ["
    "  {`id`: `work`, `do`: [{`hammer`: 3, `as`: `total`}, {`set`: `score`, `to`: `total`}]},"
    "  {`id`: `finish`, `do`: `finish`},"
    "  {`id`: `listen`, `do`: {`set`: `score`, `to`: `sum(rings(3) + rings, it)`}}]}],"
    " `scenarios`: [{`id`: `alone`, `scene`: `smithy`},"
    "  {`id`: `blown`, `scene`: `smithy`, `setup`: {`create`: `bellows`, `to`: `deck`}},"
    "  {`id`: `helped`, `scene`: `smithy`, `setup`: {`create`: `apprentice`, `to`: `deck`}}]}";

static faro_content *load_on(const faro_native_pack *pack, const char *rules, faro_report *report) {
    scratch_folder *folder = scratch_folder_create();
    faro_load_options options = {
        .game = write_pack(folder, "game", ", `requires`: {`forge`: `>=1.1.0`}", rules),
        .native_packs = &pack,
        .native_pack_count = pack != NULL};
    faro_content *content = report ? faro_content_load(&options, report) : load_valid(&options);
    scratch_folder_remove(folder);
    return content;
}

static int load(void **state) {
    *state = load_on(&FORGE, RULES, NULL);
    return 0;
}

static int unload(void **state) {
    faro_content_destroy(*state);
    return 0;
}

static int64_t score_after(const faro_content *content, const char *scenario, const char *move) {
    faro_game *game = start_named(content, scenario, 1);
    apply_text(game, move);
    int64_t score = player_stat(game, 0, "score");
    faro_game_destroy(game);
    return score;
}

static void a_native_action_gives_its_result_to_content(void **state) {
    assert_int_equal(score_after(*state, "alone", "work"), 1 + 2 + 3);
}

/* 3 blows and a half as many again are 4.5, and a count rounds down. */
static void content_can_intercept_a_native_action(void **state) {
    assert_int_equal(score_after(*state, "helped", "work"), 1 + 2 + 3 + 4);
}

static void a_native_function_gets_its_arguments_its_defaults_and_its_user(void **state) {
    assert_int_equal(score_after(*state, "alone", "listen"), 3 + 30 + 1 + 10);
}

static void a_native_action_waits_for_a_choice_and_can_be_forked_there(void **state) {
    faro_game *game = start_named(*state, "blown", 1);
    faro_game *fork = faro_game_create(*state, NULL);
    apply_text(game, "work");
    apply_text(game, "pick 10");
    assert_true(faro_game_decision(game).is_choice);
    assert_int_equal(player_stat(game, 0, "heat"), 12);
    faro_game_fork(fork, game);
    for (int blow = 2; blow <= 3; blow++) {
        apply_text(game, "pick 10");
        apply_text(fork, "pick 200");
    }
    assert_int_equal(player_stat(game, 0, "score"), 11 + 22 + 33);
    assert_int_equal(player_stat(fork, 0, "score"), 11 + 100 + 100);
    faro_game_destroy(fork);
    faro_game_destroy(game);
}

static void an_action_keeps_its_arguments_behind_a_loop_that_waits(void **state) {
    faro_game *game = start_named(*state, "blown", 1);
    apply_text(game, "finish");
    for (int tap = 0; tap < 4; tap++) {
        apply_text(game, "pick 10");
    }
    assert_int_equal(player_stat(game, 0, "heat"), 2 * (10 + 1) + 2 * (10 + 2));
    faro_game_destroy(game);
}

static faro_value is_asking(const faro_game *game, const faro_call *call) {
    (void)call;
    return faro_game_decision(game).is_choice;
}

/* Filled in from within the stat, the prompt would show its base. */
static void a_function_that_reads_the_decision_leaves_the_prompt_alone(void **state) {
    (void)state;
    static const faro_native_function ASKING = {
        .name = "is_asking", .type = "boolean", .body = is_asking};
    faro_native_pack pack = FORGE;
    pack.functions = (const faro_native_function *const[]){&ASKING, NULL};
    faro_content *content = load_on(
        &pack,
        "{`stats`: {`score`: 0},"
        " `cards`: {`charm`: {`modify`: {`score`: {`in`: `deck`, `add`: `if(is_asking, 5, 1)`}}}},"
        " `scenes`: {`main`: {`moves`: ["
        "  {`id`: `ask`, `do`: {`choose`: [1, 2], `prompt`: `Stake {score}?`}}]}},"
        " `scenarios`: {`only`: {`scene`: `main`, `setup`: {`create`: `charm`, `to`: `deck`}}}}",
        NULL);
    faro_game *game = start_named(content, "only", 1);
    apply_text(game, "ask");
    const char *prompt = faro_game_decision(game).prompt;
    assert_string_equal(prompt, "Stake 5?");
    assert_int_equal(player_stat(game, 0, "score"), 5);
    assert_string_equal(prompt, "Stake 5?");
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void native_names_are_in_the_registry(void **state) {
    faro_id action = find_known(*state, FARO_ACTION, "forge:hammer");
    assert_string_equal(faro_description(*state, FARO_ACTION, action), HAMMER.description);
    assert_string_equal(faro_parameter_get(*state, FARO_ACTION, action, 1)->name, "smith");
    assert_null(faro_parameter_get(*state, FARO_ACTION, action, 2));
    assert_int_equal(faro_action_result_get(*state, action, 0)->type, FARO_TYPE_NUMBER);
}

static void assert_refused(const faro_native_pack *pack, const char *rules, const char *words) {
    faro_report *report = faro_report_create();
    assert_null(load_on(pack, rules, report));
    assert_reported(report, words);
    faro_report_destroy(report);
}

static void content_is_checked_against_the_native_pack(void **state) {
    (void)state;
    assert_refused(&FORGE, "{`actions`: {`a`: {`do`: {`hamer`: 1}}}}", "did you mean \"hammer\"?");
    assert_refused(&FORGE, "{`functions`: {`a`: `rings(self)`}}", "expected a number");
    assert_refused(NULL, "{}", "requires \"forge\", which is missing");
    assert_refused(NULL, "{}", "if that one is written in C, use the game's own command");
    faro_native_pack old = FORGE;
    old.version = "1.0.9";
    assert_refused(&old, "{}", "1.0.9");
}

static void a_mistake_in_a_native_pack_is_an_error_at_load(void **state) {
    (void)state;
    faro_native_pack wrong = FORGE;
    wrong.uses = (const faro_use[]){{FARO_STAT, "haet"}, USES[1], USES[2]};
    assert_refused(&wrong, "{}", "there is no stat \"haet\"; did you mean \"heat\"?");
    wrong.uses = (const faro_use[]){{FARO_STAT, "score"}, USES[1], USES[2]};
    assert_refused(&wrong, RULES,
                   "<forge>.uses[0]: error: the stat \"score\" belongs to the pack \"game\"; a "
                   "native pack cannot see that one");

    faro_native_action action = HAMMER;
    wrong = FORGE;
    wrong.actions = (const faro_native_action *const[]){&action, NULL};
    action.step = NULL;
    assert_refused(&wrong, "{}", "\"forge:hammer\" has no step");
    action = HAMMER;
    action.parameters[0].declaration = "blows: cuont";
    assert_refused(&wrong, "{}", "there is no type \"cuont\"; did you mean \"count\"?");
    action = HAMMER;
    action.parameters[1].points = "a b c d e f seventh";
    assert_refused(&wrong, "{}", "at \"seventh\": an action has at most 6 points");
    wrong.actions = (const faro_native_action *const[]){&HAMMER, &HAMMER, NULL};
    assert_refused(&wrong, "{}", "the action \"hammer\" is defined twice");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_native_action_gives_its_result_to_content),
        cmocka_unit_test(content_can_intercept_a_native_action),
        cmocka_unit_test(a_native_function_gets_its_arguments_its_defaults_and_its_user),
        cmocka_unit_test(a_native_action_waits_for_a_choice_and_can_be_forked_there),
        cmocka_unit_test(an_action_keeps_its_arguments_behind_a_loop_that_waits),
        cmocka_unit_test(a_function_that_reads_the_decision_leaves_the_prompt_alone),
        cmocka_unit_test(native_names_are_in_the_registry),
        cmocka_unit_test(content_is_checked_against_the_native_pack),
        cmocka_unit_test(a_mistake_in_a_native_pack_is_an_error_at_load),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
