/* A profile is kept as the tree of its file, so that whatever this release or this content does
 * not know stays stored. A game is written as a tree too, and merged into that. */
#ifndef FARO_RECORD_PROFILE_H
#define FARO_RECORD_PROFILE_H

#include "faro/profile.h"
#include "record/stored_file.h"
#include "json/tree_edit.h"

/* One version of the file, and what the public calls show of it. */
typedef struct profile_contents {
    arena memory;
    uint64_t text_hash;
    const node *root;
    const faro_profile_entry *variables;
    const faro_past_game *history;
    const faro_statistics *statistics;
} profile_contents;

struct faro_profile {
    const faro_content *content;
    arena memory;
    const char *folder;
    const char *path;
    const char *previous_path;
    const char *draft_path;
    profile_contents contents;
    uint64_t merged; /* the profile_game_hash of the last merge */
};

/* profile_view.c. Fills in the rest from `root`. Returns false after reporting. */
bool profile_view(profile_contents *contents, const faro_content *content, faro_report *report);

/* profile_game.c. Covers all that a merge depends on, up to the end of the game. */
uint64_t profile_game_hash(const faro_game *game, const faro_profile_merge_options *options);
/* An object of "identity", the variables at the "start" and "now", and once the game has ended its
 * "entry" in the history and the "groups" of statistics that it counts in. */
void write_profile_game(json_writer *writer, const faro_game *game,
                        const faro_profile_merge_options *options);

/* profile_merge.c. The profile's tree with such an object taken in. */
node profile_merged(tree_editor *edit, const faro_content *content, node root, const node *game);

#endif
