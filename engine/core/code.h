/* Compiled code. An expression is a tree, evaluated on the C stack, because it never waits. A
 * script is a list of statements, whose place is kept in the state, because it can. */
#ifndef FARO_CORE_CODE_H
#define FARO_CORE_CODE_H

#include "faro/native.h"

enum { MAX_RESULTS = FARO_MAX_RESULTS, MAX_BRANCHES = 64 };

typedef uint64_t kind_set; /* a bit for each kind's id */
#define ANY_KIND (~(kind_set)1)

/* What a number is held to when it is an argument. */
typedef enum rounding { ROUND_NONE, ROUND_WHOLE, ROUND_COUNT } rounding;

typedef struct value_type {
    faro_type base; /* never with FARO_TYPE_LIST; FARO_TYPE_NONE fits anything */
    bool list;
    bool optional; /* an entity argument that may be missing */
    bool text;     /* a word that is always written out, never computed */
    rounding round;
    kind_set kinds;       /* of an entity or definition */
    const faro_id *words; /* the only words it may be, if there are any */
    int word_count;
} value_type;

typedef enum operation {
    OP_CONSTANT,
    OP_LOCAL,
    OP_SELF,
    OP_ORIGIN,
    OP_ITEM,
    OP_OUTER_ITEM,
    OP_PLAYER,
    OP_ACTIVE,
    OP_GAME,
    OP_PLAYERS,
    OP_NEXT_PLAYER,
    OP_CAUSE,
    OP_TAGGED,
    OP_SCENE_DEPTH,
    OP_SCENE,
    OP_STAT,
    OP_BASE_STAT,
    OP_DEFINITION_STAT,
    OP_NAMED_STAT,
    OP_FORMULA,
    OP_PLAYER_FORMULA,
    OP_GIVEN,
    OP_ZONE,
    OP_OWNER,
    OP_ROOT_OWNER,
    OP_DEFINITION,
    OP_ZONE_OF,
    OP_POSITION,
    OP_LEVEL,
    OP_MAX_LEVEL,
    OP_SEAT,
    OP_EXISTS,
    OP_IS_KIND,
    OP_NEIGHBOUR,
    OP_SLOT_OF,
    OP_OCCUPANT,
    OP_ROOM,
    OP_ATTACHED,
    OP_CALL,
    OP_IF,
    OP_AND,
    OP_OR,
    OP_RANDOM,
    OP_CHANCE,
    OP_PROBE,    /* see coverage.h */
    OP_REQUIRED, /* in a rule test, an entity that must not be none; `constant` is the definition
                    that named it, or 0 */
    /* From here to OP_LAST_FOLDED, the result depends on the operands alone. */
    OP_NOT,
    OP_TRUTH,
    OP_FROM_BOOLEAN,
    OP_NEGATE,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_EQUAL,
    OP_NOT_EQUAL,
    OP_LESS,
    OP_LESS_EQUAL,
    OP_GREATER,
    OP_GREATER_EQUAL,
    OP_MIN,
    OP_MAX,
    OP_FLOOR,
    OP_CEIL,
    OP_ROUND,
    OP_ABS,
    OP_LAST_FOLDED = OP_ABS,
    /* Lists. */
    OP_LIST,
    OP_CONTENTS,
    OP_ATTACHMENTS,
    OP_ENTRIES,
    OP_SLOTS,
    OP_EVERYTHING,
    OP_JOIN,
    OP_WHERE,
    OP_MAP,
    OP_SORT,
    OP_COUNT,
    OP_SUM,
    OP_CONTAINS,
    OP_AT,
    OP_TAKE,
    OP_REVERSE,
    OP_DISTINCT,
    OP_RANGE,
    OP_SAMPLE,
    OP_PICK_BY,
    OP_GROUP_SIZES,
    OP_GROUPED,
    OP_LARGEST_GROUP,
    OP_LONGEST_RUN,
    OP_COUNT_OF_OPERATIONS
} operation;

struct scope;
struct expression;
typedef faro_value evaluator(const struct expression *code, struct scope *in);

