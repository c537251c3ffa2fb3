/* The end of a game that is no run. */
#include "overlays/overlays.h"

#include "faro/tr.h"
#include "match/wording.h"
#include "screen/theme.h"
#include "widgets/controls.h"
#include "widgets/icons.h"

#define BAND_TOP 200.0F
#define BAND_HEIGHT 300.0F

typedef struct outcome {
    const char *state;
    const char *title;
    const char *colour;
    const char *sound;
} outcome;

static const outcome victory = {"victory", TR_NOOP("Victory"), FARO_COLOUR_ACCENT, "victory"};
static const outcome defeat = {"defeat", TR_NOOP("Defeat"), FARO_COLOUR_BAD, "defeat"};
static const outcome tie = {"tie", TR_NOOP("A tie"), FARO_COLOUR_TEXT, "victory"};
static const outcome stopped = {"stopped", TR_NOOP("Stopped"), FARO_COLOUR_QUIET, "refuse"};

typedef struct ending {
    const outcome *outcome;
    char title[320];
    char caption[768];
    bool hidden; /* to look at the last position */
    faro_ui_tween entrance;
} ending;

/* It is a victory if any person at the screen has won, or if they only watched. */
static const outcome *outcome_of(const match *played, faro_result result) {
    if (result.faulted) {
        return &stopped;
    }
    for (int seat = 0; seat < faro_game_seat_count(played->game); seat++) {
        bool is_ours = played->bots[seat] == NULL || match_person_count(played) == 0;
        if (is_ours && (result.winners >> seat & 1U) != 0) {
            return result.winners == 1U << seat ? &victory : &tie;
        }
    }
    return &defeat;
}

static void write_words(ending *end, const match *played, uint32_t winners) {
    char names[256] = "";
    int seats = faro_game_seat_count(played->game);
    for (int seat = 0; seat < seats && seats > 1; seat++) {
        if ((winners >> seat & 1U) != 0) {
            words_append(names, sizeof names, TR(" and "), seat_name(played, seat));
        }
    }
    bool is_named = end->outcome == &victory && seats > 1 && match_person_count(played) != 1;
    faro_format(end->title, sizeof end->title, is_named ? TR("%s wins") : "%s",
                is_named ? names : TR(end->outcome->title));
    if (end->outcome != &victory && names[0] != '\0') {
        faro_format(end->caption, sizeof end->caption,
                    (winners & (winners - 1)) != 0 ? TR("%s tied.") : TR("%s won."), names);
    }
    char code[FARO_SEED_TEXT_SIZE];
    char length[256];
    int moves = faro_game_move_count(played->game);
    faro_format(length, sizeof length,
                TR_PLURAL("%d move, with seed %s", "%d moves, with seed %s", moves), moves,
                faro_seed_format(faro_game_seed(played->game), code));
    words_append(end->caption, sizeof end->caption, " ", length);
}

static bool open_ending(void *self, stage *host) {
    ending *end = self;
    faro_result result = faro_game_result(host->match->game);
    end->outcome = outcome_of(host->match, result);
    write_words(end, host->match, result.winners);
    end->entrance.duration = 0.5F;
    stage_sound(host, end->outcome->sound);
    return true;
}

static void handle_ending(void *self, stage *host, const input *given) {
    ending *end = self;
    if (region_is(&given->activated, "play_again")) {
        stage_play_again(host);
    } else if (region_is(&given->activated, "title")) {
        stage_quit_to_title(host);
    } else if (region_is(&given->activated, "quit")) {
        stage_quit(host);
    } else if (region_is(&given->activated, "hide")) {
        end->hidden = !end->hidden;
    }
}

static bool update_ending(void *self, stage *host, float seconds) {
    (void)host;
    return faro_ui_tween_advance(&((ending *)self)->entrance, seconds);
}

static void draw_band(const ending *end, stage *host) {
    faro_ui *ui = host->ui;
    float arrived = faro_ui_tween_value(&end->entrance, FARO_UI_EASE_OUT);
    faro_ui_rect window = faro_ui_window_rect(ui);
    faro_ui_fill(ui, window, (COLOUR_VEIL & 0xffffff00U) | (uint32_t)(arrived * 0x90));
    faro_ui_fill(ui, (faro_ui_rect){window.x, BAND_TOP, window.width, BAND_HEIGHT},
                 (COLOUR_VEIL & 0xffffff00U) | (uint32_t)(arrived * 0xe0));
    for (int i = 0; i < 2; i++) {
        faro_ui_point centre = {SCREEN_MIDDLE, BAND_TOP + (float)i * BAND_HEIGHT};
        faro_ui_fill(ui, faro_ui_rect_around(centre, window.width * arrived, 2), COLOUR_BRASS);
        icon_draw(ui, ICON_STAR, centre, 36, NULL);
    }
    faro_ui_text title = {.text = end->title,
                          .face = FARO_UI_TITLE,
                          .size = 76,
                          .colour = theme_colour(end->outcome->colour),
                          .unscaled = true};
    faro_ui_rect rect = {440, BAND_TOP + 50, 400, 90};
    faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 45, .fill = title.colour, .blur = 48}, rect,
                       &(faro_ui_look){.fade = 1 - 0.25F * arrived});
    faro_ui_look look = {.zoom = host->settings.reduced_motion ? 1 : 1.4F - 0.4F * arrived,
                         .fade = 1 - arrived};
    faro_ui_draw_text(ui, &title, faro_ui_rect_around(faro_ui_rect_centre(rect), 1000, 130), &look);
}

static void draw_ending(void *self, stage *host) {
    const ending *end = self;
    region hide = {
        .name = "hide", .label = TR("Peek"), .rect = {250, BAND_TOP + 206, 180, 52}, .key = 'p'};
    if (end->hidden) {
        hide.label = TR("Back to the result");
        hide.rect = (faro_ui_rect){510, 6, 260, 44};
        button_draw(host, hide, BUTTON_PRIMARY);
        return;
    }
    draw_band(end, host);
    region result = {.name = "result",
                     .label = end->title,
                     .rect = {140, BAND_TOP + 146, 1000, 44},
                     .unfocusable = true};
    stage_add_region(host, result);
    caption_draw(host->ui, end->outcome == &stopped ? host->fault : end->caption, result.rect);
    region again = {.name = "play_again",
                    .label = TR("Play again"),
                    .rect = {450, BAND_TOP + 206, 180, 52},
                    .key = FARO_UI_KEY_ENTER};
    region title = {
        .name = "title", .label = TR("Title"), .rect = {650, BAND_TOP + 206, 180, 52}, .key = 't'};
    button_draw(host, hide, BUTTON_PLAIN);
    button_draw(host, again, BUTTON_PRIMARY);
    button_draw(host, title, BUTTON_PLAIN);
    region quit = {
        .name = "quit", .label = TR("Quit"), .rect = {850, BAND_TOP + 206, 180, 52}, .key = 'q'};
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
