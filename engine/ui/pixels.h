/* Work on surfaces in memory. All of them are ARGB8888, with straight alpha. */
#ifndef FARO_UI_PIXELS_H
#define FARO_UI_PIXELS_H

#include "faro/ui.h"

#include <SDL.h>

/* A colour with its alpha multiplied in, each part from 0 to 1: the form in which colours mix. */
typedef struct blend {
    float red;
    float green;
    float blue;
    float alpha;
} blend;

static inline blend blend_from_pixel(uint32_t pixel) {
    float alpha = (float)(pixel >> 24U) / 255;
    float factor = alpha / 255;
    return (blend){(float)((pixel >> 16U) & 0xffU) * factor,
                   (float)((pixel >> 8U) & 0xffU) * factor, (float)(pixel & 0xffU) * factor, alpha};
}

static inline blend blend_from_colour(faro_ui_colour colour) {
    return blend_from_pixel((colour >> 8U) | (colour << 24U));
}

static inline blend blend_scale(blend colour, float weight) {
    return (blend){colour.red * weight, colour.green * weight, colour.blue * weight,
                   colour.alpha * weight};
}

static inline blend blend_add(blend left, blend right) {
    return (blend){left.red + right.red, left.green + right.green, left.blue + right.blue,
                   left.alpha + right.alpha};
}

static inline uint32_t blend_to_pixel(blend colour) {
    if (colour.alpha < 0.002F) {
        return 0;
    }
    /* Just short of 256, so that truncating rounds evenly and cannot overflow. */
    const float full = 255.9F;
    float factor = full / colour.alpha;
    return (uint32_t)(colour.alpha * full) << 24U | (uint32_t)(colour.red * factor) << 16U |
           (uint32_t)(colour.green * factor) << 8U | (uint32_t)(colour.blue * factor);
}

static inline uint32_t *pixels_row(const SDL_Surface *surface, int row) {
    return (uint32_t *)surface->pixels + (ptrdiff_t)row * (surface->pitch / 4);
}

/* A clear surface of at least one pixel, or NULL if it is too large or memory runs out. */
SDL_Surface *faro_ui_pixels_create(int width, int height);
/* Takes over a surface of any format, which may be NULL. */
SDL_Surface *faro_ui_pixels_adopt(SDL_Surface *surface);
/* Lays `source` over `target`. Unlike SDL's blit, it is right where the target is translucent. */
void faro_ui_pixels_lay_over(SDL_Surface *target, const SDL_Surface *source, int left, int top,
                             float opacity);
/* A new surface with the middle of `source`, scaled by `scale` with a filter. */
SDL_Surface *faro_ui_pixels_resample(const SDL_Surface *source, float scale, int width, int height);
bool faro_ui_pixels_are_opaque(const SDL_Surface *surface);

#endif
