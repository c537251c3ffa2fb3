/* The game state: a header and a few arrays, whose parts refer to each other by index, so copying
 * what is in use forks the game. Only entities' rows are pointers, which a copy moves. Index 0 of
 * each array is a blank that stands for "none". */
#ifndef FARO_CORE_STATE_H
#define FARO_CORE_STATE_H

#include "core/rules.h"

enum {
    GAME_INDEX = 1,
    FIRST_PLAYER_INDEX = 2,
    MAX_SCENE_DEPTH = 16,
    MAX_CULPRITS = 8,
    SIZE_CLASS_COUNT = 40,
    ERROR_SIZE = 512
};

/* The arrays that rows and lists can lie in. */
typedef enum area { AREA_CONTENT, AREA_HEAP, AREA_STACK, AREA_COUNT = 4 } area;

/* Entities linked through their `previous` and `next`. */
typedef struct chain {
    uint16_t first;
    uint16_t last;
    uint16_t count;
} chain;

enum entity_flags {
    ENTITY_EXISTS = 1, /* without it, it is destroyed but readable until the queue is empty */
    ENTITY_LEAVING = 2,
    ENTITY_HAS_ABILITIES = 4,
    ENTITY_OWNS_LISTS = 8,
    ENTITY_MARKED = 16 /* for the recompute pass, which clears it again */
};

typedef struct entity {
    faro_entity handle; /* its serial in the high half, its index in the low; 0 while free */
    /* Its stats. It shares its definition's row until one of them is written. */
    faro_value *row;
    const struct definition *source;
    uint32_t definition; /* the id of `source` */
    uint32_t arrival;    /* when it came into play, if it has abilities */
    uint64_t live;       /* a bit for each ability that is on its channel */
    uint16_t previous;
    uint16_t next;
    uint16_t owner;
    uint16_t place; /* 0 for an attachment, a player, a slot and the game */
    uint16_t slot;  /* in a zone of slots; a player's seat; the place that a slot entity is of */
    uint16_t level;
    chain attachments;
    /* These are not bytes, which any store could alias. */
    uint16_t kind;
    uint16_t area; /* of its row */
    uint16_t flags;
} entity;

typedef struct place {
    chain contents;
    uint16_t first_slot; /* the entities that stand for its slots have consecutive indices */
} place;

/* What a quick move needs of a place's rule. */
typedef struct passage {
    uint16_t route;
    uint16_t limit; /* 0 unless the place is plain */
} passage;

/* One ability of one entity, on its channel's list. */
typedef struct hook {
    uint32_t ability;
    uint32_t stamp; /* tells this use of the record from a later one; 0 while free */
    uint16_t next;
    uint16_t bearer;
    uint16_t about; /* the subject that it answers to; 0 for any */
    uint16_t owned; /* it also answers to what this entity owns; else NO_OWNER */
} hook;

#define NO_OWNER UINT16_MAX

typedef enum frame_stage {
    STAGE_SCRIPT,
    STAGE_NEW,   /* an action that has yet to meet its interceptors */
    STAGE_READY, /* one that has, and waits for what they committed */
    STAGE_STEPPING,
    STAGE_ENDED /* it only waits for its children */
} frame_stage;

/* The action queue is a tree of frames. A frame's children run in order before it goes on. */
typedef struct frame {
    uint32_t action; /* 0 for a script that is no action's body */
    uint32_t script;
    uint32_t step;        /* a script's next statement, or an action's phase */
    uint32_t values;      /* where its arguments and locals are on the stack */
    uint32_t value_floor; /* the top of the stack once it has ended */
    uint32_t value_top;   /* the top of the stack once its children have */
    uint32_t stamp;       /* it runs only if `hook` still has this stamp */
    uint16_t hook;
    uint16_t frame_top; /* the number of frames once its children have ended */
    uint16_t parent;
    uint16_t sibling;
    uint16_t first_child;
    uint16_t last_child;
    uint16_t self;
    uint16_t origin; /* whose definition the code is from: not `self` if borrowed or scheduled */
    uint16_t cause;  /* for a listener, that of what it hears */
    uint16_t stage;  /* not a byte, a store to which could alias anything */
    bool is_calling; /* its statement's action is running without a frame */
} frame;

