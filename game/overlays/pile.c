#include "overlays/overlays.h"

#include "theme.h"
#include "widgets/controls.h"
#include "widgets/gallery.h"

typedef struct pile {
    faro_zone zone;
    gallery cards;
} pile;

static bool open_pile(void *self, stage *host) {
    pile *shown = self;
    gallery *cards = &shown->cards;
    shown->zone = host->opened_with;
    const faro_game *game = host->match->game;
    if (!gallery_open(cards, FARO_TYPE_ENTITY, faro_zone_count(game, shown->zone))) {
        return false;
    }
    faro_zone_view(game, shown->zone, host->match->viewer, cards->values, cards->count);
    return true;
}

static void close_pile(void *self) {
    gallery_close(&((pile *)self)->cards);
}

static void handle_pile(void *self, stage *host, const input *given) {
    const faro_ui_event *event = &given->event;
    bool right_click = event->type == FARO_UI_POINTER_PRESSED && event->button == FARO_UI_SECONDARY;
    bool enter = event->type == FARO_UI_KEY_PRESSED && event->key == FARO_UI_KEY_ENTER;
    if (right_click || enter || region_is(&given->activated, "close")) {
        stage_close(host);
        return;
    }
    gallery_handle(&((pile *)self)->cards, given);
}

static void draw_pile(void *self, stage *host) {
    const pile *shown = self;
    const gallery *cards = &shown->cards;
    const match *played = host->match;
    faro_id zone = faro_zone_id(played->game, shown->zone);
    faro_ui_fill(host->ui, SCREEN_RECT, COLOUR_VEIL);
    heading_draw(host->ui, faro_title(played->content, FARO_ZONE, zone),
                 (faro_ui_rect){240, 48, 800, 42});
    char text[96];
    (void)snprintf(text, sizeof text, "%d %s%s", cards->count, cards->count == 1 ? "card" : "cards",
                   zone == played->ids.draw_zone && cards->count > 1
                       ? ", not in the order in which they will be drawn"
                       : "");
    caption_draw(host->ui, text, (faro_ui_rect){240, 90, 800, 24});
    region close = {
        .name = "close", .label = "Close", .rect = {550, 640, 180, 52}, .key = FARO_UI_KEY_ESCAPE};
    button_draw(host, close, BUTTON_PLAIN);
    gallery_draw(cards, host);
}

const view pile_overlay = {.size = sizeof(pile),
                           .open = open_pile,
                           .close = close_pile,
                           .handle = handle_pile,
                           .draw = draw_pile,
                           .takes_key = gallery_takes_key};
