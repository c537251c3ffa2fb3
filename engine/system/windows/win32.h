/* Windows' own header, and the way between Faro's UTF-8 and its UTF-16. */
#ifndef FARO_SYSTEM_WINDOWS_WIN32_H
#define FARO_SYSTEM_WINDOWS_WIN32_H

#define WIN32_LEAN_AND_MEAN
#include <windows.h>
/* file_system.h has a name of its own like this. */
#undef FILE_READ_ONLY

#include "system/disk.h"

typedef struct wide_path {
    const wchar_t *text; /* absolute, and in the form that may pass 260 characters if it has to */
    bool is_device;      /* such as NUL, a pipe, or "con.json" in any folder */
    wchar_t room[DISK_PATH_SIZE + sizeof "\\\\?\\UNC"];
} wide_path;

/* All of these set errno if they fail. */
bool wide_path_of(const char *path, wide_path *wide);
/* With forward slashes, and without the prefix of a long path. */
bool path_of_wide(const wchar_t *wide, char path[DISK_PATH_SIZE]);
/* The caller frees what these two give. */
wchar_t *wide_of_text(const char *text);
char *text_of_wide(const wchar_t *wide);

int64_t microseconds_since_1970(FILETIME moment);

/* Makes the standard streams fit for Faro: see faro_program_begin. */
void terminal_prepare(void);

/* Sets errno by GetLastError, and returns false. */
bool fail_as_windows_says(void);

#endif
