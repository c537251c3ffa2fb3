/* Files, with the wide calls of Windows. */
#include "system/windows/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <wchar.h>

#include "base/memory.h"

enum {
    /* As on POSIX, a file that is open can still be replaced or removed. */
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    LARGEST_TRANSFER = 1 << 30,
    BUSY_ATTEMPTS = 50,
    BUSY_PAUSE_MILLISECONDS = 20
};

/* ---- Looking ---- */

/* A file or a folder, at the end of a link unless the flags say otherwise. */
static HANDLE open_to_look(const wide_path *path, DWORD flags) {
    HANDLE handle = CreateFileW(path->text, FILE_READ_ATTRIBUTES, SHARE_ALL, NULL, OPEN_EXISTING,
                                FILE_FLAG_BACKUP_SEMANTICS | flags, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        (void)fail_as_windows_says();
    }
    return handle;
}

static bool describe_target(const wide_path *path, BY_HANDLE_FILE_INFORMATION *found) {
    HANDLE handle = open_to_look(path, 0);
    if (handle == INVALID_HANDLE_VALUE) {
        return false;
    }
    bool described = GetFileInformationByHandle(handle, found) || fail_as_windows_says();
    CloseHandle(handle);
    return described;
}

/* Other reparse points, such as the files of a cloud drive, stand for themselves. */
static bool is_link(const wide_path *path) {
    FILE_ATTRIBUTE_TAG_INFO found;
    HANDLE handle = open_to_look(path, FILE_FLAG_OPEN_REPARSE_POINT);
    if (handle == INVALID_HANDLE_VALUE) {
        return false;
    }
    bool is_known =
        GetFileInformationByHandleEx(handle, FileAttributeTagInfo, &found, sizeof found);
    CloseHandle(handle);
    return !is_known || IsReparseTagNameSurrogate(found.ReparseTag);
}

static file_facts facts_of(DWORD attributes, DWORD size_high, DWORD size_low, FILETIME changed) {
    if (attributes & FILE_ATTRIBUTE_DIRECTORY) {
        return (file_facts){.error = FILE_IS_FOLDER};
    }
    return (file_facts){.permissions = DISK_USUAL_PERMISSIONS,
                        .size = (uint64_t)size_high << 32 | size_low,
                        .changed = microseconds_since_1970(changed)};
}

/* Nothing can have a name that Windows forbids. */
static file_facts failure(void) {
    errno = errno == EILSEQ ? ENOENT : errno;
    return (file_facts){.error = file_last_error()};
}

file_facts file_inspect(const char *path) {
    wide_path wide;
    WIN32_FILE_ATTRIBUTE_DATA own;
    if (!wide_path_of(path, &wide)) {
        return failure();
    }
    if (wide.is_device) {
        return (file_facts){.error = FILE_IS_SPECIAL};
    }
    if (!GetFileAttributesExW(wide.text, GetFileExInfoStandard, &own)) {
        (void)fail_as_windows_says();
        return failure();
    }
    if (!(own.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) || !is_link(&wide)) {
        return facts_of(own.dwFileAttributes, own.nFileSizeHigh, own.nFileSizeLow,
                        own.ftLastWriteTime);
    }
    BY_HANDLE_FILE_INFORMATION target;
    file_facts facts = describe_target(&wide, &target)
                           ? facts_of(target.dwFileAttributes, target.nFileSizeHigh,
                                      target.nFileSizeLow, target.ftLastWriteTime)
                           : failure();
    facts.is_link = true;
    return facts;
}

static bool has_attribute(const wide_path *path, DWORD attribute) {
    DWORD attributes = GetFileAttributesW(path->text);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute);
}

/* Where POSIX says that a file is in the place of a folder, Windows says that the path is missing.
 * So this looks at the nearest part of the path that exists. */
static bool fail_for_path(const wchar_t *path) {
    (void)fail_as_windows_says();
    wchar_t above[sizeof(wide_path) / sizeof(wchar_t) + sizeof "\\*"];
    wcscpy(above, path);
    for (wchar_t *slash; (errno == ENOENT || errno == EILSEQ) && (slash = wcsrchr(above, L'\\'));) {
        *slash = L'\0';
        DWORD attributes = GetFileAttributesW(above);
        if (attributes != INVALID_FILE_ATTRIBUTES) {
            errno = attributes & FILE_ATTRIBUTE_DIRECTORY ? errno : ENOTDIR;
            break;
        }
    }
    return false;
}

