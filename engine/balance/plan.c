#include "balance/plan.h"

#include <inttypes.h>
#include <string.h>

#include "balance/readings.h"
#include "base/report.h"
#include "base/spelling.h"
#include "core/evaluation.h"
#include "faro/sim.h"

enum { MAX_COMBINATIONS = 1000, MAX_KEPT_GAMES = 4 * FARO_BALANCE_MAX_GAMES };

static faro_status refuse_plan(const lab *work, const char *format, ...) PRINTF_LIKE(2, 3);

static faro_status refuse_plan(const lab *work, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_add(work->report, FARO_ERROR, (location){0}, format, arguments);
    va_end(arguments);
    return FARO_REFUSED;
}

/* Start with `after` NULL. They come in the order of their packs. */
static const study *next_study(const version *of, const study *after) {
    faro_id first_scene = scenario_at(of->content, of->scenario)->scene;
    for (faro_id id = after ? after->entry.id + 1 : 1; id <= faro_count(of->content, FARO_STUDY);
         id++) {
        const study *each = study_at(of->content, id);
        bool applies = !each->scene_count;
        for (int i = 0; i < each->scene_count; i++) {
            applies |= each->scenes[i] == first_scene;
        }
        if (applies) {
            return each;
        }
    }
    return NULL;
}

/* ---- How a version is read ---- */

static void gather_gauges(version *of) {
    const scenario *played = scenario_at(of->content, of->scenario);
    gauges *reads = &of->reads;
    for (const study *each = NULL; (each = next_study(of, each));) {
        const gauges *said = &each->reads;
        reads->stage = said->stage.value ? said->stage : reads->stage;
        reads->score = said->score.value ? said->score : reads->score;
        reads->encounter = said->encounter ? said->encounter : reads->encounter;
        reads->damage = said->damage ? said->damage : reads->damage;
        reads->turn = said->turn ? said->turn : reads->turn;
        reads->prolong = said->prolong ? said->prolong : reads->prolong;
    }
    if (!reads->stage.value) {
        reads->stage = played->progress.value ? played->progress : (metric){"Moves"};
    }
}

static const char *usual_score(const lab *work, const version *of) {
    const evaluation *given = scenario_at(of->content, of->scenario)->evaluation;
    if (given && given->value) {
        return "evaluation";
    }
    return work->seat_count == 1 && of->reads.stage.value ? "stage" : "wins";
}

static faro_status choose_score(lab *work, version *of) {
    static const char *const BUILT_IN[] = {"wins", "evaluation", "stage"};
    const scenario *played = scenario_at(of->content, of->scenario);
    if (!work->options->score && of->reads.score.value) {
        return FARO_OK;
    }
    const char *name = work->options->score ? work->options->score : usual_score(work, of);
    stored_list names = {0};
    for (int i = 0; i < played->metric_count; i++) {
        if (work->options->score && !strcmp(name, played->metrics[i].name)) {
            of->reads.score = played->metrics[i];
            return FARO_OK;
        }
        store_add_text(&work->store, &names, ", ");
        store_add_text(&work->store, &names, played->metrics[i].name);
    }
    if (!strcmp(name, BUILT_IN[0])) {
        of->scoring = SCORE_BY_WINS;
        of->reads.score = (metric){"Wins"};
    } else if (!strcmp(name, BUILT_IN[1]) && played->evaluation) {
        of->scoring = SCORE_BY_EVALUATION;
        of->reads.score = (metric){"Evaluation"};
    } else if (!strcmp(name, BUILT_IN[2])) {
        of->reads.score = of->reads.stage;
    } else {
        return refuse_plan(work, "the scenario \"%s\" has no score \"%s\"; it has wins, %sstage%s",
                           played->entry.name, name, played->evaluation ? "evaluation, " : "",
                           store_end_text(&work->store, &names));
    }
    return FARO_OK;
}

/* ---- The options of its games ---- */

static faro_status read_start(lab *work, const version *of, int combination, option_list *start) {
    stored_list given = {0};
    for (int i = -work->fixed.count; i < work->factor_count; i++) {
        const factor *each = i < 0 ? NULL : &work->factors[i];
        faro_option one =
            each ? (faro_option){each->name,
                                 LIST(each->values, const char *)[factor_value(each, combination)]}
                 : LIST(work->fixed, faro_option)[i + work->fixed.count];
        store_append(&work->store, &given, &one, sizeof one);
    }
    char reason[ERROR_SIZE];
    int capacity = options_capacity(of->content);
    option_list draft = {
        memory_reserve(work->store.memory.host, (size_t)capacity * sizeof(faro_value)), capacity};
    faro_status status = draft.cells && !work->store.out_of_memory ? FARO_OK : FARO_NO_MEMORY;
    if (status == FARO_OK &&
        !options_parse(of->content, given.items, given.count, &draft, reason)) {
        status = refuse_plan(work, "%s", reason);
    }
    *start = draft;
    start->cells = status == FARO_OK
                       ? store_allocate(&work->store, (size_t)draft.size + 1, sizeof(faro_value))
                       : NULL;
    if (start->cells) {
        memcpy(start->cells, draft.cells, (size_t)draft.size * sizeof(faro_value));
    }
    faro_free(draft.cells);
    return work->store.out_of_memory ? FARO_NO_MEMORY : status;
}

