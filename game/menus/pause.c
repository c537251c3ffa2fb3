#include "faro/tr.h"
#include "menus/dialog.h"
#include "menus/menu_parts.h"
#include "menus/menus.h"
#include "menus/progress.h"
#include "screen/theme.h"
#include "widgets/controls.h"

#define BUTTON_PITCH 54.0F

typedef struct pause_screen {
    menu_column buttons;

    char progress[PROGRESS_SIZE];
} pause_screen;

static void abandon(stage *host, const char *subject) {
    (void)subject;
    stage_abandon(host);
}

static void ask_to_abandon(stage *host) {
    const char *title = progress_is_of_a_run(host->match->content) ? TR("Abandon this run?")
                                                                   : TR("Abandon this game?");
    dialog_open(
        host,
        &(dialog_question){
            title, TR("It ends here, and cannot be continued. Saves that you have named are kept."),
            .answers = {{"abandon", TR("Abandon it"), abandon}}});
}

static void leave(stage *host, const char *where) {
    if (where[0] == '\0') {
        stage_quit(host);
    } else {
        stage_quit_to_title(host);
    }
}

static void ask_to_leave(stage *host, const char *where) {
    if (storage_catch_up(host)) {
        leave(host, where);
        return;
    }
    dialog_open(host, &(dialog_question){TR("The latest moves are not saved"),
                                         TR("If you leave now, they are lost."),
                                         where,
                                         {{"leave", TR("Leave anyway"), leave}}});
}

static void quit_to_title(stage *host) {
    ask_to_leave(host, "title");
}

static void quit(stage *host) {
    ask_to_leave(host, "");
}

static void resume_with_advice(stage *host) {
    stage_close(host);
    advice_ask(host);
}

static bool open_pause(void *self, stage *host) {
    pause_screen *pause = self;
    const faro_game *game = host->match->game;
    bool is_under_way =
        host->viewer == NULL && !faro_game_result(game).over && !match_is_being_set_up(host->match);
    menu_column *buttons = &pause->buttons;
    menu_add(buttons, host, (menu_entry){"resume", TR("Resume"), stage_close});
    if (advice_can_be_asked(host)) {
        menu_add(buttons, host, (menu_entry){"ask_advice", TR("Hint"), resume_with_advice});
    }
    if (host->storage.saves != NULL && is_under_way) {
        menu_add(buttons, host, (menu_entry){"save", TR("Save")});
    }
    if (host->storage.saves != NULL) {
        menu_add(buttons, host, (menu_entry){"load", TR("Load")});
    }
    if (is_under_way && faro_game_seat_count(game) > 1) {
        menu_add(buttons, host, (menu_entry){"seats", TR("Players")});
    }
    menu_add(buttons, host, (menu_entry){"settings", TR("Settings")});
    menu_add(buttons, host, (menu_entry){"codex", TR("Codex")});
    menu_add_own(buttons, host);
    if (is_under_way) {
        const char *label =
            progress_is_of_a_run(host->match->content) ? TR("Abandon run") : TR("Abandon game");
        menu_add(buttons, host, (menu_entry){"abandon", label, ask_to_abandon});
        progress_of_game(game, pause->progress);
    }
    menu_add(buttons, host, (menu_entry){"quit_to_title", TR("Quit to title"), quit_to_title});
    menu_add(buttons, host, (menu_entry){"quit", TR("Quit"), quit});
    return true;
}

static void handle_pause(void *self, stage *host, const input *given) {
    menu_handle(&((pause_screen *)self)->buttons, host, given);
}

static const char *saving_words(const stage *host) {
    if (!storage_keeps_game(host)) {
        return TR("There is no autosave.");
    }
    return host->storage.autosave_is_behind ? TR("The latest moves are not saved.")
                                            : TR("Every move is saved.");
}

static void draw_pause(void *self, stage *host) {
    const pause_screen *pause = self;
    if (host->is_covered) {
        return;
    }
    float pitch = menu_pitch(&pause->buttons, BUTTON_PITCH, 510);
    float buttons_height = (float)pause->buttons.count * pitch;
    faro_ui_rect room = menu_draw_panel(host, TR("Paused"), 460, buttons_height + 182);
    char code[FARO_SEED_TEXT_SIZE];
    char text[PROGRESS_SIZE + 128];
    char seed[128];
    faro_format(seed, sizeof seed, TR("Seed %s"),
                faro_seed_format(faro_game_seed(host->match->game), code));
    (void)snprintf(text, sizeof text, "%s%s%s", pause->progress,
                   pause->progress[0] == '\0' ? "" : "\n", seed);
    caption_draw(host->ui, text, (faro_ui_rect){room.x, room.y - 8, room.width, 58});
    menu_draw(&pause->buttons, host,
              (faro_ui_rect){SCREEN_MIDDLE - 150, room.y + 60, 300, pitch * 0.82F}, pitch);
    caption_draw(host->ui, saving_words(host),
                 (faro_ui_rect){room.x, room.y + 62 + buttons_height, room.width, 28});
}

const view pause_menu = {.size = sizeof(pause_screen),
                         .open = open_pause,
                         .handle = handle_pause,
                         .draw = draw_pause,
                         .pauses = true};
