#include "wording.h"

#include "faro/names.h"
#include "faro/tr.h"
#include "items.h"

typedef struct wording {
    const char *signal;
    const char *pattern;
    bool (*applies)(const moment *now); /* if set, the row counts only when this holds */
} wording;

static bool has_the_kit(const moment *now) {
    return now->view->has_kit;
}

static bool is_between_fights(const moment *now) {
    return now->view->has_kit && !now->fighting;
}

static bool has_a_run(const moment *now) {
    return now->view->has_run;
}

static bool is_won_in_a_run(const moment *now) {
    return now->view->has_run && now->event.fields[0] != 0;
}

static bool is_wholly_blocked(const moment *now) {
    return now->event.fields[2] == 0;
}

static bool is_shown_zone(const viewpoint *view, faro_zone zone) {
    return zone != 0 && !faro_zone_get(view->content, faro_zone_id(view->game, zone)).hidden;
}

bool comes_later(const moment *now, int places, const char *signal, faro_event *later) {
    const viewpoint *view = now->view;
    return faro_game_event(view->game, now->index + places, view->viewer, later) &&
           later->signal == faro_find(view->content, FARO_SIGNAL, signal);
}

/* A draw is told from its move, whose zone says who drew even if the card is hidden. */
static bool is_a_draw(const moment *now) {
    faro_event later;
    return faro_zone_seat(now->view->game, now->event.fields[2]) != FARO_NO_SEAT &&
           (comes_later(now, 1, FARO_SIGNAL_DRAWN, &later) ||
            (comes_later(now, 1, FARO_SIGNAL_ENTERED_PLAY, &later) &&
             comes_later(now, 2, FARO_SIGNAL_DRAWN, &later)));
}

static bool is_zone(const moment *now, faro_zone zone, const char *name) {
    return zone != 0 && zone == zone_named(now->view, name);
}

static bool is_fight_pile(const moment *now, faro_zone zone) {
    return is_zone(now, zone, FARO_BATTLER_ZONE_DRAW) ||
           is_zone(now, zone, FARO_BATTLER_ZONE_HAND) ||
           is_zone(now, zone, FARO_BATTLER_ZONE_DISCARD);
}

/* Whatever else arrives in a zone of the kit has a signal of its own, or is on the screen. */
static bool is_worth_telling(const moment *now, faro_zone zone) {
    const viewpoint *view = now->view;
    if (!view->has_kit || !is_built_in(view, FARO_ZONE, faro_zone_id(view->game, zone))) {
        return is_shown_zone(view, zone);
    }
    return now->fighting && is_fight_pile(now, zone);
}

static bool moves_in_sight(const moment *now) {
    return is_worth_telling(now, now->event.fields[2]);
}

/* Whether an event still to come has this signal and this subject. */
static bool is_followed_by(const moment *now, const char *signal) {
    faro_event later;
    for (int i = 1; now->index + i < faro_game_event_count(now->view->game); i++) {
        if (comes_later(now, i, signal, &later) && later.fields[0] == now->event.fields[0]) {
            return true;
        }
    }
    return false;
}

static bool turn_has_passed(const viewpoint *view) {
    faro_id turn = faro_find(view->content, FARO_STAT, FARO_BATTLER_STAT_TURN);
    return faro_entity_stat(view->earlier, faro_game_entity(view->earlier), turn) !=
           game_stat(view, FARO_BATTLER_STAT_TURN);
}

/* The moves that every turn of a fight makes, and those that another signal tells of. */
static bool is_routine_in_a_fight(const moment *now) {
    const faro_value *fields = now->event.fields;
    return now->view->has_kit && is_fight_pile(now, fields[2]) &&
           (seat_of_player(now->view, now->event.cause) != FARO_NO_SEAT ||
            is_zone(now, fields[1], FARO_BATTLER_ZONE_PLAYING) ||
            is_followed_by(now, FARO_BATTLER_SIGNAL_CARD_DISCARDED) ||
            (is_zone(now, fields[1], FARO_BATTLER_ZONE_DISCARD) &&
             is_zone(now, fields[2], FARO_BATTLER_ZONE_DRAW)) ||
            (is_zone(now, fields[1], FARO_BATTLER_ZONE_HAND) &&
             is_zone(now, fields[2], FARO_BATTLER_ZONE_DISCARD) && turn_has_passed(now->view)));
}

static bool comes_from_aside(const moment *now) {
    return is_zone(now, now->event.fields[1], FARO_BATTLER_ZONE_ASIDE) && moves_in_sight(now);
}

