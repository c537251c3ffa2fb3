/* The engine takes a choice as single picks, which cannot be taken back. So the picker gathers
 * the whole selection first, and sends it when the player confirms. */
#include "overlays/overlays.h"

#include "faro/tr.h"
#include "match/wording.h"
#include "run/chart.h"
#include "run/emblems.h"
#include "run/map_sheet.h"
#include "run/reading.h"
#include "run/run_bar.h"
#include "run/scenery.h"
#include "screen/theme.h"
#include "widgets/controls.h"
#include "widgets/gallery.h"
#include "widgets/icons.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* So many words or numbers fit above the hand, which then stays in sight. */
enum { MOST_IN_A_BAND = 10, BAND_COLUMNS = 5 };

#define HEADING_HEIGHT 68.0F
/* For a heading and one row of small cards. */
#define LEAST_ROOM 300.0F

typedef struct picker {
    gallery candidates;
    map_sheet rooms; /* open if all the candidates are rooms */
    int minimum;
    int maximum;
    int selected;
    bool hidden; /* to look at the scene behind it */
    bool upgrades;
    int compared; /* the candidate that `upgraded` shows */
    exhibit upgraded;
    char (*room_notes)[ROOM_NOTE_SIZE]; /* by candidate; NULL if none is a room */
} picker;

static int clamp(int value, int highest) {
    if (value < 0) {
        return 0;
    }
    return value < highest ? value : highest;
}

/* Says where each is, if they are not all in one place. */
static void note_zones(gallery *candidates, const match *played) {
    faro_zone first = faro_entity_zone(played->game, candidates->items[0].value);
    for (int i = 1; i < candidates->count; i++) {
        candidates->has_notes |=
            faro_entity_zone(played->game, candidates->items[i].value) != first;
    }
    for (int i = 0; i < candidates->count && candidates->has_notes; i++) {
        faro_zone zone = faro_entity_zone(played->game, candidates->items[i].value);
        candidates->items[i].note =
            faro_title(played->content, FARO_ZONE, faro_zone_id(played->game, zone));
    }
}

/* Among other things they are not shown on the map, and those of one sort look alike. If memory
 * runs out they go without. */
static void note_rooms(picker *choice, const match *played) {
    gallery *candidates = &choice->candidates;
    faro_zone map = run_zone(played, FARO_RUNS_ZONE_MAP);
    for (int i = 0; map != 0 && i < candidates->count; i++) {
        if (faro_entity_zone(played->game, candidates->items[i].value) != map) {
            continue;
        }
        if (choice->room_notes == NULL) {
            choice->room_notes = calloc((size_t)candidates->count, sizeof *choice->room_notes);
        }
        if (choice->room_notes != NULL) {
            chart_note_room(played, candidates->items[i].value, choice->room_notes[i]);
            candidates->items[i].note = choice->room_notes[i];
            candidates->has_notes = true;
        }
    }
}

static void close_picker(void *self) {
    picker *choice = self;
    map_sheet_close(&choice->rooms);
    gallery_close(&choice->candidates);
    free(choice->room_notes);
    choice->room_notes = NULL;
}

static bool open_picker(void *self, stage *host) {
    picker *choice = self;
    const match *played = host->match;
    faro_decision decision = faro_game_decision(played->game);
    int move_count = 0;
    const faro_move *moves = faro_game_moves(played->game, &move_count);
    if (!gallery_open(&choice->candidates, decision.type, move_count)) {
        return false;
    }
    for (int i = 0; i < move_count; i++) {
        if (moves[i].id == played->ids.pick) {
            gallery_add(&choice->candidates, moves[i].picks[0], NULL);
        }
    }
    choice->minimum = clamp(decision.minimum - decision.picked_count, choice->candidates.count);
    choice->maximum = clamp(decision.maximum - decision.picked_count, choice->candidates.count);
    choice->compared = GALLERY_NONE;
    if (decision.type != FARO_TYPE_ENTITY ||
        map_sheet_offer(&choice->rooms, played, &choice->candidates)) {
        return true;
    }
    note_zones(&choice->candidates, played);
    note_rooms(choice, played);
    choice->upgrades =
        strcmp(faro_name(played->content, FARO_WORD, decision.purpose), "upgrade") == 0;
    return true;
}

