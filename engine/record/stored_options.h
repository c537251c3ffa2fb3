/* A game's options as the heading of a save or a replay holds them. */
#ifndef FARO_RECORD_STORED_OPTIONS_H
#define FARO_RECORD_STORED_OPTIONS_H

#include "core/options.h"
#include "record/stored_file.h"

/* A single value, or a list, under the full name of its stat. */
void write_option(json_writer *writer, const faro_content *content, option_value option);
/* Adds the member "options" to an open object, if the game has any. */
void write_options(json_writer *writer, const faro_game *game);
/* Fills in the options and the identity of a heading. Returns false after reporting. */
bool read_options(const node *root, heading *read, faro_report *report);

/* The stat that a stored name means, if it is an option; else NULL. */
const stat_rule *read_option_stat(const faro_content *content, const char *name);
/* Adds a member that write_option made. Returns false if it has skipped all or part of it. */
bool add_stored_option(const faro_content *content, const node *stored, option_list *list);

/* Starts the game that a heading describes, as faro_game_start does. An option or an item that the
 * content no longer takes is skipped with a warning. */
faro_status start_from_heading(faro_game *game, const heading *read, faro_report *report);
/* Gives the options to a state that has just been reset, to be loaded. Its stats come from the
 * save, so what is skipped here has no effect on play. */
void keep_options_of_heading(faro_game *game, const heading *read);

#endif
