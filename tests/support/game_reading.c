#include "support/game_reading.h"

#include "sim/sight.h"

const faro_move *any_move(faro_game *game, faro_rng *rng) {
    int count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    return count ? &moves[faro_rng_below(rng, (uint64_t)count)] : NULL;
}

int read_everything(faro_game *game) {
    return sight_take(game, FARO_REFEREE, SIGHT_WITH_TEXTS, NULL);
}
