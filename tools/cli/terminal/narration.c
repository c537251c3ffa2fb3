#include "narration.h"

#include <string.h>

#include "faro/names.h"
#include "faro/show.h"
#include "faro/tr.h"
#include "items.h"
#include "layout.h"
#include "slot_view.h"
#include "tally.h"
#include "wording.h"

/* Sentences that differ only in their item become one: "You drew Jab x2, Guard." */
typedef struct sentence {
    text opening;
    tally items;
    text closing;
    bool is_effect; /* of the card or move above it, and so indented */
    int repeats;    /* of one without an item */
} sentence;

typedef struct narrator {
    text *page;
    moment now;
    sentence held;   /* the last one, which the next may join */
    bool setting_up; /* the hero is yet to be equipped for a run */
    bool in_a_deed;  /* a card, a tool or a creature's move is having its effects */
    faro_event use;  /* of the tool or card that the move picked, which is told first */
} narrator;

static void free_sentence(sentence *words) {
    text_free(&words->opening);
    tally_free(&words->items);
    text_free(&words->closing);
    *words = (sentence){0};
}

static void release_sentence(narrator *teller) {
    sentence *held = &teller->held;
    text line = {0};
    text_add(&line, "%s", text_string(&held->opening));
    tally_write(&held->items, &line);
    text_add(&line, "%s", text_string(&held->closing));
    if (line.length > 0) {
        capitalise(&line, 0);
        int times = held->repeats + 1;
        text_add(&line, times > 1 ? TR_PLURAL(", %d time.", ", %d times.", times) : ".", times);
        text_add(teller->page, "%s", held->is_effect ? "    " : "  ");
        text_add_wrapped(teller->page, text_string(&line), teller->now.view->width);
        text_add(teller->page, "\n");
    }
    text_free(&line);
    free_sentence(held);
}

static void add_field(text *line, const narrator *teller, int index) {
    const viewpoint *view = teller->now.view;
    const faro_event *event = &teller->now.event;
    faro_type type = faro_parameter_get(view->content, FARO_SIGNAL, event->signal, index)->type;
    faro_value value = event->fields[index];
    if (index > 1 &&
        event->signal == faro_find(view->content, FARO_SIGNAL, FARO_SIGNAL_STAT_CHANGED)) {
        type = faro_stat_get(view->content, (faro_id)event->fields[1]).type;
    }
    if (type == FARO_TYPE_STAT) {
        add_lower_case(line, faro_title(view->content, FARO_STAT, (faro_id)value));
    } else if (type == FARO_TYPE_ENTITY && value != 0 && !faro_entity_exists(view->game, value) &&
               !faro_entity_exists(view->earlier, value)) {
        add_value_label(line, view, FARO_TYPE_DEFINITION, event->field_definitions[index]);
    } else {
        add_value_label(line, view, type, value);
    }
}

static void add_possessive(text *line, const narrator *teller) {
    int seat = seat_of_player(teller->now.view, teller->now.event.fields[0]);
    if (seat == FARO_NO_SEAT) {
        size_t start = line->length;
        add_field(line, teller, 0);
        text_frame(line, start, TR("%s's"));
    } else if (seat == teller->now.view->viewer) {
        text_add(line, TR("your"));
    } else {
        size_t start = line->length;
        add_seat_name(line, teller->now.view, seat);
        text_frame(line, start, TR("%s's"));
    }
}

static void add_placeholder(text *line, const narrator *teller, char mark) {
    const viewpoint *view = teller->now.view;
    faro_entity subject = teller->now.event.fields[0];
    if (mark == 'z') {
        add_zone_label(line, view, zone_at_the_time(&teller->now));
    } else if (mark == 'p') {
        add_slot_place(line, view, faro_entity_zone(view->game, subject),
                       faro_entity_position(view->game, subject));
    } else if (mark == 'k') {
        add_seat_label(line, view, faro_zone_seat(view->game, teller->now.event.fields[2]));
    } else if (mark == 'o') {
        const faro_game *game =
            faro_entity_exists(view->game, subject) ? view->game : view->earlier;
        add_entity_label(line, view, faro_entity_owner(game, subject));
    } else if (mark == 'c') {
        text_add(line, "%s", title_of(view, teller->now.event.cause_definition));
    } else if (mark == 'd') {
        faro_number change =
            faro_number_subtract(teller->now.event.fields[3], teller->now.event.fields[2]);
        add_number(line, change < 0 ? -change : change);
    } else if (mark == '\'') {
        add_possessive(line, teller);
    } else {
        add_field(line, teller, mark - '0');
    }
}

