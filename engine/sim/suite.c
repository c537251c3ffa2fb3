/* Which tests of a game and its mods are run, and running them. */
#include "sim/suite.h"

#include "base/memory.h"
#include "load/load.h"
#include "packs/pack_workspace.h"

static const char *pack_id(const faro_suite *suite, int index) {
    return faro_pack_get(suite->content, index)->id;
}

bool faro_suite_tests_pack(const faro_suite *suite, int index) {
    if (index < 0 || index >= faro_pack_count(suite->content)) {
        return false;
    }
    const listed_pack *listed = &suite->listing.packs[index];
    return listed->path && (suite->options.all || !listed->built_on_by);
}

static const char *reason_to_skip(const faro_suite *suite, const listed_test *test,
                                  pack_workspace *work) {
    int built_on_by = suite->listing.packs[test->info.pack].built_on_by;
    if (test->info.kind == FARO_UNREAD_TESTS) {
        return workspace_format(work, "the pack \"%s\" is not loaded", test->companion);
    }
    if (built_on_by && !suite->options.all) {
        return workspace_format(work, "written without the %s \"%s\"",
                                suite->listing.packs[built_on_by].is_mod ? "mod" : "game",
                                pack_id(suite, built_on_by));
    }
    if (test->info.kind == FARO_RULE_TEST && test->compiled < 0) {
        return workspace_format(work, "written without the patches of \"%s\"",
                                pack_id(suite, suite->listing.first_compiled_pack));
    }
    return NULL;
}

static bool prepare(faro_suite *suite, faro_report *report) {
    pack_workspace work = {.memory = &suite->memory, .report = report};
    for (int i = 0; i < suite->listing.count; i++) {
        listed_test *test = &suite->listing.tests[i];
        test->info.skipped = reason_to_skip(suite, test, &work);
    }
    suite->coverage = suite->load.coverage ? faro_coverage_create(suite->content, report) : NULL;
    return !work.out_of_memory && (suite->coverage || !suite->load.coverage);
}

faro_suite *faro_suite_open(const faro_load_options *load, const faro_suite_options *options,
                            faro_report *report) {
    faro_suite *suite = memory_allocate(load->host, 1, sizeof *suite);
    if (!suite) {
        report_out_of_memory(report);
        return NULL;
    }
    suite->memory.host = load->host;
    suite->load = *load;
    suite->load.tests = true;
    suite->options = options ? *options : (faro_suite_options){0};
    suite->content = content_load_and(&suite->load, list_tests, &suite->listing, report);
    suite->load.mods = NULL;
    suite->load.mod_count = 0;
    if (!suite->content || !prepare(suite, report)) {
        faro_suite_destroy(suite);
        return NULL;
    }
    return suite;
}

void faro_suite_destroy(faro_suite *suite) {
    if (!suite) {
        return;
    }
    for (const loadout *each = suite->loadouts; each; each = each->next) {
        faro_coverage_destroy(each->coverage);
        faro_content_destroy(each->content);
    }
    faro_coverage_destroy(suite->coverage);
    faro_content_destroy(suite->content);
    faro_report_destroy(suite->differences);
    arena_free(&suite->memory);
    faro_free(suite);
}

faro_content *faro_suite_content(const faro_suite *suite) {
    return suite->content;
}

const faro_test_info *faro_suite_get(const faro_suite *suite, int index) {
    return index >= 0 && index < suite->listing.count ? &suite->listing.tests[index].info : NULL;
}

bool faro_suite_run(faro_suite *suite, int index, faro_report *report) {
    const faro_test_info *info = faro_suite_get(suite, index);
    if (!info || info->skipped) {
        report_error(report, (location){0}, "test %d cannot be run: %s", index,
                     info ? info->skipped : "there is no such test");
        return false;
    }
    const listed_test *test = &suite->listing.tests[index];
    if (info->kind == FARO_RULE_TEST) {
        return faro_test_run_covered(suite->content, test->compiled, suite->coverage, report);
    }
    golden opened;
    bool passed = golden_open(&opened, suite, test, report) && golden_verify(&opened, report);
    golden_close(&opened);
    return passed;
}

faro_coverage *faro_suite_coverage(faro_suite *suite) {
    for (const loadout *each = suite->loadouts; suite->coverage && each; each = each->next) {
        coverage_merge_by_name(suite->coverage, each->coverage);
    }
    return suite->coverage;
}
