#include "stage_loop.h"

#include "region_log.h"
#include "stage_frame.h"
#include "stage_input.h"
#include "stage_layers.h"
#include "steps.h"
#include "theme.h"

#include <math.h>
#include <string.h>

#define FRAME_SECONDS (1.0 / 60)
/* After a stall, animation goes on from where it was instead of jumping. */
#define LONGEST_STEP 0.1
/* From the end of one move's events to a bot's next move. */
#define BOT_PAUSE 0.6F

static const char *state_word(stage *host) {
    const stage_layer *front = stage_front(host);
    if (front == &host->layers[SCENE_LAYER] && stage_scene_is_behind(host)) {
        return "events";
    }
    if (front == &host->layers[SCENE_LAYER] && match_bot_is_to_move(host->match)) {
        return "bot";
    }
    if (front->type->state != NULL) {
        return front->type->state(front->self);
    }
    if (front == &host->layers[SCENE_LAYER] && host->shown_scene != 0) {
        return faro_name(host->match->content, FARO_SCENE, host->shown_scene);
    }
    const char *name = registry_name_of(&host->views, front->type);
    return name != NULL ? name : "overlay";
}

static void finish_frame(stage *host, region_log *log) {
    if (faro_ui_end_frame(host->ui) != FARO_OK) {
        console_say("out of memory");
        stage_stop(host, EXIT_FAILED);
    }
    screen_summary summary = {.state = state_word(host),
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
        stage_handle_event(host, &event);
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
    stage_handle_event(host, &event);
    if (event.type == FARO_UI_POINTER_MOVED || event.type == FARO_UI_REDRAW) {
        take_input(host, 0);
    }
}

/* Returns whether a bot is about to move, or just has. Any opened view holds the bots up. */
static bool let_bot_move(stage *host, float *waited, float seconds) {
    if (!match_bot_is_to_move(host->match) || stage_scene_is_behind(host) ||
        host->layer_count > FIRST_OPENED_LAYER) {
        return false;
    }
    *waited += seconds * host->settings.speed;
    if (*waited < BOT_PAUSE) {
        return true;
    }
    *waited = 0;
    const faro_move *move = match_bot_move(host->match, host->faults);
    if (move == NULL) {
        console_say("the game lists no move that the bot can take");
        stage_stop(host, EXIT_FAILED);
        return false;
    }
    faro_move chosen = *move;
    if (!stage_apply(host, &chosen)) {
        host->fault[0] = '\0';
    }
    return true;
}

static void run_frames(stage *host, region_log *log) {
    double last = faro_ui_time(host->ui);
    float waited = 0;
    while (!stage_is_stopping(host)) {
        double now = faro_ui_time(host->ui);
        float seconds = (float)fmin(now - last, LONGEST_STEP);
        last = now;
        bool busy = let_bot_move(host, &waited, seconds);
        busy |= stage_update(host, seconds);
        if (stage_is_stopping(host)) {
            return;
        }
        busy |= stage_draw(host);
        finish_frame(host, log);
        if (busy || let_bot_move(host, &waited, 0)) {
            take_input(host, now + FRAME_SECONDS);
        } else if (!stage_is_stopping(host)) {
            sleep_until_input(host);
            last = faro_ui_time(host->ui) - FRAME_SECONDS;
        }
    }
}

static void take_screenshot(stage *host, const char *path, region_log *log) {
    stage_settle(host);
    if (stage_is_stopping(host)) {
        return;
    }
    char error[512];
    if (!faro_ui_save_frame(host->ui, path, error, sizeof error)) {
        console_say("cannot write %s: %s", path, error);
        stage_stop(host, EXIT_FAILED);
    }
    finish_frame(host, log);
}

exit_status stage_run(faro_ui *ui, match *played, const arguments *given) {
    region_log log = {0};
    if (given->regions != NULL && !region_log_open(&log, given->regions)) {
        return EXIT_FAILED;
    }
    stage host = {.ui = ui,
                  .match = played,
                  .settings = settings_usual(),
                  .pointer = {-1, -1},
                  .layer_count = FIRST_OPENED_LAYER};
    if (given->text_percent != 0) {
        host.settings.text_scale = (float)given->text_percent / 100;
    }
    theme_adopt(played->content, ui);
    host.show.is_still = true;
    stage_follow_game(&host);
    steps_take(&host, given->steps, given->step_count);
    host.show.is_still = given->screenshot != NULL;
    if (given->screenshot != NULL) {
        take_screenshot(&host, given->screenshot, &log);
    } else {
        run_frames(&host, &log);
    }
    stage_close_all(&host);
    return region_log_close(&log) ? host.status : EXIT_FAILED;
}
