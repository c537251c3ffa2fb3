#include "ui/pixels.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

SDL_Surface *faro_ui_pixels_create(int width, int height) {
    if (width > MAX_SIDE || height > MAX_SIDE) {
        SDL_SetError("the picture is too large");
        return NULL;
    }
    return SDL_CreateRGBSurfaceWithFormat(0, SDL_max(width, 1), SDL_max(height, 1), 32,
                                          SDL_PIXELFORMAT_ARGB8888);
}

static uint32_t premultiplied(uint32_t pixel) {
    uint32_t alpha = pixel >> 24U;
    uint32_t red_and_blue = ((pixel & 0xff00ffU) * (alpha + 1) >> 8U) & 0xff00ffU;
    uint32_t green = ((pixel & 0xff00U) * (alpha + 1) >> 8U) & 0xff00U;
    return alpha << 24U | red_and_blue | green;
}

SDL_Surface *faro_ui_pixels_adopt(SDL_Surface *surface) {
    if (surface != NULL && surface->format->format != SDL_PIXELFORMAT_ARGB8888) {
        SDL_Surface *converted = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0);
        SDL_FreeSurface(surface);
        surface = converted;
    }
    for (int row = 0; surface != NULL && row < surface->h; row++) {
        uint32_t *pixels = pixels_row(surface, row);
        for (int column = 0, width = surface->w; column < width; column++) {
            pixels[column] = premultiplied(pixels[column]);
        }
    }
    return surface;
}

/* The pixels of a line that go into one pixel of the line scaled. It is a tent filter: bilinear
 * where the reach is one pixel, and an average where it is more. */
typedef struct tent {
    float centre;
    float reach;
    int first;
    int last;
    float total;
} tent;

static float tent_weight(const tent *filter, int index) {
    float weight = filter->reach - fabsf((float)index - filter->centre);
    return SDL_max(0, weight);
}

static tent tent_at(int index, int to_length, int from_length) {
    float step = (float)from_length / (float)to_length;
    tent filter = {.centre = ((float)index + 0.5F) * step - 0.5F, .reach = fmaxf(1, step)};
    filter.first = SDL_max(0, (int)ceilf(filter.centre - filter.reach));
    filter.last = SDL_min(from_length - 1, (int)floorf(filter.centre + filter.reach));
    for (int i = filter.first; i <= filter.last; i++) {
        filter.total += tent_weight(&filter, i);
    }
    return filter;
}

static void mix_rows(blend *mixed, const SDL_Surface *source, SDL_Rect from, const tent *filter) {
    memset(mixed, 0, (size_t)from.w * sizeof *mixed);
    for (int row = filter->first; row <= filter->last; row++) {
        const uint32_t *pixels = pixels_row(source, from.y + row) + from.x;
        float weight = tent_weight(filter, row) / filter->total;
        for (int i = 0; i < from.w; i++) {
            mixed[i] = blend_add(mixed[i], blend_scale(blend_from_pixel(pixels[i]), weight));
        }
    }
}

static uint32_t mix_columns(const blend *mixed, const tent *filter) {
    blend sum = {0};
    for (int i = filter->first; i <= filter->last; i++) {
        sum = blend_add(sum, blend_scale(mixed[i], tent_weight(filter, i)));
    }
    return blend_to_pixel(blend_scale(sum, 1 / filter->total));
}

static bool scale_rows(SDL_Surface *target, SDL_Rect to, const SDL_Surface *source, SDL_Rect from) {
    blend *mixed = malloc((size_t)from.w * sizeof *mixed);
    tent *across = mixed == NULL ? NULL : malloc((size_t)to.w * sizeof *across);
    if (across == NULL) {
        free(mixed);
        SDL_OutOfMemory();
        return false;
    }
    for (int column = 0; column < to.w; column++) {
        across[column] = tent_at(column, to.w, from.w);
    }
    for (int row = 0; row < to.h; row++) {
        tent down = tent_at(row, to.h, from.h);
        mix_rows(mixed, source, from, &down);
        uint32_t *pixels = pixels_row(target, to.y + row) + to.x;
        for (int column = 0; column < to.w; column++) {
            pixels[column] = mix_columns(mixed, &across[column]);
        }
    }
    free(across);
    free(mixed);
    return true;
}

bool faro_ui_pixels_resample(SDL_Surface *target, SDL_Rect to, const SDL_Surface *source,
                             SDL_Rect from) {
    if (SDL_RectEmpty(&to) || SDL_RectEmpty(&from)) {
        return true;
    }
    if (to.w != from.w || to.h != from.h) {
        return scale_rows(target, to, source, from);
    }
    for (int row = 0; row < to.h; row++) {
        memcpy(pixels_row(target, to.y + row) + to.x, pixels_row(source, from.y + row) + from.x,
               (size_t)to.w * sizeof(uint32_t));
    }
    return true;
}

bool faro_ui_pixels_are_opaque(const SDL_Surface *surface) {
    for (int row = 0; row < surface->h; row++) {
        const uint32_t *pixels = pixels_row(surface, row);
        for (int column = 0; column < surface->w; column++) {
            if (pixels[column] >> 24U != 0xffU) {
                return false;
            }
        }
    }
    return true;
}
