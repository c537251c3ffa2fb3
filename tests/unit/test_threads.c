/* Each way in which the engine runs on several threads, briefly. The preset "threads" builds this
 * with the thread sanitizer, for which it is written. */
#include <stdatomic.h>
#include <string.h>

#include "base/portable.h"
#include "faro/advice.h"
#include "faro/balance.h"
#include "faro/fuzz.h"
#include "faro/server.h"
#include "faro/system.h"
#include "support/game_reading.h"
#include "support/testing.h"
#include "support/written_game.h"

enum { THREADS = 3 };

static const char *const EAGER[] = {"eager"};

static const char SCRIPT[] = "return {game = {on = {turn_started = function()\n"
                             "  for _ = 1, dice.random(1, 2) do act.block(#hand, player) end\n"
                             "end}}}\n";

typedef struct fixture {
    scratch_folder *folder;
    faro_content *content;
} fixture;

static int load_game_with_a_script(void **state) {
    static fixture made;
    made.folder = scratch_folder_create();
    const char *mod =
        write_pack(made.folder, "scripted", ", `requires`: {`kit`: `*`, `battler`: `*`}", NULL);
    (void)scratch_folder_write(made.folder, "scripted/guard.lua", SCRIPT);
    made.content = load_valid(
        &(faro_load_options){.game = KIT_FOLDER, .mods = &mod, .mod_count = 1, .coverage = true});
    *state = &made;
    return 0;
}

static int unload_game(void **state) {
    const fixture *made = *state;
    faro_content_destroy(made->content);
    scratch_folder_remove(made->folder);
    return 0;
}

static faro_batch_result run_batch(const faro_content *content, faro_batch_options options) {
    faro_batch_result result;
    options.scenario = find_known(content, FARO_SCENARIO, "melee");
    options.bots = EAGER;
    options.bot_count = 1;
    assert_int_equal(faro_batch_run(content, &options, &result, NULL), FARO_OK);
    return result;
}

static void a_batch_is_the_same_on_several_threads(void **state) {
    const faro_content *content = ((fixture *)*state)->content;
    faro_coverage *coverage = faro_coverage_create(content, NULL);
    faro_batch_result shared = run_batch(
        content, (faro_batch_options){.games = 9, .threads = THREADS, .coverage = coverage});
    assert_int_equal(shared.faults, 0);
    assert_int_equal(shared.digest, run_batch(content, (faro_batch_options){.games = 9}).digest);
    faro_coverage_destroy(coverage);
}

static bool has_played_none(int64_t played, void *user) {
    (void)user;
    return played == 0;
}

static void a_stopped_batch_is_that_of_its_first_games(void **state) {
    const faro_content *content = ((fixture *)*state)->content;
    faro_batch_result stopped = run_batch(
        content,
        (faro_batch_options){.games = 200, .threads = THREADS, .progress = has_played_none});
    assert_true(stopped.games > 0);
    assert_int_equal(stopped.digest,
                     run_batch(content, (faro_batch_options){.games = stopped.games}).digest);
}

static bool is_before_the_end(int64_t played, int64_t planned, void *user) {
    (void)user;
    return played * 2 < planned;
}

static void the_balance_lab_stops_and_goes_on_with_several_threads(void **state) {
    fixture *made = *state;
    faro_balance_options options = {.scenario = "melee",
                                    .bots = EAGER,
                                    .bot_count = 1,
                                    .games = 6,
                                    .pairs = 2,
                                    .threads = THREADS,
                                    .folder = scratch_folder_path(made->folder, "lab"),
                                    .progress = is_before_the_end};
    for (int run = 0; run < 2; run++, options.progress = NULL) {
        faro_balance *results = NULL;
        assert_int_equal(faro_balance_run(made->content, &options, &results, NULL), FARO_OK);
        assert_true(run == 0 || !faro_balance_is_partial(results));
        faro_balance_destroy(results);
    }
}

