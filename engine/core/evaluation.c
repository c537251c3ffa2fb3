#include "core/evaluation.h"

#include "base/number.h"
#include "core/expression.h"

const evaluation *evaluation_of(const faro_game *game) {
    static const evaluation BY_RESULT = {.win = FARO_ONE, .moves = DEFAULT_PLAYOUT_MOVES};
    const evaluation *given = scenario_at(game->content, game->state.scenario)->evaluation;
    return given ? given : &BY_RESULT;
}

static faro_value read_as(faro_game *game, const expression *code, int seat) {
    reading before = reading_begin(game);
    scope in = scope_of(game, player_of_seat(game, seat));
    faro_value value = evaluate(code, &in);
    reading_end(game, before);
    return value;
}

faro_number evaluation_score(faro_game *game, const evaluation *by, int seat) {
    faro_number score = by->value ? read_as(game, by->value, seat) : 0;
    unsigned winners = game->state.winners;
    if (game->state.over && !(winners >> seat & 1)) {
        return number_subtract(score, by->win);
    }
    return game->state.over && winners == 1U << seat ? number_add(score, by->win) : score;
}

bool evaluation_is_due(faro_game *game, const evaluation *by, int seat) {
    return by->until && !game->state.choice && read_as(game, by->until, seat);
}
