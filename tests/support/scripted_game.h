/* A small fight with one Lua file, script.lua. Whatever goes wrong here fails the test. */
#ifndef FARO_TESTS_SCRIPTED_GAME_H
#define FARO_TESTS_SCRIPTED_GAME_H

#include "support/written_game.h"

/* The hero has the stats `gold` and `seen`, and starts with the script's card "trial", two "pebble"
 * and a "rock" in its hand, against a "rat". Returns the game's folder. */
const char *write_scripted_game(scratch_folder *folder, const char *script);
/* The script has `before` on line 1, and on line 2 a "trial" whose `play` has this body. */
const char *write_trial(scratch_folder *folder, const char *before, const char *body);
/* The code on one line with more constants before it than an instruction of Lua can name. It lasts
 * until the next call. */
const char *after_many_constants(const char *code);
/* The caller destroys the report. */
faro_report *report_of_load(const char *game);

#endif
