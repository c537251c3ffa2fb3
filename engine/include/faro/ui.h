/* The window toolkit (the library faro::ui). It knows nothing of games.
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

/* 0xRRGGBBAA. In a struct, 0 leaves the colour unset; any other with an alpha of 0, such as
 * 0xffffff00, is fully transparent. */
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
    bool full_screen;
    bool sound_offscreen; /* an offscreen toolkit is otherwise silent */
    /* A file or pipe whose lines work a virtual gamepad, for tests. docs/toolkit.md lists them. */
    const char *virtual_gamepad;
    /* Whose file sources have pictures, sounds and fonts: see faro/host.h. A thread of the toolkit
     * may read them. */
    const struct faro_host *host;
    /* The window's: a PNG, JPEG or SVG file, such as faro_find_asset gives for "art/icon". */
    const char *icon;
} faro_ui_options;

/* Returns NULL, with the reason in `error`, if there is no display, no font or no memory. */
faro_ui *faro_ui_create(const faro_ui_options *options, char *error, size_t error_size);
/* Closes the window, and frees all that was cached. `ui` may be NULL. */
void faro_ui_destroy(faro_ui *ui);

/* Clears the window. The logical area is centred in it, as large as fits. */
void faro_ui_begin_frame(faro_ui *ui);
/* Shows the frame. Gives FARO_NO_MEMORY if something was left out of it for want of memory. */
faro_status faro_ui_end_frame(faro_ui *ui);
/* Writes what has been drawn of this frame as a PNG. Returns false, with the reason, on failure. */
bool faro_ui_save_frame(faro_ui *ui, const char *path, char *error, size_t error_size);

/* Writes an icon as a PNG of `side` by `side` pixels. `image` is as `icon` in the options. Returns
 * false, with the reason, on failure. It needs no window. */
bool faro_ui_write_icon(const char *image, int side, const char *path, char *error,
                        size_t error_size);

struct faro_packed;

/* The last lines that a program has written to standard error. Zeroed, it has none. */
typedef struct faro_ui_failure {
    char text[1536];
} faro_ui_failure;

/* Adds a line, and drops the oldest ones if there is no room. */
void faro_ui_failure_add(faro_ui_failure *failure, const char *line);
/* Shows the player of a packed game (faro/packed.h) why it must end, waits until that is dismissed,
 * and leaves the text in error.txt in the data folder. With NULL for `packed` it is faro_alert.
 * Destroy the program's own window first. */
void faro_ui_tell_failure(const struct faro_packed *packed, const char *text);

/* The whole window in logical units: the logical area, and more on two sides if their shapes
 * differ. Draw backgrounds and veils over this, and all else within the logical area. */
faro_ui_rect faro_ui_window_rect(const faro_ui *ui);
/* From the next frame, shrinks the picture so that this many units show below the logical area.
 * faro_ui_window_rect stays as it was, so the program paints what is around that. 0 ends it. */
void faro_ui_set_footer(faro_ui *ui, float height);
/* Goes to full screen or back. It takes effect with a later FARO_UI_REDRAW, and not offscreen. */
void faro_ui_set_full_screen(faro_ui *ui, bool full_screen);
/* The same for the window's size, which is held within FARO_UI_MIN_SIZE and FARO_UI_MAX_SIZE. */
void faro_ui_set_window_size(faro_ui *ui, int width, int height);
/* Whether the window fills the screen now. */
bool faro_ui_is_full_screen(const faro_ui *ui);

/* Where a logical point is, in the coordinates that the desktop uses within the window. */
faro_ui_point faro_ui_to_window(const faro_ui *ui, faro_ui_point point);
/* Seconds since the window was created. */
double faro_ui_time(const faro_ui *ui);

/* The work done since the window was created. What comes from a cache is not counted. */
typedef struct faro_ui_counters {
    int64_t texts_rendered;
    int64_t images_rendered;
    int64_t shapes_rendered; /* lines too */
    int64_t layers_painted;
    int64_t sounds_loaded;
    int64_t sounds_played;
    int64_t picture_bytes; /* in the cache now */
} faro_ui_counters;

/* Stays valid, and up to date, until the window is destroyed. */
const faro_ui_counters *faro_ui_get_counters(const faro_ui *ui);

/* ---- Input ---- */

typedef enum faro_ui_event_type {
    FARO_UI_QUIT,
    FARO_UI_REDRAW, /* such as when the window was resized or uncovered */
    FARO_UI_POINTER_MOVED,
    FARO_UI_POINTER_PRESSED,
    FARO_UI_POINTER_RELEASED,
    FARO_UI_WHEEL,
    FARO_UI_KEY_PRESSED,
    FARO_UI_SHORTCUT, /* a key pressed with Control, Alt or the system's key held */
    FARO_UI_TYPED     /* `text` was typed: see faro_ui_start_typing */
} faro_ui_event_type;

