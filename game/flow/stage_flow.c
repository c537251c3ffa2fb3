#include "flow/stage_flow.h"

#include "faro/names.h"
#include "faro/table.h"
#include "faro/tr.h"
#include "menus/dialog.h"
#include "overlays/overlays.h"
#include "replay/viewer.h"
#include "run/reading.h"
#include "run/run_display.h"
#include "run/run_views.h"
#include "shelves/shelves.h"
#include "show/director.h"
#include "stage/stage_layers.h"
#include "table/move_log.h"

#define FADE_SECONDS 0.35F

static void close_opened_unless_paused(stage *host) {
    if (!stage_is_paused(host)) {
        stage_close_opened(host);
        stage_remove_closed(host);
    }
}

static void open_scene(stage *host, const view *type) {
    close_opened_unless_paused(host);
    stage_replace_view(host, &host->layers[OVERLAY_LAYER], NULL, 0);
    stage_replace_view(host, &host->layers[SCENE_LAYER], type, 0);
    host->notice = (notice){0};
    host->fade = (faro_ui_tween){.duration = FADE_SECONDS};
}

static const view *view_of_scene(const stage *host, faro_id scene) {
    if (faro_table_naming(host->match->content, scene) != 0) {
        return registry_find(&host->views, "table");
    }
    const view *type =
        registry_find(&host->views, faro_full_name(host->match->content, FARO_SCENE, scene));
    if (type != NULL) {
        return type;
    }
    return registry_find(&host->views,
                         options_view_suits(host->match) ? FARO_RUNS_SCENE_OPTIONS : "table");
}

static void follow_scene(stage *host) {
    const faro_game *game = host->match->game;
    faro_decision decision = faro_game_decision(game);
    const view *shown = host->shown_scene == 0 ? NULL : host->layers[SCENE_LAYER].type;
    bool is_same = decision.scene == host->shown_scene && decision.visit == host->shown_visit;
    if (shown != NULL && (is_same || faro_game_result(game).over || stage_scene_is_behind(host))) {
        return;
    }
    const view *type = view_of_scene(host, decision.scene);
    /* A game may end before it is in any scene. */
    host->shown_scene = decision.scene == 0 ? -1 : decision.scene;
    host->shown_visit = decision.visit;
    if (shown == NULL || type != shown || !shown->lasting) {
        open_scene(host, type);
    }
}

/* With several people at one screen, it shows the view of whoever is to decide. */
static void follow_person(stage *host) {
    match *played = host->match;
    int seat = faro_game_seat(played->game);
    if (host->viewer != NULL || seat == FARO_NO_SEAT || seat == played->viewer ||
        played->bots[seat] != NULL || stage_scene_is_behind(host) || stage_is_paused(host)) {
        return;
    }
    played->viewer = seat;
    close_opened_unless_paused(host);
    const view *shown = host->layers[SCENE_LAYER].type;
    if (!shown->lasting) {
        open_scene(host, shown);
    }
    stage_open_named(host, "hand_over", 0);
}

static const char *wanted_overlay(stage *host) {
    faro_game *game = host->match->game;
    if (stage_scene_is_behind(host)) {
        return "";
    }
    if (faro_game_result(game).over) {
        return run_is_under_way(host->match) ? "summary" : "ending";
    }
    if (faro_game_seat(game) != host->match->viewer) {
        return "";
    }
    if (host->fault[0] != '\0' || fault_needs_recovery(host->match)) {
        return "fault";
    }
    return faro_game_decision(game).is_choice ? "picker" : "";
}

static void follow_overlay(stage *host) {
    stage_layer *slot = &host->layers[OVERLAY_LAYER];
    const view *overlay = registry_find(&host->views, wanted_overlay(host));
    /* The end of the game is a change of scene, as far as the opened views go. */
    if (overlay != slot->type && faro_game_result(host->match->game).over) {
        close_opened_unless_paused(host);
    }
    if (overlay != slot->type || host->overlay_is_stale) {
        stage_replace_view(host, slot, overlay, 0);
    }
    host->overlay_is_stale = false;
}

