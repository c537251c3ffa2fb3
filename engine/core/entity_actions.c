/* The actions that bring entities into the game and take them out of it. */
#include "base/number.h"
#include "core/action_handler.h"
#include "core/core_actions.h"
#include "core/hand_manager.h"
#include "core/recompute.h"

/* "create" and "copy" lay out their values alike. */
enum { NEW_WHAT, NEW_TO, NEW_AT, NEW_BESIDE, NEW_LEVEL, NEW_CREATED, NEW_WAITING, NEW_DONE };

static bool can_be_made(const faro_game *game, const definition *of) {
    const core_names *core = &game->content->core;
    faro_id kind_id = of->entry.kind;
    return kind_id && kind_id != core->game->entry.id && kind_id != core->player->entry.id &&
           kind_id != core->slot->entry.id && kind_id != core->effect->entry.id;
}

static int level_within(const definition *of, faro_number level) {
    return (int)number_max(1, number_min(number_to_whole(level), of->max_level));
}

/* Gives a new entity its place, unless an overflow already has, or else drops it unheard. */
OUT_OF_LINE static void admit(faro_game *game, faro_value *values, entity *newcomer, bool roll) {
    uint16_t to = (uint16_t)values[NEW_TO];
    spot where;
    if (!entity_exists(newcomer)) {
        return;
    }
    if (!newcomer->place) {
        if (place_room(game, to) <= 0 ||
            !place_find_spot(game, to, newcomer, values[NEW_AT],
                             entity_at(game, values[NEW_BESIDE]), &where)) {
            entity_remove(game, newcomer);
            return;
        }
        newcomer->slot = where.slot;
        place_insert(game, newcomer, to, where.next);
    }
    values[NEW_CREATED] = newcomer->handle;
    entity_announce(game, newcomer, roll);
}

static void admit_or_wait(faro_game *game, faro_value *values, entity *newcomer, bool roll) {
    uint16_t to = (uint16_t)values[NEW_TO];
    if (place_room(game, to) <= 0 && place_overflow(game, to, newcomer)) {
        values[NEW_WAITING] = newcomer->handle;
        recompute_note_place(game, newcomer);
    } else {
        admit(game, values, newcomer, roll);
    }
}

/* A listener that is only about some entity that is already there cannot hear of a new one. */
static bool might_hear_of_newcomers(const faro_game *game, const signal_rule *signal) {
    uint16_t index = game->channels[signal->channel];
    while (index && game->hooks[index].about && game->hooks[index].owned == NO_OWNER) {
        index = game->hooks[index].next;
    }
    return index || game->observer;
}

/* Creates at one stroke the plain entities that nothing would hear of, up to the first other. */
static void create_unheard(faro_game *game, faro_value *values) {
    const faro_content *content = game->content;
    const core_names *core = &content->core;
    const place_rule *rule = &content->places[values[NEW_TO]];
    if (!rule->route || values[NEW_BESIDE] || values[NEW_AT] == core->top ||
        values[NEW_AT] == core->random || values[NEW_LEVEL] > FARO_ONE || game->state.suppression ||
        might_hear_of_newcomers(game, core->created) ||
        might_hear_of_newcomers(game, core->entered_play)) {
        return;
    }
    chain *pile = &game->places[values[NEW_TO]].contents;
    const faro_value *ids = list_items(game, values[NEW_WHAT]);
    kind_set kinds =
        rule->holds & ~(kind_bit(core->enchantment->entry.id) | content->stirring_kinds);
    int64_t done = values[NEW_DONE];
    int64_t end = number_min(list_count(values[NEW_WHAT]), done + rule->limit - pile->count);
    uint16_t to = (uint16_t)values[NEW_TO];
    uint16_t player = rule->player;
    for (; done < end; done++) {
        const definition *of = (const definition *)entry_at(content, FARO_DEFINITION, ids[done]);
        bool is_plain = of->simple && !of->ability_count && kinds >> of->entry.kind & 1;
        entity *newcomer = is_plain ? entity_allocate(game, of, 1) : NULL;
        if (!newcomer) {
            break;
        }
        newcomer->place = to;
        newcomer->owner = player ? player : newcomer->owner;
        chain_insert(game, pile, newcomer, 0);
        values[NEW_CREATED] = newcomer->handle;
    }
    values[NEW_DONE] = done;
}

