/* Playing one checked game. All that happens in it follows from its scenario and its seed. */
#include "sim/bot.h"
#include "sim/checker.h"
#include "sim/fuzz.h"

/* Each is one chance in so many. */
enum { STRAY_ODDS = 12, COMMAND_ODDS = 4, MORTAL_ODDS = 4 };
enum { COMMAND_TRIES = 16 };

typedef struct table {
    faro_bot bots[FARO_MAX_SEATS];
    faro_rng dice;
    bool strays; /* from what its bots choose, now and then */
    faro_id rescue;
} table;

bool fuzzer_create(fuzzer *made, const faro_content *content, const faro_checker_options *checks) {
    /* Keeping events takes longer than playing, and only the checks from this one on need them. */
    bool events = !checks->checks || checks->checks >= FARO_CHECK_BIT(FARO_CHECK_WATCHING);
    made->game = faro_game_create(content, &(faro_game_options){.events = events});
    made->ahead = faro_game_create(content, &(faro_game_options){.disposable = true});
    made->checker = faro_checker_create(content, checks);
    return made->game && made->ahead && made->checker;
}

void fuzzer_destroy(fuzzer *used) {
    faro_checker_destroy(used->checker);
    faro_game_destroy(used->ahead);
    faro_game_destroy(used->game);
}

void fuzz_start(const fuzz_plan *plan, faro_game *game, const trail *path) {
    (void)faro_game_start_with(game,
                               &(faro_start_options){.scenario = path->scenario,
                                                     .seed = path->seed,
                                                     .options = plan->options.options,
                                                     .option_count = plan->options.option_count});
}

static void seat_bots(table *at, const fuzz_plan *plan, const trail *path) {
    at->dice = faro_rng_stream(path->seed, "fuzz");
    at->strays = plan->options.bot_count == 0;
    at->rescue = faro_rng_below(&at->dice, MORTAL_ODDS) ? plan->rescue : 0;
    for (int seat = 0; seat < FARO_MAX_SEATS; seat++) {
        int which = at->strays ? (int)faro_rng_below(&at->dice, (uint64_t)plan->bot_count)
                               : seat % plan->bot_count;
        at->bots[seat] = *plan->bots[which];
        faro_bot_reset(&at->bots[seat], path->seed, seat);
    }
}

static bool find_command(table *at, faro_game *game, faro_move *move) {
    faro_id scene_id = faro_game_decision(game).scene;
    const scene *current = scene_at(game->content, scene_id);
    for (int i = 0; current->has_commands && i < COMMAND_TRIES; i++) {
        const move_rule *rule =
            &current->moves[faro_rng_below(&at->dice, (uint64_t)current->move_count)];
        *move = (faro_move){.id = rule->id};
        pick_at_random(game, move, &at->dice);
        if (rule->command && faro_game_is_legal(game, move)) {
            return true;
        }
    }
    return false;
}

static bool choose(table *at, faro_game *game, faro_move *move) {
    int count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    if ((!count || (at->strays && !faro_rng_below(&at->dice, COMMAND_ODDS))) &&
        find_command(at, game, move)) {
        return true;
    }
    if (!count) {
        return false;
    }
    bool strays = at->strays && !faro_rng_below(&at->dice, STRAY_ODDS);
    const faro_move *chosen =
        strays ? NULL : faro_bot_choose(&at->bots[faro_game_seat(game)], game);
    *move = chosen ? *chosen : moves[faro_rng_below(&at->dice, (uint64_t)count)];
    return true;
}

static bool would_lose(const fuzzer *player, const faro_move *move) {
    faro_game_fork(player->ahead, player->game);
    if (faro_game_apply(player->ahead, move) != FARO_OK) {
        return false;
    }
    faro_result result = faro_game_result(player->ahead);
    return result.over && !result.winners;
}

static bool find_next(const fuzzer *player, table *at, faro_move *move, outing *out) {
    if (player->checker->faulting.id && is_checked(player->checker, FARO_CHECK_FAULTS)) {
        *move = player->checker->faulting;
        return true;
    }
    if (faro_game_result(player->game).over || !choose(at, player->game, move)) {
        return false;
    }
    faro_move rescue = {.id = at->rescue};
    const trail *path = &out->path;
    bool was_just_rescued = path->count && path->steps[path->count - 1].move.id == rescue.id;
    if (rescue.id && !was_just_rescued && would_lose(player, move) &&
        faro_game_is_legal(player->game, &rescue)) {
        *move = rescue;
        out->rescues++;
    }
    return true;
}

void fuzzer_play(fuzzer *player, const fuzz_plan *plan, int max_moves, outing *out) {
    *out = (outing){.path = out->path};
    out->path.count = 0;
    table at;
    seat_bots(&at, plan, &out->path);
    fuzz_start(plan, player->game, &out->path);
    (void)faro_checker_begin(player->checker, player->game);
    faro_move move;
    while (!faro_checker_violation(player->checker) && out->path.count < max_moves &&
           find_next(player, &at, &move, out)) {
        if (!trail_add(&out->path, player->game, &move)) {
            out->out_of_memory = true;
            return;
        }
        (void)faro_checker_apply(player->checker, &move);
    }
    out->has_failed = faro_checker_violation(player->checker) != NULL;
    out->out_of_memory = checker_ran_out(player->checker);
    out->violation = player->checker->violation;
    out->is_over = faro_game_result(player->game).over;
    /* A state that has failed a check may not be fit to hash. */
    out->hash = out->has_failed ? (uint64_t)out->path.count : faro_game_hash(player->game);
}
