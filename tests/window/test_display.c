/* The toolkit in a real window, on a display of its own. */
#include "window/sheet.h"

#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#else
#define __lsan_disable() /* NOLINT(bugprone-reserved-identifier) */
#define __lsan_enable()  /* NOLINT(bugprone-reserved-identifier) */
#endif

#define PATIENCE_SECONDS 120

extern char **environ;

static pid_t display;

static pid_t start_program(const char *const *words) {
    pid_t process = 0;
    assert_int_equal(posix_spawnp(&process, words[0], NULL, NULL, (char *const *)words, environ),
                     0);
    return process;
}

static int start_display(void **state) {
    (void)state;
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    char descriptor[16];
    (void)snprintf(descriptor, sizeof descriptor, "%d", ends[1]);
    display = start_program((const char *[]){"Xvfb", "-displayfd", descriptor, "-screen", "0",
                                             "1600x900x24", "-nolisten", "tcp", "-noreset", NULL});
    close(ends[1]);
    char name[16] = ":";
    for (size_t i = 1; i + 1 < sizeof name && read(ends[0], name + i, 1) == 1 && name[i] != '\n';
         i++) {
    }
    close(ends[0]);
    name[strcspn(name, "\n")] = '\0';
    assert_string_not_equal(name, ":");
    const char *settings[][2] = {{"DISPLAY", name},
                                 {"SDL_VIDEODRIVER", "x11"},
                                 {"SDL_FRAMEBUFFER_ACCELERATION", "0"},
                                 {"MESA_SHADER_CACHE_DISABLE", "true"},
                                 {"XMODIFIERS", "@im=none"},
                                 {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
                                 {"DBUS_SYSTEM_BUS_ADDRESS", "disabled:"}};
    for (size_t i = 0; i < SDL_arraysize(settings); i++) {
        setenv(settings[i][0], settings[i][1], 1);
    }
    return 0;
}

static int stop_display(void **state) {
    (void)state;
    kill(display, SIGTERM);
    return waitpid(display, NULL, 0) == display ? 0 : -1;
}

/* A scratch folder, and a window once the test has opened it. */
typedef struct desk {
    scratch_folder *folder;
    sheet *page;
} desk;

static int set_up_desk(void **state) {
    static desk place;
    place = (desk){scratch_folder_create()};
    setenv("SDL_RENDER_DRIVER", "software", 1);
    *state = &place;
    return 0;
}

static int tear_down_desk(void **state) {
    desk *place = *state;
    scratch_folder_remove(place->folder);
    return place->page == NULL ? 0 : tear_down((void **)&place->page);
}

static faro_ui *open_window(desk *place, int width, int height, const char *gamepad_lines) {
    const char *script = gamepad_lines == NULL
                             ? NULL
                             : scratch_folder_write(place->folder, "gamepad", gamepad_lines);
    place->page =
        open_sheet((faro_ui_options){.width = width, .height = height, .virtual_gamepad = script});
    return place->page->ui;
}

static void xdotool(const char *const *words) {
    int status = 0;
    waitpid(start_program(words), &status, 0);
    assert_int_equal(status, 0);
}

#define XDOTOOL(...) xdotool((const char *[]){"xdotool", __VA_ARGS__, NULL})

static faro_ui_event next_event(faro_ui *ui) {
    faro_ui_event event;
    assert_true(faro_ui_next_event(ui, PATIENCE_SECONDS, &event));
    return event;
}

static faro_ui_event next_input(faro_ui *ui) {
    faro_ui_event event;
    do {
        event = next_event(ui);
    } while (event.type == FARO_UI_REDRAW || event.type == FARO_UI_POINTER_MOVED);
    return event;
}

/* Passes over repeats, which a stall could bring at any time. */
static void expect_key(faro_ui *ui, faro_ui_event_type type, int key, unsigned modifiers) {
    faro_ui_event event;
    do {
        event = next_input(ui);
    } while (event.repeated);
    assert_int_equal(event.type, type);
    assert_int_equal(event.key, key);
    assert_int_equal(event.modifiers, modifiers);
}

static void keys_come_with_their_modifiers(void **state) {
    faro_ui *ui = open_window(*state, 400, 200, NULL);
    XDOTOOL("key", "--delay", "0", "shift+Tab", "Next", "F11", "grave", "minus", "ctrl+e",
            "alt+Return");
    expect_key(ui, FARO_UI_KEY_PRESSED, FARO_UI_KEY_TAB, FARO_UI_SHIFT);
    expect_key(ui, FARO_UI_KEY_PRESSED, FARO_UI_KEY_PAGE_DOWN, 0);
    expect_key(ui, FARO_UI_KEY_PRESSED, FARO_UI_KEY_F11, 0);
    expect_key(ui, FARO_UI_KEY_PRESSED, '`', 0);
    expect_key(ui, FARO_UI_KEY_PRESSED, '-', 0);
    expect_key(ui, FARO_UI_SHORTCUT, 'e', FARO_UI_CONTROL);
    expect_key(ui, FARO_UI_SHORTCUT, FARO_UI_KEY_ENTER, FARO_UI_ALT);
    assert_int_equal(faro_ui_last_device(ui), FARO_UI_KEYBOARD);
    assert_string_equal(faro_ui_key_name(ui, 'e'), "E");
    assert_string_equal(faro_ui_key_name(ui, FARO_UI_KEY_F11), "F11");
    assert_string_equal(faro_ui_key_name(ui, FARO_UI_KEY_PAD_X), "");
}

static void typing_and_pasting_edit_whole_characters(void **state) {
    faro_ui *ui = open_window(*state, 400, 200, NULL);
    faro_ui_start_typing(ui, whole);
    faro_ui_copy_text(ui, "\x1b灯台守");
    XDOTOOL("key", "--delay", "0", "A", "space", "b", "c", "ctrl+BackSpace");
    /* SDL takes a key that is released and pressed within 2 ms for one that is held. */
    SDL_Delay(5);
    XDOTOOL("key", "--delay", "0", "1", "ctrl+v", "BackSpace", "Return");
    char text[12] = "";
    for (faro_ui_event event = next_input(ui); event.key != FARO_UI_KEY_ENTER;
         event = next_input(ui)) {
        assert_true(event.type != FARO_UI_KEY_PRESSED || event.key == FARO_UI_KEY_BACKSPACE);
        assert_true(faro_ui_edit_text(&event, text, sizeof text));
    }
    assert_string_equal(text, "A 1灯");
}

static void a_gamepad_gives_keys_whenever_it_is_plugged_in(void **state) {
    desk *place = *state;
    faro_ui *ui =
        open_window(place, 400, 200,
                    "attach\r\ntap a\ntap b\ntap y\ntap start\ntap leftshoulder\ntap dpup\n"
                    "axis leftx 9000\naxis leftx -30000\naxis leftx -15000\naxis leftx "
                    "-30000\naxis lefty 30000\naxis lefty 0\naxis leftx 0\n"
                    "axis righttrigger 32767\ndetach\ntap x\nattach\npress dpdown\n");
    const int keys[] = {FARO_UI_KEY_ENTER,
                        FARO_UI_KEY_ESCAPE,
                        FARO_UI_KEY_PAD_Y,
                        FARO_UI_KEY_PAD_START,
                        FARO_UI_KEY_PAD_LEFT_SHOULDER,
                        FARO_UI_KEY_UP,
                        FARO_UI_KEY_LEFT,
                        FARO_UI_KEY_PAGE_DOWN,
                        FARO_UI_KEY_DOWN};
    for (size_t i = 0; i < SDL_arraysize(keys); i++) {
        expect_key(ui, FARO_UI_KEY_PRESSED, keys[i], 0);
    }
    faro_ui_event held = next_input(ui);
    assert_true(held.key == FARO_UI_KEY_DOWN && held.repeated);
    assert_int_equal(faro_ui_last_device(ui), FARO_UI_GAMEPAD);
    assert_string_equal(faro_ui_key_name(ui, FARO_UI_KEY_ESCAPE), "B");
    assert_int_equal(place->page->warning_count, 1);
    assert_non_null(strstr(place->page->warning, "\"tap x\": it is not attached"));
}

static void a_resized_window_is_drawn_and_clicked_at_its_new_scale(void **state) {
    desk *place = *state;
    faro_ui *ui = open_window(place, 400, 200, NULL);
    faro_ui_set_window_size(ui, 800, 600);
    while (faro_ui_window_rect(ui).y == 0) {
        next_event(ui);
        faro_ui_begin_frame(ui);
    }
    faro_ui_fill(ui, whole, 0xff0000ff);
    capture(place->page);
    assert_int_equal(count_pixels(place->page, RED, (SDL_Rect){0, 100, 800, 400}), 800 * 400);
    /* The window began in the middle of the display, with its corner at 600, 350. */
    XDOTOOL("mousemove", "1000", "370", "click", "--delay", "0", "1");
    faro_ui_event click = next_input(ui);
    assert_true(click.point.x == 100 && click.point.y == -20);
}

static void a_large_background_shows_as_a_draft_and_then_sharply(void **state) {
    desk *place = *state;
    faro_ui *ui = open_window(place, 1600, 800, NULL);
    faro_ui_image image = {
        scratch_folder_write(place->folder, "sky.svg",
                             "<svg viewBox='0 0 2 1'><rect width='2' height='1' fill='#f00'/><rect "
                             "x='1' width='1' height='1' fill='#00f'/></svg>"),
        .fit = FARO_UI_COVER};
    SDL_Rect row = {0, 0, 1600, 1};
    faro_ui_draw_image(ui, &image, whole, NULL);
    capture(place->page);
    assert_in_range(count_pixels(place->page, RED, row) + count_pixels(place->page, BLUE, row),
                    1590, 1597);
    while (faro_ui_get_counters(ui)->picture_bytes < INT64_C(1600) * 800 * 4) {
        next_event(ui);
        assert_int_equal(faro_ui_end_frame(ui), FARO_OK);
        faro_ui_begin_frame(ui);
    }
    faro_ui_draw_image(ui, &image, whole, NULL);
    capture(place->page);
    assert_in_range(count_pixels(place->page, RED, row) + count_pixels(place->page, BLUE, row),
                    1599, 1600);
}

static void draw_a_scene(sheet *page) {
    faro_ui *ui = page->ui;
    faro_ui_shape glow = {.radius = 9, .fill = 0xffc040c0, .fill_bottom = 0x2080ffff, .blur = 6};
    faro_ui_fill(ui, whole, 0x203040ff);
    faro_ui_draw_shape(ui, &glow, (faro_ui_rect){20, 20, 50, 60},
                       &(faro_ui_look){.angle = 20, .fade = 0.3F});
    faro_ui_push_clip(ui, (faro_ui_rect){90, 30, 70, 50});
    faro_ui_draw_shape(ui, &glow, (faro_ui_rect){100, 20, 50, 60},
                       &(faro_ui_look){.zoom = 1.2F, .tint = 0x80ff80ff, .additive = true});
    faro_ui_pop_clip(ui);
    faro_ui_draw_text(ui, &(faro_ui_text){"Beam", .size = 30}, whole,
                      &(faro_ui_look){.mirrored = true});
    faro_ui_fill(ui, (faro_ui_rect){0, 70, 200, 30}, 0xff000060);
    capture(page);
}

static void opengl_and_the_processor_draw_alike(void **state) {
    desk *place = *state;
    setenv("SDL_RENDER_DRIVER", "opengl", 1);
    /* Mesa's driver is unloaded without freeing all that it took. */
    __lsan_disable();
    open_window(place, 400, 200, NULL);
    draw_a_scene(place->page);
    __lsan_enable();
    if (SDL_GL_GetCurrentContext() == NULL) {
        skip();
    }
    sheet *reference = NULL;
    set_up((void **)&reference);
    draw_a_scene(reference);
    int differing = 0;
    for (int i = 0; i < 400 * 200; i++) {
        differing +=
            !is_near(pixel(place->page, i % 400, i / 400), pixel(reference, i % 400, i / 400));
    }
    tear_down((void **)&reference);
    assert_int_equal(differing, 0);
}

#define DESK_TEST(test) cmocka_unit_test_setup_teardown(test, set_up_desk, tear_down_desk)

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(keys_come_with_their_modifiers),
        DESK_TEST(typing_and_pasting_edit_whole_characters),
        DESK_TEST(a_gamepad_gives_keys_whenever_it_is_plugged_in),
        DESK_TEST(a_resized_window_is_drawn_and_clicked_at_its_new_scale),
        DESK_TEST(a_large_background_shows_as_a_draft_and_then_sharply),
        DESK_TEST(opengl_and_the_processor_draw_alike),
    };
    return cmocka_run_group_tests(tests, start_display, stop_display);
}
