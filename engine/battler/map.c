/* Paths climb a grid without crossing, and the layout's rules then say what each room on them is.
 */
#include "battler/map.h"

/* The limits of the stats "height" and "width", with a row for the summit. */
enum { MAX_HEIGHT = 64, MAX_WIDTH = 12, MAX_CELLS = (MAX_HEIGHT + 1) * MAX_WIDTH, MAX_RULES = 64 };

/* Rows and columns count from 0 here. */
typedef struct cell {
    faro_id room;
    int index;      /* among the rooms */
    uint16_t exits; /* a bit for each column of the next row */
    bool on_path;
} cell;

typedef struct rule {
    faro_id id;
    faro_id room;
    faro_number weight;
    int from;
    int to;
    int left; /* how many more it may place */
    bool apart;
} rule;

typedef struct plot {
    faro_game *game;
    const faro_call *call;
    faro_rng *rng;
    int height;
    int width;
    cell cells[MAX_HEIGHT + 1][MAX_WIDTH];
    rule rules[MAX_RULES];
    int rule_count;
} plot;

static faro_value read_stat(const plot *map, faro_id definition, int use) {
    return faro_definition_stat(faro_game_content(map->game), definition, map->call->ids[use]);
}

static int read_whole(const plot *map, faro_id definition, int use) {
    return (int)(read_stat(map, definition, use) / FARO_ONE);
}

/* Content counts rows from 1, or from -1 at the top. */
static int row_index(const plot *map, faro_number row) {
    int64_t index = row < 0 ? map->height + row / FARO_ONE : row / FARO_ONE - 1;
    return index < 0 ? -1 : (int)(index < map->height ? index : map->height);
}

static int roll_below(const plot *map, int count) {
    return (int)faro_rng_below(map->rng, (uint64_t)count);
}

static bool leads_to(const plot *map, int row, int lower, int upper) {
    return map->cells[row][lower].exits >> upper & 1;
}

static int roll_step(const plot *map, int row, int column) {
    int steps[3];
    int count = 0;
    for (int next = column - 1; next <= column + 1; next++) {
        if (next == column ||
            (next >= 0 && next < map->width && !leads_to(map, row, next, column))) {
            steps[count++] = next;
        }
    }
    return steps[roll_below(map, count)];
}

/* The second path starts elsewhere than the first, so that there is a choice from the outset. */
static int roll_start(const plot *map, int path) {
    if (path != 1 || map->width == 1) {
        return roll_below(map, map->width);
    }
    int column = roll_below(map, map->width - 1);
    return map->cells[0][column].on_path ? map->width - 1 : column;
}

static void lay_path(plot *map, int path) {
    int column = roll_start(map, path);
    for (int row = 0; row < map->height; row++) {
        int next = row + 1 < map->height ? roll_step(map, row, column) : map->width / 2;
        map->cells[row][column].on_path = true;
        map->cells[row][column].exits |= (uint16_t)(1U << next);
        column = next;
    }
}

static void read_rules(plot *map, faro_id layout) {
    faro_id ids[MAX_RULES];
    faro_number unused[MAX_RULES];
    faro_entity hero = faro_game_player(map->game, 0);
    const faro_id *names = map->call->ids;
    int count =
        faro_field_entries(map->game, hero, layout, names[MAP_RULES], ids, unused, MAX_RULES);
    for (int i = 0; i < count && i < MAX_RULES; i++) {
        int most = read_whole(map, ids[i], MAP_AT_MOST);
        if (faro_evaluate(map->game, hero, ids[i], names[MAP_IF])) {
            map->rules[map->rule_count++] =
                (rule){.id = ids[i],
                       .room = (faro_id)read_stat(map, ids[i], MAP_PLACES),
                       .weight = faro_evaluate(map->game, hero, ids[i], names[MAP_WEIGHT]),
                       .from = row_index(map, read_stat(map, ids[i], MAP_FROM_ROW)),
                       .to = row_index(map, read_stat(map, ids[i], MAP_TO_ROW)),
                       .left = most ? most : MAX_CELLS,
                       .apart = read_stat(map, ids[i], MAP_APART)};
        }
    }
}

static bool is_open(const plot *map, int row, int column) {
    return map->cells[row][column].on_path && !map->cells[row][column].room;
}

static bool exit_has(const plot *map, int row, int column, faro_id room) {
    for (int next = 0; next < map->width; next++) {
        if (leads_to(map, row, column, next) && map->cells[row + 1][next].room == room) {
            return true;
        }
    }
    return false;
}

/* Whether such a room comes just before or after this one, or is the other way at a fork. */
static bool is_near(const plot *map, int row, int column, faro_id room) {
    for (int before = 0; row > 0 && before < map->width; before++) {
        if (leads_to(map, row - 1, before, column) &&
            (map->cells[row - 1][before].room == room || exit_has(map, row - 1, before, room))) {
            return true;
        }
    }
    return exit_has(map, row, column, room);
}

static bool allows(const plot *map, const rule *each, int row, int column) {
    return each->left > 0 && row >= each->from && row <= each->to &&
           !(each->apart && is_near(map, row, column, each->room));
}

