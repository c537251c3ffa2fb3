#include "sim/sight.h"

#include <string.h>

#include "base/array.h"
#include "base/hash.h"
#include "base/memory.h"
#include "core/state.h"

enum { MOST_READ = 16, MOST_IN_A_ZONE = 512, VALUE_TEXT_SIZE = 256 };

typedef struct viewing {
    faro_game *game;
    int viewer;
    sight_depth depth;
    faro_entity target; /* that previews are aimed at */
    sight *into;
    int finding_count;
} viewing;

static void note(const viewing *view, fact seen) {
    sight *into = view->into;
    if (into && into->count == into->capacity) {
        fact *facts = array_reserve(faro_content_host(view->game->content), into->facts,
                                    &into->capacity, into->count + 1, sizeof *facts);
        into->out_of_memory |= !facts;
        into->facts = facts ? facts : into->facts;
    }
    if (into && into->count < into->capacity) {
        into->facts[into->count++] = seen;
    }
}

static uint64_t digest_of(uint64_t digest, const faro_value *values, int count) {
    for (int i = 0; i < count; i++) {
        digest = hash_combine(digest, (uint64_t)values[i]);
    }
    return digest;
}

/* A value that names an entity which the viewer cannot see tells only that there is one. */
static uint64_t add_value(const viewing *view, uint64_t digest, faro_type type, faro_value value) {
    int count = 1;
    const faro_value *items =
        type & FARO_TYPE_LIST ? faro_list_items(view->game, value, &count) : &value;
    bool of_entities = ((int)type & ~FARO_TYPE_LIST) == FARO_TYPE_ENTITY;
    for (int i = 0; i < count; i++) {
        bool is_seen = !of_entities || faro_entity_is_seen(view->game, items[i], view->viewer);
        digest = hash_combine(digest, is_seen ? (uint64_t)items[i] : 0);
    }
    return digest;
}

static uint64_t add_preview(const viewing *view, uint64_t digest, const faro_preview *of) {
    const faro_value parts[] = {of->action, of->definition,  of->base,      of->low,      of->high,
                                of->times,  of->least_times, of->cancelled, of->certainty};
    return add_value(view, digest_of(digest, parts, COUNT_OF(parts)), FARO_TYPE_ENTITY, of->target);
}

static void read_stats(viewing *view, faro_entity handle, bool with_texts) {
    const faro_game *game = view->game;
    const definition *of = definition_at(game->content, faro_entity_definition(game, handle));
    for (int slot = 1; slot < of->slot_count; slot++) {
        const stat_rule *stat = definition_stat(game->content, of, slot);
        faro_type type = public_type(stat->type);
        faro_value value = faro_entity_stat(game, handle, stat->entry.id);
        uint64_t digest = add_value(view, 0, type, value);
        if (with_texts) {
            faro_stat_step steps[MOST_READ];
            int count = faro_entity_explain(game, handle, stat->entry.id, steps, MOST_READ);
            for (int i = 1; i < count && i < MOST_READ; i++) {
                digest = hash_combine(digest, (uint64_t)steps[i].after);
            }
            view->finding_count += count;
        }
        if (with_texts && view->viewer == FARO_REFEREE) {
            char text[VALUE_TEXT_SIZE];
            (void)faro_value_format(game, type, value, text, sizeof text);
        }
        note(view, (fact){"the stat", stat->entry.name, handle, digest});
    }
}

static void read_texts(viewing *view, faro_entity handle) {
    const faro_game *game = view->game;
    faro_id definition_id = faro_entity_definition(game, handle);
    for (faro_id part = 1; part <= faro_count(game->content, FARO_FIELD); part++) {
        faro_preview previews[MOST_READ];
        int count =
            faro_game_preview(game, handle, definition_id, part, view->target, previews, MOST_READ);
        count = count < MOST_READ ? count : MOST_READ;
        uint64_t digest = 0;
        for (int i = 0; i < count; i++) {
            digest = add_preview(view, digest, &previews[i]);
        }
        view->finding_count += count;
        const field *read = field_at(game->content, part);
        if (read->form == FIELD_SCRIPT &&
            read->holders & kind_bit(faro_definition_kind(game->content, definition_id))) {
            note(view, (fact){"the preview", read->entry.name, handle, digest});
        }
    }
    faro_text text;
    faro_game_describe(game, handle, view->target, &text);
    note(view, (fact){"the description", "", handle, hash_text(text.text, strlen(text.text))});
    if (view->viewer == FARO_REFEREE) {
        faro_definition_describe(game->content, definition_id, &text);
    }
}

static void read_entity(viewing *view, faro_entity handle) {
    const faro_game *game = view->game;
    faro_value parts[] = {handle, faro_entity_definition(game, handle),
                          faro_entity_level(game, handle), faro_entity_owner(game, handle)};
    note(view, (fact){"the identity", "", handle, digest_of(0, parts, COUNT_OF(parts))});
    bool with_texts =
        view->depth == SIGHT_WITH_TEXTS || view->depth == faro_entity_definition(game, handle);
    read_stats(view, handle, with_texts);
    if (with_texts) {
        read_texts(view, handle);
    }
    for (faro_entity each = faro_entity_first_attachment(game, handle); each;
         each = faro_entity_next(game, each)) {
        read_entity(view, each);
    }
}

