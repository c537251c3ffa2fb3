/* At the root, every move that is still in the running is played out in the same deals, with the
 * same dice, and the worse half is then dropped. Luck thus mostly cancels between them. The move of
 * a pack's own playout bot, its habit, yields only to one whose lead is more than luck explains. */
#include "sim/search.h"

#include "base/memory.h"
#include "base/number.h"
#include "core/policy.h"
#include "core/rng.h"
#include "loops/for_each.h"
#include "sim/move_key.h"
#include "sim/search_tree.h"

enum { GREEDY_DEALS = 4 };

typedef struct candidate {
    const faro_move *move;
    uint64_t key;
    faro_number sum;
    faro_number latest;
    faro_number luck; /* the root of the sum of the squares of its gaps to the habit, by deal */
    bool is_habit;
} candidate;

struct search {
    int playouts;
    faro_game *deal;
    faro_game *trial;
    search_tree tree;
    int count;
    candidate *candidates; /* the best first */
};

search *search_create(const faro_content *content, int playouts) {
    search *work = memory_allocate(faro_content_host(content), 1, sizeof *work);
    if (!work) {
        return NULL;
    }
    const faro_game_options disposable = {.disposable = true};
    work->playouts = playouts;
    work->deal = faro_game_create(content, &disposable);
    work->trial = faro_game_create(content, &disposable);
    work->tree.size = search_tree_size(playouts);
    work->tree.nodes =
        memory_allocate(faro_content_host(content), work->tree.size, sizeof(search_node));
    work->candidates = memory_allocate(faro_content_host(content), (size_t)content->limits.options,
                                       sizeof(candidate));
    if (!work->deal || !work->trial || !work->tree.nodes || !work->candidates) {
        search_destroy(work);
        return NULL;
    }
    return work;
}

void search_destroy(search *work) {
    if (work) {
        faro_game_destroy(work->deal);
        faro_game_destroy(work->trial);
        faro_free(work->tree.nodes);
        faro_free(work->candidates);
        faro_free(work);
    }
}

/* Handles begin with their serials. */
static bool picks_older(const faro_move *move, const faro_move *other) {
    int i = 0;
    while (i < FARO_MAX_PICKS - 1 && move->picks[i] == other->picks[i]) {
        i++;
    }
    return move->picks[i] < other->picks[i];
}

/* One move for each key, in the order of the keys: that of the list might tell of hidden places.
 * Free moves are left out. Returns whether there was one. */
static bool list_candidates(search *work, const faro_bot *bot, faro_game *game) {
    int count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    bool has_free_move = false;
    work->count = 0;
    FOR_EACH (const faro_move, move, moves, count) {
        if (bot->move_urgency[move->id] == MOVE_FREE) {
            has_free_move = true;
            continue;
        }
        candidate added = {move, move_key(game, move)};
        candidate *end = work->candidates + work->count;
        candidate *at = work->candidates;
        while (at != end && at->key < added.key) {
            at++;
        }
        if (at != end && at->key == added.key) {
            at->move = picks_older(move, at->move) ? move : at->move;
            continue;
        }
        for (; end != at; end--) {
            *end = end[-1];
        }
        *at = added;
        work->count++;
    }
    return has_free_move;
}

static void move_up(search *work, int from, int to) {
    candidate moved = work->candidates[from];
    for (; from > to; from--) {
        work->candidates[from] = work->candidates[from - 1];
    }
    work->candidates[to] = moved;
}

/* Keeps the order of equals. */
static void rank(search *work) {
    for (int i = 1; i < work->count; i++) {
        int to = i;
        while (to > 0 && work->candidates[to - 1].sum < work->candidates[i].sum) {
            to--;
        }
        move_up(work, i, to);
    }
}

/* NULL once it is out of the running, and where the playouts are by chance. */
static candidate *habit_of(search *work) {
    FOR_EACH (candidate, each, work->candidates, work->count) {
        if (each->is_habit) {
            return each;
        }
    }
    return NULL;
}

/* Of two moves that are as good, either gets each gap by chance, so `luck` is the deviation of the
 * lead. The habit goes ahead of all that lead it by no more than one and a half of that. */
static void rank_with_doubt(search *work) {
    rank(work);
    candidate *at = habit_of(work);
    int ahead = 0;
    for (int i = 0; at && work->candidates + i != at; i++) {
        const candidate *each = &work->candidates[i];
        if (number_subtract(each->sum, at->sum) > number_add(each->luck, each->luck / 2)) {
            move_up(work, i, ahead++);
        }
    }
    if (at) {
        move_up(work, (int)(at - work->candidates), ahead);
    }
}

static void deal(search *work, faro_bot *bot, const faro_game *game) {
    (void)faro_game_fork_for_seat(work->deal, game, game->state.mover, rng_next(&bot->dice));
}

/* The order that settles ties: what the playout's bot would do, then by chance, and passing last.
 * `ruled` is its move by a rule, if it has one. What it picks by chance is no habit. */
