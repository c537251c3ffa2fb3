/* A report's tables as JSON and as CSV. */
#ifndef FARO_BALANCE_DATA_FILES_H
#define FARO_BALANCE_DATA_FILES_H

#include "balance/tables.h"

/* Writes balance.json, whose text `made` keeps, and a CSV file for each table. */
faro_status data_files_write(lab *work, faro_balance *made);

#endif
