#include "complaints.h"

#include "faro/packed.h"
#include "faro/ui.h"

#include <stdio.h>

static faro_ui_failure last_words;

/* MinGW's fprintf writes byte by byte, which can tear a letter apart in a console of Windows. */
static void say(const char *start, const char *line) {
    (void)fputs(start, stderr);
    (void)fputs(line, stderr);
    (void)fputc('\n', stderr);
}

bool complain(const char *what, const char *detail) {
    char line[2048];
    (void)snprintf(line, sizeof line, "%s%s", what, detail);
    say("faro-play-angler: ", line);
    faro_ui_failure_add(&last_words, line);
    return false;
}

void flush_report(faro_report *report) {
    for (int i = 0; i < faro_report_count(report); i++) {
        say("", faro_report_get(report, i)->text);
        faro_ui_failure_add(&last_words, faro_report_get(report, i)->text);
    }
    faro_report_destroy(report);
}

void tell_player(bool was_clicked) {
    faro_report *report = faro_report_create();
    faro_packed *packed = faro_packed_find(NULL, report);
    flush_report(report);
    faro_ui_tell_failure(was_clicked ? packed : NULL, last_words.text);
    faro_free(packed);
}
