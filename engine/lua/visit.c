#include "lua/visit.h"

#include "core/action_handler.h"
#include "lua/journal.h"
#include "lua/values.h"

enum {
    VISIT_COST = 200, /* in a move's work, besides one for each step */
    VISIT_NESTING = 4 /* Lua needs more of the C stack than an expression does */
};

/* An outline runs no command, so a loop that waits for one's effect would never end there. */
enum { OUTLINED_COMMANDS = 64 };

/* Not `faulted`, which is also true of a rehearsal that has ended and is still being read. */
static bool is_cut_short(const faro_game *game) {
    return game->state.work_left < 0;
}

visit *visit_of(lua_State *lua) {
    visit *now = machine_job(lua);
    if (!now->site) {
        (void)luaL_error(lua, "there is no game while the file loads; use this in a function");
    }
    return now;
}

void visit_check(lua_State *lua) {
    if (is_cut_short(visit_of(lua)->game)) {
        (void)machine_stop(lua);
    }
}

static void call_function(lua_State *lua, const visit *now, int result_count) {
    module_push_functions(lua);
    (void)lua_rawgeti(lua, -1, now->site->function);
    lua_remove(lua, -2);
    for (int i = 0; i < now->site->parameter_count; i++) {
        push_value(lua, now->site->parameters[i], now->arguments[i]);
    }
    lua_call(lua, now->site->parameter_count, result_count);
}

static int give_value(lua_State *lua) {
    visit *now = visit_of(lua);
    call_function(lua, now, 1);
    now->result = value_from_lua(lua, 1, now->site->type, "what the function returns");
    return 0;
}

static int run_actions(lua_State *lua) {
    visit *now = visit_of(lua);
    const signature *results = &now->site->results;
    call_function(lua, now, results->count);
    now->game->state.stack_top = (uint32_t)now->slots[SLOT_LAST_PAGE];
    for (int i = 0; i < results->count; i++) {
        if (!lua_isnil(lua, i + 1)) {
            now->in->locals[now->site->result_slots[i]] =
                value_from_lua(lua, i + 1, results->items[i].type, results->items[i].info.name);
        }
    }
    return 0;
}

static outcome run_nested(visit *now, lua_CFunction body) {
    faro_game *game = now->game;
    if (game->nesting + VISIT_NESTING > MAX_NESTING) {
        return (outcome){.failed = true,
                         .message = "scripts, functions and stats call each other too deeply"};
    }
    outcome result = {0};
    machine *taken = module_take_machine(now->site->module, game, &result);
    if (taken) {
        game->nesting += VISIT_NESTING;
        result = machine_run(taken, body, now, SCRIPT_CALL_MEBIBYTE_LIMIT);
        game->nesting -= VISIT_NESTING;
        module_return_machine(now->site->module, game, taken);
    }
    return result;
}

/* Gives 0 if the move faults. */
static faro_value run(visit *now, lua_CFunction body) {
    faro_game *game = now->game;
    if (!spend_work(game, VISIT_COST)) {
        return 0;
    }
    outcome result = run_nested(now, body);
    if (result.failed) {
        fault_raise(game, "%s:%d: %s", now->module->file,
                    result.line ? result.line : now->site->line, result.message);
    }
    return spend_work(game, result.steps) ? now->result : 0;
}

faro_value visit_for_value(const faro_game *game, const faro_call *call) {
    const call_site *site = call->user;
    scope in = scope_of(state_borrow(game), entity_at(game, call->cause));
    visit now = {.module = site->module,
                 .site = site,
                 .game = in.game,
                 .in = &in,
                 .arguments = call->values};
    return run(&now, give_value);
}

faro_value visit_for_actions(const expression *code, scope *in) {
    const call_site *site = code->function->user;
    faro_value *slots = in->locals + site->slot;
    visit now = {.module = site->module,
                 .site = site,
                 .game = in->game,
                 .in = in,
                 .arguments = slots + SLOT_PARAMETERS,
                 .slots = slots};
    slots[SLOT_COMMAND_COUNT] = slots[SLOT_REQUEST] ? slots[SLOT_COMMAND_COUNT] + 1 : 0;
    bool goes_on = !in->game->is_outlining || slots[SLOT_COMMAND_COUNT] < OUTLINED_COMMANDS;
    faro_value request = goes_on && journal_open(&now) ? run(&now, run_actions) : 0;
    running_frame(in->game)->value_top = in->game->state.stack_top;
    return request;
}
