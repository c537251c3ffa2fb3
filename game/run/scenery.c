#include "run/scenery.h"

#include "faro/table.h"
#include "run/reading.h"
#include "run/run_bar.h"
#include "run/run_views.h"
#include "screen/theme.h"
#include "shelves/shelves.h"
#include "widgets/artwork.h"
#include "widgets/lettering.h"

#define EXIT_WIDTH 190.0F

const char *scenery_find(const match *played, const char *folder, const char *name) {
    char path[256];
    (void)snprintf(path, sizeof path, "%s/%s", folder, name);
    return faro_find_asset(played->content, path);
}

void scenery_draw_backdrop(stage *host, const char *path) {
    faro_ui_image picture = artwork_background(host->match);
    picture.path = path[0] != '\0' ? path : picture.path;
    faro_ui_rect window = faro_ui_window_rect(host->ui);
    faro_ui_draw_image(host->ui, &picture, window, NULL);
    if (path[0] == '\0') {
        faro_ui_fill(host->ui, window, COLOUR_SHADOW);
    }
}

void scenery_draw_portrait(stage *host, faro_id character, faro_ui_rect rect,
                           const faro_ui_look *look) {
    const match *played = host->match;
    faro_ui_image portrait = {
        .path = scenery_find(played, "portraits",
                             faro_name(played->content, FARO_DEFINITION, character)),
        .fit = FARO_UI_COVER,
        .radius = 9};
    panel_draw(host->ui, rect);
    if (portrait.path[0] != '\0') {
        faro_ui_draw_image(host->ui, &portrait, faro_ui_rect_inset(rect, 2), look);
        return;
    }
    faro_ui_image figure = artwork_figure(played, character);
    faro_ui_draw_image(host->ui, &figure, faro_ui_rect_inset(rect, rect.width / 10), look);
}

void scenery_draw_title(stage *host, const char *title, faro_ui_rect rect) {
    faro_ui_text text = {.text = title,
                         .face = FARO_UI_TITLE,
                         .size = 32,
                         .minimum_size = 16,
                         .colour = COLOUR_ACCENT,
                         .outline = COLOUR_INK};
    faro_ui_draw_text(host->ui, &text, rect, NULL);
}

void scenery_draw_rule(stage *host, const char *heading, faro_ui_rect rect) {
    rect.height -= 3;
    lettering_title(host->ui, heading, rect, 17, COLOUR_QUIET, FARO_UI_LEFT);
    faro_ui_fill(host->ui, (faro_ui_rect){rect.x, rect.y + rect.height + 1, rect.width, 1},
                 COLOUR_EDGE);
}

void scenery_draw_last_button(stage *host, region part, button_style style) {
    button_draw(host, part, style);
    part.key = FARO_UI_KEY_PAD_Y;
    part.unlisted = true;
    stage_add_region(host, part);
}

/* Only the places of the present scene have any. `right` is where the exits begin. */
static void draw_widgets(stage *host, float right) {
    static const char *const along_the_bottom[] = {"rewards", "shop", "rest", "event", "bonus"};
    for (size_t i = 0; i < sizeof along_the_bottom / sizeof *along_the_bottom; i++) {
        shelves_draw(host, &(shelf){.place = along_the_bottom[i],
                                    .rect = {24, 656, right - 24, 52},
                                    .align = FARO_UI_RIGHT,
                                    .is_centred = true});
    }
    shelves_draw(host, &(shelf){.place = "map", .rect = {24, 500, 232, 208}});
}

void scenery_draw_exits(stage *host, button_style style) {
    const match *played = host->match;
    int count = 0;
    const faro_move *moves = faro_game_moves(played->game, &count);
    faro_id scene = faro_game_decision(played->game).scene;
    faro_ui_rect rect = {SCREEN_WIDTH - 24 - EXIT_WIDTH, 656, EXIT_WIDTH, 52};
    for (int i = 0; i < count && !faro_game_decision(played->game).is_choice; i++) {
        faro_id id = moves[i].id;
        if (faro_parameter_get(played->content, FARO_MOVE, id, 0) == NULL &&
            id != played->ids.recover &&
            !faro_scene_has_widget(played->content, scene, FARO_WIDGET_BUTTON, id)) {
            region part = {.name = "move",
                           .value = id,
                           .label = faro_title(played->content, FARO_MOVE, id),
                           .rect = rect,
                           .move = id};
            if (faro_move_get(played->content, id).pass) {
                part.key = 'l';
            }
            if (part.key != 0 && style == BUTTON_PRIMARY) {
                scenery_draw_last_button(host, part, style);
            } else {
                button_draw(host, part, BUTTON_PLAIN);
            }
            rect.x -= EXIT_WIDTH + 12;
        }
    }
    draw_widgets(host, rect.x + rect.width);
}

bool scenery_handle(stage *host, const input *given) {
    if (region_is(&given->activated, "move")) {
        stage_apply(host, &(faro_move){.id = (faro_id)given->activated.value});
        return true;
    }
    return run_bar_handle(host, given);
}

static void draw_passage(void *self, stage *host) {
    (void)self;
    scenery_draw_backdrop(host, "");
    scenery_draw_exits(host, BUTTON_PRIMARY);
    run_bar_draw(host, NULL);
    run_bar_draw_tooltip(host);
}

static void handle_passage(void *self, stage *host, const input *given) {
    (void)self;
    scenery_handle(host, given);
}

const view passage_view = {.draw = draw_passage, .handle = handle_passage};
