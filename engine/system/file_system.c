#include "system/file_system.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/c_strings.h"
#include "base/memory.h"
#include "system/disk.h"
#include "system/file_source.h"

const char *file_error_text(file_error error) {
    static const char *const texts[] = {
        [FILE_OK] = "it is a file",
        [FILE_MISSING] = "it does not exist",
        [FILE_DENIED] = "permission is denied",
        [FILE_IS_FOLDER] = "it is a folder",
        [FILE_IS_SPECIAL] = "it is a pipe, a socket or a device, not an ordinary file",
        [FILE_LINK_LOOP] = "it is a symbolic link that leads in a loop",
        [FILE_NAME_TOO_LONG] = "its path is too long",
        [FILE_BAD_NAME] = "this system does not allow its name",
        [FILE_IN_USE] = "another program has it open",
        [FILE_TOO_LARGE] = "it is too large",
        [FILE_NO_MEMORY] = "out of memory",
        [FILE_DISK_FULL] = "the disk is full, or a limit on the size of files was reached",
        [FILE_READ_ONLY] = "the disk is read-only",
        [FILE_NOT_FOLDER] = "a file is in the place of one of its folders",
        [FILE_BUSY] = "another program is writing in its folder, and has not finished",
        [FILE_IN_SOURCE] = "it is in one of the program's file sources, which are read-only",
        [FILE_FAILED] = "the system reported an input or output error",
    };
    return texts[error];
}

file_error file_last_error(void) {
    switch (errno) {
    case ENOENT:
    case ENOTDIR:
        return FILE_MISSING;
    case EACCES:
    case EPERM:
        return FILE_DENIED;
    case ELOOP:
        return FILE_LINK_LOOP;
    case ENAMETOOLONG:
        return FILE_NAME_TOO_LONG;
    case EILSEQ:
        return FILE_BAD_NAME;
    case ETXTBSY:
        return FILE_IN_USE;
    case EOVERFLOW:
        return FILE_TOO_LARGE;
    case ENOMEM:
        return FILE_NO_MEMORY;
    case ENOSPC:
#ifdef EDQUOT
    case EDQUOT:
#endif
    case EFBIG:
        return FILE_DISK_FULL;
    case EROFS:
        return FILE_READ_ONLY;
    case EISDIR:
        return FILE_IS_FOLDER;
    default:
        return FILE_FAILED;
    }
}

file_facts file_inspect_for(const faro_host *host, const char *path) {
    source_path found;
    return source_find(host, path, &found) ? found.facts : file_inspect(path);
}

/* The file may have shrunk since it was measured. */
static file_error read_from_disk(const char *path, char *bytes, size_t *size) {
    int descriptor = disk_open_to_read(path);
    if (descriptor < 0) {
        return file_last_error();
    }
    file_error error = disk_read(descriptor, bytes, *size, size) ? FILE_OK : file_last_error();
    (void)disk_close(descriptor);
    return error;
}

file_error file_read(const faro_host *host, const char *path, size_t limit, char **bytes,
                     size_t *size) {
    source_path found;
    bool is_in_source = source_find(host, path, &found);
    file_facts facts = is_in_source ? found.facts : file_inspect(path);
    if (facts.error || facts.size > limit || facts.size > SIZE_MAX / 2) {
        return facts.error ? facts.error : FILE_TOO_LARGE;
    }
    size_t length = (size_t)facts.size;
    char *buffer = memory_reserve(host, length + 1);
    if (!buffer) {
        return FILE_NO_MEMORY;
    }
    file_error error = FILE_OK;
    if (!is_in_source) {
        error = read_from_disk(path, buffer, &length);
    } else if (!found.source->read(found.source->user, found.inner, buffer, length)) {
        error = FILE_FAILED;
    }
    if (error) {
        faro_free(buffer);
        return error;
    }
    buffer[length] = '\0';
    *bytes = buffer;
    *size = length;
    return FILE_OK;
}

/* The list has room up to the next power of two. */
static bool add_name(arena *memory, folder_listing *listing, const char *name) {
    size_t count = (size_t)listing->count;
    if ((count & (count - 1)) == 0) {
        const char **names = arena_allocate(memory, (count ? 2 * count : 1) * sizeof *names);
        if (!names) {
            return false;
        }
        for (size_t i = 0; i < count; i++) {
            names[i] = listing->names[i];
        }
        listing->names = names;
    }
    listing->names[count] = arena_copy_text(memory, name, strlen(name));
    listing->count++;
    return listing->names[count] != NULL;
}

