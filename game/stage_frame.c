#include "stage_frame.h"

#include "stage_input.h"
#include "stage_layers.h"
#include "theme.h"

/* Enough for any animation to end in a few steps. */
#define SETTLING_STEP 60.0F
/* Content may ask for an animation that never ends. */
#define MOST_SETTLING_STEPS 200
/* What is hovered may move, which may change what is hovered. */
#define MOST_SETTLING_FRAMES 3

bool stage_update(stage *host, float seconds) {
    stage_follow_game(host);
    bool moved = notice_update(&host->notice, seconds);
    for (int i = 0; i < host->layer_count && !stage_is_stopping(host); i++) {
        const stage_layer *each = &host->layers[i];
        if (each->type != NULL && each->type->update != NULL) {
            host->is_covered = each != stage_front(host);
            moved |= each->type->update(each->self, host, seconds * host->settings.speed);
        }
    }
    /* The scene may just have caught up. What then opens has its first update at once. */
    faro_id scene = host->shown_scene;
    const view *overlay = host->layers[OVERLAY_LAYER].type;
    stage_follow_game(host);
    if (!stage_is_stopping(host) &&
        (scene != host->shown_scene || overlay != host->layers[OVERLAY_LAYER].type)) {
        stage_update(host, 0);
        return true;
    }
    return director_update(host, seconds) || moved;
}

static int first_visible_layer(const stage *host) {
    int first = host->layer_count - 1;
    while (first > 0 && (host->layers[first].type == NULL || !host->layers[first].type->opaque)) {
        first--;
    }
    return first;
}

static void draw_focus(const stage *host) {
    if (!host->by_keys || host->hovered.name == NULL) {
        return;
    }
    faro_ui_shape ring = {.radius = 14, .border = COLOUR_TEXT, .border_width = 2.5F};
    faro_ui_rect clip = host->hovered.clip;
    faro_ui_push_clip(host->ui, clip.width > 0 ? faro_ui_rect_inset(clip, -6)
                                               : faro_ui_window_rect(host->ui));
    faro_ui_draw_shape(host->ui, &ring, faro_ui_rect_inset(host->hovered.rect, -5),
                       &(faro_ui_look){.angle = host->hovered.angle});
    faro_ui_pop_clip(host->ui);
}

static void follow_typing(stage *host) {
    bool wanted = host->typing_in.width > 0;
    if (wanted && !host->is_typing) {
        faro_ui_start_typing(host->ui, host->typing_in);
    } else if (!wanted && host->is_typing) {
        faro_ui_stop_typing(host->ui);
    }
    host->is_typing = wanted;
}

bool stage_draw(stage *host) {
    faro_ui_begin_frame(host->ui);
    region hovered = host->hovered;
    for (int i = first_visible_layer(host); i < host->layer_count; i++) {
        const stage_layer *each = &host->layers[i];
        if (each->type != NULL) {
            host->is_covered = each != stage_front(host);
            host->hovered = host->is_covered ? (region){0} : hovered;
            host->regions.count = 0;
            host->typing_in = (faro_ui_rect){0};
            each->type->draw(each->self, host);
        }
    }
    director_draw(host);
    stage_find_hovered(host);
    follow_typing(host);
    draw_focus(host);
    notice_draw(&host->notice, host->ui);
    return !region_equals(&hovered, &host->hovered);
}

void stage_settle(stage *host) {
    notice shown = host->notice;
    for (int frame = 0; frame < MOST_SETTLING_FRAMES; frame++) {
        bool moving = true;
        for (int i = 0; i < MOST_SETTLING_STEPS && moving; i++) {
            moving = stage_update(host, SETTLING_STEP) && !stage_is_stopping(host);
        }
        host->notice = shown;
        if (stage_is_stopping(host) || !stage_draw(host)) {
            return;
        }
    }
}
