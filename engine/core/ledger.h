/* A ledger has the values of stats as they were last signalled. The state's holds the stats that
 * rules depend on. The observer has its own for the others, so that keeping events cannot change a
 * result. */
#ifndef FARO_CORE_LEDGER_H
#define FARO_CORE_LEDGER_H

#include "core/entities.h"

/* A change is the four fields of its signal. */
enum { CHANGE_ENTITY, CHANGE_STAT, CHANGE_BEFORE, CHANGE_AFTER, CHANGE_SIZE };

/* Changes on the stack, in the order in which they are signalled. */
typedef struct changes {
    const faro_value *first;
    int count;
} changes;

HOT_INLINE changes changes_begin(const faro_game *game) {
    return (changes){.first = game->areas[AREA_STACK] + game->state.stack_top};
}

/* NULL if there is none, and the value last signalled is then the base. */
ledger_line *ledger_find(ledger book, const entity *of, const stat_rule *stat);
/* Adds a line, unless there is one. */
void ledger_note(faro_game *game, ledger book, const entity *of, const stat_rule *stat,
                 faro_value before);
/* Adds a line with the base for each entity that has none, if modifiers change that stat of it. */
void ledger_add_modified(faro_game *game, ledger book, const stat_rule *stat);
/* Gives a line the value that it has now, and adds to `found` if that is another. Returns whether
 * the line is still needed. */
bool ledger_update_line(faro_game *game, ledger_line *line, changes *found);
/* Drops the lines of the gone, and of the entity with the index `also`. */
void ledger_forget(const faro_game *game, ledger book, uint16_t also);

#endif
