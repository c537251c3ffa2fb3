/* Compiling a definition's listeners, interceptors and modifiers. */
#ifndef FARO_CONTENT_ABILITY_COMPILER_H
#define FARO_CONTENT_ABILITY_COMPILER_H

#include "content/context.h"

#define ABILITY_KEYS "on intercept modify borrow"

/* The keys above. */
void compile_abilities(compiler *build, definition *of, const node *spec);

/* `listeners` is an object such as "on" holds. */
void compile_listeners(compiler *build, definition *of, const node *listeners);

/* A modifier of `stat`, on whoever has it: the definition itself, its owner or the game. */
void add_plain_modifier(compiler *build, definition *of, stat_rule *stat, faro_stat_step_type step,
                        const expression *operand, location where);

/* The one listener of an effect that "later" schedules. */
void compile_waiting_listener(context *in, definition *effect, signal_rule *signal,
                              const node *spec);

#endif
