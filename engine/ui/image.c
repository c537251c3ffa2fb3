#include "ui/image.h"

#include "ui/files.h"
#include "ui/pixels.h"
#include "ui/window.h"

#include <string.h>

#define MAX_SHEET_SIDE 1024 /* in frames */
/* A background of more pixels than this is shown from a draft until the worker has drawn it. */
#define PATIENCE_PIXELS 1200000.0F
#define DRAFT_PIXELS 230000.0F

static const char placeholder[] =
    "<svg width='64' height='64' viewBox='0 0 64 64'><rect width='64' height='64' fill='#39424f'/>"
    "<path d='M8 50 24 27 35 41 42 33 56 50Z' fill='#8793a3'/>"
    "<circle cx='44' cy='19' r='6' fill='#8793a3'/></svg>";

static image_request request_for(const faro_ui *ui, const faro_ui_image *image, int width,
                                 int height) {
    image_request request = {*image, SDL_max(1, width), SDL_max(1, height),
                             .host = ui->options.host};
    faro_ui_image *full = &request.image;
    full->path = image->path == NULL || image->path[0] == '\0' ? NULL : image->path;
    full->fit = image->fit == FARO_UI_STAND ? FARO_UI_CONTAIN : image->fit;
    full->columns = SDL_clamp(image->columns, 1, MAX_SHEET_SIDE);
    full->rows = SDL_clamp(image->rows, 1, MAX_SHEET_SIDE);
    int count = full->columns * full->rows;
    full->frame = (image->frame % count + count) % count;
    full->radius *= ui->canvas.scale;
    full->slice_width =
        (image->slice_width > 0 ? image->slice_width : image->slice) * ui->canvas.scale;
    return request;
}

uint64_t faro_ui_key_add_image(uint64_t key, const faro_ui_image *image) {
    const int numbers[] = {(int)image->fit, image->columns, image->rows, image->frame};
    const float lengths[] = {image->radius, image->slice, image->slice_width};
    key = faro_ui_key_add_text(faro_ui_key_add_text(key, image->path), image->svg);
    key = faro_ui_key_add_bytes(key, numbers, sizeof numbers);
    return faro_ui_key_add_bytes(key, lengths, sizeof lengths);
}

static uint64_t key_of(const image_request *request) {
    const int size[] = {request->width, request->height};
    return faro_ui_key_add_image(faro_ui_key_add_bytes(0, size, sizeof size), &request->image);
}

static SDL_Surface *render_image(faro_ui *ui, image_request request) {
    if (request.width > MAX_SIDE || request.height > MAX_SIDE) {
        return NULL;
    }
    ui->counters.images_rendered++;
    faro_ui_image *image = &request.image;
    SDL_Surface *surface = NULL;
    if (image->path != NULL && !faro_ui_file_is_broken(ui, image->path)) {
        surface = faro_ui_image_fit(&request, &ui->cache);
        if (surface == NULL) {
            faro_ui_file_give_up(ui, "show the image", image->path);
        }
    }
    if (surface != NULL) {
        return surface;
    }
    /* What stands in for a sprite sheet is one picture. */
    if (image->path != NULL || image->svg == NULL) {
        *image =
            (faro_ui_image){NULL, image->svg, image->fit, image->radius, .columns = 1, .rows = 1};
    }
    surface = image->svg == NULL ? NULL : faro_ui_image_fit(&request, &ui->cache);
    image->svg = placeholder;
    return surface != NULL ? surface : faro_ui_image_fit(&request, NULL);
}

picture *faro_ui_image_picture(faro_ui *ui, const faro_ui_image *image, int width, int height) {
    image_request request = request_for(ui, image, width, height);
    uint64_t key = key_of(&request);
    picture *entry = faro_ui_cache_find(&ui->cache, key);
    return entry != NULL ? entry : faro_ui_cache_add(&ui->cache, key, render_image(ui, request));
}

static picture *picture_within(faro_ui *ui, const faro_ui_image *image, faro_ui_rect rect) {
    return faro_ui_image_picture(ui, image, canvas_pixels(ui, rect.width),
                                 canvas_pixels(ui, rect.height));
}

