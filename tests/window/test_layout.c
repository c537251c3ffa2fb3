#include "support/testing.h"

#include "faro/ui.h"

static const faro_ui_fan fan = {
    .centre = {500, 600}, .width = 400, .spacing = 100, .angle = 10, .droop = 20};

static void check_near(float actual, float expected) {
    assert_float_equal(actual, expected, 0.001F);
}

static void a_small_fan_keeps_its_spacing(void **state) {
    (void)state;
    float angle = 1;
    check_near(faro_ui_fan_place(&fan, 0, 1, &angle).x, 500);
    check_near(angle, 0);
    faro_ui_point last = faro_ui_fan_place(&fan, 2, 3, &angle);
    check_near(last.x, 600);
    check_near(last.y, 605);
    check_near(angle, 5);
}

static void a_large_fan_closes_up_to_its_width(void **state) {
    (void)state;
    for (int count = 5; count <= 30; count++) {
        float angle = 0;
        check_near(faro_ui_fan_place(&fan, 0, count, &angle).x, 300);
        check_near(angle, -10);
        faro_ui_point last = faro_ui_fan_place(&fan, count - 1, count, &angle);
        check_near(last.x, 700);
        check_near(last.y, 620);
    }
}

static void a_grid_centres_its_last_row(void **state) {
    (void)state;
    faro_ui_grid grid = {{0, 0, 320, 210}, 100, 100, 10};
    assert_int_equal(faro_ui_grid_columns(&grid), 3);
    assert_int_equal(faro_ui_grid_capacity(&grid), 6);
    check_near(faro_ui_grid_cell(&grid, 2, 4).x, 220);
    check_near(faro_ui_grid_cell(&grid, 3, 4).x, 110);
    check_near(faro_ui_grid_cell(&grid, 3, 4).y, 110);
    check_near(faro_ui_grid_cell(&grid, 0, 1).y, 55);
    grid.area = (faro_ui_rect){0, 0, 5, 5};
    assert_int_equal(faro_ui_grid_capacity(&grid), 1);
}

static void a_box_goes_to_the_side_that_has_room(void **state) {
    (void)state;
    faro_ui_rect bounds = {0, 0, 1000, 500};
    check_near(faro_ui_place_beside((faro_ui_rect){100, 50, 80, 80}, 200, 100, bounds).x, 180);
    faro_ui_rect box = faro_ui_place_beside((faro_ui_rect){800, 450, 80, 40}, 200, 100, bounds);
    check_near(box.x, 600);
    check_near(box.y, 400);
}

static void a_turned_rectangle_is_hit_where_it_is_drawn(void **state) {
    (void)state;
    faro_ui_rect tall = {-10, -100, 20, 200};
    assert_true(faro_ui_rect_contains(tall, 0, (faro_ui_point){0, -90}));
    assert_false(faro_ui_rect_contains(tall, 45, (faro_ui_point){0, -90}));
    assert_true(faro_ui_rect_contains(tall, 45, (faro_ui_point){60, -60}));
    assert_false(faro_ui_rect_contains(tall, 45, (faro_ui_point){-60, -60}));
}

static void a_tween_ends_at_rest(void **state) {
    (void)state;
    faro_ui_tween tween = {.duration = 1};
    assert_true(faro_ui_tween_advance(&tween, 0.5F));
    check_near(faro_ui_tween_value(&tween, FARO_UI_EASE_IN), 0.125F);
    check_near(faro_ui_tween_value(&tween, FARO_UI_EASE_OUT), 0.875F);
    check_near(faro_ui_tween_value(&tween, FARO_UI_THERE_AND_BACK), 1);
    assert_true(faro_ui_tween_advance(&tween, 9));
    assert_false(faro_ui_tween_advance(&tween, 9));
    check_near(faro_ui_tween_value(&tween, FARO_UI_LINEAR), 1);
    check_near(faro_ui_tween_value(&tween, FARO_UI_THERE_AND_BACK), 0);
    check_near(faro_ui_tween_value(&(faro_ui_tween){0}, FARO_UI_SHAKE), 0);
}

static void an_approach_is_the_same_at_any_frame_rate_and_lands(void **state) {
    (void)state;
    float value = 100;
    for (int i = 0; i < 20; i++) {
        assert_true(faro_ui_approach(&value, 0, 1, 0.5F, 0.1F));
    }
    check_near(value, 25);
    assert_true(faro_ui_approach(&value, 0, 1, 0.5F, 6));
    assert_false(faro_ui_approach(&value, 0, 1, 0.5F, 1));
    assert_true(value == 0);
}

static void ticks_are_the_same_at_any_frame_rate_but_a_stall_is_dropped(void **state) {
    (void)state;
    faro_ui_ticker ticker = {.rate = 30};
    int ticks = 0;
    for (int i = 0; i < 144; i++) {
        ticks += faro_ui_ticker_advance(&ticker, 1.0F / 128);
    }
    assert_int_equal(ticks, 33);
    check_near(ticker.share, 0.75F);
    assert_int_equal(faro_ui_ticker_advance(&ticker, 60), 8);
    assert_int_equal(faro_ui_ticker_advance(&ticker, -1), 0);
    check_near(ticker.share, 0.25F);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_fan_keeps_its_spacing),
        cmocka_unit_test(a_large_fan_closes_up_to_its_width),
        cmocka_unit_test(a_grid_centres_its_last_row),
        cmocka_unit_test(a_box_goes_to_the_side_that_has_room),
        cmocka_unit_test(a_turned_rectangle_is_hit_where_it_is_drawn),
        cmocka_unit_test(a_tween_ends_at_rest),
        cmocka_unit_test(an_approach_is_the_same_at_any_frame_rate_and_lands),
        cmocka_unit_test(ticks_are_the_same_at_any_frame_rate_but_a_stall_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
