#include "ui/screen.h"

/* Pixels are premultiplied, which none of SDL's named modes expects. */
static SDL_BlendMode blend_mode(bool additive) {
    SDL_BlendFactor kept = additive ? SDL_BLENDFACTOR_ONE : SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
    return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, kept, SDL_BLENDOPERATION_ADD,
                                      SDL_BLENDFACTOR_ONE, kept, SDL_BLENDOPERATION_ADD);
}

/* SDL's software renderer has no such modes, and so is turned down too. */
static SDL_Renderer *open_renderer(SDL_Window *window) {
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (renderer != NULL && SDL_SetRenderDrawBlendMode(renderer, blend_mode(false)) != 0) {
        SDL_DestroyRenderer(renderer);
        return NULL;
    }
    return renderer;
}

static SDL_Surface *create_frame(int width, int height) {
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
}

static bool find_pixels(screen *output) {
    output->pixels = NULL;
    if (output->window != NULL) {
        SDL_Surface *shown = SDL_GetWindowSurface(output->window);
        if (shown == NULL) {
            return false;
        }
        output->width = shown->w;
        output->height = shown->h;
        if (shown->format->format == SDL_PIXELFORMAT_RGB888) {
            output->pixels = shown;
            return true;
        }
    }
    SDL_Surface *memory = output->memory;
    if (memory == NULL || memory->w != output->width || memory->h != output->height) {
        SDL_FreeSurface(memory);
        output->memory = create_frame(output->width, output->height);
    }
    output->pixels = output->memory;
    return output->pixels != NULL;
}

bool faro_ui_screen_open(screen *output, SDL_Window *window, int width, int height) {
    *output = (screen){.window = window, .width = width, .height = height};
    output->renderer = window == NULL ? NULL : open_renderer(window);
    return faro_ui_screen_begin(output);
}

void faro_ui_screen_close(screen *output) {
    if (output->renderer != NULL) {
        SDL_DestroyRenderer(output->renderer);
    }
    SDL_FreeSurface(output->memory);
}

bool faro_ui_screen_begin(screen *output) {
    if (output->renderer == NULL) {
        return find_pixels(output) && SDL_FillRect(output->pixels, NULL, 0) == 0;
    }
    SDL_GetRendererOutputSize(output->renderer, &output->width, &output->height);
    SDL_RenderSetClipRect(output->renderer, NULL);
    SDL_SetRenderDrawColor(output->renderer, 0, 0, 0, 0xff);
    SDL_RenderClear(output->renderer);
    return true;
}

void faro_ui_screen_present(screen *output) {
    if (output->renderer != NULL) {
        SDL_RenderPresent(output->renderer);
        return;
    }
    if (output->window == NULL || output->pixels == NULL) {
        return;
    }
    if (output->pixels == output->memory) {
        SDL_BlitSurface(output->memory, NULL, SDL_GetWindowSurface(output->window), NULL);
    }
    SDL_UpdateWindowSurface(output->window);
}

static Uint8 channel(uint32_t pixel, unsigned shift) {
    return (Uint8)(pixel >> shift);
}

static bool put_texture(SDL_Renderer *renderer, picture *entry, const placement *place) {
    if (entry->texture == NULL) {
        entry->texture = SDL_CreateTextureFromSurface(renderer, entry->pixels);
    }
    if (entry->texture == NULL) {
        return false;
    }
    uint32_t tint = place->tint;
    SDL_SetTextureScaleMode(entry->texture, SDL_ScaleModeLinear);
    SDL_SetTextureColorMod(entry->texture, channel(tint, 16), channel(tint, 8), channel(tint, 0));
    SDL_SetTextureAlphaMod(entry->texture, channel(tint, 24));
    SDL_SetTextureBlendMode(entry->texture, blend_mode(place->additive));
    SDL_RenderSetClipRect(renderer, &place->clip);
    SDL_RenderCopyEx(renderer, entry->texture, NULL, &place->area, place->angle, NULL,
                     place->mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    return true;
}

bool faro_ui_screen_put(screen *output, picture *entry, const placement *place) {
    if (output->renderer != NULL) {
        return put_texture(output->renderer, entry, place);
    }
    if (output->pixels != NULL) {
        faro_ui_compose(output->pixels, entry->pixels, place);
    }
    return true;
}

void faro_ui_screen_fill(screen *output, SDL_Rect area, uint32_t pixel) {
    if (output->renderer != NULL) {
        SDL_RenderSetClipRect(output->renderer, NULL);
        SDL_SetRenderDrawColor(output->renderer, channel(pixel, 16), channel(pixel, 8),
                               channel(pixel, 0), channel(pixel, 24));
        SDL_RenderFillRect(output->renderer, &area);
    } else if (output->pixels != NULL) {
        faro_ui_compose_fill(output->pixels, area, pixel);
    }
}

SDL_Surface *faro_ui_screen_read(screen *output) {
    if (output->renderer == NULL) {
        return SDL_DuplicateSurface(output->pixels);
    }
    SDL_Surface *frame = create_frame(output->width, output->height);
    if (frame != NULL && SDL_RenderReadPixels(output->renderer, NULL, frame->format->format,
                                              frame->pixels, frame->pitch) != 0) {
        SDL_FreeSurface(frame);
        return NULL;
    }
    return frame;
}
