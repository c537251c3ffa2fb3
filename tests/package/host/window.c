/* A program outside Faro with the whole window, and names that the window and its toolkit use. */
#include "faro/play.h"

int stage_run;
int text_decode;

int main(int count, char **words) {
    return faro_play_main(count, words, &(faro_play_options){.game = "market"});
}
