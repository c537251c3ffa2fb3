/* Content as the compiler leaves it. Nothing here changes during play. */
#ifndef FARO_CORE_RULES_H
#define FARO_CORE_RULES_H

#include "base/portable.h"
#include "core/code.h"
#include "core/registry.h"
#include "faro/native.h"

enum {
    MAX_KINDS = 64, /* with the blank one */
    MAX_ABILITIES = 64,
    MAX_POINTS = 6,
    MAX_CHANNELS = 8192,
    MAX_PLACES = 4096,
    SIEVE_TESTS = 2,
    MAX_UNFRAMED_VALUES = FARO_MAX_FIELDS + MAX_RESULTS,
    SLOT_VARIES = UINT16_MAX
};

/* Listeners, interceptors and modifiers are found by channel: one for each signal, point and
 * stat that some definition has an ability on. All the others share channel 0, which is empty. */
typedef uint32_t channel_id;

/* The quick paths of moving and drawing look at these, so they are always open. */
enum { CHANNEL_MOVE_GATE = 1, CHANNEL_MOVED, CHANNEL_DRAW_GATE, CHANNEL_DRAWN, FIXED_CHANNELS };

typedef struct parameter {
    faro_parameter_info info;
    value_type type;
    const char *fallback; /* an expression, compiled where the call is; NULL if required */
} parameter;

typedef struct signature {
    int count;
    parameter *items;
} signature;

typedef struct kind {
    entry entry;
    const char *key;   /* the top-level key, and the folder, that holds its definitions */
    const char *codex; /* the heading that a codex lists them under, or NULL */
    faro_id stream;    /* that its definitions' dice use */
    const struct stat_rule *counter; /* what `holder.name` reads of an attachment of this kind */
    int slot_count; /* of the stats that all its definitions have; slot 0 is always zero */
    int field_count;
    const struct stat_rule **stats; /* by slot */
} kind;

typedef enum bar_rule { BAR_CLAMP, BAR_RATIO, BAR_SHIFT } bar_rule;

/* What the modifiers of stats that no rule watches may read, a bit for each: see observed_stats.h.
 * The bits from FIRST_STAT_INPUT on are for stats, and several may have the same. */
typedef uint64_t input_set;
enum {
    INPUT_UNKNOWN = 1, /* what a restless modifier reads */
    INPUT_PLACES = 2,  /* what lies or hangs where, and in what order */
    INPUT_HANDLES = 4, /* which of them have gone stale */
    INPUT_LEVELS = 8,
    INPUT_SCENE = 16,
    FIRST_STAT_INPUT = 5
};

typedef struct stat_rule {
    entry entry;
    channel_id channel;
    bool watched; /* a rule depends on its changes: it is a bar's maximum, or is listened to */
    bool stirs;   /* a modifier of a watched stat reads it: see recompute.h */
    bool stirs_observer; /* a modifier of any other stat reads or changes it */
    bool plain;          /* a write only has to keep within the limits */
    bool falls_quietly;  /* the same, for a write that lowers it and leaves it above 0 */
    bool hidden;
    bool constant; /* it is read from definitions, so they cannot give it an expression */
    bool has_minimum;
    bool option;
    uint8_t profile; /* a faro_profile_rule */
    faro_value minimum;
    faro_value maximum;
    value_type type; /* its `kinds` are those of the value, not of who has the stat */
    kind_set holders;
    const struct stat_rule *bar_maximum;
    bar_rule on_maximum;
    const script *when_empty;
    input_set bit;             /* its own, if it stirs the observer */
    input_set inputs;          /* of all its modifiers */
    input_set subject_readers; /* the stats whose modifiers read it of their subject */
    /* By kind: its slot, 0 if they lack it, or SLOT_VARIES if it is among some of their values. */
    uint16_t slots[MAX_KINDS];
} stat_rule;

typedef enum field_form { FIELD_SCRIPT, FIELD_FORMULA, FIELD_TABLE, FIELD_NESTED } field_form;

