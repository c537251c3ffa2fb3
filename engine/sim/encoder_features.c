/* Fills an observation. It reads nothing that the seat may not see. */
#include <string.h>

#include "faro/seat.h"
#include "sim/encoder.h"

typedef struct observation {
    faro_encoder *encoder;
    faro_game *game;
    int seat;
    float *features;
} observation;

static float to_float(faro_number number) {
    return (float)faro_number_to_double(number);
}

/* A sum saturates, as the game's own numbers do. */
static void add_to(const observation *seen, int place_index, float amount) {
    if (place_index != NOT_LAID_OUT && amount != 0) {
        const faro_feature *bounds = &seen->encoder->features[place_index];
        float sum = seen->features[place_index] + amount;
        seen->features[place_index] = sum < bounds->low    ? bounds->low
                                      : sum > bounds->high ? bounds->high
                                                           : sum;
    }
}

static void count_in(const observation *seen, const bag *in, faro_type type, faro_value value) {
    const definition *of = shown_definition(seen->game, type, value, seen->seat);
    add_to(seen, bag_place(seen->encoder, in, of), 1);
}

/* A number or a boolean as it is, and anything else as the id of its word or definition. */
static float value_as_feature(const observation *seen, faro_type type, faro_value value) {
    if (type == FARO_TYPE_NUMBER) {
        return to_float(value);
    }
    if (type == FARO_TYPE_ENTITY) {
        return (float)shown_definition(seen->game, type, value, seen->seat)->entry.id;
    }
    return (float)value;
}

static float counter_of(const faro_game *game, faro_entity attachment) {
    const stat_rule *counter = kind_at(game->content, entity_at(game, attachment)->kind)->counter;
    bool is_shown = counter && faro_stat_is_shown(game->content, counter->entry.id, 0);
    return is_shown ? to_float(faro_entity_stat(game, attachment, counter->entry.id)) : 1;
}

/* `row` is NULL for an entity that only counts in the sums. */
static void observe_stats(const observation *seen, const section *in, faro_entity handle,
                          float *row) {
    for (int i = 0; i < in->column_count; i++) {
        const column *each = &in->columns[i];
        faro_value value = faro_entity_stat(seen->game, handle, each->stat->entry.id);
        if (!value) {
            continue;
        }
        float feature = value_as_feature(seen, each->stat->type.base, value);
        add_to(seen, each->total, feature);
        if (each->values) {
            count_in(seen, each->values, each->stat->type.base, value);
        }
        if (row) {
            row[i] = feature;
        }
    }
}

static void observe_attachments(const observation *seen, const section *in, faro_entity host,
                                float *pairs) {
    const faro_game *game = seen->game;
    faro_entity each = shown_attachment(game, faro_entity_first_attachment(game, host));
    for (int i = 0; each; i++, each = shown_attachment(game, faro_entity_next(game, each))) {
        const definition *of = entity_at(game, each)->source;
        float counter = counter_of(game, each);
        add_to(seen, bag_place(seen->encoder, &in->attached, of), counter);
        if (pairs && i < ROW_ATTACHMENTS) {
            *pairs++ = (float)of->entry.id;
            *pairs++ = counter;
        }
    }
}

static void observe_entity(const observation *seen, const section *in, faro_entity handle,
                           int row_index) {
    const entity *of = entity_at(seen->game, handle);
    add_to(seen, bag_place(seen->encoder, &in->held, of->source), 1);
    float *row = NULL;
    if (row_index >= 0 && row_index < in->row_count) {
        row = seen->features + in->first_row + (ptrdiff_t)row_index * row_size(in);
        *row++ = (float)of->source->entry.id;
        *row++ = (float)of->level;
    }
    if (row || (in->zone && in->zone->in_play)) {
        observe_stats(seen, in, handle, row);
        observe_attachments(seen, in, handle, row ? row + in->column_count : NULL);
    }
}

static void observe_zone(const observation *seen, const section *in, faro_zone shown) {
    const faro_game *game = seen->game;
    add_to(seen, in->count, (float)faro_zone_count(game, shown));
    faro_entity each = faro_zone_first(game, shown);
    faro_sight sight = each ? faro_zone_sight(game, shown, seen->seat) : FARO_UNSEEN;
    for (int i = 0; sight != FARO_UNSEEN && each; i++, each = faro_entity_next(game, each)) {
        int position = in->zone->rows ? faro_entity_position(game, each) : i;
        observe_entity(seen, in, each, sight == FARO_SEEN ? position : NOT_LAID_OUT);
    }
}

