/* The check "views": what a seat sees is the same whatever the hidden part is. */
#include <string.h>

#include "core/event_order.h"
#include "core/visibility.h"
#include "sim/checker.h"

enum { VIEW_PERIOD = 4, TEXT_PERIOD = 64, TEXT_OFFSET = 32 };
enum { MOVED_SUBJECT, MOVED_FROM, MOVED_TO };

static const fact *compare_sights(faro_checker *checker, int seat, sight_depth depth) {
    (void)sight_take(checker->game, seat, depth, &checker->sights[0]);
    (void)sight_take(checker->imagined, seat, depth, &checker->sights[1]);
    return sight_difference(&checker->sights[0], &checker->sights[1]);
}

static bool leaks(faro_checker *checker, int seat, const fact *told) {
    char name[NAME_SIZE];
    (void)violate(checker, FARO_CHECK_VIEWS,
                  "%s%s%s%s%s%s depends on what is hidden from seat %d, who sees it", told->what,
                  *told->name ? " \"" : "", told->name, *told->name ? "\"" : "",
                  told->subject ? " of " : "",
                  told->subject ? entity_text(checker->game, told->subject, name) : "", seat);
    return blame(checker, faro_entity_definition(checker->game, told->subject));
}

static uint64_t hash_of_fork(faro_checker *checker, const faro_game *game, int seat) {
    (void)faro_game_fork_for_seat(checker->scratch, game, seat, 0);
    return faro_game_hash(checker->scratch);
}

static bool check_seat(faro_checker *checker, int seat, uint64_t deal) {
    const faro_game *game = checker->game;
    /* The locals of another seat's waiting script cannot be dealt afresh. */
    if (game->state.choice && seat != faro_game_seat(game)) {
        return true;
    }
    (void)faro_game_fork_for_seat(checker->imagined, game, seat, deal);
    checker->cases[FARO_CHECK_VIEWS]++;
    bool with_texts = checker->options.thorough || is_sampled(checker, TEXT_PERIOD, TEXT_OFFSET);
    const fact *told = compare_sights(checker, seat, with_texts ? checker->depth : SIGHT_PLAIN);
    if (told) {
        return leaks(checker, seat, told);
    }
    return hash_of_fork(checker, game, seat) == hash_of_fork(checker, checker->imagined, seat) ||
           violate(checker, FARO_CHECK_VIEWS,
                   "a fork for seat %d depends on what is hidden from that seat", seat);
}

/* Each seat has a deal of its own, so that a thorough checker repeats whatever a sample found. */
static uint64_t deal_for(const faro_checker *checker, int seat) {
    return checker->dice.key + (uint64_t)seat;
}

bool check_views(faro_checker *checker) {
    if (!checker->options.thorough && !is_sampled(checker, VIEW_PERIOD, 0)) {
        return true;
    }
    int seat_count = faro_game_seat_count(checker->game);
    int sampled = (int)(checker->dice.key % (uint64_t)seat_count);
    for (int seat = 0; seat < seat_count; seat++) {
        if ((checker->options.thorough || seat == sampled) &&
            !check_seat(checker, seat, deal_for(checker, seat))) {
            return false;
        }
    }
    return true;
}

/* ---- Events ---- */

void views_apply(faro_checker *checker, const faro_move *move) {
    faro_game *game = checker->game;
    if (!is_checked(checker, FARO_CHECK_VIEWS) || !game->observer) {
        return;
    }
    for (int index = 1; index < game->state.entity_top; index++) {
        checker->seen_by[index] = entity_seen_by(game, &game->entities[index]);
    }
    checker->serial_before = game->state.serial;
    int seat = (int)(checker->dice.key % (uint64_t)faro_game_seat_count(game));
    if (game->state.choice ||
        (!checker->options.thorough && !is_sampled(checker, VIEW_PERIOD, 1))) {
        return;
    }
    /* The same dice, so that only what is hidden differs. */
    faro_game *imagined = checker->imagined;
    (void)faro_game_fork_for_seat(imagined, game, seat, deal_for(checker, seat));
    imagined->state.seed = game->state.seed;
    memcpy(imagined->streams, game->streams,
           (size_t)game->content->names.counts[FARO_STREAM] * sizeof *game->streams);
    if (faro_game_apply(imagined, move) == FARO_OK) {
        checker->imagining_seat = seat;
    }
}

