#include "lake.h"

#include "reading.h"
#include "scenery.h"

#include <math.h>
#include <stdio.h>

#define SURFACE 214.0F     /* on the screen, while the camera is up */
#define DEEPEST 118.0F     /* that the camera goes */
#define FLIGHT_TICKS 10    /* of a cast */
#define THREAT_EDGE 112.0F /* just below the gauges */
#define DEGREES 57.29578F

faro_ui_point lake_to_screen(const lake_view *view, faro_ui_point point) {
    float jolt = 7 * faro_ui_tween_value(&view->shake, FARO_UI_SHAKE);
    return (faro_ui_point){point.x * LAKE_SCALE,
                           SURFACE + jolt + (point.y - view->camera) * LAKE_SCALE};
}

static faro_ui_point rod_tip(const lake_view *view, const faro_game *game) {
    float reach = 14 + 9 * fminf(0, view->bend);
    return (faro_ui_point){view->boat_x + own_number(game, "facing") * reach, -25 + 9 * view->bend};
}

static faro_ui_point lure_goal(const lake_view *view, const faro_game *game) {
    faro_ui_point tip = rod_tip(view, game);
    faro_ui_point lure = {own_number(game, "lure_x"), own_number(game, "lure_y")};
    if (rod_is(game, "flying")) {
        float left = own_number(game, "timer") / FLIGHT_TICKS;
        return (faro_ui_point){lure.x + (tip.x - lure.x) * left,
                               tip.y * left - 60 * left * (1 - left)};
    }
    return rod_is(game, "sunk") ? lure : (faro_ui_point){tip.x, tip.y + 9};
}

void lake_update(lake_view *view, const faro_game *game, float seconds) {
    bool is_aiming = rod_is(game, "aiming");
    float pull = own_number(game, "bolt") != 0 ? 1 : 0.5F;
    float bend = first_in(game, "hook") != 0 ? pull : 0;
    float depth = is_aiming ? view->aim_y : view->lure.y;
    faro_ui_point lure = lure_goal(view, game);
    faro_ui_approach(&view->boat_x, own_number(game, "boat_x"), 0.03F, 0, seconds);
    faro_ui_approach(&view->lure.x, lure.x, 0.03F, 0, seconds);
    faro_ui_approach(&view->lure.y, lure.y, 0.03F, 0, seconds);
    faro_ui_approach(&view->aim_y, own_number(game, "aim_y"), 0.015F, 0, seconds);
    faro_ui_approach(&view->bend, is_aiming ? -1 : bend, 0.06F, 0.01F, seconds);
    faro_ui_approach(&view->camera, fminf(DEEPEST, fmaxf(0, depth - 84)), 0.12F, 0.05F, seconds);
    faro_ui_tween_advance(&view->shake, seconds);
}

/* The rod follows the boat, the lure the rod, and the camera the lure. */
void lake_settle(lake_view *view, const faro_game *game) {
    for (int link = 0; link < 3; link++) {
        lake_update(view, game, 10);
    }
}

/* art/swimming/ID is a strip of four strokes of the tail. Without one, the still picture does. */
static void paint_swimmer(const painter *art, faro_entity swimmer, faro_ui_point at, float strokes,
                          faro_ui_look look) {
    faro_id definition = faro_entity_definition(art->game, swimmer);
    float width =
        LAKE_SCALE * number_of(art->game, swimmer, "girth") * number_of(art->game, swimmer, "size");
    faro_ui_rect rect = faro_ui_rect_around(at, width, width);
    char name[128];
    (void)snprintf(name, sizeof name, "art/swimming/%s",
                   faro_name(art->content, FARO_DEFINITION, definition));
    faro_ui_image strip = {.path = faro_find_asset(art->content, name),
                           .columns = 4,
                           .frame =
                               (int)(art->time * strokes * 4) + (int)faro_entity_serial(swimmer)};
    if (strip.path[0] == '\0') {
        paint_definition(art, definition, rect, &look);
    } else {
        faro_ui_draw_image(art->ui, &strip, rect, &look);
    }
}

/* A piranha that hunts above the top of the screen shows as a badge at that edge. */
static void paint_threat(const painter *art, faro_entity piranha, float x, faro_ui_look look) {
    faro_ui_point at = {x, THREAT_EDGE};
    paint_ring(art, at, 26, theme_colour(art, "bad"), NULL);
    paint_definition(art, faro_entity_definition(art->game, piranha),
                     faro_ui_rect_around(at, 42, 42), &look);
}

static void paint_zone(const lake_view *view, const painter *art, const char *zone, bool is_hostile,
                       float share) {
    const faro_game *game = art->game;
    float now = own_number(game, "tick") + share;
    for (faro_entity it = first_in(game, zone); it != 0; it = faro_entity_next(game, it)) {
        float age = now - number_of(game, it, "since");
        faro_ui_point speed = {number_of(game, it, "vx"), number_of(game, it, "vy")};
        faro_ui_point at =
            lake_to_screen(view, (faro_ui_point){number_of(game, it, "x0") + speed.x * age,
                                                 number_of(game, it, "y0") + speed.y * age});
        at.y += 3 * sinf(2 * art->time + (float)faro_entity_serial(it));
        float pitch = atan2f(speed.y, fabsf(speed.x) + 0.3F) * DEGREES;
        faro_ui_look look = {.angle = speed.x < 0 ? -pitch : pitch, .mirrored = speed.x < 0};
        if (is_hostile && at.y < THREAT_EDGE && has_word(game, it, "mood", "keen")) {
            paint_threat(art, it, at.x, look);
        } else {
            paint_swimmer(art, it, at, has_word(game, it, "mood", "idle") ? 1.5F : 4, look);
        }
    }
}

