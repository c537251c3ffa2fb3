#include "combat/effects.h"

#include "theme.h"
#include "widgets/controls.h"

#include <math.h>
#include <stdio.h>

#define FLOAT_SECONDS 1.1F
#define FLOAT_RISE 90.0F
#define MAX_STACKED 4

static effect *add(effect_list *list, effect added) {
    effect *slot = &list->items[list->next];
    list->next = (list->next + 1) % MAX_EFFECTS;
    *slot = added;
    return slot;
}

/* At an even pace, so that words which start apart stay apart. */
static faro_ui_point risen(const effect *word) {
    float rise = faro_ui_tween_value(&word->life, FARO_UI_LINEAR) * FLOAT_RISE;
    return (faro_ui_point){word->origin.x, word->origin.y - rise};
}

static const effect *word_in_the_way(const effect_list *list, faro_ui_point origin, float size) {
    for (int i = 0; i < MAX_EFFECTS; i++) {
        const effect *other = &list->items[i];
        faro_ui_point at = risen(other);
        if (other->text[0] != '\0' && faro_ui_tween_is_running(&other->life) &&
            fabsf(at.x - origin.x) < 60 && fabsf(at.y - origin.y) < (size + other->size) / 2) {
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
            origin.y = risen(other).y + (size + other->size) / 2 + 1;
        }
    }
    effect word = {
        .origin = origin, .size = size, .colour = colour, .life = {.duration = FLOAT_SECONDS}};
    (void)snprintf(word.text, sizeof word.text, "%s", text);
    if (text[0] != '\0') {
        add(list, word);
    }
}

void effects_flash(effect_list *list, icon picture, faro_ui_point origin, float size) {
    add(list,
        (effect){.picture = picture, .origin = origin, .size = size, .life = {.duration = 0.35F}});
}

void effects_announce(effect_list *list, const char *text) {
    list->banner = text;
    list->banner_life = (faro_ui_tween){.duration = 1.1F};
}

bool effects_update(effect_list *list, float seconds) {
    bool moved = faro_ui_tween_advance(&list->banner_life, seconds);
    for (int i = 0; i < MAX_EFFECTS; i++) {
        moved |= faro_ui_tween_advance(&list->items[i].life, seconds);
    }
    return moved;
}

static void draw_effect(const effect *shown, faro_ui *ui) {
    faro_ui_look look = {.fade = faro_ui_tween_value(&shown->life, FARO_UI_EASE_IN)};
    if (shown->text[0] == '\0') {
        look.zoom = 0.6F + 0.4F * faro_ui_tween_value(&shown->life, FARO_UI_EASE_OUT);
        icon_draw(ui, shown->picture, shown->origin, shown->size, &look);
        return;
    }
    look.zoom = fmaxf(1, 1.4F - 3 * shown->life.elapsed);
    label_draw(ui, shown->text, risen(shown), 200, shown->size, shown->colour, &look);
}

static void draw_banner(const effect_list *list, faro_ui *ui) {
    float presence = fminf(1, 3 * faro_ui_tween_value(&list->banner_life, FARO_UI_THERE_AND_BACK));
    faro_ui_look look = {.fade = 1 - presence};
    faro_ui_rect rect = faro_ui_rect_around((faro_ui_point){SCREEN_MIDDLE, 84}, 280, 44);
    faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 22, .fill = COLOUR_VEIL, .blur = 14}, rect,
                       &look);
    faro_ui_text text = {
        .text = list->banner, .face = FARO_UI_TITLE, .size = 28, .colour = COLOUR_ACCENT};
    faro_ui_draw_text(ui, &text, rect, &look);
}

void effects_draw(const effect_list *list, faro_ui *ui) {
    for (int i = 0; i < MAX_EFFECTS; i++) {
        const effect *shown = &list->items[(list->next + i) % MAX_EFFECTS];
        if (faro_ui_tween_is_running(&shown->life)) {
            draw_effect(shown, ui);
        }
    }
    if (faro_ui_tween_is_running(&list->banner_life)) {
        draw_banner(list, ui);
    }
}
