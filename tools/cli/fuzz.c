/* faro fuzz */
#include <inttypes.h>
#include <string.h>

#include "faro/fuzz.h"
#include "faro/sim.h"
#include "host.h"
#include "invocation.h"

enum { USUAL_GAMES = 40, MOVES_SHOWN = 25, CASE_COLUMN = 14 };

static const double PROGRESS_SECONDS = 2;

typedef struct progress_clock {
    int64_t games;
    double last_told;
} progress_clock;

static bool tell_progress(const faro_fuzz_progress *progress, void *user) {
    progress_clock *clock = user;
    if (faro_clock_seconds() - clock->last_told >= PROGRESS_SECONDS) {
        clock->last_told = faro_clock_seconds();
        if (progress->shrinking) {
            print_to(stderr, "shrinking failure %d\n", progress->shrinking);
        } else {
            print_to(stderr,
                     "%" PRId64 " of %" PRId64 " games, %" PRId64 " moves, %" PRId64 " failed\n",
                     progress->games, clock->games, progress->moves, progress->failed_games);
        }
    }
    return !faro_was_interrupted();
}

/* Returns false after a usage error. */
static bool read_checks(invocation *call, option id, uint32_t *checks) {
    const char *names[FARO_CHECK_COUNT];
    text listed = {0};
    for (int check = 0; check < FARO_CHECK_COUNT; check++) {
        names[check] = faro_check_name((faro_check)check);
        text_separate(&listed, ", ");
        text_add(&listed, "%s", names[check]);
    }
    bool known = true;
    for (int i = 0; known && i < call->argument_count; i++) {
        const argument *given = &call->arguments[i];
        if (given->id != id) {
            continue;
        }
        known = faro_check_find(given->value) != FARO_CHECK_COUNT;
        const char *nearest = faro_nearest_name(given->value, names, FARO_CHECK_COUNT);
        if (known) {
            *checks |= FARO_CHECK_BIT(faro_check_find(given->value));
        } else if (nearest) {
            fail_usage(call, "there is no check \"%s\"; did you mean \"%s\"?", given->value,
                       nearest);
        } else {
            fail_usage(call, "there is no check \"%s\"; the checks are %s", given->value,
                       text_string(&listed));
        }
    }
    text_free(&listed);
    return known;
}

/* Returns false after a usage error. */
static bool read_options(invocation *call, const char **bots, faro_fuzz_options *options) {
    const char *scenario = argument_value(call, OPTION_SCENARIO);
    *options = (faro_fuzz_options){
        .scenario = scenario ? require_name(call, FARO_SCENARIO, scenario) : 0,
        .bots = bots,
        .bot_count = argument_values(call, OPTION_BOT, bots, FARO_MAX_SEATS),
        .seed = first_seed(call),
        .games = argument_number(call, OPTION_GAMES, USUAL_GAMES),
        .threads = (int)argument_number(call, OPTION_THREADS, 0),
        .max_moves = (int)argument_number(call, OPTION_MAX_MOVES, 0),
        .checker.thorough = find_argument(call, OPTION_THOROUGH) != NULL,
        .no_rescue = find_argument(call, OPTION_NO_RESCUE) != NULL,
        .no_shrink = find_argument(call, OPTION_NO_SHRINK) != NULL,
        .from_seed = find_argument(call, OPTION_FROM_SEED) != NULL,
    };
    uint32_t wanted = 0;
    uint32_t skipped = 0;
    if ((scenario && !options->scenario) || !check_game_options(call) ||
        !read_checks(call, OPTION_CHECK, &wanted) || !read_checks(call, OPTION_SKIP, &skipped)) {
        return false;
    }
    options->options = call->options;
    options->option_count = call->option_count;
    options->checker.checks = (wanted ? wanted : FARO_ALL_CHECKS) & ~skipped;
    if (!options->checker.checks) {
        fail_usage(call, "--skip leaves no check to make");
    } else if (options->bot_count > FARO_MAX_SEATS) {
        fail_usage(call, "no scenario has more than %d seats", FARO_MAX_SEATS);
    }
    return options->checker.checks && options->bot_count <= FARO_MAX_SEATS;
}

