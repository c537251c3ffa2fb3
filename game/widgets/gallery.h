/* Pages of cards or other values, for looking through or choosing from. */
#ifndef PLAY_WIDGETS_GALLERY_H
#define PLAY_WIDGETS_GALLERY_H

#include "stage.h"

#define GALLERY_NONE (-1)

typedef struct gallery {
    faro_type type;
    faro_value *values;
    int *ranks; /* the order in which each was selected, from 1; 0 if it is not */
    int count;
    int page;
    int focus; /* of the keyboard */
} gallery;

/* Makes room for `count` values, which the caller fills in. Returns false if memory runs out. */
bool gallery_open(gallery *items, faro_type type, int count);
void gallery_close(gallery *items);
/* Turns pages and moves the focus. Returns the item that was clicked or keyed, if any. */
int gallery_handle(gallery *items, const input *given);
/* Its tooltips may reach anywhere, so draw it last. */
void gallery_draw(const gallery *items, stage *host);

/* For a view that leaves the arrows to its gallery. */
bool gallery_takes_key(const void *self, int key);

#endif
