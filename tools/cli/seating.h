/* Who sits at each seat of a scenario, as --scenario and --bot say. */
#ifndef FARO_CLI_SEATING_H
#define FARO_CLI_SEATING_H

#include "faro/sim.h"
#include "invocation.h"

typedef struct seating {
    int count;
    const char *names[FARO_MAX_SEATS];
    faro_bot *bots[FARO_MAX_SEATS]; /* NULL for a person */
} seating;

typedef exit_status seated_command(invocation *call, faro_id scenario, const seating *seats);

/* Loads the content, chooses the scenario, fills its seats and runs the command. With `people`,
 * the name "human" is allowed, and without any --bot a person faces eager bots. */
exit_status seat_and_run(invocation *call, bool people, seated_command *command);
/* The seating alone. Returns false after a usage error; either way, the caller frees the seats. */
bool seating_fill(seating *seats, invocation *call, faro_id scenario, bool people);
/* Names who takes each seat, by one --bot for all or one for each. With none, names[0] takes all.
 * Returns false after a usage error. */
bool name_bots(invocation *call, faro_id scenario, const char *names[FARO_MAX_SEATS]);
void seating_free(seating *seats);
/* Readies the bots for the game of that seed. */
void seating_reset(const seating *seats, uint64_t seed);

#endif
