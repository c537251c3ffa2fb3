#include "terminal_player.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "faro/battler.h"
#include "faro/names.h"
#include "faro/tr.h"
#include "faro/undo.h"
#include "host.h"
#include "narration.h"
#include "prompt.h"
#include "screen.h"

enum { NARROWEST_PAGE = 40, WIDEST_PAGE = 100 };

typedef struct terminal_game {
    invocation *call;
    viewpoint view;
    storage kept;
    line_reader input;
    faro_game *earlier;
    faro_recording *recording;
    reloader files;
    reloaded_game reloaded; /* zeroed until the first reload */
    /* What each person has yet to be told. It waits for their turn, so that two people at one
     * screen do not read each other's cards. */
    text news[FARO_MAX_SEATS];
    int people;
    int faults;        /* at this decision */
    int64_t bot_moves; /* since a person last moved */
} terminal_game;

/* With no person at the table, seat 0's news is a referee's. */
static bool gets_news(const terminal_game *table, int seat) {
    return table->people > 0 ? !table->view.seats->bots[seat] : seat == 0;
}

static void add_travel(text *news, int travel) {
    int count = abs(travel);
    if (travel < 0) {
        text_add(news, TR_PLURAL("%d move was taken back.", "%d moves were taken back.", count),
                 count);
    } else {
        text_add(news, TR_PLURAL("%d move was made again.", "%d moves were made again.", count),
                 count);
    }
    text_add(news, "\n");
}

static void tell_everyone(terminal_game *table, const faro_move *move, faro_status status) {
    viewpoint view = table->view;
    view.earlier = table->earlier;
    int travel = faro_move_travel(view.content, move);
    for (int seat = 0; seat < view.seats->count; seat++) {
        text *news = &table->news[seat];
        view.viewer = table->people > 0 ? seat : FARO_REFEREE;
        if (gets_news(table, seat) && travel != 0) {
            add_travel(news, travel);
        } else if (gets_news(table, seat) && status == FARO_OK) {
            add_narration(news, &view, move);
        } else if (gets_news(table, seat)) {
            text_add(news, TR("That move went wrong, and was taken back.\n  "));
            text_add_wrapped(news, faro_game_error(view.game), view.width);
            text_add(news, "\n");
        }
    }
}

static void make_move(terminal_game *table, faro_move move) {
    faro_game *game = table->view.game;
    faro_game_fork(table->earlier, game);
    faro_status status = faro_recording_apply(table->recording, game, &move);
    table->faults = status == FARO_OK ? 0 : table->faults + 1;
    tell_everyone(table, &move, status);
    if (faro_game_identity(table->earlier) != 0 && faro_game_identity(game) == 0) {
        print("%s\n", TR("This game no longer counts in your profile."));
    }
    if (status == FARO_OK) {
        storage_keep(&table->kept, &table->view);
    }
    if (table->people <= 1) {
        print_and_free(&table->news[table->people > 0 ? table->view.viewer : 0]);
    }
}

/* After a fault it tries the moves in turn, since a bot might choose the same one for ever. */
static bool let_bot_move(terminal_game *table, int seat) {
    faro_game *game = table->view.game;
    int64_t limit = faro_move_limit(table->view.content);
    if (table->bot_moves++ >= limit) {
        fail(table->call, "the bots go on for too long (the limit \"moves\" is %" PRId64 ")",
             limit);
        return false;
    }
    const faro_move *move = faro_bot_choose(table->view.seats->bots[seat], game);
    if (!move) {
        fail(table->call, "the game lists no move that the bot \"%s\" can take",
             table->view.seats->names[seat]);
        return false;
    }
    if (table->faults > 0) {
        int count = 0;
        const faro_move *moves = faro_game_moves(game, &count);
        move = &moves[table->faults % count];
    }
    make_move(table, *move);
    return true;
}

