#include "content/coverage_compiler.h"

#include <string.h>

#include "content/expression_nodes.h"
#include "content/test_listing.h"
#include "content/types.h"
#include "core/coverage.h"

/* ---- Probes ---- */

/* `operand` is NULL for one that is always true. */
static const expression *add_probe(compiler *build, const definition *of, const char *name,
                                   location where, const expression *operand, evaluator *noting) {
    const expression **operands = KEEP(build, const expression *, 1);
    operands[0] = operand ? operand : make_constant(build, BOOLEAN_TYPE, 1);
    expression made = {.evaluate = noting,
                       .op = OP_PROBE,
                       .count = 1,
                       .constant = build->probes.count,
                       .operands = operands,
                       .type = operands[0]->type};
    *PUSH(build, &build->probes, probe) =
        (probe){of, keep_text(build, name), keep_file(build, where.file), where.line, where.column};
    return keep_copy(build, &made, sizeof made);
}

static bool has_effect(const statement *line) {
    return line->type == DO_ACTION || line->type == DO_SET || line->type == DO_ADD ||
           line->type == DO_EMIT || line->type == DO_RUN || line->type == DO_SCHEDULE;
}

static void move_jumps(compiler *build, statement *line, const int *moved) {
    line->jump = moved[line->jump];
    if (line->type == DO_BRANCH) {
        int *jumps = KEEP(build, int, line->count);
        for (int i = 0; i < line->count; i++) {
            jumps[i] = moved[line->jumps[i]];
        }
        line->jumps = jumps;
    }
}

/* Puts the probe at the start, or else before each statement that has an effect. Loops keep their
 * cost, so that a probed game faults where any other does. */
static void insert_probe(compiler *build, const script *code, const expression *noting,
                         bool at_start) {
    const statement *old = code->statements;
    int count = 1;
    while (old[count - 1].type != DO_END) {
        count++;
    }
    int *moved = scratch(build, (size_t)count * sizeof *moved);
    int size = 0;
    for (int i = 0; i < count; i++) {
        moved[i] = size;
        size += 1 + (at_start ? i == 0 : has_effect(&old[i]));
    }
    statement *lines = KEEP(build, statement, size);
    for (int i = 0; i < count; i++) {
        int at = (i + 1 < count ? moved[i + 1] : size) - 1;
        lines[moved[i]] = (statement){.type = DO_JUMP_UNLESS,
                                      .jump = at,
                                      .value = noting,
                                      .file = old[i].file,
                                      .line = old[i].line};
        lines[at] = old[i];
        move_jumps(build, &lines[at], moved);
    }
    script *changed = (script *)code;
    changed->statements = lines;
    changed->calls = NULL;
}

static bool is_probed(const compiler *build, const definition *of) {
    return build->probing && of->entry.kind != build->content->core.effect->entry.id;
}

void probe_field(compiler *build, const definition *of, const field *part, location where) {
    if (is_probed(build, of)) {
        insert_probe(build, definition_field(of, part)->script,
                     add_probe(build, of, part->entry.name, where, NULL, probe_in_play), true);
    }
}

static const char *heard_by(const faro_content *content, const ability *of) {
    faro_category category = of->type == LISTENER ? FARO_SIGNAL : FARO_POINT;
    for (faro_id id = 1; id <= faro_count(content, category); id++) {
        if (of->channel == (of->type == LISTENER ? signal_at(content, id)->channel
                                                 : point_at(content, id)->channel)) {
            return faro_name(content, category, id);
        }
    }
    return "";
}

