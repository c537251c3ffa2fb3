/* The console and the desktop. */
#include "system/windows/win32.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

#include "base/memory.h"

enum { CONTROL_Z = 26, TYPED_SIZE = 256 };

static UINT outer_code_page;

static HANDLE handle_of(FILE *stream) {
    return _fileno(stream) < 0 ? INVALID_HANDLE_VALUE : (HANDLE)_get_osfhandle(_fileno(stream));
}

static bool is_connected(FILE *stream) {
    return GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN;
}

/* The console belongs to the shell too. */
static void restore_code_page(void) {
    (void)fflush(stdout);
    SetConsoleOutputCP(outer_code_page);
}

/* A window's program has no console, but writes to the one that it was started from. */
static void join_console_of_parent(void) {
    bool has_output = is_connected(stdout);
    bool has_errors = is_connected(stderr);
    if ((has_output && has_errors) || !AttachConsole(ATTACH_PARENT_PROCESS)) {
        return;
    }
    if (!has_output) {
        (void)freopen("CONOUT$", "w+", stdout);
    }
    if (!has_errors) {
        (void)freopen("CONOUT$", "w+", stderr);
    }
}

void terminal_prepare(void) {
    join_console_of_parent();
    FILE *const streams[] = {stdin, stdout, stderr};
    for (size_t i = 0; i < sizeof streams / sizeof(FILE *); i++) {
        if (is_connected(streams[i])) {
            (void)_setmode(_fileno(streams[i]), _O_BINARY);
        }
    }
    /* This C library would hold back what goes to a pipe or a file. */
    (void)setvbuf(stderr, NULL, _IONBF, 0);
    bool shows_output = faro_is_terminal(stdout);
    /* It would give a console one byte at a time, and so tear a letter of UTF-8 apart. */
    if (shows_output) {
        (void)setvbuf(stdout, NULL, _IONBF, 0);
    }
    if ((faro_is_terminal(stderr) || shows_output) && !outer_code_page) {
        outer_code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        (void)atexit(restore_code_page);
    }
}

bool faro_is_terminal(FILE *stream) {
    DWORD mode = 0;
    if (!GetConsoleMode(handle_of(stream), &mode)) {
        return false;
    }
    if (stream != stdin && !(mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING)) {
        SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    return true;
}

int faro_terminal_columns(void) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    return GetConsoleScreenBufferInfo(handle_of(stdout), &screen)
               ? screen.srWindow.Right - screen.srWindow.Left + 1
               : 0;
}

/* Returns how many bytes it gave; none at the end, which is typed as Ctrl-Z. */
static int read_typed(char *bytes, int size) {
    wchar_t units[TYPED_SIZE + 1];
    DWORD count = 0;
    DWORD more = 0;
    if (!ReadConsoleW(handle_of(stdin), units, TYPED_SIZE, &count, NULL) || count == 0 ||
        units[0] == CONTROL_Z) {
        return 0;
    }
    if (IS_HIGH_SURROGATE(units[count - 1])) {
        ReadConsoleW(handle_of(stdin), units + count, 1, &more, NULL);
    }
    return WideCharToMultiByte(CP_UTF8, 0, units, (int)(count + more), bytes, size, NULL, NULL);
}

int faro_input_byte(void) {
    static enum { UNKNOWN, STREAM, CONSOLE, ENDED } input;
    static char typed[3 * (TYPED_SIZE + 1)];
    static int next;
    static int count;
    if (input == UNKNOWN) {
        input = faro_is_terminal(stdin) ? CONSOLE : STREAM;
    }
    if (input == STREAM) {
        return getchar();
    }
    if (input == CONSOLE && next == count) {
        next = 0;
        count = read_typed(typed, sizeof typed);
        input = count > 0 ? CONSOLE : ENDED;
    }
    return input == ENDED ? EOF : (unsigned char)typed[next++];
}

bool faro_has_display(void) {
    return true;
}

void faro_alert(const char *title, const char *text) {
    if (is_connected(stderr)) {
        return;
    }
    wchar_t *wide_title = wide_of_text(title);
    wchar_t *wide_text = wide_of_text(text);
    MessageBoxW(NULL, wide_text, wide_title, MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
    faro_free(wide_title);
    faro_free(wide_text);
}
