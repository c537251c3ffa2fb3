/* Angler: Faro inside a loop of one's own. docs/angler.md is the tour. */
#include "app.h"
#include "arguments.h"
#include "complaints.h"
#include "faro/mods.h"
#include "faro/system.h"
#include "faro/tr.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

/* As `faro play` reads them. It falls back on the terminal if there is no window. */
enum { EXIT_FINE, EXIT_FAILED, EXIT_USAGE, EXIT_NO_WINDOW };

/* Where no display paces the frames, this does. */
#define SHORTEST_FRAME (1.0 / 64)

static faro_content *content;

const faro_content *faro_tr_content(void) {
    return content;
}

static void run_loop(app *self) {
    faro_ui *ui = self->art.ui;
    double last = faro_ui_time(ui);
    while (!self->quits) {
        faro_ui_event event;
        while (faro_ui_next_event(ui, fmax(0, last + SHORTEST_FRAME - faro_ui_time(ui)), &event)) {
            app_take_event(self, &event);
        }
        double now = faro_ui_time(ui);
        app_update(self, (float)(now - last));
        last = now;
        faro_ui_begin_frame(ui);
        app_paint(self);
        (void)faro_ui_end_frame(ui);
    }
}

static bool take_screenshot(const app *self, const char *path) {
    char error[512];
    faro_ui_begin_frame(self->art.ui);
    app_paint(self);
    return faro_ui_save_frame(self->art.ui, path, error, sizeof error) || complain(error, "");
}

static bool begin_game(app *self, const arguments *given, faro_report *report) {
    if (given->replay != NULL) {
        self->stand_in.replay = faro_replay_open(content, given->replay, report);
        return self->stand_in.replay != NULL && session_follow(&self->play, self->stand_in.replay);
    }
    const char *slot = given->resumes ? session_unfinished(&self->play) : given->load;
    if (given->resumes && slot == NULL) {
        return complain("there is no unfinished game to continue", "");
    }
    if (slot != NULL ? !session_load(&self->play, slot) : !app_start_week(self)) {
        return false;
    }
    if (given->bot != NULL) {
        self->stand_in.bot = faro_bot_create(content, given->bot, report);
        if (self->stand_in.bot == NULL) {
            return false;
        }
        faro_bot_reset(self->stand_in.bot, faro_game_seed(self->play.game), 0);
    }
    return true;
}

/* Plays a bot's or a replay's first moves at once. After a bot's, the player takes over. */
static void skip_ahead(app *self, long moves) {
    pilot *stand_in = &self->stand_in;
    faro_ui_set_volume(self->art.ui, FARO_UI_EFFECTS, 0);
    while ((stand_in->moves < moves || stand_in->ticks > 0) && pilot_step(stand_in, &self->play)) {
        effects_update(&self->heard, 1.0F / TICK_RATE);
    }
    app_show_game(self);
    if (stand_in->bot != NULL && moves > 0) {
        pilot_dismiss(stand_in);
    }
}

static bool begin(app *self, const arguments *given) {
    self->start.seed = given->seed != NULL ? faro_seed_from_text(given->seed)
                                           : faro_seed_fresh((uint64_t)time(NULL));
    if (given->scenario != NULL) {
        char reason[512];
        self->start.scenario = faro_find(content, FARO_SCENARIO, given->scenario);
        if (self->start.scenario == 0) {
            return complain(faro_explain_missing(content, FARO_SCENARIO, 0, given->scenario, reason,
                                                 sizeof reason),
                            "");
        }
    }
    app_open(self);
    if (given->seed || given->bot || given->replay || given->load || given->resumes) {
        faro_report *report = faro_report_create();
        bool has_begun = begin_game(self, given, report);
        flush_report(report);
        if (!has_begun) {
            return false;
        }
        skip_ahead(self, given->step);
        if (given->pauses) {
            app_show(self, PAUSE);
        }
    } else {
        app_show_title(self);
    }
    lake_settle(&self->view, self->play.game);
    return true;
}

static void warn(const char *message, void *user) {
    (void)user;
    complain("warning: ", message);
}

static int play(const arguments *given) {
    char error[512];
    const char *icon = faro_find_asset(content, "art/icon");
    faro_ui *ui = faro_ui_create(&(faro_ui_options){.title = faro_pack_of_game(content)->title,
                                                    .width = (int)given->width,
                                                    .height = (int)given->height,
                                                    .offscreen = given->screenshot != NULL,
                                                    .virtual_gamepad = given->gamepad,
                                                    .warn = warn,
                                                    .icon = icon},
                                 error, sizeof error);
    if (ui == NULL) {
        complain("cannot open a window: ", error);
        return EXIT_NO_WINDOW;
    }
    faro_ui_set_language(ui, faro_language(content)[0] != '\0' ? faro_language(content) : NULL);
    app self = {0};
    bool saves = !given->no_save && (!given->screenshot || given->resumes || given->load);
    bool is_fine = session_open(&self.play, content, given->record, saves);
    self.art = (painter){ui, content, self.play.game};
    is_fine = is_fine && begin(&self, given);
    if (is_fine && given->screenshot != NULL) {
        is_fine = take_screenshot(&self, given->screenshot);
    } else if (is_fine) {
        run_loop(&self);
    }
    pilot_dismiss(&self.stand_in);
    is_fine = session_close(&self.play) && is_fine;
    faro_ui_destroy(ui);
    return is_fine ? EXIT_FINE : EXIT_FAILED;
}

/* With the player's mods and language. A broken mod is left out. */
static faro_content *load(const arguments *given) {
    faro_report *report = faro_report_create();
    faro_mods_options options = {.load = {.game = given->game,
                                          .mods = given->mods,
                                          .mod_count = given->mod_count,
                                          .external = given->external,
                                          .language = given->language},
                                 .named_only = given->no_mods,
                                 .players_language = true,
                                 .skips_settings = given->no_save};
    faro_mods *mods = faro_mods_open(&options, report);
    faro_content *loaded = mods != NULL ? faro_mods_load(mods, report) : NULL;
    faro_mods_destroy(mods);
    flush_report(report);
    return loaded;
}

int main(int count, char **words) {
    faro_program_begin(&count, &words);
    arguments given;
    if (!arguments_parse(&given, count, words)) {
        (void)fprintf(stderr, "%s\n", usage);
        return EXIT_USAGE;
    }
    if (given.help) {
        return puts(usage) >= 0 ? EXIT_FINE : EXIT_FAILED;
    }
    content = load(&given);
    int status = content != NULL ? play(&given) : EXIT_FAILED;
    faro_content_destroy(content);
    if (status != EXIT_FINE) {
        tell_player(count == 1);
    }
    return status;
}
