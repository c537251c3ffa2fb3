#include "ui/compose.h"

#include "ui/pixel_rows.h"
#include "ui/pixels.h"

#include <math.h>
#include <string.h>

#define FIXED_ONE 65536.0
#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180)

static void compose_straight(SDL_Surface *target, const SDL_Surface *source,
                             const placement *place) {
    SDL_Rect shown;
    if (!SDL_IntersectRect(&place->area, &place->clip, &shown)) {
        return;
    }
    bool covers = place->opaque && place->tint == NO_TINT && !place->additive;
    for (int row = shown.y; row < shown.y + shown.h; row++) {
        uint32_t *to = pixels_row(target, row) + shown.x;
        const uint32_t *from = pixels_row(source, row - place->area.y) + (shown.x - place->area.x);
        if (covers) {
            memcpy(to, from, (size_t)shown.w * sizeof *to);
        } else {
            faro_ui_lay_row(to, from, shown.w, place->tint, place->additive);
        }
    }
}

/* One coordinate in the source, margin included, of the target's pixels. */
typedef struct axis {
    double at_origin;
    double per_column;
    double per_row;
    double limit;
} axis;

static axis axis_of(const SDL_Rect *area, int size, double per_column, double per_row) {
    double centre_x = area->x + area->w / 2.0 - 0.5;
    double centre_y = area->y + area->h / 2.0 - 0.5;
    double middle = size / 2.0 + 0.5;
    return (axis){middle - centre_x * per_column - centre_y * per_row, per_column, per_row,
                  size + 1};
}

/* Narrows a range of columns to those that fall within the source along one axis. */
static void narrow(const axis *along, int row, double *first, double *last) {
    double start = along->at_origin + row * along->per_row;
    if (fabs(along->per_column) < 1e-9) {
        *last = start > 0 && start < along->limit ? *last : *first - 1;
        return;
    }
    double enters = -start / along->per_column;
    double leaves = (along->limit - start) / along->per_column;
    *first = fmax(*first, ceil(fmin(enters, leaves)));
    *last = fmin(*last, floor(fmax(enters, leaves)));
}

static uint32_t fixed(double value) {
    return (uint32_t)llround(value * FIXED_ONE);
}

static uint32_t fixed_at(const axis *along, double column, int row) {
    return fixed(along->at_origin + column * along->per_column + row * along->per_row);
}

static void compose_transformed(SDL_Surface *target, const SDL_Surface *source,
                                const placement *place) {
    const SDL_Rect *area = &place->area;
    double cosine = cos(place->angle * RADIANS_PER_DEGREE);
    double sine = sin(place->angle * RADIANS_PER_DEGREE);
    double scale_x = (place->mirrored ? -1.0 : 1.0) * source->w / area->w;
    double scale_y = (double)source->h / area->h;
    axis across = axis_of(area, source->w, cosine * scale_x, sine * scale_x);
    axis down = axis_of(area, source->h, -sine * scale_y, cosine * scale_y);
    double reach = (fabs(sine) * area->w + fabs(cosine) * area->h) / 2 + 1;
    int top = (int)fmax(place->clip.y, area->y + area->h / 2.0 - reach);
    int bottom = (int)fmin(place->clip.y + place->clip.h, area->y + area->h / 2.0 + reach + 1);
    for (int row = top; row < bottom; row++) {
        double first = place->clip.x;
        double last = place->clip.x + place->clip.w - 1;
        narrow(&across, row, &first, &last);
        narrow(&down, row, &first, &last);
        if (first > last) {
            continue;
        }
        walk path = {fixed_at(&across, first, row), fixed_at(&down, first, row),
                     fixed(across.per_column), fixed(down.per_column)};
        for (int column = (int)first; column <= (int)last; column += STRIP) {
            uint32_t strip[STRIP];
            int count = SDL_min(STRIP, (int)last - column + 1);
            faro_ui_sample_strip(strip, source, &path, count);
            faro_ui_lay_row(pixels_row(target, row) + column, strip, count, place->tint,
                            place->additive);
        }
    }
}

void faro_ui_compose(SDL_Surface *target, const SDL_Surface *source, const placement *place) {
    if (place->area.w <= 0 || place->area.h <= 0) {
        return;
    }
    if (place->angle == 0 && !place->mirrored && place->area.w == source->w &&
        place->area.h == source->h) {
        compose_straight(target, source, place);
    } else {
        compose_transformed(target, source, place);
    }
}

void faro_ui_compose_at(SDL_Surface *target, const SDL_Surface *source, int left, int top) {
    placement place = {.area = {left, top, source->w, source->h},
                       .clip = {0, 0, target->w, target->h},
                       .tint = NO_TINT};
    compose_straight(target, source, &place);
}

void faro_ui_compose_fill(SDL_Surface *target, SDL_Rect area, uint32_t pixel) {
    uint32_t strip[STRIP];
    SDL_memset4(strip, pixel, STRIP);
    for (int row = area.y; row < area.y + area.h; row++) {
        for (int done = 0; done < area.w; done += STRIP) {
            faro_ui_lay_row(pixels_row(target, row) + area.x + done, strip,
                            SDL_min(STRIP, area.w - done), NO_TINT, false);
        }
    }
}
