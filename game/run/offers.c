#include "run/offers.h"

#include "faro/tr.h"
#include "run/run_bar.h"

#include <stdlib.h>
#include <string.h>

bool offers_open(offer_list *list, const match *played, const char *zone, const char *move) {
    *list =
        (offer_list){.zone = zone, .move = move, .scene = faro_game_decision(played->game).scene};
    return offers_refresh(list, played);
}

void offers_close(offer_list *list) {
    free(list->items);
    list->items = NULL;
    list->count = 0;
}

bool offers_are_current(const offer_list *list, const match *played) {
    return run_is_in_scene(played, list->scene) && !faro_game_decision(played->game).is_choice;
}

/* An option that is offered anew takes the place that it had. */
static offer *place_of(offer_list *list, const match *played, faro_entity entity) {
    faro_id definition = faro_entity_definition(played->game, entity);
    offer *place = NULL;
    for (int i = 0; i < list->count; i++) {
        offer *each = &list->items[i];
        if (each->entity == entity) {
            return each;
        }
        if (each->gone && each->bundle == 0 && each->shown.definition == definition) {
            place = each;
        }
    }
    return place != NULL ? place : &list->items[list->count++];
}

static void suggest_room(offer *read, const match *played) {
    faro_entity carried = faro_zone_first(played->game, run_zone(played, FARO_BATTLER_ZONE_BELT));
    faro_move drop = run_move(played, FARO_BATTLER_MOVE_DROP, carried);
    bool is_affordable =
        read->price <= run_hero_stat(played, FARO_RUNS_STAT_GOLD) || read->bundle != 0;
    if (read->refusal[0] != '\0' && is_affordable &&
        run_is_a(played, read->shown.definition, FARO_BATTLER_KIND_CONSUMABLE) &&
        faro_game_is_legal(played->game, &drop)) {
        size_t used = strlen(read->refusal);
        faro_format(read->refusal + used, sizeof read->refusal - used,
                    TR(" Select a consumable on the top bar to use or drop it."));
    }
}

static void read_offer(offer *read, const offer_list *list, const match *played,
                       faro_entity entity) {
    *read = (offer){.entity = entity,
                    .price = run_stat(played, entity, FARO_RUNS_STAT_PRICE),
                    .bundle = run_stat(played, entity, FARO_RUNS_STAT_BUNDLE),
                    .on_sale = run_stat(played, entity, FARO_RUNS_STAT_ON_SALE) != 0};
    exhibit_of_entity(&read->shown, played, entity);
    if (offers_are_current(list, played)) {
        run_judge(played, run_move(played, list->move, entity), read->refusal);
        suggest_room(read, played);
    }
}

bool offers_refresh(offer_list *list, const match *played) {
    faro_zone zone = run_zone(played, list->zone);
    for (int i = 0; i < list->count; i++) {
        offer *each = &list->items[i];
        each->gone = faro_entity_zone(played->game, each->entity) != zone;
        each->taken |= each->gone && faro_entity_exists(played->game, each->entity);
    }
    size_t most = (size_t)list->count + (size_t)faro_zone_count(played->game, zone);
    offer *items = realloc(list->items, (most + 1) * sizeof *items);
    if (items == NULL) {
        return false;
    }
    list->items = items;
    for (faro_entity entity = faro_zone_first(played->game, zone); entity != 0;
         entity = faro_entity_next(played->game, entity)) {
        read_offer(place_of(list, played, entity), list, played, entity);
    }
    return true;
}

lettering_entry offer_entry(const offer *shown, float size) {
    return (lettering_entry){shown->shown.title, &shown->shown.face.description, shown->refusal,
                             size, shown->refusal[0] != '\0'};
}

bool offers_take(const offer_list *list, stage *host, int index, faro_ui_rect origin) {
    faro_move move = run_move(host->match, list->move, list->items[index].entity);
    run_bar_expect(host, move.picks[0], origin);
    return stage_apply(host, &move);
}
