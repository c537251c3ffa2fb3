#include "balance/turns.h"

#include "balance/readings.h"
#include "core/scenes.h"

/* A loop that makes something each time round may fill the state before it is judged. */
enum { FILLING_MOVES = ENDLESS_MOVES / 4, MOST_ANSWERS = 20 * ENDLESS_MOVES };

faro_status board_apply(board *at, const faro_move *move) {
    turn_watch *turn = &at->turn;
    faro_move_info info = move_at(at->game->content, move->id)->info;
    bool is_answer = at->game->state.choice;
    if (info.pass && !is_answer) {
        turn->scene = 0;
    } else if (!info.free && !info.console && !is_answer) {
        faro_id picked = picked_definition(at->game, move);
        turn->recent[turn->moves++ % LOOP_MOVES] = picked ? picked : -move->id;
    }
    return at->recorder ? faro_recorder_apply(at->recorder, move) : faro_game_apply(at->game, move);
}

bool turn_begins(board *at) {
    faro_game *game = at->game;
    turn_watch *turn = &at->turn;
    int active = game->state.active;
    faro_id scene_id = current_scene(game)->entry.id;
    faro_value mark =
        at->reads->turn ? read_as_seat(game, at->reads->turn, active) : game->state.scene_visit;
    if (mark == turn->mark && scene_id == turn->scene && active == turn->active) {
        return false;
    }
    turn->mark = mark;
    turn->scene = scene_id;
    turn->active = active;
    turn->moves = 0;
    return true;
}

static bool passes(const faro_game *game, const faro_move *move, faro_id unused) {
    (void)unused;
    return move_at(game->content, move->id)->info.pass;
}

const faro_move *passing_move(faro_game *game) {
    int count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    for (int i = 0; i < count; i++) {
        if (passes(game, &moves[i], 0)) {
            return &moves[i];
        }
    }
    return NULL;
}

bool hide_moves(faro_game *game, move_test *unwanted, faro_id about) {
    int count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    bool has_other = false;
    for (int i = 0; i < count && !has_other; i++) {
        has_other =
            !move_at(game->content, moves[i].id)->info.free && !unwanted(game, &moves[i], about);
    }
    if (!has_other) {
        return false;
    }
    game->move_count = 0;
    for (int i = 0; i < count; i++) {
        if (!unwanted(game, &moves[i], about)) {
            game->moves[game->move_count++] = moves[i];
        }
    }
    return true;
}

static bool prolong(board *at) {
    const faro_move move = {.id = at->reads->prolong};
    return !move.id || !faro_game_is_legal(at->game, &move) || board_apply(at, &move) == FARO_OK;
}

bool turn_goes_on(board *at, faro_bot *bot) {
    faro_game *game = at->game;
    if (at->turn.moves < ENDLESS_MOVES && !prolong(at)) {
        return false;
    }
    for (int made = 0; made < MOST_ANSWERS && !game->state.over; made++) {
        if (!game->state.choice) {
            if (turn_begins(at)) {
                return false;
            }
            if (at->turn.moves >= ENDLESS_MOVES) {
                return true;
            }
            if (!hide_moves(game, passes, 0)) {
                return false;
            }
        }
        const faro_move *move = faro_bot_choose(bot, game);
        if (!move || board_apply(at, move) != FARO_OK) {
            return move && at->turn.moves >= FILLING_MOVES;
        }
    }
    return false;
}

int turn_parts(const turn_watch *turn, faro_id parts[LOOP_MOVES]) {
    int times[LOOP_MOVES];
    int count = 0;
    int known = turn->moves < LOOP_MOVES ? turn->moves : LOOP_MOVES;
    for (int i = 0; i < known; i++) {
        faro_id part = turn->recent[i];
        int at = 0;
        while (at < count && parts[at] != part) {
            at++;
        }
        int now = at < count ? times[at] + 1 : 1;
        count += at == count;
        for (; at > 0 && (times[at - 1] < now || (times[at - 1] == now && parts[at - 1] > part));
             at--) {
            parts[at] = parts[at - 1];
            times[at] = times[at - 1];
        }
        parts[at] = part;
        times[at] = now;
    }
    return count;
}
