/* Calls of any function, and the bodies of a pack's own. */
#include "content/expression_functions.h"

enum { MAX_FUNCTION_DEPTH = 32, INLINE_SIZE = 16 };

static int least_arguments(const function *called) {
    if (called->built_in) {
        return built_in_least_arguments(called);
    }
    int least = called->parameters.count;
    while (least > 0 && called->parameters.items[least - 1].fallback) {
        least--;
    }
    return least;
}

bool function_takes_nothing(const function *called) {
    return least_arguments(called) == 0;
}

void compile_function(compiler *build, void *record, const node *spec) {
    function *compiled = record;
    const node *value =
        spec->type == NODE_OBJECT ? require_key(build, spec, "value", "a function") : spec;
    if (compiled->body) {
        return;
    }
    compiled->body = make_invalid();
    compiled->compiling = true;
    build->function_depth++;
    context in = context_for(build, compiled->entry.name, ANY_KIND);
    add_parameters(&in, &compiled->parameters);
    const char *type = read_text(build, spec, "type");
    if (value) {
        compiled->body = compile_value(
            &in, value, type ? parse_type(build, type, node_get(spec, "type")->where) : NO_TYPE);
    }
    compiled->type = compiled->body->type;
    if (type && compiled->type.base == FARO_TYPE_ENTITY) {
        compiled->type.kinds = parse_type(build, type, spec->where).kinds;
    }
    build->function_depth--;
    compiled->compiling = false;
}

/* A function is compiled at its first call, which needs its type. */
static bool prepare(compiler *build, const function *called, location where) {
    if (called->compiling) {
        compile_error(build, where, "the function \"%s\" calls itself, which only actions can",
                      called->entry.name);
        return false;
    }
    if (!called->body && build->function_depth == MAX_FUNCTION_DEPTH) {
        compile_error(build, where, "the function \"%s\" ends a chain of more than %d functions",
                      called->entry.name, MAX_FUNCTION_DEPTH);
        return false;
    }
    int pack_index = build->pack;
    faro_severity severity = build->severity;
    const declaration *each = build->declarations[FARO_FUNCTION].items;
    for (; !called->body; each++) {
        if (each->entry == &called->entry) {
            build->pack = called->entry.pack;
            build->severity = FARO_ERROR;
            compile_function(build, each->entry, each->spec);
        }
    }
    build->pack = pack_index;
    build->severity = severity;
    return !called->body->invalid;
}

static const expression *compile_declared(context *in, const function *called, const syntax *call) {
    const expression *arguments[FARO_MAX_FIELDS];
    for (int i = 0; i < called->parameters.count; i++) {
        arguments[i] = i < call->count
                           ? compile_as(in, call->operands[i], called->parameters.items[i].type)
                           : compile_default(in, called->entry.name, &called->parameters, arguments,
                                             i, call->where);
    }
    if (!called->native && !prepare(in->build, called, call->where)) {
        return make_invalid();
    }
    if (called->body && !called->parameters.count && called->body->size <= INLINE_SIZE) {
        return retyped(in->build, called->body, called->type);
    }
    expression head = {.op = OP_CALL,
                       .type = called->type,
                       .function = called,
                       .rolls = called->body && called->body->rolls};
    return make_node(in->build, head, arguments, called->parameters.count);
}

const expression *compile_call(context *in, const function *called, const syntax *call,
                               value_type hint) {
    if (!called) {
        return make_invalid();
    }
    int most = called->built_in ? built_in_most_arguments(called) : called->parameters.count;
    if (call->count < least_arguments(called) || call->count > most) {
        const char *listed = "";
        for (int i = 0; i < called->parameters.count; i++) {
            listed = scratch_format(in->build, "%s%s%s", listed, i ? ", " : "",
                                    called->parameters.items[i].info.declaration);
        }
        compile_error(in->build, call->where, "expected %s(%s), but this call has %d argument%s",
                      called->entry.name, listed, call->count, call->count == 1 ? "" : "s");
        return make_invalid();
    }
    if (!called->built_in) {
        return compile_declared(in, called, call);
    }
    return compile_built_in(in, called, call, hint);
}
