#include "lua/journal.h"

#include <string.h>

#include "core/fault.h"
#include "lua/values.h"

enum { PAGE_NEXT, PAGE_END, PAGE_HEADER };

/* An answer is a header, which has its count of values and its type, and then those values. */
enum { TYPE_BITS = 8, TYPE_MASK = (1 << TYPE_BITS) - 1, TYPE_OF_COMMAND = TYPE_MASK };

enum { STEPS_PER_ANSWER = 4 };

static faro_value *cells_of(const visit *now) {
    return now->game->areas[AREA_STACK];
}

/* A list may lie where the answer goes. Returns NULL after a fault. */
static const faro_value *write_answer(faro_game *game, int type, faro_value value) {
    bool is_list = type != TYPE_OF_COMMAND && type & FARO_TYPE_LIST;
    int count = is_list ? list_count(value) : 1;
    faro_value *answer = stack_reserve(game, count + 1);
    if (answer) {
        memmove(answer + 1, is_list ? list_items(game, value) : &value,
                (size_t)count * sizeof value);
        answer[0] = (faro_value)count << TYPE_BITS | type;
    }
    return answer;
}

bool journal_open(visit *now) {
    faro_value *slots = now->slots;
    faro_value *cells = cells_of(now);
    uint32_t page = now->game->state.stack_top;
    if (!stack_reserve(now->game, PAGE_HEADER)) {
        return false;
    }
    if (slots[SLOT_REQUEST]) {
        const signature *results = &now->module->commands[slots[SLOT_REQUEST] - 1].results;
        cells[slots[SLOT_LAST_PAGE] + PAGE_NEXT] = page;
        (void)write_answer(now->game, TYPE_OF_COMMAND, slots[SLOT_REQUEST]);
        for (int i = 0; i < results->count; i++) {
            (void)write_answer(now->game, (int)public_type(results->items[i].type),
                               slots[SLOT_RESULTS + i]);
        }
    } else {
        slots[SLOT_FIRST_PAGE] = page;
    }
    memset(slots + SLOT_RESULTS, 0, MAX_RESULTS * sizeof *slots);
    slots[SLOT_LAST_PAGE] = page;
    journal_close(now);
    now->page = (uint32_t)slots[SLOT_FIRST_PAGE];
    now->next = now->page + PAGE_HEADER;
    return !faulted(now->game);
}

void journal_close(visit *now) {
    cells_of(now)[now->slots[SLOT_LAST_PAGE] + PAGE_END] = now->game->state.stack_top;
}

bool journal_is_replaying(visit *now) {
    const faro_value *cells = cells_of(now);
    while (now->slots && now->next == cells[now->page + PAGE_END] &&
           now->page != now->slots[SLOT_LAST_PAGE]) {
        now->page = (uint32_t)cells[now->page + PAGE_NEXT];
        now->next = now->page + PAGE_HEADER;
    }
    return now->slots && now->next != cells[now->page + PAGE_END];
}

static const faro_value *read_answer(lua_State *lua, int type) {
    visit *now = visit_of(lua);
    const faro_value *answer = journal_is_replaying(now) ? cells_of(now) + now->next : NULL;
    if (!answer || (answer[0] & TYPE_MASK) != type) {
        (void)luaL_error(lua, "the script did not do the same when it was run again; does it take "
                              "the length of a list with holes?");
        return NULL;
    }
    now->next += 1 + (uint32_t)(answer[0] >> TYPE_BITS);
    return answer;
}

static void push_answer(lua_State *lua, value_type type, const faro_value *answer) {
    machine_charge(lua, STEPS_PER_ANSWER);
    if (type.list) {
        push_items(lua, type, answer + 1, (int)(answer[0] >> TYPE_BITS));
    } else {
        push_value(lua, type, answer[1]);
    }
}

/* Pushes the next answer. */
static void journal_replay(lua_State *lua, value_type type) {
    push_answer(lua, type, read_answer(lua, (int)public_type(type)));
}

int journal_replay_command(lua_State *lua) {
    faro_value request = read_answer(lua, TYPE_OF_COMMAND)[1];
    const signature *results = &visit_of(lua)->module->commands[request - 1].results;
    for (int i = 0; i < results->count; i++) {
        journal_replay(lua, results->items[i].type);
    }
    return results->count;
}

void journal_ask(lua_State *lua, const expression *code, faro_value *locals, uint32_t top) {
    visit *now = visit_of(lua);
    if (journal_is_replaying(now)) {
        journal_replay(lua, code->type);
        return;
    }
    scope in = *now->in;
    in.locals = locals;
    faro_value value = evaluate_for_script(lua, code, &in);
    now->game->state.stack_top = top;
    const faro_value *answer = write_answer(now->game, (int)public_type(code->type), value);
    visit_check(lua);
    push_answer(lua, code->type, answer);
    now->game->state.stack_top = now->slots ? now->game->state.stack_top : top;
}
