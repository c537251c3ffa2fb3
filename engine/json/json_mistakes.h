/* Explains a syntax error in terms of what its author probably meant. */
#ifndef FARO_JSON_JSON_MISTAKES_H
#define FARO_JSON_JSON_MISTAKES_H

#include "base/report.h"

/* Reports why `text` stops being JSON at the token of that index, counted from 0. */
void json_report_mistake(const char *file, const char *text, int token_index, faro_report *report);

#endif