/* A rule that fills rows places its room nowhere else. */
static void fill_rows(plot *map, rule *each) {
    int count = 0;
    const faro_value *rows =
        faro_list_items(map->game, read_stat(map, each->id, MAP_FILLS), &count);
    for (int i = 0; i < count; i++) {
        int row = row_index(map, rows[i]);
        for (int column = 0; row >= 0 && row < map->height && column < map->width; column++) {
            if (is_open(map, row, column)) {
                map->cells[row][column].room = each->room;
            }
        }
    }
    each->left = count ? 0 : each->left;
}

/* Returns whether there was anywhere to put it. */
static bool place_anywhere(plot *map, rule *each) {
    cell *open[MAX_CELLS];
    int count = 0;
    for (int row = 0; row < map->height; row++) {
        for (int column = 0; column < map->width; column++) {
            if (is_open(map, row, column) && allows(map, each, row, column)) {
                open[count++] = &map->cells[row][column];
            }
        }
    }
    if (count) {
        open[roll_below(map, count)]->room = each->room;
        each->left--;
    }
    return count > 0;
}

static faro_id roll_room(plot *map, int row, int column) {
    faro_number weights[MAX_RULES];
    for (int i = 0; i < map->rule_count; i++) {
        weights[i] = allows(map, &map->rules[i], row, column) ? map->rules[i].weight : 0;
    }
    int index = faro_rng_weighted(map->rng, weights, map->rule_count);
    if (index < 0) {
        return 0;
    }
    map->rules[index].left--;
    return map->rules[index].room;
}

static void furnish(plot *map, faro_id layout) {
    map->cells[map->height][map->width / 2].room = (faro_id)read_stat(map, layout, MAP_SUMMIT);
    for (int i = 0; i < map->rule_count; i++) {
        fill_rows(map, &map->rules[i]);
    }
    for (int i = 0; i < map->rule_count; i++) {
        int wanted = read_whole(map, map->rules[i].id, MAP_AT_LEAST);
        while (wanted > 0 && place_anywhere(map, &map->rules[i])) {
            wanted--;
        }
    }
    for (int row = 0; row < map->height; row++) {
        for (int column = 0; column < map->width; column++) {
            if (is_open(map, row, column)) {
                faro_id room = roll_room(map, row, column);
                map->cells[row][column].room =
                    room ? room : (faro_id)read_stat(map, layout, MAP_FILLER);
            }
        }
    }
}

enum { PLOT_LAYOUT, PLOT_ROOMS, PLOT_ROWS, PLOT_COLUMNS, PLOT_LINKS };

/* Also numbers the rooms. */
static void list_rooms(plot *map, faro_value *values) {
    faro_value rooms[MAX_CELLS];
    faro_value rows[MAX_CELLS];
    faro_value columns[MAX_CELLS];
    int count = 0;
    for (int row = 0; row <= map->height; row++) {
        for (int column = 0; column < map->width; column++) {
            if (map->cells[row][column].room) {
                map->cells[row][column].index = count;
                rooms[count] = map->cells[row][column].room;
                rows[count] = (row + 1) * FARO_ONE;
                columns[count++] = (column + 1) * FARO_ONE;
            }
        }
    }
    values[PLOT_ROOMS] = faro_make_list(map->game, rooms, count);
    values[PLOT_ROWS] = faro_make_list(map->game, rows, count);
    values[PLOT_COLUMNS] = faro_make_list(map->game, columns, count);
}

/* Ways do not cross, so there are fewer than two for each cell. */
static faro_value list_links(const plot *map) {
    faro_value links[MAX_CELLS * 4];
    int count = 0;
    for (int row = 0; row < map->height; row++) {
        for (int pair = 0; pair < map->width * map->width; pair++) {
            const cell *from = &map->cells[row][pair / map->width];
            const cell *to = &map->cells[row + 1][pair % map->width];
            if (from->room && to->room &&
                leads_to(map, row, pair / map->width, pair % map->width)) {
                links[count++] = from->index * FARO_ONE;
                links[count++] = to->index * FARO_ONE;
            }
        }
    }
    return faro_make_list(map->game, links, count);
}

static faro_step plot_map(faro_game *game, faro_call *call) {
    faro_id layout = (faro_id)call->values[PLOT_LAYOUT];
    plot map = {.game = game, .call = call, .rng = faro_stream(game, call->ids[MAP_STREAM])};
    map.height = read_whole(&map, layout, MAP_HEIGHT);
    map.width = read_whole(&map, layout, MAP_WIDTH);
    if (map.width < 1 || map.width > MAX_WIDTH || map.height > MAX_HEIGHT) {
        return FARO_DONE;
    }
    for (int path = 0; path < read_whole(&map, layout, MAP_PATHS); path++) {
        lay_path(&map, path);
    }
    read_rules(&map, layout);
    furnish(&map, layout);
    list_rooms(&map, call->values);
    call->values[PLOT_LINKS] = list_links(&map);
    return FARO_DONE;
}

const faro_native_action plot_map_action = {
    .name = "plot_map",
    .description =
        "Rolls a map, which `lay_map` then creates. Rooms are listed from the bottom left.",
    .parameters = {{"layout: layout definition", "Its size and rules."}},
    .results = {{"rooms: list of room definition", "What each is."},
                {"rows: list of number", "From 1."},
                {"columns: list of number", "From 1."},
                {"links: list of number", "Pairs of indices: a room, and one that it leads to."}},
    .step = plot_map,
};
