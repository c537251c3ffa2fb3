/* Draws a card's face, as one cached layer. */
#include "widgets/card_face.h"

#include "screen/theme.h"
#include "widgets/artwork.h"
#include "widgets/controls.h"
#include "widgets/description.h"
#include "widgets/icons.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Room around the card for its glow and its cost. */
#define MARGIN 16.0F
#define MIDDLE (MARGIN + CARD_WIDTH / 2)

static const faro_ui_rect body_rect = {MARGIN, MARGIN, CARD_WIDTH, CARD_HEIGHT};
static const faro_ui_rect title_rect = {MARGIN + 38, MARGIN + 6, CARD_WIDTH - 46, 32};
static const faro_ui_rect art_rect = {MARGIN + 10, MARGIN + 40, CARD_WIDTH - 20, 112};
static const faro_ui_rect text_rect = {MARGIN + 8, MARGIN + 156, CARD_WIDTH - 16, 116};

/* For a card with no art. */
static icon emblem_of(const card_face *face) {
    static const struct {
        const char *type;
        icon emblem;
    } emblems[] = {{"attack", ICON_ATTACK},
                   {"skill", ICON_BLOCK},
                   {"power", ICON_BUFF},
                   {"junk", ICON_DEBUFF}};
    for (size_t i = 0; i < sizeof emblems / sizeof *emblems; i++) {
        if (strcmp(emblems[i].type, face->type_name) == 0) {
            return emblems[i].emblem;
        }
    }
    return ICON_STAR;
}

/* A lit card also has a line around it, so that more than its colour tells it from the others. */
static void paint_halo(faro_ui *ui, const card_face *face) {
    faro_ui_colour colour =
        face->glow == CARD_CHOSEN || face->shines ? COLOUR_ACCENT : COLOUR_BLOCK;
    bool lit = face->glow != CARD_UNLIT;
    faro_ui_shape halo = {.radius = 18, .fill = lit ? colour : COLOUR_SHADOW, .blur = 9};
    faro_ui_draw_shape(ui, &halo, faro_ui_rect_inset(body_rect, lit ? -5 : -3), NULL);
    if (lit) {
        faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 18, .fill = COLOUR_TEXT},
                           faro_ui_rect_inset(body_rect, face->glow == CARD_CHOSEN ? -4 : -2),
                           NULL);
    }
}

static void paint_body(faro_ui *ui, const faro_frame *frame) {
    faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 15, .fill = COLOUR_INK}, body_rect, NULL);
    if (frame->image[0] != '\0') {
        faro_ui_image image = {.path = frame->image, .fit = FARO_UI_STRETCH, .radius = 13};
        faro_ui_draw_image(ui, &image, faro_ui_rect_inset(body_rect, 2), NULL);
        return;
    }
    faro_ui_shape body = {.radius = 13,
                          .fill = frame->top,
                          .fill_bottom = frame->bottom,
                          .border = frame->trim,
                          .border_width = 2};
    faro_ui_draw_shape(ui, &body, faro_ui_rect_inset(body_rect, 2), NULL);
}

static void paint_back(faro_ui *ui) {
    const faro_frame back = theme_card_back();
    paint_body(ui, &back);
    if (back.image[0] != '\0') {
        return;
    }
    faro_ui_shape line = {.radius = 8, .border = back.trim, .border_width = 2};
    faro_ui_draw_shape(ui, &line, faro_ui_rect_inset(body_rect, 16), NULL);
    icon_draw(ui, ICON_STAR, faro_ui_rect_centre(body_rect), 120, NULL);
}

static void paint_art(faro_ui *ui, const card_face *face, const faro_frame *frame) {
    faro_ui_shape ground = {.radius = 8, .fill = COLOUR_INK, .fill_bottom = frame->bottom};
    faro_ui_draw_shape(ui, &ground, art_rect, NULL);
    if (face->art[0] != '\0') {
        faro_ui_image art = {.path = face->art, .fit = FARO_UI_COVER, .radius = 8};
        faro_ui_draw_image(ui, &art, art_rect, NULL);
    } else {
        faro_ui_point centre = faro_ui_rect_centre(art_rect);
        faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 40, .fill = frame->top, .blur = 20},
                           faro_ui_rect_around(centre, 110, 68), NULL);
        icon_draw(ui, emblem_of(face), centre, 72, NULL);
    }
    faro_ui_shape line = {.radius = 9, .border = COLOUR_INK, .border_width = 2.5F};
    faro_ui_draw_shape(ui, &line, faro_ui_rect_inset(art_rect, -1), NULL);
}

