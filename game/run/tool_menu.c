#include "run/run_views.h"

#include "faro/tr.h"
#include "run/map_sheet.h"
#include "run/reading.h"
#include "run/run_bar.h"
#include "run/run_display.h"
#include "screen/theme.h"
#include "widgets/controls.h"
#include "widgets/gallery.h"
#include "widgets/lettering.h"

#define WIDTH 340.0F
#define PADDING 16.0F
#define TITLE_HEIGHT 48.0F
#define BUTTON_HEIGHT 46.0F

typedef struct menu {
    faro_entity tool;
    exhibit shown;
    bool is_consumable;
    bool can_use;
    bool can_drop;
    char refusal[REFUSAL_SIZE];
    gallery targets;
    map_sheet rooms; /* open while it is aimed at rooms alone */
    bool aims_at_fighters;
    bool aiming;
} menu;

static bool open_menu(void *self, stage *host) {
    menu *shown = self;
    const match *played = host->match;
    shown->tool = host->opened_with;
    exhibit_of_entity(&shown->shown, played, shown->tool);
    shown->is_consumable = run_is_a(played, shown->shown.definition, FARO_BATTLER_KIND_CONSUMABLE);
    faro_move drop = run_move(played, FARO_BATTLER_MOVE_DROP, shown->tool);
    faro_move use = run_move(played, FARO_BATTLER_MOVE_USE, shown->tool);
    shown->can_drop = faro_game_is_legal(played->game, &drop);
    shown->can_use = run_judge(played, use, shown->refusal);
    int count = 0;
    const faro_move *moves = faro_game_moves(played->game, &count);
    if (!gallery_open(&shown->targets, faro_game_pick_type(played->game, use.id, 1), count)) {
        return false;
    }
    shown->aims_at_fighters = true;
    for (int i = 0; i < count; i++) {
        faro_entity target = moves[i].picks[1];
        if (moves[i].id == use.id && moves[i].picks[0] == shown->tool && target != 0) {
            gallery_add(&shown->targets, target, NULL);
            shown->aims_at_fighters &= match_stat(played, target, played->ids.max_hp) != 0;
            shown->can_use = true;
        }
    }
    return true;
}

static void close_menu(void *self) {
    menu *shown = self;
    map_sheet_close(&shown->rooms);
    gallery_close(&shown->targets);
}

static void finish(const menu *shown, stage *host, const char *name, faro_entity target) {
    faro_move move = run_move(host->match, name, shown->tool);
    move.picks[1] = target;
    run_bar_expect(host, shown->tool, (faro_ui_rect){0});
    stage_close(host);
    if (stage_apply(host, &move) && run_has_event(host->match, FARO_BATTLER_SIGNAL_USED)) {
        run_bar_pulse(host, shown->tool);
        stage_sound(host, shown->is_consumable ? "consumable" : "relic");
    }
}

static void use(menu *shown, stage *host) {
    const match *played = host->match;
    faro_id combat = faro_find(played->content, FARO_SCENE, FARO_BATTLER_SCENE_COMBAT);
    if (shown->targets.count == 0) {
        finish(shown, host, FARO_BATTLER_MOVE_USE, 0);
    } else if (shown->aims_at_fighters && run_is_in_scene(played, combat)) {
        run_bar_expect(host, shown->tool, (faro_ui_rect){0});
        host->run->to_aim = shown->tool;
        stage_close(host);
    } else {
        shown->aiming = true;
        (void)map_sheet_offer(&shown->rooms, played, &shown->targets);
    }
}

static int handle_targets(menu *shown, stage *host, const input *given) {
    return shown->rooms.offered != NULL ? map_sheet_handle(&shown->rooms, host, given)
                                        : gallery_handle(&shown->targets, host, given);
}

static void handle_menu(void *self, stage *host, const input *given) {
    menu *shown = self;
    const region *part = &given->activated;
    bool pressed = given->event.type == FARO_UI_POINTER_PRESSED;
    int target = shown->aiming ? handle_targets(shown, host, given) : GALLERY_NONE;
    if (target != GALLERY_NONE) {
        finish(shown, host, FARO_BATTLER_MOVE_USE, shown->targets.items[target].value);
    } else if (region_is(part, "use") && !part->disabled) {
        use(shown, host);
    } else if (region_is(part, "drop")) {
        /* An illegal move is sent all the same, for the reason that comes back. */
        finish(shown, host, FARO_BATTLER_MOVE_DROP, 0);
    } else if (region_is(part, "close") ||
               (pressed &&
                (given->under.name == NULL || given->event.button == FARO_UI_SECONDARY))) {
        stage_close(host);
    }
}

