#include "combat/hud.h"

#include "combat/grip.h"
#include "combat/places.h"
#include "overlays/overlays.h"
#include "widgets/artwork.h"
#include "widgets/controls.h"
#include "widgets/icons.h"

#include <math.h>

#define RELICS_LEFT 220.0F
#define RELICS_RIGHT 1130.0F
#define RELIC_SIZE 38.0F
#define PILE_SIZE 76.0F

typedef struct pile {
    faro_id zone;
    faro_ui_point centre;
    icon picture;
    int key;
    const char *hint;
    bool hidden_when_empty;
} pile;

static pile pile_at(const match *played, int index) {
    const known_ids *ids = &played->ids;
    const pile piles[PILE_COUNT] = {
        {ids->draw_zone, DRAW_POINT, ICON_DRAW_PILE, 'a', "Click or press A to look.", false},
        {ids->discard_zone, DISCARD_POINT, ICON_DISCARD_PILE, 's', "Click or press S to look.",
         false},
        {ids->exhaust_zone, EXHAUST_POINT, ICON_EXHAUST_PILE, 'x', "Click or press X to look.",
         true},
    };
    return piles[index];
}

void hud_catch_up(hud *shown, const match *played) {
    faro_entity hero = faro_game_player(played->game, OWN_SEAT);
    shown->between_turns = false;
    shown->energy = match_stat(played, hero, played->ids.energy);
    shown->max_energy = match_stat(played, hero, played->ids.max_energy);
    shown->turn = match_stat(played, faro_game_entity(played->game), played->ids.turn);
    for (int i = 0; i < PILE_COUNT; i++) {
        shown->pile_counts[i] =
            faro_zone_count(played->game, match_zone(played, pile_at(played, i).zone));
    }
}

void hud_count_cards(hud *shown, const match *played, faro_zone zone, int change) {
    for (int i = 0; i < PILE_COUNT; i++) {
        if (zone == match_zone(played, pile_at(played, i).zone) &&
            shown->pile_counts[i] + change >= 0) {
            shown->pile_counts[i] += change;
        }
    }
}

static bool can_end_turn(const match *played) {
    return faro_game_is_legal(played->game, &(faro_move){.id = played->ids.end_turn});
}

bool hud_handle(hud *shown, stage *host, const input *given) {
    if (region_is(&given->activated, "pile")) {
        stage_open(host, &pile_overlay, given->activated.value);
        return true;
    }
    if (region_is(&given->activated, "end_turn")) {
        /* An illegal move is sent all the same, for the reason that comes back. */
        if (!given->activated.disabled || !can_end_turn(host->match)) {
            shown->between_turns = stage_apply(host, &(faro_move){.id = host->match->ids.end_turn});
        }
        return true;
    }
    return false;
}

static void draw_relics(stage *host, tooltip *tip) {
    const match *played = host->match;
    faro_zone zone = match_zone(played, played->ids.relics_zone);
    float count = fmaxf(1, (float)faro_zone_count(played->game, zone));
    float step = fminf(RELIC_SIZE + 6, (RELICS_RIGHT - RELICS_LEFT) / count);
    float size = fmaxf(20, step - 6);
    faro_ui_point centre = {RELICS_LEFT + size / 2, TOP_BAR_HEIGHT / 2};
    for (faro_entity relic = faro_zone_first(played->game, zone); relic != 0;
         relic = faro_entity_next(played->game, relic)) {
        faro_id definition = faro_entity_definition(played->game, relic);
        region part = {.name = "relic",
                       .value = relic,
                       .label = match_title(played, definition),
                       .rect = faro_ui_rect_around(centre, size, size)};
        artwork_draw_badge(host->ui, played, definition, part.rect, NULL);
        if (stage_add_region(host, part)) {
            tip->anchor = (faro_ui_rect){part.rect.x - 20, TOP_BAR_HEIGHT, 0, 0};
            tooltip_add_entity(tip, played, relic);
        }
        centre.x += step;
    }
}

