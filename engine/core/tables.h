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
    const text_piece *tooltip;
    int tooltip_count;
    bool reveals; /* its code reads what is hidden from the viewer as it is */
} widget_rule;

typedef struct table_rule {
    entry entry;
    faro_table info;
    bool is_for_all;
    bool is_for_views;     /* it is never shown itself: views show the widgets at its places */
    const char *view_keys; /* that those views use, so that no button may */
    const faro_id *scenes;
    int scene_count;
    const faro_place *places;
    int place_count;
    const widget_rule *widgets;
    const faro_gesture *gestures; /* later ones win */
    int gesture_count;
    const faro_callout *callouts; /* later ones win */
} table_rule;

DEFINE_LOOKUP(table_rule, table_at, FARO_TABLE)

/* The index of the number, word or definition that `text` begins by naming in braces, or -1. */
int callout_field(const signal_rule *of, const char *text);
bool place_is_in_scene(const faro_place *where, faro_id scene_id);
bool scene_offers_move(const faro_content *content, faro_id scene_id, faro_id move);

#endif