static void random_games_are_checked_on_several_threads(void **state) {
    const faro_fuzz_options options = {
        .bots = EAGER, .bot_count = 1, .games = 3, .threads = THREADS, .max_moves = 6};
    faro_fuzz *fuzz = faro_fuzz_run(((fixture *)*state)->content, &options, NULL);
    assert_non_null(fuzz);
    assert_int_equal(faro_fuzz_get_summary(fuzz)->games, options.games);
    assert_int_equal(faro_fuzz_get_summary(fuzz)->failed_games, 0);
    faro_fuzz_destroy(fuzz);
}

/* Relaxed, so that the flags hide no race from the sanitizer. */
typedef struct search_job {
    faro_game *fork;
    atomic_int playouts;
    atomic_bool must_stop;
    faro_status status;
    faro_advice advice;
} search_job;

static bool must_stop(void *context) {
    search_job *job = context;
    atomic_fetch_add_explicit(&job->playouts, 1, memory_order_relaxed);
    return atomic_load_explicit(&job->must_stop, memory_order_relaxed);
}

static void advise(void *user) {
    search_job *job = user;
    const faro_advice_options options = {FARO_MAX_PLAYOUTS, 0, must_stop, job};
    job->status = faro_game_advise(job->fork, &options, &job->advice, NULL);
    atomic_store_explicit(&job->must_stop, true, memory_order_relaxed);
}

static void a_search_is_stopped_while_its_game_is_read(void **state) {
    const faro_content *content = ((fixture *)*state)->content;
    faro_game *game = start_named(content, "melee", 1);
    search_job job = {.fork = faro_game_create(content, NULL)};
    faro_game_fork(job.fork, game);
    faro_thread *thread = faro_thread_start(NULL, advise, &job);
    assert_non_null(thread);
    while (atomic_load_explicit(&job.playouts, memory_order_relaxed) < 4 &&
           !atomic_load_explicit(&job.must_stop, memory_order_relaxed)) {
        (void)read_everything(game);
    }
    atomic_store_explicit(&job.must_stop, true, memory_order_relaxed);
    faro_thread_join(thread);
    assert_int_equal(job.status, FARO_OK);
    assert_in_range(job.playouts, 4, FARO_MAX_PLAYOUTS - 1);
    assert_true(faro_game_is_legal(game, &job.advice.moves[0]));
    faro_game_destroy(job.fork);
    faro_game_destroy(game);
}

typedef struct client {
    const faro_content *content;
    int refusals;
} client;

static void ask_a_server(void *user) {
    static const char *const REQUESTS[] = {"{\"op\": \"start\", \"with\": [\"view\", \"texts\"]}",
                                           "{\"op\": \"apply\", \"game\": 1, \"bot\": \"greedy\"}",
                                           "{\"op\": \"save\", \"game\": 1}"};
    client *asking = user;
    faro_server *server = faro_server_create(asking->content, NULL, NULL);
    for (int i = 0; i < COUNT_OF(REQUESTS); i++) {
        asking->refusals +=
            !server ||
            strstr(faro_server_handle(server, REQUESTS[i], strlen(REQUESTS[i])), "\"error\"");
    }
    (void)faro_server_destroy(server, NULL);
}

static void servers_share_their_content(void **state) {
    client clients[THREADS];
    faro_thread *threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        clients[i] = (client){((fixture *)*state)->content};
        threads[i] = faro_thread_start(NULL, ask_a_server, &clients[i]);
        assert_non_null(threads[i]);
    }
    for (int i = 0; i < THREADS; i++) {
        faro_thread_join(threads[i]);
    }
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(clients[i].refusals, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_batch_is_the_same_on_several_threads),
        cmocka_unit_test(a_stopped_batch_is_that_of_its_first_games),
        cmocka_unit_test(the_balance_lab_stops_and_goes_on_with_several_threads),
        cmocka_unit_test(random_games_are_checked_on_several_threads),
        cmocka_unit_test(a_search_is_stopped_while_its_game_is_read),
        cmocka_unit_test(servers_share_their_content),
    };
    return cmocka_run_group_tests(tests, load_game_with_a_script, unload_game);
}
