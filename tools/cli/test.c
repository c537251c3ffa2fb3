/* faro test */
#include <errno.h>
#include <string.h>

#include "coverage_report.h"
#include "host.h"
#include "junit.h"
#include "test_target.h"
#include "update_report.h"

typedef struct test_run {
    invocation *call;
    test_target target;
    faro_suite *suite;
    junit results;
    bool updates;
    int failed_rule_tests;
    int passed;
    int failed;
    int skipped;
    int rewritten;
} test_run;

static const char *const KIND_NAMES[] = {
    [FARO_RULE_TEST] = "rule", [FARO_GOLDEN_REPLAY] = "replay", [FARO_UNREAD_TESTS] = "folder"};

static bool is_selected(const test_run *run, const faro_test_info *test) {
    const char *filter = argument_value(run->call, OPTION_FILTER);
    return test_target_has(&run->target, test) &&
           (!filter || strstr(test->name, filter) || strstr(test->file, filter));
}

static const char *pack_id(const test_run *run, int pack) {
    return faro_pack_get(run->call->content, pack)->id;
}

static const char *title_of(const faro_test_info *test) {
    return test->kind == FARO_RULE_TEST ? test->name : test->file;
}

/* What a CI server finds if the program crashes or is killed, in place of an earlier run's results.
 * A pipe can be written only once, and a file that cannot be written is reported at the end. */
static void write_unfinished(const invocation *call, const char *doing, const char *what) {
    const char *path = argument_value(call, OPTION_JUNIT);
    if (!path || faro_path_is_link(path) ||
        (faro_file_exists(path) && faro_path_inspect(path).kind != FARO_PATH_FILE)) {
        return;
    }
    junit unfinished = {0};
    text message = {0};
    text_add(&message, "the program crashed or was killed while %s \"%s\"", doing, what);
    junit_add_error(&unfinished, "faro test", text_string(&message));
    (void)junit_write(&unfinished, call->game, path);
    text_free(&message);
    text_free(&unfinished.cases);
}

/* A game's own C can crash or hang, and then the last line must name the test. */
static void tell_start(const test_run *run, const faro_test_info *test) {
    const invocation *call = run->call;
    if (call->additions.native_pack_count > 0 && !call->wants_json &&
        !find_argument(call, OPTION_QUIET)) {
        print("run   %s\n", title_of(test));
    }
    (void)fflush(stdout);
    write_unfinished(call, "running", title_of(test));
}

/* `update` is NULL unless the test was recorded again. */
static void tell_result(test_run *run, const faro_test_info *test, bool passed,
                        const faro_golden_update *update, double seconds) {
    invocation *call = run->call;
    *(test->skipped ? &run->skipped : passed ? &run->passed : &run->failed) += 1;
    junit_add_test(&run->results, test, pack_id(run, test->pack), passed, call->report, seconds);
    bool is_news = !passed || (update && update->change != FARO_GOLDEN_SAME);
    bool is_shown =
        !call->wants_json && !test->skipped && (is_news || !find_argument(call, OPTION_QUIET));
    if (is_shown && update) {
        print_update(test->file, update);
    } else if (is_shown) {
        print("%s  %s\n", passed ? "ok  " : "FAIL", title_of(test));
    }
    flush_report(call);
    text *json = &call->json;
    json_open(json, NULL, '{');
    json_add_string(json, "name", test->name);
    json_add_string(json, "kind", KIND_NAMES[test->kind]);
    json_add_string(json, "pack", pack_id(run, test->pack));
    json_add_string(json, "file", test->file);
    json_add_whole(json, "line", test->line);
    if (test->skipped) {
        json_add_string(json, "skipped", test->skipped);
    } else {
        json_add_boolean(json, "passed", passed);
    }
    if (update) {
        json_add_update(json, update);
    }
    json_close(json, '}');
}

/* Replays are recorded only while every rule test passes, whatever the filter: else they would
 * keep a bug as the right result. */
