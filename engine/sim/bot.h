/* A bot's layout, so that each thread of a batch can play with a copy on its own stack. */
#ifndef FARO_SIM_BOT_H
#define FARO_SIM_BOT_H

#include "faro/sim.h"

typedef enum bot_style { BOT_RANDOM, BOT_EAGER, BOT_PRIORITY_LIST } bot_style;

/* A copy works for as long as the original lives. */
struct faro_bot {
    bot_style style;
    faro_id list;          /* of FARO_BOT, for a priority list */
    uint8_t *move_urgency; /* by move id */
    uint64_t stream_key;   /* worked out once, so that no game hashes the stream's name */
    faro_rng dice;
};

#endif
