/* For tests that draw offscreen at twice the logical size, and look at the pixels. */
#ifndef FARO_TESTS_SHEET_H
#define FARO_TESTS_SHEET_H

#include "support/scratch_folder.h"
#include "support/testing.h"

#include "base/hash.h"
#include "faro/ui.h"

#include <SDL_image.h>
#include <string.h>

#define RED 0xff0000U
#define GREEN 0x00ff00U
#define BLUE 0x0000ffU

typedef struct sheet {
    scratch_folder *folder;
    faro_ui *ui;
    SDL_Surface *frame;
    int warning_count;
    char warning[1024];
} sheet;

static const faro_ui_rect whole = {0, 0, 200, 100};

static inline void note_warning(const char *message, void *user) {
    sheet *page = user;
    page->warning_count++;
    SDL_strlcpy(page->warning, message, sizeof page->warning);
}

static inline sheet *open_sheet(faro_ui_options options) {
    sheet *page = calloc(1, sizeof *page);
    assert_non_null(page);
    page->folder = scratch_folder_create();
    options.logical_width = 200;
    options.logical_height = 100;
    options.warn = note_warning;
    options.user = page;
    char error[256];
    page->ui = faro_ui_create(&options, error, sizeof error);
    assert_non_null(page->ui);
    faro_ui_begin_frame(page->ui);
    return page;
}

static inline int set_up(void **state) {
    *state = open_sheet(
        (faro_ui_options){.width = 400, .height = 200, .offscreen = true, .sound_offscreen = true});
    return 0;
}

static inline int tear_down(void **state) {
    sheet *page = *state;
    SDL_FreeSurface(page->frame);
    faro_ui_destroy(page->ui);
    scratch_folder_remove(page->folder);
    free(page);
    return 0;
}

/* Keeps what has been drawn, and begins a new frame. */
static inline void capture(sheet *page) {
    const char *path = scratch_folder_path(page->folder, "frame.png");
    char error[256];
    assert_true(faro_ui_save_frame(page->ui, path, error, sizeof error));
    assert_int_equal(faro_ui_end_frame(page->ui), FARO_OK);
    faro_ui_begin_frame(page->ui);
    SDL_Surface *loaded = IMG_Load(path);
    assert_non_null(loaded);
    SDL_FreeSurface(page->frame);
    page->frame = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(loaded);
    assert_non_null(page->frame);
}

static inline uint32_t pixel(const sheet *page, int x, int y) {
    return ((const uint32_t *)page->frame->pixels)[y * page->frame->w + x] & 0xffffffU;
}

/* Filters and JPEG may be a few steps off. */
static inline bool is_near(uint32_t colour, uint32_t wanted) {
    for (unsigned shift = 0; shift < 24; shift += 8) {
        if (abs((int)((colour >> shift) & 0xffU) - (int)((wanted >> shift) & 0xffU)) > 6) {
            return false;
        }
    }
    return true;
}

static inline int count_pixels(const sheet *page, uint32_t wanted, SDL_Rect within) {
    int count = 0;
    for (int y = within.y; y < within.y + within.h; y++) {
        for (int x = within.x; x < within.x + within.w; x++) {
            count += is_near(pixel(page, x, y), wanted);
        }
    }
    return count;
}

static inline int count_all(const sheet *page, uint32_t wanted) {
    return count_pixels(page, wanted, (SDL_Rect){0, 0, page->frame->w, page->frame->h});
}

/* Stands for all that has been drawn, and begins a new frame. */
static inline uint64_t fingerprint(sheet *page) {
    capture(page);
    return hash_text(page->frame->pixels, (size_t)page->frame->pitch * (size_t)page->frame->h);
}

#define SHEET_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

#endif