/* A stat's value as it was last signalled, kept only while that differs from its base. */
typedef struct ledger_line {
    faro_value value;
    uint32_t stat;
    uint16_t entity;
} ledger_line;

typedef struct ledger {
    ledger_line *lines;
    uint32_t *count;
} ledger;

/* Reasons to leave the quick path between two statements. */
enum attention {
    ATTEND_FAULT = 1,
    ATTEND_CHOICE = 2,
    ATTEND_UNSETTLED = 4, /* the recompute pass may have something to signal */
    ATTEND_TRANSITION = 8,
    ATTEND_OBSERVER = 16,  /* events are being kept; this bit is not part of the state */
    ATTEND_REHEARSAL = 32, /* this is a spare copy, which a preview watches */
    ATTEND_TRACER = 64     /* this is the copy that a trace follows */
};

typedef enum transition {
    TRANSITION_NONE,
    TRANSITION_GOTO,
    TRANSITION_PUSH,
    TRANSITION_POP,
    TRANSITION_END
} transition;

typedef struct state {
    uint32_t attention;
    uint32_t stack_top;
    uint16_t frame_top;
    uint16_t current; /* the running frame; frame 0 is the root */
    uint16_t entity_top;
    uint16_t free_entities;
    uint16_t gone_entities;
    uint16_t hook_top;
    uint16_t free_hooks;
    uint16_t choice; /* the frame that waits for picks */
    uint32_t heap_top;
    uint32_t ledger_count;
    uint32_t serial; /* the last one given */
    uint32_t clock;  /* the last arrival or stamp given */
    int64_t steps_left;
    int64_t work_left; /* loop rounds, list items and function calls */
    uint32_t modifier_count;
    uint32_t watched_modifiers;
    uint32_t restless_modifiers;
    bool suppression; /* something has been silenced, muted or borrowed in this game */
    bool over;
    bool faulted;
    uint8_t winners;
    uint8_t seat_count;
    uint8_t active; /* the seat whose turn it is */
    uint8_t mover;  /* the seat that is to decide */
    uint8_t scene_depth;
    uint8_t transition;
    uint8_t muted_count;
    uint8_t scene_visit; /* see faro_decision. It is neither saved nor hashed */
    bool has_options;    /* see options.h */
    faro_id next_scene;
    faro_id scenario;
    uint32_t move_count;
    uint32_t pick_count; /* moves since the queue was last empty */
    uint64_t seed;
    faro_value results[MAX_RESULTS];
    faro_id scenes[MAX_SCENE_DEPTH];
    faro_id muted[MAX_CULPRITS]; /* definitions whose abilities sit out a recovery */
    uint32_t free_cells[SIZE_CLASS_COUNT];
} state;

typedef enum dice { DICE_ROLL, DICE_LOW, DICE_STEERED } dice;

enum { MAX_NESTING = 48 };

struct faro_game {
    /* Not state. Play reads these most, and here it takes the shortest instructions to reach them.
     */
    const faro_content *content;
    struct observer *observer;
    faro_move *moves;
    int move_count; /* -1 until they are listed */
    uint16_t cause; /* the entity whose action or script is running; 0 between moves */
    bool running;   /* a move is being applied, so passing a limit is a fault */
    /* The running frame has children, or the move has faulted. It may be set when neither is so. */
    bool waiting;
    uint32_t unframed; /* actions that are on the C stack without a frame */
    uint32_t stack_limit;
    /* The state, down to `ledger`. */
    entity *entities;
    state state;
    faro_value *areas[AREA_COUNT];
    frame *frames;
    hook *hooks;
    faro_rng *streams;
    ledger_line *ledger;
    /* These are not state either. */
    /* The scene that listed the moves, if they can go the short way: see faro_game_apply. */
    const scene *brisk_scene;
    uint32_t frame_limit;
    uint32_t hook_limit;
    uint32_t ledger_limit;
    dice dice;
    int nesting;       /* of expressions and stats on the C stack */
    bool is_outlining; /* scripts could outline each other without end, so none does within one */
    struct recomputing *recomputing;
    struct history *history;
    faro_game *spare;           /* for previews to resolve scripts in */
    struct dice_search *search; /* that steers the dice of a spare */
    /* Set by a load: what the save held that this content lacks, for the next, as text from malloc.
     * A start or a fork empties it. */
    char *inert;
    faro_id culprits[MAX_CULPRITS];
    int culprit_count;
    char error[ERROR_SIZE];
    char prompt[sizeof((faro_text *)0)->text]; /* the last that was filled in for a decision */
    passage passages[MAX_PLACES + 1];
    /* State again: the arrays that play uses most lie at fixed offsets. */
    uint16_t channels[MAX_CHANNELS]; /* the first hook of each, newest first */
    place places[AIM_UNKNOWN + 1];
};

