#include "table/playback.h"

#include "show/show.h"
#include "table/spread.h"
#include "table/tabletop.h"
#include "table/wording.h"
#include "theme.h"
#include "widgets/controls.h"

#include <math.h>
#include <string.h>

#define SLOWEST_PACE 0.07F
/* The flights of one move begin within about this long, however many there are. */
#define FLIGHTS_SECONDS 1.1F

static bool is_signal(const match *played, const faro_event *event, const char *name) {
    return strcmp(faro_full_name(played->content, FARO_SIGNAL, event->signal), name) == 0;
}

/* ---- Numbers ---- */

static faro_value meter_value(const meter *of) {
    if (!faro_ui_tween_is_running(&of->change)) {
        return of->to;
    }
    faro_number part =
        (faro_number)(faro_ui_tween_value(&of->change, FARO_UI_EASE_OUT) * (float)FARO_ONE);
    faro_number step = faro_number_multiply(faro_number_subtract(of->to, of->from), part);
    return faro_number_add(of->from, faro_number_floor(faro_number_add(step, FARO_ONE / 2)));
}

static int find_meter(const playback *in, faro_entity holder, faro_id stat) {
    int index = in->meter_count - 1;
    while (index >= 0 && (in->meters[index].holder != holder || in->meters[index].stat != stat)) {
        index--;
    }
    return index;
}

static void send_meter(tabletop *table, meter *sent, faro_value goal) {
    bool eases = faro_stat_get(table->played->content, sent->stat).type == FARO_TYPE_NUMBER;
    if (goal != sent->to) {
        sent->from = meter_value(sent);
        sent->to = goal;
        sent->change = (faro_ui_tween){.duration = eases ? 0.35F : 0};
    }
}

void playback_read_meters(tabletop *table) {
    playback *shown = &table->playback;
    for (const plot *each = table->plan.plots; each < table->plan.plots + table->plan.count;
         each++) {
        faro_id stat = each->widget.id;
        if (each->widget.type == FARO_WIDGET_STAT && shown->meter_count < MAX_METERS &&
            (faro_stat_get(table->played->content, stat).type & FARO_TYPE_LIST) == 0 &&
            find_meter(shown, each->holder, stat) < 0) {
            shown->meters[shown->meter_count++] =
                (meter){.holder = each->holder,
                        .stat = stat,
                        .to = match_stat(table->played, each->holder, stat)};
        }
    }
    for (meter *each = shown->meters; each < shown->meters + shown->meter_count; each++) {
        send_meter(table, each, match_stat(table->played, each->holder, each->stat));
    }
}

