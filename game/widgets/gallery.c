#include "widgets/gallery.h"

#include "theme.h"
#include "widgets/artwork.h"
#include "widgets/card_face.h"
#include "widgets/controls.h"
#include "widgets/description.h"
#include "widgets/icons.h"

#include <stdlib.h>

#define FEW_CARDS 5
#define SMALL_SCALE 0.8F
#define LIT_SCALE 1.08F

static const faro_ui_rect area = {80, 128, SCREEN_WIDTH - 160, 484};

bool gallery_open(gallery *items, faro_type type, int count) {
    *items = (gallery){.type = type, .count = count, .focus = GALLERY_NONE};
    items->values = calloc((size_t)count + 1, sizeof *items->values);
    items->ranks = calloc((size_t)count + 1, sizeof *items->ranks);
    if (items->values == NULL || items->ranks == NULL) {
        gallery_close(items);
        return false;
    }
    return true;
}

void gallery_close(gallery *items) {
    free(items->values);
    free(items->ranks);
}

static bool has_pictures(const gallery *items) {
    return items->type == FARO_TYPE_ENTITY || items->type == FARO_TYPE_DEFINITION;
}

static faro_ui_grid grid_of(const gallery *items) {
    if (!has_pictures(items)) {
        return (faro_ui_grid){area, 200, 72, 22};
    }
    float scale = items->count <= FEW_CARDS ? 1 : SMALL_SCALE;
    return (faro_ui_grid){area, CARD_WIDTH * scale, CARD_HEIGHT * scale, 26};
}

static int page_size(const gallery *items) {
    faro_ui_grid grid = grid_of(items);
    return faro_ui_grid_capacity(&grid);
}

static int last_page(const gallery *items) {
    return items->count == 0 ? 0 : (items->count - 1) / page_size(items);
}

static void turn_page(gallery *items, int step) {
    if (items->page + step >= 0 && items->page + step <= last_page(items)) {
        items->page += step;
        items->focus = GALLERY_NONE;
    }
}

static void move_focus(gallery *items, int step) {
    int focus = items->focus == GALLERY_NONE ? items->page * page_size(items) : items->focus + step;
    if (focus >= 0 && focus < items->count) {
        items->focus = focus;
        items->page = focus / page_size(items);
    }
}

static int handle_key(gallery *items, int key) {
    faro_ui_grid grid = grid_of(items);
    if (key == FARO_UI_KEY_LEFT || key == FARO_UI_KEY_RIGHT) {
        move_focus(items, key == FARO_UI_KEY_LEFT ? -1 : 1);
    } else if (key == FARO_UI_KEY_UP || key == FARO_UI_KEY_DOWN) {
        move_focus(items, faro_ui_grid_columns(&grid) * (key == FARO_UI_KEY_UP ? -1 : 1));
    }
    return key == FARO_UI_KEY_SPACE ? items->focus : GALLERY_NONE;
}

int gallery_handle(gallery *items, const input *given) {
    if (region_is(&given->activated, "item")) {
        return (int)given->activated.value;
    }
    if (region_is(&given->activated, "page")) {
        turn_page(items, (int)given->activated.value);
    } else if (given->event.type == FARO_UI_WHEEL) {
        turn_page(items, given->event.steps > 0 ? 1 : -1);
    } else if (given->event.type == FARO_UI_POINTER_MOVED) {
        items->focus = GALLERY_NONE;
    } else if (given->event.type == FARO_UI_KEY_PRESSED) {
        return handle_key(items, given->event.key);
    }
    return GALLERY_NONE;
}

static faro_id definition_of(const gallery *items, const match *played, int index) {
    if (items->type == FARO_TYPE_ENTITY) {
        return faro_entity_definition(played->game, items->values[index]);
    }
    return items->type == FARO_TYPE_DEFINITION ? (faro_id)items->values[index] : 0;
}

