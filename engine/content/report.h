/* Adding diagnostics to a report. */
#ifndef FARO_CONTENT_REPORT_H
#define FARO_CONTENT_REPORT_H

#include <stdarg.h>

#include "core/portable.h"
#include "faro/base.h"

typedef struct location {
    const char *file; /* NULL if no file is involved */
    int line;
    int column;
} location;

/* The report may be NULL. An exact repeat of an earlier diagnostic is dropped. */
void report_error(faro_report *report, location where, const char *format, ...) PRINTF_LIKE(3, 4);
void report_warning(faro_report *report, location where, const char *format, ...) PRINTF_LIKE(3, 4);
void report_add(faro_report *report, faro_severity severity, location where, const char *format,
                va_list arguments) PRINTF_LIKE(4, 0);
/* Copies every diagnostic of `from`, ordered by file, line and column. */
void report_merge_sorted(faro_report *report, const faro_report *from);

#endif
