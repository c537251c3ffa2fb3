/* Draws offscreen at twice the logical size, and looks at the pixels. */
#include "support/scratch_folder.h"
#include "support/testing.h"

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

static void note_warning(const char *message, void *user) {
    sheet *page = user;
    page->warning_count++;
    SDL_strlcpy(page->warning, message, sizeof page->warning);
}

static int set_up(void **state) {
    sheet *page = calloc(1, sizeof *page);
    assert_non_null(page);
    page->folder = scratch_folder_create();
    faro_ui_options options = {.logical_width = 200,
                               .logical_height = 100,
                               .width = 400,
                               .height = 200,
                               .offscreen = true,
                               .warn = note_warning,
                               .user = page};
    char error[256];
    page->ui = faro_ui_create(&options, error, sizeof error);
    assert_non_null(page->ui);
    faro_ui_begin_frame(page->ui);
    *state = page;
    return 0;
}

static int tear_down(void **state) {
    sheet *page = *state;
    SDL_FreeSurface(page->frame);
    faro_ui_destroy(page->ui);
    scratch_folder_remove(page->folder);
    free(page);
    return 0;
}

/* Keeps what has been drawn, and begins a new frame. */
static void capture(sheet *page) {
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

static uint32_t pixel(const sheet *page, int x, int y) {
    return ((const uint32_t *)page->frame->pixels)[y * page->frame->w + x] & 0xffffffU;
}

/* SDL's blending may be a few steps off. */
static bool is_near(uint32_t colour, uint32_t wanted) {
    for (unsigned shift = 0; shift < 24; shift += 8) {
        if (abs((int)((colour >> shift) & 0xffU) - (int)((wanted >> shift) & 0xffU)) > 6) {
            return false;
        }
    }
    return true;
}

static int count_pixels(const sheet *page, uint32_t wanted, SDL_Rect within) {
    int count = 0;
    for (int y = within.y; y < within.y + within.h; y++) {
        for (int x = within.x; x < within.x + within.w; x++) {
            count += is_near(pixel(page, x, y), wanted);
        }
    }
    return count;
}

static void a_circle_has_its_area_and_a_smooth_edge(void **state) {
    sheet *page = *state;
    faro_ui_draw_shape(page->ui, &(faro_ui_shape){.radius = 999, .fill = 0xff0000ff},
                       (faro_ui_rect){0, 0, 100, 100}, NULL);
    capture(page);
    SDL_Rect square = {0, 0, 200, 200};
    int full = count_pixels(page, RED, square);
    int partly = 200 * 200 - full - count_pixels(page, 0, square);
    assert_in_range(partly, 400, 900);
    assert_in_range(full + partly / 2, 31416 - 60, 31416 + 60);
}

static void an_svg_is_drawn_at_the_size_it_is_shown(void **state) {
    sheet *page = *state;
    const char *path = scratch_folder_write(
        page->folder, "halves.svg",
        "\xef\xbb\xbf<svg viewBox='0 0 2 1'><rect width='1' height='1' fill='#f00'/>"
        "<rect x='1' width='1' height='1' fill='#00f'/></svg>");
    faro_ui_draw_image(page->ui, &(faro_ui_image){.path = path}, whole, NULL);
    capture(page);
    assert_int_equal(pixel(page, 199, 100), RED);
    assert_int_equal(pixel(page, 200, 100), BLUE);
    assert_int_equal(page->warning_count, 0);
}

static void png_and_jpeg_keep_their_proportions(void **state) {
    sheet *page = *state;
    SDL_Surface *square = SDL_CreateRGBSurfaceWithFormat(0, 16, 16, 24, SDL_PIXELFORMAT_RGB24);
    assert_non_null(square);
    SDL_FillRect(square, NULL, SDL_MapRGB(square->format, 0, 0xff, 0));
    faro_ui_image png = {.path = scratch_folder_path(page->folder, "square.png")};
    faro_ui_image jpeg = {.path = scratch_folder_path(page->folder, "square.jpg"),
                          .fit = FARO_UI_COVER};
    assert_int_equal(IMG_SavePNG(square, png.path), 0);
    assert_int_equal(IMG_SaveJPG(square, jpeg.path, 95), 0);
    SDL_FreeSurface(square);
    faro_ui_draw_image(page->ui, &png, whole, NULL);
    capture(page);
    assert_int_equal(count_pixels(page, GREEN, (SDL_Rect){0, 0, 400, 200}), 200 * 200);
    faro_ui_draw_image(page->ui, &jpeg, whole, NULL);
    capture(page);
    assert_int_equal(count_pixels(page, GREEN, (SDL_Rect){0, 0, 400, 200}), 400 * 200);
}

static void an_unusable_image_gives_a_placeholder_and_one_warning(void **state) {
    sheet *page = *state;
    const char *paths[] = {scratch_folder_path(page->folder, "missing.png"),
                           scratch_folder_write(page->folder, "cut.png", "\x89PNG\r\n\x1a\n"),
                           scratch_folder_write(page->folder, "empty.svg", ""),
                           scratch_folder_write(page->folder, "words.svg", "no picture here")};
    for (int i = 0; i < 4; i++) {
        faro_ui_image image = {.path = paths[i]};
        faro_ui_draw_image(page->ui, &image, whole, NULL);
        faro_ui_draw_image(page->ui, &image, faro_ui_rect_inset(whole, 10), NULL);
        capture(page);
        assert_int_not_equal(pixel(page, 200, 100), 0);
        assert_int_equal(page->warning_count, i + 1);
        assert_non_null(strstr(page->warning, paths[i]));
    }
}

static void spans_colour_only_their_own_letters(void **state) {
    sheet *page = *state;
    faro_ui_span span = {3, 3, 0x0000ffff};
    faro_ui_text text = {
        .text = "HHHHHH", .size = 30, .colour = 0xff0000ff, .spans = &span, .span_count = 1};
    faro_ui_draw_text(page->ui, &text, whole, NULL);
    capture(page);
    SDL_Rect left = {0, 0, 200, 200};
    SDL_Rect right = {200, 0, 200, 200};
    assert_true(count_pixels(page, RED, left) > 500);
    assert_true(count_pixels(page, BLUE, right) > 500);
    assert_int_equal(count_pixels(page, BLUE, left) + count_pixels(page, RED, right), 0);
}

static void long_text_shrinks_and_never_leaves_its_rectangle(void **state) {
    sheet *page = *state;
    faro_ui_rect box = {20, 20, 160, 60};
    faro_ui_text text = {.text = "Deal 8 damage to every enemy, then draw a card and gain 3 block.",
                         .size = 40};
    faro_ui_rect cut = faro_ui_text_area(page->ui, &text, box);
    text.minimum_size = 6;
    faro_ui_rect shrunk = faro_ui_text_area(page->ui, &text, box);
    assert_true(cut.width <= box.width + 1 && cut.height <= box.height);
    assert_true(shrunk.width <= box.width + 1 && shrunk.height <= box.height);
    /* It has found the largest size that fits, so it fills most of the box. */
    assert_true(shrunk.width > box.width * 0.7F && shrunk.height > box.height * 0.6F);
    faro_ui_draw_text(page->ui, &text, box, NULL);
    capture(page);
    SDL_Surface *whole_text = SDL_DuplicateSurface(page->frame);
    assert_non_null(whole_text);
    /* Only if all of it is shown does its last character make a difference. */
    text.text = "Deal 8 damage to every enemy, then draw a card and gain 3 block!";
    faro_ui_draw_text(page->ui, &text, box, NULL);
    capture(page);
    assert_memory_not_equal(whole_text->pixels, page->frame->pixels, (size_t)400 * 200 * 4);
    SDL_FreeSurface(whole_text);
}

typedef struct tile {
    int *paint_count;
    uint64_t colour;
} tile;

static void paint_tile(faro_ui *ui, const void *data) {
    const tile *painted = data;
    ++*painted->paint_count;
    faro_ui_draw_shape(ui, &(faro_ui_shape){.fill = (faro_ui_colour)painted->colour},
                       (faro_ui_rect){0, 0, 10, 10}, NULL);
}

static void a_layer_is_painted_again_only_when_its_data_changes(void **state) {
    sheet *page = *state;
    int paint_count = 0;
    tile data = {&paint_count, 0xff0000ff};
    faro_ui_layer layer = {paint_tile, &data, sizeof data, 20};
    for (int frame = 0; frame < 3; frame++) {
        faro_ui_draw_layer(page->ui, &layer, whole, &(faro_ui_look){.angle = (float)(2 - frame)});
        capture(page);
    }
    assert_int_equal(paint_count, 1);
    assert_int_equal(count_pixels(page, RED, (SDL_Rect){0, 0, 400, 200}), 200 * 200);
    data.colour = 0x0000ffff;
    faro_ui_draw_layer(page->ui, &layer, whole, NULL);
    capture(page);
    assert_int_equal(paint_count, 2);
    assert_true(is_near(pixel(page, 100, 100), BLUE));
}

static void the_cache_lets_go_of_what_is_no_longer_drawn(void **state) {
    sheet *page = *state;
    int paint_count = 0;
    tile data = {&paint_count, 0};
    faro_ui_layer layer = {paint_tile, &data, sizeof data, 20};
    for (int frame = 0; frame <= 30; frame++) {
        data.colour = (uint64_t)(frame % 30);
        faro_ui_draw_layer(page->ui, &layer, whole, NULL);
        assert_int_equal(faro_ui_end_frame(page->ui), FARO_OK);
        faro_ui_begin_frame(page->ui);
    }
    assert_int_equal(paint_count, 31);
}

#define DRAWING_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        DRAWING_TEST(a_circle_has_its_area_and_a_smooth_edge),
        DRAWING_TEST(an_svg_is_drawn_at_the_size_it_is_shown),
        DRAWING_TEST(png_and_jpeg_keep_their_proportions),
        DRAWING_TEST(an_unusable_image_gives_a_placeholder_and_one_warning),
        DRAWING_TEST(spans_colour_only_their_own_letters),
        DRAWING_TEST(long_text_shrinks_and_never_leaves_its_rectangle),
        DRAWING_TEST(a_layer_is_painted_again_only_when_its_data_changes),
        DRAWING_TEST(the_cache_lets_go_of_what_is_no_longer_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
