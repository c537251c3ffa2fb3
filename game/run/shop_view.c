#include "run/run_views.h"

#include "faro/tr.h"
#include "run/emblems.h"
#include "run/offers.h"
#include "run/run_bar.h"
#include "run/scenery.h"
#include "screen/theme.h"
#include "widgets/lettering.h"
#include "widgets/scroll.h"

#include <math.h>

#define CARD_SCALE 0.84F
#define CARDS_ACROSS 5
#define CARDS_IN_A_TIGHT_ROW 7
#define NARROWEST_CARD_GAP 8.0F
#define WIDEST_TILE 118.0F
#define NARROWEST_TILE 88.0F
#define TILE_HEIGHT 122.0F
#define PRICE_HEIGHT 36.0F
#define HEADING_HEIGHT 28.0F
#define SHELF_GAP 22.0F
#define PADDING 20.0F

/* A picture of the shop has the left of the screen for its keeper. */
static const faro_ui_rect usual_counter = {296, 100, 972, 546};

static const struct {
    const char *kind;
    const char *heading;
} shelves[] = {{FARO_KIND_CARD, TR_NOOP("Cards")},
               {FARO_BATTLER_KIND_RELIC, TR_NOOP("Relics")},
               {FARO_BATTLER_KIND_CONSUMABLE, TR_NOOP("Consumables")},
               {FARO_RUNS_KIND_OPTION, TR_NOOP("Services")}};

enum { CARD_SHELF, SHELF_COUNT = sizeof shelves / sizeof *shelves };

typedef struct shop {
    offer_list wares;
    scroll_area scroll;
    float card_width;
    float tile_width;
    int lit;

    faro_ui_rect lit_rect;
} shop;

static bool open_shop(void *self, stage *host) {
    return offers_open(&((shop *)self)->wares, host->match, FARO_RUNS_ZONE_WARES,
                       FARO_RUNS_MOVE_BUY);
}

static void close_shop(void *self) {
    offers_close(&((shop *)self)->wares);
}

static void observe_shop(void *self, stage *host) {
    shop *shown = self;
    if (run_has_event(host->match, FARO_RUNS_SIGNAL_BOUGHT)) {
        stage_sound(host, "buy");
    }
    if (offers_are_current(&shown->wares, host->match)) {
        offers_refresh(&shown->wares, host->match);
    }
}

static void handle_shop(void *self, stage *host, const input *given) {
    shop *shown = self;
    if (scenery_handle(host, given) || scroll_handle(&shown->scroll, host, given)) {
        return;
    }
    if (region_is(&given->activated, "ware")) {
        offers_take(&shown->wares, host, (int)given->activated.value, given->activated.rect);
    }
}

static bool update_shop(void *self, stage *host, float seconds) {
    return scroll_update(&((shop *)self)->scroll, host, seconds);
}

static bool is_tile(faro_ui_rect rect) {
    return rect.width <= WIDEST_TILE;
}

static void draw_goods(const offer *ware, stage *host, faro_ui_rect rect, bool lit) {
    if (!is_tile(rect)) {
        exhibit_draw(&ware->shown, host, rect, lit && ware->refusal[0] == '\0');
    } else {
        faro_ui_point centre = {rect.x + rect.width / 2, rect.y + 38};
        exhibit_draw_badge(
            &ware->shown, host, faro_ui_rect_around(centre, 60, 60),
            &(faro_ui_look){.zoom = lit ? 1.12F : 1, .fade = ware->refusal[0] != '\0' ? 0.35F : 0});
        faro_ui_rect name = {rect.x + 3, rect.y + 70, rect.width - 6, rect.height - 72};
        lettering_line(host->ui, ware->shown.title, name, 15, COLOUR_TEXT, FARO_UI_CENTRE);
    }
    if (ware->on_sale) {
        faro_ui_rect tag = {rect.x + rect.width - 62, rect.y + (is_tile(rect) ? -8.0F : 44.0F), 70,
                            28};
        faro_ui_look look = {.angle = 12};
        faro_ui_shape plate = {
            .radius = 6, .fill = COLOUR_GOOD, .border = COLOUR_INK, .border_width = 2};
        faro_ui_draw_shape(host->ui, &plate, tag, &look);
        faro_ui_text text = {.text = TR("Sale"),
                             .face = FARO_UI_BOLD,
                             .size = 18,
                             .minimum_size = 9,
                             .colour = COLOUR_INK,
                             .unscaled = true};
        faro_ui_draw_text(host->ui, &text, tag, &look);
    }
}

