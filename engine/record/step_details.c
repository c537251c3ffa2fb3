#include "record/step_details.h"

#include <string.h>

#include "core/entities.h"
#include "record/change_text.h"

bool witness_create(witness *made, const faro_content *content) {
    made->before = state_allocate(content);
    made->copy =
        faro_game_create(content, &(faro_game_options){.events = true, .disposable = true});
    return made->before && made->copy;
}

void witness_free(witness *freed) {
    faro_game_destroy(freed->copy);
    faro_free(freed->before);
}

/* A move that only a game with a history can take, such as "recover", has no events. */
void witness_begin(witness *by, const faro_game *game, const faro_move *move) {
    state_copy(by->before, game);
    faro_game_fork(by->copy, game);
    by->has_events = faro_game_apply(by->copy, move) == FARO_OK;
}

/* The changes say all that these would, and cues are no part of the rules. */
static bool is_left_out(const faro_content *content, faro_id id) {
    const core_names *core = &content->core;
    const signal_rule *signal = signal_at(content, id);
    return signal == core->stat_changed || signal == core->moved || signal == core->drawn ||
           signal == core->created || signal == core->destroyed || signal == core->entered_play ||
           signal == core->left_play || signal == core->cue;
}

/* An entity may have come or gone during the move. One that did both has only its serial. */
static const char *value_text(const witness *by, text_store *store, faro_type type,
                              faro_value value) {
    char text[FARO_MOVE_TEXT_SIZE];
    bool is_new = type != FARO_TYPE_ENTITY || !entity_at(by->before, value)->handle;
    faro_value_format(is_new ? by->copy : by->before, type, value, text, sizeof text);
    return store_copy(store, text, strlen(text));
}

static named_text event_text(const witness *by, text_store *store, const faro_event *event) {
    const signal_rule *signal = signal_at(by->copy->content, event->signal);
    stored_list letters = {0};
    for (int i = 0; i < signal->fields.count; i++) {
        const faro_parameter_info *each = &signal->fields.items[i].info;
        if (!event->fields[i]) {
            continue;
        }
        store_add_text(store, &letters, letters.count ? " " : "");
        if (i || !signal->has_subject) {
            store_add_text(store, &letters, each->name);
            store_add_text(store, &letters, "=");
        }
        store_add_text(store, &letters, value_text(by, store, each->type, event->fields[i]));
    }
    return (named_text){signal->entry.name, store_end_text(store, &letters)};
}

step_details witness_end(const witness *by, text_store *store, const faro_game *game) {
    step_details seen = {.changes = fields_changed(store, by->before, game)};
    int count = 0;
    faro_event event;
    for (int i = 0; by->has_events && faro_game_event(by->copy, i, FARO_REFEREE, &event); i++) {
        if (!is_left_out(game->content, event.signal) && ++count <= DETAILED_EVENT_LIMIT) {
            named_text made = event_text(by, store, &event);
            store_append(store, &seen.events, &made, sizeof made);
        }
    }
    if (count > DETAILED_EVENT_LIMIT) {
        named_text rest = {"...", store_format(store, "%d more", count - DETAILED_EVENT_LIMIT)};
        store_append(store, &seen.events, &rest, sizeof rest);
    }
    return seen;
}

step_details details_of_set_up(text_store *store, const faro_game *game) {
    return (step_details){.changes = fields_changed(store, NULL, game)};
}

static void write_texts(json_writer *writer, const char *key, stored_list texts) {
    if (!texts.count) {
        return;
    }
    write_open(writer, key, '[');
    for (int i = 0; i < texts.count; i++) {
        write_string(writer, NULL, ((const char **)texts.items)[i]);
    }
    write_close(writer, ']');
}

void write_details(json_writer *writer, text_store *store, const step_details *details) {
    stored_list events = {0};
    for (int i = 0; i < details->events.count; i++) {
        const named_text *each = (named_text *)details->events.items + i;
        const char *text =
            store_format(store, *each->text ? "%s %s" : "%s", each->name, each->text);
        store_append(store, &events, (const void *)&text, sizeof text);
    }
    write_texts(writer, "changes", changes_to_texts(store, details->changes));
    write_texts(writer, "events", events);
}

step_details read_details(text_store *store, const node *line) {
    const node *changes = node_get(line, "changes");
    const node *events = node_get(line, "events");
    step_details read = {0};
    int64_t room = ROOM_FOR_ROWS;
    for (int i = 0; changes && i < changes->count; i++) {
        if (changes->items[i].type == NODE_STRING) {
            changes_from_text(store, changes->items[i].text, &read.changes, &room);
        }
    }
    for (int i = 0; events && i < events->count; i++) {
        if (events->items[i].type == NODE_STRING) {
            named_text event = {.text = events->items[i].text};
            event.name = store_take_word(store, &event.text);
            store_append(store, &read.events, &event, sizeof event);
        }
    }
    return read;
}
