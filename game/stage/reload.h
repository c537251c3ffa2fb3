/* Changing the content under a running window. */
#ifndef PLAY_STAGE_RELOAD_H
#define PLAY_STAGE_RELOAD_H

#include "screen/view.h"

/* Between two looks at the files. */
#define WATCH_SECONDS 0.2

typedef struct reload_state {
    struct content_source *source;
    bool is_wanted;     /* a view sets it, having switched a mod */
    double next_look;   /* by faro_ui_time */
    char mistake[1024]; /* why the last reload failed; empty if it did not */
} reload_state;

/* Reloads if that is wanted or a watched file was saved, and returns whether it tried. No view may
 * be running, and no frame begun. */
bool reload_update(stage *host);
/* Tells the player of each mod that was left out. */
void reload_announce_left_out(stage *host);
void reload_draw_mistake(const stage *host);

#endif
