/* Games that a test writes out as text and then loads. JSON is written with ` for ", which keeps
 * it readable inside a C string. Whatever goes wrong here fails the test. */
#ifndef FARO_TESTS_WRITTEN_GAME_H
#define FARO_TESTS_WRITTEN_GAME_H

#include "support/played_games.h"
#include "support/scratch_folder.h"

/* Returns the file's full path. */
const char *write_json(scratch_folder *folder, const char *name, const char *text);
/* Writes the pack.json of the pack `id` in the folder `id`, and `content`, unless it is NULL, as
 * its rules.json. `manifest` holds further keys, each after a comma. Returns the pack's path. */
const char *write_pack(scratch_folder *folder, const char *id, const char *manifest,
                       const char *content);

/* Loads a game that has no error. The caller destroys the result. */
faro_content *load_valid(const faro_load_options *options);
/* The same for a game of one file, whose folder is gone once it has been read. */
faro_content *load_written(const char *id, const char *content);
/* A game that keeps its events, at the first decision of a scenario. The caller destroys it. */
faro_game *start_watched(const faro_content *content, const char *scenario, uint64_t seed);
faro_id find_known(const faro_content *content, faro_category category, const char *name);
/* A stat of a seat's player, rounded down. */
int64_t player_stat(const faro_game *game, int seat, const char *name);

/* Calls back with the path of each game in external/games and tests/games. */
void for_each_game_folder(void (*visit)(const char *path, void *user), void *user);

#endif
