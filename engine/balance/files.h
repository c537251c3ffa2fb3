/* The folder of a report. */
#ifndef FARO_BALANCE_FILES_H
#define FARO_BALANCE_FILES_H

#include "balance/lab.h"

/* Chooses and makes the lab's folder. It refuses one whose files a pack would load as content. */
faro_status files_open_folder(lab *work);
/* `name` is within the lab's folder. Each reports a failure. */
faro_status files_make_folder(lab *work, const char *name);
faro_status files_write(lab *work, const char *name, const char *text);
const char *files_path(lab *work, const char *name);

#endif
