#include "chrome/advice_drawing.h"

#include "chrome/undo_controls.h"
#include "faro/tr.h"
#include "match/wording.h"
#include "screen/theme.h"
#include "stage/advice_marks.h"
#include "stage/stage_layers.h"
#include "widgets/arrow.h"
#include "widgets/controls.h"
#include "widgets/glyphs.h"

#include <math.h>

#define SIGN_SIZE 26.0F
#define PADDING 10.0F
#define GAP 20.0F
#define ROW_WIDTH 400.0F
#define BADGED_SIZE 90.0F
#define SIDES 4

void advice_draw_button(stage *host) {
    if (advice_has_button(host)) {
        region part = {
            .name = "advice", .label = TR("Hint"), .disabled = !advice_can_be_asked(host)};
        undo_controls_draw_button(host, part, GLYPH_BULB, undo_controls_place(host, -1),
                                  advice_has_stick(host) ? FARO_UI_KEY_PAD_RIGHT_STICK : 0);
    }
}

static float overlap_of(faro_ui_rect one, faro_ui_rect other) {
    float width = fminf(one.x + one.width, other.x + other.width) - fmaxf(one.x, other.x);
    float height = fminf(one.y + one.height, other.y + other.height) - fmaxf(one.y, other.y);
    return fmaxf(0, width) * fmaxf(0, height);
}

/* How much a plate there would hide. What is marked counts for most. */
static float harm_of(const stage *host, const advice_marks *marks, faro_ui_rect plate) {
    float harm = 0;
    for (int i = 0; i < host->regions.count; i++) {
        const region *part = &host->regions.items[i];
        harm += overlap_of(plate, part->rect) * (part->disabled ? 0.5F : 1);
    }
    for (int i = 0; i < marks->count; i++) {
        harm += 10 * overlap_of(plate, marks->items[i]->rect);
    }
    return harm;
}

/* On the side where it hides least. Above a row of a list there is often prose, which has no
 * region, so a row has it at its end if it can. */
static faro_ui_rect place_beside(const stage *host, const advice_marks *marks, faro_ui_rect thing,
                                 faro_ui_point size) {
    faro_ui_point middle = faro_ui_rect_centre(thing);
    float across = (thing.width + size.x) / 2 + GAP;
    float down = (thing.height + size.y) / 2 + GAP;
    const faro_ui_point centres[SIDES] = {{middle.x, middle.y - down},
                                          {middle.x, middle.y + down},
                                          {middle.x - across, middle.y},
                                          {middle.x + across, middle.y}};
    int first = thing.width > ROW_WIDTH ? 2 : 0;
    faro_ui_rect best = {0};
    float least = INFINITY;
    for (int i = first; i < first + SIDES; i++) {
        faro_ui_rect plate =
            faro_ui_rect_keep_within(faro_ui_rect_around(centres[i % SIDES], size.x, size.y),
                                     faro_ui_rect_inset(SCREEN_RECT, 6));
        float harm = harm_of(host, marks, plate);
        if (harm < least) {
            least = harm;
            best = plate;
        }
    }
    return best;
}

static void draw_plate(stage *host, const advice_marks *marks, faro_ui_rect beside,
                       const char *words) {
    faro_ui *ui = host->ui;
    faro_ui_text text = {
        .text = words, .face = FARO_UI_BOLD, .size = 18, .minimum_size = 14, .colour = COLOUR_TEXT};
    faro_ui_rect room = {0, 0, 440, 120};
    faro_ui_rect area = faro_ui_text_area(ui, &text, room);
    faro_ui_point size = {area.width + SIGN_SIZE + 3 * PADDING + 4,
                          fmaxf(area.height, SIGN_SIZE) + 2 * PADDING - 4};
    faro_ui_rect plate = place_beside(host, marks, beside, size);
    faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 14, .fill = COLOUR_SHADOW, .blur = 8},
                       faro_ui_rect_inset(plate, -3), NULL);
    faro_ui_shape shape = {.radius = 12,
                           .fill = COLOUR_PANEL_BOTTOM | 0xffU,
                           .border = COLOUR_GOOD,
                           .border_width = 2};
    faro_ui_draw_shape(ui, &shape, plate, NULL);
    faro_ui_point centre = faro_ui_rect_centre(plate);
    glyph_draw(ui, GLYPH_BULB, COLOUR_GOOD,
               faro_ui_rect_around((faro_ui_point){plate.x + PADDING + SIGN_SIZE / 2, centre.y},
                                   SIGN_SIZE, SIGN_SIZE));
    centre.x += (SIGN_SIZE + PADDING) / 2 - 3;
    faro_ui_draw_text(ui, &text, faro_ui_rect_around(centre, room.width, room.height), NULL);
}

