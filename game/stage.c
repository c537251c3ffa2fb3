#include "stage_layers.h"

#include "overlays/overlays.h"
#include "theme.h"

#include <stdlib.h>

void stage_stop(stage *host, exit_status status) {
    host->status = status;
    host->request = REQUEST_QUIT;
}

bool stage_is_stopping(const stage *host) {
    return host->request == REQUEST_QUIT;
}

/* Closes what is in the layer, and opens `type` unless that is NULL. */
static void replace_view(stage *host, stage_layer *slot, const view *type, faro_value value) {
    if (slot->type == NULL && type == NULL) {
        return;
    }
    if (slot->type != NULL && slot->type->close != NULL) {
        slot->type->close(slot->self);
    }
    free(slot->self);
    *slot = (stage_layer){0};
    host->pressed = (region){0};
    host->hovered = (region){0};
    host->regions.count = 0;
    if (type == NULL) {
        return;
    }
    *slot = (stage_layer){.type = type, .self = calloc(1, type->size + 1), .value = value};
    host->opened_with = value;
    if (slot->self == NULL || (type->open != NULL && !type->open(slot->self, host))) {
        free(slot->self);
        *slot = (stage_layer){0};
        console_say("out of memory");
        stage_stop(host, EXIT_FAILED);
    }
}

static void close_from(stage *host, int first) {
    for (int i = host->layer_count - 1; i >= first; i--) {
        replace_view(host, &host->layers[i], NULL, 0);
    }
    host->layer_count = FIRST_OPENED_LAYER;
}

void stage_close_all(stage *host) {
    close_from(host, SCENE_LAYER);
    host->shown_scene = 0;
}

static void remove_closed(stage *host) {
    int kept = FIRST_OPENED_LAYER;
    for (int i = FIRST_OPENED_LAYER; i < host->layer_count; i++) {
        stage_layer each = host->layers[i];
        host->layers[i] = (stage_layer){0};
        if (each.closing || each.type == NULL) {
            replace_view(host, &each, NULL, 0);
        } else {
            host->layers[kept++] = each;
        }
    }
    host->layer_count = kept;
}

stage_layer *stage_front(stage *host) {
    int index = host->layer_count - 1;
    while (index > SCENE_LAYER &&
           (host->layers[index].type == NULL || host->layers[index].closing)) {
        index--;
    }
    return &host->layers[index];
}

void stage_open(stage *host, const view *type, faro_value value) {
    if (host->layer_count < MAX_LAYERS) {
        replace_view(host, &host->layers[host->layer_count++], registry_resolve(&host->views, type),
                     value);
    }
}

bool stage_has_view(const stage *host, const char *name) {
    return registry_find(&host->views, name) != NULL;
}

bool stage_open_named(stage *host, const char *name, faro_value value) {
    const view *type = registry_find(&host->views, name);
    if (type != NULL) {
        stage_open(host, type, value);
    }
    return type != NULL;
}

void stage_close(stage *host) {
    stage_layer *front = stage_front(host);
    front->closing = front >= &host->layers[FIRST_OPENED_LAYER];
}

bool stage_scene_is_behind(const stage *host) {
    const stage_layer *scene = &host->layers[SCENE_LAYER];
    return scene->type != NULL && scene->type->is_behind != NULL &&
           scene->type->is_behind(scene->self);
}

static void follow_scene(stage *host) {
    const faro_game *game = host->match->game;
    faro_id scene = faro_game_decision(game).scene;
    if (host->layers[SCENE_LAYER].type != NULL &&
        (scene == host->shown_scene || faro_game_result(game).over ||
         stage_scene_is_behind(host))) {
        return;
    }
    const char *name = faro_full_name(host->match->content, FARO_SCENE, scene);
    const view *type = registry_find(&host->views, name);
    type = type != NULL ? type : registry_find(&host->views, "table");
    if (type == NULL) {
        console_say("the window has no view for the scene '%s'", name);
        stage_stop(host, EXIT_NO_VIEW);
        return;
    }
    stage_close_all(host);
    host->shown_scene = scene;
    replace_view(host, &host->layers[SCENE_LAYER], type, 0);
}

static const char *wanted_overlay(stage *host) {
    faro_game *game = host->match->game;
    if (stage_scene_is_behind(host)) {
        return "";
    }
    if (faro_game_result(game).over) {
        return "ending";
    }
    if (match_bot_is_to_move(host->match)) {
        return "";
    }
    if (host->fault[0] != '\0' || fault_needs_recovery(host->match)) {
        return "fault";
    }
    return faro_game_decision(game).is_choice ? "picker" : "";
}

void stage_follow_game(stage *host) {
    remove_closed(host);
    if (host->request == REQUEST_RESTART) {
        host->request = REQUEST_NONE;
        host->fault[0] = '\0';
        stage_close_all(host);
        if (!match_restart(host->match, host->requested_seed)) {
            stage_stop(host, EXIT_FAILED);
        }
    }
    if (!stage_is_stopping(host)) {
        follow_scene(host);
    }
    if (stage_is_stopping(host)) {
        return;
    }
    stage_layer *slot = &host->layers[OVERLAY_LAYER];
    const view *overlay = registry_find(&host->views, wanted_overlay(host));
    if (overlay != slot->type || host->overlay_is_stale) {
        replace_view(host, slot, overlay, 0);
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
    host->faults = status == FARO_OK ? 0 : host->faults + 1;
    if (status != FARO_OK || faro_game_result(host->match->game).faulted) {
        console_say("fault: %s", reason);
        (void)snprintf(host->fault, sizeof host->fault, "%s", reason);
    }
    director_observe(host);
    for (int i = 0; status == FARO_OK && i < host->layer_count; i++) {
        const stage_layer *each = &host->layers[i];
        if (each->type != NULL && each->type->observe != NULL) {
            each->type->observe(each->self, host);
        }
    }
    return status == FARO_OK;
}

bool stage_add_region(stage *host, region part) {
    part.clip = host->clip;
    regions_add(&host->regions, part);
    return region_equals(&part, &host->hovered);
}

void stage_focus(stage *host, const char *name, faro_value value) {
    stage_front(host)->focus = (region){.name = name, .value = value};
}

void stage_restart(stage *host, uint64_t seed) {
    host->request = REQUEST_RESTART;
    host->requested_seed = seed;
}

void stage_play_again(stage *host) {
    stage_restart(host, faro_game_seed(host->match->game) + 1);
}

void stage_quit_to_title(stage *host) {
    stage_quit(host);
}

void stage_quit(stage *host) {
    host->request = REQUEST_QUIT;
}
