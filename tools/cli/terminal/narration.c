#include "narration.h"

#include <string.h>

#include "faro/names.h"
#include "tally.h"

/* Sentences that differ only in their item become one: "You drew Jab x2, Guard." */
typedef struct sentence {
    text opening;
    tally items;
    text closing;
} sentence;

typedef struct narrator {
    text *page;
    const viewpoint *view;
    int index; /* of the event being told */
    faro_event event;
    sentence held; /* the last one, which the next may join */
} narrator;

/* In a pattern, {N} is field N, {'} is whose field 0 is, {*} is field 0 as the item, {z} is its
 * zone, {o} its owner and {k} the keeper of the zone in field 2. A part in square brackets is left
 * out if its field is 0. */
typedef struct wording {
    const char *signal;
    const char *pattern;                     /* NULL says nothing */
    bool (*applies)(const narrator *teller); /* if set, the row counts only when this holds */
} wording;

static bool is_in_fight(const narrator *teller) {
    return teller->view->is_fight;
}

static bool is_shown_zone(const viewpoint *view, faro_zone zone) {
    return zone != 0 && !faro_zone_get(view->content, faro_zone_id(view->game, zone)).hidden;
}

static bool moves_in_sight(const narrator *teller) {
    return is_shown_zone(teller->view, teller->event.fields[2]);
}

/* Whether the event that many places on is of this signal. */
static bool comes_later(const narrator *teller, int places, const char *signal, faro_event *later) {
    const viewpoint *view = teller->view;
    return faro_game_event(view->game, teller->index + places, view->viewer, later) &&
           later->signal == faro_find(view->content, FARO_SIGNAL, signal);
}

/* A draw is told from its move, whose zone says who drew even if the card is hidden. */
static bool is_a_draw(const narrator *teller) {
    faro_event later;
    return faro_zone_seat(teller->view->game, teller->event.fields[2]) != FARO_NO_SEAT &&
           (comes_later(teller, 1, FARO_SIGNAL_DRAWN, &later) ||
            (comes_later(teller, 1, FARO_SIGNAL_ENTERED_PLAY, &later) &&
             comes_later(teller, 2, FARO_SIGNAL_DRAWN, &later)));
}

/* The moves that every turn of a fight makes, and those that another signal tells of. */
static bool is_routine_in_a_fight(const narrator *teller) {
    const viewpoint *view = teller->view;
    const faro_event *event = &teller->event;
    faro_zone playing = zone_named(view, FARO_BATTLER_ZONE_PLAYING, 0);
    return view->is_fight && (seat_of_player(view, event->cause) != FARO_NO_SEAT ||
                              event->fields[1] == playing || event->fields[2] == playing ||
                              event->fields[2] == zone_named(view, FARO_BATTLER_ZONE_EXHAUST, 0) ||
                              (event->fields[1] == zone_named(view, FARO_BATTLER_ZONE_DISCARD, 0) &&
                               event->fields[2] == zone_named(view, FARO_BATTLER_ZONE_DRAW, 0)));
}

/* Where the subject was at this event: where it next moves from, or else where it is now. */
static faro_zone zone_at_the_time(const narrator *teller) {
    const faro_game *game = teller->view->game;
    faro_entity subject = teller->event.fields[0];
    faro_event later;
    for (int i = 1; subject != 0 && teller->index + i < faro_game_event_count(game); i++) {
        if (comes_later(teller, i, FARO_SIGNAL_MOVED, &later) && later.fields[0] == subject) {
            return later.fields[1];
        }
    }
    return faro_entity_zone(game, subject);
}

static bool lands_in_a_pile(const narrator *teller) {
    return is_shown_zone(teller->view, zone_at_the_time(teller));
}

static bool is_hidden(const narrator *teller) {
    return teller->event.fields[0] == 0;
}

static bool was_on_a_survivor(const narrator *teller) {
    const viewpoint *view = teller->view;
    faro_entity subject = teller->event.fields[0];
    return faro_entity_zone(view->earlier, subject) == 0 &&
           faro_entity_exists(view->game, faro_entity_owner(view->earlier, subject)) &&
           faro_definition_kind(view->content, teller->event.definition) ==
               faro_find(view->content, FARO_KIND, FARO_BATTLER_KIND_STATUS);
}

static bool changes_a_shown_number(const narrator *teller) {
    faro_stat_info info = faro_stat_get(teller->view->content, (faro_id)teller->event.fields[1]);
    return !info.hidden && info.type == FARO_TYPE_NUMBER && teller->event.fields[0] != 0;
}

