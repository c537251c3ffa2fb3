#include "hud.h"

#include "faro/tr.h"
#include "reading.h"
#include "session.h"

#include <math.h>
#include <stdio.h>

enum { MAX_STEPS = 64, MAX_STRANDS = 16, PROMPTED_DAYS = 2, NEWS_SECONDS = 4 };

/* The pill is rendered once, and a clip shows the part from `low` to `high`. */
static void paint_bar(const painter *art, faro_ui_rect rect, float low, float high,
                      const char *colour) {
    faro_ui_colour fill = theme_colour(art, colour);
    faro_ui_shape pill = {.radius = rect.height / 2,
                          .fill = fill,
                          .fill_bottom = mix_colours(fill, theme_colour(art, "ink"), 0.25F)};
    faro_ui_push_clip(art->ui, (faro_ui_rect){rect.x + rect.width * low, rect.y,
                                              rect.width * fmaxf(0, high - low), rect.height});
    faro_ui_draw_shape(art->ui, &pill, rect, NULL);
    faro_ui_pop_clip(art->ui);
}

static void paint_gauge(const painter *art, float x, const char *icon, const char *text,
                        float share, const char *colour) {
    faro_ui_rect bar = {x + 62, 54, 172, 10};
    paint_panel(art, (faro_ui_rect){x, 14, 250, 64}, false);
    paint_art(art, icon, (faro_ui_rect){x + 10, 24, 44, 44}, NULL);
    paint_text(art, text, FARO_UI_BOLD, 19, "text", (faro_ui_rect){bar.x, 20, bar.width, 30});
    paint_bar(art, bar, 0, 1, "ink");
    paint_bar(art, bar, 0, share, colour);
}

/* How much of the line's health is owed to enchantments, from the steps of its recompute pass. */
static float enchanted_share(const painter *art) {
    faro_stat_step steps[MAX_STEPS];
    int count = faro_entity_explain(art->game, faro_game_player(art->game, 0),
                                    id_of(art->content, FARO_STAT, "health"), steps, MAX_STEPS);
    faro_id enchantment = id_of(art->content, FARO_KIND, "enchantment");
    double gained = 0;
    for (int i = 0; i < count && i < MAX_STEPS; i++) {
        faro_id source = faro_entity_definition(art->game, steps[i].source);
        if (faro_definition_kind(art->content, source) == enchantment) {
            gained +=
                faro_number_to_double(steps[i].after) - faro_number_to_double(steps[i].before);
        }
    }
    return fmaxf(0, (float)gained / fmaxf(1, own_number(art->game, "health")));
}

/* The bar is as long as the line is strong. What enchantments add to it is gold. */
static void paint_line_health(const painter *art) {
    const faro_game *game = art->game;
    float strength = own_number(game, "line_strength");
    float share = own_number(game, "line") / fmaxf(1, strength);
    float plain = 1 - enchanted_share(art);
    float strands = own_number(game, "fishingLineMaxHealth");
    faro_ui_rect bar = faro_ui_rect_around((faro_ui_point){640, 54},
                                           40 + roundf(660 * strength / (strength + 330)), 18);
    char text[96];
    faro_format(text, sizeof text, TR("Line %d / %d"), (int)ceilf(own_number(game, "line")),
                (int)ceilf(strength));
    paint_panel(art, (faro_ui_rect){bar.x - 16, 14, bar.width + 32, 64}, false);
    paint_text(art, text, FARO_UI_BOLD, 16, "text", (faro_ui_rect){bar.x, 18, bar.width, 24});
    paint_bar(art, bar, 0, 1, "ink");
    paint_bar(art, bar, plain, 1, "tarnish");
    paint_bar(art, bar, 0, fminf(share, plain), share < 0.35F ? "bad" : "health");
    paint_bar(art, bar, plain, share, "accent");
    for (int i = 1; (float)i < strands && i < MAX_STRANDS; i++) {
        faro_ui_rect notch = {bar.x + bar.width * (float)i / strands - 1, bar.y, 3, bar.height};
        faro_ui_fill(art->ui, notch, theme_colour(art, "panel_bottom"));
    }
    faro_entity relic = first_in(game, "relics");
    float x = 640 - 21 * (float)faro_zone_count(game, faro_entity_zone(game, relic));
    for (; relic != 0; relic = faro_entity_next(game, relic)) {
        paint_definition(art, faro_entity_definition(game, relic), (faro_ui_rect){x, 70, 42, 42},
                         NULL);
        x += 42;
    }
}

