#include "map_view.h"

#include <stdlib.h>
#include <string.h>

#include "faro/names.h"
#include "faro/tr.h"
#include "items.h"
#include "tally.h"

/* In characters. A room takes its symbol, brackets around it and, where there is space, a number.
 */
enum { MARGIN = 11, WIDE_PITCH = 6, NARROW_PITCH = 4, LINE_SIZE = 256 };

typedef struct room {
    faro_entity entity;
    int row;
    int column;
    int number; /* of the move that goes there */
    bool is_open;
    bool is_drawn;
} room;

/* The rooms are in order, from the bottom left. */
typedef struct chart {
    const viewpoint *view;
    room *rooms;
    int count;
    int pitch;
    const room *here;
} chart;

static int place_stat(const viewpoint *view, faro_entity entity, const char *stat, int most) {
    int64_t place = faro_number_to_whole(stat_named(view, entity, stat));
    return place < 1 ? 1 : (int)(place < most ? place : most);
}

static int compare_rooms(const void *left, const void *right) {
    const room *first = left;
    const room *second = right;
    return first->row != second->row ? first->row - second->row : first->column - second->column;
}

static room *find_room(const chart *map, faro_entity entity) {
    for (int i = 0; i < map->count; i++) {
        if (map->rooms[i].entity == entity) {
            return &map->rooms[i];
        }
    }
    return NULL;
}

static chart chart_create(const viewpoint *view) {
    enum { MOST_ROWS = 1000, MOST_COLUMNS = (LINE_SIZE - MARGIN) / WIDE_PITCH };
    chart map = {.view = view, .pitch = WIDE_PITCH};
    faro_entity *entities = visible_in(view, FARO_RUNS_ZONE_MAP, &map.count);
    map.rooms = resize_or_exit(NULL, (size_t)map.count, sizeof *map.rooms);
    for (int i = 0; i < map.count; i++) {
        map.rooms[i] = (room){
            .entity = entities[i],
            .row = place_stat(view, entities[i], FARO_RUNS_STAT_MAP_ROW, MOST_ROWS),
            .column = place_stat(view, entities[i], FARO_RUNS_STAT_MAP_COLUMN, MOST_COLUMNS)};
        if (MARGIN + (map.rooms[i].column - 1) * WIDE_PITCH + 2 > view->width) {
            map.pitch = NARROW_PITCH;
        }
    }
    free(entities);
    qsort(map.rooms, (size_t)map.count, sizeof *map.rooms, compare_rooms);
    map.here = find_room(&map, game_stat(view, FARO_RUNS_STAT_HERE));
    return map;
}

/* The room that one of its ways leads to, or NULL past the last. */
static room *exit_of(const chart *map, const room *from, int index) {
    int count = 0;
    const faro_value *exits = faro_list_items(
        map->view->game, stat_named(map->view, from->entity, FARO_RUNS_STAT_EXITS), &count);
    for (int i = 0; i < count; i++) {
        room *found = find_room(map, exits[i]);
        if (found && index-- == 0) {
            return found;
        }
    }
    return NULL;
}

static int position_of(const chart *map, const room *of) {
    return MARGIN + (of->column - 1) * map->pitch;
}

static void add_symbol(text *line, const viewpoint *view, faro_entity entity) {
    const char *symbol = faro_name(view->content, FARO_WORD,
                                   (faro_id)stat_named(view, entity, FARO_RUNS_STAT_SYMBOL));
    int size = symbol[0] == '\0' || symbol[0] == '\n' ? 0 : character_size(symbol);
    text_add(line, "%.*s", size > 0 ? size : 1, size > 0 ? symbol : "?");
}

static void add_room(text *page, const chart *map, const room *each) {
    const viewpoint *view = map->view;
    bool visited = stat_named(view, each->entity, FARO_RUNS_STAT_VISITED);
    const char *brackets = each->is_open ? "[]" : (visited ? "()" : "");
    int start = position_of(map, each) - (brackets[0] != '\0');
    if (each->number > 0 && map->pitch == WIDE_PITCH) {
        text_pad(page, start - (each->number > 9 ? 2 : 1));
        text_add(page, "%d", each->number);
    }
    text_pad(page, start);
    text_add(page, "%.1s", brackets);
    if (each == map->here) {
        text_add(page, "@");
    } else {
        add_symbol(page, view, each->entity);
    }
    text_add(page, "%s", brackets + (brackets[0] != '\0'));
}

/* Ways that gather from afar, as those to a boss do, run along a rail. */
static void draw_way(char *line, int from, int to, int pitch, bool on_a_rail) {
    if (!on_a_rail) {
        line[from == to ? from : from + (to > from ? pitch : -pitch) / 2] =
            (char)(from == to ? '|' : (to > from ? '/' : '\\'));
        return;
    }
    for (int at = from < to ? from : to; at < (from < to ? to : from); at++) {
        line[at] = line[at] == '+' ? '+' : '-';
    }
    line[from] = '+';
    line[to] = '+';
}

/* The ways up from the rooms `first` to `end`, which are one row. */
static void add_ways(text *page, const chart *map, const room *first, const room *end) {
    char line[LINE_SIZE];
    memset(line, ' ', sizeof line);
    bool on_a_rail = false;
    for (int pass = 0; pass < 2; pass++) {
        for (const room *from = first; from < end; from++) {
            const room *to = NULL;
            for (int i = 0; from->is_drawn && (to = exit_of(map, from, i)) != NULL; i++) {
                on_a_rail |= abs(to->column - from->column) > 1;
                if (pass == 1 && to->is_drawn) {
                    draw_way(line, position_of(map, from), position_of(map, to), map->pitch,
                             on_a_rail);
                }
            }
        }
    }
    int length = LINE_SIZE;
    while (length > 0 && line[length - 1] == ' ') {
        length--;
    }
    text_add(page, "%.*s%s", length, line, length > 0 ? "\n" : "");
}

