#include "content/modifier_inputs.h"

#include "core/abilities.h"

/* Functions may call each other without end. Past this many nodes, the modifier stays restless. */
enum { NODES_FOLLOWED = 500 };

typedef struct survey {
    faro_content *content;
    ability *modifier;
    int nodes_left;
    bool marks;    /* or else it only asks whether every input can be followed */
    int bit_count; /* given to stats so far */
} survey;

/* What stands for the modifier's subject, at some place in its code. */
typedef struct aliases {
    bool local;
    bool item;
} aliases;

static bool is_watched(const survey *walk) {
    return walk->modifier->stat->watched;
}

static bool is_subject(const expression *code, aliases subject) {
    return code->op == OP_LOCAL ? subject.local && !code->constant
                                : subject.item && code->op == OP_ITEM;
}

/* Whenever anything borrows, the observer follows nothing, so these two are the same. */
static bool is_bearer(const expression *code) {
    return code->op == OP_SELF || code->op == OP_ORIGIN;
}

/* ---- For the observer's pass ---- */

static stat_rule *stat_to_mark(const survey *walk, const stat_rule *stat) {
    return (stat_rule *)walk->content->names.entries[FARO_STAT][stat->entry.id];
}

static input_set give_bit(survey *walk, stat_rule *stat) {
    if (!stat->stirs_observer) {
        stat->stirs_observer = true;
        stat->bit =
            (input_set)1 << (FIRST_STAT_INPUT + walk->bit_count++ % (64 - FIRST_STAT_INPUT));
    }
    return stat->bit;
}

static bool observe(const survey *walk, input_set read) {
    walk->modifier->inputs |= walk->marks && !is_watched(walk) ? read : 0;
    return true;
}

static void observe_stat(survey *walk, const expression *code, aliases subject) {
    stat_rule *read = stat_to_mark(walk, code->stat);
    input_set bit = give_bit(walk, read);
    if (is_subject(code->operands[0], subject)) {
        read->subject_readers |= walk->modifier->stat->bit;
    } else if (is_bearer(code->operands[0])) {
        walk->modifier->bearer_inputs |= bit;
    } else {
        (void)observe(walk, bit);
    }
    /* A list leaves out the gone at once, and a single handle goes stale later. */
    if (read->type.base == FARO_TYPE_ENTITY) {
        (void)observe(walk, read->type.list ? INPUT_PLACES : INPUT_HANDLES);
    }
}

/* A change of owner stirs, but for an entity's first, which comes with its place. */
static bool follow_owner(const survey *walk, const expression *code, aliases subject) {
    const expression *of = code->operands[0];
    bool is_placed = is_bearer(of) || of->op == OP_PLAYER || of->op == OP_ACTIVE;
    bool is_doubted =
        code->op == OP_OWNER && is_subject(of, subject) && modifier_is_aura(walk->modifier);
    return is_placed || is_doubted || observe(walk, INPUT_PLACES);
}

/* ---- For both passes ---- */

/* A shared zone is a constant, which is its place. NULL if the zone is computed. */
static zone *zone_named_by(const faro_content *content, const expression *code) {
    for (faro_id id = 1; id <= faro_count(content, FARO_ZONE); id++) {
        zone *each = (zone *)content->names.entries[FARO_ZONE][id];
        if (code->op == OP_ZONE ? code->zone == each
                                : code->op == OP_CONSTANT && code->constant == each->first_place) {
            return each;
        }
    }
    return NULL;
}

/* A zone that stirs loses its quick paths, which the piles that cards go round cannot spare. A
 * preview has to see each reading of a hidden one. The observer is stirred by every zone. */
static bool follow_zone(const survey *walk, const expression *code) {
    if (!is_watched(walk)) {
        return observe(walk, INPUT_PLACES);
    }
    zone *read = zone_named_by(walk->content, code);
    if (!read || !read->in_play || read->contents.audience != SEEN_BY_ALL ||
        read->order.audience != SEEN_BY_ALL) {
        return false;
    }
    read->stirs |= walk->marks;
    return true;
}

/* A stat with modifiers changes with no write, and so does a handle when it goes stale, which only
 * the observer is told of. */
static bool follow_stat(survey *walk, const expression *code, aliases subject) {
    stat_rule *read = stat_to_mark(walk, code->stat);
    if ((read->type.base == FARO_TYPE_ENTITY && is_watched(walk)) ||
        (code->op == OP_STAT && read->channel)) {
        return false;
    }
    if (walk->marks && is_watched(walk)) {
        read->stirs = true;
    } else if (walk->marks) {
        observe_stat(walk, code, subject);
    }
    return true;
}

