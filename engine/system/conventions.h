/* What the system does its own way, apart from files. posix/ and windows/ each have it. */
#ifndef FARO_SYSTEM_CONVENTIONS_H
#define FARO_SYSTEM_CONVENTIONS_H

#include "faro/language.h"

typedef enum user_folder { USER_DATA, USER_CACHE } user_folder;

typedef struct folder_place {
    const char *variable; /* of the environment */
    const char *below;
} folder_place;

/* Where programs keep such files, best first. The list ends with a NULL variable. */
const folder_place *system_folder_places(user_folder kind);
/* What stands between the folders of PATH. */
const char *system_path_separator(void);
/* The language that the user chose in the system's settings, where the environment names none.
 * Empty if there is none. */
void system_language(char text[FARO_LANGUAGE_SIZE]);

#endif
