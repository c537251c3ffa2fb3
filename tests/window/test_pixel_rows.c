/* The plain C of the compositor gives the pixels that its vectors do. */
#include "support/testing.h"
#include "ui/pixel_rows.h"
#include "ui/pixels.h"

enum { ROUNDS = 2000, SIDE = 12 };

/* Clear and opaque pixels come in runs, as the vectors treat four such at once. */
static void fill_at_random(faro_rng *rng, uint32_t *pixels, int count) {
    uint64_t kind = 0;
    for (int i = 0; i < count; i++) {
        kind = faro_rng_below(rng, 6) == 0 ? faro_rng_below(rng, 3) : kind;
        uint32_t alpha = kind == 0 ? (uint32_t)faro_rng_below(rng, 256) : kind == 1 ? 0 : 255;
        pixels[i] = alpha;
        for (int channel = 0; channel < 3; channel++) {
            pixels[i] = pixels[i] << 8U | (uint32_t)faro_rng_below(rng, alpha + 1);
        }
    }
}

static void half_of_red_over_blue_is_purple(void **state) {
    (void)state;
    uint32_t below = 0xff0000ff;
    faro_ui_lay_row_plainly(&below, &(uint32_t){0x80800000}, 1, NO_TINT, false);
    assert_int_equal(below, 0xff80007f);
}

static void rows_are_laid_alike(void **state) {
    (void)state;
    faro_rng rng = faro_rng_stream(1, "rows");
    for (int round = 0; round < ROUNDS; round++) {
        uint32_t above[STRIP];
        uint32_t below[STRIP];
        uint32_t plain[STRIP];
        uint32_t tint = NO_TINT;
        int count = 1 + (int)faro_rng_below(&rng, 40);
        fill_at_random(&rng, above, count);
        fill_at_random(&rng, below, count);
        fill_at_random(&rng, &tint, round % 2);
        SDL_memcpy(plain, below, (size_t)count * sizeof *plain);
        faro_ui_lay_row(below, above, count, tint, round % 4 >= 2);
        faro_ui_lay_row_plainly(plain, above, count, tint, round % 4 >= 2);
        assert_memory_equal(below, plain, (size_t)count * sizeof *plain);
    }
}

/* The walks start anywhere, the margin included, and may leave the picture on any side. */
static void strips_are_sampled_alike(void **state) {
    (void)state;
    faro_rng rng = faro_rng_stream(1, "strips");
    uint32_t pixels[SIDE * SIDE];
    SDL_Surface source = {.w = SIDE, .h = SIDE, .pitch = SIDE * sizeof *pixels, .pixels = pixels};
    for (int round = 0; round < ROUNDS; round++) {
        fill_at_random(&rng, pixels, round % 50 == 0 ? SIDE * SIDE : 0);
        walk path = {(uint32_t)faro_rng_below(&rng, (SIDE + 2) << 16U),
                     (uint32_t)faro_rng_below(&rng, (SIDE + 2) << 16U),
                     (uint32_t)faro_rng_below(&rng, 1U << 16U) - (1U << 15U),
                     (uint32_t)faro_rng_below(&rng, 1U << 16U) - (1U << 15U)};
        walk plain_path = path;
        int count = round % 10 == 0 ? STRIP : 1 + (int)faro_rng_below(&rng, 30);
        uint32_t strip[STRIP];
        uint32_t plain[STRIP];
        faro_ui_sample_strip(strip, &source, &path, count);
        faro_ui_sample_strip_plainly(plain, &source, &plain_path, count);
        assert_memory_equal(strip, plain, (size_t)count * sizeof *plain);
        if (count == STRIP) {
            assert_memory_equal(&path, &plain_path, sizeof path);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(half_of_red_over_blue_is_purple),
        cmocka_unit_test(rows_are_laid_alike),
        cmocka_unit_test(strips_are_sampled_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
