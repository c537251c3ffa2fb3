#include "menus/menu_parts.h"

#include "screen/theme.h"
#include "widgets/controls.h"

#include <math.h>

/* That follow the program's own, and must have room. */
#define LAST_ENTRIES 3

void menu_add(menu_column *column, const stage *host, menu_entry entry) {
    if (column->count < MAX_MENU_ENTRIES &&
        (entry.act != NULL || stage_has_view(host, entry.name))) {
        column->entries[column->count++] = entry;
    }
}

void menu_add_own(menu_column *column, const stage *host) {
    for (int i = 0; i < host->views.own_count; i++) {
        const faro_named_view *row = &host->views.own[i];
        if (row->menu_label != NULL && column->count >= MAX_MENU_ENTRIES - LAST_ENTRIES) {
            omission_note(host->match, OMITTED_MENU_ENTRIES);
        } else if (row->menu_label != NULL) {
            menu_add(column, host, (menu_entry){row->name, row->menu_label});
        }
    }
}

float menu_pitch(const menu_column *column, float usual, float height) {
    return fminf(usual, floorf(height / (float)column->count));
}

void menu_draw(const menu_column *column, stage *host, faro_ui_rect first, float pitch) {
    for (int i = 0; i < column->count; i++) {
        region button = {.name = column->entries[i].name,
                         .label = column->entries[i].label,
                         .rect = {first.x, first.y + (float)i * pitch, first.width, first.height},
                         .key = i == 0 ? FARO_UI_KEY_ENTER : 0};
        button_draw(host, button, i == 0 ? BUTTON_PRIMARY : BUTTON_PLAIN);
    }
}

void menu_handle(const menu_column *column, stage *host, const input *given) {
    for (int i = 0; i < column->count; i++) {
        const menu_entry *entry = &column->entries[i];
        if (!region_is(&given->activated, entry->name)) {
            continue;
        }
        if (entry->act != NULL) {
            entry->act(host);
        } else {
            stage_open_named(host, entry->name, 0);
        }
        return;
    }
}

faro_ui_rect menu_draw_panel(stage *host, const char *heading, float width, float height) {
    faro_ui_rect panel = faro_ui_rect_around(faro_ui_rect_centre(SCREEN_RECT), width, height);
    veil_draw(host->ui);
    panel_draw(host->ui, panel);
    faro_ui_rect room = faro_ui_rect_inset(panel, 28);
    heading_draw(host->ui, heading, (faro_ui_rect){room.x, panel.y + 16, room.width, 48});
    room.y += 44;
    room.height -= 44;
    return room;
}
