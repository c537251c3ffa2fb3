#include "combat/vitals.h"

#include "combat/effects.h"
#include "combat/places.h"
#include "widgets/artwork.h"
#include "widgets/bar_layers.h"
#include "widgets/controls.h"
#include "widgets/description.h"
#include "widgets/icons.h"

#include <math.h>
#include <stdio.h>

#define BAR_HEIGHT 20.0F
#define LARGE_STATUS 32.0F
#define SMALL_STATUS 26.0F
#define CROWD_STATUS 22.0F
#define STATUS_GAP 4.0F
#define STATUS_ROWS 2

float vitals_bar_bottom(const fighter *shown) {
    return shown->ground + (fighter_is_in_ranks(shown) ? BAR_HEIGHT - 4 : BAR_HEIGHT + 8);
}

static faro_ui_rect bar_rect(const fighter *shown) {
    return faro_ui_rect_around(
        (faro_ui_point){roundf(shown->x), vitals_bar_bottom(shown) - BAR_HEIGHT / 2},
        2 * roundf(shown->bar_length / 2), BAR_HEIGHT);
}

/* One picture, clipped, serves for every length. */
static void draw_fill(faro_ui *ui, faro_ui_rect bar, float share, faro_ui_shape shape,
                      const faro_ui_look *look) {
    if (share <= 0) {
        return;
    }
    faro_ui_rect filled = bar;
    filled.width = fmaxf(3, bar.width * share);
    shape.radius = 6;
    faro_ui_push_clip(ui, filled);
    faro_ui_draw_shape(ui, &shape, bar, look);
    faro_ui_pop_clip(ui);
}

static void draw_block(const fighter *shown, stage *host, faro_ui_point centre, faro_ui_look look) {
    char number[FARO_NUMBER_TEXT_SIZE];
    look.zoom = effects_swell(host, &shown->guard, 0.4F);
    bool is_small = fighter_is_in_ranks(shown);
    /* A short bar has no room for it. */
    centre = is_small ? (faro_ui_point){centre.x + 12, centre.y - BAR_HEIGHT} : centre;
    icon_draw(host->ui, ICON_BLOCK, centre, is_small ? 26 : 38, &look);
    label_draw(host->ui, faro_number_format(shown->block, number), centre, 34, is_small ? 14 : 16,
               0, &look);
}

static void draw_health(const fighter *shown, stage *host, const faro_ui_look *look) {
    faro_ui *ui = host->ui;
    bool blocking = shown->block > 0;
    faro_ui_rect bar = bar_rect(shown);
    faro_ui_shape trough = {.radius = 8,
                            .fill = COLOUR_INK,
                            .border = blocking ? COLOUR_BLOCK : COLOUR_EDGE,
                            .border_width = 1};
    faro_ui_draw_shape(ui, &trough, bar, look);
    faro_ui_rect inside = faro_ui_rect_inset(bar, 2);
    if (shown->trail > shown->bar) {
        draw_fill(ui, inside, shown->trail, (faro_ui_shape){.fill = COLOUR_ACCENT}, look);
    }
    faro_ui_shape fill = {.fill = blocking ? COLOUR_BLOCKING : COLOUR_HEALTH,
                          .fill_bottom = blocking ? COLOUR_BLOCKING_BOTTOM : COLOUR_HEALTH_BOTTOM};
    draw_fill(ui, inside, shown->bar, fill, look);
    if (look->fade <= 0) {
        bar_layers_draw(ui, shown->layers, shown->layer_count, inside,
                        (faro_number)((double)shown->max_hp * shown->bar), shown->max_hp);
    }
    char hp[FARO_NUMBER_TEXT_SIZE];
    char maximum[FARO_NUMBER_TEXT_SIZE];
    char text[2 * FARO_NUMBER_TEXT_SIZE];
    (void)snprintf(text, sizeof text, "%s/%s", faro_number_format(shown->hp, hp),
                   faro_number_format(shown->max_hp, maximum));
    faro_ui_point centre = faro_ui_rect_centre(bar);
    centre.x += blocking && bar.width < 90 && !fighter_is_in_ranks(shown) ? 5 : 0;
    label_draw(ui, fighter_is_in_ranks(shown) ? hp : text, centre, bar.width, 14, 0, look);
    if (blocking) {
        draw_block(shown, host, (faro_ui_point){bar.x - 3, centre.y}, *look);
    }
}

