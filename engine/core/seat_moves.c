/* Reading the text of a move without telling its seat a secret. */
#include <stdlib.h>
#include <string.h>

#include "core/fault.h"
#include "faro/seat.h"
#include "faro/tr.h"

static bool picks_hidden_entity(const faro_game *game, const faro_move *move, int seat) {
    for (int i = 0; i < FARO_MAX_PICKS; i++) {
        if (move->picks[i] && faro_game_pick_type(game, move->id, i) == FARO_TYPE_ENTITY &&
            !faro_entity_is_shown(game, move->picks[i], seat)) {
            return true;
        }
    }
    return false;
}

static bool names_hidden_entity(const faro_game *game, const char *reason, int seat) {
    for (const char *mark = strchr(reason, '#'); mark; mark = strchr(mark + 1, '#')) {
        faro_entity named = faro_game_find_serial(game, (uint32_t)strtoul(mark + 1, NULL, 10));
        if (named && !faro_entity_is_shown(game, named, seat)) {
            return true;
        }
    }
    return false;
}

/* A command can name any entity, so even the news that there is none of a name would tell. */
static bool can_name_any_entity(const faro_game *game, faro_id move) {
    bool takes_entity = false;
    for (int i = 0; i < FARO_MAX_PICKS; i++) {
        takes_entity |= faro_game_pick_type(game, move, i) == FARO_TYPE_ENTITY;
    }
    return takes_entity && faro_scene_move_is_command(faro_game_content(game),
                                                      faro_game_decision(game).scene, move);
}

faro_status faro_move_parse_for_seat(faro_game *game, faro_game *known, int seat, const char *text,
                                     faro_move *move) {
    if (seat == FARO_REFEREE) {
        return faro_move_parse(game, text, move);
    }
    bool legal = faro_move_parse(known, text, move) == FARO_OK;
    bool is_secret = picks_hidden_entity(known, move, seat);
    if (legal && !is_secret) {
        known = game;
        if (faro_game_is_legal(game, move)) {
            return FARO_OK;
        }
    }
    if (is_secret || can_name_any_entity(known, move->id) ||
        names_hidden_entity(known, faro_game_error(known), seat)) {
        return refuse(game, TR_NOOP("That is no legal move with what this seat can see."));
    }
    return known == game ? FARO_REFUSED : refuse(game, "%s", faro_game_error(known));
}
