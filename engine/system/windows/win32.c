#include "system/windows/win32.h"

#include <errno.h>
#include <string.h>
#include <wchar.h>

#include "base/memory.h"
#include "base/portable.h"

/* A folder's path must leave room for a name of 12 characters. */
enum { SHORT_PATH_LIMIT = MAX_PATH - 13 };

static const wchar_t DEVICE_PREFIX[] = L"\\\\.\\";
static const wchar_t LONG_PREFIX[] = L"\\\\?\\";
static const wchar_t LONG_NETWORK_PREFIX[] = L"\\\\?\\UNC\\";

bool fail_as_windows_says(void) {
    static const struct {
        int reason;
        DWORD codes[8];
    } reasons[] = {
        {ENOENT,
         {ERROR_FILE_NOT_FOUND, ERROR_PATH_NOT_FOUND, ERROR_INVALID_DRIVE, ERROR_NOT_READY,
          ERROR_BAD_NETPATH, ERROR_BAD_NET_NAME, ERROR_BAD_PATHNAME}},
        {EILSEQ, {ERROR_INVALID_NAME, ERROR_NO_UNICODE_TRANSLATION}},
        {EACCES, {ERROR_ACCESS_DENIED, ERROR_PRIVILEGE_NOT_HELD}},
        {ETXTBSY, {ERROR_SHARING_VIOLATION, ERROR_LOCK_VIOLATION, ERROR_USER_MAPPED_FILE}},
        {EEXIST, {ERROR_FILE_EXISTS, ERROR_ALREADY_EXISTS}},
        {ENOTDIR, {ERROR_DIRECTORY}},
        {ENOTEMPTY, {ERROR_DIR_NOT_EMPTY}},
        {ENOMEM, {ERROR_NOT_ENOUGH_MEMORY, ERROR_OUTOFMEMORY}},
        {ENOSPC, {ERROR_DISK_FULL, ERROR_HANDLE_DISK_FULL}},
        {EROFS, {ERROR_WRITE_PROTECT}},
        {ELOOP, {ERROR_CANT_RESOLVE_FILENAME}},
        {ENAMETOOLONG, {ERROR_FILENAME_EXCED_RANGE, ERROR_INSUFFICIENT_BUFFER}},
        {EPIPE, {ERROR_BROKEN_PIPE, ERROR_NO_DATA}},
        {EXDEV, {ERROR_NOT_SAME_DEVICE}},
        {ENOEXEC, {ERROR_BAD_EXE_FORMAT}},
    };
    DWORD code = GetLastError();
    errno = EIO;
    for (int i = 0; i < COUNT_OF(reasons); i++) {
        for (const DWORD *each = reasons[i].codes; *each; each++) {
            errno = *each == code ? reasons[i].reason : errno;
        }
    }
    return false;
}

const char *faro_errno_text(int reason) {
    switch (reason) {
    case EILSEQ:
        return "Windows does not allow that name";
    case ETXTBSY:
        return "Another program has the file open";
    case ELOOP:
        return "Too many levels of symbolic links";
    default:
        return strerror(reason);
    }
}

static bool starts_with(const wchar_t *text, const wchar_t *prefix) {
    return wcsncmp(text, prefix, wcslen(prefix)) == 0;
}

/* Puts the prefix in the room before `full`, in place of its first `dropped` characters. */
static const wchar_t *prefixed(wchar_t *full, size_t dropped, const wchar_t *prefix) {
    return wmemcpy(full + dropped - wcslen(prefix), prefix, wcslen(prefix));
}

bool wide_path_of(const char *path, wide_path *wide) {
    wchar_t typed[DISK_PATH_SIZE];
    if (!*path) {
        errno = ENOENT;
        return false;
    }
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, typed, COUNT_OF(typed))) {
        return fail_as_windows_says();
    }
    wchar_t *full = wide->room + COUNT_OF(wide->room) - DISK_PATH_SIZE;
    DWORD length = GetFullPathNameW(typed, DISK_PATH_SIZE, full, NULL);
    if (length == 0) {
        return fail_as_windows_says();
    }
    if (length >= DISK_PATH_SIZE) {
        errno = ENAMETOOLONG;
        return false;
    }
    wide->text = full;
    wide->is_device = starts_with(full, DEVICE_PREFIX);
    if (wide->is_device || starts_with(full, LONG_PREFIX)) {
        return true;
    }
    /* A colon would name a hidden stream of another file, and a wildcard many files. */
    if (wcspbrk(full + 2, L":*?\"<>|")) {
        errno = EILSEQ;
        return false;
    }
    if (length > SHORT_PATH_LIMIT) {
        wide->text = full[0] == L'\\' ? prefixed(full, 2, LONG_NETWORK_PREFIX)
                                      : prefixed(full, 0, LONG_PREFIX);
    }
    return true;
}

bool path_of_wide(const wchar_t *wide, char path[DISK_PATH_SIZE]) {
    int start = 0;
    if (starts_with(wide, LONG_NETWORK_PREFIX)) {
        wide += wcslen(LONG_NETWORK_PREFIX) - 1;
        path[start++] = '/';
    } else if (starts_with(wide, LONG_PREFIX)) {
        wide += wcslen(LONG_PREFIX);
    }
    if (!WideCharToMultiByte(CP_UTF8, 0, wide, -1, path + start, DISK_PATH_SIZE - start, NULL,
                             NULL)) {
        return fail_as_windows_says();
    }
    faro_path_from_user(path);
    return true;
}

wchar_t *wide_of_text(const char *text) {
    int size = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = memory_allocate(NULL, (size_t)size + 1, sizeof *wide);
    if (!wide) {
        errno = ENOMEM;
        return NULL;
    }
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, size);
    return wide;
}

char *text_of_wide(const wchar_t *wide) {
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = memory_allocate(NULL, (size_t)size + 1, 1);
    if (!text) {
        errno = ENOMEM;
        return NULL;
    }
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

static bool is_slash(char character) {
    return character == '/' || character == '\\';
}

/* The root of "//host/share/x" is the share. */
size_t disk_root_length(const char *path) {
    if (is_slash(path[0]) && is_slash(path[1])) {
        size_t length = 2;
        for (int part = 0; part < 2; part++) {
            length += strcspn(path + length, "/\\");
            length += path[length] != '\0';
        }
        return length;
    }
    bool has_drive = (path[0] | ' ') >= 'a' && (path[0] | ' ') <= 'z' && path[1] == ':';
    return has_drive && is_slash(path[2]) ? 3 : is_slash(path[0]);
}

void faro_path_from_user(char *path) {
    for (char *each = path; (each = strchr(each, '\\'));) {
        *each = '/';
    }
}
