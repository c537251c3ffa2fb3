/* What fills the blanks of the templates. */
#ifndef FARO_MANUAL_WRITERS_H
#define FARO_MANUAL_WRITERS_H

#include "text.h"

void write_man_commands(text *output);
void write_man_options(text *output);
void write_man_window_flags(text *output);

void write_bash_tables(text *output);
void write_zsh_tables(text *output);
void write_fish_tables(text *output);

#endif
