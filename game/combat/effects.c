#include "combat/effects.h"

#include "combat/places.h"
#include "show/show.h"
#include "widgets/artwork.h"
#include "widgets/controls.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define FLOAT_SECONDS 1.1F
#define FLOAT_RISE 90.0F
#define WORD_WIDTH 260.0F
#define MAX_STACKED 4
#define SPARK_COUNT 9
#define GOLDEN_ANGLE 2.39996F
#define BADGE_SIZE 52.0F

static void add(effect_list *list, effect added, const char *text, float seconds) {
    (void)snprintf(added.text, sizeof added.text, "%s", text);
    added.life.duration = seconds;
    list->items[list->next] = added;
    list->next = (list->next + 1) % MAX_EFFECTS;
}

static bool is_showing(const effect *shown, effect_type type) {
    return shown->type == type && faro_ui_tween_is_running(&shown->life);
}

/* At an even pace, so that words which start apart stay apart. */
static faro_ui_point risen(const effect_list *list, const effect *word) {
    float rise = list->still ? 0 : faro_ui_tween_value(&word->life, FARO_UI_LINEAR) * FLOAT_RISE;
    return (faro_ui_point){word->origin.x, word->origin.y - rise};
}

static const effect *word_in_the_way(const effect_list *list, faro_ui_point origin, float size) {
    for (int i = 0; i < MAX_EFFECTS; i++) {
        const effect *other = &list->items[i];
        faro_ui_point at = risen(list, other);
        if (is_showing(other, EFFECT_WORD) && fabsf(at.x - origin.x) < 60 &&
            fabsf(at.y - origin.y) < (size + other->size) / 2) {
            return other;
        }
    }
    return NULL;
}

void effects_float(effect_list *list, const char *text, faro_ui_point origin, float size,
                   faro_ui_colour colour) {
    for (int i = 0; i < MAX_STACKED; i++) {
        const effect *other = word_in_the_way(list, origin, size);
        if (other != NULL) {
            origin.y = risen(list, other).y + (size + other->size) / 2 + 1;
        }
    }
    add(list, (effect){.type = EFFECT_WORD, .origin = origin, .size = size, .colour = colour}, text,
        FLOAT_SECONDS);
}

void effects_caption(effect_list *list, const char *text, faro_ui_point centre) {
    add(list, (effect){.type = EFFECT_CAPTION, .origin = centre}, text, 0.9F);
}

void effects_flash(effect_list *list, icon picture, faro_ui_point origin, float size,
                   faro_ui_colour tint) {
    effect added = {
        .type = EFFECT_ICON, .picture = picture, .origin = origin, .size = size, .colour = tint};
    add(list, added, "", picture == ICON_RING ? 0.55F : 0.35F);
}

void effects_scatter(effect_list *list, faro_ui_point origin, float reach, faro_ui_colour colour) {
    add(list, (effect){.type = EFFECT_SPARKS, .origin = origin, .size = reach, .colour = colour},
        "", 0.5F);
}

void effects_show_badge(effect_list *list, faro_id definition, faro_ui_point origin) {
    int shown = 0;
    for (int i = 0; i < MAX_EFFECTS; i++) {
        if (is_showing(&list->items[i], EFFECT_BADGE) && list->items[i].definition == definition) {
            return;
        }
        shown += is_showing(&list->items[i], EFFECT_BADGE) ? 1 : 0;
    }
    origin.x += (float)(shown % 8) * BADGE_SIZE;
    origin.y = fmaxf(origin.y - BADGE_SIZE / 2, FIELD_TOP + BADGE_SIZE * 0.7F);
    add(list, (effect){.type = EFFECT_BADGE, .definition = definition, .origin = origin}, "", 1);
}

void effects_announce(effect_list *list, const char *text, const char *detail) {
    list->banner = text;
    (void)snprintf(list->banner_detail, sizeof list->banner_detail, "%s", detail);
    list->banner_life = (faro_ui_tween){.duration = text[0] == '\0' ? 0 : 1.1F};
}

void effects_clear(effect_list *list) {
    memset(list->items, 0, sizeof list->items);
}

bool effects_update(effect_list *list, float seconds, bool still) {
    list->still = still;
    bool moved = faro_ui_tween_advance(&list->banner_life, seconds);
    for (int i = 0; i < MAX_EFFECTS; i++) {
        moved |= faro_ui_tween_advance(&list->items[i].life, seconds);
    }
    return moved;
}

float effects_swell(const stage *host, const faro_ui_tween *pulse, float share) {
    return host->settings.reduced_motion
               ? 1
               : 1 + share * faro_ui_tween_value(pulse, FARO_UI_THERE_AND_BACK);
}

/* Fades in and out quickly, and holds between. */
static float passing_fade(const faro_ui_tween *life) {
    return 1 - fminf(1, 4 * faro_ui_tween_value(life, FARO_UI_THERE_AND_BACK));
}

static void draw_word(const effect_list *list, const effect *shown, faro_ui *ui) {
    faro_ui_look look = {.fade = faro_ui_tween_value(&shown->life, FARO_UI_EASE_IN)};
    faro_ui_point at = risen(list, shown);
    faro_ui_text text = {.text = shown->text, .face = FARO_UI_BOLD, .size = shown->size};
    faro_ui_rect area =
        faro_ui_text_area(ui, &text, faro_ui_rect_around(at, WORD_WIDTH, shown->size * 1.3F));
    area = faro_ui_rect_keep_within(faro_ui_rect_around(at, area.width, shown->size), SCREEN_RECT);
    faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 12, .fill = COLOUR_SHADOW, .blur = 10}, area,
                       &look);
    look.zoom = list->still ? 1 : fmaxf(1, 1.4F - 3 * shown->life.elapsed);
    label_draw(ui, shown->text, faro_ui_rect_centre(area), WORD_WIDTH, shown->size, shown->colour,
               &look);
}

