/* The folder of slots behind faro_saves. */
#ifndef FARO_RECORD_SAVE_FOLDER_H
#define FARO_RECORD_SAVE_FOLDER_H

#include "record/save_slot.h"

/* The autosave that the game in hand may replace, as it was last written or loaded. */
typedef struct held_autosave {
    save_name name;   /* empty if there is none */
    uint64_t latest;  /* the fingerprint of its file */
    uint64_t earlier; /* that of a previous save that has been looked at, or 0 */
    bool earlier_is_sound;
    faro_id scenario;
    uint64_t seed;
    uint64_t identity;
    int moves;
    int undo_count;
    uint64_t hash;
} held_autosave;

struct faro_saves {
    char *folder;
    faro_game *trial; /* a file is judged by loading it into this */
    held_autosave held;
    uint64_t full_stamp; /* of the autosaves when none was last found spare, or 0 */
    bool swept;          /* the drafts of killed writes have been removed */
    arena listing;
    faro_save_info *slots;
    int count;
};

/* The names of the folder's files. A folder that does not exist has none. */
faro_status saves_read_folder(const faro_saves *saves, arena *memory, folder_listing *files,
                              faro_report *report);
/* Whether a file's name ends with `suffix`, and has something before it. */
bool has_suffix(const char *file, const char *suffix);

#endif