static void look_at(terminal_game *table, faro_game *game, const seating *seats) {
    viewpoint *view = &table->view;
    faro_game_destroy(table->earlier);
    faro_game_destroy(view->scratch);
    table->earlier = create_game(table->call, (faro_game_options){.disposable = true});
    view->scratch = create_game(table->call, (faro_game_options){0});
    view->game = game;
    view->content = table->call->content;
    view->seats = seats;
    view->has_kit = faro_battler_is_loaded(view->content) && seats->count == 1;
    view->has_run = view->has_kit && faro_find(view->content, FARO_SCENE, FARO_RUNS_SCENE_MAP) != 0;
    seating_reset(seats, faro_game_seed(game));
}

static void end_replay(terminal_game *table) {
    faro_recording_end(table->recording, table->call->report);
    const char *asked = faro_recording_path(table->recording);
    const char *path = asked[0] != '\0' ? asked : faro_recording_kept_path(table->recording);
    if (path[0] != '\0' && !faro_recording_has_failed(table->recording)) {
        print(TR("The replay is in %s.\n"), path);
    }
}

static void reload(terminal_game *table) {
    invocation *call = table->call;
    reloaded_game next;
    if (!reloader_carry(&table->files, call, table->view.game, table->view.seats, table->recording,
                        &next)) {
        return;
    }
    reloaded_game former = table->reloaded;
    table->reloaded = next;
    call->content = next.content;
    look_at(table, next.game, &table->reloaded.seats);
    storage_reopen(&table->kept, table->view.scratch);
    reloaded_game_free(&former);
    if (faro_recording_path(table->recording)[0] != '\0') {
        print(TR("The replay goes on in %s.\n"), faro_recording_path(table->recording));
    }
    flush_report(call);
}

/* Returns false if the person leaves. */
static bool let_person_move(terminal_game *table, int seat) {
    if (seat != table->view.viewer) {
        print_and_free(&table->news[table->view.viewer]);
        if (!prompt_hand_over(&table->input, &table->view, seat)) {
            return false;
        }
        table->view.viewer = seat;
    }
    print_and_free(&table->news[seat]);
    if (reloader_is_due(&table->files)) {
        reload(table);
        return true;
    }
    typed_moves typed;
    if (!prompt_for_move(&table->input, &table->view, &table->kept, &table->files, &typed)) {
        return table->files.is_due;
    }
    table->bot_moves = 0;
    for (int i = 0; i < typed.count && (i == 0 || table->faults == 0); i++) {
        make_move(table, typed.items[i]);
    }
    return true;
}

static void add_seed(text *page, const viewpoint *view) {
    char code[FARO_SEED_TEXT_SIZE];
    const char *seed = faro_seed_format(faro_game_seed(view->game), code);
    text_add(page, TR("Seed %s (play it again with --seed %s)."), seed, seed);
}

static void print_ending(terminal_game *table) {
    viewpoint view = table->view;
    print_and_free(&table->news[table->people > 0 ? view.viewer : 0]);
    view.viewer = table->people == 1 ? view.viewer : FARO_REFEREE;
    text page = {0};
    add_ending(&page, &view);
    add_seed(&page, &view);
    text_add(&page, "\n");
    print_and_free(&page);
}

static exit_status play_to_the_end(terminal_game *table) {
    while (faro_game_seat(table->view.game) != FARO_NO_SEAT) {
        int seat = faro_game_seat(table->view.game);
        bool is_bot = table->view.seats->bots[seat] != NULL;
        if (is_bot && !let_bot_move(table, seat)) {
            return STATUS_FAILURE;
        }
        if ((!is_bot && !let_person_move(table, seat)) || faro_was_interrupted() ||
            ferror(stdout)) {
            return STATUS_SUCCESS;
        }
    }
    print_ending(table);
    return faro_game_result(table->view.game).faulted ? STATUS_FAILURE : STATUS_SUCCESS;
}

static void print_opening(terminal_game *table) {
    const viewpoint *view = &table->view;
    text page = {0};
    text_add(&page, "%s: %s\n", faro_pack_of_game(view->content)->title,
             faro_title(view->content, FARO_SCENARIO, faro_game_scenario(view->game)));
    add_seed(&page, view);
    text_add(&page, TR("\nType help for the commands.\n"));
    add_storage_notice(&page, &table->kept, view);
    print_and_free(&page);
}

