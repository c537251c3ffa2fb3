#include "show/animations.h"

#include "screen/theme.h"
#include "stage/stage.h"

#include <math.h>

#define LEAD_SECONDS 0.12F
#define SHAKE_REACH 12.0F
#define TURN 6.2831853F

/* One frame of an effect. Its shapes keep their size, so that the cache has them. */
typedef struct effect_frame {
    faro_ui *ui;
    faro_ui_point centre;
    float size;
    float time;   /* from 0 to 1 */
    float spread; /* eases from 0 to 1; with reduced motion it stands still */
    faro_ui_colour colour;
} effect_frame;

static void draw_light(const effect_frame *now, faro_ui_shape shape, faro_ui_rect rect,
                       faro_ui_look look) {
    look.additive = true;
    look.tint = now->colour;
    faro_ui_draw_shape(now->ui, &shape, rect, &look);
}

static float late_fade(float time) {
    return time * time * time;
}

static void draw_slash(const effect_frame *now) {
    faro_ui_image blade = {.svg =
                               "<svg width='64' height='64' viewBox='0 0 64 64'>"
                               "<path d='M62 3Q43 41 2 61Q33 33 62 3Z' fill='#fff' opacity='.45'/>"
                               "<path d='M61 4Q37 36 3 60Q33 33 61 4Z' fill='#fff'/></svg>"};
    faro_ui_look look = {
        .zoom = 0.6F + 0.5F * now->spread, .fade = late_fade(now->time), .tint = now->colour};
    faro_ui_draw_image(now->ui, &blade, faro_ui_rect_around(now->centre, now->size, now->size),
                       &look);
}

static void draw_flash(const effect_frame *now) {
    faro_ui_shape glow = {.radius = 45, .fill = 0xffffffc0, .blur = 22};
    draw_light(now, glow, faro_ui_rect_around(now->centre, 90, 90),
               (faro_ui_look){.zoom = now->size / 110, .fade = 1 - sinf(now->spread * TURN / 2)});
}

static void draw_burst(const effect_frame *now) {
    enum { SPARKS = 14 };
    faro_ui_shape spark = {.radius = 3, .fill = 0xffffffff, .blur = 1};
    for (int i = 0; i < SPARKS; i++) {
        float angle = TURN * ((float)i + 0.3F * (float)(i % 3)) / SPARKS;
        float reach = now->size * (0.1F + now->spread * (i % 2 != 0 ? 0.34F : 0.52F));
        faro_ui_point at = {now->centre.x + cosf(angle) * reach,
                            now->centre.y + sinf(angle) * reach};
        draw_light(now, spark, faro_ui_rect_around(at, 30, 6),
                   (faro_ui_look){.angle = angle * 360 / TURN,
                                  .zoom = 1.2F - 0.8F * now->time,
                                  .fade = late_fade(now->time)});
    }
}

static void draw_ring(const effect_frame *now) {
    faro_ui_shape ring = {.radius = 100, .border = 0xffffffff, .border_width = 5};
    for (int i = 0; i < 2; i++) {
        float zoom = now->size / 200 * (0.25F + now->spread * (i == 0 ? 0.9F : 0.55F));
        draw_light(now, ring, faro_ui_rect_around(now->centre, 200, 200),
                   (faro_ui_look){.zoom = zoom, .fade = now->time});
    }
}

static void draw_rise(const effect_frame *now) {
    enum { MOTES = 13 };
    faro_ui_shape mote = {.radius = 5, .fill = 0xffffffff, .blur = 3};
    for (int i = 0; i < MOTES; i++) {
        float across = (float)i / (MOTES - 1) - 0.5F;
        float depth = (float)(i * 5 % MOTES) / MOTES;
        faro_ui_point at = {now->centre.x + now->size * 0.6F * across,
                            now->centre.y + now->size * (0.45F - 0.45F * depth -
                                                         now->spread * (0.3F + 0.2F * depth))};
        draw_light(now, mote, faro_ui_rect_around(at, 10, 10),
                   (faro_ui_look){.zoom = 0.7F + 0.3F * (float)(i % 3),
                                  .fade = 1 - sinf(now->time * TURN / 2)});
    }
}

