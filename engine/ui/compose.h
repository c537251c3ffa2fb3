/* Puts one surface on another with the processor: for layers, and for a screen without a graphics
 * card. SDL's own blitters do not take premultiplied alpha, and are slow to tint and to turn. */
#ifndef FARO_UI_COMPOSE_H
#define FARO_UI_COMPOSE_H

#include <SDL.h>
#include <stdbool.h>

#define NO_TINT 0xffffffffU

/* In pixels. */
typedef struct placement {
    SDL_Rect area; /* before it is turned */
    SDL_Rect clip;
    float angle;
    uint32_t tint; /* a pixel that multiplies each of the source's */
    bool additive;
    bool mirrored;
    bool opaque; /* the source is known to be */
} placement;

void faro_ui_compose(SDL_Surface *target, const SDL_Surface *source, const placement *place);
/* Lays `source` over `target` as it is. */
void faro_ui_compose_at(SDL_Surface *target, const SDL_Surface *source, int left, int top);
/* Lays one pixel over all of an area, which must be within the target. */
void faro_ui_compose_fill(SDL_Surface *target, SDL_Rect area, uint32_t pixel);

#endif
