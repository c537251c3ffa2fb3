/* All that the command needs from the operating system. */
#ifndef FARO_CLI_HOST_H
#define FARO_CLI_HOST_H

#include <stdint.h>

#include "text.h"

/* From a fixed moment, on a clock that never jumps. */
double host_seconds(void);
/* Differs from run to run, and cannot be guessed where the system has a source of randomness. */
uint64_t host_entropy(void);

/* Takes the user's locale, but for the language of messages, as a program that embeds the library
 * would. No result may depend on it, and so the command can show that none does. */
void host_take_locale(void);
/* Adds the name of the locale that is in effect, and how it writes a number. */
void host_describe_locale(text *line);
/* As vsnprintf, with a full stop for the decimal point in every locale. */
int host_format(char *buffer, size_t size, const char *format, va_list arguments) FORMATTED(3, 0);

enum { HOST_DATE_SIZE = 64 };

/* A time in seconds since 1970: for people in local time, and for programs in UTC. */
const char *host_format_date(int64_t seconds, bool for_people, char date[HOST_DATE_SIZE]);

bool host_has_display(void);
/* Whether a person is typing: standard input and output are both a terminal. */
bool host_is_interactive(void);
/* Of the terminal, in characters; 80 if there is none. */
int host_columns(void);
void host_clear_screen(void);

/* From now on, Ctrl-C or a request to end stops a read that is waiting, not the program. */
void host_catch_interrupts(void);
bool host_was_interrupted(void);

/* Finds the executable `name` in the folder of the running one, which was started as `program`. */
bool host_find_sibling(const char *program, const char *name, text *path);
/* Finds it in a folder of PATH. Relative ones are passed over: they may lead into a pack. */
bool host_find_on_path(const char *name, text *path);
/* Runs words[0] with the words, which end with NULL, and waits. Returns its exit status, 128 plus
 * the signal that ended it, or -1 with errno set if it could not be started. */
int host_run(const char *const *words);

/* A link counts, even if it leads nowhere. */
bool host_exists(const char *path);
/* Sets errno if it fails. */
bool host_make_folders_above(const char *path);
/* Adds the last name of a folder, which need not exist, and may be ".". */
void host_folder_name(const char *path, text *name);

#endif
