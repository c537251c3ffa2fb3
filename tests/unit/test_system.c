/* faro/system.h and what lies under it. tests/windows/run runs this under Wine too. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/portable.h"
#include "faro/system.h"
#include "support/scratch_folder.h"
#include "support/testing.h"
#include "system/charset.h"
#include "system/disk.h"

enum { WORDS_ARRIVED = 42, THREADS = 4, TURNS = 2000 };

/* No code page of Windows has all of these. */
#define FOREIGN "Noël Ёлка 灯台 🂡"

static const char *const awkward_words[] = {
    "", "two words", "say \"so\"", "C:\\folder\\", "a\\\\\"b", "*", "%PATH% & ^", FOREIGN, NULL};

static void assert_file_holds(const char *path, const char *wanted) {
    size_t size = 0;
    char *bytes = faro_file_read(NULL, path, 1000, &size, NULL);
    assert_non_null(bytes);
    assert_string_equal(bytes, wanted);
    faro_free(bytes);
}

static bool add_name(void *listing, const char *name) {
    size_t length = strlen(listing);
    snprintf((char *)listing + length, 200 - length, "%s;", name);
    return true;
}

static void names_of_any_script_and_all_bytes_are_kept(void **state) {
    const char *path = scratch_folder_write(*state, FOREIGN "/" FOREIGN ".txt",
                                            "a\nb\r\n\x1a"
                                            "c");
    scratch_folder_write(*state, FOREIGN "/B/inner", "");
    FILE *file = faro_file_open(path, "ab");
    assert_non_null(file);
    assert_true(fputs("\n", file) >= 0 && fclose(file) == 0);
    assert_file_holds(path, "a\nb\r\n\x1a"
                            "c\n");
    assert_int_equal(faro_path_inspect(path).size, 8);
    assert_true(llabs(faro_path_inspect(path).version - time_now()) < INT64_C(600000000));
    char names[200] = "";
    assert_true(faro_folder_list(scratch_folder_path(*state, FOREIGN), add_name, names));
    assert_string_equal(names, "B;" FOREIGN ".txt;");
}

static void a_path_may_be_far_longer_than_260_characters(void **state) {
    char name[700] = "";
    for (int i = 0; i < 12; i++) {
        snprintf(name + strlen(name), sizeof name - strlen(name), "%050d/", i);
    }
    snprintf(name + strlen(name), sizeof name - strlen(name), "deep.txt");
    char *real = faro_path_real(scratch_folder_write(*state, name, "deep"));
    assert_non_null(real);
    assert_true(faro_path_is_absolute(real) && !strpbrk(real, "\\?"));
    assert_string_equal(real + strlen(real) - strlen(name), name);
    assert_file_holds(real, "deep");
    faro_free(real);
}

static void renaming_replaces_a_file(void **state) {
    const char *old = scratch_folder_write(*state, "old", "old");
    const char *draft = scratch_folder_write(*state, "draft", "new");
    assert_true(faro_file_rename(draft, old));
    assert_file_holds(old, "new");
    assert_false(faro_file_exists(draft));
}

static void a_failure_gives_its_reason(void **state) {
    const char *file = scratch_folder_write(*state, "folder/file", "kept");
    const char *folder = scratch_folder_path(*state, "folder");
    assert_true(!faro_file_open(scratch_folder_path(*state, "none"), "rb") && errno == ENOENT);
    assert_true(!faro_file_open(file, "wbx") && errno == EEXIST);
    assert_true(!faro_file_open(folder, "wb") && errno == EISDIR);
    assert_true(!faro_file_remove(folder) && errno == ENOTEMPTY);
    assert_true(!faro_folder_make(scratch_folder_path(*state, "folder/file/x")) &&
                errno == ENOTDIR);
    assert_file_holds(file, "kept");
}

/* Windows would take the first for a device, and write the second into a stream of "a". */
static void a_file_is_made_under_its_own_name_or_refused(void **state) {
    static const char *const names[] = {"nul.json", "a:b", "what?"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *path = scratch_folder_path(*state, names[i]);
        FILE *file = faro_file_open(path, "wbx");
        assert_true(file ? fclose(file) == 0 : errno == EILSEQ);
        char listed[200] = "";
        assert_true(faro_folder_list(scratch_folder_path(*state, ""), add_name, listed));
        assert_int_equal(strlen(listed), file ? strlen(names[i]) + 1 : 0);
        assert_true(!file || faro_file_remove(path));
    }
}

typedef struct rival {
    const char *folder;
    int reason;
} rival;

static void try_to_lock(void *user) {
    rival *other = user;
    intptr_t lock = 0;
    other->reason = disk_lock_folder(other->folder, 10, &lock) ? 0 : errno;
    if (other->reason == 0) {
        disk_unlock_folder(lock);
    }
}

static int reason_of_a_rival(const char *folder) {
    rival other = {folder, -1};
    faro_thread *thread = faro_thread_start(NULL, try_to_lock, &other);
    assert_non_null(thread);
    faro_thread_join(thread);
    return other.reason;
}

static void a_locked_folder_keeps_others_out_by_any_path(void **state) {
    scratch_folder_write(*state, "saves/one", "");
    scratch_folder_write(*state, "other/one", "");
    intptr_t lock = 0;
    assert_true(disk_lock_folder(scratch_folder_path(*state, "saves"), 10, &lock));
    assert_int_equal(reason_of_a_rival(scratch_folder_path(*state, "other/../saves")), EBUSY);
    assert_int_equal(reason_of_a_rival(scratch_folder_path(*state, "other")), 0);
    disk_unlock_folder(lock);
    assert_int_equal(reason_of_a_rival(scratch_folder_path(*state, "saves")), 0);
}

