/* A bot's layout, so that a batch or a search can play with a copy on its own stack. */
#ifndef FARO_SIM_BOT_H
#define FARO_SIM_BOT_H

#include "faro/sim.h"

typedef enum bot_style {
    BOT_RANDOM,
    BOT_EAGER,
    BOT_GREEDY,
    BOT_SEARCH,
    BOT_PRIORITY_LIST
} bot_style;

enum { MOVE_ORDINARY, MOVE_PASSING, MOVE_FREE };

typedef struct search search;

/* A copy works for as long as the original lives, and shares its `search`. */
struct faro_bot {
    bot_style style;
    faro_id list;          /* of FARO_BOT, for a priority list */
    uint8_t *move_urgency; /* by move id */
    uint64_t stream_key;   /* worked out once, so that no game hashes the stream's name */
    faro_rng dice;
    search *search; /* for the bots that look ahead */
    int playouts;
    faro_rng dice_before; /* the last search */
    faro_bot_stop *stop;  /* may be NULL */
    void *stop_context;
};

/* Gives a copy a search of its own, if it needs one, to be freed with search_destroy. Returns false
 * if memory runs out. */
bool bot_equip(faro_bot *bot, const faro_content *content);

#endif