static bool has_placeholder(const narrator *teller, char mark) {
    const moment *now = &teller->now;
    if (mark != 'c') {
        return now->event.fields[mark - '0'] != 0;
    }
    return has_a_standing_cause(now) && now->event.cause != teller->use.fields[0];
}

/* Returns whether the pattern has an item. */
static bool fill_pattern(sentence *words, const narrator *teller, const char *pattern) {
    text *part = &words->opening;
    for (; *pattern != '\0'; pattern++) {
        if (*pattern == '[' && !has_placeholder(teller, strchr(pattern, '{')[1])) {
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
    if (teller->now.event.fields[0] == 0) {
        teller->held.items.hidden++;
        return;
    }
    text label = {0};
    add_field(&label, teller, 0);
    tally_add(&teller->held.items, text_string(&label));
    text_free(&label);
}

static void say(narrator *teller, const char *pattern) {
    sentence words = {.is_effect = teller->in_a_deed};
    sentence *held = &teller->held;
    bool has_item = fill_pattern(&words, teller, TR(pattern));
    if (words.is_effect == held->is_effect &&
        strcmp(text_string(&words.opening), text_string(&held->opening)) == 0 &&
        strcmp(text_string(&words.closing), text_string(&held->closing)) == 0) {
        held->repeats += !has_item;
        free_sentence(&words);
    } else {
        release_sentence(teller);
        teller->held = words;
    }
    if (has_item) {
        add_item(teller);
    }
}

/* A pack's own signal: "Card bought: player 2, Crown." */
static void say_plainly(narrator *teller) {
    const faro_content *content = teller->now.view->content;
    release_sentence(teller);
    text *line = &teller->held.opening;
    text_add(line, "%s", faro_title(content, FARO_SIGNAL, teller->now.event.signal));
    for (int i = 0; faro_parameter_get(content, FARO_SIGNAL, teller->now.event.signal, i); i++) {
        text_add(line, "%s", i == 0 ? ": " : ", ");
        add_field(line, teller, i);
    }
}

/* A heading with an entity's or a definition's own words, which are no sentence of ours. */
static void announce(narrator *teller, const char *heading, const char *title, const char *words) {
    text line = {0};
    release_sentence(teller);
    text_add(&line, "%s%s%s%s", heading, title, title[0] && words[0] ? "\n" : "", words);
    add_blank_line(teller->page);
    add_paragraph(teller->page, teller->now.view, "", text_string(&line));
    add_blank_line(teller->page);
    text_free(&line);
}

static bool is_signal(const moment *now, const char *signal) {
    return is_named(now->view, FARO_SIGNAL, now->event.signal, signal);
}

/* The screen has a page's text, unless a choice, a fight or another page has come first. */
static bool is_a_page_unseen(const moment *now) {
    faro_decision decision = faro_game_decision(now->view->game);
    return is_signal(now, FARO_RUNS_SIGNAL_PAGE_TURNED) &&
           (decision.is_choice || decision.seat == FARO_NO_SEAT ||
            !is_named(now->view, FARO_SCENE, decision.scene, FARO_RUNS_SCENE_EVENT) ||
            game_stat(now->view, FARO_RUNS_STAT_PAGE) != now->event.fields[0]);
}

static void add_subject_text(text *words, const moment *now) {
    if (faro_entity_exists(now->view->game, now->event.fields[0])) {
        add_entity_text(words, now->view, now->event.fields[0], 0);
    } else {
        add_definition_text(words, now->view, now->event.definition, 1);
    }
}

/* Returns false if the event has no words of the game's own to go with it. */
static bool tell_in_the_games_words(narrator *teller) {
    const moment *now = &teller->now;
    text words = {0};
    bool told = true;
    if (is_signal(now, FARO_SIGNAL_ACHIEVED)) {
        /* The profile takes nothing from a game that has had a console move. */
        if (now->view->has_profile && faro_game_identity(now->view->game) == 0) {
            return true;
        }
        faro_id achievement = (faro_id)now->event.fields[0];
        add_definition_text(&words, now->view, achievement, 1);
        announce(teller, TR("* Achievement: "), title_of(now->view, achievement),
                 text_string(&words));
    } else if (is_signal(now, FARO_RUNS_SIGNAL_ACT_STARTED)) {
        add_subject_text(&words, now);
        announce(teller, TR("A new act begins: "), title_of(now->view, now->event.definition),
                 text_string(&words));
    } else if (is_a_page_unseen(now)) {
        add_subject_text(&words, now);
        announce(teller, "", "", text_string(&words));
    } else {
        told = false;
    }
    text_free(&words);
    return told;
}

static void tell_of_speech(narrator *teller, const faro_cue *cue) {
    const viewpoint *view = teller->now.view;
    text line = {0};
    if (cue->owner != faro_game_entity(view->game)) {
        add_field(&line, teller, 1);
        capitalise(&line, 0);
        text_add(&line, ": ");
    }
    text_add(&line, "\"%s\"", cue->text);
    release_sentence(teller);
    add_paragraph(teller->page, view, teller->in_a_deed ? "    " : "  ", text_string(&line));
    text_free(&line);
}

static void tell_of_cue(narrator *teller, const faro_cue *cue) {
    const viewpoint *view = teller->now.view;
    if (cue->type == FARO_CUE_SPEECH) {
        tell_of_speech(teller, cue);
    } else if (cue->type == FARO_CUE_HINT && view->has_profile &&
               faro_hint_take(view->content, NULL, cue->id, NULL)) {
        announce(teller, TR("* Hint: "), faro_title(view->content, FARO_HINT, cue->id), cue->text);
    }
}

/* Whether it is about a status, say, that players are not shown. */
static bool is_backstage(const moment *now) {
    const faro_content *content = now->view->content;
    return faro_definition_is_hidden(content, now->event.definition) ||
           (is_signal(now, FARO_BATTLER_SIGNAL_STATUS_APPLIED) &&
            faro_definition_is_hidden(content, (faro_id)now->event.fields[1]));
}

static bool begins_a_deed(const moment *now) {
    return is_signal(now, FARO_BATTLER_SIGNAL_CARD_PLAYING) ||
           is_signal(now, FARO_BATTLER_SIGNAL_ENEMY_ACTING) ||
           is_signal(now, FARO_BATTLER_SIGNAL_ALLY_ACTING);
}

static bool ends_a_deed(const moment *now) {
    return begins_a_deed(now) || is_signal(now, FARO_BATTLER_SIGNAL_TURN_ENDED) ||
           is_signal(now, FARO_BATTLER_SIGNAL_TURN_STARTED) ||
           is_signal(now, FARO_BATTLER_SIGNAL_FIGHT_ENDED);
}

static bool names_its_subject(const moment *now, const faro_callout *callout) {
    text mark = {0};
    text_add(&mark, "{%s}",
             faro_parameter_get(now->view->content, FARO_SIGNAL, callout->signal, 0)->name);
    bool is_named = strstr(callout->text, text_string(&mark)) != NULL;
    text_free(&mark);
    return is_named;
}

/* Its words follow their subject, or else the signal's title, unless they say as much. */
static void tell_of_callout(narrator *teller, const faro_callout *callout) {
    const moment *now = &teller->now;
    faro_text words;
    faro_callout_write(now->view->game, callout, &now->event, &words);
    release_sentence(teller);
    text *line = &teller->held.opening;
    const char *title = faro_title(now->view->content, FARO_SIGNAL, callout->signal);
    bool has_subject = now->event.definition != 0;
    bool stands_alone = has_subject && names_its_subject(now, callout);
    if (!stands_alone && has_subject && callout->area.width == 0) {
        add_field(line, teller, 0);
        text_add(line, ": ");
    } else if (!stands_alone && strcmp(title, words.text) != 0) {
        text_add(line, "%s: ", title);
    }
    add_description(line, now->view, &words);
}

/* Returns whether a table's callouts stand in for the event. */
static bool tell_as_the_table_does(narrator *teller, const char *pattern) {
    const moment *now = &teller->now;
    const faro_content *content = now->view->content;
    faro_id table = layout_of(now->view->earlier);
    if (faro_table_get(content, table)->callout_count == 0) {
        return false;
    }
    const faro_callout *callout = faro_table_callout(content, table, now->event.signal);
    if (callout && callout->text[0] != '\0') {
        tell_of_callout(teller, callout);
        return true;
    }
    if (is_signal(now, FARO_SIGNAL_STAT_CHANGED)) {
        return layout_widget(now->view->earlier, FARO_WIDGET_STAT, (faro_id)now->event.fields[1])
                   ->style == FARO_AS_FIGURE;
    }
    return pattern && pattern[0] == '\0';
}

static void tell_event(narrator *teller) {
    moment *now = &teller->now;
    faro_cue cue;
    if (faro_event_cue(now->view->content, &now->event, &cue)) {
        tell_of_cue(teller, &cue);
        return;
    }
    if (is_signal(now, FARO_BATTLER_SIGNAL_FIGHT_STARTED) ||
        is_signal(now, FARO_BATTLER_SIGNAL_FIGHT_ENDED)) {
        now->fighting = is_signal(now, FARO_BATTLER_SIGNAL_FIGHT_STARTED);
        now->tidying = !now->fighting;
    }
    teller->in_a_deed &= !ends_a_deed(now);
    teller->setting_up &= !is_signal(now, FARO_RUNS_SIGNAL_RUN_STARTED);
    bool was_told =
        now->event.signal == teller->use.signal && now->event.fields[0] == teller->use.fields[0];
    if (is_backstage(now) || tell_in_the_games_words(teller) || teller->setting_up || was_told) {
        return;
    }
    const char *pattern = wording_for(now);
    if (tell_as_the_table_does(teller, pattern)) {
        return;
    }
    if (pattern && pattern[0] == '\0') {
        say_plainly(teller);
    } else if (pattern) {
        say(teller, pattern);
    }
    teller->in_a_deed |= begins_a_deed(now);
}

/* These signals come after their effects, and a reader wants them before. */
static void tell_of_the_use(narrator *teller, const faro_move *move) {
    const viewpoint *view = teller->now.view;
    bool invokes = is_named(view, FARO_MOVE, move->id, FARO_BATTLER_MOVE_INVOKE);
    if (invokes || is_named(view, FARO_MOVE, move->id, FARO_BATTLER_MOVE_USE)) {
        const char *signal = invokes ? FARO_BATTLER_SIGNAL_CARD_INVOKED : FARO_BATTLER_SIGNAL_USED;
        teller->use = (faro_event){.signal = faro_find(view->content, FARO_SIGNAL, signal),
                                   .fields = {move->picks[0], move->picks[1]}};
        teller->now.event = teller->use;
        say(teller, wording_for(&teller->now));
        teller->in_a_deed = true;
    }
}

static bool starts_a_run(const viewpoint *view) {
    moment start = {.view = view};
    faro_event later;
    bool found = false;
    for (int i = 0; i < faro_game_event_count(view->game); i++) {
        found |= comes_later(&start, i, FARO_RUNS_SIGNAL_RUN_STARTED, &later);
    }
    return found;
}

static void tell_of_unlocks(narrator *teller) {
    const viewpoint *view = teller->now.view;
    viewpoint before = *view;
    before.game = view->scratch;
    faro_game_fork(before.game, view->earlier);
    text titles = {0};
    for (faro_id id = 1; id <= faro_count(view->content, FARO_DEFINITION); id++) {
        if ((is_item(view, id) || is_of_kind(view, id, FARO_KIND_PLAYER) ||
             is_of_kind(view, id, FARO_RUNS_KIND_MODIFIER)) &&
            defined_field(view, id, FARO_RUNS_FIELD_UNLOCKED) &&
            !defined_field(&before, id, FARO_RUNS_FIELD_UNLOCKED)) {
            text_separate(&titles, ", ");
            text_add(&titles, "%s", title_of(view, id));
        }
    }
    if (titles.length > 0) {
        announce(teller, TR("* Unlocked: "), text_string(&titles), "");
    }
    text_free(&titles);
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
    narrator teller = {.page = page,
                       .now = {.view = view, .fighting = is_in_a_fight(view, view->earlier)},
                       .setting_up = starts_a_run(view)};
    add_headline(page, view, move);
    tell_of_the_use(&teller, move);
    for (int i = 0; i < faro_game_event_count(view->game); i++) {
        teller.now.index = i;
        if (faro_game_event(view->game, i, view->viewer, &teller.now.event)) {
            tell_event(&teller);
        }
    }
    release_sentence(&teller);
    if (view->has_run && !game_stat(view, FARO_RUNS_STAT_UNLOCK_ALL)) {
        tell_of_unlocks(&teller);
    }
    /* The next screen brings its own blank line. */
    if (page->length > 1 && strcmp(page->bytes + page->length - 2, "\n\n") == 0) {
        page->bytes[--page->length] = '\0';
    }
    if (faro_game_events_truncated(view->game)) {
        text_add(page, TR("  More happened than can be told.\n"));
    }
}

void add_opening_cues(text *page, const viewpoint *view) {
    viewpoint at_start = *view;
    at_start.earlier = view->game;
    narrator teller = {.page = page, .now = {.view = &at_start}};
    for (int i = 0; i < faro_game_event_count(view->game); i++) {
        faro_cue cue;
        if (faro_game_event(view->game, i, view->viewer, &teller.now.event) &&
            faro_event_cue(view->content, &teller.now.event, &cue)) {
            tell_of_cue(&teller, &cue);
        }
    }
}
