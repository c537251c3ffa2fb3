/* faro coverage: plays games and rule tests, for coverage_report.c to tell what they reached. */
#include <inttypes.h>

#include "batch_output.h"
#include "coverage_report.h"
#include "for_each.h"
#include "seating.h"

enum { USUAL_GAMES = 1000 };

/* Games that fault only set `faulted`, since what the others have reached is still worth a report.
 */
static exit_status play_scenario(invocation *call, faro_coverage *coverage, faro_id scenario,
                                 bool *faulted) {
    const char *name = faro_name(call->content, FARO_SCENARIO, scenario);
    const char *bots[FARO_MAX_SEATS] = {"eager"};
    int seats = faro_scenario_seat_count(call->content, scenario);
    if (!name_bots(call, scenario, bots)) {
        return STATUS_USAGE;
    }
    faro_batch_options options = {.scenario = scenario,
                                  .bots = bots,
                                  .bot_count = seats,
                                  .seed = first_seed(call),
                                  .games = argument_number(call, OPTION_GAMES, USUAL_GAMES),
                                  .threads = (int)argument_number(call, OPTION_THREADS, 1),
                                  .options = call->options,
                                  .option_count = call->option_count,
                                  .coverage = coverage};
    faro_batch_result result;
    faro_status status = faro_batch_run(call->content, &options, &result, call->report);
    if (status != FARO_OK) {
        return status == FARO_REFUSED ? STATUS_USAGE : STATUS_FAILURE;
    }
    json_open(&call->json, NULL, '{');
    json_add_string(&call->json, "id", faro_full_name(call->content, FARO_SCENARIO, scenario));
    json_add_whole(&call->json, "games", result.games);
    json_add_whole(&call->json, "faults", result.faults);
    json_close(&call->json, '}');
    if (!call->wants_json) {
        print("%" PRId64 " game%s of %s\n", result.games, plural(result.games), name);
    }
    *faulted |= judge_faults(call, &result) != STATUS_SUCCESS;
    return STATUS_SUCCESS;
}

static bool is_own_scenario(const faro_content *content, faro_id scenario) {
    text name = {0};
    text_add(&name, "%s:%s", faro_pack_of_game(content)->id,
             faro_name(content, FARO_SCENARIO, scenario));
    bool own = faro_find(content, FARO_SCENARIO, text_string(&name)) == scenario;
    text_free(&name);
    return own;
}

static bool is_chosen(const invocation *call, faro_id scenario) {
    if (find_argument(call, OPTION_SCENARIO)) {
        bool named = false;
        FOR_EACH (const argument, each, call->arguments, call->argument_count) {
            named |= each->id == OPTION_SCENARIO &&
                     faro_find(call->content, FARO_SCENARIO, each->value) == scenario;
        }
        return named;
    }
    faro_id usual = faro_default_scenario(call->content);
    return usual ? scenario == usual : is_own_scenario(call->content, scenario);
}

static exit_status play_games(invocation *call, faro_coverage *coverage, bool *faulted) {
    exit_status status = STATUS_SUCCESS;
    int count = find_argument(call, OPTION_NO_GAMES) ? 0 : faro_count(call->content, FARO_SCENARIO);
    json_open(&call->json, "scenarios", '[');
    for (faro_id id = 1; status == STATUS_SUCCESS && id <= count; id++) {
        status = is_chosen(call, id) ? play_scenario(call, coverage, id, faulted) : status;
    }
    json_close(&call->json, ']');
    return status;
}

static exit_status run_tests(invocation *call, faro_coverage *coverage) {
    int count = faro_test_count(call->content);
    int failed = 0;
    for (int test = 0; test < count; test++) {
        failed += !faro_test_run_covered(call->content, test, coverage, call->report);
    }
    flush_report(call);
    json_add_whole(&call->json, "tests", count);
    json_add_whole(&call->json, "failed_tests", failed);
    if (count > 0 && !call->wants_json) {
        print("%d rule test%s\n", count, plural(count));
    }
    return failed ? fail(call, "%d rule test%s failed", failed, plural(failed)) : STATUS_SUCCESS;
}

static bool check_names(invocation *call) {
    FOR_EACH (const argument, each, call->arguments, call->argument_count) {
        if (each->id == OPTION_SCENARIO && !require_name(call, FARO_SCENARIO, each->value)) {
            return false;
        }
    }
    return check_kinds(call) && check_game_options(call);
}

static exit_status measure(invocation *call, faro_coverage *coverage) {
    bool faulted = false;
    exit_status status = play_games(call, coverage, &faulted);
    if (status != STATUS_SUCCESS) {
        return status;
    }
    status = run_tests(call, coverage);
    return report_coverage(call, coverage, NULL, NULL) == STATUS_SUCCESS && !faulted
               ? status
               : STATUS_FAILURE;
}

static exit_status run_coverage(invocation *call) {
    bool with_tests = !find_argument(call, OPTION_NO_TESTS);
    if (!with_tests && find_argument(call, OPTION_NO_GAMES)) {
        return fail_usage(call, "with both --no-games and --no-tests there is nothing to run");
    }
    if (!load_content_with(call, (faro_load_options){.tests = with_tests, .coverage = true})) {
        return STATUS_FAILURE;
    }
    flush_report(call);
    if (!check_names(call)) {
        return STATUS_USAGE;
    }
    faro_coverage *coverage = faro_coverage_create(call->content, call->report);
    exit_status status = coverage ? measure(call, coverage) : STATUS_FAILURE;
    faro_coverage_destroy(coverage);
    return status;
}

const command_info coverage_command = {
    .name = "coverage",
    .summary = "Report which definitions games and rule tests reach",
    .description = "Plays games as faro sim does, runs the rule tests, and lists what was never "
                   "played, taken or run. --scenario can be repeated, and one --bot takes every "
                   "seat. By default the bot eager plays 1000 games from the seed 1.",
    .example = "faro coverage beacon --games 200 --kind card --kind relic --strict",
    .optional = OPTIONS(OPTION_SCENARIO, OPTION_BOT, OPTION_GAMES, OPTION_SEED, OPTION_OPTION,
                        OPTION_THREADS, OPTION_KIND, OPTION_STRICT, OPTION_NO_GAMES,
                        OPTION_NO_TESTS, OPTION_JSON),
    .repeatable = OPTIONS(OPTION_SCENARIO),
    .run = run_coverage,
};
