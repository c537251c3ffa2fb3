/* Compiling the theme. Every pack may have one, in any number of files, and adds to or changes what
 * the packs before it gave. */
#ifndef FARO_CONTENT_THEME_COMPILER_H
#define FARO_CONTENT_THEME_COMPILER_H

#include "content/compiler.h"
#include "core/theme.h"

/* Declares the new names in a "theme" of the current pack, and keeps it for compile_theme. */
void declare_theme(compiler *build, const node *spec);
/* Definitions must have their rows. */
void compile_theme(compiler *build);
/* Warns of a new name that nothing uses, and that is much like a built-in one. */
void warn_of_misspelt_styles(compiler *build);

/* Both give 0 if `value` is NULL, or after reporting. A colour is in hex digits, or a name. */
faro_id use_style(compiler *build, faro_category category, const node *value);
faro_colour read_colour(compiler *build, const node *value);

#endif
