/* What the parts of faro/mods.h share. */
#ifndef FARO_MODS_MODS_H
#define FARO_MODS_MODS_H

#include "faro/mods.h"
#include "packs/pack_manifest.h"

typedef enum mod_choice { CHOICE_NONE, CHOICE_OFF, CHOICE_ON } mod_choice;

typedef struct mod {
    faro_mod_info info;
    pack_manifest manifest;
    const char *other_game; /* the game that it is for, if that is not this one */
    mod_choice choice;      /* in the list */
    bool marked;            /* by whichever walk is under way */
} mod;

struct faro_mods {
    arena memory;
    arena problems; /* of the last load */
    faro_load_options load;
    const char *game_id;
    const char *data_folder; /* NULL if there is none */
    const char *mods_folder;
    const char *list_path;
    bool named_only;
    bool insists_on_language;
    bool list_is_sound;
    mod *items; /* sorted by id */
    int count;
};

/* NULL if no mod has that id. */
mod *mods_find(const faro_mods *mods, const char *id);
void mods_clear_marks(faro_mods *mods);
/* Marks a mod and all that it requires. */
void mods_mark_required(faro_mods *mods, mod *needy);

/* Reads the list, and works out which mods are on. Returns false, with nothing changed or reported,
 * if memory runs out. */
bool mod_list_read(faro_mods *mods, faro_report *report);

#endif
