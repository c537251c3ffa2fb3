#include "window/sheet.h"

/* Parts of a JPEG's tables. SDL_image for Windows cannot write such a file. */
#define EIGHTS "\10\10\10\10\10\10\10\10\10\10\10\10\10\10\10\10"
#define TWOS "\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2"
#define ONE_CODE "\1\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"

/* One block, with 150, 44 and 21 for Y, Cb and Cr. */
static const char green_jpeg[] =
    "\xff\xd8\xff\xe0\0\20JFIF\0\1\1\0\0\1\0\1\0\0"
    "\xff\xdb\0\x43\0" TWOS TWOS TWOS TWOS "\xff\xdb\0\x43\1" EIGHTS EIGHTS EIGHTS EIGHTS
    "\xff\xc0\0\x11\10\0\10\0\10\3\1\x11\0\2\x11\1\3\x11\1"
    "\xff\xc4\0\x14\0" ONE_CODE "\7\xff\xc4\0\x14\x10" ONE_CODE "\0"
    "\xff\xda\0\14\3\1\0\2\0\3\0\0\x3f\0\x58\x15\x85\x1f\xff\xd9";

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
    faro_ui_image jpeg = {.path = scratch_folder_write_bytes(page->folder, "square.jpg", green_jpeg,
                                                             sizeof green_jpeg - 1),
                          .fit = FARO_UI_COVER};
    assert_int_equal(IMG_SavePNG(square, png.path), 0);
    SDL_FreeSurface(square);
    faro_ui_draw_image(page->ui, &png, whole, NULL);
    capture(page);
    assert_int_equal(count_pixels(page, GREEN, (SDL_Rect){0, 0, 400, 200}), 200 * 200);
    faro_ui_draw_image(page->ui, &jpeg, whole, NULL);
    capture(page);
    assert_int_equal(count_pixels(page, GREEN, (SDL_Rect){0, 0, 400, 200}), 400 * 200);
}

/* One block, whose inks let through 255, 192, 1 and 192 parts of 255. That leaves 192,
 * 144.6 and 0.8. */
