/* Loading and saving, which share a list of the slots. */
#include "faro/tr.h"
#include "menus/dialog.h"
#include "menus/menu_parts.h"
#include "menus/menus.h"
#include "menus/progress.h"
#include "screen/theme.h"
#include "widgets/controls.h"
#include "widgets/inputs.h"
#include "widgets/scroll.h"

#include <stdlib.h>

#define ROW_PITCH 72.0F
#define DELETE_WIDTH 110.0F
#define DATE_WIDTH 200.0F

typedef struct slot_row {
    char name[FARO_SAVE_NAME_SIZE];
    char progress[PROGRESS_SIZE]; /* worked out when the row first shows */
    char date[32];
    const faro_save_info *save;
} slot_row;

typedef struct slot_list {
    bool is_saving;
    slot_row *rows;
    int count;
    scroll_area area;
    char typed[FARO_SAVE_NAME_SIZE];
    char suggestion[FARO_SAVE_NAME_SIZE]; /* for an empty field, as a gamepad leaves it */
    const faro_saves *saves;
    bool was_covered;
} slot_list;

static void fill_row(slot_row *row, const faro_save_info *save) {
    row->save = save;
    (void)snprintf(row->name, sizeof row->name, "%s", save->name);
    progress_date(save->written / 1000000, row->date, sizeof row->date);
}

static bool list_slots(slot_list *list, stage *host) {
    list->saves = storage_list(host);
    int count = list->saves == NULL ? 0 : faro_saves_count(list->saves);
    free(list->rows);
    list->count = 0;
    list->rows = calloc((size_t)count + 1, sizeof *list->rows);
    for (int i = 0; list->rows != NULL && i < count; i++) {
        const faro_save_info *save = faro_saves_get(list->saves, i);
        if (!save->is_autosave || (!list->is_saving && !save->result.over)) {
            fill_row(&list->rows[list->count++], save);
        }
    }
    int number = 0;
    do {
        faro_format(list->suggestion, sizeof list->suggestion, TR("Save %d"), ++number);
    } while (list->saves != NULL && faro_saves_find(list->saves, list->suggestion) != NULL);
    return list->rows != NULL;
}

static bool open_load(void *self, stage *host) {
    return list_slots(self, host);
}

static bool open_save(void *self, stage *host) {
    ((slot_list *)self)->is_saving = true;
    return list_slots(self, host);
}

static void close_slots(void *self) {
    free(((slot_list *)self)->rows);
}

static void write_slot(stage *host, const char *name, bool replace) {
    if (storage_save(host, name, replace)) {
        stage_close(host);
        stage_toast(host, TR("Saved"), name, NULL);
    }
}

static void replace_slot(stage *host, const char *name) {
    write_slot(host, name, true);
}

static void delete_slot(stage *host, const char *name) {
    storage_delete(host, name);
}

static void load_slot(stage *host, const char *name) {
    stage_load(host, name);
}

static void ask(stage *host, const char *title, const char *consequence, const char *name,
                dialog_answer answer) {
    char text[256];
    (void)snprintf(text, sizeof text, "%s\n%s", name, consequence);
    dialog_open(host, &(dialog_question){title, text, name, {answer}});
}

static void save_as(const slot_list *list, stage *host, const char *name) {
    const faro_save_info *taken = list->saves == NULL ? NULL : faro_saves_find(list->saves, name);
    if (taken != NULL && !taken->is_autosave) {
        ask(host, TR("Replace this save?"), TR("It will hold the present position instead."), name,
            (dialog_answer){"replace", TR("Replace it"), replace_slot});
    } else {
        write_slot(host, name, false);
    }
}

static void load_from(stage *host, const char *name) {
    if (storage_catch_up(host)) {
        load_slot(host, name);
    } else {
        ask(host, TR("Load this save?"), TR("The latest moves of the present game are not saved."),
            name, (dialog_answer){"leave", TR("Load anyway"), load_slot});
    }
}

static void handle_slots(void *self, stage *host, const input *given) {
    slot_list *list = self;
    const region *activated = &given->activated;
    if (scroll_handle(&list->area, host, given) ||
        (list->is_saving && faro_ui_edit_text(&given->event, list->typed, sizeof list->typed))) {
        return;
    }
    if (region_is(activated, "close")) {
        stage_close(host);
    } else if (region_is(activated, "confirm") || (region_is(activated, "name") && host->by_keys)) {
        save_as(list, host, list->typed[0] != '\0' ? list->typed : list->suggestion);
    } else if (region_is(activated, "delete")) {
        ask(host, TR("Delete this save?"), TR("This cannot be undone."),
            list->rows[activated->value].name,
            (dialog_answer){"delete", TR("Delete it"), delete_slot});
    } else if (region_is(activated, "slot") && list->is_saving) {
        save_as(list, host, list->rows[activated->value].name);
    } else if (region_is(activated, "slot")) {
        load_from(host, list->rows[activated->value].name);
    }
}

