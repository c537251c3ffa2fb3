/* Reading a file for a program, wherever its host keeps it. */
#include <inttypes.h>

#include "base/report.h"
#include "system/file_system.h"

void *faro_file_read(const faro_host *host, const char *path, size_t limit, size_t *size,
                     faro_report *report) {
    char *bytes = NULL;
    file_error error = file_read(host, path, limit, &bytes, size);
    if (error == FILE_TOO_LARGE) {
        bool is_round = limit && limit % (1 << 20) == 0;
        report_error(report, (location){.file = path},
                     "cannot read this file: it is larger than %" PRIu64 " %s, which is the limit",
                     (uint64_t)(is_round ? limit >> 20 : limit), is_round ? "MiB" : "bytes");
    } else if (error) {
        report_error(report, (location){.file = path}, "cannot read this file: %s",
                     file_error_text(error));
    }
    return bytes;
}