static void draw_caption(const effect *shown, faro_ui *ui) {
    faro_ui_look look = {.fade = passing_fade(&shown->life)};
    faro_ui_text text = {
        .text = shown->text, .face = FARO_UI_TITLE, .size = 19, .colour = COLOUR_TEXT};
    float width = faro_ui_text_area(ui, &text, (faro_ui_rect){0, 0, 400, 34}).width;
    faro_ui_rect rect = faro_ui_rect_keep_within(faro_ui_rect_around(shown->origin, width + 28, 34),
                                                 faro_ui_rect_inset(SCREEN_RECT, 4));
    faro_ui_shape plate = {
        .radius = 17, .fill = COLOUR_VEIL, .border = COLOUR_BRASS, .border_width = 1};
    faro_ui_draw_shape(ui, &plate, rect, &look);
    faro_ui_draw_text(ui, &text, faro_ui_rect_around(faro_ui_rect_centre(rect), 400, 34), &look);
}

static void draw_sparks(const effect *shown, faro_ui *ui, int seed) {
    float out = faro_ui_tween_value(&shown->life, FARO_UI_EASE_OUT);
    float age = faro_ui_tween_value(&shown->life, FARO_UI_LINEAR);
    faro_ui_look look = {.fade = age * age, .tint = shown->colour};
    for (int i = 0; i < SPARK_COUNT; i++) {
        float angle = GOLDEN_ANGLE * (float)(i + seed);
        float distance = shown->size * out * (0.45F + 0.55F * (float)i / SPARK_COUNT);
        faro_ui_point at = {shown->origin.x + cosf(angle) * distance,
                            shown->origin.y + sinf(angle) * distance + 30 * age * age};
        icon_draw(ui, ICON_SPARK, at, 14 + 7 * (float)(i % 3), &look);
    }
}

static void draw_effect(const effect_list *list, int index, const stage *host) {
    const effect *shown = &list->items[index];
    bool still = list->still;
    faro_ui_look look = {.fade = passing_fade(&shown->life)};
    if (shown->type == EFFECT_WORD) {
        draw_word(list, shown, host->ui);
    } else if (shown->type == EFFECT_CAPTION) {
        draw_caption(shown, host->ui);
    } else if (shown->type == EFFECT_BADGE) {
        artwork_draw_badge(host->ui, host->match, shown->definition,
                           faro_ui_rect_around(shown->origin, BADGE_SIZE, BADGE_SIZE), &look);
    } else if (shown->type == EFFECT_SPARKS && !still) {
        draw_sparks(shown, host->ui, index);
    } else if (!still) {
        look.fade = faro_ui_tween_value(&shown->life, FARO_UI_EASE_IN);
        look.zoom = 0.5F + 0.5F * faro_ui_tween_value(&shown->life, FARO_UI_EASE_OUT);
        look.tint = shown->colour;
        icon_draw(host->ui, shown->picture, shown->origin, shown->size, &look);
    }
}

static void draw_banner(const effect_list *list, const stage *host, float x) {
    faro_ui *ui = host->ui;
    faro_ui_look look = {.fade = passing_fade(&list->banner_life)};
    bool has_detail = list->banner_detail[0] != '\0';
    faro_ui_point centre = {x, show_below_hint(host, FIELD_TOP) + 42};
    faro_ui_text text = {.text = list->banner,
                         .face = FARO_UI_TITLE,
                         .size = 30,
                         .minimum_size = 16,
                         .colour = COLOUR_ACCENT};
    float width = faro_ui_text_area(ui, &text, faro_ui_rect_around(centre, 400, 40)).width;
    faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 30, .fill = COLOUR_VEIL, .blur = 16},
                       faro_ui_rect_around(centre, width + 110, 64), &look);
    for (int side = -1; side <= 1; side += 2) {
        faro_ui_point edge = {centre.x, centre.y + (float)side * 32};
        faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 1, .fill = COLOUR_BRASS},
                           faro_ui_rect_around(edge, width + 60, 2), &look);
    }
    if (has_detail) {
        label_draw(ui, list->banner_detail, (faro_ui_point){centre.x, centre.y + 19}, 200, 14,
                   COLOUR_QUIET, &look);
        centre.y -= 9;
    }
    if (!list->still) {
        centre.x -= 30 * (1 - faro_ui_tween_value(&list->banner_life, FARO_UI_EASE_OUT));
    }
    faro_ui_draw_text(ui, &text, faro_ui_rect_around(centre, 400, 40), &look);
}

void effects_draw(const effect_list *list, const stage *host, float banner_x) {
    /* Words go over pictures. */
    for (int i = 0; i < 2 * MAX_EFFECTS; i++) {
        int index = (list->next + i) % MAX_EFFECTS;
        const effect *shown = &list->items[index];
        if (faro_ui_tween_is_running(&shown->life) &&
            (shown->type == EFFECT_WORD) == (i >= MAX_EFFECTS)) {
            draw_effect(list, index, host);
        }
    }
    if (faro_ui_tween_is_running(&list->banner_life)) {
        draw_banner(list, host, fmaxf(260, fminf(SCREEN_WIDTH - 260, banner_x)));
    }
}
