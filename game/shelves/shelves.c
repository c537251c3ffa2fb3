/* Laying a shelf out, and what its widgets do when they are pointed at or chosen. */
#include "shelves/shelves.h"

#include "faro/tr.h"
#include "screen/theme.h"
#include "shelves/shelf_items.h"

#include <math.h>
#include <stdio.h>

#include "for_each.h"

#define GAP 6.0F
#define MORE_WIDTH 44.0F
#define MORE_HEIGHT 32.0F

/* A widget, or with no item the count of those that do not fit. */
typedef struct spot {
    shelf_item *item;
    faro_ui_rect rect;
} spot;

/* Centres the spots of a row on one line, and returns its height. */
static float close_row(const shelf *where, spot *row, int count, float top) {
    float height = 0;
    for (int i = 0; i < count; i++) {
        height = fmaxf(height, row[i].rect.height);
    }
    float spare = where->rect.width - row[count - 1].rect.x - row[count - 1].rect.width;
    float share = where->align == FARO_UI_CENTRE ? 0.5F : (float)(where->align == FARO_UI_RIGHT);
    float y = where->stands ? where->rect.height - top - height : top;
    y += where->is_centred ? floorf((where->rect.height - height) / 2) : 0;
    for (int i = 0; i < count; i++) {
        row[i].rect.x += where->rect.x + floorf(spare * share);
        row[i].rect.y = where->rect.y + y + floorf((height - row[i].rect.height) / 2);
    }
    return height;
}

/* Gives each spot its place, row by row. Returns whether they all fit. */
static bool lay_out(const shelf *where, spot *spots, int count) {
    float top = 0;
    float left = 0;
    int first = 0;
    for (int i = 0; i < count; i++) {
        if (i > first && left + spots[i].rect.width > where->rect.width) {
            top += close_row(where, &spots[first], i - first, top) + GAP;
            first = i;
            left = 0;
        }
        spots[i].rect.x = left;
        left += spots[i].rect.width + GAP;
    }
    return top + close_row(where, &spots[first], count - first, top) <= where->rect.height;
}

/* The widgets of a shelf, and where they stand. If some do not fit, the spot after the last that
 * does is that of their count. */
typedef struct arrangement {
    spot spots[MAX_SHELF_ITEMS];
    int count;
    int shown;
} arrangement;

static void gather(arrangement *into, stage *host, const shelf *where, int skipped,
                   shelf_squeeze squeeze) {
    shelf_list *list = &host->shelves->now;
    into->count = 0;
    FOR_EACH (shelf_item, item, list->items, list->count) {
        if (!shelf_holds(where, item)) {
            continue;
        }
        faro_ui_point size = shelf_item_size(item, host, where->rect, squeeze);
        if (size.x > 0 && skipped-- <= 0) {
            into->spots[into->count++] = (spot){item, {0, 0, size.x, size.y}};
        }
        for (int i = 0; i < item->token_count; i++) {
            item->tokens[i].rect.width = 0;
        }
    }
    into->shown = into->count;
}

/* All the widgets shrink before any is left out. The first `skipped` are not among them. */
static void arrange(arrangement *made, stage *host, const shelf *where, int skipped) {
    for (int squeeze = SQUEEZE_NONE; squeeze <= SQUEEZE_BOTH; squeeze++) {
        gather(made, host, where, skipped, (shelf_squeeze)squeeze);
        if (made->count == 0 || lay_out(where, made->spots, made->count)) {
            return;
        }
    }
    gather(made, host, where, skipped, SQUEEZE_HEIGHT);
    do {
        made->spots[--made->shown].rect =
            (faro_ui_rect){0, 0, MORE_WIDTH, fminf(MORE_HEIGHT, where->rect.height)};
    } while (!lay_out(where, made->spots, made->shown + 1) && made->shown > 0);
}

static void draw_more(stage *host, const spot *more, int count) {
    char words[16];
    (void)snprintf(words, sizeof words, "+%d", count);
    region part = {.name = "more_widgets",
                   .value = more->item - host->shelves->now.items,
                   .rect = more->rect,
                   .clicks = true};
    bool hovered = stage_add_region(host, part);
    panel_draw(host->ui, more->rect);
    label_draw(host->ui, words, faro_ui_rect_centre(more->rect), more->rect.width, 17,
               hovered ? COLOUR_TEXT : COLOUR_ACCENT, NULL);
}

static void draw_arranged(const arrangement *laid, stage *host, const shelf *where) {
    const spot *spots = laid->spots;
    int count = laid->count;
    int shown = laid->shown;
    for (int i = 0; i < count; i++) {
        const faro_widget *widget = spots[i].item->placed.widget;
        if (i < shown) {
            shelf_item_draw(spots[i].item, host, spots[i].rect, where->is_aiming);
        } else if (widget->key != 0) {
            stage_add_region(host, (region){.name = "widget",
                                            .value = spots[i].item - host->shelves->now.items,
                                            .key = widget->key,
                                            .unlisted = true});
        }
    }
    if (shown < count && !where->is_aiming) {
        draw_more(host, &spots[shown], count - shown);
    }
}

