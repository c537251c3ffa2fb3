#include "overlays/overlays.h"

#include "faro/table.h"
#include "faro/tr.h"
#include "run/reading.h"
#include "run/run_display.h"
#include "run/run_views.h"
#include "screen/theme.h"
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
    bool is_playable;
    const faro_id
        *sorts; /* the table's stats, which stand in for cost and type unless they are 0 */
} pile;

typedef struct sorting_key {
    faro_number number;
    const char *word;
} sorting_key;

typedef struct sorted_item {
    sorting_key keys[FARO_MAX_SORTS];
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

static int compare_items(const void *first, const void *second) {
    const sorted_item *left = first;
    const sorted_item *right = second;
    int order = 0;
    for (int i = 0; i < FARO_MAX_SORTS && order == 0; i++) {
        faro_number one = left->keys[i].number;
        faro_number other = right->keys[i].number;
        order = one != other ? (one > other) - (one < other)
                             : strcmp(left->keys[i].word, right->keys[i].word);
    }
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

static sorting_key key_of_stat(const match *played, faro_entity card, faro_id stat) {
    faro_value value = match_stat(played, card, stat);
    if (faro_stat_get(played->content, stat).type == FARO_TYPE_WORD) {
        return (sorting_key){0, faro_title(played->content, FARO_WORD, (faro_id)value)};
    }
    return (sorting_key){value, ""};
}

/* The table's stat for an order, or 0. */
static faro_id stat_of_order(const pile *shown, int order) {
    return order == BY_COST || order == BY_TYPE ? shown->sorts[order - BY_COST] : 0;
}

static sorted_item sorting_keys(const pile *shown, const match *played, gallery_item item) {
    int order = shown->order;
    sorted_item keys = {.keys = {{0, ""}, {0, ""}}, .title = "", .item = item};
    if (order != AS_THEY_LIE) {
        keys.title = match_title(played, faro_entity_definition(played->game, item.value));
        keys.level = faro_entity_level(played->game, item.value);
    }
    if (stat_of_order(shown, order) != 0) {
        keys.keys[0] = key_of_stat(played, item.value, stat_of_order(shown, order));
        keys.keys[1] = key_of_stat(played, item.value, shown->sorts[order == BY_COST]);
    } else if (order == BY_COST) {
        keys.keys[0].number = sorting_cost(played, item.value);
    } else if (order == BY_TYPE) {
        keys.keys[0] = key_of_stat(played, item.value, played->ids.type);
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
        sorted[i] = sorting_keys(shown, played, cards->items[i]);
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
    faro_id table = faro_table_of_scene(played->content, faro_game_decision(played->game).scene);
    shown->sorts = faro_table_get(played->content, table)->sorts;
    if (shown->sorts[0] != 0 && can_sort(shown) &&
        faro_zone_sight(played->game, shown->zone, played->viewer) == FARO_SEEN_UNORDERED) {
        shown->order = BY_COST;
        sort(shown, played);
    }
    return true;
}

/* A relic or a consumable that the top bar has no room for is used from here. */
static void take_up(const pile *shown, stage *host, int index) {
    if (index != GALLERY_NONE && (shown->zone == run_zone(host->match, FARO_BATTLER_ZONE_RELICS) ||
                                  shown->zone == run_zone(host->match, FARO_BATTLER_ZONE_BELT))) {
        faro_entity tool = shown->cards.items[index].value;
        stage_close(host);
        stage_open(host, &tool_menu, tool);
    }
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
        take_up(shown, host, gallery_handle(&shown->cards, host, given));
    }
}

static bool open_hand(void *self, stage *host) {
    ((pile *)self)->is_playable = true;
    return open_pile(self, host);
}

static void hand_over(stage *host, faro_entity card, bool is_to_invoke) {
    host->run->card_to_take = card;
    host->run->is_to_invoke = is_to_invoke;
    stage_close(host);
}

/* A card answers as it does in the fan. */
static void handle_hand(void *self, stage *host, const input *given) {
    const faro_ui_event *event = &given->event;
    bool invokes =
        event->type == FARO_UI_KEY_PRESSED
            ? event->key == INVOKE_KEY || event->key == INVOKE_BUTTON
            : event->type == FARO_UI_POINTER_PRESSED && event->button == FARO_UI_SECONDARY;
    if (region_is(&given->activated, "item")) {
        hand_over(host, given->activated.pick, false);
    } else if (invokes && region_is(&given->under, "item")) {
        hand_over(host, given->under.pick, true);
    } else {
        handle_pile(self, host, given);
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
    faro_format(size, sizeof size,
                shown->holds_cards ? TR_PLURAL("%d card", "%d cards", count)
                                   : TR_PLURAL("%d item", "%d items", count),
                count);
    const char *form = shown->is_playable ? TR("%s. Choose one to play it.") : "%s";
    char text[320];
    faro_format(text, sizeof text,
                is_shuffled ? TR("%s, not in the order in which they will be drawn") : form, size);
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
    for (int order = 0; order < ORDER_COUNT; order++) {
        faro_id stat = stat_of_order(shown, order);
        orders[order] =
            stat != 0 ? faro_title(host->match->content, FARO_STAT, stat) : orders[order];
    }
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

static const char *hand_state(const void *self) {
    (void)self;
    return "hand";
}

const view hand_overlay = {.size = sizeof(pile),
                           .open = open_hand,
                           .close = close_pile,
                           .handle = handle_hand,
                           .update = update_pile,
                           .draw = draw_pile,
                           .state = hand_state};
