#include "program/stage_loop.h"

#include "flow/reload.h"
#include "flow/stage_flow.h"
#include "program/fast_forward.h"
#include "program/region_log.h"
#include "program/stage_frame.h"
#include "program/stage_input.h"
#include "program/steps.h"
#include "replay/viewer.h"
#include "run/run_display.h"
#include "screen/theme.h"
#include "shelves/shelves.h"
#include "show/director.h"
#include "stage/advice_marks.h"
#include "stage/stage_layers.h"

#include <math.h>
#include <stdlib.h>

#define FRAME_SECONDS (1.0 / 60)
/* After a stall, animation goes on from where it was instead of jumping. */
#define LONGEST_STEP 0.1
/* How often a window at rest looks whether a search has ended. */
#define THINKING_SECONDS 0.1
#define GLIMPSE_SECONDS 0.3F

static const char *state_word(stage *host) {
    const stage_layer *front = stage_front(host);
    if (front == &host->layers[SCENE_LAYER] && stage_scene_is_behind(host)) {
        return "events";
    }
    if (front == &host->layers[SCENE_LAYER] && stage_bot_is_to_move(host)) {
        return "bot";
    }
    if (front->type->state != NULL) {
        return front->type->state(front->self);
    }
    if (front == &host->layers[SCENE_LAYER] && host->shown_scene > 0) {
        return faro_name(host->match->content, FARO_SCENE, host->shown_scene);
    }
    const char *name = registry_name_of(&host->views, front->type);
    return name != NULL ? name : "overlay";
}

static const char *message_of(const stage *host) {
    if (host->shown_message != NULL) {
        return host->shown_message;
    }
    if (host->fault[0] != '\0') {
        return host->fault;
    }
    if (host->reload.mistake[0] != '\0' && host->notice.text[0] == '\0') {
        return host->reload.mistake;
    }
    return host->notice.text[0] == '\0' && host->toasts.age > 0 ? host->toasts.items[0].title
                                                                : host->notice.text;
}

static void finish_frame(stage *host, region_log *log) {
    if (stage_is_stopping(host)) {
        return;
    }
    if (faro_ui_end_frame(host->ui) != FARO_OK) {
        console_say("out of memory");
        stage_stop(host, EXIT_FAILED);
    }
    screen_summary summary = {.state = state_word(host),
                              .message = message_of(host),
                              .focus = host->by_keys ? host->hovered : (region){0},
                              .marks = advice_find_marks(host),
                              .input_count = host->input_count,
                              .move_count = faro_game_move_count(host->match->game)};
    frame_log_write(&host->frames, host->ui, summary.state);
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
    double patience = host->reload.source->watch != NULL ? WATCH_SECONDS : -1;
    while (!faro_ui_next_event(host->ui, patience, &event)) {
        if (patience < 0 || reload_update(host)) {
            return;
        }
    }
    stage_handle_event(host, &event);
    if (event.type == FARO_UI_POINTER_MOVED || event.type == FARO_UI_REDRAW) {
        take_input(host, 0);
    }
}

static void run_frames(stage *host, region_log *log) {
    double last = faro_ui_time(host->ui);
    while (!stage_is_stopping(host)) {
        reload_update(host);
        double now = faro_ui_time(host->ui);
        float seconds = (float)fmin(now - last, LONGEST_STEP);
        last = now;
        bot_turn_update(host, seconds);
        bool busy = viewer_update(host, seconds);
        busy |= stage_update(host, seconds * viewer_pace(host));
        if (stage_is_stopping(host)) {
            return;
        }
        busy |= stage_draw(host);
        finish_frame(host, log);
        bool awaits_search = host->advice.thinking != NULL || bot_turn_is_late(host);
        if (busy || awaits_search || bot_turn_is_running(host)) {
            take_input(host, now + (awaits_search && !busy ? THINKING_SECONDS : FRAME_SECONDS));
        } else if (!stage_is_stopping(host)) {
            sleep_until_input(host);
            last = faro_ui_time(host->ui) - FRAME_SECONDS;
        }
    }
}

/* Draws each move once in the middle of its events, and once at rest. */
static void run_without_display(stage *host, region_log *log) {
    stage_settle(host);
    finish_frame(host, log);
    while (!stage_is_stopping(host) && stage_bot_is_to_move(host)) {
        bot_turn_take(host);
        stage_update(host, GLIMPSE_SECONDS);
        if (!stage_is_stopping(host) && stage_scene_is_behind(host)) {
            stage_draw(host);
            finish_frame(host, log);
        }
        stage_settle(host);
        finish_frame(host, log);
    }
    if (faro_game_result(host->match->game).faulted) {
        stage_stop(host, EXIT_FAILED);
    }
}

