/* Times the verifying of a won game: reading the replay, playing it, and every state hash. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "faro/record.h"
#include "faro/sim.h"

enum { MOST_SEEDS = 1000, MOST_ROUNDS = 1000 };

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* `recorder` may be NULL. Returns whether seat 0 wins. */
static bool play(faro_game *game, faro_bot *bot, faro_recorder *recorder) {
    faro_bot_reset(bot, faro_game_seed(game), 0);
    faro_status status = FARO_OK;
    for (const faro_move *move; status == FARO_OK && (move = faro_bot_choose(bot, game));) {
        status = recorder ? faro_recorder_apply(recorder, move) : faro_game_apply(game, move);
    }
    return faro_game_result(game).winners == 1;
}

/* Records the first seed that the bot wins. */
static bool record_a_win(const faro_content *content, const char *bot_name, const char *path,
                         faro_report *report) {
    faro_game *game = faro_game_create(content, NULL);
    faro_bot *bot = faro_bot_create(content, bot_name, report);
    faro_id scenario = faro_default_scenario(content);
    bool is_recorded = false;
    for (uint64_t seed = 1; game && bot && seed <= MOST_SEEDS; seed++) {
        if (faro_game_start(game, scenario, seed) == FARO_OK && play(game, bot, NULL)) {
            (void)faro_game_start(game, scenario, seed);
            faro_recorder *recorder = faro_recorder_create(game, path, report);
            is_recorded = recorder && play(game, bot, recorder);
            is_recorded &= faro_recorder_finish(recorder, report) == FARO_OK;
            printf("seed %d is won in %d moves\n", (int)seed, faro_game_move_count(game));
            break;
        }
    }
    faro_bot_destroy(bot);
    faro_game_destroy(game);
    return is_recorded;
}

static int compare_times(const void *left, const void *right) {
    double difference = *(const double *)left - *(const double *)right;
    return (difference > 0) - (difference < 0);
}

static void print_times(const char *name, double *times, int count) {
    qsort(times, (size_t)count, sizeof *times, compare_times);
    printf("%-22s %8.1f %8.1f %8.1f\n", name, times[0], times[count / 2], times[count - 1]);
}

/* Each round loads the content afresh, as the command does. */
static bool measure(const faro_load_options *options, const char *path, int rounds,
                    faro_report *report) {
    static double verifying[MOST_ROUNDS];
    static double both[MOST_ROUNDS];
    for (int i = 0; i < rounds; i++) {
        double start = milliseconds();
        faro_content *content = faro_content_load(options, report);
        double loaded = milliseconds();
        bool matches = content && faro_replay_verify(content, path, NULL, report) == FARO_OK;
        double end = milliseconds();
        faro_content_destroy(content);
        if (!matches) {
            return false;
        }
        verifying[i] = end - loaded;
        both[i] = end - start;
    }
    printf("%-22s %8s %8s %8s\n", "ms", "least", "median", "most");
    print_times("verify", verifying, rounds);
    print_times("load content + verify", both, rounds);
    return true;
}

int main(int argc, char **argv) {
    long rounds = argc == 5 ? strtol(argv[3], NULL, 10) : 0;
    if (rounds <= 0 || rounds > MOST_ROUNDS) {
        (void)fprintf(
            stderr,
            "usage: faro-verify-benchmark GAME BOT ROUNDS SCRATCH_FILE, with up to %d rounds\n",
            MOST_ROUNDS);
        return 2;
    }
    faro_report *report = faro_report_create();
    const faro_load_options options = {.game = argv[1]};
    faro_content *content = faro_content_load(&options, report);
    bool is_recorded = content && record_a_win(content, argv[2], argv[4], report);
    faro_content_destroy(content);
    bool measured = is_recorded && measure(&options, argv[4], (int)rounds, report);
    for (int i = 0; i < faro_report_count(report); i++) {
        (void)fprintf(stderr, "%s\n", faro_report_get(report, i)->text);
    }
    if (!is_recorded) {
        (void)fputs("no won game could be recorded\n", stderr);
    }
    faro_report_destroy(report);
    return measured ? 0 : 1;
}
