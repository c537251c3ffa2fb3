#include "run/move_picker.h"

#include "faro/tr.h"
#include "run/map_sheet.h"
#include "screen/theme.h"
#include "stage/refusals.h"
#include "widgets/controls.h"
#include "widgets/gallery.h"

/* So many words or numbers fit above the hand. */
enum { MOST_IN_A_BAND = 10, BAND_COLUMNS = 5 };

typedef struct move_picker {
    move_draft so_far;
    gallery candidates; /* for the next pick, once the move is known */
    map_sheet rooms;    /* open if all of those are rooms */
} move_picker;

static void close_picker(void *self) {
    move_picker *asked = self;
    map_sheet_close(&asked->rooms);
    gallery_close(&asked->candidates);
}

static bool is_on_the_map(const move_picker *asked) {
    return asked->rooms.offered != NULL;
}

static bool list_candidates(move_picker *asked, const match *played) {
    const move_draft *so_far = &asked->so_far;
    gallery *candidates = &asked->candidates;
    int count = 0;
    faro_game_moves(played->game, &count);
    close_picker(asked);
    if (!gallery_open(candidates, faro_game_pick_type(played->game, so_far->move.id, so_far->known),
                      count)) {
        return false;
    }
    const faro_move *each = NULL;
    for (int position = 0;
         so_far->move.id != 0 && (each = draft_next_move(played, so_far, &position)) != NULL;) {
        /* Moves that begin alike are listed together. */
        faro_value pick = each->picks[so_far->known];
        if (candidates->count == 0 || candidates->items[candidates->count - 1].value != pick) {
            gallery_add(candidates, pick, NULL);
        }
    }
    (void)map_sheet_offer(&asked->rooms, played, candidates);
    return true;
}

static void go_on(move_picker *asked, stage *host) {
    if (draft_settle(host->match, &asked->so_far)) {
        stage_close(host);
        stage_apply(host, &asked->so_far.move);
    } else if (!list_candidates(asked, host->match)) {
        stage_close(host);
    }
}

static void handle_picker(void *self, stage *host, const input *given) {
    move_picker *asked = self;
    int index = is_on_the_map(asked) ? map_sheet_handle(&asked->rooms, host, given)
                                     : gallery_handle(&asked->candidates, host, given);
    if (index != GALLERY_NONE) {
        asked->so_far.move.picks[asked->so_far.known++] = asked->candidates.items[index].value;
        go_on(asked, host);
    } else if (region_is(&given->activated, "move")) {
        asked->so_far.move.id = (faro_id)given->activated.value;
        go_on(asked, host);
    } else if (region_is(&given->activated, "close") ||
               (given->event.type == FARO_UI_POINTER_PRESSED &&
                given->event.button == FARO_UI_SECONDARY)) {
        stage_close(host);
    }
}

/* On a panel above the hand, which stays in sight. */
static void draw_moves(const move_draft *so_far, stage *host) {
    const match *played = host->match;
    faro_id ids[DRAFT_MOST_MOVES];
    int count = draft_list_moves(played, so_far, ids);
    int rows = (count + 1) / 2;
    faro_ui_grid grid = {{314, 166, 652, 56 * (float)rows}, 320, 48, 8};
    faro_ui_rect panel = {300, 104, 680, grid.area.height + 130};
    panel_draw_opaque(host->ui, panel);
    heading_draw(host->ui,
                 match_title(played, faro_entity_definition(played->game, so_far->move.picks[0])),
                 (faro_ui_rect){grid.area.x, panel.y + 10, grid.area.width, 42});
    for (int i = 0; i < count; i++) {
        button_draw(host,
                    (region){.name = "move",
                             .value = ids[i],
                             .label = faro_title(played->content, FARO_MOVE, ids[i]),
                             .rect = faro_ui_grid_cell(&grid, i, count),
                             .move = ids[i]},
                    BUTTON_PLAIN);
    }
    faro_ui_rect cancel = {550, panel.y + panel.height - 62, 180, 48};
    button_draw(host, (region){.name = "close", .label = TR("Cancel"), .rect = cancel},
                BUTTON_PLAIN);
}

static void draw_list(move_picker *asked, stage *host) {
    const match *played = host->match;
    const faro_move *move = &asked->so_far.move;
    int count = asked->candidates.count;
    faro_ui_rect area = {50, 164, 1180, 480};
    if (!gallery_has_pictures(&asked->candidates) && count <= MOST_IN_A_BAND) {
        area.height = count <= BAND_COLUMNS ? 112 : 208;
        panel_draw_opaque(host->ui, (faro_ui_rect){area.x, 94, area.width, area.height + 146});
    } else {
        veil_draw(host->ui);
        faro_ui_fill(host->ui, faro_ui_window_rect(host->ui), COLOUR_SHADOW);
    }
    heading_draw(host->ui, faro_title(played->content, FARO_MOVE, move->id),
                 (faro_ui_rect){140, 96, 1000, 42});
    caption_draw(host->ui, faro_description(played->content, FARO_MOVE, move->id),
                 (faro_ui_rect){140, 136, 1000, 24});
    gallery_draw(&asked->candidates, host, area);
    faro_ui_rect cancel = {550, area.y + area.height + 12, 180, 52};
    button_draw(host, (region){.name = "close", .label = TR("Cancel"), .rect = cancel},
                BUTTON_PLAIN);
    gallery_draw_lit(&asked->candidates, host);
}

/* A card says more than "Play" does. */
static const char *title_of(const move_draft *so_far, const match *played) {
    const faro_move *move = &so_far->move;
    return move->id == played->ids.play && so_far->known > 0
               ? match_title(played, faro_entity_definition(played->game, move->picks[0]))
               : faro_title(played->content, FARO_MOVE, move->id);
}

static void draw_picker(void *self, stage *host) {
    move_picker *asked = self;
    if (asked->so_far.move.id == 0) {
        draw_moves(&asked->so_far, host);
    } else if (is_on_the_map(asked)) {
        map_sheet_draw_aiming(&asked->rooms, host, title_of(&asked->so_far, host->match), "close");
    } else {
        draw_list(asked, host);
    }
}

static bool update_picker(void *self, stage *host, float seconds) {
    move_picker *asked = self;
    return scroll_update(is_on_the_map(asked) ? &asked->rooms.scroll : &asked->candidates.scroll,
                         host, seconds);
}

/* Its candidates are of the position in which it was opened. */
static void observe_picker(void *self, stage *host) {
    (void)host;
    close_picker(self);
}

static const char *picker_state(const void *self) {
    (void)self;
    return "widget_pick";
}

static const view picker_view = {.size = sizeof(move_picker),
                                 .close = close_picker,
                                 .observe = observe_picker,
                                 .handle = handle_picker,
                                 .update = update_picker,
                                 .draw = draw_picker,
                                 .state = picker_state};

void move_picker_ask(stage *host, move_draft begun) {
    move_picker *asked = stage_open(host, &picker_view, 0);
    if (asked == NULL) {
        return;
    }
    asked->so_far = begun;
    if (!list_candidates(asked, host->match)) {
        stage_close(host);
    }
}

void move_picker_begin(stage *host, move_draft begun) {
    const match *played = host->match;
    if (!draft_is_legal(played, begun)) {
        if (begun.move.id != 0) {
            refuse_move(host, begun.move, begun.known);
        } else {
            refuse_entity(host, begun.table, begun.move.picks[0]);
        }
    } else if (draft_settle(played, &begun)) {
        stage_apply(host, &begun.move);
    } else {
        move_picker_ask(host, begun);
    }
}
