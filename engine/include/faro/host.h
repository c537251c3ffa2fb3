/* What a program can supply in place of malloc, a log and the disk. None of it is needed. */
#ifndef FARO_HOST_H
#define FARO_HOST_H

#include "faro/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- File sources ---- */

typedef enum faro_path_kind { FARO_PATH_MISSING, FARO_PATH_FILE, FARO_PATH_FOLDER } faro_path_kind;

typedef struct faro_path_info {
    faro_path_kind kind;
    uint64_t size;   /* of a file, in bytes */
    int64_t version; /* any number that changes when the file does, for faro/watch.h; or 0 */
} faro_path_info;

/* Takes one name in a folder, and copies it. Returns false if it wants no more. */
typedef bool faro_name_receiver(void *listing, const char *name);

/* A read-only tree of files. Every path that is `root`, or starts with it and a slash, is looked
 * for here and never on the disk. The functions get what follows: UTF-8 with single forward
 * slashes, without "." or "..", and empty for the root. */
typedef struct faro_file_source {
    const char *root; /* such as "archive:base"; it does not end with a slash */
    const void *user;
    faro_path_info (*inspect)(const void *user, const char *path);
    /* Fills `bytes` with the file, of the size that `inspect` gave. Returns false on failure. */
    bool (*read)(const void *user, const char *path, void *bytes, size_t size);
    /* Gives `receive` the name of each file and folder directly in the folder, in any order. A
     * repeat does no harm. Returns false on failure. */
    bool (*list)(const void *user, const char *path, faro_name_receiver *receive, void *listing);
} faro_file_source;

typedef struct faro_memory_file {
    const char *path; /* such as "cards/strike.json"; its folders need no entries */
    const void *bytes;
    size_t size;
} faro_memory_file;

/* A source for files in memory. The list is in any order, and ends with a NULL path. Nothing is
 * copied or allocated, so the arguments must outlive the result. */
faro_file_source faro_memory_source(const char *root, const faro_memory_file *files);

/* ---- The log ---- */

typedef enum faro_log_topic {
    FARO_LOG_DIAGNOSTIC, /* of a load, or added to a report of faro_report_create_with */
    FARO_LOG_FAULT       /* a limit passed or a script's error, in a game that is not disposable */
} faro_log_topic;

/* ---- The host ---- */

/* Name it in faro_load_options: the content, and all that is made from that, then use it. It is not
 * copied, so it must outlive them. Any member may be left zero. Batches and fuzzing call its
 * functions from their threads, as do games that the program runs on its own. */
typedef struct faro_host {
    void *user;
    /* Both or neither. `allocate` returns memory aligned as malloc's is, or NULL; `release` gets
     * the size that the block was asked for with. Neither gets a NULL block or a size of 0. */
    void *(*allocate)(void *user, size_t size);
    void (*release)(void *user, void *block, size_t size);
    /* The entry lasts only for the call, which must not call Faro on what it is about. */
    void (*log)(void *user, faro_log_topic topic, const faro_diagnostic *entry);
    const faro_file_source *sources; /* the first whose root fits a path has it */
    int source_count;
} faro_host;

/* As faro_report_create, in the host's memory. Its log gets each diagnostic that is added. */
faro_report *faro_report_create_with(const faro_host *host);

/* The host that the content was loaded with, or NULL. */
const faro_host *faro_content_host(const faro_content *content);

/* Reads a whole file from the host's sources, or else the disk: what faro_find_asset names, for
 * example. `host` may be NULL. A zero byte follows the `size` bytes, which the caller frees with
 * faro_free. Returns NULL after reporting if it cannot be read, or has more than `limit` bytes. */
void *faro_file_read(const faro_host *host, const char *path, size_t limit, size_t *size,
                     faro_report *report);

#ifdef __cplusplus
}
#endif
#endif
