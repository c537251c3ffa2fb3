#include "table/move_log.h"

#include "faro/table.h"
#include "faro/tr.h"
#include "faro/undo.h"
#include "match/wording.h"
#include "screen/theme.h"
#include "widgets/controls.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A move has a line for each seat that it may affect, and this many more. */
enum { SPARE_CONSEQUENCES = 1 };

/* Many more lines are kept than fit, since an undo uncovers older ones. */
enum { LOG_LINES = 128 };

typedef struct log_line {
    char text[256];
    int mover;
    int move_count; /* of the game, after the move */
} log_line;

typedef struct move_log {
    log_line lines[LOG_LINES]; /* the newest is the first */
    int count;
} move_log;

static int count_later_lines(const move_log *log, int move_count) {
    int count = 0;
    while (count < log->count && log->lines[count].move_count > move_count) {
        count++;
    }
    return count;
}

static log_line *add_line(move_log *log, const match *played, int seat, int mover) {
    memmove(log->lines + 1, log->lines, (LOG_LINES - 1) * sizeof *log->lines);
    log->count += log->count < LOG_LINES;
    log->lines[0] = (log_line){.mover = mover, .move_count = faro_game_move_count(played->game)};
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

/* An event of the last move, with what decides whether it is told. */
typedef struct happening {
    faro_event event;
    int seat; /* whose its subject is */
    int mover;
    bool is_an_answer; /* which has no line of its own, and is known by what follows from it */
} happening;

static int seat_of_owner(const match *played, faro_entity entity) {
    return seat_of_player(played, faro_entity_owner(played->game, entity));
}

static bool word_gain(const match *played, const happening *what, char *deed, size_t size) {
    faro_id definition = what->event.definition;
    if ((what->seat == what->mover && !what->is_an_answer) ||
        faro_definition_is_hidden(played->content, definition) ||
        faro_definition_kind(played->content, definition) ==
            faro_find(played->content, FARO_KIND, FARO_KIND_EFFECT)) {
        return false;
    }
    /* Translators: it follows the name of a player, as in "Bot got Curse" */
    faro_format(deed, size, TR("got %s"), match_title(played, definition));
    return true;
}

/* What the stat that this event changes was before the move. */
static faro_number value_before_move(const match *played, const faro_event *change) {
    for (int i = 0; i < faro_game_event_count(played->game); i++) {
        faro_event event;
        if (faro_game_event(played->game, i, played->viewer, &event) &&
            event.signal == change->signal && event.fields[0] == change->fields[0] &&
            event.fields[1] == change->fields[1]) {
            return event.fields[2];
        }
    }
    return change->fields[2];
}

/* What a seat spends is no loss, and nor is what the same move had given it. */
static bool word_loss(const match *played, const happening *what, char *deed, size_t size) {
    const faro_value *fields = what->event.fields;
    faro_id stat = (faro_id)fields[1];
    faro_stat_info info = faro_stat_get(played->content, stat);
    int spender = what->is_an_answer ? seat_of_owner(played, what->event.cause) : what->mover;
    if (what->seat == spender || info.hidden || info.type != FARO_TYPE_NUMBER ||
        seat_of_player(played, fields[0]) != what->seat || fields[3] >= fields[2] ||
        fields[3] >= value_before_move(played, &what->event)) {
        return false;
    }
    char digits[FARO_NUMBER_TEXT_SIZE];
    /* Translators: it follows the name of a player, as in "Bot lost 1 from Coins" */
    faro_format(deed, size, TR("lost %s from %s"),
                faro_number_format(faro_number_subtract(fields[2], fields[3]), digits),
                faro_title(played->content, FARO_STAT, stat));
    return true;
}

/* Where an answer sent a card that the one who answered could see, and so could pick. */
static bool word_placing(const match *played, happening *what, char *deed, size_t size) {
    faro_zone from = what->event.fields[1];
    faro_zone to = what->event.fields[2];
    if (!what->is_an_answer || what->event.definition == 0 || from == to ||
        faro_zone_seat(played->game, from) != what->mover ||
        faro_zone_sight(played->game, from, what->mover) == FARO_UNSEEN) {
        return false;
    }
    what->seat = what->mover;
    /* Translators: it follows the name of a player, as in "Bot put Curse in Trash" */
    faro_format(deed, size, TR("put %s in %s"), match_title(played, what->event.definition),
                faro_title(played->content, FARO_ZONE, faro_zone_id(played->game, to)));
    return true;
}

/* Returns whether the event was worth a line. */
static bool tell_consequence(move_log *log, const match *played, happening *what) {
    const char *signal = faro_full_name(played->content, FARO_SIGNAL, what->event.signal);
    char deed[sizeof log->lines[0].text];
    what->seat = seat_of_owner(played, what->event.fields[0]);
    bool is_worded = false;
    if (strcmp(signal, FARO_SIGNAL_MOVED) == 0) {
        is_worded = word_placing(played, what, deed, sizeof deed);
    } else if (strcmp(signal, FARO_SIGNAL_CREATED) == 0) {
        is_worded = word_gain(played, what, deed, sizeof deed);
    } else if (strcmp(signal, FARO_SIGNAL_STAT_CHANGED) == 0) {
        is_worded = word_loss(played, what, deed, sizeof deed);
    }
    if (!is_worded || what->seat == FARO_NO_SEAT) {
        return false;
    }
    log_line *line = add_line(log, played, what->seat, what->mover);
    words_append(line->text, sizeof line->text, " ", deed);
    return true;
}

static void tell_seat(move_log *log, const match *seated, const made_move *made, int viewer) {
    match played = *seated;
    played.viewer = viewer;
    int undone = count_later_lines(log, faro_game_move_count(played.game) - 1);
    log->count -= undone;
    memmove(log->lines, log->lines + undone, (size_t)log->count * sizeof *log->lines);
    const faro_move *move = &made->move;
    happening what = {.mover = made->mover,
                      .is_an_answer =
                          move->id == played.ids.pick || move->id == played.ids.confirm};
    if (!what.is_an_answer && !faro_move_get(played.content, move->id).free) {
        tell_move(log, &played, made->layout, move, made->mover);
    }
    int room = SPARE_CONSEQUENCES + faro_game_seat_count(played.game);
    for (int i = 0; i < faro_game_event_count(played.game) && room > 0; i++) {
        room -= faro_game_event(played.game, i, viewer, &what.event) &&
                tell_consequence(log, &played, &what);
    }
}

void move_log_add(stage *host, const match *played, const made_move *made) {
    if (faro_move_travel(played->content, &made->move) != 0) {
        return;
    }
    host->logs = host->logs != NULL ? host->logs : calloc(FARO_MAX_SEATS, sizeof *host->logs);
    for (int seat = 0; host->logs != NULL && seat < faro_game_seat_count(played->game); seat++) {
        if (played->bots[seat] == NULL || seat == played->viewer) {
            tell_seat(&host->logs[seat], played, made, seat);
        }
    }
}

void move_log_clear(stage *host) {
    for (int seat = 0; host->logs != NULL && seat < FARO_MAX_SEATS; seat++) {
        host->logs[seat].count = 0;
    }
}

/* The newest line is at the bottom. What others did has a mark beside it. */
void move_log_draw(stage *host, int viewer, faro_ui_rect rect) {
    const move_log *log = host->logs != NULL ? &host->logs[viewer] : NULL;
    int first = log != NULL ? count_later_lines(log, faro_game_move_count(host->match->game)) : 0;
    panel_draw(host->ui, rect);
    faro_ui_rect room = {rect.x + 20, rect.y + 8, rect.width - 28, rect.height - 16};
    if (log == NULL || first == log->count) {
        caption_draw(host->ui, TR("Moves are listed here."), faro_ui_rect_inset(rect, 8));
        return;
    }
    stage_add_region(host, (region){.name = "log",
                                    .label = log->lines[first].text,
                                    .rect = rect,
                                    .unfocusable = true});
    float bottom = room.y + room.height;
    for (int i = first; i < log->count; i++) {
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
