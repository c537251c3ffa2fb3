#include "app.h"

#include "complaints.h"
#include "hud.h"
#include "menus.h"
#include "reading.h"

#include <math.h>

/* How near the pointer must be to the lure or the boat for that to stand still. */
#define DEAD_ZONE 30.0F
/* How long a bot or a replay looks at the cards. */
#define PONDERING_SECONDS 2.0F

static void apply_settings(const app *self) {
    bool is_heard = self->settings[SETTING_SOUND].value != 0 && self->shown != TITLE;
    faro_ui_set_volume(self->art.ui, FARO_UI_EFFECTS, is_heard ? 1 : 0);
    faro_ui_set_volume(self->art.ui, FARO_UI_MUSIC, self->settings[SETTING_MUSIC].value ? 0.6F : 0);
}

void app_keep_settings(app *self) {
    apply_settings(self);
    if (self->play.saves != NULL) {
        faro_report *report = faro_report_create();
        (void)faro_settings_write(self->art.content, NULL, self->settings, SETTING_COUNT, report);
        flush_report(report);
    }
}

void app_open(app *self) {
    const faro_content *content = self->art.content;
    self->ticker.rate = TICK_RATE;
    self->pointer.x = -1;
    self->settings[SETTING_MUSIC] = (faro_setting){"music_on", FARO_TYPE_BOOLEAN, true};
    self->settings[SETTING_SOUND] = (faro_setting){"sound_on", FARO_TYPE_BOOLEAN, true};
    self->settings[SETTING_BEST] = (faro_setting){"best", FARO_TYPE_NUMBER, 0, 0, FARO_NUMBER_MAX};
    if (self->play.saves != NULL) {
        faro_report *report = faro_report_create();
        (void)faro_settings_read(content, NULL, self->settings, SETTING_COUNT, report);
        flush_report(report);
    }
    apply_settings(self);
    effects_listen(&self->heard, self->play.game, &self->art, &self->view);
    const char *music = faro_theme_music(content, id_of(content, FARO_MUSIC, "lake"));
    faro_ui_play_music(self->art.ui, music[0] != '\0' ? music : NULL, 1);
}

void app_show(app *self, screen next) {
    self->shown = next;
    self->age = 0;
    self->focus = 0;
    self->was_tapped = false;
    self->is_stale = true;
    apply_settings(self);
}

void app_show_game(app *self) {
    faro_game *game = self->play.game;
    if (session_is_fishing(&self->play)) {
        app_show(self, FISHING);
        return;
    }
    self->offer_count = draft_list(game, self->offers);
    app_show(self, faro_game_result(game).over ? ENDING : EVENING);
    faro_number earned = value_of(game, faro_game_player(game, 0), "earned");
    if (self->shown == ENDING && !pilot_is_aboard(&self->stand_in) &&
        earned > self->settings[SETTING_BEST].value) {
        self->settings[SETTING_BEST].value = earned;
        app_keep_settings(self);
    }
}

/* A bot fishes behind the title. */
void app_show_title(app *self) {
    pilot_dismiss(&self->stand_in);
    if (session_start(&self->play, &(faro_start_options){.seed = 1}, true)) {
        self->stand_in.bot = faro_bot_create(self->art.content, "angler:fisher", NULL);
    }
    self->unfinished = session_unfinished(&self->play);
    app_show(self, TITLE);
}

bool app_start_week(app *self) {
    if (!session_start(&self->play, &self->start, false)) {
        return false;
    }
    self->start.seed = faro_seed_fresh(self->start.seed);
    pilot_dismiss(&self->stand_in);
    app_show_game(self);
    return true;
}

static void pause_game(app *self) {
    session_save(&self->play);
    app_show(self, PAUSE);
}

