/* The invariants that packs declare. */
#include "content/declarations.h"
#include "content/expression_compiler.h"
#include "core/invariants.h"

const faro_id *read_scene_filter(compiler *build, const node *given, int *count) {
    const node *names = as_list(given, count);
    faro_id *scenes = KEEP(build, faro_id, *count);
    if (given && !*count) {
        compile_error(build, given->where,
                      "with no scene it would never be checked; leave \"%s\" out for every scene",
                      given->key);
    }
    for (int i = 0; i < *count; i++) {
        const entry *named = resolve_node(build, FARO_SCENE, ANY_KIND, &names[i]);
        scenes[i] = named ? named->id : 0;
    }
    return scenes;
}

static void compile_exhibits(context *in, invariant *rule, const node *given) {
    const node *items = as_list(given, &rule->exhibit_count);
    exhibit *exhibits = KEEP(in->build, exhibit, rule->exhibit_count);
    for (int i = 0; i < rule->exhibit_count; i++) {
        if (expect_type(in->build, &items[i], NODE_STRING)) {
            exhibits[i] = (exhibit){keep_text(in->build, items[i].text),
                                    compile_value(in, &items[i], NO_TYPE)};
        }
    }
    rule->exhibits = exhibits;
}

void compile_invariant(compiler *build, void *record, const node *spec) {
    invariant *rule = record;
    check_keys(build, spec,
               (key_set){ABOUT_KEYS " each holds else show in in_choices at_end", NULL},
               "an invariant");
    rule->scenes = read_scene_filter(build, node_get(spec, "in"), &rule->scene_count);
    rule->in_choices = read_flag(build, spec, "in_choices");
    rule->at_end = read_flag(build, spec, "at_end");
    const char *message = read_text(build, spec, "else");
    rule->message = message ? keep_text(build, message) : rule->entry.description;
    if (!node_get(spec, "else") && !node_get(spec, "description")) {
        compile_error(build, spec->where,
                      "an invariant needs \"description\" or \"else\", as its message");
    }
    context in = context_for(build, rule->entry.name, kind_set_of(build->content->core.player));
    in.no_dice = "an invariant";
    rule->each = compile_key(&in, spec, "each", list_of(ENTITY_TYPE(ANY_KIND)));
    if (rule->each && rule->each->invalid) {
        return;
    }
    if (rule->each) {
        in.self_kinds = rule->each->type.kinds ? rule->each->type.kinds : ANY_KIND;
        (void)add_variable(&in, "it", ENTITY_TYPE(in.self_kinds));
    }
    (void)require_key(build, spec, "holds", "an invariant");
    rule->holds = compile_key(&in, spec, "holds", BOOLEAN_TYPE);
    compile_exhibits(&in, rule, node_get(spec, "show"));
}
