#include "combat/beats.h"

#include "combat/formation.h"
#include "combat/places.h"
#include "faro/names.h"
#include "faro/tr.h"
#include "run/run_bar.h"
#include "shelves/shelves.h"
#include "show/show.h"

#include <stdio.h>
#include <string.h>

faro_value beat_field(const beat *now, const char *name) {
    for (int i = 0; i < FARO_MAX_FIELDS; i++) {
        const faro_parameter_info *info =
            faro_parameter_get(now->played->content, FARO_SIGNAL, now->event->signal, i);
        if (info != NULL && strcmp(info->name, name) == 0) {
            return now->event->fields[i];
        }
    }
    return 0;
}

void beat_sound(const beat *now, const char *name) {
    if (!now->skipped) {
        stage_sound(now->host, name);
    }
}

bool beat_foresees_attack(const beat *now, faro_entity attacker, const char *until) {
    enum { ATTACKED_SOURCE = 1 };
    return backlog_find(now->coming, now->played, FARO_BATTLER_SIGNAL_ATTACKED, ATTACKED_SOURCE,
                        attacker, until) != NULL;
}

static float beat_created(const beat *now) {
    const known_ids *ids = &now->played->ids;
    faro_id kind = faro_definition_kind(now->played->content, now->event->definition);
    if (kind == ids->enemy || kind == ids->ally) {
        return beat_creature_created(now);
    }
    if (kind == ids->status) {
        return beat_status_created(now);
    }
    return kind == ids->card ? beat_card_created(now) : 0;
}

static float beat_destroyed(const beat *now) {
    fighters_remove_status(&now->shown->fighters, now->event->fields[SUBJECT]);
    return now->subject != NULL ? beat_creature_destroyed(now) : beat_card_destroyed(now);
}

static float beat_stat_changed(const beat *now) {
    const faro_value *fields = now->event->fields;
    faro_id stat = (faro_id)fields[CHANGED_STAT];
    board *shown = now->shown;
    /* Leaving the fight puts most numbers back to 0, which is not for the player's eyes. */
    if (shown->is_over && stat != now->played->ids.hp && stat != now->played->ids.max_hp) {
        return 0;
    }
    fighters_change(&shown->fighters, now->played, fields[SUBJECT], stat, fields[CHANGED_AFTER]);
    hud_change(&shown->frame, now->played, fields[SUBJECT], stat, fields[CHANGED_AFTER]);
    if (now->subject != NULL && now->subject->side == SIDE_HERO &&
        stat == faro_find(now->played->content, FARO_STAT, FARO_RUNS_STAT_GOLD)) {
        run_bar_show_gold(now->host, fields[CHANGED_AFTER]);
        beat_sound(now, "gold");
    }
    return 0;
}

static float beat_fight_started(const beat *now) {
    if (now->shown->is_over) {
        board_set_up(now->shown, now->host, now->coming);
    }
    now->shown->frame.between_turns = true;
    faro_entity encounter =
        match_stat(now->played, faro_game_entity(now->played->game), now->played->ids.encounter);
    faro_id definition = faro_entity_definition(now->played->game, encounter);
    effects_announce(&now->shown->effects, match_title(now->played, definition), "");
    return definition != 0 ? 0.75F : 0.3F;
}

static float beat_fight_ended(const beat *now) {
    board *shown = now->shown;
    bool won = beat_field(now, "won") != 0;
    shown->is_over = true;
    shown->frame.between_turns = true;
    cards_sweep_away(&shown->cards);
    fighters_stand_down(&shown->fighters, won);
    /* The end of the game has a screen and a sound of its own. */
    if (!faro_game_result(now->played->game).over) {
        effects_announce(&shown->effects, TR("Victory"), "");
        beat_sound(now, "victory");
    }
    return 0.9F;
}

static float beat_turn_started(const beat *now) {
    fighter_side before = now->shown->acting_side;
    now->shown->acting_side = now->subject->side;
    if (now->subject->side == SIDE_ENEMY && before != SIDE_ENEMY) {
        effects_announce(&now->shown->effects, TR("Enemy turn"), "");
        return 0.25F;
    }
    if (now->subject->side != SIDE_HERO) {
        return 0;
    }
    char number[FARO_NUMBER_TEXT_SIZE];
    char detail[FARO_NUMBER_TEXT_SIZE + 8];
    faro_format(detail, sizeof detail, TR("Turn %s"),
                faro_number_format(now->shown->frame.turn, number));
    effects_announce(&now->shown->effects, TR("Your turn"), detail);
    formation_arrange(&now->shown->fighters);
    beat_sound(now, "turn_start");
    return 0.15F;
}

static float beat_turn_ended(const beat *now) {
    if (now->subject->side != SIDE_HERO) {
        return 0.15F;
    }
    now->shown->frame.between_turns = true;
    beat_sound(now, "turn_end");
    return 0;
}

enum { NEEDS_FIGHTER = 1, AFTER_THE_END = 2 };

