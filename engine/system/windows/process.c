/* The running program, its environment and interrupts, and starting another. */
#include "system/windows/win32.h"

#include <errno.h>
#include <shellapi.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "system/conventions.h"

enum { VALUE_SIZE = 32767, CRASHED = 128 + 11 };

/* ---- The program's own words ---- */

/* A program may have made up words of its own, which are UTF-8 already. */
static bool are_those_of_main(int count, char *const *words) {
    bool are_same = __argv && count == __argc;
    for (int i = 0; are_same && i < count; i++) {
        are_same = strcmp(words[i], __argv[i]) == 0;
    }
    return are_same;
}

/* They last as long as the program. NULL if memory runs out. */
static char **words_in_utf8(int *count) {
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), count);
    char **words = wide ? memory_allocate(NULL, (size_t)*count + 1, sizeof *words) : NULL;
    for (int i = 0; words && i < *count; i++) {
        words[i] = text_of_wide(wide[i]);
        if (!words[i]) {
            words = NULL;
        }
    }
    LocalFree(wide);
    return words;
}

void faro_program_begin(int *count, char ***words) {
    terminal_prepare();
    int found = 0;
    char **converted = are_those_of_main(*count, *words) ? words_in_utf8(&found) : NULL;
    if (converted) {
        *count = found;
        *words = converted;
    }
}

const char *faro_program_suffix(void) {
    return ".exe";
}

const folder_place *system_folder_places(user_folder kind) {
    static const folder_place places[][3] = {
        [USER_DATA] = {{"APPDATA", ""}, {"USERPROFILE", "/AppData/Roaming"}},
        [USER_CACHE] = {{"LOCALAPPDATA", ""}, {"USERPROFILE", "/AppData/Local"}},
    };
    return places[kind];
}

const char *system_path_separator(void) {
    return ";";
}

/* ---- The environment ---- */

typedef struct kept_value {
    struct kept_value *next;
    char *text;
} kept_value;

/* A value lasts as getenv's does, so each different one is kept for good. Takes over the text. */
static const char *keep_value(char *text) {
    static SRWLOCK guard = SRWLOCK_INIT;
    static kept_value *first;
    AcquireSRWLockExclusive(&guard);
    kept_value *kept = first;
    while (kept && strcmp(kept->text, text) != 0) {
        kept = kept->next;
    }
    if (!kept && (kept = memory_reserve(NULL, sizeof *kept))) {
        *kept = (kept_value){first, text};
        first = kept;
    } else {
        faro_free(text);
    }
    ReleaseSRWLockExclusive(&guard);
    return kept ? kept->text : NULL;
}

const char *faro_environment_get(const char *name) {
    wchar_t *wide_name = wide_of_text(name);
    wchar_t *value = wide_name ? memory_reserve(NULL, VALUE_SIZE * sizeof *value) : NULL;
    DWORD length = value ? GetEnvironmentVariableW(wide_name, value, VALUE_SIZE) : 0;
    char *text = length > 0 && length < VALUE_SIZE ? text_of_wide(value) : NULL;
    faro_free(wide_name);
    faro_free(value);
    return text ? keep_value(text) : NULL;
}

/* ---- Starting a program ---- */

/* In quotes, as CommandLineToArgvW reads it: backslashes count double before a quote. */
static char *write_word(char *out, const char *word) {
    *out++ = '"';
    for (size_t backslashes = 0;; word++) {
        if (*word == '"' || *word == '\0') {
            size_t added = backslashes + (*word == '"');
            memset(out, '\\', added);
            out += added;
        }
        if (*word == '\0') {
            break;
        }
        backslashes = *word == '\\' ? backslashes + 1 : 0;
        *out++ = *word;
    }
    *out++ = '"';
    return out;
}

/* The caller frees it. */
static wchar_t *command_line_of(const char *const *words) {
    size_t size = 1;
    for (int i = 0; words[i]; i++) {
        size += 2 * strlen(words[i]) + sizeof "\"\"";
    }
    char *line = memory_reserve(NULL, size);
    if (!line) {
        errno = ENOMEM;
        return NULL;
    }
    char *out = line;
    for (int i = 0; words[i]; i++) {
        out = write_word(out, words[i]);
        *out++ = words[i + 1] ? ' ' : '\0';
    }
    wchar_t *wide = wide_of_text(line);
    faro_free(line);
    return wide;
}

int faro_program_run(const char *const *words) {
    wide_path program;
    wchar_t *line = wide_path_of(words[0], &program) ? command_line_of(words) : NULL;
    if (!line) {
        return -1;
    }
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child;
    bool started =
        CreateProcessW(program.text, line, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child) ||
        fail_as_windows_says();
    faro_free(line);
    if (!started) {
        return -1;
    }
    DWORD status = 0;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    /* The code of an exception is far past any exit status. */
    return status > 255 ? CRASHED : (int)status;
}

/* ---- Interrupts ---- */

static atomic_bool interrupted;

/* Windows calls this on a thread of its own. After any event but a key, it ends the program once
 * this returns, or else in a few seconds. */
static BOOL WINAPI note_interrupt(DWORD event) {
    atomic_store(&interrupted, true);
    CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), NULL);
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE);
    }
    return TRUE;
}

void faro_interrupts_catch(void) {
    SetConsoleCtrlHandler(note_interrupt, TRUE);
}

bool faro_was_interrupted(void) {
    return atomic_load(&interrupted);
}
