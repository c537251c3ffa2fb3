/* Reading and changing a Windows executable, as Microsoft's "PE Format" describes it. Windows has
 * calls for this and Linux has none; doing it here gives the same file on both. */
#ifndef FARO_CLI_PACKING_PE_FILE_H
#define FARO_CLI_PACKING_PE_FILE_H

#include "packing/bundle.h"

enum { PE_IMPORTS = 1, PE_RESOURCES = 2 };

typedef struct pe_file {
    bytes image;
    bool is_damaged; /* something was sought outside the image, and read as 0 */
    size_t header;   /* this and the rest are offsets in the image */
    size_t directories;
    size_t sections;
} pe_file;

/* Little-endian numbers of 1 to 4 bytes. */
uint32_t pe_read(pe_file *file, size_t offset, int size);
void bytes_put(bytes *buffer, size_t offset, uint32_t number, int size);
void bytes_add_number(bytes *buffer, uint32_t number, int size);
/* Adds zeros up to a multiple of `alignment`, which is a power of two. */
void bytes_align(bytes *buffer, size_t alignment);

/* Call it once `image` is set. Returns whether that is an executable or a DLL. */
bool pe_open(pe_file *file);
/* The offset of an address. */
size_t pe_offset_of(pe_file *file, uint32_t address);
/* The offset of a table such as PE_RESOURCES, or 0 if there is none. */
size_t pe_directory(pe_file *file, int which);
/* Adds the names of the DLLs that it needs. */
void pe_list_imports(pe_file *file, text_list *names);

/* Drops debugging information and any signature, and has Windows open no console for it. Returns
 * the address at which a new section would be, or 0 if the headers have no room for one. */
uint32_t pe_prepare(pe_file *file);
/* Adds that section, as the resources in place of any others, and sets the checksum. */
void pe_add_resources(pe_file *file, uint32_t address, const bytes *section);

#endif
