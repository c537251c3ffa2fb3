#include "chrome/toast_drawing.h"

#include "screen/theme.h"
#include "widgets/controls.h"
#include "widgets/icons.h"

#include <math.h>

#define SLIDE_SECONDS 0.25F
#define TOAST_WIDTH 400.0F

static void draw_picture(faro_ui *ui, const char *path, faro_ui_point centre) {
    if (path[0] == '\0') {
        icon_draw(ui, ICON_STAR, centre, 52, NULL);
    } else {
        faro_ui_draw_image(ui, &(faro_ui_image){.path = path}, faro_ui_rect_around(centre, 60, 60),
                           NULL);
    }
}

void toasts_draw(const toast_queue *queue, faro_ui *ui, bool reduced_motion) {
    if (queue->count == 0 || queue->age <= 0) {
        return;
    }
    const toast_item *item = queue->items;
    float away = 1 - fminf(1, fminf(queue->age, TOAST_SECONDS - queue->age) / SLIDE_SECONDS);
    faro_ui_rect window = faro_ui_window_rect(ui);
    faro_ui_rect plate = {window.x + window.width - TOAST_WIDTH - 16, 104, TOAST_WIDTH,
                          item->text[0] == '\0' ? 52 : 96};
    plate.x += reduced_motion ? 0 : away * away * (TOAST_WIDTH + 32);
    panel_draw(ui, plate);
    float margin = item->picture == NULL ? 18 : 88;
    if (item->picture != NULL) {
        draw_picture(ui, item->picture, (faro_ui_point){plate.x + 46, plate.y + plate.height / 2});
    }
    faro_ui_rect room = {plate.x + margin, plate.y + 10, plate.width - margin - 14, 32};
    faro_ui_text line = {.text = item->title,
                         .face = FARO_UI_TITLE,
                         .size = 19,
                         .minimum_size = 14,
                         .colour = COLOUR_ACCENT,
                         .align = FARO_UI_LEFT};
    faro_ui_draw_text(ui, &line, room, NULL);
    line = (faro_ui_text){.text = item->text,
                          .size = 16,
                          .minimum_size = 14,
                          .colour = COLOUR_TEXT,
                          .align = FARO_UI_LEFT};
    faro_ui_draw_text(ui, &line, (faro_ui_rect){room.x, room.y + 32, room.width, 46}, NULL);
}