/* Its dark edges show on any picture, and its badge tells it from the glow of what can be used. */
static void draw_ring(faro_ui *ui, const region *part) {
    faro_ui_look look = {.angle = part->angle};
    faro_ui_push_clip(ui, part->clip.width > 0 ? faro_ui_rect_inset(part->clip, -8)
                                               : faro_ui_window_rect(ui));
    faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 17, .border = COLOUR_INK, .border_width = 9},
                       faro_ui_rect_inset(part->rect, -8), &look);
    faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 15, .border = COLOUR_GOOD, .border_width = 5},
                       faro_ui_rect_inset(part->rect, -6), &look);
    faro_ui_rect badge = faro_ui_rect_around(
        (faro_ui_point){part->rect.x + part->rect.width / 2, part->rect.y - 4}, 26, 26);
    if (fminf(part->rect.width, part->rect.height) > BADGED_SIZE) {
        faro_ui_shape disc = {
            .radius = 13, .fill = COLOUR_GOOD, .border = COLOUR_INK, .border_width = 2};
        faro_ui_draw_shape(ui, &disc, badge, NULL);
        glyph_draw(ui, GLYPH_BULB, COLOUR_INK, faro_ui_rect_inset(badge, 4));
    }
    faro_ui_pop_clip(ui);
}

static void draw_marks(const stage *host, const advice_marks *marks) {
    if (marks->target != NULL && host->pressed.name == NULL) {
        faro_ui_rect from = marks->subject->rect;
        faro_ui_point to = faro_ui_rect_centre(marks->target->rect);
        faro_ui_point start = {from.x + from.width / 2, from.y + (to.y > from.y ? from.height : 0)};
        arrow_draw_in(host->ui, start, to, COLOUR_GOOD);
    }
    for (int i = 0; i < marks->count; i++) {
        draw_ring(host->ui, marks->items[i]);
    }
}

static bool is_in_sight(const region *part) {
    return part->clip.width <= 0 || overlap_of(part->rect, part->clip) > 0;
}

static faro_ui_rect button_rect(const stage *host) {
    for (int i = 0; i < host->regions.count; i++) {
        if (region_is(&host->regions.items[i], "advice")) {
            return host->regions.items[i].rect;
        }
    }
    return (faro_ui_rect){SCREEN_MIDDLE, 40, 0, 0};
}

static const char *thinking_words(stage *host) {
    advice_state *advice = &host->advice;
    if (bot_turn_is_late(host)) {
        faro_format(advice->words, sizeof advice->words, TR("%s is thinking…"),
                    seat_name(host->match, faro_game_seat(host->match->game)));
        return advice->words;
    }
    return advice->thinking != NULL ? TR("Thinking…") : NULL;
}

bool advice_draw(stage *host) {
    advice_marks marks = advice_find_marks(host);
    draw_marks(host, &marks);
    const char *words = advice_is_shown(host) ? host->advice.words : thinking_words(host);
    bool is_covered = stage_front(host) >= &host->layers[FIRST_OPENED_LAYER];
    if (words == NULL || (is_covered && marks.count == 0)) {
        return false;
    }
    bool has_place = marks.count > 0 && is_in_sight(marks.items[0]);
    draw_plate(host, &marks, has_place ? marks.items[0]->rect : button_rect(host), words);
    if (host->shown_message == NULL && host->notice.text[0] == '\0') {
        host->shown_message = words;
    }
    bool was_new = host->advice.is_new && advice_is_shown(host);
    host->advice.is_new &= !was_new;
    return was_new;
}
