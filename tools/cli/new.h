/* What faro new shares between making a mod and making a game. */
#ifndef FARO_CLI_NEW_H
#define FARO_CLI_NEW_H

#include "scaffold.h"

/* Adds the blanks TITLE, which is the folder's name, and ID, whose value it returns: "My First
 * Café!" becomes my_first_cafe. `sort` is "mod" or "game". */
text *name_after_folder(scaffold *made, const char *sort);
/* Adds a path as a shell takes it, and so that no program takes it for an option. */
void add_shell_path(text *line, const char *path);

/* What --template takes, by index from 0. NULL past the last one. */
const char *template_name(int index);

exit_status make_mod(scaffold *made);
exit_status make_game(scaffold *made);

#endif
