/* Which of a zip's entries make up the pack in it, and whether they are fit to unpack. */
#ifndef FARO_PACKS_ZIP_LISTING_H
#define FARO_PACKS_ZIP_LISTING_H

#include "packs/pack_workspace.h"

/* The limit on a zip's own size, and on that of the pack in it. */
enum { ZIP_MEBIBYTE_LIMIT = 1024 };

typedef struct zipped_file {
    const char *path; /* within the pack, with forward slashes and no "." or ".." */
    uint64_t index;
    uint64_t size; /* as its header claims; zip_listing_copy holds it to that */
    uint32_t checksum;
    bool is_link;
} zipped_file;

typedef struct zip_listing {
    pack_workspace *work;
    const char *path;
    struct zip *archive;
    zipped_file *files; /* without folders, ignored names and what lies outside the pack */
    int count;
    const zipped_file *manifest;
} zip_listing;

/* Returns false after reporting. Otherwise the caller closes it. */
bool zip_listing_open(zip_listing *listing, pack_workspace *work, const char *path);
void zip_listing_close(zip_listing *listing);

/* Takes the next bytes of a file. Returns false after reporting. */
typedef bool zip_sink(void *target, const char *bytes, size_t size);

/* Gives the sink exactly `file->size` bytes, or reports why not, having given it no more. */
bool zip_listing_copy(const zip_listing *listing, const zipped_file *file, zip_sink *sink,
                      void *target);

/* Reports why the zip cannot be used, and returns false. */
bool zip_refuse(const zip_listing *listing, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