static faro_step create(faro_game *game, faro_call *call) {
    faro_value *values = call->values;
    if (values[NEW_WAITING]) {
        admit(game, values, entity_at(game, values[NEW_WAITING]), true);
        values[NEW_WAITING] = 0;
    }
    if (!handler_is_waiting(game)) {
        create_unheard(game, values);
    }
    while (values[NEW_DONE] < list_count(values[NEW_WHAT])) {
        if (handler_is_waiting(game)) {
            return FARO_AGAIN;
        }
        const definition *of =
            definition_at(game->content, list_items(game, values[NEW_WHAT])[values[NEW_DONE]++]);
        if (!place_holds(game, values[NEW_TO], of->entry.kind)) {
            continue;
        }
        entity *newcomer = entity_allocate(game, of, level_within(of, values[NEW_LEVEL]));
        if (newcomer) {
            admit_or_wait(game, values, newcomer, true);
        }
    }
    return values[NEW_WAITING] ? FARO_AGAIN : FARO_DONE;
}

const faro_native_action create_action = {
    .name = "create",
    .description = "Creates an entity of each definition in a zone. One that finds no room, even "
                   "after the zone's overflow, is not created.",
    .parameters = {{"definitions: list of definition", "What to create."},
                   {"to: zone", "Where."},
                   {"at: top/bottom/random = bottom", "Where in the zone."},
                   {"beside: entity? = none", "The entity to go before, or the slot to take."},
                   {"level: count = 1", "Their level."}},
    .results = {{"created: entity", "The last one created."}},
    .local_count = 2,
    .step = create,
};

static void copy_attachments(faro_game *game, entity *to, const entity *from) {
    for (uint16_t index = from->attachments.first; index; index = game->entities[index].next) {
        const entity *original = &game->entities[index];
        entity *twin = entity_allocate(game, entity_definition(game, original), original->level);
        if (!twin) {
            return;
        }
        entity_copy_stats(game, twin, original);
        entity_attach(game, twin, to);
        copy_attachments(game, twin, original);
    }
}

static faro_step copy(faro_game *game, faro_call *call) {
    faro_value *values = call->values;
    if (values[NEW_WAITING]) {
        admit(game, values, entity_at(game, values[NEW_WAITING]), false);
        return FARO_DONE;
    }
    const entity *original = entity_at(game, values[NEW_WHAT]);
    entity *twin = place_holds(game, values[NEW_TO], original->kind)
                       ? entity_allocate(game, entity_definition(game, original), original->level)
                       : NULL;
    if (!twin) {
        return FARO_DONE;
    }
    if (!values[NEW_LEVEL]) {
        entity_copy_stats(game, twin, original);
        copy_attachments(game, twin, original);
    } else {
        entity_initialise(game, twin);
    }
    admit_or_wait(game, values, twin, false);
    return values[NEW_WAITING] ? FARO_AGAIN : FARO_DONE;
}

const faro_native_action copy_action = {
    .name = "copy",
    .description =
        "Creates a copy of an entity, with its level, stats and attachments. The original "
        "may have been destroyed earlier in the same effect.",
    .parameters = {{"entity: entity?", "The original."},
                   {"to: zone", "Where the copy goes."},
                   {"at: top/bottom/random = bottom", "Where in the zone."},
                   {"beside: entity? = none", "The entity to go before, or the slot to take."},
                   {"fresh: boolean = false", "Copy only the definition and the level."}},
    .results = {{"created: entity", "The copy."}},
    .local_count = 2,
    .step = copy,
};

