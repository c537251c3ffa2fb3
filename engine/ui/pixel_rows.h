/* The innermost loops of compose.c, on premultiplied pixels. They come in the compiler's vectors
 * and in plain C, which give the same pixels. */
#ifndef FARO_UI_PIXEL_ROWS_H
#define FARO_UI_PIXEL_ROWS_H

#include "ui/compose.h"

#define STRIP 256 /* pixels that are sampled before they are laid down */

#if defined(__has_builtin) && !defined(FARO_PLAIN_C)
#if __has_builtin(__builtin_shufflevector)
#define HAS_PIXEL_VECTORS
#endif
#endif

/* A line through the source, in 65536ths of a pixel. It is kept one pixel right of and below the
 * true place, so that the clear margin round the source is not negative. */
typedef struct walk {
    uint32_t x;
    uint32_t y;
    uint32_t step_x; /* a negative step wraps round */
    uint32_t step_y;
} walk;

void faro_ui_lay_row_plainly(uint32_t *to, const uint32_t *from, int count, uint32_t tint,
                             bool additive);
/* Bilinear. It moves the walk on to the next strip. */
void faro_ui_sample_strip_plainly(uint32_t strip[STRIP], const SDL_Surface *source, walk *path,
                                  int count);

#ifdef HAS_PIXEL_VECTORS
void faro_ui_lay_row(uint32_t *to, const uint32_t *from, int count, uint32_t tint, bool additive);
void faro_ui_sample_strip(uint32_t strip[STRIP], const SDL_Surface *source, walk *path, int count);
#else
#define faro_ui_lay_row faro_ui_lay_row_plainly
#define faro_ui_sample_strip faro_ui_sample_strip_plainly
#endif

#endif