void stage_leave_game(stage *host) {
    stage_stop_thinking(host);
    stage_close_all(host);
    stage_forget_scene(host);
    run_display_forget(host->run);
    shelves_forget(host->shelves);
    move_log_clear(host);
    host->fault[0] = '\0';
    host->faults = 0;
    host->has_jumped = false;
    host->changes++;
}

static void enter_title(stage *host) {
    host->is_at_title = true;
    match_end_replay(host->match);
    storage_begin(host, false, false);
    open_scene(host, registry_find(&host->views, "title"));
}

static void tell_of_lacking_replay(stage *host) {
    if (match_lacks_replay(host->match)) {
        stage_tell(host, TR("This game is not recorded, as its replay cannot be written"),
                   faro_recording_path(host->match->recording));
    }
}

static void enter_game(stage *host, stage_request request) {
    match *played = host->match;
    bool was_loaded = request == REQUEST_LOADED || request == REQUEST_TAKE_OVER;
    bool is_kept = host->storage.access == STORAGE_WRITE && request != REQUEST_TAKE_OVER;
    if (was_loaded ? !match_take_spare(played)
                   : !match_start(played, host->requested_seed, is_kept)) {
        stage_tell(host, TR("The game cannot start"), faro_game_error(played->game));
        host->status = EXIT_FAILED;
        enter_title(host);
        return;
    }
    tell_of_lacking_replay(host);
    host->is_at_title = false;
    storage_begin(host, is_kept, was_loaded);
    if (!was_loaded) {
        stage_announce_achievements(host);
    }
    if (request == REQUEST_TAKE_OVER) {
        match_seat_a_person(played);
        stage_toast(host, TR("You play from here"),
                    TR("This game has no autosave, and does not count in your profile."), NULL);
    }
    follow_scene(host);
    if (request != REQUEST_START && played->seat_count > 1 &&
        (!host->seats_were_given || request == REQUEST_TAKE_OVER)) {
        stage_open_named(host, "seats", 0);
    }
}

void stage_show_afresh(stage *host) {
    if (host->is_at_title) {
        enter_title(host);
    } else {
        tell_of_lacking_replay(host);
        follow_scene(host);
    }
    faro_ui_tween_advance(&host->fade, FADE_SECONDS);
}

static void meet_request(stage *host) {
    stage_request request = host->request;
    host->request = REQUEST_NONE;
    /* A load has caught up already, before it gave the autosave to another game. */
    if (request != REQUEST_LOADED) {
        storage_catch_up(host);
    }
    stage_leave_game(host);
    viewer_leave(host);
    if (request == REQUEST_TITLE) {
        enter_title(host);
    } else if (request == REQUEST_WATCH) {
        viewer_enter(host);
    } else {
        enter_game(host, request);
    }
}

/* The first message ends up in front. They wait while there is no room for them all. */
static void open_messages(stage *host) {
    while (host->message_count > 0 && host->layer_count + host->message_count <= MAX_LAYERS) {
        const stage_message *message = &host->messages[--host->message_count];
        dialog_open(host, &(dialog_question){.title = message->title, .text = message->text});
    }
}

void stage_follow_jump(stage *host) {
    if (!host->has_jumped || host->is_at_title || stage_is_stopping(host)) {
        return;
    }
    host->has_jumped = false;
    cues_forget(&host->cues);
    director_forget(host->show);
    run_display_forget(host->run);
    shelves_forget(host->shelves);
    stage_forget_scene(host);
    follow_scene(host);
    faro_ui_tween_advance(&host->fade, FADE_SECONDS);
}

void stage_follow_game(stage *host) {
    if (stage_remove_closed(host) && host->settings_changed) {
        host->settings_changed = false;
        storage_write_settings(host);
    }
    if (host->request != REQUEST_NONE && !stage_is_stopping(host)) {
        meet_request(host);
    }
    stage_follow_jump(host);
    if (!host->is_at_title && !stage_is_stopping(host)) {
        follow_scene(host);
    }
    if (!host->is_at_title && !stage_is_stopping(host)) {
        follow_person(host);
        follow_overlay(host);
    }
    open_messages(host);
}
