/* Looking into the tree that json_read builds. */
#include "content/json_reader.h"

#include <string.h>

#include "content/json_scanner.h"
#include "content/text_encoding.h"
#include "core/hash.h"

const node *node_get(const node *object, const char *key) {
    if (!object || object->type != NODE_OBJECT) {
        return NULL;
    }
    for (int i = 0; i < object->count; i++) {
        if (strcmp(object->items[i].key, key) == 0) {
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
    for (size_t decoded = 0; written[used];) {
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
        if (item->key) {
            hash = hash_combine(hash, hash_text(item->key, strlen(item->key)));
        }
        hash = hash_combine(hash, node_hash(item));
    }
    return hash;
}
