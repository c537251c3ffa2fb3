/* The values that a game was started with. They are part of its state, so forks and checkpoints
 * have them, but no rule reads them: rules read the stats that they were copied to. */
#ifndef FARO_CORE_OPTIONS_H
#define FARO_CORE_OPTIONS_H

#include "core/state.h"

/* For each option its stat's id, the number of its items, and those. A single value is one item.
 * With no `cells`, it only measures. */
typedef struct option_list {
    faro_value *cells;
    int capacity;
    int size;   /* above `capacity` if something did not fit */
    int newest; /* where the last option begins that fitted at least in part */
} option_list;

typedef struct option_value {
    const stat_rule *stat; /* NULL for an option that is not there */
    const faro_value *items;
    int count;
} option_value;

#define OPTIONS_TOO_LONG "the options do not fit in a quarter of the limit \"cells\""

/* The most cells that a game has room for. */
int options_capacity(const faro_content *content);
/* An empty list on the stack of a game that is about to be started or loaded, which it spoils. */
option_list options_draft(faro_game *game);
void options_open(option_list *list, const stat_rule *stat);
/* Adds an item to the newest option. */
void options_push(option_list *list, faro_value item);
/* Start with a cursor of 0. */
option_value options_next(const faro_content *content, const option_list *list, int *cursor);
option_value options_find(const faro_content *content, const option_list *list,
                          const stat_rule *stat);
/* What a stat of the game starts as without an option, unless that is an expression. */
option_value option_default(const faro_content *content, const stat_rule *stat);
/* As in `definitions(KIND)`, the core's stand-ins, such as its bare player, are left out. */
bool option_offers(const faro_content *content, kind_set kinds, const entry *defined);

/* Adds options as a person types them. Returns false, with the reason in `error`, if one is wrong.
 */
bool options_parse(const faro_content *content, const faro_option *options, int count,
                   option_list *list, char error[ERROR_SIZE]);

/* Gives a state that has just been reset its options, which may lie in its own heap or stack. */
void options_keep(faro_game *game, const option_list *list, uint64_t identity);
/* From now on, the game counts in no profile. */
void options_drop_identity(faro_game *game);
/* Valid until the game is started again. */
option_list options_of(const faro_game *game);

/* Copies the options to the game's entity. */
void options_apply(faro_game *game);
/* Works out the game's stats that are expressions. One that has an option still rolls its dice, so
 * that giving it shifts no stream. */
void options_initialise_rest(faro_game *game);

#endif
