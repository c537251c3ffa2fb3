#include "table/playback.h"

#include "faro/names.h"
#include "match/wording.h"
#include "show/show.h"
#include "table/spread.h"
#include "table/tabletop.h"

#include <math.h>
#include <string.h>

#include "for_each.h"

#define SLOWEST_PACE 0.07F
/* The flights of one move begin within about this long, however many there are. */
#define FLIGHTS_SECONDS 1.1F

static bool is_signal(const match *played, const faro_event *event, const char *name) {
    return strcmp(faro_full_name(played->content, FARO_SIGNAL, event->signal), name) == 0;
}

bool playback_locate(void *self, const stage *host, faro_entity entity, faro_ui_rect *rect) {
    const tabletop *table = self;
    const piece *found = pieces_find(&table->pieces, entity);
    const plot *plate = plan_find_plate(&table->plan, entity);
    const plot *slots = plan_find_zone(&table->plan, zone_of_slot(host->match, entity));
    if (found != NULL && found->now.presence > 0) {
        *rect = tile_rect(found->now.centre, found->now.width);
    } else if (plate != NULL) {
        *rect = plate->rect;
    } else if (slots != NULL) {
        *rect = spread_slot(slots, host->match, faro_entity_position(host->match->game, entity));
    } else {
        return false;
    }
    return true;
}

/* ---- Cards ---- */

/* What arrives where the viewer cannot see is forgotten. */
static void identify(tabletop *table, piece *arrived, const faro_event *event) {
    const faro_game *game = table->played->game;
    bool is_known = faro_zone_sight(game, arrived->zone, table->viewer) != FARO_UNSEEN;
    faro_entity entity = is_known ? event->fields[0] : 0;
    arrived->has_face &= arrived->entity == entity;
    arrived->entity = entity;
    arrived->definition = entity != 0 ? event->definition : 0;
    arrived->likeness = entity != 0 ? arrived->likeness : 0;
    for (int i = 0; i < table->pieces.count && entity != 0; i++) {
        const piece *each = &table->pieces.items[i];
        if (each != arrived && each->zone == arrived->zone &&
            each->definition == arrived->definition) {
            arrived->likeness = each->likeness;
        }
    }
    bool stays = entity != 0 && faro_entity_zone(game, entity) == arrived->zone;
    arrived->slot = stays && faro_zone_slot(game, arrived->zone, 0) != 0
                        ? faro_entity_position(game, entity)
                        : 0;
}

static const beat *next_flight(const tabletop *table) {
    const playback *shown = &table->playback;
    for (int i = shown->next; i < shown->count; i++) {
        if (is_signal(table->played, &shown->beats[i].event, FARO_SIGNAL_MOVED)) {
            return &shown->beats[i];
        }
    }
    return NULL;
}

static float act_moved(tabletop *table, stage *host, const beat *now) {
    const faro_value *fields = now->event.fields;
    piece *moved = fields[1] == fields[2]
                       ? NULL
                       : pieces_move(&table->pieces, fields[0], fields[1], fields[2]);
    if (moved == NULL) {
        return 0;
    }
    identify(table, moved, &now->event);
    const plot *to = plan_find_zone(&table->plan, fields[2]);
    const beat *next = next_flight(table);
    bool ends_a_run = next == NULL || next->event.fields[2] != fields[2];
    if (to != NULL && ends_a_run && to->widget.style != FARO_AS_FAN) {
        stage_sound(host, to->widget.style == FARO_AS_STACK ? "card_discard" : "card_play");
    }
    return ends_a_run ? 3 * table->playback.pace : table->playback.pace;
}

/* A new card comes out of a like one that is shared, as from a supply, or else out of its cause. */
static const piece *source_of(const tabletop *table, const faro_event *event) {
    FOR_EACH (const piece, each, table->pieces.items, table->pieces.count) {
        if (each->definition == event->definition && each->leader >= 0 &&
            faro_zone_seat(table->played->game, each->zone) == FARO_NO_SEAT) {
            return each;
        }
    }
    return pieces_find(&table->pieces, event->cause);
}

static float act_created(tabletop *table, stage *host, const beat *now) {
    (void)host;
    if (now->zone == 0 || pieces_find(&table->pieces, now->event.fields[0]) != NULL) {
        return 0;
    }
    const piece *source = source_of(table, &now->event);
    bool has_source = source != NULL && source->is_placed;
    pose start = has_source ? source->now : (pose){0};
    piece *added = pieces_add(&table->pieces, now->zone);
    if (added == NULL) {
        return 0;
    }
    added->likeness = (uint64_t)now->event.fields[0];
    identify(table, added, &now->event);
    spread_pieces(&table->pieces, &table->plan, table->played);
    added->now = has_source ? start : (pose){added->goal.centre, added->goal.width / 2, 0, 0};
    added->is_flying = true;
    return (has_source ? 5.0F : 1.0F) * table->playback.pace;
}

