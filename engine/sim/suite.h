/* What the parts of a suite share. */
#ifndef FARO_SIM_SUITE_H
#define FARO_SIM_SUITE_H

#include "content/test_listing.h"
#include "faro/replay.h"

enum { REFUSAL_SIZE = 1024 };

/* The game with some mods, as golden replays were recorded. */
typedef struct loadout {
    struct loadout *next;
    const char **mods;
    int mod_count;
    bool with_tests;
    faro_content *content;
    faro_coverage *coverage; /* NULL unless the suite has one */
} loadout;

struct faro_suite {
    faro_load_options load; /* without its mods */
    faro_suite_options options;
    faro_content *content;
    faro_coverage *coverage;
    test_listing listing;
    loadout *loadouts;
    arena memory;
    faro_golden_update update;
    faro_report *differences;
    char refusal[REFUSAL_SIZE];
};

/* A golden replay, with the content that it is played in. */
typedef struct golden {
    const listed_test *test;
    const loadout *packs;
    faro_replay *replay; /* NULL if it is declared and has no file yet */
    faro_game *game;
} golden;

/* Returns false after reporting. Either way the caller closes it. */
bool golden_open(golden *opened, faro_suite *suite, const listed_test *test, faro_report *report);
void golden_close(golden *opened);
/* Starts the game as the replay's recipe says. Returns false after reporting. */
bool golden_start_recipe(golden *opened, faro_report *report);
/* Whether the file starts with the game that its recipe gives. */
bool golden_starts_as_declared(golden *opened);
bool golden_verify(golden *opened, faro_report *report);
/* The move of a step that the replay has, under rules that may have changed. If it is refused,
 * faro_game_error has the reason. */
bool golden_find_move(faro_replay *replay, int number, faro_game *game, faro_move *move);

/* Adds what `other` has reached, in content that may differ, by names and places. */
void coverage_merge_by_name(faro_coverage *coverage, const faro_coverage *other);

#endif
