/* The one way in: starting a game, listing its moves and applying one. */
#include "core/game.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/action_handler.h"
#include "core/choice.h"
#include "core/hand_manager.h"
#include "core/moves.h"
#include "core/recompute.h"
#include "core/scenes.h"
#include "core/undo.h"
#include "faro/tr.h"

faro_game *faro_game_create(const faro_content *content, const faro_game_options *options) {
    faro_game_options wanted = options ? *options : (faro_game_options){0};
    faro_game *game = state_allocate(content);
    if (!game) {
        return NULL;
    }
    game->observer = wanted.events ? observer_create(game) : NULL;
    game->history = wanted.disposable ? NULL : history_create(content);
    game->spare = state_allocate(content);
    if (!game->spare || (wanted.events && !game->observer) ||
        (!wanted.disposable && !game->history)) {
        faro_game_destroy(game);
        return NULL;
    }
    return game;
}

void faro_game_destroy(faro_game *game) {
    if (game) {
        history_destroy(game->history);
        faro_free(game->spare);
        faro_free(game->observer);
        faro_free(game->inert);
        faro_free(game);
    }
}

static void begin_running(faro_game *game) {
    observer_clear(game);
    fault_arm(game);
    game->running = true;
}

static bool run_to_decision(faro_game *game) {
    scenes_advance(game);
    game->running = false;
    return !faulted(game);
}

/* Ends the game with no winner, wherever it stands. */
OUT_OF_LINE static faro_status abandon(faro_game *game) {
    state *now = &game->state;
    now->attention &= ATTEND_OBSERVER;
    now->over = true;
    now->faulted = true;
    now->winners = 0;
    now->choice = 0;
    now->pick_count = 0;
    now->current = 0;
    now->frame_top = 1;
    now->stack_top = 0;
    game->frames[0].first_child = 0;
    game->move_count = 0;
    history_restart(game);
    return FARO_FAULT;
}

static faro_status finish_outside_move(faro_game *game) {
    if (!run_to_decision(game)) {
        return abandon(game);
    }
    history_restart(game);
    if (game->observer) {
        observer_publish(game);
    }
    return FARO_OK;
}

HOT_INLINE void seat_everyone(faro_game *game, const scenario *chosen, bool with_options) {
    const faro_content *content = game->content;
    table_lay(game, chosen->players, chosen->seat_count);
    if (with_options) {
        options_apply(game);
    }
    for (int index = GAME_INDEX; index < FIRST_PLAYER_INDEX + chosen->seat_count; index++) {
        if (game->entities[index].flags & ENTITY_HAS_ABILITIES) {
            abilities_update(game, &game->entities[index], true);
        }
    }
    for (int i = 1; i < content->game_rule_count; i++) {
        entity *rules = entity_allocate(game, content->game_rules[i], 1);
        if (rules) {
            entity_attach(game, rules, &game->entities[GAME_INDEX]);
            entity_announce(game, rules, true);
        }
    }
    if (with_options) {
        options_initialise_rest(game);
    }
    for (int index = GAME_INDEX; index < FIRST_PLAYER_INDEX + chosen->seat_count; index++) {
        entity_announce(game, &game->entities[index], !with_options || index != GAME_INDEX);
    }
}

/* Inlined, so that a start without options pays nothing for them. */
HOT_INLINE faro_status set_up(faro_game *game, faro_id scenario_id, uint64_t seed,
                              const option_list *options, uint64_t identity) {
    const scenario *chosen = scenario_at(game->content, scenario_id);
    if (!chosen->entry.id) {
        return refuse(game, "There is no such scenario.");
    }
    if (game->inert) {
        game->inert[0] = '\0';
    }
    state_reset(game, scenario_id, seed);
    if (options) {
        options_keep(game, options, identity);
    }
    recompute_adopt_observer(game);
    begin_running(game);
    seat_everyone(game, chosen, options != NULL);
    if (chosen->setup) {
        (void)enqueue_script(game, chosen->setup, player_of_seat(game, 0), player_of_seat(game, 0),
                             NULL);
    }
    game->state.next_scene = chosen->scene;
    return finish_outside_move(game);
}

faro_status faro_game_start(faro_game *game, faro_id scenario_id, uint64_t seed) {
    return set_up(game, scenario_id, seed, NULL, 0);
}

faro_status game_start_with(faro_game *game, faro_id scenario_id, uint64_t seed,
                            const option_list *options, uint64_t identity) {
    if (options->size > options_capacity(game->content)) {
        return refuse(game, OPTIONS_TOO_LONG);
    }
    return set_up(game, scenario_id, seed, options, identity);
}

