#include "run/map_sheet.h"

#include "faro/tr.h"
#include "run/chart.h"
#include "run/emblems.h"
#include "run/reading.h"
#include "run/scenery.h"
#include "screen/theme.h"
#include "widgets/artwork.h"
#include "widgets/controls.h"
#include "widgets/icons.h"
#include "widgets/lettering.h"
#include "widgets/scroll.h"
#include "widgets/tooltip.h"

#include <math.h>

#define SIDE_WIDTH 232.0F
#define SIDE_TOP 104.0F
#define LEGEND_ROW 40.0F

static const faro_ui_rect sheet = {SCREEN_MIDDLE - CHART_WIDTH / 2 - 6, 100, CHART_WIDTH + 12, 612};

/* The lowest id above `after` that a room has, or 0. */
static faro_id next_sort(const chart *map, faro_id after) {
    faro_id next = 0;
    for (int i = 0; i < map->room_count; i++) {
        faro_id each = map->rooms[i].definition;
        next = each > after && (next == 0 || each < next) ? each : next;
    }
    return next;
}

/* If there are too many sorts, the last row counts the rest. */
static void read_legend(map_sheet *shown) {
    int count = 0;
    for (faro_id sort = 0; (sort = next_sort(&shown->map, sort)) != 0; count++) {
        if (count < MAX_LEGEND) {
            shown->legend[count] = sort;
        }
    }
    shown->legend_count = count <= MAX_LEGEND ? count : MAX_LEGEND - 1;
    shown->left_off_legend = count - shown->legend_count;
}

static void scroll_to(map_sheet *shown, float lowest) {
    shown->scroll.goal = fmaxf(0, lowest + 130 - sheet.height);
    shown->scroll.offset = shown->scroll.goal;
}

bool map_sheet_open(map_sheet *shown, const match *played) {
    map_sheet_close(shown);
    if (!chart_read(&shown->map, played)) {
        map_sheet_close(shown);
        return false;
    }
    float here = shown->map.height;
    for (int i = 0; i < shown->map.room_count; i++) {
        here = shown->map.rooms[i].is_here ? shown->map.rooms[i].centre.y : here;
    }
    scroll_to(shown, here);
    read_legend(shown);
    shown->explained = (region){0};
    return true;
}

void map_sheet_close(map_sheet *shown) {
    chart_free(&shown->map);
    shown->offered = NULL;
}

static int item_of(const gallery *rooms, faro_entity room) {
    for (int i = 0; rooms != NULL && i < rooms->count; i++) {
        if (rooms->items[i].value == room) {
            return i;
        }
    }
    return GALLERY_NONE;
}

bool is_room_of_map(const match *played, faro_entity entity) {
    faro_zone map = run_zone(played, FARO_RUNS_ZONE_MAP);
    return map != 0 && faro_entity_zone(played->game, entity) == map;
}

static bool are_rooms(const gallery *items, const match *played) {
    bool all = items->type == FARO_TYPE_ENTITY && items->count > 0;
    for (int i = 0; all && i < items->count; i++) {
        all = is_room_of_map(played, items->items[i].value);
    }
    return all;
}

bool map_sheet_offer(map_sheet *shown, const match *played, const gallery *rooms) {
    if (!are_rooms(rooms, played) || !map_sheet_open(shown, played)) {
        return false;
    }
    shown->offered = rooms;
    int count = 0;
    for (int i = 0; i < shown->map.room_count; i++) {
        chart_room *room = &shown->map.rooms[i];
        room->offer = item_of(rooms, room->entity) != GALLERY_NONE ? ++count : 0;
        if (room->offer == 1) {
            scroll_to(shown, room->centre.y);
        }
    }
    return true;
}

int map_sheet_handle(map_sheet *shown, stage *host, const input *given) {
    if (scroll_handle(&shown->scroll, host, given) || !region_is(&given->activated, "room")) {
        return GALLERY_NONE;
    }
    int item = item_of(shown->offered, given->activated.value);
    if (item == GALLERY_NONE) {
        stage_show_reason(host, TR("That cannot be chosen."), SCREEN_MIDDLE);
        stage_sound(host, "refuse");
    }
    return item;
}

/* From 1 for each room that a click would take, and else 0. */
static int number_of(const map_sheet *shown, const chart_room *room) {
    return shown->offered != NULL ? room->offer : room->way;
}

static faro_ui_point centre_of(const map_sheet *shown, const chart_room *room) {
    return (faro_ui_point){shown->corner.x + room->centre.x, shown->corner.y + room->centre.y};
}