static bool follow(survey *walk, const expression *code, aliases subject);

/* Whether all that the node itself reads, apart from its operands, stirs the pass as it changes. */
static bool follow_node(survey *walk, const expression *code, aliases subject) {
    switch (code->op) {
    case OP_STAT:
    case OP_BASE_STAT:
        return follow_stat(walk, code, subject);
    case OP_CONTENTS:
        return follow_zone(walk, code->operands[0]);
    case OP_ATTACHED:
    case OP_ATTACHMENTS:
        walk->content->attachments_stir |= walk->marks && is_watched(walk);
        return observe(walk, INPUT_PLACES);
    case OP_CALL:
        return !code->function->native && follow(walk, code->function->body, (aliases){0});
    case OP_SCENE:
        return !is_watched(walk) && observe(walk, INPUT_SCENE);
    case OP_LEVEL:
        return observe(walk, INPUT_LEVELS);
    case OP_ZONE:
    case OP_OWNER:
    case OP_ROOT_OWNER:
        return follow_owner(walk, code, subject);
    /* A change of owner, active seat or definition always stirs. */
    case OP_PLAYER:
    case OP_PLAYERS:
    case OP_ACTIVE:
    case OP_DEFINITION:
    /* These read no state. */
    case OP_CONSTANT:
    case OP_LOCAL:
    case OP_SELF:
    case OP_ORIGIN:
    case OP_ITEM:
    case OP_OUTER_ITEM:
    case OP_GAME:
    case OP_DEFINITION_STAT:
    case OP_IS_KIND:
    case OP_IF:
    case OP_AND:
    case OP_OR:
    case OP_LIST:
    case OP_JOIN:
    case OP_WHERE:
    case OP_MAP:
    case OP_COUNT:
    case OP_SUM:
    case OP_CONTAINS:
    case OP_AT:
    case OP_TAKE:
    case OP_DISTINCT:
        return true;
    default:
        return code->op >= OP_NOT && code->op <= OP_LAST_FOLDED;
    }
}

/* For a list that is only asked whether it has the subject, as in `"of": "hand where ..."`. The
 * observer looks at an aura's subject whenever that moves, and no other card's place matters. */
static bool follow_membership(survey *walk, const expression *list, aliases subject) {
    if (list->op == OP_WHERE && !list->invalid) {
        return follow_membership(walk, list->operands[0], subject) &&
               follow(walk, list->operands[1], (aliases){subject.local, .item = true});
    }
    return follow(walk, list->op == OP_CONTENTS ? list->operands[0] : list, subject);
}

static bool follow(survey *walk, const expression *code, aliases subject) {
    if (!code) {
        return true;
    }
    bool is_followed = walk->nodes_left-- > 0 && !code->invalid && follow_node(walk, code, subject);
    if (is_followed && code->op == OP_CONTAINS && is_subject(code->operands[0], subject) &&
        modifier_is_aura(walk->modifier) && !is_watched(walk)) {
        return follow_membership(walk, code->operands[1], subject);
    }
    /* The operations on lists give "it" another meaning. */
    subject.item &= code->op < OP_LIST;
    for (int i = 0; is_followed && i < code->count; i++) {
        is_followed = follow(walk, code->operands[i], subject);
    }
    return is_followed;
}

static bool follow_modifier(survey *walk, bool marks) {
    const aliases subject = {.local = true};
    walk->nodes_left = NODES_FOLLOWED;
    walk->marks = marks;
    return follow(walk, walk->modifier->condition, subject) &&
           follow(walk, walk->modifier->operand, subject);
}

static void mark_modifier(survey *walk) {
    ability *modifier = walk->modifier;
    stat_rule *changed = stat_to_mark(walk, modifier->stat);
    if (!changed->watched) {
        (void)give_bit(walk, changed);
    }
    modifier->restless = !follow_modifier(walk, false);
    if (modifier->restless) {
        modifier->inputs = changed->watched ? 0 : INPUT_UNKNOWN;
    } else {
        (void)follow_modifier(walk, true);
        walk->content->stirring_kinds |=
            changed->watched && modifier_is_aura(modifier) ? changed->holders : 0;
    }
    changed->inputs |= modifier->inputs;
}

void mark_modifier_inputs(compiler *build) {
    survey walk = {.content = build->content};
    for (int i = 0; i < build->abilities.count; i++) {
        walk.modifier = ITEMS(build->abilities, ability *)[i];
        if (walk.modifier && walk.modifier->type == MODIFIER) {
            mark_modifier(&walk);
        }
    }
}
