/* A scrolling grid of cards or other values, for looking through or choosing from. Each is a region
 * "item", whose value is its index. */
#ifndef PLAY_WIDGETS_GALLERY_H
#define PLAY_WIDGETS_GALLERY_H

#include "widgets/exhibit.h"
#include "widgets/scroll.h"

#define GALLERY_NONE (-1)

typedef struct gallery_item {
    faro_value value;
    const char *note; /* written beneath it; may be NULL */
    int rank;         /* the order in which it was selected, from 1; 0 if it is not */
    int origin;       /* its index when it was added */
    bool described;
} gallery_item;

typedef struct gallery {
    faro_type type;
    gallery_item *items; /* the caller may reorder them */
    exhibit *exhibits;   /* by origin; each is described when it first comes into sight */
    int count;
    bool has_notes;
    bool shows_upgrades;
    bool is_compact; /* its cards may shrink further before it scrolls */
    scroll_area scroll;
    int lit; /* the item under the pointer in the last frame */
    faro_ui_rect lit_rect;
} gallery;

/* Makes room for `capacity` values. Returns false if memory runs out. */
bool gallery_open(gallery *shown, faro_type type, int capacity);
/* It is then empty, and may be closed again. */
void gallery_close(gallery *shown);
void gallery_add(gallery *shown, faro_value value, const char *note);
/* Otherwise its items are words or numbers. */
bool gallery_has_pictures(const gallery *shown);
void gallery_show_upgrades(gallery *shown, bool wanted);
const exhibit *gallery_exhibit(gallery *shown, const match *played, int index);

/* Scrolls. Returns the item that was clicked or keyed, or GALLERY_NONE. */
int gallery_handle(gallery *shown, stage *host, const input *given);
/* How much of the height of `area` it takes. */
float gallery_height(const gallery *shown, faro_ui_rect area);
void gallery_draw(gallery *shown, stage *host, faro_ui_rect area);
/* That of an item, for a view that shows it elsewhere. */
region gallery_region(gallery *shown, const match *played, int index, faro_ui_rect rect);
/* Enlarges the item under the pointer. That may reach anywhere, so draw it last. */
void gallery_draw_lit(gallery *shown, stage *host);

#endif
