/* The actions on levels and enchantments. */
#include "base/number.h"
#include "core/action_handler.h"
#include "core/core_actions.h"
#include "core/hand_manager.h"
#include "core/recompute.h"

/* Returns whether the level changed. */
static bool add_levels(faro_game *game, entity *of, int64_t levels) {
    int64_t level =
        number_max(1, number_min(of->level + levels, entity_definition(game, of)->max_level));
    if (level == of->level) {
        return false;
    }
    entity_set_level(game, of, (int)level);
    signal_emit_about(game, game->content->core.upgraded, of);
    return true;
}

static faro_step upgrade(faro_game *game, faro_call *call) {
    call->values[2] =
        add_levels(game, entity_at(game, call->values[0]), number_to_whole(call->values[1]));
    return FARO_DONE;
}

const faro_native_action upgrade_action = {
    .name = "upgrade",
    .description =
        "Raises an entity's level, up to its max_level. Changes that play has made to its "
        "stats are kept.",
    .parameters = {{"entity: entity", "What to upgrade."},
                   {"levels: whole = 1", "By how many levels; below 0 lowers it."}},
    .results = {{"upgraded: boolean", "Whether its level changed."}},
    .amount = "levels",
    .step = upgrade,
};

enum { TAKE_CARD, TAKE_PLAYER, TAKE_TO, TAKE_TAKEN };

static faro_step take(faro_game *game, faro_call *call) {
    faro_value *values = call->values;
    const definition *of = definition_at(game->content, values[TAKE_CARD]);
    uint16_t to = (uint16_t)values[TAKE_TO];
    for (uint16_t index = game->places[to].contents.first; index;) {
        entity *held = &game->entities[index];
        if (held->definition == values[TAKE_CARD]) {
            values[TAKE_TAKEN] = add_levels(game, held, 1) ? held->handle : 0;
            return FARO_DONE;
        }
        index = held->next;
    }
    spot where;
    if (!place_holds(game, to, of->entry.kind) || place_room(game, to) <= 0 ||
        !place_find_spot(game, to, game->entities, 0, game->entities, &where)) {
        return FARO_DONE;
    }
    entity *card = entity_allocate(game, of, 1);
    if (card) {
        card->slot = where.slot;
        place_insert(game, card, to, where.next);
        values[TAKE_TAKEN] = card->handle;
        entity_announce(game, card, true);
    }
    return FARO_DONE;
}

const faro_native_action take_action = {
    .name = "take",
    .description = "Adds a level of a levelled card to a deck: the card itself the first time, and "
                   "nothing once it is at its max_level.",
    .parameters = {{"card: card definition", "The card."},
                   {"player: player = player", "Who takes it."},
                   {"to: zone = player.deck", "The deck."}},
    .results = {{"taken: card", "The card in the deck, or none if nothing was added."}},
    .step = take,
};

enum { ENCHANT_WHAT, ENCHANT_TARGET, ENCHANT_SOURCE, ENCHANT_DURATION, ENCHANT_CREATED };

static faro_step enchant(faro_game *game, faro_call *call) {
    const faro_value *values = call->values;
    const core_names *core = &game->content->core;
    faro_id id = (faro_id)values[ENCHANT_WHAT];
    /* The earlier one goes at once, so that no bar sees the moment between the two. */
    if (faro_definition_stat(game->content, id, core->stacking->entry.id) == core->override) {
        for (faro_entity earlier;
             (earlier = faro_find_attachment(game, values[ENCHANT_TARGET], id));) {
            entity_announce_end(game, entity_at(game, earlier));
            entity_remove(game, entity_at(game, earlier));
        }
    }
    faro_entity created = faro_attach(game, id, values[ENCHANT_TARGET], core->source->entry.id,
                                      values[ENCHANT_SOURCE]);
    if (created && values[ENCHANT_DURATION]) {
        entity_store(game, entity_at(game, created), core->duration, values[ENCHANT_DURATION]);
    }
    call->values[ENCHANT_CREATED] = created;
    return FARO_DONE;
}

