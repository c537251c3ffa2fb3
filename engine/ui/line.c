/* Lines and curves, as short straight pieces shaded by each pixel's distance from them. */
#include "ui/window.h"

#include "ui/pixels.h"

#define PIECE_COUNT 48
#define MAX_EXTENT 1e5F /* in units; a longer line is not drawn */

/* A line in the pixels of its own picture. */
typedef struct stroke {
    faro_ui_point points[PIECE_COUNT + 1];
    float distances[PIECE_COUNT + 1]; /* from the start, along it */
    float radius;
    blend ink;
    SDL_Surface *surface;
} stroke;

static float bezier(float from, float from_handle, float to_handle, float to, float along) {
    float rest = 1 - along;
    return rest * rest * (rest * from + 3 * along * (from + from_handle)) +
           along * along * (3 * rest * (to + to_handle) + along * to);
}

faro_ui_point faro_ui_line_point(const faro_ui_line *line, float along) {
    return (faro_ui_point){
        bezier(line->from.x, line->from_handle.x, line->to_handle.x, line->to.x, along),
        bezier(line->from.y, line->from_handle.y, line->to_handle.y, line->to.y, along)};
}

static float distance_to_piece(faro_ui_point from, faro_ui_point to, float x, float y) {
    float across = to.x - from.x;
    float down = to.y - from.y;
    float along =
        ((x - from.x) * across + (y - from.y) * down) / (across * across + down * down + 1e-6F);
    along = SDL_clamp(along, 0, 1);
    float off_x = x - from.x - along * across;
    float off_y = y - from.y - along * down;
    return sqrtf(off_x * off_x + off_y * off_y);
}

/* The stronger ink wins, so that the joints of a translucent line do not show. */
static void draw_piece(const stroke *pen, faro_ui_point from, faro_ui_point to) {
    float reach = pen->radius + 1;
    int left = SDL_max(0, (int)(fminf(from.x, to.x) - reach));
    int right = SDL_min(pen->surface->w - 1, (int)(fmaxf(from.x, to.x) + reach));
    int top = SDL_max(0, (int)(fminf(from.y, to.y) - reach));
    int bottom = SDL_min(pen->surface->h - 1, (int)(fmaxf(from.y, to.y) + reach));
    for (int row = top; row <= bottom; row++) {
        uint32_t *pixels = pixels_row(pen->surface, row);
        for (int column = left; column <= right; column++) {
            float inside = pen->radius + 0.5F -
                           distance_to_piece(from, to, (float)column + 0.5F, (float)row + 0.5F);
            if (inside > 0) {
                uint32_t pixel = blend_to_pixel(blend_scale(pen->ink, SDL_min(inside, 1)));
                pixels[column] = SDL_max(pixels[column], pixel);
            }
        }
    }
}

static faro_ui_point point_on_piece(const stroke *pen, int piece, float distance) {
    float length = pen->distances[piece + 1] - pen->distances[piece];
    float along = SDL_clamp((distance - pen->distances[piece]) / (length + 1e-6F), 0, 1);
    faro_ui_point from = pen->points[piece];
    faro_ui_point to = pen->points[piece + 1];
    return (faro_ui_point){from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along};
}

static void draw_stretch(const stroke *pen, float start, float end) {
    for (int i = 0; i < PIECE_COUNT; i++) {
        if (pen->distances[i + 1] >= start && pen->distances[i] <= end) {
            draw_piece(pen, point_on_piece(pen, i, start), point_on_piece(pen, i, end));
        }
    }
}

/* The spacing gives a little, so that there is a dot on each end. */
static void draw_dots(const stroke *pen, float spacing, float dash) {
    float length = pen->distances[PIECE_COUNT];
    float span = fmaxf(0, length - dash);
    int gaps = SDL_max(1, (int)lroundf(span / fmaxf(1, spacing)));
    for (int i = 0; i <= gaps; i++) {
        float start = fminf(length, span * (float)i / (float)gaps);
        draw_stretch(pen, start, start + dash);
    }
}

static float radius_of(const faro_ui_line *line) {
    return line->width > 0 ? line->width / 2 : 1;
}

