#include "combat/fighter_drawing.h"

#include "combat/places.h"
#include "combat/vitals.h"
#include "show/show.h"
#include "widgets/arrow.h"
#include "widgets/controls.h"
#include "widgets/icons.h"

#include <math.h>
#include <stdio.h>

#define LUNGE_REACH 90.0F
#define FLIGHT_REACH 360.0F
#define MARK_SIZE 30.0F

static float absent_share(const fighter *shown) {
    return 1 - faro_ui_tween_value(&shown->entrance, FARO_UI_EASE_OUT);
}

static float gone_share(const fighter *shown) {
    return shown->fate == FATE_STANDING ? 0
                                        : faro_ui_tween_value(&shown->departure, FARO_UI_LINEAR);
}

/* How far it is from its place, and how it leans. */
typedef struct stance {
    faro_ui_point offset;
    float angle;
} stance;

static stance stance_of(const fighter *shown, const stage *host, float quake) {
    if (host->settings.reduced_motion) {
        return (stance){0};
    }
    float forward = shown->side == SIDE_ENEMY ? -1 : 1;
    float lunge = faro_ui_tween_value(&shown->lunge, FARO_UI_THERE_AND_BACK);
    float fallen = shown->fate == FATE_DIED ? gone_share(shown) : 0;
    float fled = shown->fate == FATE_FLED ? gone_share(shown) : 0;
    float ahead = lunge * LUNGE_REACH - absent_share(shown) * 60 - fled * fled * FLIGHT_REACH;
    float shake = faro_ui_tween_value(&shown->hit, FARO_UI_SHAKE) * 14;
    float hop = faro_ui_tween_value(&shown->hop, FARO_UI_THERE_AND_BACK) * 22;
    return (stance){
        {forward * ahead + shake + show_shake(host, shown->entity), fallen * 18 - hop + quake * 8},
        forward * -fallen * 12};
}

static void draw_figure(const fighter *shown, const stage *host, float quake) {
    faro_ui *ui = host->ui;
    stance pose = stance_of(shown, host, quake);
    float gone = gone_share(shown) * (shown->side == SIDE_HERO ? 0.6F : 1);
    faro_ui_look look = {.fade = fmaxf(absent_share(shown), gone),
                         .zoom = shown->scale / shown->goal_scale};
    faro_ui_point centre = fighter_heart(shown);
    centre.x += pose.offset.x;
    faro_ui_rect box =
        faro_ui_rect_around((faro_ui_point){centre.x, centre.y + pose.offset.y},
                            shown->size.x * shown->goal_scale, shown->size.y * shown->goal_scale);
    faro_ui_draw_shape(
        ui, &(faro_ui_shape){.radius = 10, .fill = COLOUR_SHADOW, .blur = 9},
        faro_ui_rect_around((faro_ui_point){centre.x, shown->ground - 5}, box.width * 0.6F, 14),
        &look);
    look.angle = pose.angle;
    look.mirrored = shown->fate == FATE_FLED;
    look.tint = shown->hp <= 0 && shown->fate == FATE_STANDING ? COLOUR_DIMMED : 0;
    if (faro_ui_tween_is_running(&shown->change)) {
        float changed = faro_ui_tween_value(&shown->change, FARO_UI_LINEAR);
        faro_ui_draw_image(ui, &shown->old_figure, box, &(faro_ui_look){.fade = changed});
        look.fade = fmaxf(look.fade, 1 - changed);
    }
    faro_ui_draw_image(ui, &shown->figure, box, &look);
    if (faro_ui_tween_is_running(&shown->hit) && !host->settings.reduced_motion) {
        look.additive = true;
        look.tint = COLOUR_BAD;
        look.fade = fmaxf(look.fade, faro_ui_tween_value(&shown->hit, FARO_UI_LINEAR));
        faro_ui_draw_image(ui, &shown->figure, box, &look);
    }
}

static void draw_intent(const fighter *shown, stage *host, bool answers) {
    if (shown->plan.move == 0) {
        return;
    }
    faro_ui_look look = {.fade = 1 - faro_ui_tween_value(&shown->new_plan, FARO_UI_LINEAR)};
    faro_ui_rect rect = (fighter_is_in_ranks(shown) ? intent_draw_small : intent_draw)(
        &shown->plan, host->ui, fighter_crown(shown), shown->room - 4, &look);
    const char *amount = shown->plan.signs[0].amount;
    region part = {.name = "intent",
                   .value = shown->entity,
                   .label = amount[0] != '\0' ? amount : match_title(host->match, shown->plan.move),
                   .rect = rect,
                   .unfocusable = true};
    if (answers) {
        stage_add_region(host, part);
    }
}

