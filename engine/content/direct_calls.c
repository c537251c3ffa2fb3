/* Most cards and moves are a row of native actions whose arguments need little working out. Such
 * a script also gets that form, which the handler can run without a frame. */
#include "content/script_compiler.h"
#include "core/core_actions.h"

typedef struct planner {
    compiler *build;
    vector constants;
    uint32_t definition;
} planner;

/* A stat of the script's own definition says which that is, and the stat's slot there. */
static bool plan_own_stat(planner *plan, const expression *code, direct_argument *planned) {
    uint32_t of = (uint32_t)(code->constant >> 32);
    if (code->operands[0]->op != OP_ORIGIN || !of || code->type.list ||
        code->type.base == FARO_TYPE_ENTITY || (plan->definition && plan->definition != of)) {
        return false;
    }
    plan->definition = of;
    *planned = (direct_argument){FROM_OWN_ROW, (uint32_t)code->constant};
    return true;
}

static bool plan_argument(planner *plan, const expression *code, direct_argument *planned) {
    switch (code->op) {
    case OP_CONSTANT:
        *planned = (direct_argument){FROM_CONSTANTS, (uint32_t)plan->constants.count};
        *PUSH(plan->build, &plan->constants, faro_value) = code->constant;
        return true;
    case OP_LOCAL:
        *planned = (direct_argument){FROM_PARAMETERS, (uint32_t)code->constant};
        return true;
    case OP_SELF:
        *planned = (direct_argument){FROM_SELVES, SELF_ITSELF};
        return true;
    case OP_ROOT_OWNER:
        *planned = (direct_argument){FROM_SELVES, SELF_ROOT_OWNER};
        return code->operands[0]->op == OP_SELF;
    case OP_STAT:
        return plan_own_stat(plan, code, planned);
    default:
        return false;
    }
}

/* Tags, and the type of a choice's candidates, are looked up in the caller's frame. A player who is
 * transformed has another row. */
static bool needs_no_caller(const statement *line) {
    return line->type == DO_ACTION && action_needs_no_frame(line->action) && !line->tag_count &&
           line->action->step != transform_action.step &&
           !(line->count && line->action->parameters.items[0].type.base == FARO_TYPE_NONE);
}

void compile_direct_calls(compiler *build, script *of) {
    planner plan = {.build = build};
    vector calls = {0};
    uint32_t resume = 0;
    for (const statement *line = of->statements; line->type != DO_END; line++) {
        direct_argument arguments[FARO_MAX_FIELDS];
        /* A game that keeps events never makes direct calls. */
        if (line->type == DO_CUE) {
            continue;
        }
        if (!needs_no_caller(line)) {
            return;
        }
        const expression **computed = NULL;
        bool reads_self = false;
        for (int i = 0; i < line->count; i++) {
            if (!plan_argument(&plan, line->arguments[i], &arguments[i])) {
                computed = computed ? computed : KEEP(build, const expression *, line->count);
                computed[i] = line->arguments[i];
                arguments[i] = (direct_argument){FROM_SELVES, SELF_ITSELF};
            }
            reads_self |= arguments[i].from >= FROM_OWN_ROW;
        }
        const direct_argument *kept =
            keep_copy(build, arguments, (size_t)line->count * sizeof *kept);
        *PUSH(build, &calls, direct_call) =
            (direct_call){line->action, kept, kept + line->count, computed, reads_self, resume};
        resume = (uint32_t)(line - of->statements) + 1;
    }
    if (calls.count) {
        PUSH(build, &calls, direct_call)->resume = resume;
        of->calls = KEEP_ITEMS(build, calls, direct_call);
        of->constants = KEEP_ITEMS(build, plan.constants, faro_value);
        of->definition = plan.definition;
    }
}
