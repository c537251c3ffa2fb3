#include "table/table_view.h"

#include "faro/tr.h"
#include "match/wording.h"
#include "screen/theme.h"
#include "show/show.h"
#include "table/drag.h"
#include "table/inspection.h"
#include "table/spread.h"
#include "table/widget_drawing.h"
#include "table/zone_drawing.h"
#include "widgets/controls.h"
#include "widgets/lettering.h"

#include <math.h>

#include "for_each.h"

#define DRAG_DISTANCE 12.0F
#define REQUEST_GAP 26.0F
/* Long enough for any flight to end. */
#define AT_ONCE 60.0F

typedef struct table_state {
    tabletop top;
    faro_ui_point pressed_at;
    bool may_drag;
} table_state;

/* ---- Following the game ---- */

bool tabletop_is_asked(const tabletop *table) {
    faro_decision decision = faro_game_decision(table->played->game);
    return decision.seat == table->viewer && !decision.is_choice;
}

void tabletop_catch_up(tabletop *table) {
    table->playback.is_behind = false;
    table->playback.next = table->playback.count;
    plan_make(&table->plan, table->played, table->watched);
    pieces_read(&table->pieces, table->played);
    spread_pieces(&table->pieces, &table->plan, table->played);
    numbers_read(table);
    gesture_reset(table);
    table->inspected = (region){0};
}

/* Nothing of one seat's view may linger in another's. */
static void follow_viewer(tabletop *table) {
    int viewer = table->played->viewer;
    if (table->viewer == viewer) {
        return;
    }
    table->viewer = viewer;
    table->watched = (viewer + 1) % faro_game_seat_count(table->played->game);
    pieces_free(&table->pieces);
    table->playback = (playback){0};
    table->numbers = (numbers){0};
    table->callouts = (callouts){0};
    tabletop_catch_up(table);
}

/* A move that has been begun goes on, since its next pick may be among that seat's cards. */
static void watch(tabletop *table, int seat) {
    if (seat == FARO_NO_SEAT || seat == table->viewer || seat == table->watched) {
        return;
    }
    table->watched = seat;
    if (table->plan.is_automatic && !table->playback.is_behind) {
        plan_make(&table->plan, table->played, seat);
        spread_pieces(&table->pieces, &table->plan, table->played);
        pieces_advance(&table->pieces, AT_ONCE);
        gesture_light(table);
    }
}

static bool open_table(void *self, stage *host) {
    tabletop *table = self;
    table->played = host->match;
    table->viewer = FARO_NO_SEAT;
    follow_viewer(table);
    return !table->pieces.is_out_of_memory;
}

static void close_table(void *self) {
    tabletop *table = self;
    chooser_free(&table->chooser);
    pieces_free(&table->pieces);
}

static void observe_table(void *self, stage *host) {
    tabletop *table = self;
    move_log_add(host, host->match,
                 &(made_move){host->last_move, host->last_mover, table->plan.layout});
    const char *sound =
        faro_table_gesture(host->match->content, table->plan.layout, host->last_move.id)->sound;
    if (sound != NULL) {
        stage_sound(host, sound);
    }
    gesture_reset(table);
    playback_take(table, host);
}

static bool update_table(void *self, stage *host, float seconds) {
    tabletop *table = self;
    follow_viewer(table);
    bool was_behind = table->playback.is_behind;
    bool moved = playback_advance(table, host, seconds);
    moved |= chooser_update(&table->chooser, host, seconds);
    if (was_behind && !table->playback.is_behind) {
        watch(table, table->plan.mover);
        if (table->plan.mover == table->viewer && host->last_mover != table->viewer) {
            stage_sound(host, "turn_start");
        }
    } else if (!was_behind && !host->is_covered && region_is(&host->hovered, "seat")) {
        watch(table, seat_of_player(host->match, host->hovered.value));
    }
    return pieces_advance(&table->pieces, host->settings.reduced_motion ? AT_ONCE : seconds) ||
           moved;
}

/* ---- Input ---- */

static faro_entity entity_of(const region *part) {
    bool is_entity = region_is(part, "card") || region_is(part, "slot") ||
                     region_is(part, "seat") || region_is(part, "attachment");
    return is_entity ? part->value : 0;
}

static bool is_under_way(const tabletop *table) {
    return table->gesture.move.id != 0 || table->gesture.dragged != 0 ||
           table->chooser.kind != CHOOSER_CLOSED;
}