static float act_destroyed(tabletop *table, stage *host, const beat *now) {
    piece *gone = pieces_find(&table->pieces, now->event.fields[0]);
    if (gone == NULL) {
        return 0;
    }
    gone->zone = 0;
    stage_sound(host, "card_exhaust");
    return table->playback.pace;
}

static float act_drawn(tabletop *table, stage *host, const beat *now) {
    (void)table;
    (void)now;
    stage_sound(host, "card_draw");
    return 0;
}

static float act_shuffled(tabletop *table, stage *host, const beat *now) {
    (void)now;
    stage_sound(host, "shuffle");
    return table->playback.pace;
}

/* ---- The queue ---- */

/* Each returns how long the next should wait. */
static const struct act {
    const char *signal;
    float (*run)(tabletop *table, stage *host, const beat *now);
} acts[] = {
    {FARO_SIGNAL_MOVED, act_moved},         {FARO_SIGNAL_CREATED, act_created},
    {FARO_SIGNAL_DESTROYED, act_destroyed}, {FARO_SIGNAL_STAT_CHANGED, numbers_act_change},
    {FARO_SIGNAL_DRAWN, act_drawn},         {FARO_SIGNAL_SHUFFLED, act_shuffled},
};

static float act_next(tabletop *table, stage *host) {
    const beat *now = &table->playback.beats[table->playback.next++];
    float wait = show_event(host, &now->event) + callouts_act(table, host, &now->event);
    for (size_t i = 0; i < sizeof acts / sizeof *acts; i++) {
        wait +=
            is_signal(host->match, &now->event, acts[i].signal) ? acts[i].run(table, host, now) : 0;
    }
    return wait;
}

static void act_the_rest(tabletop *table, stage *host) {
    table->playback.is_skipping = true;
    while (table->playback.next < table->playback.count) {
        (void)act_next(table, host);
    }
    table->playback.is_skipping = false;
}

/* Where it first moves from, or else where it is now. */
static faro_zone birthplace(const playback *in, const match *played, int index) {
    faro_entity born = in->beats[index].event.fields[0];
    for (int i = index + 1; i < in->count && born != 0; i++) {
        const faro_event *later = &in->beats[i].event;
        if (later->fields[0] == born && is_signal(played, later, FARO_SIGNAL_MOVED)) {
            return later->fields[1];
        }
    }
    return faro_entity_zone(played->game, born);
}

/* Whether the next event waits a pace for this one. */
static bool is_paced(const tabletop *table, const faro_event *event) {
    const match *played = table->played;
    if (is_signal(played, event, FARO_SIGNAL_STAT_CHANGED)) {
        return numbers_can_float(table, event);
    }
    return (is_signal(played, event, FARO_SIGNAL_MOVED) && event->fields[1] != event->fields[2]) ||
           is_signal(played, event, FARO_SIGNAL_DESTROYED) ||
           is_signal(played, event, FARO_SIGNAL_SHUFFLED);
}

void playback_take(tabletop *table, stage *host) {
    playback *shown = &table->playback;
    const match *played = host->match;
    act_the_rest(table, host);
    spread_pieces(&table->pieces, &table->plan, played);
    shown->count = 0;
    for (int i = 0; i < faro_game_event_count(played->game) && shown->count < MAX_BEATS; i++) {
        shown->count +=
            faro_game_event(played->game, i, table->viewer, &shown->beats[shown->count].event);
    }
    int flights = 1;
    for (int i = 0; i < shown->count; i++) {
        bool is_birth = is_signal(played, &shown->beats[i].event, FARO_SIGNAL_CREATED);
        shown->beats[i].zone = is_birth ? birthplace(shown, played, i) : 0;
        flights += is_birth || is_paced(table, &shown->beats[i].event);
    }
    shown->next = 0;
    shown->wait = 0;
    shown->pace = fminf(SLOWEST_PACE, FLIGHTS_SECONDS / (float)flights);
    shown->is_behind = true;
}

void playback_skip(tabletop *table, stage *host) {
    if (table->playback.is_behind) {
        act_the_rest(table, host);
        tabletop_catch_up(table);
    }
}

bool playback_advance(tabletop *table, stage *host, float seconds) {
    playback *shown = &table->playback;
    bool moved = shown->is_behind;
    int first = shown->next;
    shown->wait -= shown->is_behind ? seconds : 0;
    while (shown->wait <= 0 && shown->next < shown->count) {
        shown->wait += act_next(table, host);
    }
    if (shown->is_behind && shown->wait <= 0) {
        tabletop_catch_up(table);
    } else if (shown->next != first) {
        spread_pieces(&table->pieces, &table->plan, table->played);
    }
    moved |= callouts_advance(&table->callouts, seconds);
    return numbers_advance(&table->numbers, seconds) || moved;
}
