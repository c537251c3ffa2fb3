#include "core/scenes.h"

#include "core/action_handler.h"
#include "core/core_actions.h"
#include "core/expression.h"
#include "core/moves.h"
#include "core/recompute.h"

void scenes_request(faro_game *game, transition wanted, faro_id scene_id) {
    state *now = &game->state;
    if (now->transition != TRANSITION_END) {
        now->transition = (uint8_t)wanted;
        now->next_scene = scene_id;
        now->attention |= ATTEND_TRANSITION;
    }
}

static void enqueue_scene_script(faro_game *game, const script *code, int seat) {
    if (code) {
        const entity *self = player_of_seat(game, seat);
        (void)enqueue_script(game, code, self, self, NULL);
    }
}

static void enter_scene(faro_game *game) {
    state *now = &game->state;
    if (now->scene_depth == MAX_SCENE_DEPTH) {
        fault_raise(game, "the scene \"%s\" would be more than %d scenes deep",
                    faro_full_name(game->content, FARO_SCENE, now->next_scene), MAX_SCENE_DEPTH);
        return;
    }
    now->scenes[now->scene_depth++] = now->next_scene;
    enqueue_scene_script(game, current_scene(game)->enter, now->active);
}

/* With no request, it enters the scenario's first scene. */
OUT_OF_LINE static void change_scene(faro_game *game) {
    state *now = &game->state;
    transition wanted = (transition)now->transition;
    now->transition = TRANSITION_NONE;
    now->attention &= ~(uint32_t)ATTEND_TRANSITION;
    if (wanted == TRANSITION_END || (wanted == TRANSITION_POP && now->scene_depth <= 1)) {
        now->over = true;
        return;
    }
    now->scene_visit++;
    if (wanted != TRANSITION_PUSH && now->scene_depth) {
        enqueue_scene_script(game, current_scene(game)->exit, now->active);
        now->scenes[--now->scene_depth] = 0;
    }
    if (wanted == TRANSITION_POP) {
        enqueue_scene_script(game, current_scene(game)->resume, now->active);
    } else {
        enter_scene(game);
    }
}

void scenes_choose_mover(faro_game *game) {
    const expression *chooser = current_scene(game)->player;
    game->state.mover = game->state.active;
    if (chooser) {
        scope in = scope_of(game, player_of_seat(game, game->state.active));
        game->state.mover =
            (uint8_t)entity_player(game, entity_at(game, evaluate(chooser, &in)))->slot;
    }
}

/* Returns whether there is anything to decide; if not, the scene's idle script is enqueued. */
static bool offer_moves(faro_game *game) {
    const scene *current = current_scene(game);
    scenes_choose_mover(game);
    moves_list(game);
    if (game->move_count || current->has_commands) {
        return true;
    }
    if (!current->idle) {
        fault_raise(game, "the scene \"%s\" offers no legal move, and has no \"idle\" actions",
                    current->entry.full_name);
    }
    enqueue_scene_script(game, current->idle, game->state.mover);
    return false;
}

/* Returns whether it found anything to enqueue or to change. */
static bool take_up_waiting_work(faro_game *game) {
    state *now = &game->state;
    if (now->attention & ATTEND_UNSETTLED) {
        recompute_pass(game);
        if (handler_is_waiting(game)) {
            return true;
        }
    }
    if (now->gone_entities) {
        entities_reclaim(game);
    }
    const entity *deferred =
        &game->entities[game->places[game->content->core.queue->first_place].contents.first];
    if (deferred->handle) {
        (void)enqueue_script(game, entity_definition(game, deferred)->deferred, deferred, deferred,
                             NULL);
        return true;
    }
    if (now->transition || (!now->scene_depth && !now->over)) {
        change_scene(game);
        return true;
    }
    if (now->muted_count) {
        now->muted_count = 0;
        now->attention |= ATTEND_UNSETTLED;
        return true;
    }
    return false;
}