typedef enum faro_ui_button { FARO_UI_PRIMARY, FARO_UI_SECONDARY } faro_ui_button;

/* Letters, digits and punctuation are their lower-case ASCII codes; '`' is the key left of 1.
 * A gamepad's d-pad and left stick are the arrows, A is Enter, B is Escape, and its triggers and
 * right stick are the page keys. */
enum {
    FARO_UI_KEY_BACKSPACE = '\b',
    FARO_UI_KEY_TAB = '\t',
    FARO_UI_KEY_ENTER = '\r',
    FARO_UI_KEY_ESCAPE = 27,
    FARO_UI_KEY_SPACE = ' ',
    FARO_UI_KEY_DELETE = 127,
    FARO_UI_KEY_LEFT = 256,
    FARO_UI_KEY_RIGHT,
    FARO_UI_KEY_UP,
    FARO_UI_KEY_DOWN,
    FARO_UI_KEY_PAGE_UP,
    FARO_UI_KEY_PAGE_DOWN,
    FARO_UI_KEY_HOME,
    FARO_UI_KEY_END,
    FARO_UI_KEY_F1 = 288, /* and so on in order, as far as F12 */
    FARO_UI_KEY_F11 = FARO_UI_KEY_F1 + 10,
    FARO_UI_KEY_F12,
    FARO_UI_KEY_PAD_X = 320,
    FARO_UI_KEY_PAD_Y,
    FARO_UI_KEY_PAD_LEFT_SHOULDER,
    FARO_UI_KEY_PAD_RIGHT_SHOULDER,
    FARO_UI_KEY_PAD_START,
    FARO_UI_KEY_PAD_BACK,
    FARO_UI_KEY_PAD_LEFT_STICK, /* pressed in */
    FARO_UI_KEY_PAD_RIGHT_STICK
};

/* The system's key, such as Command, counts as Control. */
enum { FARO_UI_SHIFT = 1, FARO_UI_CONTROL = 2, FARO_UI_ALT = 4 };

typedef enum faro_ui_device { FARO_UI_MOUSE, FARO_UI_KEYBOARD, FARO_UI_GAMEPAD } faro_ui_device;

typedef struct faro_ui_event {
    faro_ui_event_type type;
    faro_ui_point point; /* of the pointer, for every type; far off if it is outside the window */
    faro_ui_button button;
    int key;
    int steps; /* of the wheel; positive is down */
    unsigned modifiers;
    /* The key is being held. Only arrows, page keys, Tab, Backspace and Delete repeat. */
    bool repeated;
    char text[32]; /* UTF-8 */
} faro_ui_event;

/* Sleeps until there is an event, or returns false after `seconds`. Negative waits for ever. */
bool faro_ui_next_event(faro_ui *ui, double seconds, faro_ui_event *event);

/* Whether a key is down, on the keyboard or any gamepad, as of the last faro_ui_next_event. A tap
 * can come and go between two looks, so count FARO_UI_KEY_PRESSED as well. */
bool faro_ui_is_key_down(const faro_ui *ui, int key);
/* The same for a button of the mouse. */
bool faro_ui_is_button_down(const faro_ui *ui, faro_ui_button button);
/* Whether the window has the keyboard. A real-time game pauses when that ends. */
bool faro_ui_has_focus(const faro_ui *ui);

/* What the player used last, so that prompts can follow. */
faro_ui_device faro_ui_last_device(const faro_ui *ui);
/* A key's short name for a prompt, such as "E" or "Esc"; on the gamepad, once that was used last,
 * such as "A" or "LB". Gives "" if that device has no such key. Valid until the next call. */
const char *faro_ui_key_name(faro_ui *ui, int key);

/* Until typing is stopped, a key that types a character gives FARO_UI_TYPED and no
 * FARO_UI_KEY_PRESSED. An input method shows its candidates near `field`. */
void faro_ui_start_typing(faro_ui *ui, faro_ui_rect field);
/* Has keys give FARO_UI_KEY_PRESSED again. */
void faro_ui_stop_typing(faro_ui *ui);
/* Edits one line of text at its end, in a buffer of `size` bytes: typing, Backspace, and Control
 * with Backspace (a word), U (all), V (paste) or C (copy). Returns whether the text changed. */
bool faro_ui_edit_text(const faro_ui_event *event, char *text, size_t size);
/* Puts text on the clipboard. */
void faro_ui_copy_text(faro_ui *ui, const char *text);

/* ---- Drawing ---- */

/* Until the matching pop, nothing is drawn outside `rect` or the clips pushed before it. Clips nest
 * 16 deep, and work within a layer too. */
