#include "chrome/viewer_bar.h"

#include "faro/tr.h"
#include "flow/stage_flow.h"
#include "match/wording.h"
#include "replay/viewer.h"
#include "screen/theme.h"
#include "stage/stage_layers.h"
#include "widgets/controls.h"
#include "widgets/glyphs.h"
#include "widgets/lettering.h"

#include <math.h>

#define TRACK ((faro_ui_rect){32, SCREEN_HEIGHT + 30, SCREEN_WIDTH - 64, 8})
#define ROW (SCREEN_HEIGHT + 77.0F)
#define STATUS_LEFT 372.0F
/* The least room between two ticks, and between two numbers. */
#define TICK_GAP 4.0F
#define NUMBER_GAP 30.0F

/* ---- Input ---- */

static void step_forward(stage *host) {
    host->viewer->is_playing = false;
    if (stage_scene_is_behind(host)) {
        viewer_seek(host, host->viewer->step);
    }
    stage_follow_game(host);
    if (host->viewer != NULL && host->viewer->step < host->viewer->film.length) {
        viewer_make_next_move(host);
    }
}

static void step_back(stage *host) {
    host->viewer->is_playing = false;
    viewer_seek(host, host->viewer->step - 1);
}

static void skip_back(stage *host) {
    viewer_skip(host, -1);
}

static void skip_forward(stage *host) {
    viewer_skip(host, 1);
}

static void go_to_start(stage *host) {
    viewer_seek(host, 0);
}

static void go_to_end(stage *host) {
    viewer_seek(host, host->viewer->film.length);
}

static void speed_up(stage *host) {
    viewer_change_speed(host->viewer, 1, false);
}

static void slow_down(stage *host) {
    viewer_change_speed(host->viewer, -1, false);
}

static void next_speed(stage *host) {
    viewer_change_speed(host->viewer, 1, true);
}

static void open_marks(stage *host) {
    stage_open_named(host, "jump", 0);
}

static const struct control {
    const char *name; /* of its region, if it has one */
    int keys[2];
    void (*act)(stage *host);
} controls[] = {
    {"replay_play", {FARO_UI_KEY_SPACE, FARO_UI_KEY_ENTER}, viewer_toggle_play},
    {"replay_back", {FARO_UI_KEY_LEFT}, step_back},
    {"replay_step", {FARO_UI_KEY_RIGHT}, step_forward},
    {"replay_earlier", {FARO_UI_KEY_PAGE_UP}, skip_back},
    {"replay_later", {FARO_UI_KEY_PAGE_DOWN}, skip_forward},
    {NULL, {FARO_UI_KEY_HOME}, go_to_start},
    {NULL, {FARO_UI_KEY_END}, go_to_end},
    {NULL, {FARO_UI_KEY_UP}, speed_up},
    {NULL, {FARO_UI_KEY_DOWN}, slow_down},
    {"replay_speed", {0}, next_speed},
    {"replay_jump", {'j', FARO_UI_KEY_PAD_X}, open_marks},
    {"replay_seat", {'v', FARO_UI_KEY_PAD_LEFT_STICK}, viewer_show_next_seat},
    {"replay_problem", {0}, viewer_tell_problem},
    {"replay_take_over", {'t', FARO_UI_KEY_PAD_Y}, viewer_take_over},
    {"replay_close", {0}, stage_quit_to_title},
};

enum { CONTROL_COUNT = sizeof controls / sizeof *controls };

static bool is_in_front(stage *host) {
    return host->viewer != NULL && stage_front(host) < &host->layers[FIRST_OPENED_LAYER];
}

bool viewer_bar_take_key(stage *host, const faro_ui_event *event) {
    for (int i = 0; i < CONTROL_COUNT && is_in_front(host) && event->type == FARO_UI_KEY_PRESSED;
         i++) {
        if (event->key == controls[i].keys[0] || event->key == controls[i].keys[1]) {
            host->by_keys = false;
            controls[i].act(host);
            return true;
        }
    }
    return false;
}

/* The track is as long as the recording, of which the end may not be watchable. */
static float x_of(const reel *film, int step) {
    return TRACK.x + TRACK.width * (float)step / fmaxf(1, (float)film->recorded_length);
}

static int step_at(const reel *film, float x) {
    float along = fminf(1, fmaxf(0, (x - TRACK.x) / TRACK.width));
    int step = (int)lroundf(along * (float)film->recorded_length);
    return step < film->length ? step : film->length;
}

bool viewer_bar_take_pointer(stage *host, const input *given) {
    if (!is_in_front(host)) {
        return false;
    }
    if (region_is(&host->pressed, "timeline")) {
        region held = host->pressed;
        int step = step_at(&host->viewer->film, given->event.point.x);
        /* A pointer that leaves the window is far off, and means no step. */
        if (step != host->viewer->step && given->event.point.y > -SCREEN_HEIGHT) {
            viewer_seek(host, step);
            stage_follow_jump(host);
            host->pressed = held;
        }
        return true;
    }
    for (int i = 0; i < CONTROL_COUNT; i++) {
        if (controls[i].name != NULL && region_is(&given->activated, controls[i].name)) {
            controls[i].act(host);
            return true;
        }
    }
    return given->event.type != FARO_UI_POINTER_MOVED && given->event.point.y > SCREEN_HEIGHT;
}

