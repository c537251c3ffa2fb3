#include "developer/trace.h"

#include "screen/theme.h"
#include "stage/stage.h"

#include <stdio.h>
#include <string.h>

#define LINE_HEIGHT 19.0F
#define WATCHED_RECT ((faro_ui_rect){760, 100, 512, 16 * LINE_HEIGHT})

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

void trace_observe(stage *host) {
    const faro_game *game = host->match->game;
    const faro_content *content = host->match->content;
    faro_event event;
    for (int i = 0; host->trace != NULL && faro_game_event(game, i, FARO_REFEREE, &event); i++) {
        char text[TRACE_LINE_SIZE] = "";
        append(text, "", faro_name(content, FARO_SIGNAL, event.signal));
        for (int field = 0; faro_parameter_get(content, FARO_SIGNAL, event.signal, field) != NULL;
             field++) {
            append_field(text, game, &event, field);
        }
        if (event.cause_definition != 0) {
            append(text, "  by ", faro_name(content, FARO_DEFINITION, event.cause_definition));
        }
        trace_add(host->trace, TRACE_SIGNAL, text);
    }
}

void trace_draw(const trace *log, faro_ui *ui, faro_ui_rect rect, int skipped) {
    const faro_ui_colour colours[] = {COLOUR_ACCENT, COLOUR_TEXT, COLOUR_BAD, COLOUR_QUIET};
    float y = rect.y + rect.height;
    faro_ui_push_clip(ui, rect);
    for (int i = log->line_count - 1 - skipped;
         i >= 0 && i >= log->line_count - TRACE_LINES && y > rect.y; i--) {
        const trace_line *line = &log->lines[i % TRACE_LINES];
        faro_ui_text text = {.text = line->text,
                             .size = 14,
                             .colour = colours[line->tone],
                             .align = FARO_UI_LEFT,
                             .unscaled = true};
        faro_ui_rect room = {rect.x, 0, rect.width, 8 * LINE_HEIGHT};
        room.height = faro_ui_text_area(ui, &text, room).height + 2;
        room.y = y -= room.height;
        faro_ui_draw_text(ui, &text, room, NULL);
    }
    faro_ui_pop_clip(ui);
}

void trace_draw_watched(const stage *host) {
    if (host->trace != NULL && host->trace->is_watched) {
        faro_ui_fill(host->ui, faro_ui_rect_inset(WATCHED_RECT, -6), COLOUR_SHADOW);
        trace_draw(host->trace, host->ui, WATCHED_RECT, 0);
    }
}
