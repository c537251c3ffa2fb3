/* The recompute pass: a stat's value from its base and its live modifiers, and the signals for
 * values that have changed. No result is kept, but by a memo: see recomputing.h.
 *
 * The pass runs between two actions only if something has *stirred* it: a change to anything that a
 * modifier of a watched stat reads, as content/modifier_inputs.c finds it. While a *restless*
 * modifier is in play, whose inputs cannot be followed, it runs between every two. The other stats
 * are left to the observer's pass: see observed_stats.h. */
#ifndef FARO_CORE_RECOMPUTE_H
#define FARO_CORE_RECOMPUTE_H

#include "core/entities.h"

faro_value stat_derive(faro_game *game, const entity *of, const stat_rule *stat);

HOT_INLINE faro_value stat_read(faro_game *game, const entity *of, const stat_rule *stat) {
    if (UNLIKELY(game->channels[stat->channel])) {
        return stat_derive(game, of, stat);
    }
    return entity_base(game, of, stat);
}

void recompute_stir_both(faro_game *game);
void recompute_stir_for_bearer(faro_game *game, const entity *bearer);
void recompute_stir_if_read(faro_game *game, const entity *of);

/* For a change after which any modified stat may be another. */
HOT_INLINE void recompute_stir(faro_game *game) {
    if (UNLIKELY(game->state.modifier_count)) {
        recompute_stir_both(game);
    }
}

/* For an entity whose abilities have been brought up to date. */
HOT_INLINE void recompute_note_abilities(faro_game *game, const entity *bearer) {
    if (UNLIKELY(game->state.modifier_count)) {
        recompute_stir_for_bearer(game, bearer);
    }
}

/* For an entity that has just come to where it lies or hangs, or is about to leave. */
HOT_INLINE void recompute_note_place(faro_game *game, const entity *of) {
    if (UNLIKELY(game->state.modifier_count)) {
        recompute_stir_if_read(game, of);
    }
}

/* For a new base of a stat that stirs either pass. */
void recompute_note_write(faro_game *game, const entity *of, const stat_rule *stat);

/* What silences or borrows may read anything, and so makes every modifier restless. */
HOT_INLINE bool recompute_may_silence_or_borrow(const faro_game *game) {
    const core_names *core = &game->content->core;
    return game->channels[core->silenced->channel] || game->channels[core->borrowers];
}

/* A value held within the stat's own limits. */
HOT_INLINE faro_value stat_hold(const stat_rule *stat, faro_value value) {
    value = value < stat->minimum ? stat->minimum : value;
    return value > stat->maximum ? stat->maximum : value;
}

/* Without `may_empty`, reaching 0 is by itself no reason for a recompute pass. */
void stat_write_with_care(faro_game *game, entity *of, const stat_rule *stat, faro_value value,
                          bool may_empty);

/* Sets a base, within its limits and its bar, and notes the change for the next pass. */
HOT_INLINE void stat_write(faro_game *game, entity *of, const stat_rule *stat, faro_value value) {
    unsigned slot = stat->slots[of->kind];
    if (LIKELY(of->area == AREA_HEAP && slot - 1 < SLOT_VARIES - 1 && !game->observer)) {
        faro_value *base = &of->row[slot];
        /* A bar that falls without emptying is as plain as any other stat. */
        if (LIKELY(stat->plain) || (stat->falls_quietly && value > 0 && value <= *base)) {
            *base = stat_hold(stat, value);
            return;
        }
    }
    stat_write_with_care(game, of, stat, value, true);
}

/* Finds what has changed since the last pass, moves the bars that depend on it, and enqueues the
 * listeners and scripts that follow. */
void recompute_pass(faro_game *game);
/* Logs the changes that no rule depends on, for the observer alone. */
void recompute_observe(faro_game *game);

/* Starts a new entity's bars at their maxima as modified, with no signal. */
void recompute_welcome(faro_game *game, entity *of);
/* Takes every value as it is now to be the one last signalled: after a load. */
void recompute_adopt(faro_game *game);
/* The same for the observer alone: after a fork. */
void recompute_adopt_observer(faro_game *game);
/* Drops what was noted of the gone, and of the entity with the index `also`. */
void recompute_forget(faro_game *game, uint16_t also);

#endif
