/* The limits of the window that only a program with views of its own can pass. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "faro/play.h"
#include "stage/toasts.h"
#include "support/scratch_folder.h"
#include "support/testing.h"

enum { OWN_VIEWS = 16, MOST_WORDS = 48, OUTPUT_SIZE = 1 << 18 };

static char errors[OUTPUT_SIZE];
static char regions[OUTPUT_SIZE];

static void read_file(const char *path, char text[OUTPUT_SIZE]) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    text[fread(text, 1, OUTPUT_SIZE - 1, file)] = '\0';
    assert_int_equal(fclose(file), 0);
}

/* Fills `errors` and `regions`. The flags have bars between them. */
static void look(scratch_folder *folder, const faro_view *type, bool is_in_menus,
                 const char *flags) {
    static char names[OWN_VIEWS][16];
    faro_named_view views[OWN_VIEWS];
    for (int i = 0; i < OWN_VIEWS; i++) {
        snprintf(names[i], sizeof names[i], "own_%d", i);
        views[i] = (faro_named_view){names[i], type, is_in_menus ? names[i] : NULL};
    }
    const char *log = scratch_folder_path(folder, "errors");
    const char *listed = scratch_folder_path(folder, "regions");
    char line[4096];
    snprintf(line, sizeof line, "play|--no-save|--size|320x180|--screenshot|%s|--regions|%s|%s",
             scratch_folder_path(folder, "look.png"), listed, flags);
    char *words[MOST_WORDS];
    int count = 0;
    for (char *word = strtok(line, "|"); word != NULL; word = strtok(NULL, "|")) {
        words[count++] = word;
    }
    faro_play_options options = {
        .game = FARO_SOURCE_DIR "/tests/games/runs", .views = views, .view_count = OWN_VIEWS};
    FILE *file = fopen(log, "wb");
    assert_non_null(file);
    int usual = dup(STDERR_FILENO);
    dup2(fileno(file), STDERR_FILENO);
    int status = faro_play_main(count, words, &options);
    dup2(usual, STDERR_FILENO);
    close(usual);
    assert_int_equal(fclose(file), 0);
    read_file(log, errors);
    if (status != 0) {
        fail_msg("%s", errors);
    }
    read_file(listed, regions);
}

static void assert_once(const char *text, const char *words) {
    const char *first = strstr(text, words);
    if (first == NULL || strstr(first + 1, words) != NULL) {
        fail_msg("expected \"%s\" once in: %s", words, text);
    }
}

static void draw_nothing(void *self, faro_stage *host) {
    (void)self;
    (void)host;
}

static void a_full_menu_keeps_its_way_out(void **state) {
    look(*state, &(faro_view){.draw = draw_nothing}, true, "");
    assert_once(errors, "A menu has more entries");
    assert_non_null(strstr(regions, "region own_0 "));
    assert_non_null(strstr(regions, "region quit "));
    look(*state, &(faro_view){.draw = draw_nothing}, true, "--scenario|started|--open|pause");
    assert_once(errors, "A menu has more entries");
    assert_non_null(strstr(regions, "region quit "));
}

static bool tell_five(void *self, faro_stage *host) {
    (void)self;
    for (char title[] = "News 1"; title[5] <= '5'; title[5]++) {
        faro_stage_tell(host, title, "of the day");
    }
    return true;
}

static void a_message_with_no_room_goes_to_standard_error(void **state) {
    look(*state, &(faro_view){.draw = draw_nothing, .open = tell_five}, false, "--open|own_0");
    assert_once(errors, "News 5: of the day");
    assert_once(errors, "more messages at once");
    assert_null(strstr(errors, "News 4"));
}

static bool tell_from_the_last(void *self, faro_stage *host) {
    (void)self;
    if (faro_stage_opened_with(host) > 1) {
        return faro_stage_open(host, "own_0", faro_stage_opened_with(host) - 1);
    }
    faro_stage_tell(host, "News", "of the day");
    return true;
}

static void a_message_waits_until_a_view_can_be_opened(void **state) {
    look(*state, &(faro_view){.draw = draw_nothing, .open = tell_from_the_last}, false,
         "--open|own_0:10|--key|escape");
    assert_string_equal(errors, "");
    assert_non_null(strstr(regions, "message of the day"));
}

static void draw_dots(void *self, faro_stage *host) {
    (void)self;
    for (int i = 0; i < 2049; i++) {
        faro_stage_add_region(
            host, (faro_region){.name = "dot", .value = i, .rect = {0, 0, 1, 1}, .unlisted = true});
    }
}

static void too_many_regions_are_reported(void **state) {
    look(*state, &(faro_view){.draw = draw_dots}, false, "--open|own_0|--point|9,9");
    assert_once(errors, "cannot be pointed at");
}

static void the_last_toast_counts_those_with_no_room(void **state) {
    (void)state;
    toast_queue queue = {0};
    for (int i = 0; i < MAX_TOASTS + 4; i++) {
        toasts_add(&queue, &(toast_item){.title = "Feat"});
    }
    assert_string_equal(queue.items[MAX_TOASTS - 2].title, "Feat");
    assert_string_equal(queue.items[MAX_TOASTS - 1].title, "+5 more");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_toast_counts_those_with_no_room),
        SCRATCH_TEST(a_full_menu_keeps_its_way_out),
        SCRATCH_TEST(a_message_with_no_room_goes_to_standard_error),
        SCRATCH_TEST(a_message_waits_until_a_view_can_be_opened),
        SCRATCH_TEST(too_many_regions_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
