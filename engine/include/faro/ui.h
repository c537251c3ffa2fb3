/* The window toolkit (library faro_ui). It knows nothing of games.
 *
 * A program draws each frame from back to front, in logical units, and the toolkit scales that to
 * the window. Whatever is drawn is rendered once at the window's resolution and cached by its
 * description, so there is nothing to load or free. Use it from the main thread only. */
#ifndef FARO_UI_H
#define FARO_UI_H

#include "faro/base.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct faro_ui faro_ui;

/* 0xRRGGBBAA */
typedef uint32_t faro_ui_colour;

typedef struct faro_ui_point {
    float x;
    float y;
} faro_ui_point;

typedef struct faro_ui_rect {
    float x;
    float y;
    float width;
    float height;
} faro_ui_rect;

/* ---- The window ---- */

#define FARO_UI_MIN_SIZE 160
#define FARO_UI_MAX_SIZE 8192

/* Zero means the default for every field, in this and every other struct of this header. */
typedef struct faro_ui_options {
    const char *title;
    int logical_width; /* 1280 by 720 */
    int logical_height;
    int width; /* of the window; the logical size, or less if the screen is smaller */
    int height;
    bool offscreen; /* draw into memory, with no display and no input */
    void (*warn)(const char *message, void *user); /* such as an image that cannot be read */
    void *user;
} faro_ui_options;

/* Returns NULL, with the reason in `error`, if there is no display, no font or no memory. */
faro_ui *faro_ui_create(const faro_ui_options *options, char *error, size_t error_size);
void faro_ui_destroy(faro_ui *ui);

/* Clears the window. The logical area is centred in it, as large as fits. */
void faro_ui_begin_frame(faro_ui *ui);
/* Shows the frame. Gives FARO_NO_MEMORY if something was left out of it for want of memory. */
faro_status faro_ui_end_frame(faro_ui *ui);
/* Writes what has been drawn of this frame as a PNG. Returns false, with the reason, on failure. */
bool faro_ui_save_frame(faro_ui *ui, const char *path, char *error, size_t error_size);

/* Where a logical point is, in the coordinates that the desktop uses within the window. */
faro_ui_point faro_ui_to_window(const faro_ui *ui, faro_ui_point point);
/* Seconds since the window was created. */
double faro_ui_time(const faro_ui *ui);

/* ---- Input ---- */

typedef enum faro_ui_event_type {
    FARO_UI_QUIT,
    FARO_UI_REDRAW, /* the window was resized or uncovered */
    FARO_UI_POINTER_MOVED,
    FARO_UI_POINTER_PRESSED,
    FARO_UI_POINTER_RELEASED,
    FARO_UI_WHEEL,
    FARO_UI_KEY_PRESSED
} faro_ui_event_type;

typedef enum faro_ui_button { FARO_UI_PRIMARY, FARO_UI_SECONDARY } faro_ui_button;

/* Letters and digits are their lower-case ASCII codes. */
enum {
    FARO_UI_KEY_ENTER = '\r',
    FARO_UI_KEY_ESCAPE = 27,
    FARO_UI_KEY_SPACE = ' ',
    FARO_UI_KEY_LEFT = 256,
    FARO_UI_KEY_RIGHT,
    FARO_UI_KEY_UP,
    FARO_UI_KEY_DOWN
};

typedef struct faro_ui_event {
    faro_ui_event_type type;
    faro_ui_point point; /* of the pointer, in logical units, for every type */
    faro_ui_button button;
    int key;
    int steps; /* of the wheel; positive is down */
} faro_ui_event;

/* Sleeps until there is an event, or returns false after `seconds`. Negative waits for ever. */
bool faro_ui_next_event(faro_ui *ui, double seconds, faro_ui_event *event);

/* ---- Drawing ---- */

/* How something is put on the screen. None of it costs a new rendering, so animate with this.
 * NULL draws it as it is. Within a layer, only `fade` applies. */
typedef struct faro_ui_look {
    float angle;         /* degrees clockwise, about its centre */
    float zoom;          /* about its centre; 1 */
    float fade;          /* from 0, opaque, to 1, gone */
    faro_ui_colour tint; /* multiplies its colours */
    bool additive;       /* adds light instead of covering */
    bool mirrored;
} faro_ui_look;

/* A flat rectangle, which is not cached. Not for use within a layer. */
void faro_ui_fill(faro_ui *ui, faro_ui_rect rect, faro_ui_colour colour);

/* An anti-aliased rectangle, pill or circle. */
typedef struct faro_ui_shape {
    float radius; /* of the corners; at most half the shorter side is used */
    faro_ui_colour fill;
    faro_ui_colour fill_bottom; /* makes the fill a gradient */
    faro_ui_colour border;
    float border_width;
    float blur; /* how far the edge fades to each side, for shadows and glows */
} faro_ui_shape;

void faro_ui_draw_shape(faro_ui *ui, const faro_ui_shape *shape, faro_ui_rect rect,
                        const faro_ui_look *look);

typedef enum faro_ui_fit {
    FARO_UI_CONTAIN, /* all of it, centred */
    FARO_UI_STAND,   /* all of it, on the bottom edge */
    FARO_UI_COVER    /* fills the rectangle, and is cropped */
} faro_ui_fit;

/* A file that cannot be read gives one warning, and `svg` or else a placeholder is drawn. */
typedef struct faro_ui_image {
    const char *path; /* a PNG, JPEG or SVG file */
    const char *svg;  /* the text of an SVG, for when there is no file */
    faro_ui_fit fit;
    float radius; /* rounds its corners */
} faro_ui_image;

