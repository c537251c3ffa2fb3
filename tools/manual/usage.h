/* How each command and faro-play are called, in one form, from their own tables. */
#ifndef FARO_MANUAL_USAGE_H
#define FARO_MANUAL_USAGE_H

#include "command_table.h"
#include "text.h"

enum { MOST_FLAGS = 128, MOST_OPERANDS = 4 };

/* An offer says what a shell proposes for a word. It is a list, with spaces between, of plain
 * words, of %files, %folders and %zips, and of @WHAT for all that `faro list WHAT` prints. */

typedef struct flag_usage {
    const char *name;
    const char *value; /* NULL if it takes none */
    const char *description;
    bool repeatable;
    text offer;
} flag_usage;

typedef struct operand_usage {
    text name;
    text offer;
    bool repeatable;
} operand_usage;

typedef struct usage {
    const char *name;            /* of the command, or "faro-play" */
    const command_info *command; /* NULL for faro-play */
    flag_usage flags[MOST_FLAGS];
    int flag_count;
    operand_usage operands[MOST_OPERANDS];
    int operand_count;
    int game_operand; /* which of them is the game, from 1; 0 if none is */
} usage;

typedef void usage_writer(text *output, const usage *each);

/* Calls `write` for each command, in order. */
void write_commands(text *output, usage_writer *write);
/* Calls it for faro-play, if the build has a window. */
void write_window(text *output, usage_writer *write);

#endif
