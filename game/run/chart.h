/* An act's map, laid out in a column whose top is at 0. */
#ifndef PLAY_RUN_CHART_H
#define PLAY_RUN_CHART_H

#include "faro/ui.h"
#include "match/match.h"

#define CHART_WIDTH 720.0F

typedef struct chart_room {
    faro_entity entity;
    faro_id definition;
    faro_id encounter; /* if it is foretold */
    int row;
    faro_ui_point centre;
    float size;
    int way;   /* from 1, left to right, if the hero can go there next; else 0 */
    int offer; /* the same, if it is among the rooms that are being picked from */
    bool visited;
    bool is_here;
    bool reachable;
} chart_room;

typedef struct chart_path {
    const chart_room *from;
    const chart_room *to;
} chart_path;

typedef struct chart {
    chart_room *rooms; /* from the bottom left */
    int room_count;
    chart_path *paths; /* in the order of the rooms that they lead from */
    int path_count;
    float height;
} chart;

/* Returns false if memory runs out. Free the chart either way. */
bool chart_read(chart *map, const match *played);
void chart_free(chart *map);

#define ROOM_NOTE_SIZE 96

/* Says where a room of the map lies, for a screen that does not show the map. */
void chart_note_room(const match *played, faro_entity room, char note[ROOM_NOTE_SIZE]);

#endif
