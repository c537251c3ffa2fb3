/* The value of a stat as a save holds it: by name or serial number, and in a form that shows its
 * type, so that a stat whose type has changed is not misread. */
#ifndef FARO_RECORD_STORED_VALUE_H
#define FARO_RECORD_STORED_VALUE_H

#include "core/entities.h"
#include "record/stored_file.h"

/* One value, or one item of a list. */
void write_value(json_writer *writer, const char *key, const faro_content *content, faro_type type,
                 faro_value value);
/* Returns false if it is of another type, or names what the content lacks. An entity comes back
 * as a stale handle that has its serial number. */
bool read_value(const faro_content *content, value_type type, const node *stored,
                faro_value *value);

/* These add members to an open object. */
void write_definition(json_writer *writer, const faro_content *content, const definition *of);
void write_place(json_writer *writer, const char *key, const place_rule *where);

/* These read those members, and give 0 for what is malformed or unknown. */
faro_id read_definition(const faro_content *content, const node *object);
uint16_t read_place(const faro_content *content, const node *object, const char *key);

bool type_admits_kind(value_type type, faro_id kind_id);
void set_serial(entity *of, uint32_t serial);

#endif
