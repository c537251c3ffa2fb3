#include "shelves/shelf_items.h"

#include "screen/theme.h"
#include "shelves/move_draft.h"
#include "widgets/artwork.h"
#include "widgets/icons.h"

#include <math.h>
#include <stdio.h>

#include "for_each.h"

#define LINE_HEIGHT 32.0F
#define BUTTON_HEIGHT 46.0F
#define BAR_WIDTH 132.0F
#define TOKEN_SIZE 48.0F
#define SMALLEST_TOKEN 26.0F
#define TOKEN_GAP 4.0F
/* The rise of a fan, as a share of the size of a token. */
#define FAN_RISE 0.3F

static float swell_of(const stage *host, const faro_ui_tween *pulse) {
    return host->settings.reduced_motion ? 0 : faro_ui_tween_value(pulse, FARO_UI_THERE_AND_BACK);
}

static float size_of(const faro_widget *widget, float usual) {
    return widget->size != 0 ? (float)widget->size : usual;
}

static readout readout_of(const shelf_item *item, const stage *host) {
    const faro_widget *widget = item->placed.widget;
    bool is_button = widget->type == FARO_WIDGET_BUTTON;
    return (readout){is_button ? faro_widget_title(host->match->content, widget) : item->words,
                     readout_icon(host->match, widget, item->value),
                     size_of(widget, is_button ? 20 : 17), swell_of(host, &item->pulse), NULL};
}

/* ---- Zones ---- */

typedef struct token_grid {
    int slots; /* 0 if it is shown as a stack */
    int columns;
    float side;
    float rise;
} token_grid;

static int rows_of(const token_grid *grid) {
    return (grid->slots + grid->columns - 1) / grid->columns;
}

static faro_ui_point size_of_grid(const token_grid *grid) {
    float pitch = grid->side + TOKEN_GAP;
    return (faro_ui_point){pitch * (float)grid->columns - TOKEN_GAP,
                           pitch * fmaxf(1, (float)rows_of(grid)) - TOKEN_GAP + grid->rise};
}

/* Tokens shrink until they fit, and then wrap. A zone that still does not fit is a stack. */
static token_grid grid_of(const shelf_item *item, const match *played, faro_ui_rect room) {
    const faro_widget *widget = item->placed.widget;
    int shown = 0;
    for (int i = 0; i < item->token_count; i++) {
        shown += item->tokens[i].copies;
    }
    int slots = item->value > item->token_count ? (int)item->value : item->token_count;
    int columns = faro_zone_get(played->content, widget->id).columns;
    bool may_fit =
        widget->style != FARO_AS_STACK && slots > 0 && slots <= MAX_TOKENS && shown >= item->total;
    int largest = (int)size_of(widget, TOKEN_SIZE);
    for (int pass = widget->style == FARO_AS_GRID; may_fit && pass < 2; pass++) {
        for (int side = largest; side >= (int)fminf(SMALLEST_TOKEN, (float)largest); side -= 2) {
            int most = (int)fmaxf(1, (room.width + TOKEN_GAP) / ((float)side + TOKEN_GAP));
            token_grid grid = {slots, pass == 1 && most < slots ? most : slots, (float)side, 0};
            grid.columns = columns > 0 ? columns : grid.columns;
            bool arches = widget->style == FARO_AS_FAN && pass == 0 && slots > 2;
            grid.rise = arches ? floorf(FAN_RISE * grid.side) : 0;
            faro_ui_point size = size_of_grid(&grid);
            if (size.x <= room.width && size.y <= room.height) {
                return grid;
            }
        }
    }
    return (token_grid){0, 1, fminf((float)largest, room.height), 0};
}

static faro_ui_rect slot_rect(const token_grid *grid, faro_ui_rect whole, int slot,
                              float position) {
    int row = slot / grid->columns;
    float column = rows_of(grid) > 1 ? (float)(slot % grid->columns) : position;
    float aside = fminf(1, 2 * column / fmaxf(1, (float)grid->columns - 1) - 1);
    float pitch = grid->side + TOKEN_GAP;
    return (faro_ui_rect){whole.x + column * pitch,
                          whole.y + (float)row * pitch + grid->rise * aside * aside, grid->side,
                          grid->side};
}