static bool is_same_option(const lab *work, const char *left, const char *right) {
    faro_id id = faro_find(lab_content(work), FARO_STAT, left);
    return !strcmp(registry_bare_name(left), registry_bare_name(right)) &&
           (!id || !strchr(right, ':') || id == faro_find(lab_content(work), FARO_STAT, right));
}

static bool is_set(const lab *work, const char *name) {
    bool found = false;
    for (int i = 0; i < work->fixed.count; i++) {
        found |= is_same_option(work, LIST(work->fixed, faro_option)[i].name, name);
    }
    for (int i = 0; i < work->factor_count; i++) {
        found |= is_same_option(work, work->factors[i].name, name);
    }
    return found;
}

static faro_status add_factor(lab *work, const char *name, stored_list values) {
    if (values.count < 2) {
        faro_option only = {name, values.count ? *LIST(values, const char *) : NULL};
        if (only.value) {
            store_append(&work->store, &work->fixed, &only, sizeof only);
        }
        return FARO_OK;
    }
    if (work->factor_count == MAX_FACTORS || values.count > MAX_COMBINATIONS / work->combinations) {
        return refuse_plan(work, "at most %d options can vary, in at most %d combinations",
                           MAX_FACTORS, MAX_COMBINATIONS);
    }
    work->factors[work->factor_count++] = (factor){name, values, work->combinations};
    work->combinations *= values.count;
    return FARO_OK;
}

static faro_status add_given_factor(lab *work, const faro_option *given) {
    if (is_set(work, given->name)) {
        return refuse_plan(work, "the option \"%s\" is given twice", given->name);
    }
    stored_list values = {0};
    for (const char *at = given->value; at; at = strchr(at, ',') ? strchr(at, ',') + 1 : NULL) {
        at += strspn(at, " ");
        const char *value = store_copy(&work->store, at, strcspn(at, ","));
        store_append(&work->store, &values, (const void *)&value, sizeof value);
    }
    return add_factor(work, given->name, values);
}

faro_game *plan_sample_game(lab *work) {
    faro_game *game = faro_game_create(lab_content(work), &(faro_game_options){.disposable = true});
    work->store.out_of_memory |= !game;
    if (game) {
        (void)faro_game_start_with(
            game, &(faro_start_options){work->versions[0].scenario, work->options->seed,
                                        work->fixed.items, work->fixed.count});
    }
    return game;
}

/* Constants go first, since what the others come to may depend on them. */
static faro_status add_study_options(lab *work, const study *by, bool constants) {
    const faro_content *content = lab_content(work);
    faro_status status = FARO_OK;
    for (int i = 0; i < by->option_count && status == FARO_OK; i++) {
        const metric *each = &by->options[i];
        const char *bare = registry_bare_name(each->name);
        if ((each->value->op == OP_CONSTANT) != constants || is_set(work, each->name)) {
            continue;
        }
        faro_game *game = plan_sample_game(work);
        stored_list values = {0};
        if (game && faro_game_scenario(game) && !faro_game_result(game).faulted) {
            read_texts(game, each->value, 0, &work->store, &values);
        }
        faro_game_destroy(game);
        status = add_factor(work, faro_find(content, FARO_STAT, bare) ? bare : each->name, values);
    }
    return status;
}

static faro_status choose_options(lab *work) {
    const faro_balance_options *options = work->options;
    faro_status status = FARO_OK;
    work->combinations = 1;
    for (int i = 0; i < options->option_count; i++) {
        store_append(&work->store, &work->fixed, &options->options[i], sizeof(faro_option));
    }
    for (int i = 0; i < options->by_count && status == FARO_OK; i++) {
        status = add_given_factor(work, &options->by[i]);
    }
    stored_list studies = {0};
    for (const study *each = NULL; (each = next_study(&work->versions[0], each));) {
        store_append(&work->store, &studies, (const void *)&each, sizeof(const study *));
    }
    for (int i = 2 * studies.count - 1; i >= 0 && status == FARO_OK; i--) {
        status = add_study_options(work, LIST(studies, const study *)[i % studies.count],
                                   i >= studies.count);
    }
    return status;
}

/* ---- Versions ---- */

