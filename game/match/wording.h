/* Seats, values and stats in a player's words. Nothing here names what the viewer may not see. */
#ifndef PLAY_MATCH_WORDING_H
#define PLAY_MATCH_WORDING_H

#include "match/match.h"

/* Adds `words` to a text, after `separator` unless the text is empty. It cuts between characters.
 */
void words_append(char *text, size_t size, const char *separator, const char *words);

/* "You", "Player 2" or "Bot 3": players count from 1. Whatever names a seat goes through this. */
const char *seat_name(const match *played, int seat);
/* FARO_NO_SEAT if the entity is no player. */
int seat_of_player(const match *played, faro_entity entity);
/* The zone that a slot belongs to, or 0 if the entity is none. */
faro_zone zone_of_slot(const match *played, faro_entity slot);
/* Whether one of the engine's own packs declares it. */
bool name_is_built_in(const match *played, faro_category category, faro_id id);

/* Puts those names in the place of the engine's, in any text that was read from a game. */
void name_seats(const match *played, faro_text *text);
/* faro_game_describe, and then name_seats. */
void describe_entity(const match *played, faro_entity entity, faro_entity target, faro_text *text);
/* Writes the game's reason for a refusal, with the seats in it named as they are here. */
void reason_in_words(const match *played, const char *reason, char *text, size_t size);
/* Adds a description to a text, with the seats in it named as they are here. */
void description_in_words(const match *played, const faro_text *description, char *text,
                          size_t size);
/* Adds a value to a text. */
void value_in_words(const match *played, faro_type type, faro_value value, char *text, size_t size);
/* Writes each stat of an entity that players are shown, with its title. */
void stats_in_words(const match *played, faro_entity entity, const char *separator, char *text,
                    size_t size);
/* The attachments that players are shown. Fills at most `capacity`, and returns how many there are.
 */
int shown_attachments(const match *played, faro_entity host, faro_entity *found, int capacity);

#endif
