/* --icons: draws an icon for `faro pack`, which has no SDL of its own. */
#ifndef PLAY_PROGRAM_ICON_FILES_H
#define PLAY_PROGRAM_ICON_FILES_H

#include "terminal/console.h"

/* Writes 16.png and so on up to 256.png. `image` is NULL for the default icon. */
exit_status icon_files_write(const char *image, const char *folder);

#endif
