#include "run/chart.h"

#include "faro/tr.h"
#include "run/reading.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define ROW_PITCH 82.0F
#define WIDEST_PITCH 132.0F
#define ROOM_SIZE 52.0F
#define SUMMIT_SIZE 124.0F
#define MARGIN 56.0F
#define FURTHEST_PLACE 1000

static int place_of(const match *played, faro_entity room, const char *stat) {
    int place = match_whole(run_stat(played, room, stat));
    if (place < 1) {
        return 1;
    }
    return place < FURTHEST_PLACE ? place : FURTHEST_PLACE;
}

static int compare_rooms(const void *first, const void *second) {
    const chart_room *left = first;
    const chart_room *right = second;
    return left->row != right->row ? left->row - right->row
                                   : (int)(left->centre.x - right->centre.x);
}

/* Until the rooms are placed, the x of each is its column. */
static void read_rooms(chart *map, const match *played, faro_zone zone) {
    for (faro_entity room = faro_zone_first(played->game, zone); room != 0;
         room = faro_entity_next(played->game, room)) {
        map->rooms[map->room_count++] =
            (chart_room){.entity = room,
                         .definition = faro_entity_definition(played->game, room),
                         .encounter = (faro_id)run_stat(played, room, FARO_RUNS_STAT_IN_STORE),
                         .row = place_of(played, room, FARO_RUNS_STAT_MAP_ROW),
                         .centre.x = (float)place_of(played, room, FARO_RUNS_STAT_MAP_COLUMN),
                         .visited = run_stat(played, room, FARO_RUNS_STAT_VISITED) != 0,
                         .is_here = room == run_game_stat(played, FARO_RUNS_STAT_HERE)};
    }
    qsort(map->rooms, (size_t)map->room_count, sizeof *map->rooms, compare_rooms);
}

/* From -1 to 1, so that the rooms do not stand on a grid. */
static float scatter(faro_rng *rng) {
    return (float)faro_rng_below(rng, 21) / 10 - 1;
}

static void place_rooms(chart *map) {
    float left = FURTHEST_PLACE;
    float right = 1;
    for (int i = 0; i < map->room_count; i++) {
        left = fminf(left, map->rooms[i].centre.x);
        right = fmaxf(right, map->rooms[i].centre.x);
    }
    chart_room *last = &map->rooms[map->room_count - 1];
    bool has_summit = last->encounter != 0 && (map->room_count == 1 || last[-1].row != last->row);
    float pitch = fminf(WIDEST_PITCH, (CHART_WIDTH - MARGIN) / (right - left + 1));
    float size = fminf(ROOM_SIZE, floorf(pitch - 8));
    map->height = (float)(last->row - 1) * ROW_PITCH + 2 * MARGIN + (has_summit ? SUMMIT_SIZE : 0);
    faro_rng rng = faro_rng_stream((uint64_t)map->room_count, "chart");
    for (int i = 0; i < map->room_count; i++) {
        chart_room *room = &map->rooms[i];
        float x =
            (room->centre.x - (left + right) / 2) * pitch + scatter(&rng) * (pitch - size) / 5;
        float y = map->height - MARGIN - (float)(room->row - 1) * ROW_PITCH + scatter(&rng) * 7;
        room->centre = (faro_ui_point){roundf(CHART_WIDTH / 2 + x), roundf(y)};
        room->size = size;
    }
    if (has_summit) {
        last->centre = (faro_ui_point){CHART_WIDTH / 2, MARGIN + SUMMIT_SIZE / 2};
        last->size = SUMMIT_SIZE;
    }
}

static const faro_value *exits_of(const match *played, const chart_room *room, int *count) {
    return faro_list_items(played->game, run_stat(played, room->entity, FARO_RUNS_STAT_EXITS),
                           count);
}

static chart_room *find_room(const chart *map, faro_entity entity) {
    for (int i = 0; i < map->room_count; i++) {
        if (map->rooms[i].entity == entity) {
            return &map->rooms[i];
        }
    }
    return NULL;
}

