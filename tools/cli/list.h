/* What faro list can list. */
#ifndef FARO_CLI_LIST_H
#define FARO_CLI_LIST_H

/* The words that it takes for WHAT, by index from 0. NULL past the last one. */
const char *listing_name(int index);

#endif
