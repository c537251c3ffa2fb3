/* Compiling lists of actions into scripts. */
#ifndef FARO_CONTENT_SCRIPT_COMPILER_H
#define FARO_CONTENT_SCRIPT_COMPILER_H

#include "content/expression_compiler.h"

/* Appends a list of actions, or one. Its locals end with it. `actions` may be NULL. */
void compile_actions(context *in, const node *actions);
/* Ends the context's statements. Its first `parameter_count` slots are filled by the caller. */
script *finish_script(context *in, int parameter_count);
/* Both in one, for a context whose slots so far are all parameters. NULL if `actions` is. */
script *compile_script(context *in, const node *actions);

/* The pointer is good until the next statement is added. */
statement *add_statement(context *in, statement_type type, location where);
statement *statement_at(const context *in, int index);
void add_let(context *in, int slot, const expression *value, location where);
/* Skips what follows, up to end_guard, unless the condition holds. It may be NULL, for always. */
int begin_guard(context *in, const expression *condition, location where);
void end_guard(context *in, int guard);
/* Appends an assignment to what `target` reads. */
void compile_assignment(context *in, const expression *target, const node *value, bool adds,
                        location where);

/* ---- For the parts of the script compiler ---- */

typedef struct loop {
    int start;
    statement_type next;
    const expression *item; /* the item, or the round from 0 */
} loop;

/* `over` is a list, or a number of rounds. */
loop begin_loop(context *in, const expression *over, location where);
void end_loop(context *in, loop open, location where);

/* One statement that is being compiled. */
typedef struct request {
    const node *spec;
    const node *head; /* the member whose key names the action; NULL if it is a bare string */
    location where;
} request;

/* An action that is no step and has no body: the compiler turns it into statements itself. */
typedef struct form {
    const char *name;
    const char *keys; /* NULL if they depend on its value, and it checks them itself */
    void (*compile)(context *in, const request *asked);
    const char *description;
    faro_parameter parameters[4];
} form;

void declare_form_table(compiler *build, const form *forms, int count);
void declare_forms(compiler *build);

/* Gives a script its direct calls, if it is simple enough to have them. */
void compile_direct_calls(compiler *build, script *of);

/* The arguments of a signal or a script, from the members of a spec. Those left out are none. */
const expression *const *compile_fields(context *in, const char *name, const node *spec,
                                        const signature *fields);

#endif
