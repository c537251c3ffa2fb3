/* The program: a session, and the screen that is over the lake. */
#ifndef ANGLER_APP_H
#define ANGLER_APP_H

#include "draft.h"
#include "effects.h"
#include "pilot.h"

typedef enum screen { TITLE, FISHING, PAUSE, EVENING, ENDING } screen;

enum { SETTING_MUSIC, SETTING_SOUND, SETTING_BEST, SETTING_COUNT };

typedef struct app {
    painter art;
    session play;
    pilot stand_in;
    lake_view view;
    effects heard;
    faro_ui_ticker ticker;
    faro_start_options start; /* of the next new game */
    faro_setting settings[SETTING_COUNT];

    screen shown;
    float age; /* of that screen, in seconds */
    int focus;
    const char *unfinished; /* the save that the title offers, or NULL */
    offer offers[MAX_OFFERS];
    int offer_count;

    faro_ui_point pointer;
    bool was_tapped; /* the button was pressed since the last tick */
    bool is_stale;   /* it has been down ever since it chose something in a menu */
    bool had_focus;
    bool quits;
} app;

/* `play` must be open, and `art` filled in. The app must stay where it is from now on. */
void app_open(app *self);
void app_show(app *self, screen next);
/* Shows whichever screen the game calls for. */
void app_show_game(app *self);
void app_show_title(app *self);
bool app_start_week(app *self);
/* Applies the settings, and stores them. */
void app_keep_settings(app *self);

void app_take_event(app *self, const faro_ui_event *event);
/* Runs the ticks that are due. */
void app_update(app *self, float seconds);
void app_paint(const app *self);

#endif
