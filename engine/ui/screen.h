/* Where frames end up. A graphics card draws them if there is one, and the processor otherwise. */
#ifndef FARO_UI_SCREEN_H
#define FARO_UI_SCREEN_H

#include "ui/cache.h"
#include "ui/compose.h"

typedef struct screen {
    SDL_Window *window;     /* NULL when offscreen */
    SDL_Renderer *renderer; /* NULL when the processor draws */
    SDL_Surface *pixels;    /* what the processor draws on: the window's own, or `memory` */
    SDL_Surface *memory;
    int width;
    int height;
} screen;

/* All that return bool or a pointer give the reason for a failure in SDL_GetError. */

/* The size is for when there is no window. Close the screen either way. */
bool faro_ui_screen_open(screen *output, SDL_Window *window, int width, int height);
void faro_ui_screen_close(screen *output);
/* Takes on the window's size, and clears it. */
bool faro_ui_screen_begin(screen *output);
void faro_ui_screen_present(screen *output);
bool faro_ui_screen_put(screen *output, picture *entry, const placement *place);
void faro_ui_screen_fill(screen *output, SDL_Rect area, uint32_t pixel);
/* A copy of the frame so far, without alpha. */
SDL_Surface *faro_ui_screen_read(screen *output);

#endif
