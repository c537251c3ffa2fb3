#include "run/changes.h"

#include "faro/tr.h"
#include "run/reading.h"
#include "run/run_bar.h"
#include "screen/theme.h"
#include "widgets/controls.h"
#include "widgets/lettering.h"

#include <math.h>
#include <stdlib.h>

#define ENTRANCE_SECONDS 0.18F
#define PAUSE_END 2.1F
#define FLIGHT_SECONDS 0.45F
#define ROW_LIMIT 6
#define ROW_SCALE 0.9F
#define ROW_PITCH 204.0F
#define WAITING (-1.0F)

static const struct {
    const char *caption;
    const char *sound;
} manners[] = {
    [CHANGE_GAINED] = {TR_NOOP("Gained"), NULL},
    [CHANGE_LOST] = {TR_NOOP("Removed"), "remove"},
    [CHANGE_UPGRADED] = {TR_NOOP("Upgraded"), "upgrade"},
    [CHANGE_ENCHANTED] = {TR_NOOP("Enchanted"), "upgrade"},
    [CHANGE_TRANSFORMED] = {TR_NOOP("Transformed"), "upgrade"},
    [CHANGE_ALTERED] = {TR_NOOP("Changed"), "upgrade"},
};

void changes_free(changes *list) {
    free(list->items);
    *list = (changes){0};
}

/* Without the memory for it, a change goes unshown. */
static void add(changes *list, change_type type, const match *position, faro_entity item) {
    if (list->count == list->capacity) {
        int capacity = 2 * list->capacity + ROW_LIMIT;
        change *items = realloc(list->items, (size_t)capacity * sizeof *items);
        if (items == NULL) {
            return;
        }
        list->items = items;
        list->capacity = capacity;
    }
    change *added = &list->items[list->count++];
    *added = (change){.type = type, .item = item, .age = WAITING};
    exhibit_of_entity(&added->shown, position, item);
    if (type == CHANGE_GAINED && item == list->taken) {
        added->origin = list->taken_from;
    }
}

/* 0 if it has none. */
static faro_entity newest_attachment(const faro_game *game, faro_entity item) {
    faro_entity newest = faro_entity_first_attachment(game, item);
    while (faro_entity_next(game, newest) != 0) {
        newest = faro_entity_next(game, newest);
    }
    return newest;
}

static bool has_other_values(const match *earlier, const match *now, faro_entity card) {
    faro_id definition = faro_entity_definition(now->game, card);
    faro_id stat = 0;
    for (int i = 0; (stat = faro_definition_stat_at(now->content, definition, i)) != 0; i++) {
        faro_stat_info info = faro_stat_get(now->content, stat);
        if (!info.hidden && (info.type & FARO_TYPE_LIST) == 0 &&
            faro_entity_base_stat(earlier->game, card, stat) !=
                faro_entity_base_stat(now->game, card, stat)) {
            return true;
        }
    }
    return false;
}

enum { TRANSFORMED_CARD, TRANSFORMED_FORMER };

static bool is_in_transformation(const match *now, faro_entity item, int field) {
    faro_event event;
    for (int i = 0; run_next_event(now, FARO_RUNS_SIGNAL_CARD_TRANSFORMED, &i, &event);) {
        if (event.fields[field] == item) {
            return true;
        }
    }
    return false;
}

static void compare_item(changes *list, const match *earlier, const match *now, faro_entity item) {
    faro_entity attachment = newest_attachment(now->game, item);
    bool in_deck = faro_entity_zone(now->game, item) == run_zone(now, FARO_ZONE_DECK);
    bool was_in_fight = run_game_stat(earlier, FARO_RUNS_STAT_ENCOUNTER) != 0;
    int climbed = faro_entity_level(now->game, item) - faro_entity_level(earlier->game, item);
    if (faro_entity_zone(earlier->game, item) != faro_entity_zone(now->game, item)) {
        bool replaces = is_in_transformation(now, item, TRANSFORMED_CARD);
        add(list, replaces ? CHANGE_TRANSFORMED : CHANGE_GAINED, now, item);
    } else if (climbed != 0) {
        add(list, climbed > 0 ? CHANGE_UPGRADED : CHANGE_ALTERED, now, item);
    } else if (attachment != 0 && !faro_entity_exists(earlier->game, attachment)) {
        add(list, CHANGE_ENCHANTED, now, item);
    } else if (in_deck && !was_in_fight &&
               (attachment != newest_attachment(earlier->game, item) ||
                has_other_values(earlier, now, item))) {
        add(list, CHANGE_ALTERED, now, item);
    }
}

static void compare_zone(changes *list, const match *earlier, const match *now, const char *name) {
    faro_zone zone = run_zone(now, name);
    for (faro_entity item = faro_zone_first(earlier->game, zone); item != 0;
         item = faro_entity_next(earlier->game, item)) {
        if (faro_entity_zone(now->game, item) != zone && item != list->taken &&
            !is_in_transformation(now, item, TRANSFORMED_FORMER)) {
            add(list, CHANGE_LOST, earlier, item);
        }
    }
    for (faro_entity item = faro_zone_first(now->game, zone); item != 0;
         item = faro_entity_next(now->game, item)) {
        compare_item(list, earlier, now, item);
    }
}

void changes_find(changes *list, const match *earlier, const match *now) {
    compare_zone(list, earlier, now, FARO_ZONE_DECK);
    compare_zone(list, earlier, now, FARO_BATTLER_ZONE_RELICS);
    compare_zone(list, earlier, now, FARO_BATTLER_ZONE_BELT);
}

