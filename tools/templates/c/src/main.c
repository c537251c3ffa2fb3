/* The faro command, with this game's native pack: check, play, test, sim, fuzz and the rest. */
#include <faro/cli.h>

#include "grid.h"

int main(int count, char **words) {
    const faro_native_pack *const packs[] = {&grid_pack};
    faro_cli_options options = {.native_packs = packs, .native_pack_count = 1};
    return faro_cli_main(count, words, &options);
}