/* Such as "fuzz/boat_holds_three.jsonl". A file that is there is never replaced. */
static void choose_path(const invocation *call, const faro_failure *found, text *path) {
    const faro_violation *broken = &found->violation;
    const char *folder = argument_value(call, OPTION_INTO);
    text stem = {0};
    text_add(&stem, "%s%s%s",
             broken->invariant ? faro_name(call->content, FARO_INVARIANT, broken->invariant)
                               : faro_check_name(broken->check),
             broken->culprit ? "-" : "",
             faro_name(call->content, FARO_DEFINITION, broken->culprit));
    for (int copy = 1; copy == 1 || faro_file_exists(text_string(path)); copy++) {
        text_clear(path);
        text_add(path, "%s/%s", folder && *folder ? folder : "fuzz", text_string(&stem));
        if (copy > 1) {
            text_add(path, "-%d", copy);
        }
        text_add(path, ".jsonl");
    }
    text_free(&stem);
}

static void add_failure(invocation *call, const faro_fuzz *fuzz, int index, const char *path) {
    const faro_failure *found = faro_fuzz_get_failure(fuzz, index);
    const faro_violation *broken = &found->violation;
    const faro_content *content = call->content;
    text *json = &call->json;
    json_open(json, NULL, '{');
    json_add_string(json, "check", faro_check_name(broken->check));
    json_add_string(json, "invariant", faro_full_name(content, FARO_INVARIANT, broken->invariant));
    json_add_string(json, "culprit", faro_full_name(content, FARO_DEFINITION, broken->culprit));
    json_add_string(json, "message", broken->message);
    json_add_string(json, "file", broken->file);
    json_add_whole(json, "line", broken->line);
    json_add_whole(json, "games", found->games);
    json_open(json, "found", '{');
    json_add_string(json, "scenario",
                    faro_full_name(content, FARO_SCENARIO, found->found_scenario));
    json_add_seed(json, "seed", found->found_seed);
    json_add_whole(json, "moves", found->found_moves);
    json_close(json, '}');
    json_add_string(json, "replay", path);
    json_add_seed(json, "seed", found->seed);
    json_add_boolean(json, "from_save", found->from_save);
    json_add_boolean(json, "repeats", found->repeats);
    json_open(json, "moves", '[');
    for (int move = 0; move < found->moves; move++) {
        json_add_string(json, NULL, faro_fuzz_get_move(fuzz, index, move));
    }
    json_close(json, ']');
    json_close(json, '}');
}

static void print_failure(const invocation *call, const faro_fuzz *fuzz, int index,
                          const char *path) {
    const faro_failure *found = faro_fuzz_get_failure(fuzz, index);
    const faro_violation *broken = &found->violation;
    print("FAIL  %s: %s\n", faro_check_name(broken->check), broken->message);
    if (*broken->file) {
        print("      see %s:%d:%d\n", broken->file, broken->line, broken->column);
    }
    print("      in %" PRId64 " game%s, first in %s with the seed %" PRIu64 ", after %d move%s\n",
          found->games, plural(found->games),
          faro_name(call->content, FARO_SCENARIO, found->found_scenario), found->found_seed,
          found->found_moves, plural(found->found_moves));
    if (!found->repeats) {
        print(
            "      The same moves did not fail again: something depends on more than the state.\n");
    }
    print("      %s: %d move%s from %s seed %" PRIu64 "\n", *path ? path : "not written",
          found->moves, plural(found->moves), found->from_save ? "a save of the" : "the",
          found->seed);
    int first = found->moves > MOVES_SHOWN ? found->moves - MOVES_SHOWN : 0;
    for (int move = first; move < found->moves; move++) {
        print("      %4d  %s\n", move + 1, faro_fuzz_get_move(fuzz, index, move));
    }
    print("\n");
}

static void tell_failure(invocation *call, const faro_fuzz *fuzz, int index) {
    text path = {0};
    choose_path(call, faro_fuzz_get_failure(fuzz, index), &path);
    if (faro_fuzz_write_replay(fuzz, index, text_string(&path), call->report) != FARO_OK) {
        text_clear(&path);
    }
    if (call->wants_json) {
        add_failure(call, fuzz, index, text_string(&path));
    } else {
        print_failure(call, fuzz, index, text_string(&path));
    }
    text_free(&path);
}

