/* Runs each input that once found a fault, which is in kept/TARGET/ and named for it.
 *
 * `test_kept_inputs TARGET FILE...` runs those files instead, in any build. */
#include <string.h>

#include "fuzz/target.h"
#include "support/testing.h"

#define KEPT_FOLDER FARO_SOURCE_DIR "/tests/fuzz/kept"

static bool run_file(const char *name, size_t name_length, const char *path) {
    const fuzz_target *const *target = fuzz_targets;
    while (*target && (strlen((*target)->name) != name_length ||
                       strncmp((*target)->name, name, name_length) != 0)) {
        target++;
    }
    assert_non_null(*target);
    print_error("%s\n", path);
    text input = text_of_file(path);
    bool accepted = fuzz_target_run(*target, input.bytes, input.size);
    free(input.bytes);
    return accepted;
}

static void what_once_found_a_fault_finds_none(void **state) {
    (void)state;
    text_list names = text_list_of_files(KEPT_FOLDER);
    assert_true(names.count > 0);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i].bytes;
        text path = {0};
        text_print(&path, KEPT_FOLDER "/%s", name);
        (void)run_file(name, strcspn(name, "/"), path.bytes);
        free(path.bytes);
    }
    text_list_free(&names);
}

/* A target whose seeds were all refused would stay at its parser's door, and find nothing. */
static void each_target_accepts_its_first_seed(void **state) {
    (void)state;
    for (const fuzz_target *const *each = fuzz_targets; *each; each++) {
        material found = {0};
        (*each)->gather(&found);
        if (!fuzz_target_run(*each, found.seeds.items[0].bytes, found.seeds.items[0].size)) {
            fail_msg("the target \"%s\" refuses it", (*each)->name);
        }
        material_free(&found);
    }
}

int main(int count, char **arguments) {
    for (int i = 2; i < count; i++) {
        bool accepted = run_file(arguments[1], strlen(arguments[1]), arguments[i]);
        print_error("%s\n", accepted ? "accepted" : "refused");
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_once_found_a_fault_finds_none),
        cmocka_unit_test(each_target_accepts_its_first_seed),
    };
    return count > 2 ? 0 : cmocka_run_group_tests(tests, NULL, NULL);
}
