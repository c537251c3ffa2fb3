#include "core/choice.h"

#include <string.h>

#include "base/number.h"
#include "core/action_handler.h"
#include "core/core_actions.h"
#include "core/script.h"
#include "core/text_page.h"
#include "core/visibility.h"

/* "choose" and "choose_many" lay out their values alike. */
enum {
    CHOOSE_FROM,
    CHOOSE_PROMPT,
    CHOOSE_PLAYER,
    CHOOSE_IN_ORDER,
    CHOOSE_PURPOSE,
    CHOOSE_COUNT,
    CHOOSE_OPTIONAL = CHOOSE_COUNT,
    CHOOSE_MINIMUM
};

enum { CHOICE_RESULT, CHOICE_LIST, CHOICE_PICKED, CHOICE_MINIMUM, CHOICE_MAXIMUM, CHOICE_SIZE };

enum { CHOICE_NEW, CHOICE_READY, CHOICE_ANSWERED };

static faro_value *record_of(const faro_game *game, const frame *choosing) {
    return frame_values(game, choosing) +
           action_at(game->content, choosing->action)->parameters.count;
}

/* NULL if native code asks. */
static const statement *asking_statement(const faro_game *game, const frame *choosing) {
    const frame *caller = &game->frames[choosing->parent];
    return caller->stage == STAGE_SCRIPT
               ? &game->content->scripts[caller->script]->statements[caller->step - 1]
               : NULL;
}

/* The statement knows what its list holds. Native code is taken to offer entities. */
static faro_type candidate_type(const faro_game *game, const frame *choosing) {
    const statement *line = asking_statement(game, choosing);
    return line ? line->arguments[CHOOSE_FROM]->type.base : FARO_TYPE_ENTITY;
}

choice choice_get(const faro_game *game) {
    const frame *choosing = &game->frames[game->state.choice];
    const faro_value *record = record_of(game, choosing);
    return (choice){.candidates = game->areas[AREA_STACK] + list_offset(record[CHOICE_LIST]),
                    .count = list_count(record[CHOICE_LIST]),
                    .picked = (int)record[CHOICE_PICKED],
                    .minimum = (int)record[CHOICE_MINIMUM],
                    .maximum = (int)record[CHOICE_MAXIMUM],
                    .type = candidate_type(game, choosing),
                    .prompt = (faro_id)frame_values(game, choosing)[CHOOSE_PROMPT],
                    .purpose = (faro_id)frame_values(game, choosing)[CHOOSE_PURPOSE],
                    .cause = game->entities[choosing->self].handle,
                    .in_order = frame_values(game, choosing)[CHOOSE_IN_ORDER] != 0};
}

/* Returns false for a prompt with no placeholders, such as one that an interceptor has put in. */
static bool fill_prompt(faro_game *game, faro_text *text) {
    const frame *choosing = &game->frames[game->state.choice];
    const statement *line = asking_statement(game, choosing);
    /* A native function may ask from within a stat or this very prompt, where values come out
     * otherwise and the budget of work is another's. */
    bool is_busy = game->running || game->dice == DICE_LOW;
    if (!line || !line->prompt || is_busy ||
        line->arguments[CHOOSE_PROMPT]->constant != frame_values(game, choosing)[CHOOSE_PROMPT]) {
        return false;
    }
    scope in = frame_scope(game, &game->frames[choosing->parent]);
    describe_worded(
        (text_source){.content = game->content, .game = game, .self = in.self, .live = &in},
        line->prompt, text);
    return true;
}

const char *choice_prompt(const faro_game *game) {
    faro_text text;
    if (!fill_prompt(state_borrow(game), &text)) {
        return faro_title(game->content, FARO_WORD, choice_get(game).prompt);
    }
    return memcpy(state_borrow(game)->prompt, text.text, strlen(text.text) + 1);
}

void faro_game_describe_choice(const faro_game *game, faro_text *text) {
    if (!game->state.choice || !fill_prompt(state_borrow(game), text)) {
        page sheet;
        page_begin(&sheet, text, (text_source){.content = game->content});
        page_add(&sheet, game->state.choice ? choice_prompt(game) : "");
    }
}

void choice_answer(faro_game *game, const faro_move *move) {
    choice open = choice_get(game);
    if (move->id == game->content->core.pick->entry.id) {
        faro_value *rest = open.candidates + open.picked;
        size_t index = 0;
        while (rest[index] != move->picks[0]) {
            index++;
        }
        memmove(rest + 1, rest, index * sizeof *rest);
        rest[0] = move->picks[0];
        record_of(game, &game->frames[game->state.choice])[CHOICE_PICKED]++;
        if (open.maximum > 1) {
            return;
        }
    }
    game->state.choice = 0;
    game->waiting = true;
    game->state.attention &= ~(uint32_t)ATTEND_CHOICE;
}

static bool order_is_secret(faro_game *game, const faro_value *candidates, int count, int seat) {
    uint16_t checked = 0;
    for (int i = 0; i < count; i++) {
        uint16_t place_index = entity_at(game, candidates[i])->place;
        if (place_index != checked &&
            !seat_is_among(seat, place_order_seen_by(game, place_index))) {
            return true;
        }
        checked = place_index;
    }
    return false;
}

