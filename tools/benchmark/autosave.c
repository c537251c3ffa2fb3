/* Times an autosave after every move of whole games, and the loading of each. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "faro/record.h"
#include "faro/sim.h"

enum { MOST_MOVES = 100000 };

typedef enum measure { AUTOSAVE, AUTOSAVE_PROCESSOR, LOAD, SIZE, MEASURE_COUNT } measure;

typedef struct samples {
    double values[MEASURE_COUNT][MOST_MOVES];
    int count;
} samples;

typedef struct session {
    faro_game *game;
    faro_game *loaded;
    faro_bot *bot;
    faro_saves *saves;
    faro_report *report;
} session;

static double milliseconds(clockid_t which) {
    struct timespec now;
    clock_gettime(which, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static bool take_sample(const session *with, samples *taken) {
    int at = taken->count++;
    double start = milliseconds(CLOCK_MONOTONIC);
    double processor_start = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    bool saved = faro_saves_autosave(with->saves, with->game, with->report) == FARO_OK;
    taken->values[AUTOSAVE_PROCESSOR][at] =
        milliseconds(CLOCK_PROCESS_CPUTIME_ID) - processor_start;
    taken->values[AUTOSAVE][at] = milliseconds(CLOCK_MONOTONIC) - start;
    char *text = saved ? faro_game_save(with->game, with->report) : NULL;
    size_t size = text ? strlen(text) : 0;
    processor_start = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    bool loaded = text && faro_game_load(with->loaded, text, size, with->report) == FARO_OK;
    taken->values[LOAD][at] = milliseconds(CLOCK_PROCESS_CPUTIME_ID) - processor_start;
    taken->values[SIZE][at] = (double)size / 1000;
    faro_free(text);
    return loaded;
}

static bool play(const session *with, faro_id scenario, uint64_t seed, samples *taken) {
    faro_bot_reset(with->bot, seed, 0);
    bool well = faro_game_start(with->game, scenario, seed) == FARO_OK;
    while (well && taken->count < MOST_MOVES) {
        const faro_move *move = faro_bot_choose(with->bot, with->game);
        if (!move) {
            break;
        }
        well = faro_game_apply(with->game, move) == FARO_OK && take_sample(with, taken);
    }
    if (!well) {
        (void)fprintf(stderr, "seed %d stopped. %s\n", (int)seed, faro_game_error(with->game));
    }
    return well;
}

static int compare_values(const void *left, const void *right) {
    double difference = *(const double *)left - *(const double *)right;
    return (difference > 0) - (difference < 0);
}

static void print_samples(samples *taken) {
    static const char *const names[] = {"autosave, ms", "  of which processor",
                                        "load, processor ms", "size, kB"};
    int count = taken->count;
    printf("%6d moves %18s %8s %8s\n", count, "median", "99 %", "most");
    for (int i = 0; count && i < MEASURE_COUNT; i++) {
        double *values = taken->values[i];
        qsort(values, (size_t)count, sizeof *values, compare_values);
        printf("%-22s %8.2f %8.2f %8.2f\n", names[i], values[count / 2], values[count * 99 / 100],
               values[count - 1]);
    }
}

static bool run(const faro_content *content, const char *scenario, long games, const char *folder,
                faro_report *report) {
    session with = {faro_game_create(content, NULL), faro_game_create(content, NULL),
                    faro_bot_create(content, "eager", report),
                    faro_saves_create(content, folder, report), report};
    samples *taken = calloc(1, sizeof *taken);
    bool well = with.game && with.loaded && with.bot && with.saves && taken;
    for (long seed = 0; well && seed < games; seed++) {
        well = play(&with, faro_find(content, FARO_SCENARIO, scenario), (uint64_t)seed, taken);
    }
    if (well) {
        print_samples(taken);
    }
    free(taken);
    faro_saves_destroy(with.saves);
    faro_bot_destroy(with.bot);
    faro_game_destroy(with.loaded);
    faro_game_destroy(with.game);
    return well;
}

int main(int argc, char **argv) {
    long games = argc == 5 && *argv[4] ? strtol(argv[3], NULL, 10) : 0;
    if (games <= 0) {
        (void)fputs("usage: faro-autosave-benchmark GAME SCENARIO GAMES SCRATCH_FOLDER\n", stderr);
        return 2;
    }
    faro_report *report = faro_report_create();
    faro_content *content = faro_content_load(&(faro_load_options){.game = argv[1]}, report);
    bool measured = content && run(content, argv[2], games, argv[4], report);
    for (int i = 0; i < faro_report_count(report); i++) {
        (void)fprintf(stderr, "%s\n", faro_report_get(report, i)->text);
    }
    faro_content_destroy(content);
    faro_report_destroy(report);
    return measured ? 0 : 1;
}
