#include "overlays/overlays.h"

#include "faro/tr.h"
#include "run/reading.h"
#include "theme.h"
#include "widgets/controls.h"
#include "widgets/gallery.h"
#include "widgets/inputs.h"
#include "widgets/lettering.h"

#include <stdlib.h>
#include <string.h>

typedef enum pile_order { AS_THEY_LIE, BY_COST, BY_TYPE, BY_NAME, ORDER_COUNT } pile_order;

typedef struct pile {
    faro_zone zone;
    gallery cards;
    int order;
    bool holds_cards;
    bool can_upgrade;

} pile;

typedef struct sorted_item {
    faro_number cost;
    const char *type;
    const char *title;
    int level;
    gallery_item item;
} sorted_item;

static void close_pile(void *self) {
    gallery_close(&((pile *)self)->cards);
}

static void add_entity(pile *shown, const match *played, faro_entity entity) {
    faro_id definition = faro_entity_definition(played->game, entity);
    gallery_add(&shown->cards, entity, NULL);
    shown->holds_cards &=
        definition == 0 || faro_definition_kind(played->content, definition) == played->ids.card;
    shown->can_upgrade |=
        definition != 0 && faro_entity_level(played->game, entity) <
                               faro_definition_max_level(played->content, definition);
}

static bool open_pile(void *self, stage *host) {
    pile *shown = self;
    const match *played = host->match;
    shown->zone = host->opened_with;
    shown->holds_cards = true;
    int count = faro_zone_count(played->game, shown->zone);
    faro_entity *entities = calloc((size_t)count + 1, sizeof *entities);
    if (entities == NULL || !gallery_open(&shown->cards, FARO_TYPE_ENTITY, count)) {
        free(entities);
        return false;
    }
    faro_zone_view(played->game, shown->zone, played->viewer, entities, count);
    for (int i = 0; i < count; i++) {
        add_entity(shown, played, entities[i]);
    }
    free(entities);
    return true;
}

static int compare_items(const void *first, const void *second) {
    const sorted_item *left = first;
    const sorted_item *right = second;
    if (left->cost != right->cost) {
        return left->cost < right->cost ? -1 : 1;
    }
    int order = strcmp(left->type, right->type);
    order = order != 0 ? order : strcmp(left->title, right->title);
    order = order != 0 ? order : right->level - left->level;
    return order != 0 ? order : left->item.origin - right->item.origin;
}

/* X comes after the numbers, and what cannot be played comes last. */
static faro_number sorting_cost(const match *played, faro_entity card) {
    if (match_stat(played, card, played->ids.unplayable) != 0) {
        return FARO_NUMBER_MAX;
    }
    return match_stat(played, card, played->ids.x_cost) != 0
               ? FARO_NUMBER_MAX - 1
               : match_stat(played, card, played->ids.cost);
}

static sorted_item sorting_keys(const match *played, gallery_item item, int order) {
    sorted_item keys = {.type = "", .title = "", .item = item};
    if (order != AS_THEY_LIE) {
        keys.title = match_title(played, faro_entity_definition(played->game, item.value));
        keys.level = faro_entity_level(played->game, item.value);
    }
    if (order == BY_COST) {
        keys.cost = sorting_cost(played, item.value);
    } else if (order == BY_TYPE) {
        faro_id type = (faro_id)match_stat(played, item.value, played->ids.type);
        keys.type = faro_title(played->content, FARO_WORD, type);
    }
    return keys;
}

static void sort(pile *shown, const match *played) {
    gallery *cards = &shown->cards;
    sorted_item *sorted = calloc((size_t)cards->count + 1, sizeof *sorted);
    if (sorted == NULL) {
        return;
    }
    for (int i = 0; i < cards->count; i++) {
        sorted[i] = sorting_keys(played, cards->items[i], shown->order);
    }
    qsort(sorted, (size_t)cards->count, sizeof *sorted, compare_items);
    for (int i = 0; i < cards->count; i++) {
        cards->items[i] = sorted[i].item;
    }
    free(sorted);
    scroll_reveal(&cards->scroll, 0, 0);
}

static bool can_sort(const pile *shown) {
    return shown->holds_cards && shown->cards.count > 1;
}

static void handle_pile(void *self, stage *host, const input *given) {
    pile *shown = self;
    const faro_ui_event *event = &given->event;
    bool right_click = event->type == FARO_UI_POINTER_PRESSED && event->button == FARO_UI_SECONDARY;
    if (right_click || region_is(&given->activated, "close")) {
        stage_close(host);
    } else if (region_is(&given->activated, "upgrades")) {
        gallery_show_upgrades(&shown->cards, !shown->cards.shows_upgrades);
    } else if (can_sort(shown) && tabs_handle(given, "sort", ORDER_COUNT, &shown->order)) {
        sort(shown, host->match);
    } else {
        gallery_handle(&shown->cards, host, given);
    }
}

static bool update_pile(void *self, stage *host, float seconds) {
    return scroll_update(&((pile *)self)->cards.scroll, host, seconds);
}

static void draw_heading(const pile *shown, stage *host) {
    const match *played = host->match;
    faro_id zone = faro_zone_id(played->game, shown->zone);
    int count = shown->cards.count;
    bool is_shuffled = zone == played->ids.draw_zone && count > 1 &&
                       run_hero_stat(played, FARO_BATTLER_STAT_SEES_DRAW_ORDER) == 0;
    char size[96];
    (void)snprintf(size, sizeof size,
                   shown->holds_cards ? TR_PLURAL("%d card", "%d cards", count)
                                      : TR_PLURAL("%d item", "%d items", count),
                   count);
    char text[320];
    (void)snprintf(text, sizeof text,
                   is_shuffled ? TR("%s, not in the order in which they will be drawn") : "%s",
                   size);
    heading_draw(host->ui, faro_title(played->content, FARO_ZONE, zone),
                 (faro_ui_rect){240, 14, 800, 42});
    caption_draw(host->ui, text, (faro_ui_rect){240, 56, 800, 24});
    if (count == 0) {
        lettering_title(host->ui, TR("Nothing here"), SCREEN_RECT, 24, COLOUR_QUIET,
                        FARO_UI_CENTRE);
    }
}

static void draw_pile(void *self, stage *host) {
    const char *orders[ORDER_COUNT] = {TR("Unsorted"), TR("Cost"), TR("Type"), TR("Name")};
    pile *shown = self;
    /* Twice, as the scene's own text would show through between the cards. */
    veil_draw(host->ui);
    veil_draw(host->ui);
    draw_heading(shown, host);
    gallery_draw(&shown->cards, host, (faro_ui_rect){50, 84, 1180, 556});
    if (can_sort(shown)) {
        tabs_draw(host, "sort", orders, ORDER_COUNT, shown->order,
                  (faro_ui_rect){96, 656, 480, 50});
    }
    if (shown->can_upgrade) {
        region toggle = {.name = "upgrades",
                         .label = TR("Show upgrades"),
                         .rect = {604, 656, 360, 48},
                         .key = 'u'};
        toggle_draw(host, toggle, shown->cards.shows_upgrades);
    }
    region close = {.name = "close",
                    .label = TR("Close"),
                    .rect = {1004, 654, 180, 52},
                    .key = FARO_UI_KEY_ENTER};
    button_draw(host, close, BUTTON_PLAIN);
    gallery_draw_lit(&shown->cards, host);
}

const view pile_overlay = {.size = sizeof(pile),
                           .open = open_pile,
                           .close = close_pile,
                           .handle = handle_pile,
                           .update = update_pile,
                           .draw = draw_pile};