/* A game with a state and room for its moves, and no observer or history. Free it with free. */
faro_game *state_allocate(const faro_content *content);
/* Empties the state: no entities, no scene, and streams at their start. */
void state_reset(faro_game *game, faro_id scenario_id, uint64_t seed);
void state_copy(faro_game *to, const faro_game *from);

/* Reading uses the space above the top of the stack and puts everything back, so functions that
 * only read take a const game and borrow it through this. */
HOT_INLINE faro_game *state_borrow(const faro_game *game) {
    return (faro_game *)game;
}

HOT_INLINE entity *entity_by_index(const faro_game *game, unsigned index) {
    return &state_borrow(game)->entities[index];
}

/* Brackets a read that must leave no trace, whatever limit it runs into. */
typedef struct reading {
    uint32_t attention;
    uint32_t stack_top;
    int64_t work_left;
    uint16_t frame_top;
    uint16_t current;
    uint16_t cause;
    bool running;
    dice dice;
} reading;

reading reading_begin(faro_game *game);
void reading_end(faro_game *game, reading before);

/* The budget of work for one move, or for one read. */
HOT_INLINE int64_t work_limit(const faro_game *game) {
    return game->content->limits.steps * 32;
}

/* ---- The heap: rows and stored lists, in blocks of a few sizes ---- */

int heap_size_class(int cells);
/* Returns 0, and the move faults, if the heap is full. */
uint32_t heap_allocate(faro_game *game, int size_class);
void heap_free(faro_game *game, uint32_t block, int size_class);

/* ---- Lists: an area, an offset and a count in one value ---- */

enum { LIST_COUNT_BITS = 28 };

HOT_INLINE faro_value list_value(area in, uint32_t offset, int count) {
    uint64_t bits = (uint64_t)offset << 32 | (uint64_t)in << LIST_COUNT_BITS | (uint32_t)count;
    return count ? (faro_value)bits : 0;
}

HOT_INLINE int list_count(faro_value list) {
    return (int)((uint64_t)list & ((1U << LIST_COUNT_BITS) - 1));
}

HOT_INLINE area list_area(faro_value list) {
    return (area)((uint64_t)list >> LIST_COUNT_BITS & (AREA_COUNT - 1));
}

HOT_INLINE uint32_t list_offset(faro_value list) {
    return (uint32_t)((uint64_t)list >> 32);
}

HOT_INLINE const faro_value *list_items(const faro_game *game, faro_value list) {
    return game->areas[list_area(list)] + list_offset(list);
}

HOT_INLINE bool list_has(const faro_game *game, faro_value list, faro_value wanted) {
    const faro_value *items = list_items(game, list);
    for (int i = 0; i < list_count(list); i++) {
        if (items[i] == wanted) {
            return true;
        }
    }
    return false;
}

void stack_overflow(faro_game *game);

/* Room for `count` values on the stack. Returns NULL, and the move faults, if there is none. */
HOT_INLINE faro_value *stack_reserve(faro_game *game, int64_t count) {
    uint32_t top = game->state.stack_top;
    if (UNLIKELY(count > (int64_t)(game->stack_limit - top))) {
        stack_overflow(game);
        return NULL;
    }
    game->state.stack_top = top + (uint32_t)count;
    return game->areas[AREA_STACK] + top;
}

/* Makes a list of the first `count` reserved values, and frees whatever lies above them. */
HOT_INLINE faro_value stack_close_list(faro_game *game, const faro_value *items, int count) {
    uint32_t offset = (uint32_t)(items - game->areas[AREA_STACK]);
    game->state.stack_top = offset + (uint32_t)count;
    return list_value(AREA_STACK, offset, count);
}

#endif
