/* A replay as its reader leaves it. */
#ifndef FARO_RECORD_REPLAY_H
#define FARO_RECORD_REPLAY_H

#include "faro/replay.h"
#include "record/renaming.h"
#include "record/stored_file.h"

enum { REPLAY_MEBIBYTE_LIMIT = 256 };

#define REPLAY_SIZE_LIMIT ((size_t)REPLAY_MEBIBYTE_LIMIT << 20)

typedef struct replay_line {
    faro_replay_step step;
    /* In the replay's text. What only explains a step is read from here when it is needed. */
    const char *start;
    size_t length;
} replay_line;

struct faro_replay {
    const faro_content *content;
    faro_replay_info info;
    char *text;
    arena memory;
    const node *stored_heading; /* with the names that the file has */
    heading heading;
    renaming names;
    replay_line *lines; /* by step */
    int capacity;
    bool ran_out; /* a set-up has failed for want of memory; whoever asks clears it first */
    faro_report *problems; /* holds info.problem */
};

/* As faro_replay_open, but without the warning of info.problem. `failed_line` gets the line of a
 * heading that cannot be used, or else 0. */
faro_replay *replay_open_quietly(const faro_content *content, const char *path, int *failed_line,
                                 faro_report *report);

/* As faro_replay_play. `damaged` is set if step 0 fails because its save cannot be read. */
faro_playback replay_play(faro_replay *replay, int number, faro_game *game, bool *damaged,
                          faro_report *report);

#endif
