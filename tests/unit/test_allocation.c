/* Play allocates nothing. Allocations are counted for the whole process, so those inside the C
 * library count too: by the sanitizer's hook, or else by standing in front of glibc's allocator. */
#include "faro/undo.h"
#include "support/game_reading.h"
#include "support/testing.h"
#include "support/written_game.h"

enum { SEEDS = 3, MOVE_LIMIT = 150 };

static volatile long allocations;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-*) */
#if SANITIZED
int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *, size_t),
                                              void (*on_free)(const volatile void *));

static void count_allocation(const volatile void *block, size_t size) {
    (void)block;
    (void)size;
    allocations++;
}

static void ignore_release(const volatile void *block) {
    (void)block;
}

static bool start_counting(void) {
    return __sanitizer_install_malloc_and_free_hooks(count_allocation, ignore_release) != 0;
}
#elif defined(__GLIBC__)
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);

#define EXPORTED __attribute__((visibility("default"), used))

EXPORTED void *malloc(size_t size) {
    allocations++;
    return __libc_malloc(size);
}

EXPORTED void *calloc(size_t count, size_t size) {
    allocations++;
    return __libc_calloc(count, size);
}

EXPORTED void *realloc(void *block, size_t size) {
    allocations++;
    return __libc_realloc(block, size);
}

static bool start_counting(void) {
    return true;
}
#else
static bool start_counting(void) {
    return false;
}
#endif
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-*) */

static void play_with_every_call(faro_game *game, faro_game *fork, faro_bot *bot) {
    const faro_move *chosen;
    faro_status status = FARO_OK;
    while (status == FARO_OK && faro_game_move_count(game) < MOVE_LIMIT &&
           (chosen = faro_bot_choose(bot, game))) {
        char text[FARO_MOVE_TEXT_SIZE];
        faro_move move;
        faro_move_format(game, chosen, text, sizeof text);
        assert_int_equal(faro_move_parse(game, "no such move", &move), FARO_REFUSED);
        assert_int_equal(faro_move_parse(game, text, &move), FARO_OK);
        status = faro_game_apply(game, &move);
        if (faro_game_undo_move(game, 0, &move) == FARO_OK) {
            assert_int_equal(faro_game_apply(game, &move), FARO_OK);
            apply_text(game, "redo");
        }
        faro_game_fork(fork, game);
        assert_int_equal(faro_game_hash(fork), faro_game_hash(game));
        assert_int_equal(faro_game_fork_for_seat(fork, game, 0, 1), FARO_OK);
        if (faro_game_move_count(game) % 10 == 0) {
            (void)read_everything(game);
        }
    }
}

static void play_folder(const char *path, void *user) {
    (void)user;
    faro_content *content = load_with_mod(path, NULL);
    long before = allocations;
    faro_game *game = faro_game_create(content, &(faro_game_options){.events = true});
    faro_game *fork = faro_game_create(content, NULL);
    faro_bot *bot = faro_bot_create(content, "random", NULL);
    /* Or else the counter is not connected, and the check below could not fail. */
    assert_true(allocations > before);
    before = allocations;
    for (faro_id scenario = 1; scenario <= faro_count(content, FARO_SCENARIO); scenario++) {
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            assert_int_equal(faro_game_start(game, scenario, seed), FARO_OK);
            faro_bot_reset(bot, seed, 0);
            play_with_every_call(game, fork, bot);
        }
    }
    assert_int_equal(allocations, before);
    faro_bot_destroy(bot);
    faro_game_destroy(fork);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void starting_playing_forking_and_reading_allocate_nothing(void **state) {
    (void)state;
    if (!start_counting()) {
        skip();
    }
    for_each_game_folder(play_folder, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starting_playing_forking_and_reading_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
