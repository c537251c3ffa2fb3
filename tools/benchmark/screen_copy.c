/* Prints the microseconds of processor time that a plain copy of a whole screen takes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_PIXELS = 3840 * 2160, PIXEL_SIZE = 4, COPIES = 200 };

static char picture[MAX_PIXELS * PIXEL_SIZE];
static char screen[MAX_PIXELS * PIXEL_SIZE];
/* Volatile, so that the compiler cannot leave a copy out. */
static void *(*volatile copy)(void *, const void *, size_t) = memcpy;

int main(int count, char **words) {
    long pixels = count == 2 ? strtol(words[1], NULL, 10) : 0;
    if (pixels < 1 || pixels > MAX_PIXELS) {
        (void)fprintf(stderr, "usage: faro-screen-copy PIXELS, from 1 to %d\n", MAX_PIXELS);
        return 2;
    }
    size_t size = (size_t)pixels * PIXEL_SIZE;
    memset(picture, 1, size);
    copy(screen, picture, size);
    clock_t start = clock();
    for (int i = 0; i < COPIES; i++) {
        copy(screen, picture, size);
    }
    printf("%.1f\n", (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC / COPIES);
    return 0;
}
