#include "sim/search_tree.h"

#include <string.h>

#include "base/hash.h"
#include "base/number.h"
#include "loops/for_each.h"
#include "sim/move_key.h"

enum {
    MAX_TREE_DEPTH = 48,
    VISITS_TO_BRANCH = 4, /* below that, a node leaves its moves to the playout's bot */
    BOLDNESS = 4,         /* how many spreads an untried move might gain, in all */
    ROOT_SCALE = 256      /* of a square root, as a whole number */
};

size_t search_tree_size(int playouts) {
    size_t size = 2;
    while (size < 2 * (size_t)playouts) {
        size *= 2;
    }
    return size;
}

void search_tree_clear(search_tree *tree) {
    memset(tree->nodes, 0, tree->size * sizeof *tree->nodes);
    *tree = (search_tree){.nodes = tree->nodes, .size = tree->size};
}

/* The node of a path, or else the free one that would become it. */
static search_node *find(const search_tree *tree, uint64_t path) {
    size_t index = (size_t)(path >> 1) & (tree->size - 1);
    while (tree->nodes[index].path && tree->nodes[index].path != path) {
        index = (index + 1) & (tree->size - 1);
    }
    return &tree->nodes[index];
}

static uint64_t extend(uint64_t path, uint64_t key) {
    return hash_combine(path, key) | 1;
}

static int64_t scaled_root(int64_t of) {
    int64_t square = of * ROOT_SCALE * ROOT_SCALE;
    int64_t root = of * ROOT_SCALE;
    while (root * root > square) {
        root = (root + square / root) / 2;
    }
    return root;
}

typedef struct branch {
    const faro_move *move;
    uint64_t path;
} branch;

/* A move's worth is its mean score, or the best of its fellows' while it is untried, and a bonus
 * that shrinks as it is tried. The move that the playout's bot would make gets half of all bonus.
 */
static branch choose_branch(const search_tree *tree, const search_node *from, faro_game *game,
                            faro_bot *player) {
    int count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    branch best = {faro_bot_choose(player, game)};
    if (!best.move) {
        return best;
    }
    uint64_t suggested = extend(from->path, move_key(game, best.move));
    const search_node *usual = find(tree, suggested);
    best.path = suggested;
    if (count == 1 || !usual->visits) {
        return best;
    }
    faro_number bonus =
        number_scale(tree->spread, BOLDNESS * scaled_root(from->visits), 2 * (int64_t)ROOT_SCALE);
    faro_number untried = usual->sum / usual->visits;
    faro_number most = number_add(untried, bonus / (usual->visits + 1));
    FOR_EACH (const faro_move, move, moves, count) {
        if (player->move_urgency[move->id] == MOVE_FREE) {
            continue;
        }
        uint64_t path = extend(from->path, move_key(game, move));
        const search_node *each = find(tree, path);
        faro_number worth = number_add(each->visits ? each->sum / each->visits : untried,
                                       bonus / count / (each->visits + 1));
        if (worth > most) {
            most = worth;
            best = (branch){move, path};
        }
    }
    return best;
}

typedef struct descent {
    search_node *nodes[MAX_TREE_DEPTH];
    int seats[MAX_TREE_DEPTH];
    int depth;
} descent;

static bool goes_on(faro_game *game, const evaluation *by, int seat, int moves) {
    return !game->state.over && moves < by->moves && !evaluation_is_due(game, by, seat);
}

/* Whether a move is legal can depend on what is hidden, so in some deals the first may not be. */
static void descend(search_tree *tree, faro_game *game, uint64_t first, faro_bot *player,
                    const evaluation *by, descent *down) {
    branch next = {move_with_key(game, first), extend(0, first)};
    while (next.move) {
        search_node *reached = find(tree, next.path);
        reached->path = next.path;
        down->nodes[down->depth] = reached;
        down->seats[down->depth++] = game->state.mover;
        (void)faro_game_apply(game, next.move);
        if (reached->visits < VISITS_TO_BRANCH || down->depth == MAX_TREE_DEPTH ||
            !goes_on(game, by, down->seats[0], down->depth)) {
            return;
        }
        next = choose_branch(tree, reached, game, player);
    }
}

static void note_score(search_tree *tree, faro_number score) {
    tree->scores++;
    tree->mean = number_add(tree->mean, number_subtract(score, tree->mean) / tree->scores);
    faro_number gap = number_subtract(score, tree->mean);
    gap = gap < 0 ? -gap : gap;
    tree->spread += (gap - tree->spread) / tree->scores;
}

faro_number search_tree_play_out(search_tree *tree, faro_game *game, uint64_t first,
                                 faro_bot *player, const evaluation *by) {
    int seat = game->state.mover;
    descent down;
    down.depth = 0;
    descend(tree, game, first, player, by, &down);
    const faro_move *move = NULL;
    for (int moves = down.depth;
         goes_on(game, by, seat, moves) && (move = faro_bot_choose(player, game)); moves++) {
        (void)faro_game_apply(game, move);
    }
    faro_number scores[FARO_MAX_SEATS] = {0};
    for (int each = 0; each < game->state.seat_count; each++) {
        scores[each] = evaluation_score(game, by, each);
    }
    for (int i = 0; i < down.depth; i++) {
        down.nodes[i]->visits++;
        down.nodes[i]->sum = number_add(down.nodes[i]->sum, scores[down.seats[i]]);
    }
    note_score(tree, scores[seat]);
    return scores[seat];
}
