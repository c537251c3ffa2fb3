#include "program/stage_frame.h"

#include "chrome/advice_drawing.h"
#include "chrome/toast_drawing.h"
#include "chrome/undo_controls.h"
#include "chrome/viewer_bar.h"
#include "developer/trace_drawing.h"
#include "faro/tr.h"
#include "flow/reload.h"
#include "flow/stage_flow.h"
#include "program/stage_input.h"
#include "run/run_display.h"
#include "screen/theme.h"
#include "show/director.h"
#include "stage/stage_layers.h"

/* Enough for any animation to end in a few steps. */
#define SETTLING_STEP 60.0F
/* Content may ask for an animation that never ends. */
#define MOST_SETTLING_STEPS 200
/* What is hovered may move, which may change what is hovered. */
#define MOST_SETTLING_FRAMES 3

static bool update_views(stage *host, float seconds) {
    bool moved = false;
    bool is_paused = stage_is_paused(host);
    for (int i = 0; i < host->layer_count && !stage_is_stopping(host); i++) {
        const stage_layer *each = &host->layers[i];
        bool stands_still = is_paused && i < FIRST_OPENED_LAYER;
        if (each->type != NULL && each->type->update != NULL) {
            host->is_covered = each != stage_front(host);
            moved |=
                each->type->update(each->self, host, stands_still ? 0 : seconds) && !stands_still;
        }
    }
    return moved;
}

/* News waits until the events that led to it have been acted out. */
static bool update_toasts(stage *host, float seconds) {
    toast_queue *toasts = &host->toasts;
    bool is_next = toasts->count > 0 && toasts->age <= 0;
    if (is_next && stage_scene_is_behind(host) && !stage_is_paused(host)) {
        return false;
    }
    if (is_next && toasts->items[0].sound != NULL) {
        stage_sound(host, toasts->items[0].sound);
    }
    return toasts_update(toasts, seconds);
}

bool stage_update(stage *host, float seconds) {
    bool moved = storage_update(host);
    stage_follow_game(host);
    advice_update(host);
    moved |= notice_update(&host->notice, seconds);
    moved |= update_toasts(host, seconds);
    moved |= faro_ui_tween_advance(&host->fade, seconds * host->settings.speed);
    int openings = host->openings;
    moved |= update_views(host, seconds * host->settings.speed);
    /* The scene may just have caught up. What then opens has its first update at once. */
    stage_follow_game(host);
    if (!host->is_at_title) {
        moved |=
            run_display_update(host, seconds * host->settings.speed, stage_scene_is_behind(host));
    }
    if (openings != host->openings) {
        update_views(host, 0);
        stage_follow_game(host);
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

static void draw_fade(const stage *host) {
    float left = 1 - faro_ui_tween_value(&host->fade, FARO_UI_EASE_OUT);
    if (left > 0) {
        faro_ui_fill(host->ui, faro_ui_window_rect(host->ui),
                     (COLOUR_INK & 0xffffff00U) | (uint32_t)(left * 0xff));
    }
}

/* Returns whether there was news. A missed cue is not worth the player's notice. */
static bool report_omissions(stage *host) {
    bool has_news = false;
    for (omission what; (what = omissions_take(&host->omitted)) != OMISSION_COUNT;) {
        console_say("warning: %s", omission_words(what));
        if (what != OMITTED_CUES) {
            stage_toast(host, TR("Too much for the window"), TR(omission_words(what)), NULL);
            has_news = true;
        }
    }
    return has_news;
}

bool stage_draw(stage *host) {
    faro_ui_begin_frame(host->ui);
    region hovered = host->hovered;
    host->shown_message = NULL;
    host->hand.area = (faro_ui_rect){0};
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
    advice_draw_button(host);
    undo_controls_draw(host);
    director_draw(host);
    trace_draw_watched(host);
    draw_fade(host);
    viewer_bar_draw(host);
    stage_find_hovered(host);
    follow_typing(host);
    bool has_new_advice = advice_draw(host);
    draw_focus(host);
    reload_draw_mistake(host);
    notice_draw(&host->notice, host->ui);
    toasts_draw(&host->toasts, host->ui, host->settings.reduced_motion);
    return report_omissions(host) || has_new_advice || !region_equals(&hovered, &host->hovered);
}

void stage_settle(stage *host) {
    advice_await(host);
    notice shown = host->notice;
    toast_queue news = host->toasts;
    news.age = news.count > 0 ? 1 : 0;
    for (int frame = 0; frame < MOST_SETTLING_FRAMES; frame++) {
        bool moving = true;
        for (int i = 0; i < MOST_SETTLING_STEPS && moving; i++) {
            moving = stage_update(host, SETTLING_STEP) && !stage_is_stopping(host);
        }
        host->notice = shown;
        host->toasts = news;
        if (stage_is_stopping(host) || !stage_draw(host)) {
            return;
        }
        news = host->toasts;
        news.age = news.count > 0 ? 1 : 0;
    }
}
