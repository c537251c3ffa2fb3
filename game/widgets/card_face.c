#include "widgets/card_face.h"

#include "theme.h"
#include "widgets/controls.h"
#include "widgets/description.h"
#include "widgets/icons.h"

#include <string.h>

/* Room around the card for its glow and its cost. */
#define MARGIN 16.0F
#define MIDDLE (MARGIN + CARD_WIDTH / 2)

typedef struct card_frame {
    const char *type;
    faro_ui_colour top;
    faro_ui_colour bottom;
    faro_ui_colour trim;
    icon emblem; /* for a card with no art */
} card_frame;

/* The last is for every other type. */
static const card_frame frames[] = {
    {"attack", 0x9a3c2eff, 0x4c1a1cff, 0xf0a078ff, ICON_ATTACK},
    {"skill", 0x24689aff, 0x12304eff, 0x8cc8f0ff, ICON_BLOCK},
    {"power", 0xa8741eff, 0x50300eff, 0xffd98aff, ICON_BUFF},
    {"junk", 0x4d5c60ff, 0x222c32ff, 0x9aaeb0ff, ICON_DEBUFF},
    {"", 0x5d498aff, 0x2a2044ff, 0xc4aef0ff, ICON_STAR},
};

static const faro_ui_rect body_rect = {MARGIN, MARGIN, CARD_WIDTH, CARD_HEIGHT};
static const faro_ui_rect title_rect = {MARGIN + 36, MARGIN + 7, CARD_WIDTH - 46, 30};
static const faro_ui_rect art_rect = {MARGIN + 10, MARGIN + 40, CARD_WIDTH - 20, 112};
static const faro_ui_rect text_rect = {MARGIN + 10, MARGIN + 157, CARD_WIDTH - 20, 113};

enum { TRAIT_COUNT = 4 };

static faro_id trait_stat(const match *played, unsigned index) {
    const known_ids *ids = &played->ids;
    const faro_id stats[TRAIT_COUNT] = {ids->unplayable, ids->retain, ids->fleeting, ids->exhausts};
    return stats[index];
}

/* A stat of the card, or of its definition if there is no card. */
static faro_value stat_of(const match *played, faro_entity card, faro_id definition, faro_id stat) {
    return card != 0 ? match_stat(played, card, stat)
                     : faro_definition_stat(played->content, definition, stat);
}

static void read_cost(card_face *face, const match *played, faro_entity card, faro_id definition) {
    const known_ids *ids = &played->ids;
    face->cost_colour = 0xffffffff;
    if (stat_of(played, card, definition, ids->unplayable) != 0) {
        return;
    }
    if (stat_of(played, card, definition, ids->x_cost) != 0) {
        face->cost[0] = 'X';
        return;
    }
    faro_number cost = stat_of(played, card, definition, ids->cost);
    faro_number usual = faro_definition_stat(played->content, definition, ids->cost);
    faro_number_format(cost, face->cost);
    if (cost != usual) {
        face->cost_colour = cost < usual ? COLOUR_GOOD : COLOUR_BAD;
    }
}

/* Leaves out the first and last letters, so that "exhaust" counts as "Exhausts". */
static bool mentions(const char *text, const char *word) {
    size_t length = strlen(word);
    for (; length > 2 && *text != '\0'; text++) {
        if (strncmp(text, word + 1, length - 2) == 0) {
            return true;
        }
    }
    return false;
}

/* A trait can be gained in play, so it is written out unless the description has it already. */
static void read_traits(card_face *face, const match *played, faro_entity card,
                        faro_id definition) {
    const char *separator = face->description.text[0] == '\0' ? "" : "\n";
    for (unsigned i = 0; i < TRAIT_COUNT; i++) {
        if (stat_of(played, card, definition, trait_stat(played, i)) == 0) {
            continue;
        }
        face->traits |= 1U << i;
        const char *title = faro_title(played->content, FARO_STAT, trait_stat(played, i));
        if (!mentions(face->description.text, title)) {
            description_append(&face->description, separator);
            description_append_keyword(&face->description, title, 0);
            description_append(&face->description, ".");
            separator = " ";
        }
    }
}

static void read_card(card_face *face, const match *played, faro_entity card, faro_id definition) {
    faro_id type = (faro_id)stat_of(played, card, definition, played->ids.type);
    face->title = match_title(played, definition);
    face->art = faro_definition_art(played->content, definition);
    face->type_name = faro_name(played->content, FARO_WORD, type);
    face->type_title = faro_title(played->content, FARO_WORD, type);
    read_cost(face, played, card, definition);
    read_traits(face, played, card, definition);
}

/* A face is found in the cache by its bytes, so both of these clear its padding too. */

void card_face_of_entity(card_face *face, const match *played, faro_entity card,
                         faro_entity target) {
    memset(face, 0, sizeof *face);
    if (faro_entity_exists(played->game, card)) {
        faro_game_describe(played->game, card, target, &face->description);
        read_card(face, played, card, faro_entity_definition(played->game, card));
    }
}

void card_face_of_definition(card_face *face, const match *played, faro_id definition) {
    memset(face, 0, sizeof *face);
    if (definition != 0) {
        faro_definition_describe(played->content, definition, &face->description);
        read_card(face, played, 0, definition);
    }
}

void card_face_explain(const card_face *face, const match *played, tooltip *tip) {
    tooltip_add_keywords(tip, played, &face->description);
    for (unsigned i = 0; i < TRAIT_COUNT; i++) {
        if ((face->traits & (1U << i)) != 0) {
            faro_id stat = trait_stat(played, i);
            tooltip_add(tip, faro_title(played->content, FARO_STAT, stat),
                        faro_description(played->content, FARO_STAT, stat));
        }
    }
}

