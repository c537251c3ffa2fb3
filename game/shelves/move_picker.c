#include "shelves/move_picker.h"

#include "faro/table.h"
#include "faro/tr.h"
#include "screen/theme.h"
#include "stage/refusals.h"
#include "widgets/controls.h"
#include "widgets/gallery.h"

#include <string.h>

enum { MOST_MOVES = 8 };

/* The beginning of a move. */
typedef struct draft {
    faro_id table;
    faro_move move;
    int known; /* picks */
} draft;

typedef struct move_picker {
    draft so_far;
    gallery candidates; /* for the next pick, once the move is known */
} move_picker;

static draft draft_of(const match *played, faro_id table, faro_id move, faro_entity first) {
    bool takes_it = move == 0 || faro_game_pick_type(played->game, move, 0) == FARO_TYPE_ENTITY;
    first = takes_it ? first : 0;
    return (draft){table, {move, {first}}, first != 0};
}

static bool fits(const match *played, const draft *so_far, const faro_move *move) {
    if (memcmp(move->picks, so_far->move.picks, (size_t)so_far->known * sizeof *move->picks) != 0) {
        return false;
    }
    if (so_far->move.id != 0) {
        return move->id == so_far->move.id;
    }
    return faro_table_gesture(played->content, so_far->table, move->id)->clicks &&
           faro_game_pick_type(played->game, move->id, 0) == FARO_TYPE_ENTITY;
}

/* The next legal move that goes on from the draft, or NULL. Start `position` at 0. */
static const faro_move *next_move(const match *played, const draft *so_far, int *position) {
    faro_decision decision = faro_game_decision(played->game);
    int count = 0;
    const faro_move *moves = faro_game_moves(played->game, &count);
    while (decision.seat == played->viewer && !decision.is_choice && *position < count) {
        const faro_move *each = &moves[(*position)++];
        if (fits(played, so_far, each)) {
            return each;
        }
    }
    return NULL;
}

bool move_picker_offers(const match *played, faro_id table, faro_id move, faro_entity first) {
    draft begun = draft_of(played, table, move, first);
    int position = 0;
    return next_move(played, &begun, &position) != NULL;
}

static int list_moves(const match *played, const draft *so_far, faro_id ids[MOST_MOVES]) {
    int count = 0;
    const faro_move *each = NULL;
    for (int position = 0; (each = next_move(played, so_far, &position)) != NULL;) {
        if (count == 0 || ids[count - 1] != each->id) {
            if (count == MOST_MOVES) {
                omission_note(played, OMITTED_TARGETS);
                break;
            }
            ids[count++] = each->id;
        }
    }
    return count;
}

/* Fills in all that leaves no choice. A first pick is always asked for, so that the player sees
 * what the move is made with. Returns whether the move is then whole. */
static bool settle(const match *played, draft *so_far) {
    faro_id ids[MOST_MOVES];
    if (list_moves(played, so_far, ids) != 1) {
        return false;
    }
    so_far->move.id = ids[0];
    for (; so_far->known < FARO_MAX_PICKS; so_far->known++) {
        int position = 0;
        const faro_move *each = next_move(played, so_far, &position);
        faro_value only = each->picks[so_far->known];
        while (each != NULL && each->picks[so_far->known] == only) {
            each = next_move(played, so_far, &position);
        }
        if (each != NULL || (so_far->known == 0 && only != 0)) {
            return false;
        }
        so_far->move.picks[so_far->known] = only;
    }
    return true;
}

static bool list_candidates(move_picker *asked, const match *played) {
    const draft *so_far = &asked->so_far;
    gallery *candidates = &asked->candidates;
    int count = 0;
    faro_game_moves(played->game, &count);
    gallery_close(candidates);
    if (!gallery_open(candidates, faro_game_pick_type(played->game, so_far->move.id, so_far->known),
                      count)) {
        return false;
    }
    const faro_move *each = NULL;
    for (int position = 0;
         so_far->move.id != 0 && (each = next_move(played, so_far, &position)) != NULL;) {
        /* Moves that begin alike are listed together. */
        faro_value pick = each->picks[so_far->known];
        if (candidates->count == 0 || candidates->items[candidates->count - 1].value != pick) {
            gallery_add(candidates, pick, NULL);
        }
    }
    return true;
}

static void go_on(move_picker *asked, stage *host) {
    if (settle(host->match, &asked->so_far)) {
        stage_close(host);
        stage_apply(host, &asked->so_far.move);
    } else if (!list_candidates(asked, host->match)) {
        stage_close(host);
    }
}

static void handle_picker(void *self, stage *host, const input *given) {
    move_picker *asked = self;
    int index = gallery_handle(&asked->candidates, host, given);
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
static void draw_moves(const draft *so_far, stage *host) {
    const match *played = host->match;
    faro_id ids[MOST_MOVES];
    int count = list_moves(played, so_far, ids);
    int rows = (count + 1) / 2;
    faro_ui_grid grid = {{314, 166, 652, 56 * (float)rows}, 320, 48, 8};
    faro_ui_rect panel = {300, 104, 680, grid.area.height + 130};
    faro_ui_draw_shape(host->ui, &(faro_ui_shape){.radius = 12, .fill = COLOUR_PANEL | 0xffU},
                       panel, NULL);
    panel_draw(host->ui, panel);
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

static void draw_picker(void *self, stage *host) {
    move_picker *asked = self;
    const match *played = host->match;
    const faro_move *move = &asked->so_far.move;
    if (move->id == 0) {
        draw_moves(&asked->so_far, host);
        return;
    }
    veil_draw(host->ui);
    faro_ui_fill(host->ui, faro_ui_window_rect(host->ui), COLOUR_SHADOW);
    heading_draw(host->ui, faro_title(played->content, FARO_MOVE, move->id),
                 (faro_ui_rect){140, 96, 1000, 42});
    caption_draw(host->ui, faro_description(played->content, FARO_MOVE, move->id),
                 (faro_ui_rect){140, 136, 1000, 24});
    gallery_draw(&asked->candidates, host, (faro_ui_rect){50, 164, 1180, 480});
    button_draw(host, (region){.name = "close", .label = TR("Cancel"), .rect = {550, 656, 180, 52}},
                BUTTON_PLAIN);
    gallery_draw_lit(&asked->candidates, host);
}

static bool update_picker(void *self, stage *host, float seconds) {
    return scroll_update(&((move_picker *)self)->candidates.scroll, host, seconds);
}

/* Its candidates are of the position in which it was opened. */
static void observe_picker(void *self, stage *host) {
    (void)host;
    gallery_close(&((move_picker *)self)->candidates);
}

static void close_picker(void *self) {
    gallery_close(&((move_picker *)self)->candidates);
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

void move_picker_begin(stage *host, faro_id table, faro_id move, faro_entity first) {
    const match *played = host->match;
    draft begun = draft_of(played, table, move, first);
    if (!move_picker_offers(played, table, move, first)) {
        if (move != 0) {
            refuse_move(host, begun.move, begun.known);
        } else {
            refuse_entity(host, table, first);
        }
        return;
    }
    if (settle(played, &begun)) {
        stage_apply(host, &begun.move);
        return;
    }
    move_picker *asked = stage_open(host, &picker_view, 0);
    if (asked != NULL) {
        asked->so_far = begun;
        go_on(asked, host);
    }
}