faro_status faro_game_start_with(faro_game *game, const faro_start_options *start) {
    const faro_content *content = game->content;
    faro_id scenario_id = start->scenario ? start->scenario : content->default_scenario;
    if (!scenario_at(content, scenario_id)->entry.id) {
        return refuse(game, "There is no such scenario.");
    }
    /* They are read twice, since the draft spoils the game that a refusal must leave as it is. */
    char reason[ERROR_SIZE];
    if (!faro_options_check(content, start->options, start->option_count, reason, sizeof reason)) {
        return refuse(game, "%s", reason);
    }
    option_list options = options_draft(game);
    (void)options_parse(content, start->options, start->option_count, &options, reason);
    return game_start_with(game, scenario_id, start->seed, &options, start->identity);
}

faro_status game_run_scripts(faro_game *game, const script *const *scripts, int count) {
    assert(!game->state.choice && !game->state.over);
    begin_running(game);
    for (int i = 0; i < count; i++) {
        (void)enqueue_script(game, scripts[i], player_of_seat(game, 0), player_of_seat(game, 0),
                             NULL);
    }
    return finish_outside_move(game);
}

void game_resume(faro_game *game) {
    game->state.attention &= ATTEND_OBSERVER;
    game->state.attention |= ATTEND_UNSETTLED;
    game->move_count = -1;
    observer_clear(game);
    recompute_adopt(game);
    reading before = reading_begin(game);
    scenes_choose_mover(game);
    reading_end(game, before);
    history_restart(game);
}

void faro_game_fork(faro_game *fork, const faro_game *game) {
    assert(fork->content == game->content);
    if (fork == game) {
        return;
    }
    state_copy(fork, game);
    if (fork->inert) {
        fork->inert[0] = '\0';
    }
    if (fork->history && game->history) {
        history_copy(fork->history, game->history);
    } else {
        history_restart(fork);
    }
    observer_clear(fork);
    recompute_adopt_observer(fork);
}

bool faro_game_fork_upgraded(faro_game *fork, const faro_game *game, faro_entity entity_handle) {
    assert(fork != game);
    faro_game_fork(fork, game);
    entity *of = entity_at(fork, entity_handle);
    if (!entity_exists(of) || of->level >= entity_definition(fork, of)->max_level) {
        return false;
    }
    entity_set_level(fork, of, of->level + 1);
    return true;
}

static bool run_move(faro_game *game, const faro_move *move) {
    state *now = &game->state;
    begin_running(game);
    now->move_count++;
    /* The move itself counts as one. */
    if (++now->pick_count > MAX_PICKS_IN_A_MOVE) {
        fault_raise(game, "one move asks for more than %d picks", MAX_PICKS_IN_A_MOVE - 1);
    } else if (now->choice) {
        choice_answer(game, move);
    } else {
        if (move_at(game->content, move->id)->info.console) {
            options_drop_identity(game);
        }
        start_script(game, moves_rule(game, move->id)->script, player_of_seat(game, now->mover),
                     move->picks);
    }
    return run_to_decision(game);
}

bool game_run_move(faro_game *game, const logged_move *made) {
    state *now = &game->state;
    if (made->recovery) {
        memcpy(now->muted, made->muted, sizeof now->muted);
        now->muted_count = (uint8_t)made->muted_count;
        now->suppression = true;
        now->attention |= ATTEND_UNSETTLED;
    }
    return run_move(game, &made->move);
}

/* It keeps what the fault said. */
static void roll_back(faro_game *game) {
    char error[ERROR_SIZE];
    memcpy(error, game->error, sizeof error);
    history_roll_back(game);
    memcpy(game->error, error, sizeof error);
    moves_ensure_listed(game);
}

static void note_fault(history *past, int index) {
    if (index >= 0 && !past->has_faulted[index]) {
        past->has_faulted[index] = true;
        past->faulted_count++;
    }
}

static bool is_stuck(const faro_game *game) {
    return game->history && game->move_count > 0 &&
           game->history->faulted_count == game->move_count;
}

/* Tries each move that is not yet known to fault. The events of the last move do not survive. */
static bool every_move_faults(faro_game *game) {
    moves_ensure_listed(game);
    for (int i = 0; game->history && i < game->move_count; i++) {
        if (game->history->has_faulted[i]) {
            continue;
        }
        logged_move trial = {.move = game->moves[i]};
        bool works = game_run_move(game, &trial);
        roll_back(game);
        if (works) {
            return false;
        }
        note_fault(game->history, i);
    }
    return is_stuck(game);
}

