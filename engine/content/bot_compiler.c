/* The bots of content, which choose among moves by a list of priorities. */
#include "content/declarations.h"
#include "content/script_compiler.h"

static policy_rule compile_priority(compiler *build, const policy *bot, const node *spec) {
    static const signature NO_PICKS = {0};
    const move_name *move =
        resolve_node(build, FARO_MOVE, ANY_KIND, require_key(build, spec, "move", "a bot's rule"));
    if (!move) {
        return (policy_rule){0};
    }
    const signature *picks = move->first_rule ? &move->first_rule->parameters : &NO_PICKS;
    check_keys(build, spec, (key_set){"move if best", picks},
               scratch_format(build, "a rule for \"%s\"", move->entry.name));
    context in = player_context(build, bot->entry.name);
    in.no_dice = "a bot's rule";
    add_parameters(&in, picks);
    policy_rule rule = {.move = move->entry.id};
    for (int i = 0; i < picks->count; i++) {
        const node *wanted = node_get(spec, picks->items[i].info.name);
        if (wanted) {
            rule.condition =
                make_and(build, rule.condition,
                         compile_equality(&in, ITEMS(in.locals, local)[i].value, wanted));
        }
    }
    rule.condition = make_and(build, rule.condition, compile_key(&in, spec, "if", BOOLEAN_TYPE));
    rule.score = compile_key(&in, spec, "best", NUMBER_TYPE);
    return rule;
}

void compile_bot(compiler *build, void *record, const node *spec) {
    policy *bot = record;
    check_keys(build, spec, (key_set){ABOUT_KEYS " rules", NULL}, "a bot");
    if (key_set_has((key_set){"random eager greedy search human", NULL}, bot->entry.name)) {
        compile_error(build, spec->where, "the bot name \"%s\" is the engine's own",
                      bot->entry.name);
    }
    const node *items = as_list(require_key(build, spec, "rules", "a bot"), &bot->rule_count);
    policy_rule *rules = KEEP(build, policy_rule, bot->rule_count);
    for (int i = 0; i < bot->rule_count; i++) {
        if (expect_type(build, &items[i], NODE_OBJECT)) {
            rules[i] = compile_priority(build, bot, &items[i]);
        }
    }
    bot->rules = rules;
}
