/* What must hold for any input, besides that the sanitizers see nothing. A miss aborts. */
#ifndef FARO_TESTS_FUZZ_ORACLES_H
#define FARO_TESTS_FUZZ_ORACLES_H

#include "faro/game.h"
#include "faro/system.h"

_Noreturn void report_finding(const char *format, ...) FARO_PRINTF_LIKE(1, 2);

#define require(condition, ...) ((condition) ? (void)0 : report_finding(__VA_ARGS__))

/* It is UTF-8. `what` is for the finding. */
void require_utf8(const char *what, const char *words);
/* It is also not empty, and has nothing that a terminal would obey. */
void require_message(const char *what, const char *message);
/* A refusal has an error that names a cause, and what is accepted has none. It destroys the report,
 * and returns `accepted`. With FARO_FUZZ_VERBOSE set, it prints the report. */
bool judge_report(faro_report *report, bool accepted);

/* One that keeps its events. */
faro_game *create_game(const faro_content *content);
/* Makes up to so many random moves. */
void play_on(faro_game *game, int moves, faro_rng *rng);
/* The game can be read, described, previewed, forked, and saved and loaded to the same hash, both
 * now and after a few moves, which pass the checks of `faro fuzz` that hold for any content. */
void exercise_game(faro_game *game);
/* Its definitions can be described, and a scenario exercised: the one of this name if it is not
 * NULL. It destroys the content. Returns false if that is NULL. */
bool exercise_content(faro_content *content, const char *scenario_name, uint64_t seed);

#endif