static faro_ui_rect rect_of(const map_sheet *shown, const chart_room *room) {
    return faro_ui_rect_around(centre_of(shown, room), room->size, room->size);
}

/* The way taken is solid, the ways open are dashed, and the rest are dotted. */
static void draw_path(const map_sheet *shown, stage *host, chart_path path) {
    faro_ui_point from = centre_of(shown, path.from);
    faro_ui_point to = centre_of(shown, path.to);
    if (fmaxf(from.y, to.y) < sheet.y || fminf(from.y, to.y) > sheet.y + sheet.height) {
        return;
    }
    float length = fmaxf(1, hypotf(to.x - from.x, to.y - from.y));
    faro_ui_point step = {(to.x - from.x) / length, (to.y - from.y) / length};
    float start = path.from->size / 2 + 3;
    float end = path.to->size / 2 + 3;
    faro_ui_line line = {.from = {roundf(from.x + step.x * start), roundf(from.y + step.y * start)},
                         .to = {roundf(to.x - step.x * end), roundf(to.y - step.y * end)},
                         .width = 3.5F,
                         .colour = COLOUR_QUIET,
                         .spacing = 9};
    faro_ui_look look = {.fade = path.from->reachable ? 0 : 0.7F};
    if (path.from->visited && (path.to->visited || (path.from->is_here && path.to->way != 0))) {
        line.colour = path.to->visited ? COLOUR_BRASS : COLOUR_ACCENT;
        line.width = 4.5F;
        line.spacing = path.to->visited ? 0 : 12;
        line.dash = path.to->visited ? 0 : 4;
        look.fade = 0;
    }
    faro_ui_draw_line(host->ui, &line, &look);
}

static void draw_paths(const map_sheet *shown, stage *host) {
    const chart *map = &shown->map;
    for (int i = 0; i < map->path_count; i++) {
        if (!map->paths[i].from->visited || !map->paths[i].to->visited) {
            draw_path(shown, host, map->paths[i]);
        }
    }
    /* A hero who roams has gone where no path leads. */
    const chart_room *last = NULL;
    for (int i = 0; i < map->room_count; i++) {
        if (map->rooms[i].visited && last != NULL) {
            draw_path(shown, host, (chart_path){last, &map->rooms[i]});
        }
        last = map->rooms[i].visited ? &map->rooms[i] : last;
    }
}

/* The enemy of an encounter that has the most hit points, or 0. */
static faro_id leader_of(const match *played, faro_id encounter) {
    int count = 0;
    const faro_value *summoned = faro_list_items(
        played->game, run_defined_stat(played, encounter, FARO_RUNS_STAT_SUMMONS), &count);
    faro_id leader = 0;
    for (int i = 0; i < count; i++) {
        if (leader == 0 ||
            run_defined_stat(played, (faro_id)summoned[i], FARO_BATTLER_STAT_MAX_HP) >
                run_defined_stat(played, leader, FARO_BATTLER_STAT_MAX_HP)) {
            leader = (faro_id)summoned[i];
        }
    }
    return leader;
}

static void draw_occupant(stage *host, const chart_room *room, faro_ui_rect rect,
                          const faro_ui_look *look) {
    faro_id leader = leader_of(host->match, room->encounter);
    if (faro_definition_art(host->match->content, leader)[0] == '\0') {
        emblem_draw_room(host, room->definition, rect, look);
        return;
    }
    faro_ui_image figure = artwork_figure(host->match, leader);
    figure.fit = FARO_UI_CONTAIN;
    faro_ui_draw_image(host->ui, &figure, rect, look);
}

static void draw_hero(stage *host, faro_ui_rect room) {
    const match *played = host->match;
    faro_ui_image figure =
        artwork_figure(played, faro_entity_definition(played->game, run_hero(played)));
    faro_ui_draw_image(host->ui, &figure,
                       (faro_ui_rect){room.x - 34, room.y - 14, 52, room.height + 14}, NULL);
}

