/* What a move really does, told by a mod whose interceptors watch each action that has an amount
 * and raise a signal. It shares no code with previews. Whatever goes wrong here fails the test. */
#ifndef FARO_TESTS_WITNESSES_H
#define FARO_TESTS_WITNESSES_H

#include "support/written_game.h"

enum { MAX_WITNESSES = 1024, MAX_WATCHED = 30 };

/* A game of the battler kit, loaded with that mod. */
typedef struct watched_content {
    faro_content *content;
    faro_id actions[MAX_WATCHED];
    int action_count;
} watched_content;

/* With `jumbled`, the mod also throws random cards, relics, statuses and creatures into each fight.
 * The content is NULL if the game does not use the kit. The caller destroys it. */
watched_content load_watched(scratch_folder *folder, const char *game, bool jumbled);
bool is_watched(const watched_content *watched, faro_id action);

typedef struct witness {
    faro_id action;
    faro_entity cause;
    faro_entity target;
    faro_id definition;
    faro_number amount;
    faro_id move; /* that its cause was making, if that is a creature */
    bool is_late; /* it came after its cause had been played or used */
    bool
        is_doubtful; /* a loss of hit points that may be just the part of a hit that passed block */
} witness;

typedef struct testimony {
    witness items[MAX_WITNESSES];
    int count;
} testimony;

/* Makes a move in a game that keeps events, and answers its choices at random. Returns false if it
 * faults or does too much to keep. */
bool witness_move(const watched_content *watched, faro_game *game, faro_move move, faro_rng *dice,
                  testimony *told);

#endif
