/* Previews of several scripts that share their trials: see shared_trials.h. */
#ifndef FARO_CORE_SHARED_PREVIEWS_H
#define FARO_CORE_SHARED_PREVIEWS_H

#include "faro/game.h"

/* The arguments of faro_game_preview, and where its result goes. */
typedef struct preview_request {
    faro_entity self;
    faro_id definition;
    faro_entity target;
    faro_preview *previews;
    int capacity;
    int *count;
} preview_request;

/* Gives what faro_game_preview gives for each, even if memory runs out. It is quickest if they are
 * in the order in which their scripts run. */
void preview_together(const faro_game *game, faro_id field_id, const preview_request *requests,
                      int count);

#endif