bool shelves_have(const stage *host, const char *place) {
    const shelf_list *list = &host->shelves->now;
    int index = 0;
    while (index < list->count && !shelf_holds(&(shelf){.place = place}, &list->items[index])) {
        index++;
    }
    return index < list->count;
}

void shelves_draw(stage *host, const shelf *where) {
    arrangement laid;
    arrange(&laid, host, where, 0);
    draw_arranged(&laid, host, where);
}

/* ---- Pointing ---- */

static shelf_item *item_of(const stage *host, const region *part, const char *name) {
    shelf_list *list = &host->shelves->now;
    return region_is(part, name) && part->value < list->count ? &list->items[part->value] : NULL;
}

static void explain_item(tooltip *tip, const match *played, const shelf_item *item) {
    const faro_widget *widget = item->placed.widget;
    if (readout_explain(tip, played, widget, item->placed.target)) {
        return;
    }
    if (widget->type == FARO_WIDGET_STAT) {
        tooltip_add_stat(tip, played, item->placed.holder, widget->id);
        return;
    }
    const char *about = faro_description(
        played->content, widget->type == FARO_WIDGET_ZONE ? FARO_ZONE : FARO_MOVE, widget->id);
    if (about[0] != '\0') {
        tooltip_add(tip, faro_widget_title(played->content, widget), about);
    }
}

void shelves_draw_tooltip(stage *host) {
    shelves *shown = host->shelves;
    const region *part = &host->hovered;
    if (!region_equals(part, &shown->explained) || part->name == NULL) {
        shelf_item *item = item_of(host, part, "widget");
        shown->explained = *part;
        shown->tip.count = 0;
        if (region_is(part, "token") && shelves_find_token(host, part->value, &item) != NULL) {
            tooltip_add_entity(&shown->tip, host->match, part->value);
        }
        if (item != NULL) {
            explain_item(&shown->tip, host->match, item);
        }
    }
    /* Beside the whole widget, so that it hides none of a zone's other entities. */
    shown->tip.anchor = part->rect;
    shelf_item *zone = NULL;
    if (region_is(part, "token") && shelves_find_token(host, part->value, &zone) != NULL) {
        shown->tip.anchor = zone->rect;
    }
    tooltip_draw(&shown->tip, host->ui);
}

/* ---- The rest of a crowded shelf ---- */

typedef struct crowd {
    shelf whole;
    int first; /* of the widgets that it shows */
    int shown;
    move_maker *make_move;
} crowd;

static const faro_ui_rect crowd_room = {340, 220, 600, 360};

static void handle_crowd(void *self, stage *host, const input *given) {
    crowd *rest = self;
    const region *part = &given->activated;
    if (region_is(part, "more_widgets")) {
        rest->first += rest->shown;
    } else if (region_is(part, "widget") || region_is(part, "token") || region_is(part, "close")) {
        stage_close(host);
        shelves_handle(host, given, rest->make_move);
    }
}

static void draw_crowd(void *self, stage *host) {
    crowd *rest = self;
    arrangement laid;
    arrange(&laid, host, &rest->whole, rest->first);
    rest->shown = laid.shown;
    faro_ui_rect panel = crowd_room;
    panel.height = 0;
    for (int i = 0; i <= laid.shown && i < laid.count; i++) {
        faro_ui_rect rect = laid.spots[i].rect;
        panel.height = fmaxf(panel.height, rect.y + rect.height - panel.y);
    }
    veil_draw(host->ui);
    panel_draw(host->ui, faro_ui_rect_inset(panel, -24));
    draw_arranged(&laid, host, &rest->whole);
    region close = {
        .name = "close", .label = TR("Close"), .rect = {550, panel.y + panel.height + 44, 180, 52}};
    button_draw(host, close, BUTTON_PLAIN);
    shelves_draw_tooltip(host);
}

static const char *crowd_state(const void *self) {
    (void)self;
    return "widgets";
}

static const view crowd_view = {
    .size = sizeof(crowd), .handle = handle_crowd, .draw = draw_crowd, .state = crowd_state};

static void open_crowd(stage *host, const faro_placed_widget *of, move_maker *make_move) {
    crowd *rest = stage_open(host, &crowd_view, 0);
    if (rest != NULL) {
        rest->whole = (shelf){.place = of->place->name, .target = of->target, .rect = crowd_room};
        rest->make_move = make_move;
    }
}

/* ---- Choosing ---- */

bool shelves_handle(stage *host, const input *given, move_maker *make_move) {
    const match *played = host->match;
    const region *part = &given->activated;
    shelf_item *item = item_of(host, part, "widget");
    const shelf_item *more = item_of(host, part, "more_widgets");
    if (more != NULL) {
        open_crowd(host, &more->placed, make_move);
    } else if (region_is(part, "token") && shelves_find_token(host, part->value, &item) != NULL) {
        make_move(host, draft_of(played, item->placed.table, 0, part->value));
    } else if (item == NULL) {
        return false;
    } else if (item->placed.widget->type == FARO_WIDGET_BUTTON) {
        make_move(host, draft_of(played, item->placed.table, item->placed.widget->id,
                                 item->placed.target));
    } else if (item->total > 0 &&
               faro_zone_sight(played->game, item->zone, played->viewer) != FARO_UNSEEN) {
        stage_open_named(host, "pile", item->zone);
    }
    return true;
}
