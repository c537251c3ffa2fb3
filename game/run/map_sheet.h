/* An act's map as it fills the screen, to travel on, to look at, or to pick rooms on. Each room is
 * a region "room", whose value is its entity. */
#ifndef PLAY_RUN_MAP_SHEET_H
#define PLAY_RUN_MAP_SHEET_H

#include "run/chart.h"
#include "widgets/gallery.h"
#include "widgets/tooltip.h"

#define MAX_LEGEND 12
/* For a view's own buttons. */
#define MAP_LEFT_BUTTON ((faro_ui_rect){24, 656, 232, 52})
#define MAP_RIGHT_BUTTON ((faro_ui_rect){1066, 656, 190, 52})

typedef struct map_sheet {
    chart map;
    bool travels;           /* the focus keeps to the ways that are open */
    const gallery *offered; /* the rooms to pick from, or NULL */
    faro_id legend[MAX_LEGEND];
    int legend_count;
    int left_off_legend;
    scroll_area scroll;
    faro_ui_point corner; /* of the chart, in this frame */
    region explained;
    tooltip tip;
} map_sheet;

bool is_room_of_map(const match *played, faro_entity entity);

/* Reads the map, afresh if it is open. Returns false if memory runs out. */
bool map_sheet_open(map_sheet *shown, const match *played);
/* Opens it for picking among the items of a gallery, which must outlive it, and whose ranks it
 * shows. Returns false, and stays closed, unless all of them are rooms of the map. */
bool map_sheet_offer(map_sheet *shown, const match *played, const gallery *rooms);
void map_sheet_close(map_sheet *shown);

/* Scrolls. Returns the offered item that was clicked or keyed, or GALLERY_NONE. */
int map_sheet_handle(map_sheet *shown, stage *host, const input *given);
void map_sheet_draw(map_sheet *shown, stage *host);
/* Says beside the map what is being picked. */
void map_sheet_draw_request(stage *host, const char *heading, const char *caption);
void map_sheet_draw_tooltip(map_sheet *shown, stage *host);
/* All of those, for aiming a move at one room, with a button to cancel it. `cancel` is the name of
 * that button's region. */
void map_sheet_draw_aiming(map_sheet *shown, stage *host, const char *heading, const char *cancel);

#endif
