/* Saving and loading in tests. Whatever goes wrong here fails the test. */
#ifndef FARO_TESTS_SAVED_GAMES_H
#define FARO_TESTS_SAVED_GAMES_H

#include "faro/record.h"
#include "support/played_games.h"

#define FORMATS_FOLDER FARO_SOURCE_DIR "/tests/formats"
#define CARAVAN_FOLDER FORMATS_FOLDER "/caravan"
#define BEACON_FOLDER FARO_SOURCE_DIR "/external/games/beacon"

/* The caller frees the text with faro_free. */
char *save_text(faro_game *game);
/* The caller destroys the report. */
faro_report *load_text(faro_game *game, const char *text, faro_status expected);
/* Mostly changes a digit, since that leaves the text JSON. */
void damage_text(char *text, size_t size, faro_rng *dice);

/* Moves, up to NULL, that take Caravan from its start to the middle of a choice. By then its state
 * holds every sort of name and value. */
extern const char *const caravan_opening[];
/* Those that go on from there to its end. */
extern const char *const caravan_ending[];
void apply_texts(faro_game *game, const char *const *moves);
/* Records the moves, and closes the replay. */
void record_texts(faro_game *game, const char *const *moves, const char *path);

#endif
