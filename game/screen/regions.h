/* The parts of the screen that answer to the pointer. Each frame lists them as it draws. */
#ifndef PLAY_SCREEN_REGIONS_H
#define PLAY_SCREEN_REGIONS_H

#include "faro/play.h"

#define MAX_REGIONS 2048

typedef faro_region region;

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
