/* Reads JSON as people save it, into a tree whose every value knows where it was written. */
#ifndef FARO_JSON_JSON_READER_H
#define FARO_JSON_JSON_READER_H

#include "base/arena.h"
#include "base/report.h"

/* The limits on one file. */
enum {
    NODE_DEPTH_LIMIT = 64,
    NODE_COUNT_LIMIT = 4000000,
    JSON_MEBIBYTE_LIMIT = 64,
    JSON_SIZE_LIMIT = JSON_MEBIBYTE_LIMIT << 20
};

typedef enum node_type {
    NODE_NULL,
    NODE_BOOLEAN,
    NODE_NUMBER,
    NODE_STRING,
    NODE_ARRAY,
    NODE_OBJECT
} node_type;

typedef struct node {
    node_type type;
    location where;     /* of the value's first character: for a string, the opening quote */
    const char *key;    /* for a member of an object, else NULL */
    location key_where; /* of the key's opening quote */
    faro_value value;   /* a faro_number, or 0 or 1 for a boolean */
    const char *text;   /* a string's UTF-8 in its normal_form, or a number as written */
    union {
        /* For a string written with escapes, what stood between its quotes; else NULL. */
        const char *written;
        /* For a container that patches have grown, the end of the room for its items; else NULL. */
        const struct node *room_end;
    };
    int count;
    int place;          /* of a member among those written, from 1; 0 if it was added later */
    struct node *items; /* of an array or object, in the order written until node_sort_keys */
} node;

/* `bytes` may have a byte-order mark, be UTF-16, and have CRLF, comments and trailing commas.
 * `file` must outlive the tree. Returns NULL after reporting if there is no tree to give. Errors
 * that leave one (a repeated key, of which the first is kept; a number out of range) are
 * reported, and the tree is still returned. */
const node *json_read(arena *memory, const char *file, const char *bytes, size_t size,
                      faro_report *report);
/* The same without normal_form, for what Faro wrote itself: a checksum covers its very bytes. */
const node *json_read_verbatim(arena *memory, const char *file, const char *bytes, size_t size,
                               faro_report *report);
/* As json_read, for the file at that path. */
const node *json_read_file(arena *memory, const char *file, faro_report *report);
/* The same, where messages call the file by another name than its path. */
const node *json_read_file_as(arena *memory, const char *path, const char *file,
                              faro_report *report);

/* The member of an object, or NULL; `object` may be NULL or of another type. */
const node *node_get(const node *object, const char *key);
/* Where byte `offset` of a string's text was written. */
location node_location_in(const node *string, size_t offset);
/* "a number", "a list", and so on, for messages. */
const char *node_type_name(node_type type);
/* Of what the tree says: layout, comments, the order of keys and the spelling of numbers do not
 * count. */
uint64_t node_hash(const node *value);

/* Puts the members of every object in the order of their keys. The compiler sees content only so,
 * which is why no rule can depend on an order that the hash leaves out. */
void node_sort_keys(node *value);
/* For showing an object to people: fills `members` with its members in the order written. The items
 * of a list stay as they are. */
void node_list_as_written(const node *container, const node **members);

#endif
