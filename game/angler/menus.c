#include "menus.h"

#include "faro/tr.h"
#include "reading.h"

#include <stdio.h>

enum { MAX_ITEMS = 6 };

/* Dusk comes while the player is still at the button, and must not take that for a choice. */
#define DEAF_SECONDS 0.7F

typedef struct item {
    const char *label; /* NULL for a card */
    void (*act)(app *self);
    faro_ui_rect rect;
} item;

typedef struct menu {
    item items[MAX_ITEMS];
    int count;
} menu;

static void start_week(app *self) {
    (void)app_start_week(self);
}

static void continue_week(app *self) {
    if (session_load(&self->play, self->unfinished)) {
        pilot_dismiss(&self->stand_in);
        app_show_game(self);
    }
}

static void switch_music(app *self) {
    self->settings[SETTING_MUSIC].value ^= 1;
    app_keep_settings(self);
}

static void switch_sound(app *self) {
    self->settings[SETTING_SOUND].value ^= 1;
    app_keep_settings(self);
}

static void quit(app *self) {
    self->quits = true;
}

static void take_card(app *self) {
    if (!pilot_is_aboard(&self->stand_in) &&
        session_move(&self->play, &self->offers[self->focus].move)) {
        app_show_game(self);
    }
}

static void add_button(menu *list, float top, const char *label, void (*act)(app *self)) {
    list->items[list->count] = (item){label, act, {490, top + 60 * (float)list->count, 300, 50}};
    list->count++;
}

static void add_switches(menu *list, float top, const app *self) {
    add_button(list, top, self->settings[SETTING_MUSIC].value ? TR("Music: on") : TR("Music: off"),
               switch_music);
    add_button(list, top, self->settings[SETTING_SOUND].value ? TR("Sound: on") : TR("Sound: off"),
               switch_sound);
}

static menu list_items(const app *self) {
    menu list = {0};
    if (self->shown == TITLE) {
        if (self->unfinished != NULL) {
            add_button(&list, 390, TR("Continue"), continue_week);
        }
        add_button(&list, 390, TR("New week"), start_week);
        add_switches(&list, 390, self);
        add_button(&list, 390, TR("Quit"), quit);
    } else if (self->shown == PAUSE) {
        add_button(&list, 260, TR("Resume"), app_show_game);
        add_switches(&list, 260, self);
        add_button(&list, 260, TR("To the title"), app_show_title);
    } else if (self->shown == ENDING) {
        add_button(&list, 570, TR("New week"), start_week);
        add_button(&list, 570, TR("To the title"), app_show_title);
    } else {
        const faro_ui_grid row = {{0, 180, SCREEN.width, 410}, 284, 410, 28};
        for (; list.count < self->offer_count; list.count++) {
            list.items[list.count] =
                (item){NULL, take_card, faro_ui_grid_cell(&row, list.count, self->offer_count)};
        }
    }
    return list;
}

static int item_at(const menu *list, faro_ui_point point) {
    for (int i = 0; i < list->count; i++) {
        if (faro_ui_rect_contains(list->items[i].rect, 0, point)) {
            return i;
        }
    }
    return -1;
}

void menu_take_event(app *self, const faro_ui_event *event) {
    menu list = list_items(self);
    if (list.count == 0 || (self->shown >= EVENING && self->age < DEAF_SECONDS)) {
        return;
    }
    int key = event->type == FARO_UI_KEY_PRESSED ? event->key : 0;
    bool is_click = event->type == FARO_UI_POINTER_PRESSED && event->button == FARO_UI_PRIMARY;
    int pointed =
        is_click || event->type == FARO_UI_POINTER_MOVED ? item_at(&list, event->point) : -1;
    int step = (key == FARO_UI_KEY_DOWN || key == FARO_UI_KEY_RIGHT || key == 's' || key == 'd') -
               (key == FARO_UI_KEY_UP || key == FARO_UI_KEY_LEFT || key == 'w' || key == 'a');
    int focus = pointed >= 0 ? pointed : (self->focus + step + list.count) % list.count;
    if (focus != self->focus) {
        self->focus = focus;
        play_sound(&self->art, id_of(self->art.content, FARO_SOUND, "hover"));
    }
    if ((is_click && pointed >= 0) || key == FARO_UI_KEY_ENTER || key == FARO_UI_KEY_SPACE) {
        list.items[focus].act(self);
        play_sound(&self->art, id_of(self->art.content, FARO_SOUND, "click"));
    }
}

static void paint_heading(const painter *art, float y, const char *heading, const char *line) {
    faro_ui_fill(art->ui, SCREEN, theme_colour(art, "veil"));
    paint_text(art, heading, FARO_UI_TITLE, 48, "accent", (faro_ui_rect){140, y, 1000, 66});
    paint_text(art, line, FARO_UI_BODY, 20, "text", (faro_ui_rect){140, y + 66, 1000, 36});
}

