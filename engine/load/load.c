/* Loading content: the order of the compiler's steps, and the tables that tie its results up. */
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "battler/battler_pack.h"
#include "content/additions.h"
#include "content/asset_list.h"
#include "content/core_pack.h"
#include "content/coverage_compiler.h"
#include "content/cue_compiler.h"
#include "content/declarations.h"
#include "content/gather.h"
#include "content/key_checks.h"
#include "content/modifier_inputs.h"
#include "content/rules_hash.h"
#include "content/script_compiler.h"
#include "content/stale_numbers.h"
#include "content/theme_compiler.h"
#include "content/translations.h"
#include "content/value_uses.h"
#include "language/translation_loader.h"
#include "load/kit_checks.h"
#include "load/load.h"
#include "load/namesake_checks.h"
#include "loops/for_each.h"
#include "lua/lua_files.h"

typedef struct limit_rule {
    const char *key;
    size_t offset;
    int64_t least;
    int64_t usual;
    int64_t most;
} limit_rule;

static const limit_rule LIMITS[] = {
    {"entities", offsetof(limits, entities), 16, 8192, 60000},
    {"cells", offsetof(limits, cells), 1024, 131072, 16777216},
    {"depth", offsetof(limits, depth), 32, 4096, 60000},
    {"steps", offsetof(limits, steps), 1000, 1000000, 100000000},
    {"moves", offsetof(limits, moves), 1, 100000, 1000000000},
    {"legal_moves", offsetof(limits, options), 16, 16384, 1000000},
    {"events", offsetof(limits, events), 16, 16384, 1000000},
};

/* The game sets its limits, and any other pack can only raise them. */
static void read_limits(compiler *build) {
    FOR_EACH (const limit_rule, rule, LIMITS, COUNT_OF(LIMITS)) {
        int64_t value = 0;
        for (int i = 0; i < build->packs.count; i++) {
            const node *given = node_get(build->packs.packs[i].manifest, "limits");
            int64_t asked = read_whole(build, given, rule->key, rule->least, rule->most,
                                       i == build->packs.game ? rule->usual : 0);
            value = asked > value ? asked : value;
        }
        memcpy((char *)&build->content->limits + rule->offset, &value, sizeof value);
    }
    for (int i = 0; i < build->packs.count; i++) {
        const node *given = node_get(build->packs.packs[i].manifest, "limits");
        if (expect_type(build, given, NODE_OBJECT)) {
            check_keys(build, given,
                       (key_set){"entities cells depth steps moves legal_moves events", NULL},
                       "\"limits\"");
        }
    }
}

/* Every pack's "scenario" is checked, but only the game's counts. */
static void choose_default_scenario(compiler *build) {
    const entry *chosen = NULL;
    for (build->pack = 0; build->pack < build->packs.count; build->pack++) {
        const entry *own =
            resolve_node(build, FARO_SCENARIO, ANY_KIND,
                         node_get(build->packs.packs[build->pack].manifest, "scenario"));
        chosen = build->pack == build->packs.game ? own : chosen;
    }
    build->pack = build->packs.game;
    const node *named = node_get(build->packs.packs[build->pack].manifest, "scenario");
    int count = 0;
    for (faro_id id = 1; !named && id <= faro_count(build->content, FARO_SCENARIO); id++) {
        const entry *each = entry_at(build->content, FARO_SCENARIO, id);
        if (each->pack == build->pack) {
            chosen = ++count == 1 ? each : NULL;
        }
    }
    build->content->default_scenario = chosen ? chosen->id : 0;
}

/* The game's own "game" is the game's entity. One with an id, or another pack's, hangs on it. */
static void list_game_rules(compiler *build) {
    faro_content *content = build->content;
    vector rules = {0};
    (void)PUSH(build, &rules, const definition *);
    for (faro_id id = 1; id <= faro_count(content, FARO_DEFINITION); id++) {
        const definition *each = definition_at(content, id);
        bool is_main = (each->entry.pack == CORE_PACK || each->entry.pack == build->packs.game) &&
                       !strcmp(each->entry.name, "game");
        if (each->entry.kind == content->core.game->entry.id) {
            *(is_main ? ITEMS(rules, const definition *)
                      : PUSH(build, &rules, const definition *)) = each;
        }
    }
    content->game_rules = KEEP_ITEMS(build, rules, const definition *);
    content->game_rule_count = rules.count;
}