/* The first row that applies to an event words it. */
static const wording wordings[] = {
    {FARO_BATTLER_SIGNAL_TURN_STARTED, NULL, NULL},
    {FARO_BATTLER_SIGNAL_TURN_ENDED, NULL, NULL},
    {FARO_BATTLER_SIGNAL_ROUND_ENDED, NULL, NULL},
    {FARO_BATTLER_SIGNAL_HAND_DRAWN, NULL, NULL},
    {FARO_BATTLER_SIGNAL_CARD_PLAYED, NULL, NULL},
    {FARO_BATTLER_SIGNAL_CARD_PLAYING, "{o} played {0}[ on {1}]", NULL},
    {FARO_BATTLER_SIGNAL_CARD_EXHAUSTED, "{o} exhausted {*}", NULL},
    {FARO_BATTLER_SIGNAL_ENEMY_ACTING, "{0} used {1}", NULL},
    {FARO_BATTLER_SIGNAL_ATTACKED, NULL, NULL},
    {FARO_BATTLER_SIGNAL_DAMAGED, "{0} took {2} damage[ and blocked {3}]", NULL},
    {FARO_BATTLER_SIGNAL_BLOCK_GAINED, "{0} gained {1} block", NULL},
    {FARO_BATTLER_SIGNAL_HEALED, "{0} healed {1}", NULL},
    {FARO_BATTLER_SIGNAL_STATUS_APPLIED, "{0} got {2} {1}", NULL},
    {FARO_BATTLER_SIGNAL_DIED, "{0} died", NULL},
    {FARO_SIGNAL_DRAWN, NULL, NULL},
    {FARO_SIGNAL_ENTERED_PLAY, NULL, NULL},
    {FARO_SIGNAL_LEFT_PLAY, NULL, NULL},
    {FARO_SIGNAL_UPGRADED, "{0} was upgraded", NULL},
    {FARO_SIGNAL_SHUFFLED, "{0} was shuffled", NULL},
    {FARO_SIGNAL_CREATED, "{*} appeared in {z}", lands_in_a_pile},
    {FARO_SIGNAL_CREATED, "{*} appeared out of sight", is_hidden},
    {FARO_SIGNAL_CREATED, NULL, NULL},
    {FARO_SIGNAL_DESTROYED, "{o} lost {*}", was_on_a_survivor},
    {FARO_SIGNAL_DESTROYED, NULL, is_in_fight},
    {FARO_SIGNAL_DESTROYED, "{*} left the game", NULL},
    {FARO_SIGNAL_MOVED, "{k} drew {*}", is_a_draw},
    {FARO_SIGNAL_MOVED, NULL, is_routine_in_a_fight},
    {FARO_SIGNAL_MOVED, "{*} went[ from {1}] to {2}", moves_in_sight},
    {FARO_SIGNAL_MOVED, NULL, NULL},
    {FARO_SIGNAL_STAT_CHANGED, NULL, is_in_fight},
    {FARO_SIGNAL_STAT_CHANGED, "{'} {1} went from {2} to {3}", changes_a_shown_number},
    {FARO_SIGNAL_STAT_CHANGED, NULL, NULL},
    {FARO_SIGNAL_ENCHANTED, "{0} gained {1}", NULL},
    {FARO_SIGNAL_DISENCHANTED, "{0} lost {1}", NULL},
};

static void free_sentence(sentence *words) {
    text_free(&words->opening);
    tally_free(&words->items);
    text_free(&words->closing);
}

static void release_sentence(narrator *teller) {
    sentence *held = &teller->held;
    text line = {0};
    text_add(&line, "%s", text_string(&held->opening));
    tally_write(&held->items, &line);
    text_add(&line, "%s", text_string(&held->closing));
    if (line.length > 0) {
        capitalise(&line, 0);
        text_add(&line, ".");
        text_add(teller->page, "  ");
        text_add_wrapped(teller->page, text_string(&line), teller->view->width);
        text_add(teller->page, "\n");
    }
    text_free(&line);
    free_sentence(held);
}

static void add_field(text *line, const narrator *teller, int index) {
    const viewpoint *view = teller->view;
    const faro_event *event = &teller->event;
    faro_type type = faro_parameter_get(view->content, FARO_SIGNAL, event->signal, index)->type;
    faro_value value = event->fields[index];
    if (index > 1 &&
        event->signal == faro_find(view->content, FARO_SIGNAL, FARO_SIGNAL_STAT_CHANGED)) {
        type = faro_stat_get(view->content, (faro_id)event->fields[1]).type;
    }
    if (type == FARO_TYPE_STAT) {
        add_lower_case(line, faro_title(view->content, FARO_STAT, (faro_id)value));
    } else if (index == 0 && type == FARO_TYPE_ENTITY && value != 0 &&
               !faro_entity_exists(view->game, value) &&
               !faro_entity_exists(view->earlier, value)) {
        add_value_label(line, view, FARO_TYPE_DEFINITION, event->definition);
    } else {
        add_value_label(line, view, type, value);
    }
}

