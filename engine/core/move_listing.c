/* Listing the legal moves: by evaluating their requirements, or through a sieve. */
#include "core/choice.h"
#include "core/fault.h"
#include "core/moves.h"
#include "core/recomputing.h"
#include "core/scenes.h"

HOT_INLINE void add_move(faro_game *game, faro_id id, const faro_value *picks) {
    if (UNLIKELY(game->move_count == game->content->limits.options)) {
        fault_limit(game, "the decision has too many legal moves", "legal_moves",
                    game->content->limits.options);
        return;
    }
    faro_move *added = &game->moves[game->move_count++];
    added->id = id;
    for (int i = 0; i < FARO_MAX_PICKS; i++) {
        added->picks[i] = picks[i];
    }
}

HOT_INLINE void offer_whole(const move_rule *rule, scope *in) {
    if (!first_unmet(rule->requirements + rule->early_count,
                     rule->requirement_count - rule->early_count, in)) {
        add_move(in->game, rule->id, in->locals);
    }
}

static void offer_picks(const move_rule *rule, scope *in, int index);

HOT_INLINE void offer_rest(const move_rule *rule, scope *in, int index) {
    if (index == rule->parameters.count) {
        offer_whole(rule, in);
    } else {
        offer_picks(rule, in, index);
    }
}

OUT_OF_LINE static void offer_picks(const move_rule *rule, scope *in, int index) {
    faro_game *game = in->game;
    const pick *each = &rule->picks[index];
    if (each->needed && !evaluate(each->needed, in)) {
        offer_rest(rule, in, index + 1);
        return;
    }
    uint32_t top = game->state.stack_top;
    faro_value list = pick_candidates(each, in);
    const faro_value *items = list_items(game, list);
    int count = spend_work(game, list_count(list)) ? list_count(list) : 0;
    for (int i = 0; i < count; i++) {
        in->locals[index] = items[i];
        if (!first_unmet(each->requirements, each->requirement_count, in)) {
            offer_rest(rule, in, index + 1);
        }
    }
    in->locals[index] = 0;
    game->state.stack_top = top;
}

OUT_OF_LINE static void offer_with_memo(const move_rule *rule, scope *in) {
    stat_memo memo;
    stat_memo_open(in->game, &memo);
    offer_rest(rule, in, 0);
    stat_memo_close(in->game, &memo);
}

OUT_OF_LINE static void offer_evaluated(faro_game *game, const move_rule *rule,
                                        const entity *first) {
    faro_value picks[FARO_MAX_PICKS] = {first ? first->handle : 0};
    scope in = moves_scope(game, picks);
    if (!first && UNLIKELY(game->state.modifier_count)) {
        offer_with_memo(rule, &in);
    } else if (!first) {
        offer_rest(rule, &in, 0);
    } else if (!first_unmet(rule->picks[0].requirements, rule->picks[0].requirement_count, &in)) {
        offer_rest(rule, &in, 1);
    }
}

OUT_OF_LINE static bool meets_early_requirements(faro_game *game, const move_rule *rule) {
    scope in = moves_scope(game, NULL);
    return !first_unmet(rule->requirements, rule->early_count, &in);
}

HOT_INLINE bool is_modified(const faro_game *game, const sieve *through) {
    unsigned hooks = 0;
    for (int i = 0; i < SIEVE_TESTS; i++) {
        hooks |= game->channels[through->tests[i].stat->channel] |
                 game->channels[through->tests[i].bound_stat->channel];
    }
    return hooks;
}

/* A sieve's tests as they stand at this decision, where the compiler can keep them in registers. */
typedef struct bounds {
    size_t slots[SIEVE_TESTS];
    faro_value flips[SIEVE_TESTS];
    faro_value most[SIEVE_TESTS];
} bounds;

/* Returns false if a bound is the greatest number. */
HOT_INLINE bool work_out_bounds(const faro_game *game, const sieve *through, bool flips,
                                bounds *made) {
    const faro_value *row = player_of_seat(game, game->state.mover)->row;
    for (int i = 0; i < SIEVE_TESTS; i++) {
        const sieve_test *test = &through->tests[i];
        faro_value bound = row[test->bound_slot] + test->constant;
        if (UNLIKELY(bound == FARO_NUMBER_MAX)) {
            return false;
        }
        made->slots[i] = test->slot;
        made->flips[i] = flips ? test->flip : 0;
        made->most[i] = (bound ^ made->flips[i]) - test->strict;
    }
    return true;
}

HOT_INLINE bool passes(const bounds *within, const faro_value *row) {
    for (int i = 0; i < SIEVE_TESTS; i++) {
        if ((row[within->slots[i]] ^ within->flips[i]) > within->most[i]) {
            return false;
        }
    }
    return true;
}

