/* Looking into the tree that json_read builds. */
#include "json/json_reader.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/text_encoding.h"
#include "json/json_scanner.h"

const node *node_get(const node *object, const char *key) {
    if (!object || object->type != NODE_OBJECT) {
        return NULL;
    }
    for (int i = 0; i < object->count; i++) {
        if (*object->items[i].key == *key && strcmp(object->items[i].key, key) == 0) {
            return &object->items[i];
        }
    }
    return NULL;
}

location node_location_in(const node *string, size_t offset) {
    location where = string->where;
    if (string->type != NODE_STRING) {
        return where;
    }
    const char *written = string->written ? string->written : string->text;
    size_t used = 0;
    while (!string->written && used < offset && written[used] &&
           (unsigned char)written[used] < 0x80) {
        used++;
    }
    if (used == offset) {
        where.column += 1 + (int)used;
        return where;
    }
    for (size_t decoded = used; written[used];) {
        uint32_t character = 0;
        size_t size = utf8_read(written + used, UTF8_SIZE_LIMIT, &character);
        size_t decoded_size = size;
        if (string->written && character == '\\') {
            size = json_escape_size(written + used, &decoded_size);
        }
        decoded += decoded_size;
        if (!size || decoded > offset) {
            break;
        }
        used += size;
    }
    where.column += 1 + utf8_count(written, used);
    return where;
}

const char *node_type_name(node_type type) {
    static const char *const names[] = {
        [NODE_NULL] = "null",     [NODE_BOOLEAN] = "true or false", [NODE_NUMBER] = "a number",
        [NODE_STRING] = "a text", [NODE_ARRAY] = "a list",          [NODE_OBJECT] = "an object",
    };
    return names[type];
}

uint64_t node_hash(const node *value) {
    uint64_t hash = hash_combine((uint64_t)value->type, (uint64_t)value->value);
    if (value->type == NODE_STRING) {
        return hash_combine(hash, hash_text(value->text, strlen(value->text)));
    }
    for (int i = 0; i < value->count; i++) {
        const node *item = &value->items[i];
        if (value->type != NODE_OBJECT) {
            hash = hash_combine(hash, node_hash(item));
        } else {
            hash += hash_combine(hash_text(item->key, strlen(item->key)), node_hash(item));
        }
    }
    return hash;
}

static int compare_keys(const void *first, const void *second) {
    return strcmp(((const node *)first)->key, ((const node *)second)->key);
}

void node_sort_keys(node *value) {
    bool is_sorted = true;
    for (int i = 0; i < value->count; i++) {
        node *item = &value->items[i];
        is_sorted =
            is_sorted && (!i || value->type != NODE_OBJECT || compare_keys(item - 1, item) < 0);
        if (item->count) {
            node_sort_keys(item);
        }
    }
    if (!is_sorted) {
        qsort(value->items, (size_t)value->count, sizeof(node), compare_keys);
    }
}

/* Members that were added later have no place, and stay last. */
static int compare_places(const void *first, const void *second) {
    const node *left = *(const node *const *)first;
    const node *right = *(const node *const *)second;
    if (left->place && right->place && left->place != right->place) {
        return left->place < right->place ? -1 : 1;
    }
    int order = !left->place - !right->place;
    return order ? order : (left > right) - (left < right);
}

void node_list_as_written(const node *container, const node **members) {
    for (int i = 0; i < container->count; i++) {
        members[i] = &container->items[i];
    }
    if (container->type == NODE_OBJECT && container->count > 1) {
        qsort((void *)members, (size_t)container->count, sizeof(const node *), compare_places);
    }
}
