#include "run/run_bar.h"

#include "faro/tr.h"
#include "run/bar_tooltips.h"
#include "run/emblems.h"
#include "run/move_picker.h"
#include "run/reading.h"
#include "run/run_display.h"
#include "run/run_views.h"
#include "screen/theme.h"
#include "shelves/shelves.h"
#include "widgets/artwork.h"
#include "widgets/controls.h"
#include "widgets/icons.h"
#include "widgets/lettering.h"

#include <math.h>

#define STRIP_HEIGHT 52.0F
#define STRIP_MIDDLE 26.0F
#define BUTTON_SIZE 42.0F
#define DECK_X 1192.0F
#define SMALLEST_PITCH 30.0F
#define PULSE_SECONDS 0.45F

/* A row of relics or consumables. Those that do not fit share the last place. */
typedef struct rack {
    faro_zone zone;
    const faro_game *game; /* the position that lists them */
    int count;
    faro_ui_rect rect;
    float pitch;
    int places;
    bool overflows;
} rack;

/* The first from `tool` on that has not yet been seen to go. `coming` may be NULL. */
static faro_entity still_there(const rack *row, const match *played, const backlog *coming,
                               faro_entity tool) {
    while (coming != NULL && tool != 0 && backlog_zone(coming, played, tool) != row->zone &&
           backlog_find(coming, played, FARO_SIGNAL_DESTROYED, SUBJECT, tool, NULL) == NULL) {
        tool = faro_entity_next(row->game, tool);
    }
    return tool;
}

/* However full a rack is, it leaves this much to the widgets beside it. */
static float room_for_widgets(const stage *host, const char *place) {
    return shelves_have(host, place) ? 60 : 0;
}

/* While events are to come, it leaves out what they bring, which flies in after them. */
static rack rack_of(const stage *host, faro_zone zone, const backlog *coming) {
    const match *played = host->match;
    bool lags = coming != NULL && host->run->is_following;
    rack row = {.zone = zone, .game = lags ? host->run->earlier : played->game};
    row.count = faro_zone_count(row.game, zone);
    row.places = row.count;
    if (zone == run_zone(played, FARO_BATTLER_ZONE_BELT)) {
        int size = match_whole(run_hero_stat(played, FARO_BATTLER_STAT_BELT_SIZE));
        row.places = row.places > size || !run_is_under_way(played) ? row.places : size;
        row.rect = (faro_ui_rect){492, 5, 330 - room_for_widgets(host, "top_bar"), 42};
    } else {
        row.rect = (faro_ui_rect){12, STRIP_HEIGHT + 2,
                                  SCREEN_WIDTH - 24 - room_for_widgets(host, "relics"), 38};
    }
    row.pitch = floorf(row.rect.width / fmaxf(1, (float)row.places));
    row.pitch = fmaxf(SMALLEST_PITCH, fminf(row.rect.height + 3, row.pitch));
    int room = (int)(row.rect.width / row.pitch);
    row.overflows = row.count > room;
    row.places = row.places > room ? room - row.overflows : row.places;
    return row;
}

static faro_ui_rect place_in(const rack *row, int index) {
    float place = (float)(index < row->places ? index : row->places) + 0.5F;
    faro_ui_point centre = {row->rect.x + place * row->pitch, faro_ui_rect_centre(row->rect).y};
    return faro_ui_rect_around(centre, row->pitch - 3, row->pitch - 3);
}

static faro_ui_rect button_at(float x) {
    return faro_ui_rect_around((faro_ui_point){x, STRIP_MIDDLE}, BUTTON_SIZE, BUTTON_SIZE);
}

bool run_bar_locate(const stage *host, faro_entity item, faro_ui_rect *rect) {
    const match *played = host->match;
    faro_zone zone = faro_entity_zone(played->game, item);
    if (zone == 0) {
        return false;
    }
    if (zone == run_zone(played, FARO_ZONE_DECK)) {
        *rect = button_at(DECK_X);
        return true;
    }
    if (zone != run_zone(played, FARO_BATTLER_ZONE_BELT) &&
        zone != run_zone(played, FARO_BATTLER_ZONE_RELICS)) {
        return false;
    }
    rack row = rack_of(host, zone, NULL);
    *rect = place_in(&row, faro_entity_position(played->game, item));
    return true;
}