/* A key or a click that skips events was aimed at the buttons of before. */
static void press_button(tabletop *table, stage *host, const input *given) {
    bool is_own_key =
        given->event.type == FARO_UI_KEY_PRESSED && given->event.key == given->activated.key;
    FOR_EACH (const plot, each, table->plan.plots, table->plan.count) {
        if (each->widget.type == FARO_WIDGET_BUTTON &&
            (is_own_key ? each->widget.key == given->event.key
                        : plot_button_value(&table->plan, each) == given->activated.value)) {
            gesture_press(table, host, each);
            return;
        }
    }
}

static void activate(tabletop *table, stage *host, const input *given) {
    const region *part = &given->activated;
    const faro_game *game = host->match->game;
    if (entity_of(part) != 0) {
        gesture_click(table, host, part->value);
    } else if (region_is(part, "move")) {
        press_button(table, host, given);
    } else if (region_is(part, "list")) {
        gesture_list(table);
    } else if (region_is(part, "pause")) {
        stage_open_named(host, "pause", 0);
    } else if (region_is(part, "zone") && faro_zone_count(game, part->value) > 0 &&
               faro_zone_sight(game, part->value, table->viewer) != FARO_UNSEEN) {
        stage_open_named(host, "pile", part->value);
    }
}

/* Returns whether the event belonged to a drag. */
static bool follow_drag(table_state *state, stage *host, const input *given) {
    tabletop *table = &state->top;
    const faro_ui_event *event = &given->event;
    if (event->type == FARO_UI_POINTER_PRESSED) {
        state->pressed_at = event->point;
        state->may_drag = region_is(&host->pressed, "card") && !is_under_way(table);
    } else if (event->type == FARO_UI_POINTER_MOVED && state->may_drag &&
               region_is(&host->pressed, "card") &&
               hypotf(event->point.x - state->pressed_at.x, event->point.y - state->pressed_at.y) >
                   DRAG_DISTANCE) {
        state->may_drag = false;
        return drag_begin(table, host, host->pressed.value);
    } else if (event->type == FARO_UI_POINTER_RELEASED && table->gesture.dragged != 0) {
        drag_end(table, host, entity_of(&given->under), event->point);
        return true;
    }
    return false;
}

static void handle_table(void *self, stage *host, const input *given) {
    tabletop *table = self;
    const faro_ui_event *event = &given->event;
    bool is_key = event->type == FARO_UI_KEY_PRESSED;
    if (is_key || event->type == FARO_UI_POINTER_PRESSED || given->activated.name != NULL) {
        playback_skip(table, host);
    }
    if (region_is(&given->activated, "cancel") || (is_key && event->key == FARO_UI_KEY_ESCAPE) ||
        (event->type == FARO_UI_POINTER_PRESSED && event->button == FARO_UI_SECONDARY)) {
        gesture_reset(table);
    } else if (table->chooser.kind != CHOOSER_CLOSED) {
        if (!chooser_handle(table, host, given)) {
            activate(table, host, given);
        }
    } else if (!follow_drag(self, host, given)) {
        activate(table, host, given);
    }
}

static bool table_takes_key(const void *self, int key) {
    return key == FARO_UI_KEY_ESCAPE && is_under_way(self);
}

/* ---- Drawing ---- */

static void draw_background(const tabletop *table, faro_ui *ui) {
    const faro_content *content = table->played->content;
    const char *path = faro_table_get(content, table->plan.layout)->background;
    path = path[0] != '\0' ? path : faro_find_asset(content, "scenes/table");
    faro_ui_rect window = faro_ui_window_rect(ui);
    if (path[0] != '\0') {
        faro_ui_draw_image(ui, &(faro_ui_image){.path = path, .fit = FARO_UI_COVER}, window, NULL);
        return;
    }
    faro_ui_shape cloth = {.fill = COLOUR_PANEL_BOTTOM | 0xffU,
                           .fill_bottom = COLOUR_PANEL | 0xffU};
    faro_ui_draw_shape(ui, &cloth, faro_ui_rect_inset(window, -2), NULL);
}

/* At the top, or else below the zones there that have something to pick. */
static faro_ui_rect room_for_request(const plan *over) {
    const faro_ui_rect usual = {280, 8, 740, 44};
    faro_ui_rect rect = usual;
    FOR_EACH (const plot, each, over->plots, over->count) {
        if (each->has_options && each->rect.y < usual.y + usual.height &&
            2 * each->rect.height < SCREEN_HEIGHT) {
            rect.y = fmaxf(rect.y, each->rect.y + each->rect.height + REQUEST_GAP);
        }
    }
    return rect;
}