bool disk_allows_size(size_t size) {
    (void)size;
    return true;
}

bool disk_may_write(const char *path) {
    wide_path wide;
    if (!wide_path_of(path, &wide)) {
        return false;
    }
    errno = EACCES;
    return !has_attribute(&wide, FILE_ATTRIBUTE_READONLY);
}

bool disk_may_run(const char *path) {
    return file_inspect(path).error == FILE_OK;
}

bool faro_file_allow_running(const char *path) {
    return disk_may_run(path);
}

bool disk_real_path(const char *path, char real[DISK_PATH_SIZE]) {
    wide_path wide;
    HANDLE handle = wide_path_of(path, &wide) ? open_to_look(&wide, 0) : INVALID_HANDLE_VALUE;
    if (handle == INVALID_HANDLE_VALUE) {
        (void)failure();
        return false;
    }
    wchar_t final[DISK_PATH_SIZE];
    DWORD length = GetFinalPathNameByHandleW(handle, final, DISK_PATH_SIZE, FILE_NAME_NORMALIZED);
    CloseHandle(handle);
    /* Some drives, such as those in memory, cannot tell. */
    if (!path_of_wide(length > 0 && length < DISK_PATH_SIZE ? final : wide.text, real)) {
        return false;
    }
    size_t end = strlen(real);
    if (end > disk_root_length(real) && real[end - 1] == '/') {
        real[end - 1] = '\0';
    }
    return true;
}

bool disk_program_path(char real[DISK_PATH_SIZE]) {
    wchar_t wide[DISK_PATH_SIZE];
    char path[DISK_PATH_SIZE];
    DWORD length = GetModuleFileNameW(NULL, wide, DISK_PATH_SIZE);
    if (length == 0 || length >= DISK_PATH_SIZE) {
        return fail_as_windows_says();
    }
    return path_of_wide(wide, path) && disk_real_path(path, real);
}

/* ---- Reading and writing ---- */

/* Windows would take a name such as "aux.json" for a device that is there already. */
static bool wide_path_to_make(const char *path, wide_path *wide) {
    if (!wide_path_of(path, wide)) {
        return false;
    }
    if (wide->is_device) {
        errno = EILSEQ;
    }
    return !wide->is_device;
}

static int open_descriptor(const char *path, DWORD access, DWORD disposition, int flags) {
    wide_path wide;
    if (!(disposition == CREATE_NEW ? wide_path_to_make : wide_path_of)(path, &wide)) {
        return -1;
    }
    HANDLE handle = CreateFileW(wide.text, access, SHARE_ALL, NULL,
                                wide.is_device ? OPEN_EXISTING : disposition, 0, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        (void)fail_for_path(wide.text);
        if (has_attribute(&wide, FILE_ATTRIBUTE_DIRECTORY)) {
            errno = disposition == CREATE_NEW ? EEXIST : EISDIR;
        }
        return -1;
    }
    int descriptor = _open_osfhandle((intptr_t)handle, flags | _O_BINARY | _O_NOINHERIT);
    if (descriptor < 0) {
        CloseHandle(handle);
        errno = EMFILE;
    }
    return descriptor;
}

int disk_open_to_read(const char *path) {
    return open_descriptor(path, GENERIC_READ, OPEN_EXISTING, _O_RDONLY);
}

int disk_open_device(const char *path) {
    return open_descriptor(path, GENERIC_WRITE, OPEN_EXISTING, _O_WRONLY);
}

int disk_open_to_append(const char *path) {
    return open_descriptor(path, GENERIC_WRITE, OPEN_ALWAYS, _O_APPEND);
}

/* A file takes its permissions from its folder. */
int disk_create(const char *path, unsigned permissions) {
    (void)permissions;
    return open_descriptor(path, GENERIC_WRITE, CREATE_NEW, _O_WRONLY);
}

