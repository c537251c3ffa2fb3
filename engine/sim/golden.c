/* Verifying a golden replay, with the packs that it was recorded with. */
#include <string.h>

#include "base/memory.h"
#include "core/game_host.h"
#include "faro/fuzz.h"
#include "packs/pack_workspace.h"
#include "record/replay.h"
#include "sim/suite.h"
#include "system/file_system.h"

typedef struct mod_list {
    const faro_suite *suite;
    pack_workspace work;
    const char **mods;
    int count;
} mod_list;

/* A pack that is loaded is taken from where it is; any other is looked for by its id. */
static void add_mod(mod_list *list, const char *id) {
    const faro_suite *suite = list->suite;
    const char *name = NULL;
    for (int i = 0; !name && i < faro_pack_count(suite->content); i++) {
        if (!strcmp(faro_pack_get(suite->content, i)->id, id)) {
            if (!suite->listing.packs[i].is_mod) {
                return;
            }
            name = suite->listing.packs[i].path;
        }
    }
    name = name ? name : workspace_format(&list->work, "%s", id);
    for (int i = 0; i < list->count; i++) {
        if (!strcmp(list->mods[i], name)) {
            return;
        }
    }
    const char **mods = (const char **)workspace_grow(&list->work, (void *)list->mods, list->count,
                                                      sizeof *list->mods);
    if (mods) {
        mods[list->count++] = name;
        list->mods = mods;
    }
}

static void add_recorded_mods(mod_list *list, const faro_replay *replay) {
    const node *packs = replay->heading.packs;
    const char *game = node_get(replay->stored_heading, "game")->text;
    bool is_after_game = false;
    for (int i = 0; i < packs->count; i++) {
        const char *id = node_get(&packs->items[i], "id")->text;
        if (is_after_game) {
            add_mod(list, id);
        }
        is_after_game |= !strcmp(id, game);
    }
}

/* A recipe says what a replay should be recorded with; one that has none keeps what it had. */
static void choose_mods(mod_list *list, const listed_test *test, const faro_replay *replay) {
    const faro_suite *suite = list->suite;
    for (int i = 0; i < faro_pack_count(suite->content); i++) {
        if (i == test->info.pack || suite->options.all) {
            add_mod(list, faro_pack_get(suite->content, i)->id);
        }
    }
    if (test->companion) {
        add_mod(list, test->companion);
    }
    for (int i = 0; test->recipe && i < test->recipe->mod_count; i++) {
        add_mod(list, test->recipe->mods[i]);
    }
    if (!test->recipe) {
        add_recorded_mods(list, replay);
    }
}

static bool has_mods(const loadout *packs, const mod_list *list) {
    bool same = packs->mod_count == list->count;
    for (int i = 0; same && i < list->count; i++) {
        same = !strcmp(packs->mods[i], list->mods[i]);
    }
    return same;
}

static void repeat_errors(faro_report *report, const faro_report *from) {
    if (!from || report_ran_out(from)) {
        report_out_of_memory(report);
        return;
    }
    for (int i = 0; i < faro_report_count(from); i++) {
        const faro_diagnostic *each = faro_report_get(from, i);
        if (each->severity == FARO_ERROR) {
            location where = {*each->file ? each->file : NULL, each->line, each->column};
            report_error(report, where, "%s", each->message);
        }
    }
}

/* The content's warnings were given when the suite was opened. */
static const loadout *load_packs(faro_suite *suite, mod_list *list, bool with_tests,
                                 faro_report *report) {
    for (const loadout *each = suite->loadouts; each; each = each->next) {
        if (each->with_tests == with_tests && has_mods(each, list)) {
            return each;
        }
    }
    faro_load_options options = suite->load;
    options.mods = list->mods;
    options.mod_count = list->count;
    options.tests = with_tests;
    loadout *made = workspace_allocate(&list->work, 1, sizeof *made);
    faro_report *said = report_create(suite->load.host);
    faro_content *content = made && said ? faro_content_load(&options, said) : NULL;
    repeat_errors(report, said);
    faro_report_destroy(said);
    faro_coverage *coverage =
        content && suite->coverage ? faro_coverage_create(content, report) : NULL;
    if (!content || (suite->coverage && !coverage)) {
        faro_content_destroy(content);
        return NULL;
    }
    *made = (loadout){suite->loadouts, list->mods, list->count, with_tests, content, coverage};
    suite->loadouts = made;
    return made;
}

/* tests/content/ could change a game, so it is loaded only for a scenario that is in it. */
static bool needs_test_content(const faro_suite *suite, const char *name) {
    faro_id id = name ? faro_find(suite->content, FARO_SCENARIO, name) : 0;
    return id && suite->listing.is_test_scenario[id];
}

static const loadout *choose_packs(faro_suite *suite, const listed_test *test,
                                   const faro_replay *replay, faro_report *report) {
    mod_list list = {.suite = suite, .work = {.memory = &suite->memory, .report = report}};
    choose_mods(&list, test, replay);
    const char *played = test->recipe ? test->recipe->scenario : replay->info.scenario_name;
    const loadout *packs =
        list.work.out_of_memory
            ? NULL
            : load_packs(suite, &list, needs_test_content(suite, played), report);
    if (!packs) {
        report_error(report, test->recipe ? test->recipe->where : (location){test->info.file, 1, 0},
                     "the packs of this replay cannot be loaded");
    }
    return packs;
}

