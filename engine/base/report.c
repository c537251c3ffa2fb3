#include "base/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/arena.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/text_encoding.h"

enum {
    CAPACITY = REPORT_ERROR_LIMIT + REPORT_WARNING_LIMIT,
    KEPT_AT_EACH_END = 600, /* bytes of a long message or file name */
    ESCAPE_SIZE = 4,        /* the most that one byte grows to */
    SAFE_TEXT_SIZE = (2 * KEPT_AT_EACH_END + 4 * UTF8_SIZE_LIMIT) * ESCAPE_SIZE,
    PLACE_SIZE = 32,
};

struct faro_report {
    arena texts;
    const faro_host *listener; /* NULL unless it has a log */
    bool is_tentative;
    int count;
    int kept[2];    /* by severity */
    int dropped[2]; /* past the limit */
    bool out_of_memory;
    uint64_t hashes[CAPACITY];
    faro_diagnostic diagnostics[CAPACITY];
};

#define CLOSING(severity, word, message)                                                           \
    { severity, "", 0, 0, message, word ": " message }

static const faro_diagnostic no_memory = CLOSING(FARO_ERROR, "error", "out of memory");
static const faro_diagnostic more_errors =
    CLOSING(FARO_ERROR, "error", "too many errors to show them all; mend these and try again");
static const faro_diagnostic more_warnings =
    CLOSING(FARO_WARNING, "warning", "too many warnings to show them all");

/* The diagnostic that stands for those that could not be kept, or NULL. */
static const faro_diagnostic *closing_diagnostic(const faro_report *report) {
    if (report->out_of_memory) {
        return &no_memory;
    }
    if (report->dropped[FARO_ERROR]) {
        return &more_errors;
    }
    return report->dropped[FARO_WARNING] ? &more_warnings : NULL;
}

static faro_report *create(const faro_host *host, const faro_host *listener, bool is_tentative) {
    faro_report *report = memory_allocate(host, 1, sizeof *report);
    if (report) {
        report->texts.host = host;
        report->listener = listener && listener->log ? listener : NULL;
        report->is_tentative = is_tentative;
    }
    return report;
}

faro_report *faro_report_create(void) {
    return create(NULL, NULL, false);
}

faro_report *faro_report_create_with(const faro_host *host) {
    return create(host, host, false);
}

faro_report *report_create(const faro_host *host) {
    return create(host, NULL, true);
}

faro_report *report_create_for(const faro_host *host, const faro_report *destination) {
    if (destination && destination->is_tentative) {
        return report_create(host);
    }
    return create(host, destination && destination->listener ? destination->listener : host, false);
}

const faro_host *report_host(const faro_report *report) {
    return report ? report->texts.host : NULL;
}

static void tell(const faro_host *listener, const faro_diagnostic *diagnostic) {
    if (listener) {
        listener->log(listener->user, FARO_LOG_DIAGNOSTIC, diagnostic);
    }
}

void faro_report_destroy(faro_report *report) {
    if (report) {
        arena_free(&report->texts);
        faro_free(report);
    }
}

int faro_report_count(const faro_report *report) {
    return report ? report->count + (closing_diagnostic(report) != NULL) : 0;
}

int faro_report_error_count(const faro_report *report) {
    if (!report) {
        return 0;
    }
    return report->kept[FARO_ERROR] + report->dropped[FARO_ERROR] + report->out_of_memory;
}

const faro_diagnostic *faro_report_get(const faro_report *report, int index) {
    if (!report || index < 0 || index > report->count) {
        return NULL;
    }
    return index < report->count ? &report->diagnostics[index] : closing_diagnostic(report);
}

bool report_ran_out(const faro_report *report) {
    return report && report->out_of_memory;
}

void report_out_of_memory(faro_report *report) {
    if (report && !report->out_of_memory) {
        report->out_of_memory = true;
        tell(report->listener, &no_memory);
    }
}

bool report_is_full(const faro_report *report, faro_severity severity) {
    int limit = severity == FARO_ERROR ? REPORT_ERROR_LIMIT : REPORT_WARNING_LIMIT;
    return !report || report->kept[severity] >= limit;
}

static void count_dropped(faro_report *report, faro_severity severity, int count) {
    if (report->dropped[severity] < INT32_MAX / 4) {
        report->dropped[severity] += count;
    }
}