FILE *faro_file_open(const char *path, const char *mode) {
    int descriptor = *mode == 'r'        ? disk_open_to_read(path)
                     : *mode == 'a'      ? disk_open_to_append(path)
                     : strchr(mode, 'x') ? disk_create(path, DISK_USUAL_PERMISSIONS)
                                         : open_descriptor(path, GENERIC_WRITE, CREATE_ALWAYS, 0);
    FILE *file = descriptor < 0 ? NULL : _fdopen(descriptor, (char[]){*mode, 'b', '\0'});
    if (descriptor >= 0 && !file) {
        _close(descriptor);
        errno = EMFILE;
    }
    return file;
}

static HANDLE handle_of(int descriptor) {
    return (HANDLE)_get_osfhandle(descriptor);
}

static DWORD transfer_size(size_t size) {
    return size < LARGEST_TRANSFER ? (DWORD)size : LARGEST_TRANSFER;
}

bool disk_read(int descriptor, char *bytes, size_t capacity, size_t *size) {
    HANDLE handle = handle_of(descriptor);
    DWORD count = 0;
    if (GetFileType(handle) == FILE_TYPE_PIPE &&
        PeekNamedPipe(handle, NULL, 0, NULL, &count, NULL)) {
        capacity = count < capacity ? count : capacity;
    }
    for (*size = 0; *size < capacity; *size += count) {
        if (!ReadFile(handle, bytes + *size, transfer_size(capacity - *size), &count, NULL)) {
            return fail_as_windows_says();
        }
        if (count == 0) {
            break;
        }
    }
    return true;
}

bool disk_write(int descriptor, const char *bytes, size_t size) {
    for (DWORD count = 0; size > 0; bytes += count, size -= count) {
        if (!WriteFile(handle_of(descriptor), bytes, transfer_size(size), &count, NULL) || !count) {
            return fail_as_windows_says();
        }
    }
    return true;
}

bool disk_cut(int descriptor, size_t size) {
    LARGE_INTEGER end = {.QuadPart = (LONGLONG)size};
    HANDLE handle = handle_of(descriptor);
    return (SetFilePointerEx(handle, end, NULL, FILE_BEGIN) && SetEndOfFile(handle)) ||
           fail_as_windows_says();
}

bool disk_synchronise(int descriptor) {
    return FlushFileBuffers(handle_of(descriptor)) || GetLastError() == ERROR_INVALID_FUNCTION ||
           fail_as_windows_says();
}

bool disk_close(int descriptor) {
    return _close(descriptor) == 0;
}

/* ---- Names ---- */

/* A virus scanner or an indexer holds a file for a moment after it is written. */
static bool is_worth_another_try(int *attempts) {
    (void)fail_as_windows_says();
    if ((errno != ETXTBSY && errno != EACCES) || ++*attempts == BUSY_ATTEMPTS) {
        return false;
    }
    Sleep(BUSY_PAUSE_MILLISECONDS);
    return true;
}

static bool remove_path(const char *path, bool may_be_folder) {
    wide_path wide;
    if (!wide_path_to_make(path, &wide)) {
        (void)failure();
        return false;
    }
    bool is_folder = has_attribute(&wide, FILE_ATTRIBUTE_DIRECTORY);
    if (is_folder && !may_be_folder && !file_inspect(path).is_link) {
        errno = EISDIR;
        return false;
    }
    if (has_attribute(&wide, FILE_ATTRIBUTE_READONLY)) {
        SetFileAttributesW(wide.text, FILE_ATTRIBUTE_NORMAL);
    }
    for (int attempts = 0; !(is_folder ? RemoveDirectoryW : DeleteFileW)(wide.text);) {
        if (!is_worth_another_try(&attempts)) {
            return false;
        }
    }
    return true;
}

bool disk_unlink(const char *path) {
    return remove_path(path, false);
}

bool faro_file_remove(const char *path) {
    return remove_path(path, true);
}

bool faro_file_rename(const char *from, const char *to) {
    wide_path old;
    wide_path new;
    if (!wide_path_of(from, &old) || !wide_path_to_make(to, &new)) {
        return false;
    }
    if (has_attribute(&new, FILE_ATTRIBUTE_DIRECTORY)) {
        errno = EISDIR;
        return false;
    }
    DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    for (int attempts = 0; !MoveFileExW(old.text, new.text, flags);) {
        if (!is_worth_another_try(&attempts)) {
            return false;
        }
    }
    return true;
}

