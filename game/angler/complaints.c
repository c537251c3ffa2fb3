#include "complaints.h"

#include <stdio.h>

bool complain(const char *what, const char *detail) {
    (void)fprintf(stderr, "faro-play-angler: %s%s\n", what, detail);
    return false;
}

void flush_report(faro_report *report) {
    for (int i = 0; i < faro_report_count(report); i++) {
        (void)fprintf(stderr, "%s\n", faro_report_get(report, i)->text);
    }
    faro_report_destroy(report);
}
