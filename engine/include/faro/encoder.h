/* A scenario as a fixed list of numbers and a fixed list of actions, for programs that learn to
 * play. Both follow from the content and the options alone. docs/learning.md has the rules. */
#ifndef FARO_ENCODER_H
#define FARO_ENCODER_H

#include "faro/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* One thread at a time may use it. */
typedef struct faro_encoder faro_encoder;

#define FARO_ENCODER_DEFAULT_ROWS 16
#define FARO_ENCODER_MAX_ROWS 256

typedef struct faro_encoder_options {
    faro_id scenario; /* the default one if 0 */
    /* The most entities of a zone that are described one by one: FARO_ENCODER_DEFAULT_ROWS if 0,
     * and none if it is below 0. */
    int rows;
    bool free_moves; /* offer them even while there are others */
} faro_encoder_options;

/* Options may be NULL. Returns NULL, with the reason in the report, on failure. The caller destroys
 * the encoder, before the content. */
faro_encoder *faro_encoder_create(const faro_content *content, const faro_encoder_options *options,
                                  faro_report *report);
/* Frees the encoder, which may be NULL. */
void faro_encoder_destroy(faro_encoder *encoder);

typedef struct faro_feature {
    const char *name; /* such as "player.hp" or "hand.has.jab" */
    float low;
    float high;
} faro_feature;

/* How many numbers an observation has. */
int faro_encoder_feature_count(const faro_encoder *encoder);
/* One of them, from 0. The encoder owns it. Returns NULL past the last one. */
const faro_feature *faro_encoder_feature(const faro_encoder *encoder, int index);
/* How many actions there are. They are numbered from 0. */
int faro_encoder_action_count(const faro_encoder *encoder);
/* Such as "end_turn" or "play jab". The encoder owns it. Empty past the last one. */
const char *faro_encoder_action_name(const faro_encoder *encoder, int action);

/* A move that is being put together, an action at a time. Zero it for each decision. */
typedef struct faro_draft {
    faro_move move;
    bool is_complete; /* `move` is ready to be applied */
    /* The rest is the encoder's. */
    int settled;
    int narrowed_by;
    int page;
} faro_draft;

/* Fills `features` with what the seat may know. The draft counts only if that seat is to move.
 * FARO_REFUSED, with zeros, means a game of other content or seats, or that there is no such seat.
 */
faro_status faro_encoder_observe(faro_encoder *encoder, faro_game *game, int seat,
                                 const faro_draft *draft, float *features);
/* Fills `mask`, a place for each action, with whether the seat to move can take it next, and
 * returns how many it can. That is 0 only if the draft is complete, the game lists no move, or
 * either does not fit the encoder. */
int faro_encoder_mask(faro_encoder *encoder, faro_game *game, const faro_draft *draft, bool *mask);
/* Adds an action to the draft, and then every pick that can go only one way. The game does not
 * change. FARO_REFUSED, for an action that the mask rules out, leaves the draft as it was. */
faro_status faro_encoder_take(faro_encoder *encoder, faro_game *game, faro_draft *draft,
                              int action);

#ifdef __cplusplus
}
#endif
#endif
