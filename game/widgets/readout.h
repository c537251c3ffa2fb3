/* The widgets of content that look the same on a table and at the place of a view. */
#ifndef PLAY_WIDGETS_READOUT_H
#define PLAY_WIDGETS_READOUT_H

#include "faro/table.h"
#include "widgets/controls.h"
#include "widgets/tooltip.h"

#define READOUT_TEXT_SIZE 200

/* Writes "Oil 3/10". `title` may be empty. */
void readout_write_stat(const match *played, const char *title, faro_entity holder,
                        const faro_widget *widget, faro_value value, char words[READOUT_TEXT_SIZE]);
/* The widget's own, else its stat's, else an empty string. */
const char *readout_icon(const match *played, const faro_widget *widget, faro_value value);

/* Words, after a picture unless `icon` is empty. */
typedef struct readout {
    const char *words;
    const char *icon;
    float size;
    float swell;                 /* from 0 to 1, as it changes */
    const faro_widget *lettered; /* whose font, colour and alignment it has; may be NULL */
} readout;

/* What it needs to stand on one line. */
float readout_width(faro_ui *ui, const readout *shown, float height);
void readout_draw(faro_ui *ui, const readout *shown, faro_ui_rect rect);
/* The filling of a stat's bar, with its layers. */
void readout_draw_bar(stage *host, const faro_widget *widget, faro_entity holder, faro_value value,
                      faro_ui_rect rect);
/* A button with the widget's icon and key. */
void readout_draw_button(stage *host, const faro_widget *widget, region part, button_style style);
/* Adds the widget's own tooltip. Returns false if it has none. */
bool readout_explain(tooltip *tip, const match *played, const faro_widget *widget,
                     faro_entity target);

#endif
