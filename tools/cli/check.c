/* faro check */
#include "check.h"

#include <stdlib.h>

#include "faro/editors.h"
#include "faro/language.h"
#include "faro/sim.h"

static void add_packs(text *json, const faro_content *content) {
    json_open(json, "packs", '[');
    for (int i = 0; i < faro_pack_count(content); i++) {
        const faro_pack_info *pack = faro_pack_get(content, i);
        json_open(json, NULL, '{');
        json_add_string(json, "id", pack->id);
        json_add_string(json, "version", pack->version);
        json_add_hash(json, "hash", pack->hash);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void print_verdict(const invocation *call) {
    int warnings = call->warning_count;
    if (!call->content) {
        print("%d error%s, %d warning%s\n", call->error_count, plural(call->error_count), warnings,
              plural(warnings));
        return;
    }
    const faro_pack_info *game = faro_pack_of_game(call->content);
    int tests = faro_test_count(call->content);
    print("%s %s, with %d rule test%s: no errors, %d warning%s\n", game->id, game->version, tests,
          plural(tests), warnings, plural(warnings));
}

/* The game must not lean on tests/content, which players do not load. Its warnings have all been
 * given, so they are repeated only beside an error. */
static bool loads_without_tests(invocation *call) {
    faro_load_options options = {0};
    const char **mods = fill_load_options(call, &options);
    bool loaded = faro_content_check_reach(&options, call->report);
    free((void *)mods);
    if (!loaded) {
        faro_content_destroy(call->content);
        warn(call, "the game loads only with the content of its tests");
        return load_content(call, false);
    }
    return true;
}

/* A load in each language. The report drops what it has been told before. */
static void check_translations(invocation *call) {
    for (int i = 0; faro_language_get(call->content, i); i++) {
        faro_load_options options = {.language = faro_language_get(call->content, i)};
        const char **mods = fill_load_options(call, &options);
        faro_content_destroy(faro_content_load(&options, call->report));
        free((void *)mods);
    }
}

bool check_content(invocation *call) {
    bool loaded = load_content(call, true) && loads_without_tests(call);
    if (loaded) {
        check_translations(call);
    }
    return loaded;
}

static exit_status run_check(invocation *call) {
    bool loaded = check_content(call);
    flush_report(call);
    json_add_whole(&call->json, "errors", call->error_count);
    json_add_whole(&call->json, "warnings", call->warning_count);
    if (loaded) {
        add_packs(&call->json, call->content);
    }
    if (!call->wants_json) {
        print_verdict(call);
    }
    return loaded ? STATUS_SUCCESS : STATUS_FAILURE;
}

const command_info check_command = {
    .name = "check",
    .summary = "Report every mistake in a game's content",
    .description = "Loads and compiles the game, its mods and their rule tests, and reports each "
                   "error and warning with its file, line and column.",
    .example = "faro check beacon",
    .optional = OPTIONS(OPTION_JSON),
    .run = run_check,
};
