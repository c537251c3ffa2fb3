#include "stage.h"

#include "overlays/overlays.h"
#include "region_log.h"
#include "scene_views.h"
#include "theme.h"

#include <math.h>
#include <stdlib.h>

#define FRAME_SECONDS (1.0 / 60)
/* After a stall, animation goes on from where it was instead of jumping. */
#define LONGEST_STEP 0.1
/* Enough for any animation to end in a few steps. */
#define SETTLING_STEP 60.0F

static void stop(stage *host, exit_status status) {
    host->status = status;
    host->wants_quit = true;
}

static void stop_for_memory(stage *host) {
    console_say("out of memory");
    stop(host, EXIT_FAILED);
}

/* Closes what is in the slot, and opens `type` unless that is NULL. */
static void replace_view(stage *host, open_view *slot, const view *type) {
    if (slot->type != NULL && slot->type->close != NULL) {
        slot->type->close(slot->self);
    }
    free(slot->self);
    *slot = (open_view){0};
    host->pressed = (region){0};
    if (type == NULL) {
        return;
    }
    void *self = calloc(1, type->size);
    if (self == NULL || !type->open(self, host)) {
        free(self);
        stop_for_memory(host);
        return;
    }
    *slot = (open_view){type, self};
}

static bool scene_is_behind(const stage *host) {
    const view *type = host->scene.type;
    return type != NULL && type->is_behind != NULL && type->is_behind(host->scene.self);
}

static void follow_scene(stage *host) {
    const faro_game *game = host->match->game;
    if (host->scene.type != NULL && (faro_game_result(game).over || scene_is_behind(host))) {
        return;
    }
    const view *type = scene_view_of(game);
    if (type == NULL) {
        stop(host, EXIT_NO_VIEW);
    } else if (type != host->scene.type) {
        replace_view(host, &host->scene, type);
    }
}

static const view *wanted_overlay(stage *host) {
    faro_game *game = host->match->game;
    if (scene_is_behind(host)) {
        return NULL;
    }
    if (faro_game_result(game).over) {
        return &ending_overlay;
    }
    if (host->fault[0] != '\0' || fault_needs_recovery(host->match)) {
        return &fault_overlay;
    }
    if (faro_game_decision(game).is_choice) {
        return &picker_overlay;
    }
    return host->opened_pile != 0 ? &pile_overlay : NULL;
}

/* Opens the views that the state of the game calls for. */
static void follow_game(stage *host) {
    if (host->wants_restart) {
        host->wants_restart = false;
        host->fault[0] = '\0';
        replace_view(host, &host->scene, NULL);
        if (!match_restart(host->match)) {
            stop(host, EXIT_FAILED);
        }
    }
    if (!host->wants_quit) {
        follow_scene(host);
    }
    if (host->wants_quit) {
        return;
    }
    const view *overlay = wanted_overlay(host);
    if (overlay != host->overlay.type || (overlay != NULL && host->overlay_is_stale)) {
        replace_view(host, &host->overlay, overlay);
    }
    host->overlay_is_stale = false;
}

bool stage_apply(stage *host, const faro_move *move) {
    faro_status status = match_apply(host->match, move);
    const char *reason = faro_game_error(host->match->game);
    if (status == FARO_REFUSED) {
        notice_show(&host->notice, reason, SCREEN_MIDDLE);
        return false;
    }
    host->notice = (notice){0};
    host->overlay_is_stale = true;
    if (status != FARO_OK || faro_game_result(host->match->game).faulted) {
        console_say("fault: %s", reason);
        (void)snprintf(host->fault, sizeof host->fault, "%s", reason);
    }
    if (status == FARO_OK && host->scene.type->observe != NULL) {
        host->scene.type->observe(host->scene.self, host);
    }
    return status == FARO_OK;
}

bool stage_add_region(stage *host, region part) {
    regions_add(&host->regions, part);
    return region_equals(&part, &host->hovered);
}

static const open_view *front_view(const stage *host) {
    return host->overlay.type != NULL ? &host->overlay : &host->scene;
}

/* A click is a press and a release on the same region. */
static region activated_by(stage *host, const faro_ui_event *event) {
    if (event->type == FARO_UI_KEY_PRESSED) {
        return regions_with_key(&host->regions, event->key);
    }
    if (event->type == FARO_UI_POINTER_PRESSED && event->button == FARO_UI_PRIMARY) {
        host->pressed = host->hovered;
    }
    if (event->type != FARO_UI_POINTER_RELEASED || event->button != FARO_UI_PRIMARY) {
        return (region){0};
    }
    region pressed = host->pressed;
    host->pressed = (region){0};
    return region_equals(&pressed, &host->hovered) ? pressed : (region){0};
}

