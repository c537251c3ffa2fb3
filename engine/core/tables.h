/* Tables as the compiler leaves them. */
#ifndef FARO_CORE_TABLES_H
#define FARO_CORE_TABLES_H

#include "core/text.h"
#include "faro/table.h"

typedef struct widget_rule {
    faro_widget info;     /* first, so that a pointer to it is one to the whole */
    text_piece condition; /* its value is NULL for always */
    const text_piece *text;
    int text_count;
    bool reveals; /* its code reads what is hidden from the viewer as it is */
} widget_rule;

typedef struct named_area {
    const char *name;
    faro_area area;
} named_area;

typedef struct table_rule {
    entry entry;
    faro_table info;
    bool is_for_all;
    const faro_id *scenes;
    int scene_count;
    const named_area *places;
    int place_count;
    const widget_rule *widgets;
    const faro_gesture *gestures; /* later ones win */
    int gesture_count;
} table_rule;

DEFINE_LOOKUP(table_rule, table_at, FARO_TABLE)

#endif