/* A part of a kind's definitions that is code, not a stat. */
typedef struct field {
    entry entry;
    kind_set holders;
    int index; /* among the fields of each of its kinds */
    const expression *fallback;
    const script *preview; /* what leads to a script in play; it takes a subject and a target */
    field_form form;
    faro_id nested_kind;
    int most_entries; /* of a table, or nested definitions; 0 for any number */
    bool rolls;
    bool as_player;  /* a formula that a player works out, so that it needs no instance */
    bool has_parts;  /* what is nested in it are definitions in their own right */
    value_type type; /* a formula's result; the kind of a table's keys or of nested definitions */
    signature parameters;
} field;

typedef struct field_entry {
    faro_id definition;
    const expression *value;
} field_entry;

typedef struct field_value {
    int count; /* 0 if the definition leaves the field out */
    union {
        const script *script;
        const expression *formula;
        const field_entry *entries;
    };
} field_value;

typedef enum ability_type { LISTENER, INTERCEPTOR, MODIFIER, BORROWER } ability_type;

/* Whose signals, actions or stats an ability is about. */
typedef enum reach { REACH_SELF, REACH_OWNER, REACH_OWNED, REACH_ANY } reach;

typedef enum presence { WHILE_IN_PLAY, WHILE_ANYWHERE, WHILE_IN_ZONES } presence;

/* Abilities run by phase first. Listeners are all in the first. */
typedef enum phase {
    PHASE_CHANGE,
    PHASE_ADD,
    PHASE_MULTIPLY,
    PHASE_LIMIT,
    PHASE_CANCEL,
    PHASE_WATCH
} phase;

typedef struct ability {
    uint32_t id;
    channel_id channel;
    channel_id gate; /* of the action that it intercepts */
    uint64_t order;  /* its phase, priority and index, with room for an arrival between */
    ability_type type;
    phase phase;
    faro_stat_step_type step; /* of a modifier */
    reach reach;
    presence presence;
    int index; /* in its definition */
    int priority;
    const faro_id *zones;
    int zone_count;
    const stat_rule *stat;   /* that a modifier changes */
    bool restless;           /* a modifier that reads what does not stir */
    input_set inputs;        /* that it reads of anything */
    input_set bearer_inputs; /* that it reads of its bearer */
    const expression *condition;
    const expression *operand; /* for PHASE_LIMIT, the least; for a borrower, the lender */
    const expression *most;
    const expression *const *changes; /* by parameter; NULL where it stays */
    const script *script;             /* what a listener does, or an interceptor commits */
    const char *file;                 /* where it is written */
    int line;
} ability;

typedef struct initialiser {
    const stat_rule *stat;
    const expression *value;
} initialiser;

typedef struct definition {
    entry entry;
    field_value *fields;
    uint32_t row; /* in the content's cells: its stats at level 1, with higher levels after */
    int slot_count;
    int row_count;
    int ability_count;
    int size_class; /* of an instance's own row */
    bool simple;    /* creating it needs no more than its row */
    int max_level;
    const stat_rule **values; /* the stats in its slots after the kind's */
    int value_count;
    const initialiser *initialisers;
    int initialiser_count;
    const ability **abilities;
    const faro_id *carried; /* the enchantments that its owner has while it is in play */
    int carried_count;
    const script *deferred;          /* of an effect that waits at the back of the queue */
    faro_id awaited;                 /* the signal of an effect that "later" made */
    const struct definition *parent; /* whose entity its code runs as */
    const struct definition *whole;  /* that it is a part of, which only names it */
    kind_set hosts;                  /* all that it can hang on; 0 for anything */
    const struct text_piece *text;
    int text_count;
    const char *art;
    const struct presentation *presentation; /* NULL if it says nothing of the show */
} definition;

typedef enum audience { SEEN_BY_ALL, SEEN_BY_OWNER, SEEN_BY_NONE, SEEN_IF } audience;

typedef struct visibility {
    audience audience;
    const expression *condition; /* its one local is the viewer */
} visibility;

