/* What the codex lists: the definitions of every kind that has a "codex" heading. */
#ifndef PLAY_CODEX_ENTRIES_H
#define PLAY_CODEX_ENTRIES_H

#include "match/match.h"

#define CODEX_MAX_SECTIONS 12
#define CODEX_QUERY_SIZE 64

typedef struct codex_entry {
    faro_id definition;
    int section;
    const char *title;
    char facts[320]; /* such as "Attack · Rare · Forge" */
    bool is_found;
} codex_entry;

typedef struct codex_section {
    faro_id kind;
    const char *heading;
    int found;
} codex_section;

typedef struct codex_entries {
    codex_entry *items; /* by section, and then by title */
    int count;
    codex_section sections[CODEX_MAX_SECTIONS];
    int section_count;
} codex_entries;

/* Finds them all. Returns false if memory runs out. */
bool codex_entries_open(codex_entries *all, const match *played);
void codex_entries_close(codex_entries *all);
/* Finds those whose title, facts or description have every word of the query. */
void codex_entries_search(codex_entries *all, const match *played, const char *query);

#endif