typedef struct name_gathering {
    arena *memory;
    folder_listing *listing;
    int limit;
    file_error error;
} name_gathering;

static bool receive_name(void *state, const char *name) {
    name_gathering *names = state;
    const folder_listing *listing = names->listing;
    if (names->error || !*name || strcmp(name, ".") == 0 || strcmp(name, "..") == 0 ||
        (listing->count && strcmp(name, listing->names[listing->count - 1]) == 0)) {
        return !names->error;
    }
    if (strchr(name, '/')) {
        names->error = FILE_FAILED;
    } else if (listing->count >= names->limit) {
        names->error = FILE_TOO_LARGE;
    } else if (!add_name(names->memory, names->listing, name)) {
        names->error = FILE_NO_MEMORY;
    }
    return !names->error;
}

static file_error list_disk(const char *path, name_gathering *names) {
    return disk_list(path, receive_name, names) ? names->error : file_last_error();
}

static file_error list_source(const source_path *found, name_gathering *names) {
    if (found->facts.error != FILE_IS_FOLDER) {
        return found->facts.error ? found->facts.error : FILE_MISSING;
    }
    bool listed = found->source->list(found->source->user, found->inner, receive_name, names);
    return names->error || listed ? names->error : FILE_FAILED;
}

static void sort_without_repeats(folder_listing *listing) {
    qsort(listing->names, (size_t)listing->count, sizeof *listing->names, compare_c_strings);
    int kept = 1;
    for (int i = 1; i < listing->count; i++) {
        if (strcmp(listing->names[i], listing->names[kept - 1]) != 0) {
            listing->names[kept++] = listing->names[i];
        }
    }
    listing->count = kept;
}

file_error folder_list(arena *memory, const char *path, int limit, folder_listing *listing) {
    *listing = (folder_listing){0};
    name_gathering names = {.memory = memory, .listing = listing, .limit = limit};
    source_path found;
    file_error error = source_find(memory->host, path, &found) ? list_source(&found, &names)
                                                               : list_disk(path, &names);
    if (error) {
        *listing = (folder_listing){0};
    } else if (listing->count) {
        sort_without_repeats(listing);
    }
    return error;
}

static file_error real_path_in_source(arena *memory, const source_path *found, const char **real) {
    if (found->facts.error && found->facts.error != FILE_IS_FOLDER) {
        return found->facts.error;
    }
    size_t size = strlen(found->source->root) + strlen(found->inner) + sizeof "/";
    char *joined = arena_allocate(memory, size);
    if (!joined) {
        return FILE_NO_MEMORY;
    }
    (void)snprintf(joined, size, "%s%s%s", found->source->root, *found->inner ? "/" : "",
                   found->inner);
    *real = joined;
    return FILE_OK;
}

static file_error keep_path(arena *memory, const char *path, const char **kept) {
    *kept = arena_copy_text(memory, path, strlen(path));
    return *kept ? FILE_OK : FILE_NO_MEMORY;
}

file_error file_real_path(arena *memory, const char *path, const char **real) {
    source_path found;
    if (source_find(memory->host, path, &found)) {
        return real_path_in_source(memory, &found, real);
    }
    char resolved[DISK_PATH_SIZE];
    return disk_real_path(path, resolved) ? keep_path(memory, resolved, real) : file_last_error();
}

file_error file_of_executable(arena *memory, const char **path) {
    char resolved[DISK_PATH_SIZE];
    return disk_program_path(resolved) ? keep_path(memory, resolved, path) : file_last_error();
}

bool path_is_absolute(const char *path) {
    return disk_root_length(path) > 0;
}

bool path_simplify(char *simple, const char *path) {
    size_t length = 0;
    while (*path) {
        size_t size = strcspn(path, "/\\");
        if (size == 2 && path[0] == '.' && path[1] == '.') {
            if (!length) {
                return false;
            }
            do {
                length--;
            } while (length && simple[length] != '/');
        } else if (size > 1 || (size == 1 && *path != '.')) {
            if (length) {
                simple[length++] = '/';
            }
            memcpy(simple + length, path, size);
            length += size;
        }
        path += size + (path[size] != '\0');
    }
    simple[length] = '\0';
    return true;
}

const char *environment_get(const char *name) {
    return faro_environment_get(name);
}
