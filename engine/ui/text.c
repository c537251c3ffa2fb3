/* Text in a rectangle: wrapped, shrunk to fit, aligned and cached. */
#include "ui/window.h"

#include "ui/image.h"
#include "ui/lettering.h"
#include "ui/pixels.h"
#include "ui/wrap.h"

#define MAX_SIZE 1000
#define ELLIPSIS "\xe2\x80\xa6"
#define ELLIPSIS_LENGTH ((int)sizeof ELLIPSIS - 1)

/* A text laid out at one size. Lengths are in pixels. */
typedef struct paragraph {
    lettering letters;
    int room;
    int line_height;
    int outline;
    bool too_high; /* even one line is */
    wrap_result wrapped;
} paragraph;

static paragraph lay_out_at(faro_ui *ui, const faro_ui_text *text, faro_ui_rect rect, float size) {
    paragraph result = {.letters = faro_ui_lettering(ui, text, size * ui->canvas.scale),
                        .room = canvas_pixels(ui, rect.width),
                        .line_height = SDL_max(1, canvas_pixels(ui, size * 1.22F))};
    result.outline = text->outline == 0 ? 0 : SDL_max(1, canvas_pixels(ui, size / 12));
    /* The last line needs no space below it, so a text fits the area that it was measured to have.
     */
    int spare = canvas_pixels(ui, rect.height) - SDL_min(result.letters.height, result.line_height);
    result.too_high = spare < 0;
    result.wrapped = faro_ui_wrap(text->text, result.room, 1 + spare / result.line_height,
                                  faro_ui_lettering_measure, &result.letters);
    return result;
}

static paragraph lay_out(faro_ui *ui, const faro_ui_text *text, faro_ui_rect rect) {
    float given = text->size > 0 ? fminf(text->size, MAX_SIZE) : 16;
    float minimum = text->minimum_size > 0 ? fminf(text->minimum_size, given) : given;
    float size = text->unscaled ? given : given * ui->text_scale;
    paragraph result = lay_out_at(ui, text, rect, size);
    while (size > minimum && (result.wrapped.cut_short || result.wrapped.split_word ||
                              (result.too_high && size > given))) {
        size = fmaxf(size > given ? given : minimum, size - fmaxf(0.5F, size / 32));
        result = lay_out_at(ui, text, rect, size);
    }
    return result;
}

static int ellipsis_width(paragraph *laid) {
    return faro_ui_lettering_measure(ELLIPSIS, ELLIPSIS_LENGTH, &laid->letters);
}

static void make_room_for_ellipsis(paragraph *laid) {
    wrap_line *last = &laid->wrapped.lines[laid->wrapped.line_count - 1];
    wrap_result shorter =
        faro_ui_wrap(laid->letters.text->text + last->start, laid->room - ellipsis_width(laid), 1,
                     faro_ui_lettering_measure, &laid->letters);
    last->length = shorter.lines[0].length;
}

static bool has_ellipsis(const paragraph *laid, int index) {
    return laid->wrapped.cut_short && index == laid->wrapped.line_count - 1;
}

static int line_width(paragraph *laid, int index) {
    wrap_line line = laid->wrapped.lines[index];
    int width = faro_ui_lettering_measure(laid->letters.text->text + line.start, line.length,
                                          &laid->letters);
    return has_ellipsis(laid, index) ? width + ellipsis_width(laid) : width;
}

static void stamp_line(SDL_Surface *target, const paragraph *laid, int index, SDL_Point at) {
    wrap_line line = laid->wrapped.lines[index];
    at.x += faro_ui_lettering_draw(&laid->letters, line.start, line.length, target, at);
    if (has_ellipsis(laid, index)) {
        const faro_ui_text *text = laid->letters.text;
        faro_ui_text dots = {.text = ELLIPSIS, .face = text->face, .colour = text->colour};
        lettering letters = laid->letters;
        letters.text = &dots;
        faro_ui_lettering_draw(&letters, 0, ELLIPSIS_LENGTH, target, at);
    }
}

/* The share of the spare width that goes to the left. */
static float share_on_left(faro_ui_align align) {
    if (align == FARO_UI_CENTRE) {
        return 0.5F;
    }
    return align == FARO_UI_RIGHT ? 1 : 0;
}

static SDL_Surface *render_text(faro_ui *ui, const faro_ui_text *text, faro_ui_rect rect) {
    ui->counters.texts_rendered++;
    paragraph laid = lay_out(ui, text, rect);
    if (laid.wrapped.cut_short) {
        make_room_for_ellipsis(&laid);
    }
    int width = 0;
    for (int i = 0; i < laid.wrapped.line_count; i++) {
        int this_width = line_width(&laid, i);
        width = SDL_max(width, this_width);
    }
    int height = (laid.wrapped.line_count - 1) * laid.line_height + laid.letters.height;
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
    return laid.outline > 0 ? faro_ui_lettering_outline(surface, text->outline, laid.outline)
                            : surface;
}

static picture *text_picture(faro_ui *ui, const faro_ui_text *text, faro_ui_rect rect) {
    const float sizes[] = {text->size, text->minimum_size};
    const uint32_t style[] = {text->face, text->align, text->colour, text->outline, text->unscaled};
    uint64_t key = faro_ui_key_add_text(faro_ui_canvas_key(ui, "text", rect), text->text);
    key = faro_ui_key_add_bytes(key, &ui->text_version, sizeof ui->text_version);
    key = faro_ui_key_add_bytes(key, sizes, sizeof sizes);
    key = faro_ui_key_add_bytes(key, style, sizeof style);
    key = faro_ui_key_add_bytes(key, text->spans, (size_t)text->span_count * sizeof *text->spans);
    for (int i = 0; i < text->icon_count; i++) {
        key = faro_ui_key_add_image(key, &text->icons[i]);
    }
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
