/* The faro command as a library (faro::cli), for a game with native packs. Its program then has
 * every command, such as check, play, test, sim and fuzz. docs/starting.md has an example. */
#ifndef FARO_CLI_H
#define FARO_CLI_H

#include "faro/native.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What a program adds to the command. For a window, `play` starts the program faro-play-ID, by the
 * game's id, which needs the same native packs: see faro_play_main. */
typedef struct faro_cli_options {
    const faro_native_pack *const *native_packs;
    int native_pack_count;
} faro_cli_options;

/* All of the command: reads its command line, does the work, and returns its exit status. Unlike
 * the engine it prints, sets the locale, and exits if memory runs out, so call it once, from main.
 * Options may be NULL. */
int faro_cli_main(int count, char **words, const faro_cli_options *options);

#ifdef __cplusplus
}
#endif
#endif