/* What depends on a condition may have been seen for a moment. */
static uint8_t may_have_seen(faro_game *game, faro_zone where) {
    bool varies = where && game->content->places[where].zone->contents.audience == SEEN_IF;
    return varies ? UINT8_MAX : place_seen_by(game, (uint16_t)where);
}

static void trace_sightings(faro_checker *checker) {
    faro_game *game = checker->game;
    for (int index = 1; index < game->state.entity_top; index++) {
        const entity *each = &game->entities[index];
        bool is_new = faro_entity_serial(each->handle) > checker->serial_before;
        checker->seen_by[index] =
            (uint8_t)((is_new ? 0 : checker->seen_by[index]) | may_have_seen(game, each->place));
    }
    faro_event event;
    for (int i = 0; faro_game_event(game, i, FARO_REFEREE, &event); i++) {
        if (event.signal == game->content->core.moved->entry.id) {
            checker->seen_by[entity_index(entity_at(game, event.fields[MOVED_SUBJECT]))] |=
                may_have_seen(game, event.fields[MOVED_FROM]) |
                may_have_seen(game, event.fields[MOVED_TO]);
        }
    }
}

static bool was_hidden(const faro_checker *checker, faro_entity handle, int seat) {
    const entity *of = entity_at(checker->game, handle);
    return entity_exists(of) && !seat_is_among(seat, checker->seen_by[entity_index(of)]);
}

/* An entity that the seat's form of an event gives away, or 0. */
static faro_entity given_away(const faro_checker *checker, int index, int seat) {
    faro_event truth;
    faro_event seen;
    int logged = event_told_at(checker->game, index, seat);
    if (!faro_game_event(checker->game, logged, FARO_REFEREE, &truth) ||
        !faro_game_event(checker->game, index, seat, &seen)) {
        return 0;
    }
    if (was_hidden(checker, truth.cause, seat) && (seen.cause || seen.cause_definition)) {
        return truth.cause;
    }
    const signal_rule *signal = signal_at(checker->content, truth.signal);
    for (int i = 0; i < signal->fields.count; i++) {
        bool is_told = seen.fields[i] || seen.field_definitions[i] ||
                       (i == 0 && signal->has_subject && seen.definition);
        if (signal->fields.items[i].info.type == FARO_TYPE_ENTITY && is_told &&
            was_hidden(checker, truth.fields[i], seat)) {
            return truth.fields[i];
        }
    }
    return 0;
}

/* Whether the move showed the seat a card from a place that it does not know in full. */
static bool reveals_a_card(const faro_game *game, int seat) {
    faro_event event;
    for (int i = 0; i < faro_game_event_count(game); i++) {
        if (faro_game_event(game, i, seat, &event) &&
            event.signal == game->content->core.moved->entry.id && event.fields[MOVED_SUBJECT] &&
            faro_zone_sight(game, event.fields[MOVED_FROM], seat) != FARO_SEEN) {
            return true;
        }
    }
    return false;
}

/* A move that leaves the seat no wiser in any other way must not do so by its events. */
static bool compare_events(faro_checker *checker) {
    int seat = checker->imagining_seat;
    if (seat == FARO_NO_SEAT || reveals_a_card(checker->game, seat) ||
        reveals_a_card(checker->imagined, seat)) {
        return true;
    }
    checker->cases[FARO_CHECK_VIEWS]++;
    const fact *told = compare_sights(checker, seat, SIGHT_OF_EVENTS);
    fact event = told ? *told : (fact){0};
    return !told || compare_sights(checker, seat, SIGHT_PLAIN) || leaks(checker, seat, &event);
}

bool check_events(faro_checker *checker) {
    const faro_game *game = checker->game;
    if (!game->observer || faro_game_events_truncated(game)) {
        return true;
    }
    trace_sightings(checker);
    for (int i = 0; i < faro_game_event_count(game); i++) {
        for (int seat = 0; seat < faro_game_seat_count(game); seat++) {
            char name[NAME_SIZE];
            faro_event event;
            faro_entity hidden = given_away(checker, i, seat);
            if (hidden && faro_game_event(game, i, seat, &event)) {
                return violate(checker, FARO_CHECK_VIEWS,
                               "the event \"%s\" names %s to seat %d, from whom it is hidden",
                               faro_name(game->content, FARO_SIGNAL, event.signal),
                               entity_text(game, hidden, name), seat);
            }
        }
    }
    return compare_events(checker);
}
