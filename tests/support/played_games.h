/* The games of the checkout, loaded and played by bots. Whatever goes wrong here fails the test. */
#ifndef FARO_TESTS_PLAYED_GAMES_H
#define FARO_TESTS_PLAYED_GAMES_H

#include "faro/sim.h"

#define FIGHTS_FOLDER FARO_SOURCE_DIR "/tests/games/fights"
#define UPGRADES_FOLDER FARO_SOURCE_DIR "/tests/games/upgrades"
#define KIT_FOLDER FARO_SOURCE_DIR "/tests/games/kit"
#define MARKET_FOLDER FARO_SOURCE_DIR "/external/games/market"
#define SKIRMISH_FOLDER FARO_SOURCE_DIR "/tests/games/skirmish"

/* `mod` is a folder, or NULL. */
faro_content *load_with_mod(const char *folder, const char *mod);
faro_game *start_named(const faro_content *content, const char *scenario, uint64_t seed);
void apply_text(faro_game *game, const char *move);
/* Any listed move, evenly. */
faro_move pick_any_move(faro_game *game, faro_rng *dice);
/* All of a file, terminated. The caller frees it. */
char *read_all_text(const char *path);
void assert_file_is(const char *path, const char *expected);
/* A copy with the first `old`, which must be there, replaced. The caller frees it. */
char *replace_first(const char *text, const char *old, const char *replacement);

#endif
