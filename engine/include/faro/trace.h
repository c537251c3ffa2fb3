/* What happens inside a move, as a tree: its actions, what intercepts them, the signals that they
 * raise and the listeners that answer. A move is traced in a copy of the game, so a trace changes
 * nothing, and hides nothing. */
#ifndef FARO_TRACE_H
#define FARO_TRACE_H

#include "faro/replay.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A trace keeps this many nodes of one move. */
#define FARO_TRACE_NODE_LIMIT 100000

typedef enum faro_trace_type {
    FARO_TRACE_MOVE,   /* the root; its name is the move's text, or "set-up" */
    FARO_TRACE_SCRIPT, /* a card's "play", a scene's "enter", what an interceptor commits */
    FARO_TRACE_ACTION,
    FARO_TRACE_INTERCEPTOR, /* under the action; its name is the point */
    FARO_TRACE_SIGNAL,
    FARO_TRACE_LISTENER /* under the signal, whose name it has */
} faro_trace_type;

typedef enum faro_trace_outcome {
    FARO_TRACE_DONE,
    FARO_TRACE_CANCELLED, /* an action that an interceptor stopped, and that interceptor */
    FARO_TRACE_MISSED,    /* an action whose target was gone */
    FARO_TRACE_IDLE,      /* a listener that did nothing: its condition failed, or it left play */
    FARO_TRACE_RESUMED,   /* it began in an earlier move, and has waited for a choice */
    FARO_TRACE_FAULTED    /* a move; the tree shows it up to the fault */
} faro_trace_outcome;

/* An action's argument or result, a signal's field, or what an interceptor changed. The values are
 * written as by faro_value_format. */
typedef struct faro_trace_field {
    const char *name;
    const char *value;  /* of an argument: before its interceptors */
    const char *before; /* for an interceptor; else NULL */
    bool is_result;
    bool is_blank; /* the value is 0, false, none or an empty list */
} faro_trace_field;

/* No text in it is NULL. */
typedef struct faro_trace_node {
    faro_trace_type type;
    faro_trace_outcome outcome;
    int depth; /* 0 for the root. A node's parent is the last one before it that is less deep */
    const char *name;
    const char *entity; /* that it runs as: "jab#12" */
    faro_id definition; /* whose code it is; 0 for that of an action, a scene or a native pack */
    const char *file;   /* where it is written; empty if that is in C */
    int line;
    int field_count;
    const faro_trace_field *fields;
} faro_trace_node;

/* It holds the tree of one move at a time. */
typedef struct faro_trace faro_trace;

/* Returns NULL if memory runs out. The caller destroys it, before the content. */
faro_trace *faro_trace_create(const faro_content *content);
/* Frees the trace, which may be NULL. */
void faro_trace_destroy(faro_trace *trace);

/* Traces a move from where a game of that content stands. Gives what faro_game_apply would, or
 * FARO_NO_MEMORY. After FARO_REFUSED there are no nodes. */
faro_status faro_trace_move(faro_trace *trace, const faro_game *game, const faro_move *move);
/* Traces a step of a replay, for a game that stands just before it. For step 0 the game is not
 * read, and may be NULL. Gives FARO_REFUSED if the step cannot be played. */
faro_status faro_trace_step(faro_trace *trace, faro_replay *replay, int number,
                            const faro_game *game);

/* How many nodes the last move that was traced has. */
int faro_trace_count(const faro_trace *trace);
/* The nodes come depth first, from 0; past the last there is NULL. They are valid until the next
 * move is traced. */
const faro_trace_node *faro_trace_get(const faro_trace *trace, int index);
/* Whether the move had more nodes than the limit, so that the last are missing. */
bool faro_trace_is_truncated(const faro_trace *trace);
/* The copy, as the move has left it. faro_game_error has the reason for a fault or a refusal. */
const faro_game *faro_trace_game(const faro_trace *trace);

#ifdef __cplusplus
}
#endif
#endif