static void add_summary(text *json, const faro_fuzz_summary *sums) {
    json_add_whole(json, "games", sums->games);
    json_add_whole(json, "finished_games", sums->finished_games);
    json_add_whole(json, "failed_games", sums->failed_games);
    json_add_whole(json, "moves", sums->moves);
    json_add_whole(json, "longest_game", sums->longest_game);
    json_add_whole(json, "rescues", sums->rescues);
    json_add_hash(json, "digest", sums->digest);
    json_open(json, "cases", '{');
    for (int check = 0; check < FARO_CHECK_COUNT; check++) {
        json_add_whole(json, faro_check_name((faro_check)check), sums->cases[check]);
    }
    json_close(json, '}');
}

static const char *why_no_cases(faro_check check) {
    if (check == FARO_CHECK_STATS) {
        return "  (no bar, and no stat that is modified or listened to, was met)";
    }
    return check == FARO_CHECK_INVARIANTS ? "  (no invariant was met)" : "";
}

static void print_summary(const faro_fuzz_summary *sums, uint32_t checks) {
    print("%-*s %11s\n", CASE_COLUMN, "check", "cases");
    for (int check = 0; check < FARO_CHECK_COUNT; check++) {
        if (checks & FARO_CHECK_BIT(check)) {
            print("%-*s %11" PRId64 "%s\n", CASE_COLUMN, faro_check_name((faro_check)check),
                  sums->cases[check], sums->cases[check] ? "" : why_no_cases((faro_check)check));
        }
    }
    print("\n%" PRId64 " game%s, %" PRId64 " played to the end, %" PRId64 " failed\n", sums->games,
          plural(sums->games), sums->finished_games, sums->failed_games);
    print("%" PRId64 " move%s, %d in the longest game, %" PRId64 " rescue%s; digest %016" PRIx64
          "\n",
          sums->moves, plural(sums->moves), sums->longest_game, sums->rescues,
          plural(sums->rescues), sums->digest);
}

static exit_status tell_result(invocation *call, const faro_fuzz *fuzz,
                               const faro_fuzz_options *options) {
    const faro_fuzz_summary *sums = faro_fuzz_get_summary(fuzz);
    json_open(&call->json, "failures", '[');
    for (int i = 0; i < sums->failure_count; i++) {
        tell_failure(call, fuzz, i);
    }
    json_close(&call->json, ']');
    if (call->wants_json) {
        add_summary(&call->json, sums);
    } else {
        print_summary(sums, options->checker.checks);
    }
    if (sums->failure_count == FARO_MAX_FAILURES) {
        warn(call, "only the first %d different failures are kept", FARO_MAX_FAILURES);
    }
    if (sums->games < options->games) {
        warn(call, "stopped after %" PRId64 " of %" PRId64 " games", sums->games, options->games);
    }
    return sums->failed_games ? STATUS_FAILURE : STATUS_SUCCESS;
}

static exit_status run_fuzz(invocation *call) {
    if (!load_content(call, false)) {
        return STATUS_FAILURE;
    }
    const char *bots[FARO_MAX_SEATS];
    faro_fuzz_options options;
    if (!read_options(call, bots, &options)) {
        return STATUS_USAGE;
    }
    flush_report(call);
    progress_clock clock = {options.games, faro_clock_seconds()};
    options.progress = tell_progress;
    options.user = &clock;
    faro_interrupts_catch();
    faro_fuzz *fuzz = faro_fuzz_run(call->content, &options, call->report);
    exit_status status = fuzz ? tell_result(call, fuzz, &options) : STATUS_USAGE;
    faro_fuzz_destroy(fuzz);
    return status;
}

const command_info fuzz_command = {
    .name = "fuzz",
    .summary = "Look for bugs by random play, and shrink each to a short replay",
    .description = "Plays seeded random games, 40 from the seed 1 by default, and checks the "
                   "engine's invariants and the packs' own. Each failure becomes a short replay in "
                   "the folder fuzz/, ready to keep in tests/. Without --scenario and --bot, it "
                   "plays them all.",
    .example = "faro fuzz beacon --games 200 --threads 4",
    .optional =
        OPTIONS(OPTION_SCENARIO, OPTION_BOT, OPTION_GAMES, OPTION_SEED, OPTION_OPTION,
                OPTION_THREADS, OPTION_MAX_MOVES, OPTION_CHECK, OPTION_SKIP, OPTION_THOROUGH,
                OPTION_NO_RESCUE, OPTION_NO_SHRINK, OPTION_FROM_SEED, OPTION_INTO, OPTION_JSON),
    .run = run_fuzz,
};