/* Characters that steer a terminal, break the line, or reorder the text around them. */
static bool is_control(uint32_t character) {
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

/* Writes the first character of `text` so that it is safe to print, and returns its size. */
static size_t write_safely(char **end, const char *text) {
    uint32_t character = 0;
    size_t size = utf8_read(text, UTF8_SIZE_LIMIT, &character);
    if (!size) {
        *end += snprintf(*end, sizeof "\\xFF", "\\x%02X", (unsigned)(unsigned char)*text);
        return 1;
    }
    if (character == '\n' || character == '\t') {
        *end += snprintf(*end, sizeof "\\n", "\\%c", character == '\n' ? 'n' : 't');
    } else if (is_control(character) && size == 1) {
        *end += snprintf(*end, sizeof "\\xFF", "\\x%02X", (unsigned)(character & 0xFF));
    } else if (is_control(character)) {
        *end += snprintf(*end, sizeof "\\uFFFF", "\\u%04X", (unsigned)(character & 0xFFFF));
    } else {
        memcpy(*end, text, size);
        *end += size;
    }
    return size;
}

/* The end of a message is kept as well as its start, since that is where the advice is. */
static void make_safe(char safe[SAFE_TEXT_SIZE], const char *text) {
    size_t length = strlen(text);
    char *end = safe;
    for (size_t at = 0; at < length;) {
        if (at >= KEPT_AT_EACH_END && length - at > KEPT_AT_EACH_END + UTF8_SIZE_LIMIT) {
            end += snprintf(end, sizeof "...", "...");
            at = length - KEPT_AT_EACH_END;
            while (at < length - 1 && utf8_is_continuation(text[at])) {
                at++;
            }
        }
        at += write_safely(&end, text + at);
    }
    *end = '\0';
}

static bool is_repeat(const faro_report *report, uint64_t hash, const char *text) {
    for (int i = 0; i < report->count; i++) {
        if (report->hashes[i] == hash && strcmp(report->diagnostics[i].text, text) == 0) {
            return true;
        }
    }
    return false;
}

/* Copies a diagnostic whose message is the tail of its text. */
static void keep(faro_report *report, faro_diagnostic diagnostic, const faro_host *listener) {
    size_t length = strlen(diagnostic.text);
    uint64_t hash = hash_text(diagnostic.text, length);
    if (is_repeat(report, hash, diagnostic.text)) {
        return;
    }
    if (report_is_full(report, diagnostic.severity)) {
        count_dropped(report, diagnostic.severity, 1);
        return;
    }
    tell(listener, &diagnostic);
    diagnostic.text = arena_copy_text(&report->texts, diagnostic.text, length);
    diagnostic.file = arena_copy_text(&report->texts, diagnostic.file, strlen(diagnostic.file));
    if (!diagnostic.text || !diagnostic.file) {
        report_out_of_memory(report);
        return;
    }
    diagnostic.message = diagnostic.text + (length - strlen(diagnostic.message));
    report->hashes[report->count] = hash;
    report->diagnostics[report->count++] = diagnostic;
    report->kept[diagnostic.severity]++;
}

static void write_place(char place[PLACE_SIZE], const faro_diagnostic *diagnostic) {
    if (!*diagnostic->file) {
        place[0] = '\0';
    } else if (diagnostic->line <= 0) {
        snprintf(place, PLACE_SIZE, ": ");
    } else if (diagnostic->column <= 0) {
        snprintf(place, PLACE_SIZE, ":%d: ", diagnostic->line);
    } else {
        snprintf(place, PLACE_SIZE, ":%d:%d: ", diagnostic->line, diagnostic->column);
    }
}

static void add_message(faro_report *report, faro_severity severity, location where,
                        const char *unsafe_message) {
    char file[SAFE_TEXT_SIZE];
    char message[SAFE_TEXT_SIZE];
    char place[PLACE_SIZE];
    char text[2 * SAFE_TEXT_SIZE + 2 * PLACE_SIZE];
    make_safe(file, where.file ? where.file : "");
    make_safe(message, unsafe_message);
    faro_diagnostic diagnostic = {severity, file, where.line, where.column, message, text};
    write_place(place, &diagnostic);
    snprintf(text, sizeof text, "%s%s%s: %s", file, place,
             severity == FARO_ERROR ? "error" : "warning", message);
    keep(report, diagnostic, report->listener);
}

void report_add(faro_report *report, faro_severity severity, location where, const char *format,
                va_list arguments) {
    if (!report) {
        return;
    }
    if (report_is_full(report, severity)) {
        count_dropped(report, severity, 1);
        return;
    }
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    char *message = length >= 0 ? memory_reserve(report->texts.host, (size_t)length + 1) : NULL;
    if (!message) {
        report_out_of_memory(report);
        return;
    }
    vsnprintf(message, (size_t)length + 1, format, arguments);
    add_message(report, severity, where, message);
    faro_free(message);
}

void report_error(faro_report *report, location where, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_add(report, FARO_ERROR, where, format, arguments);
    va_end(arguments);
}

void report_warning(faro_report *report, location where, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_add(report, FARO_WARNING, where, format, arguments);
    va_end(arguments);
}

typedef struct ranked_diagnostic {
    const faro_diagnostic *diagnostic;
    int index; /* keeps those of one place in the order in which they were found */
} ranked_diagnostic;

static int compare_numbers(int left, int right) {
    return (left > right) - (left < right);
}

static int compare_places(const void *left_item, const void *right_item) {
    const ranked_diagnostic *left = left_item;
    const ranked_diagnostic *right = right_item;
    int order = strcmp(left->diagnostic->file, right->diagnostic->file);
    if (!order) {
        order = compare_numbers(left->diagnostic->line, right->diagnostic->line);
    }
    if (!order) {
        order = compare_numbers(left->diagnostic->column, right->diagnostic->column);
    }
    return order ? order : compare_numbers(left->index, right->index);
}

static void merge(faro_report *report, const faro_report *from, bool sorts) {
    if (!report || !from) {
        return;
    }
    ranked_diagnostic ranked[CAPACITY];
    for (int i = 0; i < from->count; i++) {
        ranked[i] = (ranked_diagnostic){&from->diagnostics[i], i};
    }
    if (sorts) {
        qsort(ranked, (size_t)from->count, sizeof *ranked, compare_places);
    }
    const faro_host *listener = report->listener == from->listener ? NULL : report->listener;
    for (int i = 0; i < from->count; i++) {
        keep(report, *ranked[i].diagnostic, listener);
    }
    count_dropped(report, FARO_ERROR, from->dropped[FARO_ERROR]);
    count_dropped(report, FARO_WARNING, from->dropped[FARO_WARNING]);
    if (from->out_of_memory && !report->out_of_memory) {
        report->out_of_memory = true;
        tell(listener, &no_memory);
    }
}

void report_merge(faro_report *report, const faro_report *from) {
    merge(report, from, false);
}

void report_merge_sorted(faro_report *report, const faro_report *from) {
    merge(report, from, true);
}
