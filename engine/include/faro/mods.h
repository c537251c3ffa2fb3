/* A player's mods for one game: which are installed, which are on, and loading the game with those
 * that work. faro_content_load knows nothing of this list, and fails on any broken mod. */
#ifndef FARO_MODS_H
#define FARO_MODS_H

#include "faro/content.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct faro_mods faro_mods;

typedef struct faro_mods_options {
    faro_load_options load; /* its `mods` are on, whatever the list says */
    const char *folder;     /* holds mods/ and mods.json; NULL for faro_data_folder */
    bool named_only; /* leave the list alone: only `load.mods` and what they require are on */
    /* Unless `load.language` is set: the language in the game's settings, else the environment's.
     * If it is set and no pack has it, a load warns. */
    bool players_language;
    bool skips_settings; /* with that, only the environment counts */
} faro_mods_options;

typedef enum faro_mod_source {
    FARO_MOD_SHIPPED, /* in external/mods; it starts off */
    FARO_MOD_USER,    /* in the player's mods folder; it starts on */
    FARO_MOD_NAMED    /* in `load.mods` */
} faro_mod_source;

/* What the last faro_mods_load made of a mod. */
typedef enum faro_mod_state {
    FARO_MOD_NOT_LOADED, /* it was off, or there has been no load */
    FARO_MOD_LOADED,
    FARO_MOD_LEFT_OUT
} faro_mod_state;

/* No text is NULL. They come from the mod's author, and may hold any character. */
typedef struct faro_mod_info {
    const char *id;      /* the name of its folder or zip, if its pack.json gives none */
    const char *version; /* empty if its pack.json gives none */
    const char *title;
    const char *description;
    const char *authors; /* with commas between them */
    const char *path;    /* of its folder or zip */
    faro_mod_source source;
    bool on; /* for the next load */
    faro_mod_state state;
    const char *problem; /* why it was left out, in one line; else empty */
} faro_mod_info;

/* Finds the mods and reads the list; it makes no file. The options are copied, but native packs
 * must outlive the result. A list that is damaged or from a newer Faro gets an error, and then no
 * mod of the list is on. Returns NULL if the game or a named mod cannot be found. Open it again to
 * see mods that have been added since. */
faro_mods *faro_mods_open(const faro_mods_options *options, faro_report *report);
/* Frees `mods`, which may be NULL. Content that was loaded from it stays. */
void faro_mods_destroy(faro_mods *mods);

/* How many mods there are. They are numbered from 0, in the order of their ids. */
int faro_mods_count(const faro_mods *mods);
/* NULL if there is none. The result lasts as long as `mods`, and follows switches and loads; its
 * `problem` lasts until the next load. */
const faro_mod_info *faro_mods_get(const faro_mods *mods, int index);
/* The same, by id. */
const faro_mod_info *faro_mods_find(const faro_mods *mods, const char *id);
/* Where the player puts mods. It may not exist yet, and is empty if there is no data folder. */
const char *faro_mods_folder(const faro_mods *mods);

/* Turns a mod on, with those that it requires, or off, with those that require it, and stores the
 * list. FARO_REFUSED: there is no such mod. FARO_BAD_INPUT: the list cannot be read or written, and
 * is as it was. Content that is loaded does not change. */
faro_status faro_mods_switch(faro_mods *mods, const char *id, bool on, faro_report *report);

/* Loads the game with the mods that are on. One that keeps the game from loading is left out, with
 * those that require it, and its errors go to the report. Returns NULL only if the game does not
 * load by itself. The caller destroys the content, which may outlive `mods`. */
faro_content *faro_mods_load(faro_mods *mods, faro_report *report);

/* Is given a game's id, and the path of its folder or zip. They last only for the call. */
typedef void faro_game_visitor(const char *id, const char *path, void *user);
/* Visits each game in external/games, without loading it. Of the options, only `external` and
 * `host` count. Returns false, with an error in the report, if there is no external folder. */
bool faro_games_list(const faro_load_options *options, faro_game_visitor *visit, void *user,
                     faro_report *report);

#ifdef __cplusplus
}
#endif
#endif
