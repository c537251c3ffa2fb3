#include "window/sheet.h"

#if !defined(NDEBUG) && !defined(_WIN32)
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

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
        assert_in_range(faro_ui_get_counters(page->ui)->picture_bytes, 1, 12 * 400 * 200 * 4);
        faro_ui_begin_frame(page->ui);
    }
    assert_int_equal(paint_count, 31);
}

static void clips_nest_and_end(void **state) {
    sheet *page = *state;
    faro_ui_push_clip(page->ui, (faro_ui_rect){10, 10, 50, 50});
    faro_ui_push_clip(page->ui, (faro_ui_rect){40, 40, 100, 100});
    faro_ui_draw_shape(page->ui, &(faro_ui_shape){.fill = 0xff0000ff}, whole,
                       &(faro_ui_look){.angle = 5});
    faro_ui_push_clip(page->ui, (faro_ui_rect){150, 0, 10, 10});
    faro_ui_fill(page->ui, whole, 0x00ff00ff);
    faro_ui_pop_clip(page->ui);
    faro_ui_pop_clip(page->ui);
    faro_ui_fill(page->ui, (faro_ui_rect){0, 0, 20, 20}, 0x0000ffff);
    faro_ui_pop_clip(page->ui);
    faro_ui_fill(page->ui, (faro_ui_rect){190, 90, 50, 50}, 0x0000ffff);
    capture(page);
    assert_int_equal(count_all(page, RED), 40 * 40);
    assert_int_equal(count_all(page, GREEN), 0);
    assert_int_equal(count_all(page, BLUE), 2 * 20 * 20);
}

