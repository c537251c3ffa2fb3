/* A column of explanations beside whatever the pointer is on. */
#ifndef PLAY_WIDGETS_TOOLTIP_H
#define PLAY_WIDGETS_TOOLTIP_H

#include "faro/ui.h"
#include "match.h"

#define TOOLTIP_MAX_ENTRIES 6

typedef struct tooltip_entry {
    const char *title;
    faro_id definition; /* that it explains, if any */
    faro_text body;
} tooltip_entry;

typedef struct tooltip {
    tooltip_entry entries[TOOLTIP_MAX_ENTRIES];
    int count;
    faro_ui_rect anchor; /* what it stands beside */
} tooltip;

/* The title must outlive the tooltip. Entries past the limit are left out. */
void tooltip_add(tooltip *tip, const char *title, const char *body);
/* Adds a description, and then the keywords in it. */
void tooltip_add_described(tooltip *tip, const match *played, faro_id definition,
                           const faro_text *body);
void tooltip_add_entity(tooltip *tip, const match *played, faro_entity entity);
void tooltip_add_keywords(tooltip *tip, const match *played, const faro_text *text);
void tooltip_draw(const tooltip *tip, faro_ui *ui);

#endif
