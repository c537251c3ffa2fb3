/* A short list of cards, relics or the like, by picture and name. Those that are alike share a
 * place. */
#ifndef PLAY_RUN_ROSTER_H
#define PLAY_RUN_ROSTER_H

#include "widgets/exhibit.h"

typedef struct roster_entry {
    exhibit shown;
    int times;
} roster_entry;

typedef struct roster {
    roster_entry *entries;
    int count;
    int total;
} roster;

/* What the pointer is on, to be explained once all else is drawn. */
typedef struct roster_spot {
    const exhibit *shown; /* NULL for nothing */
    faro_ui_rect rect;
} roster_spot;

/* Without the memory for it, an entry is left out. */
void roster_add_definition(roster *list, const match *played, faro_id definition);
void roster_add_zone(roster *list, const match *played, faro_zone zone);
void roster_free(roster *list);

/* Draws it under a heading, from the top of `room`, as regions of that name. Returns the height
 * that it took, which is 0 if it is empty. */
float roster_draw(const roster *list, stage *host, const char *name, const char *heading,
                  faro_ui_rect room, roster_spot *lit);
void roster_draw_tooltip(const roster_spot *lit, stage *host);

#endif
