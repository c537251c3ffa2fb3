#include "combat/hud.h"

#include "combat/effects.h"
#include "combat/fighters.h"
#include "combat/legal_moves.h"
#include "combat/places.h"
#include "combat/prompts.h"
#include "faro/tr.h"
#include "widgets/controls.h"

#include <stdio.h>

#define PILE_SIZE 76.0F
#define END_TURN_KEY 'e'
#define END_TURN_BUTTON FARO_UI_KEY_PAD_Y

typedef struct pile {
    faro_id zone;
    faro_ui_point centre;
    icon picture;
    int key;
    int button;
    bool hidden_when_empty;
} pile;

static pile pile_at(const match *played, int index) {
    const known_ids *ids = &played->ids;
    const pile piles[PILE_COUNT] = {
        {ids->draw_zone, DRAW_POINT, ICON_DRAW_PILE, 'a', FARO_UI_KEY_PAD_LEFT_SHOULDER, false},
        {ids->discard_zone, DISCARD_POINT, ICON_DISCARD_PILE, 's', FARO_UI_KEY_PAD_RIGHT_SHOULDER,
         false},
        {ids->exhaust_zone, EXHAUST_POINT, ICON_EXHAUST_PILE, 'x', 0, true},
    };
    return piles[index];
}

void hud_read(hud *shown, const match *played, const backlog *coming) {
    const known_ids *ids = &played->ids;
    faro_entity hero = faro_game_player(played->game, OWN_SEAT);
    shown->energy = backlog_stat(coming, played, hero, 0, ids->energy);
    shown->max_energy = backlog_stat(coming, played, hero, 0, ids->max_energy);
    shown->turn = backlog_stat(coming, played, faro_game_entity(played->game), 0, ids->turn);
    for (int i = 0; i < PILE_COUNT; i++) {
        shown->pile_counts[i] =
            backlog_zone_count(coming, played, match_zone(played, pile_at(played, i).zone));
    }
    gauges_read(&shown->gauges, played, coming);
}

void hud_change(hud *shown, const match *played, faro_entity entity, faro_id stat,
                faro_value value) {
    shown->turn = stat == played->ids.turn ? value : shown->turn;
    if (entity != faro_game_player(played->game, OWN_SEAT)) {
        return;
    }
    if (stat == played->ids.energy || stat == played->ids.max_energy) {
        *(stat == played->ids.energy ? &shown->energy : &shown->max_energy) = value;
        shown->energy_pulse = (faro_ui_tween){.duration = PULSE_SECONDS};
    }
    gauges_change(&shown->gauges, played, stat, value);
}

void hud_count_cards(hud *shown, const match *played, faro_zone zone, int change) {
    for (int i = 0; i < PILE_COUNT; i++) {
        if (zone == match_zone(played, pile_at(played, i).zone) &&
            shown->pile_counts[i] + change >= 0) {
            shown->pile_counts[i] += change;
            shown->pile_pulses[i] = (faro_ui_tween){.duration = change > 0 ? PULSE_SECONDS : 0};
        }
    }
}

bool hud_update(hud *shown, float seconds) {
    bool moved = faro_ui_tween_advance(&shown->energy_pulse, seconds);
    for (int i = 0; i < PILE_COUNT; i++) {
        moved |= faro_ui_tween_advance(&shown->pile_pulses[i], seconds);
    }
    return gauges_update(&shown->gauges, seconds) || moved;
}

static bool is_press_of(const input *given, int button) {
    return given->event.type == FARO_UI_KEY_PRESSED && given->event.key == button;
}

bool hud_is_end_turn(const input *given) {
    return region_is(&given->activated, "end_turn") || is_press_of(given, END_TURN_BUTTON);
}

bool hud_handle(hud *shown, stage *host, const input *given) {
    const match *played = host->match;
    for (int i = 0; i < PILE_COUNT; i++) {
        pile each = pile_at(played, i);
        faro_zone zone = match_zone(played, each.zone);
        if (region_equals(&given->activated, &(region){.name = "pile", .value = zone}) ||
            (each.button != 0 && is_press_of(given, each.button))) {
            return stage_open_named(host, "pile", zone);
        }
    }
    if (!hud_is_end_turn(given)) {
        return false;
    }
    /* An illegal move is sent all the same, for the reason that comes back. */
    shown->between_turns = stage_apply(host, &(faro_move){.id = played->ids.end_turn});
    return true;
}

