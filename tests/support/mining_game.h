/* "mine", a small game with a little of everything: Lua, a translation, tests, mods and a deck. */
#ifndef FARO_TESTS_MINING_GAME_H
#define FARO_TESTS_MINING_GAME_H

#include "support/scratch_folder.h"

/* Writes mine/, external/ with the mod "rope", deck.json and an empty data/. */
void write_mining_game(scratch_folder *folder);
/* Writes the mod lamp.zip into the working folder. */
void write_lamp_zip(void);

/* Moves, up to NULL, from the start to the middle of a choice, and from there to the end. */
extern const char *const mining_opening[];
extern const char *const mining_ending[];

#endif
