/* The outcomes of the games so far, in a file. The lab always plays the same games in the same
 * order, so a run that was stopped is carried on by reading them back instead. */
#ifndef FARO_BALANCE_LOGBOOK_H
#define FARO_BALANCE_LOGBOOK_H

#include "balance/lab.h"

/* What ends the line of a game, from what ended the line before it. */
uint64_t logbook_hash(uint64_t hash, const faro_value *cells, int count);

/* Reads what an earlier run of the same plan left, and opens the file to add to it. */
faro_status logbook_open(lab *work);
/* The cells of the next game, valid until the next call, or NULL if the earlier run ends here. */
const faro_value *logbook_recall(lab *work, job task);
/* For a game that was played, not recalled. */
void logbook_add(lab *work, const faro_value *cells, int count);
/* Hands what has been added to the system. */
void logbook_flush(lab *work);
/* Without `keep`, it drops the games that were added. The logbook may be NULL. */
faro_status logbook_close(lab *work, bool keep);
/* For when the work is done. */
void logbook_remove(const lab *work);

#endif