static void read_zone(viewing *view, faro_zone where) {
    const faro_game *game = view->game;
    faro_entity entities[MOST_IN_A_ZONE];
    int count = faro_zone_view(game, where, view->viewer, entities, MOST_IN_A_ZONE);
    int filled = count < MOST_IN_A_ZONE ? count : MOST_IN_A_ZONE;
    const char *name = faro_name(game->content, FARO_ZONE, faro_zone_id(game, where));
    note(view, (fact){"the zone", name, 0, digest_of((uint64_t)count, entities, filled)});
    for (int i = 0; i < filled; i++) {
        if (entities[i]) {
            read_entity(view, entities[i]);
        }
    }
}

static void read_decision(const viewing *view) {
    faro_decision now = faro_game_decision(view->game);
    faro_value parts[] = {now.seat, now.scene, now.is_choice, faro_game_result(view->game).winners};
    note(view, (fact){"the decision", "", 0, digest_of(0, parts, COUNT_OF(parts))});
    if (view->viewer == now.seat || view->viewer == FARO_REFEREE) {
        int count = 0;
        const faro_move *moves = faro_game_moves(view->game, &count);
        uint64_t digest = hash_combine((uint64_t)now.minimum, (uint64_t)now.maximum);
        for (int i = 0; i < count; i++) {
            digest = digest_of(digest + (uint64_t)moves[i].id, moves[i].picks, FARO_MAX_PICKS);
        }
        note(view, (fact){"the list of moves", "", 0, digest});
    }
}

/* What is said of an entity that has gone, such as where it lay in a pile, hides nothing now. */
static bool is_of_the_gone(const faro_game *game, const faro_event *event) {
    return signal_at(game->content, event->signal)->has_subject && event->fields[0] &&
           !faro_entity_exists(game, event->fields[0]);
}

static void read_events(const viewing *view) {
    for (int i = 0; i < faro_game_event_count(view->game); i++) {
        faro_event event;
        if (faro_game_event(view->game, i, view->viewer, &event) &&
            !is_of_the_gone(view->game, &event)) {
            faro_value parts[] = {event.signal, event.definition, event.cause,
                                  event.cause_definition};
            uint64_t digest = digest_of(0, parts, COUNT_OF(parts));
            note(view,
                 (fact){"the event", faro_name(view->game->content, FARO_SIGNAL, event.signal), 0,
                        digest_of(digest, event.fields, FARO_MAX_FIELDS)});
        }
    }
}

/* What the first aimed move is aimed at, if the viewer may know that, or else the first player. */
static faro_entity choose_target(faro_game *game, int viewer) {
    int count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    for (int i = 0; i < count && (viewer == FARO_REFEREE || viewer == faro_game_seat(game)); i++) {
        if (moves[i].picks[1] && faro_game_pick_type(game, moves[i].id, 1) == FARO_TYPE_ENTITY) {
            return moves[i].picks[1];
        }
    }
    return faro_game_player(game, 0);
}

static void read_table(viewing *view) {
    const faro_game *game = view->game;
    read_decision(view);
    for (int seat = -1; seat < faro_game_seat_count(game); seat++) {
        read_entity(view, seat < 0 ? faro_game_entity(game) : faro_game_player(game, seat));
    }
    for (faro_zone where = 1; where < game->content->place_count; where++) {
        read_zone(view, where);
    }
    int metrics = faro_metric_count(game->content, faro_game_scenario(game));
    for (int i = 0; view->viewer == FARO_REFEREE && i < metrics; i++) {
        note(view, (fact){"a metric", "", 0, (uint64_t)faro_game_metric(game, i)});
    }
}

int sight_take(faro_game *game, int viewer, sight_depth depth, sight *into) {
    viewing view = {game, viewer, depth, choose_target(game, viewer), into, 0};
    if (into) {
        into->count = 0;
    }
    if (depth != SIGHT_OF_EVENTS) {
        read_table(&view);
    }
    if (depth == SIGHT_OF_EVENTS || viewer == FARO_REFEREE) {
        read_events(&view);
    }
    note(&view, (fact){"how much there is", "", 0, 0});
    return view.finding_count;
}

const fact *sight_difference(const sight *left, const sight *right) {
    for (int i = 0; i < left->count && i < right->count; i++) {
        const fact *one = &left->facts[i];
        const fact *other = &right->facts[i];
        if (one->digest != other->digest || one->name != other->name ||
            one->subject != other->subject) {
            return one;
        }
    }
    return NULL;
}

bool reads_as_nothing(const faro_game *game, faro_entity stale) {
    bool has_something = faro_entity_exists(game, stale) || faro_entity_definition(game, stale) ||
                         faro_entity_owner(game, stale) || faro_entity_zone(game, stale) ||
                         faro_entity_position(game, stale) || faro_entity_level(game, stale) ||
                         faro_entity_next(game, stale) ||
                         faro_entity_first_attachment(game, stale) ||
                         faro_game_find_serial(game, faro_entity_serial(stale));
    for (faro_id stat = 1; stat <= faro_count(game->content, FARO_STAT); stat++) {
        has_something |=
            faro_entity_stat(game, stale, stat) || faro_entity_base_stat(game, stale, stat);
    }
    faro_text text;
    faro_game_describe(game, stale, stale, &text);
    return !has_something && !text.text[0];
}
