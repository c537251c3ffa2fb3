#include "ui/pixel_rows.h"

#include "ui/pixels.h"

#include <string.h>

#ifdef HAS_PIXEL_VECTORS

/* Four pixels at a time, in the compiler's vectors. With every other byte masked off, each channel
 * has 16 bits, which is room to multiply it by a weight from 0 to 256. */
typedef uint32_t quad __attribute__((vector_size(16)));
typedef uint16_t channels __attribute__((vector_size(16)));
typedef uint64_t halves __attribute__((vector_size(16)));

#define QUAD 4

static inline channels blue_and_red(quad pixels) {
    return (channels)pixels & 0xffU;
}

static inline channels green_and_alpha(quad pixels) {
    return (channels)pixels >> 8U;
}

/* From channels that have been multiplied by weights. */
static inline quad join(channels low, channels high) {
    return (quad)((low >> 8U) | (high & 0xff00U));
}

static inline channels for_both_channels(quad weights) {
    return (channels)(weights | weights << 16U);
}

/* Turns 0 to 255 into 0 to 256. */
static inline channels weight_of(channels bytes) {
    return bytes + (bytes >> 7U);
}

static inline quad tinted(quad pixels, quad tint) {
    return join(blue_and_red(pixels) * weight_of(blue_and_red(tint)),
                green_and_alpha(pixels) * weight_of(green_and_alpha(tint)));
}

static inline channels saturated(channels sum) {
    return (sum | -(sum >> 8U)) << 8U;
}

static inline quad added(quad above, quad below) {
    return join(saturated(blue_and_red(above) + blue_and_red(below)),
                saturated(green_and_alpha(above) + green_and_alpha(below)));
}

/* No channel of a premultiplied pixel exceeds its alpha, so the sum cannot carry. */
static inline quad over(quad above, quad below) {
    channels rest = 256 - for_both_channels(above >> 24U);
    return above + join(blue_and_red(below) * rest, green_and_alpha(below) * rest);
}

static inline quad mixed(quad first, quad second, channels weight) {
    channels rest = 256 - weight;
    return join(blue_and_red(first) * rest + blue_and_red(second) * weight,
                green_and_alpha(first) * rest + green_and_alpha(second) * weight);
}

static inline void lay_quad(uint32_t *to, const uint32_t *from, uint32_t tint, bool additive) {
    const uint64_t alphas = UINT64_C(0xff000000ff000000);
    quad above;
    memcpy(&above, from, sizeof above);
    if ((((halves)above)[0] | ((halves)above)[1]) == 0) {
        return;
    }
    if (tint != NO_TINT) {
        above = tinted(above, (quad){tint, tint, tint, tint});
    }
    if (additive || (((halves)above)[0] & ((halves)above)[1] & alphas) != alphas) {
        quad below;
        memcpy(&below, to, sizeof below);
        above = additive ? added(above, below) : over(above, below);
    }
    memcpy(to, &above, sizeof above);
}

void faro_ui_lay_row(uint32_t *to, const uint32_t *from, int count, uint32_t tint, bool additive) {
    int done = 0;
    for (; done + QUAD <= count; done += QUAD) {
        lay_quad(to + done, from + done, tint, additive);
    }
    for (; done < count; done++) {
        uint32_t above[QUAD] = {from[done]};
        uint32_t below[QUAD] = {to[done]};
        lay_quad(below, above, tint, additive);
        to[done] = below[0];
    }
}

/* Two pixels side by side, as they lie in memory. The margin and beyond is clear. */
static inline uint64_t pair_at(const SDL_Surface *source, uint32_t column, uint32_t row) {
    uint32_t pair[2] = {0, 0};
    for (uint32_t i = 0; i < 2 && row < (uint32_t)source->h; i++) {
        if (column + i < (uint32_t)source->w) {
            pair[i] = pixels_row(source, (int)row)[column + i];
        }
    }
    uint64_t both = 0;
    memcpy(&both, pair, sizeof both);
    return both;
}

static inline bool is_inner(const SDL_Surface *source, uint32_t column, uint32_t row) {
    return column < (uint32_t)source->w - 1 && row < (uint32_t)source->h - 1;
}

/* The four pixels round a point: the upper two, then the lower. */
static inline quad corners_at(const SDL_Surface *source, uint32_t column, uint32_t row) {
    if (!is_inner(source, column, row)) {
        return (quad)(halves){pair_at(source, column, row), pair_at(source, column, row + 1)};
    }
    uint64_t upper = 0;
    uint64_t lower = 0;
    const char *first = (const char *)source->pixels + (size_t)row * (size_t)source->pitch +
                        column * sizeof(uint32_t);
    memcpy(&upper, first, sizeof upper);
    memcpy(&lower, first + source->pitch, sizeof lower);
    return (quad)(halves){upper, lower};
}

/* It writes whole quads. */
void faro_ui_sample_strip(uint32_t strip[STRIP], const SDL_Surface *source, walk *path, int count) {
    const quad lanes = {0, 1, 2, 3};
    for (int done = 0; done < count; done += QUAD) {
        quad x = path->x + lanes * path->step_x;
        quad y = path->y + lanes * path->step_y;
        quad columns = (x >> 16U) - 1;
        quad rows = (y >> 16U) - 1;
        quad a = corners_at(source, columns[0], rows[0]);
        quad b = corners_at(source, columns[1], rows[1]);
        quad c = corners_at(source, columns[2], rows[2]);
        quad d = corners_at(source, columns[3], rows[3]);
        quad upper_ab = __builtin_shufflevector(a, b, 0, 4, 1, 5);
        quad upper_cd = __builtin_shufflevector(c, d, 0, 4, 1, 5);
        quad lower_ab = __builtin_shufflevector(a, b, 2, 6, 3, 7);
        quad lower_cd = __builtin_shufflevector(c, d, 2, 6, 3, 7);
        channels across = for_both_channels((x >> 8U) & 0xffU);
        quad upper = mixed(__builtin_shufflevector(upper_ab, upper_cd, 0, 1, 4, 5),
                           __builtin_shufflevector(upper_ab, upper_cd, 2, 3, 6, 7), across);
        quad lower = mixed(__builtin_shufflevector(lower_ab, lower_cd, 0, 1, 4, 5),
                           __builtin_shufflevector(lower_ab, lower_cd, 2, 3, 6, 7), across);
        quad result = mixed(upper, lower, for_both_channels((y >> 8U) & 0xffU));
        memcpy(strip + done, &result, sizeof result);
        path->x += QUAD * path->step_x;
        path->y += QUAD * path->step_y;
    }
}

#endif
