#include "packing/pe_file.h"

#include <string.h>

/* Offsets from the signature "PE". */
enum {
    SECTION_COUNT = 6,
    SYMBOL_TABLE = 12,
    SYMBOL_COUNT = 16,
    OPTIONAL_SIZE = 20,
    OPTIONAL = 24,
    SECTION_ALIGNMENT = OPTIONAL + 32,
    FILE_ALIGNMENT = OPTIONAL + 36,
    IMAGE_SIZE = OPTIONAL + 56,
    HEADERS_SIZE = OPTIONAL + 60,
    CHECKSUM = OPTIONAL + 64,
    SUBSYSTEM = OPTIONAL + 68
};
/* Offsets in the header of a section. */
enum {
    VIRTUAL_SIZE = 8,
    VIRTUAL_ADDRESS = 12,
    RAW_SIZE = 16,
    RAW_OFFSET = 20,
    FLAGS = 36,
    SECTION_HEADER_SIZE = 40
};
enum { DIRECTORY_SIZE = 8, DIRECTORY_COUNT = 16, SIGNATURE_DIRECTORY = 4, IMPORT_SIZE = 20 };
enum { DISCARDABLE = 0x02000000, READABLE_DATA = 0x40000040, WINDOWS_GUI = 2 };

uint32_t pe_read(pe_file *file, size_t offset, int size) {
    if (offset > file->image.size || file->image.size - offset < (size_t)size) {
        file->is_damaged = true;
        return 0;
    }
    uint32_t number = 0;
    for (int i = size - 1; i >= 0; i--) {
        number = number << 8 | file->image.data[offset + (size_t)i];
    }
    return number;
}

void bytes_put(bytes *buffer, size_t offset, uint32_t number, int size) {
    for (int i = 0; i < size; i++) {
        buffer->data[offset + (size_t)i] = (unsigned char)(number >> (8 * i));
    }
}

void bytes_add_number(bytes *buffer, uint32_t number, int size) {
    bytes_add(buffer, NULL, (size_t)size);
    bytes_put(buffer, buffer->size - (size_t)size, number, size);
}

static size_t aligned(size_t size, size_t alignment) {
    return (size + alignment - 1) & ~(alignment - 1);
}

void bytes_align(bytes *buffer, size_t alignment) {
    bytes_add(buffer, NULL, aligned(buffer->size, alignment) - buffer->size);
}

static uint32_t section_count(pe_file *file) {
    return pe_read(file, file->header + SECTION_COUNT, 2);
}

static size_t section_at(const pe_file *file, uint32_t index) {
    return file->sections + (size_t)index * SECTION_HEADER_SIZE;
}

static bool is_alignment(uint32_t number) {
    return number > 0 && number <= 1 << 16 && (number & (number - 1)) == 0;
}

bool pe_open(pe_file *file) {
    enum { MZ = 0x5a4d, PE = 0x4550, HEADER_POINTER = 60, PE32 = 0x10b, PE32_PLUS = 0x20b };
    file->header = pe_read(file, HEADER_POINTER, 4);
    uint32_t magic = pe_read(file, file->header + OPTIONAL, 2);
    file->directories = file->header + OPTIONAL + (magic == PE32 ? 96 : 112);
    file->sections = file->header + OPTIONAL + pe_read(file, file->header + OPTIONAL_SIZE, 2);
    if (pe_read(file, 0, 2) != MZ || pe_read(file, file->header, 4) != PE ||
        (magic != PE32 && magic != PE32_PLUS) || section_count(file) == 0 ||
        file->sections < file->directories + (size_t)DIRECTORY_COUNT * DIRECTORY_SIZE ||
        !is_alignment(pe_read(file, file->header + SECTION_ALIGNMENT, 4)) ||
        !is_alignment(pe_read(file, file->header + FILE_ALIGNMENT, 4)) ||
        pe_read(file, file->header + HEADERS_SIZE, 4) > file->image.size) {
        return false;
    }
    for (uint32_t i = 0; i < section_count(file); i++) {
        uint64_t start = pe_read(file, section_at(file, i) + RAW_OFFSET, 4);
        (void)pe_read(file, section_at(file, i) + FLAGS, 4);
        if (start + pe_read(file, section_at(file, i) + RAW_SIZE, 4) > file->image.size) {
            return false;
        }
    }
    return !file->is_damaged;
}

size_t pe_offset_of(pe_file *file, uint32_t address) {
    for (uint32_t i = 0; i < section_count(file); i++) {
        size_t section = section_at(file, i);
        uint32_t start = pe_read(file, section + VIRTUAL_ADDRESS, 4);
        if (address >= start && address - start < pe_read(file, section + RAW_SIZE, 4)) {
            return (size_t)pe_read(file, section + RAW_OFFSET, 4) + (address - start);
        }
    }
    file->is_damaged = true;
    return 0;
}

