/* The window, with its game compiled in. */
#include "faro/host.h"
#include "faro/play.h"

extern const faro_memory_file beacon_files[];

int main(int count, char **words) {
    faro_file_source source = faro_memory_source("embedded:beacon", beacon_files);
    faro_host host = {.sources = &source, .source_count = 1};
    return faro_play_main(count, words, &(faro_play_options){.game = source.root, .host = &host});
}
