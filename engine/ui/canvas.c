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

static Uint8 channel(faro_ui_colour colour, unsigned index) {
    return (Uint8)(colour >> (24 - 8 * index));
}

static bool upload(faro_ui *ui, picture *entry) {
    if (entry->texture != NULL) {
        return true;
    }
    entry->texture = SDL_CreateTextureFromSurface(ui->renderer, entry->pixels);
    if (entry->texture == NULL) {
        return false;
    }
    SDL_SetTextureScaleMode(entry->texture, SDL_ScaleModeLinear);
    entry->opaque = faro_ui_pixels_are_opaque(entry->pixels);
    return true;
}

static SDL_BlendMode blend_mode(const picture *entry, const faro_ui_look *look) {
    if (look->additive) {
        return SDL_BLENDMODE_ADD;
    }
    bool covers = entry->opaque && look->fade <= 0 && look->angle == 0;
    return covers ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
}

static void put_on_screen(faro_ui *ui, const picture *entry, SDL_Rect target,
                          const faro_ui_look *look) {
    faro_ui_colour tint = look->tint == 0 ? 0xffffffffU : look->tint;
    SDL_SetTextureColorMod(entry->texture, channel(tint, 0), channel(tint, 1), channel(tint, 2));
    SDL_SetTextureAlphaMod(entry->texture, (Uint8)lroundf(255 * (1 - fmaxf(0, look->fade))));
    SDL_SetTextureBlendMode(entry->texture, blend_mode(entry, look));
    SDL_RenderCopyEx(ui->renderer, entry->texture, NULL, &target, look->angle, NULL,
                     look->mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

void faro_ui_canvas_put(faro_ui *ui, picture *entry, faro_ui_point centre,
                        const faro_ui_look *look) {
    static const faro_ui_look plain = {0};
    look = look == NULL ? &plain : look;
    const canvas *to = &ui->canvas;
    if (entry == NULL || (to->layer == NULL && !upload(ui, entry))) {
        ui->incomplete = true;
        return;
    }
    if (look->fade >= 1) {
        return;
    }
    /* Landing on whole pixels is what keeps text and thin lines sharp. */
    float zoom = look->zoom > 0 && to->layer == NULL ? look->zoom : 1;
    SDL_Rect target = {.w = (int)lroundf((float)entry->pixels->w * zoom),
                       .h = (int)lroundf((float)entry->pixels->h * zoom)};
    target.x = (int)floorf(to->origin.x + centre.x * to->scale - (float)target.w / 2 + 0.5F);
    target.y = (int)floorf(to->origin.y + centre.y * to->scale - (float)target.h / 2 + 0.5F);
    if (to->layer != NULL) {
        faro_ui_pixels_lay_over(to->layer, entry->pixels, target.x, target.y,
                                1 - fmaxf(0, look->fade));
        return;
    }
    put_on_screen(ui, entry, target, look);
}

void faro_ui_fill(faro_ui *ui, faro_ui_rect rect, faro_ui_colour colour) {
    assert(ui->canvas.layer == NULL);
    SDL_Rect target = {(int)ui->canvas.origin.x + canvas_pixels(ui, rect.x),
                       (int)ui->canvas.origin.y + canvas_pixels(ui, rect.y),
                       SDL_max(1, canvas_pixels(ui, rect.width)),
                       SDL_max(1, canvas_pixels(ui, rect.height))};
    SDL_SetRenderDrawBlendMode(ui->renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(ui->renderer, channel(colour, 0), channel(colour, 1), channel(colour, 2),
                           channel(colour, 3));
    SDL_RenderFillRect(ui->renderer, &target);
}

static SDL_Surface *paint_layer(faro_ui *ui, const faro_ui_layer *layer, faro_ui_rect rect) {
    SDL_Surface *pixels =
        faro_ui_pixels_create(canvas_pixels(ui, rect.width), canvas_pixels(ui, rect.height));
    if (pixels == NULL) {
        return NULL;
    }
    canvas screen = ui->canvas;
    float width = layer->width > 0 ? layer->width : rect.width;
    ui->canvas = (canvas){.layer = pixels, .scale = (float)pixels->w / width};
    layer->paint(ui, layer->data);
    ui->canvas = screen;
    return pixels;
}

void faro_ui_draw_layer(faro_ui *ui, const faro_ui_layer *layer, faro_ui_rect rect,
                        const faro_ui_look *look) {
    assert(ui->canvas.layer == NULL);
    uint64_t key = faro_ui_canvas_key(ui, "layer", rect);
    key = faro_ui_key_add_bytes(key, (const void *)&layer->paint, sizeof layer->paint);
    key = faro_ui_key_add_bytes(key, &layer->width, sizeof layer->width);
    key = faro_ui_key_add_bytes(key, layer->data, layer->data_size);
    picture *entry = faro_ui_cache_find(&ui->cache, key);
    if (entry == NULL) {
        entry = faro_ui_cache_add(&ui->cache, key, paint_layer(ui, layer, rect));
    }
    faro_ui_canvas_put(ui, entry, faro_ui_rect_centre(rect), look);
}
