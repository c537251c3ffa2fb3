#include "flow/reload.h"

#include "faro/tr.h"
#include "flow/stage_flow.h"
#include "match/content_source.h"
#include "menus/menus.h"
#include "run/run_display.h"
#include "screen/theme.h"
#include "shelves/shelves.h"
#include "show/director.h"
#include "stage/stage_layers.h"
#include "widgets/controls.h"
#include "widgets/lettering.h"

#include <stdlib.h>
#include <string.h>

/* The views that were in front, to be put back. */
typedef struct opened_views {
    const char *names[MAX_LAYERS];
    int count;
    stage_layer mods; /* it holds nothing of the content, so it keeps its place in the list */
} opened_views;

/* Other views are about an entity or a definition, which may be gone. */
static bool can_open_again(const char *name) {
    static const char *const names[] = {"pause", "settings", "codex",    "history",
                                        "mods",  "seats",    "hand_over"};
    for (size_t i = 0; name != NULL && i < sizeof names / sizeof *names; i++) {
        if (strcmp(name, names[i]) == 0) {
            return true;
        }
    }
    return false;
}

static opened_views set_views_aside(stage *host) {
    opened_views opened = {0};
    for (int i = FIRST_OPENED_LAYER; i < host->layer_count; i++) {
        stage_layer *each = &host->layers[i];
        const char *name = each->closing ? NULL : registry_name_of(&host->views, each->type);
        if (name != NULL && each->type == &mods_menu && opened.mods.type == NULL) {
            opened.mods = *each;
            opened.mods.focus = (region){.name = each->focus.name, .value = each->focus.value};
            *each = (stage_layer){0};
        } else if (can_open_again(name)) {
            opened.names[opened.count++] = name;
        }
    }
    return opened;
}

static void put_views_back(stage *host, const opened_views *opened) {
    for (int i = 0; i < opened->count; i++) {
        stage_open_named(host, opened->names[i], 0);
    }
    if (opened->mods.type != NULL) {
        host->layers[host->layer_count++] = opened->mods;
    }
}

/* Drops all that the stage holds of the content: its ids, its text and its pictures. */
static void forget_content(stage *host) {
    stage_leave_game(host);
    run_display_destroy(host->run);
    free(host->shelves);
    free(host->described);
    free(host->trace);
    host->described = NULL;
    host->trace = NULL;
    /* No music has that id, so whatever plays is changed or stopped. */
    *host->show = (director){.music = {.playing = -1}};
    host->cues = (cue_inbox){0};
    host->toasts = (toast_queue){0};
    host->last_move = (faro_move){0};
    host->shown_message = NULL;
    faro_ui_forget_files(host->ui);
}

/* Nothing changes unless it returns true, and then `loaded` holds the former edition. */
static bool adopt(stage *host, edition *loaded, faro_report *report) {
    match next = {0};
    struct run_display *run = run_display_create(loaded->content);
    shelves *shelved = shelves_create();
    if (run == NULL || shelved == NULL ||
        !match_open_like(&next, host->match, loaded->content, !host->is_at_title, report)) {
        run_display_destroy(run);
        free(shelved);
        match_close(&next);
        return false;
    }
    opened_views opened = set_views_aside(host);
    forget_content(host);
    host->run = run;
    host->shelves = shelved;
    storage_bookmark mark = storage_suspend(host);
    match_replace(host->match, &next);
    edition former = host->reload.source->current;
    host->reload.source->current = *loaded;
    *loaded = former;
    theme_adopt(host->match->content, host->ui);
    storage_resume(host, &mark);
    stage_show_afresh(host);
    put_views_back(host, &opened);
    return true;
}

static bool is_a_new_problem(const faro_mods *before, const faro_mods *after, const char *text) {
    for (int i = 0; faro_mods_newly_left_out(before, after, i) != NULL; i++) {
        if (strcmp(faro_mods_newly_left_out(before, after, i)->problem, text) == 0) {
            return true;
        }
    }
    return false;
}

