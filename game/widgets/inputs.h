/* Controls that hold a value. The view keeps the value: it draws the control as a region, and
 * passes each input to the control's `handle`, which returns whether the value changed. */
#ifndef PLAY_WIDGETS_INPUTS_H
#define PLAY_WIDGETS_INPUTS_H

#include "stage/stage.h"

/* A row with the region's label and a switch. Flip the value when the region is activated. */
bool toggle_draw(stage *host, region part, bool on);

typedef faro_slider_range slider_range;

/* A row with the region's label, a track, and `reading`, such as "80 %". */
bool slider_draw(stage *host, region part, slider_range range, float value, const char *reading);
/* Follows a click, a drag, and Left and Right while it has the focus. */
bool slider_handle(stage *host, const input *given, const char *name, slider_range range,
                   float *value);

/* A row that steps through choices, with the present one between two arrows. */
void stepper_draw(stage *host, region part, const char *choice);
/* 1 or -1 if the input steps a row of that name, which is then `given->under`; else 0. */
int stepper_direction(const input *given, const char *name);

/* Shares `rect` among regions of one name, whose values count from 0. */
void tabs_draw(stage *host, const char *name, const char *const *labels, int count, int selected,
               faro_ui_rect rect);
/* Also follows Tab and a gamepad's shoulder buttons. */
bool tabs_handle(const input *given, const char *name, int count, int *selected);

/* While it is drawn as `typing` in the front view, keys that type reach the view as FARO_UI_TYPED:
 * pass each event to faro_ui_edit_text. The region's label shows while `text` is empty. */
bool text_field_draw(stage *host, region part, const char *text, bool typing);

#endif