static void take_screenshot(stage *host, const char *path, region_log *log) {
    stage_settle(host);
    char error[512];
    if (!stage_is_stopping(host) && !faro_ui_save_frame(host->ui, path, error, sizeof error)) {
        console_say("cannot write %s: %s", path, error);
        stage_stop(host, EXIT_FAILED);
    }
    finish_frame(host, log);
}

/* A position that the command line has played up to is not the player's own, so it is not kept. */
static exit_status begin(stage *host, const arguments *given) {
    if (given->replay != NULL) {
        return viewer_request(host, given->replay, given->first_step, given->step == NULL)
                   ? EXIT_FINE
                   : EXIT_FAILED;
    }
    match *played = host->match;
    bool is_trial = given->moves != NULL || given->until != NULL;
    bool loads = given->load != NULL || given->resume;
    if (!loads && !is_trial && given->scenario == NULL && given->seed == NULL &&
        match_person_count(played) > 0) {
        stage_quit_to_title(host);
        return EXIT_FINE;
    }
    bool is_kept =
        !is_trial && match_person_count(played) > 0 && host->storage.access == STORAGE_WRITE;
    bool has_begun =
        loads ? storage_load(host, given->load, played->spare) && match_take_spare(played)
              : match_start(played, played->start.seed, is_kept);
    if (!has_begun || match_lacks_replay(played)) {
        return EXIT_FAILED;
    }
    storage_begin(host, is_kept, loads);
    stage_announce_achievements(host);
    return fast_forward(host, given);
}

static void run(stage *host, const arguments *given, region_log *log) {
    host->status = begin(host, given);
    if (host->status != EXIT_FINE) {
        return;
    }
    reload_announce_left_out(host);
    host->is_still = true;
    stage_follow_game(host);
    steps_take(host, given->steps, given->step_count);
    host->is_still = given->screenshot != NULL || given->headless;
    if (given->headless) {
        run_without_display(host, log);
    }
    if (given->screenshot != NULL) {
        take_screenshot(host, given->screenshot, log);
    } else if (!given->headless) {
        run_frames(host, log);
    }
}

static storage_access access_for(const arguments *given) {
    if (given->no_save || given->headless) {
        return STORAGE_NONE;
    }
    return given->screenshot != NULL ? STORAGE_READ : STORAGE_WRITE;
}

exit_status stage_run(faro_ui *ui, match *played, const view_registry *views,
                      const arguments *given, content_source *source) {
    region_log log = {0};
    if (given->regions != NULL && !region_log_open(&log, given->regions)) {
        return EXIT_FAILED;
    }
    director show = {0};
    stage host = {.ui = ui,
                  .match = played,
                  .show = &show,
                  .views = *views,
                  .reload = {.source = source},
                  .settings = settings_usual(),
                  .pointer = {-1, -1},
                  .seed_was_given = given->seed != NULL,
                  .seats_were_given = given->bot_count > 0,
                  .layer_count = FIRST_OPENED_LAYER};
    host.run = run_display_create(played->content);
    host.shelves = shelves_create();
    if (host.run == NULL || host.shelves == NULL) {
        run_display_destroy(host.run);
        free(host.shelves);
        console_say("out of memory");
        (void)region_log_close(&log);
        return EXIT_FAILED;
    }
    played->omitted = &host.omitted;
    theme_adopt(played->content, ui);
    storage_open(&host, access_for(given));
    if (given->text_percent != 0) {
        host.settings.text_scale = (float)given->text_percent / 100;
    }
    settings_apply(&host.settings, ui);
    if (console_open_log(&host.frames.file, given->frames)) {
        run(&host, given, &log);
    } else {
        stage_stop(&host, EXIT_FAILED);
    }
    stage_stop_thinking(&host);
    stage_close_all(&host);
    viewer_destroy(host.viewer);
    viewer_destroy(host.next_viewer);
    free(host.described);
    run_display_destroy(host.run);
    free(host.shelves);
    if (host.settings_changed) {
        storage_write_settings(&host);
    }
    free(host.trace);
    free(host.logs);
    played->omitted = NULL;
    bool is_written = storage_close(&host);
    is_written &= region_log_close(&log);
    is_written &= console_close_log(host.frames.file, given->frames);
    return is_written ? host.status : EXIT_FAILED;
}
