/* At the root, every move that is still in the running is played out in the same deals, with the
 * same dice, and the worse half is then dropped. Luck thus mostly cancels between them. */
#include "sim/search.h"

#include "core/memory.h"
#include "core/number.h"
#include "core/rng.h"
#include "sim/move_key.h"
#include "sim/search_tree.h"

enum { GREEDY_DEALS = 4 };

typedef struct candidate {
    const faro_move *move;
    uint64_t key;
    faro_number sum;
    faro_number latest;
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

/* One move for each key, in the order of the keys: that of the list might tell of hidden places. */
static void list_candidates(search *work, const faro_bot *bot, faro_game *game) {
    int count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    work->count = 0;
    for (const faro_move *move = moves; move != moves + count; move++) {
        if (bot->move_urgency[move->id] == MOVE_FREE) {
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
}

/* Keeps the order of equals. */
static void rank(search *work) {
    for (int i = 1; i < work->count; i++) {
        candidate moved = work->candidates[i];
        int to = i;
        for (; to > 0 && work->candidates[to - 1].sum < moved.sum; to--) {
            work->candidates[to] = work->candidates[to - 1];
        }
        work->candidates[to] = moved;
    }
}

static void deal(search *work, faro_bot *bot, const faro_game *game) {
    (void)faro_game_fork_for_seat(work->deal, game, game->state.mover, rng_next(&bot->dice));
}

/* The order that settles ties: what the playout's bot would do, then by chance, and passing last.
 */
static void order_by_habit(search *work, faro_bot *bot, faro_bot *player, const faro_game *game) {
    deal(work, bot, game);
    const faro_move *habit = faro_bot_choose(player, work->deal);
    uint64_t usual = habit ? move_key(work->deal, habit) : 0;
    for (candidate *each = work->candidates; each != work->candidates + work->count; each++) {
        bool passes = bot->move_urgency[each->move->id] == MOVE_PASSING;
        each->sum = each->key == usual ? FARO_NUMBER_MAX
                    : passes           ? 0
                                       : 1 + (faro_number)(rng_next(&bot->dice) >> 32);
    }
    rank(work);
    for (int i = 0; i < work->count; i++) {
        work->candidates[i].sum = 0;
    }
}

/* Returns false if the bot is told to stop. The deal then counts for none, as some have missed it.
 */
static bool try_each(search *work, faro_bot *bot, faro_bot *player, const faro_game *game,
                     const evaluation *by) {
    deal(work, bot, game);
    faro_rng rolls = {.key = rng_next(&bot->dice)};
    for (candidate *each = work->candidates; each != work->candidates + work->count; each++) {
        if (bot->stop && bot->stop(bot->stop_context)) {
            return false;
        }
        faro_game_fork(work->trial, work->deal);
        player->dice = rolls;
        each->latest = search_tree_play_out(&work->tree, work->trial, each->key, player, by);
    }
    for (candidate *each = work->candidates; each != work->candidates + work->count; each++) {
        each->sum = number_add(each->sum, each->latest);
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
                rank(work);
                return;
            }
        }
        left -= deals * work->count;
        rank(work);
        work->count = (work->count + 1) / 2;
    }
}

static void look_one_move_ahead(search *work, faro_bot *bot, const faro_game *game,
                                const evaluation *by) {
    for (int i = 0; i < GREEDY_DEALS; i++) {
        deal(work, bot, game);
        for (candidate *each = work->candidates; each != work->candidates + work->count; each++) {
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
    list_candidates(work, bot, game);
    if (work->count > 1) {
        const evaluation *by = evaluation_of(game);
        faro_bot player = *bot;
        player.style = by->playout ? BOT_PRIORITY_LIST : BOT_EAGER;
        player.list = by->playout;
        player.dice = (faro_rng){.key = rng_next(&bot->dice)};
        order_by_habit(work, bot, &player, game);
        if (bot->style == BOT_GREEDY) {
            look_one_move_ahead(work, bot, game, by);
        } else {
            halve(work, bot, &player, game, by);
        }
    }
    return work->count ? work->candidates[0].move : NULL;
}
