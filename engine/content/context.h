/* Where a piece of code stands: whose it is, which locals it sees, and the script it is part of. */
#ifndef FARO_CONTENT_CONTEXT_H
#define FARO_CONTENT_CONTEXT_H

#include "content/types.h"

enum { MAX_LOOP_DEPTH = NODE_DEPTH_LIMIT * 2 };

typedef struct local {
    const char *name;
    const expression *value;  /* what it reads as: its slot, or the argument it stands for */
    const action *results_of; /* if it holds an action's results, which follow its slot */
    bool writable;
    int loop_depth;
} local;

typedef struct context {
    compiler *build;
    const char *label;        /* the name of what the code belongs to */
    const definition *origin; /* whose values bare names mean; NULL if nobody's */
    const definition *family; /* whose nested definitions go by their short names */
    const action *results_of; /* the action whose body this is, or NULL */
    kind_set self_kinds;
    faro_id stream;
    const char *no_dice;  /* what this code is, if it may not roll dice: "a modifier" */
    bool names_instances; /* a definition's name means its oldest instance, as in rule tests */
    bool refuses_none;    /* a member of none is a fault, as in a test's position and checks */
    bool quiet;           /* an unknown name is not reported; the result is just invalid */
    bool seeks;           /* a word here is looked for, not given */
    bool read_local;      /* set whenever a local is read */
    /* The default of a stat that has no "type", whose author may have meant a word. */
    const char *untyped_text;
    vector locals;
    int slot_count;
    value_type items[2]; /* "it" and "outer" */
    int item_depth;
    vector statements;
    int loop_depth;
    int loops_keeping_lists; /* the loops deeper than this give a list to an outer local */
    /* For the script of an effect that runs later: the context that schedules it, and what the
     * effect takes along from there. */
    struct context *scheduler;
    vector captured_stats;  /* of const stat_rule * */
    vector captured_values; /* of const expression * */
} context;

/* For code that runs as an entity of some kinds. */
context context_for(compiler *build, const char *label, kind_set self_kinds);
/* For code that runs as a player. */
context player_context(compiler *build, const char *label);
/* For the code of a definition, or of one nested in it. */
context context_of_definition(compiler *build, const definition *of);

/* Returns the first of `count` new slots. */
int reserve_slots(context *in, int count);
local *add_local(context *in, const char *name, const expression *value);
/* A local with a slot of its own. */
local *add_variable(context *in, const char *name, value_type type);
void add_parameters(context *in, const signature *parameters);
const local *find_local(const context *in, const char *name);

/* Makes `value`, an expression of the scheduler, one of the effect's stats, and reads that. */
const expression *capture(context *in, const char *name, const expression *value);

#endif
