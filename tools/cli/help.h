/* Help, written from the table of commands. */
#ifndef FARO_CLI_HELP_H
#define FARO_CLI_HELP_H

#include <stdio.h>

#include "command_table.h"

void print_overview(FILE *stream);
void print_command_help(const command_info *command);

#endif
