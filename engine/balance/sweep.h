/* The versions of a sweep. Each is a mod in the report's folder, so that its replays can be opened,
 * and the game played, with that value. */
#ifndef FARO_BALANCE_SWEEP_H
#define FARO_BALANCE_SWEEP_H

#include "balance/lab.h"

/* Fills the lab's last versions. Without a sweep it does nothing. */
faro_status sweep_load(lab *work);

#endif
