#include "combat/fighter_drawing.h"

#include "combat/places.h"
#include "widgets/artwork.h"
#include "widgets/controls.h"
#include "widgets/icons.h"

#include <math.h>

#define NAME_Y (GROUND + 15)
#define BAR_Y (GROUND + 36)
#define BAR_HEIGHT 18.0F
#define STATUS_TOP (GROUND + 50)
#define STATUS_SIZE 32.0F
#define LUNGE_REACH 90.0F

/* One fighter being drawn. */
typedef struct drawing {
    const fighter *shown;
    stage *host;
    tooltip *tip;
    faro_ui_rect figure; /* at rest */
    faro_ui_look look;   /* of everything but the figure */
    bool answers;        /* whether its small parts answer to the pointer */
} drawing;

static faro_ui_rect figure_area(const fighter *shown, const stage *host) {
    faro_ui_image image = artwork_figure(host->match, shown->definition);
    return faro_ui_image_area(host->ui, &image, fighter_box(shown));
}

faro_ui_point fighter_heart(const fighter *shown, const stage *host) {
    return faro_ui_rect_centre(figure_area(shown, host));
}

static float fallen_share(const fighter *shown) {
    return shown->fallen ? faro_ui_tween_value(&shown->fall, FARO_UI_LINEAR) : 0;
}

static void draw_figure(const drawing *with) {
    const fighter *shown = with->shown;
    faro_ui *ui = with->host->ui;
    float forward = shown->is_hero ? 1 : -1;
    float lunge = faro_ui_tween_value(&shown->lunge, FARO_UI_THERE_AND_BACK);
    float absent = 1 - faro_ui_tween_value(&shown->entrance, FARO_UI_EASE_OUT);
    float fallen = fallen_share(shown);
    faro_ui_rect box = fighter_box(shown);
    box.x += forward * (lunge * LUNGE_REACH - absent * 60);
    box.x += faro_ui_tween_value(&shown->hit, FARO_UI_SHAKE) * 14;
    faro_ui_point feet = {box.x + box.width / 2, GROUND - 5};
    faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 10, .fill = COLOUR_SHADOW, .blur = 9},
                       faro_ui_rect_around(feet, with->figure.width * 0.7F, 14), &with->look);
    box.y += fallen * 18 - faro_ui_tween_value(&shown->hop, FARO_UI_THERE_AND_BACK) * 22;
    faro_ui_look look = {.angle = forward * (lunge * 5 - fallen * 12),
                         .fade = fmaxf(absent, shown->is_hero ? fallen * 0.6F : fallen)};
    faro_ui_image image = artwork_figure(with->host->match, shown->definition);
    faro_ui_draw_image(ui, &image, box, &look);
    if (faro_ui_tween_is_running(&shown->hit)) {
        look.additive = true;
        look.tint = 0xff9070ff;
        look.fade = fmaxf(look.fade, faro_ui_tween_value(&shown->hit, FARO_UI_LINEAR));
        faro_ui_draw_image(ui, &image, box, &look);
    }
}

static void draw_bar_fill(const drawing *with, faro_ui_rect bar, float share, faro_ui_colour top,
                          faro_ui_colour bottom) {
    bar = faro_ui_rect_inset(bar, 2);
    bar.width = share > 0 ? fmaxf(3, bar.width * share) : 0;
    faro_ui_shape shape = {.radius = 5, .fill = top, .fill_bottom = bottom};
    faro_ui_draw_shape(with->host->ui, &shape, bar, &with->look);
}

static void draw_block(const drawing *with, faro_ui_point centre) {
    char number[FARO_NUMBER_TEXT_SIZE];
    faro_ui_look look = with->look;
    look.zoom = 1 + 0.4F * faro_ui_tween_value(&with->shown->guard, FARO_UI_THERE_AND_BACK);
    icon_draw(with->host->ui, ICON_BLOCK, centre, 38, &look);
    label_draw(with->host->ui, faro_number_format(with->shown->block, number), centre, 34, 16,
               0xffffffff, &look);
}

