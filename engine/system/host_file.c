/* Reading a file for a program, wherever its host keeps it. */
#include "base/report.h"

#include "system/file_system.h"

void *faro_file_read(const faro_host *host, const char *path, size_t limit, size_t *size,
                     faro_report *report) {
    char *bytes = NULL;
    file_error error = file_read(host, path, limit, &bytes, size);
    if (error) {
        report_error(report, (location){.file = path}, "cannot read this file: %s",
                     file_error_text(error));
    }
    return bytes;
}