OUT_OF_LINE void scenes_advance(faro_game *game) {
    state *now = &game->state;
    do {
        if (now->current || game->frames[0].first_child) {
            handler_run(game);
        }
        if (now->attention & (ATTEND_FAULT | ATTEND_CHOICE)) {
            break;
        }
        now->stack_top = 0;
    } while ((take_up_waiting_work(game) || (!now->over && !offer_moves(game))) &&
             spend_step(game));
    if (!now->choice) {
        now->pick_count = 0;
    }
    if (now->choice || now->over) {
        moves_list(game);
    }
    if (game->observer) {
        recompute_observe(game);
    }
}

HOT_INLINE bool is_all_quiet(const faro_game *game) {
    const state *now = &game->state;
    return !(now->attention | now->current | now->muted_count | game->waiting |
             game->places[game->content->core.queue->first_place].contents.first);
}

/* Most moves have run to their end by now, and leave nothing to do but to list the next. */
HOT_CALL void scenes_advance_within(faro_game *game, const scene *current) {
    if (LIKELY(is_all_quiet(game))) {
        if (UNLIKELY(game->state.gone_entities)) {
            entities_reclaim(game);
        }
        game->state.mover = game->state.active;
        game->state.stack_top = 0;
        moves_list_in(game, current);
        if (LIKELY(game->move_count)) {
            game->state.pick_count = 0;
            return;
        }
    }
    scenes_advance(game);
}

static faro_step go_to(faro_game *game, faro_call *call) {
    if (call->values[0]) {
        scenes_request(game, TRANSITION_GOTO, (faro_id)call->values[0]);
    }
    return FARO_DONE;
}

const faro_native_action goto_action = {
    .name = "goto",
    .description =
        "Replaces the current scene once the queue is empty. The scene's own script stops "
        "here; a card or listener that is under way finishes, but asks for no choice among "
        "what lies in temporary zones.",
    .parameters = {{"scene: scene", "The next scene."}},
    .step = go_to,
};

static faro_step push_scene(faro_game *game, faro_call *call) {
    if (call->values[0]) {
        scenes_request(game, TRANSITION_PUSH, (faro_id)call->values[0]);
    }
    return FARO_DONE;
}

const faro_native_action push_scene_action = {
    .name = "push_scene",
    .description = "Enters a scene on top of the current one, once the queue is empty. The scene's "
                   "own script stops here.",
    .parameters = {{"scene: scene", "The scene to enter."}},
    .step = push_scene,
};

static faro_step pop_scene(faro_game *game, faro_call *call) {
    (void)call;
    scenes_request(game, TRANSITION_POP, 0);
    return FARO_DONE;
}

const faro_native_action pop_scene_action = {
    .name = "pop_scene",
    .description = "Leaves the current scene, as \"goto\" does, and resumes the one below. Leaving "
                   "the last scene ends the game with no winner.",
    .step = pop_scene,
};

static faro_step end_game(faro_game *game, faro_call *call) {
    faro_value winners = game->state.transition == TRANSITION_END ? 0 : call->values[0];
    for (int i = 0; i < list_count(winners); i++) {
        const entity *winner = entity_at(game, list_items(game, winners)[i]);
        if (entity_is_player(game, winner)) {
            game->state.winners |= (uint8_t)(1U << winner->slot);
        }
    }
    scenes_request(game, TRANSITION_END, 0);
    return FARO_DONE;
}

const faro_native_action end_game_action = {
    .name = "end_game",
    .description = "Ends the game once the queue is empty. The first call decides who has won.",
    .parameters = {{"winners: list of player = []", "One wins, several tie, and none is a loss."}},
    .step = end_game,
};

static faro_step activate(faro_game *game, faro_call *call) {
    game->state.active = (uint8_t)entity_player(game, entity_at(game, call->values[0]))->slot;
    recompute_stir(game);
    return FARO_DONE;
}

const faro_native_action activate_action = {
    .name = "activate",
    .description = "Makes it a player's turn: scenes offer their moves to the active player.",
    .parameters = {{"player: player", "The player."}},
    .step = activate,
};