faro_entity faro_attach(faro_game *game, faro_id definition_id, faro_entity host_handle,
                        faro_id stat, faro_value value) {
    const definition *of = definition_at(game->content, definition_id);
    entity *host = entity_at(game, host_handle);
    bool fits = !of->hosts || of->hosts >> host->kind & 1;
    entity *attached =
        fits && can_be_made(game, of) && entity_exists(host) ? entity_allocate(game, of, 1) : NULL;
    if (!attached) {
        return 0;
    }
    entity_attach(game, attached, host);
    if (!of->simple) {
        entity_initialise(game, attached);
    }
    entity_store(game, attached, stat_at(game->content, stat), value);
    entity_announce(game, attached, false);
    return attached->handle;
}

static faro_step attach(faro_game *game, faro_call *call) {
    call->values[2] = faro_attach(game, (faro_id)call->values[0], call->values[1], 0, 0);
    return FARO_DONE;
}

const faro_native_action attach_action = {
    .name = "attach",
    .description = "Creates an entity that hangs on another, goes where it goes, and grants it "
                   "abilities.",
    .parameters = {{"definition: definition", "What to create."}, {"to: entity", "Its owner."}},
    .results = {{"created: entity", "The attachment."}},
    .step = attach,
};

/* Its own listeners must still be in play when their turn comes, so it goes only after them. */
static faro_step destroy(faro_game *game, faro_call *call) {
    entity *doomed = entity_at(game, call->values[0]);
    if (!entity_exists(doomed) || entity_is_fixture(game, doomed) ||
        (!call->phase && doomed->flags & ENTITY_LEAVING)) {
        return FARO_DONE;
    }
    entity_announce_end(game, doomed);
    if (handler_is_waiting(game)) {
        call->phase = 1;
        return FARO_AGAIN;
    }
    entity_remove(game, doomed);
    return FARO_DONE;
}

const faro_native_action destroy_action = {
    .name = "destroy",
    .description =
        "Takes an entity and its attachments out of the game. The rest of the effect can "
        "still read its stats.",
    .parameters = {{"entity: entity", "What to destroy."}},
    .step = destroy,
};

enum { TRANSFORM_ENTITY, TRANSFORM_INTO, TRANSFORM_CREATED };

static faro_step transform(faro_game *game, faro_call *call) {
    entity *old = entity_at(game, call->values[TRANSFORM_ENTITY]);
    const definition *into = definition_at(game->content, call->values[TRANSFORM_INTO]);
    if (entity_is_player(game, old) && into->entry.kind == old->kind) {
        abilities_remove(game, old);
        entity_redefine(game, old, into);
        abilities_update(game, old, true);
        call->values[TRANSFORM_CREATED] = old->handle;
        entity_announce(game, old, true);
        return FARO_DONE;
    }
    bool fits = old->place ? place_holds(game, old->place, into->entry.kind)
                           : entity_is_attached(old) && can_be_made(game, into);
    if (!entity_exists(old) || entity_is_fixture(game, old) || !fits) {
        return FARO_DONE;
    }
    entity_announce_end(game, old);
    if (handler_is_waiting(game)) {
        return FARO_AGAIN;
    }
    entity former = *old;
    entity_remove(game, old);
    entity *successor = entity_allocate(game, into, 1);
    if (!successor) {
        return FARO_DONE;
    }
    if (former.place) {
        successor->slot = former.slot;
        successor->owner = former.owner == entity_index(old) ? successor->owner : former.owner;
        place_insert(game, successor, former.place, former.next);
    } else {
        entity_attach(game, successor, &game->entities[former.owner]);
    }
    call->values[TRANSFORM_CREATED] = successor->handle;
    entity_announce(game, successor, true);
    return FARO_DONE;
}

const faro_native_action transform_action = {
    .name = "transform",
    .description = "Destroys an entity and creates another in its place. A player keeps its seat, "
                   "zones and attachments, and starts afresh as the other player definition.",
    .parameters = {{"entity: entity", "What goes."}, {"into: definition", "What comes."}},
    .results = {{"created: entity", "The new entity."}},
    .step = transform,
};
