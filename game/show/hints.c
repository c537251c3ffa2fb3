#include "show/hints.h"

#include "screen/theme.h"
#include "stage/stage.h"
#include "widgets/icons.h"

#include <string.h>

#define LEFT 16.0F
#define TOP 96.0F
#define WIDTH 540.0F
#define PADDING 16.0F
#define HEADING 38.0F
#define READING_SECONDS_A_BYTE 0.035

static bool is_known(const hint_queue *queue, faro_id hint) {
    bool found = false;
    for (int i = 0; i < queue->seen_count; i++) {
        found |= queue->seen[i] == hint;
    }
    for (int i = 0; i < queue->waiting_count; i++) {
        found |= queue->waiting[i].id == hint;
    }
    return found;
}

/* Returns whether it is new. Where no profile is kept, only the queue remembers it. */
static bool take(hint_queue *queue, const stage *host, faro_id hint) {
    if (queue->seen_count == MAX_HINTS) {
        memmove(queue->seen, queue->seen + 1, (size_t)--queue->seen_count * sizeof hint);
    }
    queue->seen[queue->seen_count++] = hint;
    if (host->match->profile == NULL) {
        return true;
    }
    faro_report *report = faro_report_create();
    bool is_new = faro_hint_take(host->match->content, NULL, hint, report);
    console_flush_report(report);
    return is_new;
}

static bool was_read(const hint_queue *queue, const stage *host) {
    size_t length = strlen(faro_description(host->match->content, FARO_HINT, queue->shown.id));
    return faro_ui_time(host->ui) - queue->shown_at > READING_SECONDS_A_BYTE * (double)length;
}

/* The one on the screen was the last to be taken. */
static void withdraw(hint_queue *queue, const stage *host) {
    if (queue->shown.id != 0 && !was_read(queue, host)) {
        queue->seen_count--;
        if (host->match->profile != NULL) {
            faro_report *report = faro_report_create();
            (void)faro_hint_put_back(host->match->content, NULL, queue->shown.id, report);
            console_flush_report(report);
        }
    }
    queue->shown.id = 0;
}

void hints_note_moves(hint_queue *queue, const stage *host, const faro_id *asked, int count) {
    faro_id scene = faro_game_decision(host->match->game).scene;
    if (queue->shown.scene != scene || was_read(queue, host)) {
        withdraw(queue, host);
    }
    int kept = 0;
    for (int i = 0; i < queue->waiting_count; i++) {
        if (queue->waiting[i].scene == 0 || queue->waiting[i].scene == scene) {
            queue->waiting[kept++] = queue->waiting[i];
        }
    }
    queue->waiting_count = kept;
    for (int i = 0; i < count && queue->waiting_count < MAX_HINTS; i++) {
        if (!is_known(queue, asked[i])) {
            queue->waiting[queue->waiting_count++] = (asked_hint){.id = asked[i]};
        }
    }
    for (int i = 0; i < queue->waiting_count && !match_bot_is_to_move(host->match); i++) {
        queue->waiting[i].scene = scene;
    }
}

bool hints_update(hint_queue *queue, stage *host, bool may_show, float seconds) {
    if (!host->settings.hints || host->viewer != NULL || host->shown_scene == 0 ||
        faro_game_result(host->match->game).over) {
        queue->waiting_count = 0;
        withdraw(queue, host);
    }
    may_show = may_show && !match_bot_is_to_move(host->match);
    while (may_show && queue->shown.id == 0 && queue->waiting_count > 0) {
        faro_id hint = queue->waiting[0].id;
        memmove(queue->waiting, queue->waiting + 1,
                (size_t)--queue->waiting_count * sizeof *queue->waiting);
        if (take(queue, host, hint)) {
            queue->shown = (asked_hint){hint, faro_game_decision(host->match->game).scene};
            queue->shown_at = faro_ui_time(host->ui);
            queue->entrance = (faro_ui_tween){.duration = 0.3F};
            stage_sound(host, FARO_SOUND_HINT);
        }
    }
    return faro_ui_tween_advance(&queue->entrance, seconds);
}

static void draw_heading(faro_ui *ui, const char *title, bool is_hovered,
                         const faro_ui_look *look) {
    float middle = TOP + HEADING / 2 + 3;
    icon_draw(ui, ICON_STAR, (faro_ui_point){LEFT + PADDING + 9, middle}, 22, look);
    faro_ui_text text = {.text = title,
                         .face = FARO_UI_TITLE,
                         .size = 19,
                         .minimum_size = 14,
                         .colour = COLOUR_ACCENT,
                         .align = FARO_UI_LEFT};
    faro_ui_draw_text(ui, &text, (faro_ui_rect){LEFT + PADDING + 28, middle - 16, WIDTH - 90, 32},
                      look);
    float x = LEFT + WIDTH - PADDING - 7;
    for (int side = -1; side <= 1; side += 2) {
        faro_ui_line stroke = {.from = {x - 6, middle - 6 * (float)side},
                               .to = {x + 6, middle + 6 * (float)side},
                               .colour = is_hovered ? COLOUR_TEXT : COLOUR_QUIET};
        faro_ui_draw_line(ui, &stroke, look);
    }
}

void hints_draw(hint_queue *queue, stage *host) {
    if (queue->shown.id == 0) {
        return;
    }
    faro_ui *ui = host->ui;
    const char *title = faro_title(host->match->content, FARO_HINT, queue->shown.id);
    faro_ui_text text = {.text = faro_description(host->match->content, FARO_HINT, queue->shown.id),
                         .size = 16,
                         .minimum_size = 14,
                         .colour = COLOUR_TEXT,
                         .align = FARO_UI_LEFT};
    faro_ui_rect room = {LEFT + PADDING, 0, WIDTH - 2 * PADDING, 360};
    float height = faro_ui_text_area(ui, &text, room).height;
    room.y = TOP + HEADING + (height - room.height) / 2;
    faro_ui_rect plate = {LEFT, TOP, WIDTH, HEADING + height + PADDING - 2};
    queue->plate = plate;
    bool is_hovered = stage_add_region(
        host, (region){.name = "hint", .label = title, .rect = plate, .unfocusable = true});
    faro_ui_look look = {.fade = 1 - faro_ui_tween_value(&queue->entrance, FARO_UI_EASE_OUT)};
    faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 14, .fill = COLOUR_SHADOW, .blur = 8},
                       faro_ui_rect_inset(plate, -3), &look);
    faro_ui_shape panel = {.radius = 12,
                           .fill = COLOUR_PANEL,
                           .fill_bottom = COLOUR_PANEL_BOTTOM,
                           .border = COLOUR_ACCENT,
                           .border_width = 1.5F};
    faro_ui_draw_shape(ui, &panel, plate, &look);
    draw_heading(ui, title, is_hovered, &look);
    faro_ui_draw_text(ui, &text, room, &look);
}

bool hints_handle(hint_queue *queue, const stage *host, const input *given) {
    if (!region_is(&given->activated, "hint")) {
        return false;
    }
    queue->shown.id = 0;
    stage_sound(host, FARO_SOUND_CLOSE);
    return true;
}

void hints_forget(hint_queue *queue, const stage *host) {
    *queue = (hint_queue){0};
    if (host->match->profile != NULL) {
        faro_report *report = faro_report_create();
        (void)faro_hints_forget(host->match->content, NULL, report);
        console_flush_report(report);
    }
}
