/* Adding a game's outcome to what the lab knows. */
#ifndef FARO_BALANCE_TALLIES_H
#define FARO_BALANCE_TALLIES_H

#include "balance/lab.h"

/* Whether cells from a file are laid out as the outcome of this job would be. */
bool outcome_fits(const lab *work, job task, const faro_value *cells, int count);
void tally_outcome(lab *work, job task, const faro_value *cells);
/* Adds two games of one seed, for a seat. Returns how much better the first scored. */
faro_number pairing_add(pairing *pairs, const game_result *with, const game_result *without,
                        int seat);

#endif