static void run_one(test_run *run, int index, const faro_test_info *test) {
    faro_report *report = run->call->report;
    bool selected = is_selected(run, test);
    bool is_rule = test->kind == FARO_RULE_TEST;
    if (test->skipped) {
        if (selected) {
            tell_result(run, test, false, NULL, 0);
        }
        return;
    }
    if (!selected && !(is_rule && run->updates)) {
        return;
    }
    tell_start(run, test);
    double started = faro_clock_seconds();
    bool records = !is_rule && run->updates && run->failed_rule_tests == 0;
    const faro_golden_update *update =
        records ? faro_suite_update(run->suite, index, report) : NULL;
    bool passed = records ? update != NULL : faro_suite_run(run->suite, index, report);
    run->failed_rule_tests += is_rule && !passed;
    run->rewritten += update && update->change != FARO_GOLDEN_SAME;
    if (selected || !passed) {
        tell_result(run, test, passed, update, faro_clock_seconds() - started);
    }
}

/* `skipped_only` counts the selected tests that were skipped; else all count. */
static int count_tests(const test_run *run, int pack, faro_test_kind kind, bool skipped_only,
                       const char **reason) {
    int count = 0;
    const faro_test_info *test = NULL;
    for (int i = 0; (test = faro_suite_get(run->suite, i)); i++) {
        if (test->pack == pack && test->kind == kind &&
            (!skipped_only || (test->skipped && is_selected(run, test)))) {
            *reason = test->skipped;
            count++;
        }
    }
    return count;
}

static void print_skipped(const test_run *run) {
    for (int pack = 0; pack < faro_pack_count(run->call->content); pack++) {
        const char *hint = faro_suite_tests_pack(run->suite, pack) ? "" : "; see --all";
        for (faro_test_kind kind = FARO_RULE_TEST; kind <= FARO_GOLDEN_REPLAY; kind++) {
            const char *reason = NULL;
            int count = count_tests(run, pack, kind, true, &reason);
            if (count > 0) {
                print("skip  %d %s%s of %s: %s%s\n", count,
                      kind == FARO_RULE_TEST ? "rule test" : "golden replay", plural(count),
                      pack_id(run, pack), reason, hint);
            }
        }
    }
    const faro_test_info *test = NULL;
    for (int i = 0; (test = faro_suite_get(run->suite, i)); i++) {
        if (test->kind == FARO_UNREAD_TESTS && is_selected(run, test)) {
            print("skip  %s: %s\n", test->file, test->skipped);
        }
    }
}

static void print_totals(const test_run *run) {
    print("%d passed, %d failed", run->passed, run->failed);
    if (run->skipped > 0) {
        print(", %d skipped", run->skipped);
    }
    if (run->updates) {
        print("; %d golden replay%s written", run->rewritten, plural(run->rewritten));
    }
    print("\n");
    if (run->failed > 0 && !run->failed_rule_tests && !run->updates &&
        !find_argument(run->call, OPTION_ALL)) {
        print("If the rules were meant to change, record the replays again with --update, or build "
              "CMake's target faro_update_goldens.\n");
    }
}

static exit_status fail_without_tests(const test_run *run) {
    invocation *call = run->call;
    const char *filter = argument_value(call, OPTION_FILTER);
    if (filter) {
        return fail(call, "no test that can be run has \"%s\" in its name or file", filter);
    }
    if (run->target.path.length > 0) {
        return fail(call, "%s has no test that can be run", call->game);
    }
    int last = faro_pack_count(call->content) - 1;
    while (!faro_suite_tests_pack(run->suite, last) && last > 0) {
        last--;
    }
    return fail(call, "\"%s\" has no rule tests or golden replays; they go in %s/tests",
                pack_id(run, last), faro_pack_get(call->content, last)->folder);
}

static bool has_both_kinds(const test_run *run) {
    bool complete = true;
    for (int pack = 0; pack < faro_pack_count(run->call->content); pack++) {
        for (faro_test_kind kind = FARO_RULE_TEST; kind <= FARO_GOLDEN_REPLAY; kind++) {
            const char *reason = NULL;
            if (faro_suite_tests_pack(run->suite, pack) &&
                count_tests(run, pack, kind, false, &reason) == 0) {
                complete = false;
                fail(run->call, "\"%s\" has no %s; they go in %s/tests", pack_id(run, pack),
                     kind == FARO_RULE_TEST ? "rule tests" : "golden replays",
                     faro_pack_get(run->call->content, pack)->folder);
            }
        }
    }
    return complete;
}