static int index_of_rank(const picker *choice, int rank) {
    int index = 0;
    while (choice->candidates.items[index].rank != rank) {
        index++;
    }
    return index;
}

static void deselect(picker *choice, int index) {
    gallery_item *items = choice->candidates.items;
    for (int i = 0; i < choice->candidates.count; i++) {
        if (items[i].rank > items[index].rank) {
            items[i].rank--;
        }
    }
    items[index].rank = 0;
    choice->selected--;
}

/* Selecting one too many lets go of the oldest. */
static void toggle(picker *choice, stage *host, int index) {
    if (choice->candidates.items[index].rank > 0) {
        deselect(choice, index);
        return;
    }
    choice->candidates.items[index].rank = ++choice->selected;
    if (choice->selected > choice->maximum) {
        deselect(choice, index_of_rank(choice, 1));
    }
    if (choice->selected == choice->maximum) {
        stage_focus(host, "confirm", 0);
    }
}

static void send_selection(const picker *choice, stage *host) {
    const match *played = host->match;
    for (int rank = 1; rank <= choice->selected; rank++) {
        int picked_before = faro_game_decision(played->game).picked_count;
        faro_move pick = {played->ids.pick,
                          {choice->candidates.items[index_of_rank(choice, rank)].value}};
        if (!stage_apply(host, &pick)) {
            return;
        }
        /* The last pick that is allowed may end the choice, and another may have begun. */
        faro_decision after = faro_game_decision(played->game);
        if (!after.is_choice || after.picked_count != picked_before + 1) {
            return;
        }
    }
    stage_apply(host, &(faro_move){.id = played->ids.confirm});
}

static bool is_on_the_map(const picker *choice) {
    return choice->rooms.offered != NULL;
}

static bool has_bar(const stage *host) {
    return run_is_under_way(host->match);
}

static void handle_picker(void *self, stage *host, const input *given) {
    picker *choice = self;
    if (has_bar(host) && run_bar_handle(host, given)) {
        return;
    }
    if (region_is(&given->activated, "hide")) {
        choice->hidden = !choice->hidden;
    } else if (region_is(&given->activated, "confirm") && !given->activated.disabled) {
        send_selection(choice, host);
    } else if (!choice->hidden) {
        int index = is_on_the_map(choice) ? map_sheet_handle(&choice->rooms, host, given)
                                          : gallery_handle(&choice->candidates, host, given);
        if (index != GALLERY_NONE) {
            toggle(choice, host, index);
        }
    }
}

static bool update_picker(void *self, stage *host, float seconds) {
    picker *choice = self;
    return scroll_update(is_on_the_map(choice) ? &choice->rooms.scroll : &choice->candidates.scroll,
                         host, seconds);
}

/* Neither the player nor the game is worth naming, and a page has no title of its own. */
static const char *cause_title(const match *played, faro_entity cause) {
    if (faro_entity_zone(played->game, cause) == 0 &&
        faro_entity_owner(played->game, cause) == cause) {
        return "";
    }
    faro_id definition = faro_entity_definition(played->game, cause);
    return run_is_a(played, definition, FARO_RUNS_KIND_PAGE) ? "" : match_title(played, definition);
}

