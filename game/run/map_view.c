#include "run/run_views.h"

#include "faro/tr.h"
#include "run/chart.h"
#include "run/emblems.h"
#include "run/reading.h"
#include "run/run_bar.h"
#include "run/scenery.h"
#include "screen/theme.h"
#include "widgets/artwork.h"
#include "widgets/lettering.h"
#include "widgets/scroll.h"
#include "widgets/tooltip.h"

#include <math.h>

#define MAX_LEGEND 12
#define SIDE_WIDTH 232.0F
#define SIDE_TOP 104.0F

static const faro_ui_rect sheet = {SCREEN_MIDDLE - CHART_WIDTH / 2 - 6, 100, CHART_WIDTH + 12, 612};

typedef struct map_scene {
    chart map;
    bool travels; /* false for the overlay */
    faro_id scene;
    faro_id legend[MAX_LEGEND];
    int legend_count;
    scroll_area scroll;
    faro_ui_point corner; /* of the chart, in this frame */
    region explained;
    tooltip tip;
} map_scene;

static void add_to_legend(map_scene *shown, faro_id room) {
    int place = 0;
    while (place < shown->legend_count && shown->legend[place] < room) {
        place++;
    }
    if (shown->legend_count == MAX_LEGEND ||
        (place < shown->legend_count && shown->legend[place] == room)) {
        return;
    }
    for (int i = shown->legend_count++; i > place; i--) {
        shown->legend[i] = shown->legend[i - 1];
    }
    shown->legend[place] = room;
}

static bool open_overlay(void *self, stage *host) {
    map_scene *shown = self;
    if (!chart_read(&shown->map, host->match)) {
        chart_free(&shown->map);
        return false;
    }
    float here = shown->map.height;
    shown->legend_count = 0;
    for (int i = 0; i < shown->map.room_count; i++) {
        add_to_legend(shown, shown->map.rooms[i].definition);
        here = shown->map.rooms[i].is_here ? shown->map.rooms[i].centre.y : here;
    }
    shown->scroll.goal = fmaxf(0, here + 130 - sheet.height);
    shown->scroll.offset = shown->scroll.goal;
    shown->explained = (region){0};
    return true;
}

static bool open_map(void *self, stage *host) {
    map_scene *shown = self;
    shown->travels = true;
    shown->scene = faro_game_decision(host->match->game).scene;
    return open_overlay(self, host);
}

static void close_map(void *self) {
    chart_free(&((map_scene *)self)->map);
}

static void observe_map(void *self, stage *host) {
    map_scene *shown = self;
    if (!shown->travels || run_is_in_scene(host->match, shown->scene)) {
        chart_free(&shown->map);
        open_overlay(shown, host);
    }
}

static void handle_map(void *self, stage *host, const input *given) {
    map_scene *shown = self;
    const region *part = &given->activated;
    bool right_click =
        given->event.type == FARO_UI_POINTER_PRESSED && given->event.button == FARO_UI_SECONDARY;
    if (!shown->travels && (right_click || region_is(part, "close") || region_is(part, "map"))) {
        stage_close(host);
        return;
    }
    if (!shown->travels && region_is(part, "consumable")) {
        /* It may have to be aimed, in the scene behind. */
        stage_close(host);
    }
    if (scenery_handle(host, given) || scroll_handle(&shown->scroll, host, given)) {
        return;
    }
    faro_move travel = run_move(host->match, FARO_RUNS_MOVE_TRAVEL, part->value);
    if (shown->travels && region_is(part, "room") && stage_apply(host, &travel)) {
        stage_sound(host, "travel");
    }
}

static bool update_map(void *self, stage *host, float seconds) {
    return scroll_update(&((map_scene *)self)->scroll, host, seconds);
}

static faro_ui_point centre_of(const map_scene *shown, const chart_room *room) {
    return (faro_ui_point){shown->corner.x + room->centre.x, shown->corner.y + room->centre.y};
}

static faro_ui_rect rect_of(const map_scene *shown, const chart_room *room) {
    return faro_ui_rect_around(centre_of(shown, room), room->size, room->size);
}

