/* What a program needs of the operating system, the same on Linux and on Windows. All text is
 * UTF-8, which fopen, getenv and the arguments of main are not on Windows. A function that fails
 * sets errno, and a result that the caller frees goes to faro_free. */
#ifndef FARO_SYSTEM_H
#define FARO_SYSTEM_H

#include <stdarg.h>
#include <stdio.h>

#include "faro/host.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Has the compiler check a function's arguments as those of C's printf. */
#if defined(__clang__)
#define FARO_PRINTF_LIKE(format_index, first) __attribute__((format(printf, format_index, first)))
#elif defined(__GNUC__)
#define FARO_PRINTF_LIKE(format_index, first)                                                      \
    __attribute__((format(gnu_printf, format_index, first)))
#else
#define FARO_PRINTF_LIKE(format_index, first)
#endif

/* As strerror, which on Windows has no words for some of the reasons that these functions give. */
const char *faro_errno_text(int reason);

/* ---- The running program ---- */

/* Call it first in main, unless faro_cli_main or faro_play_main does all the work. On Windows it
 * replaces main's arguments by the same in UTF-8, and makes the standard streams pass bytes as they
 * are and show UTF-8 in a console. Elsewhere it does nothing. */
void faro_program_begin(int *count, char ***words);
/* The real path of the running program, which the caller frees, or NULL. */
char *faro_program_path(void);
/* What the names of programs end with: ".exe" on Windows, and else nothing. */
const char *faro_program_suffix(void);
/* The path of the program `name`, without its suffix, in `folder`. If that is NULL it looks in the
 * folders of PATH, but for relative ones. The caller frees it. NULL if there is none. */
char *faro_program_find(const char *folder, const char *name);
/* Runs the program at words[0] with the words, which end with NULL, and waits. Returns its exit
 * status, 128 plus the signal that ended it, or -1 if it could not be started. Meanwhile a
 * SIGTERM that would have ended the caller goes to that program instead. */
int faro_program_run(const char *const *words);
/* The value of a variable of the environment, or NULL if it is not set or is empty. */
const char *faro_environment_get(const char *name);
/* From now on Ctrl-C, or a request to end, stops a read that is waiting but not the program, and a
 * closed pipe shows as a failed write. */
void faro_interrupts_catch(void);
/* Whether one of those has come. Any thread may ask. */
bool faro_was_interrupted(void);

/* ---- The person at it ---- */

/* Whether the stream is a terminal, which then understands ANSI escape sequences. */
bool faro_is_terminal(FILE *stream);
/* The width in characters of the terminal that standard output is, or 0 if it is none. */
int faro_terminal_columns(void);
/* Whether a window could be opened. */
bool faro_has_display(void);
/* As getchar, in UTF-8 also from a console of Windows. */
int faro_input_byte(void);
/* Shows the text in a dialog, and waits, if nobody can see standard error: on Windows, in a program
 * without a console. Otherwise it does nothing. */
void faro_alert(const char *title, const char *text);
/* Takes the user's locale for the whole program, but for the language of the C library's messages.
 * On Windows the locale stays as it is. */
void faro_locale_take(void);
/* As snprintf, with a full stop for the decimal point in every locale, and with the numbered
 * placeholders of translations, such as %2$d, which snprintf lacks on Windows. */
int faro_format(char *buffer, size_t size, const char *format, ...) FARO_PRINTF_LIKE(3, 4);
/* The same, as vsnprintf. */
int faro_format_plainly(char *buffer, size_t size, const char *format, va_list arguments);

/* ---- Files on the disk ---- */

/* As fopen, with a mode of "rb", "wb", "wbx" or "ab". */
FILE *faro_file_open(const char *path, const char *mode);
/* Whether anything has that path. A link counts, even if it leads nowhere. */
bool faro_file_exists(const char *path);
/* Whether it is a symbolic link, or on Windows a junction. */
bool faro_path_is_link(const char *path);
/* Removes a file, a link or an empty folder. */
bool faro_file_remove(const char *path);
/* Moves a file or a folder. A file that is at `to` is replaced, in one step. */
bool faro_file_rename(const char *from, const char *to);
/* Lets whoever may read the file run it, where the system asks for that. */
bool faro_file_allow_running(const char *path);
/* Makes a folder, and those above it. It may exist already. */
bool faro_folder_make(const char *path);
/* Makes the folder that a file of that path would be in, and those above it. */
bool faro_folder_make_above(const char *path);
/* Gives `receive` each name in the folder but "." and "..", in the order of strcmp. */
bool faro_folder_list(const char *path, faro_name_receiver *receive, void *listing);
/* What is at the path, or at the end of a link there. Its version is when a file last changed, in
 * microseconds since 1970. A pipe or a device counts as missing. */
faro_path_info faro_path_inspect(const char *path);
/* The absolute path, without links, of something that exists. The caller frees it. NULL on failure.
 */
char *faro_path_real(const char *path);
/* Whether it starts at a root, which on Windows may also be a drive, as in "C:/games". */
bool faro_path_is_absolute(const char *path);
/* Rewrites a path that a user typed with the forward slashes that Faro works with. A backslash
 * separates names on Windows alone. */
void faro_path_from_user(char *path);

/* ---- Time and chance ---- */

/* From a fixed moment, on a clock that never jumps. */
double faro_clock_seconds(void);
/* The processor time that this thread has taken. */
double faro_thread_seconds(void);
/* Writes a time in seconds since 1970 as strftime does, in UTC or else in local time. Returns
 * `text`, which is empty if the time cannot be written. */
const char *faro_date_format(int64_t seconds, bool in_utc, const char *format, char *text,
                             size_t size);
/* Differs from run to run, and cannot be guessed where the system has a source of randomness. */
uint64_t faro_entropy(void);

/* ---- Threads ---- */

typedef struct faro_thread faro_thread;
/* A mutex, with one condition to wait for. */
typedef struct faro_lock faro_lock;

/* How many processors are at work; at least 1. */
int faro_processor_count(void);
/* Calls `job` on a new thread, which gets no signals. `host` may be NULL. NULL on failure. */
faro_thread *faro_thread_start(const faro_host *host, void (*job)(void *user), void *user);
/* Waits for the job to end, and frees the thread. */
void faro_thread_join(faro_thread *thread);
/* A lock that nobody holds. `host` may be NULL. Returns NULL if memory runs out. */
faro_lock *faro_lock_create(const faro_host *host);
/* Frees a lock that nobody holds. It may be NULL. */
void faro_lock_destroy(faro_lock *lock);
/* Waits until the lock is this thread's, which must not hold it already. */
void faro_lock_take(faro_lock *lock);
/* Gives up a lock that this thread holds. */
void faro_lock_release(faro_lock *lock);
/* Gives up the lock until faro_lock_wake is called, or for no reason, and takes it again. */
void faro_lock_wait(faro_lock *lock);
/* Wakes all threads that wait. */
void faro_lock_wake(faro_lock *lock);

#ifdef __cplusplus
}
#endif
#endif