static void draw_instructions(const picker *choice, stage *host, float top, float width) {
    faro_text prompt;
    char words[sizeof prompt.text] = "";
    faro_game_describe_choice(host->match->game, &prompt);
    description_in_words(host->match, &prompt, words, sizeof words);
    const char *heading = words[0] != '\0' ? words : TR("Choose");
    char range[96];
    if (choice->minimum == choice->maximum) {
        (void)snprintf(range, sizeof range, "%d", choice->maximum);
    } else if (choice->minimum == 0) {
        faro_format(range, sizeof range, TR("up to %d"), choice->maximum);
    } else {
        faro_format(range, sizeof range, TR("%d to %d"), choice->minimum, choice->maximum);
    }
    const char *cause = cause_title(host->match, faro_game_decision(host->match->game).cause);
    char text[256];
    if (cause[0] != '\0') {
        faro_format(text, sizeof text, TR("%s: select %s (%d selected)"), cause, range,
                    choice->selected);
    } else {
        faro_format(text, sizeof text, TR("Select %s (%d selected)"), range, choice->selected);
    }
    if (is_on_the_map(choice)) {
        map_sheet_draw_request(host, heading, text);
        return;
    }
    float left = SCREEN_MIDDLE - width / 2;
    heading_draw(host->ui, heading, (faro_ui_rect){left, top, width, 42});
    caption_draw(host->ui, text, (faro_ui_rect){left, top + 40, width, 24});
}

/* Shows the candidate under the pointer, or else the last that was selected. */
static void draw_comparison(picker *choice, stage *host, faro_ui_rect rect) {
    gallery *candidates = &choice->candidates;
    int index = candidates->lit;
    if (index == GALLERY_NONE && choice->selected > 0) {
        index = index_of_rank(choice, choice->selected);
    }
    panel_draw(host->ui, rect);
    if (index == GALLERY_NONE) {
        caption_draw(host->ui, TR("Point at a card to see its upgrade."),
                     faro_ui_rect_inset(rect, 40));
        return;
    }
    const exhibit *before = gallery_exhibit(candidates, host->match, index);
    if (index != choice->compared) {
        exhibit_of_upgrade(&choice->upgraded, host->match, candidates->items[index].value);
    }
    choice->compared = index;
    faro_ui_point centre = faro_ui_rect_centre(rect);
    for (int after = 0; after < 2; after++) {
        faro_ui_point place = {centre.x + (after ? 114.0F : -114.0F), centre.y + 16};
        exhibit_draw(after ? &choice->upgraded : before, host, card_face_rect(place, 0.9F), after);
        place.y = rect.y + 28;
        caption_draw(host->ui, after ? TR("After") : TR("Before"),
                     faro_ui_rect_around(place, 180, 26));
    }
    emblem_draw(host, EMBLEM_ARROW, faro_ui_rect_around(centre, 34, 34), NULL);
    region part = {.name = "upgraded",
                   .label = choice->upgraded.face.description.text,
                   .rect = rect,
                   .unfocusable = true};
    if (stage_add_region(host, part)) {
        exhibit_draw_tooltip(&choice->upgraded, host, rect, false);
    }
}

static void draw_buttons(const picker *choice, stage *host, faro_ui_rect left, faro_ui_rect right) {
    region hide = {.name = "hide", .label = TR("Peek"), .rect = left, .key = 'p'};
    button_draw(host, hide, BUTTON_PLAIN);
    region confirm = {.name = "confirm",
                      .label = choice->selected == 0 && choice->minimum == 0 ? TR("Skip")
                                                                             : TR("Confirm"),
                      .rect = right,
                      .key = FARO_UI_KEY_ENTER,
                      .disabled = choice->selected < choice->minimum,
                      .move = host->match->ids.confirm};
    scenery_draw_last_button(host, confirm, BUTTON_PRIMARY);
}