faro_zone zone_at_the_time(const moment *now) {
    const faro_game *game = now->view->game;
    faro_entity subject = now->event.fields[0];
    faro_event later;
    for (int i = 1; subject != 0 && now->index + i < faro_game_event_count(game); i++) {
        if (comes_later(now, i, FARO_SIGNAL_MOVED, &later) && later.fields[0] == subject) {
            return later.fields[1];
        }
    }
    return faro_entity_zone(game, subject);
}

static bool lands_in_a_pile(const moment *now) {
    faro_zone zone = zone_at_the_time(now);
    return is_worth_telling(now, zone) || is_zone(now, zone, FARO_ZONE_DECK);
}

static bool stays_in_its_zone(const moment *now) {
    return !now->view->has_kit && now->event.fields[1] == now->event.fields[2] &&
           faro_zone_slot(now->view->game, now->event.fields[1], 0) == 0;
}

static bool changes_its_slot(const moment *now) {
    return now->event.fields[0] != 0 && now->event.fields[1] == now->event.fields[2] &&
           faro_zone_slot(now->view->game, now->event.fields[1], 0) != 0 && moves_in_sight(now);
}

/* An event does not say which slot, so only the one where the entity has ended up is known. */
static bool comes_to_rest_in_a_slot(const moment *now) {
    const viewpoint *view = now->view;
    return changes_its_slot(now) && !is_followed_by(now, FARO_SIGNAL_MOVED) &&
           faro_entity_zone(view->game, now->event.fields[0]) == now->event.fields[2] &&
           faro_zone_sight(view->game, now->event.fields[2], view->viewer) == FARO_SEEN;
}

static bool is_hidden(const moment *now) {
    return now->event.fields[0] == 0 && (!now->view->has_kit || now->fighting);
}

static bool was_on_a_survivor(const moment *now) {
    const viewpoint *view = now->view;
    faro_entity subject = now->event.fields[0];
    return now->fighting && faro_entity_zone(view->earlier, subject) == 0 &&
           faro_entity_exists(view->game, faro_entity_owner(view->earlier, subject)) &&
           faro_definition_kind(view->content, now->event.definition) ==
               faro_find(view->content, FARO_KIND, FARO_BATTLER_KIND_STATUS);
}

static bool changes_a_shown_number(const moment *now) {
    faro_stat_info info = faro_stat_get(now->view->content, (faro_id)now->event.fields[1]);
    return !info.hidden && info.type == FARO_TYPE_NUMBER && now->event.fields[0] != 0;
}

static bool joins_the_fight(const moment *now) {
    return now->fighting &&
           (is_of_kind(now->view, now->event.definition, FARO_BATTLER_KIND_ENEMY) ||
            is_of_kind(now->view, now->event.definition, FARO_BATTLER_KIND_ALLY));
}

static bool was_in(const moment *now, const char *zone) {
    return now->view->has_kit &&
           is_zone(now, faro_entity_zone(now->view->earlier, now->event.fields[0]), zone);
}

static bool was_in_the_deck(const moment *now) {
    return was_in(now, FARO_ZONE_DECK);
}

/* A consumable that is used up has been told of. */
static bool was_a_possession(const moment *now) {
    moment past = *now;
    past.index = -1;
    return was_in(now, FARO_BATTLER_ZONE_RELICS) ||
           (was_in(now, FARO_BATTLER_ZONE_BELT) &&
            !is_followed_by(&past, FARO_BATTLER_SIGNAL_USED));
}

static bool is_a_card(const moment *now) {
    return is_of_kind(now->view, now->event.definition, FARO_KIND_CARD);
}

/* What is made and changed in one move, such as an upgraded reward, is first seen as it ends up. */
static bool is_new_or_gone(const moment *now) {
    return now->view->has_kit && (!faro_entity_exists(now->view->earlier, now->event.fields[0]) ||
                                  !faro_entity_exists(now->view->game, now->event.fields[0]));
}

static bool goes_without_saying(const moment *now) {
    return now->tidying || is_new_or_gone(now);
}

static bool changes(const moment *now, const char *stat) {
    return now->view->has_kit && now->event.fields[0] == hero_of(now->view) &&
           is_named(now->view, FARO_STAT, (faro_id)now->event.fields[1], stat);
}

static bool is_a_rise(const moment *now) {
    return now->event.fields[3] > now->event.fields[2];
}

static bool changes_a_resource(const moment *now) {
    const viewpoint *view = now->view;
    return changes(now, FARO_RUNS_STAT_GOLD) ||
           (view->has_kit && !now->tidying && now->event.fields[0] == hero_of(view) &&
            is_own_stat(view, (faro_id)now->event.fields[1]) && changes_a_shown_number(now));
}

static bool raises_a_resource(const moment *now) {
    return changes_a_resource(now) && is_a_rise(now);
}

static bool spends_a_resource(const moment *now) {
    return changes_a_resource(now) &&
           (now->event.cause == hero_of(now->view) ||
            is_of_kind(now->view, now->event.cause_definition, FARO_KIND_CARD));
}