static const card_frame *frame_of(const card_face *face) {
    const card_frame *frame = frames;
    while (frame->type[0] != '\0' && strcmp(frame->type, face->type_name) != 0) {
        frame++;
    }
    return frame;
}

static void paint_body(faro_ui *ui, const card_frame *frame, card_glow glow) {
    static const faro_ui_colour halos[] = {
        [CARD_UNLIT] = COLOUR_SHADOW, [CARD_PLAYABLE] = 0x7fe0ffd0, [CARD_CHOSEN] = 0xffd27aff};
    faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 18, .fill = halos[glow], .blur = 9},
                       faro_ui_rect_inset(body_rect, -3), NULL);
    faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 15, .fill = COLOUR_INK}, body_rect, NULL);
    faro_ui_shape body = {.radius = 13,
                          .fill = frame->top,
                          .fill_bottom = frame->bottom,
                          .border = frame->trim,
                          .border_width = 2};
    faro_ui_draw_shape(ui, &body, faro_ui_rect_inset(body_rect, 2), NULL);
}

static void paint_back(faro_ui *ui) {
    static const card_frame back = {"", 0x27527cff, 0x122a46ff, COLOUR_BRASS, ICON_STAR};
    paint_body(ui, &back, CARD_UNLIT);
    faro_ui_shape line = {.radius = 8, .border = COLOUR_BRASS, .border_width = 2};
    faro_ui_draw_shape(ui, &line, faro_ui_rect_inset(body_rect, 16), NULL);
    icon_draw(ui, back.emblem, faro_ui_rect_centre(body_rect), 120, NULL);
}

static void paint_art(faro_ui *ui, const card_face *face, const card_frame *frame) {
    faro_ui_shape ground = {.radius = 8, .fill = COLOUR_INK, .fill_bottom = frame->bottom};
    faro_ui_draw_shape(ui, &ground, art_rect, NULL);
    if (face->art[0] != '\0') {
        faro_ui_image art = {.path = face->art, .fit = FARO_UI_COVER, .radius = 8};
        faro_ui_draw_image(ui, &art, art_rect, NULL);
    } else {
        faro_ui_point centre = faro_ui_rect_centre(art_rect);
        faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 40, .fill = frame->top, .blur = 20},
                           faro_ui_rect_around(centre, 110, 68), NULL);
        icon_draw(ui, frame->emblem, centre, 72, NULL);
    }
    faro_ui_shape line = {.radius = 9, .border = COLOUR_INK, .border_width = 2.5F};
    faro_ui_draw_shape(ui, &line, faro_ui_rect_inset(art_rect, -1), NULL);
}

static void paint_description(faro_ui *ui, const card_face *face) {
    faro_ui_shape plate = {.radius = 8, .fill = 0x0c1826e8, .fill_bottom = 0x0c1826d0};
    faro_ui_draw_shape(ui, &plate, text_rect, NULL);
    faro_ui_span spans[DESCRIPTION_SPANS];
    faro_ui_text text = description_style(&face->description, spans);
    text.size = 18;
    text.minimum_size = 10;
    faro_ui_rect room = {text_rect.x + 7, text_rect.y + 11, text_rect.width - 14,
                         text_rect.height - 16};
    faro_ui_draw_text(ui, &text, room, NULL);
}

static void paint_type(faro_ui *ui, const card_face *face, const card_frame *frame) {
    if (face->type_title[0] == '\0') {
        return;
    }
    faro_ui_rect rect = faro_ui_rect_around((faro_ui_point){MIDDLE, text_rect.y - 2}, 76, 21);
    faro_ui_shape pill = {
        .radius = 11, .fill = frame->trim, .border = COLOUR_INK, .border_width = 2};
    faro_ui_draw_shape(ui, &pill, rect, NULL);
    faro_ui_text text = {.text = face->type_title,
                         .face = FARO_UI_BOLD,
                         .size = 12,
                         .minimum_size = 8,
                         .colour = COLOUR_INK};
    faro_ui_draw_text(ui, &text, faro_ui_rect_inset(rect, 3), NULL);
}

static void paint_heading(faro_ui *ui, const card_face *face) {
    faro_ui_text title = {.text = face->title,
                          .face = FARO_UI_TITLE,
                          .size = 19,
                          .minimum_size = 11,
                          .colour = COLOUR_TEXT,
                          .outline = 0x07111cb0};
    faro_ui_draw_text(ui, &title, title_rect, NULL);
    if (face->cost[0] != '\0') {
        faro_ui_point centre = {MARGIN + 12, MARGIN + 14};
        icon_draw(ui, ICON_ENERGY, centre, 54, NULL);
        label_draw(ui, face->cost, centre, 38, 25, face->cost_colour, NULL);
    }
}

static void paint(faro_ui *ui, const void *data) {
    const card_face *face = data;
    if (face->title == NULL) {
        paint_back(ui);
        return;
    }
    const card_frame *frame = frame_of(face);
    paint_body(ui, frame, face->glow);
    paint_art(ui, face, frame);
    paint_description(ui, face);
    paint_type(ui, face, frame);
    paint_heading(ui, face);
}

faro_ui_rect card_face_rect(faro_ui_point centre, float scale) {
    return faro_ui_rect_around(centre, CARD_WIDTH * scale, CARD_HEIGHT * scale);
}

void card_face_draw(const card_face *face, faro_ui *ui, faro_ui_point centre, float scale,
                    const faro_ui_look *look) {
    faro_ui_layer layer = {paint, face, sizeof *face, CARD_WIDTH + 2 * MARGIN};
    faro_ui_draw_layer(ui, &layer,
                       faro_ui_rect_inset(card_face_rect(centre, scale), -MARGIN * scale), look);
}
