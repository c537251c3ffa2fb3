/* Buttons, panels and labels. */
#ifndef PLAY_WIDGETS_CONTROLS_H
#define PLAY_WIDGETS_CONTROLS_H

#include "stage/stage.h"

typedef enum button_style { BUTTON_PLAIN, BUTTON_PRIMARY } button_style;

/* Draws a region as a button with its label, lists it, and returns whether the pointer is on it. */
bool button_draw(stage *host, region part, button_style style);
/* The same with the picture at a path before its label, unless that is empty. */
bool button_draw_with_icon(stage *host, region part, button_style style, const char *picture);
/* A round button with a picture. Its label shows beneath it while the pointer is on it. */
bool icon_button_draw(stage *host, region part, const faro_ui_image *picture);
/* The plate of a row in a list, for the caller to draw on. It does not draw the label. */
bool row_draw(stage *host, region part, bool selected);
/* Darkens the whole window, behind an overlay. */
void veil_draw(faro_ui *ui);
void panel_draw(faro_ui *ui, faro_ui_rect rect);
/* For one that lies over a scene which is not veiled. */
void panel_draw_opaque(faro_ui *ui, faro_ui_rect rect);
void heading_draw(faro_ui *ui, const char *text, faro_ui_rect rect);
/* A line of lesser text. */
void caption_draw(faro_ui *ui, const char *text, faro_ui_rect rect);
/* Counts what there is no room for, as "+12 more" or in a narrow place "+12", and lists the
 * region. */
void more_draw(stage *host, region part, int count);
/* Bold text with a dark outline, which can be read on any picture. `look` may be NULL. */
void label_draw(faro_ui *ui, const char *text, faro_ui_point centre, float width, float size,
                faro_ui_colour colour, const faro_ui_look *look);

#endif
