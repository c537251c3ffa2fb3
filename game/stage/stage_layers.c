#include "stage/stage_layers.h"

#include <stdlib.h>
#include <string.h>

void stage_stop(stage *host, exit_status status) {
    host->status = status;
    host->request = REQUEST_QUIT;
}

bool stage_is_stopping(const stage *host) {
    return host->request == REQUEST_QUIT;
}

void stage_replace_view(stage *host, stage_layer *slot, const view *type, faro_value value) {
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
    host->openings++;
    if (slot->self == NULL || (type->open != NULL && !type->open(slot->self, host))) {
        free(slot->self);
        *slot = (stage_layer){0};
        console_say("out of memory");
        stage_stop(host, EXIT_FAILED);
    }
}

void stage_close_all(stage *host) {
    for (int i = host->layer_count - 1; i >= 0; i--) {
        stage_replace_view(host, &host->layers[i], NULL, 0);
    }
    host->layer_count = FIRST_OPENED_LAYER;
}

void stage_close_opened(stage *host) {
    for (int i = FIRST_OPENED_LAYER; i < host->layer_count; i++) {
        host->layers[i].closing = true;
    }
}

bool stage_remove_closed(stage *host) {
    int kept = FIRST_OPENED_LAYER;
    for (int i = FIRST_OPENED_LAYER; i < host->layer_count; i++) {
        stage_layer each = host->layers[i];
        host->layers[i] = (stage_layer){0};
        if (each.closing || each.type == NULL) {
            stage_replace_view(host, &each, NULL, 0);
        } else {
            host->layers[kept++] = each;
        }
    }
    bool removed = kept != host->layer_count;
    host->layer_count = kept;
    return removed;
}

stage_layer *stage_front(stage *host) {
    int index = host->layer_count - 1;
    while (index > SCENE_LAYER &&
           (host->layers[index].type == NULL || host->layers[index].closing)) {
        index--;
    }
    return &host->layers[index];
}

void *stage_open(stage *host, const view *type, faro_value value) {
    if (host->layer_count == MAX_LAYERS) {
        omission_note(host->match, OMITTED_VIEWS);
        return NULL;
    }
    stage_layer *slot = &host->layers[host->layer_count++];
    stage_replace_view(host, slot, registry_resolve(&host->views, type), value);
    stage_sound(host, "open");
    return slot->self;
}

static const view *find_view(const stage *host, const char *name) {
    bool is_barred = host->match->no_console && strcmp(name, "console") == 0;
    return is_barred ? NULL : registry_find(&host->views, name);
}

bool stage_has_view(const stage *host, const char *name) {
    return find_view(host, name) != NULL;
}

bool stage_open_named(stage *host, const char *name, faro_value value) {
    const view *type = find_view(host, name);
    if (type != NULL) {
        stage_open(host, type, value);
    }
    return type != NULL;
}

void stage_close(stage *host) {
    stage_layer *front = stage_front(host);
    front->closing = front >= &host->layers[FIRST_OPENED_LAYER];
    if (front->closing) {
        stage_sound(host, "close");
    }
}

bool stage_scene_is_behind(const stage *host) {
    const stage_layer *scene = &host->layers[SCENE_LAYER];
    return scene->type != NULL && scene->type->is_behind != NULL &&
           scene->type->is_behind(scene->self);
}

bool stage_is_paused(const stage *host) {
    for (int i = FIRST_OPENED_LAYER; i < host->layer_count; i++) {
        const stage_layer *each = &host->layers[i];
        if (each->type != NULL && each->type->pauses && !each->closing) {
            return true;
        }
    }
    return false;
}

bool stage_bot_is_to_move(const stage *host) {
    return !host->is_at_title && match_bot_is_to_move(host->match);
}

bool stage_person_is_playing(const stage *host) {
    const match *played = host->match;
    return !host->is_at_title && host->viewer == NULL && match_person_count(played) > 0 &&
           !faro_game_result(played->game).over && !match_is_being_set_up(played);
}

void stage_forget_scene(stage *host) {
    host->shown_scene = 0;
}