void faro_ui_draw_image(faro_ui *ui, const faro_ui_image *image, faro_ui_rect rect,
                        const faro_ui_look *look);
/* The part of `rect` that the image would take up. */
faro_ui_rect faro_ui_image_area(faro_ui *ui, const faro_ui_image *image, faro_ui_rect rect);

typedef enum faro_ui_face { FARO_UI_BODY, FARO_UI_BOLD, FARO_UI_TITLE } faro_ui_face;
typedef enum faro_ui_align { FARO_UI_CENTRE, FARO_UI_LEFT, FARO_UI_RIGHT } faro_ui_align;

/* Bytes of a text that have a colour of their own. Spans come in order and do not overlap. */
typedef struct faro_ui_span {
    int start;
    int length;
    faro_ui_colour colour;
} faro_ui_span;

/* Text is wrapped to the width of its rectangle and centred in its height. If it is too large, it
 * shrinks as far as `minimum_size`, and is then cut short with an ellipsis. */
typedef struct faro_ui_text {
    const char *text; /* UTF-8 */
    faro_ui_face face;
    float size;            /* 16 */
    float minimum_size;    /* the same as `size` */
    faro_ui_colour colour; /* white */
    faro_ui_colour outline;
    faro_ui_align align;
    const faro_ui_span *spans;
    int span_count;
} faro_ui_text;

void faro_ui_draw_text(faro_ui *ui, const faro_ui_text *text, faro_ui_rect rect,
                       const faro_ui_look *look);
/* The part of `rect` that the text would take up. */
faro_ui_rect faro_ui_text_area(faro_ui *ui, const faro_ui_text *text, faro_ui_rect rect);

/* Several things drawn once into one picture, which then moves, turns and fades as a whole. */
typedef struct faro_ui_layer {
    /* Draws the layer from `data`, in units of its own from (0, 0). It may not draw a layer. */
    void (*paint)(faro_ui *ui, const void *data);
    /* `paint` is called again only when these bytes change, so they must hold all it reads. */
    const void *data;
    size_t data_size;
    float width; /* in its own units; the height follows from the rectangle */
} faro_ui_layer;

void faro_ui_draw_layer(faro_ui *ui, const faro_ui_layer *layer, faro_ui_rect rect,
                        const faro_ui_look *look);

/* ---- Layout ---- */

faro_ui_rect faro_ui_rect_around(faro_ui_point centre, float width, float height);
faro_ui_point faro_ui_rect_centre(faro_ui_rect rect);
/* A negative margin makes it larger. */
faro_ui_rect faro_ui_rect_inset(faro_ui_rect rect, float margin);
/* Whether the point is in the rectangle, turned clockwise by `angle` degrees about its centre. */
bool faro_ui_rect_contains(faro_ui_rect rect, float angle, faro_ui_point point);
/* Moves `rect` as little as brings it within `bounds`. */
faro_ui_rect faro_ui_rect_keep_within(faro_ui_rect rect, faro_ui_rect bounds);
/* Places a box to the right of `anchor`, or to its left if only that fits within `bounds`. */
faro_ui_rect faro_ui_place_beside(faro_ui_rect anchor, float width, float height,
                                  faro_ui_rect bounds);

/* Cards held in an arc. */
typedef struct faro_ui_fan {
    faro_ui_point centre; /* of a card in the middle */
    float width;          /* the most that the centres of the outer cards are apart */
    float spacing;        /* between centres, while there is room */
    float angle;          /* of the outer cards at full width, in degrees */
    float droop;          /* how much lower they then hang */
} faro_ui_fan;

/* The centre of one of `count` cards, and its angle. */
faro_ui_point faro_ui_fan_place(const faro_ui_fan *fan, int index, int count, float *angle);

/* Cells in rows, centred in an area. A last row that is short is centred too. */
typedef struct faro_ui_grid {
    faro_ui_rect area;
    float cell_width;
    float cell_height;
    float gap;
} faro_ui_grid;

/* Both are at least 1. */
int faro_ui_grid_columns(const faro_ui_grid *grid);
int faro_ui_grid_capacity(const faro_ui_grid *grid);
faro_ui_rect faro_ui_grid_cell(const faro_ui_grid *grid, int index, int count);

/* ---- Tweens ---- */

typedef enum faro_ui_curve {
    FARO_UI_LINEAR,
    FARO_UI_EASE_IN,
    FARO_UI_EASE_OUT,
    FARO_UI_THERE_AND_BACK, /* 0 to 1 to 0 */
    FARO_UI_SHAKE           /* swings between -1 and 1, and dies down to 0 */
} faro_ui_curve;

/* A zeroed tween has ended. */
typedef struct faro_ui_tween {
    float duration; /* in seconds */
    float elapsed;
} faro_ui_tween;

/* Returns whether it was still running, and so whether the picture has changed. */
bool faro_ui_tween_advance(faro_ui_tween *tween, float seconds);
bool faro_ui_tween_is_running(const faro_ui_tween *tween);
float faro_ui_tween_value(const faro_ui_tween *tween, faro_ui_curve curve);

/* Eases a value towards a goal that may itself move, by half the distance in each `half_life`
 * seconds, and lands on it once within `tolerance`. Returns whether the value was off its goal. */
bool faro_ui_approach(float *value, float goal, float half_life, float tolerance, float seconds);

#ifdef __cplusplus
}
#endif
#endif
