/* Puts cached pictures on the screen or into a layer. */
#include "ui/window.h"

#include "ui/pixels.h"

#include <assert.h>

uint64_t faro_ui_canvas_key(const faro_ui *ui, const char *sort, faro_ui_rect rect) {
    const int size[] = {canvas_pixels(ui, rect.width), canvas_pixels(ui, rect.height)};
    uint64_t key = faro_ui_key_add_bytes(faro_ui_key_add_text(0, sort), size, sizeof size);
    return faro_ui_key_add_bytes(key, &ui->canvas.scale, sizeof ui->canvas.scale);
}

faro_ui_rect faro_ui_canvas_extent(const faro_ui *ui, const picture *entry, faro_ui_point centre) {
    if (entry == NULL) {
        return faro_ui_rect_around(centre, 0, 0);
    }
    return faro_ui_rect_around(centre, (float)entry->pixels->w / ui->canvas.scale,
                               (float)entry->pixels->h / ui->canvas.scale);
}

static const SDL_Rect *current_clip(const canvas *to) {
    return &to->clips[SDL_min(to->clip_depth, MAX_CLIP_DEPTH)];
}

/* Each edge is rounded by itself, so that rectangles that touch leave no gap. */
static SDL_Rect pixels_of(const faro_ui *ui, faro_ui_rect rect) {
    int left = canvas_pixels(ui, rect.x);
    int top = canvas_pixels(ui, rect.y);
    return (SDL_Rect){(int)ui->canvas.origin.x + left, (int)ui->canvas.origin.y + top,
                      canvas_pixels(ui, rect.x + rect.width) - left,
                      canvas_pixels(ui, rect.y + rect.height) - top};
}

void faro_ui_push_clip(faro_ui *ui, faro_ui_rect rect) {
    canvas *to = &ui->canvas;
    assert(to->clip_depth < MAX_CLIP_DEPTH);
    SDL_Rect wanted = pixels_of(ui, rect);
    SDL_Rect both;
    if (!SDL_IntersectRect(&wanted, current_clip(to), &both)) {
        both = (SDL_Rect){0};
    }
    if (++to->clip_depth <= MAX_CLIP_DEPTH) {
        to->clips[to->clip_depth] = both;
    }
}

void faro_ui_pop_clip(faro_ui *ui) {
    assert(ui->canvas.clip_depth > 0);
    ui->canvas.clip_depth = SDL_max(0, ui->canvas.clip_depth - 1);
}

bool faro_ui_canvas_hides(const faro_ui *ui, faro_ui_rect rect, const faro_ui_look *look) {
    if (look != NULL && (look->angle != 0 || look->zoom > 1)) {
        float side = hypotf(rect.width, rect.height) * fmaxf(1, look->zoom);
        rect = faro_ui_rect_around(faro_ui_rect_centre(rect), side, side);
    }
    SDL_Rect area = pixels_of(ui, rect);
    return !SDL_HasIntersection(&area, current_clip(&ui->canvas));
}

static uint32_t tint_of(const faro_ui_look *look) {
    blend tint = blend_from_colour(look->tint == 0 ? 0xffffffffU : look->tint);
    return blend_to_pixel(blend_scale(tint, 1 - fmaxf(0, look->fade)));
}

void faro_ui_canvas_put(faro_ui *ui, picture *entry, faro_ui_point centre,
                        const faro_ui_look *look) {
    static const faro_ui_look plain = {0};
    look = look == NULL ? &plain : look;
    const canvas *to = &ui->canvas;
    if (entry == NULL) {
        ui->incomplete = true;
        return;
    }
    if (look->fade >= 1 || SDL_RectEmpty(current_clip(to))) {
        return;
    }
    placement place = {.clip = *current_clip(to),
                       .angle = isfinite(look->angle) ? look->angle : 0,
                       .tint = tint_of(look),
                       .additive = look->additive,
                       .mirrored = look->mirrored,
                       .opaque = entry->opaque};
    /* Landing on whole pixels is what keeps text and thin lines sharp. */
    float zoom = look->zoom > 0 ? look->zoom : 1;
    SDL_Rect *area = &place.area;
    area->w = whole_pixels((float)entry->pixels->w * zoom);
    area->h = whole_pixels((float)entry->pixels->h * zoom);
    area->x = whole_pixels(to->origin.x + centre.x * to->scale - (float)area->w / 2);
    area->y = whole_pixels(to->origin.y + centre.y * to->scale - (float)area->h / 2);
    if (to->layer != NULL) {
        faro_ui_compose(to->layer, entry->pixels, &place);
    } else if (!faro_ui_screen_put(&ui->screen, entry, &place)) {
        ui->incomplete = true;
    }
}

void faro_ui_fill(faro_ui *ui, faro_ui_rect rect, faro_ui_colour colour) {
    SDL_Rect area = pixels_of(ui, rect);
    area.w = SDL_max(area.w, rect.width > 0);
    area.h = SDL_max(area.h, rect.height > 0);
    SDL_Rect shown;
    if (!SDL_IntersectRect(&area, current_clip(&ui->canvas), &shown)) {
        return;
    }
    uint32_t pixel = blend_to_pixel(blend_from_colour(colour));
    if (ui->canvas.layer != NULL) {
        faro_ui_compose_fill(ui->canvas.layer, shown, pixel);
    } else {
        faro_ui_screen_fill(&ui->screen, shown, pixel);
    }
}

static SDL_Surface *paint_layer(faro_ui *ui, const faro_ui_layer *layer, faro_ui_rect rect) {
    SDL_Surface *pixels =
        faro_ui_pixels_create(canvas_pixels(ui, rect.width), canvas_pixels(ui, rect.height));
    if (pixels == NULL) {
        return NULL;
    }
    ui->counters.layers_painted++;
    canvas outer = ui->canvas;
    float width = layer->width > 0 ? layer->width : rect.width;
    ui->canvas = (canvas){.layer = pixels,
                          .scale = (float)pixels->w / width,
                          .clips = {{0, 0, pixels->w, pixels->h}}};
    layer->paint(ui, layer->data);
    ui->canvas = outer;
    return pixels;
}

void faro_ui_draw_layer(faro_ui *ui, const faro_ui_layer *layer, faro_ui_rect rect,
                        const faro_ui_look *look) {
    if (faro_ui_canvas_hides(ui, rect, look)) {
        return;
    }
    uint64_t key = faro_ui_canvas_key(ui, "layer", rect);
    key = faro_ui_key_add_bytes(key, &ui->text_version, sizeof ui->text_version);
    key = faro_ui_key_add_bytes(key, (const void *)&layer->paint, sizeof layer->paint);
    key = faro_ui_key_add_bytes(key, &layer->width, sizeof layer->width);
    key = faro_ui_key_add_bytes(key, layer->data, layer->data_size);
    picture *entry = faro_ui_cache_find(&ui->cache, key);
    if (entry == NULL) {
        entry = faro_ui_cache_add(&ui->cache, key, paint_layer(ui, layer, rect));
    }
    faro_ui_canvas_put(ui, entry, faro_ui_rect_centre(rect), look);
}