typedef struct expression {
    evaluator *evaluate;
    operation op;
    int count;
    faro_value constant; /* also a local's slot, a stream's id, a set of kinds */
    const struct expression *const *operands;
    union {
        const struct stat_rule *stat;
        const struct zone *zone;
        const struct field *field;
        const struct function *function;
        const char *complaint;
    };
    value_type type;
    bool rolls;   /* it, or something in it, rolls dice */
    bool invalid; /* it failed to compile, so nothing more is reported about it */
    int size;     /* its nodes, counted up to a point */
} expression;

typedef enum statement_type {
    DO_END,
    DO_ACTION,
    DO_KEEP, /* add the last action's results to those from `slot` on */
    DO_LET,
    DO_SET,
    DO_ADD,
    DO_EMIT,
    DO_RUN,
    DO_SCHEDULE,
    DO_CUE,    /* see show.h */
    DO_BECOME, /* in a scheduled effect: be the entity that scheduled it, if that is still there */
    DO_SPEND,  /* and remove the effect, whose stats stay readable */
    DO_JUMP,
    DO_JUMP_UNLESS,
    DO_BRANCH, /* jump to one of `jumps`, by the weights in `arguments` */
    DO_LOOP,   /* jumps to the statement at the loop's end, which jumps back for each round */
    DO_REPEAT_NEXT,
    DO_EACH_NEXT
} statement_type;

typedef struct statement {
    statement_type type;
    int slot;
    int jump;
    int count; /* of arguments */
    const expression *value;
    const expression *subject;
    const expression *const *arguments;
    union {
        const struct action *action;
        const struct stat_rule *stat;
        const struct signal_rule *signal;
        const struct field *field;
        const struct definition *effect;
        const int *jumps;
        struct {
            int first; /* among those of the content */
            int count;
        } cues;
    };
    const struct direct_call *direct; /* if its action can do without a frame */
    const faro_id *tags;
    int tag_count;
    bool is_simple;   /* evaluating its arguments or not makes no difference */
    bool keeps_lists; /* a loop whose body gives a list to a local outside it */
    bool is_scripted; /* it runs only when a Lua function has asked for it, and set its arguments */
    int jump_cost;    /* of one round of a loop: the statements in it */
    int line;
    const char *file;
    const struct worded_text *prompt; /* of a choice, if that has placeholders */
} statement;

/* The last value takes what is written for an argument that a call does not have. */
enum {
    DIRECT_VALUES = 8,
    SPARE_VALUE = DIRECT_VALUES,
    DIRECT_LOCALS = 2,
    DIRECT_OWNERS = 2,
    DIRECT_CHECKS = 2
};

typedef struct computed_argument {
    const expression *code; /* NULL after the last */
    int at;
} computed_argument;

/* A call of a native action, with its usual arguments laid out so that they need no evaluator. */
typedef struct direct_call {
    faro_value values[DIRECT_VALUES];  /* the constants, and zeros for the results and locals */
    const struct action *action;       /* NULL after the last of a script */
    const expression *own_stat;        /* a stat of the script's own definition, or NULL */
    const computed_argument *computed; /* those that are none of these, or NULL */
    uint32_t own_definition;
    uint16_t own_slot;
    uint16_t local_slots[DIRECT_LOCALS];
    /* Where among the values each goes, or SPARE_VALUE. */
    uint8_t own_at;
    uint8_t local_at[DIRECT_LOCALS];
    uint8_t owner_at[DIRECT_OWNERS];
    uint8_t checked_at[DIRECT_CHECKS]; /* the entities that must exist */
    uint8_t rounded_at;                /* the amount, unless it is known to need no rounding */
    uint32_t resume;                   /* the statement after the call before it */
} direct_call;

typedef struct script {
    uint32_t id;
    int slot_count; /* its parameters, then its locals */
    int parameter_count;
    const statement *statements;
    /* If it is a row of native actions that need no caller: those. */
    const direct_call *calls;
    bool of_scene; /* it stops when the scene is to change */
} script;

#endif
