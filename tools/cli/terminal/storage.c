#include "storage.h"

#include <string.h>
#include <time.h>

#include "faro/names.h"
#include "faro/system.h"
#include "faro/tr.h"
#include "screen.h"

enum { MOST_GAMES_NAMED = 3 };

static void add_reasons(text *line, const faro_report *report) {
    for (int i = 0; i < faro_report_count(report); i++) {
        const faro_diagnostic *each = faro_report_get(report, i);
        text_separate(line, "; ");
        text_add(line, "%s%s%s", each->file, each->file[0] ? ": " : "", each->message);
    }
}

/* Play goes on, so the report's errors are only warnings. Destroys the report. */
static void warn_of(invocation *call, const char *consequence, faro_report *report) {
    text reasons = {0};
    add_reasons(&reasons, report);
    if (consequence && reasons.length > 0) {
        warn(call, "%s%s%s", consequence, consequence[0] ? ": " : "", text_string(&reasons));
    }
    text_free(&reasons);
    faro_report_destroy(report);
}

void storage_open(storage *kept) {
    faro_report *report = create_report();
    kept->saves = faro_saves_create(kept->call->content, NULL, report);
    warn_of(kept->call, TR("nothing will be saved"), report);
    if (kept->saves) {
        report = create_report();
        kept->profile = faro_profile_open(kept->call->content, NULL, report);
        warn_of(kept->call, kept->profile ? "" : TR("the game goes on without your profile"),
                report);
    }
}

void storage_close(storage *kept) {
    faro_saves_destroy(kept->saves);
    faro_profile_destroy(kept->profile);
    kept->saves = NULL;
    kept->profile = NULL;
}

void storage_reopen(storage *kept, faro_game *scratch) {
    if (!kept->saves) {
        return;
    }
    text name = {0};
    text_add(&name, "%s", faro_saves_autosave_name(kept->saves));
    storage_close(kept);
    storage_open(kept);
    /* Only an autosave that was loaded or written is ever replaced. */
    if (kept->saves && name.length > 0) {
        (void)faro_saves_load(kept->saves, text_string(&name), scratch, NULL);
    }
    text_free(&name);
}

static const char *name_to_continue(storage *kept) {
    if (faro_saves_list(kept->saves, kept->call->report) != FARO_OK) {
        return NULL;
    }
    const faro_save_info *newest = faro_saves_unfinished(kept->saves);
    if (!newest) {
        fail(kept->call, "there is no unfinished game of \"%s\" in %s",
             faro_pack_of_game(kept->call->content)->id, faro_saves_folder(kept->saves));
    }
    return newest ? newest->name : NULL;
}

faro_game *storage_load(storage *kept, const char *name) {
    if (!kept->saves) {
        fail(kept->call, "there is no folder to load a save from");
        return NULL;
    }
    const char *slot = name ? name : name_to_continue(kept);
    faro_game *game = create_game(kept->call, (faro_game_options){.events = true});
    kept->was_loaded =
        slot && faro_saves_load(kept->saves, slot, game, kept->call->report) == FARO_OK;
    if (!kept->was_loaded) {
        faro_game_destroy(game);
        return NULL;
    }
    return game;
}

/* Says so when something falls behind and when it catches up, and not at every move between. */
static void note_write(storage *kept, bool *is_behind, faro_status status, const char *what,
                       faro_report *report) {
    text consequence = {0};
    if (status != FARO_OK) {
        text_add(&consequence, TR("%s could not be saved; play goes on, and each move tries again"),
                 what);
    }
    warn_of(kept->call, *is_behind && status != FARO_OK ? NULL : text_string(&consequence), report);
    if (*is_behind && status == FARO_OK) {
        print(TR("Saving %s works again.\n"), what);
    }
    *is_behind = status != FARO_OK;
    text_free(&consequence);
}

static void merge_profile(storage *kept, const viewpoint *view) {
    if (!kept->profile || faro_game_identity(view->game) == 0) {
        return;
    }
    faro_profile_merge_options options = {
        .date = time(NULL), .seat = kept->seat, .abandoned = kept->was_abandoned};
    faro_report *report = create_report();
    faro_status status = faro_profile_merge(kept->profile, view->game, &options, report);
    note_write(kept, &kept->profile_is_behind, status, TR_IN("what is saved", "your profile"),
               report);
}

void storage_begin(storage *kept, const viewpoint *view) {
    kept->seat = view->viewer;
    if (kept->was_loaded) {
        merge_profile(kept, view);
    }
}

static void quote_for_posix(text *line, const char *word) {
    text_add(line, "'");
    for (; *word != '\0'; word++) {
        text_add(line, *word == '\'' ? "%c\\''" : "%c", *word);
    }
    text_add(line, "'");
}

/* Its command prompt has no single quotes. Backslashes count double before a quote. */
static void quote_for_windows(text *line, const char *word) {
    text_add(line, "\"");
    for (; *word != '\0'; word++) {
        char next = word[strspn(word, "\\")];
        text_add(line, next == '"' || next == '\0' ? "\\%c" : "%c", *word);
    }
    text_add(line, "\"");
}

/* A name as a shell takes it. */
static void add_quoted_name(text *line, const char *name) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";
    text_add(line, "--load%s", name[0] == '-' ? "=" : " ");
    if (name[strspn(name, plain)] == '\0') {
        text_add(line, "%s", name);
    } else if (*faro_program_suffix() != '\0') {
        quote_for_windows(line, name);
    } else {
        quote_for_posix(line, name);
    }
}

