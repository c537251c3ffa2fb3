#include "faro/advice.h"

#include <stdio.h>

#include "base/report.h"
#include "core/state.h"
#include "faro/system.h"
#include "faro/tr.h"

/* A pick gets at least so large a part of the time that is left, as a choice may end early. */
enum { MOST_SHARES = 3 };

typedef struct adviser {
    faro_advice_options options;
    faro_bot *bot;
    faro_game *copy;
    double end;
    double end_of_move;
} adviser;

bool faro_scenario_gives_advice(const faro_content *content, faro_id scenario_id) {
    return !scenario_at(content, scenario_id)->withholds_advice;
}

static bool is_time_to_stop(void *self) {
    const adviser *work = self;
    return (work->options.seconds > 0 && faro_clock_seconds() >= work->end_of_move) ||
           (work->options.stop && work->options.stop(work->options.user));
}

static const faro_move *choose(adviser *work, faro_game *game) {
    if (work->options.seconds > 0) {
        faro_decision decision = faro_game_decision(game);
        int shares = decision.is_choice ? decision.maximum - decision.picked_count : 1;
        shares = shares < 1 ? 1 : shares;
        double now = faro_clock_seconds();
        work->end_of_move = now + (work->end - now) / (shares < MOST_SHARES ? shares : MOST_SHARES);
    }
    return faro_bot_choose(work->bot, game);
}

/* The move that ends a choice may reveal something, so nothing is asked of the copy after it. */
static void finish_choice(adviser *work, const faro_game *game, faro_advice *advice) {
    faro_game *copy = work->copy;
    faro_game_fork(copy, game);
    while (advice->count < FARO_MAX_ADVICE) {
        int picked = faro_game_decision(copy).picked_count;
        (void)faro_game_apply(copy, &advice->moves[advice->count - 1]);
        faro_decision after = faro_game_decision(copy);
        const faro_move *next =
            after.is_choice && after.picked_count == picked + 1 ? choose(work, copy) : NULL;
        if (!next) {
            return;
        }
        advice->moves[advice->count++] = *next;
    }
}

static faro_status refuse(const faro_game *game, faro_report *report, const char *reason) {
    report_error(report, (location){0}, "%s", faro_translate(game->content, NULL, reason));
    return FARO_REFUSED;
}

static faro_status advise(adviser *work, faro_game *game, faro_advice *advice,
                          faro_report *report) {
    /* Not the game's seed, which its players may not know. */
    faro_bot_reset(work->bot, (uint64_t)faro_game_move_count(game), faro_game_seat(game));
    faro_bot_set_stop(work->bot, is_time_to_stop, work);
    work->end = work->options.seconds > 0 ? faro_clock_seconds() + work->options.seconds : 0;
    const faro_move *first = choose(work, game);
    if (!first) {
        return refuse(game, report, TR_NOOP("There is no hint for the moves that are open here."));
    }
    advice->moves[advice->count++] = *first;
    if (faro_game_decision(game).is_choice) {
        finish_choice(work, game, advice);
    }
    return FARO_OK;
}

faro_status faro_game_advise(faro_game *game, const faro_advice_options *options,
                             faro_advice *advice, faro_report *report) {
    advice->count = 0;
    if (faro_game_seat(game) == FARO_NO_SEAT) {
        return refuse(game, report, TR_NOOP("The game is over."));
    }
    if (!faro_scenario_gives_advice(game->content, faro_game_scenario(game))) {
        return refuse(game, report, TR_NOOP("This game gives no hints."));
    }
    adviser work = {.options = options ? *options : (faro_advice_options){0}};
    int playouts = work.options.playouts ? work.options.playouts : FARO_DEFAULT_PLAYOUTS;
    char name[32];
    (void)snprintf(name, sizeof name, "search:%d", playouts);
    work.bot = faro_bot_create(game->content, name, report);
    if (!work.bot) {
        return playouts < 2 || playouts > FARO_MAX_PLAYOUTS ? FARO_REFUSED : FARO_NO_MEMORY;
    }
    work.copy = faro_game_create(game->content, &(faro_game_options){.disposable = true});
    faro_status status = work.copy ? advise(&work, game, advice, report) : FARO_NO_MEMORY;
    if (!work.copy) {
        report_out_of_memory(report);
    }
    faro_game_destroy(work.copy);
    faro_bot_destroy(work.bot);
    return status;
}