static void order_by_habit(search *work, faro_bot *bot, faro_bot *player, const faro_move *ruled) {
    const faro_move *habit = ruled ? ruled : faro_bot_choose(player, work->deal);
    uint64_t usual = habit ? move_key(work->deal, habit) : 0;
    FOR_EACH (candidate, each, work->candidates, work->count) {
        bool passes = bot->move_urgency[each->move->id] == MOVE_PASSING;
        each->is_habit = player->list && each->key == usual && (ruled || passes);
        each->sum = each->key == usual ? FARO_NUMBER_MAX
                    : passes           ? 0
                                       : 1 + (faro_number)(rng_next(&bot->dice) >> 32);
    }
    rank(work);
    for (int i = 0; i < work->count; i++) {
        work->candidates[i].sum = 0;
    }
}

/* In whole numbers, so that every machine chooses alike. */
static faro_number hypotenuse(faro_number one, faro_number other) {
    other = other < 0 ? -other : other;
    int64_t unit = number_max(one, other) / (1 << 30) + 1;
    int64_t square = (one / unit) * (one / unit) + (other / unit) * (other / unit);
    int64_t root = one / unit + other / unit;
    while (root * root > square) {
        root = (root + square / root) / 2;
    }
    return number_max(number_max(one, other), number_scale(root, unit, 1));
}

/* Returns false if the bot is told to stop. The deal then counts for none, as some have missed it.
 */
static bool try_each(search *work, faro_bot *bot, faro_bot *player, const faro_game *game,
                     const evaluation *by) {
    deal(work, bot, game);
    faro_rng rolls = {.key = rng_next(&bot->dice)};
    FOR_EACH (candidate, each, work->candidates, work->count) {
        if (bot->stop && bot->stop(bot->stop_context)) {
            return false;
        }
        faro_game_fork(work->trial, work->deal);
        player->dice = rolls;
        each->latest = search_tree_play_out(&work->tree, work->trial, each->key, player, by);
    }
    const candidate *habit = habit_of(work);
    FOR_EACH (candidate, each, work->candidates, work->count) {
        each->sum = number_add(each->sum, each->latest);
        if (habit) {
            each->luck = hypotenuse(each->luck, number_subtract(each->latest, habit->latest));
        }
    }
    return true;
}

static int halvings_of(int count) {
    int halvings = 0;
    for (; count > 1; count = (count + 1) / 2) {
        halvings++;
    }
    return halvings;
}

static void halve(search *work, faro_bot *bot, faro_bot *player, const faro_game *game,
                  const evaluation *by) {
    int left = work->playouts;
    search_tree_clear(&work->tree);
    work->count = work->count < left ? work->count : left;
    while (work->count > 1 && left >= work->count) {
        int deals = (int)number_max(1, left / halvings_of(work->count) / work->count);
        for (int i = 0; i < deals; i++) {
            if (!try_each(work, bot, player, game, by)) {
                rank_with_doubt(work);
                return;
            }
        }
        left -= deals * work->count;
        rank_with_doubt(work);
        work->count = (work->count + 1) / 2;
    }
}

static void look_one_move_ahead(search *work, faro_bot *bot, const faro_game *game,
                                const evaluation *by) {
    for (int i = 0; i < GREEDY_DEALS; i++) {
        deal(work, bot, game);
        FOR_EACH (candidate, each, work->candidates, work->count) {
            faro_game_fork(work->trial, work->deal);
            const faro_move *move = move_with_key(work->trial, each->key);
            if (move) {
                (void)faro_game_apply(work->trial, move);
            }
            each->sum = number_add(each->sum, evaluation_score(work->trial, by, game->state.mover));
        }
    }
    rank(work);
}

const faro_move *search_choose(faro_bot *bot, faro_game *game) {
    search *work = bot->search;
    const evaluation *by = evaluation_of(game);
    bool has_free_move = list_candidates(work, bot, game);
    if (work->count < 2 && !(has_free_move && by->playout)) {
        return work->count ? work->candidates[0].move : NULL;
    }
    faro_bot player = *bot;
    player.style = by->playout ? BOT_PRIORITY_LIST : BOT_EAGER;
    player.list = by->playout;
    player.dice = (faro_rng){.key = rng_next(&bot->dice)};
    deal(work, bot, game);
    const faro_move *ruled = by->playout ? policy_choose(work->deal, by->playout) : NULL;
    /* A free move can be made without end, so none is weighed: the pack's bot says when. */
    if (ruled && bot->move_urgency[ruled->id] == MOVE_FREE) {
        const faro_move *same = move_with_key(game, move_key(work->deal, ruled));
        if (same) {
            return same;
        }
    }
    order_by_habit(work, bot, &player, ruled);
    if (bot->style == BOT_GREEDY) {
        look_one_move_ahead(work, bot, game, by);
    } else {
        halve(work, bot, &player, game, by);
    }
    return work->count ? work->candidates[0].move : NULL;
}
