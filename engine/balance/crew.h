/* Playing jobs on several threads. Outcomes are tallied in the order of the jobs, so nothing
 * depends on who played which. */
#ifndef FARO_BALANCE_CREW_H
#define FARO_BALANCE_CREW_H

#include "balance/lab.h"

/* If memory runs out, here or later, the lab's store says so and the lab is stopped. */
void crew_create(lab *work);
/* The crew may be NULL. */
void crew_destroy(lab *work);
/* Queues a job, and plays the queue if it is full. Once the lab is stopped, it does nothing. */
void crew_add(lab *work, job task);
/* Plays what is queued. */
void crew_finish(lab *work);

#endif