static bool is_under_test(const void *suite, int pack) {
    return faro_suite_tests_pack(suite, pack);
}

/* What fails the command though no test did. */
static exit_status judge_the_whole(test_run *run) {
    invocation *call = run->call;
    faro_coverage *coverage = faro_suite_coverage(run->suite);
    if (run->passed + run->failed == 0) {
        return fail_without_tests(run);
    }
    exit_status status = STATUS_SUCCESS;
    if (coverage) {
        json_open(&call->json, "coverage", '{');
        status = report_coverage(call, coverage, is_under_test, run->suite);
        json_close(&call->json, '}');
    }
    if (find_argument(call, OPTION_REQUIRE_BOTH) && !has_both_kinds(run)) {
        status = STATUS_FAILURE;
    }
    if (run->updates && run->failed_rule_tests > 0) {
        fail(call, "no golden replay was updated, because %d rule test%s failed",
             run->failed_rule_tests, plural(run->failed_rule_tests));
    }
    return status;
}

static exit_status run_suite(test_run *run) {
    invocation *call = run->call;
    flush_report(call);
    if (!check_kinds(call)) {
        return STATUS_USAGE;
    }
    json_open(&call->json, "tests", '[');
    const faro_test_info *test = NULL;
    for (int i = 0; (test = faro_suite_get(run->suite, i)); i++) {
        run_one(run, i, test);
    }
    json_close(&call->json, ']');
    json_add_whole(&call->json, "failed", run->failed);
    json_add_whole(&call->json, "passed", run->passed);
    json_add_whole(&call->json, "skipped", run->skipped);
    if (!call->wants_json) {
        print_skipped(run);
    }
    exit_status status = judge_the_whole(run);
    if (!call->wants_json && run->passed + run->failed > 0) {
        print_totals(run);
    }
    return run->failed > 0 ? STATUS_FAILURE : status;
}

/* A CI server reads only this file, so it is never green when the command is not. */
static exit_status write_results(test_run *run, exit_status status) {
    invocation *call = run->call;
    const char *path = argument_value(call, OPTION_JUNIT);
    flush_report(call);
    if (status != STATUS_SUCCESS && run->failed == 0) {
        junit_add_error(&run->results, "faro test", text_string(&call->first_error));
    }
    if (path && !junit_write(&run->results, call->game, path)) {
        return fail(call, "cannot write %s: %s", path, faro_errno_text(errno));
    }
    return status;
}

static exit_status run_test(invocation *call) {
    test_run run = {.call = call, .updates = find_argument(call, OPTION_UPDATE) != NULL};
    if (run.updates && find_argument(call, OPTION_ALL)) {
        return fail_usage(call, "--update does not go with --all: a golden replay is recorded "
                                "with its own packs, not with every mod");
    }
    bool with_coverage = find_argument(call, OPTION_COVERAGE) ||
                         find_argument(call, OPTION_STRICT) || find_argument(call, OPTION_KIND);
    write_unfinished(call, "loading", call->game);
    run.suite = test_target_open(&run.target, call, with_coverage);
    exit_status status = STATUS_FAILURE;
    if (run.suite) {
        call->content = faro_suite_content(run.suite);
        status = run_suite(&run);
        call->content = NULL;
    }
    status = write_results(&run, status);
    text_free(&run.results.cases);
    faro_suite_destroy(run.suite);
    test_target_free(&run.target);
    return status;
}

const command_info test_command = {
    .name = "test",
    .summary = "Run the rule tests and golden replays of a game or a mod",
    .description =
        "Runs the rule tests and verifies the golden replays in the tests/ folder of "
        "the game or, with --mod, of the mods. GAME may also be a mod, or a file or folder among a "
        "pack's tests, to run only those. It fails if one fails, or if there is none to run.",
    .example = "faro test beacon --filter block",
    .optional = OPTIONS(OPTION_FILTER, OPTION_UPDATE, OPTION_ALL, OPTION_JUNIT, OPTION_COVERAGE,
                        OPTION_KIND, OPTION_STRICT, OPTION_REQUIRE_BOTH, OPTION_QUIET, OPTION_JSON),
    .run = run_test,
};
