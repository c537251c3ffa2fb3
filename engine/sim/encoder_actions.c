/* Turns actions into moves. The legal moves form a tree, with a level for each pick. An action
 * names a branch by the definition that it picks, and an ordinal tells apart the branches that
 * share one. So every legal move can be reached, from a list of actions that never changes. */
#include <stdlib.h>
#include <string.h>

#include "faro/seat.h"
#include "faro/show.h"
#include "sim/encoder.h"

/* The legal moves that begin as a draft does. */
typedef struct branches {
    const faro_draft *draft;
    const faro_game *game;
    const faro_move *next;
    const faro_move *end;
    bool skips_free;
} branches;

static branches branches_of(const faro_encoder *encoder, faro_game *game, const faro_draft *draft) {
    int count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    branches found = {draft, game, moves, moves + count};
    for (int i = 0; i < count && !encoder->free_moves && !found.skips_free; i++) {
        found.skips_free = !move_at(game->content, moves[i].id)->info.free;
    }
    return found;
}

static const faro_move *next_branch(branches *of) {
    const faro_move *begun = &of->draft->move;
    size_t settled_size = (size_t)of->draft->settled * sizeof begun->picks[0];
    while (of->next != of->end) {
        const faro_move *move = of->next++;
        faro_move_info info = move_at(of->game->content, move->id)->info;
        bool follows =
            move->id == begun->id && memcmp(move->picks, begun->picks, settled_size) == 0;
        if (!info.console && (begun->id ? follows : !info.free || !of->skips_free)) {
            return move;
        }
    }
    return NULL;
}

const definition *shown_definition(const faro_game *game, faro_type type, faro_value value,
                                   int viewer) {
    if (type == FARO_TYPE_ENTITY && faro_entity_is_shown(game, value, viewer)) {
        return entity_at(game, value)->source;
    }
    return definition_at(game->content, type == FARO_TYPE_DEFINITION ? value : 0);
}

/* The action that leads to a move's pick at that level. Past its last pick there is only one
 * branch, so it does not matter which action that has. */
static int action_of(const faro_encoder *encoder, const faro_game *game, const faro_move *move,
                     int level) {
    const move_actions *of_move = encoder->moves[move->id];
    const pick_actions *actions = &of_move->picks[level];
    faro_type type = faro_game_pick_type(game, move->id, level);
    faro_value value = move->picks[level];
    if (actions->other == NOT_LAID_OUT || (!type && of_move->plain != NOT_LAID_OUT)) {
        return level ? NEXT_PAGE : of_move->plain;
    }
    if (!value && type != FARO_TYPE_NUMBER && type != FARO_TYPE_BOOLEAN) {
        return actions->none;
    }
    if (type == FARO_TYPE_WORD && actions->first_word != NOT_LAID_OUT) {
        return actions->first_word + (int)value - 1;
    }
    const definition *picked = shown_definition(game, type, value, faro_game_seat(game));
    int own = bag_place(encoder, &actions->definitions, picked);
    return own != NOT_LAID_OUT ? own : actions->other;
}

/* ---- Picks that share an action ---- */

faro_entity shown_attachment(const faro_game *game, faro_entity from) {
    while (from && faro_definition_is_hidden(game->content, faro_entity_definition(game, from))) {
        from = faro_entity_next(game, from);
    }
    return from;
}

/* Whether it is a card that the seat could mistake for another of its pile. */
static bool is_plain(const faro_game *game, faro_entity handle) {
    const place_rule *where = &game->content->places[entity_at(game, handle)->place];
    return faro_entity_is_shown(game, handle, faro_game_seat(game)) &&
           entity_at(game, handle)->place && !where->in_play && !where->zone->rows &&
           !shown_attachment(game, faro_entity_first_attachment(game, handle));
}

static bool look_alike(const faro_game *game, faro_entity left, faro_entity right) {
    const entity *first = entity_at(game, left);
    const entity *second = entity_at(game, right);
    if (first->source != second->source || first->level != second->level ||
        first->place != second->place || !is_plain(game, left) || !is_plain(game, right)) {
        return false;
    }
    faro_id stat = 0;
    for (int i = 0; (stat = faro_definition_stat_at(game->content, first->source->entry.id, i));
         i++) {
        if (faro_entity_stat(game, left, stat) != faro_entity_stat(game, right, stat) &&
            faro_stat_is_shown(game->content, stat, faro_game_seat(game))) {
            return false;
        }
    }
    return true;
}

/* A face-down card goes by where it lies, after the rest, since the order of the list may follow
 * what it is. */
static int64_t order_of(const faro_game *game, faro_type type, faro_value value, int index) {
    if (type != FARO_TYPE_ENTITY || faro_entity_is_shown(game, value, faro_game_seat(game))) {
        return index;
    }
    int64_t place_index = entity_host_place(game, entity_at(game, value));
    return ((place_index + 1) << 32) + faro_entity_position(game, value);
}

static int compare_orders(const void *left, const void *right) {
    const alternative *first = left;
    const alternative *second = right;
    int64_t gap =
        first->order != second->order ? first->order - second->order : first->value - second->value;
    return (gap > 0) - (gap < 0);
}