static void draw_top_bar(const hud *shown, stage *host) {
    faro_ui_fill(host->ui, (faro_ui_rect){0, 0, SCREEN_WIDTH, TOP_BAR_HEIGHT}, 0x050c16d0);
    faro_ui_fill(host->ui, (faro_ui_rect){0, TOP_BAR_HEIGHT, SCREEN_WIDTH, 1}, 0xb98d4890);
    faro_ui_text text = {.text = faro_pack_of_game(host->match->content)->title,
                         .face = FARO_UI_TITLE,
                         .size = 22,
                         .minimum_size = 13,
                         .colour = COLOUR_ACCENT,
                         .align = FARO_UI_LEFT};
    faro_ui_draw_text(host->ui, &text, (faro_ui_rect){20, 8, RELICS_LEFT - 32, 32}, NULL);
    char number[FARO_NUMBER_TEXT_SIZE];
    char turn[40];
    (void)snprintf(turn, sizeof turn, "Turn %s", faro_number_format(shown->turn, number));
    text.text = turn;
    text.size = 18;
    text.colour = COLOUR_TEXT;
    text.align = FARO_UI_RIGHT;
    faro_ui_draw_text(host->ui, &text, (faro_ui_rect){RELICS_RIGHT + 10, 8, 120, 32}, NULL);
}

static void draw_energy(const hud *shown, stage *host, tooltip *tip) {
    const match *played = host->match;
    bool spent = shown->energy <= 0;
    faro_ui_rect rect = faro_ui_rect_around(ENERGY_POINT, 96, 96);
    faro_ui_look look = {
        .zoom = 1 + 0.15F * faro_ui_tween_value(&shown->energy_pulse, FARO_UI_THERE_AND_BACK),
        .tint = spent ? 0x70788cff : 0};
    if (!spent) {
        faro_ui_draw_shape(host->ui, &(faro_ui_shape){.radius = 48, .fill = 0xffa83070, .blur = 22},
                           rect, NULL);
    }
    icon_draw(host->ui, ICON_ENERGY, ENERGY_POINT, 104, &look);
    char energy[FARO_NUMBER_TEXT_SIZE];
    char maximum[FARO_NUMBER_TEXT_SIZE];
    char text[2 * FARO_NUMBER_TEXT_SIZE];
    (void)snprintf(text, sizeof text, "%s/%s", faro_number_format(shown->energy, energy),
                   faro_number_format(shown->max_energy, maximum));
    look.tint = 0;
    label_draw(host->ui, text, ENERGY_POINT, 70, 28, 0xffffffff, &look);
    const char *title = faro_title(played->content, FARO_STAT, played->ids.energy);
    if (stage_add_region(host, (region){.name = "energy", .label = title, .rect = rect})) {
        tip->anchor = rect;
        tooltip_add(tip, title, faro_description(played->content, FARO_STAT, played->ids.energy));
    }
}

static void draw_pile(const pile *drawn, int count, stage *host, tooltip *tip) {
    region part = {.name = "pile",
                   .value = match_zone(host->match, drawn->zone),
                   .label = faro_title(host->match->content, FARO_ZONE, drawn->zone),
                   .rect = faro_ui_rect_around(drawn->centre, PILE_SIZE, PILE_SIZE),
                   .key = drawn->key};
    bool hovered = stage_add_region(host, part);
    icon_draw(host->ui, drawn->picture, drawn->centre, hovered ? PILE_SIZE + 8 : PILE_SIZE,
              &(faro_ui_look){.tint = count == 0 ? COLOUR_DIMMED : 0});
    faro_ui_point corner = {drawn->centre.x + 22, drawn->centre.y + 22};
    faro_ui_shape plate = {
        .radius = 15, .fill = COLOUR_INK, .border = COLOUR_BRASS, .border_width = 1.5F};
    faro_ui_draw_shape(host->ui, &plate, faro_ui_rect_around(corner, 30, 30), NULL);
    char text[16];
    (void)snprintf(text, sizeof text, "%d", count);
    label_draw(host->ui, text, corner, 26, 15, COLOUR_TEXT, NULL);
    if (hovered) {
        tip->anchor = part.rect;
        tooltip_add(tip, part.label, drawn->hint);
    }
}

void hud_draw(const hud *shown, stage *host, tooltip *tip) {
    const match *played = host->match;
    draw_top_bar(shown, host);
    draw_relics(host, tip);
    draw_energy(shown, host, tip);
    for (int i = 0; i < PILE_COUNT; i++) {
        pile drawn = pile_at(played, i);
        if (shown->pile_counts[i] > 0 || !drawn.hidden_when_empty) {
            draw_pile(&drawn, shown->pile_counts[i], host, tip);
        }
    }
    region end_turn = {.name = "end_turn", .label = "End Turn", .rect = END_TURN_RECT, .key = 'e'};
    end_turn.disabled = shown->between_turns || !can_end_turn(played);
    button_draw(host, end_turn, any_card_is_playable(played) ? BUTTON_PLAIN : BUTTON_PRIMARY);
}
