/* The steps of `faro pack` that add files to a bundle. Each returns false after reporting. */
#ifndef FARO_CLI_PACKING_PARTS_H
#define FARO_CLI_PACKING_PARTS_H

#include "packing/bundle.h"

/* external/: the game, what it requires, the mods that were given, and packed.json. */
bool add_external(bundle *made);
/* Whether this real path is a folder that one of the loaded packs reads, or one that holds packs.
 */
bool is_among_content(const bundle *made, const char *path);

/* Sets the bundle's `program`. */
bool find_game_program(bundle *made);
/* Draws the game's icon in the scratch folder, as 16.png and so on. */
bool draw_icons(bundle *made);
/* The path of a file or folder that is installed with the programs, or NULL. */
const char *find_with_programs(bundle *made, const char *name);
/* Adds the toolkit's fonts to `folder`, and to `sources` where they came from. */
bool add_fonts(bundle *made, const char *folder, text_list *sources);

/* The executable, with its libraries, fonts and licences. `advice` gets a part of the read-me. */
bool add_linux_program(bundle *made, text *advice);
bool add_windows_program(bundle *made, text *advice);

/* Adds licences/ for these files, each of which should be from a Debian package. */
bool add_debian_licences(bundle *made, const text_list *sources);
/* Runs a shell command with the arguments as "$@", and adds the lines of its output. */
bool run_for_lines(bundle *made, const char *command, const text_list *arguments, text_list *lines);

#endif
