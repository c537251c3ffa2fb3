#include "menus/dialog.h"

#include "faro/tr.h"
#include "screen/theme.h"
#include "widgets/controls.h"
#include "widgets/scroll.h"

#include <math.h>

#define DIALOG_WIDTH 720.0F
#define TALLEST_TEXT 400.0F
#define BUTTON_WIDTH 208.0F

typedef struct open_dialog {
    char title[256];
    char text[MESSAGE_SIZE];
    char subject[FARO_SAVE_NAME_SIZE];
    dialog_answer answers[MAX_ANSWERS];
    int answer_count;
    scroll_area words;
} open_dialog;

static void handle_dialog(void *self, stage *host, const input *given) {
    open_dialog *shown = self;
    scroll_handle(&shown->words, host, given);
    if (region_is(&given->activated, "close")) {
        stage_close(host);
    }
    for (int i = 0; i < shown->answer_count; i++) {
        if (region_is(&given->activated, shown->answers[i].name)) {
            stage_close(host);
            shown->answers[i].act(host, shown->subject);
        }
    }
}

static bool update_dialog(void *self, stage *host, float seconds) {
    return scroll_update(&((open_dialog *)self)->words, host, seconds);
}

static void draw_buttons(const open_dialog *shown, stage *host, float y) {
    float pitch = BUTTON_WIDTH + 16;
    faro_ui_point centre = {SCREEN_MIDDLE - pitch * (float)shown->answer_count / 2, y};
    for (int i = 0; i < shown->answer_count; i++) {
        region button = {.name = shown->answers[i].name,
                         .label = shown->answers[i].label,
                         .rect = faro_ui_rect_around(centre, BUTTON_WIDTH, 52)};
        button_draw(host, button, BUTTON_PLAIN);
        centre.x += pitch;
    }
    region close = {.name = "close",
                    .label = shown->answer_count == 0 ? TR("OK") : TR("Cancel"),
                    .rect = faro_ui_rect_around(centre, BUTTON_WIDTH, 52),
                    .key = shown->answer_count == 0 ? FARO_UI_KEY_ENTER : 0,
                    .preferred = true};
    button_draw(host, close, shown->answer_count == 0 ? BUTTON_PRIMARY : BUTTON_PLAIN);
}

static void draw_dialog(void *self, stage *host) {
    open_dialog *shown = self;
    faro_ui_text text = {.text = shown->text, .size = 18, .colour = COLOUR_TEXT};
    faro_ui_rect room = {SCREEN_MIDDLE - DIALOG_WIDTH / 2 + 40, 0, DIALOG_WIDTH - 80, 4000};
    room.height = ceilf(faro_ui_text_area(host->ui, &text, room).height) + 4;
    float seen = fminf(room.height, TALLEST_TEXT);
    faro_ui_rect panel =
        faro_ui_rect_around(faro_ui_rect_centre(SCREEN_RECT), DIALOG_WIDTH, seen + 200);
    veil_draw(host->ui);
    panel_draw(host->ui, panel);
    heading_draw(host->ui, shown->title, (faro_ui_rect){room.x, panel.y + 22, room.width, 52});
    faro_ui_rect area = {room.x, panel.y + 88, room.width + SCROLL_BAR_WIDTH + 4, seen};
    room.y = scroll_begin(&shown->words, host, area, room.height);
    faro_ui_draw_text(host->ui, &text, room, NULL);
    scroll_end(&shown->words, host);
    draw_buttons(shown, host, panel.y + panel.height - 54);
    host->shown_message = shown->text;
}

static const char *dialog_state(const void *self) {
    return ((const open_dialog *)self)->answer_count == 0 ? "message" : "question";
}

static const view dialog_view = {.size = sizeof(open_dialog),
                                 .draw = draw_dialog,
                                 .handle = handle_dialog,
                                 .update = update_dialog,
                                 .state = dialog_state,
                                 .pauses = true};

void dialog_open(stage *host, const dialog_question *question) {
    open_dialog *shown = stage_open(host, &dialog_view, 0);
    if (shown == NULL) {
        return;
    }
    (void)snprintf(shown->title, sizeof shown->title, "%s", question->title);
    (void)snprintf(shown->text, sizeof shown->text, "%s", question->text);
    (void)snprintf(shown->subject, sizeof shown->subject, "%s",
                   question->subject == NULL ? "" : question->subject);
    for (int i = 0; i < MAX_ANSWERS && question->answers[i].name != NULL; i++) {
        shown->answers[shown->answer_count++] = question->answers[i];
    }
}
