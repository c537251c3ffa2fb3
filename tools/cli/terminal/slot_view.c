#include "slot_view.h"

#include <stdlib.h>
#include <string.h>

#include "table_view.h"

enum { INDENT = 6, NUMBER_WIDTH = 4, GAP = 2, MOST_EMPTY_LINES = 12 };

bool shows_slots(const viewpoint *view, faro_zone zone) {
    return faro_zone_slot(view->game, zone, 0) != 0 &&
           faro_zone_sight(view->game, zone, view->viewer) == FARO_SEEN;
}

static int widest_label(const viewpoint *view, faro_zone zone) {
    int widest = 1;
    for (faro_entity each = faro_zone_first(view->game, zone); each;
         each = faro_entity_next(view->game, each)) {
        text label = {0};
        add_entity_label(&label, view, each);
        int width = string_width(text_string(&label));
        widest = width > widest ? width : widest;
        text_free(&label);
    }
    return widest;
}

static void add_grid(text *page, const viewpoint *view, const faro_entity *occupants,
                     faro_zone_info grid, int cell_width) {
    for (int i = 0; i < grid.rows * grid.columns; i++) {
        text_pad(page, INDENT + i % grid.columns * cell_width);
        text_add(page, "%*d ", NUMBER_WIDTH - 1, i + 1);
        if (occupants[i]) {
            add_entity_label(page, view, occupants[i]);
        } else {
            text_add(page, ".");
        }
        text_add(page, "%s", (i + 1) % grid.columns == 0 ? "\n" : "");
    }
}

static void add_lines_of_slots(text *page, const viewpoint *view, const faro_entity *occupants,
                               int count) {
    sheet rows = {0};
    for (int i = 0; i < count; i++) {
        if (occupants[i] || count <= MOST_EMPTY_LINES) {
            row *line = sheet_add(&rows, ROW_PLAIN);
            text_add(&line->label, "%d %s", i + 1, occupants[i] ? "" : ".");
            if (occupants[i]) {
                add_particulars(line, view, occupants[i]);
            }
        }
    }
    add_sheet(page, view, &rows);
}

void add_slots(text *page, const viewpoint *view, faro_zone zone) {
    faro_zone_info grid = faro_zone_get(view->content, faro_zone_id(view->game, zone));
    int count = grid.rows * grid.columns;
    faro_entity *occupants = resize_or_exit(NULL, (size_t)count, sizeof *occupants);
    memset(occupants, 0, (size_t)count * sizeof *occupants);
    for (faro_entity each = faro_zone_first(view->game, zone); each;
         each = faro_entity_next(view->game, each)) {
        occupants[faro_entity_position(view->game, each)] = each;
    }
    int cell_width = NUMBER_WIDTH + widest_label(view, zone) + GAP;
    if (grid.rows > 1 && INDENT + grid.columns * cell_width <= view->width) {
        add_grid(page, view, occupants, grid, cell_width);
    } else {
        add_lines_of_slots(page, view, occupants, count);
    }
    free(occupants);
}
