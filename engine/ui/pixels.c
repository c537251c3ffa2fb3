#include "ui/pixels.h"

#include <math.h>

#define MAX_SIDE (2 * FARO_UI_MAX_SIZE)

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

/* A tent filter. With a reach of one pixel it is bilinear; with more it averages. */
static uint32_t sample(const SDL_Surface *source, float x, float y, float reach) {
    int first_column = SDL_max(0, (int)ceilf(x - reach));
    int last_column = SDL_min(source->w - 1, (int)floorf(x + reach));
    int last_row = SDL_min(source->h - 1, (int)floorf(y + reach));
    blend sum = {0};
    float total = 0;
    for (int row = SDL_max(0, (int)ceilf(y - reach)); row <= last_row; row++) {
        const uint32_t *pixels = pixels_row(source, row);
        float row_weight = reach - fabsf((float)row - y);
        for (int column = first_column; column <= last_column; column++) {
            float weight = fmaxf(0, row_weight * (reach - fabsf((float)column - x)));
            sum = blend_add(sum, blend_scale(blend_from_pixel(pixels[column]), weight));
            total += weight;
        }
    }
    return total > 0 ? blend_to_pixel(blend_scale(sum, 1 / total)) : 0;
}

SDL_Surface *faro_ui_pixels_resample(const SDL_Surface *source, float scale, int width,
                                     int height) {
    SDL_Surface *result = faro_ui_pixels_create(width, height);
    if (result == NULL) {
        return NULL;
    }
    float reach = fmaxf(1, 1 / scale);
    /* Starting on a whole pixel keeps an image sharp when it is only cropped. */
    float left = floorf(fmaxf(0, (float)source->w - (float)result->w / scale) / 2);
    float top = floorf(fmaxf(0, (float)source->h - (float)result->h / scale) / 2);
    for (int row = 0; row < result->h; row++) {
        uint32_t *pixels = pixels_row(result, row);
        float y = top + ((float)row + 0.5F) / scale - 0.5F;
        for (int column = 0; column < result->w; column++) {
            pixels[column] = sample(source, left + ((float)column + 0.5F) / scale - 0.5F, y, reach);
        }
    }
    return result;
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
