#include "core/undo.h"

#include "core/fault.h"
#include "core/game.h"
#include "core/revelation.h"
#include "core/signal_bus.h"
#include "faro/tr.h"
#include "faro/undo.h"

faro_undo_rule faro_scenario_undo_rule(const faro_content *content, faro_id scenario_id) {
    return (faro_undo_rule)scenario_at(content, scenario_id)->undo_rule;
}

/* 0 unless it is a whole number that a log could hold. */
static int count_of(const faro_move *move) {
    faro_number count = move->picks[0];
    bool is_sound = count > 0 && count % FARO_ONE == 0 && !move->picks[1] && !move->picks[2];
    return !is_sound ? 0 : count / FARO_ONE < LOG_SIZE ? (int)(count / FARO_ONE) : LOG_SIZE;
}

int faro_move_travel(const faro_content *content, const faro_move *move) {
    if (!is_undo_or_redo(content, move->id)) {
        return 0;
    }
    return move->id == content->core.undo->entry.id ? -count_of(move) : count_of(move);
}

static faro_status check_undo(faro_game *game, int count) {
    const history *past = game->history;
    int left = past->count - past->floor;
    if (count > left && past->total - past->floor >= FARO_UNDO_LIMIT) {
        return refuse(game, TR_NOOP("Undo goes back no further than %d moves."), FARO_UNDO_LIMIT);
    }
    if (count > left) {
        return left ? refuse(game, TR_NOOP("There are not that many moves to undo."))
                    : refuse(game, TR_NOOP("There is no move to undo."));
    }
    bool is_fair = faro_scenario_undo_rule(game->content, game->state.scenario) == FARO_UNDO_FAIR;
    switch (revelation_since(game, past->count - count, is_fair)) {
    case REVEALED_NOTHING:
        return FARO_OK;
    case REVEALED_DRAW:
        return refuse(game, TR_NOOP("That cannot be undone: a card was drawn."));
    case REVEALED_CARD:
        return refuse(game, TR_NOOP("That cannot be undone: a hidden card was seen."));
    case REVEALED_OTHERS_CARD:
        return refuse(game,
                      TR_NOOP("That cannot be undone: another player's hidden card was shown."));
    case REVEALED_LUCK:
        return refuse(game,
                      TR_NOOP("That cannot be undone: a die was rolled, or cards were shuffled."));
    case REVEALED_KEEPSAKE:
        return refuse(
            game, TR_NOOP("That cannot be undone: it earned an achievement, record or unlock."));
    default:
        return refuse(game,
                      TR_NOOP("That cannot be undone: too much happened to tell what was seen."));
    }
}

faro_status undo_check(faro_game *game, const faro_move *move) {
    const history *past = game->history;
    int count = count_of(move);
    if (!past) {
        return refuse(game, "A disposable game keeps no moves to undo.");
    }
    if (faro_scenario_undo_rule(game->content, game->state.scenario) == FARO_UNDO_NEVER) {
        return refuse(game, TR_NOOP("This game does not allow undo."));
    }
    if (game->state.over) {
        return refuse(game, TR_NOOP("The game is over."));
    }
    if (!count) {
        return refuse(game, TR_NOOP("The number of moves is a whole number, from 1."));
    }
    if (move->id == game->content->core.undo->entry.id) {
        return check_undo(game, count);
    }
    if (past->total == past->count) {
        return refuse(game, TR_NOOP("There is no move to redo."));
    }
    return count <= past->total - past->count
               ? FARO_OK
               : refuse(game, TR_NOOP("There are not that many moves to redo."));
}

void undo_apply(faro_game *game, const faro_move *move) {
    int travel = faro_move_travel(game->content, move);
    if (travel < 0) {
        history_go_back(game, game->history->count + travel);
    }
    for (int i = 0; i < travel; i++) {
        history_go_forward(game);
        if (game->observer) {
            observer_publish(game);
        }
    }
}

static bool is_reply(const history *past, int index, uint32_t bots) {
    return bots >> past->log[index].seat & 1;
}

faro_status faro_game_undo_move(faro_game *game, uint32_t bots, faro_move *move) {
    const history *past = game->history;
    int count = 1;
    while (past && past->count - count >= past->floor &&
           is_reply(past, past->count - count, bots)) {
        count++;
    }
    *move = (faro_move){game->content->core.undo->entry.id, {count * FARO_ONE}};
    bool has_only_replies = past && count > 1 && past->count - count < past->floor &&
                            past->total - past->floor < FARO_UNDO_LIMIT && !game->state.over;
    return has_only_replies ? refuse(game, TR_NOOP("There is no move to undo."))
                            : undo_check(game, move);
}

faro_status faro_game_redo_move(faro_game *game, uint32_t bots, faro_move *move) {
    const history *past = game->history;
    int count = 1;
    while (past && past->count + count < past->total && is_reply(past, past->count + count, bots)) {
        count++;
    }
    *move = (faro_move){game->content->core.redo->entry.id, {count * FARO_ONE}};
    return undo_check(game, move);
}