size_t pe_directory(pe_file *file, int which) {
    uint32_t address = pe_read(file, file->directories + (size_t)which * DIRECTORY_SIZE, 4);
    return address ? pe_offset_of(file, address) : 0;
}

void pe_list_imports(pe_file *file, text_list *names) {
    enum { NAME = 12 };
    for (size_t import = pe_directory(file, PE_IMPORTS); import && !file->is_damaged;
         import += IMPORT_SIZE) {
        uint32_t name = pe_read(file, import + NAME, 4);
        if (!name) {
            return;
        }
        list_add(names, "%.255s", (const char *)file->image.data + pe_offset_of(file, name));
    }
}

/* Only the sections of a debugger have long names, which are written as a slash and a number. */
static bool is_for_debugger(pe_file *file, size_t section) {
    return pe_read(file, section, 1) == '/' && pe_read(file, section + FLAGS, 4) & DISCARDABLE;
}

uint32_t pe_prepare(pe_file *file) {
    bytes *image = &file->image;
    uint32_t count = section_count(file);
    while (count > 1 && is_for_debugger(file, section_at(file, count - 1))) {
        memset(image->data + section_at(file, --count), 0, SECTION_HEADER_SIZE);
    }
    size_t headers_size = pe_read(file, file->header + HEADERS_SIZE, 4);
    size_t file_end = headers_size;
    size_t memory_end = 0;
    for (uint32_t i = 0; i < count; i++) {
        size_t section = section_at(file, i);
        size_t end =
            (size_t)pe_read(file, section + RAW_OFFSET, 4) + pe_read(file, section + RAW_SIZE, 4);
        file_end = end > file_end ? end : file_end;
        memory_end = (size_t)pe_read(file, section + VIRTUAL_ADDRESS, 4) +
                     pe_read(file, section + VIRTUAL_SIZE, 4);
        /* Some tools find the resources by this name. */
        if (memcmp(image->data + section, ".rsrc", sizeof ".rsrc") == 0) {
            memcpy(image->data + section, ".unused", sizeof ".unused");
        }
    }
    if (section_at(file, count + 1) > headers_size) {
        return 0;
    }
    image->size = file_end;
    bytes_put(image, file->header + SECTION_COUNT, count, 2);
    bytes_put(image, file->header + SYMBOL_TABLE, 0, 4);
    bytes_put(image, file->header + SYMBOL_COUNT, 0, 4);
    bytes_put(image, file->header + SUBSYSTEM, WINDOWS_GUI, 2);
    memset(image->data + file->directories + (size_t)SIGNATURE_DIRECTORY * DIRECTORY_SIZE, 0,
           DIRECTORY_SIZE);
    return (uint32_t)aligned(memory_end, pe_read(file, file->header + SECTION_ALIGNMENT, 4));
}

static void set_checksum(pe_file *file) {
    bytes_put(&file->image, file->header + CHECKSUM, 0, 4);
    uint32_t sum = 0;
    for (size_t i = 0; i + 1 < file->image.size; i += 2) {
        sum += pe_read(file, i, 2);
        sum = (sum & 0xffff) + (sum >> 16);
    }
    bytes_put(&file->image, file->header + CHECKSUM, sum + (uint32_t)file->image.size, 4);
}

void pe_add_resources(pe_file *file, uint32_t address, const bytes *section) {
    bytes *image = &file->image;
    size_t file_alignment = pe_read(file, file->header + FILE_ALIGNMENT, 4);
    bytes_align(image, file_alignment);
    size_t start = image->size;
    bytes_add(image, section->data, section->size);
    bytes_align(image, file_alignment);

    uint32_t count = section_count(file);
    size_t header = section_at(file, count);
    memset(image->data + header, 0, SECTION_HEADER_SIZE);
    memcpy(image->data + header, ".rsrc", sizeof ".rsrc");
    bytes_put(image, header + VIRTUAL_SIZE, (uint32_t)section->size, 4);
    bytes_put(image, header + VIRTUAL_ADDRESS, address, 4);
    bytes_put(image, header + RAW_SIZE, (uint32_t)(image->size - start), 4);
    bytes_put(image, header + RAW_OFFSET, (uint32_t)start, 4);
    bytes_put(image, header + FLAGS, READABLE_DATA, 4);

    size_t directory = file->directories + (size_t)PE_RESOURCES * DIRECTORY_SIZE;
    size_t end =
        aligned(address + section->size, pe_read(file, file->header + SECTION_ALIGNMENT, 4));
    bytes_put(image, directory, address, 4);
    bytes_put(image, directory + 4, (uint32_t)section->size, 4);
    bytes_put(image, file->header + SECTION_COUNT, count + 1, 2);
    bytes_put(image, file->header + IMAGE_SIZE, (uint32_t)end, 4);
    set_checksum(file);
}
