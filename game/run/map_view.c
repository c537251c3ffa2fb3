#include "run/run_views.h"

#include "faro/tr.h"
#include "run/map_sheet.h"
#include "run/reading.h"
#include "run/run_bar.h"
#include "run/scenery.h"

typedef struct map_scene {
    map_sheet sheet; /* it does not travel in the overlay */
    faro_id scene;
} map_scene;

static bool open_overlay(void *self, stage *host) {
    return map_sheet_open(&((map_scene *)self)->sheet, host->match);
}

static bool open_map(void *self, stage *host) {
    map_scene *shown = self;
    shown->sheet.travels = true;
    shown->scene = faro_game_decision(host->match->game).scene;
    return open_overlay(self, host);
}

static void close_map(void *self) {
    map_sheet_close(&((map_scene *)self)->sheet);
}

static void observe_map(void *self, stage *host) {
    map_scene *shown = self;
    if (!shown->sheet.travels || run_is_in_scene(host->match, shown->scene)) {
        open_overlay(shown, host);
    }
}

static void handle_map(void *self, stage *host, const input *given) {
    map_sheet *shown = &((map_scene *)self)->sheet;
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
    return scroll_update(&((map_scene *)self)->sheet.scroll, host, seconds);
}

static void draw_map(void *self, stage *host) {
    map_sheet *shown = &((map_scene *)self)->sheet;
    map_sheet_draw(shown, host);
    if (shown->travels) {
        scenery_draw_exits(host, BUTTON_PLAIN);
    } else {
        region close = {.name = "close",
                        .label = TR("Close"),
                        .rect = MAP_RIGHT_BUTTON,
                        .key = FARO_UI_KEY_ENTER};
        button_draw(host, close, BUTTON_PRIMARY);
    }
    run_bar_draw(host, NULL);
    map_sheet_draw_tooltip(shown, host);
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