/* The way taken is solid, the ways open are dashed, and the rest are dotted. */
static void draw_path(const map_scene *shown, stage *host, chart_path path) {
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

static void draw_paths(const map_scene *shown, stage *host) {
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

static void draw_room(const map_scene *shown, stage *host, const chart_room *room) {
    region part = {.name = "room",
                   .value = room->entity,
                   .label = match_title(host->match, room->definition),
                   .rect = rect_of(shown, room),
                   .key = room->way > 0 && room->way <= 9 ? '0' + room->way : 0,
                   .disabled = room->way == 0,
                   .unfocusable = shown->travels && room->way == 0,
                   .preferred = room->way == 1};
    bool singled_out =
        region_is(&host->hovered, "legend") && host->hovered.value == room->definition;
    bool lit = stage_add_region(host, part) || singled_out;
    bool faint = !room->reachable && !room->visited && !lit;
    faro_ui_look look = {.zoom = lit ? 1.18F : 1, .fade = faint ? 0.62F : 0};
    if (room->way != 0 || singled_out) {
        faro_ui_shape glow = {
            .radius = room->size, .fill = singled_out ? COLOUR_TEXT : COLOUR_ACCENT, .blur = 10};
        faro_ui_draw_shape(host->ui, &glow, faro_ui_rect_inset(part.rect, -3), &look);
    }
    faro_ui_shape disc = {.radius = room->size,
                          .fill = room->visited ? COLOUR_BRASS : COLOUR_EDGE,
                          .fill_bottom = COLOUR_PANEL,
                          .border = room->visited || room->way != 0 ? COLOUR_ACCENT : COLOUR_INK,
                          .border_width = room->way != 0 ? 3 : 2};
    faro_ui_draw_shape(host->ui, &disc, part.rect, &look);
    draw_occupant(host, room, faro_ui_rect_inset(part.rect, roundf(room->size / 9)), &look);
    if (room->is_here) {
        draw_hero(host, part.rect);
    }
}

static void draw_sheet(map_scene *shown, stage *host) {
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
        if (room->way != 0 || scroll_needs(&shown->scroll, rect_of(shown, room))) {
            draw_room(shown, host, room);
        }
    }
    scroll_end(&shown->scroll, host);
}

static void draw_legend(const map_scene *shown, stage *host) {
    const float row_height = 40;
    faro_ui_rect panel = {SCREEN_WIDTH - 24 - SIDE_WIDTH, SIDE_TOP, SIDE_WIDTH,
                          58 + (float)shown->legend_count * row_height};
    panel_draw(host->ui, panel);
    scenery_draw_rule(host, TR("Legend"),
                      (faro_ui_rect){panel.x + 16, panel.y + 12, panel.width - 32, 28});
    for (int i = 0; i < shown->legend_count; i++) {
        region part = {.name = "legend",
                       .value = shown->legend[i],
                       .label = match_title(host->match, shown->legend[i]),
                       .rect = {panel.x + 12, panel.y + 48 + (float)i * row_height,
                                panel.width - 24, row_height}};
        bool lit = stage_add_region(host, part);
        emblem_draw_room(host, shown->legend[i],
                         (faro_ui_rect){part.rect.x + 4, part.rect.y + 3, 34, 34}, NULL);
        faro_ui_rect words = {part.rect.x + 48, part.rect.y, part.rect.width - 48, row_height};
        lettering_line(host->ui, part.label, words, 17, lit ? COLOUR_ACCENT : COLOUR_TEXT,
                       FARO_UI_LEFT);
    }
}

static void draw_act(const map_scene *shown, stage *host) {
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

static void explain(map_scene *shown, const match *played, const region *part) {
    shown->explained = *part;
    shown->tip.count = 0;
    if (region_is(part, "room")) {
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

static void draw_map(void *self, stage *host) {
    map_scene *shown = self;
    scenery_draw_backdrop(host, backdrop_of(host->match));
    draw_sheet(shown, host);
    draw_act(shown, host);
    draw_legend(shown, host);
    if (shown->travels) {
        scenery_draw_exits(host, BUTTON_PLAIN);
    } else {
        region close = {.name = "close",
                        .label = TR("Close"),
                        .rect = {1066, 656, 190, 52},
                        .key = FARO_UI_KEY_ENTER};
        button_draw(host, close, BUTTON_PRIMARY);
    }
    run_bar_draw(host, NULL);
    if (!region_equals(&host->hovered, &shown->explained)) {
        explain(shown, host->match, &host->hovered);
    }
    /* Beside the sheet, so that it never hides the way ahead. */
    shown->tip.anchor = (faro_ui_rect){
        SCREEN_WIDTH - 298,
        fmaxf(host->hovered.rect.y, SIDE_TOP + 66 + (float)shown->legend_count * 40), 0, 0};
    tooltip_draw(&shown->tip, host->ui);
    run_bar_draw_tooltip(host);
}

static const char *overlay_state(const void *self) {
    (void)self;
    return "map_overlay";
}

const view map_view = {.size = sizeof(map_scene),
                       .open = open_map,
                       .close = close_map,
                       .observe = observe_map,
                       .handle = handle_map,
                       .update = update_map,
                       .draw = draw_map};

const view map_overlay = {.size = sizeof(map_scene),
                          .open = open_overlay,
                          .close = close_map,
                          .observe = observe_map,
                          .handle = handle_map,
                          .update = update_map,
                          .draw = draw_map,
                          .state = overlay_state,
                          .opaque = true};
