#include "core/policy.h"

#include <string.h>

#include "core/moves.h"
#include "loops/for_each.h"

/* A rule is compiled for the picks of the move's first scene. An answer to a choice is taken to be
 * an entity. */
static bool fits(const faro_game *game, const policy_rule *rule) {
    const move_rule *compiled_for = move_at(game->content, rule->move)->first_rule;
    if (!rule->condition && !rule->score) {
        return true;
    }
    for (int i = 0; compiled_for && i < compiled_for->parameters.count; i++) {
        if (faro_game_pick_type(game, rule->move, i) !=
            compiled_for->parameters.items[i].info.type) {
            return false;
        }
    }
    return true;
}

static const faro_move *best_for(faro_game *game, const policy_rule *rule, const faro_move *moves,
                                 int count) {
    const faro_move *best = NULL;
    faro_number best_score = 0;
    faro_value picks[FARO_MAX_PICKS];
    scope in = moves_scope(game, picks);
    FOR_EACH (const faro_move, move, moves, count) {
        if (best && !rule->score) {
            break;
        }
        memcpy(picks, move->picks, sizeof picks);
        if (move->id != rule->move || (rule->condition && !evaluate(rule->condition, &in))) {
            continue;
        }
        faro_number score = rule->score ? evaluate(rule->score, &in) : 0;
        if (!best || score > best_score) {
            best = move;
            best_score = score;
        }
    }
    return best;
}

const faro_move *policy_choose(faro_game *game, faro_id bot) {
    const policy *list = policy_at(game->content, bot);
    int count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    const faro_move *chosen = NULL;
    reading before = reading_begin(game);
    for (int i = 0; !chosen && i < list->rule_count; i++) {
        chosen = fits(game, &list->rules[i]) ? best_for(game, &list->rules[i], moves, count) : NULL;
    }
    reading_end(game, before);
    return chosen;
}
