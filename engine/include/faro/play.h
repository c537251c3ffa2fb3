/* The window as the library faro::play, for a game that adds or replaces views in C. A view holds
 * no rules: it lists legal moves, applies one, and acts out the events. docs/views.md has an
 * example.
 *
 * Views are laid out in 1280 by 720 units. Use all of this from the main thread only. */
#ifndef FARO_PLAY_H
#define FARO_PLAY_H

#include "faro/profile.h"
#include "faro/ui.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Runs the window. From back to front it shows the scene's view, the overlay that the game calls
 * for (a choice, a fault, the ending), and the views that were opened. The front one gets input. */
typedef struct faro_stage faro_stage;

/* A part of the screen that can be clicked or pointed at. Its name and its value together tell it
 * from the others, from one frame to the next. */
typedef struct faro_region {
    const char *name; /* NULL for no region */
    faro_value value;
    const char *label; /* may be NULL; like the name, it must outlive the frame */
    faro_ui_rect rect;
    faro_ui_rect clip; /* set by the stage: outside it, if it has a width, it cannot be hit */
    float angle;
    int key;          /* that does what a click does */
    bool disabled;    /* it is activated all the same, so that the view can say why not */
    bool unfocusable; /* the arrow keys pass it by */
    bool adjustable;  /* Left and Right go to the view while it has the focus */
    bool clicks;      /* it makes the sounds of a button */
    bool preferred;   /* the focus starts here */
    bool unlisted;    /* it only extends another region of the same name and value */
    /* What a hint marks it for. A region whose `value` is an entity needs none of these. */
    faro_id move;        /* that it makes or begins */
    faro_type pick_type; /* FARO_TYPE_NONE unless it stands for `pick` */
    faro_value pick;
} faro_region;

/* Whether there is a region, and it has that name. */
bool faro_region_is(const faro_region *part, const char *name);

typedef struct faro_input {
    faro_ui_event event;
    faro_region under;     /* the pointer, or the focus of the keys */
    faro_region activated; /* by this click or key */
} faro_input;

/* Each function gets `size` bytes of its own, zeroed before `open`. */
typedef struct faro_view {
    size_t size;
    void (*draw)(void *self, faro_stage *host);

    /* The rest may be NULL or false. */
    /* Returns false if memory runs out. */
    bool (*open)(void *self, faro_stage *host);
    void (*handle)(void *self, faro_stage *host, const faro_input *given);
    /* One word for what it is waiting for, as --regions gives it; else its registered name. */
    const char *(*state)(const void *self);
    void (*close)(void *self);
    /* Moves animation on, and returns whether anything moved. If nothing does, the window sleeps.
     * The player's speed setting has been applied to `seconds`. */
    bool (*update)(void *self, faro_stage *host, float seconds);
    /* Takes the events of a move that has just been made. */
    void (*observe)(void *self, faro_stage *host);
    /* Whether it is still acting out events. Overlays, bots and the next scene wait for that. */
    bool (*is_behind)(const void *self);
    /* Whether it wants this key for itself just now. If not, the stage moves the focus by an arrow,
     * activates the focused region by Enter or Space, and closes the view or pauses by Escape. A
     * region whose `key` it is comes first, but for Enter and Space while the focus shows. */
    bool (*takes_key)(const void *self, int key);
    bool pauses;  /* while it is open, the scene stands still */
    bool lasting; /* a scene's view that stays open if the next scene is its own too */
    bool opaque;  /* it fills the screen, so nothing behind it is drawn */
} faro_view;

/* ---- The program ---- */

typedef struct faro_named_view {
    /* A scene's full name, such as "runs:shop", or a word, such as "title". */
    const char *name;
    const faro_view *type;
    const char *menu_label; /* if set, the title and the pause menu get a button that opens it */
} faro_named_view;

typedef struct faro_play_options {
    const char *game;             /* for when the command line names none */
    const faro_named_view *views; /* each takes the place of any built-in one of its name */
    int view_count;
    const struct faro_native_pack *const *native_packs;
    int native_pack_count;
    const struct faro_host *host; /* see faro/host.h; `game` may be in its file sources */
} faro_play_options;