/* ---- The timeline ---- */

static void draw_stretch(faro_ui *ui, float from, float to, faro_ui_colour colour) {
    faro_ui_push_clip(ui, (faro_ui_rect){from, TRACK.y - 2, to - from, TRACK.height + 4});
    faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 4, .fill = colour}, TRACK, NULL);
    faro_ui_pop_clip(ui);
}

static void draw_marks(faro_ui *ui, const reel *film, int current) {
    float last_tick = -INFINITY;
    float last_number = -INFINITY;
    float current_x = x_of(film, film->marks[current].step);
    for (int i = 0; i < film->mark_count; i++) {
        float x = x_of(film, film->marks[i].step);
        if (i > 0 && x - last_tick >= TICK_GAP) {
            faro_ui_fill(ui, (faro_ui_rect){x - 0.75F, TRACK.y, 1.5F, TRACK.height}, COLOUR_INK);
            last_tick = x;
        }
        bool has_room = x - last_number >= NUMBER_GAP && fabsf(x - current_x) >= NUMBER_GAP;
        if (film->progress_title != NULL && (has_room || i == current)) {
            char number[FARO_NUMBER_TEXT_SIZE];
            lettering_line(ui, faro_number_format(film->marks[i].progress, number),
                           faro_ui_rect_around((faro_ui_point){x, TRACK.y - 14}, 60, 22), 14,
                           i == current ? COLOUR_ACCENT : COLOUR_QUIET, FARO_UI_CENTRE);
            last_number = x;
        }
    }
}

static void word_step(const reel *film, int step, char *text, size_t size) {
    char count[96];
    reel_name_mark(film, reel_mark_at(film, step), text, size);
    faro_format(count, sizeof count, TR("Step %d of %d"), step, film->recorded_length);
    words_append(text, size, " · ", count);
}

static void draw_pointed_step(stage *host) {
    const reel *film = &host->viewer->film;
    int step = step_at(film, host->pointer.x);
    char words[256];
    word_step(film, step, words, sizeof words);
    faro_ui_text text = {.text = words, .face = FARO_UI_BOLD, .size = 16, .colour = COLOUR_TEXT};
    float width = faro_ui_text_area(host->ui, &text, SCREEN_RECT).width + 28;
    faro_ui_rect plate = faro_ui_rect_keep_within(
        faro_ui_rect_around((faro_ui_point){x_of(film, step), SCREEN_HEIGHT}, width, 34),
        faro_ui_rect_inset(SCREEN_RECT, 6));
    panel_draw(host->ui, plate);
    faro_ui_draw_text(host->ui, &text, plate, NULL);
}

static void draw_timeline(stage *host) {
    replay_viewer *viewer = host->viewer;
    const reel *film = &viewer->film;
    faro_ui *ui = host->ui;
    float x = x_of(film, viewer->step);
    float end = TRACK.x + TRACK.width;
    (void)snprintf(viewer->step_label, sizeof viewer->step_label, "%d/%d", viewer->step,
                   film->length);
    bool is_pointed_at = stage_add_region(
        host, (region){.name = "timeline",
                       .label = viewer->step_label,
                       .rect = {TRACK.x - 16, TRACK.y - 26, TRACK.width + 32, TRACK.height + 38},
                       .unfocusable = true});
    draw_stretch(ui, TRACK.x, end, COLOUR_EDGE);
    draw_stretch(ui, TRACK.x, x, COLOUR_ACCENT);
    if (film->problem[0] != '\0') {
        draw_stretch(ui, fminf(x_of(film, film->length), end - 20), end, COLOUR_BAD);
    }
    draw_marks(ui, film, reel_mark_at(film, viewer->step));
    float size = is_pointed_at ? 20 : 16;
    faro_ui_shape knob = {
        .radius = size, .fill = COLOUR_TEXT, .border = COLOUR_INK, .border_width = 2};
    faro_ui_draw_shape(
        ui, &knob, faro_ui_rect_around((faro_ui_point){x, TRACK.y + TRACK.height / 2}, size, size),
        NULL);
    if (is_pointed_at) {
        draw_pointed_step(host);
    }
}

/* ---- The buttons ---- */

static void draw_round(stage *host, region part, glyph sign, float x, float size) {
    part.rect = faro_ui_rect_around((faro_ui_point){x, ROW}, size, size);
    part.unfocusable = true;
    glyph_button_draw(host, part, sign);
}

/* Returns where it begins, with a gap. */
static float draw_worded(stage *host, region part, button_style style, float right, float width) {
    part.rect = (faro_ui_rect){right - width, ROW - 21, width, 42};
    part.unfocusable = true;
    button_draw(host, part, style);
    return part.rect.x - 10;
}