void faro_ui_push_clip(faro_ui *ui, faro_ui_rect rect);
/* Ends the clip that was pushed last. */
void faro_ui_pop_clip(faro_ui *ui);

/* How something is put on the screen. None of it costs a new rendering, so animate with this.
 * NULL draws it as it is. */
typedef struct faro_ui_look {
    float angle;         /* degrees clockwise, about its centre */
    float zoom;          /* about its centre; 1 */
    float fade;          /* from 0, opaque, to 1, gone */
    faro_ui_colour tint; /* multiplies its colours, and its alpha */
    bool additive;       /* adds light instead of covering */
    bool mirrored;
} faro_ui_look;

/* A flat rectangle, which is not cached. */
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

/* Draws a shape that fills `rect`. */
void faro_ui_draw_shape(faro_ui *ui, const faro_ui_shape *shape, faro_ui_rect rect,
                        const faro_ui_look *look);

/* An anti-aliased line or curve with round ends. Moving both ends alike costs no new rendering. */
typedef struct faro_ui_line {
    faro_ui_point from;
    faro_ui_point to;
    /* The control points of a cubic curve, from `from` and from `to`. Zero makes it straight. */
    faro_ui_point from_handle;
    faro_ui_point to_handle;
    float width;           /* 2 */
    faro_ui_colour colour; /* white */
    float spacing; /* makes it dotted: about this far from the middle of one dot to the next */
    float dash;    /* draws each dot out to this length */
} faro_ui_line;

/* Draws a line between its two points. */
void faro_ui_draw_line(faro_ui *ui, const faro_ui_line *line, const faro_ui_look *look);
/* The same as a solid line, for one whose shape changes in every frame, which then costs no new
 * rendering. It is laid from short pieces that overlap, so its colour should be opaque. */
void faro_ui_draw_moving_line(faro_ui *ui, const faro_ui_line *line);
/* The point at `along`, from 0 to 1. */
faro_ui_point faro_ui_line_point(const faro_ui_line *line, float along);

typedef enum faro_ui_fit {
    FARO_UI_CONTAIN, /* all of it, centred */
    FARO_UI_STAND,   /* all of it, on the bottom edge */
    FARO_UI_COVER,   /* fills the rectangle, and is cropped */
    FARO_UI_STRETCH  /* fills the rectangle, and changes shape */
} faro_ui_fit;

/* A file that cannot be read gives one warning, and `svg` or else a placeholder is drawn. */
typedef struct faro_ui_image {
    const char *path; /* a PNG, JPEG or SVG file */
    const char *svg;  /* the text of an SVG, for when there is no file */
    faro_ui_fit fit;
    float radius; /* rounds its corners */
    /* A sprite sheet is a grid of frames, which count from 0 along the rows and wrap round. */
    int columns; /* 1 */
    int rows;    /* 1 */
    int frame;
    /* With FARO_UI_STRETCH, makes a nine-slice frame: a border this wide, in the image's own
     * pixels, is drawn `slice_width` units wide, and its corners keep their shape. */
    float slice;
    float slice_width; /* the same as `slice` */
} faro_ui_image;

/* Draws an image in `rect`, as its `fit` says. */
void faro_ui_draw_image(faro_ui *ui, const faro_ui_image *image, faro_ui_rect rect,
                        const faro_ui_look *look);
/* The part of `rect` that the image would take up. */
faro_ui_rect faro_ui_image_area(faro_ui *ui, const faro_ui_image *image, faro_ui_rect rect);

/* The width and height that the file gives the image, or one frame of it; else zeros. */
faro_ui_point faro_ui_image_size(faro_ui *ui, const faro_ui_image *image);
/* Has every picture and sound read from its file again when it is next used, and at once the music
 * and the fonts whose files have changed. Call it between frames. */
void faro_ui_forget_files(faro_ui *ui);

typedef enum faro_ui_face { FARO_UI_BODY, FARO_UI_BOLD, FARO_UI_TITLE } faro_ui_face;
typedef enum faro_ui_align { FARO_UI_CENTRE, FARO_UI_LEFT, FARO_UI_RIGHT } faro_ui_align;

#define FARO_UI_MAX_FONTS 8
/* Gives a face its fonts, in place of any that it had. Each character comes from the first that has
 * it, or else from the system's. A name with a slash is a file, and gives one warning if it cannot
 * be read. One without is a family, and is passed over if it is not installed. */
void faro_ui_set_fonts(faro_ui *ui, faro_ui_face face, const char *const *names, int count);
/* A tag such as "ja" or "zh-TW", which picks among the system's fonts. NULL is the user's own. */
void faro_ui_set_language(faro_ui *ui, const char *language);
/* Multiplies the size of text, by 0.5 to 2. Text that then does not fit its rectangle shrinks
 * back, so it is never cut shorter, nor overflows more, than at 1. */