/* All of faro-play: reads its command line, plays, and returns its exit status. Messages go to
 * standard error. Options may be NULL. */
int faro_play_main(int count, char **words, const faro_play_options *options);
/* The window's own view of that name, or NULL: for a view that wraps one, or a scene that has the
 * looks of another. */
const faro_view *faro_built_in_view(const char *name);

/* ---- Reading the stage ---- */

/* The toolkit that it draws with. The stage owns it. */
faro_ui *faro_stage_ui(const faro_stage *host);
/* The content that is being played. A reload or a change of mods replaces it, so do not keep it. */
const faro_content *faro_stage_content(const faro_stage *host);
/* NULL while the title shows. Change it only by faro_stage_apply. */
faro_game *faro_stage_game(const faro_stage *host);
/* The seat whose view is on the screen. */
int faro_stage_viewer(const faro_stage *host);
/* NULL if none is kept. */
const faro_profile *faro_stage_profile(const faro_stage *host);
/* In a view's `open`: the value that was given to faro_stage_open. */
faro_value faro_stage_opened_with(const faro_stage *host);
/* If so, nothing should shake, flash or fly. */
bool faro_stage_reduces_motion(const faro_stage *host);

/* ---- Acting ---- */

/* Applies, records and saves a move, and returns whether it was made. If not, the player is shown
 * why. */
bool faro_stage_apply(faro_stage *host, const faro_move *move);
/* Opens a view in front of all others, until it is closed or the scene changes. Returns false if
 * no view has that name. */
bool faro_stage_open(faro_stage *host, const char *name, faro_value value);
/* Closes the frontmost opened view. Its memory lasts until the calling view has returned. */
void faro_stage_close(faro_stage *host);
/* Puts the focus of the keys on a region of the front view, which may be yet to be listed. */
void faro_stage_focus(faro_stage *host, const char *name, faro_value value);
/* Shows a message that the player must dismiss. The texts are copied. */
void faro_stage_tell(faro_stage *host, const char *title, const char *text);
/* Shows news that passes by itself. The texts are copied. */
void faro_stage_toast(faro_stage *host, const char *title, const char *text);
/* Plays the theme's sound of that name, if it has one. */
void faro_stage_sound(faro_stage *host, const char *name);
/* Plays an event if it is a cue, and returns how many seconds the next should wait. The cues of a
 * view that never calls it are played once it has caught up. */
float faro_stage_show_event(faro_stage *host, const faro_event *event);
/* Says where a view shows an entity. Returns false if it does not. */
typedef bool faro_locator(void *self, const faro_stage *host, faro_entity entity,
                          faro_ui_rect *rect);
/* Draws the animations and speech of cues by their entities. Without it they are drawn in the
 * middle of the screen. */
void faro_stage_show_draw(faro_stage *host, faro_locator *locate, void *self);

/* Starts a new game. This and the next four act once the calling view has returned. */
void faro_stage_new_game(faro_stage *host);
/* Starts the scenario again with this seed. */
void faro_stage_restart(faro_stage *host, uint64_t seed);
/* Goes on from a save, or for NULL the newest unfinished game. If that does not open, the player is
 * told why, and it returns false. */
bool faro_stage_load(faro_stage *host, const char *name);
/* Leaves the game for the title. */
void faro_stage_quit_to_title(faro_stage *host);
/* Closes the window, so that faro_play_main returns. */
void faro_stage_quit(faro_stage *host);

/* ---- Widgets, for a view's `draw`. One that takes a region lists it, and returns whether the
 * pointer or the focus is on it. ---- */