static void a_cmyk_jpeg_has_its_colours(void **state) {
    sheet *page = *state;
    const char jpeg[] = "\xff\xd8\xff\xee\0\16Adobe\0\x64\0\0\0\0\0"
                        "\xff\xdb\0\x43\0" EIGHTS EIGHTS EIGHTS EIGHTS
                        "\xff\xc0\0\x14\10\0\10\0\10\4\1\x11\0\2\x11\0\3\x11\0\4\x11\0"
                        "\xff\xc4\0\x14\0" ONE_CODE "\7\xff\xc4\0\x14\x10" ONE_CODE "\0"
                        "\xff\xda\0\16\4\1\0\2\0\3\0\4\0\0\x3f\0\x7f\x20\0\10\17\xff\xd9";
    const char *path = scratch_folder_write_bytes(page->folder, "print.jpg", jpeg, sizeof jpeg - 1);
    faro_ui_draw_image(page->ui, &(faro_ui_image){.path = path}, whole, NULL);
    capture(page);
    assert_int_equal(pixel(page, 200, 100), 0xc09101);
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

/* Red, green and blue, side by side. */
static const char stripes[] = "<!-- <svg width='1'> --><svg stroke-width='9' "
                              "viewBox='0,0,30,10'><rect width='10' height='10' fill='#f00'/>"
                              "<rect x='10' width='10' height='10' fill='#0f0'/><rect x='20' "
                              "width='10' height='10' fill='#00f'/></svg>";

static const char *save_as_png(sheet *page, const char *svg) {
    SDL_RWops *source = SDL_RWFromConstMem(svg, (int)strlen(svg));
    SDL_Surface *surface = IMG_LoadSVG_RW(source);
    SDL_RWclose(source);
    const char *path = scratch_folder_path(page->folder, "saved.png");
    assert_int_equal(IMG_SavePNG(surface, path), 0);
    SDL_FreeSurface(surface);
    return path;
}

static void a_frame_of_a_sheet_has_nothing_of_its_neighbours(void **state) {
    sheet *page = *state;
    const uint32_t colours[] = {BLUE, RED, GREEN, BLUE, RED};
    const char *paths[] = {scratch_folder_write(page->folder, "sheet.svg", stripes),
                           save_as_png(page, stripes)};
    for (int i = 0; i < 10; i++) {
        faro_ui_image image = {paths[i / 5], .columns = 3, .frame = i % 5 - 1};
        faro_ui_draw_image(page->ui, &image, whole, NULL);
        capture(page);
        assert_int_equal(count_all(page, colours[i % 5]), 200 * 200);
        faro_ui_point size = faro_ui_image_size(page->ui, &image);
        assert_true(size.x == 10 && size.y == 10);
    }
    assert_int_equal(faro_ui_get_counters(page->ui)->images_rendered, 6);
}

static void a_sliced_frame_keeps_the_width_of_its_border(void **state) {
    sheet *page = *state;
    const char *frame = "<svg viewBox='0 0 12 12'><rect width='12' height='12' fill='#f00'/><rect "
                        "x='4' y='4' width='4' height='4' fill='#00f'/></svg>";
    const char *paths[] = {NULL, save_as_png(page, frame)};
    for (int i = 0; i < 2; i++) {
        faro_ui_image image = {paths[i], frame, FARO_UI_STRETCH, .slice = 4, .slice_width = 10};
        faro_ui_draw_image(page->ui, &image, whole, NULL);
        capture(page);
        assert_int_equal(count_pixels(page, BLUE, (SDL_Rect){20, 20, 360, 160}), 360 * 160);
        assert_int_equal(count_all(page, RED), 400 * 200 - 360 * 160);
    }
}

static void an_svg_in_utf_16_is_the_same_picture(void **state) {
    sheet *page = *state;
    char wide[2 * sizeof stripes] = "\xff\xfe";
    for (size_t i = 0; stripes[i] != '\0'; i++) {
        wide[2 + 2 * i] = stripes[i];
    }
    faro_ui_draw_image(page->ui, &(faro_ui_image){.svg = stripes}, whole, NULL);
    uint64_t plain = fingerprint(page);
    const char *path = scratch_folder_write_bytes(page->folder, "wide.svg", wide, sizeof wide);
    faro_ui_draw_image(page->ui, &(faro_ui_image){path}, whole, NULL);
    assert_int_equal(fingerprint(page), plain);
    assert_int_equal(page->warning_count, 0);
}

static void an_svg_has_its_size_in_any_unit(void **state) {
    sheet *page = *state;
    faro_ui_point size = faro_ui_image_size(
        page->ui,
        &(faro_ui_image){.svg = "<svg\nheight = \"100%\" width=\"2in\" viewBox='-1 -1 8 40'/>"});
    assert_true(size.x == 192 && size.y == 40);
}

static void a_huge_image_is_refused_by_its_header(void **state) {
    sheet *page = *state;
    const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x75\x30\0\0\x4e\x20";
    const char jpeg[] = "\xff\xd8\xff\xe0\0\4ab\xff\xc2\0\x11\x08\x4e\x20\x75\x30";
    const char *paths[] = {scratch_folder_write_bytes(page->folder, "huge.png", png, sizeof png),
                           scratch_folder_write_bytes(page->folder, "huge.jpg", jpeg, sizeof jpeg)};
    for (int i = 0; i < 2; i++) {
        faro_ui_draw_image(page->ui, &(faro_ui_image){paths[i]}, whole, NULL);
        assert_int_equal(page->warning_count, i + 1);
        assert_non_null(strstr(page->warning, "30000 by 20000"));
    }
}

static void an_svg_of_any_size_costs_only_what_is_shown(void **state) {
    sheet *page = *state;
    faro_ui_image image = {
        .svg = "<svg viewBox='0 0 1e7 1e4'><rect width='1e7' height='1e4' fill='#00f'/></svg>",
        .fit = FARO_UI_COVER};
    faro_ui_draw_image(page->ui, &image, whole, NULL);
    capture(page);
    assert_true(is_near(pixel(page, 200, 100), BLUE));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHEET_TEST(an_svg_is_drawn_at_the_size_it_is_shown),
        SHEET_TEST(png_and_jpeg_keep_their_proportions),
        SHEET_TEST(a_cmyk_jpeg_has_its_colours),
        SHEET_TEST(an_unusable_image_gives_a_placeholder_and_one_warning),
        SHEET_TEST(a_frame_of_a_sheet_has_nothing_of_its_neighbours),
        SHEET_TEST(a_sliced_frame_keeps_the_width_of_its_border),
        SHEET_TEST(an_svg_in_utf_16_is_the_same_picture),
        SHEET_TEST(an_svg_has_its_size_in_any_unit),
        SHEET_TEST(a_huge_image_is_refused_by_its_header),
        SHEET_TEST(an_svg_of_any_size_costs_only_what_is_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