static faro_ui_rect bar_rect(const fighter *shown) {
    return faro_ui_rect_around((faro_ui_point){shown->x, BAR_Y}, fminf(176, shown->room - 26),
                               BAR_HEIGHT);
}

static void draw_health(const drawing *with) {
    const fighter *shown = with->shown;
    faro_ui *ui = with->host->ui;
    bool blocking = shown->block > 0;
    faro_ui_rect bar = bar_rect(shown);
    faro_ui_shape trough = {.radius = 7,
                            .fill = COLOUR_INK,
                            .border = blocking ? COLOUR_BLOCK : COLOUR_EDGE,
                            .border_width = 1};
    faro_ui_draw_shape(ui, &trough, bar, &with->look);
    if (shown->trail > shown->bar) {
        draw_bar_fill(with, bar, shown->trail, 0xffe2a8ff, COLOUR_ACCENT);
    }
    draw_bar_fill(with, bar, shown->bar, blocking ? 0x5aa8e6ff : 0xe8584cff,
                  blocking ? 0x2a68a6ff : 0x9c2428ff);
    char hp[FARO_NUMBER_TEXT_SIZE];
    char maximum[FARO_NUMBER_TEXT_SIZE];
    char text[2 * FARO_NUMBER_TEXT_SIZE];
    (void)snprintf(text, sizeof text, "%s/%s", faro_number_format(shown->hp, hp),
                   faro_number_format(shown->max_hp, maximum));
    label_draw(ui, text, faro_ui_rect_centre(bar), bar.width - 16, 14, 0xffffffff, &with->look);
    if (blocking) {
        draw_block(with, (faro_ui_point){bar.x, BAR_Y});
    }
}

static void draw_status(const drawing *with, const shown_status *status, faro_ui_rect rect) {
    stage *host = with->host;
    faro_ui_look look = with->look;
    look.zoom = 1 + 0.6F * faro_ui_tween_value(&status->pulse, FARO_UI_THERE_AND_BACK);
    artwork_draw_badge(host->ui, host->match, status->definition, rect, &look);
    if (status->stacks != 0) {
        char number[FARO_NUMBER_TEXT_SIZE];
        faro_ui_point corner = {rect.x + rect.width - 4, rect.y + rect.height - 5};
        label_draw(host->ui, faro_number_format(status->stacks, number), corner, rect.width,
                   fmaxf(11, rect.height * 0.44F), 0xffffffff, &with->look);
    }
    region part = {.name = "status",
                   .value = status->entity,
                   .label = match_title(host->match, status->definition),
                   .rect = rect};
    if (with->answers && stage_add_region(host, part)) {
        with->tip->anchor = rect;
        tooltip_add_entity(with->tip, host->match, status->entity);
    }
}

/* One row while they fit, then two rows of smaller icons, which overlap if they must. */
static void draw_statuses(const drawing *with) {
    const fighter *shown = with->shown;
    faro_ui_rect bar = bar_rect(shown);
    float room = bar.width + 14;
    float size = STATUS_SIZE;
    int columns = shown->status_count;
    if ((float)columns * (size + 4) > room) {
        size = 24;
        columns = (int)fmaxf(room / (size + 4), ceilf((float)columns / 2));
    }
    for (int i = 0; i < shown->status_count; i++) {
        float step = fminf(size + 4, room / (float)columns);
        int line = i / columns;
        faro_ui_rect rect = {bar.x - 4 + (float)(i % columns) * step,
                             STATUS_TOP + (float)line * (size + 1), size, size};
        draw_status(with, &shown->statuses[i], rect);
    }
}

