/* Filling a report's tables from what the lab has played. */
#ifndef FARO_BALANCE_RESULTS_H
#define FARO_BALANCE_RESULTS_H

#include "balance/tables.h"
#include "balance/worth.h"

/* plain_results.c: wins, metrics, endings, encounters, and the changes between versions. */
void add_plain_results(lab *work, faro_balance *made);
/* worth_results.c: the studies, and the worth of their things. */
void add_worth_results(lab *work, const judgements *judged, faro_balance *made);
/* findings.c: outliers, endless turns and faults. It writes their replays. */
faro_status add_findings(lab *work, const judgements *judged, faro_balance *made);
/* notes.c: what was played, and what the report leaves out. It comes last. */
void add_notes(lab *work, const judgements *judged, faro_balance *made);

/* The things that are measured, as indices: by study, and then the best first. */
stored_list things_in_order(lab *work, const judgements *judged);

#endif
