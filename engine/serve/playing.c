/* The operations that read an open game and make moves in it, and the bots' replies. */
#include <string.h>

#include "base/hash.h"
#include "faro/advice.h"
#include "faro/undo.h"
#include "serve/hosting.h"
#include "serve/move_list.h"
#include "serve/operations.h"
#include "serve/view.h"

enum { MOST_BOT_MOVES = 10000, MOST_MILLISECONDS = 3600000 };

/* ---- The field "with" ---- */

static bool wants(const request *asked, const char *extra) {
    const node *with = request_get(asked, "with");
    for (int i = 0; with && i < with->count; i++) {
        if (strcmp(with->items[i].text, extra) == 0) {
            return true;
        }
    }
    return false;
}

bool playing_check_extras(request *asked) {
    static const char *const extras[] = {"view", "texts", "moves", "events"};
    const node *with = request_get(asked, "with");
    for (int i = 0; with && i < with->count; i++) {
        bool known = false;
        for (int j = 0; with->items[i].type == NODE_STRING && j < COUNT_OF(extras); j++) {
            known |= strcmp(with->items[i].text, extras[j]) == 0;
        }
        if (!known) {
            return request_fail(asked, FAILURE_BAD_FIELD,
                                "\"with\" takes \"view\", \"texts\", \"moves\" and \"events\"");
        }
    }
    return true;
}

/* `always` is an extra that the operation gives unasked, or "". */
static bool report_on(request *asked, const char *always) {
    view_write_standing(asked);
    if (wants(asked, "events") || strcmp(always, "events") == 0) {
        journal_write(asked);
    }
    if (wants(asked, "moves") || strcmp(always, "moves") == 0) {
        (void)move_list_write(asked);
    }
    if (wants(asked, "view") || wants(asked, "texts") || strcmp(always, "view") == 0) {
        (void)view_write(asked, wants(asked, "texts"));
    }
    return !asked->failed;
}

static bool read_game(request *asked) {
    return playing_check_extras(asked) && report_on(asked, request_get(asked, "op")->text);
}

static const request_field plain_fields[] = {GAME_FIELD, SEAT_FIELD, WITH_FIELD, {NULL, 0, 0}};

const request_op view_operation = {.name = "view", .fields = plain_fields, .answer = read_game};
const request_op moves_operation = {.name = "moves", .fields = plain_fields, .answer = read_game};
const request_op events_operation = {.name = "events", .fields = plain_fields, .answer = read_game};

/* ---- Making moves ---- */

/* The journal starts afresh with the first move of a request that is made. */
static faro_status make_move(request *asked, faro_move move, bool is_first) {
    hosted *at = asked->hosted;
    pending_move pending;
    journal_prepare(&pending, at->game, &move);
    faro_status status =
        at->recorder ? faro_recorder_apply(at->recorder, &move) : faro_game_apply(at->game, &move);
    if (status == FARO_OK) {
        if (is_first) {
            journal_clear(&at->told);
        }
        asked->has_dealt = false;
        (void)journal_add(asked, &pending);
    }
    return status;
}

static const faro_move *choose_as(faro_bot *bot, faro_game *game) {
    uint64_t moment = hash_combine(faro_game_seed(game), (uint64_t)faro_game_move_count(game));
    faro_bot_reset(bot, moment, faro_game_seat(game));
    return faro_bot_choose(bot, game);
}

/* If its move faults, the bot tries each in turn. Once all have, the list holds only the way on. */
static bool move_bot(request *asked, faro_bot *bot) {
    faro_game *game = asked->hosted->game;
    const faro_move *chosen = choose_as(bot, game);
    if (!chosen) {
        return false;
    }
    faro_status status = make_move(asked, *chosen, false);
    int count = 0;
    (void)faro_game_moves(game, &count);
    for (int i = 0, tries = count + 1; status != FARO_OK && i < tries; i++) {
        const faro_move *moves = faro_game_moves(game, &count);
        status = count ? make_move(asked, moves[i % count], false) : status;
    }
    return status == FARO_OK;
}

bool playing_go_on(request *asked) {
    const hosted *at = asked->hosted;
    int seat = FARO_NO_SEAT;
    for (int made = 0; (seat = faro_game_seat(at->game)) != FARO_NO_SEAT && at->bots[seat];
         made++) {
        if (asked->failed || made == MOST_BOT_MOVES) {
            report_warning(asked->report, (location){0},
                           "the bots have made %d moves in a row; \"advance\" lets them go on",
                           made);
            break;
        }
        if (!move_bot(asked, at->bots[seat])) {
            report_warning(asked->report, (location){0},
                           "the bot of seat %d has no move that it can take", seat);
            break;
        }
    }
    return report_on(asked, "");
}

static bool read_bot_move(request *asked, faro_move *move) {
    /* A pack's bot may look at anything, so its choice in the true game could tell a secret. */
    if (asked->server->options.bound && !asked->hosted->is_fork) {
        return request_fail(asked, FAILURE_FORBIDDEN,
                            "a client that is bound to a seat may give \"bot\" only in a fork");
    }
    faro_bot *bot = hosting_find_bot(asked, request_get(asked, "bot")->text);
    const faro_move *chosen = bot ? choose_as(bot, asked->hosted->game) : NULL;
    if (!chosen) {
        return request_fail(asked, FAILURE_ILLEGAL_MOVE, "The bot has no move that it can take.");
    }
    *move = *chosen;
    return true;
}

