/* Advice: what the bot "search" would do in a player's place. Players ask for it as a "hint". */
#ifndef FARO_ADVICE_H
#define FARO_ADVICE_H

#include "faro/sim.h"

#ifdef __cplusplus
extern "C" {
#endif

/* How long the window and the terminal let it think. */
#define FARO_ADVICE_SECONDS 2.0
#define FARO_MAX_ADVICE 32

typedef struct faro_advice_options {
    int playouts; /* for each move, from 2; FARO_DEFAULT_PLAYOUTS if 0 */
    /* After so long it gives the best so far. With 0 it has no clock, and always advises alike. */
    double seconds;
    faro_bot_stop *stop; /* ends it in the same way; may be NULL */
    void *user;
} faro_advice_options;

typedef struct faro_advice {
    /* One move; or in a choice, the picks that are left, in order, and "faro:confirm" if it needs
     * that. A longer choice is cut short. */
    faro_move moves[FARO_MAX_ADVICE];
    int count;
} faro_advice;

/* The scenario's key "advice". */
bool faro_scenario_gives_advice(const faro_content *content, faro_id scenario);

/* Advises the seat that is to move, from what that seat may know. It changes nothing in the game,
 * but no other thread may use the game meanwhile, so give a thread a fork. Options may be NULL.
 * FARO_REFUSED, with the reason in the report, means that the options are wrong, that the scenario
 * gives no advice, that the game is over, or that it has no move to advise. */
faro_status faro_game_advise(faro_game *game, const faro_advice_options *options,
                             faro_advice *advice, faro_report *report);

#ifdef __cplusplus
}
#endif
#endif