/* That packs have changed since is no news here: it is what a golden replay is for. */
static faro_replay *open_replay(const faro_content *content, const char *path,
                                faro_report *report) {
    faro_report *said = report_create(faro_content_host(content));
    faro_replay *replay = said ? faro_replay_open(content, path, said) : NULL;
    repeat_errors(report, said);
    faro_report_destroy(said);
    return replay;
}

bool golden_open(golden *opened, faro_suite *suite, const listed_test *test, faro_report *report) {
    *opened = (golden){.test = test};
    const char *path = test->info.file;
    faro_replay *heading_only = test->recipe ? NULL : open_replay(suite->content, path, report);
    if (test->recipe || heading_only) {
        opened->packs = choose_packs(suite, test, heading_only, report);
    }
    faro_replay_destroy(heading_only);
    if (!opened->packs) {
        return false;
    }
    opened->game = faro_game_create(opened->packs->content,
                                    &(faro_game_options){.events = suite->coverage != NULL});
    if (!opened->game) {
        report_out_of_memory(report);
        return false;
    }
    if (test->recipe && file_inspect_for(suite->load.host, path).error == FILE_MISSING) {
        return true;
    }
    opened->replay = open_replay(opened->packs->content, path, report);
    return opened->replay != NULL;
}

/* One more entity made early on shifts every later serial number, so names alone will also do. */
static bool parse_without_serials(faro_game *game, const char *stored, faro_move *move) {
    char text[FARO_MOVE_TEXT_SIZE];
    size_t length = 0;
    while (*stored && length + 1 < sizeof text) {
        if (*stored == '#') {
            stored += 1 + strspn(stored + 1, "0123456789");
        } else {
            text[length++] = *stored++;
        }
    }
    text[length] = '\0';
    return faro_move_parse(game, text, move) == FARO_OK;
}

bool golden_find_move(faro_replay *replay, int number, faro_game *game, faro_move *move) {
    return faro_replay_move(replay, number, game, move) == FARO_OK ||
           parse_without_serials(game, faro_replay_get_step(replay, number)->move, move);
}

void golden_close(golden *opened) {
    faro_replay_destroy(opened->replay);
    faro_game_destroy(opened->game);
}

bool golden_start_recipe(golden *opened, faro_report *report) {
    const golden_recipe *recipe = opened->test->recipe;
    const faro_content *content = opened->packs->content;
    faro_start_options start = {
        .scenario = recipe->scenario ? faro_find(content, FARO_SCENARIO, recipe->scenario)
                                     : faro_default_scenario(content),
        .seed = recipe->seed,
        .options = recipe->options,
        .option_count = recipe->option_count};
    char reason[REFUSAL_SIZE];
    if (!start.scenario) {
        report_error(report, recipe->where, "%s",
                     recipe->scenario
                         ? faro_explain_missing(content, FARO_SCENARIO, 0, recipe->scenario, reason,
                                                sizeof reason)
                         : "this replay needs \"scenario\", since the game has no default");
        return false;
    }
    if (faro_game_start_with(opened->game, &start) != FARO_OK) {
        report_error(report, recipe->where, "this game cannot be started: %s",
                     faro_game_error(opened->game));
        return false;
    }
    return true;
}

/* Both are started under today's rules, so a change to those does not count. */
bool golden_starts_as_declared(golden *opened) {
    if (!golden_start_recipe(opened, NULL)) {
        return false;
    }
    uint64_t declared = faro_game_hash(opened->game);
    return faro_replay_play(opened->replay, 0, opened->game, NULL) != FARO_NOT_PLAYED &&
           faro_game_hash(opened->game) == declared;
}

static bool follows_recipe(golden *opened, faro_report *report) {
    const golden_recipe *recipe = opened->test->recipe;
    const char *path = opened->test->info.file;
    if (!golden_start_recipe(opened, report)) {
        return false;
    }
    if (!opened->replay) {
        report_error(report, recipe->where,
                     "%s has not been recorded; faro test --update does that", path);
        return false;
    }
    if (!golden_starts_as_declared(opened)) {
        report_error(report, recipe->where,
                     "%s was recorded with another scenario, seed or options than these", path);
        return false;
    }
    const faro_replay_info *info = faro_replay_get_info(opened->replay);
    bool is_long = recipe->move_limit && info->step_count > recipe->move_limit;
    if (is_long || (info->ending == FARO_ENDS_STOPPED && info->step_count != recipe->move_limit)) {
        report_error(report, recipe->where, "%s has %d steps, which is %s than this asks for", path,
                     info->step_count, is_long ? "more" : "fewer");
        return false;
    }
    return true;
}

static void note_coverage(golden *opened) {
    (void)faro_coverage_watch(opened->packs->coverage, opened->game);
    for (int step = 0;
         faro_replay_get_step(opened->replay, step) &&
         faro_replay_play(opened->replay, step, opened->game, NULL) != FARO_NOT_PLAYED;
         step++) {
    }
    (void)faro_coverage_watch(NULL, opened->game);
}

bool golden_verify(golden *opened, faro_report *report) {
    if (opened->test->recipe && !follows_recipe(opened, report)) {
        return false;
    }
    if (opened->packs->coverage) {
        note_coverage(opened);
    }
    faro_report *said = report_create(host_of_game(opened->game));
    if (!said) {
        report_out_of_memory(report);
        return false;
    }
    bool matches =
        faro_replay_verify(opened->packs->content, opened->test->info.file, NULL, said) == FARO_OK;
    if (!matches) {
        report_merge(report, said);
    }
    faro_report_destroy(said);
    /* A replay that differs can still break a check, which --update would not mend. */
    return faro_replay_check(opened->packs->content, opened->test->info.file, report) == FARO_OK &&
           matches;
}
