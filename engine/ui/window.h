/* What the parts of the toolkit share. */
#ifndef FARO_UI_WINDOW_H
#define FARO_UI_WINDOW_H

#include "faro/ui.h"
#include "ui/cache.h"
#include "ui/fonts.h"

#include <math.h>

/* Where drawing goes, and how units become its pixels. */
typedef struct canvas {
    SDL_Surface *layer; /* NULL for the screen */
    float scale;
    faro_ui_point origin;
} canvas;

typedef struct broken_file {
    struct broken_file *next;
    uint64_t key;
} broken_file;

struct faro_ui {
    faro_ui_options options;
    bool video_started;
    SDL_Window *window;
    SDL_Surface *memory; /* in place of the window, when offscreen */
    SDL_Renderer *renderer;
    canvas canvas;
    float density; /* pixels to each of the desktop's units */
    faro_ui_point pointer;
    uint64_t start_count;
    font_set fonts;
    picture_cache cache;
    broken_file *broken_files; /* that have had their warning */
    bool incomplete;           /* something is missing from this frame */
};

static inline int canvas_pixels(const faro_ui *ui, float units) {
    return (int)lroundf(units * ui->canvas.scale);
}

/* A key for something of one sort, at the size in pixels that `rect` has. */
uint64_t faro_ui_canvas_key(const faro_ui *ui, const char *sort, faro_ui_rect rect);
/* The size in units of a picture, which may be NULL, around a point. */
faro_ui_rect faro_ui_canvas_extent(const faro_ui *ui, const picture *entry, faro_ui_point centre);
/* Draws a picture around a point. NULL stands for one that could not be rendered. */
void faro_ui_canvas_put(faro_ui *ui, picture *entry, faro_ui_point centre,
                        const faro_ui_look *look);

/* Clears the corners of a surface outside a radius in pixels. */
void faro_ui_round_corners(SDL_Surface *surface, float radius);

#endif