static bool pauses(const change *each) {
    return each->origin.width == 0;
}

static void begin(change *each, stage *host) {
    const char *sound = manners[each->type].sound;
    if (sound == NULL && each->shown.form == EXHIBIT_CARD) {
        sound = "card_draw";
    } else if (sound == NULL) {
        bool is_relic = run_is_a(host->match, each->shown.definition, FARO_BATTLER_KIND_RELIC);
        sound = is_relic ? "relic" : "consumable";
    }
    stage_sound(host, sound);
    each->age = pauses(each) ? 0 : PAUSE_END;
}

static void begin_waiting(changes *list, stage *host) {
    bool row_is_free = true;
    for (int i = 0; i < list->count; i++) {
        row_is_free &= !pauses(&list->items[i]) || list->items[i].age < 0;
    }
    list->row_length = row_is_free ? 0 : list->row_length;
    for (int i = 0; i < list->count; i++) {
        change *each = &list->items[i];
        if (each->age < 0 && (!pauses(each) || (row_is_free && list->row_length < ROW_LIMIT))) {
            each->slot = pauses(each) ? list->row_length++ : 0;
            begin(each, host);
        }
    }
}

bool changes_update(changes *list, stage *host, float seconds) {
    bool moved = list->count > 0;
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        change *each = &list->items[i];
        each->age += each->age < 0 ? 0 : seconds;
        if (each->age >= PAUSE_END + FLIGHT_SECONDS) {
            run_bar_pulse(host, each->item);
        } else if (kept++ != i) {
            list->items[kept - 1] = *each;
        }
    }
    list->count = kept;
    begin_waiting(list, host);
    return moved;
}

void changes_hurry(changes *list) {
    for (int i = 0; i < list->count; i++) {
        if (list->items[i].age >= 0) {
            list->items[i].age = fmaxf(list->items[i].age, PAUSE_END);
        }
    }
}

bool changes_carry(const changes *list, faro_entity item) {
    for (int i = 0; i < list->count; i++) {
        if (list->items[i].item == item && list->items[i].type == CHANGE_GAINED) {
            return true;
        }
    }
    return false;
}

static void draw_moving(const change *each, stage *host, faro_ui_point centre, faro_ui_look look) {
    if (each->shown.form == EXHIBIT_CARD) {
        card_face_draw(&each->shown.face, host->ui, centre, ROW_SCALE, &look);
    } else {
        exhibit_draw_badge(&each->shown, host, faro_ui_rect_around(centre, 76, 76), &look);
    }
}

static void draw_leaving(const change *each, stage *host, faro_ui_point from) {
    float gone = (each->age - PAUSE_END) / FLIGHT_SECONDS;
    faro_ui_rect home;
    if (host->settings.reduced_motion) {
        draw_moving(each, host, from, (faro_ui_look){.fade = gone});
    } else if (each->type == CHANGE_LOST || !run_bar_locate(host, each->item, &home)) {
        from.y += 90 * gone * gone;
        draw_moving(each, host, from, (faro_ui_look){.fade = gone, .angle = 14 * gone});
    } else {
        faro_ui_point to = faro_ui_rect_centre(home);
        float along = gone * gone * (3 - 2 * gone);
        float last_zoom = each->shown.form == EXHIBIT_CARD ? 0.14F : 0.45F;
        faro_ui_point centre = {from.x + (to.x - from.x) * along * along,
                                from.y + (to.y - from.y) * along};
        draw_moving(each, host, centre, (faro_ui_look){.zoom = 1 + (last_zoom - 1) * along});
    }
}

static void draw_held_up(const change *each, stage *host, faro_ui_point centre) {
    if (each->age < ENTRANCE_SECONDS) {
        float arrived = each->age / ENTRANCE_SECONDS;
        float zoom = host->settings.reduced_motion ? 1 : 0.7F + 0.3F * arrived;
        draw_moving(each, host, centre, (faro_ui_look){.zoom = zoom, .fade = 1 - arrived});
        return;
    }
    bool lost = each->type == CHANGE_LOST;
    faro_ui_rect rect = card_face_rect(centre, ROW_SCALE);
    faro_ui_draw_shape(host->ui, &(faro_ui_shape){.radius = 30, .fill = COLOUR_VEIL, .blur = 24},
                       faro_ui_rect_inset(rect, -12), NULL);
    exhibit_draw(&each->shown, host, rect, !lost);
    centre.y = rect.y + rect.height + 26;
    region caption = {.name = "change",
                      .value = each->slot,
                      .label = TR(manners[each->type].caption),
                      .rect = faro_ui_rect_around(centre, rect.width - 20, 34),
                      .unfocusable = true};
    stage_add_region(host, caption);
    panel_draw(host->ui, caption.rect);
    lettering_title(host->ui, caption.label, caption.rect, 19, lost ? COLOUR_BAD : COLOUR_GOOD,
                    FARO_UI_CENTRE);
}

void changes_draw(const changes *list, stage *host) {
    for (int i = 0; i < list->count; i++) {
        const change *each = &list->items[i];
        float column = (float)each->slot - (float)(list->row_length - 1) / 2;
        faro_ui_point place = pauses(each)
                                  ? (faro_ui_point){SCREEN_MIDDLE + column * ROW_PITCH, 330}
                                  : faro_ui_rect_centre(each->origin);
        if (each->age >= PAUSE_END) {
            draw_leaving(each, host, place);
        } else if (each->age >= 0) {
            draw_held_up(each, host, place);
        }
    }
}
