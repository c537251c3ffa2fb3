#include "stage/bot_turn.h"

#include "stage/stage_layers.h"

/* From the end of one move's events to a bot's next move. */
#define BOT_PAUSE 0.6F

void bot_turn_drop(stage *host) {
    thinker_drop(host->bot.thinking);
    host->bot.thinking = NULL;
}

void bot_turn_take(stage *host) {
    faro_advice thought;
    const faro_move *move = NULL;
    if (host->bot.thinking != NULL) {
        thought = thinker_finish(host->bot.thinking, NULL, 0);
        host->bot.thinking = NULL;
        move = thought.count > 0 ? thought.moves : NULL;
    } else {
        move = match_bot_move(host->match, host->faults);
    }
    if (move == NULL) {
        console_say("the game lists no move that the bot can take");
        stage_stop(host, EXIT_FAILED);
    } else if (!stage_make_move(host, move)) {
        host->fault[0] = '\0';
    }
}

/* Any opened view holds the bots up. */
bool bot_turn_is_running(const stage *host) {
    return stage_bot_is_to_move(host) && !stage_scene_is_behind(host) &&
           host->layer_count == FIRST_OPENED_LAYER && host->request == REQUEST_NONE;
}

bool bot_turn_is_late(const stage *host) {
    return host->bot.waited >= BOT_PAUSE && bot_turn_is_running(host);
}

/* After a fault no bot is asked, and a replay's bots only lend their names. */
static void set_to_think(stage *host) {
    const match *played = host->match;
    if (host->bot.asked_at != host->changes || host->faults > 0) {
        bot_turn_drop(host);
    }
    if (host->bot.thinking != NULL || host->faults > 0 || host->viewer != NULL ||
        !stage_bot_is_to_move(host)) {
        return;
    }
    faro_bot *bot = played->bots[faro_game_seat(played->game)];
    if (faro_bot_looks_ahead(bot)) {
        host->bot.thinking = thinker_start(played->game, bot, 0);
        host->bot.asked_at = host->changes;
    }
}

void bot_turn_update(stage *host, float seconds) {
    bot_turn *turn = &host->bot;
    set_to_think(host);
    turn->waited = bot_turn_is_running(host) ? turn->waited + seconds * host->settings.speed : 0;
    if (turn->waited >= BOT_PAUSE && (turn->thinking == NULL || thinker_is_done(turn->thinking))) {
        turn->waited = 0;
        bot_turn_take(host);
    }
}
