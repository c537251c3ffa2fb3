#include "stage/refusals.h"

#include "faro/table.h"
#include "faro/tr.h"
#include "stage/stage_layers.h"

#include <stdio.h>
#include <string.h>

enum { MOST_CANDIDATES = 1024 };

void refuse_move(stage *host, faro_move move, int pick_count) {
    faro_game *game = host->match->game;
    for (int i = pick_count; faro_game_pick_type(game, move.id, i) != FARO_TYPE_NONE; i++) {
        if (faro_game_candidates(game, &move, i, &move.picks[i], 1) != 0) {
            continue;
        }
        /* An earlier pick may fail a requirement, which is then the better reason. */
        char reason[320];
        (void)faro_game_is_legal(game, &move);
        const faro_parameter_info *pick =
            faro_parameter_get(host->match->content, FARO_MOVE, move.id, i);
        faro_format(reason, sizeof reason, TR("There is nothing to choose as the %s."),
                    pick->title != NULL ? pick->title : TR_IN("name", pick->name));
        bool lacks_pick = faro_text_has_format(host->match->content, faro_game_error(game),
                                               "The move needs a %s.") ||
                          faro_text_has_format(host->match->content, faro_game_error(game),
                                               "The move needs an %s.");
        stage_refuse(host, lacks_pick ? reason : faro_game_error(game));
        return;
    }
    (void)faro_game_is_legal(game, &move);
    stage_refuse(host, faro_game_error(game));
}

static bool is_candidate(faro_game *game, const faro_move *move, int index, faro_entity entity) {
    faro_value candidates[MOST_CANDIDATES];
    int count = faro_game_candidates(game, move, index, candidates, MOST_CANDIDATES);
    for (int i = 0; i < count && i < MOST_CANDIDATES; i++) {
        if (candidates[i] == entity) {
            return faro_game_pick_type(game, move->id, index) == FARO_TYPE_ENTITY;
        }
    }
    return false;
}

void refuse_entity(stage *host, faro_id table, faro_entity entity) {
    faro_move move = {.picks = {entity}};
    const faro_content *content = host->match->content;
    faro_decision decision = faro_game_decision(host->match->game);
    bool is_asked = decision.seat == host->match->viewer && !decision.is_choice;
    for (int i = 0; is_asked && (move.id = faro_scene_move(content, decision.scene, i)) != 0; i++) {
        if (!faro_scene_move_is_command(content, decision.scene, move.id) &&
            faro_table_gesture(content, table, move.id)->clicks &&
            is_candidate(host->match->game, &move, 0, entity)) {
            refuse_move(host, move, 1);
            return;
        }
    }
}

void refuse_pick(stage *host, faro_move move, int index) {
    if (is_candidate(host->match->game, &move, index, move.picks[index])) {
        refuse_move(host, move, index + 1);
        return;
    }
    /* The game's own reason, if it has none of the content's, would give a serial number. */
    (void)faro_game_is_legal(host->match->game, &move);
    const char *reason = faro_game_error(host->match->game);
    stage_refuse(host, strchr(reason, '#') != NULL ? TR("That cannot be chosen.") : reason);
}
