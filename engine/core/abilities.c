#include "core/abilities.h"

#include "core/expression.h"
#include "core/fault.h"
#include "core/observed_stats.h"
#include "core/recompute.h"

enum { ARRIVAL_SHIFT = 8, PRIORITY_SHIFT = 40, PHASE_SHIFT = 56, MAX_BORROWS = 64 };

uint64_t ability_order(const ability *of) {
    return (uint64_t)of->phase << PHASE_SHIFT |
           (uint64_t)(INT16_MAX - of->priority) << PRIORITY_SHIFT | (uint64_t)of->index;
}

static bool works_in(const faro_game *game, const ability *of, uint16_t place_index) {
    const place_rule *where = &game->content->places[place_index];
    if (of->presence != WHILE_IN_ZONES) {
        return of->presence == WHILE_ANYWHERE || where->in_play;
    }
    for (int i = 0; place_index && i < of->zone_count; i++) {
        if (of->zones[i] == where->zone->entry.id) {
            return true;
        }
    }
    return false;
}

static void aim_hook(hook *aimed, reach of, const entity *bearer) {
    uint16_t about = of == REACH_SELF ? entity_index(bearer) : bearer->owner;
    aimed->about = of == REACH_ANY ? 0 : about;
    aimed->owned = of == REACH_OWNED ? about : NO_OWNER;
}

static void count_modifier(faro_game *game, const ability *of, uint32_t change) {
    state *now = &game->state;
    now->modifier_count += change;
    if (of->type == BORROWER || of->stat == game->content->core.silenced) {
        now->suppression = true;
        now->attention |= ATTEND_UNSETTLED;
    } else if (of->stat->watched) {
        now->watched_modifiers += change;
        now->restless_modifiers += of->restless ? change : 0;
        now->attention |= ATTEND_UNSETTLED;
    }
}

static void link_ability(faro_game *game, entity *bearer, const ability *of) {
    state *now = &game->state;
    uint16_t index = now->free_hooks;
    if (index) {
        now->free_hooks = game->hooks[index].next;
    } else if (now->hook_top < game->hook_limit) {
        index = now->hook_top++;
    } else {
        fault_limit(game, "too many abilities are in play", "entities",
                    game->content->limits.entities);
        return;
    }
    hook *linked = &game->hooks[index];
    *linked = (hook){.ability = of->id,
                     .stamp = ++now->clock,
                     .next = game->channels[of->channel],
                     .bearer = entity_index(bearer)};
    aim_hook(linked, of->reach, bearer);
    game->channels[of->channel] = index;
    game->channels[of->gate] = (uint16_t)(game->channels[of->gate] + (of->gate != 0));
    bearer->live |= UINT64_C(1) << of->index;
    if (of->type >= MODIFIER) {
        count_modifier(game, of, 1);
    }
}

/* The link that leads to the hook of a live ability. */
static uint16_t *find_hook(faro_game *game, const entity *bearer, const ability *of) {
    uint16_t *link = &game->channels[of->channel];
    while (game->hooks[*link].bearer != entity_index(bearer) ||
           game->hooks[*link].ability != of->id) {
        link = &game->hooks[*link].next;
    }
    return link;
}

static void unlink_ability(faro_game *game, entity *bearer, const ability *of) {
    uint16_t *link = find_hook(game, bearer, of);
    uint16_t index = *link;
    *link = game->hooks[index].next;
    game->hooks[index] = (hook){.next = game->state.free_hooks};
    game->state.free_hooks = index;
    game->channels[of->gate] = (uint16_t)(game->channels[of->gate] - (of->gate != 0));
    bearer->live &= ~(UINT64_C(1) << of->index);
    if (of->type >= MODIFIER) {
        count_modifier(game, of, UINT32_MAX);
        if (UNLIKELY(game->observer)) {
            observed_note_departure(game, bearer, of);
        }
    }
}

static void update_own(faro_game *game, entity *of, uint16_t place_index, bool arrives) {
    const definition *source = entity_definition(game, of);
    for (int i = 0; i < source->ability_count; i++) {
        const ability *each = source->abilities[i];
        bool live = of->live >> i & 1;
        bool wanted = works_in(game, each, place_index);
        if (wanted && !live) {
            link_ability(game, of, each);
            arrives = true;
        } else if (live && !wanted) {
            unlink_ability(game, of, each);
        } else if (live && each->reach != REACH_SELF) {
            aim_hook(&game->hooks[*find_hook(game, of, each)], each->reach, of);
        }
    }
    if (arrives) {
        of->arrival = ++game->state.clock;
    }
    recompute_note_abilities(game, of);
}

static void update_tree(faro_game *game, entity *of, uint16_t place_index, bool arrives) {
    if (of->flags & ENTITY_HAS_ABILITIES) {
        update_own(game, of, place_index, arrives);
    }
    for (uint16_t index = of->attachments.first; index; index = game->entities[index].next) {
        update_tree(game, &game->entities[index], place_index, arrives);
    }
}

void abilities_update(faro_game *game, entity *of, bool arrives) {
    update_tree(game, of, entity_host_place(game, of), arrives);
}

