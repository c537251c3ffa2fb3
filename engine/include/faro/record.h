/* What outlives a run of the program: replays, saves and stored decks. The files hold names, never
 * indices, and open in every later release. docs/replays.md gives their formats. */
#ifndef FARO_RECORD_H
#define FARO_RECORD_H

#include "faro/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The folder for what a player of this game keeps: FARO_DATA/GAME_ID, or else
 * XDG_DATA_HOME/faro/GAME_ID, or else ~/.local/share/faro/GAME_ID. It may not exist yet. The caller
 * frees it with faro_free. Returns NULL, with the reason in the report, on failure. */
char *faro_data_folder(const faro_content *content, faro_report *report);

/* ---- Recording a replay ---- */

typedef struct faro_recorder faro_recorder;

/* Begins the replay of a game that has been started, has had no move yet, and is not disposable.
 * The game must outlive the recorder. A file that is already at `path` stays as it is until
 * faro_recorder_finish succeeds. Returns NULL, with the reason in the report, on failure. */
faro_recorder *faro_recorder_create(faro_game *game, const char *path, faro_report *report);

/* Use it in place of faro_game_apply, whose result it returns. Each move that is not refused
 * reaches the file at once. A failed write does not stop play: faro_recorder_finish reports it. */
faro_status faro_recorder_apply(faro_recorder *recorder, const faro_move *move);

/* Closes the replay, whether or not the game is over, and destroys the recorder, which may be
 * NULL. Gives FARO_BAD_INPUT, with the reason in the report, if any write failed. */
faro_status faro_recorder_finish(faro_recorder *recorder, faro_report *report);

/* ---- Verifying a replay ---- */

typedef enum faro_verdict {
    FARO_REPLAY_UNREADABLE, /* missing, damaged, or of a newer format */
    FARO_REPLAY_CUT_OFF,    /* what there is matches, but the end is missing */
    FARO_REPLAY_DIFFERS,
    FARO_REPLAY_MATCHES
} faro_verdict;

typedef struct faro_verification {
    faro_verdict verdict;
    /* The step that differs, or else the last that matched. Set-up is step 0. */
    int step;
    int line;                       /* where it failed; 0 if no line is at fault */
    char move[FARO_MOVE_TEXT_SIZE]; /* of the step that differs */
    faro_result result;             /* of a replay that matches; not over if play was stopped */
} faro_verification;

/* Plays a replay again and compares the state after every step. Gives FARO_BAD_INPUT, with the
 * reason in the report, unless it matches. Packs that have changed since it was recorded are
 * warnings, and do not fail it by themselves. `verification` may be NULL. */
faro_status faro_replay_verify(const faro_content *content, const char *path,
                               faro_verification *verification, faro_report *report);

/* ---- Saves ---- */

/* The game as JSON text, which the caller frees with faro_free. Returns NULL, with the reason in
 * the report, on failure. The game is not changed. */
char *faro_game_save(faro_game *game, faro_report *report);

/* Replaces the game with a saved one. What the content no longer has is skipped with a warning,
 * and written again by the next save. On FARO_BAD_INPUT or FARO_NO_MEMORY the game is as it was. */
faro_status faro_game_load(faro_game *game, const char *text, size_t size, faro_report *report);

/* ---- Stored decks: a JSON object of levelled cards, from id to level ---- */

typedef struct faro_deck faro_deck;

/* Returns NULL, with the reason in the report, on failure. The caller destroys the deck. */
faro_deck *faro_deck_read(const char *path, faro_report *report);
void faro_deck_destroy(faro_deck *deck);

/* Takes each card as often as its level says, by the command "faro:take". An unknown card, or a
 * level past a card's max_level, is skipped with a warning, and the deck remembers it. */
faro_status faro_deck_take(faro_deck *deck, faro_game *game, faro_report *report);

/* Writes the levelled cards of seat 0, with whatever `deck` skipped. `deck` may be NULL. On
 * failure, a file that is already at `path` stays as it is. */
faro_status faro_deck_write(const faro_deck *deck, const faro_game *game, const char *path,
                            faro_report *report);

#ifdef __cplusplus
}
#endif
#endif
