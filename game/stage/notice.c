#include "stage/notice.h"

#include "faro/language.h"
#include "screen/theme.h"

#include <stdio.h>

#define NOTICE_SECONDS 2.6F
#define NOTICE_Y 366

void notice_show(notice *message, const char *text, float x) {
    *message = (notice){.x = x, .life = {.duration = NOTICE_SECONDS}};
    (void)snprintf(message->text, sizeof message->text, "%s", text);
    faro_text_capitalise(message->text);
}

bool notice_update(notice *message, float seconds) {
    if (faro_ui_tween_advance(&message->life, seconds)) {
        return true;
    }
    message->text[0] = '\0';
    return false;
}

void notice_draw(const notice *message, faro_ui *ui) {
    if (message->text[0] == '\0') {
        return;
    }
    float fade = faro_ui_tween_value(&message->life, FARO_UI_EASE_IN);
    faro_ui_look look = {.fade = fade * fade * fade};
    faro_ui_text text = {.text = message->text,
                         .face = FARO_UI_BOLD,
                         .size = 18,
                         .minimum_size = 14,
                         .colour = COLOUR_TEXT};
    faro_ui_rect room = {0, 0, 560, 72};
    faro_ui_rect area = faro_ui_text_area(ui, &text, room);
    faro_ui_rect plate = faro_ui_rect_around((faro_ui_point){message->x, NOTICE_Y}, area.width + 40,
                                             area.height + 20);
    plate = faro_ui_rect_keep_within(plate, faro_ui_rect_inset(SCREEN_RECT, 8));
    faro_ui_shape shape = {
        .radius = 12, .fill = COLOUR_NOTICE, .border = COLOUR_BAD, .border_width = 1.5F};
    faro_ui_draw_shape(ui, &shape, plate, &look);
    room = faro_ui_rect_around(faro_ui_rect_centre(plate), room.width, room.height);
    faro_ui_draw_text(ui, &text, room, &look);
}
