#include "stage/storage.h"

#include "faro/tr.h"
#include "stage/stage.h"

#include <time.h>

/* Destroys the report. Returns false if it was empty. */
static bool take_reasons(faro_report *report, char *text, size_t size) {
    size_t length = 0;
    text[0] = '\0';
    for (int i = 0; report != NULL && i < faro_report_count(report) && length < size; i++) {
        const faro_diagnostic *each = faro_report_get(report, i);
        length += (size_t)snprintf(text + length, size - length, "%s%s%s%s", i == 0 ? "" : "\n",
                                   each->file, each->file[0] == '\0' ? "" : ": ", each->message);
    }
    faro_report_destroy(report);
    return length > 0;
}

/* Destroys the report, and says nothing if it was empty. */
static void tell(stage *host, const char *title, faro_report *report) {
    char reasons[MESSAGE_SIZE];
    if (take_reasons(report, reasons, sizeof reasons)) {
        console_say("warning: %s: %s", title, reasons);
        stage_tell(host, title, reasons);
    }
}

void storage_open(stage *host, storage_access access) {
    window_storage *kept = &host->storage;
    const faro_content *content = host->match->content;
    if (access == STORAGE_NONE) {
        return;
    }
    faro_report *report = faro_report_create();
    kept->saves = faro_saves_create(content, NULL, report);
    tell(host, TR("Nothing will be saved"), report);
    if (kept->saves == NULL) {
        return;
    }
    kept->access = access;
    report = faro_report_create();
    host->match->profile = faro_profile_open(content, NULL, report);
    tell(host, host->match->profile ? TR("About your profile") : TR("Playing without your profile"),
         report);
    report = faro_report_create();
    settings_read(&host->settings, content, report);
    tell(host, TR("Your settings cannot be read, and are left as they are"), report);
    kept->saver = access == STORAGE_WRITE ? autosaver_create(content, kept->saves) : NULL;
    if (access == STORAGE_WRITE && kept->saver == NULL) {
        stage_tell(host, TR("There will be no autosave"),
                   TR("The system has no thread to spare for it."));
    }
}

bool storage_close(stage *host) {
    window_storage *kept = &host->storage;
    bool caught_up = storage_catch_up(host);
    if (!caught_up) {
        console_say("the latest moves are not in %s",
                    kept->autosave_is_behind ? "the autosave" : "your profile");
    }
    autosaver_destroy(kept->saver);
    faro_saves_destroy(kept->saves);
    faro_profile_destroy(host->match->profile);
    host->match->profile = NULL;
    *kept = (window_storage){0};
    return caught_up;
}

storage_bookmark storage_suspend(stage *host) {
    const window_storage *kept = &host->storage;
    bool is_behind = !storage_catch_up(host);
    storage_bookmark mark = {kept->access, kept->keeps_game, kept->has_autosave, is_behind};
    if (kept->saves != NULL && kept->has_autosave) {
        (void)snprintf(mark.autosave, sizeof mark.autosave, "%s",
                       faro_saves_autosave_name(kept->saves));
    }
    storage_close(host);
    return mark;
}

void storage_resume(stage *host, const storage_bookmark *mark) {
    window_storage *kept = &host->storage;
    window_settings settings = host->settings;
    storage_open(host, mark->access);
    host->settings = settings;
    kept->keeps_game = mark->keeps_game && kept->access == STORAGE_WRITE;
    kept->has_autosave = mark->has_autosave;
    kept->autosave_is_behind = mark->is_behind;
    /* Only an autosave that was loaded or written is ever replaced. */
    if (kept->saves != NULL && mark->autosave[0] != '\0') {
        (void)faro_saves_load(kept->saves, mark->autosave, host->match->spare, NULL);
    }
}

void storage_write_settings(stage *host) {
    if (host->storage.access != STORAGE_WRITE) {
        return;
    }
    faro_report *report = faro_report_create();
    settings_write(&host->settings, host->match->content, report);
    tell(host, TR("These settings last only until you quit"), report);
}

/* Says so when something falls behind and when it catches up, and not at every move between. */
static void note_write(stage *host, bool *is_behind, bool written, const char *what,
                       faro_report *report) {
    char title[256];
    if (written && *is_behind) {
        faro_format(title, sizeof title, TR("Saving %s works again"), what);
        stage_toast(host, title, "", NULL);
    }
    if (written || !*is_behind) {
        faro_format(title, sizeof title,
                    written ? TR("About saving %s") : TR("Cannot save %s; each move tries again"),
                    what);
        tell(host, title, report);
    } else {
        faro_report_destroy(report);
    }
    *is_behind = !written;
}

static void merge_profile(stage *host, const faro_game *game, bool abandoned) {
    const match *played = host->match;
    if (played->profile == NULL || faro_game_identity(game) == 0) {
        return;
    }
    faro_profile_merge_options options = {
        .date = time(NULL), .seat = match_first_person(played), .abandoned = abandoned};
    faro_report *report = faro_report_create();
    bool merged = faro_profile_merge(played->profile, game, &options, report) == FARO_OK;
    note_write(host, &host->storage.profile_is_behind, merged,
               TR_IN("what is saved", "your profile"), report);
}

