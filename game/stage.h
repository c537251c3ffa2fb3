/* Runs the window: one scene's view, at most one overlay, and the road from input to moves. */
#ifndef PLAY_STAGE_H
#define PLAY_STAGE_H

#include "console.h"
#include "match.h"
#include "view.h"
#include "widgets/notice.h"

typedef struct open_view {
    const view *type; /* NULL for none */
    void *self;
} open_view;

struct stage {
    faro_ui *ui;
    match *match;
    region_list regions;
    faro_ui_point pointer;
    notice notice;

    /* Views set these, and the stage acts on them once the view has returned. */
    faro_zone opened_pile;
    char fault[1024]; /* until the player has seen it */
    bool wants_restart;
    bool wants_quit;

    /* The stage's own. */
    open_view scene;
    open_view overlay;
    bool overlay_is_stale;
    region hovered;
    region pressed;
    int input_count;
    exit_status status;
};

/* Plays until the window is closed, or with a `screenshot` path only writes the first scene. */
exit_status stage_run(faro_ui *ui, match *played, const char *screenshot, const char *regions);

/* Applies a move, and returns whether it was made. If not, the player is shown why. */
bool stage_apply(stage *host, const faro_move *move);
/* Lists a region for this frame, and returns whether the pointer is on it. */
bool stage_add_region(stage *host, region part);

#endif
