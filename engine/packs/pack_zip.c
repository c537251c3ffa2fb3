/* A zip's copy is CACHE/zips/PATH/CONTENT, both of them hashes. So no zip can stand in for another
 * by sharing its hash, and a new version of a zip replaces the copy of the old one. */
#include "packs/pack_zip.h"

#include <inttypes.h>
#include <string.h>

#include "base/hash.h"
#include "faro/system.h"
#include "loops/for_each.h"
#include "packs/pack_files.h"
#include "packs/zip_listing.h"
#include "system/cache_folder.h"
#include "system/data_folder.h"
#include "system/durable_file.h"

/* Another program may take longer to unpack the same zip than one wait for the lock lasts. */
enum { LOCK_WAITS = 12 };

static bool append_to_buffer(void *target, const char *bytes, size_t size) {
    char **end = target;
    memcpy(*end, bytes, size);
    *end += size;
    return true;
}

static const node *read_manifest(const zip_listing *listing) {
    pack_workspace *work = listing->work;
    const zipped_file *file = listing->manifest;
    if (file->size > JSON_SIZE_LIMIT) {
        zip_refuse(listing, "its pack.json is larger than %d MiB", JSON_MEBIBYTE_LIMIT);
        return NULL;
    }
    char *bytes = workspace_allocate(work, 1, (size_t)file->size + 1);
    char *end = bytes;
    if (!bytes || !zip_listing_copy(listing, file, append_to_buffer, (void *)&end)) {
        return NULL;
    }
    return json_read(work->memory, workspace_join(work, listing->path, file->path), bytes,
                     (size_t)file->size, work->report);
}

const node *pack_zip_read_manifest(pack_workspace *work, const pack_folder *zip) {
    zip_listing listing;
    if (!zip_listing_open(&listing, work, zip->path)) {
        return NULL;
    }
    const node *root = read_manifest(&listing);
    zip_listing_close(&listing);
    return root;
}

typedef struct unpacking {
    const zip_listing *listing;
    const char *home; /* the folder for this zip's path */
    const char *copy;
    const char *draft;
    int entry_count;
    FILE *file;
} unpacking;

static bool succeeded(const unpacking *job, file_error error) {
    return !error || zip_refuse(job->listing, "it cannot be unpacked into %s: %s", job->home,
                                file_error_text(error));
}

static bool append_to_file(void *target, const char *bytes, size_t size) {
    const unpacking *job = target;
    return fwrite(bytes, 1, size, job->file) == size || succeeded(job, file_last_error());
}

static bool unpack_file(unpacking *job, const zipped_file *file) {
    const zip_listing *listing = job->listing;
    if (++job->entry_count > PACK_ENTRY_LIMIT) {
        return zip_refuse(listing, "it has more than %d files and folders, which is the limit",
                          PACK_ENTRY_LIMIT);
    }
    const char *path = workspace_join(listing->work, job->draft, file->path);
    file_error error = *path ? cache_file_create(job->listing->work->memory->host, path,
                                                 strlen(job->home), &job->entry_count, &job->file)
                             : FILE_NO_MEMORY;
    if (error == FILE_BUSY) {
        return zip_refuse(listing, "the path \"%s\" clashes with another in it", file->path);
    }
    if (error) {
        return succeeded(job, error);
    }
    bool copied = zip_listing_copy(listing, file, append_to_file, job);
    bool closed = fclose(job->file) == 0;
    return copied && (closed || succeeded(job, file_last_error()));
}

static bool unpack_files(unpacking *job) {
    bool unpacked = succeeded(job, cache_folder_empty(job->home));
    for (int i = 0; unpacked && i < job->listing->count; i++) {
        unpacked = unpack_file(job, &job->listing->files[i]);
    }
    if (unpacked && !faro_file_rename(job->draft, job->copy)) {
        unpacked = succeeded(job, file_last_error());
    }
    if (!unpacked) {
        cache_folder_empty(job->home);
    }
    return unpacked;
}

/* A cleaner of caches, or a power cut, may have left only a part. */
static bool copy_is_whole(const unpacking *job) {
    for (int i = 0; i < job->listing->count; i++) {
        const zipped_file *file = &job->listing->files[i];
        file_facts facts = file_inspect(workspace_join(job->listing->work, job->copy, file->path));
        if (facts.error || facts.size != file->size) {
            return false;
        }
    }
    return true;
}

static bool refresh_copy(unpacking *job) {
    if (copy_is_whole(job)) {
        return true;
    }
    folder_lock lock;
    file_error error = folder_make(job->listing->work->memory->host, job->home);
    for (int i = 0; i < LOCK_WAITS && (i == 0 ? !error : error == FILE_BUSY); i++) {
        error = folder_lock_take(job->home, &lock);
    }
    if (error) {
        return succeeded(job, error);
    }
    bool whole = copy_is_whole(job) || unpack_files(job);
    folder_lock_release(&lock);
    return whole;
}

static uint64_t hash_files(const zip_listing *listing) {
    uint64_t hash = 0;
    FOR_EACH (const zipped_file, file, listing->files, listing->count) {
        hash = hash_combine(hash, hash_text(file->path, strlen(file->path)));
        hash = hash_combine(hash_combine(hash, file->size), file->checksum);
    }
    return hash;
}

static bool unpack(const zip_listing *listing, pack_folder *zip) {
    pack_workspace *work = listing->work;
    char *cache = NULL;
    file_error error = cache_folder_find(work->memory->host, "zips", &cache);
    if (error == FILE_NO_MEMORY) {
        workspace_run_out(work);
        return false;
    }
    if (error) {
        return zip_refuse(listing, "there is no folder to unpack it into: set FARO_DATA to one, or "
                                   "XDG_CACHE_HOME or HOME to an absolute path");
    }
    unpacking job = {.listing = listing};
    job.home = workspace_format(work, "%s/%016" PRIx64, cache,
                                hash_text(zip->real_path, strlen(zip->real_path)));
    job.copy = workspace_format(work, "%s/%016" PRIx64, job.home, hash_files(listing));
    job.draft = workspace_format(work, "%s" DRAFT_SUFFIX, job.copy);
    faro_free(cache);
    zip->manifest_name = listing->manifest->path;
    return !work->out_of_memory && refresh_copy(&job) &&
           succeeded(&job, file_real_path(work->memory, job.copy, &zip->real_path));
}

bool pack_zip_unpack(pack_workspace *work, pack_folder *zip) {
    zip_listing listing;
    if (!zip_listing_open(&listing, work, zip->path)) {
        return false;
    }
    zip->is_packed = !unpack(&listing, zip);
    zip_listing_close(&listing);
    return !zip->is_packed;
}