static faro_status find_scenario(lab *work, version *of) {
    const char *name = work->options->scenario;
    if (of != work->versions) {
        name = faro_full_name(lab_content(work), FARO_SCENARIO, work->versions[0].scenario);
        name = faro_find(of->content, FARO_SCENARIO, name) ? name : registry_bare_name(name);
    }
    of->scenario =
        name ? faro_find(of->content, FARO_SCENARIO, name) : faro_default_scenario(of->content);
    of->metric_count = faro_metric_count(of->content, of->scenario);
    char reason[ERROR_SIZE];
    if (!of->scenario && of != work->versions) {
        return refuse_plan(work, "there is no scenario \"%s\" in \"%s\"", name, of->name);
    }
    if (!of->scenario) {
        return refuse_plan(
            work, "%s",
            name ? faro_explain_missing(of->content, FARO_SCENARIO, 0, name, reason, sizeof reason)
                 : "the game has no default scenario, so one must be named");
    }
    return FARO_OK;
}

faro_status plan_version(lab *work, version *of) {
    faro_status status = find_scenario(work, of);
    if (status == FARO_OK &&
        faro_scenario_seat_count(of->content, of->scenario) != work->seat_count) {
        status = refuse_plan(work, "the scenario has another number of seats in \"%s\"", of->name);
    }
    for (int seat = 0; seat < work->seat_count && status == FARO_OK; seat++) {
        faro_bot *bot = faro_bot_create(of->content, work->bots[seat], work->report);
        status = bot ? FARO_OK : report_ran_out(work->report) ? FARO_NO_MEMORY : FARO_REFUSED;
        faro_bot_destroy(bot);
    }
    if (status != FARO_OK) {
        return status;
    }
    gather_gauges(of);
    of->starts = store_allocate(&work->store, (size_t)work->combinations, sizeof *of->starts);
    of->results = store_allocate(&work->store, (size_t)work->games,
                                 result_cells(work, of) * sizeof(faro_value));
    status = of->starts && of->results ? choose_score(work, of) : FARO_NO_MEMORY;
    for (int i = 0; i < work->combinations && status == FARO_OK; i++) {
        status = read_start(work, of, i, &of->starts[i]);
    }
    return status;
}

/* ---- The whole ---- */

static faro_status choose_bots(lab *work) {
    const faro_balance_options *options = work->options;
    const faro_content *content = lab_content(work);
    const scenario *played = scenario_at(content, work->versions[0].scenario);
    work->seat_count = played->seat_count;
    if (options->bot_count > 1 && options->bot_count != work->seat_count) {
        return refuse_plan(work,
                           "the scenario \"%s\" has %d seat%s: give one bot for all, or one for "
                           "each, not %d",
                           played->entry.name, work->seat_count, work->seat_count > 1 ? "s" : "",
                           options->bot_count);
    }
    faro_id own = played->evaluation && played->evaluation->playout
                      ? played->evaluation->playout
                      : faro_count(content, FARO_BOT) > 0;
    const char *usual = own ? faro_name(content, FARO_BOT, own) : "greedy";
    usual = !own || faro_find(content, FARO_BOT, usual) ? usual
                                                        : faro_full_name(content, FARO_BOT, own);
    for (int seat = 0; seat < work->seat_count; seat++) {
        work->bots[seat] =
            options->bot_count > 0 ? options->bots[options->bot_count > 1 ? seat : 0] : usual;
    }
    return FARO_OK;
}

static faro_status check_only(const lab *work, const char *name) {
    const faro_content *content = lab_content(work);
    bool is_known = faro_find(content, FARO_KIND, name);
    spelling search = spelling_begin(name);
    for (int i = 0; i < faro_pack_count(content); i++) {
        is_known |= !strcmp(name, faro_pack_get(content, i)->id);
    }
    for (faro_id id = 1; id <= faro_count(content, FARO_DEFINITION); id++) {
        const entry *each = entry_at(content, FARO_DEFINITION, id);
        is_known |= !strcmp(name, each->name) || !strcmp(name, each->full_name);
        spelling_consider(&search, each->name);
        spelling_consider(&search, faro_name(content, FARO_KIND, each->kind));
    }
    if (is_known) {
        return FARO_OK;
    }
    return refuse_plan(work, "there is no definition, kind or pack \"%s\"%s%s%s", name,
                       search.nearest ? "; did you mean \"" : "",
                       search.nearest ? search.nearest : "", search.nearest ? "\"?" : "");
}