static const struct {
    const char *signal;
    float (*show)(const beat *now);
    unsigned flags;
} beats[] = {
    {FARO_SIGNAL_STAT_CHANGED, beat_stat_changed, AFTER_THE_END},
    {FARO_SIGNAL_MOVED, beat_card_moved, 0},
    {FARO_SIGNAL_CREATED, beat_created, 0},
    {FARO_SIGNAL_DESTROYED, beat_destroyed, 0},
    {FARO_SIGNAL_SHUFFLED, beat_shuffled, 0},
    {FARO_SIGNAL_UPGRADED, beat_card_touched, 0},
    {FARO_SIGNAL_ENCHANTED, beat_card_touched, 0},
    {FARO_BATTLER_SIGNAL_CARD_INVOKED, beat_card_touched, 0},
    {FARO_BATTLER_SIGNAL_CARD_RETAINED, beat_card_touched, 0},
    {FARO_BATTLER_SIGNAL_CARD_PLAYING, beat_card_playing, 0},
    {FARO_BATTLER_SIGNAL_FIGHT_STARTED, beat_fight_started, AFTER_THE_END},
    {FARO_BATTLER_SIGNAL_FIGHT_ENDED, beat_fight_ended, 0},
    {FARO_BATTLER_SIGNAL_TURN_STARTED, beat_turn_started, NEEDS_FIGHTER},
    {FARO_BATTLER_SIGNAL_TURN_ENDED, beat_turn_ended, NEEDS_FIGHTER},
    {FARO_BATTLER_SIGNAL_ENEMY_ACTING, beat_acting, NEEDS_FIGHTER},
    {FARO_BATTLER_SIGNAL_ALLY_ACTING, beat_acting, NEEDS_FIGHTER},
    {FARO_BATTLER_SIGNAL_ATTACKED, beat_attacked, NEEDS_FIGHTER},
    {FARO_BATTLER_SIGNAL_DAMAGED, beat_damaged, NEEDS_FIGHTER},
    {FARO_BATTLER_SIGNAL_BLOCK_GAINED, beat_block_gained, NEEDS_FIGHTER},
    {FARO_BATTLER_SIGNAL_HEALED, beat_healed, NEEDS_FIGHTER | AFTER_THE_END},
    {FARO_BATTLER_SIGNAL_STATUS_APPLIED, beat_status_applied, NEEDS_FIGHTER},
    {FARO_BATTLER_SIGNAL_DIED, beat_died, NEEDS_FIGHTER},
    {FARO_BATTLER_SIGNAL_FLED, beat_fled, NEEDS_FIGHTER},
    {FARO_BATTLER_SIGNAL_REVIVED, beat_revived, NEEDS_FIGHTER},
    {FARO_BATTLER_SIGNAL_PHASE_CHANGED, beat_phase_changed, NEEDS_FIGHTER},
};

/* Draws the eye to the status, relic or consumable whose doing this is. Keeping count is no deed.
 */
static void mark_cause(const beat *now) {
    const faro_event *event = now->event;
    if (now->skipped || event->cause == event->fields[SUBJECT] ||
        (now->subject == NULL && cards_find(&now->shown->cards, event->fields[SUBJECT]) == NULL)) {
        return;
    }
    shown_status *status = fighters_find_status(&now->shown->fighters, event->cause);
    if (status != NULL) {
        status->pulse = (faro_ui_tween){.duration = PULSE_SECONDS};
    }
    const faro_content *content = now->played->content;
    const char *kind =
        faro_full_name(content, FARO_KIND, faro_definition_kind(content, event->cause_definition));
    if (strcmp(kind, FARO_BATTLER_KIND_RELIC) == 0 ||
        strcmp(kind, FARO_BATTLER_KIND_CONSUMABLE) == 0) {
        faro_ui_rect hero = fighter_box(&now->shown->fighters.items[0]);
        run_bar_pulse(now->host, event->cause);
        effects_show_badge(&now->shown->effects, event->cause_definition,
                           (faro_ui_point){faro_ui_rect_centre(hero).x, hero.y});
    }
}

float beat_play_next(board *shown, stage *host, backlog *coming, bool skipped) {
    const faro_event *event = &coming->events[coming->next++];
    fighter *subject = fighters_find(&shown->fighters, event->fields[SUBJECT]);
    beat now = {shown, host, host->match, coming, event, subject, skipped};
    float seconds = skipped ? 0 : show_event(host, event);
    if (!shown->is_over) {
        shelves_follow(host, event, coming);
    }
    const char *signal = faro_full_name(host->match->content, FARO_SIGNAL, event->signal);
    for (size_t i = 0; i < sizeof beats / sizeof *beats; i++) {
        if (strcmp(beats[i].signal, signal) != 0) {
            continue;
        }
        if (((beats[i].flags & NEEDS_FIGHTER) != 0 && subject == NULL) ||
            ((beats[i].flags & AFTER_THE_END) == 0 && shown->is_over)) {
            return 0;
        }
        seconds += beats[i].show(&now);
        mark_cause(&now);
        return seconds;
    }
    return seconds;
}
