/* Times forks at every decision of some games, beside a plain copy of 4 kB as a measure of the
 * machine. tools/benchmark/scale runs it. */
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "faro/sim.h"

enum { GAMES = 20, REPEATS = 2000, PAGE_SIZE = 4096 };

typedef struct timings {
    clock_t forks;
    clock_t deals;
    clock_t copies;
    long count;
} timings;

static void time_decision(const faro_game *game, faro_game *fork, timings *sum) {
    static char pages[2][PAGE_SIZE];
    void *(*volatile copy)(void *, const void *, size_t) = memcpy;
    clock_t start = clock();
    for (int i = 0; i < REPEATS; i++) {
        faro_game_fork(fork, game);
    }
    clock_t forked = clock();
    for (int i = 0; i < REPEATS; i++) {
        (void)faro_game_fork_for_seat(fork, game, faro_game_seat(game), (uint64_t)i);
    }
    clock_t dealt = clock();
    for (int i = 0; i < REPEATS; i++) {
        copy(pages[0], pages[1], PAGE_SIZE);
    }
    sum->copies += clock() - dealt;
    sum->deals += dealt - forked;
    sum->forks += forked - start;
    sum->count += REPEATS;
}

static double nanoseconds(clock_t time, long count) {
    return (double)time / CLOCKS_PER_SEC * 1e9 / (double)count;
}

static bool measure(const faro_content *content, const char *scenario) {
    const faro_game_options disposable = {.disposable = true};
    faro_game *game = faro_game_create(content, &disposable);
    faro_game *fork = faro_game_create(content, &disposable);
    faro_bot *bot = faro_bot_create(content, "eager", NULL);
    timings sum = {0};
    for (uint64_t seed = 1; game && fork && bot && seed <= GAMES; seed++) {
        faro_status status =
            faro_game_start(game, faro_find(content, FARO_SCENARIO, scenario), seed);
        for (const faro_move *move; status == FARO_OK && (move = faro_bot_choose(bot, game));) {
            time_decision(game, fork, &sum);
            status = faro_game_apply(game, move);
        }
    }
    if (sum.count) {
        printf("%s: a fork takes %.0f ns, or %.1f copies of 4 kB; one for a seat %.0f ns\n",
               scenario, nanoseconds(sum.forks, sum.count), (double)sum.forks / (double)sum.copies,
               nanoseconds(sum.deals, sum.count));
    } else {
        (void)fprintf(stderr, "the scenario %s could not be played\n", scenario);
    }
    faro_bot_destroy(bot);
    faro_game_destroy(fork);
    faro_game_destroy(game);
    return sum.count > 0;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        (void)fputs("usage: faro-fork-benchmark GAME SCENARIO\n", stderr);
        return 2;
    }
    faro_report *report = faro_report_create();
    faro_content *content = faro_content_load(&(faro_load_options){.game = argv[1]}, report);
    for (int i = 0; i < faro_report_count(report); i++) {
        (void)fprintf(stderr, "%s\n", faro_report_get(report, i)->text);
    }
    bool measured = content && measure(content, argv[2]);
    faro_content_destroy(content);
    faro_report_destroy(report);
    return measured ? 0 : 1;
}