static void add_possessive(text *line, const narrator *teller) {
    int seat = seat_of_player(teller->view, teller->event.fields[0]);
    if (seat == FARO_NO_SEAT) {
        add_field(line, teller, 0);
        text_add(line, "'s");
    } else if (seat == teller->view->viewer) {
        text_add(line, "your");
    } else {
        text_add(line, "seat %d's", seat);
    }
}

static void add_placeholder(text *line, const narrator *teller, char mark) {
    const viewpoint *view = teller->view;
    faro_entity subject = teller->event.fields[0];
    if (mark == 'z') {
        add_zone_label(line, view, zone_at_the_time(teller));
    } else if (mark == 'k') {
        add_seat_label(line, view, faro_zone_seat(view->game, teller->event.fields[2]));
    } else if (mark == 'o') {
        const faro_game *game =
            faro_entity_exists(view->game, subject) ? view->game : view->earlier;
        add_entity_label(line, view, faro_entity_owner(game, subject));
    } else if (mark == '\'') {
        add_possessive(line, teller);
    } else {
        add_field(line, teller, mark - '0');
    }
}

/* Returns whether the pattern has an item. */
static bool fill_pattern(sentence *words, const narrator *teller, const char *pattern) {
    text *part = &words->opening;
    for (; *pattern != '\0'; pattern++) {
        if (*pattern == '[' && teller->event.fields[strchr(pattern, '{')[1] - '0'] == 0) {
            pattern = strchr(pattern, ']');
        } else if (*pattern == '{' && pattern[1] == '*') {
            part = &words->closing;
            pattern += 2;
        } else if (*pattern == '{') {
            add_placeholder(part, teller, pattern[1]);
            pattern += 2;
        } else if (*pattern != '[' && *pattern != ']') {
            text_add(part, "%c", *pattern);
        }
    }
    return part == &words->closing;
}

static void add_item(narrator *teller) {
    if (teller->event.fields[0] == 0) {
        teller->held.items.hidden++;
        return;
    }
    text label = {0};
    add_field(&label, teller, 0);
    tally_add(&teller->held.items, text_string(&label), 0);
    text_free(&label);
}

static void say(narrator *teller, const char *pattern) {
    sentence words = {0};
    const sentence *held = &teller->held;
    bool has_item = fill_pattern(&words, teller, pattern);
    if (has_item && strcmp(text_string(&words.opening), text_string(&held->opening)) == 0 &&
        strcmp(text_string(&words.closing), text_string(&held->closing)) == 0) {
        free_sentence(&words);
    } else {
        release_sentence(teller);
        teller->held = words;
    }
    if (has_item) {
        add_item(teller);
    }
}

/* A pack's own signal: "Card bought: seat 1, Crown." */
static void say_plainly(narrator *teller) {
    const faro_content *content = teller->view->content;
    release_sentence(teller);
    text *line = &teller->held.opening;
    text_add(line, "%s", faro_title(content, FARO_SIGNAL, teller->event.signal));
    for (int i = 0; faro_parameter_get(content, FARO_SIGNAL, teller->event.signal, i); i++) {
        text_add(line, "%s", i == 0 ? ": " : ", ");
        add_field(line, teller, i);
    }
}

static void tell_event(narrator *teller) {
    const char *name = faro_full_name(teller->view->content, FARO_SIGNAL, teller->event.signal);
    for (int i = 0; i < LENGTH_OF(wordings); i++) {
        const wording *row = &wordings[i];
        if (strcmp(row->signal, name) == 0 && (!row->applies || row->applies(teller))) {
            if (row->pattern) {
                say(teller, row->pattern);
            }
            return;
        }
    }
    say_plainly(teller);
}

/* A person knows their own move. What another seat picks in a choice may be a secret. */
static void add_headline(text *page, const viewpoint *view, const faro_move *move) {
    faro_decision decision = faro_game_decision(view->earlier);
    if (decision.seat == view->viewer || (decision.is_choice && view->viewer != FARO_REFEREE)) {
        return;
    }
    size_t start = page->length;
    add_seat_label(page, view, decision.seat);
    capitalise(page, start);
    text_add(page, ": ");
    add_move_label(page, view, move, FARO_MAX_PICKS);
    text_add(page, "\n");
}

void add_narration(text *page, const viewpoint *view, const faro_move *move) {
    narrator teller = {.page = page, .view = view};
    add_headline(page, view, move);
    for (int i = 0; i < faro_game_event_count(view->game); i++) {
        teller.index = i;
        if (faro_game_event(view->game, i, view->viewer, &teller.event)) {
            tell_event(&teller);
        }
    }
    release_sentence(&teller);
    if (faro_game_events_truncated(view->game)) {
        text_add(page, "  More happened than can be told.\n");
    }
}
