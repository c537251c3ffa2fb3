#include "serve/journal.h"

#include <string.h>

#include "core/rules.h"
#include "faro/show.h"
#include "serve/hosting.h"
#include "serve/sight.h"

typedef struct account {
    const char *move; /* NULL for the set-up */
    faro_event *events;
    int event_count;
} account;

typedef struct journal_step {
    int seat;
    bool truncated;
    account accounts[1 + FARO_MAX_SEATS]; /* the referee's, then each seat's */
    struct journal_step *next;
} journal_step;

void journal_clear(journal *told) {
    arena_free(&told->memory);
    *told = (journal){.memory = told->memory};
}

void journal_prepare(pending_move *pending, const faro_game *game, const faro_move *move) {
    pending->seat = faro_game_seat(game);
    pending->is_choice = faro_game_decision(game).is_choice;
    faro_move_format(game, move, pending->text, sizeof pending->text);
    for (int i = 0; i < FARO_MAX_PICKS; i++) {
        faro_type type = faro_game_pick_type(game, move->id, i);
        pending->picks[i].type = type;
        pending->picks[i].value = move->picks[i];
        pending->picks[i].seen_by = 0;
        faro_value_format(game, type, move->picks[i], pending->picks[i].text, FARO_MOVE_TEXT_SIZE);
        for (int seat = 0; seat < faro_game_seat_count(game); seat++) {
            /* A choice may put what it names into a hand, so only the chooser is told of it. */
            bool seen = type == FARO_TYPE_ENTITY && move->picks[i]
                            ? faro_entity_is_shown(game, move->picks[i], seat)
                            : !type || !pending->is_choice || seat == pending->seat;
            pending->picks[i].seen_by |= (unsigned)seen << seat;
        }
    }
}

static const char *tell_move(arena *memory, const faro_game *game, const pending_move *pending,
                             int viewer) {
    char text[FARO_MOVE_TEXT_SIZE];
    memcpy(text, pending->text, sizeof text);
    for (int i = 0; viewer != FARO_REFEREE && i < FARO_MAX_PICKS; i++) {
        bool is_revealed = pending->picks[i].type == FARO_TYPE_ENTITY &&
                           faro_entity_is_seen(game, pending->picks[i].value, viewer);
        if (!(pending->picks[i].seen_by >> viewer & 1) && !is_revealed) {
            mask_pick(text, pending->picks[i].text, "?");
        }
    }
    return arena_copy_text(memory, text, strlen(text));
}

static bool is_shown(const faro_content *content, const faro_event *event, int viewer) {
    return event->signal != content->core.stat_changed->entry.id ||
           faro_stat_is_shown(content, (faro_id)event->fields[1], viewer);
}

static bool give_account(request *asked, const pending_move *pending, int viewer, account *seen) {
    const faro_game *game = asked->hosted->game;
    arena *memory = &asked->hosted->told.memory;
    size_t room = (size_t)faro_game_event_count(game) + 1;
    seen->move = pending ? tell_move(memory, game, pending, viewer) : NULL;
    seen->events = arena_allocate(memory, room * sizeof *seen->events);
    if (!seen->events || (pending && !seen->move)) {
        return false;
    }
    for (int i = 0; i < faro_game_event_count(game); i++) {
        faro_event *next = &seen->events[seen->event_count];
        seen->event_count +=
            faro_game_event(game, i, viewer, next) && is_shown(asked->content, next, viewer);
    }
    return true;
}

bool journal_add(request *asked, const pending_move *pending) {
    const faro_server_options *options = &asked->server->options;
    const faro_game *game = asked->hosted->game;
    journal *told = &asked->hosted->told;
    journal_step *added = arena_allocate(&told->memory, sizeof *added);
    bool fits = added != NULL;
    for (int viewer = FARO_REFEREE; fits && viewer < faro_game_seat_count(game); viewer++) {
        fits = (options->bound && viewer != options->seat) ||
               give_account(asked, pending, viewer, &added->accounts[viewer + 1]);
    }
    if (!fits) {
        return request_fail(asked, FAILURE_NO_MEMORY, "out of memory");
    }
    added->seat = pending ? pending->seat : FARO_NO_SEAT;
    added->truncated = faro_game_events_truncated(game);
    *(told->last ? &told->last->next : &told->first) = added;
    told->last = added;
    return true;
}

static void write_cue(json_writer *reply, const faro_content *content, const faro_cue *cue) {
    static const struct {
        const char *name;
        faro_category category;
    } types[] = {[FARO_CUE_SOUND] = {"sound", FARO_SOUND},
                 [FARO_CUE_MUSIC] = {"music", FARO_MUSIC},
                 [FARO_CUE_ANIMATION] = {"animation", FARO_ANIMATION},
                 [FARO_CUE_SPEECH] = {"speech", FARO_WORD},
                 [FARO_CUE_HINT] = {"hint", FARO_HINT}};
    write_string(reply, "type", types[cue->type].name);
    write_full_name(reply, "name", content, types[cue->type].category,
                    cue->type == FARO_CUE_SPEECH ? 0 : cue->id);
    write_string(reply, "text", cue->text);
    write_serial(reply, "target", cue->target);
}

static void write_fields(const request *asked, const faro_event *event) {
    const faro_content *content = asked->content;
    bool is_change = event->signal == content->core.stat_changed->entry.id;
    const faro_parameter_info *each = NULL;
    for (int i = 0; (each = faro_parameter_get(content, FARO_SIGNAL, event->signal, i)); i++) {
        faro_type type = is_change && i > 1 ? faro_stat_get(content, (faro_id)event->fields[1]).type
                                            : each->type;
        write_single(asked->reply, each->name, asked->hosted->game, type, event->fields[i]);
    }
}

static void write_event(const request *asked, const faro_event *event) {
    json_writer *reply = asked->reply;
    write_open(reply, NULL, '{');
    write_full_name(reply, "signal", asked->content, FARO_SIGNAL, event->signal);
    write_full_name(reply, "definition", asked->content, FARO_DEFINITION, event->definition);
    write_serial(reply, "cause", event->cause);
    write_full_name(reply, "cause_definition", asked->content, FARO_DEFINITION,
                    event->cause_definition);
    write_open(reply, "fields", '{');
    faro_cue cue;
    if (faro_event_cue(asked->content, event, &cue)) {
        write_cue(reply, asked->content, &cue);
    } else {
        write_fields(asked, event);
    }
    write_close(reply, '}');
    write_close(reply, '}');
}

void journal_write(const request *asked) {
    json_writer *reply = asked->reply;
    write_open(reply, "steps", '[');
    for (const journal_step *each = asked->hosted->told.first; each; each = each->next) {
        const account *seen = &each->accounts[asked->viewer + 1];
        write_open(reply, NULL, '{');
        write_seat(reply, "seat", each->seat);
        if (seen->move) {
            write_string(reply, "move", seen->move);
        } else {
            write_null(reply, "move");
        }
        write_open(reply, "events", '[');
        for (int i = 0; i < seen->event_count; i++) {
            write_event(asked, &seen->events[i]);
        }
        write_close(reply, ']');
        if (each->truncated) {
            write_boolean(reply, "truncated", true);
        }
        write_close(reply, '}');
    }
    write_close(reply, ']');
}
