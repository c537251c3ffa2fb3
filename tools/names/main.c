/* faro-names writes faro/names.h during the build. The faro command includes that header, so it
 * cannot be the one to write it. */
#include <errno.h>
#include <string.h>

#include "faro/system.h"
#include "name_header.h"

static faro_content *load(const char *folder) {
    faro_report *report = faro_report_create();
    faro_content *content = faro_content_load(&(faro_load_options){.game = folder}, report);
    for (int i = 0; report && i < faro_report_count(report); i++) {
        (void)fprintf(stderr, "%s\n", faro_report_get(report, i)->text);
    }
    faro_report_destroy(report);
    return content;
}

static bool write_header(const faro_content *content, const char *path) {
    FILE *stream = faro_file_open(path, "wb");
    if (!stream) {
        (void)fprintf(stderr, "faro-names: cannot write %s: %s\n", path, faro_errno_text(errno));
        return false;
    }
    char problem[2048] = "the write failed";
    bool written = name_header_write(content, stream, problem, sizeof problem) && !ferror(stream);
    if (fclose(stream) != 0 || !written) {
        (void)fprintf(stderr, "faro-names: cannot write %s: %s\n", path, problem);
        return false;
    }
    return true;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        (void)fputs("usage: faro-names PACK_FOLDER OUTPUT\n", stderr);
        return 2;
    }
    faro_content *content = load(argv[1]);
    bool written = content && write_header(content, argv[2]);
    faro_content_destroy(content);
    return written ? 0 : 1;
}
