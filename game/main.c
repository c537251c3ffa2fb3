#include "faro/play.h"

int main(int count, char **words) {
    return faro_play_main(count, words, NULL);
}
