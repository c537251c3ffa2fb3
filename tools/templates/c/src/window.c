/* Faro's window, with this game's native pack. Views of your own go in these options too. */
#include <faro/play.h>

#include "grid.h"

int main(int count, char **words) {
    const faro_native_pack *const packs[] = {&grid_pack};
    faro_play_options options = {.native_packs = packs, .native_pack_count = 1};
    return faro_play_main(count, words, &options);
}
