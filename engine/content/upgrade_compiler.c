/* Levelled cards and enchantments: short forms for modifiers and listeners. */
#include "base/number.h"
#include "content/ability_compiler.h"
#include "content/declarations.h"
#include "content/expression_compiler.h"

const char *upgrade_keys(const compiler *build, faro_id kind_id) {
    const core_names *core = &build->content->core;
    if (kind_id == core->enchantment->entry.id) {
        return "type stat expires";
    }
    return kind_id == core->card->entry.id ? "effects enchantments" : "enchantments";
}

static kind_set owners(const compiler *build) {
    return kind_set_of(build->content->core.player) | kind_set_of(build->content->core.game);
}

static void compile_effect(compiler *build, definition *of, const node *effect) {
    stat_rule *stat = resolve(build, FARO_STAT, owners(build), effect->key, effect->key_where);
    if (!stat) {
        return;
    }
    bool sets = stat->type.base == FARO_TYPE_BOOLEAN;
    if (!expect_type(build, effect, sets ? NODE_BOOLEAN : NODE_NUMBER)) {
        return;
    }
    const expression *operand =
        make_constant(build, sets ? BOOLEAN_TYPE : NUMBER_TYPE, effect->value);
    if (!sets) {
        const expression *origin = make_leaf(build, OP_ORIGIN, ENTITY_TYPE(ANY_KIND));
        operand = make_binary(build, OP_MULTIPLY, NUMBER_TYPE, operand,
                              make_unary(build, OP_LEVEL, NUMBER_TYPE, origin));
    }
    add_plain_modifier(build, of, stat, sets ? FARO_STEP_SET : FARO_STEP_FLAT, operand,
                       effect->key_where);
}

/* 2000 as "2,000". */
static const char *with_commas(compiler *build, int64_t whole) {
    return whole < 1000 ? scratch_format(build, "%d", (int)whole)
                        : scratch_format(build, "%s,%03d", with_commas(build, whole / 1000),
                                         (int)(whole % 1000));
}

static void warn_if_extreme(compiler *build, const definition *of, const node *type,
                            const node *value) {
    if (value->type != NODE_NUMBER ||
        (value->value <= 10 * FARO_ONE && value->value >= -FARO_ONE)) {
        return;
    }
    char number[FARO_NUMBER_TEXT_SIZE];
    bool adds = value->value > 0;
    int64_t percent = number_scale(adds ? value->value : -value->value, 100, FARO_ONE);
    report_warning(build->report, value->where,
                   "the %s value of \"%s\" %s %s %%; to %s %s points, use the type \"flat\"",
                   type->text, of->entry.name, adds ? "adds" : "takes away",
                   with_commas(build, percent), adds ? "add" : "take away",
                   faro_number_format(adds ? value->value : -value->value, number));
}

static void compile_enchanted_stat(compiler *build, definition *of, const node *spec) {
    static const char *const TYPES[] = {"flat", "additive", "multiplicative", NULL};
    static const faro_stat_step_type STEPS[] = {FARO_STEP_FLAT, FARO_STEP_ADDITIVE,
                                                FARO_STEP_MULTIPLICATIVE};
    const node *named = node_get(spec, "stat");
    if (!named && !node_get(spec, "type") && !node_get(spec, "value")) {
        return;
    }
    const node *type = require_key(build, spec, "type", "an enchantment of a stat");
    const node *value = require_key(build, spec, "value", "an enchantment of a stat");
    faro_stat_step_type step = STEPS[read_choice(build, spec, "type", TYPES)];
    stat_rule *stat = named ? resolve_node(build, FARO_STAT, ANY_KIND, named)
                            : look_up(build, FARO_STAT, ANY_KIND, "health");
    if (!named && !stat) {
        compile_error(build, spec->where,
                      "this enchantment needs \"stat\": it defaults to \"health\", "
                      "and there is no such stat");
    }
    if (!stat || !type || !value) {
        return;
    }
    if (step != FARO_STEP_FLAT) {
        warn_if_extreme(build, of, type, value);
    }
    /* Watching its value lets the recompute pass rest while no enchantment changes. */
    stat_rule *amount = look_up(build, FARO_STAT, ANY_KIND, "faro:value");
    amount->watched = true;
    context in = context_of_definition(build, of);
    add_plain_modifier(build, of, stat, step, compile_own_stat(&in, amount), spec->where);
}

/* That something has ended does not show that it worked, so coverage does not count these. */
static void compile_clean_up(compiler *build, definition *of, location where, const char *text) {
    bool probing = build->probing;
    build->probing = false;
    compile_listeners(build, of, generated_json(build, where, text));
    build->probing = probing;
}

static void compile_expiry(compiler *build, definition *of, const node *expires) {
    const signal_rule *signal = resolve_node(build, FARO_SIGNAL, ANY_KIND, expires);
    if (!signal) {
        return;
    }
    /* An enchantment on a card hears of its hero's turn, as one on the hero does. */
    const char *text = scratch_format(
        build,
        "{\"%s\": {\"of\": \"any\", %s\"if\": \"%s\", \"do\": ["
        "{\"faro:add\": \"self.faro:duration\", \"amount\": -1},"
        "{\"faro:destroy\": \"self\", \"if\": \"self.faro:duration <= 0\"}]}}",
        signal->entry.full_name, of->hosts ? "\"in\": \"anywhere\", " : "",
        signal->has_subject
            ? "subject == self.owner or subject == faro:root_owner or subject.owner == self.owner"
            : "true");
    compile_clean_up(build, of, expires->where, text);
}

static void compile_carried(compiler *build, definition *of, const node *carried) {
    int count = 0;
    const node *names = as_list(carried, &count);
    const char *applied = "";
    faro_id *ids = KEEP(build, faro_id, count);
    of->carried = ids;
    for (int i = 0; i < count; i++) {
        const definition *each = resolve_node(
            build, FARO_DEFINITION, kind_set_of(build->content->core.enchantment), &names[i]);
        if (each) {
            ids[of->carried_count++] = each->entry.id;
            applied = scratch_format(
                build,
                "%s{\"faro:enchant\": \"'%s'\", \"target\": \"self.owner\", \"source\": \"self\"},",
                applied, each->entry.full_name);
        }
    }
    const char *text =
        scratch_format(build, "{\"faro:entered_play\": {\"of\": \"self\", \"do\": [%s]}}", applied);
    compile_listeners(build, of, generated_json(build, carried->where, text));
    compile_clean_up(build, of, carried->where,
                     "{\"faro:left_play\": {\"of\": \"self\", \"do\": {\"faro:disenchant\": null, "
                     "\"target\": \"[self.owner] + faro:players\", \"source\": \"self\"}}}");
}

void compile_upgrades(compiler *build, definition *of, const node *spec) {
    const core_names *core = &build->content->core;
    if (of->entry.kind == core->enchantment->entry.id) {
        compile_enchanted_stat(build, of, spec);
        compile_expiry(build, of, node_get(spec, "expires"));
        if (node_get(spec, "duration") && !node_get(spec, "expires")) {
            compile_error(build, node_get(spec, "duration")->key_where,
                          "\"duration\" counts a signal; name that in \"expires\"");
        }
        return;
    }
    const node *effects = of->entry.kind == core->card->entry.id ? node_get(spec, "effects") : NULL;
    for (int i = 0; expect_type(build, effects, NODE_OBJECT) && i < effects->count; i++) {
        compile_effect(build, of, &effects->items[i]);
    }
    if (node_get(spec, "enchantments")) {
        compile_carried(build, of, node_get(spec, "enchantments"));
    }
}
