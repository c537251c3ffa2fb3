/* Recording all the games that a program's player plays, and finding those replays again.
 * docs/watching.md has the rules. */
#ifndef FARO_RECORDING_H
#define FARO_RECORDING_H

#include "faro/replay.h"

#ifdef __cplusplus
extern "C" {
#endif

/* How many replays the player's folder keeps. Files that were renamed are left alone. */
#define FARO_KEPT_REPLAY_LIMIT 50

/* Gives each game that is started or loaded a replay of its own. */
typedef struct faro_recording faro_recording;

typedef struct faro_recording_options {
    /* A file that the player asked for, or NULL. After "fight.jsonl", a later game takes the first
     * of "fight-2.jsonl", "fight-3.jsonl", ... that is free. A loaded game replaces no file. */
    const char *path;
    bool keeps; /* each game also goes to replays/ in faro_data_folder */
    /* The full name of a scene in which a game is only set up, or NULL. The replay of a game that
     * had no move outside it is not kept, and at `path` the next game replaces it. */
    const char *set_up_scene;
    const struct faro_host *host; /* for its memory, since it may outlive any one content */
} faro_recording_options;

/* The options are copied. Returns NULL if memory runs out. */
faro_recording *faro_recording_create(const faro_recording_options *options);
/* Frees the recording, which may be NULL. End the replay first, to hear of any failure. */
void faro_recording_destroy(faro_recording *recording);

/* Ends any replay, and begins one of `game`, which must last until that ends. Gives FARO_BAD_INPUT
 * if the file that was asked for cannot be begun. Trouble with the kept one is only a warning. */
faro_status faro_recording_begin(faro_recording *recording, faro_game *game, faro_report *report);
/* Use it in place of faro_game_apply, whose result it returns, with or without a replay. */
faro_status faro_recording_apply(faro_recording *recording, faro_game *game, const faro_move *move);
/* Call it before the game is started again, loaded or destroyed. */
void faro_recording_end(faro_recording *recording, faro_report *report);

/* For content that was reloaded: makes `next`, a game of the new content, go on from where `game`
 * stands, and gives it a replay in place of that game's. If the game does not fit, it gives the
 * status of faro_game_load, and neither game nor the replay has changed. */
faro_status faro_recording_carry(faro_recording *recording, faro_game *game, faro_game *next,
                                 faro_report *report);

/* Where the file that was asked for is, or was last, written; else an empty string. */
const char *faro_recording_path(const faro_recording *recording);
/* The same for the kept replay. It is empty once a replay has proved not worth keeping. */
const char *faro_recording_kept_path(const faro_recording *recording);
/* Whether a file was asked for, and the present game has none. */
bool faro_recording_is_lacking(const faro_recording *recording);
/* Whether any file that was asked for could not be written. */
bool faro_recording_has_failed(const faro_recording *recording);

/* ---- Progress: the number that marks the timeline of a replay, such as the floor ---- */

/* NULL if the scenario names none. */
const char *faro_scenario_progress_title(const faro_content *content, faro_id scenario);
/* 0 if it names none. */
faro_number faro_game_progress(const faro_game *game);

/* ---- The kept replays ---- */

typedef struct faro_kept_replays faro_kept_replays;

typedef struct faro_kept_replay {
    const char *name;
    const char *path;
    int64_t written; /* in microseconds since 1970, UTC */
    /* FARO_ENDS_DAMAGED if its heading cannot be read; then the rest is 0. */
    faro_replay_ending ending;
    faro_id scenario; /* 0 if the content has none of that name */
    uint64_t seed;
    uint64_t identity; /* as in the profile's history, or 0 */
    bool from_save;    /* it begins with a save */
    int steps;
    uint32_t winners;
} faro_kept_replay;

/* Reads the first and last line of each replay in the folder, which need not exist. Returns NULL,
 * with the reason in the report, on failure. The caller destroys the list. */
faro_kept_replays *faro_kept_replays_list(const faro_content *content, faro_report *report);
/* Frees the list, which may be NULL. The files stay. */
void faro_kept_replays_destroy(faro_kept_replays *list);
/* The folder that was read. The list owns the text. */
const char *faro_kept_replays_folder(const faro_kept_replays *list);
/* How many replays it has. */
int faro_kept_replays_count(const faro_kept_replays *list);
/* From 0, newest first; NULL past the end. */
const faro_kept_replay *faro_kept_replays_get(const faro_kept_replays *list, int index);

#ifdef __cplusplus
}
#endif
#endif
