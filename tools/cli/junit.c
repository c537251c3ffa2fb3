#include "junit.h"

#include <string.h>

#include "host.h"

/* XML has no way to write most control characters, U+FFFE or U+FFFF. */
static bool is_allowed(const char *character, int size) {
    return size > 0 && ((unsigned char)*character >= ' ' || strchr("\t\n\r", *character)) &&
           strncmp(character, "\xef\xbf\xbe", 3) != 0 && strncmp(character, "\xef\xbf\xbf", 3) != 0;
}

static void add_escaped(text *xml, const char *string) {
    while (*string != '\0') {
        int size = character_size(string);
        if (!is_allowed(string, size)) {
            text_add(xml, "\xef\xbf\xbd");
        } else if (strchr("<>&\"\t\n\r", *string)) {
            text_add(xml, "&#%d;", *string);
        } else {
            text_add(xml, "%.*s", size, string);
        }
        string += size > 0 ? size : 1;
    }
}

static void add_attribute(text *xml, const char *name, const char *value) {
    text_add(xml, " %s=\"", name);
    add_escaped(xml, value);
    text_add(xml, "\"");
}

/* A CI server looks for files from the top of the checkout, wherever that was on the runner. */
static void add_with_paths(text *xml, const char *attribute, const char *words) {
    text shortened = {0};
    host_add_shortened(&shortened, words);
    if (attribute) {
        add_attribute(xml, attribute, text_string(&shortened));
    } else {
        add_escaped(xml, text_string(&shortened));
    }
    text_free(&shortened);
}

static void open_case(junit *results, const char *group, const char *name, double seconds) {
    results->counts.tests++;
    results->counts.seconds += seconds;
    text_add(&results->cases, "    <testcase");
    add_attribute(&results->cases, "classname", group);
    add_attribute(&results->cases, "name", name);
    text_add(&results->cases, " time=\"%.3f\"", seconds);
}

static void add_failure(text *xml, const faro_report *report) {
    const char *message = "";
    for (int i = faro_report_count(report) - 1; i >= 0; i--) {
        const faro_diagnostic *each = faro_report_get(report, i);
        message = each->severity == FARO_ERROR ? each->message : message;
    }
    text_add(xml, "<failure");
    add_with_paths(xml, "message", message);
    text_add(xml, ">");
    for (int i = 0; i < faro_report_count(report); i++) {
        add_with_paths(xml, NULL, faro_report_get(report, i)->text);
        text_add(xml, "\n");
    }
    text_add(xml, "</failure>");
}

void junit_add_test(junit *results, const faro_test_info *test, const char *pack, bool passed,
                    const faro_report *report, double seconds) {
    text *xml = &results->cases;
    text group = {0};
    text_add(&group, "%s.%s", pack, test->kind == FARO_GOLDEN_REPLAY ? "replays" : "rules");
    open_case(results, text_string(&group), test->name, seconds);
    text_free(&group);
    add_with_paths(xml, "file", test->file);
    if (test->line > 0) {
        text_add(xml, " line=\"%d\"", test->line);
    }
    text_add(xml, ">");
    if (test->skipped) {
        results->counts.skipped++;
        text_add(xml, "<skipped");
        add_attribute(xml, "message", test->skipped);
        text_add(xml, "/>");
    } else if (!passed) {
        results->counts.failures++;
        add_failure(xml, report);
    }
    text_add(xml, "</testcase>\n");
}

void junit_add_error(junit *results, const char *name, const char *message) {
    results->counts.errors++;
    open_case(results, "faro", name, 0);
    text_add(&results->cases, "><error");
    add_with_paths(&results->cases, "message", message);
    text_add(&results->cases, "/></testcase>\n");
}

static void add_counts(text *xml, const junit_counts *counts) {
    text_add(xml, " tests=\"%d\" failures=\"%d\" errors=\"%d\" time=\"%.3f\"", counts->tests,
             counts->failures, counts->errors, counts->seconds);
}

bool junit_write(const junit *results, const char *name, const char *path) {
    text xml = {0};
    text_add(&xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites");
    add_counts(&xml, &results->counts);
    text_add(&xml, ">\n  <testsuite");
    add_with_paths(&xml, "name", name);
    add_counts(&xml, &results->counts);
    text_add(&xml, " skipped=\"%d\">\n%s  </testsuite>\n</testsuites>\n", results->counts.skipped,
             text_string(&results->cases));
    FILE *file = faro_folder_make_above(path) ? faro_file_open(path, "wb") : NULL;
    bool written = file && fwrite(xml.bytes, 1, xml.length, file) == xml.length;
    written = file && fclose(file) == 0 && written;
    text_free(&xml);
    return written;
}