void run_bar_pulse(stage *host, faro_entity item) {
    run_display *display = host->run;
    display->pulses[display->next_pulse].item = item;
    display->pulses[display->next_pulse].swell = (faro_ui_tween){.duration = PULSE_SECONDS};
    display->next_pulse = (display->next_pulse + 1) % MAX_PULSES;
}

static float swell_of(const stage *host, faro_entity item) {
    float swell = 0;
    for (int i = 0; i < MAX_PULSES && !host->settings.reduced_motion; i++) {
        if (host->run->pulses[i].item == item) {
            swell = fmaxf(swell,
                          faro_ui_tween_value(&host->run->pulses[i].swell, FARO_UI_THERE_AND_BACK));
        }
    }
    return swell;
}

void run_bar_expect(stage *host, faro_entity item, faro_ui_rect origin) {
    host->run->changed.taken = item;
    host->run->changed.taken_from = origin;
}

void run_bar_show_gold(stage *host, faro_number gold) {
    (void)eased_number_set(&host->run->gold, gold, true);
}

faro_entity run_bar_take_aim(stage *host) {
    faro_entity tool = host->run->to_aim;
    host->run->to_aim = 0;
    return tool;
}

static void draw_corner_text(stage *host, const char *text, faro_ui_rect rect,
                             faro_ui_colour colour) {
    faro_ui_text figure = {.text = text,
                           .face = FARO_UI_BOLD,
                           .size = 14,
                           .colour = colour,
                           .outline = COLOUR_INK,
                           .align = FARO_UI_RIGHT,
                           .unscaled = true};
    faro_ui_rect corner = {rect.x + rect.width - 57, rect.y + rect.height - 17, 60, 20};
    faro_ui_draw_text(host->ui, &figure, corner, NULL);
}

static int shown_stat(const match *played, const backlog *coming, faro_entity tool,
                      const char *name) {
    faro_id stat = faro_find(played->content, FARO_STAT, name);
    return match_whole(coming == NULL ? match_stat(played, tool, stat)
                                      : backlog_stat(coming, played, tool, 0, stat));
}

/* Returns whether it has run out of charges. */
static bool write_tally(const match *played, const backlog *coming, faro_entity tool, char *text,
                        size_t size) {
    int most = shown_stat(played, coming, tool, FARO_BATTLER_STAT_MAX_CHARGES);
    int charges = shown_stat(played, coming, tool, FARO_BATTLER_STAT_CHARGES);
    if (most > 0) {
        (void)snprintf(text, size, "%d", charges);
    } else {
        (void)snprintf(text, size, "%.0d",
                       shown_stat(played, coming, tool, FARO_BATTLER_STAT_COUNTER));
    }
    return most > 0 && charges == 0;
}

static bool can_be_used(const match *played, faro_entity tool) {
    faro_id use = run_move(played, FARO_BATTLER_MOVE_USE, 0).id;
    int count = 0;
    const faro_move *moves = faro_game_moves(played->game, &count);
    for (int i = 0; i < count; i++) {
        if (moves[i].id == use && moves[i].picks[0] == tool) {
            return true;
        }
    }
    return false;
}

static void draw_tool(stage *host, const rack *row, region part, const run_bar_options *options) {
    const match *played = host->match;
    faro_id definition = faro_entity_definition(row->game, part.value);
    bool held = part.value == options->held;
    part.disabled = faro_entity_zone(played->game, part.value) != row->zone;
    part.label = match_title(played, definition);
    bool hovered = stage_add_region(host, part);
    if (changes_carry(&host->run->changed, part.value)) {
        return;
    }
    if (held || can_be_used(played, part.value)) {
        faro_ui_shape ring = {.radius = 9,
                              .fill = held ? COLOUR_BRASS : 0,
                              .border = held ? COLOUR_TEXT : COLOUR_ACCENT,
                              .border_width = 2};
        faro_ui_draw_shape(host->ui, &ring, part.rect, NULL);
    }
    char tally[32];
    bool spent = write_tally(played, options->coming, part.value, tally, sizeof tally);
    faro_ui_look look = {
        .zoom = (hovered ? 1.15F : 1) + 0.6F * swell_of(host, part.value),
        .fade = spent || run_stat(played, part.value, FARO_STAT_SILENCED) != 0 ? 0.55F : 0};
    artwork_draw_badge(host->ui, played, definition, faro_ui_rect_inset(part.rect, 2), &look);
    draw_corner_text(host, tally, part.rect, COLOUR_TEXT);
}

