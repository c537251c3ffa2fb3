/* Bots that content writes as lists of priorities. */
#ifndef FARO_CORE_POLICY_H
#define FARO_CORE_POLICY_H

#include "faro/game.h"

/* The listed move that the bot's first applicable rule prefers, or NULL if no rule applies. */
const faro_move *policy_choose(faro_game *game, faro_id bot);

#endif