/* One row while they fit, then two rows of smaller icons. A crowd has one row of the smallest. */
static float status_size(const fighter *shown) {
    if (fighter_is_in_ranks(shown)) {
        return CROWD_STATUS;
    }
    bool fit = (float)shown->status_count * (LARGE_STATUS + STATUS_GAP) <= shown->room;
    return fit ? LARGE_STATUS : SMALL_STATUS;
}

static int status_columns(const fighter *shown) {
    return (int)fmaxf(1, shown->room / (status_size(shown) + STATUS_GAP));
}

int vitals_status_count(const fighter *shown) {
    int cells = status_columns(shown) * (fighter_is_in_ranks(shown) ? 1 : STATUS_ROWS);
    return shown->status_count <= cells ? shown->status_count : cells - 1;
}

static faro_ui_rect status_cell(const fighter *shown, int index) {
    float size = status_size(shown);
    int columns = status_columns(shown);
    float width = fminf((float)columns, (float)shown->status_count) * (size + STATUS_GAP);
    float left = roundf(shown->x - fmaxf(shown->bar_length, width - STATUS_GAP) / 2);
    int line = index / columns;
    return (faro_ui_rect){left + (float)(index % columns) * (size + STATUS_GAP),
                          vitals_bar_bottom(shown) + 4 + (float)line * (size + 1), size, size};
}

bool vitals_locate(const fighter *shown, faro_entity status, faro_ui_rect *rect) {
    for (int i = 0; i < vitals_status_count(shown); i++) {
        if (shown->statuses[i].entity == status) {
            *rect = status_cell(shown, i);
            return true;
        }
    }
    return false;
}

static void draw_count(faro_ui *ui, faro_number count, faro_ui_point centre, faro_ui_colour colour,
                       const faro_ui_look *look) {
    char number[FARO_NUMBER_TEXT_SIZE];
    if (count != 0) {
        label_draw(ui, faro_number_format(count, number), centre, 34, 14, colour, look);
    }
}

static void draw_status(const shown_status *status, stage *host, faro_ui_rect rect,
                        const faro_ui_look *look) {
    const match *played = host->match;
    faro_ui_look swollen = *look;
    swollen.zoom = effects_swell(host, &status->pulse, 0.6F);
    artwork_draw_badge(host->ui, played, status->definition, rect, &swollen);
    if (faro_definition_stat(played->content, status->definition, played->ids.debuff) != 0) {
        label_draw(host->ui, DESCRIPTION_LOWERED, (faro_ui_point){rect.x + 3, rect.y + 1}, 30, 20,
                   COLOUR_CURSE, look);
    }
    float right = rect.x + rect.width - 5;
    draw_count(host->ui, status->stacks, (faro_ui_point){right, rect.y + rect.height - 6},
               status->stacks < 0 ? COLOUR_BAD : 0, look);
    draw_count(host->ui, status->potency, (faro_ui_point){right, rect.y + 5}, COLOUR_ACCENT, look);
}

void vitals_draw(const fighter *shown, stage *host, const faro_ui_look *look, bool answers) {
    draw_health(shown, host, look);
    int count = vitals_status_count(shown);
    for (int i = 0; i < count; i++) {
        const shown_status *status = &shown->statuses[i];
        region part = {.name = "status",
                       .value = status->entity,
                       .label = match_title(host->match, status->definition),
                       .rect = status_cell(shown, i)};
        draw_status(status, host, part.rect, look);
        if (answers) {
            stage_add_region(host, part);
        }
    }
    if (count == shown->status_count) {
        return;
    }
    region more = {.name = "statuses", .value = shown->entity, .rect = status_cell(shown, count)};
    char text[16];
    (void)snprintf(text, sizeof text, "+%d", shown->status_count - count);
    label_draw(host->ui, text, faro_ui_rect_centre(more.rect), 36, 14, COLOUR_ACCENT, look);
    if (answers) {
        stage_add_region(host, more);
    }
}