/* It stands over the prompt, if that has room for it. */
static void draw_request(const tabletop *table, stage *host) {
    const plot *prompt = plan_find(&table->plan, FARO_WIDGET_PROMPT, 0, 0);
    faro_ui_rect rect =
        prompt != NULL && prompt->rect.width >= 500 ? prompt->rect : room_for_request(&table->plan);
    rect = faro_ui_rect_around(faro_ui_rect_centre(rect), rect.width, fmaxf(rect.height, 50));
    char words[256];
    gesture_prompt(table, words, sizeof words);
    panel_draw(host->ui, rect);
    lettering_title(host->ui, words,
                    (faro_ui_rect){rect.x + 10, rect.y, rect.width - 240, rect.height}, 20,
                    COLOUR_ACCENT, FARO_UI_CENTRE);
    faro_ui_rect button = {rect.x + rect.width - 220, rect.y + rect.height / 2 - 19, 100, 38};
    button_draw(host, (region){.name = "list", .label = TR("List"), .rect = button}, BUTTON_PLAIN);
    button.x += 110;
    button_draw(
        host,
        (region){
            .name = "cancel", .label = TR("Cancel"), .rect = button, .key = FARO_UI_KEY_ESCAPE},
        BUTTON_PLAIN);
}

static void draw_controls(const tabletop *table, stage *host) {
    button_draw(host, (region){.name = "pause", .label = TR("Menu"), .rect = {1168, 10, 100, 40}},
                BUTTON_PLAIN);
    if (table->chooser.kind != CHOOSER_CLOSED) {
        return;
    }
    if (table->gesture.move.id != 0) {
        draw_request(table, host);
    } else if (table->gesture.needs_list && !table->playback.is_behind) {
        button_draw(host,
                    (region){.name = "list", .label = TR("Moves"), .rect = {1048, 10, 110, 40}},
                    BUTTON_PLAIN);
    }
}

/* Once its cards are listed. */
static void note_hand(const tabletop *table, stage *host) {
    table_hand *hand = &host->hand;
    hand->area = plan_hand_area(&table->plan, table->played);
    hand->count = 0;
    for (int i = 0; i < host->regions.count && hand->count < MAX_HAND_REGIONS; i++) {
        const region *part = &host->regions.items[i];
        if (region_is(part, "card") &&
            faro_ui_rect_contains(hand->area, 0, faro_ui_rect_centre(part->rect))) {
            hand->cards[hand->count++] = *part;
        }
    }
}

static void draw_table(void *self, stage *host) {
    tabletop *table = self;
    follow_viewer(table);
    draw_background(table, host->ui);
    for (int i = 0; i < table->plan.count; i++) {
        widget_draw(table, host, &table->plan.plots[i]);
    }
    note_hand(table, host);
    draw_controls(table, host);
    zone_draw_flights(table, host);
    numbers_draw_floaters(&table->numbers, host);
    callouts_draw(&table->callouts, host);
    show_draw(host, playback_locate, table);
    if (table->chooser.kind != CHOOSER_CLOSED) {
        chooser_draw(table, host);
    }
    if (!chooser_hides_table(&table->chooser)) {
        inspection_draw(table, host);
    }
}

static const char *table_word(const void *self) {
    const tabletop *table = self;
    if (table->chooser.kind == CHOOSER_OF_ROOMS) {
        return "aiming";
    }
    if (table->chooser.kind != CHOOSER_CLOSED) {
        return table->chooser.kind == CHOOSER_OF_NUMBER ? "number" : "list";
    }
    if (is_under_way(table)) {
        return table->gesture.dragged != 0 ? "holding" : "aiming";
    }
    return faro_name(table->played->content, FARO_SCENE, table->plan.scene);
}

static bool table_is_behind(const void *self) {
    return ((const tabletop *)self)->playback.is_behind;
}

const view table_view = {.size = sizeof(table_state),
                         .draw = draw_table,
                         .open = open_table,
                         .handle = handle_table,
                         .state = table_word,
                         .close = close_table,
                         .update = update_table,
                         .observe = observe_table,
                         .is_behind = table_is_behind,
                         .takes_key = table_takes_key,
                         .opaque = true,
                         .lasting = true};