/* The card's cost has said so. */
static bool pays_for_a_card(const moment *now) {
    return now->fighting && spends_a_resource(now) && now->event.cause == hero_of(now->view);
}

bool has_a_standing_cause(const moment *now) {
    return is_of_kind(now->view, now->event.cause_definition, FARO_BATTLER_KIND_STATUS) ||
           is_of_kind(now->view, now->event.cause_definition, FARO_BATTLER_KIND_RELIC);
}

/* A new turn's energy is on the screen. */
static bool gives_energy(const moment *now) {
    return changes(now, FARO_BATTLER_STAT_ENERGY) && is_a_rise(now) && now->fighting &&
           (!turn_has_passed(now->view) || has_a_standing_cause(now));
}

static bool changes_the_heros_health(const moment *now) {
    return changes(now, FARO_BATTLER_STAT_MAX_HP);
}

static bool changes_an_own_word(const moment *now) {
    faro_id stat = (faro_id)now->event.fields[1];
    return now->view->has_kit && !now->tidying && is_own_stat(now->view, stat) &&
           faro_stat_get(now->view->content, stat).type == FARO_TYPE_WORD &&
           now->event.fields[3] != 0 && !is_new_or_gone(now);
}

static bool opens_a_difficulty(const moment *now) {
    const viewpoint *view = now->view;
    bool exists = false;
    if (is_named(view, FARO_STAT, (faro_id)now->event.fields[1], FARO_RUNS_STAT_OPEN_DIFFICULTY)) {
        for (faro_id id = 1; id <= faro_count(view->content, FARO_DEFINITION); id++) {
            exists |=
                defined_stat(view, id, FARO_RUNS_STAT_FROM_DIFFICULTY) >= now->event.fields[3];
        }
    }
    return exists && is_a_rise(now);
}

