#include "combat/gauges.h"

#include "combat/effects.h"
#include "combat/fighters.h"
#include "faro/table.h"
#include "faro/tr.h"
#include "screen/theme.h"
#include "widgets/artwork.h"
#include "widgets/card_face.h"
#include "widgets/controls.h"

#include <string.h>

#define GAUGE_SIZE 52.0F

/* Round the energy, clear of the widest hand. */
static const faro_ui_point places[MAX_GAUGES] = {{152, 566}, {152, 626}, {152, 684},
                                                 {34, 490},  {34, 430},  {34, 370}};

bool stat_is_own(const match *played, faro_id stat) {
    static const char *const kit_packs[] = {"faro:", "battler:", "counters:", "runs:"};
    const char *name = faro_full_name(played->content, FARO_STAT, stat);
    for (size_t i = 0; i < sizeof kit_packs / sizeof *kit_packs; i++) {
        if (strncmp(name, kit_packs[i], strlen(kit_packs[i])) == 0) {
            return false;
        }
    }
    faro_stat_info info = faro_stat_get(played->content, stat);
    return !info.hidden && (info.type == FARO_TYPE_NUMBER || info.type == FARO_TYPE_WORD ||
                            info.type == FARO_TYPE_BOOLEAN || info.type == FARO_TYPE_DEFINITION);
}

static bool is_a_maximum(const match *played, faro_id definition, faro_id stat) {
    faro_id other = 0;
    for (int i = 0; (other = faro_definition_stat_at(played->content, definition, i)) != 0; i++) {
        if (faro_stat_get(played->content, other).maximum == stat) {
            return true;
        }
    }
    return false;
}

bool stat_is_in_use(const match *played, faro_id definition, faro_id stat, faro_value value) {
    if (faro_stat_get(played->content, stat).type == FARO_TYPE_WORD) {
        return value != 0 && value != faro_definition_stat(played->content, definition, stat);
    }
    return value != 0 && !is_a_maximum(played, definition, stat);
}

const char *stat_format(const match *played, faro_id stat, faro_value value,
                        char text[FARO_NUMBER_TEXT_SIZE]) {
    switch (faro_stat_get(played->content, stat).type) {
    case FARO_TYPE_WORD:
        return faro_title(played->content, FARO_WORD, (faro_id)value);
    case FARO_TYPE_DEFINITION:
        return match_title(played, (faro_id)value);
    case FARO_TYPE_BOOLEAN:
        return value != 0 ? TR("yes") : TR("no");
    default:
        return faro_number_format(value, text);
    }
}

static faro_id hero_definition(const match *played) {
    return faro_entity_definition(played->game, faro_game_player(played->game, OWN_SEAT));
}

static bool pays_for_a_card(const match *played, faro_id stat) {
    const faro_id piles[] = {played->ids.hand_zone, played->ids.draw_zone,
                             played->ids.discard_zone};
    for (size_t i = 0; i < sizeof piles / sizeof *piles; i++) {
        for (faro_entity card = faro_zone_first(played->game, match_zone(played, piles[i]));
             card != 0; card = faro_entity_next(played->game, card)) {
            if (card_resource(played, faro_entity_definition(played->game, card)) == stat) {
                return true;
            }
        }
    }
    return false;
}

static bool has_widget(const match *played, faro_id stat) {
    faro_id combat = faro_find(played->content, FARO_SCENE, FARO_BATTLER_SCENE_COMBAT);
    return faro_scene_has_widget(played->content, combat, FARO_WIDGET_STAT, stat);
}

static bool deserves_a_gauge(const match *played, faro_id stat, faro_value value) {
    return stat_is_own(played, stat) && !has_widget(played, stat) &&
           (stat_is_in_use(played, hero_definition(played), stat, value) ||
            pays_for_a_card(played, stat));
}

static int index_of(const gauge_list *list, faro_id stat) {
    int index = 0;
    while (index < list->count && list->items[index].stat != stat) {
        index++;
    }
    return index;
}