static faro_status commit(faro_game *game, const logged_move *made) {
    history_append(game, made);
    if (game->observer) {
        observer_publish(game);
    }
    return FARO_OK;
}

/* Makes the passing move, or else the first, while whatever was involved in its fault sits out.
 * If it still faults, the game ends. */
static faro_status recover(faro_game *game) {
    logged_move way_on = {.move = game->moves[0], .seat = game->state.mover};
    for (int i = game->move_count - 1; i >= 0; i--) {
        way_on.move =
            move_at(game->content, game->moves[i].id)->info.pass ? game->moves[i] : way_on.move;
    }
    (void)game_run_move(game, &way_on);
    way_on.recovery = true;
    way_on.muted_count = game->culprit_count;
    memcpy(way_on.muted, game->culprits, sizeof way_on.muted);
    roll_back(game);
    if (game_run_move(game, &way_on)) {
        return commit(game, &way_on);
    }
    roll_back(game);
    game->state.move_count++;
    (void)abandon(game);
    return FARO_OK;
}

static bool is_recovery(const faro_game *game, const faro_move *move) {
    return move->id == game->content->core.recover->entry.id && !game->state.over;
}

static faro_status check_unlisted(faro_game *game, const faro_move *move) {
    if (is_undo_or_redo(game->content, move->id)) {
        return undo_check(game, move);
    }
    if (!is_recovery(game, move)) {
        return moves_check_unlisted(game, move);
    }
    return every_move_faults(game) ? FARO_OK
                                   : refuse(game, TR_NOOP("There is a move that does not fault."));
}

bool faro_game_is_legal(faro_game *game, const faro_move *move) {
    faro_move asked = *move;
    return moves_index(game, move) >= 0 || check_unlisted(game, &asked) == FARO_OK;
}

static faro_status apply_disposably(faro_game *game, const faro_move *move) {
    if (UNLIKELY(game->state.move_count >= game->content->limits.moves)) {
        (void)refuse(game, "the game goes on for too long (the limit \"moves\" is %" PRId64 ")",
                     game->content->limits.moves);
        return abandon(game);
    }
    if (UNLIKELY(!run_move(game, move))) {
        return abandon(game);
    }
    if (game->observer) {
        observer_publish(game);
    }
    return FARO_OK;
}

OUT_OF_LINE static faro_status apply_with_care(faro_game *game, const faro_move *move, int index) {
    logged_move made = {.move = *move, .seat = game->state.mover};
    if (index < 0 && check_unlisted(game, &made.move) != FARO_OK) {
        return FARO_REFUSED;
    }
    if (!game->history) {
        return apply_disposably(game, &made.move);
    }
    if (is_recovery(game, &made.move)) {
        return recover(game);
    }
    if (is_undo_or_redo(game->content, made.move.id)) {
        undo_apply(game, &made.move);
        return FARO_OK;
    }
    if (game_run_move(game, &made)) {
        return commit(game, &made);
    }
    roll_back(game);
    note_fault(game->history, index);
    return FARO_FAULT;
}

/* For a listed move of a scene, in a game that keeps neither a history nor events. */
HOT_INLINE faro_status apply_briskly(faro_game *game, const scene *current, const faro_move *move) {
    const move_rule *rule = current->moves;
    while (rule->id != move->id) {
        rule++;
    }
    fault_arm(game);
    game->running = true;
    game->state.move_count++;
    game->state.pick_count = 1;
    start_move_script(game, rule->script, player_of_seat(game, game->state.mover), move->picks);
    scenes_advance_within(game, current);
    game->running = false;
    return UNLIKELY(faulted(game)) ? abandon(game) : FARO_OK;
}

HOT_CALL faro_status faro_game_apply(faro_game *game, const faro_move *move) {
    int index = moves_index(game, move);
    if (LIKELY(index >= 0 && game->brisk_scene && !game->observer &&
               game->state.move_count < game->content->limits.moves)) {
        return apply_briskly(game, game->brisk_scene, move);
    }
    return apply_with_care(game, move, index);
}

HOT_CALL const faro_move *faro_game_moves(faro_game *game, int *count) {
    moves_ensure_listed(game);
    if (UNLIKELY(is_stuck(game))) {
        *count = 1;
        return &game->content->core.recovery;
    }
    *count = game->move_count;
    return game->moves;
}
