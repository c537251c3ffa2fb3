/* One stored move and the state that it led to: a line of a replay, or one of a save's moves. */
#ifndef FARO_RECORD_STEP_H
#define FARO_RECORD_STEP_H

#include "record/renaming.h"
#include "record/stored_file.h"

typedef struct step {
    int seat;
    char move[FARO_MOVE_TEXT_SIZE];
    /* A move that faults leaves the state as it was, but counts toward "faro:recover". */
    bool faulted;
    uint64_t hash;
} step;

enum { STEP_DIFFERENCE_SIZE = 1024 };

/* Applies a move, and describes it unless it is refused. */
faro_status step_take(faro_game *game, const faro_move *move, step *taken);
/* Applies a stored step. Returns false, and says how, if the game goes another way. */
bool step_repeat(faro_game *game, const step *stored, const renaming *names,
                 char difference[STEP_DIFFERENCE_SIZE]);

/* Adds its members to an open object. */
void write_step(json_writer *writer, const step *taken);
bool read_step(const node *object, step *stored, faro_report *report);

#endif
