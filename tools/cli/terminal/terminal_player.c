#include "terminal_player.h"

#include <inttypes.h>

#include "faro/battler.h"
#include "faro/record.h"
#include "host.h"
#include "narration.h"
#include "prompt.h"

enum { NARROWEST_PAGE = 40, WIDEST_PAGE = 100 };

typedef struct terminal_game {
    invocation *call;
    viewpoint view;
    faro_game *earlier;
    faro_recorder *recorder;
    /* What each person has yet to be told. It waits for their turn, so that two people at one
     * screen do not read each other's cards. */
    text news[FARO_MAX_SEATS];
    int people;
    int faults; /* at this decision */
} terminal_game;

/* With no person at the table, seat 0's news is a referee's. */
static bool gets_news(const terminal_game *table, int seat) {
    return table->people > 0 ? !table->view.seats->bots[seat] : seat == 0;
}

static void tell_everyone(terminal_game *table, const faro_move *move, faro_status status) {
    viewpoint view = table->view;
    view.earlier = table->earlier;
    for (int seat = 0; seat < view.seats->count; seat++) {
        text *news = &table->news[seat];
        view.viewer = table->people > 0 ? seat : FARO_REFEREE;
        if (gets_news(table, seat) && status == FARO_OK) {
            add_narration(news, &view, move);
        } else if (gets_news(table, seat)) {
            text_add(news, "That move went wrong, and was taken back.\n  ");
            text_add_wrapped(news, faro_game_error(view.game), view.width);
            text_add(news, "\n");
        }
    }
}

static void make_move(terminal_game *table, faro_move move) {
    faro_game *game = table->view.game;
    faro_game_fork(table->earlier, game);
    faro_status status = table->recorder ? faro_recorder_apply(table->recorder, &move)
                                         : faro_game_apply(game, &move);
    table->faults = status == FARO_OK ? 0 : table->faults + 1;
    tell_everyone(table, &move, status);
    if (table->people <= 1) {
        print_and_free(&table->news[table->people > 0 ? table->view.viewer : 0]);
    }
}

/* After a fault it tries the moves in turn, since a bot might choose the same one for ever. */
static bool let_bot_move(terminal_game *table, int seat) {
    faro_game *game = table->view.game;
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

/* Returns false if the person leaves. */
static bool let_person_move(terminal_game *table, int seat) {
    if (seat != table->view.viewer) {
        print_and_free(&table->news[table->view.viewer]);
        if (!prompt_hand_over(seat)) {
            return false;
        }
        table->view.viewer = seat;
    }
    print_and_free(&table->news[seat]);
    faro_move move;
    if (!prompt_for_move(&table->view, &move)) {
        return false;
    }
    make_move(table, move);
    return true;
}

static void add_winners(text *page, const viewpoint *view, uint32_t winners) {
    size_t start = page->length;
    int count = 0;
    for (int seat = 0; seat < view->seats->count; seat++) {
        if (winners >> seat & 1) {
            text_add(page, "%s", count++ > 0 ? " and " : "");
            add_seat_label(page, view, seat);
        }
    }
    if (count == 0) {
        text_add(page, "%s",
                 view->seats->count == 1 && view->viewer == 0 ? "you lost" : "nobody won");
    } else {
        text_add(page, " %s", count == 1 ? "won" : "tied");
    }
    capitalise(page, start);
}

static void print_ending(terminal_game *table) {
    viewpoint view = table->view;
    faro_result result = faro_game_result(view.game);
    print_and_free(&table->news[table->people > 0 ? view.viewer : 0]);
    view.viewer = table->people == 1 ? view.viewer : FARO_REFEREE;
    text page = {0};
    add_position(&page, &view);
    text_add(&page, "\n");
    if (result.faulted) {
        text_add(&page, "The game cannot go on: %s", faro_game_error(view.game));
    } else {
        add_winners(&page, &view, result.winners);
    }
    faro_id scenario = faro_game_scenario(view.game);
    for (int i = 0; i < faro_metric_count(view.content, scenario); i++) {
        text_add(&page, "%s%s ", i == 0 ? ". (" : ", ",
                 faro_metric_name(view.content, scenario, i));
        add_number(&page, faro_game_metric(view.game, i));
    }
    text_add(&page, ")\n");
    print_and_free(&page);
}

static exit_status play_to_the_end(terminal_game *table) {
    faro_game *game = table->view.game;
    for (int seat = faro_game_seat(game); seat != FARO_NO_SEAT; seat = faro_game_seat(game)) {
        bool is_bot = table->view.seats->bots[seat] != NULL;
        if (is_bot && !let_bot_move(table, seat)) {
            return STATUS_FAILURE;
        }
        if ((!is_bot && !let_person_move(table, seat)) || host_was_interrupted() ||
            ferror(stdout)) {
            print("The game was left unfinished.\n");
            return STATUS_SUCCESS;
        }
    }
    print_ending(table);
    return faro_game_result(game).faulted ? STATUS_FAILURE : STATUS_SUCCESS;
}

static void print_opening(const viewpoint *view) {
    char code[FARO_SEED_TEXT_SIZE];
    const char *seed = faro_seed_format(faro_game_seed(view->game), code);
    faro_id scenario = faro_game_scenario(view->game);
    print("%s: %s\nSeed %s (play it again with --seed %s). Type help for the commands.\n",
          faro_pack_of_game(view->content)->title,
          faro_title(view->content, FARO_SCENARIO, scenario), seed, seed);
}

static void take_seats(terminal_game *table) {
    viewpoint *view = &table->view;
    view->viewer = FARO_REFEREE;
    for (int seat = view->seats->count - 1; seat >= 0; seat--) {
        if (!view->seats->bots[seat]) {
            view->viewer = seat;
            table->people++;
        }
    }
    int width = host_columns() - 1;
    view->width = width < NARROWEST_PAGE ? NARROWEST_PAGE : width;
    view->width = width > WIDEST_PAGE ? WIDEST_PAGE : view->width;
    view->is_fight = faro_battler_is_loaded(view->content) && view->seats->count == 1;
    seating_reset(view->seats, faro_game_seed(view->game));
}

static exit_status play_and_record(terminal_game *table) {
    const char *path = argument_value(table->call, OPTION_RECORD);
    if (path) {
        table->recorder = faro_recorder_create(table->view.game, path, table->call->report);
        if (!table->recorder) {
            return STATUS_FAILURE;
        }
    }
    host_catch_interrupts();
    print_opening(&table->view);
    exit_status status = play_to_the_end(table);
    if (faro_recorder_finish(table->recorder, table->call->report) != FARO_OK) {
        return STATUS_FAILURE;
    }
    if (path) {
        print("The replay is in %s.\n", path);
    }
    return status;
}

exit_status play_in_terminal(invocation *call, faro_id scenario, const seating *seats,
                             uint64_t seed) {
    faro_game *game = start_game(call, scenario, seed, true);
    if (!game) {
        return STATUS_FAILURE;
    }
    terminal_game table = {
        .call = call,
        .view = {.game = game, .content = call->content, .seats = seats},
        .earlier = create_game(call, (faro_game_options){.disposable = true}),
    };
    take_seats(&table);
    exit_status status = play_and_record(&table);
    for (int seat = 0; seat < seats->count; seat++) {
        text_free(&table.news[seat]);
    }
    faro_game_destroy(table.earlier);
    faro_game_destroy(game);
    return status;
}
