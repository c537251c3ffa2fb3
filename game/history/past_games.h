/* The list of games that have ended, and all that is kept of one. */
#ifndef PLAY_HISTORY_PAST_GAMES_H
#define PLAY_HISTORY_PAST_GAMES_H

#include "widgets/scroll.h"
#include "widgets/tooltip.h"

typedef struct past_games {
    int chosen;
    scroll_area list;
    scroll_area details;
    float details_height;
    char seed[FARO_SEED_TEXT_SIZE];
    tooltip tip;
} past_games;

void past_games_handle(past_games *games, stage *host, const input *given);
bool past_games_update(past_games *games, stage *host, float seconds);
void past_games_draw(past_games *games, stage *host);

#endif
