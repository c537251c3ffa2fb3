#include "combat/explanation.h"

#include "combat/vitals.h"

#include <stdio.h>

static void add_keywords(tooltip *tip, const match *played) {
    int count = tip->count;
    for (int i = 0; i < count; i++) {
        tooltip_add_keywords(tip, played, &tip->entries[i].body);
    }
}

static void add_valued_stat(tooltip *tip, const match *played, faro_entity entity, faro_id stat) {
    int index = tip->count;
    tooltip_add_stat(tip, played, entity, stat);
    if (tip->count == index) {
        return;
    }
    char number[FARO_NUMBER_TEXT_SIZE];
    char maximum[FARO_NUMBER_TEXT_SIZE];
    faro_id most = faro_stat_get(played->content, stat).maximum;
    tooltip_entry *entry = &tip->entries[index];
    (void)snprintf(entry->note, sizeof entry->note, "%s%s%s",
                   stat_format(played, stat, match_stat(played, entity, stat), number),
                   most == 0 ? "" : "/",
                   most == 0 ? "" : faro_number_format(match_stat(played, entity, most), maximum));
}

/* A creature's `values` are stats too, but have no description. */
static void add_own_stats(tooltip *tip, const match *played, const fighter *shown) {
    faro_id stat = 0;
    for (int i = 0; (stat = faro_definition_stat_at(played->content, shown->definition, i)) != 0;
         i++) {
        if (stat_is_own(played, stat) &&
            faro_description(played->content, FARO_STAT, stat)[0] != 0 &&
            stat_is_in_use(played, shown->definition, stat,
                           match_stat(played, shown->entity, stat))) {
            add_valued_stat(tip, played, shown->entity, stat);
        }
    }
}

static void add_statuses(tooltip *tip, const match *played, const fighter *shown, int first) {
    for (int i = first; i < shown->status_count; i++) {
        tooltip_add_entity_alone(tip, played, shown->statuses[i].entity);
    }
}

static void explain_fighter(tooltip *tip, const match *played, const fighter *shown) {
    const known_ids *ids = &played->ids;
    if (shown->side != SIDE_HERO) {
        tooltip_add_entity_alone(tip, played, shown->entity);
        tip->entries[0].art = NULL;
    }
    intent_explain(&shown->plan, played, shown->entity, tip);
    if (shown->is_minion != 0 || shown->guards != 0) {
        tooltip_add_stat(tip, played, 0, shown->guards != 0 ? ids->guards : ids->minion);
    }
    if (shown->block > 0) {
        add_valued_stat(tip, played, shown->entity, ids->block);
    }
    add_statuses(tip, played, shown, 0);
    tooltip_add_changed_stats(tip, played, shown->entity);
    if (shown->side != SIDE_HERO) {
        add_own_stats(tip, played, shown);
    }
    add_keywords(tip, played);
}

static void explain_part_of(tooltip *tip, const match *played, const fighter *shown,
                            const region *part) {
    if (region_is(part, "intent")) {
        intent_explain(&shown->plan, played, shown->entity, tip);
        add_keywords(tip, played);
    } else if (region_is(part, "statuses")) {
        add_statuses(tip, played, shown, vitals_status_count(shown));
    } else {
        explain_fighter(tip, played, shown);
    }
}

static void explain_lacking_gauges(tooltip *tip, const match *played, const gauge_list *gauges) {
    faro_entity hero = faro_game_player(played->game, OWN_SEAT);
    faro_id definition = faro_entity_definition(played->game, hero);
    faro_id stat = 0;
    for (int i = 0; (stat = faro_definition_stat_at(played->content, definition, i)) != 0; i++) {
        if (gauges_lack(gauges, played, stat)) {
            add_valued_stat(tip, played, hero, stat);
        }
    }
}

static void explain(tooltip *tip, board *shown, const match *played, const region *part) {
    faro_entity hero = faro_game_player(played->game, OWN_SEAT);
    const shown_card *card = cards_find(&shown->cards, part->value);
    const fighter *whole = fighters_find(&shown->fighters, part->value);
    if (region_is(part, "energy")) {
        add_valued_stat(tip, played, hero, played->ids.energy);
        add_valued_stat(tip, played, hero, played->ids.max_energy);
    } else if (region_is(part, "gauge")) {
        add_valued_stat(tip, played, hero, (faro_id)part->value);
    } else if (region_is(part, "more_gauges")) {
        explain_lacking_gauges(tip, played, &shown->frame.gauges);
    } else if (region_is(part, "pile")) {
        faro_id zone = faro_zone_id(played->game, part->value);
        tooltip_add(tip, part->label, faro_description(played->content, FARO_ZONE, zone));
    } else if (region_is(part, "status")) {
        tooltip_add_entity(tip, played, part->value);
        tooltip_add_changed_stats(tip, played, part->value);
    } else if (region_is(part, "card") && card != NULL) {
        card_face_explain(&card->face, played, tip);
    } else if (whole != NULL) {
        explain_part_of(tip, played, whole, part);
    }
}

void explanation_draw(explanation *told, board *shown, const stage *host) {
    const region *part = &host->hovered;
    if (region_equals(part, &told->hushed) && !host->by_keys) {
        return;
    }
    told->hushed = (region){0};
    if (!region_equals(&told->of, part) || part->name == NULL) {
        told->of = *part;
        told->tip.count = 0;
        explain(&told->tip, shown, host->match, part);
    }
    told->tip.anchor = part->rect;
    const shown_card *card =
        region_is(part, "card") ? cards_find(&shown->cards, part->value) : NULL;
    if (card != NULL) {
        told->tip.anchor = card_face_rect(card->goal.centre, card->goal.scale);
    }
    tooltip_draw(&told->tip, host->ui);
}