static faro_ui_rect words_within(faro_ui_rect plate) {
    return (faro_ui_rect){plate.x + 5, plate.y + 10, plate.width - 10, plate.height - 13};
}

/* A long text covers the foot of the picture sooner than grow too small to read. */
static faro_ui_rect plate_for(faro_ui *ui, faro_ui_text text) {
    text.size = 15;
    text.minimum_size = text.size;
    text.unscaled = true;
    faro_ui_rect room = words_within(text_rect);
    float height = faro_ui_text_area(ui, &text, (faro_ui_rect){0, 0, room.width, 400}).height;
    float growth = height <= room.height ? 0 : height - room.height + 2;
    growth = fminf(growth, 60);
    return (faro_ui_rect){text_rect.x, text_rect.y - growth, text_rect.width,
                          text_rect.height + growth};
}

/* Returns the top of its plate. */
static float paint_description(faro_ui *ui, const card_face *face) {
    faro_text marked = face->description;
    description_mark_changes(&marked);
    faro_ui_span spans[DESCRIPTION_SPANS];
    faro_ui_text text = description_style(&marked, spans);
    faro_ui_rect plate = plate_for(ui, text);
    faro_ui_shape shape = {.radius = 8, .fill = COLOUR_PANEL_BOTTOM};
    faro_ui_draw_shape(ui, &shape, plate, &(faro_ui_look){.fade = 0.04F});
    text.size = 19;
    text.minimum_size = 9;
    faro_ui_draw_text(ui, &text, words_within(plate), NULL);
    return plate.y;
}

static void paint_type(faro_ui *ui, const card_face *face, const faro_frame *frame, float y) {
    faro_ui_rect rect = faro_ui_rect_around((faro_ui_point){MIDDLE, y - 2}, 78, 23);
    for (int i = 0; i < face->gems; i++) {
        float offset = rect.width / 2 + 10 + 15 * (float)i;
        icon gem = face->gems > 1 ? ICON_RARE_GEM : ICON_GEM;
        icon_draw(ui, gem, (faro_ui_point){MIDDLE - offset, y - 2}, 21, NULL);
        icon_draw(ui, gem, (faro_ui_point){MIDDLE + offset, y - 2}, 21, NULL);
    }
    if (face->type_title[0] == '\0') {
        return;
    }
    faro_ui_shape pill = {
        .radius = 12, .fill = frame->trim, .border = COLOUR_INK, .border_width = 2};
    faro_ui_draw_shape(ui, &pill, rect, NULL);
    faro_ui_text text = {.text = face->type_title,
                         .face = FARO_UI_BOLD,
                         .size = 14,
                         .minimum_size = 9,
                         .colour = COLOUR_INK};
    faro_ui_draw_text(ui, &text, faro_ui_rect_inset(rect, 2), NULL);
}

static void paint_title(faro_ui *ui, const card_face *face) {
    char title[256];
    if (face->level > 2) {
        (void)snprintf(title, sizeof title, "%s+%d", face->title, face->level - 1);
    } else {
        (void)snprintf(title, sizeof title, "%s%s", face->title, face->level == 2 ? "+" : "");
    }
    if (face->frame.band != 0) {
        faro_ui_rect band = {MARGIN + 7, MARGIN + 8, CARD_WIDTH - 14, 28};
        faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 8, .fill = face->frame.band}, band, NULL);
    }
    faro_ui_text text = {.text = title,
                         .face = FARO_UI_TITLE,
                         .size = 19,
                         .minimum_size = 11,
                         .colour = face->level > 1 ? COLOUR_GOOD : COLOUR_TEXT,
                         .outline = COLOUR_INK};
    /* Only a long title stands off the middle, to clear the cost. */
    faro_ui_rect room = title_rect;
    float spare = room.width - faro_ui_text_area(ui, &text, room).width;
    room.x -= fminf(spare / 2, faro_ui_rect_centre(room).x - MIDDLE);
    faro_ui_draw_text(ui, &text, room, NULL);
}

