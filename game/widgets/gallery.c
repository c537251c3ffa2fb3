#include "widgets/gallery.h"

#include "screen/theme.h"
#include "stage/advice_marks.h"
#include "widgets/controls.h"
#include "widgets/icons.h"

#include <math.h>
#include <stdlib.h>

#define SMALL_SCALE 0.8F
#define COMPACT_SCALE 0.62F
#define LIT_SCALE 1.08F
#define GAP 24.0F
#define NOTE_HEIGHT 24.0F
#define KEYED_ITEMS 10

typedef struct arrangement {
    float width; /* of an item */
    float height;
    float row_height;
    int columns;
    float total_height;
} arrangement;

bool gallery_open(gallery *shown, faro_type type, int capacity) {
    *shown = (gallery){.type = type, .lit = GALLERY_NONE};
    shown->items = calloc((size_t)capacity + 1, sizeof *shown->items);
    shown->exhibits = calloc((size_t)capacity + 1, sizeof *shown->exhibits);
    if (shown->items == NULL || shown->exhibits == NULL) {
        gallery_close(shown);
        return false;
    }
    return true;
}

void gallery_close(gallery *shown) {
    free(shown->items);
    free(shown->exhibits);
    *shown = (gallery){.lit = GALLERY_NONE};
}

void gallery_add(gallery *shown, faro_value value, const char *note) {
    shown->items[shown->count] =
        (gallery_item){.value = value, .note = note, .origin = shown->count};
    shown->count++;
    shown->has_notes |= note != NULL;
}

void gallery_show_upgrades(gallery *shown, bool wanted) {
    shown->shows_upgrades = wanted;
    for (int i = 0; i < shown->count; i++) {
        shown->items[i].described = false;
    }
}

const exhibit *gallery_exhibit(gallery *shown, const match *played, int index) {
    gallery_item *item = &shown->items[index];
    exhibit *described = &shown->exhibits[item->origin];
    if (!item->described && shown->shows_upgrades) {
        exhibit_of_upgrade(described, played, item->value);
    } else if (!item->described) {
        exhibit_of_value(described, played, shown->type, item->value);
    }
    item->described = true;
    return described;
}

int gallery_handle(gallery *shown, stage *host, const input *given) {
    if (scroll_handle(&shown->scroll, host, given) || !region_is(&given->activated, "item")) {
        return GALLERY_NONE;
    }
    return (int)given->activated.value;
}

bool gallery_has_pictures(const gallery *shown) {
    return shown->type == FARO_TYPE_ENTITY || shown->type == FARO_TYPE_DEFINITION;
}

static arrangement arrange_at(const gallery *shown, faro_ui_rect area, float width, float height) {
    arrangement grid = {.width = width, .height = height};
    grid.row_height = height + GAP + (shown->has_notes ? NOTE_HEIGHT : 0);
    grid.columns = (int)fmaxf(1, (area.width - 2 * SCROLL_BAR_WIDTH) / (width + GAP));
    int rows = (shown->count + grid.columns - 1) / grid.columns;
    grid.total_height = (float)rows * grid.row_height + GAP / 2;
    return grid;
}

static arrangement arrange(const gallery *shown, faro_ui_rect area) {
    if (!gallery_has_pictures(shown)) {
        return arrange_at(shown, area, 200, 72);
    }
    arrangement large = arrange_at(shown, area, CARD_WIDTH, CARD_HEIGHT);
    if (large.total_height <= area.height) {
        return large;
    }
    arrangement small =
        arrange_at(shown, area, CARD_WIDTH * SMALL_SCALE, CARD_HEIGHT * SMALL_SCALE);
    return small.total_height <= area.height || !shown->is_compact
               ? small
               : arrange_at(shown, area, CARD_WIDTH * COMPACT_SCALE, CARD_HEIGHT * COMPACT_SCALE);
}

float gallery_height(const gallery *shown, faro_ui_rect area) {
    return fminf(area.height, ceilf(arrange(shown, area).total_height));
}

/* A single row is centred; several keep to their columns. */
static faro_ui_rect cell_of(const gallery *shown, const arrangement *grid, faro_ui_point top,
                            int index) {
    int across = shown->count < grid->columns ? shown->count : grid->columns;
    int row = index / grid->columns;
    float column = (float)(index % grid->columns) - (float)across / 2;
    return (faro_ui_rect){roundf(top.x + column * (grid->width + GAP) + GAP / 2),
                          top.y + GAP * 0.75F + (float)row * grid->row_height, grid->width,
                          grid->height};
}

static void draw_item(gallery *shown, stage *host, int index, faro_ui_rect rect) {
    bool selected = shown->items[index].rank > 0;
    exhibit_draw(gallery_exhibit(shown, host->match, index), host, rect, selected);
    if (selected) {
        icon_draw(host->ui, ICON_TICK, (faro_ui_point){rect.x + rect.width - 6, rect.y + 4}, 36,
                  NULL);
    }
}

region gallery_region(gallery *shown, const match *played, int index, faro_ui_rect rect) {
    return (region){.name = "item",
                    .value = index,
                    .label = gallery_exhibit(shown, played, index)->title,
                    .rect = rect,
                    .key = index < KEYED_ITEMS ? '0' + (index + 1) % KEYED_ITEMS : 0,
                    .preferred = index == 0,
                    .pick_type = shown->type,
                    .pick = shown->items[index].value};
}

static void draw_cell(gallery *shown, stage *host, int index, faro_ui_rect rect) {
    region part = gallery_region(shown, host->match, index, rect);
    if (stage_add_region(host, part)) {
        shown->lit = index;
        shown->lit_rect = rect;
    }
    draw_item(shown, host, index, rect);
    if (shown->items[index].note != NULL) {
        caption_draw(host->ui, shown->items[index].note,
                     (faro_ui_rect){rect.x - GAP / 2, rect.y + rect.height + 4, rect.width + GAP,
                                    NOTE_HEIGHT});
    }
}

void gallery_draw(gallery *shown, stage *host, faro_ui_rect area) {
    arrangement grid = arrange(shown, area);
    faro_ui_point top = {area.x + area.width / 2,
                         scroll_begin(&shown->scroll, host, area, grid.total_height)};
    top.y += roundf(fmaxf(0, area.height - grid.total_height) / 2);
    shown->lit = GALLERY_NONE;
    for (int i = 0; i < shown->count; i++) {
        faro_ui_rect rect = cell_of(shown, &grid, top, i);
        if (scroll_needs(&shown->scroll, rect) ||
            advice_picks(host, shown->type, shown->items[i].value)) {
            draw_cell(shown, host, i, rect);
        }
    }
    scroll_end(&shown->scroll, host);
}

void gallery_draw_lit(gallery *shown, stage *host) {
    if (shown->lit == GALLERY_NONE) {
        return;
    }
    faro_ui_rect rect = shown->lit_rect;
    /* The ring of the keys' focus keeps to the region, and so must the item. */
    if (!host->by_keys) {
        rect = gallery_has_pictures(shown) ? card_face_rect(faro_ui_rect_centre(rect), LIT_SCALE)
                                           : faro_ui_rect_inset(rect, -5);
        rect = faro_ui_rect_keep_within(rect, faro_ui_rect_inset(SCREEN_RECT, 12));
        draw_item(shown, host, shown->lit, rect);
    }
    const exhibit *lit = gallery_exhibit(shown, host->match, shown->lit);
    bool may_be_cut = lit->form == EXHIBIT_BADGE && rect.width < CARD_WIDTH;
    exhibit_draw_tooltip(lit, host, rect, may_be_cut);
}
