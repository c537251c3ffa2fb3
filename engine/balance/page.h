/* A report as one HTML page, which needs no other file and no script. */
#ifndef FARO_BALANCE_PAGE_H
#define FARO_BALANCE_PAGE_H

#include "balance/tables.h"

/* Empty if memory runs out. */
const char *page_of(const faro_balance *report, text_store *store);

#endif
