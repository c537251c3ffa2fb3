#include "balance/logbook.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "balance/tallies.h"
#include "base/hash.h"
#include "base/report.h"
#include "faro/system.h"
#include "system/disk.h"

/* It is raised whenever other games would be played, or their outcomes laid out otherwise. */
enum { LOGBOOK_VERSION = 2 };

#define LOGBOOK_SIZE_LIMIT ((size_t)1 << 30)

/* A line has a game's cells, and last a hash of the plan and of all cells so far. The file grows in
 * place, so a kill can at worst leave half a line, which the hash gives away. */
typedef struct logbook {
    const char *path;
    int descriptor;
    int error; /* the first errno */
    bool has_grown;
    char *earlier;
    const char *unread;   /* NULL once no more of it is of use */
    size_t recalled_size; /* new lines go after so many bytes */
    uint64_t hash;
    stored_list cells;
    stored_list letters;
} logbook;

static uint64_t with_text(uint64_t hash, const char *text) {
    return hash_combine(hash, text ? hash_text(text, strlen(text)) : 0);
}

static uint64_t with_version(uint64_t hash, const lab *work, const version *of) {
    for (int i = 0; i < faro_pack_count(of->content); i++) {
        hash = hash_combine(with_text(hash, faro_pack_get(of->content, i)->id),
                            faro_pack_get(of->content, i)->hash);
    }
    for (int i = 0; i < work->combinations; i++) {
        for (int cell = 0; cell < of->starts[i].size; cell++) {
            hash = hash_combine(hash, (uint64_t)of->starts[i].cells[cell]);
        }
    }
    return hash_combine(hash, (uint64_t)of->scenario);
}

static uint64_t hash_of_plan(const lab *work) {
    const faro_balance_options *options = work->options;
    const uint64_t numbers[] = {LOGBOOK_VERSION, options->seed, (uint64_t)work->games,
                                (uint64_t)options->pairs, (uint64_t)work->studies.count};
    uint64_t hash = with_text(with_text(0, FARO_VERSION), options->score);
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        hash = hash_combine(hash, numbers[i]);
    }
    for (int seat = 0; seat < work->seat_count; seat++) {
        hash = with_text(hash, work->bots[seat]);
    }
    for (int i = 0; i < options->only_count; i++) {
        hash = with_text(hash, options->only[i]);
    }
    for (int i = 0; i < work->version_count; i++) {
        hash = with_version(hash, work, &work->versions[i]);
    }
    return hash;
}

uint64_t logbook_hash(uint64_t hash, const faro_value *cells, int count) {
    for (int i = 0; i < count; i++) {
        hash = hash_combine(hash, (uint64_t)cells[i]);
    }
    return hash_combine(hash, (uint64_t)count) >> 1;
}

/* The cells of the first unread line, if it is sound, and where the line after it begins. */
static const faro_value *read_line(lab *work, int *count, const char **next) {
    logbook *log = work->logbook;
    const char *at = log->unread;
    log->cells.count = 0;
    for (char *end = NULL; at && *at != '\n'; at = end != at ? end : NULL) {
        faro_value cell = strtoll(at, &end, 10);
        store_append(&work->store, &log->cells, &cell, sizeof cell);
    }
    const faro_value *cells = log->cells.items;
    *count = log->cells.count - 1;
    bool is_sound =
        at && *count > 0 && (uint64_t)cells[*count] == logbook_hash(log->hash, cells, *count);
    *next = is_sound ? at + 1 : NULL;
    return is_sound ? cells : NULL;
}

const faro_value *logbook_recall(lab *work, job task) {
    logbook *log = work->logbook;
    int count = 0;
    const faro_value *cells = read_line(work, &count, &log->unread);
    if (!cells || !outcome_fits(work, task, cells, count)) {
        log->unread = NULL;
        return NULL;
    }
    log->hash = (uint64_t)cells[count];
    log->recalled_size = (size_t)(log->unread - log->earlier);
    return cells;
}

static faro_status report_failure(lab *work, const char *verb, const char *reason) {
    report_error(work->report, (location){.file = work->logbook->path}, "cannot %s this file: %s",
                 verb, reason);
    return FARO_BAD_INPUT;
}

faro_status logbook_open(lab *work) {
    logbook *log = store_allocate(&work->store, 1, sizeof *log);
    const char *path = store_format(&work->store, "%s/unfinished.txt", work->folder);
    if (work->store.out_of_memory) {
        return FARO_NO_MEMORY;
    }
    *log = (logbook){.path = path, .descriptor = -1, .hash = hash_of_plan(work)};
    work->logbook = log;
    size_t size = 0;
    file_error error =
        file_read(work->store.memory.host, path, LOGBOOK_SIZE_LIMIT, &log->earlier, &size);
    if (error != FILE_OK && error != FILE_MISSING) {
        return error == FILE_NO_MEMORY ? FARO_NO_MEMORY
                                       : report_failure(work, "read", file_error_text(error));
    }
    log->unread = log->earlier;
    int count = 0;
    const char *next = NULL;
    bool is_foreign = size && !read_line(work, &count, &next);
    if (work->store.out_of_memory) {
        return FARO_NO_MEMORY;
    }
    if (is_foreign) {
        report_warning(work->report, (location){.file = path},
                       "this is of other content or options, so the work starts afresh");
        (void)faro_file_remove(path);
    }
    log->descriptor = disk_open_to_append(path);
    return log->descriptor >= 0 ? FARO_OK : report_failure(work, "write", faro_errno_text(errno));
}

void logbook_add(lab *work, const faro_value *cells, int count) {
    logbook *log = work->logbook;
    log->hash = logbook_hash(log->hash, cells, count);
    for (int i = 0; i <= count; i++) {
        char digits[FARO_NUMBER_TEXT_SIZE];
        (void)snprintf(digits, sizeof digits, "%" PRId64 "%c",
                       i < count ? cells[i] : (faro_value)log->hash, i < count ? ' ' : '\n');
        store_add_text(&work->store, &log->letters, digits);
    }
}

void logbook_flush(lab *work) {
    logbook *log = work->logbook;
    if (log->letters.count && !log->error && !work->store.out_of_memory) {
        bool is_written =
            (log->has_grown || disk_cut(log->descriptor, log->recalled_size)) &&
            disk_write(log->descriptor, log->letters.items, (size_t)log->letters.count);
        log->error = is_written ? 0 : errno;
        log->has_grown = true;
    }
    log->letters.count = 0;
}

faro_status logbook_close(lab *work, bool keep) {
    logbook *log = work->logbook;
    faro_free(log ? log->earlier : NULL);
    if (!log || log->descriptor < 0) {
        return FARO_OK;
    }
    if (!keep && log->has_grown) {
        (void)disk_cut(log->descriptor, log->recalled_size);
    }
    if (!disk_close(log->descriptor) && !log->error) {
        log->error = errno;
    }
    return log->error ? report_failure(work, "write", faro_errno_text(log->error)) : FARO_OK;
}

void logbook_remove(const lab *work) {
    (void)faro_file_remove(work->logbook->path);
}
