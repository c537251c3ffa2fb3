/* Each allocation of each family of calls fails in turn. The call must then give what it gives
 * with enough memory, or else say that there is none, and leave the game and the files as they
 * were. Nothing may leak, or come from anywhere but the host.
 *
 * Arguments: the most allocations to fail in one family, spread evenly, and a family's name. With
 * any argument, each failure is also tried as the first of many. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/c_heap.h"
#include "base/hash.h"
#include "support/call_families.h"
#include "support/mining_game.h"
#include "support/saved_games.h"
#include "support/testing.h"
#include "support/written_game.h"
#include "system/cache_folder.h"

static long most_failures = 20;
static const char *only_family;
static bool is_wide;

/* ---- In place of the engine's own, to count what passes the host by ---- */

static atomic_long unhosted;

void *c_heap_allocate(size_t size) {
    unhosted++;
    return calloc(1, size);
}

void *c_heap_resize(void *block, size_t size) {
    unhosted++;
    return realloc(block, size);
}

void c_heap_release(void *block) {
    free(block);
}

/* ---- Failing each family ---- */

enum { FILE_COUNTS = 256 };

/* Its remainder by FILE_COUNTS is the number of files. */
static uint64_t digest_of_files(const char *path) {
    arena memory = {0};
    folder_listing listing;
    char *bytes = NULL;
    size_t size = 0;
    uint64_t digest = 0;
    if (file_read(NULL, path, SIZE_MAX, &bytes, &size) == FILE_OK) {
        digest = hash_combine(digest_of_text(path), hash_text(bytes, size)) * FILE_COUNTS + 1;
    }
    (void)folder_list(&memory, path, 100, &listing);
    for (int i = 0; i < listing.count; i++) {
        char inner[512];
        (void)snprintf(inner, sizeof inner, "%s/%s", path, listing.names[i]);
        digest += listing.names[i][0] == '.' ? 0 : digest_of_files(inner);
    }
    faro_free(bytes);
    arena_free(&memory);
    return digest;
}

typedef struct outcome {
    uint64_t digest;
    uint64_t files;
    long allocations;
    const char *flaw; /* NULL if there is none */
} outcome;

static uint64_t digest_of_all_files(void) {
    return digest_of_files("mine") + digest_of_files("data");
}

static void restart_game(bench *at) {
    faro_start_options start = {.scenario = faro_default_scenario(at->content), .identity = 1};
    assert_int_equal(faro_game_start_with(at->game, &start), FARO_OK);
    apply_texts(at->game, mining_opening);
}

static void set_stage(bench *at, const family *tried) {
    assert_int_equal(cache_folder_empty("data"), FILE_OK);
    assert_int_equal(cache_folder_empty("mine"), FILE_OK);
    write_mining_game(at->folder);
    restart_game(at);
    at->report = faro_report_create_with(at->load.host);
    assert_true(!tried->prepare || tried->prepare(at));
    faro_report_destroy(at->report);
}

/* Fails the allocations from the `first` to the `last`, counting from 1. */
static outcome attempt(bench *at, const family *tried, long first, long last, bool *has_changed) {
    counting_host *counter = &at->counter;
    uint64_t files = digest_of_all_files();
    uint64_t hash = faro_game_hash(at->game);
    at->report = faro_report_create_with(at->load.host);
    at->is_mute = false;
    counter->log[0] = '\0';
    long asked = counter->asked;
    long strays = unhosted;
    counter->first_failure = asked + first;
    counter->last_failure = asked + last;
    outcome got = {.digest = tried->act(at), .allocations = counter->asked - asked};
    counter->last_failure = 0;
    got.flaw = unhosted != strays ? "some memory is not the host's" : NULL;
    got.files = digest_of_all_files();
    faro_report_destroy(at->report);
    *has_changed = got.files != files || faro_game_hash(at->game) != hash;
    if (!got.digest && *has_changed && !tried->is_checked_after) {
        got.flaw = "it fails, and changes the game or the files";
    } else if (!got.digest && !at->is_mute && !strstr(counter->log, "memory")) {
        got.flaw = "it fails, and does not say that memory ran out";
    }
    return got;
}

static int count_flaws(bench *at, const family *tried, bool goes_on_failing) {
    bool has_changed = false;
    set_stage(at, tried);
    outcome clean = attempt(at, tried, 0, 0, &has_changed);
    if (!clean.digest || clean.flaw || !clean.allocations) {
        print_error("%s, with enough memory: %s\n%s", tried->name, clean.flaw, at->counter.log);
        return 1;
    }
    int flaws = 0;
    long stride = (clean.allocations + most_failures - 1) / most_failures;
    for (long failed = clean.allocations; failed > 0; failed -= stride) {
        if (has_changed) {
            set_stage(at, tried);
        }
        outcome got =
            attempt(at, tried, failed, goes_on_failing ? INT32_MAX / 2 : failed, &has_changed);
        bool differs = got.digest != clean.digest ||
                       (tried->is_dated ? (got.files - clean.files) % FILE_COUNTS != 0
                                        : got.files != clean.files);
        bool has_result = got.digest || has_changed;
        differs = got.digest ? differs : got.files != clean.files;
        const char *flaw =
            has_result && differs && !got.flaw ? "it succeeds, with another result" : got.flaw;
        if (flaw) {
            print_error("%s, failing %ld of %ld%s: %s\n%s", tried->name, failed, clean.allocations,
                        goes_on_failing ? " and the rest" : "", flaw, at->counter.log);
            flaws++;
        }
    }
    if (is_wide && !goes_on_failing) {
        print_message("%s: %ld allocations\n", tried->name, clean.allocations);
    }
    return flaws;
}

/* Content keeps the Lua states that its games have needed, so each family has its own. */
static int try_family(bench *at, const family *tried) {
    counting_host_begin(&at->counter);
    write_mining_game(at->folder);
    at->content = load_valid(&at->load);
    at->game = faro_game_create(at->content, NULL);
    restart_game(at);
    apply_texts(at->game, (const char *const[]){"pick soup", "sift", NULL});
    at->save = save_text(at->game);
    int flaws = count_flaws(at, tried, false) + (is_wide ? count_flaws(at, tried, true) : 0);
    faro_free(at->save);
    faro_game_destroy(at->game);
    faro_content_destroy(at->content);
    if (at->counter.outstanding) {
        print_error("%s: %ld blocks leak\n", tried->name, (long)at->counter.outstanding);
        flaws++;
    }
    return flaws;
}

static void a_failed_allocation_is_an_error_and_nothing_is_lost(void **state) {
    bench at = {.folder = *state};
    at.load = (faro_load_options){.game = "mine", .external = "external", .host = &at.counter.host};
    assert_int_equal(chdir(scratch_folder_path(at.folder, "")), 0);
    assert_int_equal(setenv("FARO_DATA", "data", 1), 0);
    write_lamp_zip();
    int flaws = 0;
    int tried = 0;
    for (const family *each = call_families; each->name; each++) {
        if (!only_family || strcmp(only_family, each->name) == 0) {
            flaws += try_family(&at, each);
            tried++;
        }
    }
    assert_true(tried > 0 && unhosted > 0);
    assert_int_equal(flaws, 0);
}

int main(int count, char **words) {
    is_wide = count > 1;
    most_failures = is_wide ? strtol(words[1], NULL, 10) : most_failures;
    only_family = count > 2 ? words[2] : NULL;
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_failed_allocation_is_an_error_and_nothing_is_lost),
    };
    return most_failures > 0 ? cmocka_run_group_tests(tests, NULL, NULL) : 2;
}
