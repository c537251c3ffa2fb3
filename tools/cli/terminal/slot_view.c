#include "slot_view.h"

#include <stdlib.h>
#include <string.h>

#include "faro/tr.h"
#include "table_view.h"

enum { INDENT = 6, NUMBER_WIDTH = 4, GAP = 2, MOST_EMPTY_LINES = 12 };

bool shows_slots(const viewpoint *view, faro_zone zone) {
    return faro_zone_slot(view->game, zone, 0) != 0 &&
           faro_zone_sight(view->game, zone, view->viewer) == FARO_SEEN;
}

void add_slot_place(text *line, const viewpoint *view, faro_zone zone, int position) {
    faro_zone_info grid = faro_zone_get(view->content, faro_zone_id(view->game, zone));
    if (grid.rows > 1) {
        text_add(line, TR("row %d, column %d"), position / grid.columns + 1,
                 position % grid.columns + 1);
    } else {
        text_add(line, TR("slot %d"), position + 1);
    }
}

typedef struct cell {
    faro_entity occupant;
    text marks; /* what is attached to the slot */
} cell;

static void add_marks(text *line, const viewpoint *view, faro_entity slot) {
    faro_entity mark = faro_entity_first_attachment(view->game, slot);
    for (; mark; mark = faro_entity_next(view->game, mark)) {
        if (is_on_show(view, mark)) {
            text_add(line, " [");
            add_entity_label(line, view, mark);
            text_add(line, "]");
        }
    }
}

static void add_cell(text *line, const viewpoint *view, const cell *shown) {
    if (shown->occupant) {
        add_entity_label(line, view, shown->occupant);
    } else {
        text_add(line, ".");
    }
    text_add(line, "%s", text_string(&shown->marks));
}

static int widest_cell(const viewpoint *view, const cell *cells, int count) {
    int widest = 1;
    for (int i = 0; i < count; i++) {
        text label = {0};
        add_cell(&label, view, &cells[i]);
        int width = string_width(text_string(&label));
        widest = width > widest ? width : widest;
        text_free(&label);
    }
    return widest;
}

static void add_grid(text *page, const viewpoint *view, const cell *cells, faro_zone_info grid,
                     int cell_width) {
    for (int i = 0; i < grid.rows * grid.columns; i++) {
        text_pad(page, INDENT + i % grid.columns * cell_width);
        text_add(page, "%*d ", NUMBER_WIDTH - 1, i + 1);
        add_cell(page, view, &cells[i]);
        text_add(page, "%s", (i + 1) % grid.columns == 0 ? "\n" : "");
    }
}

static void add_lines_of_slots(text *page, const viewpoint *view, const cell *cells, faro_zone zone,
                               faro_zone_info grid) {
    sheet rows = {0};
    int count = grid.rows * grid.columns;
    for (int i = 0; i < count; i++) {
        if (!cells[i].occupant && cells[i].marks.length == 0 && count > MOST_EMPTY_LINES) {
            continue;
        }
        row *line = sheet_add(&rows, ROW_PLAIN);
        text_add(&line->label, "%d %s", i + 1, cells[i].occupant ? "" : ".");
        if (cells[i].occupant) {
            add_particulars(line, view, cells[i].occupant);
        }
        text_add(&line->label, "%s", text_string(&cells[i].marks));
        if (grid.rows > 1) {
            add_slot_place(&line->price, view, zone, i);
        }
    }
    add_sheet(page, view, &rows);
}

void add_slots(text *page, const viewpoint *view, faro_zone zone) {
    faro_zone_info grid = faro_zone_get(view->content, faro_zone_id(view->game, zone));
    int count = grid.rows * grid.columns;
    cell *cells = resize_or_exit(NULL, (size_t)count, sizeof *cells);
    memset(cells, 0, (size_t)count * sizeof *cells);
    for (faro_entity each = faro_zone_first(view->game, zone); each;
         each = faro_entity_next(view->game, each)) {
        cells[faro_entity_position(view->game, each)].occupant = each;
    }
    for (int i = 0; i < count; i++) {
        add_marks(&cells[i].marks, view, faro_zone_slot(view->game, zone, i));
    }
    int cell_width = NUMBER_WIDTH + widest_cell(view, cells, count) + GAP;
    if (grid.rows > 1 && INDENT + grid.columns * cell_width <= view->width) {
        add_grid(page, view, cells, grid, cell_width);
    } else {
        add_lines_of_slots(page, view, cells, zone, grid);
    }
    for (int i = 0; i < count; i++) {
        text_free(&cells[i].marks);
    }
    free(cells);
}