static void draw_transport(stage *host) {
    replay_viewer *viewer = host->viewer;
    bool at_start = viewer->step == 0;
    bool at_end = viewer->step == viewer->film.length;
    draw_round(host,
               (region){.name = "replay_earlier", .label = TR("Skip back"), .disabled = at_start},
               GLYPH_EARLIER, 50, 40);
    draw_round(host,
               (region){.name = "replay_back", .label = TR("Step back"), .disabled = at_start},
               GLYPH_BACK, 96, 40);
    draw_round(host,
               (region){.name = "replay_play",
                        .label = viewer->is_playing ? TR("Pause") : TR_IN("replay", "Play")},
               viewer->is_playing ? GLYPH_PAUSE : GLYPH_PLAY, 147, 50);
    draw_round(host,
               (region){.name = "replay_step", .label = TR("Step forward"), .disabled = at_end},
               GLYPH_FORWARD, 198, 40);
    draw_round(host,
               (region){.name = "replay_later", .label = TR("Skip forward"), .disabled = at_end},
               GLYPH_LATER, 244, 40);
    char number[FARO_NUMBER_TEXT_SIZE];
    faro_number speed = (faro_number)(viewer_speed(viewer) * 2) * (FARO_ONE / 2);
    (void)snprintf(viewer->speed_label, sizeof viewer->speed_label, "%.8s×",
                   faro_number_format(speed, number));
    draw_worded(host, (region){.name = "replay_speed", .label = viewer->speed_label}, BUTTON_PLAIN,
                STATUS_LEFT - 16, 76);
}

/* Returns where the leftmost begins. */
static float draw_actions(stage *host) {
    const match *played = host->match;
    draw_round(host, (region){.name = "replay_close", .label = TR("Stop watching")}, GLYPH_CLOSE,
               1230, 40);
    region take_over = {.name = "replay_take_over",
                        .label = TR("Take over"),
                        .disabled = faro_game_result(played->game).over};
    float x = draw_worded(host, take_over, BUTTON_PRIMARY, 1198, 150);
    x = draw_worded(host, (region){.name = "replay_jump", .label = TR("Jump to…")}, BUTTON_PLAIN, x,
                    140);
    if (played->seat_count > 1) {
        x = draw_worded(host,
                        (region){.name = "replay_seat", .label = seat_name(played, played->viewer)},
                        BUTTON_PLAIN, x, 124);
    }
    if (host->viewer->film.problem[0] != '\0') {
        draw_round(host, (region){.name = "replay_problem", .label = TR("What is wrong")},
                   GLYPH_WARNING, x - 20, 40);
        x -= 50;
    }
    return x;
}

static void draw_status(const stage *host, float right) {
    const replay_viewer *viewer = host->viewer;
    const reel *film = &viewer->film;
    faro_ui_rect line = {STATUS_LEFT, ROW - 25, right - STATUS_LEFT, 26};
    char text[512];
    word_step(film, viewer->step, text, sizeof text);
    lettering_title(host->ui, text, line, 19, COLOUR_ACCENT, FARO_UI_LEFT);
    bool is_broken = viewer->step == film->length && film->problem[0] != '\0';
    if (is_broken) {
        faro_format(text, sizeof text, TR("It cannot go on: see line %d."), film->problem_line);
    } else if (viewer->step == film->length) {
        (void)snprintf(text, sizeof text, "%s", TR("The end of the replay."));
    } else {
        faro_format(text, sizeof text, TR("Next: %s"), viewer->next_move);
    }
    line.y += line.height;
    lettering_line(host->ui, text, line, 16, is_broken ? COLOUR_BAD : COLOUR_TEXT, FARO_UI_LEFT);
}

void viewer_bar_draw(stage *host) {
    if (host->viewer == NULL) {
        return;
    }
    faro_ui_rect picture = faro_ui_window_rect(host->ui);
    /* The window is less than this much larger on any side. */
    faro_ui_rect all = faro_ui_rect_inset(picture, -picture.width - picture.height);
    faro_ui_rect bar = {all.x, SCREEN_HEIGHT, all.width, all.height};
    faro_ui_rect side = {all.x, all.y, picture.x - all.x, all.height};
    faro_ui_fill(host->ui, side, COLOUR_INK);
    side.x = picture.x + picture.width;
    faro_ui_fill(host->ui, side, COLOUR_INK);
    faro_ui_fill(host->ui, bar, COLOUR_PANEL_BOTTOM | 0xffU);
    faro_ui_fill(host->ui, (faro_ui_rect){bar.x, bar.y, bar.width, 1.5F}, COLOUR_BRASS);
    int listed = host->regions.count;
    stage_add_region(host, (region){.name = "replay_bar", .rect = bar, .unlisted = true});
    draw_timeline(host);
    draw_transport(host);
    draw_status(host, draw_actions(host));
    if (!is_in_front(host)) {
        host->regions.count = listed;
        faro_ui_fill(host->ui, bar, COLOUR_VEIL);
    }
}
