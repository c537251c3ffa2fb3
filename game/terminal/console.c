#include "terminal/console.h"

#include "faro/system.h"
#include "faro/ui.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

static faro_ui_failure last_words;

const char *console_last_words(void) {
    return last_words.text;
}

/* How many bytes the control character here takes, or 0. Those from U+0080 to U+009F take two. */
static size_t control_size(const char *text) {
    const unsigned char *byte = (const unsigned char *)text;
    if (byte[0] == 0xc2 && byte[1] >= 0x80 && byte[1] <= 0x9f) {
        return 2;
    }
    return byte[0] < ' ' || byte[0] == 0x7f;
}

/* In runs, as a console of Windows may not join the bytes of a letter that come one by one. */
void console_put(FILE *stream, const char *text) {
    while (*text != '\0') {
        size_t length = 0;
        while (control_size(text + length) == 0) {
            length++;
        }
        (void)fwrite(text, 1, length, stream);
        text += length;
        if (*text != '\0') {
            (void)fputc(' ', stream);
            text += control_size(text);
        }
    }
}

void console_say(const char *format, ...) {
    char line[2048];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(line, sizeof line, format, values);
    va_end(values);
    faro_ui_failure_add(&last_words, line);
    (void)fputs("faro-play: ", stderr);
    console_put(stderr, line);
    (void)fputc('\n', stderr);
}

void console_flush_report(faro_report *report) {
    if (report == NULL) {
        return;
    }
    for (int i = 0; i < faro_report_count(report); i++) {
        if (faro_report_get(report, i)->severity == FARO_ERROR) {
            faro_ui_failure_add(&last_words, faro_report_get(report, i)->text);
        }
        console_put(stderr, faro_report_get(report, i)->text);
        (void)fputc('\n', stderr);
    }
    faro_report_destroy(report);
}

bool console_open_log(FILE **file, const char *path) {
    *file = path != NULL && faro_folder_make_above(path) ? faro_file_open(path, "wb") : NULL;
    if (path != NULL && *file == NULL) {
        console_say("cannot write %s: %s", path, faro_errno_text(errno));
        return false;
    }
    return true;
}

bool console_close_log(FILE *file, const char *path) {
    if (file == NULL) {
        return true;
    }
    bool failed = ferror(file) != 0;
    if (fclose(file) != 0 || failed) {
        console_say("cannot write all of %s", path);
        return false;
    }
    return true;
}