static void draw_price(const offer *ware, stage *host, faro_ui_rect goods) {
    faro_ui_rect tag = {goods.x, goods.y + goods.height + 5, goods.width, 28};
    faro_ui_colour colour = ware->on_sale ? COLOUR_GOOD : COLOUR_ACCENT;
    if (ware->refusal[0] != '\0') {
        colour = COLOUR_BAD;
        faro_ui_point centre =
            is_tile(goods) ? (faro_ui_point){goods.x + 13, goods.y + 14}
                           : (faro_ui_point){tag.x + tag.width / 2 + 56, tag.y + tag.height / 2};
        emblem_draw(host, EMBLEM_LOCK, faro_ui_rect_around(centre, 20, 20), NULL);
    }
    emblem_draw_price(host, ware->price, tag, colour);
}

static void draw_ware(shop *shown, stage *host, int index, faro_ui_rect rect) {
    const offer *ware = &shown->wares.items[index];
    if (ware->gone) {
        faro_ui_shape outline = {.radius = 10, .border = COLOUR_EDGE, .border_width = 1.5F};
        faro_ui_draw_shape(host->ui, &outline, rect, NULL);
        lettering_title(host->ui, TR("Sold"), rect, 19, COLOUR_QUIET, FARO_UI_CENTRE);
        return;
    }
    region part = {.name = "ware",
                   .value = index,
                   .label = ware->shown.title,
                   .rect = rect,
                   .disabled = ware->refusal[0] != '\0',
                   .preferred = true,
                   .pick_type = FARO_TYPE_ENTITY,
                   .pick = ware->entity};
    bool lit = is_tile(rect) ? row_draw(host, part, !part.disabled) : stage_add_region(host, part);
    if (lit) {
        shown->lit = index;
        shown->lit_rect = rect;
    }
    draw_goods(ware, host, rect, lit);
    draw_price(ware, host, rect);
}

static bool is_on_shelf(const shop *shown, const match *played, int index, int shelf) {
    return run_is_a(played, shown->wares.items[index].shown.definition, shelves[shelf].kind);
}

static int count_on_shelf(const shop *shown, const match *played, int shelf) {
    int count = 0;
    for (int i = 0; i < shown->wares.count; i++) {
        count += is_on_shelf(shown, played, i, shelf);
    }
    return count;
}

/* Draws a shelf from the corner of `row`, in as many rows as it needs, and returns its bottom. */
static float draw_shelf(shop *shown, stage *host, int shelf, faro_ui_rect row, float gap) {
    faro_ui_rect cell = {row.x, row.y, shown->tile_width, TILE_HEIGHT};
    if (shelf == CARD_SHELF) {
        cell.width = shown->card_width;
        cell.height = roundf(CARD_HEIGHT * cell.width / CARD_WIDTH);
    }
    for (int i = 0; i < shown->wares.count; i++) {
        if (!is_on_shelf(shown, host->match, i, shelf)) {
            continue;
        }
        if (cell.x + cell.width > row.x + row.width + 1) {
            cell.x = row.x;
            cell.y += cell.height + PRICE_HEIGHT + 12;
        }
        draw_ware(shown, host, i, cell);
        cell.x += cell.width + gap;
    }
    return cell.y + cell.height + PRICE_HEIGHT + 8;
}

/* A card or two past a full row make all smaller: a second row would push the rest out of sight. */
static float draw_cards(shop *shown, stage *host, faro_ui_rect room) {
    int cards = count_on_shelf(shown, host->match, CARD_SHELF);
    if (cards == 0) {
        return room.y;
    }
    float count = (float)(cards <= CARDS_IN_A_TIGHT_ROW ? cards : CARDS_ACROSS);
    float width = fminf(CARD_WIDTH * CARD_SCALE, floorf(room.width / count) - NARROWEST_CARD_GAP);
    shown->card_width = width;
    float gap = floorf(fminf(44, (room.width - count * width) / (count - 0.5F)));
    float used = count * (width + gap) - gap;
    faro_ui_rect row = {roundf(room.x + (room.width - used) / 2), room.y + 8, used, 0};
    return draw_shelf(shown, host, CARD_SHELF, row, gap);
}