int encoder_list_alternatives(faro_encoder *encoder, faro_game *game, const faro_draft *draft) {
    alternative *found = encoder->alternatives;
    faro_type type = faro_game_pick_type(game, draft->move.id, draft->settled);
    branches open = branches_of(encoder, game, draft);
    int count = 0;
    for (const faro_move *move = NULL; (move = next_branch(&open));) {
        faro_value value = move->picks[draft->settled];
        bool is_new = action_of(encoder, game, move, draft->settled) == draft->narrowed_by;
        for (int i = count - 1; is_new && i >= 0; i--) {
            is_new = found[i].value != value &&
                     (type != FARO_TYPE_ENTITY || !look_alike(game, found[i].value, value));
        }
        if (is_new) {
            found[count] = (alternative){value, order_of(game, type, value, count)};
            count++;
        }
    }
    qsort(found, (size_t)count, sizeof *found, compare_orders);
    return count;
}

/* ---- Drafts ---- */

bool encoder_fits(const faro_encoder *encoder, const faro_game *game) {
    return game->content == encoder->content && faro_game_seat_count(game) == encoder->seat_count;
}

bool draft_is_open(const faro_encoder *encoder, const faro_draft *draft) {
    return !draft->is_complete && draft->settled >= 0 && draft->settled < FARO_MAX_PICKS &&
           draft->page >= 0 && draft->page <= encoder->content->limits.options / ORDINAL_COUNT;
}

static void settle(faro_draft *draft, faro_value picked) {
    draft->move.picks[draft->settled++] = picked;
    draft->is_complete = draft->settled == FARO_MAX_PICKS;
    draft->narrowed_by = 0;
    draft->page = 0;
}

/* The action that all the open branches share, or 0 if they differ. */
static int only_action(const faro_encoder *encoder, faro_game *game, const faro_draft *draft) {
    branches open = branches_of(encoder, game, draft);
    int shared = 0;
    for (const faro_move *move = NULL; (move = next_branch(&open));) {
        int each = action_of(encoder, game, move, draft->settled);
        if (shared && each != shared) {
            return 0;
        }
        shared = each;
    }
    return shared;
}

static void settle_what_is_forced(faro_encoder *encoder, faro_game *game, faro_draft *draft) {
    while (!draft->is_complete) {
        if (!draft->narrowed_by) {
            draft->narrowed_by = only_action(encoder, game, draft);
        }
        if (!draft->narrowed_by || encoder_list_alternatives(encoder, game, draft) != 1) {
            return;
        }
        settle(draft, encoder->alternatives[0].value);
    }
}

/* How many alternatives there are, from the draft's page on. */
static int alternatives_left(faro_encoder *encoder, faro_game *game, const faro_draft *draft) {
    return encoder_list_alternatives(encoder, game, draft) - draft->page * ORDINAL_COUNT;
}

int faro_encoder_mask(faro_encoder *encoder, faro_game *game, const faro_draft *draft, bool *mask) {
    memset(mask, 0, (size_t)encoder->action_count * sizeof *mask);
    int count = 0;
    if (!encoder_fits(encoder, game) || !draft_is_open(encoder, draft)) {
        return 0;
    }
    if (draft->narrowed_by) {
        for (int left = alternatives_left(encoder, game, draft);
             count < left && count <= NEXT_PAGE;) {
            mask[count++] = true;
        }
        return count;
    }
    branches open = branches_of(encoder, game, draft);
    for (const faro_move *move = NULL; (move = next_branch(&open));) {
        bool *allowed = &mask[action_of(encoder, game, move, draft->settled)];
        count += !*allowed;
        *allowed = true;
    }
    return count;
}

static bool take_ordinal(faro_encoder *encoder, faro_game *game, faro_draft *draft, int ordinal) {
    if (ordinal < 0 || ordinal > NEXT_PAGE || ordinal >= alternatives_left(encoder, game, draft)) {
        return false;
    }
    if (ordinal == NEXT_PAGE) {
        draft->page++;
    } else {
        settle(draft, encoder->alternatives[draft->page * ORDINAL_COUNT + ordinal].value);
    }
    return true;
}

static bool take_branch(const faro_encoder *encoder, faro_game *game, faro_draft *draft,
                        int taken) {
    branches open = branches_of(encoder, game, draft);
    for (const faro_move *move = NULL; (move = next_branch(&open));) {
        if (action_of(encoder, game, move, draft->settled) == taken) {
            draft->move.id = move->id;
            draft->narrowed_by = taken;
            return true;
        }
    }
    return false;
}

faro_status faro_encoder_take(faro_encoder *encoder, faro_game *game, faro_draft *draft,
                              int action_index) {
    bool is_taken = encoder_fits(encoder, game) && draft_is_open(encoder, draft) &&
                    (draft->narrowed_by ? take_ordinal(encoder, game, draft, action_index)
                                        : take_branch(encoder, game, draft, action_index));
    if (!is_taken) {
        return FARO_REFUSED;
    }
    settle_what_is_forced(encoder, game, draft);
    return FARO_OK;
}
