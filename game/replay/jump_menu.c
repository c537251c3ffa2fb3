#include "faro/tr.h"
#include "menus/menu_parts.h"
#include "replay/replay_menus.h"
#include "replay/viewer.h"
#include "screen/theme.h"
#include "widgets/controls.h"
#include "widgets/lettering.h"
#include "widgets/scroll.h"

#define ROW_PITCH 66.0F
#define LIST_HEIGHT 440.0F

enum { COLUMNS = 6, MOST_LISTED = 128 };

typedef struct mark_list {
    scroll_area area;
    char names[MOST_LISTED][96]; /* of the regions, by their index modulo the count */
} mark_list;

static int row_count(const stage *host) {
    return host->viewer == NULL ? 0 : (host->viewer->film.mark_count + COLUMNS - 1) / COLUMNS;
}

static bool open_marks(void *self, stage *host) {
    mark_list *list = self;
    int row =
        host->viewer == NULL ? 0 : reel_mark_at(&host->viewer->film, host->viewer->step) / COLUMNS;
    float beyond = (float)(row + 1) * ROW_PITCH - LIST_HEIGHT;
    list->area.goal = beyond > 0 ? beyond : 0;
    list->area.offset = list->area.goal;
    return true;
}

static void handle_marks(void *self, stage *host, const input *given) {
    if (scroll_handle(&((mark_list *)self)->area, host, given)) {
        return;
    }
    if (region_is(&given->activated, "mark")) {
        stage_close(host);
        viewer_seek(host, host->viewer->film.marks[given->activated.value].step);
    } else if (region_is(&given->activated, "close")) {
        stage_close(host);
    }
}

static bool update_marks(void *self, stage *host, float seconds) {
    return scroll_update(&((mark_list *)self)->area, host, seconds);
}

static void draw_mark(mark_list *list, stage *host, int index, faro_ui_rect rect) {
    const reel *film = &host->viewer->film;
    char *name = list->names[index % MOST_LISTED];
    reel_name_mark(film, index, name, sizeof *list->names);
    bool is_here = index == reel_mark_at(film, host->viewer->step);
    row_draw(
        host,
        (region){.name = "mark", .value = index, .label = name, .rect = rect, .preferred = is_here},
        is_here);
    faro_ui_rect line = {rect.x + 6, rect.y + 5, rect.width - 12, 26};
    lettering_title(host->ui, name, line, 18, is_here ? COLOUR_ACCENT : COLOUR_TEXT,
                    FARO_UI_CENTRE);
    char step[64];
    faro_format(step, sizeof step, TR("Step %d"), film->marks[index].step);
    const char *scene = faro_title(host->match->content, FARO_SCENE, film->marks[index].scene);
    line.y += 24;
    lettering_line(host->ui, film->progress_title != NULL ? scene : step, line, 15, COLOUR_QUIET,
                   FARO_UI_CENTRE);
}

static void draw_marks(void *self, stage *host) {
    mark_list *list = self;
    float height = (float)row_count(host) * ROW_PITCH;
    float shown = height < LIST_HEIGHT ? height : LIST_HEIGHT;
    faro_ui_rect room = menu_draw_panel(host, TR("Jump to…"), 1000, shown + 164);
    faro_ui_rect back = {SCREEN_MIDDLE - 100, room.y + room.height - 48, 200, 48};
    float pitch = (room.width + 8) / COLUMNS;
    float top =
        scroll_begin(&list->area, host,
                     (faro_ui_rect){room.x, room.y, room.width + SCROLL_BAR_WIDTH, shown}, height);
    for (int i = 0; host->viewer != NULL && i < host->viewer->film.mark_count; i++) {
        int row = i / COLUMNS;
        faro_ui_rect rect = {room.x + (float)(i % COLUMNS) * pitch, top + (float)row * ROW_PITCH,
                             pitch - 8, ROW_PITCH - 8};
        if (scroll_needs(&list->area, rect)) {
            draw_mark(list, host, i, rect);
        }
    }
    scroll_end(&list->area, host);
    button_draw(host, (region){.name = "close", .label = TR("Back"), .rect = back}, BUTTON_PLAIN);
}

const view jump_menu = {.size = sizeof(mark_list),
                        .open = open_marks,
                        .handle = handle_marks,
                        .update = update_marks,
                        .draw = draw_marks};
