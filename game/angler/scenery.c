#include "scenery.h"

#include <math.h>

#define SKY_HEIGHT 224.0F
#define WATER_DEPTH 990.0F
#define BAND 4.0F

typedef struct light {
    faro_ui_colour zenith;
    faro_ui_colour horizon;
    faro_ui_colour land; /* a tint */
    faro_ui_colour shallows;
} light;

/* From dawn to dusk, in even steps. */
static const light lights[] = {
    {0x7a9fd6ff, 0xffd9b0ff, 0xe8d8dcff, 0x3fa7b4ff},
    {0x5cb2ecff, 0xd8f3f4ff, 0xffffffff, 0x36b9c0ff},
    {0x4aa8eeff, 0xcdf0f6ff, 0xffffffff, 0x33bcc4ff},
    {0x5f9fdcff, 0xffe9b4ff, 0xfff0d4ff, 0x3aaeb4ff},
    {0x42407fff, 0xff9560ff, 0xa87c98ff, 0x3a7896ff},
};

static light light_at(float hour) {
    const int last = (int)(sizeof lights / sizeof *lights) - 1;
    float place = fminf(1, fmaxf(0, hour)) * (float)last;
    int index = place < (float)last ? (int)place : last - 1;
    const light *from = &lights[index];
    const light *to = from + 1;
    float share = place - (float)index;
    return (light){mix_colours(from->zenith, to->zenith, share),
                   mix_colours(from->horizon, to->horizon, share),
                   mix_colours(from->land, to->land, share),
                   mix_colours(from->shallows, to->shallows, share)};
}

/* Flat bands are not cached, so their colours can change in every frame. */
static void paint_gradient(const painter *art, float top, float height, faro_ui_colour from,
                           faro_ui_colour to) {
    for (int band = 0; (float)band * BAND < height; band++) {
        float down = (float)band * BAND;
        faro_ui_fill(art->ui, (faro_ui_rect){0, top + down, SCREEN.width, BAND},
                     mix_colours(from, to, down / height));
    }
}

static void paint_sky(const painter *art, float surface, float hour, const light *now) {
    paint_gradient(art, surface - SKY_HEIGHT, SKY_HEIGHT, now->zenith, now->horizon);
    faro_ui_point sun = {150 + 980 * hour, surface - 70 - 280 * hour * (1 - hour)};
    paint_art(art, "art/sun", faro_ui_rect_around(sun, 200, 200), NULL);
    for (int i = 0; i < 4; i++) {
        float cloud = (float)i;
        float x = fmodf(410 * cloud + art->time * (5 + 2 * cloud), SCREEN.width + 260) - 260;
        faro_ui_rect rect = {x, surface - 206 + fmodf(37 * cloud, 70), 240 - 30 * cloud, 70};
        paint_art(art, "art/cloud", rect, &(faro_ui_look){.tint = now->land, .fade = 0.15F});
    }
    paint_art(art, "art/shore", (faro_ui_rect){0, surface - 130, SCREEN.width, 132},
              &(faro_ui_look){.tint = now->land});
}

static void paint_water(const painter *art, float surface, const light *now) {
    const faro_ui_colour middle = 0x145a82ff;
    paint_gradient(art, surface, 440, now->shallows, middle);
    paint_gradient(art, surface + 440, WATER_DEPTH - 440, middle, 0x071630ff);
    paint_art(art, "art/rays", (faro_ui_rect){24 * sinf(0.3F * art->time), surface, 1280, 400},
              &(faro_ui_look){.tint = now->horizon, .fade = 0.25F + 0.2F * sinf(0.7F * art->time)});
    paint_art(art, "art/depths", (faro_ui_rect){0, surface + 90, SCREEN.width, 900}, NULL);
    faro_ui_shape mote = {.radius = 3, .fill = 0xd8fbff50};
    for (int i = 0; i < 48; i++) {
        float seed = (float)i;
        float rise = fmodf(seed * 173 + art->time * (8 + fmodf(seed * 7, 11)), WATER_DEPTH);
        faro_ui_point at = {fmodf(seed * 283, SCREEN.width) + 9 * sinf(art->time + seed),
                            surface + WATER_DEPTH - rise};
        float size = 3 + fmodf(seed, 3);
        faro_ui_draw_shape(art->ui, &mote, faro_ui_rect_around(at, size, size), NULL);
    }
}

void scenery_paint(const painter *art, float surface, float hour) {
    light now = light_at(hour);
    paint_sky(art, surface, hour, &now);
    paint_water(art, surface, &now);
}

void scenery_paint_waves(const painter *art, float surface) {
    const float period = 160;
    float drift = fmodf(art->time * 14, period);
    paint_art(art, "art/waves", (faro_ui_rect){-drift, surface - 7, 1440, 34}, NULL);
    paint_art(art, "art/waves", (faro_ui_rect){drift - period, surface - 4, 1440, 34},
              &(faro_ui_look){.fade = 0.5F});
}
