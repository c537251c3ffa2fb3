/* The studies that packs declare for the balance lab. */
#include "content/declarations.h"
#include "content/expression_compiler.h"
#include "core/study.h"

static metric compile_titled(context *in, const node *spec, const char *key) {
    compiler *build = in->build;
    const node *given = node_get(spec, key);
    if (!expect_type(build, given, NODE_OBJECT)) {
        return (metric){0};
    }
    const char *owner = scratch_format(build, "\"%s\"", key);
    check_keys(build, given, (key_set){"title value", NULL}, owner);
    (void)require_key(build, given, "title", owner);
    (void)require_key(build, given, "value", owner);
    const char *title = read_text(build, given, "title");
    return (metric){keep_text(build, title ? title : ""),
                    compile_key(in, given, "value", NUMBER_TYPE)};
}

static const expression *compile_definitions(context *in, const node *spec, const char *key) {
    const expression *value = compile_key(in, spec, key, NO_TYPE);
    if (value && value->type.base == FARO_TYPE_ZONE && !value->type.list) {
        value = compile_key(in, spec, key, list_of(ENTITY_TYPE(ANY_KIND)));
    }
    if (value && !value->invalid && value->type.base != FARO_TYPE_DEFINITION &&
        value->type.base != FARO_TYPE_ENTITY) {
        compile_error(in->build, node_get(spec, key)->where,
                      "\"%s\" must give definitions or entities, not %s", key,
                      type_name(in->build, value->type));
    }
    return value;
}

static faro_id read_console_move(compiler *build, const node *spec, const char *key, int picks) {
    const node *given = node_get(spec, key);
    const move_name *move = resolve_node(build, FARO_MOVE, ANY_KIND, given);
    if (!move) {
        return 0;
    }
    const signature *taken = move->info.console ? &move->first_rule->parameters : NULL;
    if (!taken || taken->count != picks ||
        (picks && taken->items[0].type.base != FARO_TYPE_DEFINITION)) {
        compile_error(build, given->where, "\"%s\" must name a console move %s", key,
                      picks ? "whose one pick is a definition" : "without a pick");
    }
    return move->entry.id;
}

static void compile_options(context *in, study *compiled, const node *given) {
    compiler *build = in->build;
    compiled->option_count = expect_type(build, given, NODE_OBJECT) ? given->count : 0;
    metric *options = KEEP(build, metric, compiled->option_count);
    for (int i = 0; i < compiled->option_count; i++) {
        const node *member = &given->items[i];
        const stat_rule *stat = resolve(build, FARO_STAT, ANY_KIND, member->key, member->key_where);
        if (stat && (!stat->option || stat->type.list)) {
            compile_error(build, member->key_where, "\"%s\" is not an option with a single value",
                          member->key);
        } else if (stat) {
            options[i] =
                (metric){stat->entry.full_name, compile_value(in, member, list_of(stat->type))};
        }
    }
    compiled->options = options;
}

static void compile_worth(context *in, study *compiled, const node *spec) {
    compiler *build = in->build;
    compiled->things = compile_definitions(in, spec, "things");
    compiled->when = compile_key(in, spec, "when", BOOLEAN_TYPE);
    compiled->give = read_console_move(build, spec, "give", 1);
    compiled->withhold = read_console_move(build, spec, "withhold", 1);
    if (compiled->give && compiled->withhold) {
        compile_error(build, spec->where,
                      "a study gives or withholds, not both; write a study for each");
    }
    if (compiled->give || compiled->withhold || compiled->when || node_get(spec, "label")) {
        (void)require_key(build, spec, "things", "such a study");
    }
    kind_set kinds = compiled->things ? compiled->things->type.kinds : 0;
    (void)add_variable(in, "it", DEFINITION_TYPE(kinds ? kinds : ANY_KIND));
    compiled->label = compile_key(in, spec, "label", NO_TYPE);
}

void compile_study(compiler *build, void *record, const node *spec) {
    study *compiled = record;
    check_keys(build, spec,
               (key_set){ABOUT_KEYS " starts_in options stage score encounter damage turn prolong"
                                    " things when give withhold label",
                         NULL},
               "a study");
    compiled->scenes =
        read_scene_filter(build, node_get(spec, "starts_in"), &compiled->scene_count);
    context in = context_for(build, compiled->entry.name, kind_set_of(build->content->core.player));
    in.no_dice = "a study";
    compiled->reads.stage = compile_titled(&in, spec, "stage");
    compiled->reads.score = compile_titled(&in, spec, "score");
    compiled->reads.encounter = compile_definitions(&in, spec, "encounter");
    compiled->reads.damage = compile_key(&in, spec, "damage", NUMBER_TYPE);
    compiled->reads.turn = compile_key(&in, spec, "turn", NUMBER_TYPE);
    compiled->reads.prolong = read_console_move(build, spec, "prolong", 0);
    compile_options(&in, compiled, node_get(spec, "options"));
    compile_worth(&in, compiled, spec);
}