const faro_native_action enchant_action = {
    .name = "enchant",
    .description = "Applies an enchantment. With the stacking \"override\" it replaces the earlier "
                   "one of that id.",
    .parameters = {{"enchantment: enchantment definition", "The enchantment."},
                   {"target: entity = root_owner", "What to enchant."},
                   {"source: entity? = none", "What it came with, for \"disenchant\" to go by."},
                   {"duration: count = 0", "If not 0, replaces the enchantment's own duration."}},
    .results = {{"created: enchantment", "The new enchantment."}},
    .step = enchant,
};

enum { DISENCHANT_WHAT, DISENCHANT_TARGET, DISENCHANT_SOURCE };

static bool carries(const faro_game *game, const entity *carrier, const entity *enchantment) {
    if (!entity_exists(carrier) || carrier->flags & ENTITY_LEAVING ||
        carrier->owner != enchantment->owner) {
        return false;
    }
    const definition *of = entity_definition(game, carrier);
    for (int i = 0; i < of->carried_count; i++) {
        if (of->carried[i] == (faro_id)enchantment->definition) {
            return entity_is_in_play(game, carrier);
        }
    }
    return false;
}

/* What still gives an enchantment to its host, apart from `excluded`. One application of an
 * override stands for all that carry it, so the oldest of them may answer for it. */
static faro_entity find_carrier(const faro_game *game, const entity *of, faro_entity excluded) {
    const core_names *core = &game->content->core;
    const entity *source = entity_at(game, entity_base(game, of, core->source));
    if (source->handle != excluded && carries(game, source, of)) {
        return source->handle;
    }
    bool overrides = entity_base(game, of, core->stacking) == core->override;
    faro_entity oldest = 0;
    for (uint16_t index = 1; overrides && index < game->state.entity_top; index++) {
        const entity *each = &game->entities[index];
        if (each->handle != excluded && (!oldest || each->handle < oldest) &&
            carries(game, each, of)) {
            oldest = each->handle;
        }
    }
    return oldest;
}

static bool is_unwanted(faro_game *game, const entity *of, const faro_value *values) {
    const core_names *core = &game->content->core;
    if (of->kind != core->enchantment->entry.id) {
        return false;
    }
    if (!values[DISENCHANT_WHAT] && !values[DISENCHANT_SOURCE]) {
        return !stat_read(game, of, core->permanent);
    }
    return (!values[DISENCHANT_WHAT] || of->definition == values[DISENCHANT_WHAT]) &&
           (!values[DISENCHANT_SOURCE] ||
            entity_base(game, of, core->source) == values[DISENCHANT_SOURCE]);
}

/* Only its id removes an enchantment that something in play still carries. */
static void remove_unless_carried(faro_game *game, entity *of, const faro_value *values) {
    faro_entity carrier =
        values[DISENCHANT_WHAT] ? 0 : find_carrier(game, of, values[DISENCHANT_SOURCE]);
    if (carrier) {
        entity_store(game, of, game->content->core.source, carrier);
    } else {
        faro_enqueue_destroy(game, of->handle);
    }
}

static faro_step disenchant(faro_game *game, faro_call *call) {
    faro_value list =
        chain_to_list(game, &entity_at(game, call->values[DISENCHANT_TARGET])->attachments);
    for (int i = 0; i < list_count(list); i++) {
        entity *each = entity_at(game, list_items(game, list)[i]);
        if (is_unwanted(game, each, call->values)) {
            remove_unless_carried(game, each, call->values);
        }
    }
    return FARO_DONE;
}

const faro_native_action disenchant_action = {
    .name = "disenchant",
    .description =
        "Removes enchantments: those of one id, those from one source, or, given neither, "
        "all that are not permanent. One that something in play still carries goes only by its id.",
    .parameters = {{"enchantment: enchantment definition = none", "The id to remove."},
                   {"target: entity = root_owner", "What is enchanted."},
                   {"source: entity? = none", "Only those that came with this."}},
    .step = disenchant,
};
