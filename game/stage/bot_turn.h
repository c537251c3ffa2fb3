/* The moves of the bots that have seats. One that looks ahead thinks on a thread, from the moment
 * that it is to move. It has no clock, so its moves are those that it makes anywhere else. */
#ifndef PLAY_STAGE_BOT_TURN_H
#define PLAY_STAGE_BOT_TURN_H

#include "match/thinker.h"
#include "screen/view.h"

typedef struct bot_turn {
    thinker *thinking; /* NULL unless a bot has been set to think */
    int asked_at;      /* the stage's `changes` then */
    float waited;
} bot_turn;

/* For each frame: the bot moves once its pause is over and it knows how. */
void bot_turn_update(stage *host, float seconds);
/* Whether time is passing for a bot's move, so that the window must not sleep. */
bool bot_turn_is_running(const stage *host);
/* Whether its pause is over, and it is still thinking. */
bool bot_turn_is_late(const stage *host);
/* Has the bot move now, however long that takes. */
void bot_turn_take(stage *host);
/* Call it before the bots are reset or destroyed. */
void bot_turn_drop(stage *host);

#endif
