#include "sim/move_key.h"

#include "base/hash.h"
#include "core/entities.h"
#include "core/visibility.h"

/* A choice shows its candidates, wherever they lie. */
static bool is_face_down(const faro_game *game, const entity *of, const place_rule *where) {
    return of->place && where->zone->contents.audience != SEEN_BY_ALL && !game->state.choice &&
           !seat_is_among(game->state.mover, place_seen_by(state_borrow(game), of->place));
}

/* A card that the mover cannot see goes by where it lies, which is all that they know of it. What
 * is in play, or has changed, is told from its like by its serial. */
static uint64_t entity_key(const faro_game *game, const entity *of) {
    const place_rule *where = &game->content->places[of->place];
    if (is_face_down(game, of, where)) {
        return hash_combine(where->zone->entry.hash + (uint64_t)where->seat,
                            (uint64_t)faro_entity_position(game, of->handle));
    }
    if (where->in_play || of->area != AREA_CONTENT || of->attachments.count || where->zone->rows) {
        return faro_entity_serial(of->handle);
    }
    uint64_t place_hash = where->zone->entry.hash + (uint64_t)where->seat;
    return hash_combine(of->source->entry.hash + of->level, place_hash);
}

uint64_t move_key(const faro_game *game, const faro_move *move) {
    uint64_t key = move_at(game->content, move->id)->entry.hash;
    for (int i = 0; i < FARO_MAX_PICKS; i++) {
        faro_value picked = move->picks[i];
        if (!picked) {
            continue;
        }
        faro_type type = faro_game_pick_type(game, move->id, i);
        uint64_t part = (uint64_t)picked;
        if (type == FARO_TYPE_ENTITY) {
            part = entity_key(game, entity_at(game, picked));
        } else if (type == FARO_TYPE_DEFINITION || type == FARO_TYPE_WORD) {
            faro_category category = type == FARO_TYPE_WORD ? FARO_WORD : FARO_DEFINITION;
            part = entry_or_blank(game->content, category, picked)->hash;
        }
        key = hash_combine(key + (uint64_t)i, part);
    }
    return key;
}

const faro_move *move_with_key(faro_game *game, uint64_t key) {
    int count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    for (int i = 0; i < count; i++) {
        if (move_key(game, &moves[i]) == key) {
            return &moves[i];
        }
    }
    return NULL;
}
