/* Most statements call a native action with arguments that need little working out. Those get a
 * form that the handler runs without a frame, and a script of nothing else needs none itself. */
#include <string.h>

#include "content/script_compiler.h"

/* A stat of the script's own definition says which that is, and the stat's slot there. */
static bool plan_own_stat(direct_call *call, const expression *code, uint8_t at) {
    uint32_t of = (uint32_t)(code->constant >> 32);
    if (code->operands[0]->op != OP_ORIGIN || !of || code->type.list ||
        code->type.base == FARO_TYPE_ENTITY || call->own_stat) {
        return false;
    }
    call->own_stat = code;
    call->own_definition = of;
    call->own_slot = (uint16_t)code->constant;
    call->own_at = at;
    return true;
}

static bool plan_local(direct_call *call, const expression *code, uint8_t at) {
    for (int i = 0; i < DIRECT_LOCALS && code->constant <= UINT16_MAX; i++) {
        if (call->local_at[i] == SPARE_VALUE) {
            call->local_slots[i] = (uint16_t)code->constant;
            call->local_at[i] = at;
            return true;
        }
    }
    return false;
}

static bool plan_owner(direct_call *call, uint8_t at) {
    for (int i = 0; i < DIRECT_OWNERS; i++) {
        if (call->owner_at[i] == SPARE_VALUE) {
            call->owner_at[i] = at;
            return true;
        }
    }
    return false;
}

static bool plan_argument(direct_call *call, const expression *code, uint8_t at) {
    switch (code->op) {
    case OP_CONSTANT:
        call->values[at] = code->constant;
        return true;
    case OP_LOCAL:
        return plan_local(call, code, at);
    case OP_ROOT_OWNER:
        return code->operands[0]->op == OP_SELF && plan_owner(call, at);
    case OP_STAT:
        return plan_own_stat(call, code, at);
    default:
        return false;
    }
}

static int required_count(const action *of) {
    int count = 0;
    while (of->required[count] >= 0) {
        count++;
    }
    return count;
}

static bool needs_rounding(const statement *line) {
    if (line->action->round == ROUND_NONE) {
        return false;
    }
    const expression *amount = line->arguments[line->action->amount];
    return amount->op != OP_CONSTANT || amount->constant < 0 || amount->constant % FARO_ONE;
}

/* Tags, and the type of a choice's candidates, are looked up in the caller's frame. */
static bool can_be_direct(const statement *line) {
    return line->type == DO_ACTION && action_needs_no_frame(line->action) && !line->tag_count &&
           line[1].type != DO_KEEP && line->action->slot_count <= DIRECT_VALUES &&
           required_count(line->action) <= DIRECT_CHECKS &&
           !(line->count && line->action->parameters.items[0].type.base == FARO_TYPE_NONE);
}

static void plan_call(compiler *build, const statement *line, direct_call *call) {
    const action *called = line->action;
    int required = required_count(called);
    call->action = called;
    memset(call->owner_at, SPARE_VALUE, sizeof call->owner_at);
    memset(call->local_at, SPARE_VALUE, sizeof call->local_at);
    call->rounded_at = (uint8_t)(needs_rounding(line) ? called->amount : SPARE_VALUE);
    for (int i = 0; i < DIRECT_CHECKS; i++) {
        call->checked_at[i] = (uint8_t)(required ? called->required[i % required] : SPARE_VALUE);
    }
    computed_argument computed[DIRECT_VALUES + 1] = {{0}};
    size_t count = 0;
    for (int i = 0; i < line->count; i++) {
        if (!plan_argument(call, line->arguments[i], (uint8_t)i)) {
            computed[count++] = (computed_argument){line->arguments[i], i};
        }
    }
    call->computed = count ? keep_copy(build, computed, (count + 1) * sizeof *computed) : NULL;
}

void compile_direct_calls(compiler *build, script *of) {
    statement *first = (statement *)of->statements;
    int count = 0;
    bool is_row = true;
    for (const statement *line = first; line->type != DO_END; line++) {
        count += can_be_direct(line);
        /* A game that keeps events never makes direct calls. */
        is_row = is_row && (line->type == DO_CUE || can_be_direct(line));
    }
    if (!count) {
        return;
    }
    direct_call *next = KEEP(build, direct_call, count + is_row);
    of->calls = is_row ? next : NULL;
    for (statement *line = first; line->type != DO_END; line++) {
        if (can_be_direct(line)) {
            plan_call(build, line, next);
            line->direct = next++;
        }
        if (is_row && line->direct) {
            next->resume = (uint32_t)(line - first) + 1;
        }
    }
}
