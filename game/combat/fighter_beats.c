/* The beats of fighters and their statuses. */
#include "combat/beats.h"

#include "combat/formation.h"
#include "faro/names.h"
#include "faro/tr.h"
#include "screen/theme.h"

#include <stdio.h>

#define NUMBER_SIZE 38.0F
#define HEAVY_NUMBER_SIZE 54.0F
#define WORD_SIZE 22.0F
#define HEAVY_HIT (15 * FARO_ONE)
#define MINUS "\xe2\x88\x92"

static void float_word(const beat *now, const char *text, float size, faro_ui_colour colour) {
    effects_float(&now->shown->effects, text, fighter_heart(now->subject), size, colour);
}

static void float_number(const beat *now, faro_number amount, const char *noun, float size,
                         faro_ui_colour colour) {
    char number[FARO_NUMBER_TEXT_SIZE];
    char text[EFFECT_TEXT_SIZE];
    (void)snprintf(text, sizeof text, "%s%s%s%s", amount < 0 ? MINUS : "+",
                   faro_number_format(amount < 0 ? -amount : amount, number),
                   noun[0] == '\0' ? "" : " ", noun);
    float_word(now, text, size, colour);
}

static void flash(const beat *now, icon picture, float size, faro_ui_colour tint) {
    effects_flash(&now->shown->effects, picture, fighter_heart(now->subject), size, tint);
}

static void rearrange(const beat *now) {
    formation_arrange(&now->shown->fighters);
    now->shown->cards.play_point = formation_gap(&now->shown->fighters);
}

float beat_creature_created(const beat *now) {
    fighter_row *row = &now->shown->fighters;
    fighter *added = fighters_admit(row, now->host, now->coming, now->event->fields[SUBJECT],
                                    now->event->definition);
    if (added == NULL) {
        return 0;
    }
    rearrange(now);
    effects_flash(&now->shown->effects, ICON_RING, fighter_heart(added), 220, COLOUR_BLOCK);
    /* It comes out of whoever of its side brought it. */
    const fighter *parent = fighters_find(row, now->event->cause);
    if (parent != NULL && parent->side == added->side) {
        added->x = parent->x;
    }
    beat_sound(now, "summon");
    return 0.25F;
}

/* With no death or flight before it, it has split or been withdrawn. */
float beat_creature_destroyed(const beat *now) {
    if (now->subject->fate != FATE_STANDING) {
        return 0;
    }
    effects_scatter(&now->shown->effects, fighter_heart(now->subject), 130, COLOUR_BLOCK);
    fighter_leave(now->subject, FATE_VANISHED);
    rearrange(now);
    return 0.2F;
}

float beat_status_created(const beat *now) {
    enum { APPLIED_STATUS = 1 };
    const match *played = now->played;
    faro_entity status = now->event->fields[SUBJECT];
    faro_entity holder = faro_entity_owner(played->game, status);
    if (!faro_entity_exists(played->game, status)) {
        const faro_event *applied =
            backlog_find(now->coming, played, FARO_BATTLER_SIGNAL_STATUS_APPLIED, APPLIED_STATUS,
                         now->event->definition, FARO_SIGNAL_DESTROYED);
        holder = applied == NULL ? 0 : applied->fields[SUBJECT];
    }
    fighter *shown = fighters_find(&now->shown->fighters, holder);
    if (shown != NULL) {
        fighter_add_status(shown, played, now->coming, status, now->event->definition);
    }
    return 0;
}

float beat_acting(const beat *now) {
    fighter *actor = now->subject;
    bool attacks = beat_foresees_attack(now, actor->entity, FARO_BATTLER_SIGNAL_TURN_ENDED);
    *(attacks ? &actor->lunge : &actor->hop) = (faro_ui_tween){.duration = LUNGE_SECONDS};
    effects_caption(&now->shown->effects,
                    match_title(now->played, (faro_id)beat_field(now, "move")),
                    fighter_crown(actor));
    actor->plan = (intent){0};
    return LUNGE_SECONDS / 2;
}

/* The blow has landed by now, so an attacker that is at rest joins its lunge near the far end. */
float beat_attacked(const beat *now) {
    fighter *source = fighters_find(&now->shown->fighters, beat_field(now, "source"));
    if (source != NULL && source->lunge.elapsed >= source->lunge.duration * 0.7F) {
        source->lunge = (faro_ui_tween){LUNGE_SECONDS, LUNGE_SECONDS * 0.3F};
    }
    if (beat_field(now, "dealt") <= 0 && beat_field(now, "blocked") <= 0) {
        float_word(now, TR("No damage"), WORD_SIZE, COLOUR_QUIET);
        return 0.2F;
    }
    return 0.22F;
}