/* A hooked fish hangs by its mouth, and trembles just before it runs. */
static void paint_catch(const painter *art, faro_entity fish, faro_ui_point lure) {
    const faro_game *game = art->game;
    float bolt = own_number(game, "bolt");
    bool is_lively = number_of(game, fish, "speed") > 0;
    bool warns =
        number_of(game, fish, "weight") > 0 && (bolt != 0 || own_number(game, "timer") < 12);
    float length = LAKE_SCALE * number_of(game, fish, "girth") * number_of(game, fish, "size");
    float heading = bolt != 0 ? 20 : -75;
    float angle = (is_lively ? heading : 0) + (warns ? 14 * sinf(40 * art->time) : 0);
    faro_ui_point at = {lure.x - 0.42F * length * cosf(angle / DEGREES) * (bolt < 0 ? -1.0F : 1.0F),
                        lure.y - 0.42F * length * sinf(angle / DEGREES)};
    faro_ui_look look = {.angle = bolt < 0 ? -angle : angle, .mirrored = bolt < 0};
    paint_swimmer(art, fish, is_lively ? at : (faro_ui_point){lure.x, lure.y + 0.4F * length},
                  warns ? 7 : 3, look);
    if (warns) {
        paint_text(art, "!", FARO_UI_BOLD, bolt != 0 ? 54 : 36, bolt != 0 ? "bad" : "accent",
                   (faro_ui_rect){lure.x + 14, lure.y - 76, 50, 70});
    }
}

static void paint_aim(const lake_view *view, const painter *art) {
    float x = own_number(art->game, "aim_x");
    faro_ui_point target = lake_to_screen(view, (faro_ui_point){x, view->aim_y});
    faro_ui_shape dot = {.radius = 3, .fill = theme_colour(art, "accent")};
    for (int depth = 4; (float)depth < view->aim_y - 6; depth += 6) {
        faro_ui_point at = lake_to_screen(view, (faro_ui_point){x, (float)depth});
        faro_ui_draw_shape(art->ui, &dot, faro_ui_rect_around(at, 5, 5), NULL);
    }
    paint_ring(art, target, 20, dot.fill, NULL);
    paint_ring(art, target, LAKE_SCALE * own_number(art->game, "lure_radius"), 0xffffff50, NULL);
}

static void paint_tackle(const lake_view *view, const painter *art, faro_ui_point tip) {
    const faro_game *game = art->game;
    faro_ui_point lure = lake_to_screen(view, view->lure);
    faro_entity fish = first_in(game, "hook");
    bool is_sunk = rod_is(game, "sunk");
    float wear = 1 - own_number(game, "line") / fmaxf(1, own_number(game, "line_strength"));
    float slack = is_sunk && fish == 0 ? 14 * sinf(1.3F * art->time) : 0;
    faro_ui_line line = {.from = tip,
                         .to = lure,
                         .to_handle = {slack, (tip.y - lure.y) / 3},
                         .width = 1.8F,
                         .colour = mix_colours(theme_colour(art, "text"), theme_colour(art, "bad"),
                                               roundf(wear * 8) / 5)};
    faro_ui_draw_moving_line(art->ui, &line);
    if (fish != 0) {
        paint_catch(art, fish, lure);
        return;
    }
    if (is_sunk) {
        faro_ui_look pulse = {.fade = 0.3F + 0.2F * sinf(4 * art->time)};
        paint_ring(art, lure, LAKE_SCALE * own_number(game, "lure_radius"), 0xffffff70, &pulse);
    }
    paint_art(art, "art/lure", faro_ui_rect_around(lure, 36, 36),
              &(faro_ui_look){.angle = 10 * sinf(3 * art->time)});
}

static void paint_boat(const lake_view *view, const painter *art) {
    float facing = own_number(art->game, "facing");
    float bob = 2 * sinf(1.7F * art->time);
    faro_ui_point keel = lake_to_screen(view, (faro_ui_point){view->boat_x - facing * 10, 0});
    faro_ui_point hand = {keel.x + facing * 24, keel.y - 42 + bob};
    faro_ui_point tip = lake_to_screen(view, rod_tip(view, art->game));
    faro_ui_line rod = {.from = hand,
                        .to = tip,
                        .from_handle = {facing * 14, -38},
                        .width = 4,
                        .colour = theme_colour(art, "rod")};
    faro_ui_draw_moving_line(art->ui, &rod);
    paint_art(art, "art/boat", (faro_ui_rect){keel.x - 95, keel.y - 104 + bob, 190, 126},
              &(faro_ui_look){.angle = sinf(1.1F * art->time) + 2 * facing * view->bend,
                              .mirrored = facing < 0});
    if (own_number(art->game, "timer") == 0 || !rod_is(art->game, "rigging")) {
        paint_tackle(view, art, tip);
    }
}

void lake_paint(const lake_view *view, const painter *art, float share) {
    float surface = lake_to_screen(view, (faro_ui_point){0, 0}).y;
    float reach = own_number(art->game, "fishingLineMaxLength");
    scenery_paint(art, surface,
                  own_number(art->game, "tick") / fmaxf(1, own_number(art->game, "dusk")));
    /* The end of the line. */
    for (int x = 8; x < (int)SCREEN.width; x += 32) {
        faro_ui_fill(art->ui, (faro_ui_rect){(float)x, surface + LAKE_SCALE * reach, 14, 2},
                     0xffffff28);
    }
    paint_zone(view, art, "lake", false, share);
    paint_zone(view, art, "shoal", true, share);
    if (rod_is(art->game, "aiming")) {
        paint_aim(view, art);
    }
    paint_boat(view, art);
    scenery_paint_waves(art, surface);
}