static void handle_event(stage *host, const faro_ui_event *event) {
    if (event->type == FARO_UI_QUIT) {
        host->wants_quit = true;
    }
    if (event->type == FARO_UI_QUIT || event->type == FARO_UI_REDRAW) {
        return;
    }
    if (event->type != FARO_UI_POINTER_MOVED) {
        host->input_count++;
    }
    host->pointer = event->point;
    host->hovered = regions_at(&host->regions, event->point);
    input given = {*event, host->hovered, activated_by(host, event)};
    front_view(host)->type->handle(front_view(host)->self, host, &given);
}

static bool update_view(stage *host, const open_view *slot, float seconds) {
    return slot->type != NULL && slot->type->update != NULL &&
           slot->type->update(slot->self, host, seconds);
}

/* Returns whether anything moved. */
static bool update(stage *host, float seconds) {
    follow_game(host);
    bool moved = notice_update(&host->notice, seconds);
    moved |= update_view(host, &host->scene, seconds);
    /* The scene may just have caught up. */
    follow_game(host);
    moved |= update_view(host, &host->overlay, seconds);
    return moved;
}

/* Returns whether what the pointer is on has changed, which takes another frame to show. */
static bool draw(stage *host) {
    faro_ui_begin_frame(host->ui);
    region hovered = host->hovered;
    host->regions.count = 0;
    if (host->overlay.type != NULL) {
        host->hovered = (region){0};
        host->scene.type->draw(host->scene.self, host);
        host->hovered = hovered;
        host->regions.count = 0;
    }
    front_view(host)->type->draw(front_view(host)->self, host);
    notice_draw(&host->notice, host->ui);
    host->hovered = regions_at(&host->regions, host->pointer);
    return !region_equals(&hovered, &host->hovered);
}

static void finish_frame(stage *host, region_log *log) {
    if (faro_ui_end_frame(host->ui) != FARO_OK) {
        stop_for_memory(host);
    }
    const open_view *front = front_view(host);
    screen_summary summary = {.state = scene_is_behind(host) ? "events"
                                                             : front->type->state(front->self),
                              .message = host->fault[0] != '\0' ? host->fault : host->notice.text,
                              .input_count = host->input_count,
                              .move_count = faro_game_move_count(host->match->game)};
    region_log_write(log, host->ui, &summary, &host->regions);
}

/* Handles input until the next frame is due. A click or a key may change the regions, so the
 * next one waits until they have been drawn again. */
static void take_input(stage *host, double due) {
    faro_ui_event event;
    while (faro_ui_next_event(host->ui, fmax(0, due - faro_ui_time(host->ui)), &event)) {
        handle_event(host, &event);
        if (event.type != FARO_UI_POINTER_MOVED && event.type != FARO_UI_REDRAW) {
            return;
        }
    }
}

static void sleep_until_input(stage *host) {
    faro_ui_event event;
    if (!faro_ui_next_event(host->ui, -1, &event)) {
        return;
    }
    handle_event(host, &event);
    if (event.type == FARO_UI_POINTER_MOVED || event.type == FARO_UI_REDRAW) {
        take_input(host, 0);
    }
}

static void run_frames(stage *host, region_log *log) {
    double last = faro_ui_time(host->ui);
    while (!host->wants_quit) {
        double now = faro_ui_time(host->ui);
        bool busy = update(host, (float)fmin(now - last, LONGEST_STEP));
        last = now;
        if (host->wants_quit) {
            return;
        }
        busy |= draw(host);
        finish_frame(host, log);
        if (busy) {
            take_input(host, now + FRAME_SECONDS);
        } else if (!host->wants_quit) {
            sleep_until_input(host);
            last = faro_ui_time(host->ui) - FRAME_SECONDS;
        }
    }
}

static void take_screenshot(stage *host, const char *path, region_log *log) {
    bool moving = true;
    while (moving && !host->wants_quit) {
        moving = update(host, SETTLING_STEP);
    }
    if (host->wants_quit) {
        return;
    }
    draw(host);
    char error[512];
    if (!faro_ui_save_frame(host->ui, path, error, sizeof error)) {
        console_say("cannot write %s: %s", path, error);
        stop(host, EXIT_FAILED);
    }
    finish_frame(host, log);
}

exit_status stage_run(faro_ui *ui, match *played, const char *screenshot, const char *regions) {
    region_log log = {0};
    if (regions != NULL && !region_log_open(&log, regions)) {
        return EXIT_FAILED;
    }
    stage host = {.ui = ui, .match = played, .pointer = {-1, -1}};
    if (screenshot != NULL) {
        take_screenshot(&host, screenshot, &log);
    } else {
        run_frames(&host, &log);
    }
    replace_view(&host, &host.overlay, NULL);
    replace_view(&host, &host.scene, NULL);
    return region_log_close(&log) ? host.status : EXIT_FAILED;
}
