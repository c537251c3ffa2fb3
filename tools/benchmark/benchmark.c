/* Times whole games, set-up included, through the public calls: start, list the moves, apply one.
 * tools/benchmark/run compares it with the yardstick. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "faro/sim.h"

typedef struct totals {
    long wins;
    long moves;
    double seconds;
} totals;

/* Returns false if a game faults. */
static bool play(faro_game *game, faro_bot *bot, faro_id scenario, long games, totals *sum) {
    clock_t start = clock();
    for (long seed = 0; seed < games; seed++) {
        faro_bot_reset(bot, (uint64_t)seed, 0);
        faro_status status = faro_game_start(game, scenario, (uint64_t)seed);
        for (const faro_move *move; status == FARO_OK && (move = faro_bot_choose(bot, game));) {
            status = faro_game_apply(game, move);
        }
        if (status != FARO_OK) {
            (void)fprintf(stderr, "seed %ld: %s\n", seed, faro_game_error(game));
            return false;
        }
        sum->wins += faro_game_result(game).winners == 1;
        sum->moves += faro_game_move_count(game);
    }
    sum->seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    return true;
}

static bool measure(const faro_content *content, const char *scenario, long games) {
    faro_game *game = faro_game_create(content, &(faro_game_options){.disposable = true});
    faro_bot *bot = faro_bot_create(content, "eager", NULL);
    totals sum = {0};
    bool played =
        game && bot && play(game, bot, faro_find(content, FARO_SCENARIO, scenario), games, &sum);
    if (played) {
        printf("{\"win_rate\": %.5f, \"moves\": %.3f, \"games_per_second\": %.0f}\n",
               (double)sum.wins / (double)games, (double)sum.moves / (double)games,
               sum.seconds > 0 ? (double)games / sum.seconds : 0);
    }
    faro_bot_destroy(bot);
    faro_game_destroy(game);
    return played;
}

int main(int argc, char **argv) {
    long games = argc == 4 ? strtol(argv[3], NULL, 10) : 0;
    if (games <= 0) {
        (void)fputs("usage: faro-benchmark GAME SCENARIO GAMES\n", stderr);
        return 2;
    }
    faro_report *report = faro_report_create();
    faro_content *content = faro_content_load(&(faro_load_options){.game = argv[1]}, report);
    for (int i = 0; i < faro_report_count(report); i++) {
        (void)fprintf(stderr, "%s\n", faro_report_get(report, i)->text);
    }
    bool measured = content && measure(content, argv[2], games);
    faro_content_destroy(content);
    faro_report_destroy(report);
    return measured ? 0 : 1;
}