static void paint_amount(faro_ui *ui, const card_cost *cost, faro_ui_point centre, float size) {
    faro_ui_colour colour = cost->change < 0 ? COLOUR_GOOD : COLOUR_BAD;
    label_draw(ui, cost->amount, centre, size * 1.5F, size, cost->change != 0 ? colour : 0, NULL);
    if (cost->change != 0) {
        label_draw(ui, cost->change < 0 ? DESCRIPTION_LOWERED : DESCRIPTION_RAISED,
                   (faro_ui_point){centre.x + size * 0.7F, centre.y + size * 0.5F}, size, size,
                   colour, NULL);
    }
}

static void paint_medal(faro_ui *ui, const card_emblem *emblem, faro_ui_point centre, float size,
                        faro_ui_colour rim) {
    faro_ui_rect rect = faro_ui_rect_around(centre, size, size);
    faro_ui_shape plate = {.radius = size, .fill = COLOUR_INK, .border = rim, .border_width = 2};
    faro_ui_draw_shape(ui, &plate, rect, NULL);
    artwork_draw_icon(ui, emblem->art, emblem->title, faro_ui_rect_inset(rect, 4), NULL);
}

static void paint_costs(faro_ui *ui, const card_face *face) {
    faro_ui_point centre = {MARGIN + 12, MARGIN + 14};
    if (face->cost.amount[0] != '\0') {
        icon_draw(ui, ICON_ENERGY, centre, 54, NULL);
        paint_amount(ui, &face->cost, centre, 25);
    }
    if (face->resource.title != NULL) {
        centre.y += 46;
        faro_ui_shape tab = {
            .radius = 15, .fill = COLOUR_INK, .border = COLOUR_BRASS, .border_width = 2};
        faro_ui_draw_shape(ui, &tab, (faro_ui_rect){centre.x - 8, centre.y - 15, 58, 30}, NULL);
        paint_medal(ui, &face->resource, centre, 40, COLOUR_BRASS);
        centre.x += 33;
        paint_amount(ui, &face->second_cost, centre, 21);
    }
}

static void paint_marks(faro_ui *ui, const card_face *face) {
    faro_ui_point centre = {MARGIN + CARD_WIDTH - 14, MARGIN + 60};
    for (int i = 0; i < CARD_MAX_ENCHANTMENTS && face->enchantments[i].title != NULL; i++) {
        paint_medal(ui, &face->enchantments[i], centre, 40, COLOUR_CURSE);
        centre.y += 34;
    }
    if (face->shines) {
        icon_draw(ui, ICON_STAR, (faro_ui_point){MIDDLE - 24, MARGIN - 1}, 20, NULL);
        icon_draw(ui, ICON_STAR, (faro_ui_point){MIDDLE, MARGIN - 2}, 28, NULL);
        icon_draw(ui, ICON_STAR, (faro_ui_point){MIDDLE + 24, MARGIN - 1}, 20, NULL);
    }
}

static void paint(faro_ui *ui, const void *data) {
    const card_face *face = data;
    paint_halo(ui, face);
    if (face->title == NULL) {
        paint_back(ui);
        return;
    }
    const faro_frame *frame = &face->frame;
    paint_body(ui, frame);
    if (frame->bare && face->art[0] != '\0') {
        faro_ui_draw_image(ui, &(faro_ui_image){.path = face->art}, body_rect, NULL);
        paint_marks(ui, face);
        return;
    }
    paint_art(ui, face, frame);
    paint_type(ui, face, frame, paint_description(ui, face));
    paint_title(ui, face);
    paint_costs(ui, face);
    paint_marks(ui, face);
}

faro_ui_rect card_face_rect(faro_ui_point centre, float scale) {
    return faro_ui_rect_around(centre, CARD_WIDTH * scale, CARD_HEIGHT * scale);
}

void card_face_draw(const card_face *face, faro_ui *ui, faro_ui_point centre, float scale,
                    const faro_ui_look *look) {
    /* Cards that look alike share one picture. */
    card_face picture;
    memcpy(&picture, face, sizeof picture);
    picture.entity = 0;
    for (int i = 0; i < picture.description.span_count; i++) {
        picture.description.spans[i].cause = 0;
        memset(&picture.description.spans[i].number, 0, sizeof(faro_preview));
    }
    faro_ui_layer layer = {paint, &picture, sizeof picture, CARD_WIDTH + 2 * MARGIN};
    faro_ui_draw_layer(ui, &layer,
                       faro_ui_rect_inset(card_face_rect(centre, scale), -MARGIN * scale), look);
}
