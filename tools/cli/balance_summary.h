/* The gist of a balance report, for the terminal. */
#ifndef FARO_CLI_BALANCE_SUMMARY_H
#define FARO_CLI_BALANCE_SUMMARY_H

#include "faro/balance.h"

void print_balance_summary(const faro_balance *report);

#endif
