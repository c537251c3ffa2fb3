/* The resources of a Windows executable: a tree of types, names and languages. */
#ifndef FARO_CLI_PACKING_PE_RESOURCES_H
#define FARO_CLI_PACKING_PE_RESOURCES_H

#include "packing/pe_file.h"

enum { RESOURCE_ICON = 3, RESOURCE_ICON_GROUP = 14, RESOURCE_VERSION = 16 };
/* American English, as for all that Faro adds. */
enum { RESOURCE_LANGUAGE = 0x409 };

/* Zeroed, it is an empty tree. */
typedef struct resource {
    uint32_t number;
    bytes name; /* in place of the number: a length and UTF-16, as stored */
    bytes data; /* at the third level */
    struct resource *children;
    int child_count;
} resource;

/* Reads all but the icons and the version. The file's `is_damaged` tells of a failure. */
void resources_read(resource *root, pe_file *file);
/* Takes over the data. The resource must be new. */
void resources_add(resource *root, uint32_t type, uint32_t number, bytes data);
/* As a section that will lie at `address`. The caller frees the result's data. */
bytes resources_write(const resource *root, uint32_t address);
void resources_free(resource *root);

#endif