static void add_unfinished_game(text *page, storage *kept, const viewpoint *view,
                                const faro_save_info *save) {
    /* A load would make that slot this game's autosave, so it goes through saves of its own. */
    faro_saves *reader = faro_saves_create(view->content, faro_saves_folder(kept->saves), NULL);
    viewpoint saved = *view;
    saved.game = view->scratch;
    text line = {0};
    add_quoted_name(&line, save->name);
    text_add(&line, " (");
    if (reader && faro_saves_load(reader, save->name, saved.game, NULL) == FARO_OK) {
        add_progress(&line, &saved);
    } else {
        text_add(&line, TR("it does not open: %s"), save->problem);
    }
    text_add(&line, ")");
    add_paragraph(page, view, "", text_string(&line));
    text_free(&line);
    faro_saves_destroy(reader);
}

void add_storage_notice(text *page, storage *kept, const viewpoint *view) {
    if (kept->was_loaded) {
        text_add(page, TR("Going on from the save: "));
        add_progress(page, view);
        text_add(page, ".\n");
        return;
    }
    bool listed = kept->saves && faro_saves_list(kept->saves, NULL) == FARO_OK;
    int found = 0;
    for (int i = 0; listed && i < faro_saves_count(kept->saves); i++) {
        const faro_save_info *save = faro_saves_get(kept->saves, i);
        if (!save->is_autosave || save->result.over || found++ >= MOST_GAMES_NAMED) {
            continue;
        }
        if (found == 1) {
            add_lines(page, view,
                      TR("\nThis is a new game. What you left unfinished is kept; to go back, quit "
                         "and use:"));
        }
        add_unfinished_game(page, kept, view, save);
    }
    if (found > MOST_GAMES_NAMED) {
        text_add(page, TR("  and %d more, which faro saves lists.\n"), found - MOST_GAMES_NAMED);
    }
}

/* A run that is still being set up is not one to come back to. */
static void autosave(storage *kept, const viewpoint *view) {
    if (!kept->saves ||
        is_named(view, FARO_SCENE, faro_game_decision(view->game).scene, FARO_RUNS_SCENE_NEW_RUN)) {
        return;
    }
    faro_report *report = create_report();
    faro_status status = faro_saves_autosave(kept->saves, view->game, report);
    note_write(kept, &kept->autosave_is_behind, status, TR_IN("what is saved", "the game"), report);
}

void storage_keep(storage *kept, const viewpoint *view) {
    merge_profile(kept, view);
    autosave(kept, view);
}

static bool slot_exists(storage *kept, const char *name) {
    const faro_save_info *found =
        faro_saves_list(kept->saves, NULL) == FARO_OK ? faro_saves_find(kept->saves, name) : NULL;
    return found && !found->is_autosave;
}

static void write_slot(text *line, storage *kept, faro_game *game, const char *name, bool replace) {
    faro_report *report = create_report();
    text reasons = {0};
    faro_save_options options = {.replace = replace};
    faro_status status = faro_saves_write(kept->saves, name, game, &options, report);
    add_reasons(&reasons, report);
    if (status == FARO_OK) {
        text_add(line, TR("Saved. Come back to it with "));
        add_quoted_name(line, name);
    } else if (status == FARO_REFUSED && !replace && slot_exists(kept, name)) {
        text_add(line, TR("There is a save of that name. To replace it, type: save! %s"), name);
    } else {
        text_add(line, TR("Not saved: %s"), text_string(&reasons));
    }
    text_free(&reasons);
    faro_report_destroy(report);
}

void storage_save(text *page, storage *kept, const viewpoint *view, const char *name,
                  bool replace) {
    text line = {0};
    if (!kept->saves) {
        text_add(&line, TR("Not saved: this game is played without saves."));
    } else if (name[0] == '\0') {
        text_add(&line, TR("Every move is saved by itself. To keep this position apart, give it a "
                           "name: save NAME"));
    } else {
        write_slot(&line, kept, view->game, name, replace);
    }
    add_lines(page, view, text_string(&line));
    text_free(&line);
}

static const char *autosave_name(const storage *kept) {
    return kept->saves ? faro_saves_autosave_name(kept->saves) : "";
}

void storage_abandon(storage *kept, const viewpoint *view) {
    kept->was_abandoned = true;
    if (kept->was_loaded || kept->autosave_is_behind || autosave_name(kept)[0] != '\0') {
        merge_profile(kept, view);
    }
    kept->autosave_is_behind = false;
    if (autosave_name(kept)[0] != '\0') {
        faro_report *report = create_report();
        faro_status status = faro_saves_delete(kept->saves, autosave_name(kept), report);
        warn_of(kept->call, status == FARO_OK ? "" : TR("its autosave is still there"), report);
    }
}

bool storage_finish(storage *kept, const viewpoint *view) {
    if (kept->profile_is_behind) {
        merge_profile(kept, view);
    }
    if (kept->autosave_is_behind) {
        autosave(kept, view);
    }
    if (kept->was_abandoned) {
        print(TR("The game was abandoned.\n"));
    } else if (!faro_game_result(view->game).over) {
        print(TR("The game was left unfinished.\n"));
        if (!kept->autosave_is_behind && autosave_name(kept)[0] != '\0') {
            print(TR("It is saved: go on with --continue, or --load %s.\n"), autosave_name(kept));
        }
    }
    if (kept->autosave_is_behind || kept->profile_is_behind) {
        fail(kept->call, "the latest moves are not in %s",
             kept->autosave_is_behind ? "the autosave" : "your profile");
    }
    return !kept->autosave_is_behind && !kept->profile_is_behind;
}
