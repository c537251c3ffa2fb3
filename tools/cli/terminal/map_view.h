/* An act's map, drawn in text from the top down. */
#ifndef FARO_CLI_MAP_VIEW_H
#define FARO_CLI_MAP_VIEW_H

#include "menu.h"

/* Every room, with the path taken so far. */
void add_whole_map(text *page, const viewpoint *view);
/* The rooms that can still be reached, and a row for each way on. */
void show_travel(text *page, sheet *rows, const viewpoint *view, menu *choices);
/* Says where a room lies. Adds nothing for anything else. */
void add_room_place(text *words, const viewpoint *view, faro_entity entity);

#endif