/* A region that the view draws itself. */
bool faro_stage_add_region(faro_stage *host, faro_region part);
/* Covers the window with an asset such as "scenes/shop", or else with the game's background. */
void faro_draw_background(faro_stage *host, const char *asset);
/* Darkens the window, behind an overlay. */
void faro_draw_veil(faro_stage *host);
/* A plate in the theme's colours, to put other widgets on. */
void faro_draw_panel(faro_stage *host, faro_ui_rect rect);
/* Text in the style of a heading. */
void faro_draw_heading(faro_stage *host, const char *text, faro_ui_rect rect);
/* Text in the style of a caption. */
void faro_draw_caption(faro_stage *host, const char *text, faro_ui_rect rect);
/* A button with the region's label. A primary one stands out. */
bool faro_draw_button(faro_stage *host, faro_region part, bool primary);
/* A button that shows a picture. */
bool faro_draw_icon_button(faro_stage *host, faro_region part, const faro_ui_image *picture);
/* The plate of a row in a list, for the view to draw on. */
bool faro_draw_row(faro_stage *host, faro_region part, bool selected);
/* A switch. Flip the value when the region is activated. */
bool faro_draw_toggle(faro_stage *host, faro_region part, bool on);
/* While it is drawn as `typing`, pass each event to faro_ui_edit_text. */
bool faro_draw_text_field(faro_stage *host, faro_region part, const char *text, bool typing);

/* A card is 200 by 280 units at a scale of 1. For 0, its back is drawn. */
void faro_draw_card(faro_stage *host, faro_entity card, faro_ui_point centre, float scale);
/* The icon of a definition, such as a relic. */
void faro_draw_badge(faro_stage *host, faro_id definition, faro_ui_rect rect);
/* An entity's description and keywords, beside `anchor`. Draw it last. */
void faro_draw_tooltip(faro_stage *host, faro_entity entity, faro_ui_rect anchor);

/* The widgets at a place of a table for views, in rows from the top of `rect`. `place` must last,
 * and `target` is 0 unless the place is there for each entity of a zone. */
void faro_draw_widgets(faro_stage *host, const char *place, faro_entity target, faro_ui_rect rect);
/* The tooltip of the widget that is pointed at. Draw it last of all; faro_draw_run_bar does. */
void faro_draw_widget_tooltip(faro_stage *host);
/* Returns whether the input was a widget's. faro_handle_run_bar does this too. */
bool faro_handle_widgets(faro_stage *host, const faro_input *given);

/* The top bar of a run, 92 units high, with its tooltips. */
void faro_draw_run_bar(faro_stage *host);
/* Returns whether the input was the bar's. */
bool faro_handle_run_bar(faro_stage *host, const faro_input *given);

typedef struct faro_slider_range {
    float minimum;
    float maximum;
    float step;
} faro_slider_range;

/* A slider. `reading` is the value in words, such as "80%". */
bool faro_draw_slider(faro_stage *host, faro_region part, faro_slider_range range, float value,
                      const char *reading);
/* Gives input to the slider whose region has that name. Returns whether the value changed. */
bool faro_handle_slider(faro_stage *host, const faro_input *given, const char *name,
                        faro_slider_range range, float *value);
/* Shares `rect` among regions of one name. */
void faro_draw_tabs(faro_stage *host, const char *name, const char *const *labels, int count,
                    int selected, faro_ui_rect rect);
/* Gives input to those tabs: a click, Tab or a shoulder button. Returns whether `selected`
 * changed. */
bool faro_handle_tabs(const faro_input *given, const char *name, int count, int *selected);

/* An area that scrolls by the wheel, its bar and the page keys, and follows the focus. A zeroed one
 * is at the top. Its fields are the stage's own. */
typedef struct faro_scroll_area {
    float offset;
    float goal;
    faro_ui_rect rect; /* this and the next are as of the last frame */
    float content_height;
    float grip;           /* where the bar was taken hold of */
    faro_region followed; /* the focus that was last brought into sight */
} faro_scroll_area;

/* Clips drawing and regions to `rect` until the end, and returns the y of the content's top. */
float faro_scroll_begin(faro_scroll_area *area, faro_stage *host, faro_ui_rect rect,
                        float content_height);
/* Ends what faro_scroll_begin began, and draws the bar if one is needed. */
void faro_scroll_end(faro_scroll_area *area, faro_stage *host);
/* Returns whether the input was the area's. */
bool faro_scroll_handle(faro_scroll_area *area, faro_stage *host, const faro_input *given);
/* For the view's `update`. Returns whether it moved. */
bool faro_scroll_update(faro_scroll_area *area, const faro_stage *host, float seconds);

#ifdef __cplusplus
}
#endif
#endif
