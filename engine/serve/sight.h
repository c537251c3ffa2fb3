/* What a viewer is told of entities, values and moves. Every reply goes by these rules. */
#ifndef FARO_SERVE_SIGHT_H
#define FARO_SERVE_SIGHT_H

#include "json/json_writer.h"

#include "faro/seat.h"

/* A full name, or null for 0. */
void write_full_name(json_writer *writer, const char *key, const faro_content *content,
                     faro_category category, faro_id id);
/* A serial number, or null for 0. */
void write_serial(json_writer *writer, const char *key, faro_entity entity_handle);
/* A seat, or null for FARO_NO_SEAT and FARO_REFEREE. */
void write_seat(json_writer *writer, const char *key, int seat);
/* The members "zone" and "seat". */
void write_zone_members(json_writer *writer, const faro_game *game, faro_zone zone_value);
/* One value that is no list, whoever may see it. */
void write_single(json_writer *writer, const char *key, const faro_game *game, faro_type type,
                  faro_value value);
/* Any value, with null for an entity that is gone or that the viewer does not see. */
void write_seen(json_writer *writer, const char *key, const faro_game *game, faro_type type,
                faro_value value, int viewer);
/* The member "parameters": the name and type of each. */
void write_parameters(json_writer *writer, const faro_content *content, faro_category category,
                      faro_id id);
void write_type(json_writer *writer, faro_type type);

/* Replaces the first pick of a move's text that reads `spelt`. */
void mask_pick(char text[FARO_MOVE_TEXT_SIZE], const char *spelt, const char *mask);

#endif
