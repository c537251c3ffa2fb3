#include "combat/legal_moves.h"

const faro_move *legal_next(const match *played, faro_id move, faro_entity item, int *position) {
    int count = 0;
    const faro_move *moves = faro_game_moves(played->game, &count);
    while (*position < count) {
        const faro_move *each = &moves[(*position)++];
        if (each->id == move && (item == 0 || each->picks[0] == item)) {
            return each;
        }
    }
    return NULL;
}

int legal_count(const match *played, faro_id move, faro_entity item) {
    int count = 0;
    for (int position = 0; legal_next(played, move, item, &position) != NULL;) {
        count++;
    }
    return count;
}

faro_entity legal_target(const match *played, faro_id move, faro_entity item, int index) {
    int position = 0;
    const faro_move *found = NULL;
    for (int i = 0; i <= index; i++) {
        found = legal_next(played, move, item, &position);
    }
    return found == NULL ? 0 : found->picks[1];
}

int legal_index(const match *played, faro_id move, faro_entity item, faro_entity target) {
    int position = 0;
    const faro_move *each = NULL;
    for (int index = 0; (each = legal_next(played, move, item, &position)) != NULL; index++) {
        if (each->picks[1] == target) {
            return index;
        }
    }
    return -1;
}
