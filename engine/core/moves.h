/* Which moves are legal at a decision, and why the others are not. */
#ifndef FARO_CORE_MOVES_H
#define FARO_CORE_MOVES_H

#include "core/expression.h"
#include "core/visibility.h"

/* Fills `game->moves` for the decision at hand. */
void moves_list(faro_game *game);
/* The same for a scene that is known to be the current one, while no choice is open. */
void moves_list_in(faro_game *game, const scene *current);

/* The same as a read, unless they are listed already. */
void moves_ensure_listed(faro_game *game);

/* The current scene's rule for a move, or NULL. */
const move_rule *moves_rule(const faro_game *game, faro_id id);

/* The index of a listed move, or -1. */
int moves_index(faro_game *game, const faro_move *move);

/* The scenes that hold console moves, latest pack first. Start with NULL. */
const scene *moves_next_console(const faro_content *content, const scene *after);
faro_status moves_refuse_unmet(const requirement *unmet, scope *in);
/* A reason with its values filled in, which may lie in `room`; NULL if it has no text. */
const char *moves_word_reason(const worded_text *reason, scope *in, faro_text *room);
/* What players are told that a pick is. */
const char *moves_pick_noun(const faro_content *content, const parameter *picked);
faro_status moves_refuse_lacking(faro_game *game, const parameter *picked);

/* Checks a move that is not listed. Only a command can pass; a refusal sets the reason. */
faro_status moves_check_unlisted(faro_game *game, const faro_move *move);

/* The scope in which the rules of the seat to move see these picks. */
scope moves_scope(faro_game *game, faro_value *picks);

/* In an order that tells the seat to move nothing. */
HOT_INLINE faro_value pick_candidates(const pick *of, scope *in) {
    faro_value list = evaluate(of->candidates, in);
    return of->may_be_secret && list_count(list) > 1
               ? list_without_secret_order(in->game, list, in->game->state.mover)
               : list;
}

/* The first requirement that is not met, or NULL. */
HOT_INLINE const requirement *first_unmet(const requirement *list, int count, scope *in) {
    for (int i = 0; i < count; i++) {
        if (!list[i].condition->evaluate(list[i].condition, in)) {
            return &list[i];
        }
    }
    return NULL;
}

#endif