bool disk_link(const char *path, const char *second) {
    wide_path old;
    wide_path new;
    return wide_path_of(path, &old) && wide_path_to_make(second, &new) &&
           (CreateHardLinkW(new.text, old.text, NULL) || fail_as_windows_says());
}

/* ---- Folders ---- */

/* The user's own folders are closed to others already, and so is what is made in them. */
bool disk_make_folder(const char *path, bool for_user_alone) {
    (void)for_user_alone;
    wide_path wide;
    return wide_path_to_make(path, &wide) &&
           (CreateDirectoryW(wide.text, NULL) || fail_for_path(wide.text));
}

/* Windows has no such call: a rename is written through, and NTFS keeps a journal of names. */
bool disk_synchronise_folder(intptr_t folder) {
    (void)folder;
    return true;
}

void disk_synchronise_name(const char *path) {
    (void)path;
}

bool disk_list(const char *path, faro_name_receiver *receive, void *listing) {
    wide_path wide;
    if (!wide_path_of(path, &wide)) {
        (void)failure();
        return false;
    }
    wchar_t pattern[sizeof wide.room / sizeof *wide.room + sizeof "\\*"];
    wcscpy(pattern, wide.text);
    wcscat(pattern, pattern[wcslen(pattern) - 1] == L'\\' ? L"*" : L"\\*");
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(pattern, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        /* The root of an empty drive has not even "." in it. */
        (void)fail_for_path(pattern);
        return errno == ENOENT && has_attribute(&wide, FILE_ATTRIBUTE_DIRECTORY);
    }
    bool wants_more = true;
    do {
        char name[DISK_PATH_SIZE];
        wants_more = !path_of_wide(entry.cFileName, name) || receive(listing, name);
    } while (wants_more && FindNextFileW(search, &entry));
    bool listed = !wants_more || GetLastError() == ERROR_NO_MORE_FILES || fail_as_windows_says();
    FindClose(search);
    return listed;
}

typedef struct emptying {
    const char *folder;
    bool failed;
} emptying;

static bool remove_entry(void *state, const char *name) {
    emptying *work = state;
    size_t size = strlen(work->folder) + strlen(name) + sizeof "/";
    char *path = memory_reserve(NULL, size);
    if (!path) {
        errno = ENOMEM;
        work->failed = true;
        return false;
    }
    (void)snprintf(path, size, "%s/%s", work->folder, name);
    file_facts facts = file_inspect(path);
    bool has_more = facts.error == FILE_IS_FOLDER && !facts.is_link;
    work->failed = (has_more && !disk_empty_folder(path)) || !faro_file_remove(path);
    faro_free(path);
    return !work->failed;
}

static bool remove_unless_dots(void *state, const char *name) {
    return strcmp(name, ".") == 0 || strcmp(name, "..") == 0 || remove_entry(state, name);
}

bool disk_empty_folder(const char *path) {
    emptying work = {.folder = path};
    if (file_inspect(path).is_link) {
        errno = ELOOP;
        return false;
    }
    return disk_list(path, remove_unless_dots, &work) && !work.failed;
}

/* A mutex that is named after the folder's identity, so that no file is left behind. Saving without
 * a lock, where none can be made, is better than not saving. */
bool disk_lock_folder(const char *path, int milliseconds, intptr_t *folder) {
    wide_path wide;
    BY_HANDLE_FILE_INFORMATION found;
    *folder = 0;
    if (!wide_path_of(path, &wide) || !describe_target(&wide, &found)) {
        return false;
    }
    if (!(found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)) {
        errno = ENOTDIR;
        return false;
    }
    char name[64];
    (void)snprintf(name, sizeof name, "Global\\faro-folder-%lx-%lx-%lx", found.dwVolumeSerialNumber,
                   found.nFileIndexHigh, found.nFileIndexLow);
    HANDLE mutex = CreateMutexA(NULL, FALSE, name);
    if (mutex && WaitForSingleObject(mutex, (DWORD)milliseconds) == WAIT_TIMEOUT) {
        CloseHandle(mutex);
        errno = EBUSY;
        return false;
    }
    *folder = (intptr_t)mutex;
    return true;
}

void disk_unlock_folder(intptr_t folder) {
    if (folder > 0) {
        ReleaseMutex((HANDLE)folder);
        CloseHandle((HANDLE)folder);
    }
}
