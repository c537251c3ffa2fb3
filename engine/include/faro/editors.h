/* Help for whoever writes content: schemas for a text editor, and the slower checks. */
#ifndef FARO_EDITORS_H
#define FARO_EDITORS_H

#include "faro/content.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum faro_schema_type {
    FARO_SCHEMA_CONTENT,
    FARO_SCHEMA_MANIFEST, /* pack.json */
    FARO_SCHEMA_TESTS
} faro_schema_type;

/* A JSON Schema (draft 7) that knows every name of the loaded packs. The caller frees it with
 * faro_free. Returns NULL if memory runs out, or if there is no such type. */
char *faro_schema_create(const faro_content *content, faro_schema_type type);

/* Loads the content, and warns of each definition that no game can reach. It reports nothing else,
 * and returns false if the content has an error. */
bool faro_content_check_reach(const faro_load_options *options, faro_report *report);

#ifdef __cplusplus
}
#endif
#endif
