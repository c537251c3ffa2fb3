/* The parts of the screen that answer to the pointer. Each frame lists them as it draws. */
#ifndef PLAY_REGIONS_H
#define PLAY_REGIONS_H

#include "faro/ui.h"

#define MAX_REGIONS 512

/* Its name and its value together tell a region from the others, from one frame to the next. */
typedef struct region {
    const char *name; /* NULL for no region */
    faro_value value;
    const char *label; /* may be NULL; like the name, it must outlive the frame */
    faro_ui_rect rect;
    faro_ui_rect clip; /* set by the stage: outside it, if it has a width, it cannot be hit */
    float angle;
    int key; /* that does what a click does */
    bool disabled;
    bool unfocusable; /* the arrow keys pass it by */
    bool adjustable;  /* Left and Right go to the view while it has the focus */
    bool clicks;      /* it makes the sounds of a button */
    bool preferred;   /* the focus starts here */
    bool unlisted;    /* it only extends another region of the same name and value */
} region;

typedef struct region_list {
    region items[MAX_REGIONS]; /* from back to front */
    int count;
} region_list;

bool region_is(const region *part, const char *name);
bool region_equals(const region *left, const region *right);

void regions_add(region_list *list, region part);
/* These give no region if there is none. */
region regions_at(const region_list *list, faro_ui_point point);
region regions_with_key(const region_list *list, int key);
/* Finds a point of a region that no other covers. */
bool regions_find_exposed_point(const region_list *list, const region *part, faro_ui_point *point);

#endif
