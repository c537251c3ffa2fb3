#include "ui/image_fit.h"

#include "ui/pixels.h"
#include "ui/window.h"

/* An SVG is drawn with at most this many times the pixels that are shown, and then stretched. */
#define MAX_SVG_GROWTH 4

static bool is_sliced(const faro_ui_image *image) {
    return image->fit == FARO_UI_STRETCH && image->slice > 0;
}

static float scale_to_fit(const image_request *request, float width, float height) {
    float across = (float)request->width / width;
    float down = (float)request->height / height;
    return request->image.fit == FARO_UI_CONTAIN ? fminf(across, down) : fmaxf(across, down);
}

/* The width to draw a whole SVG at. It is `exact` unless that would take too many pixels. */
static int svg_width(const image_request *request, faro_ui_point natural, bool *exact) {
    const faro_ui_image *image = &request->image;
    image_request padded = *request;
    /* The outermost pixels come out translucent, so a covering image is drawn with some to crop. */
    padded.width += image->fit == FARO_UI_COVER ? 2 : 0;
    padded.height += image->fit == FARO_UI_COVER ? 2 : 0;
    float frame_width = natural.x / (float)image->columns;
    float scale = is_sliced(image)
                      ? image->slice_width / image->slice
                      : scale_to_fit(&padded, frame_width, natural.y / (float)image->rows);
    float allowed = MAX_SVG_GROWTH * (float)padded.width * (float)padded.height *
                    (float)image->columns * (float)image->rows;
    allowed = fminf(MAX_IMAGE_PIXELS, fmaxf(allowed, 512 * 512));
    float limit =
        fminf(sqrtf(allowed / (natural.x * natural.y)), MAX_SIDE / fmaxf(natural.x, natural.y));
    *exact = scale <= limit;
    float width = frame_width * fminf(scale, limit);
    return image->columns *
           SDL_max(1, whole_pixels(image->fit == FARO_UI_COVER ? ceilf(width) : width));
}

static SDL_Rect frame_of(const faro_ui_image *image, const SDL_Surface *sheet) {
    int column = image->frame % image->columns;
    int row = image->frame / image->columns;
    return (SDL_Rect){column * sheet->w / image->columns, row * sheet->h / image->rows,
                      SDL_max(1, sheet->w / image->columns), SDL_max(1, sheet->h / image->rows)};
}

/* The four edges, along one axis, of three slices. */
static void cut(int edges[4], int start, int length, float border) {
    int kept = SDL_min(whole_pixels(border), (length - 1) / 2);
    edges[0] = start;
    edges[1] = start + kept;
    edges[2] = start + length - kept;
    edges[3] = start + length;
}

static bool draw_slices(SDL_Surface *result, const SDL_Surface *sheet, SDL_Rect frame,
                        float sheet_border, float border) {
    int from_x[4];
    int from_y[4];
    int to_x[4];
    int to_y[4];
    border = fminf(border, (float)SDL_min(result->w, result->h) / 2);
    cut(from_x, frame.x, frame.w, sheet_border);
    cut(from_y, frame.y, frame.h, sheet_border);
    cut(to_x, 0, result->w, border);
    cut(to_y, 0, result->h, border);
    bool drawn = true;
    for (int i = 0; drawn && i < 9; i++) {
        int x = i % 3;
        int y = i / 3;
        drawn = faro_ui_pixels_resample(
            result, (SDL_Rect){to_x[x], to_y[y], to_x[x + 1] - to_x[x], to_y[y + 1] - to_y[y]},
            sheet,
            (SDL_Rect){from_x[x], from_y[y], from_x[x + 1] - from_x[x], from_y[y + 1] - from_y[y]});
    }
    return drawn;
}

static SDL_Rect middle_of(SDL_Rect frame, float width, float height) {
    int kept_width = SDL_max(1, SDL_min(frame.w, whole_pixels(width)));
    int kept_height = SDL_max(1, SDL_min(frame.h, whole_pixels(height)));
    return (SDL_Rect){frame.x + (frame.w - kept_width) / 2, frame.y + (frame.h - kept_height) / 2,
                      kept_width, kept_height};
}

/* What is already at the right scale is only cropped, which keeps it sharp. */
static SDL_Surface *fit_sheet(const image_request *request, const SDL_Surface *sheet,
                              float natural_width, bool exact) {
    const faro_ui_image *image = &request->image;
    SDL_Rect from = frame_of(image, sheet);
    SDL_Rect to = {0, 0, request->width, request->height};
    float scale = exact ? 1 : scale_to_fit(request, (float)from.w, (float)from.h);
    if (image->fit == FARO_UI_CONTAIN) {
        to = middle_of(to, (float)from.w * scale, (float)from.h * scale);
    }
    if (image->fit == FARO_UI_COVER || (image->fit == FARO_UI_CONTAIN && exact)) {
        from = middle_of(from, (float)to.w / scale, (float)to.h / scale);
    }
    SDL_Surface *result = faro_ui_pixels_create(to.w, to.h);
    if (result == NULL) {
        return NULL;
    }
    bool drawn =
        is_sliced(image)
            ? draw_slices(result, sheet, from, image->slice * (float)sheet->w / natural_width,
                          image->slice_width)
            : faro_ui_pixels_resample(result, (SDL_Rect){0, 0, to.w, to.h}, sheet, from);
    if (!drawn) {
        SDL_FreeSurface(result);
        return NULL;
    }
    if (image->radius > 0) {
        faro_ui_round_corners(result, image->radius);
    }
    return result;
}

static SDL_Surface *fit_file(const image_request *request, const image_file *file,
                             picture_cache *sheets) {
    const faro_ui_image *image = &request->image;
    bool exact = false;
    int width = file->is_svg ? svg_width(request, file->natural, &exact) : 0;
    if (sheets == NULL || (image->columns * image->rows == 1 && !is_sliced(image))) {
        SDL_Surface *whole = faro_ui_image_file_decode(file, width);
        SDL_Surface *result =
            whole == NULL ? NULL : fit_sheet(request, whole, file->natural.x, exact);
        SDL_FreeSurface(whole);
        return result;
    }
    uint64_t key =
        faro_ui_key_add_text(faro_ui_key_add_text((uint64_t)width, image->path), image->svg);
    const picture *sheet = faro_ui_cache_find(sheets, key);
    if (sheet == NULL) {
        sheet = faro_ui_cache_add(sheets, key, faro_ui_image_file_decode(file, width));
    }
    return sheet == NULL ? NULL : fit_sheet(request, sheet->pixels, file->natural.x, exact);
}

SDL_Surface *faro_ui_image_fit(const image_request *request, picture_cache *sheets) {
    image_file file;
    SDL_Surface *result = faro_ui_image_file_open(&file, request->host, &request->image)
                              ? fit_file(request, &file, sheets)
                              : NULL;
    faro_ui_image_file_close(&file);
    return result;
}