faro_value playback_stat(const tabletop *table, faro_entity holder, faro_id stat) {
    int index = find_meter(&table->playback, holder, stat);
    return index >= 0 ? meter_value(&table->playback.meters[index])
                      : match_stat(table->played, holder, stat);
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

static void add_floater(playback *to, faro_ui_rect over, faro_number change, const char *title) {
    char digits[FARO_NUMBER_TEXT_SIZE];
    floater added = {.is_gain = change > 0, .start = faro_ui_rect_centre(over), .life = {1.0F}};
    words_append(added.text, sizeof added.text, "", change > 0 ? "+" : "");
    words_append(added.text, sizeof added.text, "", faro_number_format(change, digits));
    words_append(added.text, sizeof added.text, " ", title);
    added.start.y -= fminf(over.height / 2, 24);
    for (const floater *each = to->floaters; each < to->floaters + MAX_FLOATERS; each++) {
        bool is_in_the_way = each->life.duration > 0 && each->life.elapsed < 0.4F &&
                             each->start.x == added.start.x && each->start.y == added.start.y;
        added.start.y += is_in_the_way ? 26.0F : 0;
    }
    to->floaters[to->next_floater] = added;
    to->next_floater = (to->next_floater + 1) % MAX_FLOATERS;
}

/* Returns whether the piece shows that stat. */
static bool change_badge(tabletop *table, piece *of, faro_id stat, faro_value value) {
    const plot *zone = plan_find_zone(&table->plan, of->zone);
    for (int i = 0; i < FARO_MAX_BADGES; i++) {
        if (of->face.badges[i].stat == stat) {
            of->face.badges[i].value = value;
            return zone != NULL && of->leader >= 0;
        }
    }
    return false;
}

static float act_stat_changed(tabletop *table, stage *host, const beat *now) {
    const faro_value *fields = now->event.fields;
    faro_id stat = (faro_id)fields[1];
    faro_stat_info info = faro_stat_get(host->match->content, stat);
    int index = find_meter(&table->playback, fields[0], stat);
    if (index >= 0) {
        send_meter(table, &table->playback.meters[index], fields[3]);
    }
    if (info.type != FARO_TYPE_NUMBER || info.hidden) {
        return 0;
    }
    const plot *label = plan_find(&table->plan, FARO_WIDGET_STAT, stat, fields[0]);
    piece *card = pieces_find(&table->pieces, fields[0]);
    bool is_shown = card != NULL ? change_badge(table, card, stat, fields[3])
                                 : plan_find(&table->plan, FARO_WIDGET_SEAT, 0, fields[0]) != NULL;
    faro_ui_rect rect = label != NULL ? label->rect : (faro_ui_rect){0};
    if (label == NULL && (!is_shown || !playback_locate(table, host, fields[0], &rect))) {
        return 0;
    }
    add_floater(&table->playback, rect, faro_number_subtract(fields[3], fields[2]),
                label != NULL ? "" : faro_title(host->match->content, FARO_STAT, stat));
    return table->playback.pace;
}

void playback_draw_floaters(const playback *shown, const stage *host) {
    for (const floater *each = shown->floaters; each < shown->floaters + MAX_FLOATERS; each++) {
        if (faro_ui_tween_is_running(&each->life)) {
            faro_ui_point at = each->start;
            at.y -= host->settings.reduced_motion
                        ? 16
                        : 36 * faro_ui_tween_value(&each->life, FARO_UI_EASE_OUT);
            label_draw(host->ui, each->text, at, 240, 24, each->is_gain ? COLOUR_GOOD : COLOUR_BAD,
                       &(faro_ui_look){.fade = faro_ui_tween_value(&each->life, FARO_UI_EASE_IN)});
        }
    }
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
        show_sound(host, to->widget.style == FARO_AS_STACK ? "card_discard" : "card_play");
    }
    return ends_a_run ? 3 * table->playback.pace : table->playback.pace;
}

/* A new card comes out of a like one that is shared, as from a supply, or else out of its cause. */
static const piece *source_of(const tabletop *table, const faro_event *event) {
    for (const piece *each = table->pieces.items; each < table->pieces.items + table->pieces.count;
         each++) {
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
    show_sound(host, "card_exhaust");
    return table->playback.pace;
}

static float act_drawn(tabletop *table, stage *host, const beat *now) {
    (void)table;
    (void)now;
    show_sound(host, "card_draw");
    return 0;
}

static float act_shuffled(tabletop *table, stage *host, const beat *now) {
    (void)now;
    show_sound(host, "shuffle");
    return table->playback.pace;
}

/* ---- The queue ---- */

/* Each returns how long the next should wait. */
static const struct act {
    const char *signal;
    float (*run)(tabletop *table, stage *host, const beat *now);
} acts[] = {
    {FARO_SIGNAL_MOVED, act_moved},         {FARO_SIGNAL_CREATED, act_created},
    {FARO_SIGNAL_DESTROYED, act_destroyed}, {FARO_SIGNAL_STAT_CHANGED, act_stat_changed},
    {FARO_SIGNAL_DRAWN, act_drawn},         {FARO_SIGNAL_SHUFFLED, act_shuffled},
};

static float act_next(tabletop *table, stage *host) {
    const beat *now = &table->playback.beats[table->playback.next++];
    float wait = show_event(host, &now->event);
    for (size_t i = 0; i < sizeof acts / sizeof *acts; i++) {
        wait +=
            is_signal(host->match, &now->event, acts[i].signal) ? acts[i].run(table, host, now) : 0;
    }
    return wait;
}

static void act_the_rest(tabletop *table, stage *host) {
    while (table->playback.next < table->playback.count) {
        (void)act_next(table, host);
    }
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
        flights += !is_signal(played, &shown->beats[i].event, FARO_SIGNAL_DRAWN);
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
    for (int i = 0; i < shown->meter_count; i++) {
        moved |= faro_ui_tween_advance(&shown->meters[i].change, seconds);
    }
    for (int i = 0; i < MAX_FLOATERS; i++) {
        moved |= faro_ui_tween_advance(&shown->floaters[i].life, seconds);
    }
    return moved;
}
