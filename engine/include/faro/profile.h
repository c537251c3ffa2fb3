/* What a player keeps from game to game: a history, statistics, and the variables and achievements
 * that content writes. docs/profile.md has the rules and the format. */
#ifndef FARO_PROFILE_H
#define FARO_PROFILE_H

#include "faro/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* One thread at a time may use it. Several, in any processes, may share a folder. */
typedef struct faro_profile faro_profile;

/* `folder` is NULL for faro_data_folder. A profile that does not exist is empty, and nothing is
 * made until there is something to keep. Returns NULL, with the reason in the report, for one that
 * is damaged or newer, and leaves that alone. The caller destroys it, before the content. */
faro_profile *faro_profile_open(const faro_content *content, const char *folder,
                                faro_report *report);
/* Frees the profile, which may be NULL. Its file stays. */
void faro_profile_destroy(faro_profile *profile);
/* Its file, which may not exist yet. The profile owns the text. */
const char *faro_profile_path(const faro_profile *profile);

/* ---- Playing with a profile ---- */

/* Use it in place of faro_game_start_with, whose result it returns. The profile's variables become
 * options, except where `start` gives one, and the game gets an identity if `start` has none. */
faro_status faro_profile_start(const faro_profile *profile, faro_game *game,
                               const faro_start_options *start);

typedef struct faro_profile_merge_options {
    int64_t date;   /* now, in seconds since 1970, UTC */
    int seat;       /* the player's */
    bool abandoned; /* the player gives the game up, if it is not over */
} faro_profile_merge_options;

/* Takes in a game that faro_profile_start began, even if it has since been saved and loaded. Call
 * it after a load and after every move, before the autosave: it touches the disk only if the game
 * has changed a variable or ended. A game counts once, however often and at whichever of its
 * positions it is merged; its first ending goes into the history and the statistics.
 *
 * A game without an identity is FARO_REFUSED. Unless it gives FARO_OK, the report says why, nothing
 * has changed, and the next call catches up. Options may be NULL. */
faro_status faro_profile_merge(faro_profile *profile, const faro_game *game,
                               const faro_profile_merge_options *options, faro_report *report);

/* ---- Reading. What these return is valid until the next merge. Lists go on by `next`. ---- */

/* A value, or one item of a list. An entity is kept as its definition. */
typedef struct faro_profile_item {
    const struct faro_profile_item *next;
    faro_type type;    /* never a list; FARO_TYPE_NONE for none, and for a scenario */
    faro_value value;  /* 0 for a name that the content no longer has */
    const char *name;  /* "2.5", "true", "rain", "game:lantern", "none" */
    const char *title; /* for players */
    int level;         /* of an entity; else 0 */
    const struct faro_profile_item *attachments;
} faro_profile_item;

typedef struct faro_profile_entry {
    const struct faro_profile_entry *next;
    const char *name;
    const char *title;
    faro_id stat; /* of an option or a variable that the content has; else 0 */
    bool is_list;
    const faro_profile_item *items; /* exactly one, unless it is a list */
} faro_profile_entry;

/* The variables that some game has changed. Any other has its default. */
const faro_profile_entry *faro_profile_variables(const faro_profile *profile);
/* Whether the player has earned an achievement, which is an id of FARO_DEFINITION. */
bool faro_profile_achieved(const faro_profile *profile, faro_id achievement);

typedef enum faro_outcome {
    FARO_OUTCOME_WON,
    FARO_OUTCOME_LOST,
    FARO_OUTCOME_TIED,
    FARO_OUTCOME_ABANDONED,
    FARO_OUTCOME_FAULTED
} faro_outcome;

/* "won", "lost", "tied", "abandoned" or "faulted". */
const char *faro_outcome_name(faro_outcome outcome);

typedef struct faro_past_game {
    const struct faro_past_game *next;
    uint64_t identity;
    int64_t date;
    uint64_t seed;
    faro_outcome outcome;
    const faro_profile_item *scenario; /* its `value` is an id of FARO_SCENARIO */
    const faro_profile_entry *options; /* as the game left them, without the variables */
    const faro_profile_entry *metrics;
    /* The scenario's "history", or else the player's zones in play, such as a deck. */
    const faro_profile_entry *details;
} faro_past_game;

#define FARO_HISTORY_LIMIT 500

/* The last games that ended, newest first. */
const faro_past_game *faro_profile_history(const faro_profile *profile);

typedef struct faro_statistics {
    const struct faro_statistics *next;
    /* Which games: NULL for all, else "scenario" or an option, with one value. */
    const faro_profile_entry *of;
    int64_t games;
    int64_t wins;
    int64_t losses;
    int64_t ties;
    int64_t abandoned;
    int64_t streak; /* wins in a row, up to now */
    int64_t best_streak;
} faro_statistics;

/* Never NULL. The first is of all games, also of those that have left the history. */
const faro_statistics *faro_profile_statistics(const faro_profile *profile);

#ifdef __cplusplus
}
#endif
#endif