void abilities_remove(faro_game *game, entity *of) {
    for (int i = 0; of->live; i++) {
        if (of->live >> i & 1) {
            unlink_ability(game, of, entity_definition(game, of)->abilities[i]);
        }
    }
}

static bool is_muted(const faro_game *game, const entity *of) {
    const definition *source = entity_definition(game, of);
    while (source->parent) {
        source = source->parent;
    }
    for (int i = 0; i < game->state.muted_count; i++) {
        if (game->state.muted[i] == source->entry.id) {
            return true;
        }
    }
    return false;
}

bool abilities_suppressed(faro_game *game, const entity *of) {
    return is_muted(game, of) || stat_read(game, of, game->content->core.silenced);
}

/* Channels hold their newest hook first, so adding at the end seldom has to move anything. */
HOT_INLINE void add_match(faro_game *game, matches *found, uint16_t hook_index,
                          const entity *self) {
    const ability *of = game->content->abilities[game->hooks[hook_index].ability];
    faro_value key = (faro_value)(of->order | (uint64_t)self->arrival << ARRIVAL_SHIFT);
    if (!stack_reserve(game, 2)) {
        return;
    }
    faro_value *cell = found->cells + 2 * (ptrdiff_t)found->count++;
    for (; cell > found->cells && cell[-2] < key; cell -= 2) {
        cell[0] = cell[-2];
        cell[1] = cell[-1];
    }
    cell[0] = key;
    cell[1] = (faro_value)((uint32_t)entity_index(self) << 16 | hook_index);
}

static const ability *borrowing_ability(const faro_game *game, const entity *of) {
    const definition *source = entity_definition(game, of);
    for (int i = 0; i < source->ability_count; i++) {
        if (source->abilities[i]->type == BORROWER && of->live >> i & 1) {
            return source->abilities[i];
        }
    }
    return NULL;
}

static void add_lent(faro_game *game, matches *found, channel_id channel, const entity *subject,
                     const entity *borrower, const entity *lender) {
    for (uint16_t index = game->channels[channel]; index; index = game->hooks[index].next) {
        hook borrowed = game->hooks[index];
        if (borrowed.bearer == entity_index(lender)) {
            aim_hook(&borrowed, game->content->abilities[borrowed.ability]->reach, borrower);
            if (hook_answers_to(&borrowed, subject)) {
                add_match(game, found, index, borrower);
            }
        }
    }
}

/* A borrower also has what its lender borrows. A ring of borrowers lends nothing. */
static void add_borrowed(faro_game *game, matches *found, channel_id channel, const entity *subject,
                         entity *borrower) {
    entity *lenders[MAX_BORROWS + 1] = {borrower};
    int count = 1;
    for (entity *last = borrower;; last = lenders[count++]) {
        const ability *borrowing = borrowing_ability(game, last);
        if (!borrowing) {
            break;
        }
        scope in = scope_of(game, last);
        entity *lender = entity_at(game, evaluate(borrowing->operand, &in));
        if (!entity_exists(lender) || abilities_suppressed(game, lender)) {
            break;
        }
        for (int i = 0; i < count; i++) {
            if (lenders[i] == lender) {
                return;
            }
        }
        if (count > MAX_BORROWS) {
            fault_raise(game, "\"%s\" borrows through more than %d lenders",
                        entity_definition(game, borrower)->entry.full_name, MAX_BORROWS);
            return;
        }
        lenders[count] = lender;
    }
    for (int i = 1; i < count; i++) {
        add_lent(game, found, channel, subject, borrower, lenders[i]);
    }
}

/* What silences cannot itself be silenced or borrowed, so that the question has an answer. */
OUT_OF_LINE static void collect_with_care(faro_game *game, matches *found, channel_id channel,
                                          const entity *subject) {
    const core_names *core = &game->content->core;
    bool immune = channel == core->silenced->channel;
    for (uint16_t index = game->channels[channel]; index; index = game->hooks[index].next) {
        const entity *bearer = &game->entities[game->hooks[index].bearer];
        if (hook_answers_to(&game->hooks[index], subject) &&
            !(immune ? is_muted(game, bearer) : abilities_suppressed(game, bearer))) {
            add_match(game, found, index, bearer);
        }
    }
    uint16_t index = immune || !game->channels[channel] ? 0 : game->channels[core->borrowers];
    for (; index && spend_work(game, 1); index = game->hooks[index].next) {
        entity *borrower = &game->entities[game->hooks[index].bearer];
        if (!abilities_suppressed(game, borrower)) {
            add_borrowed(game, found, channel, subject, borrower);
        }
    }
}

HOT_CALL void matches_collect(faro_game *game, matches *found, channel_id channel,
                              const entity *subject) {
    if (UNLIKELY(game->state.suppression)) {
        collect_with_care(game, found, channel, subject);
        return;
    }
    const hook *hooks = game->hooks;
    for (uint16_t index = game->channels[channel]; index; index = hooks[index].next) {
        if (hook_answers_to(&hooks[index], subject)) {
            add_match(game, found, index, &game->entities[hooks[index].bearer]);
        }
    }
}