float beat_damaged(const beat *now) {
    faro_number dealt = beat_field(now, "dealt");
    /* An attack's pause comes once its attacker has been moved. */
    bool is_attack = backlog_find(now->coming, now->played, FARO_BATTLER_SIGNAL_ATTACKED, SUBJECT,
                                  now->subject->entity, FARO_BATTLER_SIGNAL_DAMAGED) != NULL;
    if (beat_field(now, "blocked") > 0) {
        now->subject->guard = (faro_ui_tween){.duration = PULSE_SECONDS};
    }
    if (dealt <= 0) {
        flash(now, ICON_BLOCK, 110, 0);
        float_word(now, TR("Blocked"), WORD_SIZE, COLOUR_BLOCK);
        beat_sound(now, "blocked");
        return is_attack ? 0 : 0.22F;
    }
    bool heavy = dealt >= HEAVY_HIT;
    now->subject->hit = (faro_ui_tween){.duration = 0.4F};
    if (heavy) {
        now->shown->fighters.quake = (faro_ui_tween){.duration = 0.35F};
    }
    if (is_attack) {
        flash(now, ICON_SLASH, heavy ? 240 : 170, 0);
    }
    effects_scatter(&now->shown->effects, fighter_heart(now->subject), heavy ? 150 : 90,
                    COLOUR_ACCENT);
    float_number(now, -dealt, "", heavy ? HEAVY_NUMBER_SIZE : NUMBER_SIZE, COLOUR_BAD);
    beat_sound(now, heavy ? "hit_heavy" : "hit");
    return is_attack ? 0 : 0.28F;
}

float beat_block_gained(const beat *now) {
    now->subject->guard = (faro_ui_tween){.duration = PULSE_SECONDS};
    flash(now, ICON_BLOCK, 110, 0);
    float_number(now, beat_field(now, "amount"),
                 faro_title(now->played->content, FARO_STAT, now->played->ids.block), 26,
                 COLOUR_BLOCK);
    beat_sound(now, "block");
    return 0.2F;
}

float beat_healed(const beat *now) {
    flash(now, ICON_HEAL, 90, 0);
    float_number(now, beat_field(now, "amount"), "", NUMBER_SIZE, COLOUR_GOOD);
    beat_sound(now, "heal");
    return now->shown->is_over ? 0.5F : 0.2F;
}

float beat_status_applied(const beat *now) {
    const match *played = now->played;
    faro_id definition = (faro_id)beat_field(now, "status");
    if (faro_definition_is_hidden(played->content, definition)) {
        return 0;
    }
    faro_number amount = beat_field(now, "amount");
    fighter_pulse_status(now->subject, definition);
    bool is_debuff = faro_definition_stat(played->content, definition, played->ids.debuff) != 0;
    bool is_bad = is_debuff != (amount < 0);
    flash(now, is_bad ? ICON_DEBUFF : ICON_BUFF, 90, 0);
    float_number(now, amount, match_title(played, definition), WORD_SIZE,
                 is_bad ? COLOUR_CURSE : COLOUR_ACCENT);
    beat_sound(now, is_bad ? "debuff" : "buff");
    return 0.22F;
}

float beat_died(const beat *now) {
    effects_scatter(&now->shown->effects, fighter_heart(now->subject), 170, COLOUR_TEXT);
    fighter_leave(now->subject, FATE_DIED);
    beat_sound(now, "death");
    return 0.35F;
}

float beat_fled(const beat *now) {
    float_word(now, TR("Fled"), WORD_SIZE, COLOUR_TEXT);
    fighter_leave(now->subject, FATE_FLED);
    return 0.45F;
}

static float mark_renewal(const beat *now, const char *word, faro_ui_colour colour) {
    now->subject->hop = (faro_ui_tween){.duration = LUNGE_SECONDS};
    flash(now, ICON_RING, 340, colour);
    effects_scatter(&now->shown->effects, fighter_heart(now->subject), 190, colour);
    float_word(now, word, 28, colour);
    beat_sound(now, "summon");
    return 0.55F;
}

float beat_revived(const beat *now) {
    return mark_renewal(now, TR("Revived"), COLOUR_GOOD);
}

float beat_phase_changed(const beat *now) {
    fighter *changed = now->subject;
    char text[EFFECT_TEXT_SIZE];
    (void)snprintf(text, sizeof text, "%s %d",
                   faro_title(now->played->content, FARO_STAT, now->played->ids.phase),
                   (int)faro_number_to_whole(changed->phase));
    changed->plan = (intent){0};
    fighter_read_figure(changed, now->host);
    now->shown->fighters.quake = (faro_ui_tween){.duration = 0.5F};
    rearrange(now);
    return mark_renewal(now, text, COLOUR_ACCENT);
}
