/* One seat's side of a game: what it may be told, and how it stands. docs/seats.md has the rules.
 */
#ifndef FARO_SEAT_H
#define FARO_SEAT_H

#include "faro/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Whether the viewer sees where the entity lies, or is being asked to choose it. */
bool faro_entity_is_shown(const faro_game *game, faro_entity entity, int viewer);
/* Whether the viewer may read the stat. A pack may keep secrets in its hidden stats; the core and
 * the kit keep none in theirs. */
bool faro_stat_is_shown(const faro_content *content, faro_id stat, int viewer);

/* As faro_move_parse, for text that a seat typed. It is read in `known`, a fork for that seat, so
 * that neither the card that a loose name picks nor the reason for a refusal depends on the true
 * deal. What the seat is not shown cannot be named. For FARO_REFEREE, `known` is not used. */
faro_status faro_move_parse_for_seat(faro_game *game, faro_game *known, int seat, const char *text,
                                     faro_move *move);

/* How good the position is for a seat, by the scenario's "evaluation", with its bonus once the game
 * is over. With no evaluation it is 1 for a win, -1 for a loss, and else 0. It may draw on what the
 * seat does not see. Gives 0 if there is no such seat. */
faro_number faro_game_evaluation(faro_game *game, int seat);

#ifdef __cplusplus
}
#endif
#endif
