/* Rounded rectangles, shaded by each pixel's distance from the edge. */
#include "ui/window.h"

#include "ui/pixels.h"

/* In pixels, centred on a surface. */
typedef struct outline {
    float half_width;
    float half_height;
    float radius;
} outline;

static outline outline_within(const SDL_Surface *surface, int margin, float radius) {
    outline edge = {(float)surface->w / 2 - (float)margin, (float)surface->h / 2 - (float)margin,
                    0};
    edge.radius = fminf(radius, fminf(edge.half_width, edge.half_height));
    return edge;
}

/* Negative inside. */
static float distance_to(const outline *edge, const SDL_Surface *surface, int column, int row) {
    float across =
        fabsf((float)column + 0.5F - (float)surface->w / 2) - edge->half_width + edge->radius;
    float down =
        fabsf((float)row + 0.5F - (float)surface->h / 2) - edge->half_height + edge->radius;
    if (across > 0 && down > 0) {
        return sqrtf(across * across + down * down) - edge->radius;
    }
    return SDL_max(across, down) - edge->radius;
}

static float coverage(float distance, float blur) {
    float inside = SDL_clamp(0.5F - distance / (2 * blur + 1), 0, 1);
    return blur > 0 ? inside * inside * (3 - 2 * inside) : inside;
}

void faro_ui_round_corners(SDL_Surface *surface, float radius) {
    outline edge = outline_within(surface, 0, radius);
    for (int row = 0; row < surface->h; row++) {
        uint32_t *pixels = pixels_row(surface, row);
        for (int left = 0, right = surface->w - 1; left < right; left++, right--) {
            float inside = coverage(distance_to(&edge, surface, left, row), 0);
            if (inside >= 1) {
                break;
            }
            pixels[left] = blend_to_pixel(blend_scale(blend_from_pixel(pixels[left]), inside));
            pixels[right] = blend_to_pixel(blend_scale(blend_from_pixel(pixels[right]), inside));
        }
    }
}

static blend fill_at(const faro_ui_shape *shape, float depth) {
    blend top = blend_from_colour(shape->fill);
    if (shape->fill_bottom == 0) {
        return top;
    }
    return blend_add(blend_scale(top, 1 - depth),
                     blend_scale(blend_from_colour(shape->fill_bottom), depth));
}

static SDL_Surface *render_shape(faro_ui *ui, const faro_ui_shape *shape, faro_ui_rect rect) {
    float blur = fmaxf(0, shape->blur) * ui->canvas.scale;
    int margin = (int)ceilf(blur);
    SDL_Surface *surface = faro_ui_pixels_create(canvas_pixels(ui, rect.width) + 2 * margin,
                                                 canvas_pixels(ui, rect.height) + 2 * margin);
    if (surface == NULL) {
        return NULL;
    }
    ui->counters.shapes_rendered++;
    outline edge = outline_within(surface, margin, shape->radius * ui->canvas.scale);
    float border_width = fmaxf(0, shape->border_width) * ui->canvas.scale;
    blend border = blend_from_colour(shape->border);
    for (int row = 0; row < surface->h; row++) {
        uint32_t *pixels = pixels_row(surface, row);
        blend fill = fill_at(shape, ((float)row + 0.5F) / (float)surface->h);
        uint32_t solid = blend_to_pixel(fill);
        /* A row is the same from both ends, and plain once it is within the border. */
        for (int left = 0, right = surface->w - 1; left <= right; left++, right--) {
            float distance = distance_to(&edge, surface, left, row);
            float inner = coverage(distance + border_width, blur);
            if (inner >= 1) {
                SDL_memset4(pixels + left, solid, (size_t)right + 1 - (size_t)left);
                break;
            }
            blend rim = blend_scale(border, coverage(distance, blur) - inner);
            pixels[left] = blend_to_pixel(blend_add(blend_scale(fill, inner), rim));
            pixels[right] = pixels[left];
        }
    }
    return surface;
}

void faro_ui_draw_shape(faro_ui *ui, const faro_ui_shape *shape, faro_ui_rect rect,
                        const faro_ui_look *look) {
    if (canvas_pixels(ui, rect.width) <= 0 || canvas_pixels(ui, rect.height) <= 0) {
        return;
    }
    uint64_t key =
        faro_ui_key_add_bytes(faro_ui_canvas_key(ui, "shape", rect), shape, sizeof *shape);
    picture *entry = faro_ui_cache_find(&ui->cache, key);
    if (entry == NULL) {
        entry = faro_ui_cache_add(&ui->cache, key, render_shape(ui, shape, rect));
    }
    faro_ui_canvas_put(ui, entry, faro_ui_rect_centre(rect), look);
}
