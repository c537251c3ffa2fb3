#include "run/run_views.h"

#include "match/wording.h"
#include "run/emblems.h"
#include "run/offers.h"
#include "run/run_bar.h"
#include "run/scenery.h"
#include "screen/theme.h"
#include "widgets/artwork.h"
#include "widgets/lettering.h"
#include "widgets/scroll.h"

#include <math.h>

#define PANEL_X 620.0F
#define PANEL_WIDTH 620.0F
#define PANEL_MIDDLE 400.0F
#define PADDING 22.0F
#define TEXT_WIDTH (PANEL_WIDTH - 2 * PADDING)
#define HEADING_HEIGHT 72.0F
#define PROSE_SIZE 19.0F
#define OPTION_SIZE 17.0F
#define GAP 8.0F
#define PICTURE_SIZE 48.0F
#define PRICE_WIDTH 90.0F

static const faro_ui_rect illustration_rect = {48, 180, 520, 440};

typedef struct options_scene {
    offer_list options;
    const char *title;
    const char *backdrop;
    faro_id event; /* 0 outside one */
    faro_id room;
    faro_text prose;
    bool has_pictures;
    scroll_area scroll;
    int lit;
    faro_ui_rect lit_rect;
} options_scene;

static bool is_scene(const match *played, faro_id scene, const char *name) {
    return scene == faro_find(played->content, FARO_SCENE, name);
}

static void read_prose(options_scene *shown, const match *played) {
    faro_id scene = shown->options.scene;
    shown->title = faro_title(played->content, FARO_SCENE, scene);
    shown->backdrop = scenery_find(played, "scenes", faro_name(played->content, FARO_SCENE, scene));
    shown->room = run_current(played, FARO_RUNS_STAT_HERE);
    if (is_scene(played, scene, FARO_RUNS_SCENE_EVENT)) {
        shown->event = run_current(played, FARO_RUNS_STAT_EVENT);
        shown->title = match_title(played, shown->event);
        describe_entity(played, run_game_stat(played, FARO_RUNS_STAT_PAGE), 0, &shown->prose);
    } else if (is_scene(played, scene, FARO_RUNS_SCENE_REST)) {
        describe_entity(played, run_game_stat(played, FARO_RUNS_STAT_HERE), 0, &shown->prose);
    } else {
        /* The kit describes its scenes for authors. */
        bool is_bonus = is_scene(played, scene, FARO_RUNS_SCENE_BONUS);
        faro_game_describe_scene(played->game, is_bonus ? 0 : scene, played->viewer, &shown->prose);
        name_seats(played, &shown->prose);
    }
}

static bool open_options(void *self, stage *host) {
    options_scene *shown = self;
    const match *played = host->match;
    bool opened =
        offers_open(&shown->options, played, FARO_RUNS_ZONE_OPTIONS, FARO_RUNS_MOVE_CHOOSE);
    read_prose(shown, played);
    shown->has_pictures = false;
    for (int i = 0; i < shown->options.count; i++) {
        faro_id option = shown->options.items[i].shown.definition;
        shown->has_pictures |= faro_definition_art(played->content, option)[0] != '\0';
    }
    return opened;
}

static void close_options(void *self) {
    offers_close(&((options_scene *)self)->options);
}

static void observe_options(void *self, stage *host) {
    options_scene *shown = self;
    if (run_has_event(host->match, FARO_RUNS_SIGNAL_SLEPT)) {
        stage_sound(host, "rest");
    }
    if (!offers_are_current(&shown->options, host->match)) {
        return;
    }
    offers_close(&shown->options);
    open_options(shown, host);
    if (run_has_event(host->match, FARO_RUNS_SIGNAL_PAGE_TURNED)) {
        stage_sound(host, "page");
        shown->scroll = (scroll_area){0};
        stage_focus(host, NULL, 0);
    }
}

