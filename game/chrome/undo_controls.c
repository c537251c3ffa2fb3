#include "chrome/undo_controls.h"

#include "faro/table.h"
#include "faro/tr.h"
#include "faro/undo.h"
#include "stage/stage_layers.h"
#include "table/table_view.h"
#include "widgets/controls.h"

#define BUTTON_SIZE 38.0F

typedef faro_status travel_finder(faro_game *game, uint32_t bots, faro_move *move);

static bool is_offered(stage *host) {
    return stage_person_is_playing(host) && stage_front(host) < &host->layers[FIRST_OPENED_LAYER];
}

static bool find_move(const match *played, travel_finder *find, faro_move *move) {
    uint32_t bots = 0;
    for (int seat = 0; seat < played->seat_count; seat++) {
        bots |= (uint32_t)(played->bots[seat] != NULL) << seat;
    }
    return find(played->game, bots, move) == FARO_OK;
}

/* The picker sends the picks of a choice all at once, so they come and go together. */
static bool travel(stage *host, travel_finder *find) {
    faro_move move;
    if (!find_move(host->match, find, &move)) {
        stage_refuse(host, faro_game_error(host->match->game));
        return true;
    }
    while (stage_make_move(host, &move) && faro_game_decision(host->match->game).picked_count > 0 &&
           find_move(host->match, find, &move)) {
    }
    return true;
}

bool undo_controls_take_key(stage *host, const faro_ui_event *event) {
    int key = event->key;
    bool is_shortcut = event->type == FARO_UI_SHORTCUT && (event->modifiers & FARO_UI_ALT) == 0;
    /* A view may have a use of its own for the plain key. */
    bool is_free =
        event->type == FARO_UI_KEY_PRESSED && regions_with_key(&host->regions, key).name == NULL;
    if ((!is_shortcut && !is_free) || !is_offered(host)) {
        return false;
    }
    if (key == 'y' || key == FARO_UI_KEY_PAD_RIGHT_STICK ||
        (key == 'z' && (event->modifiers & FARO_UI_SHIFT) != 0)) {
        return travel(host, faro_game_redo_move);
    }
    return (key == 'z' || key == FARO_UI_KEY_PAD_LEFT_STICK) && travel(host, faro_game_undo_move);
}

bool undo_controls_take_click(stage *host, const region *activated) {
    if (region_is(activated, "redo") && is_offered(host)) {
        return travel(host, faro_game_redo_move);
    }
    return region_is(activated, "undo") && is_offered(host) && travel(host, faro_game_undo_move);
}

void undo_controls_draw_button(stage *host, region part, glyph picture, faro_ui_point centre,
                               int button) {
    part.rect = faro_ui_rect_around(centre, BUTTON_SIZE, BUTTON_SIZE);
    part.unfocusable = true;
    glyph_button_draw(host, part, picture);
    if (faro_ui_last_device(host->ui) == FARO_UI_GAMEPAD && !part.disabled && button != 0) {
        label_draw(host->ui, faro_ui_key_name(host->ui, button),
                   (faro_ui_point){centre.x + 12, centre.y + 15}, 36, 13, 0, NULL);
    }
}

/* In the top bar. On a table, beside its menu button, or below that if the room may be taken. */
faro_ui_point undo_controls_place(const stage *host, int index) {
    if (host->layers[SCENE_LAYER].type != &table_view) {
        return (faro_ui_point){770 + (BUTTON_SIZE + 6) * (float)index, 26};
    }
    faro_ui_point beside = {1106, 30};
    bool is_free = faro_table_naming(host->match->content, host->shown_scene) == 0 &&
                   regions_at(&host->regions, beside).name == NULL;
    faro_ui_point first = is_free ? beside : (faro_ui_point){1209, 78};
    return (faro_ui_point){first.x + (BUTTON_SIZE + 1) * (float)index, first.y};
}

void undo_controls_draw(stage *host) {
    const match *played = host->match;
    undo_answers *controls = &host->undo;
    if (!is_offered(host) ||
        faro_scenario_undo_rule(played->content, faro_game_scenario(played->game)) ==
            FARO_UNDO_NEVER) {
        *controls = (undo_answers){0};
        return;
    }
    if (controls->asked_at != host->changes + 1) {
        faro_move move;
        *controls = (undo_answers){host->changes + 1, find_move(played, faro_game_undo_move, &move),
                                   find_move(played, faro_game_redo_move, &move)};
    }
    faro_ui_point centre = undo_controls_place(host, 0);
    faro_ui_point next = undo_controls_place(host, 1);
    undo_controls_draw_button(
        host, (region){.name = "undo", .label = TR("Undo"), .disabled = !controls->can_undo},
        GLYPH_UNDO, centre, FARO_UI_KEY_PAD_LEFT_STICK);
    if (controls->can_redo) {
        undo_controls_draw_button(host, (region){.name = "redo", .label = TR("Redo")}, GLYPH_REDO,
                                  next, FARO_UI_KEY_PAD_RIGHT_STICK);
    }
}
