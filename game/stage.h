/* What a view may ask of the window. From back to front, the stage shows the scene's view, the
 * overlay that the game calls for (a choice, a fault, the ending), and the views that were opened.
 */
#ifndef PLAY_STAGE_H
#define PLAY_STAGE_H

#include "console.h"
#include "match.h"
#include "registry.h"
#include "settings.h"
#include "show/director.h"
#include "widgets/notice.h"

enum { SCENE_LAYER, OVERLAY_LAYER, FIRST_OPENED_LAYER, MAX_LAYERS = 12 };

typedef struct stage_layer {
    const view *type; /* NULL for none */
    void *self;
    faro_value value;
    bool closing;
    region focus; /* of the keys; it is kept while other views are in front */
} stage_layer;

typedef enum stage_request { REQUEST_NONE, REQUEST_RESTART, REQUEST_QUIT } stage_request;

struct stage {
    faro_ui *ui;
    match *match;
    window_settings settings;
    faro_value opened_with; /* during a view's `open`: the value given to stage_open */
    region_list regions;
    faro_ui_point pointer;  /* while `by_keys`, the centre of the focused region */
    region hovered;         /* under the pointer, or focused */
    region pressed;         /* while the primary button is held, where it went down */
    bool by_keys;           /* the focus shows: keys or a gamepad were used last */
    bool is_covered;        /* during a view's `draw`: another is in front of it */
    faro_ui_rect clip;      /* of the regions that are listed from now on, if it has a width */
    faro_ui_rect typing_in; /* the front view sets it in each `draw` for as long as it takes text */
    notice notice;
    char fault[1024]; /* until the player has seen it */

    /* The stage's own. */
    view_registry views;
    director show;
    stage_layer layers[MAX_LAYERS];
    int layer_count;
    faro_id shown_scene;
    bool overlay_is_stale;
    bool is_typing;
    stage_request request;
    uint64_t requested_seed;
    int faults; /* at this decision */
    int input_count;
    exit_status status;
};

/* Applies a move, and returns whether it was made. If not, the player is shown why. */
bool stage_apply(stage *host, const faro_move *move);
/* Lists a region for this frame, and returns whether the pointer or the focus is on it. */
bool stage_add_region(stage *host, region part);
/* Puts the focus of the keys on a region of the front view, which may be yet to be listed. */
void stage_focus(stage *host, const char *name, faro_value value);

/* Opens a view in front of all others. It stays until it is closed or the scene changes. */
void stage_open(stage *host, const view *type, faro_value value);
/* Returns false if no view has that name. */
bool stage_open_named(stage *host, const char *name, faro_value value);
bool stage_has_view(const stage *host, const char *name);
/* Closes the frontmost opened view. Its memory lasts until the calling view has returned. */
void stage_close(stage *host);

/* These act once the calling view has returned. */
/* Starts the scenario again, with the same options. */
void stage_restart(stage *host, uint64_t seed);
/* The same with a new seed. */
void stage_play_again(stage *host);
void stage_quit_to_title(stage *host);
void stage_quit(stage *host);

#endif