/* NULL for a value that has no title, such as a number. */
static const char *title_of(const gallery *items, const match *played, int index) {
    faro_value value = items->values[index];
    switch (items->type) {
    case FARO_TYPE_ENTITY:
    case FARO_TYPE_DEFINITION:
        return match_title(played, definition_of(items, played, index));
    case FARO_TYPE_WORD:
        return faro_title(played->content, FARO_WORD, (faro_id)value);
    case FARO_TYPE_STAT:
        return faro_title(played->content, FARO_STAT, (faro_id)value);
    case FARO_TYPE_SCENE:
        return faro_title(played->content, FARO_SCENE, (faro_id)value);
    case FARO_TYPE_ZONE:
        return faro_title(played->content, FARO_ZONE, faro_zone_id(played->game, value));
    case FARO_TYPE_BOOLEAN:
        return value != 0 ? "Yes" : "No";
    default:
        return NULL;
    }
}

static void draw_plate(faro_ui *ui, faro_ui_rect rect, bool selected) {
    if (selected) {
        faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 14, .fill = COLOUR_ACCENT, .blur = 8},
                           faro_ui_rect_inset(rect, -3), NULL);
    }
    panel_draw(ui, rect);
}

static void draw_plain_value(const gallery *items, stage *host, int index, faro_ui_rect rect) {
    char formatted[128];
    const char *title = title_of(items, host->match, index);
    if (title == NULL) {
        title = faro_value_format(host->match->game, items->type, items->values[index], formatted,
                                  sizeof formatted);
    }
    draw_plate(host->ui, rect, items->ranks[index] > 0);
    faro_ui_text text = {.text = title,
                         .face = FARO_UI_TITLE,
                         .size = 24,
                         .minimum_size = 12,
                         .colour = COLOUR_TEXT};
    faro_ui_draw_text(host->ui, &text, faro_ui_rect_inset(rect, 10), NULL);
}

/* A fighter's health comes first, because that is what tells two of a kind apart. */
static void describe_portrait(const gallery *items, const match *played, int index,
                              faro_text *text) {
    faro_value value = items->values[index];
    if (items->type == FARO_TYPE_DEFINITION) {
        faro_definition_describe(played->content, (faro_id)value, text);
        return;
    }
    faro_number maximum = match_stat(played, value, played->ids.max_hp);
    if (maximum == 0) {
        faro_game_describe(played->game, value, 0, text);
        return;
    }
    char number[FARO_NUMBER_TEXT_SIZE];
    *text = (faro_text){0};
    description_append(text, faro_number_format(match_stat(played, value, played->ids.hp), number));
    description_append(text, " / ");
    description_append(text, faro_number_format(maximum, number));
}

static void draw_portrait(const gallery *items, stage *host, int index, faro_ui_rect rect,
                          tooltip *tip) {
    const match *played = host->match;
    faro_id definition = definition_of(items, played, index);
    draw_plate(host->ui, rect, items->ranks[index] > 0);
    faro_ui_rect inner = faro_ui_rect_inset(rect, 12);
    faro_ui_rect picture = {inner.x, inner.y, inner.width, inner.height * 0.54F};
    if (faro_definition_kind(played->content, definition) == played->ids.enemy ||
        definition == faro_entity_definition(played->game, faro_game_player(played->game, 0))) {
        faro_ui_image figure = artwork_figure(played, definition);
        faro_ui_draw_image(host->ui, &figure, picture, NULL);
    } else {
        float side = picture.height * 0.7F;
        artwork_draw_badge(host->ui, played, definition,
                           faro_ui_rect_around(faro_ui_rect_centre(picture), side, side), NULL);
    }
    faro_ui_text title = {.text = match_title(played, definition),
                          .face = FARO_UI_TITLE,
                          .size = 18,
                          .minimum_size = 11,
                          .colour = COLOUR_ACCENT};
    faro_ui_rect line = {inner.x, picture.y + picture.height + 4, inner.width, 26};
    faro_ui_draw_text(host->ui, &title, line, NULL);
    faro_text described;
    describe_portrait(items, played, index, &described);
    faro_ui_span spans[DESCRIPTION_SPANS];
    faro_ui_text text = description_style(&described, spans);
    text.minimum_size = 10;
    line.y += line.height;
    line.height = inner.y + inner.height - line.y;
    faro_ui_draw_text(host->ui, &text, line, NULL);
    tooltip_add_keywords(tip, played, &described);
}

