#include "ui/window.h"

#include "ui/files.h"
#include "ui/pixels.h"

#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* An SVG that must grow more than this to cover its rectangle is stretched instead. */
#define MAX_SVG_GROWTH 4
#define MAX_FILE_SIZE (INT64_C(256) << 20)

static const char placeholder[] =
    "<svg width='64' height='64' viewBox='0 0 64 64'><rect width='64' height='64' fill='#39424f'/>"
    "<path d='M8 50 24 27 35 41 42 33 56 50Z' fill='#8793a3'/>"
    "<circle cx='44' cy='19' r='6' fill='#8793a3'/></svg>";

typedef struct image_request {
    int width;
    int height;
    bool cover;
} image_request;

static float scale_to_fit(const SDL_Surface *surface, image_request request) {
    float across = (float)request.width / (float)surface->w;
    float down = (float)request.height / (float)surface->h;
    return request.cover ? fmaxf(across, down) : fminf(across, down);
}

static SDL_Surface *render_svg(SDL_RWops *source, image_request request) {
    /* The outermost pixels come out translucent, so a covering image is drawn with some to crop. */
    int spare = request.cover ? 2 : 0;
    SDL_Surface *surface =
        IMG_LoadSizedSVG_RW(source, request.width + spare, request.height + spare);
    if (surface == NULL || surface->w == 0 || surface->h == 0) {
        SDL_FreeSurface(surface);
        SDL_SetError("the SVG is damaged or has no size");
        return NULL;
    }
    float growth = scale_to_fit(surface, request);
    if (growth <= 1 || growth > MAX_SVG_GROWTH) {
        return surface;
    }
    int width = (int)ceilf((float)surface->w * growth) + spare;
    int height = (int)ceilf((float)surface->h * growth) + spare;
    SDL_FreeSurface(surface);
    SDL_RWseek(source, 0, RW_SEEK_SET);
    return IMG_LoadSizedSVG_RW(source, width, height);
}

/* Takes over `surface`. */
static SDL_Surface *fit_surface(SDL_Surface *surface, image_request request) {
    float scale = scale_to_fit(surface, request);
    int width = SDL_min(request.width, (int)lroundf((float)surface->w * scale));
    int height = SDL_min(request.height, (int)lroundf((float)surface->h * scale));
    if (width == surface->w && height == surface->h) {
        return surface;
    }
    /* An SVG comes out up to a few pixels large. Cropping those off keeps it sharp. */
    if (surface->w >= width && surface->w <= width + 3 && surface->h >= height &&
        surface->h <= height + 3) {
        scale = 1;
    }
    SDL_Surface *fitted = faro_ui_pixels_resample(surface, scale, width, height);
    SDL_FreeSurface(surface);
    return fitted;
}

/* `bytes` has a terminator after `size`. */
static SDL_Surface *load(const char *bytes, size_t size, image_request request) {
    if (size == 0) {
        SDL_SetError("the file is empty");
        return NULL;
    }
    SDL_RWops *source = SDL_RWFromConstMem(bytes, (int)size);
    if (source == NULL) {
        return NULL;
    }
    /* SDL_image's own test misses a tag that comes after a long comment. */
    bool is_svg = strstr(bytes, "<svg") != NULL;
    SDL_Surface *surface =
        faro_ui_pixels_adopt(is_svg ? render_svg(source, request) : IMG_Load_RW(source, 0));
    SDL_RWclose(source);
    return surface == NULL ? NULL : fit_surface(surface, request);
}

static SDL_Surface *load_file(faro_ui *ui, const char *path, image_request request) {
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    SDL_Surface *surface = NULL;
    if (file == NULL) {
        SDL_SetError("the file cannot be opened");
    } else if (SDL_RWsize(file) > MAX_FILE_SIZE) {
        SDL_RWclose(file);
        SDL_SetError("the file is larger than 256 MB");
    } else {
        size_t size = 0;
        char *bytes = SDL_LoadFile_RW(file, &size, 1);
        surface = bytes == NULL ? NULL : load(bytes, size, request);
        SDL_free(bytes);
    }
    if (surface == NULL) {
        faro_ui_file_give_up(ui, "show the image", path);
    }
    return surface;
}

static SDL_Surface *render_image(faro_ui *ui, const faro_ui_image *image, faro_ui_rect rect) {
    image_request request = {SDL_max(1, canvas_pixels(ui, rect.width)),
                             SDL_max(1, canvas_pixels(ui, rect.height)),
                             image->fit == FARO_UI_COVER};
    SDL_Surface *surface = NULL;
    if (image->path != NULL && image->path[0] != '\0') {
        surface = load_file(ui, image->path, request);
    }
    if (surface == NULL && image->svg != NULL) {
        surface = load(image->svg, strlen(image->svg), request);
    }
    if (surface == NULL) {
        surface = load(placeholder, strlen(placeholder), request);
    }
    if (surface != NULL && image->radius > 0) {
        faro_ui_round_corners(surface, image->radius * ui->canvas.scale);
    }
    return surface;
}

static picture *image_picture(faro_ui *ui, const faro_ui_image *image, faro_ui_rect rect) {
    uint64_t key = faro_ui_canvas_key(ui, image->fit == FARO_UI_COVER ? "cover" : "image", rect);
    key = faro_ui_key_add_text(faro_ui_key_add_text(key, image->path), image->svg);
    key = faro_ui_key_add_bytes(key, &image->radius, sizeof image->radius);
    picture *entry = faro_ui_cache_find(&ui->cache, key);
    return entry != NULL ? entry
                         : faro_ui_cache_add(&ui->cache, key, render_image(ui, image, rect));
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
    return area_of(ui, image_picture(ui, image, rect), image->fit, rect);
}

void faro_ui_draw_image(faro_ui *ui, const faro_ui_image *image, faro_ui_rect rect,
                        const faro_ui_look *look) {
    picture *entry = image_picture(ui, image, rect);
    faro_ui_canvas_put(ui, entry, faro_ui_rect_centre(area_of(ui, entry, image->fit, rect)), look);
}