static bool update_menu(void *self, stage *host, float seconds) {
    menu *shown = self;
    return scroll_update(shown->rooms.offered != NULL ? &shown->rooms.scroll
                                                      : &shown->targets.scroll,
                         host, seconds);
}

static void draw_targets(menu *shown, stage *host) {
    if (shown->rooms.offered != NULL) {
        map_sheet_draw_aiming(&shown->rooms, host, shown->shown.title, "close");
        return;
    }
    veil_draw(host->ui);
    heading_draw(host->ui, shown->shown.title, (faro_ui_rect){140, 24, 1000, 42});
    caption_draw(host->ui, TR("Choose what to use it on"), (faro_ui_rect){140, 64, 1000, 24});
    gallery_draw(&shown->targets, host, (faro_ui_rect){50, 92, 1180, 552});
    button_draw(host, (region){.name = "close", .label = TR("Cancel"), .rect = {550, 656, 180, 52}},
                BUTTON_PLAIN);
    gallery_draw_lit(&shown->targets, host);
}

static void draw_buttons(const menu *shown, stage *host, faro_ui_rect row) {
    row.width = (row.width - 10) / 2;
    button_draw(host,
                (region){.name = "use",
                         .label = TR("Use"),
                         .rect = row,
                         .key = FARO_UI_KEY_ENTER,
                         .disabled = !shown->can_use,
                         .move = host->match->ids.use,
                         .pick_type = FARO_TYPE_ENTITY,
                         .pick = shown->tool},
                BUTTON_PRIMARY);
    row.x += row.width + 10;
    region drop = {.name = "drop", .label = TR("Drop"), .rect = row, .disabled = !shown->can_drop};
    region close = {.name = "close", .label = TR("Close"), .rect = row};
    button_draw(host, shown->is_consumable ? drop : close, BUTTON_PLAIN);
}

static void draw_menu(void *self, stage *host) {
    menu *shown = self;
    if (shown->aiming) {
        draw_targets(shown, host);
        return;
    }
    const faro_text *text = &shown->shown.face.description;
    float text_height = lettering_prose_height(host->ui, text, WIDTH - 2 * PADDING, 17);
    float refusal_height = shown->can_use ? 0 : 44;
    faro_ui_rect rect = {0};
    run_bar_locate(host, shown->tool, &rect);
    rect =
        (faro_ui_rect){rect.x - 30, rect.y + rect.height + 10, WIDTH,
                       TITLE_HEIGHT + text_height + refusal_height + BUTTON_HEIGHT + 3 * PADDING};
    rect = faro_ui_rect_keep_within(rect, faro_ui_rect_inset(SCREEN_RECT, 10));
    panel_draw(host->ui, rect);
    stage_add_region(host, (region){.name = "panel",
                                    .label = shown->can_use ? NULL : shown->refusal,
                                    .rect = rect,
                                    .unfocusable = true});
    faro_ui_rect line = faro_ui_rect_inset(rect, PADDING);
    exhibit_draw_badge(&shown->shown, host, (faro_ui_rect){line.x, line.y, 42, 42}, NULL);
    lettering_title(host->ui, shown->shown.title,
                    (faro_ui_rect){line.x + 52, line.y, line.width - 52, 42}, 20, COLOUR_ACCENT,
                    FARO_UI_LEFT);
    line.y += TITLE_HEIGHT;
    line.height = text_height;
    lettering_prose(host->ui, text, line, 17, FARO_UI_LEFT);
    line.y += text_height + 4;
    line.height = refusal_height;
    if (!shown->can_use) {
        lettering_line(host->ui, shown->refusal, line, 16, COLOUR_BAD, FARO_UI_LEFT);
    }
    line.y += refusal_height + PADDING - 4;
    line.height = BUTTON_HEIGHT;
    draw_buttons(shown, host, line);
    exhibit_draw_tooltip(&shown->shown, host, rect, false);
}

static const char *menu_state(const void *self) {
    return ((const menu *)self)->aiming ? "tool_target" : "tool";
}

const view tool_menu = {.size = sizeof(menu),
                        .open = open_menu,
                        .close = close_menu,
                        .handle = handle_menu,
                        .update = update_menu,
                        .draw = draw_menu,
                        .state = menu_state};
