/* A game with C code of its own: it adds a scene with its view, replaces the view of fights with
 * one that wraps it, and adds a menu. Run it as: faro-play-example game/example/well */
#include "faro/names.h"
#include "faro/native.h"
#include "faro/play.h"

#include <stdio.h>

/* ---- The rules of the new scene. They could as well be in the game's folder. ---- */

static const faro_native_file well_files[] = {
    {.path = "well.json",
     .text = "{\"zones\": {\"bucket\": {}},"
             " \"tables\": [{\"id\": \"well\", \"views\": true, \"places\": {"
             "  \"rim\": {\"scenes\": \"well\", \"description\": \"Left of the way out.\"}}}],"
             " \"scenes\": [{\"id\": \"well\", \"exit\": {\"destroy\": \"bucket\"}, \"moves\": ["
             "  {\"id\": \"wish\", \"pick\": {\"name\": \"card\", \"from\": \"bucket\"},"
             "   \"do\": [{\"move\": \"card\", \"to\": \"draw\"}, \"pop_scene\"]},"
             "  {\"id\": \"leave\", \"pass\": true, \"do\": \"pop_scene\"}]}]}"},
    {0}};

static const char *const well_needs[] = {"battler", NULL};

static const faro_native_pack well_pack = {
    .id = "wishes", .version = "1.0.0", .required = well_needs, .files = well_files};

/* ---- Its view ---- */

typedef struct well {
    faro_id wish;
    faro_id leave;
} well;

static bool open_well(void *self, faro_stage *host) {
    const faro_content *content = faro_stage_content(host);
    *(well *)self = (well){faro_find(content, FARO_MOVE, "wishes:wish"),
                           faro_find(content, FARO_MOVE, "wishes:leave")};
    return true;
}

static void draw_well(void *self, faro_stage *host) {
    const well *ids = self;
    faro_draw_background(host, "scenes/well");
    faro_draw_veil(host);
    faro_draw_heading(host, "Wish for a card", (faro_ui_rect){240, 90, 800, 50});
    faro_region leave = {.name = "leave", .label = "Walk on", .rect = {540, 600, 200, 52}};
    faro_draw_button(host, leave, false);

    int count = 0;
    const faro_move *moves = faro_game_moves(faro_stage_game(host), &count);
    faro_ui_grid row = {
        .area = {40, 200, 1200, 320}, .cell_width = 200, .cell_height = 280, .gap = 24};
    int wishes = 0;
    while (wishes < count && moves[wishes].id == ids->wish) {
        wishes++;
    }
    for (int i = 0; i < wishes; i++) {
        faro_region card = {.name = "wish",
                            .value = moves[i].picks[0],
                            .preferred = true,
                            .rect = faro_ui_grid_cell(&row, i, wishes)};
        bool hovered = faro_stage_add_region(host, card);
        faro_draw_card(host, card.value, faro_ui_rect_centre(card.rect), hovered ? 1.08F : 1);
    }
    faro_draw_widgets(host, "rim", 0, (faro_ui_rect){160, 600, 340, 100});
    faro_draw_widget_tooltip(host);
}

static void handle_well(void *self, faro_stage *host, const faro_input *given) {
    const well *ids = self;
    if (faro_handle_widgets(host, given)) {
        return;
    }
    if (faro_region_is(&given->activated, "wish")) {
        faro_stage_apply(host, &(faro_move){.id = ids->wish, .picks = {given->activated.value}});
    } else if (faro_region_is(&given->activated, "leave")) {
        faro_stage_apply(host, &(faro_move){.id = ids->leave});
    }
}

static const faro_view well_view = {
    .size = sizeof(well), .open = open_well, .draw = draw_well, .handle = handle_well};

/* ---- A fight as usual, with a count of the moves ---- */

static void draw_fight(void *self, faro_stage *host) {
    faro_built_in_view(FARO_BATTLER_SCENE_COMBAT)->draw(self, host);
    char text[32];
    (void)snprintf(text, sizeof text, "Moves: %d", faro_game_move_count(faro_stage_game(host)));
    faro_region tally = {.name = "tally", .rect = {1110, 104, 150, 40}, .unfocusable = true};
    faro_stage_add_region(host, tally);
    faro_draw_panel(host, tally.rect);
    faro_draw_caption(host, text, tally.rect);
}

/* ---- A menu ---- */

static void draw_about(void *self, faro_stage *host) {
    (void)self;
    faro_draw_veil(host);
    faro_draw_panel(host, (faro_ui_rect){400, 260, 480, 200});
    faro_draw_caption(host, "An example of views written in C.", (faro_ui_rect){420, 280, 440, 80});
    faro_draw_button(
        host, (faro_region){.name = "close", .label = "Close", .rect = {550, 380, 180, 52}}, true);
}

static void handle_about(void *self, faro_stage *host, const faro_input *given) {
    (void)self;
    if (faro_region_is(&given->activated, "close")) {
        faro_stage_close(host);
    }
}

static const faro_view about_view = {.draw = draw_about, .handle = handle_about};

int main(int count, char **words) {
    faro_view fight_view = *faro_built_in_view(FARO_BATTLER_SCENE_COMBAT);
    fight_view.draw = draw_fight;
    const faro_named_view views[] = {{.name = "wishes:well", .type = &well_view},
                                     {.name = FARO_BATTLER_SCENE_COMBAT, .type = &fight_view},
                                     {.name = "about", .type = &about_view, .menu_label = "About"}};
    const faro_native_pack *const packs[] = {&well_pack};
    faro_play_options options = {
        .views = views, .view_count = 3, .native_packs = packs, .native_pack_count = 1};
    return faro_play_main(count, words, &options);
}
