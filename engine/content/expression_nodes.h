/* Making the nodes of compiled expressions. If any operand is invalid, so is the result. */
#ifndef FARO_CONTENT_EXPRESSION_NODES_H
#define FARO_CONTENT_EXPRESSION_NODES_H

#include "content/types.h"

/* Stands in for what could not be compiled. */
const expression *make_invalid(void);

/* Completes a node from its operation, type and extras, and folds it if it is a constant. */
const expression *make_node(compiler *build, expression head, const expression *const *operands,
                            int count);

const expression *make_constant(compiler *build, value_type type, faro_value value);
/* Of items that are already among the content's cells. */
const expression *make_constant_list(compiler *build, value_type item, uint32_t offset, int count);
const expression *make_number(compiler *build, int64_t whole);
const expression *make_local(compiler *build, int slot, value_type type);
const expression *make_leaf(compiler *build, operation op, value_type type);
const expression *make_unary(compiler *build, operation op, value_type type,
                             const expression *operand);
const expression *make_binary(compiler *build, operation op, value_type type,
                              const expression *left, const expression *right);
/* Of an entity or of a definition. */
const expression *make_stat(compiler *build, const expression *of, const stat_rule *stat);
const expression *make_zone(compiler *build, const expression *of, const zone *wanted);
const expression *make_definition(compiler *build, const definition *of);
/* Either may be NULL, which is true. */
const expression *make_and(compiler *build, const expression *left, const expression *right);
/* An entity that faults with the complaint if it is none, unless it is only asked whether it is
 * there. `named` is the definition whose name stood for it, or NULL. */
const expression *make_required(compiler *build, const expression *found, const definition *named,
                                const char *complaint);
/* The same entity, free to be none. Any other code is given back as it is. */
const expression *unrequired(const expression *code);
const expression *retyped(compiler *build, const expression *code, value_type type);

/* `code` as a value of `wanted`, or NULL if it cannot be one. A zone is a list of its entities, one
 * value is a list of one, an entity is its definition, and anything is a condition. */
const expression *try_convert(compiler *build, const expression *code, value_type wanted);
/* The same, but it reports a mismatch and gives an invalid node. */
const expression *convert(compiler *build, const expression *code, value_type wanted,
                          location where);
/* The type that both can be converted to, if there is one; else that of `left`. */
value_type common_type(value_type left, value_type right);

#endif
