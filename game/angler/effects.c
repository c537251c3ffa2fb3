#include "effects.h"

#include "faro/tr.h"
#include "reading.h"

#include <stdio.h>

static particle *add(effects *self, particle fresh) {
    self->next = (self->next + 1) % MAX_PARTICLES;
    self->particles[self->next] = fresh;
    return &self->particles[self->next];
}

/* From -1 to 1. */
static float scatter(effects *self) {
    return (float)faro_rng_below(&self->dice, 201) / 100 - 1;
}

static void burst(effects *self, faro_ui_point at, const char *colour) {
    bool is_in_air = at.y <= 0;
    for (int i = 0; i < 14; i++) {
        faro_ui_point speed = {24 * scatter(self), 20 * scatter(self) - (is_in_air ? 40.0F : 0)};
        add(self, (particle){at, speed, is_in_air ? 140 : -30, {.duration = 0.6F}, colour});
    }
}

static void float_text(effects *self, faro_ui_point at, const char *text, const char *colour) {
    particle *label = add(self, (particle){at, {0, -9}, 0, {.duration = 1.5F}, colour});
    (void)snprintf(label->text, sizeof label->text, "%s", text);
}

static void on_cue(const faro_game *game, const faro_event *event, void *user) {
    const effects *self = user;
    faro_cue cue;
    if (faro_event_cue(faro_game_content(game), event, &cue) && cue.type == FARO_CUE_SOUND) {
        play_sound(self->art, cue.id);
    }
}

static void on_splashed(const faro_game *game, const faro_event *event, void *user) {
    (void)event;
    burst(user, (faro_ui_point){own_number(game, "lure_x"), 0}, "text");
}

static void on_hooked(const faro_game *game, const faro_event *event, void *user) {
    (void)event;
    burst(user, (faro_ui_point){own_number(game, "lure_x"), own_number(game, "lure_y")}, "quiet");
}

static void on_landed(const faro_game *game, const faro_event *event, void *user) {
    effects *self = user;
    faro_ui_point at = {own_number(game, "lure_x"), 0};
    float facing = own_number(game, "facing");
    bool is_twice = event->fields[2] != 0;
    char text[96];
    faro_format(text, sizeof text, is_twice ? TR("Two at once! +%d") : "+%d",
                (int)faro_number_to_whole(event->fields[1]));
    burst(self, at, "text");
    for (int i = 0; i <= is_twice; i++) {
        faro_ui_point speed = {-facing * (30 + 14 * (float)i), -85 - 10 * (float)i};
        add(self, (particle){at, speed, 230, {.duration = 0.7F}, NULL, event->definition});
    }
    float_text(self, (faro_ui_point){at.x + facing * 16, -8}, text, "accent");
}

static void on_bit(const faro_game *game, const faro_event *event, void *user) {
    (void)game;
    effects *self = user;
    faro_ui_point at = {(float)faro_number_to_double(event->fields[1]),
                        (float)faro_number_to_double(event->fields[2])};
    burst(self, at, "bad");
    self->view->shake = (faro_ui_tween){.duration = 0.25F};
}

static void on_snapped(const faro_game *game, const faro_event *event, void *user) {
    (void)event;
    effects *self = user;
    faro_ui_point at = {own_number(game, "lure_x"), own_number(game, "lure_y")};
    burst(self, at, "text");
    float_text(self, (faro_ui_point){at.x, 30}, TR("Snap!"), "bad");
    self->view->shake = (faro_ui_tween){.duration = 0.5F};
}

static void on_found(const faro_game *game, const faro_event *event, void *user) {
    (void)game;
    effects *self = user;
    self->relic = event->definition;
    self->relic_notice = (faro_ui_tween){.duration = 5};
}

void effects_listen(effects *self, faro_game *game, const painter *art, lake_view *view) {
    static const struct {
        const char *signal;
        faro_subscriber *callback;
    } listeners[] = {{"cue", on_cue},       {"splashed", on_splashed}, {"hooked", on_hooked},
                     {"landed", on_landed}, {"bit", on_bit},           {"snapped", on_snapped},
                     {"found", on_found}};
    *self = (effects){.art = art, .view = view, .dice = faro_rng_stream(0, "effects")};
    for (size_t i = 0; i < sizeof listeners / sizeof *listeners; i++) {
        faro_id signal = id_of(art->content, FARO_SIGNAL, listeners[i].signal);
        if (signal != 0) {
            (void)faro_game_subscribe(game, signal, listeners[i].callback, self);
        }
    }
}

void effects_update(effects *self, float seconds) {
    faro_ui_tween_advance(&self->relic_notice, seconds);
    for (particle *it = self->particles; it < self->particles + MAX_PARTICLES; it++) {
        if (faro_ui_tween_advance(&it->life, seconds)) {
            it->speed.y += it->gravity * seconds;
            it->at.x += it->speed.x * seconds;
            it->at.y += it->speed.y * seconds;
        }
    }
}

static void paint_particle(const painter *art, const particle *it, faro_ui_point at) {
    faro_ui_look look = {.fade = faro_ui_tween_value(&it->life, FARO_UI_EASE_IN)};
    if (it->definition != 0) {
        look.angle = 300 * it->life.elapsed - 90;
        paint_definition(art, it->definition, faro_ui_rect_around(at, 72, 72), &look);
    } else if (it->text[0] != '\0') {
        faro_ui_text label = {it->text, FARO_UI_BOLD, 32, .colour = theme_colour(art, it->colour),
                              .outline = theme_colour(art, "ink")};
        faro_ui_rect room = faro_ui_rect_around(at, SCREEN.width, 50);
        room.width = 12 + faro_ui_text_area(art->ui, &label, room).width;
        room.x = at.x - room.width / 2;
        faro_ui_draw_text(art->ui, &label, faro_ui_rect_keep_within(room, SCREEN), &look);
    } else {
        faro_ui_shape speck = {.radius = 4, .fill = theme_colour(art, it->colour)};
        faro_ui_draw_shape(art->ui, &speck, faro_ui_rect_around(at, 7, 7), &look);
    }
}

void effects_paint(const effects *self) {
    for (const particle *it = self->particles; it < self->particles + MAX_PARTICLES; it++) {
        if (faro_ui_tween_is_running(&it->life)) {
            paint_particle(self->art, it, lake_to_screen(self->view, it->at));
        }
    }
}
