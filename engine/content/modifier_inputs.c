#include "content/modifier_inputs.h"

/* Functions may call each other without end. Past this many nodes, the modifier stays restless. */
enum { NODES_FOLLOWED = 500 };

typedef struct survey {
    faro_content *content;
    int nodes_left;
    bool is_watched; /* the modifier's stat. If not, only the observer's pass is at stake */
    bool marks;      /* or else it only asks whether every input can be followed */
} survey;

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
    if (!walk->is_watched) {
        return true;
    }
    zone *read = zone_named_by(walk->content, code);
    if (!read || !read->in_play || read->contents.audience != SEEN_BY_ALL ||
        read->order.audience != SEEN_BY_ALL) {
        return false;
    }
    read->stirs |= walk->marks;
    return true;
}

/* A stat with modifiers changes with no write, and so does a handle when it goes stale. */
static bool follow_stat(const survey *walk, const expression *code) {
    stat_rule *read = (stat_rule *)walk->content->names.entries[FARO_STAT][code->stat->entry.id];
    if (read->type.base == FARO_TYPE_ENTITY || (code->op == OP_STAT && read->channel)) {
        return false;
    }
    *(walk->is_watched ? &read->stirs : &read->stirs_observer) |= walk->marks;
    return true;
}

static bool follow(survey *walk, const expression *code);

/* Whether all that the node itself reads, apart from its operands, stirs the pass as it changes. */
static bool follow_node(survey *walk, const expression *code) {
    switch (code->op) {
    case OP_STAT:
    case OP_BASE_STAT:
        return follow_stat(walk, code);
    case OP_CONTENTS:
        return follow_zone(walk, code->operands[0]);
    case OP_ATTACHED:
    case OP_ATTACHMENTS:
        walk->content->attachments_stir |= walk->marks && walk->is_watched;
        return true;
    case OP_CALL:
        return !code->function->native && follow(walk, code->function->body);
    /* A change of owner, active seat, level or definition always stirs. */
    case OP_PLAYER:
    case OP_PLAYERS:
    case OP_ACTIVE:
    case OP_ZONE:
    case OP_OWNER:
    case OP_ROOT_OWNER:
    case OP_LEVEL:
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

static bool follow(survey *walk, const expression *code) {
    if (!code) {
        return true;
    }
    bool is_followed = walk->nodes_left-- > 0 && !code->invalid && follow_node(walk, code);
    for (int i = 0; is_followed && i < code->count; i++) {
        is_followed = follow(walk, code->operands[i]);
    }
    return is_followed;
}

static bool follow_modifier(faro_content *content, const ability *modifier, bool marks) {
    survey walk = {content, NODES_FOLLOWED, modifier->stat->watched, marks};
    return follow(&walk, modifier->condition) && follow(&walk, modifier->operand);
}

void mark_modifier_inputs(compiler *build) {
    faro_content *content = build->content;
    for (int i = 0; i < build->abilities.count; i++) {
        ability *each = ITEMS(build->abilities, ability *)[i];
        if (!each || each->type != MODIFIER) {
            continue;
        }
        each->restless = !follow_modifier(content, each, false);
        if (each->restless) {
            continue;
        }
        (void)follow_modifier(content, each, true);
        if (each->stat->watched && (each->reach == REACH_OWNED || each->reach == REACH_ANY)) {
            content->stirring_kinds |= each->stat->holders;
        }
    }
}