static void list_stats(compiler *build) {
    faro_content *content = build->content;
    vector modified = {0};
    vector bars = {0};
    for (faro_id id = 1; id <= faro_count(content, FARO_STAT); id++) {
        stat_rule *stat = (stat_rule *)content->names.entries[FARO_STAT][id];
        stat->stirs |= stat == content->core.silenced;
        stat->plain = !stat->watched && !stat->stirs && !stat->when_empty && !stat->bar_maximum &&
                      !stat->type.list;
        stat->falls_quietly =
            !stat->watched && !stat->stirs && public_type(stat->type) == FARO_TYPE_NUMBER;
        if (stat->channel) {
            *PUSH(build, &modified, const stat_rule *) = stat;
        }
        if (stat->bar_maximum) {
            *PUSH(build, &bars, const stat_rule *) = stat;
        }
    }
    content->modified = KEEP_ITEMS(build, modified, const stat_rule *);
    content->modified_count = modified.count;
    content->bars = KEEP_ITEMS(build, bars, const stat_rule *);
    content->bar_count = bars.count;
}

static void list_packs(compiler *build) {
    faro_pack_info *packs = KEEP(build, faro_pack_info, build->packs.count);
    for (int i = 0; i < build->packs.count; i++) {
        const pack *each = &build->packs.packs[i];
        const node *given = node_get(each->manifest, "limits");
        packs[i] = (faro_pack_info){
            .id = keep_text(build, each->info.id),
            .version = keep_text(build, each->info.version),
            .title = keep_text(build, each->info.title),
            .folder = keep_text(build, each->info.folder),
            .hash = hash_combine(each->info.hash, given ? node_hash(given) : 0),
            .only_translates = i != build->packs.game && pack_only_translates(each),
            .is_built_in = each->info.is_built_in};
    }
    build->content->packs = packs;
    build->content->pack_count = build->packs.count;
    build->content->game_pack = build->packs.game;
}

static void declare_everything(compiler *build) {
    static const faro_value BLANK_ROW = 0;
    build->content->channel_count = FIXED_CHANNELS;
    measure_distances(build);
    list_assets(build);
    declare_blanks(build);
    (void)add_cells(build, &BLANK_ROW, 1);
    ((definition *)build->content->names.entries[FARO_DEFINITION][0])->row_count = 1;
    declare_forms(build);
    declare_cue_forms(build);
    declare_built_in_functions(build);
    declare_natives(build);
    gather_kinds(build);
    bind_core_kinds(build);
    gather_declarations(build);
    bind_core_names(build);
}

/* Everything that code can mention gets its type before any code is compiled. */
static void shape_everything(compiler *build) {
    for_each_declaration(build, FARO_KIND, shape_kind);
    for_each_declaration(build, FARO_STAT, shape_stat);
    for_each_declaration(build, FARO_STAT, link_stat);
    assign_slots(build);
    for_each_declaration(build, FARO_KIND, link_kind);
    for_each_declaration(build, FARO_FIELD, shape_field);
    for_each_declaration(build, FARO_ZONE, shape_zone);
    for_each_declaration(build, FARO_STREAM, shape_stream);
    for_each_declaration(build, FARO_SIGNAL, shape_signal);
    shape_natives(build);
    for_each_declaration(build, FARO_ACTION, shape_action);
    for_each_declaration(build, FARO_FUNCTION, shape_function);
    for_each_declaration(build, FARO_DEFINITION, shape_definition);
    for_each_declaration(build, FARO_SCENARIO, seat_scenario);
    lay_places(build);
    for_each_declaration(build, FARO_DEFINITION, fill_rows);
    build->rows_ready = true;
}

