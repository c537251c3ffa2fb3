/* faro new game */
#include <string.h>

#include "../templates/c/src/grid.h"
#include "faro/mods.h"
#include "faro/suite.h"
#include "for_each.h"
#include "new.h"
#include "schema.h"

typedef struct game_template {
    const char *name;       /* and its folder in tools/templates */
    const char *pack_layer; /* another, if the pack is only a part of the result */
    const char *pack;       /* where the pack is in the result: "", or a folder with a slash */
    const faro_native_pack *native_pack;
} game_template;

/* The first is the default. */
static const game_template TEMPLATES[] = {{"battler", NULL, ""},
                                          {"table", NULL, ""},
                                          {"lanes", NULL, ""},
                                          {"c", "c_pack", "content/", &grid_pack}};

/* As tools/templates/golden declares it. */
static const char GOLDEN[] = "tests/golden/first_game.jsonl";

const char *template_name(int index) {
    return index < COUNT_OF(TEMPLATES) ? TEMPLATES[index].name : NULL;
}

/* Returns NULL after a usage error. */
static const game_template *choose_template(invocation *call) {
    const char *wanted = argument_value(call, OPTION_TEMPLATE);
    FOR_EACH (const game_template, each, TEMPLATES, COUNT_OF(TEMPLATES)) {
        if (!wanted || strcmp(wanted, each->name) == 0) {
            return each;
        }
    }
    text names = {0};
    for (int i = 0; i < COUNT_OF(TEMPLATES); i++) {
        text_separate(&names, ", ");
        text_add(&names, "%s", TEMPLATES[i].name);
    }
    fail_usage(call, "there is no template \"%s\"; there are: %s", wanted, text_string(&names));
    text_free(&names);
    return NULL;
}

typedef struct namesake_search {
    const char *id;
    bool is_found;
} namesake_search;

static void note_namesake(const char *id, const char *path, void *user) {
    (void)path;
    namesake_search *search = user;
    search->is_found = search->is_found || strcmp(id, search->id) == 0;
}

/* A game would clash with a built-in pack of its id, and share the saves of a shipped game. */
static bool is_taken(const invocation *call, const char *id) {
    static const char *const BUILT_IN[] = {"faro", "battler", "counters", "runs", "grid"};
    for (int i = 0; i < COUNT_OF(BUILT_IN); i++) {
        if (strcmp(id, BUILT_IN[i]) == 0) {
            return true;
        }
    }
    faro_load_options options = {.external = argument_value(call, OPTION_EXTERNAL)};
    namesake_search search = {.id = id};
    faro_report *report = create_report();
    (void)faro_games_list(&options, note_namesake, &search, report);
    faro_report_destroy(report);
    return search.is_found;
}

/* State hashes cover the pack's id, so a replay cannot be part of a template. */
static bool record_golden(invocation *call, const faro_load_options *load) {
    faro_suite *suite = faro_suite_open(load, NULL, call->report);
    const faro_test_info *test = NULL;
    int index = 0;
    while (
        suite && (test = faro_suite_get(suite, index)) &&
        !(test->kind == FARO_GOLDEN_REPLAY && strcmp(test->name, strchr(GOLDEN, '/') + 1) == 0)) {
        index++;
    }
    bool is_recorded = test && faro_suite_update(suite, index, call->report);
    faro_suite_destroy(suite);
    return is_recorded;
}

static bool finish_game(scaffold *made, const void *user) {
    const game_template *chosen = user;
    invocation *call = made->call;
    text pack = {0};
    text_add(&pack, "%s/%s", made->folder, chosen->pack);
    faro_load_options load = {.game = text_string(&pack),
                              .external = argument_value(call, OPTION_EXTERNAL),
                              .native_packs = &chosen->native_pack,
                              .native_pack_count = chosen->native_pack != NULL,
                              .tests = true};
    call->content = faro_content_load(&load, call->report);
    bool is_sound = call->content && record_golden(call, &load);
    if (!is_sound) {
        flush_report(call);
        fail(call,
             "no game was made. Every JSON file in %s would be a part of it, so name a new folder",
             text_string(&pack));
    }
    text_add(&pack, "schemas");
    is_sound = is_sound && write_schemas(call, text_string(&pack));
    text_free(&pack);
    return is_sound;
}

static void print_next_steps(const scaffold *made, const game_template *chosen, const char *id) {
    text folder = {0};
    add_shell_path(&folder, made->folder);
    print("Made the game %s. Its README.md says what to try. Next:\n\n  cd %s\n%s", id,
          text_string(&folder),
          chosen->native_pack ? "  cmake -S . -B build\n  cmake --build build\n"
                                "  ctest --test-dir build\n  build/game play content\n"
                              : "  faro play .\n  faro check .\n  faro test .\n");
    text_free(&folder);
}

exit_status make_game(scaffold *made) {
    invocation *call = made->call;
    const game_template *chosen = choose_template(call);
    if (!chosen) {
        return STATUS_USAGE;
    }
    text *id = name_after_folder(made, "game");
    if (is_taken(call, text_string(id))) {
        text_add(id, "_game");
    }
    scaffold_add(made, chosen->name, "");
    if (chosen->pack_layer) {
        scaffold_add(made, chosen->pack_layer, chosen->pack);
    }
    scaffold_add(made, "golden", chosen->pack);
    scaffold_reserve(made, chosen->pack, GOLDEN);
    scaffold_add_editors(made, chosen->pack);
    if (!scaffold_write(made, finish_game, chosen)) {
        return STATUS_FAILURE;
    }
    print_next_steps(made, chosen, text_string(id));
    return STATUS_SUCCESS;
}