static faro_ui_rect bounds_of(const faro_ui_line *line) {
    faro_ui_point least = line->from;
    faro_ui_point most = line->from;
    for (int i = 1; i <= PIECE_COUNT; i++) {
        faro_ui_point point = faro_ui_line_point(line, (float)i / PIECE_COUNT);
        least = (faro_ui_point){fminf(least.x, point.x), fminf(least.y, point.y)};
        most = (faro_ui_point){fmaxf(most.x, point.x), fmaxf(most.y, point.y)};
    }
    return faro_ui_rect_inset((faro_ui_rect){least.x, least.y, most.x - least.x, most.y - least.y},
                              -radius_of(line) - 2);
}

static SDL_Surface *render_line(faro_ui *ui, const faro_ui_line *line, faro_ui_rect bounds) {
    float scale = ui->canvas.scale;
    stroke pen = {.radius = radius_of(line) * scale,
                  .ink = blend_from_colour(line->colour == 0 ? 0xffffffffU : line->colour),
                  .surface = faro_ui_pixels_create(canvas_pixels(ui, bounds.width),
                                                   canvas_pixels(ui, bounds.height))};
    if (pen.surface == NULL) {
        return NULL;
    }
    ui->counters.shapes_rendered++;
    for (int i = 0; i <= PIECE_COUNT; i++) {
        faro_ui_point point = faro_ui_line_point(line, (float)i / PIECE_COUNT);
        pen.points[i] = (faro_ui_point){(point.x - bounds.x) * scale, (point.y - bounds.y) * scale};
    }
    for (int i = 0; i < PIECE_COUNT; i++) {
        pen.distances[i + 1] = pen.distances[i] + hypotf(pen.points[i + 1].x - pen.points[i].x,
                                                         pen.points[i + 1].y - pen.points[i].y);
    }
    if (line->spacing > 0) {
        draw_dots(&pen, line->spacing * scale, fmaxf(0, line->dash) * scale);
    } else {
        draw_stretch(&pen, 0, pen.distances[PIECE_COUNT]);
    }
    return pen.surface;
}

/* Rounded, so that a line that scrolls keeps its key in spite of the error in its ends. */
static float offset_between(float from, float to) {
    return (float)lroundf((to - from) * 8) / 8;
}

/* Of a line that is larger than the canvas, such as one to a pointer that has left the window, only
 * what can be seen is rendered. `bounds` is measured from `start`. */
static faro_ui_rect cut_to_canvas(const faro_ui *ui, faro_ui_rect bounds, faro_ui_point start) {
    const canvas *to = &ui->canvas;
    SDL_FRect all = {-to->origin.x / to->scale - start.x, -to->origin.y / to->scale - start.y,
                     (float)to->clips[0].w / to->scale, (float)to->clips[0].h / to->scale};
    if (bounds.width <= all.w && bounds.height <= all.h) {
        return bounds;
    }
    SDL_FRect seen;
    if (!SDL_IntersectFRect(&(SDL_FRect){bounds.x, bounds.y, bounds.width, bounds.height}, &all,
                            &seen)) {
        return (faro_ui_rect){0};
    }
    return (faro_ui_rect){seen.x, seen.y, seen.w, seen.h};
}

void faro_ui_draw_line(faro_ui *ui, const faro_ui_line *line, const faro_ui_look *look) {
    faro_ui_line moved = *line;
    moved.from = (faro_ui_point){0, 0};
    moved.to = (faro_ui_point){offset_between(line->from.x, line->to.x),
                               offset_between(line->from.y, line->to.y)};
    moved.from_handle = (faro_ui_point){offset_between(0, line->from_handle.x),
                                        offset_between(0, line->from_handle.y)};
    moved.to_handle =
        (faro_ui_point){offset_between(0, line->to_handle.x), offset_between(0, line->to_handle.y)};
    faro_ui_rect bounds = bounds_of(&moved);
    if (!(bounds.width + bounds.height < MAX_EXTENT)) {
        return;
    }
    bounds = cut_to_canvas(ui, bounds, line->from);
    if (bounds.width <= 0 || bounds.height <= 0) {
        return;
    }
    uint64_t key = faro_ui_canvas_key(ui, "line", bounds);
    key = faro_ui_key_add_bytes(key, &bounds, sizeof bounds);
    key = faro_ui_key_add_bytes(key, &moved, sizeof moved);
    picture *entry = faro_ui_cache_find(&ui->cache, key);
    if (entry == NULL) {
        entry = faro_ui_cache_add(&ui->cache, key, render_line(ui, &moved, bounds));
    }
    faro_ui_point centre = faro_ui_rect_centre(bounds);
    faro_ui_canvas_put(ui, entry, (faro_ui_point){line->from.x + centre.x, line->from.y + centre.y},
                       look);
}
