#include "ui/lettering.h"

#include "ui/characters.h"
#include "ui/image.h"
#include "ui/pixels.h"
#include "ui/window.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define MAX_LINE_BYTES 2048
#define MAX_RUN_BYTES 512

/* Characters of one font, as SDL_ttf takes them; or one icon. */
typedef struct run {
    font *source; /* NULL for an icon */
    int length;   /* in the bytes of the text */
    char clean[MAX_RUN_BYTES + 8];
} run;

lettering faro_ui_lettering(faro_ui *ui, const faro_ui_text *text, float size) {
    TTF_Font *first = faro_ui_font_at(faro_ui_fonts_first(&ui->fonts, text->face), size);
    /* SDL_ttf rounds a font's height so that it can end a row above the foot of a descender. */
    int height = 0;
    TTF_SizeUTF8(first, "gy", NULL, &height);
    return (lettering){ui, text, size, TTF_FontAscent(first),
                       SDL_max(height, TTF_FontHeight(first))};
}

static bool is_control(uint32_t character) {
    return character < ' ' || (character >= 0x7f && character < 0xa0);
}

/* SDL_ttf would draw a box for a control code, and has its own ideas of malformed bytes. */
static size_t append_clean(char *to, const char *bytes, int size, uint32_t character) {
    if (character == ' ' || character == REPLACEMENT_CHARACTER) {
        return SDL_strlcpy(to, character == ' ' ? " " : "\xef\xbf\xbd", 4);
    }
    memcpy(to, bytes, (size_t)size);
    return (size_t)size;
}

/* Takes at least one character, and begins none at or past `limit`. */
static void read_run(const lettering *letters, const char *start, int limit, run *taken) {
    size_t used = 0;
    taken->source = NULL;
    taken->length = 0;
    while (taken->length < limit && used < MAX_RUN_BYTES) {
        uint32_t character = 0;
        int size = faro_ui_character_read(start + taken->length, &character);
        if (character == ICON_CHARACTER) {
            taken->length += used == 0 ? size : 0;
            break;
        }
        character = is_control(character) ? ' ' : character;
        font *source =
            used > 0 && faro_ui_character_is_mark(character)
                ? taken->source
                : faro_ui_fonts_find(&letters->ui->fonts, letters->text->face, character);
        if (used > 0 && source != taken->source) {
            break;
        }
        taken->source = source;
        used += append_clean(taken->clean + used, start + taken->length, size, character);
        taken->length += size;
    }
    taken->clean[used] = '\0';
}

static int run_width(const lettering *letters, const run *part) {
    if (part->source == NULL) {
        return letters->height;
    }
    int width = 0;
    TTF_SizeUTF8(faro_ui_font_at(part->source, letters->size), part->clean, &width, NULL);
    return width;
}

int faro_ui_lettering_measure(const char *start, int length, void *user) {
    if (length > MAX_LINE_BYTES) {
        return INT_MAX / 2;
    }
    int width = 0;
    run part;
    for (int done = 0; done < length; done += part.length) {
        read_run(user, start + done, length - done, &part);
        width += run_width(user, &part);
    }
    return width;
}

/* The colour at `start`. Brings `end` forward to where the colour changes. */
static faro_ui_colour colour_from(const faro_ui_text *text, int start, int *end) {
    faro_ui_colour usual = text->colour == 0 ? 0xffffffffU : text->colour;
    for (int i = 0; i < text->span_count; i++) {
        const faro_ui_span *span = &text->spans[i];
        if (start < span->start) {
            *end = SDL_min(*end, span->start);
            break;
        }
        if (start < span->start + span->length) {
            *end = SDL_min(*end, span->start + span->length);
            return span->colour == 0 ? usual : span->colour;
        }
    }
    return usual;
}

/* Columns of pixels, from `left` up to `right`. */
typedef struct band {
    int left;
    int right;
} band;

static void clear_outside(SDL_Surface *surface, band kept) {
    SDL_FillRect(surface, &(SDL_Rect){0, 0, kept.left, surface->h}, 0);
    SDL_FillRect(surface, &(SDL_Rect){kept.right, 0, surface->w - kept.right, surface->h}, 0);
}

static void draw_letters(const lettering *letters, const run *part, faro_ui_colour colour,
                         band kept, SDL_Surface *target, SDL_Point at) {
    /* SDL_ttf takes an alpha of 0 to mean opaque. */
    if ((colour & 0xffU) == 0) {
        return;
    }
    TTF_Font *handle = faro_ui_font_at(part->source, letters->size);
    SDL_Color ink = {(Uint8)(colour >> 24U), (Uint8)(colour >> 16U), (Uint8)(colour >> 8U),
                     (Uint8)colour};
    SDL_Surface *drawn = faro_ui_pixels_adopt(TTF_RenderUTF8_Blended(handle, part->clean, ink));
    if (drawn != NULL) {
        clear_outside(drawn, kept);
        faro_ui_compose_at(target, drawn, at.x, at.y + letters->ascent - TTF_FontAscent(handle));
        SDL_FreeSurface(drawn);
    }
}

