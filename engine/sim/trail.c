#include "sim/trail.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/memory.h"
#include "core/game_host.h"

/* So that their size fits 32 bits. */
enum { MOST_STEPS = 1 << 24 };

static bool make_room(const faro_host *host, trail *path, int count) {
    if (count <= path->capacity) {
        return true;
    }
    footstep *steps = count < MOST_STEPS
                          ? array_reserve(host, path->steps, &path->capacity, count, sizeof *steps)
                          : NULL;
    if (steps) {
        path->steps = steps;
    }
    return steps != NULL;
}

bool trail_copy(const faro_host *host, trail *to, const trail *from, int count) {
    to->scenario = from->scenario;
    to->seed = from->seed;
    to->count = make_room(host, to, count) ? count : 0;
    for (int i = 0; i < to->count; i++) {
        to->steps[i] = from->steps[i];
    }
    return to->count == count;
}

bool trail_add(trail *path, const faro_game *game, const faro_move *move) {
    if (!make_room(host_of_game(game), path, path->count + 1)) {
        return false;
    }
    faro_decision now = faro_game_decision(game);
    footstep *added = &path->steps[path->count++];
    *added = (footstep){.move = *move, .scene = now.scene, .is_answer = now.is_choice};
    for (int i = 0; i < FARO_MAX_PICKS; i++) {
        if (faro_game_pick_type(game, move->id, i) == FARO_TYPE_ENTITY) {
            added->definitions[i] = faro_entity_definition(game, move->picks[i]);
        }
    }
    return true;
}

void trail_swap(trail *left, trail *right) {
    trail held = *left;
    *left = *right;
    *right = held;
}

/* Serial numbers shift together, so of two with the right definition the nearer is the likelier. */
static int64_t distance(const footstep *step, const faro_game *game, const faro_move *move) {
    const int64_t unlike = INT64_C(1) << 32;
    int64_t sum = 0;
    for (int i = 0; i < FARO_MAX_PICKS; i++) {
        faro_value wanted = step->move.picks[i];
        bool is_like = step->definitions[i]
                           ? faro_entity_definition(game, move->picks[i]) == step->definitions[i]
                           : move->picks[i] == wanted;
        if (!is_like && i == 0) {
            return INT64_MAX;
        }
        int64_t shift = (int64_t)faro_entity_serial(move->picks[i]) - faro_entity_serial(wanted);
        sum += is_like ? llabs(shift) : unlike;
    }
    return sum;
}

bool footstep_find(const footstep *step, faro_game *game, faro_move *move) {
    int count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    int64_t least = INT64_MAX;
    for (int i = 0; i < count; i++) {
        int64_t each = moves[i].id == step->move.id ? distance(step, game, &moves[i]) : INT64_MAX;
        if (each < least) {
            least = each;
            *move = moves[i];
        }
    }
    if (least < INT64_MAX) {
        return true;
    }
    /* Commands are not listed. */
    *move = step->move;
    for (int i = 0; i < FARO_MAX_PICKS; i++) {
        if (step->definitions[i]) {
            move->picks[i] = faro_game_find_serial(game, faro_entity_serial(move->picks[i]));
        }
    }
    return faro_game_is_legal(game, move);
}
