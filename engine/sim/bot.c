#include "sim/bot.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/report.h"
#include "base/spelling.h"
#include "core/policy.h"
#include "core/rng.h"
#include "sim/search.h"

static const char *const built_in_names[] = {[BOT_RANDOM] = "random",
                                             [BOT_EAGER] = "eager",
                                             [BOT_GREEDY] = "greedy",
                                             [BOT_SEARCH] = "search"};

static const char BUDGET_PREFIX[] = "search:";

static void report_unknown_bot(const faro_content *content, const char *name, faro_report *report) {
    spelling closest = spelling_begin(name);
    for (int i = 0; i < COUNT_OF(built_in_names); i++) {
        spelling_consider(&closest, built_in_names[i]);
    }
    if (closest.nearest) {
        report_error(report, (location){0}, "there is no bot \"%s\"; did you mean \"%s\"?", name,
                     closest.nearest);
        return;
    }
    char own[256] = "";
    for (faro_id id = 1; id <= faro_count(content, FARO_BOT); id++) {
        size_t used = strlen(own);
        const char *each = faro_name(content, FARO_BOT, id);
        if (used + strlen(each) + sizeof ", and the game has \"\"" <= sizeof own) {
            (void)snprintf(own + used, sizeof own - used, ", %s\"%s\"",
                           used ? "" : "and the game has ", each);
        }
    }
    char reason[512];
    report_error(report, (location){0},
                 "%s (\"random\", \"eager\", \"greedy\" and \"search\" are built in%s)",
                 faro_explain_missing(content, FARO_BOT, 0, name, reason, sizeof reason), own);
}

static bool find_style(const faro_content *content, const char *name, faro_bot *bot) {
    for (int i = 0; i < COUNT_OF(built_in_names); i++) {
        if (strcmp(name, built_in_names[i]) == 0) {
            bot->style = (bot_style)i;
            return true;
        }
    }
    bot->style = BOT_PRIORITY_LIST;
    bot->list = faro_find(content, FARO_BOT, name);
    return bot->list != 0;
}

/* "search:200". A pack that is called "search" has bots too, but their names are no numbers. */
static bool gives_budget(const char *name) {
    size_t length = sizeof BUDGET_PREFIX - 1;
    return strncmp(name, BUDGET_PREFIX, length) == 0 && (name[length] < 'a' || name[length] > 'z');
}

static bool read_budget(const char *name, faro_bot *bot, faro_report *report) {
    const char *digits = name + sizeof BUDGET_PREFIX - 1;
    long playouts = digits[strspn(digits, "0123456789")] ? 0 : strtol(digits, NULL, 10);
    if (playouts < 2 || playouts > FARO_MAX_PLAYOUTS) {
        report_error(report, (location){0},
                     "\"%s\" is no bot: the playouts a move must be a whole number from 2 to %d",
                     name, FARO_MAX_PLAYOUTS);
        return false;
    }
    bot->style = BOT_SEARCH;
    bot->playouts = (int)playouts;
    return true;
}

bool bot_equip(faro_bot *bot, const faro_content *content) {
    bool looks_ahead = bot->style == BOT_GREEDY || bot->style == BOT_SEARCH;
    bot->search = looks_ahead ? search_create(content, bot->playouts) : NULL;
    return !looks_ahead || bot->search;
}

faro_bot *faro_bot_create(const faro_content *content, const char *name, faro_report *report) {
    faro_bot found = {.stream_key = faro_rng_stream(0, "bot").key,
                      .playouts = FARO_DEFAULT_PLAYOUTS};
    if (gives_budget(name)) {
        if (!read_budget(name, &found, report)) {
            return NULL;
        }
    } else if (!find_style(content, name, &found)) {
        report_unknown_bot(content, name, report);
        return NULL;
    }
    int move_count = faro_count(content, FARO_MOVE);
    faro_bot *bot =
        memory_allocate(faro_content_host(content), 1, sizeof *bot + (size_t)move_count + 1);
    if (!bot || !bot_equip(&found, content)) {
        faro_free(bot);
        report_out_of_memory(report);
        return NULL;
    }
    *bot = found;
    bot->move_urgency = (uint8_t *)(bot + 1);
    for (faro_id move = 1; move <= move_count; move++) {
        faro_move_info info = faro_move_get(content, move);
        if (info.free || info.pass) {
            bot->move_urgency[move] = info.free ? MOVE_FREE : MOVE_PASSING;
        }
    }
    faro_bot_reset(bot, 0, 0);
    return bot;
}

void faro_bot_destroy(faro_bot *bot) {
    if (bot) {
        search_destroy(bot->search);
        faro_free(bot);
    }
}

void faro_bot_reset(faro_bot *bot, uint64_t seed, int seat) {
    bot->dice =
        (faro_rng){.key = hash_combine(hash_combine(bot->stream_key, seed), (uint64_t)seat)};
    bot->dice_before = bot->dice;
}

bool faro_bot_looks_ahead(const faro_bot *bot) {
    return bot->search != NULL;
}

void faro_bot_set_stop(faro_bot *bot, faro_bot_stop *stop, void *context) {
    bot->stop = stop;
    bot->stop_context = context;
}

void faro_bot_take_back(faro_bot *bot) {
    if (bot->search) {
        bot->dice = bot->dice_before;
    }
}

/* Evenly among the moves of one urgency. They nearly always stand together in the list, so this
 * trims both ends and rolls again on the rare miss, instead of counting them. */
HOT_INLINE const faro_move *pick_evenly(faro_bot *bot, const faro_move *moves, int count,
                                        int urgency) {
    const uint8_t *urgencies = bot->move_urgency;
    while (count > 0 && urgencies[moves[count - 1].id] != urgency) {
        count--;
    }
    if (count == 0) {
        return NULL;
    }
    while (urgencies[moves->id] != urgency) {
        moves++;
        count--;
    }
    const faro_move *move = moves;
    while (count > 1) {
        move = &moves[rng_below_narrow(&bot->dice, (uint32_t)count)];
        if (LIKELY(urgencies[move->id] == urgency)) {
            break;
        }
    }
    return move;
}

HOT_INLINE const faro_move *pick_preferring(faro_bot *bot, faro_game *game, int first, int second) {
    int count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    const faro_move *move = pick_evenly(bot, moves, count, first);
    return move ? move : pick_evenly(bot, moves, count, second);
}

const faro_move *faro_bot_choose(faro_bot *bot, faro_game *game) {
    if (bot->style == BOT_EAGER) {
        return pick_preferring(bot, game, MOVE_ORDINARY, MOVE_PASSING);
    }
    if (bot->style == BOT_PRIORITY_LIST) {
        const faro_move *move = policy_choose(game, bot->list);
        return move ? move : pick_preferring(bot, game, MOVE_PASSING, MOVE_ORDINARY);
    }
    if (bot->search) {
        bot->dice_before = bot->dice;
        return search_choose(bot, game);
    }
    int count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    return count > 0 ? &moves[rng_below(&bot->dice, (uint64_t)count)] : NULL;
}
