/* Adding diagnostics to a report. */
#ifndef FARO_BASE_REPORT_H
#define FARO_BASE_REPORT_H

#include <stdarg.h>

#include "base/portable.h"
#include "faro/host.h"

typedef struct location {
    const char *file; /* NULL if no file is involved */
    int line;
    int column;
} location;

/* A report keeps this many. The rest are counted, and a last diagnostic says that there are more.
 */
enum { REPORT_ERROR_LIMIT = 500, REPORT_WARNING_LIMIT = 200 };

/* For diagnostics that may yet be dropped or reworded, so no log gets them. */
faro_report *report_create(const faro_host *host);
/* For diagnostics that will all be merged into `destination`, which may be NULL. Its log, or else
 * the host's, gets each at once, and not again at the merge. */
faro_report *report_create_for(const faro_host *host, const faro_report *destination);
/* Whose memory it is in. */
const faro_host *report_host(const faro_report *report);

/* The report may be NULL. An exact repeat of an earlier diagnostic is dropped. Control characters
 * are escaped, and a very long message loses its middle. */
void report_error(faro_report *report, location where, const char *format, ...) PRINTF_LIKE(3, 4);
void report_warning(faro_report *report, location where, const char *format, ...) PRINTF_LIKE(3, 4);
void report_add(faro_report *report, faro_severity severity, location where, const char *format,
                va_list arguments) PRINTF_LIKE(4, 0);
/* An error that needs no memory. */
void report_out_of_memory(faro_report *report);
bool report_ran_out(const faro_report *report);
/* Whether one more would only be counted, so that a costly suggestion can be skipped. */
bool report_is_full(const faro_report *report, faro_severity severity);
/* Copies every diagnostic of `from`, in its order. */
void report_merge(faro_report *report, const faro_report *from);
/* The same, ordered by file, line and column. */
void report_merge_sorted(faro_report *report, const faro_report *from);

#endif
