#include "ui/window.h"

#include "ui/pixels.h"
#include "ui/wrap.h"

#include <limits.h>
#include <string.h>

#define MAX_LINE_BYTES 1023
#define SHRINK_STEP 0.5F
#define ELLIPSIS "\xe2\x80\xa6"

/* A text laid out at one size. Lengths are in pixels. */
typedef struct paragraph {
    const faro_ui_text *text;
    TTF_Font *font;
    int room;
    int line_height;
    int outline;
    wrap_result wrapped;
} paragraph;

/* SDL_ttf takes terminated strings, and would draw a box for a tab or another control code. */
static const char *copy_run(char run[MAX_LINE_BYTES + 1], const char *text, int length) {
    length = SDL_min(length, MAX_LINE_BYTES);
    for (int i = 0; i < length; i++) {
        run[i] = (char)((unsigned char)text[i] < ' ' ? ' ' : text[i]);
    }
    run[length] = '\0';
    return run;
}

static int measure(const char *text, int length, void *font) {
    if (length > MAX_LINE_BYTES) {
        return INT_MAX / 2;
    }
    char run[MAX_LINE_BYTES + 1];
    int width = 0;
    TTF_SizeUTF8(font, copy_run(run, text, length), &width, NULL);
    return width;
}

static paragraph lay_out_at(faro_ui *ui, const faro_ui_text *text, faro_ui_rect rect, float size) {
    paragraph result = {.text = text, .room = canvas_pixels(ui, rect.width)};
    result.font = faro_ui_fonts_select(&ui->fonts, text->face, size * ui->canvas.scale);
    result.line_height = SDL_max(1, canvas_pixels(ui, size * 1.22F));
    result.outline = text->outline == 0 ? 0 : SDL_max(1, canvas_pixels(ui, size / 12));
    int max_lines = canvas_pixels(ui, rect.height) / result.line_height;
    result.wrapped = faro_ui_wrap(text->text, result.room, max_lines, measure, result.font);
    return result;
}

static paragraph lay_out(faro_ui *ui, const faro_ui_text *text, faro_ui_rect rect) {
    float size = text->size > 0 ? text->size : 16;
    float minimum = text->minimum_size > 0 ? text->minimum_size : size;
    size *= text->unscaled ? 1 : ui->text_scale;
    paragraph result = lay_out_at(ui, text, rect, size);
    while ((result.wrapped.cut_short || result.wrapped.split_word) && size > minimum) {
        size = fmaxf(minimum, size - SHRINK_STEP);
        result = lay_out_at(ui, text, rect, size);
    }
    return result;
}

static int ellipsis_width(const paragraph *laid) {
    return measure(ELLIPSIS, (int)strlen(ELLIPSIS), laid->font);
}

static void make_room_for_ellipsis(paragraph *laid) {
    wrap_line *last = &laid->wrapped.lines[laid->wrapped.line_count - 1];
    wrap_result shorter = faro_ui_wrap(laid->text->text + last->start,
                                       laid->room - ellipsis_width(laid), 1, measure, laid->font);
    last->length = shorter.lines[0].length;
}

static bool has_ellipsis(const paragraph *laid, int index) {
    return laid->wrapped.cut_short && index == laid->wrapped.line_count - 1;
}

static int line_width(const paragraph *laid, int index) {
    wrap_line line = laid->wrapped.lines[index];
    int width = measure(laid->text->text + line.start, line.length, laid->font);
    return has_ellipsis(laid, index) ? width + ellipsis_width(laid) : width;
}

static faro_ui_colour plain_colour(const faro_ui_text *text) {
    return text->colour == 0 ? 0xffffffffU : text->colour;
}

/* The colour at `start`. Brings `end` forward to where the colour changes. */
static faro_ui_colour colour_from(const faro_ui_text *text, int start, int *end) {
    for (int i = 0; i < text->span_count; i++) {
        const faro_ui_span *span = &text->spans[i];
        if (start < span->start) {
            *end = SDL_min(*end, span->start);
            break;
        }
        if (start < span->start + span->length) {
            *end = SDL_min(*end, span->start + span->length);
            return span->colour;
        }
    }
    return plain_colour(text);
}

static void stamp(SDL_Surface *target, TTF_Font *font, const char *run, faro_ui_colour colour,
                  SDL_Point at) {
    SDL_Color ink = {(Uint8)(colour >> 24U), (Uint8)(colour >> 16U), (Uint8)(colour >> 8U),
                     (Uint8)colour};
    SDL_Surface *letters = faro_ui_pixels_adopt(TTF_RenderUTF8_Blended(font, run, ink));
    if (letters != NULL) {
        faro_ui_compose_at(target, letters, at.x, at.y);
        SDL_FreeSurface(letters);
    }
}

static void stamp_line(SDL_Surface *target, const paragraph *laid, int index, SDL_Point at) {
    wrap_line line = laid->wrapped.lines[index];
    const char *text = laid->text->text;
    int line_end = line.start + line.length;
    int start = line.start;
    while (start < line_end) {
        char run[MAX_LINE_BYTES + 1];
        int end = line_end;
        faro_ui_colour colour = colour_from(laid->text, start, &end);
        int left = at.x + measure(text + line.start, start - line.start, laid->font);
        stamp(target, laid->font, copy_run(run, text + start, end - start), colour,
              (SDL_Point){left, at.y});
        start = end;
    }
    if (has_ellipsis(laid, index)) {
        at.x += measure(text + line.start, line.length, laid->font);
        stamp(target, laid->font, ELLIPSIS, plain_colour(laid->text), at);
    }
}