static void draw_room(const map_sheet *shown, stage *host, const chart_room *room) {
    int number = number_of(shown, room);
    region part = {.name = "room",
                   .value = room->entity,
                   .label = match_title(host->match, room->definition),
                   .rect = rect_of(shown, room),
                   .key = number > 0 && number <= 9 ? '0' + number : 0,
                   .disabled = number == 0,
                   .unfocusable = (shown->travels || shown->offered != NULL) && number == 0,
                   .preferred = number == 1};
    bool singled_out =
        region_is(&host->hovered, "legend") && host->hovered.value == room->definition;
    bool lit = stage_add_region(host, part) || singled_out;
    /* The keys can reach it even so. */
    if (!scroll_needs(&shown->scroll, part.rect)) {
        return;
    }
    bool matters = shown->offered != NULL ? number != 0 : room->reachable || room->visited;
    bool faint = !matters && !lit;
    faro_ui_look look = {.zoom = lit ? 1.18F : 1, .fade = faint ? 0.62F : 0};
    if (number != 0 || singled_out) {
        faro_ui_shape glow = {
            .radius = room->size, .fill = singled_out ? COLOUR_TEXT : COLOUR_ACCENT, .blur = 10};
        faro_ui_draw_shape(host->ui, &glow, faro_ui_rect_inset(part.rect, -3), &look);
    }
    faro_ui_shape disc = {.radius = room->size,
                          .fill = room->visited ? COLOUR_BRASS : COLOUR_EDGE,
                          .fill_bottom = COLOUR_PANEL,
                          .border = room->visited || number != 0 ? COLOUR_ACCENT : COLOUR_INK,
                          .border_width = number != 0 ? 3 : 2};
    faro_ui_draw_shape(host->ui, &disc, part.rect, &look);
    draw_occupant(host, room, faro_ui_rect_inset(part.rect, roundf(room->size / 9)), &look);
    if (room->is_here) {
        draw_hero(host, part.rect);
    }
    int item = item_of(shown->offered, room->entity);
    if (item != GALLERY_NONE && shown->offered->items[item].rank > 0) {
        icon_draw(host->ui, ICON_TICK,
                  (faro_ui_point){part.rect.x + part.rect.width - 4, part.rect.y + 4}, 32, NULL);
    }
}

static void draw_sheet(map_sheet *shown, stage *host) {
    faro_ui_shape ground = {
        .radius = 14, .fill = COLOUR_VEIL, .border = COLOUR_BRASS, .border_width = 1.5F};
    faro_ui_draw_shape(host->ui, &ground, sheet, &(faro_ui_look){.fade = 0.3F});
    faro_ui_rect area = faro_ui_rect_inset(sheet, 6);
    shown->corner.x = area.x;
    shown->corner.y = scroll_begin(&shown->scroll, host, area, shown->map.height) +
                      roundf(fmaxf(0, area.height - shown->map.height) / 2);
    draw_paths(shown, host);
    for (int i = 0; i < shown->map.room_count; i++) {
        const chart_room *room = &shown->map.rooms[i];
        if (number_of(shown, room) != 0 || scroll_needs(&shown->scroll, rect_of(shown, room))) {
            draw_room(shown, host, room);
        }
    }
    scroll_end(&shown->scroll, host);
}

static float legend_height(const map_sheet *shown) {
    return 58 + (float)(shown->legend_count + (shown->left_off_legend > 0)) * LEGEND_ROW;
}

static void draw_legend(const map_sheet *shown, stage *host) {
    faro_ui_rect panel = {SCREEN_WIDTH - 24 - SIDE_WIDTH, SIDE_TOP, SIDE_WIDTH,
                          legend_height(shown)};
    panel_draw(host->ui, panel);
    scenery_draw_rule(host, TR("Legend"),
                      (faro_ui_rect){panel.x + 16, panel.y + 12, panel.width - 32, 28});
    for (int i = 0; i < shown->legend_count; i++) {
        region part = {.name = "legend",
                       .value = shown->legend[i],
                       .label = match_title(host->match, shown->legend[i]),
                       .rect = {panel.x + 12, panel.y + 48 + (float)i * LEGEND_ROW,
                                panel.width - 24, LEGEND_ROW}};
        bool lit = stage_add_region(host, part);
        emblem_draw_room(host, shown->legend[i],
                         (faro_ui_rect){part.rect.x + 4, part.rect.y + 3, 34, 34}, NULL);
        faro_ui_rect words = {part.rect.x + 48, part.rect.y, part.rect.width - 48, LEGEND_ROW};
        lettering_line(host->ui, part.label, words, 17, lit ? COLOUR_ACCENT : COLOUR_TEXT,
                       FARO_UI_LEFT);
    }
    if (shown->left_off_legend > 0) {
        more_draw(
            host,
            (region){.name = "more_rooms",
                     .rect = (faro_ui_rect){panel.x + 12, panel.y + panel.height - 10 - LEGEND_ROW,
                                            panel.width - 24, LEGEND_ROW}},
            shown->left_off_legend);
    }
}

