#include "system/output_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "system/disk.h"
#include "system/durable_file.h"
#include "system/file_source.h"

enum { DRAFT_ATTEMPTS = 1000 };

struct output_file {
    const faro_host *host;
    int descriptor;
    int error;      /* the first errno */
    char *created;  /* the file that this made, if any */
    char *replaced; /* the file that `created` is the draft of, if any */
};

static int create(output_file *file, const char *path, unsigned permissions) {
    file->descriptor = disk_create(path, permissions);
    return file->descriptor < 0 ? errno : 0;
}

static int open_new(output_file *file, const char *path) {
    file->created = memory_copy_text(file->host, path);
    return file->created ? create(file, path, DISK_USUAL_PERMISSIONS) : ENOMEM;
}

static int open_draft(output_file *file, const char *path, unsigned permissions) {
    file->replaced = memory_copy_text(file->host, path);
    if (!file->replaced) {
        return ENOMEM;
    }
    size_t size = strlen(file->replaced) + sizeof ".1000.part";
    file->created = memory_reserve(file->host, size);
    int error = file->created ? EEXIST : ENOMEM;
    for (int attempt = 1; error == EEXIST && attempt <= DRAFT_ATTEMPTS; attempt++) {
        snprintf(file->created, size, "%s.%d.part", file->replaced, attempt);
        error = create(file, file->created, permissions);
    }
    return error;
}

static int open_any(output_file *file, const char *path, bool whole) {
    file_facts facts = file_inspect(path);
    if (facts.error == FILE_OK) {
        /* Beside the real file, so that a link to it still leads to it afterwards. */
        char real[DISK_PATH_SIZE];
        bool found = disk_may_write(path) && disk_real_path(path, real);
        return found ? open_draft(file, real, facts.permissions) : errno;
    }
    if (facts.error == FILE_IS_FOLDER) {
        return EISDIR;
    }
    if (facts.error != FILE_IS_SPECIAL) {
        if (errno != ENOENT) {
            return errno;
        }
        if (path[0] != '\0' && path[strlen(path) - 1] == '/') {
            return EISDIR;
        }
        if (folder_make_above(file->host, path) != FILE_OK) {
            return errno;
        }
        return whole ? open_draft(file, path, DISK_USUAL_PERMISSIONS) : open_new(file, path);
    }
    file->descriptor = disk_open_device(path);
    return file->descriptor < 0 ? errno : 0;
}

static void destroy(output_file *file) {
    faro_free(file->created);
    faro_free(file->replaced);
    faro_free(file);
}

static output_file *open_file(const faro_host *host, const char *path, bool whole,
                              const char **problem) {
    if (source_of(host, path)) {
        *problem = file_error_text(FILE_IN_SOURCE);
        return NULL;
    }
    output_file *file = memory_allocate(host, 1, sizeof *file);
    if (file) {
        file->host = host;
    }
    int error = file ? open_any(file, path, whole) : ENOMEM;
    if (error == 0) {
        return file;
    }
    *problem = error == ENOTDIR  ? "a file stands where its folder would be"
               : error == ENOMEM ? file_error_text(FILE_NO_MEMORY)
                                 : faro_errno_text(error);
    if (file) {
        destroy(file);
    }
    return NULL;
}

output_file *output_file_open(const faro_host *host, const char *path, const char **problem) {
    return open_file(host, path, false, problem);
}

output_file *output_file_open_whole(const faro_host *host, const char *path, const char **problem) {
    return open_file(host, path, true, problem);
}

void output_file_write(output_file *file, const char *bytes, size_t size) {
    if (file->error == 0 && !disk_write(file->descriptor, bytes, size)) {
        file->error = errno;
    }
}

const char *output_file_finish(output_file *file) {
    if (file->descriptor >= 0) {
        /* The draft must be on the disk before it takes the place of what was. */
        if (file->error == 0 && file->replaced && !disk_synchronise(file->descriptor)) {
            file->error = errno;
        }
        if (!disk_close(file->descriptor) && file->error == 0) {
            file->error = errno;
        }
        file->descriptor = -1;
    }
    return file->error != 0 ? faro_errno_text(file->error) : NULL;
}

const char *output_file_close(output_file *file) {
    (void)output_file_finish(file);
    int error = file->error;
    if (error == 0 && file->replaced && !faro_file_rename(file->created, file->replaced)) {
        error = errno;
    }
    if (error != 0 && file->created) {
        (void)disk_unlink(file->created);
    }
    destroy(file);
    return error != 0 ? faro_errno_text(error) : NULL;
}

void output_file_abandon(output_file *file) {
    file->error = ECANCELED;
    output_file_close(file);
}
