/* What outlives a run of the program: replays, saves and stored decks. The files hold names, never
 * indices, and open in every later release. docs/saves.md and docs/replays.md give their formats.
 */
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

/* Begins the replay of a game that is not disposable, from where it stands: one that was loaded, or
 * has had a move, gets a save in its heading. The game must outlive the recorder, and not be
 * started or loaded again meanwhile. A file that is already at `path` stays as it is until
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

/* Replaces the game with a saved one, after the packs' renames and migrations. What the content no
 * longer has is skipped with a warning, and written again by the next save. On FARO_BAD_INPUT or
 * FARO_NO_MEMORY the game is as it was. */
faro_status faro_game_load(faro_game *game, const char *text, size_t size, faro_report *report);

/* ---- Save slots: the saves of one game, in a folder ----
 *
 * A slot's name is any text of up to FARO_SAVE_NAME_SIZE - 1 bytes of UTF-8 without a control
 * character. Spaces around it, and the case of ASCII letters, do not count. "autosave",
 * "autosave-2" and so on are written by faro_saves_autosave alone.
 *
 * Unless these give FARO_OK, the report says why and no save has changed. FARO_REFUSED is for a
 * name that cannot be used, and FARO_BAD_INPUT for a file or folder. */

#define FARO_SAVE_NAME_SIZE 65

/* One thread at a time may use it. Several, in any processes, may share a folder. */
typedef struct faro_saves faro_saves;

/* `folder` is NULL for saves/ in faro_data_folder. Nothing is made until the first write. Returns
 * NULL, with the reason in the report, on failure. The caller destroys it, before the content. */
faro_saves *faro_saves_create(const faro_content *content, const char *folder, faro_report *report);
/* Frees `saves`, which may be NULL. The files stay. */
void faro_saves_destroy(faro_saves *saves);
/* The folder that holds the slots. `saves` owns the text. */
const char *faro_saves_folder(const faro_saves *saves);

/* Only faro_saves_delete changes a file that is not sound. */
typedef enum faro_save_condition {
    FARO_SAVE_SOUND,
    FARO_SAVE_DAMAGED, /* or missing, or unreadable */
    FARO_SAVE_NEWER,   /* of a format that this release does not read */
    FARO_SAVE_UNFIT    /* whole, but this content cannot go on with it */
} faro_save_condition;

typedef struct faro_save_info {
    const char *name;
    const char *path;
    bool is_autosave;
    faro_save_condition condition;
    const char *problem; /* empty if it is sound */
    int64_t written;     /* in microseconds since 1970, UTC */
    /* It is sound, or else damaged with a sound previous save. The rest describes the game that
     * faro_saves_load would give, and is 0 if there is none. */
    bool opens;
    bool patched; /* a pack was added, changed or removed since */
    faro_id scenario;
    faro_id scene;
    uint64_t seed;
    int moves;
    faro_result result;
    int metric_count; /* the scenario's: see faro_metric_name */
    const faro_number *metrics;
} faro_save_info;

/* Reads every slot. A folder that does not exist has none. What the next four return describes that
 * moment, and is valid until the next faro_saves_list. */
faro_status faro_saves_list(faro_saves *saves, faro_report *report);
/* How many slots there are. */
int faro_saves_count(const faro_saves *saves);
/* A slot, from 0, newest first. Returns NULL past the last one. */
const faro_save_info *faro_saves_get(const faro_saves *saves, int index);
/* The slot of that name, or NULL. */
const faro_save_info *faro_saves_find(const faro_saves *saves, const char *name);
/* What "continue" means: the newest autosave whose game is not over, or NULL. It may not open. */
const faro_save_info *faro_saves_unfinished(const faro_saves *saves);

/* As faro_game_load. If the slot is damaged, its previous save opens, with a warning. A slot that
 * does not exist is FARO_REFUSED. */
faro_status faro_saves_load(faro_saves *saves, const char *name, faro_game *game,
                            faro_report *report);

typedef struct faro_save_options {
    bool replace; /* without it, a slot that exists is FARO_REFUSED: ask the player */
} faro_save_options;

/* Returns when the save is on the disk. What the slot held becomes its previous save. Options may
 * be NULL. */
faro_status faro_saves_write(faro_saves *saves, const char *name, faro_game *game,
                             const faro_save_options *options, faro_report *report);

/* Call it after a start or a load, and after every move. It replaces only an earlier position of
 * the same run that `saves` wrote or loaded, or a game that is over. Any other run takes the next
 * free autosave, so to abandon one, delete it. After a failure, the next call catches up. */
faro_status faro_saves_autosave(faro_saves *saves, faro_game *game, faro_report *report);
/* The slot that the last autosave, or the last load of one, used; else an empty string. */
const char *faro_saves_autosave_name(const faro_saves *saves);

/* Removes a slot and its previous save, in whatever condition. One that does not exist is
 * FARO_REFUSED. */
faro_status faro_saves_delete(faro_saves *saves, const char *name, faro_report *report);

/* ---- Settings: a program's own numbers, switches and words, in settings.json ---- */

typedef struct faro_setting {
    const char *name;
    faro_type type; /* FARO_TYPE_NUMBER, FARO_TYPE_BOOLEAN or FARO_TYPE_WORD */
    faro_value value;
    faro_number minimum; /* of a number */
    faro_number maximum;
    char *text;       /* of a word, in place of `value` */
    size_t text_size; /* the room there */
} faro_setting;

/* `folder` is NULL for faro_data_folder. A setting that is not stored keeps its value. A file that
 * is damaged or newer gives FARO_BAD_INPUT, with the reason in the report, and changes no value. */
faro_status faro_settings_read(const faro_content *content, const char *folder,
                               faro_setting *settings, int count, faro_report *report);
/* Replaces the file in one step, and keeps its other settings. Gives FARO_BAD_INPUT, with the
 * reason in the report, if it cannot; a file that faro_settings_read refuses is left alone. */
faro_status faro_settings_write(const faro_content *content, const char *folder,
                                const faro_setting *settings, int count, faro_report *report);

/* ---- Stored decks: a JSON object of levelled cards, from id to level ---- */

typedef struct faro_deck faro_deck;

/* Returns NULL, with the reason in the report, on failure. The caller destroys the deck. */
faro_deck *faro_deck_read(const char *path, faro_report *report);
/* Frees the deck, which may be NULL. */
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
