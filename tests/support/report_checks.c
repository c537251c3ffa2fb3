#include "support/report_checks.h"

#include <string.h>

#include "support/testing.h"

void check_reported(const faro_report *report, const char *words, int count, const char *file,
                    int line) {
    int actual_count = faro_report_count(report);
    bool found = !words;
    for (int i = 0; i < actual_count && !found; i++) {
        found = strstr(faro_report_get(report, i)->text, words) != NULL;
    }
    if (found && (count < 0 || count == actual_count)) {
        return;
    }
    print_error("expected: %s\nbut the report has %d:\n", words ? words : "nothing", actual_count);
    for (int i = 0; i < actual_count; i++) {
        print_error("  %s\n", faro_report_get(report, i)->text);
    }
    _fail(file, line);
}
