/* One search, on a thread and a fork of its own, so that the window goes on meanwhile. */
#ifndef PLAY_MATCH_THINKER_H
#define PLAY_MATCH_THINKER_H

#include "faro/advice.h"

typedef struct thinker thinker;

/* Looks for the move of `bot`, which nothing else may use until the thinker is gone; or with no
 * bot, for advice, for up to `seconds` unless that is 0. Returns NULL if memory runs out. */
thinker *thinker_start(const faro_game *game, faro_bot *bot, double seconds);
bool thinker_is_done(thinker *work);
/* These two wait for the search to end, and free the thinker. */
/* If there is no move, `reason` says why; it may be NULL. */
faro_advice thinker_finish(thinker *work, char *reason, size_t size);
/* Stops it after the playout that it is in. Its bot is then as if it had never been asked. `work`
 * may be NULL. */
void thinker_drop(thinker *work);

#endif