void app_take_event(app *self, const faro_ui_event *event) {
    int key = event->type == FARO_UI_KEY_PRESSED ? event->key : 0;
    bool is_click = event->type == FARO_UI_POINTER_PRESSED;
    bool is_back = key == FARO_UI_KEY_ESCAPE || key == FARO_UI_KEY_PAD_START ||
                   (is_click && event->button == FARO_UI_SECONDARY);
    self->pointer = event->point;
    if (event->type == FARO_UI_QUIT) {
        self->quits = true;
    } else if (key == FARO_UI_KEY_F11) {
        faro_ui_set_full_screen(self->art.ui, !faro_ui_is_full_screen(self->art.ui));
    } else if (is_back && self->shown == PAUSE) {
        app_show_game(self);
    } else if (is_back && (self->shown == FISHING || self->shown == EVENING)) {
        pause_game(self);
    } else if (self->shown == FISHING) {
        self->was_tapped |= is_click || key == FARO_UI_KEY_SPACE || key == FARO_UI_KEY_ENTER;
    } else {
        menu_take_event(self, event);
    }
}

static bool is_either_down(const app *self, int key, int other) {
    return faro_ui_is_key_down(self->art.ui, key) || faro_ui_is_key_down(self->art.ui, other);
}

/* Mouse, keys and gamepad all come down to the same two controls, and only those are recorded. */
static controls read_controls(app *self) {
    bool is_down = is_either_down(self, FARO_UI_KEY_SPACE, FARO_UI_KEY_ENTER) ||
                   faro_ui_is_button_down(self->art.ui, FARO_UI_PRIMARY);
    self->is_stale = self->is_stale && is_down && !self->was_tapped;
    controls held = {.steer = is_either_down(self, FARO_UI_KEY_RIGHT, 'd') -
                              is_either_down(self, FARO_UI_KEY_LEFT, 'a'),
                     .button = self->was_tapped || (is_down && !self->is_stale)};
    self->was_tapped = false;
    if (faro_ui_last_device(self->art.ui) == FARO_UI_MOUSE && self->pointer.x >= 0) {
        const faro_game *game = self->play.game;
        float gap = self->pointer.x -
                    LAKE_SCALE * own_number(game, rod_is(game, "sunk") ? "lure_x" : "boat_x");
        held.steer = (gap > DEAD_ZONE) - (gap < -DEAD_ZONE);
    }
    return held;
}

static void tick(app *self) {
    bool has_played = pilot_is_aboard(&self->stand_in)
                          ? pilot_step(&self->stand_in, &self->play)
                          : session_tick(&self->play, read_controls(self));
    if (self->shown == TITLE) {
        return;
    }
    if (!has_played) {
        pause_game(self);
    } else if (self->shown != FISHING || !session_is_fishing(&self->play)) {
        app_show_game(self);
    }
}

static bool is_running(const app *self) {
    bool has_pondered = self->shown == EVENING && self->age > PONDERING_SECONDS;
    return self->shown == FISHING ||
           (pilot_is_aboard(&self->stand_in) && (self->shown == TITLE || has_pondered));
}

void app_update(app *self, float seconds) {
    bool has_focus = faro_ui_has_focus(self->art.ui);
    if (self->had_focus && !has_focus && self->shown == FISHING) {
        pause_game(self);
    }
    self->had_focus = has_focus;
    if (self->shown == TITLE && faro_game_result(self->play.game).over && self->age > 1) {
        app_show_title(self);
    }
    int due = is_running(self) ? faro_ui_ticker_advance(&self->ticker, seconds) : 0;
    for (; due > 0 && is_running(self); due--) {
        tick(self);
    }
    self->age += seconds;
    self->art.time = fmodf(self->art.time + seconds, 3600);
    lake_update(&self->view, self->play.game, seconds);
    effects_update(&self->heard, seconds);
}

void app_paint(const app *self) {
    const painter *art = &self->art;
    faro_ui_push_clip(art->ui, SCREEN);
    lake_paint(&self->view, art, self->ticker.share);
    effects_paint(&self->heard);
    if (self->shown == FISHING || self->shown == PAUSE) {
        hud_paint(art);
    }
    if (self->shown == FISHING) {
        hud_paint_notices(art, &self->heard);
    } else {
        menu_paint(self);
    }
    faro_ui_pop_clip(art->ui);
}