static void compile_everything(compiler *build) {
    compile_theme(build);
    for_each_declaration(build, FARO_HINT, compile_hint);
    for_each_declaration(build, FARO_FUNCTION, compile_function);
    for_each_declaration(build, FARO_STAT, compile_stat);
    for_each_declaration(build, FARO_FIELD, compile_field);
    for_each_declaration(build, FARO_ZONE, compile_zone);
    for_each_declaration(build, FARO_ACTION, compile_action);
    for_each_declaration(build, FARO_DEFINITION, compile_definition);
    for_each_declaration(build, FARO_SCENE, compile_scene);
    for_each_declaration(build, FARO_SCENARIO, compile_scenario);
    for_each_declaration(build, FARO_BOT, compile_bot);
    for_each_declaration(build, FARO_INVARIANT, compile_invariant);
    for_each_declaration(build, FARO_STUDY, compile_study);
    for_each_declaration(build, FARO_TABLE, compile_table_of_scene);
    for_each_declaration(build, FARO_TABLE, extend_table);
    compile_migrations(build);
    link_natives(build);
    run_key_checks(build);
    run_kit_checks(build);
    warn_of_namesakes(build);
    bind_lua_files(build);
    warn_of_stale_descriptions(build);
    warn_of_stale_numbers(build);
    warn_of_unused_words(build);
    warn_of_misspelt_words(build);
    warn_of_misspelt_styles(build);
    choose_default_scenario(build);
    compile_tests(build);
    compile_coverage(build);
}

static void link_everything(compiler *build) {
    faro_content *content = build->content;
    read_limits(build);
    link_additions(build);
    link_actions(build);
    mark_modifier_inputs(build);
    finish_places(build);
    list_game_rules(build);
    list_stats(build);
    fill_links(build);
    list_packs(build);
    hash_rules(build);
    content->cells = KEEP_ITEMS(build, build->cells, faro_value);
    content->cues = KEEP_ITEMS(build, build->cues, faro_cue);
    content->cue_count = build->cues.count;
    content->scripts = KEEP_ITEMS(build, build->scripts, const script *);
    content->abilities = KEEP_ITEMS(build, build->abilities, const ability *);
}

static void compile(compiler *build, const faro_load_options *options, const load_visitors *with) {
    static const faro_native_pack *const BUILT_IN[] = {&core_pack, &battler_pack, &counters_pack,
                                                       &runs_pack};
    int own = COUNT_OF(BUILT_IN);
    int count = own + options->native_pack_count;
    const faro_native_pack **natives =
        scratch(build, (size_t)count * sizeof(const faro_native_pack *));
    for (int i = 0; i < count; i++) {
        natives[i] = i < own ? BUILT_IN[i] : options->native_packs[i - own];
    }
    if (pack_set_load(&build->packs, &build->scratch, options, natives, count, build->report)) {
        if (with->alter) {
            with->alter(build, with->user);
        }
        read_translations(build, options->language);
        load_lua_files(build);
        declare_everything(build);
        shape_everything(build);
        translate_declarations(build);
        compile_everything(build);
        translate_moves_and_words(build);
        link_everything(build);
    }
}

/* Returns false if memory ran out. */
static bool compile_guarded(compiler *build, const faro_load_options *options,
                            const load_visitors *with) {
    if (setjmp(build->out_of_memory)) {
        return false;
    }
    compile(build, options, with);
    if (with->visit && !faro_report_error_count(build->report)) {
        with->visit(build, with->user);
    }
    return true;
}

faro_content *content_load_visited(const faro_load_options *options, const load_visitors *with,
                                   faro_report *report) {
    compiler build = {.content = memory_allocate(options->host, 1, sizeof(faro_content)),
                      .report = report_create_for(options->host, report),
                      .scratch.host = options->host,
                      .probing = options->coverage};
    if (build.content) {

        build.content->memory.host = options->host;
    }
    bool finished = build.content && build.report && compile_guarded(&build, options, with);
    if (!finished) {
        report_out_of_memory(build.report ? build.report : report);
    }
    report_merge_sorted(report, build.report);
    if (!finished || faro_report_error_count(build.report) || !build.content->packs) {
        faro_content_destroy(build.content);
        build.content = NULL;
    }
    faro_report_destroy(build.report);
    arena_free(&build.scratch);
    return build.content;
}

faro_content *content_load_and(const faro_load_options *options, compiler_visitor *visit,
                               void *user, faro_report *report) {
    return content_load_visited(options, &(load_visitors){.visit = visit, .user = user}, report);
}

faro_content *content_load_altered(const faro_load_options *options, compiler_visitor *alter,
                                   void *user, faro_report *report) {
    return content_load_visited(options, &(load_visitors){.alter = alter, .user = user}, report);
}

faro_content *faro_content_load(const faro_load_options *options, faro_report *report) {
    return content_load_and(options, NULL, NULL, report);
}
