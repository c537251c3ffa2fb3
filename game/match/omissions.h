/* What the window has had no room for, where it has no place for a count either. Any part may note
 * one as often as it likes, and the stage reports each sort once. */
#ifndef PLAY_MATCH_OMISSIONS_H
#define PLAY_MATCH_OMISSIONS_H

#include "match/match.h"

typedef enum omission {
    OMITTED_STATUSES,
    OMITTED_BAR_LAYERS,
    OMITTED_PHASES,
    OMITTED_TARGETS,
    OMITTED_WIDGETS,
    OMITTED_SECTIONS,
    OMITTED_MENU_ENTRIES,
    OMITTED_MODIFIERS,
    OMITTED_REGIONS,
    OMITTED_VIEWS,
    OMITTED_MESSAGES,
    OMITTED_CUES,
    OMISSION_COUNT
} omission;

typedef struct omissions {
    bool is_noted[OMISSION_COUNT];
    bool is_reported[OMISSION_COUNT];
} omissions;

void omission_note(const match *played, omission what);
/* Returns `count`, or if that is above `most`, notes it and returns `most`. */
int omission_cut(const match *played, omission what, int count, int most);
/* The next that is yet to be reported, or OMISSION_COUNT. From now on it counts as reported. */
omission omissions_take(omissions *all);
/* A sentence in English, for TR. */
const char *omission_words(omission what);

#endif