static bool may_decide(request *asked) {
    int seat = faro_game_seat(asked->hosted->game);
    if (seat == FARO_NO_SEAT) {
        return request_fail(asked, FAILURE_ILLEGAL_MOVE, "The game is over.");
    }
    if (asked->viewer != FARO_REFEREE && asked->viewer != seat) {
        return request_fail(asked, FAILURE_NOT_YOUR_TURN, "It is seat %d's decision.", seat);
    }
    return true;
}

static bool read_move(request *asked, faro_move *move) {
    bool by_text = request_get(asked, "move") != NULL;
    bool by_bot = request_get(asked, "bot") != NULL;
    if (by_text + by_bot + (request_get(asked, "index") != NULL) != 1) {
        return request_fail(asked, FAILURE_BAD_FIELD,
                            "exactly one of \"move\", \"index\" and \"bot\" must say which move");
    }
    if (!by_text && request_get(asked, "arguments")) {
        return request_fail(asked, FAILURE_BAD_FIELD, "\"arguments\" goes with \"move\"");
    }
    return may_decide(asked) && (by_bot ? read_bot_move(asked, move) : move_list_read(asked, move));
}

static bool play(request *asked, faro_move move) {
    faro_status status = make_move(asked, move, true);
    if (status == FARO_OK) {
        return playing_go_on(asked);
    }
    /* A fault names the definitions involved, wherever they lie. */
    bool is_secret = status == FARO_FAULT && asked->viewer != FARO_REFEREE;
    return request_fail(asked, status == FARO_FAULT ? FAILURE_FAULT : FAILURE_ILLEGAL_MOVE, "%s",
                        is_secret ? "The move faults." : faro_game_error(asked->hosted->game));
}

static bool apply_move(request *asked) {
    faro_move move = {0};
    return playing_check_extras(asked) && read_move(asked, &move) && play(asked, move);
}

#define MOVE_FIELDS                                                                                \
    {"move", TAKES(STRING), 0}, {"arguments", TAKES(ARRAY), 0}, {"index", TAKES(NUMBER), 0}, {     \
        "bot", TAKES(STRING), 0                                                                    \
    }

const request_op apply_operation = {
    .name = "apply",
    .fields = FIELDS(GAME_FIELD, SEAT_FIELD, MOVE_FIELDS, WITH_FIELD),
    .answer = apply_move,
};

static bool check_move(request *asked) {
    faro_move move = {0};
    if (!read_move(asked, &move)) {
        return false;
    }
    move_list_write_one(asked, &move);
    return true;
}

const request_op check_operation = {
    .name = "check",
    .fields = FIELDS(GAME_FIELD, SEAT_FIELD, MOVE_FIELDS),
    .answer = check_move,
};

static bool advise(request *asked) {
    int64_t playouts = 0;
    int64_t milliseconds = 0;
    if (!request_whole(asked, "playouts", 2, FARO_MAX_PLAYOUTS, &playouts) ||
        !request_whole(asked, "milliseconds", 1, MOST_MILLISECONDS, &milliseconds) ||
        !may_decide(asked)) {
        return false;
    }
    faro_game *game = asked->hosted->game;
    faro_advice_options options = {(int)playouts, (double)milliseconds / 1000};
    faro_advice advice;
    faro_status status = faro_game_advise(game, &options, &advice, asked->report);
    if (status != FARO_OK) {
        bool is_given = faro_scenario_gives_advice(asked->content, faro_game_scenario(game));
        failure refusal = is_given ? FAILURE_ILLEGAL_MOVE : FAILURE_FORBIDDEN;
        return request_fail_as_reported(asked,
                                        status == FARO_REFUSED ? refusal : FAILURE_NO_MEMORY);
    }
    write_open(asked->reply, "advice", '[');
    for (int i = 0; i < advice.count; i++) {
        write_open(asked->reply, NULL, '{');
        move_list_write_one(asked, &advice.moves[i]);
        write_close(asked->reply, '}');
    }
    write_close(asked->reply, ']');
    return true;
}

const request_op advise_operation = {
    .name = "advise",
    .fields = FIELDS(GAME_FIELD, SEAT_FIELD, {"playouts", TAKES(NUMBER), 0},
                     {"milliseconds", TAKES(NUMBER), 0}),
    .answer = advise,
};

static bool advance(request *asked) {
    if (!playing_check_extras(asked)) {
        return false;
    }
    journal_clear(&asked->hosted->told);
    return playing_go_on(asked);
}

const request_op advance_operation = {.name = "advance", .fields = plain_fields, .answer = advance};

static bool retrace(request *asked) {
    const hosted *at = asked->hosted;
    uint32_t bots = 0;
    for (int seat = 0; seat < FARO_MAX_SEATS; seat++) {
        bots |= (uint32_t)(at->bots[seat] != NULL) << seat;
    }
    if (!playing_check_extras(asked)) {
        return false;
    }
    faro_move move = {0};
    bool is_undo = strcmp(request_get(asked, "op")->text, "undo") == 0;
    if ((is_undo ? faro_game_undo_move : faro_game_redo_move)(at->game, bots, &move) != FARO_OK) {
        return request_fail(asked, FAILURE_ILLEGAL_MOVE, "%s", faro_game_error(at->game));
    }
    return play(asked, move);
}

/* A game may let undo go back over a draw, which would show a bound client the order of a pile. */
const request_op undo_operation = {
    .name = "undo", .fields = plain_fields, .unbound = true, .answer = retrace};
const request_op redo_operation = {
    .name = "redo", .fields = plain_fields, .unbound = true, .answer = retrace};