typedef struct zone {
    entry entry;
    int first_place; /* a place is one zone of one seat */
    bool shared;
    bool in_play;
    bool hidden;
    bool temporary;     /* a scene that is ending asks no choice among what lies here */
    bool stirs;         /* a modifier of a watched stat reads what it holds */
    bool acts_in_order; /* abilities run in the zone's order, not in that of arrival */
    int rows;
    int columns;
    kind_set holds;
    const expression *limit;
    const script *overflow;
    const struct zone *refill;
    faro_id stream;
    visibility contents;
    visibility order;
} zone;

typedef struct place_rule {
    const zone *zone;
    int seat;
    bool plain; /* an ordered pile whose limit, if it has one, is a constant */
    bool in_play;
    kind_set holds; /* none for place 0 */
    /* The same for plain places that have one owner, hold the same kinds and are both in play or
     * both out of it. 0 if it is not plain, or if it stirs. */
    uint16_t route;
    uint16_t limit;
    uint16_t player; /* the index of the seat's player; 0 in a shared zone */
} place_rule;

typedef struct signal_rule {
    entry entry;
    channel_id channel;
    bool has_subject;
    bool has_cues; /* some definition has cues for it */
    bool lasting;  /* an effect that waits for it has the tag "lasting" */
    signature fields;
} signal_rule;

typedef struct point {
    entry entry;
    channel_id channel;
    int subject; /* a parameter, or -1 for the player on whose behalf the action runs */
    const struct action *action;
} point;

/* One of a native pack's `uses`, with what play needs of it in one place. */
typedef struct faro_link {
    const entry *record;
    channel_id channel; /* a stat's or signal's, or an action's gate */
    uint64_t least;     /* the values that can just be stored: none unless the stat is plain */
    uint64_t span;
    faro_zone first_place;
    uint16_t slots[MAX_KINDS]; /* never SLOT_VARIES */
} faro_link;

typedef struct action {
    entry entry;
    faro_action_step *step; /* or else `body`, or else it is a form that the compiler knows */
    const faro_id *ids;
    const faro_link *links;
    void *user;
    const int *required; /* the entity parameters without which nothing happens, then -1 */
    /* A channel that holds no hooks, but counts those on all its points. Actions that share a point
     * share the gate of the first. */
    channel_id gate;
    rounding round; /* of the amount, after its interceptors */
    int amount;     /* a parameter, or -1 */
    bool returns_list;
    bool clears_more; /* than MAX_RESULTS slots */
    signature parameters;
    const script *body;
    const struct form *form;
    int slot_count;
    int cleared_end; /* the slots from its parameters up to here start at 0 */
    struct action *gatekeeper;
    int channel_count; /* the points that some definition intercepts, which come first */
    int point_count;
    const point *points[MAX_POINTS];
    signature results;
} action;

typedef struct function {
    entry entry;
    signature parameters;
    value_type type;
    const expression *body;
    faro_function_body *native;
    const struct built_in *built_in; /* if the compiler turns its calls into operations */
    bool compiling;
    const faro_id *ids;
    const faro_link *links;
    void *user;
} function;

/* A text in the form of a description that belongs to no definition. */
typedef struct worded_text {
    const char *written; /* or its translation; NULL if there is none */
    const struct text_piece *pieces;
    int count;
} worded_text;

typedef struct requirement {
    const expression *condition;
    worded_text reason;
    const expression *because; /* a word to give instead, unless it is none */
} requirement;

/* A requirement that compares a stat of the pick with a constant, or with a stat of the player. It
 * holds if `(value ^ flip) <= (bound ^ flip) - strict`. */
typedef struct sieve_test {
    unsigned slot;
    unsigned bound_slot; /* slot 0 is always zero */
    faro_value constant; /* added to that */
    faro_value flip;
    faro_value strict;
    const stat_rule *stat;
    const stat_rule *bound_stat;
} sieve_test;