static faro_ui_rect area_of(const faro_ui *ui, const picture *entry, faro_ui_fit fit,
                            faro_ui_rect rect) {
    faro_ui_rect area = faro_ui_canvas_extent(ui, entry, faro_ui_rect_centre(rect));
    if (fit == FARO_UI_STAND) {
        area.y = rect.y + rect.height - area.height;
    }
    return area;
}

faro_ui_rect faro_ui_image_area(faro_ui *ui, const faro_ui_image *image, faro_ui_rect rect) {
    if (image->fit == FARO_UI_COVER || image->fit == FARO_UI_STRETCH) {
        return rect;
    }
    return area_of(ui, picture_within(ui, image, rect), image->fit, rect);
}

static faro_ui_point natural_size(const faro_ui *ui, const faro_ui_image *image) {
    image_file file;
    faro_ui_point size =
        faro_ui_image_file_open(&file, ui->options.host, image) ? file.natural : (faro_ui_point){0};
    faro_ui_image_file_close(&file);
    return size;
}

faro_ui_point faro_ui_image_size(faro_ui *ui, const faro_ui_image *image) {
    faro_ui_image full = request_for(ui, image, 1, 1).image;
    file_note *note = full.path == NULL ? NULL : faro_ui_file_note(ui, full.path);
    if (note != NULL && !note->broken && note->size.x == 0) {
        note->size = natural_size(ui, &full);
        if (note->size.x == 0) {
            faro_ui_file_give_up(ui, "show the image", full.path);
        }
    }
    faro_ui_point size = note == NULL ? (faro_ui_point){0} : note->size;
    if (full.path == NULL && full.svg != NULL) {
        size = natural_size(ui, &full);
    }
    return (faro_ui_point){size.x / (float)full.columns, size.y / (float)full.rows};
}

static bool is_svg_name(const char *path) {
    const char *ending = path == NULL ? NULL : strrchr(path, '.');
    return ending != NULL && SDL_strcasecmp(ending, ".svg") == 0;
}

/* A layer or a screenshot would keep the draft, so they wait. */
static bool should_be_drafted(faro_ui *ui, const image_request *request) {
    return ui->window != NULL && ui->canvas.layer == NULL && !ui->worker.failed &&
           request->image.fit == FARO_UI_COVER && is_svg_name(request->image.path) &&
           (float)request->width * (float)request->height > PATIENCE_PIXELS &&
           faro_ui_cache_find(&ui->cache, key_of(request)) == NULL &&
           !faro_ui_file_is_broken(ui, request->image.path);
}

static void draw_draft(faro_ui *ui, const faro_ui_image *image, const image_request *request,
                       faro_ui_rect rect, const faro_ui_look *look) {
    float width = (float)request->width;
    float height = (float)request->height;
    float shrink = sqrtf(DRAFT_PIXELS / (width * height));
    faro_ui_image small = *image;
    small.radius *= shrink;
    picture *draft = faro_ui_image_picture(ui, &small, whole_pixels(width * shrink),
                                           whole_pixels(height * shrink));
    if (!faro_ui_file_is_broken(ui, image->path)) {
        ui->counters.images_rendered += ui->worker.thread == NULL;
        faro_ui_image_worker_start(&ui->worker, key_of(request), request);
    }
    /* A little too large, so that its soft edge is cut off. */
    faro_ui_look grown = look == NULL ? (faro_ui_look){0} : *look;
    grown.zoom = fmaxf(1, grown.zoom) * 1.006F / shrink;
    faro_ui_push_clip(ui, rect);
    faro_ui_canvas_put(ui, draft, faro_ui_rect_centre(rect), &grown);
    faro_ui_pop_clip(ui);
}

void faro_ui_draw_image(faro_ui *ui, const faro_ui_image *image, faro_ui_rect rect,
                        const faro_ui_look *look) {
    if (faro_ui_canvas_hides(ui, rect, look)) {
        return;
    }
    image_request request =
        request_for(ui, image, canvas_pixels(ui, rect.width), canvas_pixels(ui, rect.height));
    if (should_be_drafted(ui, &request)) {
        draw_draft(ui, image, &request, rect, look);
        return;
    }
    picture *entry = picture_within(ui, image, rect);
    faro_ui_canvas_put(ui, entry, faro_ui_rect_centre(area_of(ui, entry, image->fit, rect)), look);
}
