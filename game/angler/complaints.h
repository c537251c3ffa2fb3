/* What the program tells the terminal. */
#ifndef ANGLER_COMPLAINTS_H
#define ANGLER_COMPLAINTS_H

#include "faro/base.h"

/* Writes a line of both texts to standard error. Returns false, for the caller to pass on. */
bool complain(const char *what, const char *detail);
/* Writes the diagnostics of a report, and destroys it. */
void flush_report(faro_report *report);
/* Shows the latest of all that in a window, if the player may have no terminal. */
void tell_player(bool was_clicked);

#endif