static faro_value gather_candidates(faro_game *game, const faro_value *values, int seat) {
    faro_value from = values[CHOOSE_FROM];
    bool entities = candidate_type(game, running_frame(game)) == FARO_TYPE_ENTITY;
    faro_value *candidates = stack_reserve(game, list_count(from));
    if (!candidates) {
        return 0;
    }
    int count = 0;
    for (int i = 0; i < list_count(from); i++) {
        candidates[count] = list_items(game, from)[i];
        count += !entities || entity_exists(entity_at(game, candidates[count]));
    }
    if (entities && !values[CHOOSE_IN_ORDER] && order_is_secret(game, candidates, count, seat)) {
        sort_by_name(game, candidates, count);
    }
    return stack_close_list(game, candidates, count);
}

static bool are_all_temporary(const faro_game *game, faro_value list) {
    bool all = candidate_type(game, running_frame(game)) == FARO_TYPE_ENTITY;
    for (int i = 0; all && i < list_count(list); i++) {
        const entity *each = entity_at(game, list_items(game, list)[i]);
        uint16_t where = entity_host_place(game, each);
        all = !entity_exists(each) || (where && game->content->places[where].zone->temporary);
    }
    return all;
}

/* Whether no answer could matter: the game is ending, or the candidates go with the scene. */
static bool comes_too_late(const faro_game *game, faro_value candidates) {
    transition pending = (transition)game->state.transition;
    return pending == TRANSITION_END ||
           (pending && pending != TRANSITION_PUSH && are_all_temporary(game, candidates));
}

/* Returns whether the seat has anything to decide. */
static bool open_choice(faro_game *game, const faro_value *values, int64_t minimum,
                        int64_t maximum) {
    frame *choosing = running_frame(game);
    faro_value *record = record_of(game, choosing);
    int seat = entity_player(game, entity_at(game, values[CHOOSE_PLAYER]))->slot;
    if (comes_too_late(game, values[CHOOSE_FROM])) {
        return false;
    }
    record[CHOICE_LIST] = gather_candidates(game, values, seat);
    choosing->value_top = game->state.stack_top;
    int count = list_count(record[CHOICE_LIST]);
    record[CHOICE_MAXIMUM] = number_min(maximum, count);
    record[CHOICE_MINIMUM] = number_min(minimum, record[CHOICE_MAXIMUM]);
    if (!record[CHOICE_MAXIMUM] || record[CHOICE_MINIMUM] == count) {
        record[CHOICE_PICKED] = record[CHOICE_MAXIMUM];
        return false;
    }
    game->state.choice = game->state.current;
    game->state.mover = (uint8_t)seat;
    game->state.attention |= ATTEND_CHOICE;
    return true;
}

/* The first step only yields, so that the choice opens with nothing else on the C stack. */
static bool must_wait(faro_game *game, faro_call *call, int64_t minimum, int64_t maximum) {
    uint32_t stage = call->phase++;
    return stage == CHOICE_NEW ||
           (stage == CHOICE_READY && open_choice(game, call->values, minimum, maximum));
}

static faro_step choose(faro_game *game, faro_call *call) {
    if (must_wait(game, call, !call->values[CHOOSE_OPTIONAL], 1)) {
        return FARO_AGAIN;
    }
    faro_value *record = record_of(game, running_frame(game));
    record[CHOICE_RESULT] = record[CHOICE_PICKED] ? *list_items(game, record[CHOICE_LIST]) : 0;
    return FARO_DONE;
}

const faro_native_action choose_action = {
    .name = "choose",
    .description = "Asks a player for one of a list. With one candidate it takes that, and with "
                   "none it gives nothing, without asking.",
    .parameters = {{"from: list of any", "The candidates."},
                   {"prompt: text = Choose one.", "What the player is asked. It is a template."},
                   {"player: player = player", "Who chooses."},
                   {"in_order: boolean = false", "Show the order even of a face-down pile."},
                   {"purpose: word = none",
                    "For an interface. With `upgrade`, it shows the next level."},
                   {"optional: boolean = false", "The player may choose nothing."}},
    .results = {{"chosen: any", "What was chosen."}},
    .local_count = CHOICE_SIZE - 1,
    .step = choose,
};

static faro_step choose_many(faro_game *game, faro_call *call) {
    if (must_wait(game, call, number_to_whole(call->values[CHOOSE_MINIMUM]),
                  number_to_whole(call->values[CHOOSE_COUNT]))) {
        return FARO_AGAIN;
    }
    faro_value *record = record_of(game, running_frame(game));
    record[CHOICE_RESULT] =
        list_value(AREA_STACK, list_offset(record[CHOICE_LIST]), (int)record[CHOICE_PICKED]);
    return FARO_DONE;
}

const faro_native_action choose_many_action = {
    .name = "choose_many",
    .description =
        "Asks a player for several of a list. With too few candidates it takes what there "
        "is, without asking.",
    .parameters = {{"from: list of any", "The candidates."},
                   {"prompt: text = Choose.", "What the player is asked. It is a template."},
                   {"player: player = player", "Who chooses."},
                   {"in_order: boolean = false", "Show the order even of a face-down pile."},
                   {"purpose: word = none",
                    "For an interface. With `upgrade`, it shows the next level."},
                   {"count: count", "The most to choose."},
                   {"minimum: count = count", "The fewest."}},
    .results = {{"chosen: list of any", "What was chosen, in the order of the picks."}},
    .amount = "count",
    .local_count = CHOICE_SIZE - 1,
    .step = choose_many,
};