static void draw_figure(stage *host, faro_number number, const char *sign, faro_ui_rect of,
                        float down) {
    char digits[FARO_NUMBER_TEXT_SIZE];
    char text[FARO_NUMBER_TEXT_SIZE + 4];
    (void)snprintf(text, sizeof text, "%s%s", sign, faro_number_format(number, digits));
    label_draw(host->ui, text, (faro_ui_point){of.x + of.width * 0.8F, of.y + of.height * down},
               of.width, fmaxf(15, floorf(of.width * 0.38F)), COLOUR_TEXT, NULL);
}

/* A card's picture is a whole scene, so it is cut round. */
static void draw_picture(stage *host, faro_id definition, faro_ui_rect rect,
                         const faro_ui_look *look) {
    const match *played = host->match;
    faro_ui_image scene = {.path = faro_definition_art(played->content, definition),
                           .fit = FARO_UI_COVER,
                           .radius = rect.width / 2};
    if (faro_definition_kind(played->content, definition) == played->ids.card &&
        scene.path[0] != '\0') {
        faro_ui_draw_image(host->ui, &scene, faro_ui_rect_inset(rect, 1), look);
    } else {
        artwork_draw_badge(host->ui, played, definition, rect, look);
    }
}

static void draw_token(const shelf_item *item, token *shown, stage *host) {
    const match *played = host->match;
    if (shown->entity == 0) {
        icon_draw(host->ui, ICON_UNKNOWN, faro_ui_rect_centre(shown->rect),
                  shown->rect.width * 0.8F, NULL);
    } else {
        region part = {.name = "token",
                       .value = shown->entity,
                       .label = match_title(played, shown->definition),
                       .rect = shown->rect,
                       .disabled = !draft_is_legal(
                           played, draft_of(played, item->placed.table, 0, shown->entity))};
        bool hovered = stage_add_region(host, part);
        if (!part.disabled) {
            faro_ui_shape ring = {
                .radius = part.rect.width, .border = COLOUR_ACCENT, .border_width = 2};
            faro_ui_draw_shape(host->ui, &ring, part.rect, NULL);
        }
        faro_ui_look look = {.zoom = (hovered ? 1.12F : 1) + 0.4F * swell_of(host, &shown->pulse)};
        draw_picture(host, shown->definition, faro_ui_rect_inset(part.rect, 1), &look);
        if (item->placed.widget->count != 0) {
            draw_figure(host, shown->count, "", shown->rect, 0.82F);
        }
    }
    if (shown->copies > 1) {
        draw_figure(host, faro_number_from_whole(shown->copies), "\xc3\x97", shown->rect, 0.16F);
    }
}

static void draw_zone(shelf_item *item, stage *host, faro_ui_rect rect) {
    const faro_widget *widget = item->placed.widget;
    token_grid grid = grid_of(item, host->match, rect);
    faro_ui_shape socket = {.radius = grid.side,
                            .fill = COLOUR_VEIL,
                            .border = widget->colour != 0 ? widget->colour : COLOUR_EDGE,
                            .border_width = 1.5F};
    if (grid.slots == 0) {
        faro_ui_draw_shape(host->ui, &socket, rect, NULL);
        if (widget->icon[0] != '\0') {
            artwork_draw_icon(host->ui, widget->icon, "", faro_ui_rect_inset(rect, 4), NULL);
        } else {
            icon_draw(host->ui, ICON_CARDS, faro_ui_rect_centre(rect), rect.width - 10, NULL);
        }
        draw_figure(host, faro_number_from_whole(item->total), "", rect, 0.82F);
        return;
    }
    for (int i = 0; i < grid.slots; i++) {
        faro_ui_draw_shape(host->ui, &socket, slot_rect(&grid, rect, i, (float)i),
                           &(faro_ui_look){.fade = 0.35F});
    }
    FOR_EACH (token, each, item->tokens, item->token_count) {
        each->rect = slot_rect(&grid, rect, each->slot, each->position);
        each->rect.y -= each->raised != 0 ? 8.0F : 0;
        draw_token(item, each, host);
    }
}

