#include "table/refusals.h"

#include "show/show.h"
#include "table/offers.h"
#include "theme.h"

#include <stdio.h>
#include <string.h>

enum { MOST_CANDIDATES = 1024 };

static void refuse(stage *host, const char *reason) {
    show_sound(host, "refuse");
    notice_show(&host->notice, reason, SCREEN_MIDDLE);
}

void refuse_move(const tabletop *table, stage *host, faro_move move, int pick_count) {
    faro_game *game = host->match->game;
    for (int i = pick_count; offer_pick_type(table, move.id, i) != FARO_TYPE_NONE; i++) {
        if (faro_game_candidates(game, &move, i, &move.picks[i], 1) != 0) {
            continue;
        }
        /* An earlier pick may fail a requirement, which is then the better reason. */
        char reason[160];
        (void)faro_game_is_legal(game, &move);
        (void)snprintf(reason, sizeof reason, "There is nothing to choose as the %s.",
                       offer_pick_name(table, move.id, i));
        bool lacks_pick = strstr(faro_game_error(game), "The move needs") != NULL;
        refuse(host, lacks_pick ? reason : faro_game_error(game));
        return;
    }
    (void)faro_game_is_legal(game, &move);
    refuse(host, faro_game_error(game));
}

static bool is_candidate(const tabletop *table, const faro_move *move, int index,
                         faro_entity entity) {
    faro_value candidates[MOST_CANDIDATES];
    int count = faro_game_candidates(table->played->game, move, index, candidates, MOST_CANDIDATES);
    for (int i = 0; i < count && i < MOST_CANDIDATES; i++) {
        if (candidates[i] == entity) {
            return offer_pick_type(table, move->id, index) == FARO_TYPE_ENTITY;
        }
    }
    return false;
}

void refuse_entity(const tabletop *table, stage *host, faro_entity entity) {
    faro_move move = {.picks = {entity}};
    for (int i = 0; tabletop_is_asked(table) &&
                    (move.id = faro_scene_move(host->match->content, table->plan.scene, i)) != 0;
         i++) {
        if (!offer_is_command(table, move.id) && offer_gesture(table, move.id)->clicks &&
            is_candidate(table, &move, 0, entity)) {
            refuse_move(table, host, move, 1);
            return;
        }
    }
}

void refuse_pick(const tabletop *table, stage *host, faro_move move, int index) {
    if (is_candidate(table, &move, index, move.picks[index])) {
        refuse_move(table, host, move, index + 1);
        return;
    }
    /* The game's own reason, if it has none of the content's, would give a serial number. */
    (void)faro_game_is_legal(host->match->game, &move);
    const char *reason = faro_game_error(host->match->game);
    refuse(host, strchr(reason, '#') != NULL ? "That cannot be chosen." : reason);
}
