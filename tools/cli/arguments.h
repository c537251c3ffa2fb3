/* Reading the command line against the table of commands. */
#ifndef FARO_CLI_ARGUMENTS_H
#define FARO_CLI_ARGUMENTS_H

#include "invocation.h"

/* Returns NULL after a usage error. */
const command_info *find_command(invocation *call, const char *name);
/* Whether they are a whole number from 1 to the maximum. */
bool parse_count(const char *digits, int64_t maximum, int64_t *count);
/* Reads the words after the command's name into `call`. */
exit_status parse_arguments(invocation *call, int count, char **words);

#endif
