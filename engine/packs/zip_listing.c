#include "packs/zip_listing.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <zip.h>

#include "base/letter_case.h"
#include "faro/system.h"
#include "loops/for_each.h"
#include "packs/pack_files.h"
#include "packs/pack_manifest.h"
#include "system/file_source.h"
#include "system/file_system.h"

/* A zip made on Unix keeps each file's mode in the upper half of its attributes. */
enum { MODE_SHIFT = 16, MODE_TYPE = 0170000, MODE_LINK = 0120000 };
enum { PATH_LENGTH_LIMIT = 1024, REASON_SIZE = 4 * PATH_LENGTH_LIMIT, CHUNK_SIZE = 32768 };

#define ZIP_SIZE_LIMIT ((uint64_t)ZIP_MEBIBYTE_LIMIT << 20)

bool zip_refuse(const zip_listing *listing, const char *format, ...) {
    char reason[REASON_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    report_error(listing->work->report, (location){.file = listing->path},
                 "cannot use this zip: %s", reason);
    return false;
}

/* zip_open would not reach a long path on Windows. */
static zip_source_t *source_on_disk(const char *path, zip_error_t *error) {
    FILE *file = faro_file_open(path, "rb");
    if (!file) {
        zip_error_set(error, ZIP_ER_OPEN, errno);
        return NULL;
    }
    zip_source_t *source = zip_source_filep_create(file, 0, -1, error);
    if (!source) {
        (void)fclose(file);
    }
    return source;
}

/* The bytes of a zip in a file source last as long as the workspace. */
static zip_source_t *source_in_memory(arena *memory, const char *path, zip_error_t *error) {
    char *bytes = NULL;
    size_t size = 0;
    file_error failure = file_read(memory->host, path, ZIP_SIZE_LIMIT, &bytes, &size);
    const char *kept = failure ? NULL : arena_copy_text(memory, bytes, size);
    faro_free(bytes);
    if (!kept) {
        zip_error_set(error, failure && failure != FILE_NO_MEMORY ? ZIP_ER_READ : ZIP_ER_MEMORY, 0);
        return NULL;
    }
    return zip_source_buffer_create(kept, size, 0, error);
}

static zip_t *open_zip(const zip_listing *listing, int *code) {
    arena *memory = listing->work->memory;
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = source_of(memory->host, listing->path)
                               ? source_in_memory(memory, listing->path, &error)
                               : source_on_disk(listing->path, &error);
    zip_t *archive = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    if (!archive) {
        zip_source_free(source);
        *code = zip_error_code_zip(&error);
        errno = zip_error_code_system(&error);
    }
    zip_error_fini(&error);
    return archive;
}

static bool open_archive(zip_listing *listing) {
    file_facts facts = file_inspect_for(listing->work->memory->host, listing->path);
    if (facts.error) {
        return zip_refuse(listing, "%s", file_error_text(facts.error));
    }
    if (facts.size > ZIP_SIZE_LIMIT) {
        return zip_refuse(listing, "it is larger than %d MiB, which is the limit",
                          ZIP_MEBIBYTE_LIMIT);
    }
    int code = ZIP_ER_NOZIP;
    listing->archive = facts.size ? open_zip(listing, &code) : NULL;
    if (listing->archive) {
        return true;
    }
    if (code == ZIP_ER_NOZIP) {
        return zip_refuse(listing, "it is cut short, or is another kind of file");
    }
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    zip_refuse(listing, "%s", zip_error_strerror(&error));
    zip_error_fini(&error);
    return false;
}

static bool has_ignored_part(char *path) {
    bool ignored = false;
    for (char *slash; !ignored && (slash = strchr(path, '/')); path = slash + 1) {
        *slash = '\0';
        ignored = pack_ignores_name(path);
        *slash = '/';
    }
    return ignored || pack_ignores_name(path);
}

static bool is_link(zip_t *archive, uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    return zip_file_get_external_attributes(archive, index, 0, &system, &attributes) == 0 &&
           (system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X) &&
           (attributes >> MODE_SHIFT & MODE_TYPE) == MODE_LINK;
}

/* libzip gives a name as UTF-8, and reads one that is not as code page 437. */
static bool list_entry(zip_listing *listing, uint64_t index) {
    zip_stat_t facts;
    if (zip_stat_index(listing->archive, index, ZIP_FL_ENC_GUESS, &facts) != 0) {
        return zip_refuse(listing, "%s", zip_strerror(listing->archive));
    }
    size_t length = strlen(facts.name);
    if (length > PATH_LENGTH_LIMIT) {
        return zip_refuse(listing, "a path in it is longer than %d bytes, which is the limit",
                          PATH_LENGTH_LIMIT);
    }
    char *path = workspace_allocate(listing->work, 1, length + 1);
    if (!path) {
        return false;
    }
    if (!pack_simplify_path(path, facts.name)) {
        return zip_refuse(listing, "the path \"%s\" in it leads out of the pack", facts.name);
    }
    if (!length || strchr("/\\", facts.name[length - 1]) || has_ignored_part(path)) {
        return true;
    }
    if (facts.encryption_method != ZIP_EM_NONE) {
        return zip_refuse(listing, "it needs a password; zip the pack again without one");
    }
    listing->files[listing->count++] =
        (zipped_file){path, index, facts.size, facts.crc, is_link(listing->archive, index)};
    return true;
}

static bool list_entries(zip_listing *listing) {
    zip_int64_t count = zip_get_num_entries(listing->archive, 0);
    if (count > PACK_ENTRY_LIMIT) {
        return zip_refuse(listing, "it has more than %d files and folders, which is the limit",
                          PACK_ENTRY_LIMIT);
    }
    listing->files = workspace_allocate(listing->work, (int)count + 1, sizeof(zipped_file));
    bool listed = listing->files != NULL;
    for (zip_int64_t i = 0; listed && i < count; i++) {
        listed = list_entry(listing, (uint64_t)i);
    }
    return listed;
}

static int depth_of(const char *path) {
    int depth = 0;
    for (; *path; path++) {
        depth += *path == '/';
    }
    return depth;
}

static const char *last_part(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* The pack is the folder of the pack.json that is nearest to the top. NULL after reporting. */
static const char *find_manifest(const zip_listing *listing) {
    const char *nearest = NULL;
    const char *rival = NULL;
    for (int i = 0; i < listing->count; i++) {
        const char *path = listing->files[i].path;
        if (compare_ignoring_case(last_part(path), PACK_MANIFEST_NAME) != 0) {
            continue;
        }
        if (!nearest || depth_of(path) < depth_of(nearest)) {
            nearest = path;
            rival = NULL;
        } else if (depth_of(path) == depth_of(nearest)) {
            rival = path;
        }
    }
    if (!nearest) {
        zip_refuse(listing, "it has no pack.json; zip the folder that holds one");
    } else if (rival) {
        zip_refuse(listing, "it has both %s and %s; a zip holds one pack", nearest, rival);
    }
    return rival ? NULL : nearest;
}

static bool keep_only_the_pack(zip_listing *listing) {
    const char *manifest = find_manifest(listing);
    if (!manifest) {
        return false;
    }
    size_t wrapping = (size_t)(last_part(manifest) - manifest);
    int listed_count = listing->count;
    listing->count = 0;
    for (int i = 0; i < listed_count; i++) {
        zipped_file file = listing->files[i];
        if (file.path == manifest) {
            listing->manifest = &listing->files[listing->count];
        }
        if (strncmp(file.path, manifest, wrapping) == 0) {
            file.path += wrapping;
            listing->files[listing->count++] = file;
        }
    }
    return true;
}

static bool check_files(const zip_listing *listing) {
    uint64_t room = ZIP_SIZE_LIMIT;
    FOR_EACH (const zipped_file, file, listing->files, listing->count) {
        if (file->is_link) {
            return zip_refuse(listing, "\"%s\" is a symbolic link; zip the file itself",
                              file->path);
        }
        if (depth_of(file->path) > PACK_DEPTH_LIMIT) {
            return zip_refuse(listing, "folders are nested more than %d deep, which is the limit",
                              PACK_DEPTH_LIMIT);
        }
        if (file->size > room) {
            return zip_refuse(listing, "it unpacks to more than %d MiB, which is the limit",
                              ZIP_MEBIBYTE_LIMIT);
        }
        room -= file->size;
    }
    return true;
}

bool zip_listing_open(zip_listing *listing, pack_workspace *work, const char *path) {
    *listing = (zip_listing){.work = work, .path = path};
    if (!open_archive(listing)) {
        return false;
    }
    bool fit = list_entries(listing) && keep_only_the_pack(listing) && check_files(listing);
    if (!fit) {
        zip_listing_close(listing);
    }
    return fit;
}

void zip_listing_close(zip_listing *listing) {
    zip_discard(listing->archive);
    listing->archive = NULL;
}

/* It reads on to the end, where libzip compares the checksum. */
static bool copy_stream(const zip_listing *listing, const zipped_file *file, zip_file_t *stream,
                        zip_sink *sink, void *target) {
    char chunk[CHUNK_SIZE];
    uint64_t left = file->size;
    zip_int64_t size = 0;
    while ((size = zip_fread(stream, chunk, sizeof chunk)) > 0 && (uint64_t)size <= left) {
        left -= (uint64_t)size;
        if (!sink(target, chunk, (size_t)size)) {
            return false;
        }
    }
    if (size < 0) {
        return zip_refuse(listing, "\"%s\" is damaged (%s)", file->path, zip_file_strerror(stream));
    }
    if (size > 0 || left > 0) {
        return zip_refuse(listing, "\"%s\" is damaged (it is not of the size that the zip claims)",
                          file->path);
    }
    return true;
}

bool zip_listing_copy(const zip_listing *listing, const zipped_file *file, zip_sink *sink,
                      void *target) {
    zip_file_t *stream = zip_fopen_index(listing->archive, file->index, 0);
    if (!stream) {
        return zip_refuse(listing,
                          "\"%s\" cannot be unpacked (%s); zip the pack again with Deflate",
                          file->path, zip_strerror(listing->archive));
    }
    bool copied = copy_stream(listing, file, stream, sink, target);
    zip_fclose(stream);
    return copied;
}