/* The first row that applies to an event words it. The kit's other signals are not told. */
static const wording wordings[] = {
    {FARO_BATTLER_SIGNAL_FIGHT_STARTED, TR_NOOP("a fight begins"), has_a_run},
    {FARO_BATTLER_SIGNAL_FIGHT_ENDED, TR_NOOP("the fight is won"), is_won_in_a_run},
    /* Translators: in these lines, a part in square brackets is left out if it has no value */
    {FARO_BATTLER_SIGNAL_CARD_PLAYING, TR_NOOP("you played {0}[ on {1}]"), has_the_kit},
    {FARO_BATTLER_SIGNAL_CARD_DISCARDED, TR_NOOP("you discarded {*}"), has_the_kit},
    {FARO_BATTLER_SIGNAL_CARD_EXHAUSTED, TR_NOOP("you exhausted {*}"), has_the_kit},
    {FARO_BATTLER_SIGNAL_CARD_RETAINED, TR_NOOP("you kept {*}"), has_the_kit},
    {FARO_BATTLER_SIGNAL_ENEMY_ACTING, TR_NOOP("{0} used {1}"), NULL},
    {FARO_BATTLER_SIGNAL_ALLY_ACTING, TR_NOOP("{0} used {1}"), NULL},
    {FARO_BATTLER_SIGNAL_PHASE_CHANGED, TR_NOOP("{0} entered a new phase"), NULL},
    {FARO_BATTLER_SIGNAL_FLED, TR_NOOP("{0} fled"), NULL},
    {FARO_BATTLER_SIGNAL_REVIVED, TR_NOOP("{0} rose again"), NULL},
    {FARO_BATTLER_SIGNAL_CARD_INVOKED, TR_NOOP("you invoked {0}"), NULL},
    {FARO_BATTLER_SIGNAL_USED, TR_NOOP("you used {0}[ on {1}]"), NULL},
    {FARO_BATTLER_SIGNAL_DAMAGED, TR_NOOP("{0} blocked {3} damage[ from {c}]"), is_wholly_blocked},
    {FARO_BATTLER_SIGNAL_DAMAGED, TR_NOOP("{0} took {2} damage[ from {c}][ and blocked {3}]"),
     NULL},
    {FARO_BATTLER_SIGNAL_BLOCK_GAINED, TR_NOOP("{0} gained {1} block[ from {c}]"), NULL},
    {FARO_BATTLER_SIGNAL_HEALED, TR_NOOP("{0} healed {1}[ from {c}]"), NULL},
    {FARO_BATTLER_SIGNAL_STATUS_APPLIED, NULL, is_between_fights},
    {FARO_BATTLER_SIGNAL_STATUS_APPLIED, TR_NOOP("{0} got {2} {1}[ from {c}]"), NULL},
    {FARO_BATTLER_SIGNAL_DIED, TR_NOOP("{0} died"), NULL},
    {FARO_RUNS_SIGNAL_OBTAINED, TR_NOOP("{*} joined your deck"), is_a_card},
    {FARO_RUNS_SIGNAL_OBTAINED, TR_NOOP("you got {*}"), NULL},
    {FARO_SIGNAL_UPGRADED, NULL, is_new_or_gone},
    {FARO_SIGNAL_UPGRADED, TR_NOOP("{0} was upgraded"), NULL},
    {FARO_SIGNAL_SHUFFLED, NULL, is_between_fights},
    {FARO_SIGNAL_SHUFFLED, TR_NOOP("{0} was shuffled"), NULL},
    {FARO_SIGNAL_CREATED, TR_NOOP("{*} joined the fight"), joins_the_fight},
    {FARO_SIGNAL_CREATED, TR_NOOP("{*} appeared in {z}"), lands_in_a_pile},
    {FARO_SIGNAL_CREATED, TR_NOOP("{*} appeared out of sight"), is_hidden},
    {FARO_SIGNAL_DESTROYED, TR_NOOP("{o} lost {*}"), was_on_a_survivor},
    {FARO_SIGNAL_DESTROYED, TR_NOOP("{*} left your deck"), was_in_the_deck},
    {FARO_SIGNAL_DESTROYED, TR_NOOP("you lost {*}"), was_a_possession},
    {FARO_SIGNAL_DESTROYED, NULL, has_the_kit},
    {FARO_SIGNAL_DESTROYED, TR_NOOP("{*} left the game"), NULL},
    {FARO_SIGNAL_MOVED, NULL, stays_in_its_zone},
    {FARO_SIGNAL_MOVED, TR_NOOP("{k} drew {*}"), is_a_draw},
    {FARO_SIGNAL_MOVED, NULL, is_routine_in_a_fight},
    {FARO_SIGNAL_MOVED, TR_NOOP("{*} went to {p} of {2}"), comes_to_rest_in_a_slot},
    {FARO_SIGNAL_MOVED, TR_NOOP("{*} moved within {2}"), changes_its_slot},
    {FARO_SIGNAL_MOVED, TR_NOOP("{*} went to {2}"), comes_from_aside},
    {FARO_SIGNAL_MOVED, TR_NOOP("{*} went[ from {1}] to {2}"), moves_in_sight},
    {FARO_SIGNAL_STAT_CHANGED, TR_NOOP("you gained {d} {1}[ from {c}]"), raises_a_resource},
    {FARO_SIGNAL_STAT_CHANGED, TR_NOOP("you gained {d} {1}[ from {c}]"), gives_energy},
    {FARO_SIGNAL_STAT_CHANGED, NULL, pays_for_a_card},
    {FARO_SIGNAL_STAT_CHANGED, TR_NOOP("you spent {d} {1}"), spends_a_resource},
    {FARO_SIGNAL_STAT_CHANGED, TR_NOOP("you lost {d} {1}[ to {c}]"), changes_a_resource},
    {FARO_SIGNAL_STAT_CHANGED, TR_NOOP("your maximum hp went from {2} to {3}"),
     changes_the_heros_health},
    {FARO_SIGNAL_STAT_CHANGED, TR_NOOP("{'} {1} is now {3}"), changes_an_own_word},
    {FARO_SIGNAL_STAT_CHANGED, TR_NOOP("difficulty {3} is now open"), opens_a_difficulty},
    {FARO_SIGNAL_STAT_CHANGED, NULL, has_the_kit},
    {FARO_SIGNAL_STAT_CHANGED, TR_NOOP("{'} {1} went from {2} to {3}"), changes_a_shown_number},
    {FARO_SIGNAL_ENCHANTED, NULL, is_new_or_gone},
    {FARO_SIGNAL_ENCHANTED, TR_NOOP("{0} gained {1}"), NULL},
    {FARO_SIGNAL_DISENCHANTED, NULL, goes_without_saying},
    {FARO_SIGNAL_DISENCHANTED, TR_NOOP("{0} lost {1}"), NULL},
};

const char *wording_for(const moment *now) {
    const viewpoint *view = now->view;
    for (int i = 0; i < COUNT_OF(wordings); i++) {
        const wording *each = &wordings[i];
        if (is_named(view, FARO_SIGNAL, now->event.signal, each->signal) &&
            (!each->applies || each->applies(now))) {
            return each->pattern;
        }
    }
    /* In the kit's scenes, a game's signals are for its listeners, whose effects are told. */
    bool in_a_kit_scene =
        view->has_kit && is_built_in(view, FARO_SCENE, faro_game_decision(view->earlier).scene);
    return in_a_kit_scene || is_built_in(view, FARO_SIGNAL, now->event.signal) ? NULL : "";
}
