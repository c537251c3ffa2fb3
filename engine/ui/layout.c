#include "faro/ui.h"

#include <math.h>

#define RADIANS_PER_DEGREE 0.017453293F

faro_ui_rect faro_ui_rect_around(faro_ui_point centre, float width, float height) {
    return (faro_ui_rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

faro_ui_point faro_ui_rect_centre(faro_ui_rect rect) {
    return (faro_ui_point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

faro_ui_rect faro_ui_rect_inset(faro_ui_rect rect, float margin) {
    return (faro_ui_rect){rect.x + margin, rect.y + margin, rect.width - 2 * margin,
                          rect.height - 2 * margin};
}

bool faro_ui_rect_contains(faro_ui_rect rect, float angle, faro_ui_point point) {
    faro_ui_point centre = faro_ui_rect_centre(rect);
    float sine = sinf(angle * RADIANS_PER_DEGREE);
    float cosine = cosf(angle * RADIANS_PER_DEGREE);
    float across = (point.x - centre.x) * cosine + (point.y - centre.y) * sine;
    float down = (point.y - centre.y) * cosine - (point.x - centre.x) * sine;
    return fabsf(across) <= rect.width / 2 && fabsf(down) <= rect.height / 2;
}

faro_ui_rect faro_ui_rect_keep_within(faro_ui_rect rect, faro_ui_rect bounds) {
    rect.x = fmaxf(bounds.x, fminf(rect.x, bounds.x + bounds.width - rect.width));
    rect.y = fmaxf(bounds.y, fminf(rect.y, bounds.y + bounds.height - rect.height));
    return rect;
}

faro_ui_rect faro_ui_place_beside(faro_ui_rect anchor, float width, float height,
                                  faro_ui_rect bounds) {
    faro_ui_rect box = {anchor.x + anchor.width, anchor.y, width, height};
    if (box.x + width > bounds.x + bounds.width && anchor.x - width >= bounds.x) {
        box.x = anchor.x - width;
    }
    return faro_ui_rect_keep_within(box, bounds);
}

faro_ui_point faro_ui_fan_place(const faro_ui_fan *fan, int index, int count, float *angle) {
    *angle = 0;
    if (count < 2 || fan->width <= 0) {
        return fan->centre;
    }
    float gaps = (float)(count - 1);
    float offset = ((float)index - gaps / 2) * fminf(fan->spacing, fan->width / gaps);
    float lean = offset / (fan->width / 2);
    *angle = lean * fan->angle;
    return (faro_ui_point){fan->centre.x + offset, fan->centre.y + lean * lean * fan->droop};
}

static int cells_along(float room, float cell, float gap) {
    if (cell + gap <= 0) {
        return 1;
    }
    return (int)fmaxf(1, floorf((room + gap) / (cell + gap)));
}

int faro_ui_grid_columns(const faro_ui_grid *grid) {
    return cells_along(grid->area.width, grid->cell_width, grid->gap);
}

int faro_ui_grid_capacity(const faro_ui_grid *grid) {
    int rows = cells_along(grid->area.height, grid->cell_height, grid->gap);
    return faro_ui_grid_columns(grid) * rows;
}

faro_ui_rect faro_ui_grid_cell(const faro_ui_grid *grid, int index, int count) {
    int columns = faro_ui_grid_columns(grid);
    int rows = (count + columns - 1) / columns;
    int row = index / columns;
    int in_row = row == rows - 1 ? count - row * columns : columns;
    faro_ui_point centre = faro_ui_rect_centre(grid->area);
    centre.x +=
        ((float)(index % columns) - (float)(in_row - 1) / 2) * (grid->cell_width + grid->gap);
    centre.y += ((float)row - (float)(rows - 1) / 2) * (grid->cell_height + grid->gap);
    return faro_ui_rect_around(centre, grid->cell_width, grid->cell_height);
}
