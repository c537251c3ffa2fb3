#include "shelves/move_draft.h"

#include "faro/table.h"
#include "match/omissions.h"

#include <string.h>

move_draft draft_of(const match *played, faro_id table, faro_id move, faro_entity first) {
    bool takes_it = move == 0 || faro_game_pick_type(played->game, move, 0) == FARO_TYPE_ENTITY;
    first = takes_it ? first : 0;
    return (move_draft){table, {move, {first}}, first != 0};
}

static bool fits(const match *played, const move_draft *so_far, const faro_move *move) {
    if (memcmp(move->picks, so_far->move.picks, (size_t)so_far->known * sizeof *move->picks) != 0) {
        return false;
    }
    if (so_far->move.id != 0) {
        return move->id == so_far->move.id;
    }
    return faro_table_gesture(played->content, so_far->table, move->id)->clicks &&
           faro_game_pick_type(played->game, move->id, 0) == FARO_TYPE_ENTITY;
}

const faro_move *draft_next_move(const match *played, const move_draft *so_far, int *position) {
    faro_decision decision = faro_game_decision(played->game);
    int count = 0;
    const faro_move *moves = faro_game_moves(played->game, &count);
    while (decision.seat == played->viewer && !decision.is_choice && *position < count) {
        const faro_move *each = &moves[(*position)++];
        if (fits(played, so_far, each)) {
            return each;
        }
    }
    return NULL;
}

bool draft_is_legal(const match *played, move_draft so_far) {
    int position = 0;
    return draft_next_move(played, &so_far, &position) != NULL;
}

int draft_list_moves(const match *played, const move_draft *so_far, faro_id ids[DRAFT_MOST_MOVES]) {
    int count = 0;
    const faro_move *each = NULL;
    for (int position = 0; (each = draft_next_move(played, so_far, &position)) != NULL;) {
        if (count == 0 || ids[count - 1] != each->id) {
            if (count == DRAFT_MOST_MOVES) {
                omission_note(played, OMITTED_TARGETS);
                break;
            }
            ids[count++] = each->id;
        }
    }
    return count;
}

bool draft_settle(const match *played, move_draft *so_far) {
    faro_id ids[DRAFT_MOST_MOVES];
    if (draft_list_moves(played, so_far, ids) != 1) {
        return false;
    }
    so_far->move.id = ids[0];
    for (; so_far->known < FARO_MAX_PICKS; so_far->known++) {
        int position = 0;
        const faro_move *each = draft_next_move(played, so_far, &position);
        faro_value only = each->picks[so_far->known];
        while (each != NULL && each->picks[so_far->known] == only) {
            each = draft_next_move(played, so_far, &position);
        }
        if (each != NULL || (so_far->known == 0 && only != 0)) {
            return false;
        }
        so_far->move.picks[so_far->known] = only;
    }
    return true;
}