void faro_ui_set_text_scale(faro_ui *ui, float scale);
/* What faro_ui_set_text_scale set; 1 at first. */
float faro_ui_text_scale(const faro_ui *ui);

/* In a text, stands for the next of its `icons`. */
#define FARO_UI_ICON "\xef\xbf\xbc"

/* Bytes of a text that have a colour of their own. Spans come in order and do not overlap. */
typedef struct faro_ui_span {
    int start;
    int length;
    faro_ui_colour colour; /* the text's */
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
    const faro_ui_image *icons; /* each is drawn in a square as high as a line */
    int icon_count;
    bool unscaled; /* ignores the text scale */
} faro_ui_text;

/* Draws a text within `rect`. */
void faro_ui_draw_text(faro_ui *ui, const faro_ui_text *text, faro_ui_rect rect,
                       const faro_ui_look *look);
/* The part of `rect` that the text would take up. */
faro_ui_rect faro_ui_text_area(faro_ui *ui, const faro_ui_text *text, faro_ui_rect rect);

/* Several things drawn once into one picture, which then moves, turns and fades as a whole. */
typedef struct faro_ui_layer {
    /* Draws the layer from `data`, in units of its own from (0, 0). */
    void (*paint)(faro_ui *ui, const void *data);
    /* `paint` is called again only when these bytes change, so they must hold all it reads. */
    const void *data;
    size_t data_size;
    float width; /* in its own units; the height follows from the rectangle */
} faro_ui_layer;

/* Draws a layer into `rect`, and paints it first unless it is cached. */
void faro_ui_draw_layer(faro_ui *ui, const faro_ui_layer *layer, faro_ui_rect rect,
                        const faro_ui_look *look);

/* ---- Sound ---- */

/* The sound device is opened on first use. Without one there is one warning, and all of this does
 * nothing. A file that cannot be played gives one warning too. */

typedef struct faro_ui_sound {
    const char *path; /* a WAV or Ogg Vorbis file; NULL plays nothing */
    float volume;     /* up to 1; 1 */
    float pan;        /* from -1, left, to 1, right */
} faro_ui_sound;

/* A sound that began within the last 50 ms is not begun again, and at most 3 of it play at once. */
void faro_ui_play_sound(faro_ui *ui, const faro_ui_sound *sound);
/* Fades the music out and then this in, within `seconds`, and loops it. NULL fades to silence.
 * Asking for what is already playing changes nothing. */
void faro_ui_play_music(faro_ui *ui, const char *path, float seconds);

typedef enum faro_ui_volume { FARO_UI_MASTER, FARO_UI_MUSIC, FARO_UI_EFFECTS } faro_ui_volume;

/* From 0, silent, to 1, at which each starts. */
void faro_ui_set_volume(faro_ui *ui, faro_ui_volume which, float level);

/* ---- Layout ---- */

/* The rectangle of that size about a centre. */
faro_ui_rect faro_ui_rect_around(faro_ui_point centre, float width, float height);
/* The middle of a rectangle. */
faro_ui_point faro_ui_rect_centre(faro_ui_rect rect);
/* The rectangle less a margin on every side. A negative margin makes it larger. */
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

/* How many cells fit in a row; at least 1. */
int faro_ui_grid_columns(const faro_ui_grid *grid);
/* How many cells fit in the area; at least 1. */
int faro_ui_grid_capacity(const faro_ui_grid *grid);
/* The place of one of `count` cells, from 0 along the rows. */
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

/* Moves it on. Returns whether it was still running, and so whether the picture has changed. */
bool faro_ui_tween_advance(faro_ui_tween *tween, float seconds);
/* Whether it has yet to reach its duration. */
bool faro_ui_tween_is_running(const faro_ui_tween *tween);
/* Where it stands on a curve. One that has ended is at the curve's end. */
float faro_ui_tween_value(const faro_ui_tween *tween, faro_ui_curve curve);

/* Eases a value towards a goal that may itself move, by half the distance in each `half_life`
 * seconds, and lands on it once within `tolerance`. Returns whether the value was off its goal. */
bool faro_ui_approach(float *value, float goal, float half_life, float tolerance, float seconds);

/* ---- A fixed step ---- */

/* Turns the uneven time between frames into whole ticks of a simulation. */
typedef struct faro_ui_ticker {
    float rate;  /* ticks a second; 60 */
    float share; /* of the next tick that has passed, from 0 to below 1: draw that far on */
} faro_ui_ticker;

/* Returns how many ticks are due after `seconds` more. At most a quarter of a second counts, so
 * that a game slows down after a stall, and does not run on unseen. */
int faro_ui_ticker_advance(faro_ui_ticker *ticker, float seconds);

#ifdef __cplusplus
}
#endif
#endif
