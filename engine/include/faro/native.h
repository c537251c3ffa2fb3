/* Extending Faro from C. A native pack is a table of actions and functions, with JSON for the
 * rest (stats, zones, signals, scenes). The core's own actions and the battler kit are native
 * packs; a program passes its own in faro_load_options, and content then requires them by id. */
#ifndef FARO_NATIVE_H
#define FARO_NATIVE_H

#include "faro/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What a native action or function is called with. */
typedef struct faro_call {
    /* The arguments in the order declared. An action's results follow, and then its locals; both
     * start at 0. They live in the state, so they last from one step to the next. */
    faro_value *values;
    const faro_id *ids;            /* the pack's `uses`, resolved */
    faro_entity cause;             /* the entity whose script or expression this is */
    uint32_t phase;                /* 0 at an action's first step, then whatever it left here */
    void *user;                    /* the pack's */
    const struct faro_link *links; /* the engine's own */
} faro_call;

typedef enum faro_step {
    FARO_DONE, /* the action ends once what it enqueued has run */
    FARO_AGAIN /* call it again once what it enqueued has run */
} faro_step;

/* An action may keep nothing outside `call`: between two steps the game can be forked. */
typedef faro_step faro_action_step(faro_game *game, faro_call *call);
typedef faro_value faro_function_body(const faro_game *game, const faro_call *call);

typedef struct faro_parameter {
    const char *declaration; /* "name: type = default", as docs/content.md describes */
    const char *description;
    /* If set, the points at which this entity intercepts the action, separated by spaces. Actions
     * with the same parameters may share one. By default there is one, named as the action. */
    const char *points;
} faro_parameter;

#define FARO_MAX_RESULTS 4

typedef struct faro_native_action {
    const char *name;
    const char *description;
    faro_parameter parameters[FARO_MAX_FIELDS]; /* the first is written under the action's name */
    faro_parameter results[FARO_MAX_RESULTS];
    const char *amount; /* the parameter that interceptors add to, multiply and limit */
    int local_count;
    faro_action_step *step;
} faro_native_action;

typedef struct faro_native_function {
    const char *name;
    const char *description;
    faro_parameter parameters[FARO_MAX_FIELDS];
    const char *type; /* of its result */
    faro_function_body *body;
} faro_native_function;

typedef struct faro_native_file {
    const char *path; /* as it would be in a folder: "zones.json" */
    const char *text;
} faro_native_file;

/* A name that the C code needs the id of. */
typedef struct faro_use {
    faro_category category;
    const char *name;
} faro_use;

/* Everything that it points to must outlive the content. */
typedef struct faro_native_pack {
    const char *id;
    const char *version;
    const char *const *required;                  /* ids of other native packs, ended by NULL */
    const faro_native_action *const *actions;     /* ended by NULL */
    const faro_native_function *const *functions; /* ended by NULL */
    const faro_native_file *files;                /* ended by a NULL path */
    const faro_use *uses;
    int use_count;
    void *user;
} faro_native_pack;

/* ---- For a step of an action only ---- */

/* An entity that is enqueued must be an argument, or have come from the engine during this action:
 * check one that was read from a stat with faro_entity_exists. */

/* Sets the base of a stat, within its limits. Nothing happens if the entity lacks the stat. */
void faro_set_stat(faro_game *game, faro_entity entity, faro_id stat, faro_value value);

/* The functions down to faro_recompute enqueue work behind whatever this step enqueued before. If
 * nothing is waiting it may run at once, so return FARO_AGAIN before relying on it, unless
 * faro_is_waiting is false. */

/* Raises a signal, for the listeners that are in play now. `fields` holds all of its fields. */
void faro_emit(faro_game *game, faro_id signal, const faro_value *fields);
/* Enqueues an action, with all of its arguments, through its interceptors. */
void faro_enqueue(faro_game *game, faro_id action, const faro_value *arguments);
/* Enqueues the script in a field of a definition, if it has one, run as `self`. */
void faro_enqueue_script(faro_game *game, faro_entity self, faro_id definition, faro_id field,
                         const faro_value *arguments);
/* Enqueues the core's action "move", to the bottom of a zone. */
void faro_enqueue_move(faro_game *game, faro_entity entity, faro_zone to);
/* Enqueues the core's action "draw", for a player that exists. It leaves no results. */
void faro_enqueue_draw(faro_game *game, faro_number count, faro_entity player, faro_zone from,
                       faro_zone to);
/* Enqueues the core's action "destroy". */
void faro_enqueue_destroy(faro_game *game, faro_entity entity);
/* Runs the recompute pass now, not after the action, and enqueues what follows from it. */
void faro_recompute(faro_game *game);

/* Whether anything that this step enqueued has yet to run. */
bool faro_is_waiting(const faro_game *game);
/* Runs what is waiting, which is quicker than another step. Returns false if it cannot all run now,
 * as when it asks for a choice; the step must then return. */
bool faro_catch_up(faro_game *game);
/* The results of the action that was enqueued last, once it has run. */
const faro_value *faro_results(const faro_game *game);
/* For an action that does another's work itself: passes `arguments` through that action's
 * interceptors, and enqueues what they commit. Returns false if one cancelled it. */
bool faro_intercept(faro_game *game, faro_id action, faro_value *arguments);

/* Creates an entity attached to `host`, with `stat` (or 0) set to `value` before anything hears
 * of it. Returns 0, and the move faults, if the state is full. */
faro_entity faro_attach(faro_game *game, faro_id definition, faro_entity host, faro_id stat,
                        faro_value value);
/* The oldest attachment of that definition, or 0. Functions may call this too. */
faro_entity faro_find_attachment(const faro_game *game, faro_entity host, faro_id definition);

/* One of the game's random streams. */
faro_rng *faro_stream(faro_game *game, faro_id stream);

/* ---- For actions and functions ---- */

/* Makes a list that lasts until the step or the expression ends; an action's result lasts for
 * its caller. Returns 0, and the move faults, if the state is full. */
faro_value faro_make_list(const faro_game *game, const faro_value *items, int count);

/* The same, of the entities in a zone. */
faro_value faro_zone_list(const faro_game *game, faro_zone zone);

/* Evaluates the formula in a field of a definition, as `self`. */
faro_value faro_evaluate(const faro_game *game, faro_entity self, faro_id definition,
                         faro_id field);
/* Calls a pack's function that gives no list, as `self`, with all of its arguments. */
faro_value faro_evaluate_function(const faro_game *game, faro_entity self, faro_id function,
                                  const faro_value *arguments);
/* The definitions that a table names or that are nested in a field, each with its number in the
 * table, evaluated as `self`, or else 1. Fills at most `capacity`, and returns how many there are.
 */
int faro_field_entries(const faro_game *game, faro_entity self, faro_id definition, faro_id field,
                       faro_id *definitions, faro_number *numbers, int capacity);

typedef struct faro_outline {
    int count;         /* also of those that an interceptor would stop */
    faro_number total; /* of their amounts after interceptors, none counting as less than 0 */
} faro_outline;

/* How often the script in a field of a definition, given all its arguments, would use an action.
 * The script is only read: dice come up low, `random` and `run` are not followed, and no action
 * affects a later one. An outline that is asked for within another is empty. */
faro_outline faro_outline_script(const faro_game *game, faro_entity self, faro_id definition,
                                 faro_id field, const faro_value *arguments, faro_id action);

#ifdef __cplusplus
}
#endif
#endif