static void draw_rack(stage *host, const char *zone, const char *name, bool has_slots,
                      const run_bar_options *options) {
    const match *played = host->match;
    rack row = rack_of(host, run_zone(played, zone), options->coming);
    faro_entity tool = faro_zone_first(row.game, row.zone);
    if (!has_slots && tool != 0) {
        faro_ui_rect shade = row.rect;
        shade.width = (float)(row.places + row.overflows) * row.pitch;
        faro_ui_draw_shape(host->ui,
                           &(faro_ui_shape){.radius = 12, .fill = COLOUR_SHADOW, .blur = 4}, shade,
                           NULL);
    }
    for (int i = 0; i < row.places; i++, tool = faro_entity_next(row.game, tool)) {
        tool = still_there(&row, played, options->coming, tool);
        faro_ui_rect rect = place_in(&row, i);
        if (has_slots) {
            faro_ui_shape slot = {
                .radius = 9, .fill = COLOUR_INK, .border = COLOUR_EDGE, .border_width = 1};
            faro_ui_draw_shape(host->ui, &slot, rect, NULL);
        }
        if (tool != 0) {
            draw_tool(host, &row, (region){.name = name, .value = tool, .rect = rect}, options);
        } else if (has_slots) {
            stage_add_region(host, (region){.name = "empty_slot",
                                            .value = i,
                                            .label = TR("Empty slot"),
                                            .rect = rect,
                                            .unfocusable = true});
        }
    }
    if (row.overflows) {
        char more[16];
        (void)snprintf(more, sizeof more, "+%d", row.count - row.places);
        region part = {.name = "more_items",
                       .value = row.zone,
                       .label = TR("And more"),
                       .rect = place_in(&row, row.places)};
        stage_add_region(host, part);
        lettering_figure(host->ui, more, faro_ui_rect_inset(part.rect, -12), 14, COLOUR_ACCENT,
                         FARO_UI_CENTRE);
    }
}

/* Lists a part of the strip, writes its text, and returns the place for its picture. */
static faro_ui_rect draw_reading(stage *host, const char *name, float x, float width,
                                 const char *text, faro_ui_colour colour) {
    faro_ui_rect rect = {x, 8, width, STRIP_HEIGHT - 16};
    stage_add_region(host, (region){.name = name, .label = text, .rect = rect});
    lettering_figure(host->ui, text,
                     (faro_ui_rect){x + 36, rect.y + 4, width - 36, rect.height - 8}, 19, colour,
                     FARO_UI_LEFT);
    return faro_ui_rect_around((faro_ui_point){x + 16, STRIP_MIDDLE}, 30, 30);
}

static void draw_character(stage *host) {
    const match *played = host->match;
    faro_id hero = faro_entity_definition(played->game, run_hero(played));
    region part = {
        .name = "character", .label = match_title(played, hero), .rect = {16, 6, 190, 40}};
    stage_add_region(host, part);
    lettering_title(host->ui, part.label, part.rect, 21, COLOUR_ACCENT, FARO_UI_LEFT);
}

