/* The words for a card, relic or consumable, and for what hangs on a fighter. */
#ifndef FARO_CLI_ITEMS_H
#define FARO_CLI_ITEMS_H

#include "sheet.h"

/* A flag of a card that a word in its text stands for. */
typedef struct trait {
    const char *stat;
    const char *word;
} trait;

/* Ended by a NULL stat. */
extern const trait card_traits[];

bool is_item(const viewpoint *view, faro_id definition);

/* The description, with a card's traits. `target` may be 0. */
void add_entity_text(text *line, const viewpoint *view, faro_entity entity, faro_entity target);
void add_definition_text(text *line, const viewpoint *view, faro_id definition, int level);

/* The label, with a card's enchantments, a relic's counter and charges, or a status's stacks. */
void add_full_label(text *line, const viewpoint *view, faro_entity entity);
/* The labels in a zone, with repeats counted. */
void add_zone_contents(text *line, const viewpoint *view, faro_zone zone);

/* These fill in the label, a card's cost, and the text. */
void fill_row(row *line, const viewpoint *view, faro_entity entity, faro_entity target);
void fill_definition_row(row *line, const viewpoint *view, faro_id definition, int level);
/* A row for the entity as an upgrade would leave it, if it has a level left. */
void list_upgrade(sheet *rows, const viewpoint *view, faro_entity entity);

/* Whether the game or a mod declares it for players to see. */
bool is_own_stat(const viewpoint *view, faro_id stat);
/* The game's own stats of a fighter that are in use, such as "oil 3, tide low". */
void add_own_stats(text *line, const viewpoint *view, faro_entity fighter);

#endif