/* Past the last place, and so always empty. */
#define AIM_UNKNOWN (MAX_PLACES + 1)

/* A first pick from a zone, whose requirements can be decided from an entity's row. */
typedef struct sieve {
    int first_place; /* 0 if the pick is not of that form */
    int seat_mask;
    sieve_test tests[SIEVE_TESTS];
    /* By definition: 0 if the move takes no other pick, the shared place that its second is from,
     * or AIM_UNKNOWN if that and the requirements have to be evaluated. */
    const uint16_t *aims;
} sieve;

typedef struct pick {
    const expression *needed;     /* NULL if always */
    const expression *candidates; /* NULL for a command's free argument */
    worded_text reason;           /* for something that is not a candidate */
    const requirement *requirements;
    int requirement_count;
    bool may_be_secret; /* its candidates may lie in a pile whose order is hidden */
} pick;

typedef struct move_name {
    entry entry;
    faro_move_info info;
    const struct move_rule *first_rule;
} move_name;

/* A move as one scene offers it. */
typedef struct move_rule {
    faro_id id;
    bool command;
    signature parameters;
    pick picks[FARO_MAX_PICKS];
    const requirement *requirements;
    int requirement_count;
    int early_count; /* the first requirements, which mention no pick */
    sieve sieve;     /* for the first pick */
    const script *script;
} move_rule;

typedef struct scene {
    entry entry;
    worded_text description;
    const expression *player;
    const script *enter;
    const script *resume;
    const script *exit;
    const script *idle;
    const move_rule *moves;
    int move_count;
    int listed_count; /* the first moves; the rest are commands, or pick what no pack defines */
    bool has_commands;
    bool is_console; /* its moves can be made in every scene, and their names start with "/" */
} scene;

typedef struct metric {
    const char *name;
    const expression *value; /* NULL for "moves" */
} metric;

typedef struct scenario {
    entry entry;
    faro_id players[FARO_MAX_SEATS];
    int seat_count;
    faro_id scene;
    const script *setup;
    const metric *metrics;
    int metric_count;
    const metric *history; /* what a profile keeps of a finished game; of any type */
    int history_count;
    bool withholds_advice;
    int undo_rule;                       /* a faro_undo_rule */
    const struct evaluation *evaluation; /* NULL if it gives none */
    metric progress;                     /* its name is a title; NULL for none */
} scenario;

typedef struct policy_rule {
    faro_id move;
    const expression *condition;
    const expression *score;
} policy_rule;

typedef struct policy {
    entry entry;
    const policy_rule *rules;
    int rule_count;
} policy;

typedef struct limits {
    int64_t entities;
    int64_t cells;
    int64_t depth;
    int64_t steps;
    int64_t moves;
    int64_t options;
    int64_t events;
} limits;

/* What the core's own pack declares and its C code uses. */
typedef struct core_names {
    const kind *game, *player, *card, *enchantment, *slot, *effect;
    const definition *slot_definition;
    const stat_rule *tags, *silenced, *row, *column, *source, *duration, *permanent, *stacking;
    const zone *queue;
    const signal_rule *created, *destroyed, *moved, *drawn, *shuffled, *entered_play, *left_play,
        *stat_changed, *enchanted, *disenchanted, *upgraded, *cue;
    const action *move, *draw, *destroy;
    const move_name *pick, *confirm, *recover, *undo, *redo;
    faro_move recovery;
    faro_id top, random, override; /* words */
    channel_id borrowers;
} core_names;

