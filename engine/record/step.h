/* One stored move and the state that it led to: a line of a replay, or one of a save's moves. */
#ifndef FARO_RECORD_STEP_H
#define FARO_RECORD_STEP_H

#include "faro/replay.h"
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
/* Reads a stored move, by today's names or by the file's. */
faro_status step_parse_move(faro_game *game, const char *text, const renaming *names,
                            faro_move *move);
/* Applies a stored step, and says how if the game goes another way. */
faro_playback step_play(faro_game *game, const faro_replay_step *stored, const renaming *names,
                        char difference[STEP_DIFFERENCE_SIZE]);
/* The last part of that. */
faro_playback step_compare_hash(const faro_game *game, uint64_t stored, const renaming *names,
                                char difference[STEP_DIFFERENCE_SIZE]);
/* As step_play. Returns whether it went as stored. */
bool step_repeat(faro_game *game, const step *stored, const renaming *names,
                 char difference[STEP_DIFFERENCE_SIZE]);

/* Adds its members to an open object. */
void write_step(json_writer *writer, const step *taken);
bool read_step(const node *object, step *stored, faro_report *report);

#endif
