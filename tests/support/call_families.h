/* Every family of public calls that allocates, each made once on the game of mining_game.h. */
#ifndef FARO_TESTS_CALL_FAMILIES_H
#define FARO_TESTS_CALL_FAMILIES_H

#include "faro/game.h"
#include "support/counting_host.h"
#include "support/scratch_folder.h"

typedef struct bench {
    scratch_folder *folder;
    counting_host counter;
    faro_load_options load;
    faro_content *content;
    faro_report *report;
    faro_game *game; /* in the middle of a choice */
    char *save;      /* of that game, with one more move */
    bool is_mute;    /* the call that failed has no report to say why */
} bench;

typedef struct family {
    const char *name;
    uint64_t (*act)(bench *at);     /* gives a digest of its result, or 0 if it failed */
    uint64_t (*prepare)(bench *at); /* with all the memory that it wants */
    bool is_checked_after;          /* it may fail in checking what it has written in full */
    bool is_dated;                  /* the files that it writes differ from run to run */
} family;

/* Up to a row of zeros. */
extern const family call_families[];

/* 0 only for NULL. */
uint64_t digest_of_text(const char *text);

#endif
