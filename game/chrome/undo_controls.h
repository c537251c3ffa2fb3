/* Undo and redo, in every scene: two buttons in the top bar, and their keys. */
#ifndef PLAY_CHROME_UNDO_CONTROLS_H
#define PLAY_CHROME_UNDO_CONTROLS_H

#include "screen/view.h"
#include "widgets/glyphs.h"

/* The centre of a button in their row. Undo has the place 0. */
faro_ui_point undo_controls_place(const stage *host, int index);
/* `button` is that of a gamepad, or 0. */
void undo_controls_draw_button(stage *host, region part, glyph picture, faro_ui_point centre,
                               int button);
void undo_controls_draw(stage *host);
/* Each returns whether the input was theirs. */
bool undo_controls_take_key(stage *host, const faro_ui_event *event);
bool undo_controls_take_click(stage *host, const region *activated);

#endif
