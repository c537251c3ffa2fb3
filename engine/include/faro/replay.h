/* Reading a replay, to watch it or to play on from some step. faro/record.h writes and verifies
 * replays, and docs/replays.md gives their format. */
#ifndef FARO_REPLAY_H
#define FARO_REPLAY_H

#include "faro/record.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct faro_replay faro_replay;

/* Reads a replay without playing it. Of a file that is cut off or damaged it keeps the steps before
 * that, and gives a warning with the line; so it does for each pack that has changed. Returns NULL,
 * with the reason in the report, if not even the heading can be used. The caller destroys the
 * replay, before the content. One thread at a time may use it. */
faro_replay *faro_replay_open(const faro_content *content, const char *path, faro_report *report);
/* The same for the bytes of a file, which messages call `name`. They are copied. */
faro_replay *faro_replay_load(const faro_content *content, const char *name, const char *bytes,
                              size_t size, faro_report *report);
/* Frees the replay, which may be NULL. */
void faro_replay_destroy(faro_replay *replay);

typedef enum faro_replay_ending {
    FARO_ENDS_OVER,    /* the game was played to its end */
    FARO_ENDS_STOPPED, /* the replay is whole, but the game was left unfinished */
    FARO_ENDS_CUT_OFF, /* the closing line is missing, as after a crash */
    FARO_ENDS_DAMAGED  /* a line cannot be read */
} faro_replay_ending;

typedef struct faro_replay_info {
    const char *name;          /* its path */
    const char *engine;        /* the release that wrote it */
    const char *scenario_name; /* in full */
    faro_id scenario;          /* 0 if the content no longer has it */
    uint64_t seed;
    bool from_save;
    bool same_content; /* no pack was added, changed or removed since */
    int step_count;    /* of the sound part, without step 0 */
    faro_replay_ending ending;
    uint32_t winners; /* as the closing line says */
    int last_line;    /* the closing line, or the one that is cut off or damaged */
    /* Why it is cut off or damaged, with the file and the line; else NULL. */
    const faro_diagnostic *problem;
    const char *check; /* that failed, if faro_fuzz_write_replay wrote it; else empty */
} faro_replay_info;

/* What its heading and its end say. The replay owns the result. */
const faro_replay_info *faro_replay_get_info(const faro_replay *replay);

typedef struct faro_replay_step {
    int line;
    int seat;         /* FARO_NO_SEAT for step 0 */
    const char *move; /* as it is stored; empty for step 0 */
    bool faulted;     /* the move faulted, and was taken back */
    uint64_t hash;    /* of the state after it */
} faro_replay_step;

/* Step 0 is the set-up, and the moves are 1 to step_count. Returns NULL for any other. The replay
 * owns the result. */
const faro_replay_step *faro_replay_get_step(const faro_replay *replay, int number);

typedef enum faro_playback {
    FARO_PLAYED_AS_RECORDED,
    FARO_PLAYED_OTHERWISE, /* it was played, but led to another state; the game can go on */
    FARO_NOT_PLAYED        /* the move is refused and nothing changed, or the game cannot start */
} faro_playback;

/* Plays one step in a game of the replay's content that is not disposable. Step 0 starts or loads
 * the game afresh; for a later one it should stand just after the step before, as a fork of such a
 * game does too. Unless it goes as recorded, the report gets an error with the line. */
faro_playback faro_replay_play(faro_replay *replay, int number, faro_game *game,
                               faro_report *report);

/* The move of a step, for a game that stands just before it, to be applied by other means. Gives
 * FARO_REFUSED unless it is legal; for a step that exists, faro_game_error then has the reason. */
faro_status faro_replay_move(faro_replay *replay, int number, faro_game *game, faro_move *move);

#ifdef __cplusplus
}
#endif
#endif
