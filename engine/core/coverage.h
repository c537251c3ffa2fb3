/* Noting what play reaches. Content gets its probes only if it is loaded for this, and signals are
 * noted by the observer, so any other game pays nothing. */
#ifndef FARO_CORE_COVERAGE_H
#define FARO_CORE_COVERAGE_H

#include "core/expression.h"

/* One script or ability of a definition. */
typedef struct probe {
    const definition *of;
    const char *name; /* "play", "on turn_started" */
    const char *file;
    int line;
    int column;
} probe;

typedef struct coverage_rules {
    kind_set left_out;
    kind_set signalled; /* a signal says when one is reached */
    kind_set zoned;     /* one appears only in a zone that says so */
    /* By kind: a definition that has this stat set is never signalled. */
    const stat_rule *passive[MAX_KINDS];
    const uint8_t *signal_fields; /* by signal: the field that it reaches, from 1; else 0 */
    const bool *zones;
    const bool *shipped; /* by definition: it is neither built in nor only for tests */
    const probe *probes;
    int probe_count;
} coverage_rules;

/* The marks are a byte for each probe, and then one for each definition by its id. */
enum mark { MARK_RAN = 1, MARK_SIGNALLED = 2, MARK_APPEARED = 4 };

size_t coverage_mark_count(const faro_content *content);
void coverage_note_signal(const faro_game *game, const signal_rule *signal,
                          const faro_value *fields);

/* These give their operand, and unless that is 0 set the mark that their constant numbers. The
 * first does so only in a move, not in a preview. */
evaluator probe_in_play, probe_in_any_read;

#endif
