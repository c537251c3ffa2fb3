#include "faro/tr.h"
#include "menus/dialog.h"
#include "menus/menu_parts.h"
#include "menus/menus.h"
#include "menus/progress.h"
#include "screen/theme.h"
#include "widgets/controls.h"
#include "widgets/page.h"

#define COLUMN_CENTRE 300.0F
#define BUTTON_PITCH 56.0F

typedef struct title_screen {
    menu_column buttons;
    char unfinished[FARO_SAVE_NAME_SIZE]; /* empty for none */
    char progress[PROGRESS_SIZE];

    bool was_covered;
} title_screen;

static void keep_and_start(stage *host, const char *name) {
    (void)name;
    stage_new_game(host);
}

static void abandon_and_start(stage *host, const char *name) {
    if (storage_abandon_slot(host, name)) {
        stage_new_game(host);
    }
}

static void ask_about_unfinished(const title_screen *title, stage *host) {
    const char *heading = progress_is_of_a_run(host->match->content)
                              ? TR("You have an unfinished run")
                              : TR("You have an unfinished game");
    char text[PROGRESS_SIZE + 256];

    faro_format(text, sizeof text, TR("%s.\nIf you keep it, you will find it under Load."),
                title->progress);
    dialog_open(host, &(dialog_question){heading,
                                         text,
                                         title->unfinished,
                                         {{"keep", TR("Keep it"), keep_and_start},
                                          {"abandon", TR("Abandon it"), abandon_and_start}}});
}

static void resume(stage *host) {
    stage_load(host, NULL);
}

static bool open_title(void *self, stage *host) {
    title_screen *title = self;
    *title = (title_screen){0};
    const faro_saves *saves = storage_list(host);
    const faro_save_info *unfinished = saves == NULL ? NULL : faro_saves_unfinished(saves);
    menu_column *buttons = &title->buttons;
    if (unfinished != NULL) {
        (void)snprintf(title->unfinished, sizeof title->unfinished, "%s", unfinished->name);
        progress_of_save(host, unfinished, title->progress);
        menu_add(buttons, host, (menu_entry){"continue", TR("Continue"), resume});
    }
    const char *label = progress_is_of_a_run(host->match->content) ? TR("New run") : TR("New game");
    menu_add(buttons, host, (menu_entry){"new_game", label, stage_new_game});
    if (saves != NULL && faro_saves_count(saves) > 0) {
        menu_add(buttons, host, (menu_entry){"load", TR("Load")});
    }
    menu_add(buttons, host, (menu_entry){"history", TR("History")});
    if (host->storage.saves != NULL) {
        menu_add(buttons, host, (menu_entry){"replays", TR("Replays")});
    }
    menu_add(buttons, host, (menu_entry){"codex", TR("Codex")});
    menu_add(buttons, host, (menu_entry){"mods", TR("Mods")});
    menu_add_own(buttons, host);
    menu_add(buttons, host, (menu_entry){"settings", TR("Settings")});
    menu_add(buttons, host, (menu_entry){"quit", TR("Quit"), stage_quit});
    return true;
}

static void handle_title(void *self, stage *host, const input *given) {
    const title_screen *title = self;
    if (region_is(&given->activated, "new_game") && title->unfinished[0] != '\0') {
        ask_about_unfinished(title, host);
    } else {
        menu_handle(&title->buttons, host, given);
    }
}

/* A view in front may have deleted a save. */
static bool update_title(void *self, stage *host, float seconds) {
    (void)seconds;
    title_screen *title = self;
    if (title->was_covered && !host->is_covered && title->unfinished[0] != '\0') {
        open_title(self, host);
    }
    title->was_covered = host->is_covered;
    return false;
}

static void draw_name(stage *host) {
    const faro_pack_info *game = faro_pack_of_game(host->match->content);
    faro_ui_text name = {.text = game->title,
                         .face = FARO_UI_TITLE,
                         .size = 92,
                         .minimum_size = 28,
                         .colour = COLOUR_ACCENT,
                         .outline = COLOUR_INK,
                         .unscaled = true};
    faro_ui_draw_text(host->ui, &name,
                      faro_ui_rect_around((faro_ui_point){COLUMN_CENTRE, 140}, 500, 130), NULL);
    faro_ui_fill(host->ui, faro_ui_rect_around((faro_ui_point){COLUMN_CENTRE, 208}, 300, 2),
                 COLOUR_BRASS);
    char version[128];
    faro_format(version, sizeof version, TR("Version %s"), game->version);
    label_draw(host->ui, version, (faro_ui_point){SCREEN_WIDTH - 90, SCREEN_HEIGHT - 20}, 160, 14,
               COLOUR_TEXT, NULL);
}

static void draw_title(void *self, stage *host) {
    const title_screen *title = self;
    page_draw_background(host, "scenes/title");
    draw_name(host);
    if (title->unfinished[0] != '\0') {
        faro_ui_text progress = {.text = title->progress,
                                 .face = FARO_UI_BOLD,
                                 .size = 16,
                                 .minimum_size = 14,
                                 .colour = COLOUR_TEXT,
                                 .outline = COLOUR_INK};
        faro_ui_draw_text(host->ui, &progress,
                          faro_ui_rect_around((faro_ui_point){COLUMN_CENTRE, 244}, 480, 44), NULL);
    }
    float pitch = menu_pitch(&title->buttons, BUTTON_PITCH, 430);
    menu_draw(&title->buttons, host, (faro_ui_rect){COLUMN_CENTRE - 140, 272, 280, pitch * 0.82F},
              pitch);
}

const view title_menu = {.size = sizeof(title_screen),
                         .open = open_title,
                         .handle = handle_title,
                         .update = update_title,
                         .draw = draw_title,
                         .opaque = true};