static void draw_health(stage *host, const run_bar_options *options) {
    run_display *display = host->run;
    char health[FARO_NUMBER_TEXT_SIZE];
    char maximum[FARO_NUMBER_TEXT_SIZE];
    faro_number_format(options->has_health ? options->health : eased_number_shown(&display->health),
                       health);
    faro_number_format(options->has_health ? options->maximum_health
                                           : eased_number_shown(&display->maximum_health),
                       maximum);
    (void)snprintf(display->health_text, sizeof display->health_text, "%s/%s", health, maximum);
    faro_ui_rect picture =
        draw_reading(host, "health", 216, 146, display->health_text, COLOUR_TEXT);
    icon_draw(host->ui, ICON_HEALTH, faro_ui_rect_centre(picture), picture.width, NULL);
}

static void draw_button(stage *host, region part, emblem picture) {
    faro_ui_image image = emblem_image(host, picture);
    icon_button_draw(host, part, &image);
}

static void draw_run_parts(stage *host) {
    const match *played = host->match;
    run_display *display = host->run;
    faro_number_format(eased_number_shown(&display->gold), display->gold_text);
    emblem_draw(host, EMBLEM_GOLD,
                draw_reading(host, "gold", 370, 112, display->gold_text, COLOUR_ACCENT), NULL);
    faro_format(display->floor_text, sizeof display->floor_text, TR("Floor %d"),
                match_whole(run_game_stat(played, FARO_RUNS_STAT_FLOOR)));
    emblem_draw(host, EMBLEM_FLOOR,
                draw_reading(host, "floor", 962, 146, display->floor_text, COLOUR_TEXT), NULL);
    bool on_map =
        run_is_in_scene(played, faro_find(played->content, FARO_SCENE, FARO_RUNS_SCENE_MAP));
    draw_button(host,
                (region){.name = "map",
                         .label = TR("Map"),
                         .rect = button_at(DECK_X - 52),
                         .key = 'm',
                         .disabled = on_map && !faro_game_decision(played->game).is_choice},
                EMBLEM_MAP);
    region deck = {.name = "deck", .label = TR("Deck"), .rect = button_at(DECK_X), .key = 'd'};
    draw_button(host, deck, EMBLEM_DECK);
    stage_add_region(host,
                     (region){.name = deck.name, .key = FARO_UI_KEY_PAD_BACK, .unlisted = true});
    char count[16];
    (void)snprintf(count, sizeof count, "%d",
                   faro_zone_count(played->game, run_zone(played, FARO_ZONE_DECK)));
    draw_corner_text(host, count, deck.rect, COLOUR_TEXT);
}

static void draw_strip(stage *host) {
    faro_ui_rect strip = faro_ui_window_rect(host->ui);
    strip.height = STRIP_HEIGHT - strip.y;
    faro_ui_fill(host->ui, strip, COLOUR_PANEL_BOTTOM);
    faro_ui_fill(host->ui, (faro_ui_rect){strip.x, STRIP_HEIGHT - 1, strip.width, 1}, COLOUR_BRASS);
}

/* Each has the room that its rack leaves. */
static void draw_widgets(stage *host, const run_bar_options *options) {
    rack belt = rack_of(host, run_zone(host->match, FARO_BATTLER_ZONE_BELT), options->coming);
    rack relics = rack_of(host, run_zone(host->match, FARO_BATTLER_ZONE_RELICS), options->coming);
    float left = belt.rect.x + (float)(belt.places + belt.overflows) * belt.pitch + 10;
    float right = options->caption != NULL ? 856 : 950;
    faro_ui_rect room = {left, 7, right - left, 38};
    shelves_draw(host, &(shelf){.place = "top_bar",
                                .rect = room,
                                .align = FARO_UI_LEFT,
                                .is_centred = true,
                                .is_aiming = options->held != 0});
    room = relics.rect;
    room.x += (float)(relics.places + relics.overflows) * relics.pitch + 6;
    room.width = SCREEN_WIDTH - 12 - room.x;
    shelves_draw(host, &(shelf){.place = "relics",
                                .rect = room,
                                .align = FARO_UI_RIGHT,
                                .is_centred = true,
                                .is_aiming = options->held != 0});
}