void probe_ability(compiler *build, const definition *of, ability *probed, location where) {
    if (!is_probed(build, of)) {
        return;
    }
    if (probed->type == LISTENER) {
        const char *name = scratch_format(build, "on %s", heard_by(build->content, probed));
        insert_probe(build, probed->script, add_probe(build, of, name, where, NULL, probe_in_play),
                     false);
    } else if (probed->type == INTERCEPTOR) {
        const char *name = scratch_format(build, "intercept %s", heard_by(build->content, probed));
        probed->condition = add_probe(build, of, name, where, probed->condition, probe_in_play);
    } else if (probed->type == MODIFIER) {
        const char *name = scratch_format(build, "modify %s", probed->stat->entry.name);
        probed->condition = add_probe(build, of, name, where, probed->condition, probe_in_any_read);
    } else {
        probed->operand = add_probe(build, of, "borrow", where, probed->operand, probe_in_any_read);
    }
}

/* ---- What kinds, signals and zones say ---- */

static coverage_rules *rules_of(const compiler *build) {
    return (coverage_rules *)build->content->coverage;
}

static void read_kind(compiler *build, void *record, const node *spec) {
    if (node_get(spec, "coverage") && !read_flag(build, spec, "coverage")) {
        rules_of(build)->left_out |= kind_set_of(record);
    }
}

static void read_zone(compiler *build, void *record, const node *spec) {
    const zone *of = record;
    if (read_flag(build, spec, "reaches")) {
        ((bool *)rules_of(build)->zones)[of->entry.id] = true;
        rules_of(build)->zoned |= of->holds;
    }
}

static void read_signal(compiler *build, void *record, const node *spec) {
    const signal_rule *signal = record;
    const char *name = read_text(build, spec, "reaches");
    const node *unless = node_get(spec, "reaches_unless");
    if (!name) {
        if (unless) {
            (void)require_key(build, spec, "reaches", "a signal with \"reaches_unless\"");
        }
        return;
    }
    int index = signature_index(&signal->fields, name);
    value_type type = index < 0 ? NO_TYPE : signal->fields.items[index].type;
    if (public_type(type) != FARO_TYPE_ENTITY && public_type(type) != FARO_TYPE_DEFINITION) {
        compile_error(build, node_get(spec, "reaches")->where,
                      "\"reaches\" must name a field of the signal that is an entity or a "
                      "definition, and \"%s\" is none",
                      name);
        return;
    }
    coverage_rules *rules = rules_of(build);
    ((uint8_t *)rules->signal_fields)[signal->entry.id] = (uint8_t)(index + 1);
    rules->signalled |= type.kinds;
    const stat_rule *passive = resolve_node(build, FARO_STAT, type.kinds, unless);
    for (int id = 1; passive && id < MAX_KINDS; id++) {
        rules->passive[id] = type.kinds & kind_bit(id) ? passive : rules->passive[id];
    }
}

static bool is_shipped(compiler *build, const entry *of) {
    return !build->packs.packs[of->pack].native && of->file && !is_test_content(build, of);
}

static const bool *list_shipped(compiler *build) {
    bool *shipped = KEEP(build, bool, build->content->names.counts[FARO_DEFINITION]);
    for (faro_id id = 1; id <= faro_count(build->content, FARO_DEFINITION); id++) {
        shipped[id] = is_shipped(build, entry_at(build->content, FARO_DEFINITION, id));
    }
    return shipped;
}

void compile_coverage(compiler *build) {
    faro_content *content = build->content;
    coverage_rules rules = {
        .left_out = kind_set_of(content->core.effect) | kind_set_of(content->core.slot),
        .signal_fields = KEEP(build, uint8_t, content->names.counts[FARO_SIGNAL]),
        .zones = KEEP(build, bool, content->names.counts[FARO_ZONE]),
        .shipped = build->probing ? list_shipped(build) : NULL,
        .probes = KEEP_ITEMS(build, build->probes, probe),
        .probe_count = build->probes.count};
    content->coverage = keep_copy(build, &rules, sizeof rules);
    for_each_declaration(build, FARO_KIND, read_kind);
    for_each_declaration(build, FARO_ZONE, read_zone);
    for_each_declaration(build, FARO_SIGNAL, read_signal);
    content->coverage = build->probing ? content->coverage : NULL;
}