/* The report also has the errors of mods that never worked, which are not the news. */
static const char *mistake_in(const edition *before, const edition *after,
                              const faro_report *report) {
    const char *found = NULL;
    for (int i = 0; report != NULL && i < faro_report_count(report); i++) {
        const faro_diagnostic *each = faro_report_get(report, i);
        if (each->severity != FARO_ERROR) {
            continue;
        }
        if (after->content == NULL || is_a_new_problem(before->mods, after->mods, each->text)) {
            return each->text;
        }
        found = each->text;
    }
    return found != NULL ? found : TR("The game in progress does not fit the new content.");
}

/* A player who switches a mod gets the game without those that fail. An author who saves a
 * mistake keeps the mod as it last worked. */
static bool reload(stage *host, bool may_lose_mods) {
    content_source *source = host->reload.source;
    stage_stop_thinking(host);
    faro_report *report = faro_report_create();
    edition loaded = edition_load(source, report);
    if (source->watch != NULL && loaded.content != NULL) {
        (void)faro_watch_add(source->watch, loaded.content, loaded.mods);
    }
    bool is_adopted =
        loaded.content != NULL &&
        (may_lose_mods || faro_mods_newly_left_out(source->current.mods, loaded.mods, 0) == NULL) &&
        adopt(host, &loaded, report);
    (void)snprintf(host->reload.mistake, sizeof host->reload.mistake, "%s",
                   is_adopted ? "" : mistake_in(&source->current, &loaded, report));
    console_flush_report(report);
    edition_destroy(&loaded);
    return is_adopted;
}

static bool files_were_saved(stage *host) {
    reload_state *state = &host->reload;
    double now = faro_ui_time(host->ui);
    if (state->source->watch == NULL || now < state->next_look) {
        return false;
    }
    state->next_look = now + WATCH_SECONDS;
    return faro_watch_poll(state->source->watch);
}

bool reload_update(stage *host) {
    bool was_wanted = host->reload.is_wanted;
    /* A request may have a game waiting in the match's spare, and a replay is of the old content.
     */
    if (host->request != REQUEST_NONE || host->viewer != NULL ||
        (!was_wanted && !files_were_saved(host))) {
        return false;
    }
    host->reload.is_wanted = false;
    if (reload(host, was_wanted) && !was_wanted) {
        reload_announce_left_out(host);
        stage_toast(host, TR("Reloaded"), "", NULL);
    } else if (host->reload.mistake[0] != '\0') {
        /* The last reload's news would contradict the mistake, and cover it. */
        host->toasts = (toast_queue){0};
    }
    return true;
}

void reload_announce_left_out(stage *host) {
    const faro_mods *mods = host->reload.source->current.mods;
    for (int i = 0; i < faro_mods_count(mods); i++) {
        const faro_mod_info *mod = faro_mods_get(mods, i);
        if (mod->state == FARO_MOD_LEFT_OUT) {
            char title[256];
            faro_format(title, sizeof title, TR("The mod %.80s is left out"), mod->id);
            stage_toast(host, title, mod->problem, NULL);
        }
    }
}

void reload_draw_mistake(const stage *host) {
    if (host->reload.mistake[0] == '\0') {
        return;
    }
    faro_ui_rect plate = {140, 56, 1000, 104};
    panel_draw(host->ui, plate);
    faro_ui_rect room = faro_ui_rect_inset(plate, 14);
    lettering_title(host->ui, TR("Not reloaded: the game goes on as it was"),
                    (faro_ui_rect){room.x, room.y, room.width, 26}, 19, COLOUR_BAD, FARO_UI_LEFT);
    lettering_line(host->ui, host->reload.mistake,
                   (faro_ui_rect){room.x, room.y + 28, room.width, room.height - 28}, 17,
                   COLOUR_TEXT, FARO_UI_LEFT);
}