void run_bar_draw(stage *host, const run_bar_options *options) {
    const run_bar_options usual = {0};
    options = options != NULL ? options : &usual;
    draw_strip(host);
    draw_character(host);
    draw_health(host, options);
    draw_rack(host, FARO_BATTLER_ZONE_BELT, "consumable", true, options);
    draw_rack(host, FARO_BATTLER_ZONE_RELICS, "relic", false, options);
    draw_widgets(host, options);
    bool in_run = run_is_under_way(host->match);
    if (in_run) {
        draw_run_parts(host);
    }
    if (options->caption != NULL) {
        faro_ui_rect rect = {in_run ? 826.0F : 1090.0F, 12, 116, 28};
        lettering_title(host->ui, options->caption, rect, 19, COLOUR_QUIET, FARO_UI_RIGHT);
    }
    draw_button(host,
                (region){.name = "pause", .label = TR("Menu"), .rect = button_at(DECK_X + 52)},
                EMBLEM_PAUSE);
}

static void draw_difference(stage *host, const eased_number *number, faro_ui_point centre,
                            const char *format) {
    if (!faro_ui_tween_is_running(&number->notice)) {
        return;
    }
    char amount[1 + FARO_NUMBER_TEXT_SIZE] = "+";
    char text[128];
    bool gained = number->difference > 0;
    faro_number_format(number->difference, amount + gained);
    faro_format(text, sizeof text, format, amount);
    centre.y += host->settings.reduced_motion
                    ? 0
                    : 24 * faro_ui_tween_value(&number->notice, FARO_UI_EASE_OUT);
    faro_ui_look look = {.fade = powf(faro_ui_tween_value(&number->notice, FARO_UI_LINEAR), 5)};
    faro_ui_draw_shape(host->ui, &(faro_ui_shape){.radius = 15, .fill = COLOUR_VEIL, .blur = 5},
                       faro_ui_rect_around(centre, 146, 30), &look);
    label_draw(host->ui, text, centre, 140, 22, gained ? COLOUR_GOOD : COLOUR_BAD, &look);
}

void run_bar_draw_tooltip(stage *host) {
    run_display *display = host->run;
    if (host->is_covered) {
        return;
    }
    draw_difference(host, &display->health, (faro_ui_point){280, 72}, TR("%s HP"));
    draw_difference(host, &display->maximum_health, (faro_ui_point){280, 106}, TR("%s max HP"));
    draw_difference(host, &display->gold, (faro_ui_point){430, 72}, TR("%s gold"));
    changes_draw(&display->changed, host);
    if (!region_equals(&host->hovered, &display->explained)) {
        display->explained = host->hovered;
        display->tip.count = 0;
        bar_tooltips_add(&display->tip, host->match, &host->hovered);
    }
    if (host->hovered.name != NULL) {
        display->tip.anchor = (faro_ui_rect){host->hovered.rect.x - 20, RUN_BAR_HEIGHT + 6, 0, 0};
        tooltip_draw(&display->tip, host->ui);
    }
    shelves_draw_tooltip(host);
}

bool run_bar_handle(stage *host, const input *given) {
    const region *part = &given->activated;
    const match *played = host->match;
    if (given->event.type == FARO_UI_POINTER_PRESSED || given->event.type == FARO_UI_KEY_PRESSED) {
        changes_hurry(&host->run->changed);
    }
    faro_zone modifiers = run_zone(played, FARO_RUNS_ZONE_MODIFIERS);
    if ((region_is(part, "consumable") || region_is(part, "relic")) && !part->disabled) {
        stage_open(host, &tool_menu, part->value);
    } else if (region_is(part, "deck")) {
        stage_open_named(host, "pile", run_zone(played, FARO_ZONE_DECK));
    } else if (region_is(part, "more_items")) {
        stage_open_named(host, "pile", part->value);
    } else if (region_is(part, "floor") && faro_zone_count(played->game, modifiers) > 0) {
        stage_open_named(host, "pile", modifiers);
    } else if (region_is(part, "map") && !part->disabled) {
        stage_open_named(host, "map", 0);
    } else if (region_is(part, "pause")) {
        stage_open_named(host, "pause", 0);
    } else {
        return shelves_handle(host, given, move_picker_begin);
    }
    return true;
}
