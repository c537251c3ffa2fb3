#include "window/sheet.h"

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

static void transparent_letters_are_not_seen(void **state) {
    sheet *page = *state;
    uint64_t blank = fingerprint(page);
    faro_ui_text text = {.text = "HHHHHH", .size = 30, .colour = 0xff000000, .outline = 0xffffffff};
    faro_ui_draw_text(page->ui, &text, whole, NULL);
    assert_true(fingerprint(page) == blank);
    faro_ui_span spans[] = {{0, 3, 0}, {3, 3, 0x0000ff00}};
    text = (faro_ui_text){
        .text = "HHHHHH", .size = 30, .colour = 0xff0000ff, .spans = spans, .span_count = 2};
    faro_ui_draw_text(page->ui, &text, whole, NULL);
    capture(page);
    assert_true(count_pixels(page, RED, (SDL_Rect){0, 0, 200, 200}) > 500);
    assert_int_equal(count_all(page, BLUE) + count_pixels(page, RED, (SDL_Rect){200, 0, 200, 200}),
                     0);
}

static void spans_move_no_letter(void **state) {
    sheet *page = *state;
    faro_ui_span spans[] = {{0, 4, 0xff0000ff}, {12, 1, 0xff0000ff}, {14, 7, 0xff0000ff}};
    faro_ui_text text = {.text = "Lens. Apply 2 Exhaust.", .size = 12.4F, .colour = 0xff0000ff};
    faro_ui_draw_text(page->ui, &text, whole, NULL);
    capture(page);
    SDL_Surface *plain = SDL_DuplicateSurface(page->frame);
    assert_non_null(plain);
    text.spans = spans;
    text.span_count = 3;
    faro_ui_draw_text(page->ui, &text, whole, NULL);
    capture(page);
    assert_memory_equal(plain->pixels, page->frame->pixels,
                        (size_t)plain->h * (size_t)plain->pitch);
    SDL_FreeSurface(plain);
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

static uint64_t look_of(sheet *page, faro_ui_text text) {
    faro_ui_draw_text(page->ui, &text, whole, NULL);
    return fingerprint(page);
}

/* Characters that no font has would all be the same box. */
static void characters_that_the_face_lacks_come_from_another_font(void **state) {
    sheet *page = *state;
    assert_int_not_equal(look_of(page, (faro_ui_text){"a灯b"}),
                         look_of(page, (faro_ui_text){"a台b"}));
    assert_int_not_equal(look_of(page, (faro_ui_text){"あ", FARO_UI_TITLE}),
                         look_of(page, (faro_ui_text){"い", FARO_UI_TITLE}));
    assert_int_equal(look_of(page, (faro_ui_text){"\U0010fff0"}),
                     look_of(page, (faro_ui_text){"\U0010fff1"}));
    float width =
        faro_ui_text_area(page->ui, &(faro_ui_text){"灯台守の夜", .size = 20}, whole).width;
    assert_in_range((unsigned)width, 99, 102);
}

static void a_face_takes_the_fonts_that_it_is_given(void **state) {
    sheet *page = *state;
    faro_ui_text text = {"Keeper 灯"};
    uint64_t usual = look_of(page, text);
    const char *names[] = {scratch_folder_write(page->folder, "bad.ttf", "no font"),
                           "No Such Family", "DejaVu Serif"};
    faro_ui_set_fonts(page->ui, FARO_UI_BODY, names, 2);
    assert_int_equal(look_of(page, text), usual);
    faro_ui_set_fonts(page->ui, FARO_UI_BODY, names, 3);
    uint64_t by_family = look_of(page, text);
    assert_int_not_equal(by_family, usual);
    assert_int_equal(page->warning_count, 1);
    assert_non_null(strstr(page->warning, "bad.ttf"));

    const char *copy = scratch_folder_path(page->folder, "own.ttf");
    size_t size = 0;
    char *bytes = SDL_LoadFile("/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf", &size);
    if (bytes == NULL) {
        skip();
    }
    scratch_folder_write_bytes(page->folder, "own.ttf", bytes, size);
    SDL_free(bytes);
    faro_ui_set_fonts(page->ui, FARO_UI_BODY, &copy, 1);
    assert_int_equal(look_of(page, text), by_family);

    /* A reload keeps a font that has been saved broken, and takes one that has been changed. */
    scratch_folder_write(page->folder, "own.ttf", "half saved");
    faro_ui_forget_files(page->ui);
    assert_int_equal(look_of(page, text), by_family);
    assert_non_null(strstr(page->warning, "own.ttf"));
    bytes = SDL_LoadFile("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", &size);
    assert_non_null(bytes);
    scratch_folder_write_bytes(page->folder, "own.ttf", bytes, size);
    SDL_free(bytes);
    faro_ui_forget_files(page->ui);
    assert_int_equal(look_of(page, text), usual);
}

static void malformed_bytes_are_shown_as_replacements(void **state) {
    sheet *page = *state;
    assert_int_equal(look_of(page, (faro_ui_text){"a\xff"
                                                  "b\xed\xa0\x80\x1b\xe7\x81"}),
                     look_of(page, (faro_ui_text){"a\ufffdb\ufffd\ufffd\ufffd \ufffd\ufffd"}));
}

static void icons_take_their_turns_in_the_line(void **state) {
    sheet *page = *state;
    faro_ui_image icons[] = {
        {.svg = "<svg viewBox='0 0 1 1'><rect width='1' height='1' fill='#f00'/></svg>"},
        {.svg = "<svg viewBox='0 0 1 1'><rect width='1' height='1' fill='#00f'/></svg>"}};
    look_of(page, (faro_ui_text){FARO_UI_ICON " or " FARO_UI_ICON, .size = 20, .icons = icons,
                                 .icon_count = 2});
    assert_in_range(count_pixels(page, RED, (SDL_Rect){0, 0, 200, 200}), 44 * 44, 50 * 50);
    assert_in_range(count_pixels(page, BLUE, (SDL_Rect){200, 0, 200, 200}), 44 * 44, 50 * 50);
}

static void an_outline_surrounds_the_letters_evenly(void **state) {
    sheet *page = *state;
    look_of(page, (faro_ui_text){"I", .size = 60, .colour = 0xff0000ff, .outline = 0x0000ffff});
    assert_in_range(count_pixels(page, BLUE, (SDL_Rect){0, 100, 400, 1}), 18, 20);
    assert_in_range(count_pixels(page, BLUE, (SDL_Rect){199, 0, 1, 200}), 18, 20);
}

static void the_text_scale_enlarges_only_as_far_as_there_is_room(void **state) {
    sheet *page = *state;
    faro_ui_text text = {"End turn", .size = 20};
    faro_ui_rect usual = faro_ui_text_area(page->ui, &text, whole);
    faro_ui_set_text_scale(page->ui, 1.3F);
    assert_in_range((unsigned)(100 * faro_ui_text_area(page->ui, &text, whole).width / usual.width),
                    127, 133);
    assert_true(faro_ui_text_area(page->ui, &text, usual).width == usual.width);
    assert_true(faro_ui_text_area(page->ui, &text, (faro_ui_rect){0, 0, 200, 10}).width ==
                usual.width);
    text.unscaled = true;
    assert_true(faro_ui_text_area(page->ui, &text, whole).width == usual.width);
}

static void a_text_fits_the_height_that_it_was_measured_to_have(void **state) {
    sheet *page = *state;
    faro_ui_text text = {"The lamp burns low, and the tide is coming in over the steps."};
    faro_ui_rect rect = whole;
    rect.height = faro_ui_text_area(page->ui, &text, whole).height;
    assert_true(rect.height > 32 && faro_ui_text_area(page->ui, &text, rect).height == rect.height);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHEET_TEST(spans_colour_only_their_own_letters),
        SHEET_TEST(transparent_letters_are_not_seen),
        SHEET_TEST(spans_move_no_letter),
        SHEET_TEST(long_text_shrinks_and_never_leaves_its_rectangle),
        SHEET_TEST(characters_that_the_face_lacks_come_from_another_font),
        SHEET_TEST(a_face_takes_the_fonts_that_it_is_given),
        SHEET_TEST(malformed_bytes_are_shown_as_replacements),
        SHEET_TEST(icons_take_their_turns_in_the_line),
        SHEET_TEST(an_outline_surrounds_the_letters_evenly),
        SHEET_TEST(the_text_scale_enlarges_only_as_far_as_there_is_room),
        SHEET_TEST(a_text_fits_the_height_that_it_was_measured_to_have),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