static void draw_mark(const fighter *shown, faro_ui *ui, const faro_ui_look *look) {
    faro_ui_point centre = {shown->x + shown->bar_length / 2 - 6, shown->ground - 6};
    float size = fighter_is_in_ranks(shown) ? MARK_SIZE * 2 / 3 : MARK_SIZE;
    centre.y -= MARK_SIZE - size;
    if (shown->guards != 0) {
        icon_draw(ui, ICON_GUARD, centre, size, look);
    } else if (shown->is_minion != 0) {
        icon_draw(ui, ICON_MINION, centre, size, look);
    }
}

static void draw_name(const fighter *shown, const stage *host, const faro_ui_look *look) {
    faro_ui_text name = {.text = match_title(host->match, shown->definition),
                         .face = FARO_UI_BOLD,
                         .size = 15,
                         .minimum_size = 14,
                         .colour = COLOUR_TEXT,
                         .outline = COLOUR_INK};
    faro_ui_rect room = faro_ui_rect_around((faro_ui_point){shown->x, 0}, shown->room + 8, 48);
    room.y += shown->ground + 6 - faro_ui_text_area(host->ui, &name, room).height / 2;
    faro_ui_draw_text(host->ui, &name, room, look);
}

/* Returns whether the pointer or the focus is on it. */
static bool list_body(const fighter *shown, stage *host, const grip *held) {
    static const char *const names[] = {"hero", "ally", "enemy"};
    float top = fmaxf(FIELD_TOP, fighter_box(shown).y - INTENT_HEIGHT - 4);
    top = shown->side == SIDE_HERO ? fighter_box(shown).y : top;
    top = fighter_is_in_ranks(shown) ? shown->ceiling : top;
    region body = {.name = names[shown->side],
                   .value = shown->entity,
                   .label = match_title(host->match, shown->definition),
                   .rect = {shown->goal_x - shown->room / 2, top, shown->room,
                            vitals_bar_bottom(shown) - top}};
    /* A dragged card need not be aimed with care. */
    if (held->item != 0 && fighter_is_in_ranks(shown)) {
        body.rect.height = shown->ground + SMALL_VITALS_HEIGHT - top;
    } else if (held->item != 0) {
        body.rect.y = fminf(top, GROUND - 220);
        body.rect.height = VITALS_BOTTOM - body.rect.y;
    }
    return stage_add_region(host, body);
}

/* The figure, less the part of a tall one that is level with its intent. */
static faro_ui_rect bracketed(const fighter *shown) {
    faro_ui_rect box = fighter_box(shown);
    if (fighter_is_in_ranks(shown)) {
        return faro_ui_rect_inset(box, 8);
    }
    float width = fminf(box.width, shown->room - 24);
    float top = fmaxf(box.y + 8, FIELD_TOP + INTENT_HEIGHT + 14);
    return (faro_ui_rect){shown->x - width / 2, top, width, GROUND - 8 - top};
}

static void draw_details(const fighter *shown, stage *host, const grip *held) {
    bool stands = shown->fate == FATE_STANDING;
    bool answers = stands && held->item == 0;
    float gone = shown->side == SIDE_HERO ? 0 : fminf(1, 2 * gone_share(shown));
    faro_ui_look look = {.fade = fmaxf(absent_share(shown), gone)};
    bool hovered = stands && list_body(shown, host, held);
    vitals_draw(shown, host, &look, answers);
    draw_mark(shown, host->ui, &look);
    /* Stand-ins look alike, so they always need their names. A crowd leaves those to tooltips. */
    if (!fighter_is_in_ranks(shown) &&
        (hovered || held->target == shown->entity || shown->figure.path[0] == '\0')) {
        draw_name(shown, host, &look);
    }
    draw_intent(shown, host, answers);
    if (stands && grip_can_target(held, host->match, shown->entity)) {
        arrow_draw_brackets(host->ui, bracketed(shown), held->target == shown->entity);
    }
}

void fighters_draw(const fighter_row *row, stage *host, const grip *held) {
    float quake = faro_ui_tween_value(&row->quake, FARO_UI_SHAKE);
    /* Whoever lunges passes in front of the others. */
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < row->count; i++) {
            if (faro_ui_tween_is_running(&row->items[i].lunge) == (pass == 1)) {
                draw_figure(&row->items[i], host, quake);
            }
        }
    }
    for (int i = 0; i < row->count; i++) {
        draw_details(&row->items[i], host, held);
    }
    if (row->unshown > 0) {
        char more[16];
        (void)snprintf(more, sizeof more, "+%d", row->unshown);
        label_draw(host->ui, more, (faro_ui_point){SCREEN_WIDTH - 48, VITALS_BOTTOM + 20}, 80, 22,
                   COLOUR_ACCENT, NULL);
    }
}