static void draw_act(const map_sheet *shown, stage *host) {
    const match *played = host->match;
    const chart_room *last =
        shown->map.room_count > 0 ? &shown->map.rooms[shown->map.room_count - 1] : NULL;
    bool has_boss = last != NULL && last->encounter != 0;
    faro_ui_rect panel = {24, SIDE_TOP, SIDE_WIDTH, has_boss ? 380 : 124};
    panel_draw(host->ui, panel);
    faro_entity act = run_game_stat(played, FARO_RUNS_STAT_ACT);
    int lap = match_whole(run_game_stat(played, FARO_RUNS_STAT_LAP));
    char text[128];
    int number = match_whole(run_stat(played, act, FARO_RUNS_STAT_NUMBER));
    if (lap > 0) {
        faro_format(text, sizeof text, TR("Act %d, lap %d"), number, lap + 1);
    } else {
        faro_format(text, sizeof text, TR("Act %d"), number);
    }
    faro_ui_rect line = {panel.x + 16, panel.y + 12, panel.width - 32, 28};
    scenery_draw_rule(host, text, line);
    lettering_title(host->ui, match_title(played, faro_entity_definition(played->game, act)),
                    (faro_ui_rect){line.x, line.y + 34, line.width, 68}, 24, COLOUR_ACCENT,
                    FARO_UI_CENTRE);
    if (has_boss) {
        line.y += 108;
        scenery_draw_rule(host, match_title(played, last->definition), line);
        draw_occupant(host, last, (faro_ui_rect){line.x, line.y + 38, line.width, 160}, NULL);
        lettering_title(host->ui, match_title(played, last->encounter),
                        (faro_ui_rect){line.x, line.y + 202, line.width, 50}, 19, COLOUR_TEXT,
                        FARO_UI_CENTRE);
    }
}

static void explain(map_sheet *shown, const match *played, const region *part) {
    shown->explained = *part;
    shown->tip.count = 0;
    if (region_is(part, "more_rooms")) {
        for (faro_id sort = shown->legend[shown->legend_count - 1];
             (sort = next_sort(&shown->map, sort)) != 0;) {
            tooltip_add_definition(&shown->tip, played, sort);
        }
    } else if (region_is(part, "room")) {
        tooltip_add_entity(&shown->tip, played, part->value);
        faro_id encounter = (faro_id)run_stat(played, part->value, FARO_RUNS_STAT_IN_STORE);
        if (encounter != 0) {
            tooltip_add_definition(&shown->tip, played, encounter);
        }
    }
}

static const char *backdrop_of(const match *played) {
    faro_id act = run_current(played, FARO_RUNS_STAT_ACT);
    const char *path =
        scenery_find(played, "maps", faro_name(played->content, FARO_DEFINITION, act));
    return path[0] != '\0' ? path : scenery_find(played, "scenes", "map");
}

void map_sheet_draw(map_sheet *shown, stage *host) {
    scenery_draw_backdrop(host, backdrop_of(host->match));
    draw_sheet(shown, host);
    draw_act(shown, host);
    draw_legend(shown, host);
}

void map_sheet_draw_request(stage *host, const char *heading, const char *caption) {
    faro_ui_rect panel = {24, 494, SIDE_WIDTH, 152};
    panel_draw(host->ui, panel);
    faro_ui_draw_shape(host->ui,
                       &(faro_ui_shape){.radius = 12, .border = COLOUR_ACCENT, .border_width = 3},
                       panel, NULL);
    faro_ui_rect room = faro_ui_rect_inset(panel, 10);
    lettering_title(host->ui, heading, (faro_ui_rect){room.x, room.y, room.width, 84}, 21,
                    COLOUR_ACCENT, FARO_UI_CENTRE);
    lettering_line(host->ui, caption, (faro_ui_rect){room.x, room.y + 84, room.width, 48}, 16,
                   COLOUR_TEXT, FARO_UI_CENTRE);
}

void map_sheet_draw_tooltip(map_sheet *shown, stage *host) {
    if (!region_equals(&host->hovered, &shown->explained)) {
        explain(shown, host->match, &host->hovered);
    }
    /* Beside the sheet, so that it never hides the way ahead. */
    shown->tip.anchor = (faro_ui_rect){
        SCREEN_WIDTH - 298, fmaxf(host->hovered.rect.y, SIDE_TOP + legend_height(shown) + 8), 0, 0};
    tooltip_draw(&shown->tip, host->ui);
}

void map_sheet_draw_aiming(map_sheet *shown, stage *host, const char *heading, const char *cancel) {
    map_sheet_draw(shown, host);
    map_sheet_draw_request(host, heading, TR("Choose a room"));
    button_draw(host, (region){.name = cancel, .label = TR("Cancel"), .rect = MAP_RIGHT_BUTTON},
                BUTTON_PLAIN);
    map_sheet_draw_tooltip(shown, host);
}