/* The player's cards and relics, in a row. */
static void paint_belongings(const painter *art, float y) {
    const faro_game *game = art->game;
    const faro_entity firsts[] = {first_in(game, "deck"), first_in(game, "relics")};
    int count = faro_zone_count(game, faro_entity_zone(game, firsts[0])) +
                faro_zone_count(game, faro_entity_zone(game, firsts[1]));
    const faro_ui_grid row = {{20, y, 1240, 80}, 100, 80, 10};
    int index = 0;
    for (int i = 0; i < 2; i++) {
        for (faro_entity it = firsts[i]; it != 0; it = faro_entity_next(game, it)) {
            faro_ui_rect cell = faro_ui_grid_cell(&row, index++, count);
            faro_id definition = faro_entity_definition(game, it);
            char text[160];
            int level = faro_entity_level(game, it);
            (void)snprintf(text, sizeof text, level > 1 ? "%s ×%d" : "%s",
                           faro_title(art->content, FARO_DEFINITION, definition), level);
            paint_definition(art, definition, (faro_ui_rect){cell.x, cell.y, 100, 58}, NULL);
            paint_text(art, text, FARO_UI_BODY, 13, "text",
                       (faro_ui_rect){cell.x, cell.y + 60, 100, 20});
        }
    }
}

static void paint_title(const app *self) {
    const painter *art = &self->art;
    int best = (int)faro_number_to_whole(self->settings[SETTING_BEST].value);
    char text[160];
    faro_format(text, sizeof text, TR_PLURAL("Best week: %d coin", "Best week: %d coins", best),
                best);
    paint_text(art, faro_pack_of_game(art->content)->title, FARO_UI_TITLE, 104, "accent",
               (faro_ui_rect){240, 216, 800, 130});
    paint_text(art, best > 0 ? text : TR("Seven days, one boat, and the rent is due at dusk."),
               FARO_UI_BODY, 20, "text", (faro_ui_rect){240, 344, 800, 34});
}

static void paint_evening(const painter *art) {
    char text[256];
    faro_format(text, sizeof text, TR("Rent paid: %d. Left in the purse: %d. Take one card."),
                (int)own_number(art->game, "rent"), (int)own_number(art->game, "purse"));
    paint_heading(art, 40, TR("The sun is down"), text);
    paint_belongings(art, 616);
}

static void paint_ending(const painter *art) {
    static const struct {
        const char *label;
        const char *stat;
        const char *picture;
    } tallies[] = {{TR_NOOP("Days"), "day", "art/clock"},
                   {TR_NOOP("Fish caught"), "catches", "art/fish/carp"},
                   {TR_NOOP("Coins earned"), "earned", "art/coin"},
                   {TR_NOOP("Lines snapped"), "snaps", "art/piranhas/piranha"}};
    char text[256];
    faro_format(text, sizeof text, TR("The rent was %d, and the purse held %d."),
                (int)own_number(art->game, "rent"), (int)own_number(art->game, "purse"));
    if (faro_game_result(art->game).winners != 0) {
        paint_heading(art, 70, TR("The boat is yours"),
                      TR("Every day is paid for. Tomorrow you fish for fun."));
    } else {
        paint_heading(art, 70, TR("The landlord takes the boat"), text);
    }
    const faro_ui_grid row = {{0, 220, SCREEN.width, 190}, 200, 190, 20};
    for (int i = 0; i < 4; i++) {
        faro_ui_rect cell = faro_ui_grid_cell(&row, i, 4);
        (void)snprintf(text, sizeof text, "%d", (int)own_number(art->game, tallies[i].stat));
        paint_panel(art, cell, false);
        paint_art(art, tallies[i].picture, (faro_ui_rect){cell.x + 40, cell.y + 16, 120, 70}, NULL);
        paint_text(art, text, FARO_UI_BOLD, 40, "text",
                   (faro_ui_rect){cell.x, cell.y + 92, 200, 52});
        paint_text(art, TR(tallies[i].label), FARO_UI_BODY, 17, "quiet",
                   (faro_ui_rect){cell.x, cell.y + 146, 200, 28});
    }
    paint_belongings(art, 450);
}

void menu_paint(const app *self) {
    const painter *art = &self->art;
    if (self->shown == TITLE) {
        paint_title(self);
    } else if (self->shown == PAUSE) {
        bool is_saved = self->play.saves != NULL && !self->play.is_show;
        paint_heading(art, 130, TR("Paused"),
                      is_saved ? TR("You can leave now, and continue later.") : "");
        paint_belongings(art, 560);
    } else if (self->shown == EVENING) {
        paint_evening(art);
    } else {
        paint_ending(art);
    }
    menu list = list_items(self);
    for (int i = 0; i < list.count; i++) {
        const item *it = &list.items[i];
        if (it->label == NULL) {
            draft_paint(art, &self->offers[i], it->rect, i == self->focus);
        } else {
            paint_panel(art, it->rect, i == self->focus);
            paint_text(art, it->label, FARO_UI_BOLD, 21, i == self->focus ? "accent" : "text",
                       it->rect);
        }
    }
}