static void draw_intent(const drawing *with) {
    const fighter *shown = with->shown;
    stage *host = with->host;
    if (shown->plan.move == 0 || with->look.fade > 0.5F) {
        return;
    }
    faro_ui_point centre = {shown->x, with->figure.y - INTENT_HEIGHT / 2 - 6};
    region part = {.name = "intent",
                   .value = shown->entity,
                   .label = match_title(host->match, shown->plan.move),
                   .rect =
                       intent_draw(&shown->plan, host->ui, host->match, centre, shown->room - 12)};
    if (with->answers && stage_add_region(host, part)) {
        with->tip->anchor = part.rect;
        intent_explain(&shown->plan, host->match, shown->entity, with->tip);
    }
}

static void draw_brackets(faro_ui *ui, faro_ui_rect around, bool aimed) {
    faro_ui_look look = {.tint = aimed ? COLOUR_ACCENT : COLOUR_QUIET, .fade = aimed ? 0 : 0.45F};
    for (int corner = 0; corner < 4; corner++) {
        faro_ui_point at = {around.x + (corner == 1 || corner == 2 ? around.width : 0),
                            around.y + (corner >= 2 ? around.height : 0)};
        look.angle = 90 * (float)corner;
        icon_draw(ui, ICON_CORNER, at, aimed ? 32 : 22, &look);
    }
}

static void explain(const drawing *with) {
    const fighter *shown = with->shown;
    const match *played = with->host->match;
    with->tip->anchor = with->figure;
    intent_explain(&shown->plan, played, shown->entity, with->tip);
    if (shown->block > 0) {
        tooltip_add(with->tip, faro_title(played->content, FARO_STAT, played->ids.block),
                    faro_description(played->content, FARO_STAT, played->ids.block));
    }
    for (int i = 0; i < shown->status_count; i++) {
        tooltip_add_entity(with->tip, played, shown->statuses[i].entity);
    }
}

/* From its intent to its statuses, so that a dragged card need not be aimed with care. */
static region body_region(const drawing *with) {
    const fighter *shown = with->shown;
    float top = with->figure.y - INTENT_HEIGHT;
    return (region){.name = shown->is_hero ? "hero" : "enemy",
                    .value = shown->entity,
                    .label = match_title(with->host->match, shown->definition),
                    .rect = {shown->goal_x - shown->room / 2, top, shown->room,
                             STATUS_TOP + STATUS_SIZE - top}};
}

static void draw_details(const drawing *with, const grip *held) {
    const fighter *shown = with->shown;
    stage *host = with->host;
    region body = body_region(with);
    if (!shown->fallen && stage_add_region(host, body) && with->answers) {
        explain(with);
    }
    label_draw(host->ui, body.label, (faro_ui_point){shown->x, NAME_Y}, shown->room - 8, 14,
               COLOUR_TEXT, &with->look);
    draw_health(with);
    draw_statuses(with);
    draw_intent(with);
    if (grip_can_target(held, host->match, shown->entity)) {
        faro_ui_rect around = faro_ui_rect_around(faro_ui_rect_centre(with->figure),
                                                  fminf(with->figure.width, shown->room - 30),
                                                  with->figure.height - 16);
        draw_brackets(host->ui, around, held->target == shown->entity);
    }
}

static drawing begin_drawing(const fighter *shown, stage *host, const grip *held, tooltip *tip) {
    float absent = 1 - faro_ui_tween_value(&shown->entrance, FARO_UI_EASE_OUT);
    return (drawing){.shown = shown,
                     .host = host,
                     .tip = tip,
                     .figure = figure_area(shown, host),
                     .look = {.fade = fmaxf(absent, shown->is_hero ? 0 : fallen_share(shown))},
                     .answers = held->card == 0 && !shown->fallen};
}

void fighters_draw(const fighter_row *row, stage *host, const grip *held, tooltip *tip) {
    for (int i = 0; i < row->count; i++) {
        drawing with = begin_drawing(&row->items[i], host, held, tip);
        draw_figure(&with);
    }
    for (int i = 0; i < row->count; i++) {
        drawing with = begin_drawing(&row->items[i], host, held, tip);
        draw_details(&with, held);
    }
}
