/* Help, written from the table of commands. */
#ifndef FARO_CLI_HELP_H
#define FARO_CLI_HELP_H

#include <stdio.h>

#include "command_table.h"
#include "text.h"

/* Adds what must follow the command's name: its operands, and the options that it requires. */
void add_command_usage(text *help, const command_info *command);
void print_overview(FILE *stream);
void print_command_help(const command_info *command);

#endif
