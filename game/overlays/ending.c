#include "overlays/overlays.h"

#include "theme.h"
#include "widgets/controls.h"
#include "widgets/icons.h"

#include <inttypes.h>

#define BAND_TOP 200.0F
#define BAND_HEIGHT 300.0F

typedef struct outcome {
    const char *state;
    const char *title;
    const char *colour;
    faro_ui_colour glow;
} outcome;

static const outcome victory = {"victory", "Victory", FARO_COLOUR_ACCENT, 0xffa83050};
static const outcome defeat = {"defeat", "Defeat", FARO_COLOUR_BAD, 0xc0283050};
static const outcome stopped = {"stopped", "Stopped", FARO_COLOUR_QUIET, 0x4a6a8650};

typedef struct ending {
    const outcome *outcome;
    faro_ui_tween entrance;
} ending;

static bool open_ending(void *self, stage *host) {
    ending *end = self;
    faro_result result = faro_game_result(host->match->game);
    end->outcome = (result.winners & (1U << OWN_SEAT)) != 0 ? &victory : &defeat;
    if (result.faulted) {
        end->outcome = &stopped;
    }
    end->entrance.duration = 0.5F;
    return true;
}

static void handle_ending(void *self, stage *host, const input *given) {
    (void)self;
    if (region_is(&given->activated, "play_again")) {
        stage_play_again(host);
    } else if (region_is(&given->activated, "quit")) {
        stage_quit(host);
    }
}

static bool update_ending(void *self, stage *host, float seconds) {
    (void)host;
    return faro_ui_tween_advance(&((ending *)self)->entrance, seconds);
}

static void draw_band(const outcome *shown, faro_ui *ui, float arrived) {
    faro_ui_fill(ui, SCREEN_RECT, (COLOUR_VEIL & 0xffffff00U) | (uint32_t)(arrived * 0x90));
    faro_ui_fill(ui, (faro_ui_rect){0, BAND_TOP, SCREEN_WIDTH, BAND_HEIGHT},
                 (COLOUR_VEIL & 0xffffff00U) | (uint32_t)(arrived * 0xe0));
    for (int i = 0; i < 2; i++) {
        faro_ui_point centre = {SCREEN_MIDDLE, BAND_TOP + (float)i * BAND_HEIGHT};
        faro_ui_fill(ui, faro_ui_rect_around(centre, SCREEN_WIDTH * arrived, 2), COLOUR_BRASS);
        icon_draw(ui, ICON_STAR, centre, 36, NULL);
    }
    faro_ui_look look = {.fade = 1 - arrived};
    faro_ui_rect rect = {440, BAND_TOP + 50, 400, 90};
    faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 45, .fill = shown->glow, .blur = 48}, rect,
                       &look);
    look.zoom = 1.4F - 0.4F * arrived;
    faro_ui_text title = {.text = shown->title,
                          .face = FARO_UI_TITLE,
                          .size = 76,
                          .colour = theme_colour(shown->colour)};
    faro_ui_draw_text(ui, &title, faro_ui_rect_inset(rect, -40), &look);
}

static void draw_ending(void *self, stage *host) {
    const ending *end = self;
    const faro_game *game = host->match->game;
    draw_band(end->outcome, host->ui, faro_ui_tween_value(&end->entrance, FARO_UI_EASE_OUT));
    char summary[96];
    char code[FARO_SEED_TEXT_SIZE];
    int moves = faro_game_move_count(game);
    (void)snprintf(summary, sizeof summary, "After %d %s, with seed %s", moves,
                   moves == 1 ? "move" : "moves", faro_seed_format(faro_game_seed(game), code));
    caption_draw(host->ui, end->outcome == &stopped ? host->fault : summary,
                 (faro_ui_rect){140, BAND_TOP + 146, 1000, 44});
    region again = {.name = "play_again",
                    .label = "Play again",
                    .rect = {450, BAND_TOP + 206, 180, 52},
                    .key = FARO_UI_KEY_ENTER};
    region quit = {
        .name = "quit", .label = "Quit", .rect = {650, BAND_TOP + 206, 180, 52}, .key = 'q'};
    button_draw(host, again, BUTTON_PRIMARY);
    button_draw(host, quit, BUTTON_PLAIN);
}

static const char *ending_state(const void *self) {
    return ((const ending *)self)->outcome->state;
}

const view ending_overlay = {.size = sizeof(ending),
                             .open = open_ending,
                             .handle = handle_ending,
                             .update = update_ending,
                             .draw = draw_ending,
                             .state = ending_state};
