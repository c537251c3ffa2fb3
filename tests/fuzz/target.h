/* A target gives bytes to one of Faro's parsers, uses whatever comes of them, and aborts if
 * anything is amiss. It needs no libFuzzer, so an ordinary build can run the inputs that once
 * failed. */
#ifndef FARO_TESTS_FUZZ_TARGET_H
#define FARO_TESTS_FUZZ_TARGET_H

#include "fuzz/texts.h"

/* What mutation starts from. It is made from the checkout's content, so it never goes stale. */
typedef struct material {
    text_list seeds;  /* whole inputs */
    text_list donors; /* more JSON to take values from; those that begin like an input go to it */
    text_list words;  /* for the dictionary, besides those of the seeds and donors */
} material;

typedef struct fuzz_target {
    const char *name;
    /* `input` is terminated, but may have zeros before its end. Returns whether it was accepted. */
    bool (*run)(text input);
    void (*gather)(material *found);
    bool is_json;    /* it is mutated by values, not by words */
    size_t max_size; /* of a mutant */
} fuzz_target;

extern const fuzz_target pack_target, zip_target, expression_target, text_target, script_target,
    save_target, replay_target, csv_target, po_target, protocol_target, profile_target,
    settings_target, mod_list_target, deck_target, part_target, logbook_target, typed_target;

/* Up to NULL. */
extern const fuzz_target *const fuzz_targets[];

/* Runs a copy of the bytes, and checks how much memory that took. */
bool fuzz_target_run(const fuzz_target *target, const void *bytes, size_t size);

void material_free(material *found);

#endif