/* Also carries `reachable` up along them. */
static bool read_paths(chart *map, const match *played) {
    size_t most = 1;
    int count = 0;
    for (int i = 0; i < map->room_count; i++) {
        exits_of(played, &map->rooms[i], &count);
        most += (size_t)count;
    }
    map->paths = calloc(most, sizeof *map->paths);
    for (int i = 0; i < map->room_count && map->paths != NULL; i++) {
        const faro_value *exits = exits_of(played, &map->rooms[i], &count);
        for (int each = 0; each < count; each++) {
            chart_room *to = find_room(map, exits[each]);
            if (to != NULL) {
                to->reachable |= map->rooms[i].reachable;
                map->paths[map->path_count++] = (chart_path){&map->rooms[i], to};
            }
        }
    }
    return map->paths != NULL;
}

/* Away from the scene "map" there is no move to ask about, so the paths say what comes next. */
static bool is_way(const chart *map, const match *played, const chart_room *room) {
    faro_decision decision = faro_game_decision(played->game);
    if (decision.scene == faro_find(played->content, FARO_SCENE, FARO_RUNS_SCENE_MAP) &&
        !decision.is_choice) {
        faro_move travel = run_move(played, FARO_RUNS_MOVE_TRAVEL, room->entity);
        return faro_game_is_legal(played->game, &travel);
    }
    faro_entity here = run_game_stat(played, FARO_RUNS_STAT_HERE);
    return here == 0
               ? room->row == map->rooms[0].row
               : run_list_has(played, run_stat(played, here, FARO_RUNS_STAT_EXITS), room->entity);
}

static void find_ways(chart *map, const match *played) {
    int ways = 0;
    int lowest = FURTHEST_PLACE;
    bool roams = run_hero_stat(played, FARO_RUNS_STAT_ROAMS) != 0;
    for (int i = 0; i < map->room_count; i++) {
        chart_room *room = &map->rooms[i];
        room->way = is_way(map, played, room) ? ++ways : 0;
        lowest = room->way == 1 ? room->row : lowest;
        room->reachable = room->way != 0 || (roams && room->row >= lowest);
    }
}

bool chart_read(chart *map, const match *played) {
    faro_zone zone = run_zone(played, FARO_RUNS_ZONE_MAP);
    *map = (chart){0};
    map->rooms = calloc((size_t)faro_zone_count(played->game, zone) + 1, sizeof *map->rooms);
    if (map->rooms == NULL) {
        return false;
    }
    read_rooms(map, played, zone);
    if (map->room_count == 0) {
        return true;
    }
    place_rooms(map);
    find_ways(map, played);
    return read_paths(map, played);
}

void chart_free(chart *map) {
    free(map->rooms);
    free(map->paths);
    *map = (chart){0};
}

void chart_note_room(const match *played, faro_entity room, char note[ROOM_NOTE_SIZE]) {
    int row = place_of(played, room, FARO_RUNS_STAT_MAP_ROW);
    int column = place_of(played, room, FARO_RUNS_STAT_MAP_COLUMN);
    int ordinal = 1;
    for (faro_entity each = faro_zone_first(played->game, run_zone(played, FARO_RUNS_ZONE_MAP));
         each != 0; each = faro_entity_next(played->game, each)) {
        ordinal += place_of(played, each, FARO_RUNS_STAT_MAP_ROW) == row &&
                   place_of(played, each, FARO_RUNS_STAT_MAP_COLUMN) < column;
    }
    faro_entity here = run_game_stat(played, FARO_RUNS_STAT_HERE);
    long long below = (long long)match_whole(run_game_stat(played, FARO_RUNS_STAT_FLOOR)) -
                      match_whole(run_stat(played, here, FARO_RUNS_STAT_MAP_ROW));
    /* Translators: where a room is on the map */
    faro_format(note, ROOM_NOTE_SIZE, TR("Floor %lld, no. %d from left"), below + row, ordinal);
}
