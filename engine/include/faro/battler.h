/* The battler kit, for programs that show a fight. Its stats, zones, signals and moves are
 * ordinary content: find them with the FARO_BATTLER_ constants of faro/names.h. */
#ifndef FARO_BATTLER_H
#define FARO_BATTLER_H

#include "faro/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Whether the game requires the kit. */
bool faro_battler_is_loaded(const faro_content *content);

/* Previews the move that an enemy or an ally intends, as it would go if the turn ended now. Fills
 * at most `capacity`, and returns how many there are. The move itself is the definition in the
 * creature's stat "intent". */
int faro_battler_intent(const faro_game *game, faro_entity creature, faro_preview *previews,
                        int capacity);

/* The arguments of faro_battler_intent, and its result. */
typedef struct faro_intent {
    faro_entity creature;
    faro_preview *previews;
    int capacity;
    int count;
} faro_intent;

/* The same for several creatures, with the same results. A preview plays the turns before its
 * creature's, and these share that work, best if they are in the order in which they act: allies,
 * then enemies. It allocates while it runs, and is only slower if that fails. */
void faro_battler_intents(const faro_game *game, faro_intent *intents, int count);

/* Fills `texts` with the description of the move that each creature intends, aimed at its foe: as
 * faro_game_describe_part would, and empty for one with no intent. They share their work as in
 * faro_battler_intents. */
void faro_battler_describe_intents(const faro_game *game, const faro_entity *creatures,
                                   faro_text *texts, int count);

/* Whom the moves of an enemy or ally are aimed at just now, or 0. */
faro_entity faro_battler_foe(const faro_game *game, faro_entity creature);

/* Whether a card's "glows" holds, so that it should stand out in the hand. */
bool faro_battler_glows(const faro_game *game, faro_entity card);

#ifdef __cplusplus
}
#endif
#endif