static void observe_section(const observation *seen, const section *in) {
    int seat = (seen->seat + in->seat_offset) % seen->encoder->seat_count;
    if (in->zone) {
        observe_zone(seen, in, faro_zone_of(seen->game, in->zone->entry.id, seat < 0 ? 0 : seat));
    } else if (in->seat_offset == FARO_NO_SEAT) {
        observe_entity(seen, in, faro_game_entity(seen->game), 0);
    } else {
        observe_entity(seen, in, faro_game_player(seen->game, seat), 0);
    }
}

static void observe_choice(const observation *seen, const faro_decision *now) {
    const decision_features *asked = &seen->encoder->asked;
    const int details[] = {1, now->minimum, now->maximum, now->picked_count, now->purpose};
    for (int i = 0; i < COUNT_OF(details); i++) {
        add_to(seen, asked->choice + i, (float)details[i]);
    }
    count_in(seen, &asked->cause, FARO_TYPE_ENTITY, now->cause);
    for (int i = 0; i < now->picked_count; i++) {
        count_in(seen, &asked->picked, now->type, now->picked[i]);
    }
}

/* An entity is told by its position, from 1, and its level, as far as the seat knows them. */
static void observe_alternative(const observation *seen, faro_type type, faro_value value,
                                float *pair) {
    const faro_game *game = seen->game;
    if (type != FARO_TYPE_ENTITY) {
        pair[0] = value_as_feature(seen, type, value);
        return;
    }
    bool is_shown = faro_entity_is_shown(game, value, seen->seat);
    faro_zone lies_in = faro_entity_zone(game, value);
    if (lies_in && (!is_shown || faro_zone_sight(game, lies_in, seen->seat) == FARO_SEEN)) {
        pair[0] = (float)faro_entity_position(game, value) + 1;
    }
    pair[1] = is_shown ? (float)faro_entity_level(game, value) : 0;
}

static void observe_draft(const observation *seen, const faro_draft *draft) {
    faro_encoder *encoder = seen->encoder;
    faro_id move = draft->move.id;
    add_to(seen, encoder->asked.moves + move - 1, 1);
    for (int i = 0; i < draft->settled; i++) {
        count_in(seen, &encoder->asked.picked, faro_game_pick_type(seen->game, move, i),
                 draft->move.picks[i]);
    }
    int count = draft->narrowed_by ? encoder_list_alternatives(encoder, seen->game, draft) : 0;
    faro_type type = faro_game_pick_type(seen->game, move, draft->settled);
    int first = draft->page * ORDINAL_COUNT;
    if (first < count) {
        count_in(seen, &encoder->asked.picked, type, encoder->alternatives[first].value);
    }
    float *pair = seen->features + encoder->asked.ordinals;
    for (int i = first; i < count && i < first + ORDINAL_COUNT; i++, pair += 2) {
        observe_alternative(seen, type, encoder->alternatives[i].value, pair);
    }
}

static void observe_decision(const observation *seen, const faro_draft *draft) {
    const decision_features *asked = &seen->encoder->asked;
    faro_decision now = faro_game_decision(seen->game);
    add_to(seen, asked->seats + seen->seat, 1);
    add_to(seen, now.scene ? asked->scenes + now.scene - 1 : NOT_LAID_OUT, 1);
    if (now.seat != seen->seat) {
        return;
    }
    add_to(seen, asked->to_move, 1);
    if (now.is_choice) {
        observe_choice(seen, &now);
    }
    if (draft_is_open(seen->encoder, draft) &&
        move_at(seen->encoder->content, draft->move.id)->entry.id) {
        observe_draft(seen, draft);
    }
}

faro_status faro_encoder_observe(faro_encoder *encoder, faro_game *game, int seat,
                                 const faro_draft *draft, float *features) {
    memset(features, 0, (size_t)encoder->feature_count * sizeof *features);
    if (!encoder_fits(encoder, game) || seat < 0 || seat >= encoder->seat_count) {
        return FARO_REFUSED;
    }
    const observation seen = {encoder, game, seat, features};
    observe_decision(&seen, draft);
    for (int i = 0; i < encoder->section_count; i++) {
        observe_section(&seen, &encoder->sections[i]);
    }
    return FARO_OK;
}