static void draw_icon(const lettering *letters, int start, SDL_Surface *target, SDL_Point at) {
    const faro_ui_text *text = letters->text;
    int index = 0;
    for (const char *icon = strstr(text->text, FARO_UI_ICON);
         icon != NULL && icon < text->text + start; icon = strstr(icon + 1, FARO_UI_ICON)) {
        index++;
    }
    int side = letters->height;
    const picture *entry = index < text->icon_count
                               ? faro_ui_image_picture(letters->ui, &text->icons[index], side, side)
                               : NULL;
    if (entry != NULL) {
        faro_ui_compose_at(target, entry->pixels, at.x + (side - entry->pixels->w) / 2,
                           at.y + (side - entry->pixels->h) / 2);
    }
}

/* Each colour is cut from a picture of the whole run, so that colours change neither the spacing
 * nor the wrapping. Parts drawn one by one would each be off by their own rounding. */
static void draw_run(const lettering *letters, const run *whole, int start, SDL_Surface *target,
                     SDL_Point at) {
    run before;
    band kept = {0, 0};
    for (int from = start, end = 0; from < start + whole->length; from = end) {
        end = start + whole->length;
        faro_ui_colour colour = colour_from(letters->text, from, &end);
        read_run(letters, letters->text->text + start, end - start, &before);
        kept = (band){kept.right,
                      end < start + whole->length ? run_width(letters, &before) : MAX_SIDE};
        draw_letters(letters, whole, colour, kept, target, at);
    }
}

int faro_ui_lettering_draw(const lettering *letters, int start, int length, SDL_Surface *target,
                           SDL_Point at) {
    int left = at.x;
    run part;
    for (int from = start; from < start + length; from += part.length) {
        read_run(letters, letters->text->text + from, start + length - from, &part);
        if (part.source == NULL) {
            draw_icon(letters, from, target, at);
        } else {
            draw_run(letters, &part, from, target, at);
        }
        at.x += run_width(letters, &part);
    }
    return at.x - left;
}

/* ---- Outlines ---- */

static void keep_strongest(uint8_t *restrict to, const uint8_t *restrict from, ptrdiff_t count) {
    for (ptrdiff_t i = 0; i < count; i++) {
        to[i] = SDL_max(to[i], from[i]);
    }
}

/* Spreads ink over a disc, row by row of the disc: `wide` is the ink spread sideways so far. The
 * letters have a clear margin as wide as the radius, so nothing runs on from one row to the next.
 */
static void spread(const uint8_t *ink, uint8_t *wide, uint8_t *result, int width, ptrdiff_t count,
                   int radius) {
    int reach = -1;
    for (int down = radius; down >= 0; down--) {
        while ((reach + 1) * (reach + 1) + down * down <= radius * radius + radius) {
            reach++;
            keep_strongest(wide + reach, ink, count - reach);
            keep_strongest(wide, ink + reach, count - reach);
        }
        ptrdiff_t offset = (ptrdiff_t)down * width;
        keep_strongest(result + offset, wide, count - offset);
        keep_strongest(result, wide + offset, count - offset);
    }
}

SDL_Surface *faro_ui_lettering_outline(SDL_Surface *letters, faro_ui_colour colour, int radius) {
    ptrdiff_t count = (ptrdiff_t)letters->w * letters->h;
    uint8_t *ink = calloc(3, (size_t)count);
    SDL_Surface *result = ink == NULL ? NULL : faro_ui_pixels_create(letters->w, letters->h);
    if (result != NULL) {
        for (ptrdiff_t i = 0; i < count; i++) {
            ink[i] = (uint8_t)(pixels_row(letters, 0)[i] >> 24U);
        }
        uint8_t *outline = ink + 2 * count;
        spread(ink, ink + count, outline, letters->w, count, radius);
        uint32_t shades[256];
        for (int i = 0; i < 256; i++) {
            shades[i] = blend_to_pixel(blend_scale(blend_from_colour(colour), (float)i / 255));
        }
        for (ptrdiff_t i = 0; i < count; i++) {
            pixels_row(result, 0)[i] = shades[outline[i]];
        }
        faro_ui_compose_at(result, letters, 0, 0);
    }
    free(ink);
    SDL_FreeSurface(letters);
    return result;
}
