/* Writing a bundle as a folder and a zip, and telling whether those that are there may be replaced.
 * Each function returns false after reporting. */
#ifndef FARO_CLI_PACKING_OUTPUT_H
#define FARO_CLI_PACKING_OUTPUT_H

#include "packing/bundle.h"

/* Makes the folder, and adds to it and to the bundle a list of its files with their hashes. */
bool write_folder(bundle *made, const char *folder);
/* Zips what write_folder wrote, below the folder's name. The same files give the same bytes. */
bool write_zip(bundle *made, const char *folder, const char *path);

/* Whether there is nothing at the path, or else an earlier pack that holds nothing but the files of
 * its list, unchanged. */
bool may_replace_folder(bundle *made, const char *folder);
bool may_replace_zip(bundle *made, const char *path, const char *top);

/* Removes a file, or a folder with all in it. It follows no link, and reports nothing. */
bool remove_all(const char *path);

#endif