/* The first person's seat, or FARO_REFEREE if there are only bots. */
static int first_person(const seating *seats) {
    for (int seat = 0; seat < seats->count; seat++) {
        if (!seats->bots[seat]) {
            return seat;
        }
    }
    return FARO_REFEREE;
}

static void take_seats(terminal_game *table) {
    viewpoint *view = &table->view;
    view->viewer = first_person(view->seats);
    for (int seat = 0; seat < view->seats->count; seat++) {
        table->people += !view->seats->bots[seat];
    }
    int width = host_columns() - 1;
    view->width = width < NARROWEST_PAGE ? NARROWEST_PAGE : width;
    view->width = width > WIDEST_PAGE ? WIDEST_PAGE : view->width;
}

static exit_status play_and_record(terminal_game *table) {
    table->recording = faro_recording_create(
        &(faro_recording_options){.path = argument_value(table->call, OPTION_RECORD),
                                  .keeps = !find_argument(table->call, OPTION_NO_SAVE),
                                  .set_up_scene = FARO_RUNS_SCENE_NEW_RUN});
    if (!table->recording) {
        return fail(table->call, "out of memory");
    }
    if (faro_recording_begin(table->recording, table->view.game, table->call->report) != FARO_OK) {
        return STATUS_FAILURE;
    }
    faro_interrupts_catch();
    flush_report(table->call);
    storage_begin(&table->kept, &table->view);
    print_opening(table);
    add_opening_cues(&table->news[table->people > 0 ? table->view.viewer : 0], &table->view);
    exit_status status = play_to_the_end(table);
    if (!storage_finish(&table->kept, &table->view)) {
        status = STATUS_FAILURE;
    }
    end_replay(table);
    return faro_recording_has_failed(table->recording) ? STATUS_FAILURE : status;
}

/* The caller's game, seats and content outlive any reload, and stay the caller's to destroy. */
static exit_status sit_down_and_play(terminal_game *table, faro_game *game, const seating *seats) {
    invocation *call = table->call;
    faro_content *first = call->content;
    table->view.has_profile = table->kept.profile != NULL;
    look_at(table, game, seats);
    take_seats(table);
    bool is_ready = !find_argument(call, OPTION_WATCH) || reloader_open(&table->files, call);
    exit_status status = is_ready ? play_and_record(table) : STATUS_FAILURE;
    for (int seat = 0; seat < seats->count; seat++) {
        text_free(&table->news[seat]);
    }
    faro_recording_destroy(table->recording);
    faro_game_destroy(table->earlier);
    faro_game_destroy(table->view.scratch);
    storage_close(&table->kept);
    reloaded_game_free(&table->reloaded);
    reloader_close(&table->files);
    call->content = first;
    return status;
}

exit_status play_in_terminal(invocation *call, faro_id scenario, const seating *seats,
                             uint64_t seed) {
    terminal_game table = {.call = call, .kept = {.call = call}};
    if (first_person(seats) != FARO_REFEREE && !find_argument(call, OPTION_NO_SAVE)) {
        storage_open(&table.kept);
    }
    faro_game *game = start_game(call, table.kept.profile, scenario, seed, true);
    exit_status status = game ? sit_down_and_play(&table, game, seats) : STATUS_FAILURE;
    faro_game_destroy(game);
    storage_close(&table.kept);
    return status;
}

exit_status resume_in_terminal(invocation *call) {
    terminal_game table = {.call = call, .kept = {.call = call}};
    storage_open(&table.kept);
    faro_game *game = storage_load(&table.kept, argument_value(call, OPTION_LOAD));
    seating seats = {0};
    exit_status status = game ? STATUS_USAGE : STATUS_FAILURE;
    if (game && seating_fill(&seats, call, faro_game_scenario(game), true)) {
        if (first_person(&seats) == FARO_REFEREE) {
            storage_close(&table.kept);
        }
        status = sit_down_and_play(&table, game, &seats);
    }
    seating_free(&seats);
    faro_game_destroy(game);
    storage_close(&table.kept);
    return status;
}
