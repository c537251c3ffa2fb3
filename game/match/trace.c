#include "match/trace.h"

#include <stdio.h>
#include <string.h>

void trace_add(trace *log, trace_tone tone, const char *text) {
    trace_line *line = &log->lines[log->line_count++ % TRACE_LINES];
    line->tone = tone;
    (void)snprintf(line->text, sizeof line->text, "%s", text);
}

static void append(char *text, const char *before, const char *words) {
    size_t length = strlen(text);
    (void)snprintf(text + length, TRACE_LINE_SIZE - length, "%s%s", before, words);
}

/* The values of a change of a stat have that stat's type, and a subject may be gone by now. */
static void append_field(char *text, const faro_game *game, const faro_event *event, int index) {
    const faro_content *content = faro_game_content(game);
    const faro_parameter_info *field =
        faro_parameter_get(content, FARO_SIGNAL, event->signal, index);
    faro_type type = field->type != FARO_TYPE_NONE
                         ? field->type
                         : faro_stat_get(content, (faro_id)event->fields[1]).type;
    bool is_gone = type == FARO_TYPE_ENTITY && !faro_entity_exists(game, event->fields[index]);
    char value[96] = "[...]";
    if ((type & FARO_TYPE_LIST) == 0) {
        faro_value_format(game, type, event->fields[index], value, sizeof value);
    }
    append(text, "  ", field->name);
    append(text, "=",
           is_gone && index == 0 ? faro_name(content, FARO_DEFINITION, event->definition) : "");
    append(text, "", value);
}

void trace_observe(trace *log, const faro_game *game) {
    const faro_content *content = faro_game_content(game);
    faro_event event;
    for (int i = 0; log != NULL && faro_game_event(game, i, FARO_REFEREE, &event); i++) {
        char text[TRACE_LINE_SIZE] = "";
        append(text, "", faro_name(content, FARO_SIGNAL, event.signal));
        for (int field = 0; faro_parameter_get(content, FARO_SIGNAL, event.signal, field) != NULL;
             field++) {
            append_field(text, game, &event, field);
        }
        if (event.cause_definition != 0) {
            append(text, "  by ", faro_name(content, FARO_DEFINITION, event.cause_definition));
        }
        trace_add(log, TRACE_SIGNAL, text);
    }
}