/* The strongest ink within a radius of a pixel. */
static float ink_near(const SDL_Surface *letters, int column, int row, int radius) {
    float strongest = 0;
    for (int y = SDL_max(0, row - radius); y <= SDL_min(letters->h - 1, row + radius); y++) {
        const uint32_t *pixels = pixels_row(letters, y);
        int last = SDL_min(letters->w - 1, column + radius);
        for (int x = SDL_max(0, column - radius); x <= last; x++) {
            float ink = (float)(pixels[x] >> 24U) / 255;
            int squared = (x - column) * (x - column) + (y - row) * (y - row);
            if (ink > strongest && squared <= radius * radius + radius) {
                strongest = ink;
            }
        }
    }
    return strongest;
}

/* Takes over `letters`. */
static SDL_Surface *add_outline(SDL_Surface *letters, faro_ui_colour colour, int radius) {
    SDL_Surface *result = faro_ui_pixels_create(letters->w, letters->h);
    if (result != NULL) {
        blend ink = blend_from_colour(colour);
        for (int row = 0; row < result->h; row++) {
            uint32_t *pixels = pixels_row(result, row);
            for (int column = 0; column < result->w; column++) {
                pixels[column] =
                    blend_to_pixel(blend_scale(ink, ink_near(letters, column, row, radius)));
            }
        }
        faro_ui_compose_at(result, letters, 0, 0);
    }
    SDL_FreeSurface(letters);
    return result;
}

/* The share of the spare width that goes to the left. */
static float share_on_left(faro_ui_align align) {
    if (align == FARO_UI_CENTRE) {
        return 0.5F;
    }
    return align == FARO_UI_RIGHT ? 1 : 0;
}

static SDL_Surface *render_text(faro_ui *ui, const faro_ui_text *text, faro_ui_rect rect) {
    paragraph laid = lay_out(ui, text, rect);
    if (laid.wrapped.cut_short) {
        make_room_for_ellipsis(&laid);
    }
    int width = 0;
    for (int i = 0; i < laid.wrapped.line_count; i++) {
        int this_width = line_width(&laid, i);
        width = SDL_max(width, this_width);
    }
    int height = (laid.wrapped.line_count - 1) * laid.line_height + TTF_FontHeight(laid.font);
    SDL_Surface *surface =
        faro_ui_pixels_create(width + 2 * laid.outline + 1, height + 2 * laid.outline);
    if (surface == NULL) {
        return NULL;
    }
    for (int i = 0; i < laid.wrapped.line_count; i++) {
        int indent = (int)((float)(width - line_width(&laid, i)) * share_on_left(text->align));
        stamp_line(surface, &laid, i,
                   (SDL_Point){laid.outline + indent, laid.outline + i * laid.line_height});
    }
    return laid.outline > 0 ? add_outline(surface, text->outline, laid.outline) : surface;
}

static picture *text_picture(faro_ui *ui, const faro_ui_text *text, faro_ui_rect rect) {
    const float sizes[] = {text->size, text->minimum_size};
    const uint32_t style[] = {text->face, text->align, text->colour, text->outline};
    uint64_t key = faro_ui_key_add_text(faro_ui_canvas_key(ui, "text", rect), text->text);
    key = faro_ui_key_add_bytes(key, &ui->text_version, sizeof ui->text_version);
    key = faro_ui_key_add_bytes(key, sizes, sizeof sizes);
    key = faro_ui_key_add_bytes(key, style, sizeof style);
    key = faro_ui_key_add_bytes(key, text->spans, (size_t)text->span_count * sizeof *text->spans);
    picture *entry = faro_ui_cache_find(&ui->cache, key);
    return entry != NULL ? entry : faro_ui_cache_add(&ui->cache, key, render_text(ui, text, rect));
}

void faro_ui_set_text_scale(faro_ui *ui, float scale) {
    scale = fminf(2, fmaxf(0.5F, scale));
    ui->text_version += scale != ui->text_scale;
    ui->text_scale = scale;
}

float faro_ui_text_scale(const faro_ui *ui) {
    return ui->text_scale;
}

static bool is_empty(const faro_ui_text *text) {
    return text->text == NULL || text->text[0] == '\0';
}

static faro_ui_rect aligned_area(const faro_ui *ui, const picture *entry, faro_ui_align align,
                                 faro_ui_rect rect) {
    faro_ui_rect area = faro_ui_canvas_extent(ui, entry, faro_ui_rect_centre(rect));
    area.x = rect.x + (rect.width - area.width) * share_on_left(align);
    return area;
}

faro_ui_rect faro_ui_text_area(faro_ui *ui, const faro_ui_text *text, faro_ui_rect rect) {
    return aligned_area(ui, is_empty(text) ? NULL : text_picture(ui, text, rect), text->align,
                        rect);
}

void faro_ui_draw_text(faro_ui *ui, const faro_ui_text *text, faro_ui_rect rect,
                       const faro_ui_look *look) {
    if (is_empty(text)) {
        return;
    }
    picture *entry = text_picture(ui, text, rect);
    faro_ui_rect area = aligned_area(ui, entry, text->align, rect);
    faro_ui_canvas_put(ui, entry, faro_ui_rect_centre(area), look);
}