static void draw_effect(const effect_frame *now, faro_effect effect) {
    static void (*const drawers[])(const effect_frame *) = {[FARO_EFFECT_SLASH] = draw_slash,
                                                            [FARO_EFFECT_BURST] = draw_burst,
                                                            [FARO_EFFECT_RING] = draw_ring,
                                                            [FARO_EFFECT_RISE] = draw_rise,
                                                            [FARO_EFFECT_FLASH] = draw_flash};
    if ((size_t)effect < sizeof drawers / sizeof *drawers && drawers[effect] != NULL) {
        drawers[effect](now);
    }
}

/* With reduced motion, the middle frame fades in and out. */
static void draw_sheet(const effect_frame *now, const faro_animation *what, bool is_calm) {
    int frame = (int)((is_calm ? 0.5F : now->time) * (float)what->frames);
    faro_ui_image sheet = {.path = what->path,
                           .columns = what->columns,
                           .rows = what->rows,
                           .frame = frame < what->frames ? frame : what->frames - 1};
    faro_ui_point shape = faro_ui_image_size(now->ui, &sheet);
    float width = shape.y > 0 ? now->size * shape.x / shape.y : now->size;
    faro_ui_look look = {.tint = now->colour,
                         .additive = what->additive,
                         .fade = is_calm ? 1 - sinf(now->time * TURN / 2) : 0};
    faro_ui_draw_image(now->ui, &sheet, faro_ui_rect_around(now->centre, width, now->size), &look);
}

static void draw_animation(running_animation *each, const whereabouts *places) {
    const faro_animation *what = &each->what;
    bool is_calm = places->host->settings.reduced_motion;
    faro_ui_rect rect = anchor_follow(&each->place, places)
                            ? each->place.rect
                            : faro_ui_rect_around(faro_ui_rect_centre(SCREEN_RECT), 240, 240);
    effect_frame now = {.ui = places->host->ui,
                        .centre = faro_ui_rect_centre(rect),
                        .size = (float)faro_number_to_double(what->size),
                        .time = faro_ui_tween_value(&each->life, FARO_UI_LINEAR),
                        .spread =
                            is_calm ? 0.7F : faro_ui_tween_value(&each->life, FARO_UI_EASE_OUT),
                        .colour = what->colour};
    if (what->size == 0) {
        /* A few sizes, so that the cache holds a few. */
        now.size = 40 * roundf(fminf(fmaxf(rect.height, 120), 280) / 40);
    }
    if (what->stands) {
        now.centre.y = rect.y + rect.height - now.size / 2;
    }
    if (what->path[0] != '\0') {
        draw_sheet(&now, what, is_calm);
    }
    if (!is_calm || what->effect != FARO_EFFECT_FLASH) {
        draw_effect(&now, what->effect);
    }
}

float animations_start(animation_list *list, const stage *host, const faro_cue *cue) {
    faro_animation what = faro_theme_animation(host->match->content, cue->id);
    stage_sound_by_id(host, what.sound);
    if (list->count < MAX_ANIMATIONS) {
        list->items[list->count++] =
            (running_animation){.what = what,
                                .place = {.target = cue->target, .owner = cue->owner},
                                .life = {.duration = (float)faro_number_to_double(what.seconds)}};
    } else {
        omission_note(host->match, OMITTED_CUES);
    }
    return LEAD_SECONDS;
}

bool animations_update(animation_list *list, float seconds) {
    int count = list->count;
    list->count = 0;
    for (int i = 0; i < count; i++) {
        (void)faro_ui_tween_advance(&list->items[i].life, seconds);
        if (faro_ui_tween_is_running(&list->items[i].life)) {
            list->items[list->count++] = list->items[i];
        }
    }
    return count > 0;
}

void animations_draw(animation_list *list, const whereabouts *places) {
    for (int i = 0; i < list->count; i++) {
        draw_animation(&list->items[i], places);
    }
}

float animations_shake(const animation_list *list, faro_entity entity) {
    for (int i = list->count - 1; i >= 0; i--) {
        const running_animation *each = &list->items[i];
        if (each->what.effect == FARO_EFFECT_SHAKE && each->place.target == entity) {
            return SHAKE_REACH * faro_ui_tween_value(&each->life, FARO_UI_SHAKE);
        }
    }
    return 0;
}