static void handle_options(void *self, stage *host, const input *given) {
    options_scene *shown = self;
    if (scenery_handle(host, given) || scroll_handle(&shown->scroll, host, given)) {
        return;
    }
    if (region_is(&given->activated, "option") && given->activated.value < shown->options.count) {
        offers_take(&shown->options, host, (int)given->activated.value, (faro_ui_rect){0});
    }
}

static bool update_options(void *self, stage *host, float seconds) {
    return scroll_update(&((options_scene *)self)->scroll, host, seconds);
}

/* The room for an option's words, within its row. */
static faro_ui_rect words_within(const options_scene *shown, const offer *option,
                                 faro_ui_rect row) {
    float left = shown->has_pictures ? PICTURE_SIZE + 26 : 16;
    float right =
        (option->price > 0 ? PRICE_WIDTH : 0) + (option->refusal[0] != '\0' ? 40.0F : 12.0F);
    return (faro_ui_rect){row.x + left, row.y, row.width - left - right, row.height};
}

static float option_height(const options_scene *shown, const offer *option, faro_ui *ui) {
    float width = words_within(shown, option, (faro_ui_rect){.width = TEXT_WIDTH}).width;
    lettering_entry entry = offer_entry(option, OPTION_SIZE);
    return fmaxf(shown->has_pictures ? PICTURE_SIZE : 32,
                 lettering_entry_height(ui, &entry, width)) +
           16;
}

static void draw_option(options_scene *shown, stage *host, int index, faro_ui_rect row) {
    const offer *option = &shown->options.items[index];
    region part = {.name = "option",
                   .value = index,
                   .label = option->shown.title,
                   .rect = row,
                   .key = index < 9 ? '1' + index : 0,
                   .disabled = option->refusal[0] != '\0',
                   .preferred = true,
                   .pick_type = FARO_TYPE_ENTITY,
                   .pick = option->entity};
    if (row_draw(host, part, !part.disabled)) {
        shown->lit = index;
        shown->lit_rect = row;
    }
    faro_ui_point centre = {row.x + 14 + PICTURE_SIZE / 2, row.y + row.height / 2};
    if (faro_definition_art(host->match->content, option->shown.definition)[0] != '\0') {
        exhibit_draw_badge(&option->shown, host,
                           faro_ui_rect_around(centre, PICTURE_SIZE, PICTURE_SIZE),
                           &(faro_ui_look){.fade = part.disabled ? 0.5F : 0});
    } else if (shown->has_pictures) {
        emblem_draw(host, EMBLEM_ARROW, faro_ui_rect_around(centre, 28, 28), NULL);
    }
    faro_ui_rect words = words_within(shown, option, row);
    lettering_entry entry = offer_entry(option, OPTION_SIZE);
    lettering_entry_draw(host->ui, &entry, words);
    if (option->price > 0) {
        faro_ui_rect tag = {words.x + words.width, centre.y - 15, PRICE_WIDTH, 30};
        emblem_draw_price(host, option->price, tag, part.disabled ? COLOUR_QUIET : COLOUR_ACCENT);
    }
    if (part.disabled) {
        centre.x = row.x + row.width - 24;
        emblem_draw(host, EMBLEM_LOCK, faro_ui_rect_around(centre, 26, 26), NULL);
    }
}

static void draw_panel(options_scene *shown, stage *host) {
    float prose_height = lettering_prose_height(host->ui, &shown->prose, TEXT_WIDTH, PROSE_SIZE);
    float above_options = prose_height > 0 ? prose_height + 20 : 0;
    float total = above_options;
    for (int i = 0; i < shown->options.count; i++) {
        total += option_height(shown, &shown->options.items[i], host->ui) + GAP;
    }
    float height = fminf(600, HEADING_HEIGHT + total + PADDING - GAP);
    faro_ui_rect panel = {PANEL_X, roundf(PANEL_MIDDLE - height / 2), PANEL_WIDTH, height};
    panel_draw(host->ui, panel);
    lettering_title(host->ui, shown->title,
                    (faro_ui_rect){panel.x + PADDING, panel.y + 14, TEXT_WIDTH, 46}, 30,
                    COLOUR_ACCENT, FARO_UI_LEFT);
    faro_ui_rect area = {panel.x + 2, panel.y + HEADING_HEIGHT, panel.width - 6,
                         height - HEADING_HEIGHT - PADDING + GAP};
    faro_ui_rect row = {panel.x + PADDING, scroll_begin(&shown->scroll, host, area, total),
                        TEXT_WIDTH, prose_height};
    lettering_prose(host->ui, &shown->prose, row, PROSE_SIZE, FARO_UI_LEFT);
    row.y += above_options;
    for (int i = 0; i < shown->options.count; i++) {
        row.height = option_height(shown, &shown->options.items[i], host->ui);
        draw_option(shown, host, i, row);
        row.y += row.height + GAP;
    }
    scroll_end(&shown->scroll, host);
}

