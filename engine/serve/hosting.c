#include "serve/hosting.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "system/durable_file.h"
#include "system/file_system.h"

faro_bot *hosting_find_bot(request *asked, const char *name) {
    faro_server *server = asked->server;
    for (named_bot *each = server->bots; each; each = each->next) {
        if (strcmp(each->name, name) == 0) {
            return each->bot;
        }
    }
    faro_bot *bot = faro_bot_create(asked->content, name, asked->report);
    named_bot *added = bot ? arena_allocate(&server->memory, sizeof *added) : NULL;
    const char *kept = added ? arena_copy_text(&server->memory, name, strlen(name)) : NULL;
    if (!kept) {
        faro_bot_destroy(bot);
        (void)request_fail_as_reported(asked, FAILURE_BAD_FIELD);
        return NULL;
    }
    *added = (named_bot){kept, bot, server->bots};
    server->bots = added;
    return bot;
}

bool hosting_seat_bots(request *asked, const char *const *names, int count, int seat_count,
                       faro_bot **bots) {
    const faro_server_options *options = &asked->server->options;
    const char *ending = seat_count == 1 ? "" : "s";
    if (count && count != seat_count) {
        return request_fail(asked, FAILURE_BAD_FIELD,
                            "the game has %d seat%s, but the list of bots is for %d", seat_count,
                            ending, count);
    }
    if (options->bound && (options->seat < 0 || options->seat >= seat_count)) {
        return request_fail(asked, FAILURE_BAD_FIELD,
                            "there is no seat %d: the game has %d seat%s, counted from 0",
                            options->seat, seat_count, ending);
    }
    for (int seat = 0; seat < seat_count; seat++) {
        bool is_other = options->bound && seat != options->seat;
        const char *name = count ? names[seat] : is_other ? "eager" : NULL;
        if (options->bound && is_other != (name != NULL)) {
            return request_fail(asked, FAILURE_BAD_FIELD,
                                "the client is bound to seat %d, so every other seat needs a bot, "
                                "and that one takes none",
                                options->seat);
        }
        bots[seat] = name ? hosting_find_bot(asked, name) : NULL;
    }
    return !asked->failed;
}

bool hosting_seat_usual_bots(request *asked, int seat_count, faro_bot **bots) {
    const faro_server_options *options = &asked->server->options;
    if (options->bot_count != 1 || seat_count == 1) {
        return hosting_seat_bots(asked, options->bots, options->bot_count, seat_count, bots);
    }
    const char *names[FARO_MAX_SEATS];
    for (int seat = 0; seat < seat_count; seat++) {
        names[seat] = options->bound && seat == options->seat ? NULL : options->bots[0];
    }
    return hosting_seat_bots(asked, names, seat_count, seat_count, bots);
}

bool hosting_choose_viewer(request *asked, int seat_count) {
    const faro_server_options *options = &asked->server->options;
    int64_t seat = options->bound ? options->seat : FARO_REFEREE;
    if (!request_whole(asked, "seat", 0, seat_count - 1, &seat)) {
        return false;
    }
    asked->viewer = (int)seat;
    return !options->bound || seat == options->seat ||
           request_fail(asked, FAILURE_FORBIDDEN, "this client is bound to seat %d", options->seat);
}

bool hosting_look_up(request *asked) {
    int64_t handle = 0;
    if (!request_whole(asked, "game", 0, FARO_NUMBER_MAX / FARO_ONE, &handle)) {
        return false;
    }
    hosted *found = asked->server->games;
    while (found && found->handle != handle) {
        found = found->next;
    }
    if (!found) {
        bool was_there = handle > 0 && handle <= asked->server->last_handle;
        return request_fail(asked, FAILURE_NO_SUCH_GAME, "game %" PRId64 " %s", handle,
                            was_there ? "has been freed" : "has not been started");
    }
    asked->hosted = found;
    return hosting_choose_viewer(asked, faro_game_seat_count(found->game));
}

faro_game *hosting_game_as_known(request *asked) {
    if (asked->viewer == FARO_REFEREE) {
        return asked->hosted->game;
    }
    if (!asked->has_dealt) {
        (void)faro_game_fork_for_seat(asked->server->scratch, asked->hosted->game, asked->viewer,
                                      0);
        asked->has_dealt = true;
    }
    return asked->server->scratch;
}

bool hosting_open(request *asked) {
    faro_server *server = asked->server;
    if (server->game_count >= server->options.max_games) {
        return request_fail(asked, FAILURE_TOO_MANY_GAMES,
                            "%d games are open, which is the most; \"free\" one first",
                            server->game_count);
    }
    hosted *opened = memory_allocate(faro_content_host(asked->content), 1, sizeof *opened);
    faro_game *game = faro_game_create(asked->content, &(faro_game_options){.events = true});
    if (!opened || !game) {
        faro_free(opened);
        faro_game_destroy(game);
        return request_fail(asked, FAILURE_NO_MEMORY, "out of memory");
    }
    *opened = (hosted){.handle = ++server->last_handle,
                       .game = game,
                       .told.memory.host = faro_content_host(asked->content),
                       .next = server->games};
    server->games = opened;
    server->game_count++;
    asked->hosted = opened;
    return true;
}

static bool is_taken(file_facts facts) {
    return facts.is_link || facts.error == FILE_OK || facts.error == FILE_IS_FOLDER ||
           facts.error == FILE_IS_SPECIAL;
}

bool hosting_record(request *asked, const char **path) {
    faro_server *server = asked->server;
    const char *folder = server->options.replays;
    const char *id = faro_pack_of_game(asked->content)->id;
    if (!folder) {
        return request_fail(asked, FAILURE_FORBIDDEN,
                            "nothing can be recorded without a folder for replays (--replays)");
    }
    file_error error = folder_make_for_output(faro_content_host(asked->content), folder);
    if (error != FILE_OK) {
        return request_fail(asked, FAILURE_CANNOT_RECORD, "cannot make the folder %s: %s", folder,
                            file_error_text(error));
    }
    size_t size = strlen(folder) + strlen(id) + FARO_NUMBER_TEXT_SIZE + sizeof "/-.jsonl";
    char *name = request_allocate(asked, size);
    if (!name) {
        return false;
    }
    do {
        (void)snprintf(name, size, "%s/%s-%" PRId64 ".jsonl", folder, id, ++server->last_replay);
    } while (is_taken(file_inspect(name)));
    *path = name;
    asked->hosted->recorder = faro_recorder_create(asked->hosted->game, name, asked->report);
    return asked->hosted->recorder || request_fail_as_reported(asked, FAILURE_CANNOT_RECORD);
}

bool hosting_close(faro_server *server, hosted *closed, faro_report *report) {
    hosted **link = &server->games;
    while (*link != closed) {
        link = &(*link)->next;
    }
    *link = closed->next;
    server->game_count--;
    bool written = faro_recorder_finish(closed->recorder, report) == FARO_OK;
    journal_clear(&closed->told);
    faro_game_destroy(closed->game);
    faro_free(closed);
    return written;
}
