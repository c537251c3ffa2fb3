/* One run of `faro pack`: what is packed, and the files that the player will get. */
#ifndef FARO_CLI_PACKING_BUNDLE_H
#define FARO_CLI_PACKING_BUNDLE_H

#include <stdint.h>

#include "faro/host.h"
#include "invocation.h"
#include "packing/paths.h"

/* Bytes that grow. Zeroed, there are none. */
typedef struct bytes {
    unsigned char *data;
    size_t size;
} bytes;

/* Adds zeros if `data` is NULL. */
void bytes_add(bytes *buffer, const void *data, size_t size);

typedef struct bundled_file {
    const char *path;   /* in the packed folder */
    const char *source; /* a file to copy; if NULL, `contents` */
    bytes contents;
    bool is_program;
} bundled_file;

typedef struct bundle {
    invocation *call;
    text_list memory; /* owns every text below */
    bool is_for_windows;
    const char *id;
    const char *version;
    const char *description;
    const char *authors;
    const char *icon;       /* the game's picture for it, or "" */
    const char *name;       /* for players: the title, or --name */
    const char *executable; /* in the packed folder */
    const char *program;    /* the game's window, of which that is made */
    bool has_own_program;
    const char *scratch;    /* a folder that is removed afterwards; the icons are drawn there */
    text_list left_out;     /* of the packs, beyond what no pack reads */
    int load_warning_count; /* that a player's load of the game gives */
    bundled_file *files;
    int file_count;
} bundle;

/* A text that lasts as long as the bundle. */
#define bundle_text(made, ...) list_add(&(made)->memory, __VA_ARGS__)

/* Each result lasts until the next file is added. */
bundled_file *bundle_copy(bundle *made, const char *path, const char *source);
bundled_file *bundle_bytes(bundle *made, const char *path, const void *data, size_t size);
/* For people to read, so with the line ends of their system. */
void bundle_note(bundle *made, const char *path, const char *note);
/* One of the files that the command carries: see tools/cmake/FaroPacking.cmake. NULL if this build
 * has none of that name. */
const faro_memory_file *carried_file(const char *name);
bundled_file *bundle_carried(bundle *made, const char *path, const char *name);
bool bundle_has(const bundle *made, const char *path);

/* Returns false after reporting. The caller frees the data, which a zero byte follows. */
bool bundle_read(bundle *made, const char *path, bytes *contents);
/* Makes a new file, in a folder that exists. Returns false after reporting. */
bool bundle_write(bundle *made, const char *path, const void *data, size_t size);
/* Sorts the files. Returns false after reporting a name that the player's system cannot have. */
bool bundle_check_names(bundle *made);
void bundle_free(bundle *made);

#endif