static void add_foretold(text *line, const viewpoint *view, faro_entity entity, const char *lead) {
    faro_id encounter = (faro_id)stat_named(view, entity, FARO_RUNS_STAT_IN_STORE);
    if (encounter != 0) {
        text_add(line, "%s%s", lead, title_of(view, encounter));
    }
}

static long long floor_of(const chart *map, const room *of) {
    int64_t climbed = faro_number_to_whole(game_stat(map->view, FARO_RUNS_STAT_FLOOR));
    return (long long)climbed - (map->here ? map->here->row : 0) + of->row;
}

void add_room_place(text *words, const viewpoint *view, faro_entity entity) {
    if (!is_a(view, entity, FARO_RUNS_KIND_ROOM)) {
        return;
    }
    chart map = chart_create(view);
    const room *found = find_room(&map, entity);
    if (found) {
        const room *leftmost = found;
        while (leftmost > map.rooms && leftmost[-1].row == found->row) {
            leftmost--;
        }
        /* Translators: where a room is on the map */
        text_add(words, TR("Floor %lld, no. %d from left"), floor_of(&map, found),
                 (int)(found - leftmost) + 1);
    }
    free(map.rooms);
}

static void add_floor(text *page, const chart *map, const room *first, const room *end) {
    int drawn = 0;
    const room *last = NULL;
    for (const room *each = first; each < end; each++) {
        if (each->is_drawn && drawn++ == 0) {
            text_add(page, "%5lld", floor_of(map, first));
        }
        if (each->is_drawn) {
            add_room(page, map, each);
            last = each;
        }
    }
    if (drawn == 1) {
        add_foretold(page, map->view, last->entity, "  ");
    }
    text_add(page, "%s", drawn > 0 ? "\n" : "");
}

static void add_legend(text *page, const chart *map, const char *marks) {
    tally kinds = {0};
    text entry = {0};
    for (int i = 0; i < map->count; i++) {
        if (map->rooms[i].is_drawn) {
            text_clear(&entry);
            add_symbol(&entry, map->view, map->rooms[i].entity);
            text_add(&entry, " ");
            add_entity_label(&entry, map->view, map->rooms[i].entity);
            tally_add(&kinds, text_string(&entry));
        }
    }
    text_clear(&entry);
    for (int i = 0; i < kinds.count; i++) {
        text_add(&entry, "%s%s", i > 0 ? "   " : "", text_string(&kinds.items[i].label));
    }
    text_add(&entry, "\n%s", marks);
    add_blank_line(page);
    add_paragraph(page, map->view, "", text_string(&entry));
    text_free(&entry);
    tally_free(&kinds);
}

static void add_chart(text *page, const chart *map, const char *marks) {
    for (const room *end = map->rooms + map->count; end > map->rooms;) {
        const room *first = end - 1;
        while (first > map->rooms && first[-1].row == first->row) {
            first--;
        }
        add_ways(page, map, first, end);
        add_floor(page, map, first, end);
        end = first;
    }
    add_legend(page, map, marks);
}

void add_whole_map(text *page, const viewpoint *view) {
    chart map = chart_create(view);
    for (int i = 0; i < map.count; i++) {
        map.rooms[i].is_drawn = true;
        map.rooms[i].is_open = !map.here && map.rooms[i].row == 1;
    }
    for (int i = 0; map.here && exit_of(&map, map.here, i); i++) {
        exit_of(&map, map.here, i)->is_open = true;
    }
    if (map.count == 0) {
        text_add(page, TR("There is no map here.\n"));
    } else {
        add_chart(page, &map, TR("@ you   [ ] open to you   ( ) visited"));
    }
    free(map.rooms);
}

static void list_way(sheet *rows, const chart *map, const room *way) {
    const viewpoint *view = map->view;
    row *line = sheet_add(rows, way->number);
    fill_row(line, view, way->entity, 0);
    add_foretold(&line->label, view, way->entity, ": ");
    tally next = {0};
    for (int i = 0; exit_of(map, way, i); i++) {
        tally_add(&next,
                  title_of(view, faro_entity_definition(view->game, exit_of(map, way, i)->entity)));
    }
    for (int i = 0; i < next.count; i++) {
        text_separate(&line->words, " ");
        /* Translators: the rooms after this one, as in "Then Fight or Shop." */
        text_add(&line->words, i == 0 ? TR("Then %s") : TR("or %s"),
                 text_string(&next.items[i].label));
        text_add(&line->words, "%s", i + 1 == next.count ? "." : "");
    }
    tally_free(&next);
}

void show_travel(text *page, sheet *rows, const viewpoint *view, menu *choices) {
    chart map = chart_create(view);
    for (int i = 0; i < map.count; i++) {
        room *each = &map.rooms[i];
        menu_entry *entry = menu_find(choices, view, FARO_RUNS_MOVE_TRAVEL, each->entity);
        each->is_open = entry != NULL;
        each->is_drawn |= each->is_open || each == map.here;
        if (entry) {
            each->number = menu_number(choices, entry);
            list_way(rows, &map, each);
        }
        for (int j = 0; each->is_drawn && exit_of(&map, each, j); j++) {
            exit_of(&map, each, j)->is_drawn = true;
        }
    }
    add_chart(page, &map, TR("@ you   [ ] open to you   Type map for the rooms out of reach."));
    free(map.rooms);
}
