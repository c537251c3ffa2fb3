/* Reading the game by the names that its pack gives. What a pack lacks reads as 0. */
#ifndef ANGLER_READING_H
#define ANGLER_READING_H

#include "faro/game.h"

faro_id id_of(const faro_content *content, faro_category category, const char *name);
faro_value value_of(const faro_game *game, faro_entity entity, const char *stat);
/* A number is turned to floating point only to be drawn: it never goes back into the game. */
float number_of(const faro_game *game, faro_entity entity, const char *stat);
bool has_word(const faro_game *game, faro_entity entity, const char *stat, const char *word);

/* These read the player. */
float own_number(const faro_game *game, const char *stat);
bool rod_is(const faro_game *game, const char *word);
faro_entity first_in(const faro_game *game, const char *zone);

#endif
