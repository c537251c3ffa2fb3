/* The tree of a search. A node stands for a row of moves, whatever the deal and the dice were, so
 * it holds nothing that the searching seat could not know. All of it is in whole numbers, so that
 * every machine chooses alike. */
#ifndef FARO_SIM_SEARCH_TREE_H
#define FARO_SIM_SEARCH_TREE_H

#include "core/evaluation.h"
#include "sim/bot.h"

typedef struct search_node {
    uint64_t path;   /* the keys of the moves that lead to it; 0 while it is free */
    faro_number sum; /* of the scores of the seat that made the last of them */
    int visits;
} search_node;

typedef struct search_tree {
    search_node *nodes; /* a hash table, by path */
    size_t size;        /* a power of two, above the number of playouts */
    int scores;         /* how many playouts have ended, and their scores' middle and spread */
    faro_number mean;
    faro_number spread;
} search_tree;

size_t search_tree_size(int playouts);
void search_tree_clear(search_tree *tree);

/* Plays `game` on from the move with the key `first`: down the tree, which gains at most one node,
 * and then by `player`. Returns the score of the seat that is now to move. */
faro_number search_tree_play_out(search_tree *tree, faro_game *game, uint64_t first,
                                 faro_bot *player, const evaluation *by);

#endif