static faro_status choose_studies(lab *work) {
    static const study WHAT_IS_PICKED = {
        .entry = {.name = "picks",
                  .full_name = "faro:picks",
                  .title = "What moves pick",
                  .description = "One player never picks it while there is another move."}};
    const faro_balance_options *options = work->options;
    for (int i = 0; i < options->only_count; i++) {
        if (check_only(work, options->only[i]) != FARO_OK) {
            return FARO_REFUSED;
        }
    }
    if (options->no_worth || (work->version_count > 1 && !options->only_count)) {
        return FARO_OK;
    }
    const study *each = NULL;
    while ((each = next_study(&work->versions[0], each))) {
        if (each->things) {
            store_append(&work->store, &work->studies, (const void *)&each, sizeof(const study *));
        }
    }
    each = &WHAT_IS_PICKED;
    store_append(&work->store, &work->studies, (const void *)&each, sizeof(const study *));
    work->thing_numbers = store_allocate(
        &work->store,
        (size_t)work->studies.count * (size_t)lab_content(work)->names.counts[FARO_DEFINITION] + 1,
        sizeof(int));
    return work->store.out_of_memory ? FARO_NO_MEMORY : FARO_OK;
}

static faro_status check_numbers(const lab *work) {
    const faro_balance_options *options = work->options;
    const faro_balance_sweep *sweep = options->sweep;
    if (options->games < 0 || options->games > FARO_BALANCE_MAX_GAMES || options->pairs < 0 ||
        options->pairs > FARO_BALANCE_MAX_GAMES) {
        return refuse_plan(work, "games and pairs go from 1 to %d", FARO_BALANCE_MAX_GAMES);
    }
    if (options->threads < 0 || options->threads > FARO_MAX_THREADS) {
        return refuse_plan(work, "the lab runs on 1 to %d threads, not %d", FARO_MAX_THREADS,
                           options->threads);
    }
    if (options->no_worth && (options->only_count || options->pairs)) {
        return refuse_plan(work, "things and pairs are given, but no worth is to be measured");
    }
    if (sweep && (sweep->value_count < 1 || sweep->value_count > FARO_BALANCE_MAX_SWEEP)) {
        return refuse_plan(work, "a sweep has 1 to %d values, not %d", FARO_BALANCE_MAX_SWEEP,
                           sweep->value_count);
    }
    if (sweep && (!options->load || !sweep->sort || !sweep->name || !sweep->path)) {
        return refuse_plan(work, "a sweep needs a sort, a name, a path and the load options");
    }
    return FARO_OK;
}

/* Each pair takes a plain game, and a thing may fit only one combination of the options. */
static faro_status choose_games(lab *work) {
    const faro_balance_options *options = work->options;
    int64_t needed = options->pairs * work->combinations;
    needed = needed < FARO_BALANCE_MAX_GAMES ? needed : FARO_BALANCE_MAX_GAMES;
    work->games = options->games                        ? options->games
                  : needed > FARO_BALANCE_DEFAULT_GAMES ? needed
                                                        : FARO_BALANCE_DEFAULT_GAMES;
    if (work->games * work->version_count > MAX_KEPT_GAMES) {
        return refuse_plan(work, "%d versions of %" PRId64 " games are more than the limit of %d",
                           work->version_count, work->games, MAX_KEPT_GAMES);
    }
    return FARO_OK;
}

/* By the packs that only one side has, or else by the game's own version. */
static const char *name_of_other(lab *work, const faro_content *other) {
    stored_list name = {0};
    for (int i = 0; i < faro_pack_count(other); i++) {
        const faro_pack_info *each = faro_pack_get(other, i);
        bool is_new = *each->folder;
        for (int j = 0; j < faro_pack_count(lab_content(work)); j++) {
            is_new &= strcmp(each->id, faro_pack_get(lab_content(work), j)->id) != 0;
        }
        store_add_text(&work->store, &name, !is_new ? "" : name.count ? ", " : "with ");
        store_add_text(&work->store, &name, is_new ? each->id : "");
    }
    return name.count ? store_end_text(&work->store, &name) : "the other version";
}

faro_status plan_lab(lab *work, const faro_content *content) {
    const faro_balance_options *options = work->options;
    faro_status status = check_numbers(work);
    if (status != FARO_OK) {
        return status;
    }
    int count = 1 + (options->against != NULL) + (options->sweep ? options->sweep->value_count : 0);
    work->versions = store_allocate(&work->store, (size_t)count, sizeof *work->versions);
    if (!work->versions) {
        return FARO_NO_MEMORY;
    }
    work->version_count = count;
    work->versions[0] = (version){.content = content, .name = "as it is"};
    status = find_scenario(work, &work->versions[0]);
    status = status == FARO_OK ? choose_bots(work) : status;
    status = status == FARO_OK ? choose_options(work) : status;
    status = status == FARO_OK ? choose_games(work) : status;
    status = status == FARO_OK ? choose_studies(work) : status;
    status = status == FARO_OK ? plan_version(work, &work->versions[0]) : status;
    if (status == FARO_OK && options->against) {
        work->versions[1] =
            (version){.content = options->against, .name = name_of_other(work, options->against)};
        status = plan_version(work, &work->versions[1]);
    }
    return status;
}
