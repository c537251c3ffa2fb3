#include "reloader.h"

#include "faro/tr.h"

bool reloader_open(reloader *files, invocation *call) {
    flush_report(call);
    files->mods = open_mods(call, (faro_load_options){0});
    /* Only a load tells which mods work. Its warnings have been given already. */
    faro_content_destroy(files->mods ? faro_mods_load(files->mods, NULL) : NULL);
    discard_report(call);
    files->watch = faro_watch_create();
    if (!files->mods || !files->watch ||
        faro_watch_add(files->watch, call->content, files->mods) != FARO_OK) {
        fail(call, "cannot watch the game's files");
        return false;
    }
    return true;
}

void reloader_close(reloader *files) {
    faro_watch_destroy(files->watch);
    faro_mods_destroy(files->mods);
}

/* A change is given by the poll after the one that finds it. */
bool reloader_is_due(reloader *files) {
    for (int poll = 0; files->watch && poll < 2; poll++) {
        files->is_due |= faro_watch_poll(files->watch);
    }
    return files->is_due;
}

static bool carry_game(reloaded_game *next, faro_game *game, faro_recording *recording,
                       faro_report *report) {
    next->game = faro_game_create(next->content, &(faro_game_options){.events = true});
    return next->game && faro_recording_carry(recording, game, next->game, report) == FARO_OK;
}

static bool copy_seats(reloaded_game *next, const seating *seats, faro_report *report) {
    next->seats.count = seats->count;
    for (int seat = 0; seat < seats->count; seat++) {
        next->seats.names[seat] = seats->names[seat];
        if (seats->bots[seat]) {
            next->seats.bots[seat] = faro_bot_create(next->content, seats->names[seat], report);
        }
        if (seats->bots[seat] && !next->seats.bots[seat]) {
            return false;
        }
    }
    return true;
}

bool reloader_carry(reloader *files, invocation *call, faro_game *game, const seating *seats,
                    faro_recording *recording, reloaded_game *next) {
    files->is_due = false;
    faro_mods *mods = open_mods(call, (faro_load_options){0});
    *next = (reloaded_game){.content = mods ? faro_mods_load(mods, call->report) : NULL};
    bool carried = next->content && faro_watch_add(files->watch, next->content, mods) == FARO_OK &&
                   !faro_mods_newly_left_out(files->mods, mods, 0) &&
                   copy_seats(next, seats, call->report) &&
                   carry_game(next, game, recording, call->report);
    flush_report(call);
    print("%s\n", carried ? TR("Reloaded.") : TR("Not reloaded: the game goes on as it was."));
    if (!carried) {
        reloaded_game_free(next);
    }
    faro_mods_destroy(carried ? files->mods : mods);
    files->mods = carried ? mods : files->mods;
    return carried;
}

void reloaded_game_free(reloaded_game *reloaded) {
    seating_free(&reloaded->seats);
    faro_game_destroy(reloaded->game);
    faro_content_destroy(reloaded->content);
    *reloaded = (reloaded_game){0};
}
