#include "developer/trace_drawing.h"

#include "screen/theme.h"
#include "stage/stage.h"

#define LINE_HEIGHT 19.0F
#define WATCHED_RECT ((faro_ui_rect){760, 100, 512, 16 * LINE_HEIGHT})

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