static void draw_list(picker *choice, stage *host) {
    gallery *candidates = &choice->candidates;
    float top = has_bar(host) ? RUN_BAR_HEIGHT + 2 : 24;
    faro_ui_rect area = {50, top + 66, 1180, 648 - top - 66};
    if (!gallery_has_pictures(candidates) && candidates->count <= MOST_IN_A_BAND) {
        top = RUN_BAR_HEIGHT + 8;
        area.y = top + 66;
        area.height = candidates->count <= BAND_COLUMNS ? 112 : 208;
        panel_draw_opaque(host->ui, (faro_ui_rect){area.x, top - 2, area.width, area.height + 140});
    } else {
        veil_draw(host->ui);
        faro_ui_fill(host->ui, faro_ui_window_rect(host->ui), COLOUR_SHADOW);
    }
    draw_instructions(choice, host, top, 1000);
    if (choice->upgrades) {
        area = (faro_ui_rect){12, area.y, 790, area.height};
    }
    gallery_draw(candidates, host, area);
    if (choice->upgrades) {
        draw_comparison(choice, host,
                        (faro_ui_rect){812, area.y + area.height / 2 - 165, 452, 330});
    }
    float foot = area.y + area.height + 8;
    draw_buttons(choice, host, (faro_ui_rect){450, foot, 180, 52},
                 (faro_ui_rect){650, foot, 180, 52});
}

/* The taller of the bands above and below the hand of a table. It has no height if there is no such
 * hand. */
static faro_ui_rect room_beside_hand(const stage *host) {
    faro_ui_rect hand = host->hand.area;
    float top = has_bar(host) ? RUN_BAR_HEIGHT + 2 : 6;
    float below = hand.y + hand.height + 4;
    faro_ui_rect upper = {12, top, SCREEN_WIDTH - 24, hand.y - 4 - top};
    faro_ui_rect lower = {12, below, SCREEN_WIDTH - 24, SCREEN_HEIGHT - 6 - below};
    if (hand.width <= 0) {
        return (faro_ui_rect){0};
    }
    return upper.height >= lower.height ? upper : lower;
}

/* Returns GALLERY_NONE for a card that is no candidate. */
static int candidate_of(const gallery *candidates, const region *card) {
    for (int index = 0; candidates->type == FARO_TYPE_ENTITY && index < candidates->count;
         index++) {
        if (candidates->items[index].value == card->value) {
            return index;
        }
    }
    return GALLERY_NONE;
}

/* A candidate that lies in the hand can be selected there too. */
static void list_hand(const gallery *candidates, stage *host) {
    for (int i = 0; candidates->type == FARO_TYPE_ENTITY && i < host->hand.count; i++) {
        const region *card = &host->hand.cards[i];
        region part = {.name = "held", .rect = card->rect, .angle = card->angle, .unlisted = true};
        if (candidate_of(candidates, card) != GALLERY_NONE) {
            part.name = "item";
            part.value = candidate_of(candidates, card);
        }
        stage_add_region(host, part);
    }
}

/* The buttons stand left of the heading: the candidates need the height, and the table's own
 * buttons have the right corner. */
static void draw_beside_hand(picker *choice, stage *host, faro_ui_rect room) {
    gallery *candidates = &choice->candidates;
    faro_ui_rect area = {room.x + 8, 0, room.width - 16, room.height - HEADING_HEIGHT - 4};
    candidates->is_compact = true;
    area.height = gallery_height(candidates, area);
    float spare = room.height - HEADING_HEIGHT - 4 - area.height;
    room.y += roundf(spare / 2);
    room.height -= spare;
    area.y = room.y + HEADING_HEIGHT;
    list_hand(candidates, host);
    panel_draw_opaque(host->ui, room);
    draw_instructions(choice, host, room.y + 2, 640);
    gallery_draw(candidates, host, area);
    draw_buttons(choice, host, (faro_ui_rect){room.x + 14, room.y + 12, 140, 48},
                 (faro_ui_rect){room.x + 164, room.y + 12, 140, 48});
}

static bool are_all_in_hand(const gallery *candidates, const stage *host) {
    int found = 0;
    for (int i = 0; i < host->hand.count; i++) {
        found += candidate_of(candidates, &host->hand.cards[i]) != GALLERY_NONE;
    }
    return found > 0 && found == candidates->count;
}