static faro_id today(const faro_game *game) {
    return (faro_id)value_of(game, faro_game_player(game, 0), "today");
}

void hud_paint(const painter *art) {
    float left = own_number(art->game, "dusk") - own_number(art->game, "tick");
    float purse = own_number(art->game, "purse");
    float rent = own_number(art->game, "rent");
    char text[96];
    paint_gauge(art, 16, "art/clock", faro_title(art->content, FARO_DEFINITION, today(art->game)),
                left / fmaxf(1, own_number(art->game, "dusk")),
                left < 10 * TICK_RATE ? "bad" : "block");
    faro_format(text, sizeof text, TR("Purse %d, rent %d"), (int)purse, (int)rent);
    paint_gauge(art, 1014, "art/coin", text, purse / fmaxf(1, rent),
                purse >= rent ? "good" : "accent");
    paint_line_health(art);
}

/* In the sky, on the side away from the boat, where it hides no fish. */
static void paint_notice(const painter *art, faro_id definition, bool has_picture) {
    bool is_boat_left = LAKE_SCALE * own_number(art->game, "boat_x") < SCREEN.width / 2;
    faro_ui_rect box = {is_boat_left ? 784 : 16, 96, 480, 100};
    float indent = has_picture ? 104 : 16;
    faro_ui_rect words = {box.x + indent, box.y + 10, box.width - indent - 16, 38};
    paint_panel(art, box, has_picture);
    if (has_picture) {
        paint_definition(art, definition, (faro_ui_rect){box.x + 18, box.y + 10, 80, 80}, NULL);
    }
    paint_text(art, faro_title(art->content, FARO_DEFINITION, definition), FARO_UI_TITLE, 28,
               "accent", words);
    words.y += 42;
    paint_text(art, faro_description(art->content, FARO_DEFINITION, definition), FARO_UI_BODY, 17,
               "text", words);
}

/* Each takes the name of the button. */
static const char *prompt_format(const faro_game *game) {
    if (rod_is(game, "aiming")) {
        return TR("Let go of %s at the depth that you want.");
    }
    if (own_number(game, "bolt") != 0) {
        return TR("It runs! Let go of %s, or the line will fray.");
    }
    if (first_in(game, "hook") != 0) {
        return TR("Hooked! Hold %s to reel it in.");
    }
    return rod_is(game, "sunk")
               ? TR("Steer a fish into the ring. Hold %s to reel away from piranhas.")
               : TR("Row left and right. Hold %s to aim a cast.");
}

static void paint_prompt(const painter *art) {
    faro_ui_device device = faro_ui_last_device(art->ui);
    int key = device == FARO_UI_GAMEPAD ? FARO_UI_KEY_ENTER : FARO_UI_KEY_SPACE;
    char text[384];
    faro_format(text, sizeof text, prompt_format(art->game),
                device == FARO_UI_MOUSE ? TR("the mouse button") : faro_ui_key_name(art->ui, key));
    paint_text(art, text, FARO_UI_BOLD, 20, "text", (faro_ui_rect){140, 668, 1000, 40});
}

void hud_paint_notices(const painter *art, const effects *heard) {
    if (faro_ui_tween_is_running(&heard->relic_notice)) {
        paint_notice(art, heard->relic, true);
    } else if (own_number(art->game, "tick") < NEWS_SECONDS * TICK_RATE) {
        paint_notice(art, today(art->game), false);
    }
    if (own_number(art->game, "day") <= PROMPTED_DAYS) {
        paint_prompt(art);
    }
}