bool gauges_lack(const gauge_list *list, const match *played, faro_id stat) {
    faro_entity hero = faro_game_player(played->game, OWN_SEAT);
    return index_of(list, stat) == MAX_GAUGES &&
           deserves_a_gauge(played, stat, match_stat(played, hero, stat));
}

/* Once shown, a gauge stays for the fight, so that the others keep their places. */
void gauges_change(gauge_list *list, const match *played, faro_id stat, faro_value value) {
    int index = index_of(list, stat);
    if (index == list->count) {
        if (index == MAX_GAUGES || !deserves_a_gauge(played, stat, value)) {
            return;
        }
        list->items[list->count++] = (gauge){.stat = stat};
    }
    if (list->items[index].value != value) {
        list->items[index] = (gauge){stat, value, {.duration = PULSE_SECONDS}};
    }
}

void gauges_read(gauge_list *list, const match *played, const backlog *coming) {
    faro_entity hero = faro_game_player(played->game, OWN_SEAT);
    faro_id definition = hero_definition(played);
    faro_id stat = 0;
    list->left_out = 0;
    for (int i = 0; (stat = faro_definition_stat_at(played->content, definition, i)) != 0; i++) {
        gauges_change(list, played, stat, backlog_stat(coming, played, hero, definition, stat));
        list->left_out += gauges_lack(list, played, stat);
    }
}

bool gauges_update(gauge_list *list, float seconds) {
    bool moved = false;
    for (int i = 0; i < list->count; i++) {
        moved |= faro_ui_tween_advance(&list->items[i].pulse, seconds);
    }
    return moved;
}

static void draw_gauge(const gauge *shown, stage *host, faro_ui_point centre) {
    const match *played = host->match;
    faro_type type = faro_stat_get(played->content, shown->stat).type;
    bool in_use = stat_is_in_use(played, hero_definition(played), shown->stat, shown->value);
    if (!in_use && type != FARO_TYPE_NUMBER) {
        return;
    }
    region part = {.name = "gauge",
                   .value = shown->stat,
                   .label = faro_title(played->content, FARO_STAT, shown->stat),
                   .rect = faro_ui_rect_around(centre, GAUGE_SIZE, GAUGE_SIZE)};
    stage_add_region(host, part);
    faro_ui_look look = {.zoom = effects_swell(host, &shown->pulse, 0.3F)};
    faro_ui_shape plate = {.radius = GAUGE_SIZE / 2,
                           .fill = COLOUR_PANEL,
                           .fill_bottom = COLOUR_PANEL_BOTTOM,
                           .border = COLOUR_BRASS,
                           .border_width = 2};
    faro_ui_draw_shape(host->ui, &plate, part.rect, &look);
    faro_id word = type == FARO_TYPE_WORD ? (faro_id)shown->value : 0;
    artwork_draw_icon(host->ui, artwork_of_stat(played, shown->stat, word), part.label,
                      faro_ui_rect_inset(part.rect, 6), &look);
    char number[FARO_NUMBER_TEXT_SIZE];
    const char *text = stat_format(played, shown->stat, shown->value, number);
    if (type == FARO_TYPE_NUMBER) {
        label_draw(host->ui, text, (faro_ui_point){centre.x + 18, centre.y + 16}, 46, 22, 0, &look);
    } else if (type != FARO_TYPE_BOOLEAN) {
        label_draw(host->ui, text, (faro_ui_point){centre.x, centre.y + 22}, 76, 16, 0, &look);
    }
}

void gauges_draw(const gauge_list *list, stage *host) {
    for (int i = 0; i < list->count; i++) {
        draw_gauge(&list->items[i], host, places[i]);
    }
    if (list->left_out > 0) {
        more_draw(host,
                  (region){.name = "more_gauges", .rect = (faro_ui_rect){8, 302, GAUGE_SIZE, 38}},
                  list->left_out);
    }
}