typedef struct tally {
    faro_lock *lock;
    int count;
} tally;

static void count_turns(void *user) {
    tally *shared = user;
    for (int i = 0; i < TURNS; i++) {
        faro_lock_take(shared->lock);
        shared->count++;
        faro_lock_wake(shared->lock);
        faro_lock_release(shared->lock);
    }
}

static void a_waiting_thread_is_woken(void **state) {
    (void)state;
    tally shared = {faro_lock_create(NULL), 0};
    faro_thread *threads[THREADS];
    faro_lock_take(shared.lock);
    for (int i = 0; i < THREADS; i++) {
        threads[i] = faro_thread_start(NULL, count_turns, &shared);
        assert_non_null(threads[i]);
    }
    assert_int_equal(shared.count, 0);
    while (shared.count < THREADS * TURNS) {
        faro_lock_wait(shared.lock);
    }
    faro_lock_release(shared.lock);
    for (int i = 0; i < THREADS; i++) {
        faro_thread_join(threads[i]);
    }
    faro_lock_destroy(shared.lock);
}

static void a_program_gets_its_words_as_they_were_given(void **state) {
    (void)state;
    char *program = faro_program_path();
    const char *words[1 + COUNT_OF(awkward_words)] = {program};
    memcpy((void *)(words + 1), (const void *)awkward_words, sizeof awkward_words);
    assert_int_equal(faro_program_run(words), WORDS_ARRIVED);
    *strrchr(program, '/') = '\0';
    char *found = faro_program_find(program, "test_system");
    assert_non_null(found);
    assert_null(faro_program_find(program, "no_such_program"));
    faro_free(found);
    faro_free(program);
    assert_int_equal(faro_program_run((const char *[]){"/no/such/program", NULL}), -1);
}

static void placeholders_may_be_numbered(void **state) {
    (void)state;
    /* No literals, as ISO C has no such formats and the compiler would say so. */
    char every_type[] = "%8$c %7$.2s|%6$5.1f %5$zu %4$lld %3$ld %2$X %1$++++03d%% %1$d$";
    char text[80];
    faro_format(text, sizeof text, every_type, 7, 255U, -3L, -5000000000LL, (size_t)6000000000, 2.5,
                "abc", 'z');
    assert_string_equal(text, "z ab|  2.5 6000000000 -5000000000 -3 FF +07% 7$");
    char swapped[] = "%2$d of %1$s";
    assert_int_equal(faro_format(NULL, 0, swapped, "many", 12), 10);
    for (size_t size = 1; size <= 11; size++) {
        memset(text, '#', sizeof text);
        assert_int_equal(faro_format(text, size, swapped, "many", 12), 10);
        assert_memory_equal(text, "12 of many", size - 1);
        assert_memory_equal(text + size - 1, "\0#", 2);
    }
    faro_format(text, sizeof text, "%%1$s costs %d$", 4);
    assert_string_equal(text, "%1$s costs 4$");
}

static void a_date_is_written(void **state) {
    (void)state;
    char text[32];
    int64_t moment = sizeof(void *) > 4 ? INT64_C(4102444861) : 61;
    assert_string_equal(faro_date_format(moment, true, "%Y-%m-%d %H:%M:%S", text, sizeof text),
                        sizeof(void *) > 4 ? "2100-01-01 00:01:01" : "1970-01-01 00:01:01");
}

static void assert_read_as(const char *charset, const char *bytes, charset_outcome outcome,
                           const char *wanted) {
    char out[64] = "";
    size_t written = 0;
    assert_int_equal(charset_to_utf8(charset, bytes, strlen(bytes), out, &written), outcome);
    out[written] = '\0';
    assert_string_equal(out, wanted);
}

static void older_character_sets_are_read(void **state) {
    (void)state;
    assert_read_as("ISO-8859-1", "No\xebl", CHARSET_READ, "Noël");
    assert_read_as("windows-1251", "\xa8\xeb\xea\xe0", CHARSET_READ, "Ёлка");
    assert_read_as("KOI8-R", "\xb3\xcc\xcb\xc1", CHARSET_READ, "Ёлка");
    assert_read_as("Shift_JIS", "\x93\x94\x91\xe4", CHARSET_READ, "灯台");
    assert_read_as("Shift_JIS", "ab\x93", CHARSET_MISFIT, "ab");
    assert_read_as("Klingon", "ab", CHARSET_UNKNOWN, "");
}

static int check_words(int count, char **words) {
    bool arrived = count == COUNT_OF(awkward_words);
    for (int i = 1; arrived && i < count; i++) {
        arrived = strcmp(words[i], awkward_words[i - 1]) == 0;
    }
    return arrived ? WORDS_ARRIVED : 1;
}

int main(int count, char **words) {
    faro_program_begin(&count, &words);
    if (count > 1) {
        return check_words(count, words);
    }
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(names_of_any_script_and_all_bytes_are_kept),
        SCRATCH_TEST(a_path_may_be_far_longer_than_260_characters),
        SCRATCH_TEST(renaming_replaces_a_file),
        SCRATCH_TEST(a_failure_gives_its_reason),
        SCRATCH_TEST(a_file_is_made_under_its_own_name_or_refused),
        SCRATCH_TEST(a_locked_folder_keeps_others_out_by_any_path),
        cmocka_unit_test(a_waiting_thread_is_woken),
        cmocka_unit_test(a_program_gets_its_words_as_they_were_given),
        cmocka_unit_test(placeholders_may_be_numbered),
        cmocka_unit_test(a_date_is_written),
        cmocka_unit_test(older_character_sets_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