/* A scene with a backdrop of its own needs no other picture. */
static void draw_illustration(const options_scene *shown, stage *host) {
    const match *played = host->match;
    const char *path = faro_definition_art(played->content, shown->event);
    faro_ui_rect rect = faro_ui_rect_around(faro_ui_rect_centre(illustration_rect), 260, 260);
    if (path[0] != '\0') {
        panel_draw(host->ui, faro_ui_rect_inset(illustration_rect, -4));
        faro_ui_image picture = {.path = path, .fit = FARO_UI_COVER, .radius = 8};
        faro_ui_draw_image(host->ui, &picture, illustration_rect, NULL);
    } else if (shown->backdrop[0] == '\0' && shown->room == 0) {
        scenery_draw_portrait(host, faro_entity_definition(played->game, run_hero(played)),
                              faro_ui_rect_around(faro_ui_rect_centre(rect), 360, 440), NULL);
    } else if (shown->backdrop[0] == '\0') {
        faro_ui_draw_shape(host->ui,
                           &(faro_ui_shape){.radius = 130, .fill = COLOUR_ACCENT, .blur = 70}, rect,
                           &(faro_ui_look){.fade = 0.8F});
        emblem_draw_room(host, shown->room, rect, NULL);
    }
}

static void draw_options(void *self, stage *host) {
    options_scene *shown = self;
    shown->lit = -1;
    scenery_draw_backdrop(host, shown->backdrop);
    draw_illustration(shown, host);
    draw_panel(shown, host);
    scenery_draw_exits(host, BUTTON_PLAIN);
    run_bar_draw(host, NULL);
    if (shown->lit >= 0) {
        exhibit_draw_tooltip(&shown->options.items[shown->lit].shown, host,
                             faro_ui_rect_inset(shown->lit_rect, -14), false);
    }
    run_bar_draw_tooltip(host);
}

bool options_view_suits(match *played) {
    if (faro_game_result(played->game).over) {
        return run_is_under_way(played);
    }
    faro_id choose = run_move(played, FARO_RUNS_MOVE_CHOOSE, 0).id;
    const faro_id shown[] = {choose, run_move(played, FARO_BATTLER_MOVE_USE, 0).id,
                             run_move(played, FARO_BATTLER_MOVE_DROP, 0).id, played->ids.pick};
    int count = 0;
    const faro_move *moves = faro_game_moves(played->game, &count);
    for (int i = 0; i < count; i++) {
        bool has_control = faro_parameter_get(played->content, FARO_MOVE, moves[i].id, 0) == NULL;
        for (size_t each = 0; each < sizeof shown / sizeof *shown; each++) {
            has_control |= moves[i].id == shown[each];
        }
        if (!has_control) {
            return false;
        }
    }
    faro_id asking = faro_entity_definition(played->game, faro_game_decision(played->game).cause);
    return run_is_a(played, asking, FARO_RUNS_KIND_OPTION) ||
           faro_zone_count(played->game, run_zone(played, FARO_RUNS_ZONE_OPTIONS)) > 0;
}

const view options_view = {.size = sizeof(options_scene),
                           .open = open_options,
                           .close = close_options,
                           .observe = observe_options,
                           .handle = handle_options,
                           .update = update_options,
                           .draw = draw_options};
