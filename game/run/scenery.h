/* What the scenes of a run have in common. */
#ifndef PLAY_RUN_SCENERY_H
#define PLAY_RUN_SCENERY_H

#include "widgets/controls.h"

/* The path of art/FOLDER/NAME, or an empty string. */
const char *scenery_find(const match *played, const char *folder, const char *name);
/* Covers the window with a picture. If the path is empty, that is the act's, darkened. */
void scenery_draw_backdrop(stage *host, const char *path);
/* A character's portrait, or else its figure, in a frame. `look` may be NULL. */
void scenery_draw_portrait(stage *host, faro_id character, faro_ui_rect rect,
                           const faro_ui_look *look);
/* A scene's title, which can be read on any picture. */
void scenery_draw_title(stage *host, const char *title, faro_ui_rect rect);
/* A thin line with a heading at its left end. */
void scenery_draw_rule(stage *host, const char *heading, faro_ui_rect rect);

/* The same as button_draw, for the button that ends a screen, which is also Y on a gamepad. */
void scenery_draw_last_button(stage *host, region part, button_style style);
/* Buttons at the bottom right for the legal moves that pick nothing, such as "leave". Where
 * leaving forfeits something, give the plain style: Y, which also ends a turn, then does not. */
void scenery_draw_exits(stage *host, button_style style);
/* Handles those and the top bar, and returns whether the input was theirs. */
bool scenery_handle(stage *host, const input *given);

#endif
