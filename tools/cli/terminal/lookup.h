/* What a person can ask to see at any time. */
#ifndef FARO_CLI_LOOKUP_H
#define FARO_CLI_LOOKUP_H

#include "menu.h"

void add_deck(text *page, const viewpoint *view);
/* The relics, the belt and the run's modifiers. */
void add_relics(text *page, const viewpoint *view);
/* In a fight, its three piles; else every zone that is not empty. */
void add_all_piles(text *page, const viewpoint *view);
/* Each fighter's own text, and that of what hangs on it. */
void add_fighters(text *page, const viewpoint *view);
/* The piles, definitions, keywords or moves of that name, or else those whose title has those
 * words. */
void add_close_look(text *page, const viewpoint *view, const char *name);
/* What a listed move picks, in full. */
void add_entry_look(text *page, const viewpoint *view, const menu_entry *entry);

#endif
