/* faro test */
#include <string.h>

#include "faro/sim.h"
#include "invocation.h"

static bool is_selected(const invocation *call, int test) {
    const char *filter = argument_value(call, OPTION_FILTER);
    return !filter || strstr(faro_test_name(call->content, test), filter) ||
           strstr(faro_test_file(call->content, test), filter);
}

static bool run_one(invocation *call, int test) {
    const char *name = faro_test_name(call->content, test);
    bool passed = faro_test_run(call->content, test, call->report);
    if (!call->wants_json) {
        print("%s  %s\n", passed ? "ok  " : "FAIL", name);
    }
    flush_report(call);
    json_open(&call->json, NULL, '{');
    json_add_string(&call->json, "name", name);
    json_add_string(&call->json, "file", faro_test_file(call->content, test));
    json_add_boolean(&call->json, "passed", passed);
    json_close(&call->json, '}');
    return passed;
}

static exit_status fail_without_tests(invocation *call) {
    const faro_pack_info *game = faro_pack_of_game(call->content);
    int count = faro_test_count(call->content);
    if (count == 0) {
        return fail(call, "\"%s\" has no rule tests; they go in %s/tests", game->id, game->folder);
    }
    return fail(call, "none of the %d rule test%s has \"%s\" in its name or file", count,
                plural(count), argument_value(call, OPTION_FILTER));
}

exit_status run_test(invocation *call) {
    if (!load_content(call, true)) {
        return STATUS_FAILURE;
    }
    flush_report(call);
    int passed = 0;
    int failed = 0;
    json_open(&call->json, "tests", '[');
    for (int test = 0; test < faro_test_count(call->content); test++) {
        if (is_selected(call, test)) {
            *(run_one(call, test) ? &passed : &failed) += 1;
        }
    }
    json_close(&call->json, ']');
    json_add_whole(&call->json, "passed", passed);
    json_add_whole(&call->json, "failed", failed);
    if (passed + failed == 0) {
        return fail_without_tests(call);
    }
    if (!call->wants_json) {
        print("%d passed, %d failed\n", passed, failed);
    }
    return failed == 0 ? STATUS_SUCCESS : STATUS_FAILURE;
}