void storage_begin(stage *host, bool keeps_game, bool was_loaded) {
    window_storage *kept = &host->storage;
    kept->keeps_game = keeps_game && kept->access == STORAGE_WRITE;
    kept->has_autosave = was_loaded;
    kept->autosave_is_behind = false;
    kept->profile_is_behind = false;
    if (kept->keeps_game && was_loaded) {
        merge_profile(host, host->match->game, false);
    }
}

bool storage_keeps_game(const stage *host) {
    return host->storage.keeps_game && match_person_count(host->match) > 0;
}

bool storage_ignores_game(const stage *host) {
    return host->storage.access == STORAGE_WRITE && host->match->profile != NULL &&
           faro_game_identity(host->match->game) == 0;
}

void storage_keep(stage *host) {
    window_storage *kept = &host->storage;
    if (!storage_keeps_game(host)) {
        return;
    }
    merge_profile(host, host->match->game, false);
    if (!match_is_being_set_up(host->match)) {
        autosaver_submit(kept->saver, host->match->game);
        kept->has_autosave = true;
    }
}

bool storage_update(stage *host) {
    window_storage *kept = &host->storage;
    bool saved = false;
    faro_report *report = autosaver_take_report(kept->saver, &saved);
    if (report != NULL) {
        note_write(host, &kept->autosave_is_behind, saved, TR_IN("what is saved", "the game"),
                   report);
    }
    return autosaver_is_busy(kept->saver);
}

static void wait_for_autosave(stage *host) {
    autosaver_wait(host->storage.saver);
    storage_update(host);
}

bool storage_catch_up(stage *host) {
    const window_storage *kept = &host->storage;
    wait_for_autosave(host);
    if (kept->keeps_game && (kept->autosave_is_behind || kept->profile_is_behind)) {
        storage_keep(host);
        wait_for_autosave(host);
    }
    return !kept->keeps_game || (!kept->autosave_is_behind && !kept->profile_is_behind);
}

void storage_abandon(stage *host) {
    window_storage *kept = &host->storage;
    wait_for_autosave(host);
    if (kept->keeps_game && kept->has_autosave) {
        merge_profile(host, host->match->game, true);
        char name[FARO_SAVE_NAME_SIZE];
        (void)snprintf(name, sizeof name, "%s", faro_saves_autosave_name(kept->saves));
        if (name[0] != '\0') {
            storage_delete(host, name);
        }
    }
    kept->keeps_game = false;
}

const faro_saves *storage_list(stage *host) {
    faro_saves *saves = host->storage.saves;
    if (saves == NULL) {
        return NULL;
    }
    wait_for_autosave(host);
    faro_report *report = faro_report_create();
    if (faro_saves_list(saves, report) == FARO_OK) {
        faro_report_destroy(report);
        return saves;
    }
    tell(host, TR("The saves cannot be listed"), report);
    return NULL;
}

static bool is_allowed(stage *host, storage_access needed) {
    if (host->storage.access < needed) {
        stage_tell(host, TR("Nothing is saved"), TR("This game is played without saves."));
        return false;
    }
    wait_for_autosave(host);
    return true;
}

bool storage_load(stage *host, const char *name, faro_game *game) {
    if (!is_allowed(host, STORAGE_READ)) {
        return false;
    }
    if (name == NULL) {
        const faro_save_info *unfinished =
            storage_list(host) == NULL ? NULL : faro_saves_unfinished(host->storage.saves);
        if (unfinished == NULL) {
            console_say("there is no unfinished game in %s",
                        faro_saves_folder(host->storage.saves));
            stage_tell(host, TR("Nothing to continue"), TR("There is no unfinished game."));
            return false;
        }
        name = unfinished->name;
    }
    faro_report *report = faro_report_create();
    bool loaded = faro_saves_load(host->storage.saves, name, game, report) == FARO_OK;
    tell(host, loaded ? TR("About this save") : TR("This save does not open"), report);
    return loaded;
}

bool storage_save(stage *host, const char *name, bool replace) {
    if (!is_allowed(host, STORAGE_WRITE)) {
        return false;
    }
    faro_report *report = faro_report_create();
    faro_save_options options = {.replace = replace};
    bool saved =
        faro_saves_write(host->storage.saves, name, host->match->game, &options, report) == FARO_OK;
    tell(host, saved ? TR("About this save") : TR("Not saved"), report);
    return saved;
}

bool storage_delete(stage *host, const char *name) {
    if (!is_allowed(host, STORAGE_WRITE)) {
        return false;
    }
    faro_report *report = faro_report_create();
    bool deleted = faro_saves_delete(host->storage.saves, name, report) == FARO_OK;
    tell(host, TR("The save is still there"), report);
    return deleted;
}

bool storage_peek(stage *host, const char *name, faro_game *game) {
    faro_saves *reader =
        faro_saves_create(host->match->content, faro_saves_folder(host->storage.saves), NULL);
    bool loaded = reader != NULL && faro_saves_load(reader, name, game, NULL) == FARO_OK;
    faro_saves_destroy(reader);
    return loaded;
}

bool storage_abandon_slot(stage *host, const char *name) {
    if (!is_allowed(host, STORAGE_WRITE)) {
        return false;
    }
    if (storage_peek(host, name, host->match->spare)) {
        merge_profile(host, host->match->spare, true);
    }
    return storage_delete(host, name);
}
