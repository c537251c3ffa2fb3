#include "combat/beats.h"

#include "combat/fighter_drawing.h"
#include "faro/names.h"
#include "theme.h"

#include <string.h>

#define LUNGE_SECONDS 0.44F
#define NUMBER_SIZE 38.0F
#define WORD_SIZE 20.0F

typedef struct beat {
    board *shown;
    const stage *host;
    const match *played;
    const faro_event *event;
    fighter *subject; /* NULL unless the event is about a fighter */
} beat;

/* 0 if the signal has no such field. */
static faro_value field(const beat *now, const char *name) {
    for (int i = 0; i < FARO_MAX_FIELDS; i++) {
        const faro_parameter_info *info =
            faro_parameter_get(now->played->content, FARO_SIGNAL, now->event->signal, i);
        if (info != NULL && strcmp(info->name, name) == 0) {
            return now->event->fields[i];
        }
    }
    return 0;
}

static void float_word(const beat *now, const char *text, float size, faro_ui_colour colour) {
    effects_float(&now->shown->effects, text, fighter_heart(now->subject, now->host), size, colour);
}

static void float_number(const beat *now, const char *sign, faro_number amount,
                         faro_ui_colour colour) {
    char number[FARO_NUMBER_TEXT_SIZE];
    char text[FARO_NUMBER_TEXT_SIZE + 8];
    (void)snprintf(text, sizeof text, "%s%s", sign, faro_number_format(amount, number));
    float_word(now, text, NUMBER_SIZE, colour);
}

/* ---- Cards ---- */

static bool is_card_zone(const beat *now, faro_zone zone) {
    const known_ids *ids = &now->played->ids;
    faro_id id = faro_zone_id(now->played->game, zone);
    return faro_zone_seat(now->played->game, zone) == OWN_SEAT &&
           (id == ids->draw_zone || id == ids->hand_zone || id == ids->discard_zone ||
            id == ids->exhaust_zone || id == ids->playing_zone);
}

static float move_card(const beat *now, faro_zone from, faro_zone to) {
    const match *played = now->played;
    if (from == to || (!is_card_zone(now, from) && !is_card_zone(now, to))) {
        return 0;
    }
    hud_count_cards(&now->shown->frame, played, from, -1);
    hud_count_cards(&now->shown->frame, played, to, 1);
    /* The shuffle that follows shows all of these at once. */
    if (from == match_zone(played, played->ids.discard_zone) &&
        to == match_zone(played, played->ids.draw_zone)) {
        return 0;
    }
    cards_move(&now->shown->cards, played, now->event->fields[0], now->event->definition, from, to);
    if (from == 0) {
        return 0.16F;
    }
    return to == match_zone(played, played->ids.hand_zone) ? 0.08F : 0.04F;
}

static float show_moved(const beat *now) {
    return move_card(now, field(now, "from"), field(now, "to"));
}

static float show_created(const beat *now) {
    const match *played = now->played;
    if (faro_definition_kind(played->content, now->event->definition) == played->ids.enemy) {
        fighters_admit(&now->shown->fighters, played);
        return 0.3F;
    }
    return move_card(now, 0, faro_entity_zone(played->game, now->event->fields[0]));
}

static float show_destroyed(const beat *now) {
    faro_entity entity = now->event->fields[0];
    if (cards_find(&now->shown->cards, entity) != NULL) {
        cards_move(&now->shown->cards, now->played, entity, 0, 0, 0);
    }
    fighters_remove_status(&now->shown->fighters, entity);
    return 0;
}

static float show_shuffled(const beat *now) {
    if (field(now, "zone") != match_zone(now->played, now->played->ids.draw_zone)) {
        return 0;
    }
    cards_shuffle(&now->shown->cards);
    return 0.45F;
}

/* ---- Numbers ---- */

static faro_number *shown_number(const beat *now, faro_id stat) {
    const known_ids *ids = &now->played->ids;
    board *shown = now->shown;
    shown_status *status = fighters_find_status(&shown->fighters, now->event->fields[0]);
    if (stat == ids->stacks && status != NULL) {
        return &status->stacks;
    }
    if (stat == ids->turn) {
        return &shown->frame.turn;
    }
    if (now->subject == NULL) {
        return NULL;
    }
    if (stat == ids->energy && now->subject->is_hero) {
        shown->frame.energy_pulse = (faro_ui_tween){.duration = 0.3F};
        return &shown->frame.energy;
    }
    if (stat == ids->hp || stat == ids->max_hp) {
        return stat == ids->hp ? &now->subject->hp : &now->subject->max_hp;
    }
    return stat == ids->block ? &now->subject->block : NULL;
}

static float show_stat_changed(const beat *now) {
    faro_number *number = shown_number(now, (faro_id)field(now, "stat"));
    if (number != NULL) {
        *number = field(now, "after");
    }
    return 0;
}

/* ---- Fighters ---- */

static float show_turn_started(const beat *now) {
    if (!now->subject->is_hero) {
        return 0;
    }
    effects_announce(&now->shown->effects, "Your turn");
    return 0.15F;
}

