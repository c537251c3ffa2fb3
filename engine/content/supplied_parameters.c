#include "content/supplied_parameters.h"

#include "base/spelling.h"
#include "content/types.h"

static void check_supplier(compiler *build, const field *part, const node *member) {
    if (signature_index(&part->parameters, member->key) < 0) {
        spelling search = spelling_begin(member->key);
        for (int i = 0; i < part->parameters.count; i++) {
            spelling_consider(&search, part->parameters.items[i].info.name);
        }
        compile_error(build, member->key_where, "\"%s\" has no parameter \"%s\"%s",
                      part->entry.name, member->key, suggestion(build, search.nearest));
    }
    const field *supplier = resolve_node(build, FARO_FIELD, part->holders, member);
    if (supplier && supplier->form != FIELD_FORMULA) {
        compile_error(build, member->where, "only a formula can supply a parameter");
    }
}

void check_suppliers(compiler *build, const field *part, const node *spec) {
    const node *suppliers = node_get(spec, "supplied_by");
    if (!expect_type(build, suppliers, NODE_OBJECT)) {
        return;
    }
    for (int i = 0; i < suppliers->count; i++) {
        check_supplier(build, part, &suppliers->items[i]);
    }
}

/* A branch that a constant rules out does not count, so that a default can be written for both
 * cases. */
static bool expression_reads(const expression *code, int slot) {
    if (!code || code->invalid) {
        return false;
    }
    if (code->op == OP_LOCAL) {
        return code->constant == slot;
    }
    if (code->op == OP_IF && code->operands[0]->op == OP_CONSTANT) {
        return expression_reads(code->operands[code->operands[0]->constant ? 1 : 2], slot);
    }
    for (int i = 0; i < code->count; i++) {
        if (expression_reads(code->operands[i], slot)) {
            return true;
        }
    }
    return false;
}

static bool script_reads(const script *code, int slot) {
    for (const statement *line = code->statements; line->type != DO_END; line++) {
        bool reads = expression_reads(line->value, slot) || expression_reads(line->subject, slot);
        for (int i = 0; i < line->count && !reads; i++) {
            reads = expression_reads(line->arguments[i], slot);
        }
        if (reads) {
            return true;
        }
    }
    return false;
}

/* The name means what it did in the pack that declared the field. */
static const field *find_supplier(compiler *build, const field *part, const char *parameter_name) {
    const node *spec = ITEMS(build->declarations[FARO_FIELD], declaration)[part->entry.id - 1].spec;
    const node *suppliers = node_get(spec, "supplied_by");
    const node *name =
        suppliers && suppliers->type == NODE_OBJECT ? node_get(suppliers, parameter_name) : NULL;
    if (!name || name->type != NODE_STRING) {
        return NULL;
    }
    int pack_index = build->pack;
    build->pack = part->entry.pack;
    const field *supplier = look_up(build, FARO_FIELD, part->holders, name->text);
    build->pack = pack_index;
    return supplier && supplier->form == FIELD_FORMULA ? supplier : NULL;
}

void warn_of_unsupplied(compiler *build, const definition *of, const field *part, location where) {
    const script *code = part->form == FIELD_SCRIPT ? definition_field(of, part)->script : NULL;
    for (int slot = 0; code && slot < part->parameters.count; slot++) {
        const char *name = part->parameters.items[slot].info.name;
        const field *supplier = find_supplier(build, part, name);
        if (supplier && !supplier->fallback && !definition_field(of, supplier)->count &&
            script_reads(code, slot)) {
            report_warning(build->report, where,
                           "\"%s\" uses \"%s\", but \"%s\" has no \"%s\" to supply it",
                           part->entry.name, name, of->entry.name, supplier->entry.name);
        }
    }
}
