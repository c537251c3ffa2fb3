#include "balance/logbook.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/report.h"
#include "faro/system.h"
#include "system/file_system.h"
#include "system/output_file.h"

/* It is raised whenever other games would be played, or their outcomes laid out otherwise. */
enum { LOGBOOK_VERSION = 2 };

#define LOGBOOK_SIZE_LIMIT ((size_t)1 << 30)

/* A line has a game's cells, and last a hash of the plan and of all cells so far. */
typedef struct logbook {
    const char *path;
    output_file *file;
    char *earlier;
    const char *unread;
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

const faro_value *logbook_recall(lab *work, int *count) {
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
    log->unread = is_sound ? at + 1 : NULL;
    return is_sound ? cells : NULL;
}

faro_status logbook_open(lab *work) {
    const faro_host *host = work->store.memory.host;
    logbook *log = store_allocate(&work->store, 1, sizeof *log);
    const char *path = store_format(&work->store, "%s/unfinished.txt", work->folder);
    size_t size = 0;
    if (work->store.out_of_memory ||
        file_read(host, path, LOGBOOK_SIZE_LIMIT, &log->earlier, &size) == FILE_NO_MEMORY) {
        return FARO_NO_MEMORY;
    }
    work->logbook = log;
    log->path = path;
    log->hash = hash_of_plan(work);
    log->unread = log->earlier;
    int count = 0;
    if (log->earlier && size && !logbook_recall(work, &count)) {
        report_warning(work->report, (location){.file = path},
                       "this is of other content or options, so the work starts afresh");
        (void)faro_file_remove(path);
    }
    log->unread = log->unread ? log->earlier : NULL;
    const char *problem = NULL;
    log->file = output_file_open(host, path, &problem);
    if (!log->file) {
        report_error(work->report, (location){.file = path}, "cannot write this file: %s", problem);
    }
    return log->file ? FARO_OK : FARO_BAD_INPUT;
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
    if (log->letters.count && !work->store.out_of_memory) {
        output_file_write(log->file, log->letters.items, (size_t)log->letters.count);
    }
    log->letters.count = 0;
}

faro_status logbook_close(lab *work, bool keep) {
    logbook *log = work->logbook;
    const char *problem = NULL;
    if (log && log->file && keep && !log->unread) {
        problem = output_file_close(log->file);
    } else if (log && log->file) {
        output_file_abandon(log->file);
    }
    if (problem) {
        report_error(work->report, (location){.file = log->path}, "cannot write this file: %s",
                     problem);
    }
    faro_free(log ? log->earlier : NULL);
    return problem ? FARO_BAD_INPUT : FARO_OK;
}

void logbook_remove(const lab *work) {
    (void)faro_file_remove(work->logbook->path);
}
