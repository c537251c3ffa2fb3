/* Work on surfaces in memory. All of them are ARGB8888, with the alpha multiplied in. */
#ifndef FARO_UI_PIXELS_H
#define FARO_UI_PIXELS_H

#include "faro/ui.h"

#include <SDL.h>

#define MAX_SIDE (2 * FARO_UI_MAX_SIZE)

/* A colour with its alpha multiplied in, each part from 0 to 1: the form in which colours mix. */
typedef struct blend {
    float red;
    float green;
    float blue;
    float alpha;
} blend;

static inline float share_of(uint32_t bits, unsigned shift) {
    return (float)((bits >> shift) & 0xffU) * (1.0F / 255);
}

static inline blend blend_from_pixel(uint32_t pixel) {
    return (blend){share_of(pixel, 16), share_of(pixel, 8), share_of(pixel, 0),
                   share_of(pixel, 24)};
}

static inline blend blend_from_colour(faro_ui_colour colour) {
    float alpha = share_of(colour, 0);
    return (blend){share_of(colour, 24) * alpha, share_of(colour, 16) * alpha,
                   share_of(colour, 8) * alpha, alpha};
}

static inline blend blend_scale(blend colour, float weight) {
    return (blend){colour.red * weight, colour.green * weight, colour.blue * weight,
                   colour.alpha * weight};
}

static inline blend blend_add(blend left, blend right) {
    return (blend){left.red + right.red, left.green + right.green, left.blue + right.blue,
                   left.alpha + right.alpha};
}

static inline uint32_t byte_of(float share) {
    /* Just short of 256, so that truncating rounds evenly and cannot overflow. */
    return (uint32_t)(int32_t)(share * 255.9F);
}

static inline uint32_t blend_to_pixel(blend colour) {
    return byte_of(colour.alpha) << 24U | byte_of(colour.red) << 16U | byte_of(colour.green) << 8U |
           byte_of(colour.blue);
}

static inline uint32_t *pixels_row(const SDL_Surface *surface, int row) {
    return (uint32_t *)surface->pixels + (ptrdiff_t)row * (surface->pitch / 4);
}

/* A clear surface of at least one pixel, or NULL if it is too large or memory runs out. */
SDL_Surface *faro_ui_pixels_create(int width, int height);
/* Takes over a surface of any format with straight alpha, which may be NULL. */
SDL_Surface *faro_ui_pixels_adopt(SDL_Surface *surface);
/* Replaces a part of `target` with a part of `source`, scaled with a filter. Returns false if
 * memory runs out. */
bool faro_ui_pixels_resample(SDL_Surface *target, SDL_Rect to, const SDL_Surface *source,
                             SDL_Rect from);
bool faro_ui_pixels_are_opaque(const SDL_Surface *surface);

#endif