/* ---- Any widget ---- */

static faro_ui_point size_of_zone(const shelf_item *item, const match *played, faro_ui_rect room,
                                  shelf_squeeze squeeze) {
    if (item->total == 0 && item->value <= 0 && item->placed.widget->style != FARO_AS_STACK) {
        return (faro_ui_point){0};
    }
    if (squeeze != SQUEEZE_NONE) {
        /* It leaves a line to the others. */
        room.height = fminf(room.height, fmaxf(LINE_HEIGHT, room.height - LINE_HEIGHT - 6));
        room.width = squeeze == SQUEEZE_BOTH ? fmaxf(LINE_HEIGHT, room.width / 2) : room.width;
    }
    token_grid grid = grid_of(item, played, room);
    return size_of_grid(&grid);
}

faro_ui_point shelf_item_size(const shelf_item *item, stage *host, faro_ui_rect room,
                              shelf_squeeze squeeze) {
    const faro_widget *widget = item->placed.widget;
    if (widget->type == FARO_WIDGET_ZONE) {
        return size_of_zone(item, host->match, room, squeeze);
    }
    room.height = squeeze != SQUEEZE_NONE ? fminf(room.height, LINE_HEIGHT) : room.height;
    if (widget->type == FARO_WIDGET_IMAGE) {
        float side = fminf(size_of(widget, LINE_HEIGHT), fminf(room.width, room.height));
        return (faro_ui_point){side, side};
    }
    readout shown = readout_of(item, host);
    bool is_button = widget->type == FARO_WIDGET_BUTTON;
    float height = fminf(room.height, is_button ? BUTTON_HEIGHT : shown.size + LINE_HEIGHT - 17);
    float width = readout_width(host->ui, &shown, height) + (is_button ? 16.0F : 0);
    width =
        widget->style == FARO_AS_BAR && squeeze != SQUEEZE_BOTH ? fmaxf(width, BAR_WIDTH) : width;
    return (faro_ui_point){fminf(width, room.width), height};
}

void shelf_item_draw(shelf_item *item, stage *host, faro_ui_rect rect, bool is_aiming) {
    const faro_placed_widget *placed = &item->placed;
    const faro_widget *widget = placed->widget;
    int listed = host->regions.count;
    item->rect = rect;
    const char *title = faro_widget_title(host->match->content, widget);
    region part = {.name = "widget",
                   .value = item - host->shelves->now.items,
                   .label = item->words[0] != '\0' ? item->words : title,
                   .rect = rect};
    if (widget->type == FARO_WIDGET_BUTTON) {
        part.move = widget->id;
        part.disabled = !draft_is_legal(
            host->match, draft_of(host->match, placed->table, widget->id, placed->target));
        readout_draw_button(host, widget, part, BUTTON_PLAIN);
        host->regions.count = is_aiming ? listed : host->regions.count;
        return;
    }
    if (!is_aiming) {
        /* The keys go to a zone's entities, and not to what lies behind them. */
        part.unfocusable = widget->type == FARO_WIDGET_ZONE && item->token_count > 0 &&
                           grid_of(item, host->match, rect).slots > 0;
        stage_add_region(host, part);
    }
    if (widget->type == FARO_WIDGET_ZONE) {
        draw_zone(item, host, rect);
    } else if (widget->type == FARO_WIDGET_IMAGE) {
        faro_ui_draw_image(host->ui, &(faro_ui_image){.path = widget->image}, rect, NULL);
    } else {
        readout shown = readout_of(item, host);
        panel_draw(host->ui, rect);
        if (widget->style == FARO_AS_BAR) {
            readout_draw_bar(host, widget, placed->holder, item->value, rect);
        }
        readout_draw(host->ui, &shown, rect);
    }
}
