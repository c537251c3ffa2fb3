/* One slot on the disk: its latest save and the previous one. */
#ifndef FARO_RECORD_SAVE_SLOT_H
#define FARO_RECORD_SAVE_SLOT_H

#include "record/save.h"
#include "record/save_name.h"
#include "system/durable_file.h"

#define LATEST_SUFFIX ".json"
#define PREVIOUS_SUFFIX ".previous.json"

enum { SAVE_PROBLEM_SIZE = 512 };

typedef struct save_slot {
    save_name name;
    const char *latest;
    const char *previous;
} save_slot;

/* Returns NULL if memory runs out. */
const char *slot_path(arena *memory, const char *folder, const char *stem, const char *suffix);
/* Returns false, after reporting, if memory runs out. */
bool slot_locate(arena *memory, const char *folder, const save_name *name, save_slot *slot,
                 faro_report *report);
/* Whether anything is in the place of a file, or of either file of a slot. */
bool slot_file_exists(const char *path);
bool slot_exists(const save_slot *slot);

/* A hash of a file's bytes, by which to tell that it is still the one that was written or read.
 * That of a file that cannot be read is 0. */
uint64_t fingerprint_of_text(const char *text, size_t size);
uint64_t fingerprint_of_file(const faro_host *host, const char *path, bool *ran_out);

typedef struct slot_reading {
    load_outcome outcome;
    char problem[SAVE_PROBLEM_SIZE]; /* the first error */
    uint64_t fingerprint;
    save_name name;  /* as the file has it; empty if it has none */
    int64_t written; /* as the file has it, or else the file system */
} slot_reading;

/* As faro_game_load. `report` may be NULL, and `found` is filled in whatever the result. */
faro_status slot_file_load(const char *path, faro_game *game, slot_reading *found,
                           faro_report *report);
/* Loads the latest save, or the previous if that is damaged. `found` describes the latest, but for
 * `patched` and `detoured`. */
faro_status slot_load(const save_slot *slot, faro_game *game, slot_reading *found,
                      faro_report *report);

#endif