static void draw_energy(const hud *shown, stage *host) {
    const match *played = host->match;
    bool spent = shown->energy <= 0;
    faro_ui_rect rect = faro_ui_rect_around(ENERGY_POINT, 96, 96);
    faro_ui_look look = {.zoom = effects_swell(host, &shown->energy_pulse, 0.15F),
                         .tint = spent ? COLOUR_EDGE : 0};
    if (!spent) {
        faro_ui_draw_shape(host->ui,
                           &(faro_ui_shape){.radius = 48, .fill = COLOUR_ACCENT, .blur = 22}, rect,
                           &(faro_ui_look){.fade = 0.6F});
    }
    icon_draw(host->ui, ICON_ENERGY, ENERGY_POINT, 104, &look);
    char energy[FARO_NUMBER_TEXT_SIZE];
    char maximum[FARO_NUMBER_TEXT_SIZE];
    char text[2 * FARO_NUMBER_TEXT_SIZE];
    (void)snprintf(text, sizeof text, "%s/%s", faro_number_format(shown->energy, energy),
                   faro_number_format(shown->max_energy, maximum));
    look.tint = 0;
    label_draw(host->ui, text, ENERGY_POINT, 76, 28, 0, &look);
    const char *title = faro_title(played->content, FARO_STAT, played->ids.energy);
    stage_add_region(host, (region){.name = "energy", .label = title, .rect = rect});
}

static void draw_pile(const hud *shown, stage *host, int index) {
    pile drawn = pile_at(host->match, index);
    int count = shown->pile_counts[index];
    if (count == 0 && drawn.hidden_when_empty) {
        return;
    }
    region part = {.name = "pile",
                   .value = match_zone(host->match, drawn.zone),
                   .label = faro_title(host->match->content, FARO_ZONE, drawn.zone),
                   .rect = faro_ui_rect_around(drawn.centre, PILE_SIZE, PILE_SIZE),
                   .key = drawn.key};
    bool hovered = stage_add_region(host, part);
    faro_ui_look look = {.zoom = effects_swell(host, &shown->pile_pulses[index], 0.16F),
                         .tint = count == 0 ? COLOUR_DIMMED : 0};
    icon_draw(host->ui, drawn.picture, drawn.centre, hovered ? PILE_SIZE + 8 : PILE_SIZE, &look);
    faro_ui_point corner = {drawn.centre.x + 22, drawn.centre.y + 22};
    faro_ui_shape plate = {
        .radius = 16, .fill = COLOUR_INK, .border = COLOUR_BRASS, .border_width = 1.5F};
    faro_ui_draw_shape(host->ui, &plate, faro_ui_rect_around(corner, count > 99 ? 42 : 32, 32),
                       NULL);
    char text[16];
    (void)snprintf(text, sizeof text, "%d", count);
    label_draw(host->ui, text, corner, 38, 15, COLOUR_TEXT, NULL);
    prompt_draw_key(host, drawn.key, drawn.button, (faro_ui_point){corner.x - 46, corner.y});
}

void hud_draw(const hud *shown, stage *host) {
    draw_energy(shown, host);
    gauges_draw(&shown->gauges, host);
    for (int i = 0; i < PILE_COUNT; i++) {
        draw_pile(shown, host, i);
    }
}

void hud_draw_end_turn(const hud *shown, stage *host) {
    const match *played = host->match;
    region end_turn = {.name = "end_turn",
                       .label = TR("End Turn"),
                       .rect = END_TURN_RECT,
                       .key = END_TURN_KEY,
                       .move = played->ids.end_turn};
    end_turn.disabled = shown->between_turns || legal_count(played, played->ids.end_turn, 0) == 0;
    bool can_play = legal_count(played, played->ids.play, 0) > 0;
    button_draw(host, end_turn, can_play ? BUTTON_PLAIN : BUTTON_PRIMARY);
    prompt_draw_key(host, END_TURN_KEY, END_TURN_BUTTON,
                    (faro_ui_point){end_turn.rect.x + end_turn.rect.width - 10, end_turn.rect.y});
}