static float show_turn_ended(const beat *now) {
    if (now->subject->is_hero) {
        effects_announce(&now->shown->effects, "Enemy turn");
    }
    return now->subject->is_hero ? 0 : 0.15F;
}

static float show_enemy_acting(const beat *now) {
    fighter *enemy = now->subject;
    bool hostile = intent_is_hostile(&enemy->plan, now->played);
    *(hostile ? &enemy->lunge : &enemy->hop) = (faro_ui_tween){.duration = LUNGE_SECONDS};
    float_word(now, match_title(now->played, enemy->plan.move), WORD_SIZE, COLOUR_TEXT);
    enemy->plan = (intent){0};
    return LUNGE_SECONDS / 2;
}

/* The blow has landed by now, so an attacker that is at rest joins its lunge near the far end. */
static float show_attacked(const beat *now) {
    fighter *source = fighters_find(&now->shown->fighters, field(now, "source"));
    if (source != NULL && source->lunge.elapsed >= source->lunge.duration * 0.7F) {
        source->lunge = (faro_ui_tween){LUNGE_SECONDS, LUNGE_SECONDS * 0.3F};
    }
    return 0;
}

static float show_damaged(const beat *now) {
    faro_ui_point heart = fighter_heart(now->subject, now->host);
    faro_number dealt = field(now, "dealt");
    if (field(now, "blocked") > 0) {
        now->subject->guard = (faro_ui_tween){.duration = 0.3F};
    }
    if (dealt <= 0) {
        effects_flash(&now->shown->effects, ICON_BLOCK, heart, 110);
        float_word(now, "Blocked", WORD_SIZE, COLOUR_BLOCK);
        return 0.25F;
    }
    now->subject->hit = (faro_ui_tween){.duration = 0.4F};
    effects_flash(&now->shown->effects, ICON_SLASH, heart, 170);
    float_number(now, "\xe2\x88\x92", dealt, COLOUR_BAD);
    return 0.25F;
}

static float show_block_gained(const beat *now) {
    now->subject->guard = (faro_ui_tween){.duration = 0.3F};
    effects_flash(&now->shown->effects, ICON_BLOCK, fighter_heart(now->subject, now->host), 110);
    float_number(now, "+", field(now, "amount"), COLOUR_BLOCK);
    return 0.2F;
}

static float show_healed(const beat *now) {
    effects_flash(&now->shown->effects, ICON_HEAL, fighter_heart(now->subject, now->host), 90);
    float_number(now, "+", field(now, "amount"), COLOUR_GOOD);
    return 0.2F;
}

static float show_status_applied(const beat *now) {
    const match *played = now->played;
    faro_id definition = (faro_id)field(now, "status");
    shown_status status = {.definition = definition, .stacks = field(now, "amount")};
    for (faro_entity each = faro_entity_first_attachment(played->game, now->subject->entity);
         each != 0; each = faro_entity_next(played->game, each)) {
        if (faro_entity_definition(played->game, each) == definition) {
            status.entity = each;
        }
    }
    fighter_show_status(now->subject, status);
    bool is_debuff = faro_definition_stat(played->content, definition, played->ids.debuff) != 0;
    float_word(now, match_title(played, definition), WORD_SIZE,
               is_debuff ? COLOUR_CURSE : COLOUR_ACCENT);
    return 0.22F;
}

static float show_died(const beat *now) {
    fighter_fall(now->subject);
    return 0.4F;
}

static const struct {
    const char *signal;
    float (*show)(const beat *now);
    bool needs_fighter;
} beats[] = {
    {FARO_SIGNAL_MOVED, show_moved, false},
    {FARO_SIGNAL_CREATED, show_created, false},
    {FARO_SIGNAL_DESTROYED, show_destroyed, false},
    {FARO_SIGNAL_SHUFFLED, show_shuffled, false},
    {FARO_SIGNAL_STAT_CHANGED, show_stat_changed, false},
    {FARO_BATTLER_SIGNAL_TURN_STARTED, show_turn_started, true},
    {FARO_BATTLER_SIGNAL_TURN_ENDED, show_turn_ended, true},
    {FARO_BATTLER_SIGNAL_ENEMY_ACTING, show_enemy_acting, true},
    {FARO_BATTLER_SIGNAL_ATTACKED, show_attacked, true},
    {FARO_BATTLER_SIGNAL_DAMAGED, show_damaged, true},
    {FARO_BATTLER_SIGNAL_BLOCK_GAINED, show_block_gained, true},
    {FARO_BATTLER_SIGNAL_HEALED, show_healed, true},
    {FARO_BATTLER_SIGNAL_STATUS_APPLIED, show_status_applied, true},
    {FARO_BATTLER_SIGNAL_DIED, show_died, true},
};

float beat_play(board *shown, const stage *host, const faro_event *event) {
    beat now = {shown, host, host->match, event, fighters_find(&shown->fighters, event->fields[0])};
    const char *signal = faro_full_name(host->match->content, FARO_SIGNAL, event->signal);
    for (size_t i = 0; i < sizeof beats / sizeof *beats; i++) {
        if (strcmp(beats[i].signal, signal) == 0) {
            return beats[i].needs_fighter && now.subject == NULL ? 0 : beats[i].show(&now);
        }
    }
    return 0;
}
