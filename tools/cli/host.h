/* What the command makes of faro/system.h. */
#ifndef FARO_CLI_HOST_H
#define FARO_CLI_HOST_H

#include "faro/system.h"
#include "text.h"

/* Adds the name of the locale that is in effect, and how it writes a number. */
void host_describe_locale(text *line);

enum { HOST_DATE_SIZE = 64 };

/* A time in seconds since 1970: for people in local time, and for programs in UTC. */
const char *host_format_date(int64_t seconds, bool for_people, char date[HOST_DATE_SIZE]);

/* Whether a person is typing: standard input and output are both a terminal. */
bool host_is_interactive(void);
/* Of the terminal, in characters; 80 if there is none. */
int host_columns(void);
void host_clear_screen(void);

/* Finds the executable `name` in the folder of the running one, which was started as `program`. */
bool host_find_sibling(const char *program, const char *name, text *path);
/* Finds it in a folder of PATH. Relative ones are passed over: they may lead into a pack. */
bool host_find_on_path(const char *name, text *path);

/* `extension` has its dot and small letters. The path's may have capitals. */
bool host_has_extension(const char *path, const char *extension);
/* Adds a path or a message, in which what lies in the working folder is named from there. */
void host_add_shortened(text *line, const char *words);
/* Adds the last name of a folder, which need not exist, and may be ".". */
void host_folder_name(const char *path, text *name);

#endif