static float fitting_tile_width(const shop *shown, const match *played, float width, float gap) {
    float tiles = 0;
    width += SHELF_GAP;
    for (int shelf = CARD_SHELF + 1; shelf < SHELF_COUNT; shelf++) {
        float count = (float)count_on_shelf(shown, played, shelf);
        tiles += count;
        width -= count > 0 ? SHELF_GAP + (count - 1) * gap : 0;
    }
    return fmaxf(NARROWEST_TILE, fminf(WIDEST_TILE, floorf(width / fmaxf(1, tiles))));
}

/* The other shelves stand side by side, as far as they fit. */
static float draw_tiles(shop *shown, stage *host, faro_ui_rect room) {
    const float gap = 6;
    shown->tile_width = fitting_tile_width(shown, host->match, room.width, gap);
    float widths[SHELF_COUNT] = {0};
    float total = -SHELF_GAP;
    for (int shelf = CARD_SHELF + 1; shelf < SHELF_COUNT; shelf++) {
        float count = (float)count_on_shelf(shown, host->match, shelf);
        widths[shelf] = fminf(room.width, count * (shown->tile_width + gap) - gap);
        total += count > 0 ? widths[shelf] + SHELF_GAP : 0;
    }
    faro_ui_rect row = {room.x + roundf(fmaxf(0, room.width - total) / 2), room.y, 0,
                        HEADING_HEIGHT};
    float bottom = room.y;
    for (int shelf = CARD_SHELF + 1; shelf < SHELF_COUNT; shelf++) {
        if (widths[shelf] <= 0) {
            continue;
        }
        row.width = widths[shelf];
        if (row.x + row.width > room.x + room.width + 1) {
            row.x = room.x;
            row.y = bottom;
        }
        scenery_draw_rule(host, TR(shelves[shelf].heading), row);
        faro_ui_rect below = {row.x, row.y + HEADING_HEIGHT + 10, row.width, 0};
        bottom = fmaxf(bottom, draw_shelf(shown, host, shelf, below, gap));
        row.x += row.width + SHELF_GAP;
    }
    return bottom;
}

static void draw_lit(const shop *shown, stage *host) {
    const offer *ware = &shown->wares.items[shown->lit];
    if (ware->refusal[0] != '\0') {
        faro_ui_rect rect = {SCREEN_MIDDLE - 240, 660, 560, 44};
        panel_draw(host->ui, rect);
        lettering_line(host->ui, ware->refusal, faro_ui_rect_inset(rect, 4), 18, COLOUR_BAD,
                       FARO_UI_CENTRE);
    }
    bool is_small = shown->lit_rect.width < CARD_WIDTH * CARD_SCALE;
    exhibit_draw_tooltip(&ware->shown, host, shown->lit_rect, is_small);
}

static void draw_shop(void *self, stage *host) {
    shop *shown = self;
    shown->lit = -1;
    const char *backdrop = scenery_find(host->match, "scenes", "shop");
    faro_ui_rect counter = usual_counter;
    counter.x = backdrop[0] != '\0' ? counter.x : SCREEN_MIDDLE - counter.width / 2;
    scenery_draw_backdrop(host, backdrop);
    faro_ui_shape cloth = {
        .radius = 14, .fill = COLOUR_VEIL, .border = COLOUR_BRASS, .border_width = 1.5F};
    faro_ui_draw_shape(host->ui, &cloth, counter, &(faro_ui_look){.fade = 0.2F});
    float top = scroll_begin(&shown->scroll, host, faro_ui_rect_inset(counter, 4),
                             shown->scroll.content_height);
    faro_ui_rect room = {counter.x + PADDING, top + PADDING, counter.width - 2 * PADDING, 0};
    room.y = draw_cards(shown, host, room);
    shown->scroll.content_height = draw_tiles(shown, host, room) - top;
    scroll_end(&shown->scroll, host);
    scenery_draw_exits(host, BUTTON_PRIMARY);
    run_bar_draw(host, NULL);
    if (shown->lit >= 0) {
        draw_lit(shown, host);
    }
    run_bar_draw_tooltip(host);
}

const view shop_view = {.size = sizeof(shop),
                        .open = open_shop,
                        .close = close_shop,
                        .observe = observe_shop,
                        .handle = handle_shop,
                        .update = update_shop,
                        .draw = draw_shop};
