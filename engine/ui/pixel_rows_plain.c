#include "ui/pixel_rows.h"

#include "ui/pixels.h"

#define WHOLE 256U /* the weight of all of a pixel */

static uint32_t channel(uint32_t pixel, unsigned shift) {
    return pixel >> shift & 0xffU;
}

static uint32_t mixed(uint32_t first, uint32_t second, uint32_t weight) {
    uint32_t result = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        uint32_t sum = channel(first, shift) * (WHOLE - weight) + channel(second, shift) * weight;
        result |= sum / WHOLE << shift;
    }
    return result;
}

static uint32_t tinted(uint32_t pixel, uint32_t tint) {
    uint32_t result = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        uint32_t weight = channel(tint, shift) + (channel(tint, shift) >> 7U);
        result |= channel(pixel, shift) * weight / WHOLE << shift;
    }
    return result;
}

static uint32_t added(uint32_t above, uint32_t below) {
    uint32_t result = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        result |= SDL_min(channel(above, shift) + channel(below, shift), 0xffU) << shift;
    }
    return result;
}

void faro_ui_lay_row_plainly(uint32_t *to, const uint32_t *from, int count, uint32_t tint,
                             bool additive) {
    for (int i = 0; i < count; i++) {
        uint32_t above = tint == NO_TINT ? from[i] : tinted(from[i], tint);
        to[i] = additive ? added(above, to[i]) : above + mixed(to[i], 0, above >> 24U);
    }
}

/* The margin and beyond is clear. */
static uint32_t pixel_at(const SDL_Surface *source, uint32_t column, uint32_t row) {
    bool is_inside = column < (uint32_t)source->w && row < (uint32_t)source->h;
    return is_inside ? pixels_row(source, (int)row)[column] : 0;
}

static uint32_t between_columns(const SDL_Surface *source, uint32_t x, uint32_t row) {
    uint32_t right = x >> 16U;
    return mixed(pixel_at(source, right - 1, row), pixel_at(source, right, row), channel(x, 8));
}

void faro_ui_sample_strip_plainly(uint32_t strip[STRIP], const SDL_Surface *source, walk *path,
                                  int count) {
    for (int i = 0; i < count; i++) {
        uint32_t lower = path->y >> 16U;
        strip[i] = mixed(between_columns(source, path->x, lower - 1),
                         between_columns(source, path->x, lower), channel(path->y, 8));
        path->x += path->step_x;
        path->y += path->step_y;
    }
}