struct faro_content {
    arena memory;
    registry names;
    core_names core;
    limits limits;
    const faro_value *cells; /* definitions' rows and constant lists */
    const script **scripts;
    const ability **abilities;
    const place_rule *places;
    int place_count; /* with place 0, which is nowhere */
    int channel_count;
    const stat_rule **modified; /* the stats that have a channel */
    int modified_count;
    int bar_count;
    const stat_rule **bars;
    kind_set stirring_kinds;       /* that an aura on a watched stat may be about */
    const definition **game_rules; /* the game's own definition, then those of its mods */
    int game_rule_count;
    bool has_slots;
    bool attachments_stir; /* a modifier of a watched stat reads some */
    faro_id default_scenario;
    const faro_pack_info *packs;
    int pack_count;
    int game_pack;
    const struct rule_test *tests;
    int test_count;
    const struct coverage_rules *coverage; /* NULL unless it was loaded for that */
    const struct migration *migrations;    /* by pack, and then by version */
    int migration_count;
    const struct asset *assets;
    int asset_count;
    const struct theme *theme;
    const struct catalog *catalog; /* NULL if no pack has a translation */
    const struct faro_cue *cues;
    int cue_count;
    /* The Lua files, of which the core knows only how they are freed; NULL if there are none. */
    struct module *modules;
    void (*release_modules)(struct module *first);
};

HOT_INLINE const entry *entry_at(const faro_content *content, faro_category category, int64_t id) {
    return content->names.entries[category][id];
}

/* For an id from outside the engine. */
HOT_INLINE const entry *entry_or_blank(const faro_content *content, faro_category category,
                                       int64_t id) {
    bool known = (uint64_t)id < (uint64_t)content->names.counts[category];
    return entry_at(content, category, LIKELY(known) ? id : 0);
}

#define DEFINE_LOOKUP(type, function, category)                                                    \
    HOT_INLINE const struct type *function(const faro_content *content, int64_t id) {              \
        return (const struct type *)entry_or_blank(content, category, id);                         \
    }

DEFINE_LOOKUP(kind, kind_at, FARO_KIND)
DEFINE_LOOKUP(definition, definition_at, FARO_DEFINITION)
DEFINE_LOOKUP(stat_rule, stat_at, FARO_STAT)
DEFINE_LOOKUP(field, field_at, FARO_FIELD)
DEFINE_LOOKUP(zone, zone_at, FARO_ZONE)
DEFINE_LOOKUP(signal_rule, signal_at, FARO_SIGNAL)
DEFINE_LOOKUP(action, action_at, FARO_ACTION)
DEFINE_LOOKUP(point, point_at, FARO_POINT)
DEFINE_LOOKUP(function, function_at, FARO_FUNCTION)
DEFINE_LOOKUP(scene, scene_at, FARO_SCENE)
DEFINE_LOOKUP(move_name, move_at, FARO_MOVE)
DEFINE_LOOKUP(scenario, scenario_at, FARO_SCENARIO)
DEFINE_LOOKUP(policy, policy_at, FARO_BOT)

/* Whether it can start with its values on the C stack. */
HOT_INLINE bool action_needs_no_frame(const action *of) {
    return of->step && !of->clears_more;
}

HOT_INLINE kind_set kind_bit(int64_t id) {
    return (kind_set)1 << id;
}

HOT_INLINE faro_type public_type(value_type type) {
    return (faro_type)(type.base | (type.list ? FARO_TYPE_LIST : 0));
}

/* Where a stat is in a definition's row; 0 if it has none. */
HOT_INLINE int definition_slot(const definition *of, const stat_rule *stat) {
    int slot = stat->slots[of->entry.kind];
    if (slot != SLOT_VARIES) {
        return slot;
    }
    for (int i = 0; i < of->value_count; i++) {
        if (of->values[i] == stat) {
            return of->slot_count - of->value_count + i;
        }
    }
    return 0;
}

/* The stat in a slot, from 1. */
const stat_rule *definition_stat(const faro_content *content, const definition *of, int slot);

HOT_INLINE uint32_t definition_row(const definition *of, int level) {
    int row = level == 1 || level < of->row_count ? level : of->row_count;
    return of->row + (uint32_t)((row - 1) * of->slot_count);
}

HOT_INLINE const field_value *definition_field(const definition *of, const field *wanted) {
    static const field_value absent = {0};
    return LIKELY(wanted->holders >> of->entry.kind & 1) ? &of->fields[wanted->index] : &absent;
}

#endif