static void draw_held_candidate(gallery *candidates, stage *host, const region *card, int index) {
    region part = gallery_region(candidates, host->match, index, card->rect);
    part.angle = card->angle;
    if (stage_add_region(host, part)) {
        candidates->lit = index;
        candidates->lit_rect = card_face_rect(faro_ui_rect_centre(card->rect), 1);
        candidates->lit_rect = host->by_keys ? card->rect : candidates->lit_rect;
    }
    faro_ui_point top = {faro_ui_rect_centre(card->rect).x, card->rect.y + 4};
    faro_ui_shape ring = {
        .radius = 13, .fill = COLOUR_INK, .border = COLOUR_GOOD, .border_width = 3};
    faro_ui_draw_shape(host->ui, &ring, faro_ui_rect_around(top, 26, 26), NULL);
    if (candidates->items[index].rank > 0) {
        icon_draw(host->ui, ICON_TICK, top, 36, NULL);
    }
}

/* They need not be shown again, so a strip beside the hand asks, and the table stays in sight. */
static void draw_in_hand(picker *choice, stage *host, faro_ui_rect room) {
    gallery *candidates = &choice->candidates;
    faro_ui_rect strip = {156, room.y, SCREEN_WIDTH - 2 * 156, HEADING_HEIGHT + 4};
    strip.y += room.y < host->hand.area.y ? room.height - strip.height - 8 : 0;
    panel_draw_opaque(host->ui, strip);
    draw_instructions(choice, host, strip.y + 2, 640);
    candidates->lit = GALLERY_NONE;
    for (int i = 0; i < host->hand.count; i++) {
        const region *card = &host->hand.cards[i];
        int index = candidate_of(candidates, card);
        if (index != GALLERY_NONE) {
            draw_held_candidate(candidates, host, card, index);
        } else {
            stage_add_region(host, (region){.name = "held",
                                            .rect = card->rect,
                                            .angle = card->angle,
                                            .unlisted = true});
        }
    }
    draw_buttons(choice, host, (faro_ui_rect){strip.x + 14, strip.y + 12, 140, 48},
                 (faro_ui_rect){strip.x + strip.width - 154, strip.y + 12, 140, 48});
}

static void draw_map(picker *choice, stage *host) {
    map_sheet_draw(&choice->rooms, host);
    draw_instructions(choice, host, 0, 0);
    draw_buttons(choice, host, MAP_LEFT_BUTTON, MAP_RIGHT_BUTTON);
}

static void draw_picker(void *self, stage *host) {
    picker *choice = self;
    if (choice->hidden) {
        region back = {.name = "hide",
                       .label = TR("Back to the choice"),
                       .rect = {510, RUN_BAR_HEIGHT + 8, 260, 48},
                       .key = 'p'};
        button_draw(host, back, BUTTON_PRIMARY);
    } else if (is_on_the_map(choice)) {
        draw_map(choice, host);
    } else if (!choice->upgrades && are_all_in_hand(&choice->candidates, host) &&
               room_beside_hand(host).height >= 2 * HEADING_HEIGHT) {
        draw_in_hand(choice, host, room_beside_hand(host));
    } else if (!choice->upgrades && room_beside_hand(host).height >= LEAST_ROOM) {
        draw_beside_hand(choice, host, room_beside_hand(host));
    } else {
        draw_list(choice, host);
    }
    if (has_bar(host)) {
        run_bar_draw(host, NULL);
        run_bar_draw_tooltip(host);
    }
    if (!choice->hidden && is_on_the_map(choice)) {
        map_sheet_draw_tooltip(&choice->rooms, host);
    }
    /* The comparison shows the card already, and a tooltip would cover it. */
    if (!choice->hidden && !choice->upgrades) {
        gallery_draw_lit(&choice->candidates, host);
    }
}

static const char *picker_state(const void *self) {
    (void)self;
    return "choice";
}

const view picker_overlay = {.size = sizeof(picker),
                             .open = open_picker,
                             .close = close_picker,
                             .handle = handle_picker,
                             .update = update_picker,
                             .draw = draw_picker,
                             .state = picker_state};
