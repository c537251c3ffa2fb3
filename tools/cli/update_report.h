/* What faro test --update did to a golden replay, for people and for programs. */
#ifndef FARO_CLI_UPDATE_REPORT_H
#define FARO_CLI_UPDATE_REPORT_H

#include "faro/suite.h"
#include "text.h"

void print_update(const char *path, const faro_golden_update *update);
/* Adds the member "update". */
void json_add_update(text *json, const faro_golden_update *update);

#endif