static bool update_slots(void *self, stage *host, float seconds) {
    slot_list *list = self;
    if (list->was_covered && !host->is_covered) {
        list_slots(list, host);
    }
    list->was_covered = host->is_covered;
    return scroll_update(&list->area, host, seconds);
}

static void draw_row(slot_row *row, stage *host, int index, faro_ui_rect rect) {
    if (row->progress[0] == '\0') {
        progress_of_save(host, row->save, row->progress);
    }
    rect.width -= DELETE_WIDTH + 10;
    row_draw(host, (region){.name = "slot", .value = index, .label = row->name, .rect = rect},
             false);
    faro_ui_text line = {.text = row->name,
                         .face = FARO_UI_BOLD,
                         .size = 19,
                         .minimum_size = 14,
                         .colour = COLOUR_TEXT,
                         .align = FARO_UI_LEFT};
    faro_ui_draw_text(host->ui, &line,
                      (faro_ui_rect){rect.x + 16, rect.y + 4, rect.width - DATE_WIDTH - 32, 30},
                      NULL);
    line.text = row->progress;
    line.face = FARO_UI_BODY;
    line.size = 16;
    line.colour = row->save->opens ? COLOUR_QUIET : COLOUR_BAD;
    faro_ui_draw_text(host->ui, &line,
                      (faro_ui_rect){rect.x + 16, rect.y + 33, rect.width - 32, 26}, NULL);
    line.text = row->date;
    line.colour = COLOUR_QUIET;
    line.align = FARO_UI_RIGHT;
    faro_ui_draw_text(
        host->ui, &line,
        (faro_ui_rect){rect.x + rect.width - DATE_WIDTH - 16, rect.y + 4, DATE_WIDTH, 30}, NULL);
    region remove = {.name = "delete",
                     .value = index,
                     .label = TR("Delete"),
                     .rect = {rect.x + rect.width + 10, rect.y, DELETE_WIDTH, rect.height}};
    row_draw(host, remove, false);
    caption_draw(host->ui, remove.label, remove.rect);
}

static void draw_rows(slot_list *list, stage *host, faro_ui_rect room) {
    if (list->count == 0) {
        caption_draw(
            host->ui,
            list->is_saving ? TR("You have named no save yet.") : TR("There are no saves."), room);
    }
    float top = scroll_begin(&list->area, host, room, (float)list->count * ROW_PITCH);
    for (int i = 0; i < list->count; i++) {
        faro_ui_rect rect = {room.x, top + (float)i * ROW_PITCH, room.width - SCROLL_BAR_WIDTH,
                             ROW_PITCH - 8};
        if (scroll_needs(&list->area, rect)) {
            draw_row(&list->rows[i], host, i, rect);
        }
    }
    scroll_end(&list->area, host);
}

static void draw_slots(void *self, stage *host) {
    slot_list *list = self;
    faro_ui_rect room = menu_draw_panel(host, list->is_saving ? TR("Save") : TR("Load"), 860, 600);
    region close = {.name = "close",
                    .label = TR("Back"),
                    .rect = {SCREEN_MIDDLE - 100, room.y + room.height - 48, 200, 48}};
    room.height -= 64;
    room.width += SCROLL_BAR_WIDTH;
    if (list->is_saving) {
        float width = room.width - SCROLL_BAR_WIDTH - 180;
        region field = {.name = "name",
                        .label = list->suggestion,
                        .rect = {room.x, room.y, width, 48},
                        .preferred = true};
        text_field_draw(host, field, list->typed, true);
        region confirm = {.name = "confirm",
                          .label = TR("Save"),
                          .rect = {room.x + width + 16, room.y, 164, 48},
                          .key = FARO_UI_KEY_ENTER};
        button_draw(host, confirm, BUTTON_PRIMARY);
        room.y += 66;
        room.height -= 66;
    }
    draw_rows(list, host, room);
    button_draw(host, close, BUTTON_PLAIN);
}

const view load_menu = {.size = sizeof(slot_list),
                        .open = open_load,
                        .close = close_slots,
                        .handle = handle_slots,
                        .update = update_slots,
                        .draw = draw_slots};

const view save_menu = {.size = sizeof(slot_list),
                        .open = open_save,
                        .close = close_slots,
                        .handle = handle_slots,
                        .update = update_slots,
                        .draw = draw_slots};
