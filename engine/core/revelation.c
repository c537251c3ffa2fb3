#include "core/revelation.h"

#include "base/hash.h"
#include "core/choice.h"
#include "core/game.h"
#include "core/recompute.h"
#include "core/signal_bus.h"
#include "core/visibility.h"

typedef struct inquiry {
    faro_game *trial;
    int seat;             /* that would take its move back */
    uint32_t last_serial; /* later entities were no secret, since they did not exist */
    uint8_t *knew;        /* by an entity's index, the seats that knew it and where it lay */
    revelation found;
} inquiry;

static void note(inquiry *asking, revelation found) {
    asking->found = found > asking->found ? found : asking->found;
}

static uint8_t seats_that_know(faro_game *game, const entity *of) {
    uint16_t place_index = entity_host_place(game, of);
    return place_seen_by(game, place_index) & place_order_seen_by(game, place_index);
}

static int candidate_entities(const faro_game *game, const faro_value **candidates) {
    choice open = game->state.choice ? choice_get(game) : (choice){0};
    *candidates = open.candidates;
    return open.type == FARO_TYPE_ENTITY ? open.count : 0;
}

static void take_stock(inquiry *asking) {
    faro_game *trial = asking->trial;
    asking->seat = trial->state.mover;
    asking->last_serial = trial->state.serial;
    for (uint16_t index = 1; index < trial->state.entity_top; index++) {
        const entity *each = &trial->entities[index];
        asking->knew[index] = entity_exists(each) ? seats_that_know(trial, each) : UINT8_MAX;
    }
    const faro_value *shown = NULL;
    for (int i = candidate_entities(trial, &shown) - 1; i >= 0; i--) {
        asking->knew[(uint16_t)shown[i]] |= (uint8_t)(1U << asking->seat);
    }
}

/* Whether `seats` learn something by seeing the entity. */
static bool is_news(const inquiry *asking, faro_entity handle, unsigned seats) {
    if (!handle || faro_entity_serial(handle) > asking->last_serial) {
        return false;
    }
    unsigned knew = asking->knew[(uint16_t)handle];
    return !(knew >> asking->seat & 1) &&
           seats & ~knew & ((1U << asking->trial->state.seat_count) - 1);
}

static void note_sight(inquiry *asking, faro_entity handle, unsigned seats, revelation how) {
    if (is_news(asking, handle, seats)) {
        unsigned everyone = (1U << asking->trial->state.seat_count) - 1;
        note(asking, asking->knew[(uint16_t)handle] & everyone ? REVEALED_OTHERS_CARD : how);
    }
}

/* A card may be seen on its way from one hidden place to another. */
static void look_at_events(inquiry *asking) {
    const observer *watching = asking->trial->observer;
    const core_names *core = &asking->trial->content->core;
    note(asking, watching->truncated ? REVEALED_UNKNOWN : REVEALED_NOTHING);
    for (int i = 0; i < watching->event_count; i++) {
        const logged_event *each = &watching->events[i];
        faro_id signal = each->event.signal;
        bool is_draw = signal == core->drawn->entry.id;
        if (is_draw || signal == core->moved->entry.id || signal == core->destroyed->entry.id) {
            note_sight(asking, each->event.fields[0], each->field_seen_by[0],
                       is_draw ? REVEALED_DRAW : REVEALED_CARD);
        }
    }
}

static void look_at_table(inquiry *asking) {
    faro_game *trial = asking->trial;
    for (uint16_t index = 1; index < trial->state.entity_top; index++) {
        const entity *each = &trial->entities[index];
        if (entity_exists(each) && is_news(asking, each->handle, UINT8_MAX)) {
            note_sight(asking, each->handle, seats_that_know(trial, each), REVEALED_CARD);
        }
    }
    const faro_value *shown = NULL;
    for (int i = candidate_entities(trial, &shown) - 1; i >= 0; i--) {
        note_sight(asking, shown[i], 1U << trial->state.mover, REVEALED_CARD);
    }
}

static bool was_rolled(const faro_game *before, const faro_game *after) {
    for (faro_id id = 1; id < before->content->names.counts[FARO_STREAM]; id++) {
        if (before->streams[id].count != after->streams[id].count) {
            return true;
        }
    }
    return false;
}

/* A profile follows a sum or a latest value back, but not these. */
static uint64_t hash_keepsakes(const faro_game *game) {
    uint64_t hash = 0;
    for (faro_id id = 1; id <= faro_count(game->content, FARO_STAT); id++) {
        const stat_rule *stat = stat_at(game->content, id);
        if (!stat->profile || stat->profile == FARO_PROFILE_SUM ||
            stat->profile == FARO_PROFILE_LATEST) {
            continue;
        }
        faro_value value = faro_entity_base_stat(game, faro_game_entity(game), id);
        const faro_value *items = stat->type.list ? list_items(game, value) : &value;
        int count = stat->type.list ? list_count(value) : 1;
        for (int i = 0; i < count; i++) {
            hash = hash_combine(hash_combine(hash, (uint64_t)id), (uint64_t)items[i]);
        }
    }
    return hash;
}

static void watch_moves(inquiry *asking, const history *past, int first) {
    faro_game *trial = asking->trial;
    take_stock(asking);
    trial->observer = past->witness;
    trial->state.attention |= ATTEND_OBSERVER;
    recompute_adopt_observer(trial);
    for (int i = first; i < past->count; i++) {
        /* An observer takes a few frames, so it may pass a limit that play did not. */
        if (!game_run_move(trial, &past->log[i])) {
            note(asking, REVEALED_UNKNOWN);
            break;
        }
        look_at_events(asking);
        look_at_table(asking);
    }
    trial->observer = NULL;
}

revelation revelation_since(faro_game *game, int index, bool minds_secrets) {
    const history *past = game->history;
    inquiry asking = {.trial = game->spare, .knew = past->knew};
    asking.trial->search = NULL;
    asking.trial->dice = DICE_ROLL;
    history_play_to(past, asking.trial, index);
    if (hash_keepsakes(asking.trial) != hash_keepsakes(game)) {
        note(&asking, REVEALED_KEEPSAKE);
    }
    if (minds_secrets) {
        note(&asking, was_rolled(asking.trial, game) ? REVEALED_LUCK : REVEALED_NOTHING);
        watch_moves(&asking, past, index);
    }
    return asking.found;
}
