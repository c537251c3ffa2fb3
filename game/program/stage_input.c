#include "program/stage_input.h"

#include "chrome/undo_controls.h"
#include "chrome/viewer_bar.h"
#include "screen/focus.h"
#include "show/director.h"
#include "stage/stage_layers.h"

static bool takes_key(const stage_layer *front, int key) {
    return front->type->takes_key != NULL && front->type->takes_key(front->self, key);
}

static bool is_arrow(int key) {
    return key >= FARO_UI_KEY_LEFT && key <= FARO_UI_KEY_DOWN;
}

void stage_find_hovered(stage *host) {
    stage_layer *front = stage_front(host);
    if (!host->by_keys) {
        host->hovered = regions_at(&host->regions, host->pointer);
        return;
    }
    /* A view that steers by all the arrows shows a focus of its own. */
    bool steers = takes_key(front, FARO_UI_KEY_LEFT) && takes_key(front, FARO_UI_KEY_UP) &&
                  takes_key(front, FARO_UI_KEY_ENTER);
    host->hovered = steers ? (region){0} : focus_find(&host->regions, &front->focus);
    host->pointer = (faro_ui_point){-1, -1};
    if (host->hovered.name != NULL) {
        front->focus = host->hovered;
        host->pointer = faro_ui_rect_centre(host->hovered.rect);
    }
}

/* The first arrow only shows where the focus is. */
static void move_focus(stage *host, int key) {
    stage_layer *front = stage_front(host);
    if (host->hovered.name != NULL) {
        front->focus = focus_step(&host->regions, &host->hovered, key);
    }
    host->by_keys = true;
    stage_find_hovered(host);
}

static void escape(stage *host) {
    if (stage_front(host) >= &host->layers[FIRST_OPENED_LAYER]) {
        stage_close(host);
    } else if (!host->is_at_title) {
        stage_open_named(host, "pause", 0);
    }
}

/* Returns whether the key is one of those that work everywhere. */
static bool take_global_key(stage *host, int key) {
    if (key == FARO_UI_KEY_F11) {
        host->settings.full_screen = !faro_ui_is_full_screen(host->ui);
        settings_apply(&host->settings, host->ui);
        storage_write_settings(host);
    } else if (key == FARO_UI_KEY_PAD_START && stage_is_paused(host)) {
        stage_close(host);
    } else if (key == FARO_UI_KEY_PAD_START && !host->is_at_title) {
        stage_open_named(host, "pause", 0);
    } else {
        return false;
    }
    return true;
}

/* Returns false if the key was the stage's, so that the view hears nothing of it. */
static bool route_key(stage *host, int key, region *activated) {
    if (take_global_key(host, key)) {
        return false;
    }
    *activated = regions_with_key(&host->regions, key);
    bool adjusts = host->by_keys && host->hovered.adjustable &&
                   (key == FARO_UI_KEY_LEFT || key == FARO_UI_KEY_RIGHT);
    if (adjusts || takes_key(stage_front(host), key)) {
        host->by_keys |= is_arrow(key);
        return true;
    }
    bool confirms = key == FARO_UI_KEY_ENTER || key == FARO_UI_KEY_SPACE;
    if (confirms && host->by_keys && host->hovered.name != NULL) {
        *activated = host->hovered;
    }
    if (activated->name != NULL) {
        return true;
    }
    if (confirms || is_arrow(key)) {
        host->hovered = confirms ? (region){0} : host->hovered;
        move_focus(host, key);
        return stage_scene_is_behind(host);
    }
    if (key == FARO_UI_KEY_ESCAPE) {
        escape(host);
        return false;
    }
    return key != '`' || host->is_at_title || !stage_open_named(host, "console", 0);
}

/* A click is a press and a release on the same region. */
static region follow_pointer(stage *host, const faro_ui_event *event) {
    host->by_keys = false;
    host->pointer = event->point;
    stage_find_hovered(host);
    if (event->type == FARO_UI_POINTER_PRESSED && event->button == FARO_UI_PRIMARY) {
        host->pressed = host->hovered;
        /* The keys take over from where the pointer left off. */
        stage_front(host)->focus = host->hovered;
    }
    if (event->type != FARO_UI_POINTER_RELEASED || event->button != FARO_UI_PRIMARY) {
        return (region){0};
    }
    region pressed = host->pressed;
    host->pressed = (region){0};
    return region_equals(&pressed, &host->hovered) ? pressed : (region){0};
}

static bool is_of_pointer(faro_ui_event_type type) {
    return type == FARO_UI_POINTER_MOVED || type == FARO_UI_POINTER_PRESSED ||
           type == FARO_UI_POINTER_RELEASED || type == FARO_UI_WHEEL;
}

static void sound_input(const stage *host, const input *given, const region *before) {
    if (given->activated.clicks) {
        stage_sound(host, given->activated.disabled ? "refuse" : "click");
    } else if (given->under.clicks && !given->under.disabled &&
               !region_equals(&given->under, before)) {
        stage_sound(host, "hover");
    }
}

void stage_handle_event(stage *host, const faro_ui_event *event) {
    if (event->type == FARO_UI_QUIT) {
        stage_quit(host);
    }
    if (event->type == FARO_UI_QUIT || event->type == FARO_UI_REDRAW) {
        return;
    }
    if (event->type != FARO_UI_POINTER_MOVED) {
        host->input_count++;
    }
    if (viewer_bar_take_key(host, event) || advice_take_key(host, event) ||
        undo_controls_take_key(host, event)) {
        return;
    }
    input given = {.event = *event};
    region before = host->hovered;
    bool is_for_view = true;
    if (is_of_pointer(event->type)) {
        given.activated = follow_pointer(host, event);
    } else if (event->type == FARO_UI_KEY_PRESSED) {
        is_for_view = route_key(host, event->key, &given.activated);
    }
    given.under = host->hovered;
    sound_input(host, &given, &before);
    if ((is_of_pointer(event->type) && viewer_bar_take_pointer(host, &given)) ||
        advice_take_click(host, &given.activated) ||
        undo_controls_take_click(host, &given.activated)) {
        return;
    }
    const stage_layer *front = stage_front(host);
    if (is_for_view && !director_handle(host, &given) && front->type->handle != NULL) {
        front->type->handle(front->self, host, &given);
    }
}