static void draw_card(const gallery *items, stage *host, int index, faro_ui_rect rect,
                      tooltip *tip) {
    card_face face;
    if (items->type == FARO_TYPE_ENTITY) {
        card_face_of_entity(&face, host->match, items->values[index], 0);
    } else {
        card_face_of_definition(&face, host->match, (faro_id)items->values[index]);
    }
    face.glow = items->ranks[index] > 0 ? CARD_CHOSEN : CARD_UNLIT;
    card_face_draw(&face, host->ui, faro_ui_rect_centre(rect), rect.width / CARD_WIDTH, NULL);
    card_face_explain(&face, host->match, tip);
}

static void draw_item(const gallery *items, stage *host, int index, faro_ui_rect rect, bool lit) {
    faro_id definition = definition_of(items, host->match, index);
    if (lit) {
        rect = has_pictures(items) ? card_face_rect(faro_ui_rect_centre(rect), LIT_SCALE)
                                   : faro_ui_rect_inset(rect, -5);
    }
    tooltip tip;
    tip.count = 0;
    tip.anchor = rect;
    if (!has_pictures(items)) {
        draw_plain_value(items, host, index, rect);
    } else if (definition == 0 ||
               faro_definition_kind(host->match->content, definition) == host->match->ids.card) {
        draw_card(items, host, index, rect, &tip);
    } else {
        draw_portrait(items, host, index, rect, &tip);
    }
    if (items->ranks[index] > 0) {
        icon_draw(host->ui, ICON_TICK, (faro_ui_point){rect.x + rect.width - 4, rect.y + 4}, 36,
                  NULL);
    }
    if (lit) {
        tooltip_draw(&tip, host->ui);
    }
}

static void draw_pager(const gallery *items, stage *host) {
    if (last_page(items) == 0) {
        return;
    }
    region back = {.name = "page", .value = -1, .label = "<", .rect = {16, 335, 52, 70}};
    region on = {.name = "page", .value = 1, .label = ">", .rect = {1212, 335, 52, 70}};
    back.disabled = items->page == 0;
    on.disabled = items->page == last_page(items);
    button_draw(host, back, BUTTON_PLAIN);
    button_draw(host, on, BUTTON_PLAIN);
    char text[64];
    (void)snprintf(text, sizeof text, "%d / %d", items->page + 1, last_page(items) + 1);
    caption_draw(host->ui, text, (faro_ui_rect){1200, 412, 76, 24});
}

void gallery_draw(const gallery *items, stage *host) {
    draw_pager(items, host);
    faro_ui_grid grid = grid_of(items);
    int first = items->page * page_size(items);
    int count = items->count - first < page_size(items) ? items->count - first : page_size(items);
    int lit = items->focus;
    for (int i = 0; i < count; i++) {
        region part = {.name = "item",
                       .value = first + i,
                       .label = title_of(items, host->match, first + i),
                       .rect = faro_ui_grid_cell(&grid, i, count),
                       .key = i < 10 ? '0' + (i + 1) % 10 : 0};
        if (stage_add_region(host, part) && lit == GALLERY_NONE) {
            lit = first + i;
        }
        if (lit != first + i) {
            draw_item(items, host, first + i, part.rect, false);
        }
    }
    if (lit != GALLERY_NONE) {
        draw_item(items, host, lit, faro_ui_grid_cell(&grid, lit - first, count), true);
    }
}

bool gallery_takes_key(const void *self, int key) {
    (void)self;
    return key != FARO_UI_KEY_ESCAPE;
}