HOT_INLINE const chain *sifted_zone(const faro_game *game, const move_rule *rule) {
    return &game->places[rule->sieve.first_place + (game->state.mover & rule->sieve.seat_mask)]
                .contents;
}

/* Whether the moves would fit even if every candidate could be aimed at everything. */
HOT_INLINE bool has_room_for(const faro_game *game, const move_rule *rule) {
    return game->move_count + (int64_t)sifted_zone(game, rule)->count * game->state.entity_top <=
           game->content->limits.options;
}

/* Offers the candidates from `index` on. Returns the first whose moves have to be evaluated, or 0.
 * Place 0 is empty, and the blank entity is the one target of a move that needs none. */
HOT_INLINE unsigned sift(faro_game *game, const move_rule *rule, const bounds *within,
                         unsigned index) {
    const uint16_t *aims = rule->sieve.aims;
    const entity *entities = game->entities;
    faro_move *next = game->moves + game->move_count;
    faro_id id = rule->id;
    for (const entity *each = NULL; index; index = each->next) {
        each = &entities[index];
        if (!passes(within, each->row)) {
            continue;
        }
        unsigned aim = aims[each->definition];
        unsigned target = game->places[aim].contents.first;
        if (UNLIKELY(!target && aim)) {
            break; /* it needs a target, and the place is empty */
        }
        do {
            const entity *aimed = &entities[target];
            next->id = id;
            next->picks[0] = each->handle;
            next->picks[1] = aimed->handle;
            next->picks[2] = 0;
            next++;
            target = aimed->next;
        } while (UNLIKELY(target));
    }
    game->move_count = (int)(next - game->moves);
    return index;
}

/* For a sieve with lower bounds, and from a candidate that the sieve cannot settle. */
OUT_OF_LINE static void offer_sifted_with_care(faro_game *game, const move_rule *rule,
                                               unsigned index) {
    bounds within;
    bool has_bounds = work_out_bounds(game, &rule->sieve, true, &within);
    while (index) {
        if (has_bounds && has_room_for(game, rule)) {
            index = sift(game, rule, &within, index);
        }
        if (index) {
            offer_evaluated(game, rule, &game->entities[index]);
            index = game->entities[index].next;
        }
    }
}

OUT_OF_LINE static void offer_sifted(faro_game *game, const move_rule *rule) {
    const sieve *through = &rule->sieve;
    if (UNLIKELY(!has_room_for(game, rule) ||
                 (UNLIKELY(game->state.modifier_count) && is_modified(game, through)))) {
        offer_evaluated(game, rule, NULL);
        return;
    }
    unsigned index = sifted_zone(game, rule)->first;
    bounds within;
    if (LIKELY(!(through->tests[0].flip | through->tests[1].flip) &&
               work_out_bounds(game, through, false, &within))) {
        index = sift(game, rule, &within, index);
    }
    if (UNLIKELY(index)) {
        offer_sifted_with_care(game, rule, index);
    }
}

HOT_INLINE void offer(faro_game *game, const move_rule *rule) {
    static const faro_value NO_PICKS[FARO_MAX_PICKS] = {0};
    if (UNLIKELY(rule->early_count && !meets_early_requirements(game, rule))) {
        return;
    }
    if (rule->sieve.first_place) {
        offer_sifted(game, rule);
    } else if (LIKELY(!rule->parameters.count)) {
        add_move(game, rule->id, NO_PICKS);
    } else {
        offer_evaluated(game, rule, NULL);
    }
}

OUT_OF_LINE static void list_answers(faro_game *game) {
    const core_names *core = &game->content->core;
    choice open = choice_get(game);
    faro_value picks[FARO_MAX_PICKS] = {0};
    for (int i = open.picked; open.picked < open.maximum && i < open.count; i++) {
        picks[0] = open.candidates[i];
        add_move(game, core->pick->entry.id, picks);
    }
    picks[0] = 0;
    if (open.picked >= open.minimum) {
        add_move(game, core->confirm->entry.id, picks);
    }
}

HOT_CALL void moves_list_in(faro_game *game, const scene *current) {
    game->move_count = 0;
    const move_rule *end = current->moves + current->listed_count;
    for (const move_rule *rule = current->moves; rule != end; rule++) {
        offer(game, rule);
    }
}

OUT_OF_LINE void moves_list(faro_game *game) {
    game->move_count = 0;
    game->brisk_scene = NULL;
    if (game->state.over) {
        return;
    }
    if (game->state.choice) {
        list_answers(game);
        return;
    }
    const scene *current = current_scene(game);
    game->brisk_scene = game->history || current->player ? NULL : current;
    moves_list_in(game, current);
}

OUT_OF_LINE static void list_as_a_read(faro_game *game) {
    reading before = reading_begin(game);
    moves_list(game);
    reading_end(game, before);
}

void moves_ensure_listed(faro_game *game) {
    if (UNLIKELY(game->move_count < 0)) {
        list_as_a_read(game);
    }
}
