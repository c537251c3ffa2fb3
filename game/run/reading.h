/* Reads a run by the names of faro/names.h. A name that the content lacks reads as 0. */
#ifndef PLAY_RUN_READING_H
#define PLAY_RUN_READING_H

#include "faro/names.h"
#include "match/match.h"

#define REFUSAL_SIZE 200

bool run_is_under_way(const match *played);
/* Whether the game goes on, and in that scene. */
bool run_is_in_scene(const match *played, faro_id scene);
faro_entity run_hero(const match *played);
faro_value run_stat(const match *played, faro_entity entity, const char *stat);
faro_value run_hero_stat(const match *played, const char *stat);
faro_value run_game_stat(const match *played, const char *stat);
faro_value run_defined_stat(const match *played, faro_id definition, const char *stat);
/* The definition of the entity in a stat of the game, such as the act. */
faro_id run_current(const match *played, const char *stat);
faro_zone run_zone(const match *played, const char *zone);
bool run_is_a(const match *played, faro_id definition, const char *kind);
bool run_list_has(const match *played, faro_value list, faro_value item);

faro_move run_move(const match *played, const char *name, faro_value pick);
/* Writes why a move is illegal, or else nothing. Returns whether it is legal. */
bool run_judge(const match *played, faro_move move, char refusal[REFUSAL_SIZE]);
/* Finds the next event of the last move that has this signal. Start `index` at 0. */
bool run_next_event(const match *played, const char *signal, int *index, faro_event *event);
bool run_has_event(const match *played, const char *signal);

#endif
