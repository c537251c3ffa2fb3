/* Prints the microseconds of processor time that a plain copy of a 1280 by 720 screen takes. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { PIXELS = 1280 * 720, COPIES = 500 };

static uint32_t picture[PIXELS];
static uint32_t screen[PIXELS];
/* Volatile, so that the compiler cannot leave a copy out. */
static void *(*volatile copy)(void *, const void *, size_t) = memcpy;

int main(void) {
    memset(picture, 1, sizeof picture);
    copy(screen, picture, sizeof screen);
    clock_t start = clock();
    for (int i = 0; i < COPIES; i++) {
        copy(screen, picture, sizeof screen);
    }
    printf("%.1f\n", (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC / COPIES);
    return 0;
}
