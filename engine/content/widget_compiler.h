/* One widget of a table, and the readers that the rest of a table shares with it. */
#ifndef FARO_CONTENT_WIDGET_COMPILER_H
#define FARO_CONTENT_WIDGET_COMPILER_H

#include "content/compiler.h"
#include "core/tables.h"

enum { LEAST_TEXT_SIZE = 14, MOST_TEXT_SIZE = 96 };

/* `rule` is the last of the table's widgets so far. */
void compile_widget(compiler *build, const table_rule *in, const node *spec, widget_rule *rule);

/* From 1; 0 if there is none. */
int find_place(const table_rule *in, const char *name);
faro_area read_area(compiler *build, const node *value);
/* Gives 0 if `name` is NULL or wrong. */
faro_id read_name(compiler *build, faro_category category, kind_set kinds, const node *name);
/* NULL if the key is left out. */
const char *read_kept_text(compiler *build, const node *spec, const char *key);
/* Of a picture; empty if there is none. */
const char *read_path(compiler *build, const node *path);

#endif