/* It is an assertion, or else the clip has no effect. */
static void push_a_clip_too_many(faro_ui *ui) {
    faro_ui_rect nothing = {0};
#ifdef NDEBUG
    faro_ui_push_clip(ui, nothing);
    faro_ui_pop_clip(ui);
#elif !defined(_WIN32)
    pid_t child = fork();
    if (child == 0) {
        (void)close(STDERR_FILENO);
        faro_ui_push_clip(ui, nothing);
        _exit(0);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
#else
    (void)ui;
    (void)nothing;
#endif
}

static void clips_nest_sixteen_deep(void **state) {
    sheet *page = *state;
    for (int depth = 1; depth <= 16; depth++) {
        faro_ui_push_clip(page->ui, (faro_ui_rect){(float)depth, 0, 20, 10});
    }
    push_a_clip_too_many(page->ui);
    faro_ui_fill(page->ui, whole, 0xff0000ff);
    for (int depth = 16; depth > 0; depth--) {
        faro_ui_pop_clip(page->ui);
    }
    faro_ui_fill(page->ui, (faro_ui_rect){190, 90, 10, 10}, 0x0000ffff);
    capture(page);
    assert_int_equal(count_all(page, RED), 10 * 20);
    assert_int_equal(count_all(page, BLUE), 20 * 20);
}

static void a_look_turns_zooms_and_mirrors_about_the_centre(void **state) {
    sheet *page = *state;
    faro_ui_shape bar = {.fill = 0xff0000ff};
    faro_ui_rect rect = {80, 45, 40, 10};
    faro_ui_draw_shape(page->ui, &bar, rect, &(faro_ui_look){.angle = 90});
    capture(page);
    assert_int_equal(count_pixels(page, RED, (SDL_Rect){190, 60, 20, 80}), 20 * 80);
    assert_int_equal(count_all(page, 0), 400 * 200 - 20 * 80);
    faro_ui_draw_shape(page->ui, &bar, rect, &(faro_ui_look){.angle = 45, .zoom = 2});
    capture(page);
    assert_int_equal(pixel(page, 250, 150), RED);
    assert_int_equal(pixel(page, 250, 50), 0);
    assert_in_range(count_all(page, RED), 160 * 40 - 500, 160 * 40);
    faro_ui_image left = {
        .svg = "<svg viewBox='0 0 2 1'><rect width='1' height='1' fill='#f00'/></svg>"};
    faro_ui_draw_image(page->ui, &left, whole, &(faro_ui_look){.mirrored = true});
    capture(page);
    assert_int_equal(count_pixels(page, RED, (SDL_Rect){200, 0, 200, 200}), 200 * 200);
    assert_int_equal(count_all(page, 0), 200 * 200);
}

static void a_look_fades_tints_and_adds(void **state) {
    sheet *page = *state;
    const struct {
        faro_ui_look look;
        uint32_t result;
    } cases[] = {{{.fade = 0.5F}, 0xc08080},
                 {{.tint = 0x008000ff}, 0x008000},
                 {{.tint = 0xffffff80}, 0xc08080},
                 {{.additive = true}, 0xffffff},
                 {{.additive = true, .tint = 0x4000ffff, .fade = 0.5F}, 0xa00080}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        faro_ui_fill(page->ui, whole, 0x800000ff);
        /* Its width is no multiple of four pixels. */
        faro_ui_draw_shape(page->ui, &(faro_ui_shape){.fill = 0xffffffff},
                           (faro_ui_rect){0, 0, 5.5F, 1}, &cases[i].look);
        capture(page);
        assert_int_equal(count_all(page, cases[i].result), 11 * 2);
    }
}

static void wild_numbers_draw_nothing_amiss(void **state) {
    sheet *page = *state;
    const float numbers[] = {NAN, INFINITY, -1e30F, 1e6F, 1e-9F};
    faro_ui_shape dot = {.fill = 0xff0000ff};
    faro_ui_push_clip(page->ui, (faro_ui_rect){0, 0, 100, 100});
    for (size_t i = 0; i < SDL_arraysize(numbers); i++) {
        float wild = numbers[i];
        faro_ui_draw_shape(page->ui, &dot, (faro_ui_rect){wild, wild, 5, 5}, NULL);
        faro_ui_draw_shape(page->ui, &dot, whole,
                           &(faro_ui_look){.angle = wild, .zoom = wild, .fade = -wild});
        faro_ui_fill(page->ui, (faro_ui_rect){0, 0, wild, wild}, 0xff0000ff);
    }
    faro_ui_pop_clip(page->ui);
    capture(page);
    assert_int_equal(count_pixels(page, 0, (SDL_Rect){200, 0, 200, 200}), 200 * 200);
}

static void a_dotted_line_has_a_dot_on_each_end(void **state) {
    sheet *page = *state;
    faro_ui_line line = {{20, 50}, {180, 50}, .width = 6, .colour = 0xff0000ff, .spacing = 21};
    faro_ui_draw_line(page->ui, &line, NULL);
    capture(page);
    for (int dot = 0; dot <= 8; dot++) {
        assert_int_equal(pixel(page, 40 + 40 * dot, 100), RED);
        assert_int_equal(pixel(page, 60 + 40 * dot, 100), 0);
    }
}

static void a_translucent_curve_is_even_along_its_length(void **state) {
    sheet *page = *state;
    faro_ui_line line = {{20, 90}, {180, 90}, {0, -80}, {0, -80}, .width = 4, .colour = 0xff000080};
    faro_ui_draw_line(page->ui, &line, NULL);
    capture(page);
    assert_true(is_near(pixel(page, 200, 60), 0x800000));
    for (int i = 0; i <= 100; i++) {
        faro_ui_point point = faro_ui_line_point(&line, (float)i / 100);
        assert_true(is_near(pixel(page, (int)(2 * point.x), (int)(2 * point.y)), 0x800000));
    }
    assert_int_equal(pixel(page, 200, 180), 0);
}

static void a_line_that_runs_far_off_costs_only_what_is_seen(void **state) {
    sheet *page = *state;
    faro_ui_draw_line(page->ui, &(faro_ui_line){{50, 50}, {-10000, -10000}, .colour = 0xff0000ff},
                      NULL);
    capture(page);
    assert_int_equal(pixel(page, 40, 40), RED);
    assert_int_equal(pixel(page, 110, 110), 0);
    assert_in_range(faro_ui_get_counters(page->ui)->picture_bytes, 1, 400 * 200 * 4);
}

static void a_moving_line_has_no_gap_and_is_not_rendered_again(void **state) {
    sheet *page = *state;
    faro_ui_line line = {.from = {10, 10}, .to = {190, 20}, .width = 4, .colour = 0xff0000ff};
    faro_ui_draw_moving_line(page->ui, &line);
    capture(page);
    int64_t rendered = faro_ui_get_counters(page->ui)->shapes_rendered;
    line.to = (faro_ui_point){150, 90};
    line.from_handle = (faro_ui_point){5, 60};
    faro_ui_draw_moving_line(page->ui, &line);
    capture(page);
    assert_int_equal(faro_ui_get_counters(page->ui)->shapes_rendered, rendered);
    for (int i = 0; i <= 100; i++) {
        faro_ui_point on = faro_ui_line_point(&line, (float)i / 100);
        assert_true(is_near(pixel(page, (int)(2 * on.x), (int)(2 * on.y)), RED));
    }
    assert_int_equal(count_pixels(page, RED, (SDL_Rect){100, 0, 300, 80}), 0);
}

static void draw_one_of_each(faro_ui *ui, float offset, const faro_ui_look *look) {
    faro_ui_rect rect = {offset, offset, 80, 40};
    faro_ui_draw_text(ui, &(faro_ui_text){.text = "Beam"}, rect, look);
    faro_ui_draw_image(ui, &(faro_ui_image){0}, rect, look);
    faro_ui_draw_shape(ui, &(faro_ui_shape){.fill = 0xff}, rect, look);
    faro_ui_draw_line(ui, &(faro_ui_line){{offset, offset}, {offset + 30, offset + 7}}, look);
}

static void what_only_moves_or_changes_its_look_is_not_rendered_again(void **state) {
    sheet *page = *state;
    for (int frame = 0; frame < 5; frame++) {
        float step = (float)frame;
        draw_one_of_each(page->ui, step * 3.3F, &(faro_ui_look){step, 1 + step, step / 8});
        assert_int_equal(faro_ui_end_frame(page->ui), FARO_OK);
        faro_ui_begin_frame(page->ui);
    }
    const faro_ui_counters *counted = faro_ui_get_counters(page->ui);
    assert_int_equal(counted->texts_rendered, 1);
    assert_int_equal(counted->images_rendered, 1);
    assert_int_equal(counted->shapes_rendered, 2);
}

static void a_background_covers_a_window_of_any_shape(void **state) {
    const SDL_Point sizes[] = {{333, 401}, {517, 161}};
    const char *path = scratch_folder_write(
        ((sheet *)*state)->folder, "sky.svg",
        "<svg viewBox='0 0 16 9'><rect width='16' height='9' fill='#00f'/></svg>");
    for (size_t i = 0; i < SDL_arraysize(sizes); i++) {
        sheet *page = open_sheet(
            (faro_ui_options){.width = sizes[i].x, .height = sizes[i].y, .offscreen = true});
        faro_ui_rect window = faro_ui_window_rect(page->ui);
        faro_ui_draw_image(page->ui, &(faro_ui_image){path, .fit = FARO_UI_COVER}, window, NULL);
        capture(page);
        assert_int_equal(count_all(page, BLUE), sizes[i].x * sizes[i].y);
        faro_ui_fill(page->ui, window, 0xff0000ff);
        capture(page);
        assert_int_equal(count_all(page, RED), sizes[i].x * sizes[i].y);
        tear_down((void **)&page);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHEET_TEST(a_circle_has_its_area_and_a_smooth_edge),
        SHEET_TEST(a_layer_is_painted_again_only_when_its_data_changes),
        SHEET_TEST(the_cache_lets_go_of_what_is_no_longer_drawn),
        SHEET_TEST(clips_nest_and_end),
        SHEET_TEST(clips_nest_sixteen_deep),
        SHEET_TEST(a_look_turns_zooms_and_mirrors_about_the_centre),
        SHEET_TEST(a_look_fades_tints_and_adds),
        SHEET_TEST(wild_numbers_draw_nothing_amiss),
        SHEET_TEST(a_dotted_line_has_a_dot_on_each_end),
        SHEET_TEST(a_translucent_curve_is_even_along_its_length),
        SHEET_TEST(a_line_that_runs_far_off_costs_only_what_is_seen),
        SHEET_TEST(a_moving_line_has_no_gap_and_is_not_rendered_again),
        SHEET_TEST(what_only_moves_or_changes_its_look_is_not_rendered_again),
        SHEET_TEST(a_background_covers_a_window_of_any_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
