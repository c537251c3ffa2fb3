#include "table/move_log.h"

#include "faro/table.h"
#include "faro/tr.h"
#include "table/wording.h"
#include "theme.h"
#include "widgets/controls.h"

#include <stdio.h>
#include <string.h>

enum { MOST_CONSEQUENCES = 3 };

static log_line *add_line(move_log *log, const match *played, int seat, int mover) {
    memmove(log->lines + 1, log->lines, (LOG_LINES - 1) * sizeof *log->lines);
    log->count += log->count < LOG_LINES;
    log->lines[0] = (log_line){.mover = mover};
    words_append(log->lines[0].text, sizeof log->lines[0].text, "", seat_name(played, seat));
    return &log->lines[0];
}

/* An entity may be gone or hidden by now, though an event showed it. */
static faro_id definition_seen(const match *played, faro_entity entity) {
    for (int i = 0; i < faro_game_event_count(played->game); i++) {
        faro_event event;
        if (faro_game_event(played->game, i, played->viewer, &event) && event.fields[0] == entity &&
            event.definition != 0) {
            return event.definition;
        }
    }
    return 0;
}

static void tell_move(move_log *log, const match *played, faro_id layout, const faro_move *move,
                      int mover) {
    log_line *line = add_line(log, played, mover, mover);
    const char *told = faro_table_gesture(played->content, layout, move->id)->told;
    words_append(line->text, sizeof line->text, told != NULL ? " " : ": ",
                 told != NULL ? told : faro_title(played->content, FARO_MOVE, move->id));
    const faro_parameter_info *pick = NULL;
    for (int i = 0; (pick = faro_parameter_get(played->content, FARO_MOVE, move->id, i)) != NULL;
         i++) {
        faro_type type = pick->type;
        faro_value value = move->picks[i];
        if (value == 0 && type != FARO_TYPE_NUMBER && type != FARO_TYPE_BOOLEAN) {
            continue;
        }
        if (type == FARO_TYPE_ENTITY && !faro_entity_is_seen(played->game, value, played->viewer) &&
            definition_seen(played, value) != 0) {
            type = FARO_TYPE_DEFINITION;
            value = definition_seen(played, value);
        }
        words_append(line->text, sizeof line->text, i == 0 ? " " : ", ", "");
        value_in_words(played, type, value, line->text, sizeof line->text);
    }
}

/* What a move did to another seat: a card that it got, or a number that changed. Returns whether
 * the event was such. */
static bool tell_consequence(move_log *log, const match *played, const faro_event *event,
                             int mover) {
    const char *signal = faro_full_name(played->content, FARO_SIGNAL, event->signal);
    int seat = seat_of_player(played, faro_entity_owner(played->game, event->fields[0]));
    if (seat == FARO_NO_SEAT || seat == mover) {
        return false;
    }
    char deed[sizeof log->lines[0].text];
    if (strcmp(signal, FARO_SIGNAL_CREATED) == 0 &&
        !faro_definition_is_hidden(played->content, event->definition) &&
        faro_definition_kind(played->content, event->definition) !=
            faro_find(played->content, FARO_KIND, FARO_KIND_EFFECT)) {
        log_line *line = add_line(log, played, seat, mover);
        /* Translators: it follows the name of a player, as in "Bot got Curse" */
        (void)snprintf(deed, sizeof deed, TR("got %s"), match_title(played, event->definition));
        words_append(line->text, sizeof line->text, " ", deed);
        return true;
    }
    faro_id stat = (faro_id)event->fields[1];
    faro_stat_info info = faro_stat_get(played->content, stat);
    if (strcmp(signal, FARO_SIGNAL_STAT_CHANGED) != 0 || info.hidden ||
        info.type != FARO_TYPE_NUMBER || seat_of_player(played, event->fields[0]) != seat ||
        event->fields[3] >= event->fields[2]) {
        return false;
    }
    char digits[FARO_NUMBER_TEXT_SIZE];
    log_line *line = add_line(log, played, seat, mover);
    /* Translators: it follows the name of a player, as in "Bot lost 3 Coins" */
    (void)snprintf(
        deed, sizeof deed, TR("lost %s %s"),
        faro_number_format(faro_number_subtract(event->fields[2], event->fields[3]), digits),
        faro_title(played->content, FARO_STAT, stat));
    words_append(line->text, sizeof line->text, " ", deed);
    return true;
}

void move_log_add(move_log *log, const stage *host, faro_id layout, int viewer) {
    match played = *host->match;
    played.viewer = viewer;
    const faro_move *move = &host->last_move;
    bool is_an_answer = move->id == played.ids.pick || move->id == played.ids.confirm;
    if (!is_an_answer && !faro_move_get(played.content, move->id).free) {
        tell_move(log, &played, layout, move, host->last_mover);
    }
    int told = 0;
    for (int i = 0; i < faro_game_event_count(played.game) && told < MOST_CONSEQUENCES; i++) {
        faro_event event;
        told += faro_game_event(played.game, i, viewer, &event) &&
                tell_consequence(log, &played, &event, host->last_mover);
    }
}

/* The newest line is at the bottom. What others did has a mark beside it. */
void move_log_draw(const move_log *log, const stage *host, faro_ui_rect rect) {
    panel_draw(host->ui, rect);
    faro_ui_rect room = {rect.x + 20, rect.y + 8, rect.width - 28, rect.height - 16};
    if (log->count == 0) {
        caption_draw(host->ui, TR("Moves are listed here."), faro_ui_rect_inset(rect, 8));
    }
    float bottom = room.y + room.height;
    for (int i = 0; i < log->count; i++) {
        bool is_own = log->lines[i].mover == host->match->viewer;
        faro_ui_text text = {.text = log->lines[i].text,
                             .size = 15,
                             .minimum_size = 14,
                             .colour = is_own ? COLOUR_QUIET : COLOUR_TEXT,
                             .align = FARO_UI_LEFT};
        faro_ui_rect line = {room.x, 0, room.width, 52};
        float height = faro_ui_text_area(host->ui, &text, line).height + 4;
        bottom -= height;
        if (bottom < room.y - 2) {
            return;
        }
        line.y = bottom + (height - line.height) / 2;
        faro_ui_draw_text(host->ui, &text, line, NULL);
        if (!is_own) {
            faro_ui_draw_shape(host->ui, &(faro_ui_shape){.radius = 3, .fill = COLOUR_ACCENT},
                               (faro_ui_rect){rect.x + 9, bottom + 8, 6, 6}, NULL);
        }
    }
}
