/* What the parts of the toolkit share. */
#ifndef FARO_UI_WINDOW_H
#define FARO_UI_WINDOW_H

#include "faro/ui.h"
#include "ui/cache.h"
#include "ui/fonts.h"
#include "ui/gamepad.h"
#include "ui/image_worker.h"
#include "ui/screen.h"
#include "ui/sound.h"

#include <math.h>

#define MAX_CLIP_DEPTH 16
/* Where the pointer is while it is outside a window of any shape. */
#define NOWHERE ((faro_ui_point){-10000, -10000})

/* Where drawing goes, and how units become its pixels. */
typedef struct canvas {
    SDL_Surface *layer; /* NULL for the screen */
    float scale;
    faro_ui_point origin;
    SDL_Rect clips[MAX_CLIP_DEPTH + 1]; /* the first is all of it */
    int clip_depth;
} canvas;

struct faro_ui {
    faro_ui_options options;
    bool video_started;
    SDL_Window *window; /* NULL when offscreen */
    screen screen;
    canvas canvas;
    faro_ui_rect window_rect;
    float footer;  /* see faro_ui_set_footer */
    float density; /* pixels to each of the desktop's units */
    uint64_t start_count;
    bool incomplete; /* something is missing from this frame */

    faro_ui_point pointer;
    faro_ui_device last_device;
    bool typing;
    char key_name[8];
    gamepads gamepads;

    font_set fonts;
    float text_scale;
    uint64_t text_version; /* changes with whatever makes all text look different */
    picture_cache cache;
    image_worker worker;
    struct file_note *file_notes;
    mixer mixer;
    faro_ui_counters counters;
};

/* Rounds, and keeps even a wild number small enough to add up. */
static inline int whole_pixels(float pixels) {
    const float limit = 1e7F;
    return (int)floorf((pixels > -limit ? SDL_min(pixels, limit) : -limit) + 0.5F);
}

static inline int canvas_pixels(const faro_ui *ui, float units) {
    return whole_pixels(units * ui->canvas.scale);
}

/* Makes faro_ui_next_event look again at what other threads do. Any thread may call it. */
void faro_ui_wake(void);

/* A key for something of one sort, at the size in pixels that `rect` has. */
uint64_t faro_ui_canvas_key(const faro_ui *ui, const char *sort, faro_ui_rect rect);
/* The size in units of a picture, which may be NULL, around a point. */
faro_ui_rect faro_ui_canvas_extent(const faro_ui *ui, const picture *entry, faro_ui_point centre);
/* Whether what is drawn within `rect` is sure not to be seen, and so need not be rendered. */
bool faro_ui_canvas_hides(const faro_ui *ui, faro_ui_rect rect, const faro_ui_look *look);
/* Draws a picture around a point. NULL stands for one that could not be rendered. */
void faro_ui_canvas_put(faro_ui *ui, picture *entry, faro_ui_point centre,
                        const faro_ui_look *look);

/* Clears the corners of a surface outside a radius in pixels. */
void faro_ui_round_corners(SDL_Surface *surface, float radius);

#endif
