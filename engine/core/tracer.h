/* Tracing a move. A traced game runs nothing on the C stack: every action and script joins the
 * queue, as it does in any game that is nested deeply enough, and is looked at as it leaves it.
 * The hooks lie on paths that only a game with an observer takes, so no other game pays. */
#ifndef FARO_CORE_TRACER_H
#define FARO_CORE_TRACER_H

#include "core/state.h"
#include "faro/trace.h"

typedef struct trace_item {
    faro_trace_node node;
    int parent;
    int first_child; /* these are 0 for none, since the root is nobody's child */
    int last_child;
    int sibling;
    faro_id code_of; /* the definition whose statements its children are */
} trace_item;

/* What a trace knows of a frame. */
typedef struct traced_frame {
    int item;
    int heard; /* for a listener that has yet to run, the item of its signal; else 0 */
} traced_frame;

struct faro_trace {
    faro_game *game; /* the copy */
    arena memory;
    trace_item *items; /* in the order in which they were made */
    int count;
    int capacity;
    int *order; /* of the items, depth first */
    traced_frame *frames;
    /* By id, whether the move has had to do with it. NULL for a category that is not noted. */
    bool *involved[FARO_CATEGORY_COUNT];
    bool starts_afresh;    /* the copy has been rolled back, and may run the move again */
    uint16_t last_run;     /* the frame that the handler took up last */
    const action *awaited; /* its action, if that has results */
    int last_signal;       /* its item, until its listeners have been found */
    channel_id signal_channel;
    uint16_t first_listener; /* the frame that the first of those would get */
    bool truncated;
    bool out_of_memory;
};

/* ---- trace.c: the tree ---- */

/* Brackets whatever is done to the copy. `name` is the root's. */
void trace_begin(faro_trace *trace, const char *name);
faro_status trace_end(faro_trace *trace, faro_status status);
/* Drops all but the root. */
void trace_restart(faro_trace *trace);
/* Returns the new item's index, or 0 if there is no room for it. */
int trace_add_node(faro_trace *trace, int parent, faro_trace_node node);
/* Both do nothing for item 0. The second returns NULL then, or if memory runs out. */
void trace_reserve_fields(faro_trace *trace, int item, int count);
faro_trace_field *trace_add_field(faro_trace *trace, int item, const char *name, faro_type type,
                                  faro_value value);
/* A value as text that lasts as long as the tree. What it names counts as involved. */
const char *trace_text(faro_trace *trace, faro_type type, faro_value value);

/* ---- trace_names.c ---- */

/* Fills in the name, and the definition if it has one, of a script that is no ability's. Returns
 * false for that of a move or of the set-up, which the root stands for. */
bool trace_name_script(faro_trace *trace, const script *code, const entity *origin,
                       faro_trace_node *node);
/* Of the signal or the point that it is about. */
const char *trace_name_ability(const faro_content *content, const ability *of);

/* ---- tracer.c: for the engine ---- */

/* Comes before a move, and after it has been rolled back. */
void tracer_arm(faro_game *game);
/* Comes before the handler takes up a frame. Returns false if a choice or a fault stops it. */
bool tracer_attend(faro_game *game);
/* Comes before each statement. Returns false if it has put the statement's action in the queue. */
bool tracer_attend_statement(faro_game *game, frame *running);
void tracer_note_signal(faro_game *game, const signal_rule *signal, const faro_value *fields);

#endif
