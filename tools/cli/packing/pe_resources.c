#include "packing/pe_resources.h"

#include <stdlib.h>
#include <string.h>

/* In an entry: that its key is a name, or that it leads to another table. */
#define INDIRECT UINT32_C(0x80000000)

enum { LEVEL_COUNT = 3, TABLE_SIZE = 16, ENTRY_SIZE = 8, LEAF_SIZE = 16, ENTRY_LIMIT = 100000 };
enum { NAMED_COUNT = 12, NUMBERED_COUNT = 14 };

static resource *insert_child(resource *parent, int index, uint32_t number) {
    parent->children =
        resize_or_exit(parent->children, (size_t)parent->child_count + 1, sizeof *parent->children);
    resource *child = &parent->children[index];
    memmove(child + 1, child, (size_t)(parent->child_count++ - index) * sizeof *child);
    *child = (resource){.number = number};
    return child;
}

/* Windows searches by halves, so names come first, and then the numbers in order. */
static resource *child_of(resource *parent, uint32_t number) {
    int index = 0;
    while (index < parent->child_count &&
           (parent->children[index].name.data || parent->children[index].number < number)) {
        index++;
    }
    bool exists = index < parent->child_count && parent->children[index].number == number;
    return exists ? &parent->children[index] : insert_child(parent, index, number);
}

void resources_add(resource *root, uint32_t type, uint32_t number, bytes data) {
    child_of(child_of(child_of(root, type), number), RESOURCE_LANGUAGE)->data = data;
}

void resources_free(resource *root) {
    for (int i = 0; i < root->child_count; i++) {
        resources_free(&root->children[i]);
    }
    free(root->children);
    free(root->name.data);
    free(root->data.data);
}

/* ---- Reading ---- */

typedef struct resource_reader {
    pe_file *file;
    size_t start;
    /* Tables may lead to each other, so a small file could stand for a huge tree. */
    int entry_count;
    size_t size;
} resource_reader;

static void read_bytes(resource_reader *reader, size_t offset, size_t size, bytes *kept) {
    const bytes *image = &reader->file->image;
    if (offset > image->size || size > image->size - offset || reader->size > image->size) {
        reader->file->is_damaged = true;
        return;
    }
    reader->size += size;
    bytes_add(kept, image->data + offset, size);
}

static bool is_replaced(uint32_t type) {
    return type == RESOURCE_ICON || type == RESOURCE_ICON_GROUP || type == RESOURCE_VERSION;
}

static void read_level(resource_reader *reader, resource *parent, size_t table, int level) {
    pe_file *file = reader->file;
    if (level == LEVEL_COUNT) {
        read_bytes(reader, pe_offset_of(file, pe_read(file, table, 4)), pe_read(file, table + 4, 4),
                   &parent->data);
        return;
    }
    size_t count = pe_read(file, table + NAMED_COUNT, 2) + pe_read(file, table + NUMBERED_COUNT, 2);
    for (size_t i = 0; i < count && !file->is_damaged; i++) {
        uint32_t key = pe_read(file, table + TABLE_SIZE + i * ENTRY_SIZE, 4);
        uint32_t target = pe_read(file, table + TABLE_SIZE + i * ENTRY_SIZE + 4, 4);
        file->is_damaged |= ++reader->entry_count > ENTRY_LIMIT;
        if (level == 0 && is_replaced(key)) {
            continue;
        }
        resource *child = insert_child(parent, parent->child_count, key);
        if (key & INDIRECT) {
            size_t name = reader->start + (key & ~INDIRECT);
            read_bytes(reader, name, 2 + 2 * (size_t)pe_read(file, name, 2), &child->name);
        }
        read_level(reader, child, reader->start + (target & ~INDIRECT), level + 1);
    }
}

void resources_read(resource *root, pe_file *file) {
    resource_reader reader = {.file = file, .start = pe_directory(file, PE_RESOURCES)};
    if (reader.start) {
        read_level(&reader, root, reader.start, 0);
    }
}

/* ---- Writing ---- */

/* Returns the offset in the section of what it wrote. */
static uint32_t write_level(bytes *section, const resource *parent, uint32_t address, int level) {
    bytes_align(section, 8);
    size_t table = section->size;
    if (level == LEVEL_COUNT) {
        bytes_add(section, NULL, LEAF_SIZE);
        bytes_put(section, table, address + (uint32_t)section->size, 4);
        bytes_put(section, table + 4, (uint32_t)parent->data.size, 4);
        bytes_add(section, parent->data.data, parent->data.size);
        return (uint32_t)table;
    }
    bytes_add(section, NULL, TABLE_SIZE + (size_t)parent->child_count * ENTRY_SIZE);
    uint32_t named = 0;
    for (int i = 0; i < parent->child_count; i++) {
        const resource *child = &parent->children[i];
        size_t entry = table + TABLE_SIZE + (size_t)i * ENTRY_SIZE;
        bytes_align(section, 2);
        bytes_put(section, entry,
                  child->name.data ? (uint32_t)section->size | INDIRECT : child->number, 4);
        bytes_add(section, child->name.data, child->name.size);
        named += child->name.data != NULL;
        uint32_t target = write_level(section, child, address, level + 1);
        bytes_put(section, entry + 4, target | (level + 1 < LEVEL_COUNT ? INDIRECT : 0), 4);
    }
    bytes_put(section, table + NAMED_COUNT, named, 2);
    bytes_put(section, table + NUMBERED_COUNT, (uint32_t)parent->child_count - named, 2);
    return (uint32_t)table;
}

bytes resources_write(const resource *root, uint32_t address) {
    bytes section = {0};
    (void)write_level(&section, root, address, 0);
    return section;
}
