/* Compiling expressions. Nothing here returns NULL for a mistake: it gives an invalid node. */
#ifndef FARO_CONTENT_EXPRESSION_COMPILER_H
#define FARO_CONTENT_EXPRESSION_COMPILER_H

#include "content/context.h"
#include "content/expression_nodes.h"
#include "content/syntax.h"

/* A JSON value as an expression of a type: a number or boolean as it is, a string as an
 * expression, a list item by item, and {"name": count} as a list of definitions. */
const expression *compile_value(context *in, const node *value, value_type wanted);
/* The same, with `hint` saying only how to read names. */
const expression *compile_loosely(context *in, const node *value, value_type hint);
/* A member of a spec, or NULL if it is left out. */
const expression *compile_key(context *in, const node *spec, const char *key, value_type wanted);
/* An argument that a call leaves out, from its parameter's default. `given` are the call's earlier
 * arguments. Reports it if there is no default, or if the default makes no sense here. */
const expression *compile_default(context *in, const char *called, const signature *parameters,
                                  const expression *const *given, int index, location where);
/* `left == value`, with the value's names read as `left` suggests. */
const expression *compile_equality(context *in, const expression *left, const node *value);

/* ---- For the parts of the expression compiler ---- */

const expression *compile_syntax(context *in, const syntax *tree, value_type hint);
const expression *compile_as(context *in, const syntax *tree, value_type wanted);
/* A zone or a single value counts as a list. */
const expression *compile_list(context *in, const syntax *tree, value_type hint);
/* With "it" standing for an item of `list`. */
const expression *compile_for_items(context *in, const expression *list, const syntax *tree,
                                    value_type wanted);

enum { MAX_LIST_LENGTH = 100000 };

/* The members of {"jab": 5, "crack": 1}. The order of keys means nothing, so the most copies come
 * first, and then it goes by name. */
const node *counts_in_order(compiler *build, const node *counts);

/* expression_names.c */
const expression *compile_name(context *in, const syntax *name, value_type hint);
const expression *compile_quoted(context *in, const char *text, location where, value_type hint);
const expression *compile_member(context *in, const syntax *member);
/* `of.name`, for an entity or a definition. NULL if it has no such member. */
const expression *find_member(compiler *build, const expression *of, const char *name);
/* A definition by its name, or by its short name within the family. NULL if there is none. */
const definition *look_up_definition(context *in, kind_set kinds, const char *name);
const definition *resolve_definition(context *in, kind_set kinds, const char *name, location where);
/* The kinds that have a counter, such as statuses. */
kind_set counted_kinds(const compiler *build);
/* A stat of the context's own definition or entity. */
const expression *compile_own_stat(context *in, const stat_rule *stat);

/* expression_functions.c */
void declare_built_in_functions(compiler *build);
/* `call` is a call, or a bare name for a function that needs no arguments. */
const expression *compile_call(context *in, const function *called, const syntax *call,
                               value_type hint);
bool function_takes_nothing(const function *called);
/* Compiles the body of a pack's function, unless that has been done. */
void compile_function(compiler *build, void *record, const node *spec);

#endif
